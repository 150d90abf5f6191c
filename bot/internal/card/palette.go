package card

import (
	"image"
	"image/color"
)

// shade stands for all the colours that agree in the top five bits of each channel.
type shade struct {
	color  color.RGBA // the majority's, so that flat areas keep their exact colour
	lead   int        // of that majority, by Boyer and Moore's vote
	pixels int
	index  uint8 // of the nearest palette colour so far
	miss   int   // the squared distance to it
}

// paletted reduces an opaque picture to 256 colours. Its PNG is a third of the
// size and quicker to write, and cards are flat enough that the loss does not show.
func paletted(full *image.RGBA) *image.Paletted {
	var places [1 << 15]uint16 // in shades, counted from 1
	place := func(pixel []uint8) *uint16 {
		return &places[int(pixel[0]>>3)<<10|int(pixel[1]>>3)<<5|int(pixel[2]>>3)]
	}
	var shades []shade
	for rest := full.Pix; len(rest) >= 4; rest = rest[4:] {
		at := place(rest)
		if *at == 0 {
			shades = append(shades, shade{miss: 3 * 256 * 256})
			*at = uint16(len(shades))
		}
		shades[*at-1].count(color.RGBA{rest[0], rest[1], rest[2], 0xff})
	}
	small := image.NewPaletted(full.Rect, choosePalette(shades))
	for i := range small.Pix {
		small.Pix[i] = shades[*place(full.Pix[4*i:])-1].index
	}
	return small
}

func (s *shade) count(pixel color.RGBA) {
	s.pixels++
	switch {
	case s.color == pixel:
		s.lead++
	case s.lead == 0:
		s.color, s.lead = pixel, 1
	default:
		s.lead--
	}
}

// choosePalette keeps adding the shade that is worst served so far.
func choosePalette(shades []shade) color.Palette {
	var palette color.Palette
	for len(palette) < min(256, len(shades)) {
		worst := &shades[0]
		for i := range shades {
			if s := &shades[i]; int64(s.pixels)*int64(s.miss) > int64(worst.pixels)*int64(worst.miss) {
				worst = s
			}
		}
		for i := range shades {
			s := &shades[i]
			r, g, b := int(s.color.R)-int(worst.color.R), int(s.color.G)-int(worst.color.G), int(s.color.B)-int(worst.color.B)
			if miss := r*r + g*g + b*b; miss < s.miss {
				s.index, s.miss = uint8(len(palette)), miss
			}
		}
		palette = append(palette, worst.color)
	}
	return palette
}
