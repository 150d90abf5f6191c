package console

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mastermind/bot/internal/chat"
)

func (c *Console) newRequest(kind chat.Kind) chat.Request {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := chat.Request{
		ID: c.newID(), Kind: kind, Guild: serverID(), Channel: c.channel,
		User: user(c.player), Roles: c.roles[c.player],
		Permissions: memberPermissions, BotPermissions: botPermissions,
		Locale: c.language.Tag, GuildLocale: c.language.Tag,
		Casual: c.player == users.id(firstPlayer),
	}
	if c.moderators[c.player] {
		r.Permissions = moderatorPermissions
	}
	c.place.apply(&r)
	return r
}

func user(id uint64) chat.User { return chat.User{ID: id, Name: users.name(id)} }

// slash carries out a command line, given without its slash.
func (c *Console) slash(ctx context.Context, line string) error {
	call, err := parser{c.language}.parse(slices.Concat(c.bot.Commands, c.controls()), line)
	if err != nil {
		return err
	}
	if handled, err := c.control(call); handled {
		return err
	}
	r := c.newRequest(chat.Slash)
	if !r.Permissions.Has(call.needs) {
		return mistaken(c.language, "hidden", "name", call.path)
	}
	r.Command, r.Options, r.Users = call.path, call.values, map[uint64]chat.User{}
	for _, option := range call.Options {
		if id, err := strconv.ParseUint(r.Options[option.Name], 10, 64); err == nil && option.Type == chat.UserOption {
			r.Users[id] = user(id)
		}
	}
	return c.send(ctx, r, nil)
}

func (c *Console) press(ctx context.Context, k key) error {
	switch {
	case k.Disabled:
		return mistaken(c.language, "disabled", "label", k.Label)
	case k.ID == exitButton:
		return io.EOF
	case k.ID == menuButton:
		return c.enter(ctx, MenuCommand)
	}
	r := c.newRequest(chat.Press)
	r.CustomID, r.Source, r.FromPrivate = k.ID, k.on.id, k.on.reader != 0
	return c.send(ctx, r, k.on)
}

// send asks the bot and shows its reply. source is the message whose button was pressed, or nil.
func (c *Console) send(ctx context.Context, r chat.Request, source *message) error {
	reply := c.bot.Handle(context.WithoutCancel(ctx), r) // a move under way is finished
	if reply.Modal != nil {
		return c.fillIn(ctx, *reply.Modal, source)
	}
	if reply.Silent {
		return nil
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	below := func() {
		if reply.Below != nil {
			m := &message{Message: *reply.Below, id: c.newID(), channel: r.Channel, reader: r.User.ID}
			c.remember(m)
			c.show(m, false)
		}
	}
	if reply.Public == nil { // it is an aside then, and must not take the numbers from the answer's buttons
		below()
	}
	m := &message{Message: reply.Message, id: c.newID(), channel: r.Channel, isMenu: "/"+r.Command == MenuCommand}
	if reply.Update && source != nil {
		m.id, m.reader = source.id, source.reader
	} else if reply.Private {
		m.reader = r.User.ID
	}
	c.remember(m)
	c.show(m, false)
	if reply.Public != nil {
		m = &message{Message: *reply.Public, id: c.newID(), channel: r.Channel}
		c.remember(m)
		c.show(m, false)
		below()
	}
	return nil
}

// showModal needs c.mu to be held. The line editor cannot be filled in advance, so a value is only shown.
func (c *Console) showModal(modal chat.Modal) {
	p := c.painter()
	lines := []string{p.paint(bold, neutral(modal.Title))}
	if modal.Text != "" {
		lines = append(lines, p.markdown(modal.Text))
	}
	lines = append(lines, neutral(modal.Label))
	if modal.Value != "" && !modal.Secret {
		lines = append(lines, c.language.Say("console.modal_value", "value", neutral(modal.Value)))
	} else if modal.Placeholder != "" {
		lines = append(lines, p.paint(faint, neutral(modal.Placeholder)))
	}
	how := "console.modal"
	if modal.Secret && c.screen.editor != nil {
		how = "console.modal_hidden"
	}
	c.print(wrap(strings.Join(append(lines, c.language.Say(how)), "\n"), "", p.width)...)
}

func (c *Console) fillIn(ctx context.Context, modal chat.Modal, source *message) error {
	c.locked(func() { c.showModal(modal) })
	for {
		answer, err := c.screen.read(ctx, modal.Secret)
		if err == nil && modal.MaxLength > 0 && utf8.RuneCountInString(answer) > modal.MaxLength {
			err = mistaken(c.language, "length", "option", modal.Label, "least", "1", "most", c.language.Number(modal.MaxLength))
		}
		switch {
		case err != nil:
			if err := c.report(err); err != nil {
				return err
			}
		case answer == "":
			c.locked(func() { c.tell("console.cancelled") })
			return nil
		default:
			r := c.newRequest(chat.Submit)
			r.CustomID, r.Text, r.FromPrivate = modal.ID, answer, source != nil && source.reader != 0
			return c.send(ctx, r, source)
		}
	}
}
