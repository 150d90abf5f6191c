package console

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mastermind/bot/internal/chat"
)

// maxStringLength is Discord's limit on an option that states none.
const maxStringLength = 6000

func isFreeText(o chat.Option) bool { return o.Type == chat.StringOption && len(o.Choices) == 0 }

func (p parser) convertAll(options []chat.Option, typed map[string]string) (map[string]string, error) {
	values := map[string]string{}
	for _, option := range options {
		word, given := typed[option.Name]
		if !given && !option.Required {
			continue
		}
		value, err := p.convert(option, word)
		if err != nil {
			return nil, err
		}
		values[option.Name] = value
	}
	return values, nil
}

// convert turns what was typed for an option into the value that Discord would send.
func (p parser) convert(o chat.Option, word string) (string, error) {
	refuse := func(id string, pairs ...string) (string, error) {
		return "", mistaken(p.language, id, append(pairs, "option", o.Name)...)
	}
	named := func(n namespace, sigil string) (string, error) {
		if id := n.id(strings.TrimPrefix(word, sigil)); id != 0 {
			return digits(id), nil
		}
		return refuse("name", "limit", strconv.Itoa(maxNameLength))
	}
	bounded := o.Min != 0 || o.Max != 0

	switch {
	case word == "":
		return refuse("missing")
	case len(o.Choices) > 0:
		for _, choice := range o.Choices {
			names := []string{choice.Value, choice.Name.English, translated(choice.Name, p.language.Tag)}
			if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, word) }) {
				return choice.Value, nil
			}
		}
		return refuse("choice", "choices", strings.Join(choiceValues(o), ", "))
	case o.Type == chat.UserOption:
		return named(users, "@")
	case o.Type == chat.RoleOption:
		return named(roles, "@")
	case o.Type == chat.ChannelOption:
		return named(channels, "#")
	case o.Type == chat.BooleanOption:
		switch strings.ToLower(word) {
		case "true", "yes", "on":
			return "true", nil
		case "false", "no", "off":
			return "false", nil
		}
		return refuse("choice", "choices", "true, false")
	case o.Type == chat.IntegerOption:
		n, err := strconv.ParseInt(word, 10, 54) // Discord's integers fit in a double
		if err != nil {
			return refuse("integer")
		} else if bounded && (n < int64(o.Min) || n > int64(o.Max)) {
			return refuse("range", "least", p.language.Number(o.Min), "most", p.language.Number(o.Max))
		}
		return strconv.FormatInt(n, 10), nil
	}
	if !bounded {
		o.Max = maxStringLength
	}
	if length := utf8.RuneCountInString(word); length < o.Min || length > o.Max {
		return refuse("length", "least", p.language.Number(max(o.Min, 1)), "most", p.language.Number(o.Max))
	}
	return word, nil
}

func choiceValues(o chat.Option) []string {
	var values []string
	for _, choice := range o.Choices {
		values = append(values, choice.Value)
	}
	return values
}

// usage is a line such as "/duel opponent:@name [boards:1-5]".
func (c call) usage() string {
	parts := []string{"/" + c.path}
	for _, o := range c.Options {
		shape := "…"
		switch {
		case len(o.Choices) > 0:
			shape = strings.Join(choiceValues(o), "|")
		case o.Type == chat.UserOption:
			shape = "@name"
		case o.Type == chat.RoleOption:
			shape = "@role"
		case o.Type == chat.ChannelOption:
			shape = "#name"
		case o.Type == chat.BooleanOption:
			shape = "true|false"
		case o.Type == chat.IntegerOption && o.Max > o.Min:
			shape = strconv.Itoa(o.Min) + "-" + strconv.Itoa(o.Max)
		}
		switch {
		case !o.Required:
			parts = append(parts, "["+o.Name+":"+shape+"]")
		case len(c.Options) == 1 && shape != "…":
			parts = append(parts, shape)
		default:
			parts = append(parts, o.Name+":"+shape)
		}
	}
	return strings.Join(parts, " ")
}
