package card

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
)

// canvas is one card being drawn. It owns what the font code cannot share between goroutines.
type canvas struct {
	*Painter
	buffers *buffers
	pixels  *image.RGBA
	faces   map[typeface]font.Face
	glyphs  sfnt.Buffer
	err     error // the first failure, which encode reports
}

func (p *Painter) newCanvas() *canvas {
	return &canvas{Painter: p, faces: map[typeface]font.Face{}}
}

// begin makes the picture. Text can be measured before, to work out the height.
func (c *canvas) begin(height int) {
	c.buffers = c.takeBuffers()
	c.buffers.pixels = resized(c.buffers.pixels, 4*width*height)
	c.pixels = &image.RGBA{Pix: c.buffers.pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	c.box(c.pixels.Rect, 0, night)
}

// encode ends the drawing.
func (c *canvas) encode() ([]byte, error) {
	defer c.spare.Put(c.buffers)
	if c.err != nil {
		return nil, fmt.Errorf("drawing a card: %w", c.err)
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: c.buffers}
	err := encoder.Encode(&file, c.buffers.paletted(c.pixels))
	return file.Bytes(), err
}

func rect(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

// box fills a rectangle with smooth round corners.
func (c *canvas) box(r image.Rectangle, radius int, fill color.RGBA) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	c.fill(image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), fill)
	for dy := range radius {
		rows, dx := [...]int{r.Min.Y + dy, r.Max.Y - 1 - dy}, 0
		for ; dx < radius; dx++ {
			across, down := float64(radius-dx)-0.5, float64(radius-dy)-0.5
			cover := float64(radius) + 0.5 - math.Sqrt(across*across+down*down)
			if cover >= 1 {
				break
			} else if cover <= 0 {
				continue
			}
			for _, x := range [...]int{r.Min.X + dx, r.Max.X - 1 - dx} {
				for _, y := range rows {
					c.pixels.SetRGBA(x, y, blend(c.pixels.RGBAAt(x, y), fill, cover))
				}
			}
		}
		for _, y := range rows {
			c.fill(rect(r.Min.X+dx, y, r.Dx()-2*dx, 1), fill)
		}
	}
}

func (c *canvas) fill(r image.Rectangle, fill color.RGBA) {
	if r = r.Intersect(c.pixels.Rect); r.Empty() {
		return
	}
	c.pixels.SetRGBA(r.Min.X, r.Min.Y, fill)
	first := c.pixels.Pix[c.pixels.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]
	for done := 4; done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.pixels.Pix[c.pixels.PixOffset(r.Min.X, y):], first)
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
	part := uint8(share*0xff + 0.5)
	return color.RGBA{mix(under.R, over.R, part), mix(under.G, over.G, part), mix(under.B, over.B, part), 0xff}
}

// picture lays art over the card, with its corner at a point.
func (c *canvas) picture(art *image.RGBA, at image.Point) {
	r := art.Rect.Add(at).Intersect(c.pixels.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		under, over := c.pixels.Pix[c.pixels.PixOffset(r.Min.X, y):][:4*r.Dx()], art.Pix[art.PixOffset(r.Min.X-at.X, y-at.Y):]
		for ; len(under) >= 4; under, over = under[4:], over[4:] {
			switch share := over[3]; share {
			case 0:
			case 0xff:
				*(*[4]uint8)(under) = [4]uint8(over)
			default:
				for i := range 3 {
					under[i] = mix(under[i], 0, share) + over[i] // which is already multiplied by its share
				}
			}
		}
	}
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
