package console

import (
	"regexp"
	"slices"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/text"
)

// nextWord matches an optional "name:", then a quoted or a bare value. A quote that is not closed is text.
var nextWord = regexp.MustCompile(`^(?:([A-Za-z][\w-]*):)?(?:"([^"]*)"(?:\s|$)|'([^']*)'(?:\s|$)|“([^”]*)”(?:\s|$)|(\S*))\s*`)

// call is a command that can be run, and the values of its options.
type call struct {
	chat.Command
	path   string // "mastermind start"
	needs  rights.Permissions
	values map[string]string
}

// callable flattens commands into their subcommands.
func callable(commands []chat.Command) []call {
	var calls []call
	for _, command := range commands {
		if len(command.Subcommands) == 0 {
			calls = append(calls, call{Command: command, path: command.Name, needs: command.Needs})
		}
		for _, sub := range callable(command.Subcommands) {
			calls = append(calls, call{Command: sub.Command, path: command.Name + " " + sub.path, needs: command.Needs})
		}
	}
	return calls
}

// parser reads slash commands, and refuses what Discord's client would not send.
type parser struct{ language *text.Language }

func (p parser) parse(commands []chat.Command, line string) (call, error) {
	c, rest, err := p.resolve(callable(commands), strings.Join(strings.Fields(line), " "))
	if err != nil {
		return call{}, err
	}
	typed, err := p.assign(c.Options, rest)
	if err == nil {
		c.values, err = p.convertAll(c.Options, typed)
	}
	if err != nil {
		return call{}, mistake(err.Error()) + "\n" + mistaken(p.language, "usage", "usage", c.usage())
	}
	return c, nil
}

// resolve finds the command that a line starts with. /start is short for /mastermind start.
func (p parser) resolve(calls []call, line string) (c call, rest string, err error) {
	for _, full := range []string{line + " ", "mastermind " + line + " "} {
		for _, c := range calls {
			if size := len(c.path) + 1; len(full) >= size && strings.EqualFold(full[:size], c.path+" ") {
				return c, strings.TrimSpace(full[size:]), nil
			}
		}
	}
	name, _, _ := strings.Cut(strings.ToLower(line), " ")
	var subcommands []string
	for _, c := range calls {
		if sub, ok := strings.CutPrefix(c.path, name+" "); ok {
			subcommands = append(subcommands, sub)
		}
	}
	if subcommands == nil {
		return call{}, "", mistaken(p.language, "no_command", "name", name)
	}
	return call{}, "", mistaken(p.language, "subcommand", "name", name, "choices", strings.Join(subcommands, ", "))
}

// assign gives each word to an option: by its name, or else in order.
func (p parser) assign(options []chat.Option, line string) (map[string]string, error) {
	if len(options) == 1 && isFreeText(options[0]) && line != "" { // a guess may hold anything
		line = strings.TrimSpace(strings.TrimPrefix(line, options[0].Name+":"))
		if m := nextWord.FindStringSubmatch(line); m[0] == line && m[1] == "" {
			line = strings.Join(m[2:], "")
		}
		return map[string]string{options[0].Name: line}, nil
	}

	var (
		typed   = map[string]string{}
		unnamed []string
		open    string // the option that the next bare word belongs to
		endless bool   // it takes every word up to the next name
	)
	for line != "" {
		m := nextWord.FindStringSubmatch(line)
		line = line[len(m[0]):]
		name, value, quoted := strings.ToLower(m[1]), strings.Join(m[2:], ""), m[5] == "" && !strings.HasSuffix(strings.TrimSpace(m[0]), ":")
		at := slices.IndexFunc(options, func(o chat.Option) bool { return o.Name == name })
		switch _, given := typed[name]; {
		case given:
			return nil, mistaken(p.language, "twice", "option", name)
		case at >= 0:
			open, endless = name, isFreeText(options[at])
		case name != "" && endless && (value == "" || strings.HasPrefix(value, "//")): // "Round two: go", or a link
			value = strings.TrimSpace(m[0])
		case name != "":
			return nil, mistaken(p.language, "no_option", "option", name)
		case open == "":
			unnamed = append(unnamed, value)
			continue
		}
		typed[open] = strings.TrimSpace(typed[open] + " " + value)
		if quoted || !endless && value != "" {
			open, endless = "", false
		}
	}
	for _, word := range unnamed {
		if err := p.place(options, typed, word); err != nil {
			return nil, err
		}
	}
	return typed, nil
}

// place gives a word to the first option that is still free and takes it.
func (p parser) place(options []chat.Option, typed map[string]string, word string) error {
	var refusals []error
	for _, option := range options {
		if _, taken := typed[option.Name]; taken {
			continue
		}
		if option.Type == chat.BooleanOption && strings.EqualFold(word, option.Name) {
			word = "true"
		}
		_, err := p.convert(option, word)
		if err == nil {
			typed[option.Name] = word
			return nil
		} else if option.Required {
			return err
		}
		refusals = append(refusals, err)
	}
	if len(refusals) == 1 {
		return refusals[0]
	}
	return mistaken(p.language, "surplus", "value", word)
}
