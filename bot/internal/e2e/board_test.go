package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/game"
)

func labels(m message) (all []string) {
	for _, b := range m.Buttons() {
		all = append(all, b.Label)
	}
	return all
}

func TestTypeTakesTwoRoundTripsAGuess(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, private := range []bool{false, true} {
		ada := w.NewUser("Ada")
		m := w.start(ada, "private", private).rig("CDAT")
		board := w.says(ada.Submit(ada.Press(m.last, "Type").Answer(), "cads").Answer(), "3 correct, 1 in place")
		modal := w.says(ada.Press(board, "Type").Answer(), "CADS → ■ ○ ○ ·", "C Cat")
		won := w.says(ada.Submit(modal, "CDAT").Answer(), "Congratulations")
		if won.Private != private || private && won.ID != m.last.ID {
			t.Errorf("private %v: answered with %+v", private, won)
		}
		w.whispers(ada.Press(board, "Type"), "This game is over")
	}
}

func TestARefusedGuessComesBackToBeCorrected(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	w.start(mo).rig("CDAT")
	for typed, kept := range map[string]string{"cat, dog, ant, ant": "cat, dog, ant, ant", "C:D:A": "C D A", strings.Repeat("🐱", 50): strings.Repeat("🐱", 37)} {
		if got := mo.Press(w.whispers(mo.Slash("guess", "code", typed)), "Correct it").Answer().Input().Value; got != kept {
			t.Errorf("%q came back as %q", typed, got)
		}
	}
	w.configured(mo, "channel", "cooldown", 60)
	modal := mo.Press(mo.Slash("guess", "code", "BEG").Answer(), "Correct it").Answer()
	if shown := mo.Submit(modal, "BEGL").Answers(2); w.says(shown[1], "0 correct").Private {
		t.Error("the channel did not see the guess")
	}
	modal = mo.Press(w.whispers(mo.Slash("guess", "code", "CDAT"), "guess again"), "Correct it").Answer()
	w.pass(time.Minute)
	w.says(mo.Submit(modal, modal.Input().Value).Answer(), "Congratulations")
}

func TestNotesArePrivateAndSurviveARestart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo Example")
	m := w.start(ada).rig("CDAT")
	m.guess("BEGL")
	marked := func(u user) (marks string) {
		for _, key := range u.Press(m.last, "Keypad").Answer().Buttons() {
			if key.Emoji != nil && key.Emoji.Name == "❌" {
				marks += "-" + key.Label
			} else if strings.HasSuffix(key.Label, "✓") {
				marks += "+" + key.Label[:1]
			}
		}
		return marks
	}
	notes := bo.Press(tap(bo, bo.Press(m.last, "Keypad").Answer(), "CD"), "Notes").Answer()
	w.says(bo.Press(tap(bo, notes, "CCM"), "Done").Answer(), "CD??")
	w.restart()
	if mine, others := marked(bo), marked(ada); mine != "-B+C-E-G-L-M" || others != "-B-E-G-L" {
		t.Errorf("his keys show %s, and hers %s", mine, others)
	}
	w.says(bo.Press(m.last, "Type").Answer(), "Out: BEGLM", "Certain: C")
	if _, data := w.exportOf(bo); !strings.Contains(string(data), `"my_notes_certain": "C"`) {
		t.Errorf("the notes are not in:\n%s", data)
	}

	viaMenu(bo, "Words only").Answer()
	if keys := labels(bo.Press(m.last, "Keypad").Answer()); !slices.Equal(keys[:3], []string{"A", "B out", "C sure"}) {
		t.Errorf("in words: %v", keys)
	}
	w.eraseData(bo)
	w.wantNoTrace(bo.ID, bo.Name)

	cy := ada.Beside("Cy")
	tap(cy, cy.Press(cy.Press(m.last, "Keypad").Answer(), "Notes").Answer(), "A")
	m.win()
	w.whispers(cy.Slash("mastermind privacy"), "with your name: 0")
}

func TestAPlayersOwnInitialsAreRead(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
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
		m := w.start(u, "mode", c.mode, "private", true)
		var got []game.Code
		for _, b := range u.Slash("guess", "code", c.typed).Answer().Buttons() {
			if press := action.Parse(b.CustomID); press.Action == action.Guess && !press.Has(2) {
				got = append(got, game.Code(press.Text(1)))
			}
		}
		for _, move := range m.record().Moves {
			got = append(got, move.Guess)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s in %s: %v, want %v", c.typed, c.locale, got, c.want)
		}
	}
}

func TestAPlayerCanStopBeingAskedAboutInitials(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	ada.Locale = "fr"
	w.start(ada, "mode", "classic", "private", true).rig("OOOO")
	w.whispers(ada.Press(ada.Slash("guess", "code", "RVVB").Answer(), "Toujours les lettres de la grille"), "RVVB →")
	w.whispers(ada.Slash("guess", "code", "VVVB"), "VVVB →")
	w.whispers(ada.Slash("guess", "code", "JJJB"), "YYYB →")
	ada.PressID(message{}, action.Letters.ID("0")).Answer()
	w.whispers(ada.Slash("guess", "code", "VVBB"), "Lequel")
}

func TestADirectMessagesGameIsPlayedInPlace(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada").InDM()
	m := w.start(ada).rig("CDAT")
	w.omits(w.says(m.last, "Your game"), "Channel game", "Join in")
	w.says(ada.Press(m.last, "Help").Answer(), "How to play")
	won := w.says(ada.Press(tap(ada, m.last, "CDAT"), "Submit").Answer(), "Congratulations")
	if won.ID != m.last.ID || won.Private {
		t.Error("the game left its message")
	}
}

func TestAPlayersChoiceIsTheirsAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	modes := viaMenu(ada, "Mode").Answer()
	w.whispers(ada.Press(modes, "Classic"), "Your next game: Classic", "For others here it is Animals")
	w.says(w.start(ada, "private", true).last, "Classic")
	w.says(w.start(bo, "private", true).last, "Animals")
	w.says(bo.Slash("duel", "opponent", ada).Answer(), "Animals")

	if told := w.says(viaMenu(ada, "Use for this channel").Answers(2)[1], "Ada has set", "Classic"); told.Private {
		t.Error("the channel was not told")
	}
	w.says(w.start(bo).last, "Classic")
}

func TestAnEndingSaysWhatSkillAndLuckDid(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.says(w.start(w.NewUser("Ada")).win(), "Lucky! The clues saved", "with average luck")
	ada := w.NewUser("Ada")
	w.says(w.start(ada).rig("TSRP").miss(22).win(), "in 23 guesses", "It counts as 15")
	w.says(ada.Slash("stats").Answer(), "15.00")
}

func TestShareOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	won := w.dailyOf(ada).win()
	first, second := ada.Press(won, "Share"), ada.Press(won, "Share")
	if first.Answer().Private == second.Answer().Private {
		t.Error("want one post and one refusal")
	}
	w.restart()
	w.whispers(ada.Press(won, "Share"), "posted already")
}
