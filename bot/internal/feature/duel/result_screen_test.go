package duel

import (
	"strings"
	"testing"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

func TestADuelResultFitsInEveryLanguageAndDisplay(t *testing.T) {
	t.Parallel()
	texts, name := text.Load(), strings.Repeat("*", 32)
	for _, rules := range game.Presets() {
		rules = rules.Ranked()
		codes := rules.Codes()
		g, err := game.New(rules, codes[len(codes)-1], codes[:rules.Turns]...)
		if err != nil {
			t.Fatal(err)
		}
		duel := Duel{Rules: rules, Boards: MaxBoards, Rated: true, Sides: [2]Side{{Player: 1, Name: name}, {Player: 2, Name: name}}}
		for i := range 2 * MaxBoards {
			side := &duel.Sides[i%2]
			side.Boards = append(side.Boards, ui.Board{Rules: rules, Turns: g.Turns(), Ending: ui.OutOfTurns, Contest: ui.Contest{Round: 1 + i/2}})
		}
		for _, language := range texts.Languages() {
			for _, wordsOnly := range []bool{false, true} {
				if m := resultScreen(ui.Renderer{Language: language, WordsOnly: wordsOnly}, duel); m.Check() != nil || !chat.Fits(m.Content) {
					t.Errorf("%s %s in %s:\n%s", rules.Mode, rules.Level, language.Tag, m.Content)
				}
			}
		}
	}
}
