package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func (r *router) keypadFeature() feature {
	// The three that change the draft differ only so that no two buttons share an ID.
	return feature{buttons: map[action]handler{
		actKeypad: r.draft, actKey: r.draft, actUndo: r.draft, actReuse: r.draft, actSubmit: r.submit,
	}}
}

// draft redraws a keypad from the board as it is now. It writes nothing.
func (r *router) draft(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	if err != nil {
		return chat.Reply{}, err
	}
	v, note := c.own(), ""
	if b.Game.Over() {
		note = v.Say("ending.over")
	}
	var draft game.Code
	for _, letter := range []byte(c.button.text(1)) {
		if takes(b.Game.Rules(), draft, letter) {
			draft += game.Code(rune(letter))
		}
	}
	return c.screen(v.keypadMessage(&b, note, draft))
}

func takes(rules game.Rules, draft game.Code, letter byte) bool {
	return len(draft) < rules.Length && strings.IndexByte(rules.Letters, letter) >= 0 &&
		(rules.Repeats || strings.IndexByte(string(draft), letter) < 0)
}

// submit refuses a double tap in a message of its own, which leaves the first tap's answer standing.
func (r *router) submit(ctx context.Context, c *call) (chat.Reply, error) {
	id, code := c.button.id(0), game.Code(c.button.text(1))
	move, err := r.app.Guess(ctx, c.caller, id, func(game.Rules) (game.Code, error) { return code, nil })
	v, b := c.own(), &move.Board
	switch fault, _ := errors.AsType[*game.GuessError](err); {
	case fault != nil && fault.Fault == game.AlreadyGuessed:
		return r.repeated(ctx, c, code, fault, err)
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate && justPlayed(b, c.User.ID, code):
		return chat.Reply{}, objection(v.Say("guess.again", "code", string(code), "turn", v.Number(b.Game.Played())))
	case move.TooLate:
		return c.screen(v.tooLate(b))
	case b.Private():
		return c.screen(v.guessedOnKeypad(b))
	}
	return c.announce(b, lines(v.guessLine(b), v.cheer(b)), c.shared().guessed(b))
}

// repeated shows the clue to a guess that the keypad may not have seen.
func (r *router) repeated(ctx context.Context, c *call, code game.Code, fault *game.GuessError, refusal error) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	if err != nil || justPlayed(&b, c.User.ID, code) {
		return chat.Reply{}, refusal
	}
	v := c.own()
	reply, err := c.screen(v.keypadMessage(&b, v.fault(b.Game.Rules(), fault), ""))
	reply.Outcome = chat.Refused
	return reply, err
}

func justPlayed(b *app.Board, player uint64, code game.Code) bool {
	last := len(b.Moves) - 1
	return last >= 0 && b.Moves[last].Guess == code && b.Players[b.Moves[last].By].ID == player
}

func (v voice) guessedOnKeypad(b *app.Board) chat.Message {
	line := v.guessLine(b)
	return folding(v.keypadMessage(b, lines(line, v.cheer(b)), ""), b, line)
}

// keypadMessage shows a board to one player: with a keypad while it runs.
func (v voice) keypadMessage(b *app.Board, note string, draft game.Code) chat.Message {
	m := v.boardMessage(b, note)
	if b.Game.Over() {
		m.Rows = append(m.Rows, row(v.menuButton()))
		return m
	}
	// The draft stands last, nearest to the keys, where a tall board cannot push it off a phone's screen.
	embed := &m.Embeds[0]
	embed.Description = paragraphs(embed.Description, v.draftLine(b.Game.Rules(), draft))
	m.Rows = append(v.keys(b, draft), v.draftButtons(b, draft), v.toolButtons(b))
	return m
}

func (v voice) draftLine(rules game.Rules, draft game.Code) string {
	if v.wordsOnly && draft == "" {
		return v.Say("keypad.empty")
	}
	return v.Say("keypad.draft", "code", v.code(rules, draft))
}

func (v voice) keys(b *app.Board, draft game.Code) [][]chat.Button {
	rules := b.Game.Rules()
	var keys []chat.Button
	for _, symbol := range rules.Symbols() {
		letter := string(rune(symbol.Letter))
		key := chat.Button{ID: actKey.id(idArg(b.ID), string(draft)+letter), Label: letter, Disabled: !takes(rules, draft, symbol.Letter)}
		if !v.wordsOnly {
			key.Emoji = symbol.Emoji
		}
		keys = append(keys, key)
	}
	// Five keys in a row wrap on a narrow phone.
	perRow := 4
	if len(keys) == 6 {
		perRow = 3
	}
	return slices.Collect(slices.Chunk(keys, perRow))
}

func (v voice) draftButtons(b *app.Board, draft game.Code) []chat.Button {
	id := idArg(b.ID)
	undo := v.button("undo", chat.Plain, actUndo, id, string(draft[:max(0, len(draft)-1)]))
	submit := v.button("submit", chat.Success, actSubmit, id, string(draft))
	undo.Disabled, submit.Disabled = draft == "", len(draft) < b.Rules.Length
	if len(b.Moves) == 0 {
		return row(undo, submit)
	}
	return row(undo, submit, v.button("reuse", chat.Plain, actReuse, id, string(b.Moves[len(b.Moves)-1].Guess)))
}

func (v voice) toolButtons(b *app.Board) []chat.Button {
	tools := v.earlierButton(b, b.Game.Played())
	if b.InCharge && !b.Ranked() {
		tools = append(tools, v.button("hint", chat.Plain, actHints, idArg(b.ID)))
	}
	if b.InCharge {
		tools = append(tools, v.button("stop", chat.Plain, actAskStop, idArg(b.ID)))
	}
	return append(tools, v.menuButton())
}
