package card

import (
	"image"
	"image/color"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/opentype"
	"golang.org/x/text/unicode/norm"
)

const (
	ellipsis = "…"
	maxRunes = 300 // of one text; more could never be shown
)

type alignment int

const (
	left alignment = iota
	center
	right
)

type style struct {
	size  int
	bold  bool
	color color.RGBA
	align alignment
}

type typeface struct {
	size int
	bold bool
}

func (c *canvas) face(s style) font.Face {
	key := typeface{s.size, s.bold}
	if c.faces[key] == nil {
		outlines := c.medium
		if s.bold {
			outlines = c.bold
		}
		face, err := opentype.NewFace(outlines, &opentype.FaceOptions{Size: float64(s.size), DPI: 72})
		if err != nil {
			c.err, face = err, basicfont.Face7x13
		}
		c.faces[key] = face
	}
	return c.faces[key]
}

func (c *canvas) measure(text string, s style) int { return font.MeasureString(c.face(s), text).Ceil() }

// text draws one line within r, and returns how wide it came out.
func (c *canvas) text(text string, r image.Rectangle, s style) int {
	text, s = c.fit(c.drawable(text), r.Dx(), s)
	used := c.measure(text, s)
	capitals := s.size * 73 / 100 // their height, which is what the eye centres
	c.letters(text, r.Min.X+(r.Dx()-used)*int(s.align)/2, r.Min.Y+(r.Dy()+capitals)/2, s)
	return used
}

// fit shrinks a text by up to a quarter, and cuts off what is still too wide.
func (c *canvas) fit(text string, room int, s style) (string, style) {
	for smallest := s.size * 3 / 4; s.size > smallest && c.measure(text, s) > room; {
		s.size--
	}
	if c.measure(text, s) <= room {
		return text, s
	}
	kept := ""
	for at := range text {
		cut := strings.TrimSpace(text[:at]) + ellipsis
		if c.measure(cut, s) > room {
			break
		}
		kept = cut
	}
	return kept, s
}

// drawable reduces a text to what the fonts have. Styled letters become plain,
// emoji are left out, and a run in another script becomes an ellipsis.
func (c *canvas) drawable(text string) string {
	var kept []rune
	for _, r := range norm.NFC.String(text) {
		if len(kept) >= maxRunes {
			break
		}
		switch {
		case r == '\u00a0', r == '\u202f': // French groups its digits with these, and must not wrap there
			kept = append(kept, '\u00a0')
		case unicode.IsSpace(r):
			kept = append(kept, ' ')
		case unicode.In(r, unicode.C, unicode.M, unicode.Other_Default_Ignorable_Code_Point):
		case c.has(r):
			kept = append(kept, r)
		default:
			before := len(kept)
			for _, part := range norm.NFKD.String(string(r)) {
				if c.has(part) {
					kept = append(kept, part)
				}
			}
			if len(kept) == before && unicode.IsLetter(r) && (before == 0 || kept[before-1] != '…') {
				kept = append(kept, '…')
			}
		}
	}
	if strings.Trim(string(kept), " "+ellipsis) == "" {
		return ""
	}
	return strings.Join(strings.FieldsFunc(string(kept), func(r rune) bool { return r == ' ' }), " ")
}

// has asks one font, since the Go fonts all have the same characters.
func (c *canvas) has(r rune) bool {
	glyph, err := c.medium.GlyphIndex(&c.glyphs, r)
	return err == nil && glyph != 0
}
