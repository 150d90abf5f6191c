package e2e

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"mastermind/bot/internal/bottest"
	"mastermind/game"
	"mastermind/storage"
)

// changeRecords stops the bot, and stores each record of its file as change returns it.
func changeRecords(w *bottest.World, change func(key, value []byte) ([]byte, []byte)) {
	w.T.Helper()
	whileStopped(w, func() { changeFile(w, change) })
}

func changeFile(w *bottest.World, change func(key, value []byte) ([]byte, []byte)) {
	db := bottest.Must(bolt.Open(w.Path, 0o600, &bolt.Options{Timeout: time.Minute}))
	defer db.Close()
	w.Check(db.Update(func(tx *bolt.Tx) error {
		return tx.ForEach(func(_ []byte, b *bolt.Bucket) error {
			var records [][2][]byte
			for k, v := b.Cursor().First(); k != nil; k, v = seekAfter(b, k) {
				records = append(records, [2][]byte{slices.Clone(k), slices.Clone(v)})
			}
			for _, r := range records {
				w.Check(b.Delete(r[0]))
				w.Check(b.Put(change(r[0], r[1])))
			}
			return nil
		})
	}))
}

// flipBit flips a bit in each record that holds a text, but not in the text. Doing it twice undoes it.
func flipBit(w *bottest.World, text string) (flipped int) {
	w.T.Helper()
	changeRecords(w, func(k, v []byte) ([]byte, []byte) {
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
func wantDamageLogged(w *bottest.World) {
	w.T.Helper()
	logged := w.Errors.Take()
	if len(logged) == 0 || slices.ContainsFunc(logged, func(line string) bool { return !strings.Contains(line, "damaged") }) {
		w.T.Errorf("logged %q", logged)
	}
}

func TestDamagedSettingsStayAsTheyAreAndGamesGoOn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.InZone(mo, "Europe/Berlin")
	form, begun := mo.Press(bottest.Panel(mo), "General").Answer(), w.Start(mo.InNewChannel())
	begun.Miss(1)
	flipBit(w, "Europe/Berlin")

	w.Says(begun.Win(), "Congratulations", "settings are damaged")
	w.Says(w.Start(mo).Win(), "Congratulations", "settings are damaged")
	for _, command := range []string{"daily", "leaderboard", "mastermind-setup"} {
		w.Whispers(mo.Slash(command), "damaged", "mastermind repair")
	}
	w.Whispers(mo.Fill(form, "Language", "de"), "damaged")
	w.Whispers(mo.Slash("event create", "name", "Cup", "duration", "1h"), "damaged")
	w.Says(w.Start(w.NewUser("Ada")).Win(), "points for Ada")
	wantDamageLogged(w)

	if flipBit(w, "Europe/Berlin") != 1 {
		t.Fatal("the damaged settings were written over")
	}
	w.Whispers(mo.Slash("mastermind-setup"), "Europe/Berlin")
}

func TestADamagedRecordIsNotTakenForAnAbsentOne(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	cup := w.CupFor(ada)
	entry := w.Follow(ada, ada.Press(cup, "Play").Answer()).Rig("CDAT").Miss(1)

	flipBit(w, "CDAT") // her board: a new one would be a second attempt
	w.Whispers(ada.Press(cup, "Play"), "damaged")
	w.Start(ada).Win()
	flipBit(w, "CDAT")

	flipBit(w, "Cup") // its event, without which the board would end
	w.Whispers(ada.Press(entry.Last, "A"), "damaged")
	flipBit(w, "Cup")
	wantDamageLogged(w)
	ada.Press(cup, "Play").Answer()
	w.Says(entry.Win(), "Congratulations", "Cup")
}

func TestADamagedGameIsKeptUntilItIsMended(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	damaged := w.Start(ada).Rig("CDAT")
	flipBit(w, "CDAT")
	w.Whispers(ada.Slash("guess", "code", "ABCD"), "damaged")
	w.Whispers(ada.Slash("mastermind menu"), "Mastermind")
	w.Start(ada).Rig("MPRS").Win()

	w.SetClock(w.Now().Add(200 * bottest.Day))
	if w.Worker.FireAll(t.Context(), bottest.Must(w.App.Due(t.Context(), true))) {
		t.Error("its timer did not fail")
	}
	wantDamageLogged(w)
	if flipBit(w, "CDAT") != 1 {
		t.Fatal("the damaged game was deleted")
	}
	if w.Pass(time.Minute); damaged.Record().Cut != storage.TimedOut {
		t.Errorf("its timer did not come back: %+v", damaged.Record())
	}
}

func TestAFailedErasureSaysSoAndGoesOn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada Example")
	w.Start(ada).Rig("CDAT").Win()
	flipBit(w, "CDAT")
	question := ada.Press(ada.Slash("mastermind privacy").Answer(), "Erase").Answer()
	w.Omits(w.Whispers(ada.Press(question, "Erase everything"), "not erased yet"), "is erased")
	w.Whispers(ada.Slash("mastermind privacy"), "Servers that know you: 1")
	wantDamageLogged(w)
	flipBit(w, "CDAT")
	w.Pass(0)
	w.WantNoTrace(ada.ID, ada.Name)
}

func TestAGameWhoseRulesAreNoPresetCanEnd(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, rules := range []storage.Rules{
		{Mode: game.Animals, Level: game.High, Letters: "ABCDEG", Length: 3, Turns: 9, Feedback: game.Counts},
		{Mode: game.Classic, Level: game.Low, Letters: "ABCXYZ", Length: 8, Repeats: true, Turns: 9, Feedback: game.Marks},
		{Mode: "fruit", Level: "middle", Letters: "ABC", Length: 2, Turns: 1000, Feedback: game.Counts},
	} {
		start := func() *bottest.Match {
			m := w.Start(w.NewUser("Ada"))
			record := m.Record()
			record.Rules, record.Secret = rules, game.Code("ABCABCAB"[:rules.Length])
			w.Check(w.Store.Update(t.Context(), m.User.Guild, func(tx *storage.Tx) error { tx.Boards().Put(m.ID, record); return nil }))
			m.Secret = record.Secret
			return m
		}
		won, stopped, idle := start(), start(), start()
		for _, command := range []string{"mastermind help", "mastermind menu", "mastermind board"} {
			w.Omits(won.User.Slash(command).Answer(), "went wrong")
		}
		w.Omits(won.User.Slash("hint", "kind", "count").Answer(), "went wrong")
		w.Says(won.Win(), "Congratulations")
		for _, command := range []string{"mastermind review", "stats"} {
			w.Omits(won.User.Slash(command).Answer(), "went wrong")
		}
		w.Says(stopped.User.Slash("mastermind stop").Answer(), "The solution is")
		if w.Pass(8 * bottest.Day); idle.Record().Ended == 0 {
			t.Errorf("%s: its timer did not end it", rules.Mode)
		}
	}
}

func TestAnErasurePassesOverNoDamagedRecordOfItsPlayer(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.ban(c.ada, 1)
	c.Whispers(c.mo.Slash("mastermind-mod ban", "player", c.ada, "days", 1, "reason", "Ada Example was rude"), "banned")
	c.Pass(bottest.Day)
	c.Start(c.bo).Win()
	flipBit(c.World, "was rude")
	c.EraseData(c.bo) // it is not his
	question := c.ada.Press(c.ada.Slash("mastermind privacy").Answer(), "Erase").Answer()
	c.Whispers(c.ada.Press(question, "Erase everything"), "not erased yet")
	wantDamageLogged(c.World)
	whileStopped(c.World, func() { bottest.Must(storage.Repair(t.Context(), c.Path, storage.RepairOptions{}, nil)) })
	c.Pass(0)
	c.WantNoTrace(c.ada.ID, c.ada.Name)
}

func TestARepairBringsNoErasedPlayerBack(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.Start(c.ada).Win()
	changeRecords(c.World, func(k, v []byte) ([]byte, []byte) {
		if bytes.Contains(v, []byte(c.ada.Name)) { // so that the erasure does not find them
			k[len(k)-1] ^= 2
		}
		return k, v
	})
	c.EraseData(c.ada)
	c.Errors.Take()
	whileStopped(c.World, func() { bottest.Must(storage.Repair(t.Context(), c.Path, storage.RepairOptions{}, nil)) })
	c.Pass(0)
	c.WantNoTrace(c.ada.ID, c.ada.Name)
}

func TestAnEntrantWhomARepairDiscardsIsNotPaidTwice(t *testing.T) {
	c := newContenders(t)
	cup := c.cupWonByAda()
	cup.End()
	c.Update(c.host.Guild, func(tx *storage.Tx) { tx.Entrants(cup.ID).Delete(c.ada.ID) })
	c.Whispers(cup.Tool("disqualify", "player", c.bo), "is out")
	c.Pass(0)
	c.Says(c.leaderboard("events"), "Ada · 25 points")
}
