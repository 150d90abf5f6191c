package console

import (
	"context"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
)

// emptied is what to type for a field that is to hold nothing.
const emptied = "-"

// fillIn asks for one field after another. An empty line keeps a form's field as it is, and cancels a lone question.
func (c *Console) fillIn(ctx context.Context, modal chat.Modal, source *message) error {
	lone := len(modal.Inputs) == 1
	answers := map[string]string{}
	for i, in := range modal.Inputs {
		c.locked(func() { c.showInput(modal, i) })
		answer, typed, err := c.ask(ctx, in)
		if err != nil {
			return err
		}
		if !typed && (lone || answer == "" && !in.Optional) {
			c.locked(func() { c.tell("console.cancelled") })
			return nil
		}
		answers[in.Name] = answer
	}
	r := c.newRequest(chat.Submit)
	r.CustomID, r.Options, r.FromPrivate = modal.ID, answers, source != nil && source.reader != 0
	for _, in := range modal.Inputs {
		nameUser(&r, in.Name, in.Type)
	}
	return c.send(ctx, r, source)
}

// ask reads lines until one is empty, or an answer that the field takes.
func (c *Console) ask(ctx context.Context, in chat.Input) (answer string, typed bool, _ error) {
	for {
		line, err := c.in.read(ctx, in.Secret)
		switch {
		case err != nil:
		case line == "":
			return in.Value, false, nil
		case line == emptied && in.Optional:
			return "", true, nil
		default:
			if answer, err = (parser{c.language}).convertInput(in, line); err == nil {
				return answer, true, nil
			}
		}
		if err := c.report(err); err != nil {
			return "", false, err
		}
	}
}

func (p parser) convertInput(in chat.Input, line string) (string, error) {
	words := []string{line}
	if in.Most > 1 {
		words = strings.Fields(line)
	}
	if len(words) > max(in.Most, 1) {
		return "", mistaken(p.language, "surplus", "value", words[in.Most])
	}
	for i, word := range words {
		var err error
		if words[i], err = p.convert(chat.Option{Name: in.Label, Type: in.Type, Choices: in.Choices, Max: in.MaxLength}, word); err != nil {
			return "", err
		}
	}
	return strings.Join(words, " "), nil
}

// showInput needs c.mu to be held. A line cannot be filled in advance, so a value is only shown.
func (c *Console) showInput(modal chat.Modal, i int) {
	in, lone := modal.Inputs[i], len(modal.Inputs) == 1
	var lines []string
	if i == 0 {
		if lines = append(lines, modal.Title); modal.Text != "" {
			lines = append(lines, c.plain(modal.Text))
		}
		if !lone {
			lines = append(lines, c.plain(c.language.Say("console.form")), "")
		}
	}
	lines = append(lines, in.Label)
	for _, note := range []string{in.Hint, strings.Join(choiceValues(chat.Option{Choices: in.Choices}), " | ")} {
		if note != "" {
			lines = append(lines, note)
		}
	}
	if in.Value != "" && !in.Secret {
		lines = append(lines, c.language.Say("console.modal_value", "value", shownValue(in)))
	} else if in.Placeholder != "" {
		lines = append(lines, in.Placeholder)
	}
	if lone && in.Secret && c.in.keyboard != nil {
		lines = append(lines, c.language.Say("console.modal_hidden"))
	} else if lone {
		lines = append(lines, c.language.Say("console.modal"))
	}
	c.print(lines...)
}

// shownValue writes roles and channels as they are typed.
func shownValue(in chat.Input) string {
	names, sigil := roles, "@"
	if in.Type == chat.ChannelOption {
		names, sigil = channels, "#"
	} else if in.Type != chat.RoleOption {
		return in.Value
	}
	words := strings.Fields(in.Value)
	for i, word := range words {
		id, _ := strconv.ParseUint(word, 10, 64)
		words[i] = sigil + names.name(id)
	}
	return strings.Join(words, " ")
}
