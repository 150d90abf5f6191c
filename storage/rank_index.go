package storage

import (
	"encoding/binary"
	"math"

	"mastermind/storage/internal/kv"
)

// The rank index counts a ranking's players in groups of three sizes. A rank is then the sum of a
// few counts, where it would otherwise take a walk over every better player.

// sortKey is where a standing sorts: the best score first, and equal ones by player.
type sortKey struct{ score, player uint64 }

func sortKeyOf(s Standing) sortKey { return sortKey{uint64(s.Score) ^ math.MaxInt64, s.Player} }

func sortKeyIn(k key) sortKey { return sortKey{k.fromEnd(2), k.fromEnd(1)} }

func (s sortKey) under(prefix key) key { return prefix.with(s.score, s.player) }

// tier is a size of group. Each group lies within one group of the tier before it. The tiers are part of the
// stored format.
type tier uint64

const (
	byScoreRange tier = iota // 256 neighbouring scores
	byScore                  // one score
	byAccountAge             // one score, and accounts made in the same 12 days (a Discord ID begins with that time)
	tierCount
)

// varyingBits masks the bits in which the sort keys of one group may differ.
func (t tier) varyingBits() sortKey {
	return [tierCount]sortKey{byScoreRange: {1<<8 - 1, math.MaxUint64}, byScore: {0, math.MaxUint64}, byAccountAge: {0, 1<<52 - 1}}[t]
}

// first is the lowest sort key of the group that holds s. The group's count is stored under it.
func (t tier) first(s sortKey) sortKey {
	return sortKey{s.score &^ t.varyingBits().score, s.player &^ t.varyingBits().player}
}

// around is the keys under a prefix that lie in the group that holds s.
func (t tier) around(s sortKey, prefix key) kv.Range {
	last := sortKey{s.score | t.varyingBits().score, s.player | t.varyingBits().player}
	return kv.Range{From: t.first(s).under(prefix), To: append(last.under(prefix), 0)}
}

type group struct {
	first   sortKey
	players int
}

func countPlayers(groups []group) (sum int) {
	for _, g := range groups {
		sum += g.players
	}
	return sum
}

// groupAt finds the group with the player at a position, and the position within that group.
func groupAt(groups []group, position int) (sortKey, int) {
	for i, g := range groups {
		if position < g.players || i == len(groups)-1 {
			return g.first, position
		}
		position -= g.players
	}
	return sortKey{}, position
}

func (r Ranking) rankIndex(t tier) key {
	return r.tx.scoped(tagRankIndex).with(uint64(r.id), uint64(t))
}

// groups reads a range of one tier's counts. It recounts a group whose count is damaged, since a wrong count
// would shift every rank below it.
func (r Ranking) groups(t tier, within kv.Range) (groups []group) {
	r.tx.scanSealed(within, func(k, value []byte) bool {
		payload, _ := r.tx.open(k, value)
		n, _ := binary.Varint(payload)
		groups = append(groups, group{sortKeyIn(k), int(n)})
		return true
	})
	for i, g := range groups {
		if g.players == 0 { // an empty group is never stored, so this count is damaged
			groups[i].players = r.countKeys(t.around(g.first, r.order()))
		}
	}
	return groups
}

// count changes the size of the group that holds a sort key. Call it before changing the ordered lines, from
// which it recounts a damaged group.
func (r Ranking) count(t tier, at sortKey, change int) {
	k := t.first(at).under(r.rankIndex(t))
	if value := r.tx.getSealed(k); value != nil {
		payload, sound := r.tx.open(k, value)
		n, _ := binary.Varint(payload)
		change += int(n)
		if !sound {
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
