package play_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

// careless is guesses that RRRR's clue of nothing correct rules out.
var careless = []game.Code{"RRRY", "RRRG", "RRRO", "RRRV", "RRYY", "RRGG", "RROO", "RRVV", "RYYY", "RGGG", "ROOO"}

func TestATrollWaitsAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	troll := ada.Beside("Troll")
	m := w.Start(ada, "mode", "classic").Rig("BBBB").By(troll)
	for _, code := range append([]game.Code{"RRRR"}, careless[:board.FreeCareless]...) {
		m.Guess(code)
	}
	for i, wait := range []time.Duration{20 * time.Second, 40 * time.Second} {
		code := careless[board.FreeCareless+i]
		w.Pass(wait - time.Second)
		refusal := w.Whispers(troll.Slash("guess", "code", string(code)), "does not fit the clues")
		if kept := troll.Press(refusal, "Correct it").Answer().Input().Value; kept != string(code) {
			t.Errorf("%q was kept", kept)
		}
		w.Says(troll.Say(atBot+string(code)).Answer(), "does not fit the clues")
		w.Pass(time.Second)
		m.Guess(code)
	}
	m.By(ada).Guess("RRBB") // another's waits are not hers, and do not end with her guess
	w.Whispers(troll.Slash("guess", "code", "ROOO"), "does not fit the clues")
	w.EraseData(troll)
	w.Whispers(troll.Slash("guess", "code", "ROOO"), "does not fit the clues")
	w.Says(m.By(troll).Win(), "Congratulations")
}

func TestNobodyWhoPlaysAloneIsSlowed(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	burn := func(m *bottest.Match, codes []game.Code) {
		for _, code := range codes {
			m.Guess(code)
		}
		w.Says(m.Last, "No guesses are left")
	}
	burn(w.Start(w.NewUser("Ada"), "mode", "classic").Rig("BBBB"), append([]game.Code{"RRRR"}, careless...))

	left := w.Start(w.NewUser("Ada"), "mode", "classic").Rig("BBBB")
	left.Guess("RRRR")
	w.Pass(10 * time.Minute)
	burn(left.By(left.User.Beside("Bo")), careless)

	idle := w.Start(w.NewUser("Ada"), "mode", "classic").Rig("BBBB")
	w.Pass(2 * time.Minute)
	burn(idle.By(idle.User.Beside("Bo")), append([]game.Code{"RRRR"}, careless...))

	endless := w.Start(w.NewUser("Ada"))
	w.Says(endless.By(endless.User.Beside("Bo")).Miss(20).Last, "to 20 of 20")
}

func TestATrollBurnsNeitherAChallengeNorAnEventsBoard(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	spoil := func(m *bottest.Match) {
		for _, code := range append([]game.Code{"RRRR"}, careless[:board.FreeCareless]...) {
			m.Guess(code)
		}
		w.Whispers(m.User.Slash("guess", "code", "ROOO"), "does not fit the clues")
	}
	ada := w.NewUser("Ada")
	spoil(w.Follow(ada.Beside("Troll"), ada.Submit(ada.Slash("mastermind challenge", "mode", "classic").Answer(), "BBBB").Answer()))

	mo := w.NewModerator("Mo")
	mo.Slash("event create", "name", "Cup", "duration", "1h", "format", "together", "mode", "classic", "cooldown", 0).Answer()
	latest := func(u discordtest.User) *bottest.Match {
		w.Pass(0)
		posts := w.Posts(mo.Channel)
		return w.Follow(u, posts[len(posts)-1])
	}
	latest(mo).Rig("GGGG").Win()
	spoil(latest(mo.Beside("Troll")).Rig("BBBB"))
}
