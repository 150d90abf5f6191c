package discord

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
)

const (
	slashCommand     = 1
	optionSubcommand = 1
	optionGroup      = 2

	contextGuild          = 0
	contextBotDM          = 1
	contextPrivateChannel = 2

	installInGuild = 0
	installForUser = 1

	discordLocales = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW"
)

// wireCommand is a command, a subcommand or an option.
type wireCommand struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
	Options      []wireCommand     `json:"options,omitempty"`

	Permissions  string `json:"default_member_permissions,omitempty"`
	Contexts     []int  `json:"contexts,omitempty"`
	Integrations []int  `json:"integration_types,omitempty"`

	Required     bool         `json:"required,omitempty"`
	Autocomplete bool         `json:"autocomplete,omitempty"`
	Choices      []wireChoice `json:"choices,omitempty"`
	ChannelTypes []int        `json:"channel_types,omitempty"`
	MinValue     *int         `json:"min_value,omitempty"`
	MaxValue     *int         `json:"max_value,omitempty"`
	MinLength    int          `json:"min_length,omitempty"`
	MaxLength    int          `json:"max_length,omitempty"`
}

type wireChoice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value string            `json:"value"`
}

// newCommand takes the kinds of install that are to have the command. A server's own command has none.
func newCommand(c chat.Command, installs []int) wireCommand {
	w := newSubcommand(c)
	w.Type = slashCommand
	if c.Needs != 0 {
		w.Permissions = strconv.FormatUint(uint64(c.Needs), 10)
	}
	if len(installs) == 0 {
		return w
	}
	w.Contexts, w.Integrations = []int{contextGuild}, installs
	if !c.GuildOnly && !c.NotAlone {
		w.Contexts = append(w.Contexts, contextBotDM)
	}
	if !c.GuildOnly && slices.Contains(installs, installForUser) {
		w.Contexts = append(w.Contexts, contextPrivateChannel)
	}
	return w
}

func newSubcommand(c chat.Command) wireCommand {
	w := wireCommand{Type: optionSubcommand, Name: c.Name, Description: c.Description.English, Descriptions: localize(c.Description)}
	for _, sub := range c.Subcommands {
		w.Type, w.Options = optionGroup, append(w.Options, newSubcommand(sub))
	}
	for _, o := range c.Options {
		w.Options = append(w.Options, newOption(o))
	}
	return w
}

func newOption(o chat.Option) wireCommand {
	w := wireCommand{
		Type: int(o.Type), Name: o.Name, Description: o.Description.English, Descriptions: localize(o.Description),
		Required: o.Required, Autocomplete: o.Autocomplete, Choices: newChoices(o.Choices),
	}
	switch {
	case o.Type == chat.ChannelOption:
		w.ChannelTypes = postableChannels()
	case o.Type == chat.StringOption:
		w.MinLength, w.MaxLength = o.Min, o.Max
	case o.Type == chat.IntegerOption && (o.Min != 0 || o.Max != 0):
		w.MinValue, w.MaxValue = &o.Min, &o.Max
	}
	return w
}

// postableChannels is the types that take messages: text, voice, announcements, the threads, and stages.
func postableChannels() []int { return []int{0, 2, 5, 10, 11, 12, 13} }

func newChoices(choices []chat.Choice) []wireChoice {
	wire := make([]wireChoice, len(choices))
	for i, c := range choices {
		wire[i] = wireChoice{c.Name.English, localize(c.Name), c.Value}
	}
	return wire
}

// localize keys translations by Discord's locales. A bare language serves each of its regions.
func localize(t chat.Text) map[string]string {
	found := map[string]string{}
	for locale := range strings.FieldsSeq(discordLocales) {
		language, _, _ := strings.Cut(locale, "-")
		for _, tag := range []string{language, locale} {
			if s, ok := t.Translations[tag]; ok {
				found[locale] = s
			}
		}
	}
	return found
}
