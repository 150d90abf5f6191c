package storage

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"

	"mastermind/storage/internal/kv"
)

// maxBitFlipSize is the size up to which CRC-32 never takes two flipped bits for one.
const maxBitFlipSize = 11_000

// undoBitFlip returns a damaged record as it was written, if its checksum shows that just one bit has changed.
func undoBitFlip(r kv.Record) (kv.Record, bool) {
	end := len(r.Value) - checksumSize
	if end < 1 || len(r.Key)+len(r.Value) > maxBitFlipSize {
		return kv.Record{}, false
	}
	whole := slices.Concat(r.Key, r.Value)
	mended := kv.Record{Key: whole[:len(r.Key):len(r.Key)], Value: whole[len(r.Key):]}
	computed := checksum(r.Key, r.Value[:end])
	difference := computed ^ binary.BigEndian.Uint32(r.Value[end:])
	if bits.OnesCount32(difference) == 1 { // the checksum itself was hit
		binary.BigEndian.PutUint32(mended.Value[end:], computed)
		return mended, true
	}
	// What a flipped bit does to a CRC depends only on its distance from the end, so try each distance in turn.
	effect := uint32(1)
	for bit := 8*(len(r.Key)+end) - 1; bit >= 0; bit-- {
		effect = effect>>1 ^ (effect&1)*crc32.IEEE
		if effect == difference {
			whole[bit/8] ^= 1 << (bit % 8)
			return mended, true
		}
	}
	return kv.Record{}, false
}
