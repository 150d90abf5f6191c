package postgres

import (
	"bytes"
	"slices"

	"mastermind/storage/internal/kv"
)

// cache is what a lane has read, absent keys included. Its scope's lock keeps that scope's records as they
// are. Those of other scopes may change, but were read after each of the lane's updates had been called.
type cache struct {
	entries []entry // in key order
	end     []byte  // if not nil, the table has no key from here on
}

// entry is a record, and the news that there is none from gap up to it.
type entry struct {
	kv.Record
	gap []byte
}

func (c *cache) find(key []byte) (int, bool) {
	return slices.BinarySearchFunc(c.entries, key, func(e entry, key []byte) int { return bytes.Compare(e.Key, key) })
}

func (c *cache) get(key []byte) (value []byte, known bool) {
	i, found := c.find(key)
	if found {
		return c.entries[i].Value, true
	}
	return nil, i < len(c.entries) && bytes.Compare(c.entries[i].gap, key) <= 0 || c.end != nil && bytes.Compare(c.end, key) <= 0
}

func (c *cache) add(gap []byte, record kv.Record) {
	if i, found := c.find(record.Key); !found {
		c.entries = slices.Insert(c.entries, i, entry{record, gap})
	} else if bytes.Compare(gap, c.entries[i].gap) < 0 {
		c.entries[i].gap = gap
	}
}

// addPage takes the first records from a key on, which may be the table's last.
func (c *cache) addPage(from []byte, page []kv.Record, last bool) {
	for _, record := range page {
		c.add(from, record)
		from = record.Key
	}
	if last {
		c.end = from
	}
}
