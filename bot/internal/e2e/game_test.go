package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/storage"
)

func TestVerdictsAreWordedToTheLetter(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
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
		m := w.start(w.NewUser("Score is 9"), "mode", c.mode, "level", c.level).rig(c.secret).guess(c.guess)
		if first := strings.Index(m.Content, c.verdict); first < 0 || first > strings.Index(m.Content, "Score is 9") || m.Private {
			t.Errorf("%s against %s: want %q first, in public:\n%s", c.guess, c.secret, c.verdict, m.Content)
		}
	}
}

func TestEveryEndingRevealsTheCode(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	won := w.says(w.start(ada).rig("CDAT").miss(1).win(), "Congratulations", "Ada broke the code in 2 guesses", "The solution is [Cat, Dog, Ant, Tiger]")
	w.omits(w.follow(ada, ada.Press(won, "Play again").Answer()).last, "solution")
	w.says(ada.Slash("mastermind stop").Answer(), "The solution is [")

	classic := w.start(ada, "mode", "classic").rig("RGBY").miss(11)
	w.omits(w.says(classic.last, "1 turn left"), "solution")
	w.omits(w.says(classic.miss(1).last, "No turns are left", "The solution is [Red, Green, Blue, Yellow]"), "Congratulations")
	w.whispers(ada.Slash("guess", "code", "RGBY"), "/mastermind start")
}

func TestRefusalsArePrivateAndCostNoTurn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for mode, refusals := range map[string]map[string]string{
		"animals": {"abcde": "Must enter 4 letters", "SADQ": "Invalid Animal", "CDAA": "Repeated Animal", "ECBA": "Already guessed", "cat dog ant @everyone": "Invalid Animal"},
		"numbers": {"123": "Must enter 4 digits", "12x4": "Invalid Digit", "1123": "Repeated Digit", "4210": "Already guessed"},
		"super":   {"RGBY": "Must enter 5 letters", "RGBYX": "Invalid Color"},
	} {
		m := w.start(w.NewUser("Ada"), "mode", mode, "level", "low")
		m.rig(m.rules.Codes()[0]).miss(1)
		for typed, want := range refusals {
			if got := w.whispers(m.user.Slash("guess", "code", typed), "Channel game"); !strings.HasPrefix(got.Content, want) {
				t.Errorf("%q: want %q first in %q", typed, want, got.Content)
			}
		}
		m.miss(1)
	}
}

func TestARunningGameKeepsItsRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	m, bo := w.start(ada).miss(1), ada.Beside("Bo")
	w.whispers(bo.Slash("mastermind start", "mode", "classic"), "already has a game", string(m.tried[0]))
	w.says(bo.Slash("level", "level", "low").Answer(), "Animals, low", "keeps its rules")
	w.restart()
	w.says(m.win(), "4 correct, 4 in place")
	w.says(w.start(ada).last, "Animals, low")
	w.says(w.start(ada.InNewThread()).last, "Animals, high")
}

func TestWhoMayStopASharedGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo, mo := ada.Beside("Bo"), ada.Beside("Mo")
	mo.Permissions = discordtest.Moderator
	m := w.start(ada)
	w.pass(board.IdleStop - time.Second)
	m.miss(1)
	w.pass(board.IdleStop - time.Second)
	w.omits(w.whispers(bo.Slash("mastermind stop"), "Manage Events"), "solution")
	w.pass(time.Second)
	w.says(bo.Slash("mastermind stop").Answer(), "Bo stopped", "The solution is")
	w.start(ada)
	w.says(mo.Slash("mastermind stop").Answer(), "The solution is")
}

func TestARaceHasOneWinner(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"))
	var calls []*discordtest.Call
	for range 30 {
		calls = append(calls, m.user.Beside("Bo").Slash("guess", "code", string(m.secret)))
	}
	winners := 0
	for _, call := range calls {
		winners += strings.Count(call.Answer().Content, "Congratulations")
	}
	if moves := len(m.record().Moves); winners != 1 || moves != 1 {
		t.Errorf("%d winners and %d moves", winners, moves)
	}
}

func TestPrivateBoardsStandBesideTheChannels(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	shared, private := w.start(ada), w.start(ada, "mode", "classic", "private", true)
	if !w.says(private.miss(1).last, "Private game").Private {
		t.Error("a private board is public")
	}
	w.whispers(ada.Slash("mastermind start", "private", true), "under way", "Classic")
	w.whispers(ada.InNewChannel().Slash("guess", "code", "RRGG"), "No game")
	w.whispers(ada.Beside("Bo").PressID(shared.last, action.Keypad.ID(action.IDArg(private.id))), "another player's")

	board := w.whispers(ada.Press(w.whispers(ada.Slash("mastermind board"), "Private game"), "To: Channel game"), "Channel game")
	shared.miss(1)
	w.whispers(ada.Press(board, "To: Private game"), "Private game")
	private.win()
	shared.win()
	w.says(w.start(ada.InDM()).win(), "Congratulations")
}

func TestALongGamePagesWithinTheLimits(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"))
	for i := range 40 {
		m.by(m.user.Beside(fmt.Sprint(i, strings.Repeat("*", 30)))).miss(1)
	}
	w.omits(w.says(m.last, "Guesses 26 to 40 of 40", string(m.tried[25])), string(m.tried[24]))
	page := w.whispers(m.user.Press(m.last, "Earlier"), "Guesses 11 to 25")
	page = w.whispers(m.user.Press(page, "Earlier"), "Guesses 1 to 10", string(m.tried[0]))
	w.whispers(m.user.Press(page, "Later"), "Guesses 11 to 25")
}

func TestEarlierBoardsCollapseToALine(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"))
	first := m.miss(1).last
	second := m.miss(1).last
	w.Await("the first board collapses", func() bool { return len(w.Message(first.ID).Embeds) == 0 })
	w.says(w.Message(first.ID), string(m.tried[0]), "in place", "Ada")
	w.says(w.Message(second.ID), "Channel game")
}

func TestAnInteractionActsOnceAcrossARestart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.start(ada)
	stop := ada.Slash("mastermind stop")
	stop.Answer()
	next := w.start(ada)
	w.restart()
	stop.Repeat()
	w.whispers(ada.Slash("mastermind help"), "How to play") // by now the repeat is being handled
	w.restart()
	next.win()
}

func TestIdleGamesExpireAndOldOnesArePruned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"))
	w.pass(6 * 24 * time.Hour)
	m.miss(1)
	w.pass(6 * 24 * time.Hour)
	keypad := w.omits(m.user.Press(m.last, "Keypad").Answer(), "solution")
	w.pass(24 * time.Hour)
	w.whispers(m.user.Press(keypad, "A"), "Time ran out", "The solution is")
	w.pass(board.Retention)
	w.whispers(m.user.Press(keypad, "A"), "That game is gone")
	w.view(m.user.Guild, func(tx *storage.Tx) {
		_, channel := tx.Channels().Get(m.user.Channel)
		_, play := tx.Plays(m.user.ID).Get(m.id)
		if timers := tx.Timers(true, storage.At(w.now().AddDate(9, 0, 0)), 9); channel || play || len(timers) > 0 {
			t.Errorf("left behind: channel %v, play %v, timers %v", channel, play, timers)
		}
	})
}

func TestHouseRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, bo := mo.Beside("Ada"), mo.Beside("Bo")
	w.whispers(mo.Slash("mastermind-setup channel", "games", "off"), "Off")
	w.whispers(ada.Slash("mastermind start", "private", true), "turned off")
	w.whispers(ada.InNewThread().Slash("mastermind start"), "turned off")

	mo.Slash("mastermind-setup channel", "games", "moderators", "cooldown", 60, "alternate", true).Answer()
	w.whispers(ada.Slash("mastermind start"), "Only moderators")
	w.whispers(ada.Slash("level", "level", "low"), "Only moderators")
	m := w.start(mo).by(ada).miss(1)
	w.whispers(ada.Slash("guess", "code", string(m.wrong())), "twice in a row")
	m.by(bo).miss(1)
	w.whispers(ada.Slash("guess", "code", string(m.wrong())), "you can guess again")
	w.pass(time.Minute)
	w.whispers(ada.Press(m.by(ada).win(), "Play again"), "Only moderators")
}
