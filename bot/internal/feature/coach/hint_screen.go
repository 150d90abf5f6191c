package coach

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/deduction"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// hintOfferScreen names the price before anything is given away.
func hintOfferScreen(r ui.Renderer, b *ui.Board) chat.Message {
	var kinds []chat.Button
	for _, kind := range HintKinds() {
		kinds = append(kinds, r.Button("hint_"+string(kind), chat.Primary, action.Hint, action.IDArg(b.ID), string(kind)))
	}
	m := chat.Message{
		Content: ui.Lines(hintPrice(r, b), r.Say("hint.offer")), Figure: ui.FigureOf(r, b),
		Rows: ui.Rows(kinds, ui.Row(r.Button("back", chat.Plain, action.Keypad, action.IDArg(b.ID)))),
	}
	if m.Figure == nil {
		m.Content = ui.Lines(m.Content, ui.Small(ui.BoardTitle(r, b)))
	}
	return m
}

// hintPrice is empty where there is nothing to lose, or nothing more.
func hintPrice(r ui.Renderer, b *ui.Board) string {
	switch {
	case b.Seasonal && !b.Hinted:
		return r.Say("hint.price")
	case b.Compared:
		return r.Say("hint.price_stats")
	}
	return ""
}

// hintOnKeypadScreen shows a hint to the player who asked. On a board of their own, a suggested move is ready to submit.
func hintOnKeypadScreen(r ui.Renderer, hint Hint) chat.Message {
	var draft game.Code
	if hint.Board.Solo() {
		draft = hint.Move
	}
	return ui.KeypadMessage(r, &hint.Board, hintText(r, hint), draft)
}

// sharedHintScreen shows a hint to a channel.
func sharedHintScreen(r ui.Renderer, hint Hint) chat.Message {
	return chat.Message{Content: ui.Lines(hintText(r, hint), ui.Small(ui.Dotted(ui.BoardTitle(r, &hint.Board), ui.Hinted(r, &hint.Board))))}
}

func hintText(r ui.Renderer, hint Hint) string {
	rules := hint.Board.Rules
	var told string
	switch hint.Kind {
	case CountHint:
		told = r.Count("hint.count", hint.Count)
	case NudgeHint:
		told = nudgeText(r, &hint.Board, hint.Nudge)
	case MoveHint:
		told = r.Say("hint.move", "code", string(hint.Move))
		if ui.FamilyOf(rules) != ui.Digits {
			told += " (" + r.Spelled(rules, hint.Move) + ")"
		}
	}
	return r.Emoji("💡") + told
}

func nudgeText(r ui.Renderer, b *ui.Board, nudge Nudge) string {
	switch {
	case nudge.Step != nil && nudge.Guess > 0:
		return deduction.Explain(r, b.Rules, b.Turns, *nudge.Step) + " " + r.Say("nudge.missed", "turn", r.Number(nudge.Guess))
	case nudge.Step != nil:
		return deduction.Explain(r, b.Rules, b.Turns, *nudge.Step)
	case nudge.Guess > 0:
		return r.Say("nudge.misfit", "turn", r.Number(nudge.Guess), "why", ui.MisfitText(r, b, nudge.Guess-1))
	case len(b.Turns) == 0:
		return r.Say("nudge.nothing_yet")
	}
	return r.Say("nudge.spent")
}
