package storage

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"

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

// ensureFormat marks an empty database with this version, upgrades an older one, and refuses one that it cannot read.
func (s *Store) ensureFormat(ctx context.Context) error {
	var older bool
	err := s.engine.Update(ctx, housekeepingScope, func(w kv.Writer) error {
		version, err := storedFormat(w)
		if err == nil && version == 0 {
			err = w.Put([]byte(formatKey), sealFormat(formatVersion))
		}
		if err != nil {
			return err
		}
		older = isOlderFormat(version)
		s.origin, err = ensureOrigin(w, older)
		return err
	})
	if err == nil && older {
		err = s.upgrade(ctx)
	}
	return explainFormat(Describe(s.location), err)
}

// upgrade sets the timers that formats 1 and 2 could lose when the clock stepped back.
func (s *Store) upgrade(ctx context.Context) error {
	if set, err := s.setLostTimers(ctx, nil); err != nil {
		s.log.Error("cannot look for lost timers; run `mastermind check`", "error", err)
	} else if set > 0 {
		s.log.Warn("set lost timers again, so what was stuck goes on", "timers", set)
	}
	return s.engine.Update(ctx, housekeepingScope, func(w kv.Writer) error {
		return w.Put([]byte(formatKey), sealFormat(formatVersion))
	})
}

// upgradedOrigin is the bit that marks the origin of a database which has backups without one.
const upgradedOrigin = 1

// ensureOrigin returns the database's origin, and draws one if it has none.
func ensureOrigin(w kv.Writer, upgraded bool) (uint64, error) {
	k := []byte(originKey)
	if stored, err := w.Get(k); err != nil || stored != nil {
		return originIn(stored), err
	}
	origin := rand.Uint64() &^ upgradedOrigin
	if upgraded {
		origin |= upgradedOrigin
	}
	return origin, w.Put(k, seal(k, binary.AppendUvarint(nil, origin)))
}

// originIn reads the random number that a database shares with its backups. It is 0 in formats 1 and 2.
func originIn(value []byte) uint64 {
	payload, _ := unseal([]byte(originKey), value)
	origin, _ := binary.Uvarint(payload)
	return origin
}

// storedFormat is 0 for an empty database.
func storedFormat(r kv.Reader) (version uint64, err error) {
	value, err := r.Get([]byte(formatKey))
	if err != nil {
		return 0, err
	}
	if value != nil {
		payload, _ := unseal([]byte(formatKey), value)
		version, _ = binary.Uvarint(payload)
		return version, acceptFormat(value)
	}
	empty := true
	err = r.Scan(kv.Range{Limit: 1}, func(_, _ []byte) bool {
		empty = false
		return false
	})
	if err == nil && !empty {
		err = errUnknownFormat
	}
	return 0, err
}

func isOlderFormat(version uint64) bool { return version != 0 && version < formatVersion }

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
