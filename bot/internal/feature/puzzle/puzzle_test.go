package puzzle_test

import (
	"bytes"
	"slices"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/game"
)

func TestAPuzzleNamesABrokenClueAndExplainsItself(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada Example")
	m := w.Follow(ada, w.Whispers(bottest.ViaMenu(ada, "Puzzle"), "Exactly one code fits", "3 turns left"))
	w.Whispers(ada.PressID(m.Last, action.Explain.ID(action.IDArg(m.ID), "0")), "not finished")
	w.Whispers(ada.Slash("hint", "kind", "move"), "no hints")
	w.Whispers(ada.Slash("mastermind stop"), "counts as a wrong answer")
	codes := m.Rules.Codes()
	wrong := codes[slices.IndexFunc(codes, func(code game.Code) bool { return code != m.Secret && !slices.Contains(m.Record().Puzzle.Given, code) })]
	w.Says(m.Guess(wrong), "Does not fit clue", "Your puzzle rating is")
	w.Restart()
	step := w.Says(ada.Press(w.Says(m.Win(), "Congratulations"), "Explain").Answer(), "Step 1 of", "lue ")
	for _, more := step.Button("Next"); more; _, more = step.Button("Next") {
		step = ada.Press(w.Omits(step, "The solution is"), "Next").Answer()
	}
	w.Says(ada.Press(w.Says(step, "The solution is"), "Next puzzle").Answer(), "Exactly one code fits")
	w.Says(ada.Slash("leaderboard", "board", "puzzles").Answer(), "Ada Example", "1 puzzle", "no people have calibrated")
	if _, data := w.ExportOf(ada); !bytes.Contains(data, []byte(`"rated": 1`)) || !bytes.Contains(data, []byte("given_guesses")) {
		t.Errorf("puzzles are missing from:\n%s", data)
	}
	w.EraseData(ada)
	w.WantNoTrace(ada.ID, ada.Name)
}
