package storage

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"

	"mastermind/storage/internal/kv"
)

// formatVersion keeps older bots out. docs/contributing.md says when it must rise.
//
// Each version has all of the earlier ones' keys and records as they were. It adds fields
// and timers, which an older bot would drop, and rules for bans, which it would break.
const formatVersion = 3

var (
	errNewerFormat   = errors.New("was written by a newer version of mastermind")
	errUnknownFormat = errors.New("has a missing or damaged format version")
)

// ensureFormat marks an empty or older database with this version, and refuses one that it cannot read.
func (s *Store) ensureFormat(ctx context.Context) error {
	err := s.engine.Update(ctx, housekeepingScope, func(w kv.Writer) error {
		if current, err := checkFormat(w); err != nil || current {
			return err
		}
		return w.Put([]byte(formatKey), sealFormat(formatVersion))
	})
	return explainFormat(Describe(s.location), err)
}

func checkFormat(r kv.Reader) (current bool, err error) {
	value, err := r.Get([]byte(formatKey))
	if err != nil {
		return false, err
	}
	if value != nil {
		return bytes.Equal(value, sealFormat(formatVersion)), acceptFormat(value)
	}
	empty := true
	err = r.Scan(kv.Range{Limit: 1}, func(_, _ []byte) bool {
		empty = false
		return false
	})
	if err == nil && !empty {
		err = errUnknownFormat
	}
	return false, err
}

func sealFormat(version uint64) []byte {
	return seal([]byte(formatKey), binary.AppendUvarint(nil, version))
}

func acceptFormat(value []byte) error {
	payload, err := unseal([]byte(formatKey), value)
	version, _ := binary.Uvarint(payload)
	switch {
	case errors.Is(err, errNewerRecord) || version > formatVersion:
		return errNewerFormat
	case version == 0:
		return errUnknownFormat
	}
	return nil
}

// explainFormat names the database or the backup in a refusal of its format.
func explainFormat(name string, err error) error {
	switch {
	case errors.Is(err, errNewerFormat):
		return fmt.Errorf("%s %w; upgrade mastermind to use it", name, err)
	case errors.Is(err, errUnknownFormat):
		return fmt.Errorf("%s %w; try `mastermind repair`, or %s", name, err, restoreAdvice)
	}
	return err
}
