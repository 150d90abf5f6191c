package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// HintOffer names the price before anything is given away.
func (r Renderer) HintOffer(b *app.Board) chat.Message {
	var kinds []chat.Button
	for _, kind := range app.HintKinds() {
		kinds = append(kinds, r.button("hint_"+string(kind), chat.Primary, action.Hint, action.IDArg(b.ID), string(kind)))
	}
	return chat.Message{
		Content: lines(r.hintPrice(b), r.Say("hint.offer"), small(r.boardTitle(b))),
		Rows:    rows(kinds, row(r.button("back", chat.Plain, action.Keypad, action.IDArg(b.ID)))),
	}
}

// hintPrice is empty where there is nothing to lose, or nothing more.
func (r Renderer) hintPrice(b *app.Board) string {
	switch {
	case b.Seasonal && !b.Hinted:
		return r.Say("hint.price")
	case b.Compared:
		return r.Say("hint.price_stats")
	}
	return ""
}

func (r Renderer) hinted(b *app.Board) string {
	switch {
	case !b.Hinted:
		return ""
	case b.Seasonal:
		return r.Say("board.hinted")
	}
	return r.Say("board.hinted_only")
}

// HintOnKeypad shows a hint to the player who asked. On a board of their own, a suggested move is ready to submit.
func (r Renderer) HintOnKeypad(hint app.Hint) chat.Message {
	var draft game.Code
	if hint.Board.Solo() {
		draft = hint.Move
	}
	return r.keypadMessage(&hint.Board, r.hint(hint), draft)
}

// SharedHint shows a hint to a channel.
func (r Renderer) SharedHint(hint app.Hint) chat.Message {
	return chat.Message{Content: lines(r.hint(hint), small(dotted(r.boardTitle(&hint.Board), r.hinted(&hint.Board))))}
}

func (r Renderer) hint(hint app.Hint) string {
	rules := hint.Board.Rules
	var told string
	switch hint.Kind {
	case app.CountHint:
		told = r.Count("hint.count", hint.Count)
	case app.NudgeHint:
		told = r.nudge(&hint.Board, hint.Nudge)
	case app.MoveHint:
		told = r.Say("hint.move", "code", string(hint.Move))
		if familyOf(rules) != digits {
			told += " (" + r.spelled(rules, hint.Move) + ")"
		}
	}
	return r.emoji("💡") + told
}

func (r Renderer) nudge(b *app.Board, nudge app.Nudge) string {
	switch {
	case nudge.Step != nil:
		return r.deduction(b.Rules, b.Turns, *nudge.Step)
	case len(b.Turns) == 0:
		return r.Say("nudge.nothing_yet")
	case nudge.Clue == 0:
		return r.Say("nudge.spent")
	}
	turn, id := b.Turns[nudge.Clue-1], "nudge.keep_placed"
	switch {
	case turn.Clue.Right == 0:
		id = "nudge.keep_none"
	case b.Rules.Feedback == game.Presence:
		id = "nudge.keep"
	case turn.Clue.Exact == 0:
		id = "nudge.keep_moved"
	}
	return r.Say(id, "turn", r.Number(nudge.Clue), "code", string(turn.Guess), "right", strconv.Itoa(turn.Clue.Right), "exact", strconv.Itoa(turn.Clue.Exact))
}
