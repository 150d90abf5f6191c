package storage

import (
	"bytes"
	"encoding/binary"

	"mastermind/storage/internal/kv"
)

// mender mends the damaged records of one scope.
type mender struct {
	*Tx
	discard bool
	now     Instant

	actions []string
	left    int
	changed []key // mended or discarded, so that other records may have to follow
}

func (m *mender) mendAll(records []*damaged) {
	// Records that can be restored exactly come first, since the others may be rebuilt from them. A leaderboard's
	// lines come last, since they copy its scores.
	passOf := func(d *damaged) int {
		switch {
		case d.exact:
			return 0
		case d.trueKey().parts().tag != tagOrder:
			return 1
		}
		return 2
	}
	for pass := range 3 {
		for _, d := range records {
			if passOf(d) == pass {
				m.actions = append(m.actions, d.trueKey().describe()+": "+m.mend(d))
			}
		}
	}
	m.follow()
}

// mend mends one record, and returns a sentence that says how.
func (m *mender) mend(d *damaged) string {
	if !bytes.Equal(m.getSealed(d.at), d.Value) {
		return "the bot has replaced or deleted it meanwhile"
	}
	k := d.trueKey()
	if other := m.getSealed(k); other != nil && !bytes.Equal(k, d.at) {
		if d.exact && bytes.Equal(other, d.sound.Value) {
			m.delete(d.at)
			return "removed, since an equal record has taken its place"
		}
		return m.giveUp(d, "its key is damaged, and another record has taken its place")
	}
	switch {
	case d.exact && d.backup == "":
		m.putSound(d)
		return "one flipped bit was put back, and nothing is lost"
	case d.exact:
		m.putSound(d)
		return "found unchanged in " + d.backup + ", and nothing is lost"
	}
	if payload, ok := m.rebuild(d); ok {
		m.remove(d)
		m.put(k, payload)
		return "rebuilt from other records"
	}
	switch {
	case m.isDerived(k):
		m.remove(d)
		return "worked out again from other records"
	case len(k) > 0 && k[0] == tagTimer:
		m.remove(d)
		return "removed, since its key may be wrong; whatever waits for it gets a new one"
	case d.sound.Key != nil:
		m.putSound(d)
		return "taken from " + d.backup + "; any later change to them is lost"
	}
	return m.giveUp(d, "no backup has it as it last was")
}

func (m *mender) putSound(d *damaged) {
	m.delete(d.at)
	m.fail(m.writer.Put(d.sound.Key, d.sound.Value))
	m.changed = append(m.changed, d.sound.Key)
}

func (m *mender) remove(d *damaged) {
	m.delete(d.at)
	m.changed = append(m.changed, d.trueKey())
}

func (m *mender) giveUp(d *damaged, reason string) string {
	if !m.discard || string(d.trueKey()) == formatKey {
		m.left++
		return "left as it is, since " + reason
	}
	m.remove(d)
	return "discarded, since " + reason
}

// isDerived says whether follow, or the bot, will work a record out again once it is gone.
func (m *mender) isDerived(k key) bool {
	switch p := k.parts(); p.tag {
	case tagRankIndex, tagEventIndex:
		return true
	case tagOrder: // unless the score that it copies is damaged too
		standing := m.scoped(tagStanding).with(sortKeyIn(k).player, p.numbers[0])
		value := m.getSealed(standing)
		return value == nil || !isDamaged(kv.Record{Key: standing, Value: value})
	}
	return string(k) < kv.FirstRecordKey && string(k) != formatKey
}

// rebuild works out a record whose whole content follows from its key or from other records.
func (m *mender) rebuild(d *damaged) (payload []byte, ok bool) {
	k := d.trueKey()
	switch p := k.parts(); p.tag {
	case tagTimer:
		_, ok = readTimer(d.Record)
	case tagReceipt:
		return binary.AppendVarint(nil, int64(m.now)), true
	case tagPlay, tagMembership: // with its payload whole, the damage may be in the key
		return []byte(blank), !bytes.HasPrefix(d.Value, []byte{recordVersion, blank[0]})
	case tagErasure, tagServer: // a blank one only starts again: the erasure, or the wait before a server's data is erased
		return []byte(blank), true
	case tagTaps: // the keypad's buttons carry its draft
		return []byte(blank), true
	case tagOrder:
		ranking, at := p.numbers[0], sortKeyIn(k)
		if s, found := peek[Standing](m.Tx, m.scoped(tagStanding).with(at.player, ranking)); found && sortKeyOf(s) == at {
			return encode(m.Tx, &s), true
		}
	case tagStanding:
		player, ranking := p.numbers[0], RankingID(p.numbers[1])
		m.scanSealed(Ranking{m.Tx, ranking}.order().first(0), func(line, value []byte) bool {
			if sortKeyIn(line).player == player {
				copied, err := unseal(line, value)
				payload, ok = bytes.Clone(copied), err == nil
			}
			return !ok
		})
	}
	return payload, ok
}
