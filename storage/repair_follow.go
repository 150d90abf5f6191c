package storage

import (
	"cmp"
	"slices"

	"mastermind/storage/internal/kv"
)

// seasonResetBits repeats a rule of the bot: a season's ranking has the period season<<32 + resets.
const seasonResetBits = 32

// follow brings the indexes and counters in line with the changed records.
func (m *mender) follow() {
	var rankings []RankingID
	var settings key
	for _, k := range m.changed {
		switch p := k.parts(); p.tag {
		case tagStanding:
			rankings = append(rankings, RankingID(p.numbers[1]))
		case tagOrder, tagRankIndex:
			rankings = append(rankings, RankingID(p.numbers[0]))
		case tagEvent:
			m.delete(m.scoped(tagEventIndex).with(0)) // the bot builds it again
		case tagBan: // its timer hides or shows the player, also for a ban that was discarded
			m.PutTimer(Timer{AtOnce, m.scope, LiftBan, p.numbers[0]})
		case tagSettings:
			settings = k
		}
		m.eraseAgain(k)
	}
	slices.Sort(rankings)
	for _, id := range slices.Compact(rankings) {
		m.reindex(Ranking{m.Tx, id}) // it may be a hidden twin
	}
	if settings != nil { // last, since their counters depend on the other records
		s, _ := peek[Settings](m.Tx, settings)
		m.raiseCounters(&s)
		m.PutSettings(s)
	}
}

// eraseAgain has a mended record cleared of those who erased their data while it could not be read or found.
func (m *mender) eraseAgain(k key) {
	r := kv.Record{Key: k, Value: m.getSealed(k)}
	if r.Value == nil {
		return
	}
	for _, player := range namedIn(r) {
		if player == 0 || player >= FormerPlayer || player == m.scope || !m.erased(player) {
			continue
		}
		m.PutTimer(Timer{AtOnce, m.scope, ErasePlayer, player})
		if tag := k.parts().tag; tag == tagRunning || tag == tagBoard { // the erasure finds games by these
			m.Plays(player).Put(k.fromEnd(1), struct{}{})
		}
	}
}

// erased takes two signs, since the one record that is missing may have been lost to the same damage.
func (m *mender) erased(player uint64) bool {
	has := func(k key) bool { return m.getSealed(k) != nil }
	ban, _ := peek[Ban](m.Tx, m.Bans().prefix.with(player))
	return ban.Erased || !has(m.Memberships(player).prefix.with(m.scope)) &&
		(!has(m.Members().prefix.with(player)) || has(m.Erased().prefix.with(HashPlayer(player))))
}

// namedIn lists the players whom a record names.
func namedIn(r kv.Record) (players []uint64) {
	switch p := key(r.Key).parts(); p.tag {
	case tagMember, tagPlay, tagStanding, tagDailyPing, tagDrafts:
		return p.numbers[:1]
	case tagEntrant:
		return p.numbers[1:]
	case tagRunning, tagBoard:
		b := recordIn[Board](r)
		for _, player := range b.Players {
			players = append(players, player.ID)
		}
		return append(players, b.Owner)
	case tagDuel:
		d := recordIn[Duel](r)
		return []uint64{d.Sides[0].Player, d.Sides[1].Player}
	case tagLogEntry:
		d := recordIn[LogEntry](r)
		return []uint64{d.By, d.Target}
	case tagHolders:
		return recordIn[Holders](r).Players
	case tagPost, tagSentPost:
		post := recordIn[Post](r)
		return append(post.Named, cmp.Or(post.Pings, &Pings{}).Players...)
	}
	return nil
}

// raiseCounters raises the counters of old or blank settings, or new records would overwrite those made since.
func (m *mender) raiseCounters(s *Settings) {
	highest := func(tag byte) (id uint64) {
		prefix := m.scoped(tag)
		m.scanSealed(prefix.first(0), func(k, value []byte) bool {
			if _, err := unseal(k, value); err == nil && key(k).fromEnd(1) < syncBit {
				id = key(k).fromEnd(1)
			}
			return true
		})
		return id
	}
	s.LastEvent = max(s.LastEvent, highest(tagEvent))
	s.LastLogEntry = max(s.LastLogEntry, highest(tagLogEntry))
	s.LastPost = max(s.LastPost, highest(tagPost))
	for _, id := range m.rankings() {
		switch period := id.Period(); id.Kind() {
		case DailyRanking:
			s.LastDaily = max(s.LastDaily, int(period))
		case SeasonRanking:
			season := Season{Number: int(period >> seasonResetBits), Resets: int(period & (1<<seasonResetBits - 1))}
			i, found := slices.BinarySearchFunc(s.Seasons, season, func(a, b Season) int { return a.Number - b.Number })
			if !found {
				s.Seasons = slices.Insert(s.Seasons, i, season)
			}
			s.Seasons[i].Resets = max(s.Seasons[i].Resets, season.Resets)
		}
	}
}

// rankings lists the scope's rankings that have any lines, with one short read for each.
func (m *mender) rankings() (ids []RankingID) {
	prefix := m.scoped(tagOrder)
	for r := prefix.first(1); ; {
		first := m.keys(r)
		if len(first) == 0 {
			return ids
		}
		r.From = slices.Concat(first[0], key{0})
		if p := first[0].parts(); p.tag == tagOrder {
			ids = append(ids, RankingID(p.numbers[0]))
			r.From = prefix.with(p.numbers[0]).first(0).To
		}
	}
}
