package card

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

const (
	// A glyph stands at a whole quarter of a pixel, so that its shape can be used again.
	glyphStep = 1 << 6 / 4
	// maxGlyphs bounds the shapes that are kept, at about 2 MB.
	maxGlyphs = 4096
)

type glyphKey struct {
	typeface
	char   rune
	offset fixed.Int26_6
}

// glyph is a character's shape, around its place on the baseline.
type glyph struct {
	cover   *image.Alpha
	advance fixed.Int26_6
}

// shape draws a glyph once, and then remembers it.
func (p *Painter) shape(key glyphKey, face font.Face) glyph {
	if shape, known := p.shapes.Get(key); known {
		return shape
	}
	bounds, mask, at, advance, _ := face.Glyph(fixed.Point26_6{X: key.offset}, key.char)
	shape := glyph{image.NewAlpha(bounds), advance}
	if mask != nil {
		draw.Draw(shape.cover, bounds, mask, at, draw.Src)
	}
	p.shapes.Add(key, shape)
	return shape
}

// letters draws a text from a point on its baseline.
func (c *canvas) letters(text string, x, y int, s style) {
	face, dot, previous := c.face(s), fixed.I(x), rune(-1)
	for _, char := range text {
		if previous >= 0 {
			dot += face.Kern(previous, char)
		}
		at := (dot + glyphStep/2) &^ (glyphStep - 1)
		shape := c.shape(glyphKey{typeface{s.size, s.bold}, char, at - fixed.I(at.Floor())}, face)
		c.stamp(shape.cover, image.Pt(at.Floor(), y), s.color)
		dot, previous = dot+shape.advance, char
	}
}

func (c *canvas) stamp(cover *image.Alpha, at image.Point, ink color.RGBA) {
	r := cover.Rect.Add(at).Intersect(c.pixels.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.pixels.Pix[c.pixels.PixOffset(r.Min.X, y):]
		for x, share := range cover.Pix[cover.PixOffset(r.Min.X-at.X, y-at.Y):][:r.Dx()] {
			if share != 0 {
				pixel := row[4*x:][:3]
				pixel[0], pixel[1], pixel[2] = mix(pixel[0], ink.R, share), mix(pixel[1], ink.G, share), mix(pixel[2], ink.B, share)
			}
		}
	}
}

func mix(under, over, share uint8) uint8 {
	return uint8((uint32(under)*uint32(0xff-share) + uint32(over)*uint32(share) + 0x7f) / 0xff)
}
