package play

import (
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

func samples(r ui.Renderer, texts *text.Catalogue) (all []ui.Sample) {
	add := func(name string, m chat.Message) { all = append(all, ui.Sample{Name: name, Message: m}) }
	for _, rules := range game.Presets() {
		if rules.Level == game.High {
			add("the keypad of "+string(rules.Mode), ui.KeypadMessage(r, new(ui.SampleBoard(rules, 2)), "", ""))
		}
	}
	won := ui.SampleWin()
	won.Look = channelLook()
	add("a win", guessedScreen(r, &won))

	longest := new(ui.SampleBoard(won.Rules, 2*ui.BoardRows))
	marked := ui.KeypadMessage(r, longest, "", "")
	for i, note := range []ui.Note{ui.StruckOut, ui.Certain} {
		key := ui.Key(r, longest.Rules.Symbols()[i], note)
		key.ID = marked.Rows[0][i].ID
		marked.Rows[0][i] = key
	}
	add("a keypad with notes", marked)
	for _, language := range texts.Languages() {
		add("the longest board in "+language.Tag, guessedScreen(ui.Renderer{Language: language}, longest))
	}
	r.WordsOnly = true
	add("the longest board in words only", ui.KeypadMessage(r, longest, "", ""))
	return all
}
