package discordtest

import (
	"slices"
	"strings"
)

// Message is what a person sees: a message as it stood at one moment, a modal, or choices.
type Message struct {
	ID, Channel uint64
	RepliesTo   uint64
	Private     bool
	Content     string
	Embeds      []Embed // which people with link previews off do not see
	Rows        []Component
	Files       []File
	Pings       []uint64 // the users and roles that it notified when it was sent

	Modal     string // the custom_id of a modal, whose title is in Content
	ModalText string // what a modal shows above its input
	Choices   []Choice

	origin  uint64 // the interaction that it answers
	foreign bool   // a person wrote it
}

// Embed is a box under a message.
type Embed struct {
	Description string `json:"description"`
}

// Component is a row, a button, or a modal's text, label or input.
type Component struct {
	Type        int         `json:"type"`
	Style       int         `json:"style,omitempty"`
	CustomID    string      `json:"custom_id,omitempty"`
	Label       string      `json:"label,omitempty"`
	Emoji       *Emoji      `json:"emoji,omitempty"`
	Disabled    bool        `json:"disabled,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	MaxLength   int         `json:"max_length,omitempty"`
	Value       string      `json:"value,omitempty"`
	Content     string      `json:"content,omitempty"`
	Component   *Component  `json:"component,omitempty"`
	Components  []Component `json:"components,omitempty"`

	Description  string                      `json:"description,omitempty"`
	Required     *bool                       `json:"required,omitempty"`
	Ticked       bool                        `json:"default,omitempty"`
	Options      []Option                    `json:"options,omitempty"`
	Picked       []struct{ ID, Type string } `json:"default_values,omitempty"`
	Least        int                         `json:"min_values,omitempty"`
	Most         int                         `json:"max_values,omitempty"`
	ChannelTypes []int                       `json:"channel_types,omitempty"`
}

// Option is one that a select offers.
type Option struct {
	Label, Value string
	Default      bool
}

// Emoji is the picture on a button.
type Emoji struct {
	Name string `json:"name"`
}

// File is an attachment.
type File struct {
	Name, Description string
	Data              []byte
}

// Text is the content and the embeds' text, a part to a line.
func (m Message) Text() string {
	parts := []string{m.Content, m.ModalText}
	for _, e := range m.Embeds {
		parts = append(parts, e.Description)
	}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "\n")
}

// Buttons lists the buttons in reading order.
func (m Message) Buttons() []Component {
	var all []Component
	for _, row := range m.Rows {
		all = append(all, row.Components...)
	}
	return all
}

// Button finds a button by its label.
func (m Message) Button(label string) (Component, bool) {
	for _, b := range m.Buttons() {
		if b.Label == label {
			return b, true
		}
	}
	return Component{}, false
}

func (m Message) wire() fields {
	w := fields{
		"id": text(m.ID), "channel_id": text(m.Channel), "author": botUser(), "flags": 0,
		"content": m.Content, "embeds": m.Embeds, "components": m.Rows,
	}
	if m.foreign {
		w["author"] = fields{"id": "1", "username": "someone"}
	}
	if m.Private {
		w["flags"] = ephemeral
	}
	if m.origin != 0 {
		w["interaction_metadata"] = fields{"id": text(m.origin)}
	}
	return w
}

// Message returns a message as it stands now. It is the zero Message if it is gone.
func (s *Server) Message(id uint64) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m := s.messages[id]; m != nil {
		return *m
	}
	return Message{}
}

// Delete removes a message, as a moderator would.
func (s *Server) Delete(message uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.messages, message)
}
