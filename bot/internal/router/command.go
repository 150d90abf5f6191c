package router

import (
	"slices"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/text"
)

// Command is a slash command or a subcommand. Its description is the message
// "command.<path>", with underscores for spaces and hyphens.
type Command struct {
	Path     string
	Options  []Option
	Run      Handler
	Complete Handler
	NotAlone bool // it takes other people, so a direct message with the bot does not offer it
}

// Option is described by the message "option.<about>".
type Option struct {
	Name, About  string
	Kind         chat.OptionType
	Required     bool
	Choices      []string // each named by the message "choice.<name>.<value>"
	Named        []chat.Choice
	Autocomplete bool
	Min, Max     int
}

// Commands returns what to register.
func (r *Router) Commands() (all []chat.Command) {
	for _, c := range r.routes.Commands {
		name, sub, nested := strings.Cut(c.Path, " ")
		i := slices.IndexFunc(all, func(c chat.Command) bool { return c.Name == name })
		if i < 0 {
			i, all = len(all), append(all, r.topLevel(name))
		}
		if nested {
			all[i].Subcommands = append(all[i].Subcommands, chat.Command{Name: sub, Description: r.describe(c.Path), Options: r.options(c)})
		} else {
			all[i].Options, all[i].NotAlone = r.options(c), c.NotAlone
		}
	}
	return all
}

// topLevel also knows the groups that several features add subcommands to.
func (r *Router) topLevel(name string) chat.Command {
	c := chat.Command{Name: name, Description: r.describe(name)}
	switch name {
	case "mastermind-setup":
		c.GuildOnly, c.Needs = true, rights.ManageServer
	case "event", "mastermind-mod": // they need no permission, which would hide them from the organiser role
		c.GuildOnly = true
	}
	return c
}

func (r *Router) describe(path string) chat.Text {
	return translated(r.app.Texts, "command."+strings.NewReplacer(" ", "_", "-", "_").Replace(path))
}

func (r *Router) options(c Command) (options []chat.Option) {
	for _, o := range c.Options {
		choices := slices.Clone(o.Named)
		for _, value := range o.Choices {
			choices = append(choices, chat.Choice{Name: translated(r.app.Texts, "choice."+o.Name+"."+value), Value: value})
		}
		options = append(options, chat.Option{
			Name: o.Name, Description: translated(r.app.Texts, "option."+o.About), Type: o.Kind, Required: o.Required,
			Choices: choices, Autocomplete: o.Autocomplete, Min: o.Min, Max: o.Max,
		})
	}
	return options
}

// translated is a message in every language.
func translated(texts *text.Catalogue, id string) chat.Text {
	english := texts.For("en")
	t := chat.Text{English: english.Say(id), Translations: map[string]string{}}
	for _, l := range texts.Languages() {
		if l != english {
			t.Translations[l.Tag] = l.Say(id)
		}
	}
	return t
}
