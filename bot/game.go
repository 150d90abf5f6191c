package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/storage"
)

const (
	// current stands for the board that the player's commands act on.
	current = 0
	// longestCode is how much may be typed for one code.
	longestCode = 100
)

func (r *router) gameFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind start", run: r.startCommand, options: []option{
				modeOption(), levelOption(), {name: "private", about: "private", kind: chat.BooleanOption},
			}},
			{path: "guess", run: r.guess, options: []option{
				{name: "code", about: "code", kind: chat.StringOption, required: true, min: 1, max: longestCode},
			}},
		},
		buttons: map[action]handler{actStart: r.startButton},
	}
}

func (r *router) startCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.start(ctx, c, c.choice(), 0, c.Options["private"] == "true")
}

func (r *router) startButton(ctx context.Context, c *call) (chat.Reply, error) {
	var chosen storage.Instant
	if c.button.text(3) != "" {
		chosen = storage.Instant(c.button.id(3))
	}
	return r.start(ctx, c, c.button.choice(), chosen, c.button.flag(2))
}

func (r *router) start(ctx context.Context, c *call, choice storage.Choice, chosen storage.Instant, private bool) (chat.Reply, error) {
	o, err := r.app.Start(ctx, c.caller, choice, chosen, private)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case private:
		return c.opened(o, nil)
	case o.Resumed:
		v := c.own()
		return aside(v.boardMessage(&o.Board, lines(v.Say("start.running"), v.elsewhere(o, c.User.Name))))
	}
	v := c.shared()
	m := v.begun(&o.Board, "start.shared")
	m.Content = lines(m.Content, v.elsewhere(o, c.User.Name))
	return aloud(m)
}

// elsewhere warns a player that typed guesses will not reach the board before them.
func (v voice) elsewhere(o app.Opening, name string) string {
	if !o.Elsewhere {
		return ""
	}
	return small(v.Say("start.elsewhere", "name", v.name(name)))
}

// begun tells a channel of its new game.
func (v voice) begun(b *app.Board, id string) chat.Message {
	line := v.Say(id, "name", v.name(b.OwnerName))
	return folding(v.boardMessage(b, lines(line, small(v.Say("start.how")))), b, line)
}

// opened shows a player the board that they asked for, with its keypad.
func (c *call) opened(o app.Opening, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	v, note := c.own(), ""
	if o.Resumed && o.Private() && !o.Game.Over() {
		note = v.Say("start.resumed")
	}
	return aside(v.keypadMessage(&o.Board, note, ""))
}

func (r *router) guess(ctx context.Context, c *call) (chat.Reply, error) {
	move, err := r.app.Guess(ctx, c.caller, current, r.reader(c, c.Options["code"]))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate:
		return aside(c.own().tooLate(&move.Board))
	case move.Private():
		return aside(c.own().guessedOnKeypad(&move.Board))
	}
	return aloud(c.shared().guessed(&move.Board))
}

// guessed answers the latest guess of a shared board.
func (v voice) guessed(b *app.Board) chat.Message {
	line := v.guessLine(b)
	return folding(v.boardMessage(b, lines(line, v.cheer(b))), b, line)
}

// guessLine has the verdict before the name, which may look like one.
func (v voice) guessLine(b *app.Board) string {
	rules, last := b.Game.Rules(), b.Game.Played()-1
	turn := b.Game.Turns()[last]
	code, verdict := v.code(rules, turn.Guess), v.verdict(rules, turn.Clue)
	line := code + " → " + bold(verdict)
	if v.wordsOnly {
		line = v.Say("board.row_in_words", "turn", strconv.Itoa(last+1), "code", code, "verdict", verdict)
	}
	if b.Private() {
		return line
	}
	return line + dot + v.name(b.Players[b.Moves[last].By].Name)
}

// cheer goes only with the winning guess itself, so that a game has one.
func (v voice) cheer(b *app.Board) string {
	if b.Game.Status() != game.Won {
		return ""
	}
	return v.emoji("🎉") + bold(v.Say("ending.cheer"))
}

func (v voice) tooLate(b *app.Board) chat.Message {
	return v.keypadMessage(b, v.Say("ending.too_late"), "")
}

// announce tells the channel of a move. If it was made on a keypad, that is redrawn as well.
func (c *call) announce(b *app.Board, note string, public chat.Message) (chat.Reply, error) {
	if !c.FromPrivate {
		return aloud(public)
	}
	reply, err := c.screen(c.own().keypadMessage(b, note, ""))
	reply.Public = &public
	return reply, err
}
