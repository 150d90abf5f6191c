package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"mastermind/game"
)

func enabled(m message) (labels string) {
	for _, b := range m.Buttons() {
		if !b.Disabled && (len(b.Label) == 1 || b.Label == "Undo" || b.Label == "Submit") {
			labels += b.Label + " "
		}
	}
	return strings.TrimSpace(labels)
}

func TestTheKeypadOffersOnlyWhatTheDraftTakes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, c := range []struct {
		mode  string
		draft game.Code
		want  string
	}{
		{"animals", "", "A B C D E G L M P R S T"},
		{"animals", "CD", "A B E G L M P R S T Undo"},
		{"animals", "CDAT", "Undo Submit"},
		{"classic", "RRR", "R Y G O V B Undo"},
		{"super", "RRRR", "R Y G O V B M W Undo"},
		{"numbers", "09", "1 2 3 4 5 6 7 8 Undo"},
	} {
		m := w.start(w.NewUser("Ada"), "mode", c.mode, "private", true)
		if got := enabled(w.says(tap(m.user, m.last, c.draft), string(c.draft))); got != c.want {
			t.Errorf("%s after %q: %s", c.mode, c.draft, got)
		}
	}
}

func TestAPrivateGameIsPlayedInOneMessage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	m := w.follow(ada, viaMenu(ada, "Play alone").Answer()).rig("CDAT")
	pad := w.says(ada.Press(tap(ada, m.last, "CDAS"), "Submit").Answer(), "3 correct, 3 in place")
	pad = w.says(ada.Press(ada.Press(pad, "Copy last").Answer(), "Undo").Answer(), "CDA?")
	w.restart()
	w.pass(20 * time.Hour)
	pad = w.whispers(ada.Press(tap(ada, pad, "T"), "Submit"), "Congratulations")
	if pad.ID != m.last.ID {
		t.Error("the board moved to another message")
	}
	w.whispers(ada.Press(pad, "Play again"), "Private game")
}

func TestEachPlayerHasAKeypadOfASharedGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	m := w.start(ada).rig("CDAT")
	pad := tap(bo, w.whispers(bo.Press(m.last, "Keypad")), "CADS")
	if _, offered := pad.Button("Give up"); offered {
		t.Error("a bystander is offered the end of the game")
	}
	m.guess("RADS")

	shown := bo.Press(pad, "Submit").Answers(3)
	w.omits(w.says(shown[0], "3 correct, 1 in place"), "RADS")
	w.says(shown[2], "RADS", "CADS", "????")
	if public := w.says(shown[1], "3 correct, 1 in place", "Bo"); public.Private || !shown[2].Private || len(shown[0].Buttons()) > 0 {
		t.Error("want the public guess, and the one keypad below it")
	}
	w.whispers(bo.Press(pad, "Submit"), "Already guessed")
	if moves := len(m.record().Moves); moves != 2 {
		t.Errorf("a double tap left %d moves", moves)
	}

	stale := tap(bo, shown[2], "CDAT")
	ada.Slash("mastermind stop").Answer()
	next := w.start(ada).rig("CDAT")
	w.omits(w.whispers(bo.Press(stale, "Submit"), "did not count"), "Congratulations")
	next.win()
}

func TestGivingUpAsksFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"), "private", true)
	asked := w.omits(m.user.Press(m.last, "Give up").Answer(), "solution")
	asked = m.user.Press(m.user.Press(asked, "Keep playing").Answer(), "Give up").Answer()
	w.whispers(m.user.Press(asked, "Yes, give up"), "The solution is")
}

func TestWordsOnlyFollowsThePlayer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.whispers(viaMenu(ada, "Words only"), "words only")
	m := w.start(ada.InDM(), "mode", "classic", "level", "low", "private", true).rig("RYGO")
	w.says(m.guess("RRYY"), "Guess 1: Red, Red, Yellow, Yellow. black, empty, white, empty.")
	for _, shown := range []message{m.last, m.win(), m.user.Slash("mastermind review").Answer(), ada.Slash("mastermind help").Answer()} {
		if strings.ContainsFunc(shown.Text(), func(r rune) bool { return unicode.Is(unicode.So, r) }) || len(shown.Files) > 0 ||
			slices.ContainsFunc(shown.Buttons(), func(b component) bool { return b.Emoji != nil }) {
			t.Errorf("more than words in:\n%s", shown.Text())
		}
	}
	w.says(w.start(ada.Beside("Bo")).last, "🐱")
}

func TestTheMenuSetsModeAndLevel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	screen := ada.Slash("mastermind menu").Answer()
	for _, label := range []string{"Settings", "Mode", "Numbers", "Level", "Low", "Menu", "More", "Help"} {
		screen = w.whispers(ada.Press(screen, label))
	}
	screen = ada.Press(w.says(screen, "Numbers, low", "Score is 2"), "Menu").Answer()
	if board := w.says(ada.Press(screen, "Start").Answer(), "Numbers, low"); board.Private {
		t.Error("the channel's game is private")
	}
	w.whispers(viaMenu(ada, "Resume"), "Your guess")
}

func TestAChallengeHasAHumanCodemaker(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	modal := ada.Slash("mastermind challenge").Answer()
	modal = ada.Press(w.whispers(ada.Submit(modal, "cat cat dog ant"), "Repeated Animal"), "Enter it again").Answer()
	m := w.follow(ada, w.omits(ada.Submit(modal, "cat dog ant tiger").Answer(), "CDAT"))
	w.whispers(ada.Slash("guess", "code", "CDAT"), "You made this code")
	w.whispers(ada.Slash("mastermind challenge"), "already has a game")
	w.omits(w.says(m.by(ada.Beside("Bo")).guess("CDAT"), "Congratulations", "Code by Ada"), "point")
	w.omits(ada.Slash("leaderboard").Answer(), "Bo")
}

func TestADoubleTapLeavesAWinStanding(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"), "private", true)
	pad := tap(m.user, m.last, m.secret)
	m.user.Press(pad, "Submit").Answer()
	w.omits(w.whispers(m.user.Press(pad, "Submit"), "Already guessed"), "Congratulations")
	w.says(w.Message(pad.ID), "Congratulations")
}

func TestSubmittingAnothersGuessShowsItsClue(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada")).rig("CDAT")
	bo := m.user.Beside("Bo")
	pad := tap(bo, bo.Press(m.last, "Keypad").Answer(), "CADS")
	m.guess("CADS")
	w.whispers(bo.Press(pad, "Submit"), "Already guessed", "CADS → ■ ○ ○ ·", "????")
}
