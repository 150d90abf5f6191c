package storage

import (
	"encoding/binary"
	"math"

	"mastermind/storage/internal/kv"
)

// RankingKind is what a ranking ranks.
type RankingKind uint8

// The kinds of ranking.
const (
	SeasonRanking RankingKind = 1
	DailyRanking  RankingKind = 2
	DuelRanking   RankingKind = 3
	StreakRanking RankingKind = 4
	EventsRanking RankingKind = 5 // over all events
	EventRanking  RankingKind = 6 // within one
)

// RankingID names one ranking of a scope.
type RankingID uint64

const periodBits = 56

// Of names the ranking of a season, day or event; 0 where there is only one.
func (k RankingKind) Of(period uint64) RankingID { return RankingID(uint64(k)<<periodBits | period) }

// Kind undoes Of.
func (id RankingID) Kind() RankingKind { return RankingKind(id >> periodBits) }

// Period undoes Of.
func (id RankingID) Period() uint64 { return uint64(id) & (1<<periodBits - 1) }

// Standing is a player's line in a ranking.
type Standing struct {
	Player uint64 `cbor:"1,keyasint,omitzero"`
	Score  int    `cbor:"2,keyasint,omitzero"` // the highest comes first
	Count  int    `cbor:"3,keyasint,omitzero"` // of the games, guesses or events behind it
}

// Place is a standing with its rank. Ties share a rank: 1, 2, 2, 4.
type Place struct {
	Standing
	Rank     int
	Position int // from 0
}

// Ranking is a leaderboard. Beside the standings in order it keeps how many
// players have each score, so a rank costs a walk over scores, not over players.
type Ranking struct {
	tx *Tx
	id RankingID
}

// Ranking opens a ranking.
func (tx *Tx) Ranking(id RankingID) Ranking { return Ranking{tx, id} }

// Standings holds a player's standings by RankingID. Change them through Ranking only.
func (tx *Tx) Standings(player uint64) Table[Standing] {
	return Table[Standing]{tx, tx.scoped(tagStanding).with(player)}
}

// descending maps scores to numbers that sort the other way round.
func descending(score int) uint64 { return uint64(score) ^ math.MaxInt64 }

func (r Ranking) order() key { return r.tx.scoped(tagOrder).with(uint64(r.id)) }
func (r Ranking) ties() key  { return r.tx.scoped(tagTies).with(uint64(r.id)) }

// Get returns a player's standing, or an empty one and false.
func (r Ranking) Get(player uint64) (Standing, bool) {
	s, found := r.tx.Standings(player).Get(uint64(r.id))
	s.Player = player
	return s, found
}

// Put adds a standing, or replaces the player's.
func (r Ranking) Put(s Standing) {
	r.Delete(s.Player)
	r.tx.Standings(s.Player).Put(uint64(r.id), s)
	r.tx.put(r.order().with(descending(s.Score), s.Player), encode(r.tx, &s))
	r.count(s.Score, +1)
}

// Delete takes a player off the ranking.
func (r Ranking) Delete(player uint64) {
	if old, found := r.Get(player); found {
		r.tx.Standings(player).Delete(uint64(r.id))
		r.tx.delete(r.order().with(descending(old.Score), player))
		r.count(old.Score, -1)
	}
}

func (r Ranking) count(score int, change int64) {
	k := r.ties().with(descending(score))
	payload, _ := r.tx.get(k)
	if n, _ := binary.Varint(payload); n+change > 0 {
		r.tx.put(k, binary.AppendVarint(nil, n+change))
	} else {
		r.tx.delete(k)
	}
}

// walk visits each score, best first, with the number of players who have it.
func (r Ranking) walk(within kv.Range, visit func(score uint64, players int)) {
	r.tx.scan(within, func(k key, payload []byte) bool {
		n, _ := binary.Varint(payload)
		visit(k.fromEnd(1), int(n))
		return true
	})
}

// Page returns up to size places from a position on, and the number of all places.
func (r Ranking) Page(position, size int) (places []Place, total int) {
	span, rank := r.order().first(size), 0
	r.walk(r.ties().first(0), func(score uint64, players int) {
		if total <= position && position < total+players {
			span.From, span.Skip, rank = r.order().with(score), position-total, total+1
		}
		total += players
	})
	if rank == 0 {
		return nil, total
	}
	r.tx.scan(span, func(_ key, payload []byte) bool {
		place := Place{decode[Standing](r.tx, payload), rank, position + len(places)}
		if len(places) > 0 && places[len(places)-1].Score != place.Score {
			place.Rank = place.Position + 1
			rank = place.Rank
		}
		places = append(places, place)
		return true
	})
	return places, total
}

// longestTie bounds Find's search for a position among equal scores.
const longestTie = 2000

// Find returns a player's place. Deep in a tie of thousands, Position is that of the tie's first player.
func (r Ranking) Find(player uint64) (Place, bool) {
	s, found := r.Get(player)
	if !found {
		return Place{}, false
	}
	score, ahead, level := descending(s.Score), 0, 0
	r.walk(kv.Range{From: r.ties(), To: r.ties().with(score)}, func(_ uint64, players int) { ahead += players })
	before := kv.Range{From: r.order().with(score), To: r.order().with(score, player), Limit: longestTie}
	r.tx.scanSealed(before, func(_, _ []byte) bool { level++; return true })
	return Place{s, ahead + 1, ahead + level%longestTie}, true
}

// Clear deletes up to limit standings, and reports whether that was all.
func (r Ranking) Clear(limit int) (done bool) {
	keys := r.tx.keys(r.order().first(limit))
	for _, k := range keys {
		r.tx.Standings(k.fromEnd(1)).Delete(uint64(r.id))
		r.tx.delete(k)
	}
	return len(keys) < limit && r.tx.deleteAll(r.ties(), limit)
}
