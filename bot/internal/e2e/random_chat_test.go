package e2e

import (
	"slices"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// The ways in which an ordinary message reaches the bot.
const (
	inDirect   = "direct message"
	mentioning = "mention"
	replying   = "reply"
	bareCode   = "bare code"
)

// chatGoals is what the default sittings must reach between them.
func chatGoals() []string {
	return []string{
		inDirect + " counted", mentioning + " counted", replying + " counted", bareCode + " counted",
		bareCode + " ignored", "talk ignored",
	}
}

// say sends an ordinary message: mostly a code for the game that is there, in one of the ways that people write it.
func (c *crowdAtRandom) say(u discordtest.User) {
	if u.OwnInstall { // no message of such a place reaches the bot
		return
	}
	here := func() []storage.Board {
		return slices.DeleteFunc(c.running(u.Scope()), func(b storage.Board) bool { return b.Channel != u.Channel || u.Guild != 0 && !c.isShared(b) })
	}
	if len(here()) == 0 && c.random.IntN(4) > 0 {
		c.slash(u, "mastermind start", nil)
	}
	req := request(c.World, u)
	req.Kind, req.Permissions, req.BotPermissions, req.Locale, req.Text = chat.Say, 0, 0, "", c.code(u)
	quoted := &chat.Quoted{Buttons: []string{pick(c.random, c.buttons).id}[:c.random.IntN(2)]}
	if boards := here(); len(boards) > 0 && c.random.IntN(5) > 0 {
		b := pick(c.random, boards)
		code := c.codeFor(b)
		req.Text = pick(c.random, []string{code, strings.ToLower(code), strings.Join(strings.Split(code, ""), " ")})
		quoted.Buttons = []string{action.Type.ID(action.IDArg(b.ID))}
	}
	way := pick(c.random, []string{mentioning, replying, bareCode, bareCode, "talk"})
	switch req.Mention = way == mentioning; way {
	case replying:
		req.RepliesTo = quoted
	case bareCode:
		if u.Guild != 0 && !c.takesBareCodes(u) && c.random.IntN(3) > 0 { // forms at random switch it off as often as on
			c.Configured(u, "This channel", "Guess by chat", true)
		}
	case "talk":
		req.Text = pick(c.random, []string{"lol", "good luck all", "try " + req.Text, req.Text + "?", "https://example.org/CDAT", strings.Repeat("CDAT ", 400)})
	}
	if u.Guild == 0 {
		way = inDirect
	}
	c.hear(u, req, way)
}

// hear delivers a message, twice if it counts, and checks that no more came of it than the channel was told.
func (c *crowdAtRandom) hear(u discordtest.User, req chat.Request, way string) {
	before, reply := c.running(u.Scope()), chat.Reply{Silent: true}
	if c.Router.Hears(&req) {
		reply = c.send(u, req)
	}
	moved := c.moved(u.Scope(), before)
	switch shown := !reply.Silent && (u.Guild == 0 || !reply.Private); {
	case !shown && way == mentioning && !c.isBanned(u):
		c.T.Errorf("%s mentioned the bot with %q, and got %+v", u.Name, req.Text, reply)
	case len(moved) == 0 && !shown:
		c.count(way, "ignored")
	case len(moved) == 0 && way != "talk" && way != bareCode:
		c.count(way, "answered")
	case len(moved) != 1 || way == "talk" || !shown || reply.Outcome != chat.Done:
		c.T.Errorf("%s %q moved %d boards, and got %+v", way, req.Text, len(moved), reply)
	case u.Guild != 0 && (!c.isShared(moved[0]) || moved[0].Channel != u.Channel):
		c.T.Errorf("%s %q went to a board that is not the channel's: %+v", way, req.Text, moved[0])
	case way == bareCode && !c.takesBareCodes(u):
		c.T.Errorf("%q counted where Guess by chat is off", req.Text)
	default:
		c.count(way, "counted")
		if before = c.running(u.Scope()); !c.send(u, req).Silent || len(c.moved(u.Scope(), before)) > 0 {
			c.T.Errorf("%s %q was acted on again when it came twice", way, req.Text)
		}
	}
}

// moved returns those of some boards that have had a guess since.
func (c *crowdAtRandom) moved(scope uint64, before []storage.Board) (boards []storage.Board) {
	c.View(scope, func(tx *storage.Tx) {
		for _, then := range before {
			if now, _ := tx.Boards().Get(then.ID); len(now.Moves) > len(then.Moves) {
				boards = append(boards, now)
			}
		}
	})
	return boards
}

func (c *crowdAtRandom) isShared(b storage.Board) bool { return c.App.Tables.Boards[b.Kind].Shared }

func (c *crowdAtRandom) takesBareCodes(u discordtest.User) bool {
	channels := c.setup().channels
	return channels[u.Channel].GuessByChat || channels[u.Parent].GuessByChat
}

func (c *crowdAtRandom) isBanned(u discordtest.User) bool {
	return bottest.Must(core.CallerBanned(c.T.Context(), c.App, &core.Caller{Server: u.Guild, Player: u.ID}))
}
