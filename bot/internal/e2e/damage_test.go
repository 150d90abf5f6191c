package e2e

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"mastermind/game"
	"mastermind/storage"
)

// flipBit stops the bot, and flips a bit in each record that holds a text, but not in the text. Doing it twice undoes it.
func (w *world) flipBit(text string) (flipped int) {
	w.t.Helper()
	w.stop()
	defer w.boot()
	db := must(bolt.Open(w.path, 0o600, &bolt.Options{Timeout: time.Minute}))
	defer db.Close()
	w.check(db.Update(func(tx *bolt.Tx) error {
		return tx.ForEach(func(_ []byte, b *bolt.Bucket) error {
			changed := map[string][]byte{}
			for k, v := b.Cursor().First(); k != nil; k, v = seekAfter(b, k) {
				if bytes.Contains(v, []byte(text)) {
					changed[string(k)] = slices.Clone(v)
				}
			}
			for k, v := range changed {
				v[len(v)-1] ^= 1
				w.check(b.Put([]byte(k), v))
				flipped++
			}
			return nil
		})
	}))
	return flipped
}

func seekAfter(b *bolt.Bucket, k []byte) (key, value []byte) {
	return b.Cursor().Seek(append(slices.Clone(k), 0))
}

// wantDamageLogged takes the logged errors, which must all be about damage.
func (w *world) wantDamageLogged() {
	w.t.Helper()
	logged := w.errors.take()
	if len(logged) == 0 || slices.ContainsFunc(logged, func(line string) bool { return !strings.Contains(line, "damaged") }) {
		w.t.Errorf("logged %q", logged)
	}
}

func TestDamagedSettingsStayAsTheyAreAndGamesGoOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	w.configured(mo, "timezone", "zone", "Europe/Berlin")
	begun := w.start(mo.InNewChannel())
	begun.miss(1)
	w.flipBit("Europe/Berlin")

	w.says(begun.win(), "Congratulations", "settings are damaged")
	w.says(w.start(mo).win(), "Congratulations", "settings are damaged")
	for _, command := range []string{"daily", "leaderboard", "mastermind-setup show"} {
		w.whispers(mo.Slash(command), "damaged", "mastermind repair")
	}
	w.whispers(mo.Slash("mastermind-setup language", "language", "de"), "damaged")
	w.whispers(mo.Slash("event create", "name", "Cup", "duration", "1h"), "damaged")
	w.says(w.start(w.NewUser("Ada")).win(), "points for Ada")
	w.wantDamageLogged()

	if w.flipBit("Europe/Berlin") != 1 {
		t.Fatal("the damaged settings were written over")
	}
	w.whispers(mo.Slash("mastermind-setup show"), "Europe/Berlin")
}

func TestADamagedRecordIsNotTakenForAnAbsentOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	cup := w.cupFor(ada)
	entry := w.follow(ada, ada.Press(cup, "Play").Answer()).rig("CDAT").miss(1)

	w.flipBit("CDAT") // her board: a new one would be a second attempt
	w.whispers(ada.Press(cup, "Play"), "damaged")
	w.start(ada).win()
	w.flipBit("CDAT")

	w.flipBit("Cup") // its event, without which the board would end
	w.whispers(ada.Press(entry.last, "A"), "damaged")
	w.flipBit("Cup")
	w.wantDamageLogged()
	ada.Press(cup, "Play").Answer()
	w.says(entry.win(), "Congratulations", "Cup")
}

func TestADamagedGameIsKeptUntilItIsMended(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	damaged := w.start(ada).rig("CDAT")
	w.flipBit("CDAT")
	w.whispers(ada.Slash("guess", "code", "ABCD"), "damaged")
	w.whispers(ada.Slash("mastermind menu"), "Mastermind")
	w.start(ada).rig("MPRS").win()

	w.setClock(w.now().Add(200 * wholeDay))
	if w.worker.FireAll(t.Context(), must(w.app.Due(t.Context(), true))) {
		t.Error("its timer did not fail")
	}
	w.wantDamageLogged()
	if w.flipBit("CDAT") != 1 {
		t.Fatal("the damaged game was deleted")
	}
	if w.pass(time.Minute); damaged.record().Cut != storage.TimedOut {
		t.Errorf("its timer did not come back: %+v", damaged.record())
	}
}

func TestAFailedErasureSaysSoAndGoesOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada Example")
	w.start(ada).rig("CDAT").win()
	w.flipBit("CDAT")
	question := ada.Press(ada.Slash("mastermind privacy").Answer(), "Erase").Answer()
	w.omits(w.whispers(ada.Press(question, "Erase everything"), "not erased yet"), "is erased")
	w.whispers(ada.Slash("mastermind privacy"), "Servers that know you: 1")
	w.wantDamageLogged()
	w.flipBit("CDAT")
	w.pass(0)
	w.wantNoTrace(ada.ID, ada.Name)
}

func TestAGameWhoseRulesAreNoPresetCanEnd(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, rules := range []storage.Rules{
		{Mode: game.Animals, Level: game.High, Letters: "ABCDEG", Length: 3, Turns: 9, Feedback: game.Counts},
		{Mode: game.Classic, Level: game.Low, Letters: "ABCXYZ", Length: 8, Repeats: true, Turns: 9, Feedback: game.Marks},
		{Mode: "fruit", Level: "middle", Letters: "ABC", Length: 2, Turns: 1000, Feedback: game.Counts},
	} {
		start := func() *match {
			m := w.start(w.NewUser("Ada"))
			record := m.record()
			record.Rules, record.Secret = rules, game.Code("ABCABCAB"[:rules.Length])
			w.check(w.store.Update(t.Context(), m.user.Guild, func(tx *storage.Tx) error { tx.Boards().Put(m.id, record); return nil }))
			m.secret = record.Secret
			return m
		}
		won, stopped, idle := start(), start(), start()
		for _, command := range []string{"mastermind help", "mastermind menu", "mastermind board"} {
			w.omits(won.user.Slash(command).Answer(), "went wrong")
		}
		w.omits(won.user.Slash("hint", "kind", "count").Answer(), "went wrong")
		w.says(won.win(), "Congratulations")
		for _, command := range []string{"mastermind review", "stats"} {
			w.omits(won.user.Slash(command).Answer(), "went wrong")
		}
		w.says(stopped.user.Slash("mastermind stop").Answer(), "The solution is")
		if w.pass(8 * wholeDay); idle.record().Ended == 0 {
			t.Errorf("%s: its timer did not end it", rules.Mode)
		}
	}
}
