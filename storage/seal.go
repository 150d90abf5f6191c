package storage

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// Every stored value is sealed: a version byte, the payload, and a CRC-32 of
// the key and those two. bbolt checksums only its meta pages, so without this a
// flipped bit would read back as a wrong move.
const (
	recordVersion = 1
	checksumSize  = 4
)

var (
	// ErrDamaged means that a record fails its checksum, and that nothing changed.
	ErrDamaged     = errors.New("a record is damaged")
	errNewerRecord = errors.New("a record was written by a newer version of mastermind")
)

func seal(key, payload []byte) []byte {
	value := make([]byte, 0, 1+len(payload)+checksumSize)
	value = append(append(value, recordVersion), payload...)
	return binary.BigEndian.AppendUint32(value, checksum(key, value))
}

func unseal(key, value []byte) (payload []byte, err error) {
	end := len(value) - checksumSize
	switch {
	case end < 1 || binary.BigEndian.Uint32(value[end:]) != checksum(key, value[:end]):
		return nil, ErrDamaged
	case value[0] > recordVersion:
		return nil, errNewerRecord
	}
	return value[1:end], nil
}

func checksum(key, body []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, body)
}
