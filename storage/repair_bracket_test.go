package storage

import (
	"slices"
	"testing"
	"time"
)

func TestRepairBringsABracketBackWithoutThoseErasedSince(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location, ends := newLocation(t), At(time.Now().Add(time.Hour))
		edit(t, location, func(tx *Tx) {
			tx.Brackets().Put(1, Bracket{Players: []uint64{7, 8}, Rounds: [][]Match{{{Seeds: [2]int{1, 2}}}}, Ends: ends})
			tx.Entrants(1).Put(7, Entrant{Wins: 1})
		})
		options := RepairOptions{Backup: backedUp(t, location)}
		edit(t, location, func(tx *Tx) { wreck(tx, tx.Brackets().prefix.with(1)) })

		wantRepair(t, location, options, 0, "the bracket of event 1, of server or user 77: taken from")
		edit(t, location, func(tx *Tx) {
			if b, _ := tx.Brackets().Get(1); !slices.Equal(b.Players, []uint64{7, 0}) || len(b.Rounds) != 1 {
				t.Errorf("the bracket is %+v", b)
			}
			if !tx.TakeTimer(Timer{ends, repairedServer, TendBracket, 1}) {
				t.Error("its round would never end")
			}
		})
	})
}
