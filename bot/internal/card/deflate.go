package card

import (
	"encoding/binary"
	"math/bits"
)

// The bounds of a match, and the symbols that are not bytes, in RFC 1951.
const (
	shortestMatch, longestMatch, farthestMatch = 4, 258, 32768

	endOfBlock, firstLength, longestLength = 256, 257, 285
)

// deflate appends a picture's rows as one block with the fixed codes of RFC 1951. It is quick because it
// knows where a flat picture repeats itself: in the row above, or where the same four bytes last stood.
func deflate(out, data []byte, stride int) []byte {
	const hashBits, lastBlockWithFixedCodes = 13, 0b011
	var lastSeen [1 << hashBits]int32
	w := bitWriter{out: out}
	w.write(lastBlockWithFixedCodes, 3)
	for at := 0; at < len(data); {
		length, distance := 0, 0
		if at+shortestMatch <= len(data) {
			next := binary.LittleEndian.Uint32(data[at:])
			seen := &lastSeen[next*2654435761>>(32-hashBits)]
			for _, from := range [...]int{at - 1, int(*seen), at - stride} {
				if from < 0 || from == at || at-from > farthestMatch || binary.LittleEndian.Uint32(data[from:]) != next {
					continue
				}
				if n := commonLength(data[at:min(at+longestMatch, len(data))], data[from:]); n > length {
					length, distance = n, at-from
				}
				if length == longestMatch {
					break
				}
			}
			*seen = int32(at)
		}
		if length == 0 {
			w.symbol(uint(data[at]))
			at++
		} else {
			w.match(uint(length), uint(distance))
			at += length
		}
	}
	w.symbol(endOfBlock)
	return w.finish()
}

// commonLength counts the bytes with which a begins that b begins with too. b is the longer.
func commonLength(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differs := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differs != 0 {
			return n + bits.TrailingZeros64(differs)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

type bitWriter struct {
	out     []byte
	pending uint64
	count   uint
}

func (w *bitWriter) write(value, size uint) {
	w.pending |= uint64(value) << w.count
	if w.count += size; w.count >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending, w.count = w.pending>>32, w.count-32
	}
}

func (w *bitWriter) finish() []byte {
	return binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))[:len(w.out)+int(w.count+7)/8]
}

// code writes a Huffman code, which goes highest bit first.
func (w *bitWriter) code(code, size uint) {
	w.write(uint(bits.Reverse16(uint16(code)))>>(16-size), size)
}

// symbol follows the table in section 3.2.6.
func (w *bitWriter) symbol(s uint) {
	switch {
	case s < 144:
		w.code(0x30+s, 8)
	case s < 256:
		w.code(0x190+s-144, 9)
	case s < 280:
		w.code(s-256, 7)
	default:
		w.code(0xc0+s-280, 8)
	}
}

// match follows the tables in section 3.2.5: four lengths, or two distances, for each number of extra bits.
func (w *bitWriter) match(length, distance uint) {
	if length == longestMatch {
		w.symbol(longestLength)
	} else {
		length -= 3
		extra := uint(max(bits.Len(length)-3, 0))
		w.symbol(firstLength + 4*extra + length>>extra)
		w.write(length&(1<<extra-1), extra)
	}
	distance--
	extra := uint(max(bits.Len(distance)-2, 0))
	w.code(2*extra+distance>>extra, 5)
	w.write(distance&(1<<extra-1), extra)
}
