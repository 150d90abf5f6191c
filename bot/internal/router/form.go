package router

import (
	"context"
	"errors"
	"hash/crc32"
	"maps"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/draft"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Form is a moderator's dialog. The button that opens it and the dialog itself have the same ID.
type Form struct {
	// Open checks the caller's permission, and returns the dialog with each field at its present value.
	Open func(context.Context, *Call) (chat.Modal, error)
	// Save has only the fields that were changed among the call's Options, with "" for one that was emptied. So a form
	// that lay open undoes nobody else's change, and asks no permission for what it leaves alone.
	Save Handler
}

// Handle answers the button and the dialog.
func (f Form) Handle(ctx context.Context, c *Call) (chat.Reply, error) {
	if c.Kind == chat.Submit {
		return f.save(ctx, c)
	}
	modal, err := f.Open(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	var sent storage.Draft
	if c.Button.Draft != 0 {
		if sent, err = draft.Get(ctx, c.App, c.Caller, c.Button.Draft); err != nil && !errors.Is(err, draft.Gone) {
			return chat.Reply{}, err
		}
	}
	modal.ID = c.Button.Bare()
	return ReplyForm(modal, sent.Answers)
}

// ReplyForm answers with a Form's dialog, in which some fields may have been changed already.
func ReplyForm(modal chat.Modal, changed map[string]string) (chat.Reply, error) {
	for i, in := range modal.Inputs {
		field := &modal.Inputs[i]
		field.Name += openedWith + Fingerprint(in.Value)
		if value, found := changed[in.Name]; found {
			field.Value = value
		}
		if field.MaxLength != 0 { // an emoji counts twice there
			field.MaxLength = max(field.MaxLength, chat.Length(field.Value))
		}
	}
	return chat.Reply{Modal: &modal}, nil
}

// openedWith stands between a field's name and the Fingerprint of the value that it opened with.
const openedWith = "~"

// Fingerprint tells a text from another, in a few characters.
func Fingerprint(text string) string { return action.IDArg(uint64(crc32.ChecksumIEEE([]byte(text)))) }

// save keeps what a refused form has changed, for its button Correct it.
func (f Form) save(ctx context.Context, c *Call) (chat.Reply, error) {
	changed := map[string]string{}
	for field, value := range c.Options {
		if name, before, _ := strings.Cut(field, openedWith); before != Fingerprint(value) {
			changed[name] = value
		}
	}
	c.Options, c.Caller.Fresh = changed, true
	reply, err := f.Save(ctx, c)
	if err == nil {
		return reply, nil
	}
	refusal, refused := Refusal(c, err)
	if !refused || errors.Is(err, draft.Gone) || errors.Is(err, draft.Used) || errors.Is(err, core.NotManager) { // no correction would help
		return reply, err
	}
	maps.DeleteFunc(changed, func(name, _ string) bool { return c.Users[c.OptionID(name)].ID != 0 }) // their erasure would not find it
	// Whoever is no moderator gets no draft, and so no button.
	if sent, err := draft.Save(ctx, c.App, c.Caller, storage.Draft{Answers: changed}); err == nil {
		correct := c.Own().Button("edit", chat.Primary, c.Button.Action)
		correct.ID = action.Correcting(c.Button.Bare(), sent.ID)
		refusal.Rows = ui.Rows(ui.Row(correct))
	}
	refusal.Content = ui.Lines(c.About, refusal.Content)
	return ReplyRefused(refusal)
}
