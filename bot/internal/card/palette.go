package card

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// shade stands for all the colours that agree in the top five bits of each channel.
type shade struct {
	color  color.RGBA // the majority's, so that flat areas keep their exact colour
	lead   int32      // of that majority, by Boyer and Moore's vote
	pixels int32
	index  uint8 // of the nearest palette colour so far
	miss   int32 // the squared distance to it
}

// run is neighbouring pixels of one colour in a row. A card has far fewer runs than pixels.
type run struct {
	length, shade uint16
}

// paletted reduces an opaque picture to 256 colours. Its PNG is a third of the
// size and quicker to write, and cards are flat enough that the loss does not show.
func (b *buffers) paletted(full *image.RGBA) indexed {
	var places [1 << 15]uint16 // in shades, counted from 1
	shades, runs := b.shades[:0], b.runs[:0]
	for rest := range slices.Chunk(full.Pix, full.Stride) {
		for len(rest) >= 4 {
			at := &places[int(rest[0]>>3)<<10|int(rest[1]>>3)<<5|int(rest[2]>>3)]
			if *at == 0 {
				shades = append(shades, shade{miss: 3 * 256 * 256})
				*at = uint16(len(shades))
			}
			length := runLength(rest)
			shades[*at-1].count(color.RGBA{rest[0], rest[1], rest[2], 0xff}, int32(length))
			runs, rest = append(runs, run{uint16(length), *at - 1}), rest[4*length:]
		}
	}
	small := indexed{width: full.Rect.Dx(), height: full.Rect.Dy(), palette: choosePalette(shades)}
	size := (small.width + 1) * small.height
	b.shades, b.runs, b.rows = shades, runs, resized(b.rows, size+8)
	small.rows = b.rows[:size]
	for at := 0; at < size; {
		b.rows[at] = 0
		at++
		for end := at + small.width; at < end; at, runs = at+int(runs[0].length), runs[1:] {
			// Eight at a time: the next run overwrites what goes too far.
			eight := uint64(shades[runs[0].shade].index) * 0x0101010101010101
			for done := 0; done < int(runs[0].length); done += 8 {
				binary.LittleEndian.PutUint64(b.rows[at+done:], eight)
			}
		}
	}
	return small
}

// runLength counts the pixels at the start that are like the first.
func runLength(pixels []uint8) int {
	first, end := binary.LittleEndian.Uint32(pixels), 4
	for two := uint64(first)<<32 | uint64(first); end+8 <= len(pixels) && binary.LittleEndian.Uint64(pixels[end:]) == two; {
		end += 8
	}
	if end < len(pixels) && binary.LittleEndian.Uint32(pixels[end:]) == first {
		end += 4
	}
	return end / 4
}

func (s *shade) count(pixel color.RGBA, times int32) {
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
func choosePalette(shades []shade) (palette []color.RGBA) {
	// A shade that is so rare and so well served that no eye could tell takes no further part.
	const closeEnough = 300
	open := make([]*shade, len(shades))
	for i := range shades {
		open[i] = &shades[i]
	}
	for next := open[0]; next != nil && len(palette) < 256; {
		added, worst, kept := next.color, int64(0), 0
		next = nil
		for _, s := range open {
			r, g, b := int32(s.color.R)-int32(added.R), int32(s.color.G)-int32(added.G), int32(s.color.B)-int32(added.B)
			if miss := r*r + g*g + b*b; miss < s.miss {
				s.index, s.miss = uint8(len(palette)), miss
			}
			loss := int64(s.pixels) * int64(s.miss)
			if loss > worst {
				next, worst = s, loss
			}
			if loss > closeEnough {
				open[kept] = s
				kept++
			}
		}
		open, palette = open[:kept], append(palette, added)
	}
	return palette
}
