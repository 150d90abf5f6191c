package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/game/solver"
)

// HintOffer names the price before anything is given away.
func (r Renderer) HintOffer(b *app.Board) chat.Message {
	var kinds []chat.Button
	for _, kind := range app.HintKinds() {
		kinds = append(kinds, r.button("hint_"+string(kind), chat.Primary, action.Hint, action.IDArg(b.ID), string(kind)))
	}
	return chat.Message{
		Content: lines(r.Say("hint.offer"), small(r.boardTitle(b))),
		Rows:    rows(kinds, row(r.button("back", chat.Plain, action.Keypad, action.IDArg(b.ID)))),
	}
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
	return chat.Message{Content: lines(r.hint(hint), small(dotted(r.boardTitle(&hint.Board), r.Say("board.hinted"))))}
}

func (r Renderer) hint(hint app.Hint) string {
	rules := hint.Board.Rules
	var told string
	switch hint.Kind {
	case app.CountHint:
		told = r.Count("hint.count", hint.Count)
	case app.NudgeHint:
		told = r.fact(rules, hint.Nudge)
	case app.MoveHint:
		told = r.Say("hint.move", "code", string(hint.Move))
		if familyOf(rules) != digits {
			told += " (" + r.spelled(rules, hint.Move) + ")"
		}
	}
	return r.emoji("💡") + told
}

func (r Renderer) fact(rules game.Rules, fact solver.Fact) string {
	switch fact.Kind {
	case solver.NothingYet:
		return r.Say("nudge.nothing_yet")
	case solver.OneOf:
		var symbols []string
		for _, letter := range []byte(fact.Letters) {
			symbols = append(symbols, r.symbol(rules, letter))
		}
		return r.Say("nudge.one_of", "symbols", strings.Join(symbols, ", "))
	}
	ids := map[solver.FactKind]string{
		solver.Absent: "nudge.absent", solver.Present: "nudge.present", solver.At: "nudge.at", solver.NotAt: "nudge.not_at", solver.AtLeast: "nudge.at_least",
	}
	return r.Say(ids[fact.Kind], "symbol", r.symbol(rules, fact.Letter), "place", strconv.Itoa(fact.Place+1), "times", strconv.Itoa(fact.Count))
}
