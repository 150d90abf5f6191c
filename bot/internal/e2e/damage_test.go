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

// changeRecords stops the bot, and stores each record of its file as change returns it.
func (w *world) changeRecords(change func(key, value []byte) ([]byte, []byte)) {
	w.t.Helper()
	w.whileStopped(func() { w.changeFile(change) })
}

func (w *world) changeFile(change func(key, value []byte) ([]byte, []byte)) {
	db := must(bolt.Open(w.path, 0o600, &bolt.Options{Timeout: time.Minute}))
	defer db.Close()
	w.check(db.Update(func(tx *bolt.Tx) error {
		return tx.ForEach(func(_ []byte, b *bolt.Bucket) error {
			var records [][2][]byte
			for k, v := b.Cursor().First(); k != nil; k, v = seekAfter(b, k) {
				records = append(records, [2][]byte{slices.Clone(k), slices.Clone(v)})
			}
			for _, r := range records {
				w.check(b.Delete(r[0]))
				w.check(b.Put(change(r[0], r[1])))
			}
			return nil
		})
	}))
}

// flipBit flips a bit in each record that holds a text, but not in the text. Doing it twice undoes it.
func (w *world) flipBit(text string) (flipped int) {
	w.t.Helper()
	w.changeRecords(func(k, v []byte) ([]byte, []byte) {
		if bytes.Contains(v, []byte(text)) {
			v[len(v)-1] ^= 1
			flipped++
		}
		return k, v
	})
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
	if w.Worker.FireAll(t.Context(), must(w.App.Due(t.Context(), true))) {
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

func TestAnErasurePassesOverNoDamagedRecordOfItsPlayer(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.ban(c.ada, 1)
	c.whispers(c.mo.Slash("mastermind-mod ban", "player", c.ada, "days", 1, "reason", "Ada Example was rude"), "banned")
	c.pass(wholeDay)
	c.start(c.bo).win()
	c.flipBit("was rude")
	c.eraseData(c.bo) // it is not his
	question := c.ada.Press(c.ada.Slash("mastermind privacy").Answer(), "Erase").Answer()
	c.whispers(c.ada.Press(question, "Erase everything"), "not erased yet")
	c.wantDamageLogged()
	c.whileStopped(func() { must(storage.Repair(t.Context(), c.path, storage.RepairOptions{}, nil)) })
	c.pass(0)
	c.wantNoTrace(c.ada.ID, c.ada.Name)
}

func TestARepairBringsNoErasedPlayerBack(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.start(c.ada).win()
	c.changeRecords(func(k, v []byte) ([]byte, []byte) {
		if bytes.Contains(v, []byte(c.ada.Name)) { // so that the erasure does not find them
			k[len(k)-1] ^= 2
		}
		return k, v
	})
	c.eraseData(c.ada)
	c.errors.take()
	c.whileStopped(func() { must(storage.Repair(t.Context(), c.path, storage.RepairOptions{}, nil)) })
	c.pass(0)
	c.wantNoTrace(c.ada.ID, c.ada.Name)
}

func TestAnEntrantWhomARepairDiscardsIsNotPaidTwice(t *testing.T) {
	c := newContenders(t)
	cup := c.cupWonByAda()
	cup.end()
	c.update(c.host.Guild, func(tx *storage.Tx) { tx.Entrants(cup.id).Delete(c.ada.ID) })
	c.whispers(cup.tool("disqualify", "player", c.bo), "is out")
	c.pass(0)
	c.says(c.leaderboard("events"), "Ada · 25 points")
}
