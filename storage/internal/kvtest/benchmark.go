package kvtest

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"mastermind/storage/internal/kv"
)

const recordSize = 300

func gameKey(table byte, game int) []byte {
	return fmt.Appendf(nil, "%08x/%c", uint32(game)*2654435761, table) // spread like real servers
}

// Stock saves as many games' records as a database of that age would hold.
func Stock(b *testing.B, db kv.Engine, games int) {
	b.Helper()
	for first := 0; first < games; first += 2000 {
		Must(b, db.Update(b.Context(), 0, func(w kv.Writer) (err error) {
			for game := first; game < min(first+2000, games) && err == nil; game++ {
				err = w.Put(gameKey('a', game), make([]byte, recordSize))
			}
			return err
		}))
	}
}

// Moves measures a change of five reads and three writes, alone and in a crowd.
func Moves(b *testing.B, db kv.Engine, games int) {
	Stock(b, db, games)
	for _, writers := range []int{1, 256} {
		b.Run(fmt.Sprint("writers=", writers), func(b *testing.B) {
			b.ReportAllocs()
			var started atomic.Int64
			var crowd sync.WaitGroup
			for game := range writers {
				change := move(game)
				crowd.Go(func() {
					for started.Add(1) <= int64(b.N) {
						if err := db.Update(b.Context(), uint64(game), change); err != nil {
							b.Error(err)
							return
						}
					}
				})
			}
			crowd.Wait()
		})
	}
}

func move(game int) func(kv.Writer) error {
	var keys [][]byte
	for _, table := range []byte("abcde") {
		keys = append(keys, gameKey(table, game))
	}
	value := make([]byte, recordSize)
	return func(w kv.Writer) error {
		for _, key := range keys {
			if _, err := w.Get(key); err != nil {
				return err
			}
		}
		for _, key := range keys[:3] {
			if err := w.Put(key, value); err != nil {
				return err
			}
		}
		return nil
	}
}
