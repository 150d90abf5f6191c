package storage

import (
	"bytes"
	"encoding/binary"
	"slices"
)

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
