package storage

import (
	"errors"
	"slices"
	"testing"
	"time"

	"mastermind/storage/internal/kvtest"
)

func inScope(t testing.TB, s *Store, scope uint64, change func(*Tx)) {
	t.Helper()
	kvtest.Must(t, s.Update(t.Context(), scope, func(tx *Tx) error { change(tx); return nil }))
}

// damage flips a bit of a stored value.
func damage(tx *Tx, k key) {
	value := slices.Clone(tx.getSealed(k))
	value[1] ^= 4
	tx.fail(tx.writer.Put(k, value))
}

func TestAllReadsPastAChunkWhileTheLoopDeletes(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		s := openLocation(t, newLocation(t))
		inScope(t, s, 2, func(tx *Tx) { tx.Members().Put(5, Member{Games: -1}) })
		for _, size := range []int{0, chunk - 1, chunk, chunk + 1, 2*chunk + 9} {
			inScope(t, s, 1, func(tx *Tx) {
				for i := range size {
					tx.Members().Put(uint64(i), Member{Games: i})
				}
				seen := 0
				for id, member := range tx.Members().All() {
					if id != uint64(seen) || member.Games != seen {
						t.Errorf("record %d of %d is %d: %+v", seen, size, id, member)
					}
					tx.Members().Delete(id)
					seen++
				}
				if seen != size {
					t.Errorf("saw %d of %d records", seen, size)
				}
			})
		}
	})
}

func TestADamagedRecordSpoilsOnlyItself(t *testing.T) {
	inScope(t, openLocation(t, tempPath(t)), 1, func(tx *Tx) {
		members := tx.Members()
		for id := range uint64(chunk + 2) {
			members.Put(id, Member{Name: "Ada"})
		}
		damage(tx, members.prefix.with(chunk-1)) // the last of a chunk
		var ids []uint64
		for id := range members.All() {
			ids = append(ids, id)
		}
		if sound := tx.Try(func() { members.Get(chunk - 1) }); sound || len(ids) != chunk+1 || slices.Contains(ids, chunk-1) {
			t.Errorf("the damaged record passes for sound: %v; All yields %d records", sound, len(ids))
		}
		if !members.Clear(2*chunk) || len(tx.keys(members.prefix.first(0))) > 0 {
			t.Error("Clear leaves the damaged record")
		}
	})
}

func TestADamagedRecordIsNotWrittenOver(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		s := openLocation(t, newLocation(t))
		var stored []byte
		inScope(t, s, 1, func(tx *Tx) {
			tx.Members().Put(7, Member{Name: "Ada"})
			damage(tx, tx.Members().prefix.with(7))
			stored = slices.Clone(tx.getSealed(tx.Members().prefix.with(7)))
		})
		for name, read := range map[string]func(*Tx){
			"Get": func(tx *Tx) { tx.Members().Get(7) },
			"Try": func(tx *Tx) { tx.Try(func() { tx.Members().Get(7) }) },
		} {
			err := s.Update(t.Context(), 1, func(tx *Tx) error {
				read(tx)
				tx.Members().Put(7, Member{})
				return nil
			})
			if !errors.Is(err, ErrDamaged) {
				t.Errorf("after %s: %v", name, err)
			}
		}
		inScope(t, s, 1, func(tx *Tx) {
			if !slices.Equal(tx.getSealed(tx.Members().prefix.with(7)), stored) {
				t.Error("its bytes have changed")
			}
		})
	})
}

func TestAWriteInAViewFailsIt(t *testing.T) {
	err := openLocation(t, tempPath(t)).View(t.Context(), 1, func(tx *Tx) error { tx.Members().Put(1, Member{}); return nil })
	if !errors.Is(err, errReadOnly) {
		t.Errorf("got %v", err)
	}
}

func TestATimerIsTakenOnceFromItsOwnLane(t *testing.T) {
	inScope(t, openLocation(t, tempPath(t)), 1, func(tx *Tx) {
		first, second := Timer{10, 9, CloseDay, 1}, Timer{20, 1, SendPost, 1}
		for _, timer := range []Timer{second, first, {21, 1, SendPost, 2}, {5, 1, DropCounter, 1}} {
			tx.PutTimer(timer)
		}
		if got := tx.Timers(false, 20, 9); !slices.Equal(got, []Timer{first, second}) {
			t.Errorf("due: %v", got)
		}
		if once, twice := tx.TakeTimer(first), tx.TakeTimer(first); !once || twice {
			t.Errorf("taken: %v, then %v", once, twice)
		}
	})
}

func TestOnlyOldReceiptsAreForgotten(t *testing.T) {
	inScope(t, openLocation(t, tempPath(t)), 1, func(tx *Tx) {
		tx.Receive(0, Instant(0).Add(48*time.Hour)) // by a wrong clock
		tx.Receive(1, 100)
		tx.Receive(2, 200)
		if !tx.ForgetReceipts(200, 9) || !tx.Receive(1, 300) || tx.Receive(2, 300) {
			t.Error("want the first receipt forgotten, and the second kept")
		}
	})
}

func TestAFailingTimerWaitsLongerEachTimeUpToAnHour(t *testing.T) {
	inScope(t, openLocation(t, tempPath(t)), 1, func(tx *Tx) {
		timer := Timer{1, 1, CloseDay, 1}
		tx.PutTimer(timer)
		var seconds []Instant
		for range 12 {
			tx.PostponeTimer(timer, timer.Due)
			set := tx.Timers(false, 1<<40, 0)
			if len(set) != 1 {
				t.Errorf("set: %v", set)
				return
			}
			seconds, timer = append(seconds, (set[0].Due-timer.Due)/1000), set[0]
		}
		if !slices.Equal(seconds, []Instant{5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600}) {
			t.Errorf("waited %v", seconds)
		}
	})
}
