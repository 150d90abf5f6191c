package discordtest

import (
	"cmp"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// Command is a registered command, or a subcommand or option of one.
type Command struct {
	Type              int
	Name, Description string
	Descriptions      map[string]string `json:"description_localizations"`
	Options           []Command

	Permissions  string `json:"default_member_permissions"`
	Contexts     []int
	Integrations []int `json:"integration_types"`

	Handler int // of an Entry Point command

	Required, Autocomplete bool
	Choices                []Choice
	ChannelTypes           []int `json:"channel_types"`
	MinValue               *int  `json:"min_value"`
	MaxValue               *int  `json:"max_value"`
	MinLength              int   `json:"min_length"`
	MaxLength              int   `json:"max_length"`
}

// Choice is a value that an option offers.
type Choice struct {
	Name, Value string
	Names       map[string]string `json:"name_localizations"`
}

var (
	validName   = regexp.MustCompile(`^[\p{Ll}\p{Lo}\p{N}_'-]{1,32}$`)
	validLocale = regexp.MustCompile(`^(id|da|de|en-(GB|US)|es-(ES|419)|fr|hr|it|lt|hu|nl|no|pl|pt-BR|ro|fi|sv-SE|vi|tr|cs|el|bg|ru|uk|hi|th|zh-(CN|TW)|ja|ko)$`)
)

// Commands returns those registered in a server or, for 0, globally. It leaves out the Entry Point command.
func (s *Server) Commands(guild uint64) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands[guild]
}

func entryPoint() Command {
	return Command{Type: 4, Name: "launch", Description: "Launch it", Descriptions: map[string]string{"de": "Starten"}, Handler: 2}
}

func (s *Server) getCommands(r request) (any, *refusal) {
	if id := r.id("guild"); id != 0 && s.guilds[id] == nil {
		return nil, forbidden(50001)
	}
	listed := []fields{}
	for _, c := range s.commands[r.id("guild")] {
		listed = append(listed, fields{"type": c.Type, "name": c.Name})
	}
	if s.opts.EntryPoint && r.id("guild") == 0 {
		c := entryPoint()
		w := fields{"type": c.Type, "name": c.Name, "description": c.Description, "handler": c.Handler, "version": "1"}
		if r.URL.Query().Get("with_localizations") == "true" {
			w["description_localizations"] = c.Descriptions
		}
		listed = append(listed, w)
	}
	return listed, nil
}

func (s *Server) putCommands(r request) (any, *refusal) {
	id := r.id("guild")
	if id != 0 && s.guilds[id] == nil {
		return nil, forbidden(50001)
	}
	var commands []Command
	if _, refused := decode(r.Header.Get("Content-Type"), r.body, &commands); refused != nil {
		return nil, refused
	}
	if commands == nil || len(commands) > 100 {
		return nil, broken("want a list of up to 100 commands")
	}
	if s.opts.EntryPoint && id == 0 {
		i := slices.IndexFunc(commands, func(c Command) bool { return reflect.DeepEqual(c, entryPoint()) })
		if i < 0 {
			return nil, &refusal{status: http.StatusBadRequest, code: 50240, message: "the Entry Point command is missing, or changed", violation: true}
		}
		commands = slices.Delete(commands, i, i+1)
	}
	for _, c := range commands {
		if id != 0 && c.Contexts != nil {
			return nil, broken("/%s: only global commands have contexts", c.Name)
		}
		n, refused := checkCommand(c)
		if refused = cmp.Or(refused, count("/"+c.Name, n, 0, 8000)); refused != nil {
			return nil, refused
		}
	}
	if s.commands[id] = commands; len(commands) == 0 {
		delete(s.commands, id)
	}
	return s.getCommands(r)
}

// checkCommand also counts the characters.
func checkCommand(c Command) (int, *refusal) {
	if !validName.MatchString(c.Name) {
		return 0, broken("%q is no name", c.Name)
	}
	total, refused := checkText(c.Description, c.Descriptions)
	inChoices, badChoice := checkChoices(c.Choices)
	total += units(c.Name) + inChoices
	found := []*refusal{refused, badChoice, count("options", len(c.Options), 0, 25)}
	for i, o := range c.Options {
		misplaced := slices.ContainsFunc(c.Options[:i], func(before Command) bool {
			return before.Name == o.Name || o.Required && !before.Required || (o.Type > 2) != (before.Type > 2)
		})
		if misplaced || o.Autocomplete && len(o.Choices) > 0 {
			return 0, broken("%s: the option %q cannot stand there", c.Name, o.Name)
		}
		n, refused := checkCommand(o)
		total, found = total+n, append(found, refused)
	}
	return total, cmp.Or(found...)
}

func checkChoices(choices []Choice) (int, *refusal) {
	total, found := 0, []*refusal{count("choices", len(choices), 0, 25)}
	for _, c := range choices {
		n, refused := checkText(c.Name, c.Names)
		total, found = total+n+units(c.Value), append(found, refused, size("choice", c.Value, 1, 100))
	}
	return total, cmp.Or(found...)
}

// checkText also gives the longest translation's length.
func checkText(english string, translations map[string]string) (int, *refusal) {
	longest, refused := units(english), size(english, strings.TrimSpace(english), 1, 100)
	for locale, s := range translations {
		if !validLocale.MatchString(locale) {
			return 0, broken("%q is no locale", locale)
		}
		longest, refused = max(longest, units(s)), cmp.Or(refused, size(s, s, 1, 100))
	}
	return longest, refused
}
