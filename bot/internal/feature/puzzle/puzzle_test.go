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
	m := w.Follow(ada, w.Whispers(bottest.ViaMenu(ada, "Puzzle"), "Exactly one code fits", "3 guesses left"))
	w.Whispers(ada.PressID(m.Last, action.Explain.ID(action.IDArg(m.ID), "0")), "not finished")
	w.Whispers(ada.Slash("hint", "kind", "move"), "no hints")
	w.Whispers(ada.Slash("mastermind stop"), "counts as a wrong guess")
	codes := m.Rules.Codes()
	wrong := codes[slices.IndexFunc(codes, func(code game.Code) bool { return code != m.Secret && !slices.Contains(m.Record().Puzzle.Given, code) })]
	w.Says(m.Guess(wrong), "Does not fit clue", "Your puzzle rating is")
	w.Restart()
	end := w.Says(m.Win(), "Congratulations")
	explained := w.Says(ada.Press(end, "Explain").Answer(), "lue ", "The solution is")
	if first := bottest.Labels(explained)[0]; first != "Next puzzle" || bottest.Labels(end)[0] != first {
		t.Errorf("the buttons went from %v to %v", bottest.Labels(end), bottest.Labels(explained))
	}
	shared := w.Says(ada.Press(explained, "Share").Answer(), "Mastermind puzzle", "Ada Example · Solved in 2 guesses", string(m.Record().Puzzle.Given[0]))
	if w.Omits(shared, string(m.Secret), string(wrong), "solution").Private {
		t.Error("the channel was not shown")
	}
	w.Whispers(ada.Press(explained, "Share"), "posted already")
	w.Says(ada.Press(explained, "Next puzzle").Answer(), "Exactly one code fits")
	w.Says(ada.Slash("leaderboard", "board", "puzzles").Answer(), "Ada Example", "1 puzzle", "still new")
	if _, data := w.ExportOf(ada); !bytes.Contains(data, []byte(`"rated": 1`)) || !bytes.Contains(data, []byte("given_guesses")) {
		t.Errorf("puzzles are missing from:\n%s", data)
	}
	w.EraseData(ada)
	w.WantNoTrace(ada.ID, ada.Name)
}

func TestOnlyALongStreakIsPraised(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	for range 4 {
		w.Omits(w.Says(w.Follow(ada, ada.Slash("puzzle", "streak", true).Answer()).Win(), "in a row"), "longest")
	}
	w.Says(w.Follow(ada, ada.Slash("puzzle", "streak", true).Answer()).Win(), "5 in a row: your longest streak yet")
}
