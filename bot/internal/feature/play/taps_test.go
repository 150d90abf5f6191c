package play_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/play"
	"mastermind/game"
	"mastermind/storage"
)

// rush presses buttons of a keypad as it stands, without waiting for any answer, and returns the last call.
func rush(u discordtest.User, pad discordtest.Message, labels ...string) (last *discordtest.Call) {
	for _, label := range labels {
		last = u.Press(pad, label)
	}
	return last
}

func TestTapsCountInTheirOrderWithoutARedraw(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "mode", "classic", "private", true).Rig("OOOO")
	ada, stale := m.User, m.Last
	w.Says(rush(ada, stale, "R", "R", "Y", "Undo", "G", "B").Answer(), "Your guess: 🔴🔴🟢🔵 RRGB")
	w.Says(w.Message(stale.ID), "RRGB")
	w.Says(rush(ada, stale, "Submit", "V", "V").Answer(), "RRGB → 0 black", "VV??")
	// The keypad that Submit drew is the one on the screen while those two are on their way.
	w.Says(rush(ada, w.Message(stale.ID), "O", "Y", "Submit").Answer(), "VVOY → 1 black, 0 white")
}

func TestTapsAfterARepeatedGuessBeginAnew(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true).Rig("CDAT")
	m.Guess("RADS")
	w.Says(rush(m.User, m.Miss(1).Last, "R", "A", "D", "S", "Submit", "B", "E").Answer(), "BE??")
}

func TestARandomRushEntersWhatWasTapped(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "mode", "classic", "private", true)
	random, keys := rand.New(rand.NewPCG(26, 0)), []string{"R", "Y", "G", "Undo", "Undo"}
	seen, want := m.Last, ""
	for i := range 200 {
		key := keys[random.IntN(len(keys))]
		if key == "Undo" {
			want = want[:max(0, len(want)-1)]
		} else if len(want) < 4 {
			want += key
		}
		call := m.User.Press(seen, key)
		if random.IntN(4) == 0 {
			seen = w.Message(seen.ID) // however far it has come
		}
		if i%50 == 49 {
			w.Says(call.Answer(), (want + "????")[:4])
		}
	}
}

// Behind a load balancer, taps are not worked on in the order in which they were made.
func TestTapsThatOvertakeEachOtherArePutInOrder(t *testing.T) {
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	press := play.Press{Board: r.Start(ada), Message: 7, Drawn: ada().Interaction}
	callers := []*core.Caller{ada(), ada(), ada(), ada(), ada()}
	tap := func(i int) game.Code {
		p := press
		p.Key = "CDAT"[i : i+1]
		return bottest.Must(play.Tap(r.Ctx, r.App, callers[i], p)).Draft
	}
	if drafts := []game.Code{tap(2), tap(0), tap(3), tap(1)}; !slices.Equal(drafts, []game.Code{"A", "CA", "CAT", "CDAT"}) {
		t.Errorf("got %v", drafts)
	}
	press.Draft, press.Drawn = "A", callers[2].Interaction // the first redraw came last
	if move, code, err := play.Submit(r.Ctx, r.App, callers[4], press); err != nil || !move.Won() {
		t.Errorf("%s was played: %v", code, err)
	}
}

func TestADraftOutlastsTheToolsARestartAndItsStoredTaps(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true).Rig("CDAT").Miss(1)
	ada, stale := m.User, m.Last
	rush(ada, stale, "C").Answer()
	w.Restart()
	tools := rush(ada, stale, "D", "More").Answer()
	pad := w.Says(ada.Press(ada.Press(tools, "Notes").Answer(), "Done").Answer(), "CD??")
	pad = w.Says(rush(ada, pad, "A", "Submit").Answer(), "Must enter 4 letters", "CDA?")
	w.Pass(time.Hour)
	w.View(ada.Guild, func(tx *storage.Tx) {
		if kept := tx.Taps().IDs(); len(kept) > 0 {
			t.Errorf("the taps of %v are still stored", kept)
		}
	})
	w.Says(rush(ada, pad, "T", "Submit").Answer(), "Congratulations")
}

func TestAKeypadOfAnEarlierReleaseStillWorks(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "private", true).Rig("CDAT")
	w.Says(m.User.PressID(m.Last, action.Key.ID(action.IDArg(m.ID), "CD")).Answer(), "CD??")
	w.Says(m.User.PressID(m.Last, action.Submit.ID(action.IDArg(m.ID), "CDAT")).Answer(), "Congratulations")
}

func TestACrowdOnKeypadsTakesNoFollowUp(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"))
	for range 40 {
		u, code := m.User.Beside("Friend"), m.Wrong()
		m.Last, m.Tried = w.Says(u.Press(bottest.Tap(u, u.Press(m.Last, "Keypad").Answer(), code), "Submit").Answer(), string(code)), append(m.Tried, code)
		if m.Last.Private {
			t.Fatal("the channel did not see the guess")
		}
	}
	if n := w.Requests("POST /webhooks"); n > 0 {
		t.Errorf("%d follow-ups", n)
	}
}
