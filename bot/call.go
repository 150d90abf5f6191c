package bot

import (
	"cmp"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/storage"
)

// call is a request on its way through a handler.
type call struct {
	chat.Request
	caller *app.Caller
	button buttonID
	texts  *text.Catalogue
}

func newCall(req chat.Request, texts *text.Catalogue) *call {
	return &call{Request: req, texts: texts, button: parseButtonID(req.CustomID), caller: &app.Caller{
		Interaction: req.ID, Server: req.Guild, Channel: req.Channel, Parent: req.Parent,
		Player: req.User.ID, Name: req.User.Name, Roles: req.Roles, ServerLocale: req.GuildLocale,
		Moderates: req.Permissions.Has(chat.ManageEvents), Manages: req.Permissions.Has(chat.ManageServer),
	}}
}

// own is the voice of what only the user sees.
func (c *call) own() voice {
	return voice{Language: c.texts.For(c.Locale), wordsOnly: c.caller.Look.WordsOnly}
}

// shared is the voice of what the channel sees.
func (c *call) shared() voice {
	v := c.own()
	if c.Guild != 0 {
		v.Language = c.texts.For(cmp.Or(c.caller.Look.Language, c.GuildLocale))
	}
	return v
}

// voiceFor is own for what is private, else shared.
func (c *call) voiceFor(private bool) voice {
	if private {
		return c.own()
	}
	return c.shared()
}

// screen answers privately, in place of the private message whose button was pressed, if there was one.
func (c *call) screen(m chat.Message) (chat.Reply, error) {
	return chat.Reply{Message: m, Private: true, Update: c.FromPrivate}, nil
}

// aside answers with a new private message.
func aside(m chat.Message) (chat.Reply, error) { return chat.Reply{Message: m, Private: true}, nil }

// aloud answers with a message for the channel.
func aloud(m chat.Message) (chat.Reply, error) { return chat.Reply{Message: m}, nil }

// exhibit shows a command's answer to the channel, and a button's to its user
// alone, so that nobody turns the page on someone else.
func (c *call) exhibit(m chat.Message) (chat.Reply, error) {
	if c.Kind == chat.Slash {
		return aloud(m)
	}
	return c.screen(m)
}

// exhibitVoice is the voice to word an exhibit in.
func (c *call) exhibitVoice() voice { return c.voiceFor(c.Kind != chat.Slash) }

func (c *call) mayAttach() bool { return c.Guild == 0 || c.BotPermissions.Has(chat.AttachFiles) }

func (c *call) choice() storage.Choice {
	return storage.Choice{Mode: game.Mode(c.Options["mode"]), Level: game.Level(c.Options["level"])}
}

// integer returns an option's value, or the fallback where it is left out.
func (c *call) integer(option string, fallback int) int {
	n, err := strconv.Atoi(c.Options[option])
	if err != nil {
		return fallback
	}
	return n
}

// id returns the user, role, channel or event that an option names, or 0.
func (c *call) id(option string) uint64 {
	id, _ := strconv.ParseUint(c.Options[option], 10, 64)
	return id
}

func (c *call) person(option string) app.Person {
	id := c.id(option)
	return app.Person{ID: id, Name: c.Users[id].Name, Bot: c.Users[id].Bot}
}
