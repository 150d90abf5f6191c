package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The types of a modal's parts.
const (
	partSelect   = 3
	partInput    = 4
	partUsers    = 5
	partRoles    = 6
	partChannels = 8
	partText     = 10
	partLabel    = 18
	partCheckbox = 23
)

// modal gives each input a row of its own, and the label that stands around it.
func (d draft) modal() (Message, *refusal) {
	m := Message{Modal: d.CustomID, Content: d.Title}
	parts := *cmp.Or(d.Components, new([]Component))
	found := []*refusal{size("custom_id", d.CustomID, 1, 100), size("title", d.Title, 1, 45), count("parts", len(parts), 1, 5)}
	used := map[string]bool{}
	for _, part := range parts {
		if part.Type == partText {
			m.ModalText, found = part.Content, append(found, size("text display", part.Content, 1, 4000))
			continue
		}
		if part.Type != partLabel || part.Component == nil || part.Component.Label != "" || used[part.Component.CustomID] {
			return Message{}, broken("this Discord shows only inputs inside labels, each with an ID of its own")
		}
		input := *part.Component
		input.Label, input.Description, used[input.CustomID] = part.Label, part.Description, true
		m.Rows, found = append(m.Rows, Component{Components: []Component{input}}), append(found, checkInput(input))
	}
	return m, cmp.Or(found...)
}

func checkInput(in Component) *refusal {
	found := []*refusal{size("custom_id", in.CustomID, 1, 100), size("label", in.Label, 1, 45), size("description", in.Description, 0, 100), size("placeholder", in.Placeholder, 0, 100)}
	switch in.Type {
	case partInput:
		found = append(found, count("input style", in.Style, 1, 2), count("max_length", in.MaxLength, 0, 4000), size("value", in.Value, 0, cmp.Or(in.MaxLength, 4000)))
	case partSelect:
		found = append(found, count("options", len(in.Options), 1, 25))
		for _, o := range in.Options {
			found = append(found, size("option", o.Label, 1, 100), size("option's value", o.Value, 1, 100))
		}
	case partUsers, partRoles, partChannels:
		found = append(found, count("default values", len(in.Picked), 0, max(in.Most, 1)))
	case partCheckbox:
	default:
		return broken("there is no input of type %d", in.Type)
	}
	return cmp.Or(found...)
}

// Input returns a modal's first input.
func (m Message) Input() Component { return m.Rows[0].Components[0] }

// Holds returns what each of a modal's fields holds, by its label.
func (m Message) Holds() map[string]string {
	holds := map[string]string{}
	for _, in := range m.Buttons() {
		holds[in.Label] = strings.Join(in.holds(), " ")
	}
	return holds
}

func (in Component) holds() (values []string) {
	for _, o := range in.Options {
		if o.Default {
			values = append(values, o.Value)
		}
	}
	for _, picked := range in.Picked {
		values = append(values, picked.ID)
	}
	switch {
	case in.Type == partCheckbox:
		return []string{strconv.FormatBool(in.Ticked)}
	case in.Value != "":
		return []string{in.Value}
	}
	return values
}

// Submit fills in a modal's first input.
func (u User) Submit(modal Message, value string) *Call {
	if modal.Modal == "" {
		return u.Fill(modal)
	}
	return u.Fill(modal, modal.Input().Label, value)
}

// Fill sends a modal. The pairs are a field's label and a value as for Slash, several Roles, or nil to empty it.
// The other fields stay as they are.
func (u User) Fill(modal Message, pairs ...any) *Call {
	if modal.Modal == "" {
		return u.server.failedCall(fmt.Errorf("this is not a modal:\n%s", modal.Text()))
	}
	answers, named := map[any]any{}, newResolved()
	for pair := range slices.Chunk(pairs, 2) {
		answers[pair[0]] = pair[1]
	}
	var parts []fields
	if modal.ModalText != "" {
		parts = append(parts, fields{"type": partText})
	}
	for _, in := range modal.Buttons() {
		values := in.holds()
		if answer, given := answers[in.Label]; given {
			values = u.entered(answer, named)
		}
		if err := u.mayEnter(in, values); err != nil {
			return u.server.failedCall(fmt.Errorf("%s: %w", in.Label, err))
		}
		sent := fields{"type": in.Type, "custom_id": in.CustomID, "values": values}
		if in.Type == partInput || in.Type == partCheckbox {
			delete(sent, "values")
			if sent["value"] = strings.Join(values, ""); in.Type == partCheckbox {
				sent["value"] = values[0] == "true"
			}
		}
		parts = append(parts, fields{"type": partLabel, "component": sent})
		delete(answers, in.Label)
	}
	if len(answers) > 0 {
		return u.server.failedCall(fmt.Errorf("the modal %q has no field for %v", modal.Content, answers))
	}
	return u.Send(typeModal, fields{"custom_id": modal.Modal, "components": parts, "resolved": named}, u.server.Message(modal.origin))
}

func (u User) entered(answer any, named resolved) (values []string) {
	switch v := answer.(type) {
	case nil:
	case []Role:
		for _, role := range v {
			values = append(values, text(role.ID))
		}
	default:
		_, value := u.option(answer, named)
		values = append(values, fmt.Sprint(value))
	}
	return values
}

// mayEnter holds an answer to its field, as Discord's client does.
func (u User) mayEnter(in Component, values []string) error {
	if len(values) == 0 && *cmp.Or(in.Required, new(true)) {
		return errors.New("it needs an answer")
	}
	for _, v := range values {
		switch {
		case in.Type == partInput && units(v) > cmp.Or(in.MaxLength, 4000),
			in.Type == partSelect && !slices.ContainsFunc(in.Options, func(o Option) bool { return o.Value == v }),
			in.ChannelTypes != nil && !slices.Contains(in.ChannelTypes, u.resolve(number(v))["type"].(int)):
			return fmt.Errorf("it does not take %q", v)
		}
	}
	return nil
}
