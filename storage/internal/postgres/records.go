package postgres

import (
	"bytes"
	"slices"

	"mastermind/storage/internal/kv"
)

// records are in key order. A nil value stands for a deleted key.
type records []kv.Record

// sorted puts a list in order, in place. Of records with the same key, the last remains.
func sorted(list []kv.Record) records {
	slices.Reverse(list)
	slices.SortStableFunc(list, func(a, b kv.Record) int { return bytes.Compare(a.Key, b.Key) })
	return slices.CompactFunc(list, func(a, b kv.Record) bool { return bytes.Equal(a.Key, b.Key) })
}

func (rs records) find(key []byte) (int, bool) {
	return slices.BinarySearchFunc(rs, key, func(r kv.Record, key []byte) int { return bytes.Compare(r.Key, key) })
}

func (rs records) get(key []byte) (value []byte, found bool) {
	if i, found := rs.find(key); found {
		return rs[i].Value, true
	}
	return nil, false
}

func (rs *records) set(record kv.Record) {
	if i, found := rs.find(record.Key); found {
		(*rs)[i] = record
	} else {
		*rs = slices.Insert(*rs, i, record)
	}
}

func (rs records) within(r kv.Range) records {
	first, _ := rs.find(r.From)
	if rs = rs[first:]; r.To == nil {
		return rs
	}
	end, _ := rs.find(r.To)
	return rs[:end]
}

func (rs records) split() (keys, values, deleted [][]byte) {
	for _, r := range rs {
		if r.Value == nil {
			deleted = append(deleted, r.Key)
		} else {
			keys, values = append(keys, r.Key), append(values, r.Value)
		}
	}
	return keys, values, deleted
}
