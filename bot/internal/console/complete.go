package console

import (
	"context"
	"slices"
	"strings"

	"mastermind/bot/internal/chat"
)

// complete extends a slash command as far as the candidates agree, for the Tab key.
func (c *Console) complete(ctx context.Context, line string) string {
	var candidates []string
	last := strings.LastIndex(line, " ") + 1
	before, word := line[:last], line[last:]
	for _, call := range callable(slices.Concat(c.bot.Commands, c.controls())) {
		command := "/" + call.path + " "
		if !strings.HasPrefix(line, command) {
			candidates = append(candidates, command)
			continue
		}
		for _, option := range call.Options {
			named := before + option.Name + ":"
			if typed, ok := strings.CutPrefix(word, option.Name+":"); ok && option.Autocomplete {
				r := c.newRequest(chat.Autocomplete)
				r.Command, r.Focused, r.Options = call.path, option.Name, map[string]string{option.Name: typed}
				// A suggestion need not start with what was typed.
				if option.Choices = c.bot.Handle(ctx, r).Choices; len(option.Choices) == 1 {
					return named + option.Choices[0].Value + " "
				}
			}
			if len(option.Choices) == 0 {
				candidates = append(candidates, named)
			}
			for _, choice := range option.Choices {
				candidates = append(candidates, named+choice.Value+" ")
			}
		}
	}
	candidates = slices.DeleteFunc(candidates, func(s string) bool { return !strings.HasPrefix(s, line) })
	if len(candidates) == 0 {
		return line
	}
	common := slices.Min(candidates)
	for highest := slices.Max(candidates); !strings.HasPrefix(highest, common); {
		common = common[:len(common)-1]
	}
	return common
}
