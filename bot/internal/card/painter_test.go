package card

import (
	"bytes"
	"testing"

	"golang.org/x/image/font/basicfont"
)

func TestKeptGlyphsAreBounded(t *testing.T) {
	p := painter(t)
	for size := range maxGlyphs + 10 {
		p.shape(glyphKey{typeface: typeface{size: size}, char: 'a'}, basicfont.Face7x13)
	}
	if p.shapes.Len() > maxGlyphs {
		t.Errorf("%d glyphs are kept", p.shapes.Len())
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
