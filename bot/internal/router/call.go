package router

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// Call is a request on its way through a handler.
type Call struct {
	chat.Request
	App    *core.App
	Caller *core.Caller
	Button action.Press
	// About heads any refusal. A handler sets it once it has worked out what the request is to act on.
	About string
}

// NewCall begins a request's way.
func NewCall(a *core.App, req chat.Request) *Call {
	return &Call{Request: req, App: a, Button: action.Parse(req.CustomID), Caller: &core.Caller{
		Interaction: req.ID, Server: req.Place(), GroupChat: req.GroupChat, ByChat: req.Kind == chat.Say, NoBot: req.NoBot, FullScreen: req.FullScreen,
		Channel: req.Channel, Parent: req.Parent, Voice: req.Voice,
		Player: req.User.ID, Name: req.User.Name, Roles: req.Roles, Locale: req.Locale, ServerLocale: req.GuildLocale,
		Permissions: req.Permissions, BotPermissions: req.BotPermissions, Channels: req.Channels, Named: req.Named,
		Fresh: req.Kind == chat.Slash, // only moderators' commands ask Discord, and they may just have changed its answer
	}}
}

// Own renders what only the user sees. Call it after the use case, which looks up their display.
func (c *Call) Own() ui.Renderer {
	locale := c.Locale
	if c.Kind == chat.Say {
		locale = c.Caller.SharedLocale()
	}
	return ui.Renderer{Language: c.App.Texts.For(locale), Locale: locale, Request: c.ID, WordsOnly: c.Caller.Profile.WordsOnly, FullScreen: c.FullScreen}
}

// Shared renders what the channel sees.
func (c *Call) Shared() ui.Renderer {
	r := c.Own()
	r.Language = c.App.Texts.For(c.Caller.SharedLocale())
	return r
}

// Renderer is Own for what is private, else Shared.
func (c *Call) Renderer(private bool) ui.Renderer {
	if private {
		return c.Own()
	}
	return c.Shared()
}

// Choice is the mode and level that a command's options name.
func (c *Call) Choice() storage.Choice {
	return storage.Choice{Mode: game.Mode(c.Options["mode"]), Level: game.Level(c.Options["level"])}
}

// ButtonChoice is the mode and level that a button's arguments begin with.
func (c *Call) ButtonChoice() storage.Choice {
	return storage.Choice{Mode: game.Mode(c.Button.Text(0)), Level: game.Level(c.Button.Text(1))}
}

// Flag returns an option's truth value, or nil where it is left out.
func (c *Call) Flag(option string) *bool {
	if c.Options[option] == "" {
		return nil
	}
	return new(c.Options[option] == "true")
}

// Integer returns an option's value, or the fallback where it is left out.
func (c *Call) Integer(option string, fallback int) int {
	n, err := strconv.Atoi(c.Options[option])
	if err != nil {
		return fallback
	}
	return n
}

// OptionID returns the user, role or channel that an option names, or 0.
func (c *Call) OptionID(option string) uint64 {
	id, _ := strconv.ParseUint(c.Options[option], 10, 64)
	return id
}

// Person returns the user whom an option names.
func (c *Call) Person(option string) core.Person {
	id := c.OptionID(option)
	return core.Person{ID: id, Name: c.Users[id].Name, Bot: c.Users[id].Bot, Roles: c.Members[id].Roles, Permissions: c.Members[id].Permissions}
}

// Ranking is the one that a command has chosen, or the season's.
func (c *Call) Ranking() storage.RankingKind {
	return rank.Leaderboards()[max(0, slices.Index(RankingNames(), c.Options["board"]))]
}
