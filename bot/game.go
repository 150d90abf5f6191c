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
	// mostSwitches is how many other boards fit in a row.
	mostSwitches = 5
)

func (r *router) gameFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind start", run: r.startCommand, options: []option{
				modeOption(), levelOption(), {name: "private", about: "private", kind: chat.BooleanOption},
			}},
			{path: "mastermind board", run: r.board},
			{path: "mastermind stop", run: r.stopCommand},
			{path: "guess", run: r.guess, options: []option{
				{name: "code", about: "code", kind: chat.StringOption, required: true, min: 1, max: longestCode},
			}},
		},
		buttons: map[action]handler{
			actStart: r.startButton, actBoard: r.board, actSwitch: r.switchBoard, actRows: r.turnPage,
			actAskStop: r.askStop, actStop: r.stopButton,
		},
	}
}

func (r *router) startCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.start(ctx, c, c.choice(), c.Options["private"] == "true")
}

func (r *router) startButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.start(ctx, c, c.button.choice(), c.button.flag(2))
}

func (r *router) start(ctx context.Context, c *call, choice storage.Choice, private bool) (chat.Reply, error) {
	o, err := r.app.Start(ctx, c.caller, choice, private)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case private:
		return c.opened(o, nil)
	case o.Resumed:
		return aside(c.own().boardMessage(&o.Board, c.own().Say("start.running")))
	}
	return aloud(c.shared().begun(&o.Board, "start.shared"))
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
	line := v.code(rules, turn.Guess) + " → " + bold(v.verdict(rules, turn.Clue))
	if v.wordsOnly {
		line = v.Say("board.row_in_words", "turn", strconv.Itoa(last+1), "code", v.code(rules, turn.Guess), "verdict", v.verdict(rules, turn.Clue))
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

func (r *router) stopCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.stop(ctx, c, current)
}

func (r *router) stopButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.stop(ctx, c, c.button.id(0))
}

func (r *router) stop(ctx context.Context, c *call, id uint64) (chat.Reply, error) {
	move, err := r.app.Stop(ctx, c.caller, id)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate || move.Private():
		return c.screen(folding(c.own().keypadMessage(&move.Board, "", ""), &move.Board, c.own().ending(&move.Board)))
	}
	v := c.shared()
	m := v.boardMessage(&move.Board, "")
	m.Content = lines(v.Say("ending.stopped_by", "name", v.name(c.User.Name)), v.solution(&move.Board))
	return c.announce(&move.Board, "", folding(m, &move.Board, m.Content))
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

func (r *router) askStop(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	v := c.own()
	switch {
	case err != nil:
		return chat.Reply{}, err
	case b.Game.Over():
		return c.screen(v.keypadMessage(&b, "", ""))
	}
	question := v.Say("stop.ask")
	if b.Kind == storage.DuelBoard {
		question = v.Say("stop.ask_duel")
	} else if b.Ranked() && b.Private() {
		question = v.Say("stop.ask_ranked", "guesses", strconv.Itoa(b.Rules.Turns+1))
	}
	return c.screen(chat.Message{Content: question, Embeds: v.boardEmbed(&b, b.Game.Played()), Rows: rows(row(
		v.button("keep_playing", chat.Primary, actKeypad, idArg(b.ID)), v.button("really_stop", chat.Danger, actStop, idArg(b.ID)),
	))})
}

func (r *router) board(ctx context.Context, c *call) (chat.Reply, error) {
	return c.table(r.app.Table(ctx, c.caller))
}

func (r *router) switchBoard(ctx context.Context, c *call) (chat.Reply, error) {
	return c.table(r.app.Switch(ctx, c.caller, c.button.id(0)))
}

// table shows the player's current board, with a button for each of their others.
func (c *call) table(t app.Table, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	var m chat.Message
	switch b := &t.Current; {
	case b.ID == 0:
		m.Content = v.Say("board.elsewhere")
	case b.Private() || c.FromPrivate:
		m = v.keypadMessage(b, "", "")
	default:
		m = v.boardMessage(b, "")
	}
	var switches []chat.Button
	for _, other := range t.Others[:min(len(t.Others), mostSwitches)] {
		label := v.Say("kind." + kindName(other.Kind))
		if other.Event != "" {
			label = shorten(printable(other.Event), longestQuote)
		}
		switches = append(switches, chat.Button{ID: actSwitch.id(idArg(other.ID)), Label: v.Say("button.switch", "board", label)})
	}
	if len(switches) > 0 { // in place of the last row of a full keypad
		m.Rows = append(m.Rows[:min(len(m.Rows), 4)], switches)
	}
	return c.screen(m)
}

func (r *router) turnPage(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	if err != nil {
		return chat.Reply{}, err
	}
	v, upTo := c.own(), min(max(c.button.number(1), 1), b.Game.Played())
	buttons := v.earlierButton(&b, upTo)
	if upTo < b.Game.Played() {
		buttons = append(buttons, v.button("later", chat.Plain, actRows, idArg(b.ID), strconv.Itoa(upTo+boardRows)))
	}
	buttons = append(buttons, v.button("back", chat.Primary, actKeypad, idArg(b.ID)))
	return c.screen(chat.Message{Embeds: v.boardEmbed(&b, upTo), Rows: rows(buttons)})
}
