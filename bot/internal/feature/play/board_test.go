package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

func TestTypeTakesTwoRoundTripsAGuess(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, private := range []bool{false, true} {
		ada := w.NewUser("Ada")
		m := w.Start(ada, "private", private).Rig("CDAT")
		board := w.Says(ada.Submit(ada.Press(m.Last, "Type").Answer(), "cads").Answer(), "3 correct, 1 in place")
		modal := w.Says(ada.Press(board, "Type").Answer(), "CADS → ■ ○ ○ ·", "C Cat")
		won := w.Says(ada.Submit(modal, "CDAT").Answer(), "Congratulations")
		if won.Private != private || private && won.ID != m.Last.ID {
			t.Errorf("private %v: answered with %+v", private, won)
		}
		w.Whispers(ada.Press(board, "Type"), "This game is over")
	}
}

func TestARefusedGuessComesBackToBeCorrected(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.Start(mo).Rig("CDAT")
	for typed, kept := range map[string]string{"cat, dog, ant, ant": "cat, dog, ant, ant", "C:D:A": "C D A", strings.Repeat("🐱", 50): strings.Repeat("🐱", 37)} {
		if got := mo.Press(w.Whispers(mo.Slash("guess", "code", typed)), "Correct it").Answer().Input().Value; got != kept {
			t.Errorf("%q came back as %q", typed, got)
		}
	}
	w.Configured(mo, "This channel", "Wait between a player's guesses", 60)
	modal := mo.Press(mo.Slash("guess", "code", "BEG").Answer(), "Correct it").Answer()
	if w.Says(mo.Submit(modal, "BEGL").Answer(), "0 correct").Private {
		t.Error("the channel did not see the guess")
	}
	modal = mo.Press(w.Whispers(mo.Slash("guess", "code", "CDAT"), "guess again"), "Correct it").Answer()
	w.Pass(time.Minute)
	w.Says(mo.Submit(modal, modal.Input().Value).Answer(), "Congratulations")
}

func TestNotesArePrivateAndSurviveARestart(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo Example")
	m := w.Start(ada).Rig("CDAT")
	m.Guess("BEGL")
	marked := func(u discordtest.User) (marks string) {
		for _, key := range u.Press(m.Last, "Keypad").Answer().Buttons() {
			if key.Emoji != nil && key.Emoji.Name == "❌" {
				marks += "-" + key.Label
			} else if strings.HasSuffix(key.Label, "✓") {
				marks += "+" + key.Label[:1]
			}
		}
		return marks
	}
	notes := bo.Press(bottest.Tap(bo, bo.Press(m.Last, "Keypad").Answer(), "CD"), "Notes").Answer()
	w.Says(bo.Press(bottest.Tap(bo, notes, "CCM"), "Done").Answer(), "CD??")
	w.Restart()
	if mine, others := marked(bo), marked(ada); mine != "-B+C-E-G-L-M" || others != "-B-E-G-L" {
		t.Errorf("his keys show %s, and hers %s", mine, others)
	}
	w.Says(bo.Press(m.Last, "Type").Answer(), "Out: BEGLM", "In: C")
	if _, data := w.ExportOf(bo); !strings.Contains(string(data), `"my_notes_certain": "C"`) {
		t.Errorf("the notes are not in:\n%s", data)
	}

	bottest.ViaMenu(bo, "Words only").Answer()
	if keys := bottest.Labels(bo.Press(m.Last, "Keypad").Answer()); !slices.Equal(keys[:3], []string{"A", "B out", "C in"}) {
		t.Errorf("in words: %v", keys)
	}
	w.EraseData(bo)
	w.WantNoTrace(bo.ID, bo.Name)

	cy := ada.Beside("Cy")
	bottest.Tap(cy, cy.Press(cy.Press(m.Last, "Keypad").Answer(), "Notes").Answer(), "A")
	m.Win()
	w.Whispers(cy.Slash("mastermind privacy"), "with your name: 0")
}

func TestAPlayersOwnInitialsAreRead(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, c := range []struct {
		locale, mode, typed string
		want                []game.Code
	}{
		{"fr", "classic", "RJBO", []game.Code{"RYBO"}},
		{"fr", "classic", "r g g b", []game.Code{"RGGB"}},
		{"fr", "classic", "RVVB", []game.Code{"RVVB", "RGGB", "RGVB", "RVGB"}},
		{"fr", "classic", "rouge vert vert bleu", []game.Code{"RGGB"}},
		{"de", "animals", "KZPT", []game.Code{"CGPT"}},
		{"de", "animals", "KHAT", []game.Code{"CDAT", "CDMT", "CRAT", "CRMT"}},
		{"es", "classic", "RAAN", []game.Code{"RBBO", "RYYO", "RBYO", "RYBO"}},
		{"pt-BR", "animals", "FUTP", []game.Code{"ABTP"}},
		{"en-US", "classic", "RVVB", []game.Code{"RVVB"}},
	} {
		u := w.NewUser("Ada")
		u.Locale = c.locale
		m := w.Start(u, "mode", c.mode, "private", true)
		var got []game.Code
		for _, b := range u.Slash("guess", "code", c.typed).Answer().Buttons() {
			if press := action.Parse(b.CustomID); press.Action == action.Guess && !press.Has(2) {
				got = append(got, game.Code(press.Text(1)))
			}
		}
		for _, move := range m.Record().Moves {
			got = append(got, move.Guess)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s in %s: %v, want %v", c.typed, c.locale, got, c.want)
		}
	}
}

func TestAPlayerCanStopBeingAskedAboutInitials(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	ada.Locale = "fr"
	w.Start(ada, "mode", "classic", "private", true).Rig("OOOO")
	w.Whispers(ada.Press(ada.Slash("guess", "code", "RVVB").Answer(), "Toujours les lettres de la grille"), "RVVB →")
	w.Whispers(ada.Slash("guess", "code", "VVVB"), "VVVB →")
	w.Whispers(ada.Slash("guess", "code", "JJJB"), "YYYB →")
	ada.PressID(discordtest.Message{}, action.Letters.ID("0")).Answer()
	w.Whispers(ada.Slash("guess", "code", "VVBB"), "Lequel")
}

func TestADirectMessagesGameIsPlayedInPlace(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada").InDM()
	m := w.Start(ada).Rig("CDAT")
	w.Omits(w.Says(m.Last, "Your game"), "Channel game", "Join in")
	w.Says(ada.Press(m.Last, "Help").Answer(), "How to play")
	won := w.Says(ada.Press(bottest.Tap(ada, m.Last, "CDAT"), "Submit").Answer(), "Congratulations")
	if won.ID != m.Last.ID || won.Private {
		t.Error("the game left its message")
	}
}

func TestAPlayersChoiceIsTheirsAlone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	modes := bottest.ViaMenu(ada, "Mode").Answer()
	w.Whispers(ada.Press(modes, "Classic"), "Your next game: Classic", "For others here it is Animals")
	w.Says(w.Start(ada, "private", true).Last, "Classic")
	w.Says(w.Start(bo, "private", true).Last, "Animals")
	w.Says(bo.Slash("duel", "opponent", ada).Answer(), "Animals")

	if told := w.Says(bottest.ViaMenu(ada, "Use for this channel").Answer(), "Ada has set", "Classic"); told.Private {
		t.Error("the channel was not told")
	}
	w.Says(w.Start(bo).Last, "Classic")
}

func TestAnEndingSaysWhatSkillAndLuckDid(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.Says(w.Start(w.NewUser("Ada")).Win(), "That was pure luck")
	careful := w.DailyOf(w.NewUser("Bo")).Rig("BCEG")
	careful.Guess("ABCD")
	w.Omits(w.Says(careful.Win(), "Good play, and luck saved about 4 guesses."), "5.77", "best play")
	w.Whispers(careful.User.Press(careful.Last, "Review"), "with average luck", "coach averages 5.77")
	ada := w.NewUser("Ada")
	w.Says(w.Start(ada).Rig("TSRP").Miss(22).Win(), "in 23 guesses", "guesses did not fit the clues before them")
	w.Says(ada.Slash("stats").Answer(), "15.00")
}

func TestShareOnce(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	won := w.DailyOf(ada).Win()
	first, second := ada.Press(won, "Share"), ada.Press(won, "Share")
	if first.Answer().Private == second.Answer().Private {
		t.Error("want one post and one refusal")
	}
	w.Restart()
	w.Whispers(ada.Press(won, "Share"), "posted already")
}
