package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/storage"
)

func TestVerdictsAreWordedToTheLetter(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, c := range []struct {
		mode, level   string
		secret, guess game.Code
		verdict       string
	}{
		{"animals", "low", "CDAT", "ARMS", "Score is 1"},
		{"animals", "low", "CDAT", "RADS", "Score is 2"},
		{"animals", "low", "CDAT", "DTAC", "Score is 4"},
		{"animals", "high", "CDAT", "RADS", "2 correct, 0 in place"},
		{"animals", "high", "CDAT", "CADS", "3 correct, 1 in place"},
		{"animals", "high", "CDAT", "CDAS", "3 correct, 3 in place"},
		{"classic", "high", "RGBY", "RRRR", "1 black, 0 white"},
		{"classic", "low", "RYGO", "RRYY", "black, empty, white, empty"},
		{"numbers", "high", "0123", "0219", "1 bull, 2 cows"},
		{"numbers", "high", "0123", "0139", "2 bulls, 1 cow"},
		{"super", "low", "MWRRB", "WWBRG", "empty, black, white, black, empty"},
	} {
		m := w.Start(w.NewUser("Score is 9"), "mode", c.mode, "level", c.level).Rig(c.secret).Guess(c.guess)
		if first := strings.Index(m.Content, c.verdict); first < 0 || first > strings.Index(m.Content, "Score is 9") || m.Private {
			t.Errorf("%s against %s: want %q first, in public:\n%s", c.guess, c.secret, c.verdict, m.Content)
		}
	}
}

func TestEveryEndingRevealsTheCode(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	won := w.Says(w.Start(ada).Rig("CDAT").Miss(1).Win(), "Congratulations", "Ada broke the code in 2 guesses", "The solution is [Cat, Dog, Ant, Tiger]")
	w.Omits(w.Follow(ada, ada.Press(won, "Play again").Answer()).Last, "solution")
	w.Says(ada.Slash("mastermind stop").Answer(), "The solution is [")

	classic := w.Start(ada, "mode", "classic").Rig("RGBY").Miss(11)
	w.Omits(w.Says(classic.Last, "1 guess left"), "solution")
	w.Omits(w.Says(classic.Miss(1).Last, "No guesses are left", "The solution is [Red, Green, Blue, Yellow]"), "Congratulations")
	w.Whispers(ada.Slash("guess", "code", "RGBY"), "/mastermind start")
}

func TestRefusalsArePrivateAndCostNoTurn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for mode, refusals := range map[string]map[string]string{
		"animals": {"abcde": "Must enter 4 letters", "SADQ": "Invalid Animal", "CDAA": "Repeated Animal", "ECBA": "Already guessed", "cat dog ant @everyone": "Invalid Animal"},
		"numbers": {"123": "Must enter 4 digits", "12x4": "Invalid Digit", "1123": "Repeated Digit", "4210": "Already guessed"},
		"super":   {"RGBY": "Must enter 5 letters", "RGBYX": "Invalid Color"},
	} {
		m := w.Start(w.NewUser("Ada"), "mode", mode, "level", "low")
		m.Rig(m.Rules.Codes()[0]).Miss(1)
		for typed, want := range refusals {
			if got := w.Whispers(m.User.Slash("guess", "code", typed), "Channel game"); !strings.HasPrefix(got.Content, want) {
				t.Errorf("%q: want %q first in %q", typed, want, got.Content)
			}
		}
		m.Miss(1)
	}
}

func TestARunningGameKeepsItsRules(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m, bo := w.Start(ada).Miss(1), ada.Beside("Bo")
	w.Whispers(bo.Slash("mastermind start", "mode", "classic"), "already has a game", string(m.Tried[0]))
	w.Says(bo.Slash("level", "level", "low").Answer(), "Animals, level low", "keeps its rules")
	w.Restart()
	w.Says(m.Win(), "4 correct, 4 in place")
	w.Says(w.Start(ada).Last, "Animals, level low")
	w.Says(w.Start(ada.InNewThread()).Last, "Animals\n")
}

func TestWhoMayStopASharedGame(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo, mo := ada.Beside("Bo"), ada.Beside("Mo")
	mo.Permissions = discordtest.Moderator
	m := w.Start(ada)
	w.Pass(board.IdleStop - time.Second)
	m.Miss(1)
	w.Pass(board.IdleStop - time.Second)
	w.Omits(w.Whispers(bo.Slash("mastermind stop"), "Manage Events"), "solution")
	w.Pass(time.Second)
	w.Says(bo.Slash("mastermind stop").Answer(), "Bo stopped", "The solution is")
	w.Start(ada)
	w.Says(mo.Slash("mastermind stop").Answer(), "The solution is")
}

func TestARaceHasOneWinner(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"))
	var calls []*discordtest.Call
	for range 30 {
		calls = append(calls, m.User.Beside("Bo").Slash("guess", "code", string(m.Secret)))
	}
	winners := 0
	for _, call := range calls {
		winners += strings.Count(call.Answer().Content, "Congratulations")
	}
	if moves := len(m.Record().Moves); winners != 1 || moves != 1 {
		t.Errorf("%d winners and %d moves", winners, moves)
	}
}

func TestPrivateBoardsStandBesideTheChannels(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	shared, private := w.Start(ada), w.Start(ada, "mode", "classic", "private", true)
	if !w.Says(private.Miss(1).Last, "Private game").Private {
		t.Error("a private board is public")
	}
	w.Whispers(ada.Slash("mastermind start", "private", true), "under way", "Classic")
	w.Whispers(ada.InNewChannel().Slash("guess", "code", "RRGG"), "No game")
	w.Whispers(ada.Beside("Bo").PressID(shared.Last, action.Keypad.ID(action.IDArg(private.ID))), "another player's")

	board := w.Whispers(ada.Press(w.Whispers(ada.Slash("mastermind board"), "Private game"), "To: Channel game"), "Channel game")
	shared.Miss(1)
	w.Whispers(ada.Press(board, "To: Private game"), "Private game")
	private.Win()
	shared.Win()
	w.Says(w.Start(ada.InDM()).Win(), "Congratulations")
}

func TestALongGamePagesWithinTheLimits(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"))
	for i := range 40 {
		m.By(m.User.Beside(fmt.Sprint(i, strings.Repeat("*", 30)))).Miss(1)
	}
	w.Omits(w.Says(m.Last, "Guesses 26 to 40 of 40", string(m.Tried[25])), string(m.Tried[24]))
	page := w.Whispers(m.User.Press(m.Last, "Earlier"), "Guesses 11 to 25")
	page = w.Whispers(m.User.Press(page, "Earlier"), "Guesses 1 to 10", string(m.Tried[0]))
	w.Whispers(m.User.Press(page, "Later"), "Guesses 11 to 25")
}

func TestEarlierBoardsCollapseToALine(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"))
	first := m.Miss(1).Last
	second := m.Miss(1).Last
	w.Await("the first board collapses", func() bool { return len(w.Message(first.ID).Rows) == 0 })
	w.Says(w.Message(first.ID), string(m.Tried[0]), "in place", "Ada")
	w.Says(w.Message(second.ID), "Channel game")
}

func TestAnInteractionActsOnceAcrossARestart(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Start(ada)
	stop := ada.Slash("mastermind stop")
	stop.Answer()
	next := w.Start(ada)
	w.Restart()
	stop.Repeat()
	w.Whispers(ada.Slash("mastermind help"), "How to play") // by now the repeat is being handled
	w.Restart()
	next.Win()
}

func TestIdleGamesExpireAndOldOnesArePruned(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"))
	w.Pass(6 * 24 * time.Hour)
	m.Miss(1)
	w.Pass(6 * 24 * time.Hour)
	keypad := w.Omits(m.User.Press(m.Last, "Keypad").Answer(), "solution")
	w.Pass(24 * time.Hour)
	w.Whispers(m.User.Press(keypad, "A"), "Time ran out", "The solution is")
	w.Pass(board.Retention)
	w.Whispers(m.User.Press(keypad, "A"), "That game is gone")
	w.View(m.User.Guild, func(tx *storage.Tx) {
		_, channel := tx.Channels().Get(m.User.Channel)
		_, play := tx.Plays(m.User.ID).Get(m.ID)
		if timers := tx.Timers(true, storage.At(w.Now().AddDate(9, 0, 0)), 9); channel || play || len(timers) > 0 {
			t.Errorf("left behind: channel %v, play %v, timers %v", channel, play, timers)
		}
	})
}

func TestHouseRules(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada, bo := mo.Beside("Ada"), mo.Beside("Bo")
	w.Whispers(bottest.Setup(mo, "This channel", "Games", "off"), "No games")
	w.Whispers(ada.Slash("mastermind start", "private", true), "turned off")
	w.Whispers(ada.InNewThread().Slash("mastermind start"), "turned off")

	bottest.Setup(mo, "This channel", "Games", "moderators", "Wait between a player's guesses", 60, "No two guesses in a row", true).Answer()
	w.Whispers(ada.Slash("mastermind start"), "Only moderators")
	w.Whispers(ada.Slash("level", "level", "low"), "Only moderators")
	m := w.Start(mo).By(ada).Miss(1)
	w.Whispers(ada.Slash("guess", "code", string(m.Wrong())), "twice in a row")
	m.By(bo).Miss(1)
	w.Whispers(ada.Slash("guess", "code", string(m.Wrong())), "you can guess again")
	w.Pass(time.Minute)
	w.Whispers(ada.Press(m.By(ada).Win(), "Play again"), "Only moderators")
}
