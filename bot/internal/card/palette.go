package card

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
)

// shade stands for all the colours that agree in the top five bits of each channel.
type shade struct {
	color  uint32 // the majority's, so that flat areas keep their exact colour
	lead   int32  // of that majority, by Boyer and Moore's vote
	pixels int32
	index  uint8 // of the nearest palette colour
}

// run is neighbouring pixels of one shade in a row. A card has far fewer runs than pixels.
type run struct {
	length, shade uint16
}

// paletted reduces an opaque picture to 256 colours. Its PNG is a third of the
// size and quicker to write, and cards are flat enough that the loss does not show.
func (b *buffers) paletted(full *image.RGBA) *image.Paletted {
	var places [1 << 15]uint16 // in shades, counted from 1
	shades, runs := b.shades[:0], b.runs[:0]
	for y := range full.Rect.Dy() {
		rest := full.Pix[y*full.Stride:][:full.Stride]
		for len(rest) >= 4 {
			at := &places[int(rest[0]>>3)<<10|int(rest[1]>>3)<<5|int(rest[2]>>3)]
			if *at == 0 {
				shades = append(shades, shade{})
				*at = uint16(len(shades))
			}
			length := runLength(rest)
			shades[*at-1].count(binary.LittleEndian.Uint32(rest[length/2*4:]), int32(length)) // its ends may be blended
			runs, rest = append(runs, run{uint16(length), *at - 1}), rest[4*length:]
		}
	}
	size := full.Rect.Dx() * full.Rect.Dy()
	b.shades, b.runs, b.indexes = shades, runs, resized(b.indexes, size+8)
	small := &image.Paletted{Pix: b.indexes[:size], Stride: full.Rect.Dx(), Rect: full.Rect, Palette: choosePalette(shades)}
	rest := b.indexes
	for _, r := range runs {
		// Eight at a time: the next run overwrites what goes too far.
		eight := uint64(shades[r.shade].index) * 0x0101010101010101
		for done := 0; done < int(r.length); done += 8 {
			binary.LittleEndian.PutUint64(rest[done:], eight)
		}
		rest = rest[r.length:]
	}
	return small
}

// runLength counts the pixels at the start that have the first one's shade.
func runLength(pixels []uint8) int {
	const topBits = 0xf8f8f8f8_f8f8f8f8
	two := func(at []uint8) uint64 { return binary.LittleEndian.Uint64(at) }
	first, rest := uint64(binary.LittleEndian.Uint32(pixels)), pixels[4:]
	for both := first<<32 | first; len(rest) >= 8; {
		if differs := (two(rest) ^ both) & topBits; differs != 0 {
			return (len(pixels)-len(rest))/4 + bits.TrailingZeros64(differs)/32
		}
		rest = rest[8:]
		for len(rest) >= 32 && (two(rest)^both)|(two(rest[8:])^both)|(two(rest[16:])^both)|(two(rest[24:])^both) == 0 {
			rest = rest[32:]
		}
	}
	return (len(pixels) - len(rest)) / 4
}

func (s *shade) count(pixel uint32, times int32) {
	s.pixels += times
	switch {
	case s.color == pixel:
		s.lead += times
	case s.lead < times:
		s.color, s.lead = pixel, times-s.lead
	default:
		s.lead -= times
	}
}

// choosePalette begins with the background, and keeps adding the shade that is worst served so far.
func choosePalette(shades []shade) (palette color.Palette) {
	// A shade so rare and so well served that no eye could tell takes no further part.
	const farthest, closeEnough = 20 * 20, 4000
	type candidate struct {
		r, g, b, pixels int32
		miss            int32 // the squared distance to the nearest palette colour
		shade           int32
	}
	open := make([]candidate, len(shades))
	for i, s := range shades {
		open[i] = candidate{int32(s.color & 0xff), int32(s.color >> 8 & 0xff), int32(s.color >> 16 & 0xff), s.pixels, 3 * 256 * 256, int32(i)}
	}
	for next := 0; len(open) > 0 && len(palette) < 256; {
		added, worst := open[next], int64(0)
		for i := 0; i < len(open); i++ {
			c := &open[i]
			r, g, b := c.r-added.r, c.g-added.g, c.b-added.b
			if miss := r*r + g*g + b*b; miss < c.miss {
				shades[c.shade].index, c.miss = uint8(len(palette)), miss
				if miss <= farthest && int64(c.pixels)*int64(miss) <= closeEnough {
					*c, open = open[len(open)-1], open[:len(open)-1]
					i--
					continue
				}
			}
			if loss := int64(c.pixels) * int64(c.miss); loss > worst {
				next, worst = i, loss
			}
		}
		palette = append(palette, color.RGBA{uint8(added.r), uint8(added.g), uint8(added.b), 0xff})
	}
	return palette
}
