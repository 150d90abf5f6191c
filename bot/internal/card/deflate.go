package card

import (
	"encoding/binary"
	"math/bits"
)

// The bounds of a match, and the symbols that are not bytes, in RFC 1951.
const (
	shortestMatch, longestMatch, farthestMatch = 4, 258, 32768

	endOfBlock, firstLength, longestLength, symbolCount = 256, 257, 285, 286
)

// deflate appends a picture's rows as one block with the fixed codes of RFC 1951. It is quick because it
// knows where a flat picture repeats itself: in the row above, or where the same four bytes last stood.
func deflate(out, data []byte, stride int) []byte {
	const hashBits, lastBlockWithFixedCodes = 13, 0b011
	var lastSeen [1 << hashBits]int32
	w := bitWriter{out: out, symbols: fixedCodes()}
	w.write(lastBlockWithFixedCodes, 3)
	for at := 0; at < len(data); {
		length, distance := 0, 0
		if at+shortestMatch <= len(data) {
			ahead := data[at:min(at+longestMatch, len(data))]
			next := binary.LittleEndian.Uint32(ahead)
			seen := &lastSeen[next*2654435761>>(32-hashBits)]
			for _, from := range [...]int{at - 1, int(*seen), at - stride} {
				if from < 0 || from == at || at-from > farthestMatch || binary.LittleEndian.Uint32(data[from:]) != next {
					continue
				}
				if data[from+length] != ahead[length] {
					continue // it cannot be longer
				}
				if n := commonLength(ahead, data[from:]); n > length {
					length, distance = n, at-from
				}
				if length == len(ahead) {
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
	symbols [symbolCount]code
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

// code is a Huffman code as it is written, highest bit first.
type code struct{ bits, size uint16 }

func newCode(value, size uint16) code { return code{bits.Reverse16(value) >> (16 - size), size} }

// fixedCodes is the table in section 3.2.6.
func fixedCodes() (codes [symbolCount]code) {
	for s := range uint16(symbolCount) {
		switch {
		case s < 144:
			codes[s] = newCode(0x30+s, 8)
		case s < 256:
			codes[s] = newCode(0x190+s-144, 9)
		case s < 280:
			codes[s] = newCode(s-256, 7)
		default:
			codes[s] = newCode(0xc0+s-280, 8)
		}
	}
	return codes
}

func (w *bitWriter) symbol(s uint) { w.write(uint(w.symbols[s].bits), uint(w.symbols[s].size)) }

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
	c := newCode(uint16(2*extra+distance>>extra), 5)
	w.write(uint(c.bits)|distance&(1<<extra-1)<<c.size, uint(c.size)+extra)
}
