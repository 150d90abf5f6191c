package e2e

import (
	"bytes"
	"slices"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/game"
)

func TestANewcomerLearnsByButtonsAndWins(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, locale := range []string{"en-US", "de", "es-ES", "fr", "pt-BR"} {
		for _, wordsOnly := range []bool{false, true} {
			ada := w.NewUser("Ada")
			ada.Locale = locale
			ada.PressID(message{}, action.Display.ID(action.FlagArg(wordsOnly))).Answer()
			press := func(m message, i int) message { return ada.PressID(m, m.Buttons()[i].CustomID).Answer() }
			screen := press(w.whispers(ada.Slash("play")), 0)
			for _, right := range []int{1, 0, 2, 1} {
				wrong := press(screen, (right+1)%3)
				if wrong.Content == "" || wrong.Embeds[0].Description != screen.Embeds[0].Description {
					t.Fatalf("a wrong answer led to:\n%s", plain(wrong))
				}
				screen = press(wrong, right)
			}
			first := w.follow(ada, press(screen, 0))
			if first.solve(); first.rules.Length != 3 || first.record().Cut != 0 {
				t.Fatalf("the lesson's game: %+v", first.record())
			}
			if next := w.follow(ada, ada.Slash("play").Answer()); next.rules.Length != 4 || w.follow(ada, ada.Slash("play").Answer()).id != next.id {
				t.Error("/play does not start a full game, and then resume it")
			}
		}
	}
}

func TestTheLessonCanBeSkipped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.whispers(ada.Press(ada.Slash("play").Answer(), "Skip and play"), "Private game")
	w.whispers(ada.Slash("play"), "under way")
}

func TestAPuzzleNamesABrokenClueAndExplainsItself(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada Example")
	m := w.follow(ada, w.whispers(viaMenu(ada, "Puzzle"), "Exactly one code fits", "3 turns left"))
	w.whispers(ada.PressID(m.last, action.Explain.ID(action.IDArg(m.id), "0")), "not finished")
	w.whispers(ada.Slash("hint", "kind", "move"), "no hints")
	w.whispers(ada.Slash("mastermind stop"), "counts as a wrong answer")
	codes := m.rules.Codes()
	wrong := codes[slices.IndexFunc(codes, func(code game.Code) bool { return code != m.secret && !slices.Contains(m.record().Puzzle.Given, code) })]
	w.says(m.guess(wrong), "Does not fit clue", "Your puzzle rating is")
	w.restart()
	step := w.says(ada.Press(w.says(m.win(), "Congratulations"), "Explain").Answer(), "Step 1 of", "lue ")
	for _, more := step.Button("Next"); more; _, more = step.Button("Next") {
		step = ada.Press(w.omits(step, "The solution is"), "Next").Answer()
	}
	w.says(ada.Press(w.says(step, "The solution is"), "Next puzzle").Answer(), "Exactly one code fits")
	w.says(ada.Slash("leaderboard", "board", "puzzles").Answer(), "Ada Example", "1 puzzle", "no people have calibrated")
	if _, data := w.exportOf(ada); !bytes.Contains(data, []byte(`"rated": 1`)) || !bytes.Contains(data, []byte("given_guesses")) {
		t.Errorf("puzzles are missing from:\n%s", data)
	}
	w.eraseData(ada)
	w.wantNoTrace(ada.ID, ada.Name)
}

func TestAReviewLeadsBackToAnOverlookedClue(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	m := w.start(ada).rig("CDAT")
	m.guess("BEGL")
	m.guess("BEGM")
	w.whispers(ada.Press(ada.Press(m.win(), "Review").Answer(), "Try guess 2 again"), "find any code that fits", "BEGL")
	w.whispers(ada.Slash("guess", "code", "BCDA"), "Does not fit clue 1", "“1 correct, 1 in place”")
	w.whispers(ada.Slash("guess", "code", "MPRS"), "could have won")
}

func TestASizeIsChosenByCommandOrFromTheMenu(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.whispers(ada.Slash("mastermind start", "length", 5, "symbols", 4), "needs at least 5 symbols")
	w.whispers(ada.Slash("mastermind start", "mode", "classic", "symbols", 9), "2 to 6 symbols")
	w.whispers(ada.Slash("mastermind start", "level", "low", "symbols", 4), "only one code")
	m := w.start(ada, "mode", "numbers", "length", 3, "symbols", 5, "repeats", true)
	w.says(m.last, "3 digits in the right order. They may repeat", "0 to 4")
	w.says(ada.Press(w.says(m.solve(), "no season points", "with average luck"), "Play again").Answer(), "Length 3, 5 symbols · repeats")

	screen := viaMenu(ada, "Size").Answer()
	for _, label := range []string{"Longer code", "Fewer symbols", "Hard mode"} {
		screen = ada.Press(screen, label).Answer()
	}
	hard := w.follow(ada, ada.Press(w.says(screen, "55,440 codes"), "Play alone").Answer()).rig("ABCDE")
	pad := tap(ada, hard.guess("GLMPR"), "ABCDG")
	w.says(ada.Press(pad, "Submit").Answer(), "Does not fit clue 1", "Your guess: 🐜🐻🐱🐶🐐 ABCDG")
	w.whispers(ada.Slash("hint", "kind", "nudge"), "Clue 1 has nothing right")
	w.whispers(ada.Press(hard.win(), "Review"), "GLMPR")
}
