package storage

import (
	"encoding/binary"
	"math"

	"mastermind/storage/internal/kv"
)

// spot is where a standing sorts: the best score first, and equal ones by player.
type spot struct{ score, player uint64 }

func spotOf(s Standing) spot { return spot{uint64(s.Score) ^ math.MaxInt64, s.Player} }

func spotIn(k key) spot { return spot{k.fromEnd(2), k.fromEnd(1)} }

func (s spot) under(prefix key) key { return prefix.with(s.score, s.player) }

// tier is a size of group in which a ranking's census counts players. Each
// group lies within one of the tier before. The tiers are part of the stored format.
type tier uint64

const (
	band   tier = iota // 256 neighbouring scores
	tie                // one score
	cohort             // within a tie, the accounts made in the same 12 days: an ID begins with that time
	tiers
)

// spread is the bits in which the spots of one group differ.
func (t tier) spread() spot {
	return [tiers]spot{band: {1<<8 - 1, math.MaxUint64}, tie: {0, math.MaxUint64}, cohort: {0, 1<<52 - 1}}[t]
}

// first is the lowest spot of the group that holds s, and stands for that group.
func (t tier) first(s spot) spot {
	return spot{s.score &^ t.spread().score, s.player &^ t.spread().player}
}

// around is the keys under a prefix that lie in the group that holds s.
func (t tier) around(s spot, prefix key) kv.Range {
	last := spot{s.score | t.spread().score, s.player | t.spread().player}
	return kv.Range{From: t.first(s).under(prefix), To: append(last.under(prefix), 0)}
}

type group struct {
	first   spot
	players int
}

func players(groups []group) (sum int) {
	for _, g := range groups {
		sum += g.players
	}
	return sum
}

// holding finds the group with the player at a position, and the position within it.
func holding(groups []group, position int) (spot, int) {
	for i, g := range groups {
		if position < g.players || i == len(groups)-1 {
			return g.first, position
		}
		position -= g.players
	}
	return spot{}, position
}

func (r Ranking) census(t tier) key { return r.tx.scoped(tagCensus).with(uint64(r.id), uint64(t)) }

// groups reads a range of a tier's census. A damaged count is taken anew, or it would shift every rank below.
func (r Ranking) groups(t tier, within kv.Range) (groups []group) {
	r.tx.scanSealed(within, func(k, value []byte) bool {
		payload, _ := r.tx.open(k, value)
		n, _ := binary.Varint(payload)
		groups = append(groups, group{spotIn(k), int(n)})
		return true
	})
	for i, g := range groups {
		if g.players == 0 { // which is never stored
			groups[i].players = r.countKeys(t.around(g.first, r.order()))
		}
	}
	return groups
}

// count changes the size of the group that holds a spot. It must come before the change to the order.
func (r Ranking) count(t tier, at spot, change int) {
	k := t.first(at).under(r.census(t))
	if value := r.tx.getSealed(k); value != nil {
		payload, sound := r.tx.open(k, value)
		n, _ := binary.Varint(payload)
		if change += int(n); !sound {
			change += r.countKeys(t.around(at, r.order()))
		}
	}
	if change > 0 {
		r.tx.put(k, binary.AppendVarint(nil, int64(change)))
	} else {
		r.tx.delete(k)
	}
}

func (r Ranking) countKeys(within kv.Range) (n int) {
	r.tx.scanSealed(within, func(_, _ []byte) bool { n++; return true })
	return n
}
