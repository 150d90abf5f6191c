package handler

import (
	"cmp"
	"strconv"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
	"mastermind/bot/internal/text"
	"mastermind/game"
)

// call is a request on its way through a handler.
type call struct {
	chat.Request
	caller *app.Caller
	button action.Press
	texts  *text.Catalogue
	event  *app.Event // that a moderator's tool acts on, for a refusal to name
}

func (r *Router) newCall(req chat.Request) *call {
	return &call{Request: req, texts: r.texts, button: action.Parse(req.CustomID), caller: &app.Caller{
		Interaction: req.ID, Server: req.Place(), GroupChat: req.GroupChat, NoBot: req.NoBot, Channel: req.Channel, Parent: req.Parent, Voice: req.Voice,
		Player: req.User.ID, Name: req.User.Name, Roles: req.Roles, ServerLocale: req.GuildLocale,
		Permissions: req.Permissions, BotPermissions: req.BotPermissions, Channels: req.Channels, Named: req.Named,
		Fresh: req.Kind == chat.Slash, // only moderators' commands ask Discord, and they may just have changed its answer
	}}
}

// own renders what only the user sees. Call it after the use case, which looks up their display.
func (c *call) own() render.Renderer {
	return render.Renderer{Language: c.texts.For(c.Locale), Locale: c.Locale, WordsOnly: c.caller.Profile.WordsOnly}
}

// shared renders what the channel sees.
func (c *call) shared() render.Renderer {
	r := c.own()
	if c.Guild != 0 {
		r.Language = c.texts.For(cmp.Or(c.caller.Profile.Language, c.GuildLocale))
	}
	return r
}

// renderer is own for what is private, else shared.
func (c *call) renderer(private bool) render.Renderer {
	if private {
		return c.own()
	}
	return c.shared()
}

func (c *call) choice() app.Choice {
	return app.Choice{Mode: game.Mode(c.Options["mode"]), Level: game.Level(c.Options["level"])}
}

// buttonChoice is the mode and level that a button's arguments begin with.
func (c *call) buttonChoice() app.Choice {
	return app.Choice{Mode: game.Mode(c.button.Text(0)), Level: game.Level(c.button.Text(1))}
}

// seconds returns an option's length of time, or nil where it is left out.
func (c *call) seconds(option string) *time.Duration {
	if c.Options[option] == "" {
		return nil
	}
	return new(time.Duration(c.integer(option, 0)) * time.Second)
}

// flag returns an option's truth value, or nil where it is left out.
func (c *call) flag(option string) *bool {
	if c.Options[option] == "" {
		return nil
	}
	return new(c.Options[option] == "true")
}

// integer returns an option's value, or the fallback where it is left out.
func (c *call) integer(option string, fallback int) int {
	n, err := strconv.Atoi(c.Options[option])
	if err != nil {
		return fallback
	}
	return n
}

// id returns the user, role or channel that an option names, or 0.
func (c *call) id(option string) uint64 {
	id, _ := strconv.ParseUint(c.Options[option], 10, 64)
	return id
}

func (c *call) person(option string) app.Person {
	id := c.id(option)
	return app.Person{ID: id, Name: c.Users[id].Name, Bot: c.Users[id].Bot, Roles: c.Members[id].Roles, Permissions: c.Members[id].Permissions}
}
