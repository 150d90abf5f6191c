package storage

import (
	"bytes"
	"encoding/binary"
	"time"

	"mastermind/storage/internal/kv"
)

// TimerKind is the work that a timer stands for.
type TimerKind uint8

// The kinds of timer, each with its Subject. People wait for the first group;
// the second, from ExpireBoard on, is housekeeping.
const (
	SendPost      TimerKind = 1  // a post
	AdvanceEvent  TimerKind = 2  // an event
	AwardEvent    TimerKind = 3  // an event
	ExpireDuel    TimerKind = 4  // a duel
	CloseDay      TimerKind = 5  // a day
	CloseSeason   TimerKind = 6  // a season
	ErasePlayer   TimerKind = 7  // a player
	RemindEvent   TimerKind = 8  // an event
	LiftBan       TimerKind = 9  // a player
	RescoreEvent  TimerKind = 10 // an event
	JudgeBracket  TimerKind = 11 // an event
	PassTitles    TimerKind = 12 // none
	UpgradeServer TimerKind = 13 // the banned player to go on from
	CarryForward  TimerKind = 14 // none
	FollowClock   TimerKind = 15 // none

	ExpireBoard  TimerKind = 128 // a board
	DropCounter  TimerKind = 129 // a counter
	ClearRanking TimerKind = 130 // a ranking
	LapsePing    TimerKind = 131 // a player
	TurnLive     TimerKind = 132 // none
	DropSentPost TimerKind = 133 // a message
	DropErased   TimerKind = 134 // a hashed player
	ExpireDrafts TimerKind = 135 // their author
	DropAlerts   TimerKind = 136 // none
	DropTaps     TimerKind = 137 // a message
	LapseOffer   TimerKind = 138 // a duel
)

// AtOnce is the Due of a timer that comes before all others.
const AtOnce Instant = 1

// Timer is work that falls due. It is written with the change that calls for
// it, and taken in the transaction that does the work, so it is done once.
type Timer struct {
	Due     Instant
	Scope   uint64
	Kind    TimerKind
	Subject uint64
}

// lane is the prefix of one queue of timers. Housekeeping has its own, so that its backlog delays no event.
func lane(housekeeping bool) key {
	if housekeeping {
		return key{tagTimer, 1}
	}
	return key{tagTimer, 0}
}

func (t Timer) key() key {
	return lane(t.Kind >= ExpireBoard).with(uint64(t.Due), t.Scope, uint64(t.Kind), t.Subject)
}

// PutTimer sets a timer, for any scope.
func (tx *Tx) PutTimer(t Timer) { tx.put(t.key(), nil) }

// TakeTimer removes a timer, and reports whether it was still set.
func (tx *Tx) TakeTimer(t Timer) bool {
	r := kv.Range{From: t.key(), To: append(t.key(), 0)}
	if len(tx.keys(r)) == 0 {
		return false
	}
	tx.delete(r.From)
	return true
}

// The wait after a timer's first failure, which doubles with each further one.
const (
	firstPostponement   = 5 * time.Second
	longestPostponement = time.Hour
)

// PostponeTimer moves a timer whose work has failed, if it is still set. It waits longer each time, up to an hour.
func (tx *Tx) PostponeTimer(t Timer, now Instant) {
	value := tx.getSealed(t.key())
	if value == nil {
		return
	}
	payload, _ := unseal(t.key(), value) // a damaged count starts anew
	failures, _ := binary.Uvarint(payload)
	tx.delete(t.key())
	t.Due = now.Add(min(firstPostponement<<min(failures, 10), longestPostponement))
	tx.put(t.key(), binary.AppendUvarint(nil, failures+1))
}

// Timers lists the earliest timers of all scopes that are due by a time.
func (tx *Tx) Timers(housekeeping bool, by Instant, limit int) []Timer {
	return tx.TimersAfter(housekeeping, Timer{}, by, limit)
}

// TimersAfter is Timers, continued after one that it listed.
func (tx *Tx) TimersAfter(housekeeping bool, after Timer, by Instant, limit int) (timers []Timer) {
	prefix := lane(housekeeping)
	from := prefix.with(uint64(after.Due), after.Scope, uint64(after.Kind), after.Subject)
	tx.scanSealed(kv.Range{From: append(from, 0), To: prefix.with(uint64(by) + 1), Limit: limit}, func(k, value []byte) bool {
		if timer, ok := readTimer(kv.Record{Key: k, Value: value}); ok {
			timers = append(timers, timer)
		}
		return true
	})
	return timers
}

// readTimer refuses a timer whose key may be damaged, which could clear the wrong ranking. The key holds the whole
// timer, so damage that is plainly in the value does not matter.
func readTimer(r kv.Record) (Timer, bool) {
	k := key(r.Key)
	timer := Timer{Instant(k.fromEnd(4)), k.fromEnd(3), TimerKind(k.fromEnd(2)), k.fromEnd(1)}
	if !bytes.Equal(timer.key(), k) {
		return Timer{}, false
	}
	if !isDamaged(r) || len(r.Value) == 0 || r.Value[0] != recordVersion {
		return timer, true
	}
	mended, _ := undoBitFlip(r)
	return timer, bytes.Equal(mended.Key, k)
}
