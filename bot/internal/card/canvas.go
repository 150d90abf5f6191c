package card

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
)

// canvas is one card being drawn. It owns what the font code cannot share between goroutines.
type canvas struct {
	*Painter
	pixels *image.RGBA
	faces  map[typeface]font.Face
	glyphs sfnt.Buffer
	err    error // the first failure, which encode reports
}

func (p *Painter) newCanvas() *canvas {
	return &canvas{Painter: p, faces: map[typeface]font.Face{}}
}

// begin makes the picture. Text can be measured before, to work out the height.
func (c *canvas) begin(height int) {
	c.pixels = image.NewRGBA(image.Rect(0, 0, width, height))
	c.box(c.pixels.Rect, 0, night)
}

func (c *canvas) encode() ([]byte, error) {
	if c.err != nil {
		return nil, fmt.Errorf("drawing a card: %w", c.err)
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, paletted(c.pixels)); err != nil {
		return nil, fmt.Errorf("encoding a card: %w", err)
	}
	return file.Bytes(), nil
}

func rect(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

// box fills a rectangle with smooth round corners.
func (c *canvas) box(r image.Rectangle, radius int, fill color.RGBA) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	paint := image.NewUniform(fill)
	draw.Draw(c.pixels, image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), paint, image.Point{}, draw.Src)
	for _, y := range []int{r.Min.Y, r.Max.Y - radius} {
		draw.Draw(c.pixels, rect(r.Min.X+radius, y, r.Dx()-2*radius, radius), paint, image.Point{}, draw.Src)
	}
	for dy := range radius {
		for dx := range radius {
			cover := min(max(float64(radius)+0.5-math.Hypot(float64(radius-dx)-0.5, float64(radius-dy)-0.5), 0), 1)
			for _, x := range [...]int{r.Min.X + dx, r.Max.X - 1 - dx} {
				for _, y := range [...]int{r.Min.Y + dy, r.Max.Y - 1 - dy} {
					c.pixels.SetRGBA(x, y, blend(c.pixels.RGBAAt(x, y), fill, cover))
				}
			}
		}
	}
}

func (c *canvas) disc(r image.Rectangle, fill color.RGBA) { c.box(r, r.Dx()/2, fill) }

// bar fills a share of a rectangle from the left, and returns where it ends.
// Even a share of 0 leaves a stub.
func (c *canvas) bar(r image.Rectangle, share float64, fill color.RGBA) int {
	const stub = 10
	r.Max.X = r.Min.X + stub + int(min(max(share, 0), 1)*float64(r.Dx()-stub))
	c.box(r, stub, fill)
	return r.Max.X
}

func blend(under, over color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), 0xff}
}

const headerHeight = 140

// header draws a title and a subtitle, beside four pegs as the game's mark.
func (c *canvas) header(title, subtitle string) {
	const peg, mark = 34, 2*34 + 6
	for i, letter := range []byte("RYBW") {
		c.disc(rect(width-margin-mark+i%2*(mark-peg), 36+i/2*(mark-peg), peg, peg), pegColors[letter])
	}
	room := width - 2*margin - mark - inset
	c.text(title, rect(margin, 26, room, 54), style{size: 46, bold: true, color: ink})
	c.text(subtitle, rect(margin, 82, room, 36), style{size: 28, color: muted})
}
