package storage

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"time"
)

// These constants repeat rules of the bot, which are needed to judge a record from a backup.
const (
	seasonResetBits = 32                          // a season's ranking has the period season<<32 + resets
	longestEvent    = 31*24*time.Hour + time.Hour // a month in which the clocks go back
	duelRetention   = 30 * 24 * time.Hour
)

// reconcile makes the mended records agree with those around them. Even a record that was mended exactly may
// need a new timer: one that fired while the record's key was damaged found nothing, and is gone.
func (m *mender) reconcile() {
	var rankings []RankingID
	for _, c := range m.changes {
		switch p := c.key.parts(); p.tag {
		case tagStanding:
			rankings = append(rankings, RankingID(p.numbers[1]))
		case tagOrder, tagRankIndex:
			rankings = append(rankings, RankingID(p.numbers[0]))
		case tagRunning, tagBoard:
			amend(m, c, m.reconcileBoard)
		case tagEvent:
			amend(m, c, m.reconcileEvent)
			m.delete(m.scoped(tagEventIndex).with(0)) // the bot builds it again
		case tagBracket:
			amend(m, c, func(b *Bracket, stale bool) { m.reconcileBracket(p.numbers[0], b, stale) })
		case tagDuel:
			amend(m, c, m.reconcileDuel)
		case tagMember:
			amend(m, c, func(member *Member, stale bool) {
				member.Rivals = slices.DeleteFunc(member.Rivals, func(r Rival) bool { return stale && m.erased(r.Player) })
			})
		case tagPost:
			amend(m, c, m.reconcilePost)
		case tagSentPost:
			amend(m, c, func(post *Post, stale bool) {
				post.Named = slices.DeleteFunc(post.Named, func(player uint64) bool { return stale && m.erased(player) })
				if post.Pings != nil {
					post.Pings.Players = slices.DeleteFunc(post.Pings.Players, m.erased)
				}
			})
			m.ensureTimer(m.now, DropSentPost, p.numbers[0])
		case tagChannel:
			amend(m, c, func(channel *Channel, stale bool) { m.reconcileChannel(p.numbers[0], channel, stale) })
		case tagBan: // its timer works out what is due, also for a ban that was discarded
			m.ensureTimer(m.now, TendBan, p.numbers[0])
		case tagDailyPing:
			// A backup does not know who has stopped their pings since, and nobody is pinged unasked.
			if ping, found := peek[DailyPing](m.Tx, c.key); found && c.stale {
				m.delete(c.key)
			} else {
				m.ensureTimer(ping.Until, LapsePing, p.numbers[0])
			}
		case tagDeed:
			amend(m, c, m.reconcileDeed)
		case tagHolders:
			amend(m, c, func(h *Holders, stale bool) {
				h.Players = slices.DeleteFunc(h.Players, func(player uint64) bool { return stale && m.erased(player) })
			})
		}
	}
	slices.Sort(rankings)
	for _, id := range slices.Compact(rankings) {
		m.reindex(Ranking{m.Tx, id}) // it may be a hidden twin
	}
	for _, c := range m.changes { // the settings come last, since their counters depend on the other records
		if c.key.parts().tag != tagSettings {
			continue
		}
		if s, found := peek[Settings](m.Tx, c.key); c.stale || !found && m.getSealed(c.key) == nil {
			m.raiseCounters(&s)
			m.put(c.key, encode(m.Tx, &s))
		}
	}
}

// amend calls adjust on a record, unless it was discarded. It saves the result only if the record came from a
// backup.
func amend[R any](m *mender, c change, adjust func(record *R, stale bool)) {
	if record, found := peek[R](m.Tx, c.key); found {
		adjust(&record, c.stale)
		if c.stale {
			m.put(c.key, encode(m.Tx, &record))
		}
	}
}

// erased keeps a backup from bringing back a player who has since asked to be forgotten.
func (m *mender) erased(player uint64) bool {
	return player != 0 && m.getSealed(m.scoped(tagMember).with(player)) == nil
}

func (m *mender) ensureTimer(due Instant, kind TimerKind, subject uint64) {
	if t := (Timer{due, m.scope, kind, subject}); due != 0 && m.getSealed(t.key()) == nil {
		m.PutTimer(t)
	}
}

// takeTimers removes a subject's timers, and returns when the last was due.
func (m *mender) takeTimers(kind TimerKind, subject uint64) (due Instant) {
	var found []key
	m.scanSealed(lane(kind >= TendBoard).first(0), func(k, _ []byte) bool {
		if t := key(k); t.fromEnd(3) == m.scope && t.fromEnd(2) == uint64(kind) && t.fromEnd(1) == subject {
			found, due = append(found, slices.Clone(t)), Instant(t.fromEnd(4))
		}
		return true
	})
	for _, k := range found {
		m.delete(k)
	}
	return due
}

// reconcileBoard may leave a second timer, which does no harm: a board's timer works out for itself what is due.
func (m *mender) reconcileBoard(b *Board, stale bool) {
	m.ensureTimer(b.Timer, TendBoard, b.ID)
	if !stale {
		return
	}
	gone := func(player uint64) bool {
		return player != 0 && m.getSealed(m.scoped(tagPlay).with(player, b.ID)) == nil
	}
	if gone(b.Owner) {
		b.Owner, b.OwnerName = 0, ""
	}
	for i, p := range b.Players {
		if gone(p.ID) {
			b.Players[i] = Player{}
		}
	}
}

// reconcileEvent learns from an event's timer how far it had come, so that it is not opened or closed twice.
func (m *mender) reconcileEvent(e *Event, stale bool) {
	due := m.takeTimers(TendEvent, e.ID)
	if stale {
		e.Entrants = max(e.Entrants, len(m.keys(m.Entrants(e.ID).prefix.first(0))))
	}
	if stale && (e.Stage == Pending || e.Stage == Running) {
		moved := due != e.Timer && due > m.now.Add(longestPostponement) // not merely put off after a failure
		switch {
		case moved && due > e.Starts.Add(longestEvent): // only the timer that deletes an ended event is due this late
			e.Stage = Cancelled
			if e.Ends <= m.now {
				e.Stage = Finished
			}
			e.Ends, e.Timer = min(e.Ends, m.now), due
		case moved && e.Stage == Pending && e.Starts > m.now: // its start was edited
			e.Starts, e.Ends, e.Timer = due, due+e.Ends-e.Starts, due
		case moved: // it has started, or was extended
			e.Stage, e.Ends, e.Timer = Running, due, due
		case e.Stage == Pending && (e.Entrants > 0 && e.Starts <= m.now || due == e.Ends):
			e.Stage, e.Timer = Running, e.Ends
		}
	}
	if stale && e.Reminder != 0 && e.Reminder <= m.now { // it may have gone out since
		e.Reminder, e.Noticed, e.LastCalled = 0, true, e.Stage != Pending
	}
	m.ensureTimer(e.Timer, TendEvent, e.ID)
	m.ensureTimer(e.Reminder, RemindEvent, e.ID)
}

// reconcileBracket has the bot judge the round again, from the entrants' own results.
func (m *mender) reconcileBracket(event uint64, b *Bracket, stale bool) {
	m.ensureTimer(m.now, TendBracket, event)
	m.ensureTimer(b.Ends, TendBracket, event)
	for i, player := range b.Players {
		if stale && m.getSealed(m.Entrants(event).prefix.with(player)) == nil { // they have been erased since
			b.Players[i] = 0
		}
	}
}

// reconcileDuel calls off a duel that was open in the backup. It may have been decided since, and must not be rated twice.
func (m *mender) reconcileDuel(d *Duel, stale bool) {
	if stale && (d.Stage == Pending || d.Stage == Running) {
		d.Stage, d.Deadline = Cancelled, min(d.Deadline, m.now)
	}
	for i, side := range d.Sides {
		if stale && m.erased(side.Player) {
			d.Sides[i] = Side{Forfeit: side.Forfeit, Won: side.Won}
		}
	}
	if d.Stage == Running {
		m.ensureTimer(d.Deadline, TendDuel, d.ID)
	} else {
		m.ensureTimer(d.Deadline.Add(duelRetention), TendDuel, d.ID)
	}
}

func (m *mender) reconcilePost(p *Post, stale bool) {
	m.takeTimers(SendPost, p.ID) // two would send it twice
	m.ensureTimer(p.Timer, SendPost, p.ID)
	if stale { // it may have gone out since
		p.Doubtful = cmp.Or(p.Doubtful, p.Created)
	}
	if stale && p.Pings != nil {
		p.Pings.Players = slices.DeleteFunc(p.Pings.Players, m.erased)
	}
}

func (m *mender) reconcileChannel(id uint64, channel *Channel, stale bool) {
	if !stale {
		return
	}
	for _, k := range m.keys(m.Boards().running.prefix.first(0)) {
		b, _ := peek[Board](m.Tx, k)
		if b.Channel == id && (b.Kind == ChannelBoard || b.Kind == ChallengeBoard || b.Kind == TogetherBoard) {
			channel.Board = b.ID
		}
	}
}

func (m *mender) reconcileDeed(d *Deed, _ bool) {
	if m.erased(d.By) {
		d.By = 0
	}
	if m.erased(d.Target) {
		d.Target, d.Note = 0, "" // it may hold their name, which is no longer known
	}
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
	s.LastDeed = max(s.LastDeed, highest(tagDeed))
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

// reindex makes a ranking's lines and counts agree with its standings, and writes only those that differ.
func (m *mender) reindex(r Ranking) {
	lines, unsure := map[string][]byte{}, map[uint64]bool{}
	m.scanSealed(m.scoped(tagStanding).first(0), func(k, value []byte) bool {
		if key(k).fromEnd(1) != uint64(r.id) {
			return true
		}
		if payload, err := unseal(k, value); err == nil {
			lines[string(sortKeyOf(decode[Standing](m.Tx, payload)).under(r.order()))] = bytes.Clone(payload)
		} else {
			unsure[key(k).fromEnd(2)] = true
		}
		return true
	})
	m.align(r.order(), lines, func(k key) bool { return unsure[sortKeyIn(k).player] })

	sizes := map[string]int64{}
	for _, k := range m.keys(r.order().first(0)) {
		for t := range tierCount {
			sizes[string(t.first(sortKeyIn(k)).under(r.rankIndex(t)))]++
		}
	}
	counts := map[string][]byte{}
	for k, size := range sizes {
		counts[k] = binary.AppendVarint(nil, size)
	}
	m.align(m.scoped(tagRankIndex).with(uint64(r.id)), counts, func(key) bool { return false })
}

// align makes the records under a prefix equal to wanted. It leaves alone those that are spared, and damaged
// ones, which are mended separately.
func (m *mender) align(prefix key, wanted map[string][]byte, spared func(key) bool) {
	var surplus []key
	m.scanSealed(prefix.first(0), func(k, value []byte) bool {
		payload, err := unseal(k, value)
		if want, ok := wanted[string(k)]; err != nil || ok && bytes.Equal(payload, want) {
			delete(wanted, string(k))
		} else if !ok && !spared(k) {
			surplus = append(surplus, slices.Clone(k))
		}
		return true
	})
	for _, k := range surplus {
		m.delete(k)
	}
	for k, payload := range wanted {
		m.put(key(k), payload)
	}
}
