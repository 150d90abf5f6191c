package bot

import (
	"errors"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/storage"
)

// errOutdated is a command or button that this version does not know.
const errOutdated = app.Reason("outdated")

// objection is a refusal that the bot, and not a use case, has worded.
type objection string

func (o objection) Error() string { return string(o) }

// explain is where every error becomes a private message.
func (r *router) explain(c *call, err error) chat.Reply {
	v := c.own()
	reply := chat.Reply{Private: true, Outcome: chat.Refused}
	var (
		bad     app.BadGuess
		refusal app.Refusal
		worded  objection
	)
	switch {
	case errors.Is(err, app.ErrRepeated):
		return chat.Reply{Silent: true}
	case errors.Is(err, app.NotErased):
		r.log.Error("an erasure is left to its timers", "error", err)
		reply.Outcome, reply.Content = chat.Failed, v.Say("refusal."+string(app.NotErased))
	case errors.As(err, &bad):
		reply.Content = v.badGuess(bad)
		if bad.Kind == storage.ChallengeBoard && c.Kind == chat.Submit {
			reply.Rows = rows(row(v.button("retry", chat.Primary, actChallenge, string(bad.Rules.Mode), string(bad.Rules.Level))))
		}
	case errors.As(err, &worded):
		reply.Content = string(worded)
	case errors.As(err, &refusal) || errors.As(err, &refusal.Reason):
		reply.Content = v.Say("refusal."+string(refusal.Reason), "when", relative(refusal.Until), "limit", v.Number(refusal.Limit),
			"role", roleMention(refusal.Subject), "channel", channelMention(refusal.Subject))
		reply.Rows = rows(v.remedies(refusal.Reason))
	default:
		r.log.Error("a request failed", "command", c.Command, "button", string(c.button.action), "server", c.Guild, "error", err)
		reply.Outcome, reply.Content = chat.Failed, v.Say("notice."+failureNotice(err))
	}
	return reply
}

func failureNotice(err error) string {
	switch {
	case errors.Is(err, storage.ErrUnconfirmed):
		return "unconfirmed"
	case errors.Is(err, storage.ErrDamaged):
		return "damaged"
	case errors.Is(err, storage.ErrNotSaved):
		return "not_saved"
	}
	return "failed"
}

// remedies offers what can be done instead.
func (v voice) remedies(reason app.Reason) []chat.Button {
	switch reason {
	case app.NoGame, app.BoardLost, app.NothingToSee:
		return row(v.button("start", chat.Success, actStart), v.menuButton())
	case app.GameRunning, app.NotFinished:
		return row(v.button("board", chat.Primary, actBoard))
	case app.ModeratorsOnly:
		return row(v.button("practice", chat.Primary, actStart, "", "", flagArg(true)))
	case errOutdated:
		return row(v.menuButton())
	}
	return nil
}

const longestQuote = 20

func (v voice) badGuess(bad app.BadGuess) string {
	fault := &game.GuessError{Fault: game.UnknownSymbol}
	errors.As(bad.Err, &fault)
	return lines(v.fault(bad.Rules, fault), v.legend(bad.Rules), small(v.boardTitle(bad.Kind, bad.Rules)))
}

func (v voice) fault(rules game.Rules, fault *game.GuessError) (said string) {
	family := familyOf(rules)
	switch fault.Fault {
	case game.WrongLength:
		said = v.Say("guess.length."+family, "length", v.Number(rules.Length)) + " " + v.Count("guess.counted", fault.Count)
	case game.UnknownSymbol:
		said = v.Say("guess.invalid."+family, "typed", inert(shorten(fault.Text, longestQuote)))
	case game.RepeatedSymbol:
		said = v.Say("guess.repeated."+family, "symbol", v.symbol(rules, fault.Text[0]))
	case game.AlreadyGuessed:
		id := "guess.again"
		if rules.Feedback == game.Presence {
			id = "guess.again_any_order"
		}
		said = v.Say(id, "code", fault.Text, "turn", v.Number(fault.Count))
	case game.Ambiguous:
		readings := make([]string, len(fault.Readings))
		for i, reading := range fault.Readings {
			readings[i] = "`" + string(reading) + "`"
		}
		said = v.Say("guess.ambiguous", "readings", strings.Join(readings, " / "))
	}
	return said
}
