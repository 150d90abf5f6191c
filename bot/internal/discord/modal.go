package discord

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
)

// The types of a modal's parts.
const (
	componentSelect   = 3
	componentInput    = 4
	componentUsers    = 5
	componentRoles    = 6
	componentChannels = 8
	componentText     = 10
	componentLabel    = 18
	componentCheckbox = 23
)

type wireModal struct {
	CustomID   string          `json:"custom_id"`
	Title      string          `json:"title"`
	Components []wireModalPart `json:"components"`
}

// wireModalPart is a text, or a label around an input.
type wireModalPart struct {
	Type        int        `json:"type"`
	Content     string     `json:"content,omitempty"`
	Label       string     `json:"label,omitempty"`
	Description string     `json:"description,omitempty"`
	Component   *wireInput `json:"component,omitempty"`
}

type wireInput struct {
	Type         int           `json:"type"`
	CustomID     string        `json:"custom_id"`
	Required     *bool         `json:"required,omitempty"`
	Style        int           `json:"style,omitempty"`
	Placeholder  string        `json:"placeholder,omitempty"`
	Value        string        `json:"value,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
	Ticked       bool          `json:"default,omitempty"`
	Options      []wireOffer   `json:"options,omitempty"`
	Picked       []wireDefault `json:"default_values,omitempty"`
	Least        *int          `json:"min_values,omitempty"`
	Most         int           `json:"max_values,omitempty"`
	ChannelTypes []int         `json:"channel_types,omitempty"`
}

type wireOffer struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitempty"`
}

type wireDefault struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

// newModal puts each input in a label, since Discord has deprecated an input in a row.
func newModal(m chat.Modal) wireModal {
	w := wireModal{CustomID: m.ID, Title: m.Title}
	if m.Text != "" {
		w.Components = append(w.Components, wireModalPart{Type: componentText, Content: m.Text})
	}
	for _, in := range m.Inputs {
		w.Components = append(w.Components, wireModalPart{Type: componentLabel, Label: in.Label, Description: in.Hint, Component: new(newInput(in))})
	}
	return w
}

func newInput(in chat.Input) wireInput {
	const oneLine, paragraph = 1, 2
	w := wireInput{CustomID: in.Name, Placeholder: in.Placeholder, Most: in.Most}
	pick := func(component int, what string) {
		w.Type = component
		for id := range strings.FieldsSeq(in.Value) {
			w.Picked = append(w.Picked, wireDefault{id, what})
		}
	}
	switch {
	case in.Type == chat.BooleanOption:
		return wireInput{Type: componentCheckbox, CustomID: in.Name, Ticked: in.Value == "true"}
	case in.Type == chat.UserOption:
		pick(componentUsers, "user")
	case in.Type == chat.RoleOption:
		pick(componentRoles, "role")
	case in.Type == chat.ChannelOption:
		pick(componentChannels, "channel")
		if !in.AnyChannel { // no list could hold media channels, which Discord's schema lacks
			w.ChannelTypes = postableChannels()
		}
	case len(in.Choices) > 0:
		w.Type = componentSelect
		for _, c := range in.Choices {
			w.Options = append(w.Options, wireOffer{c.Name.English, c.Value, c.Value == in.Value})
		}
	case in.Long:
		w.Type, w.Style, w.Value, w.MaxLength = componentInput, paragraph, in.Value, in.MaxLength
	default:
		w.Type, w.Style, w.Value, w.MaxLength = componentInput, oneLine, in.Value, in.MaxLength
	}
	if in.Optional {
		if w.Required = new(false); w.Type != componentInput {
			w.Least = new(0) // or what was picked could not be taken back
		}
	}
	return w
}

// wireAnswer is a part of a filled-in modal.
type wireAnswer struct {
	CustomID  string `json:"custom_id"`
	Value     json.RawMessage
	Values    []string
	Component *wireAnswer // of a label
}

// readAnswers writes a modal's answers as a command's options are written.
func readAnswers(parts []wireAnswer) (map[string]string, error) {
	answers := map[string]string{}
	for _, part := range parts {
		in := part.Component
		if in == nil {
			continue
		}
		var value any
		_ = json.Unmarshal(in.Value, &value) // a select has none
		switch v := value.(type) {
		case nil:
			answers[in.CustomID] = strings.Join(in.Values, " ")
		case string:
			answers[in.CustomID] = v
		case bool:
			answers[in.CustomID] = strconv.FormatBool(v)
		default:
			return nil, errors.New("an input's value is neither a text nor a tick")
		}
	}
	if len(answers) == 0 {
		return nil, errors.New("the modal has no input")
	}
	return answers, nil
}
