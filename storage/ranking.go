package storage

import "mastermind/storage/internal/kv"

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
	PuzzleRanking RankingKind = 7
	TeamRanking   RankingKind = 8 // within one team of an event; its period is 4 × the event + the team's index
)

// RankingID names one ranking of a scope.
type RankingID uint64

const periodBits = 56

// Of names the ranking of a season, day or event; 0 where there is only one.
func (k RankingKind) Of(period uint64) RankingID { return RankingID(uint64(k)<<periodBits | period) }

// Kind undoes Of.
func (id RankingID) Kind() RankingKind { return RankingKind(id &^ hiddenBit >> periodBits) }

// Period undoes Of.
func (id RankingID) Period() uint64 { return uint64(id) & (1<<periodBits - 1) }

// Event returns the event whose standings a ranking is part of, or 0.
func (id RankingID) Event() uint64 {
	switch id.Kind() {
	case EventRanking:
		return id.Period()
	case TeamRanking:
		return id.Period() / uint64(len(Plan{}.Teams))
	}
	return 0
}

// Standing is a player's line in a ranking.
type Standing struct {
	Player uint64 `cbor:"1,keyasint,omitzero"`
	Score  int    `cbor:"2,keyasint,omitzero"` // the highest comes first
	Count  int    `cbor:"3,keyasint,omitzero"` // of the games, guesses or events that made the score
}

// Place is a standing with its rank. Ties share a rank: 1, 2, 2, 4.
type Place struct {
	Standing
	Rank     int
	Position int // from 0
}

// Ranking is a leaderboard. It stores its standings in order, with an index that counts them, so a page or a
// rank costs a few short walks, however many players there are. A banned player's standing is hidden: Page and
// Find pass over it, while Get, Put and Delete work as ever.
type Ranking struct {
	tx *Tx
	id RankingID
}

// Ranking opens a ranking.
func (tx *Tx) Ranking(id RankingID) Ranking { return Ranking{tx, id &^ hiddenBit} }

// RankingChanged reports whether this transaction has written to a ranking of a kind.
func (tx *Tx) RankingChanged(kind RankingKind) bool { return tx.changedRankings&(1<<kind) != 0 }

func (r Ranking) noteChange() { r.tx.changedRankings |= 1 << r.id.Kind() }

// Standings holds a player's standings by RankingID. Change them through Ranking only.
func (tx *Tx) Standings(player uint64) Table[Standing] {
	return Table[Standing]{tx, tx.scoped(tagStanding).with(player)}
}

func (r Ranking) order() key { return r.tx.scoped(tagOrder).with(uint64(r.id)) }

// Get returns a player's standing, or an empty one and false.
func (r Ranking) Get(player uint64) (Standing, bool) {
	if s, found := r.get(player); found {
		return s, true
	}
	return r.twin().get(player)
}

func (r Ranking) get(player uint64) (Standing, bool) {
	s, found := r.tx.Standings(player).Get(uint64(r.id))
	s.Player = player
	return s, found
}

// Put adds a standing, or replaces the player's.
func (r Ranking) Put(s Standing) {
	// A standing stays on its side until SetHidden moves it.
	_, hidden := r.twin().get(s.Player)
	if !hidden && r.tx.hasBan(s.Player) {
		_, shown := r.get(s.Player)
		hidden = !shown
	}
	if hidden {
		r = r.twin()
	}
	r.put(s)
}

func (r Ranking) put(s Standing) {
	r.noteChange()
	old, found := r.get(s.Player)
	from, to := sortKeyOf(old), sortKeyOf(s)
	for t := range tierCount {
		if found && t.first(from) == t.first(to) {
			continue
		}
		r.count(t, to, +1)
		if found {
			r.count(t, from, -1)
		}
	}
	if found && from != to {
		r.tx.delete(from.under(r.order()))
	}
	r.tx.Standings(s.Player).Put(uint64(r.id), s)
	r.tx.put(to.under(r.order()), encode(r.tx, &s))
}

// Transfer hands a player's standing, hidden or not, to another ID.
func (r Ranking) Transfer(player, to uint64) {
	for _, side := range []Ranking{r, r.twin()} {
		if s, found := side.get(player); found {
			side.delete(player)
			s.Player = to
			side.put(s)
		}
	}
}

// Delete takes a player off the ranking.
func (r Ranking) Delete(player uint64) {
	r.delete(player)
	r.twin().delete(player)
}

func (r Ranking) delete(player uint64) {
	if old, found := r.get(player); found {
		r.noteChange()
		for t := range tierCount {
			r.count(t, sortKeyOf(old), -1)
		}
		r.tx.Standings(player).Delete(uint64(r.id))
		r.tx.delete(sortKeyOf(old).under(r.order()))
	}
}

// Page returns up to size places from a position on, and the number of all places.
func (r Ranking) Page(position, size int) (places []Place, total int) {
	ranges := r.groups(byScoreRange, r.rankIndex(byScoreRange).first(0))
	total = countPlayers(ranges)
	if position < 0 || position >= total || size < 1 {
		return nil, total
	}
	inRange, skip := groupAt(ranges, position)
	inScore, skip := groupAt(r.groups(byScore, byScoreRange.around(inRange, r.rankIndex(byScore))), skip)
	rank := position - skip + 1
	inAge, skip := groupAt(r.groups(byAccountAge, byScore.around(inScore, r.rankIndex(byAccountAge))), skip)

	span, score := r.order().first(size), inScore.score
	span.From, span.Skip = inAge.under(r.order()), skip
	var damaged []int
	r.tx.scanSealed(span, func(k, value []byte) bool {
		if at := sortKeyIn(k); at.score != score {
			score, rank = at.score, position+1
		}
		standing := Standing{Player: sortKeyIn(k).player}
		if payload, sound := r.tx.open(k, value); sound {
			standing = decode[Standing](r.tx, payload)
		} else {
			damaged = append(damaged, len(places))
		}
		places = append(places, Place{standing, rank, position})
		position++
		return true
	})
	// A line is a copy of the player's standing. Leaving a damaged one out could give a prize to the wrong player.
	for _, i := range damaged {
		standing, found := r.get(places[i].Player)
		if !found {
			r.tx.fail(ErrDamaged)
		}
		places[i].Standing = standing
	}
	return places, total
}

// Find returns a player's place.
func (r Ranking) Find(player uint64) (Place, bool) {
	s, found := r.get(player)
	if !found {
		return Place{}, false
	}
	at := sortKeyOf(s)
	before := func(t tier, from sortKey) int {
		return countPlayers(r.groups(t, kv.Range{From: from.under(r.rankIndex(t)), To: t.first(at).under(r.rankIndex(t))}))
	}
	better := before(byScoreRange, sortKey{}) + before(byScore, byScoreRange.first(at))
	tiedAhead := before(byAccountAge, byScore.first(at)) + r.countKeys(kv.Range{From: byAccountAge.first(at).under(r.order()), To: at.under(r.order())})
	return Place{s, better + 1, better + tiedAhead}, true
}

// Clear deletes up to limit standings, and reports whether that was all. Until then the ranking is not fit to be read.
func (r Ranking) Clear(limit int) (done bool) { return r.twin().clear(limit) && r.clear(limit) }

func (r Ranking) clear(limit int) (done bool) {
	keys := r.tx.keys(r.order().first(limit))
	for _, k := range keys {
		r.noteChange()
		r.tx.Standings(sortKeyIn(k).player).Delete(uint64(r.id))
		r.tx.delete(k)
	}
	return len(keys) < limit && r.tx.deleteAll(r.tx.scoped(tagRankIndex).with(uint64(r.id)), limit)
}
