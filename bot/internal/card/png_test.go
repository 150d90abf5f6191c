package card

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font/basicfont"
)

func TestAnyPictureDecodesAsItWasWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var palette []color.RGBA
	for i := range 256 {
		palette = append(palette, rgb(uint32(i)*0x010203))
	}
	for round := range 60 {
		width, height := 1+random.IntN(1+round*round/4), 1+random.IntN(1+round)
		// Noise and copies, of every length and from every distance.
		pixels := []uint8{0}
		for len(pixels) < width*height {
			pixels = append(pixels, uint8(random.Uint32()))
			distance := 1 + random.IntN(min(len(pixels), 1<<random.IntN(17)))
			for range random.IntN(1 << random.IntN(10)) {
				pixels = append(pixels, pixels[len(pixels)-distance])
			}
		}
		written := indexed{width: width, height: height, palette: palette}
		for y := range height {
			written.rows = append(append(written.rows, 0), pixels[y*width:][:width]...)
		}
		decoded, err := png.Decode(bytes.NewReader(written.appendPNG(nil)))
		if err != nil {
			t.Fatalf("%d by %d: %v", width, height, err)
		}
		if read := decoded.(*image.Paletted); !bytes.Equal(read.Pix, pixels[:width*height]) || read.Palette[255] != palette[255] {
			t.Fatalf("a picture of %d by %d changed", width, height)
		}
	}
}

func TestKeptGlyphsAreBounded(t *testing.T) {
	var cache glyphCache
	for size := range maxGlyphs + 10 {
		cache.get(glyphKey{typeface: typeface{size: size}, char: 'a'}, basicfont.Face7x13)
	}
	if len(cache.shapes) > maxGlyphs {
		t.Errorf("%d glyphs are kept", len(cache.shapes))
	}
}

func TestACardShowsNothingOfTheOneBefore(t *testing.T) {
	p := painter(t)
	first, err := p.Stats(sampleStats())
	if err != nil {
		t.Fatal(err)
	}
	kept := bytes.Clone(first)
	if _, err := p.Stats(Stats{}); err != nil {
		t.Fatal(err)
	}
	if again, _ := p.Stats(sampleStats()); !bytes.Equal(again, kept) || !bytes.Equal(first, kept) {
		t.Error("a card changed when another was drawn")
	}
}
