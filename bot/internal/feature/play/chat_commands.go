package play

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/parse"
)

// listener tells guesses from talk among ordinary messages.
type listener struct{ sieve parse.Sieve }

func newListener(texts *text.Catalogue) *listener {
	l, names := new(listener), ui.NewSymbolNames(texts)
	for _, mode := range []game.Mode{game.Animals, game.Super, game.Numbers} { // super has all of classic's colours
		rules, _ := game.Preset(mode, game.High)
		all := map[string]byte{}
		for _, language := range texts.Languages() {
			maps.Copy(all, names.In(language, rules))
		}
		l.sieve.Add(rules, all)
	}
	return l
}

// addressed reports whether a message in a server is meant for the bot, whatever it says.
func addressed(req *chat.Request) bool { return req.Mention || repliedBoard(req) != 0 }

// repliedBoard is the running board that a message replies to, or 0.
func repliedBoard(req *chat.Request) uint64 {
	if req.RepliesTo == nil {
		return 0
	}
	for _, id := range req.RepliesTo.Buttons {
		if button := action.Parse(id); button.Action == action.Type {
			return button.ID(0)
		}
	}
	return 0
}

// repliesToLine reports whether it replies to a message of the bot's that has no buttons: a board that has shrunk, or a refusal.
func repliesToLine(req *chat.Request) bool {
	return req.RepliesTo != nil && len(req.RepliesTo.Buttons) == 0
}

// hears is asked about every message, so it reads no record.
func (l *listener) hears(a *core.App, req *chat.Request) bool {
	switch {
	case req.Text == "": // a picture, or a reply whose text Discord has withheld
		return req.Mention || req.Guild != 0 && (addressed(req) || repliesToLine(req)) && !a.Platform.Hearing().Content
	case req.Guild == 0, addressed(req):
		return true
	}
	return (repliesToLine(req) || !a.Quiet.Has(req.Channel, a.Now())) && l.sieve.Passes(req.Text)
}

// handleMessage is /guess, except that in a server every answer is public.
func handleMessage(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if c.Guild == 0 {
		return guess(ctx, c, cmp.Or(repliedBoard(&c.Request), board.Current), c.Text)
	}
	silence, asked := chat.Reply{Silent: true}, addressed(&c.Request)
	if !asked {
		if is, err := IsBareGuess(ctx, c.App, c.Caller, c.Text, repliesToLine(&c.Request)); !is {
			return silence, err
		}
		asked = repliesToLine(&c.Request)
	}
	if !c.App.Platform.MayPost(ctx, c.Guild, c.Channel) { // no move counts unseen
		return silence, nil
	}
	move, err := board.Guess(ctx, c.App, c.Caller, board.Current, board.Typed(c.Text))
	r := c.Shared()
	nameless := r
	nameless.Nameless = true
	if err == nil && !move.TooLate {
		return chat.Reply{Message: guessedScreen(r, &move.Board), Nameless: func() chat.Message { return guessedScreen(nameless, &move.Board) }}, nil
	}
	reply, refused := refuseMessage(c, err)
	if reply.Silent || refused && !asked {
		return silence, nil
	}
	reply.Message = refusalFor(r, c.Caller.Name, reply.Message)
	reply.Nameless = func() chat.Message {
		return refusalFor(nameless, "", chat.Message{Content: r.Say("chat.ask_privately")})
	}
	return reply, nil
}

// refuseMessage words what a whole channel may know of why a guess did not count. A nil error means that it came too late.
func refuseMessage(c *router.Call, err error) (reply chat.Reply, refused bool) {
	r := c.Shared()
	reply.Outcome = chat.Refused
	if bad, ok := errors.AsType[board.BadGuess](err); ok {
		reply.Message = badMessageScreen(r, bad)
		if c.Text == "" {
			reply.Message = noCodeScreen(r, bad.Board.Rules, c.App.Platform.Hearing().Bot, !c.Mention)
		}
		return reply, true
	}
	switch reason, _ := errors.AsType[core.Reason](err); {
	case err == nil:
		reply.Content = r.Say("ending.too_late")
	case reason == core.Banned, reason == core.BannedForGood:
		reply.Silent = true
	case reason == "", slices.Contains([]core.Reason{board.NoGame, board.GamesOff, board.CoolingDown, board.TwiceInARow, board.Careless, board.RoundOver, MakerGuesses}, reason):
		reply = c.Explain(err)
		reply.Private = false
	default: // an event's terms, or a disqualification
		reply.Content = r.Say("chat.ask_privately")
	}
	return reply, reply.Outcome == chat.Refused
}
