package handler

import (
	"slices"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
	"mastermind/game"
)

// command is a slash command or a subcommand. Its description is the message
// "command.<path>", with underscores for spaces and hyphens.
type command struct {
	path     string
	options  []option
	run      handler
	complete handler
}

// option is described by the message "option.<about>".
type option struct {
	name, about  string
	kind         chat.OptionType
	required     bool
	choices      []string // each named by the message "choice.<name>.<value>"
	named        []chat.Choice
	autocomplete bool
	anyChannel   bool
	min, max     int
}

func modeOption() option {
	return option{name: "mode", about: "mode", kind: chat.StringOption, choices: names(modes())}
}

func levelOption() option {
	return option{name: "level", about: "level", kind: chat.StringOption, choices: []string{string(game.Low), string(game.High)}}
}

// names returns values as an option's choices.
func names[T ~string](values []T) (all []string) {
	for _, value := range values {
		all = append(all, string(value))
	}
	return all
}

func modes() (modes []game.Mode) {
	for _, rules := range game.Presets() {
		modes = append(modes, rules.Mode)
	}
	return slices.Compact(modes)
}

// Commands returns what to register.
func (r *Router) Commands() (all []chat.Command) {
	for _, c := range r.declared {
		name, sub, nested := strings.Cut(c.path, " ")
		i := slices.IndexFunc(all, func(c chat.Command) bool { return c.Name == name })
		if i < 0 {
			i, all = len(all), append(all, r.topLevel(name))
		}
		if nested {
			all[i].Subcommands = append(all[i].Subcommands, chat.Command{Name: sub, Description: r.describe(c.path), Options: r.options(c)})
		} else {
			all[i].Options = r.options(c)
		}
	}
	return all
}

func (r *Router) topLevel(name string) chat.Command {
	c := chat.Command{Name: name, Description: r.describe(name)}
	switch name {
	case "mastermind-setup":
		c.GuildOnly, c.Needs = true, rights.ManageServer
	case "event", "mastermind-mod": // they need no permission, which would hide them from the organiser role
		c.GuildOnly = true
	case "duel", "leaderboard":
		c.NotAlone = true
	}
	return c
}

func (r *Router) describe(path string) chat.Text {
	return r.translated("command." + strings.NewReplacer(" ", "_", "-", "_").Replace(path))
}

func (r *Router) options(c command) (options []chat.Option) {
	for _, o := range c.options {
		choices := slices.Clone(o.named)
		for _, value := range o.choices {
			choices = append(choices, chat.Choice{Name: r.translated("choice." + o.name + "." + value), Value: value})
		}
		options = append(options, chat.Option{
			Name: o.name, Description: r.translated("option." + o.about), Type: o.kind, Required: o.required,
			Choices: choices, Autocomplete: o.autocomplete, AnyChannel: o.anyChannel, Min: o.min, Max: o.max,
		})
	}
	return options
}

func (r *Router) translated(id string) chat.Text {
	english := r.texts.For("en")
	t := chat.Text{English: english.Say(id), Translations: map[string]string{}}
	for _, l := range r.texts.Languages() {
		if l != english {
			t.Translations[l.Tag] = l.Say(id)
		}
	}
	return t
}
