// Package card draws the bot's pictures as PNGs. Every word arrives already
// translated, and nothing is told by colour alone.
package card

import (
	"embed"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/draw"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"mastermind/game"
)

//go:embed emoji/*.png
var emojiFiles embed.FS

// A phone shows a card at about two fifths of its size, so text starts at 26 pixels.
const (
	width  = 880
	margin = 28
	inset  = 20 // from a panel's edge to its content
	gap    = 10 // between panels
	corner = 18
)

// Blue and amber stay apart in every common kind of colour blindness.
var (
	night = rgb(0x161927)
	panel = rgb(0x232841)
	track = rgb(0x191d30)
	ghost = rgb(0x323b6b)
	blue  = rgb(0x4a5fe0)
	sky   = rgb(0x86c9ff)
	amber = rgb(0xffc04d)
	ink   = rgb(0xf6f7fc)
	muted = rgb(0xabb2d1)
	cream = rgb(0xfaf3e3)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Painter draws cards. It is safe for concurrent use.
type Painter struct {
	medium, bold *sfnt.Font
	animals      map[art]*image.RGBA
	shapes       *lru.Cache[glyphKey, glyph]
	spare        sync.Pool // of *buffers
}

// art names an animal's picture, scaled for a peg of some size.
type art struct {
	emoji string
	peg   int
}

// New loads the fonts and the art.
func New() (*Painter, error) {
	p := &Painter{animals: map[art]*image.RGBA{}}
	var err error
	if p.shapes, err = lru.New[glyphKey, glyph](maxGlyphs); err != nil {
		return nil, err
	}
	if p.medium, err = sfnt.Parse(gomedium.TTF); err != nil {
		return nil, fmt.Errorf("loading the text font: %w", err)
	}
	if p.bold, err = sfnt.Parse(gobold.TTF); err != nil {
		return nil, fmt.Errorf("loading the bold font: %w", err)
	}
	rules, err := game.Preset(game.Animals, game.High)
	if err != nil {
		return nil, err
	}
	for _, symbol := range rules.Symbols() {
		full, err := loadEmoji([]rune(symbol.Emoji)[0])
		if err != nil {
			return nil, fmt.Errorf("loading the %s: %w", symbol.Name, err)
		}
		for length := longestAtFullSize; length <= longestCode; length++ {
			peg := pegSizeFor(length)
			p.animals[art{symbol.Emoji, peg}] = scaled(full, emojiSize*peg/pegSize)
		}
	}
	return p, nil
}

func loadEmoji(emoji rune) (image.Image, error) {
	file, err := emojiFiles.Open(fmt.Sprintf("emoji/%x.png", emoji))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return png.Decode(file)
}

func scaled(full image.Image, size int) *image.RGBA {
	small := image.NewRGBA(image.Rect(0, 0, size, size*full.Bounds().Dy()/full.Bounds().Dx()))
	draw.CatmullRom.Scale(small, small.Bounds(), full, full.Bounds(), draw.Src, nil)
	return small
}
