package play_test

import (
	"strings"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestANewcomerLearnsByButtonsAndWins(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, locale := range []string{"en-US", "de", "es-ES", "fr", "pt-BR"} {
		for _, wordsOnly := range []bool{false, true} {
			ada := w.NewUser("Ada")
			ada.Locale = locale
			ada.PressID(discordtest.Message{}, action.Display.ID(action.FlagArg(wordsOnly))).Answer()
			press := func(m discordtest.Message, i int) discordtest.Message {
				return ada.PressID(m, m.Buttons()[i].CustomID).Answer()
			}
			screen := press(w.Whispers(ada.Slash("play")), 0)
			for _, right := range []int{1, 0, 2, 1} {
				wrong := press(screen, (right+1)%3)
				if feedback, step, _ := strings.Cut(wrong.Content, "\n\n"); strings.Contains(screen.Content, feedback) || !strings.HasSuffix(screen.Content, step) {
					t.Fatalf("a wrong answer led to:\n%s", bottest.Plain(wrong))
				}
				screen = press(wrong, right)
			}
			first := w.Follow(ada, press(screen, 0))
			if first.Solve(); first.Rules.Length != 3 || first.Record().Cut != 0 {
				t.Fatalf("the lesson's game: %+v", first.Record())
			}
			if next := w.Follow(ada, ada.Slash("play").Answer()); next.Rules.Length != 4 || w.Follow(ada, ada.Slash("play").Answer()).ID != next.ID {
				t.Error("/play does not start a full game, and then resume it")
			}
		}
	}
}

func TestTheLessonCanBeSkipped(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Whispers(ada.Press(ada.Slash("play").Answer(), "Skip and play"), "Private game")
	w.Whispers(ada.Slash("play"), "under way")
}

func TestASizeIsChosenByCommandOrFromTheMenu(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Whispers(ada.Slash("mastermind start", "length", 5, "symbols", 4), "needs at least 5 symbols")
	w.Whispers(ada.Slash("mastermind start", "mode", "classic", "symbols", 9), "2 to 6 symbols")
	w.Whispers(ada.Slash("mastermind start", "level", "low", "symbols", 4), "only one code")
	m := w.Start(ada, "mode", "numbers", "length", 3, "symbols", 5, "repeats", true)
	w.Says(m.Last, "3 digits in the right order. They may repeat", "0 to 4")
	w.Says(ada.Press(w.Omits(w.Says(m.Solve(), "luck"), "points"), "Play again").Answer(), "Length 3, 5 symbols · repeats")

	screen := bottest.ViaMenu(ada, "Size").Answer()
	for _, label := range []string{"Longer code", "Fewer symbols", "Hard mode"} {
		screen = ada.Press(screen, label).Answer()
	}
	hard := w.Follow(ada, ada.Press(w.Says(screen, "55,440 codes"), "Play alone").Answer()).Rig("ABCDE")
	pad := bottest.Tap(ada, hard.Guess("GLMPR"), "ABCDG")
	w.Says(ada.Press(pad, "Submit").Answer(), "Does not fit clue 1", "Your guess: 🐜🐻🐱🐶🐐 ABCDG")
	w.Whispers(ada.Slash("hint", "kind", "nudge"), "this nudge is free")
	w.Whispers(ada.Press(hard.Win(), "Review"), "GLMPR")
	w.Says(w.Start(ada, "length", 3, "private", true).Solve(), "earn no points") // now that she is no newcomer
}
