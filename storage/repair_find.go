package storage

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"mastermind/storage/internal/archive"
	"mastermind/storage/internal/kv"
)

// The most that one repair takes on.
const (
	maxRepairs     = 10_000
	maxRepairBytes = 64 << 20
)

// tagMisplaced begins the temporary key of a record that a repair found out of order. The time, the record's
// position and its old key follow.
const (
	tagMisplaced    = '?'
	misplacedPrefix = 1 + 2*8
)

func misplacedKey(now time.Time, position int64, k []byte) key {
	moved := append(key{tagMisplaced}.with(uint64(At(now)), uint64(position)), k...)
	return moved[:min(len(moved), kv.MaxKeySize)]
}

// damaged is a damaged record, and what could take its place.
type damaged struct {
	kv.Record       // as it was found
	at        key   // where it is stored
	position  int64 // among all records, from 1
	misplaced bool

	sound  kv.Record // has no key if nothing was found
	exact  bool      // sound is what was written, and not an earlier version
	backup string    // where sound was found, if in a backup
}

func newDamaged(r kv.Record) *damaged {
	d := &damaged{Record: kv.Record{Key: bytes.Clone(r.Key), Value: bytes.Clone(r.Value)}}
	d.at = d.Key
	if len(d.Key) > misplacedPrefix && d.Key[0] == tagMisplaced {
		d.Key = d.Key[misplacedPrefix:]
	}
	d.sound, d.exact = undoBitFlip(d.Record)
	return d
}

func (d *damaged) trueKey() key {
	if d.sound.Key != nil {
		return d.sound.Key
	}
	return d.Key
}

type foundDamage struct {
	records []*damaged
	total   int // with those that are beyond the limits
}

// findDamage reads every record. It refuses a database whose format this version does not know.
func findDamage(ctx context.Context, s *Store, steps Steps) (foundDamage, error) {
	var (
		found    foundDamage
		position int64
		size     int
		last     []byte     // the last sound key
		suspects []*damaged // the damaged records since that key
		format   error
	)
	// checkOrder marks the suspects whose keys do not lie between the sound keys around them.
	checkOrder := func(next []byte) {
		for _, d := range suspects {
			d.misplaced = bytes.Compare(d.at, last) <= 0 || next != nil && bytes.Compare(d.at, next) >= 0
			if !d.misplaced {
				last = append(last[:0], d.at...)
			}
		}
		suspects = nil
	}
	err := steps.walk("Looking for damage", s.engine).Walk(ctx, func(r kv.Record, _ int64) error {
		position++
		if position == 1 {
			format = errUnknownFormat
		}
		if !isDamaged(r) {
			if bytes.Compare(r.Key, last) <= 0 {
				return fmt.Errorf("%s is damaged (%w); %s", s.location, archive.ErrOutOfOrder, restoreAdvice)
			}
			if string(r.Key) == formatKey {
				format = acceptFormat(r.Value)
			}
			checkOrder(r.Key)
			last = append(last[:0], r.Key...)
			return nil
		}
		found.total++
		size += len(r.Key) + len(r.Value)
		if found.total > maxRepairs || size > maxRepairBytes {
			return nil
		}
		d := newDamaged(r)
		d.position = position
		found.records, suspects = append(found.records, d), append(suspects, d)
		if string(d.trueKey()) == formatKey {
			format = nil
			if d.exact {
				format = acceptFormat(d.sound.Value)
			}
		}
		return nil
	})
	if err != nil {
		return found, err
	}
	checkOrder(nil)
	return found, explainFormat(Describe(s.location), format)
}
