package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

func TestADraftTakesOnlyWhatAGuessCanHold(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, c := range []struct {
		mode         string
		tapped, want game.Code
	}{{"animals", "CDC", "CD??"}, {"animals", "CDATB", "CDAT"}, {"classic", "RRR", "RRR?"}, {"super", "RRRR", "RRRR?"}, {"numbers", "090", "09??"}} {
		m := w.Start(w.NewUser("Ada"), "mode", c.mode, "private", true)
		pad := bottest.Tap(m.User, m.Last, c.tapped)
		if !strings.Contains(pad.Content, "`"+string(c.want)+"`") {
			t.Errorf("%s after %q lacks the draft %s:\n%s", c.mode, c.tapped, c.want, pad.Content)
		}
		if slices.ContainsFunc(pad.Buttons(), func(b discordtest.Component) bool { return b.Disabled }) {
			t.Errorf("%s after %q drops a quick tap: %+v", c.mode, c.tapped, pad.Buttons())
		}
	}
}

func TestAPrivateGameIsPlayedInOneMessage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m := w.Follow(ada, bottest.ViaMenu(ada, "Play alone").Answer()).Rig("CDAT")
	pad := w.Says(ada.Press(bottest.Tap(ada, m.Last, "CDAS"), "Submit").Answer(), "3 correct, 3 in place")
	pad = w.Says(ada.Press(bottest.Tool(ada, pad, "Copy last").Answer(), "Undo").Answer(), "CDA?")
	w.Restart()
	w.Pass(20 * time.Hour)
	pad = w.Whispers(ada.Press(bottest.Tap(ada, pad, "T"), "Submit"), "Congratulations")
	if pad.ID != m.Last.ID {
		t.Error("the board moved to another message")
	}
	w.Whispers(ada.Press(pad, "Play again"), "Private game")
}

func TestEachPlayerHasAKeypadOfASharedGame(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	m := w.Start(ada).Rig("CDAT")
	tools := bo.Press(bottest.Tap(bo, w.Whispers(bo.Press(m.Last, "Keypad")), "CADS"), "More").Answer()
	if _, offered := tools.Button("Give up"); offered {
		t.Error("a bystander is offered the end of the game")
	}
	pad := bo.Press(tools, "Back").Answer()
	m.Guess("RADS")

	public := w.Says(bo.Press(pad, "Submit").Answer(), "3 correct, 1 in place", "Bo", "RADS")
	if public.Private {
		t.Error("the channel did not see the guess")
	}
	w.Await("the keypad is put away", func() bool { return len(w.Message(pad.ID).Rows) == 0 })
	w.Omits(w.Says(w.Message(pad.ID), "3 correct, 1 in place"), "RADS")
	w.Whispers(bo.Press(pad, "Submit"), "Already guessed")
	if moves := len(m.Record().Moves); moves != 2 {
		t.Errorf("a double tap left %d moves", moves)
	}

	stale := bottest.Tap(bo, bo.Press(public, "Keypad").Answer(), "CDAT")
	ada.Slash("mastermind stop").Answer()
	next := w.Start(ada).Rig("CDAT")
	w.Omits(w.Whispers(bo.Press(stale, "Submit"), "did not count"), "Congratulations")
	next.Win()
}

func TestGivingUpAsksFirst(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true)
	asked := w.Omits(bottest.Tool(m.User, m.Last, "Give up").Answer(), "solution")
	asked = bottest.Tool(m.User, m.User.Press(asked, "Keep playing").Answer(), "Give up").Answer()
	w.Whispers(m.User.Press(asked, "Yes, give up"), "The solution is")
}

func TestWordsOnlyFollowsThePlayer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Whispers(bottest.ViaMenu(ada, "Words only"), "words only")
	m := w.Start(ada.InDM(), "mode", "classic", "level", "low", "private", true).Rig("RYGO")
	w.Says(m.Guess("RRYY"), "Guess 1: Red, Red, Yellow, Yellow. black, empty, white, empty.")
	for _, shown := range []discordtest.Message{m.Last, m.Win(), m.User.Slash("mastermind review").Answer(), ada.Slash("mastermind help").Answer()} {
		if strings.ContainsFunc(shown.Text(), func(r rune) bool { return unicode.Is(unicode.So, r) }) || len(shown.Files) > 0 ||
			slices.ContainsFunc(shown.Buttons(), func(b discordtest.Component) bool { return b.Emoji != nil }) {
			t.Errorf("more than words in:\n%s", shown.Text())
		}
	}
	w.Says(w.Start(ada.Beside("Bo")).Last, "🐱")
}

func TestTheMenuSetsModeAndLevel(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	screen := ada.Slash("mastermind menu").Answer()
	for _, label := range []string{"Settings", "Mode", "Numbers", "Level", "Low", "Menu", "More", "Help"} {
		screen = w.Whispers(ada.Press(screen, label))
	}
	screen = ada.Press(w.Says(screen, "Numbers, level low", "Score is 2"), "Menu").Answer()
	if board := w.Says(ada.Press(screen, "Start").Answer(), "Numbers, level low"); board.Private {
		t.Error("the channel's game is private")
	}
	w.Whispers(bottest.ViaMenu(ada, "Resume"), "Your guess")
}

func TestAChallengeHasAHumanCodemaker(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	modal := ada.Slash("mastermind challenge").Answer()
	modal = ada.Press(w.Whispers(ada.Submit(modal, "cat cat dog ant"), "Repeated Animal"), "Enter it again").Answer()
	m := w.Follow(ada, w.Omits(ada.Submit(modal, "cat dog ant tiger").Answer(), "CDAT"))
	w.Whispers(ada.Slash("guess", "code", "CDAT"), "You made this code")
	w.Whispers(ada.Slash("mastermind challenge"), "already has a game")
	w.Omits(w.Says(m.By(ada.Beside("Bo")).Guess("CDAT"), "Congratulations", "The code was made by Ada", "earns no points"), "points for")
	w.Omits(ada.Slash("leaderboard").Answer(), "Bo")
}

func TestADoubleTapLeavesAWinStanding(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true)
	pad := bottest.Tap(m.User, m.Last, m.Secret)
	m.User.Press(pad, "Submit").Answer()
	w.Omits(w.Whispers(m.User.Press(pad, "Submit"), "Already guessed"), "Congratulations")
	w.Says(w.Message(pad.ID), "Congratulations")
}

func TestSubmittingAnothersGuessShowsItsClue(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada")).Rig("CDAT")
	bo := m.User.Beside("Bo")
	pad := bottest.Tap(bo, bo.Press(m.Last, "Keypad").Answer(), "CADS")
	m.Guess("CADS")
	w.Whispers(bo.Press(pad, "Submit"), "Already guessed", "CADS → ■ ○ ○ ·", "????")
}
