package card

import (
	"image"
	"image/color"

	"mastermind/game"
)

const (
	pegSize   = 68
	emojiSize = 58
	codeWidth = 320

	longestAtFullSize = 4 // the pegs of a longer code shrink to fit codeWidth
	longestCode       = 6
)

var pegColors = map[byte]color.RGBA{
	'R': rgb(0xdc3340), 'Y': rgb(0xffdd44), 'G': rgb(0x4fd08a), 'O': rgb(0xff9530),
	'V': rgb(0x9a4fdb), 'B': rgb(0x2277ee), 'M': rgb(0x85452f), 'W': rgb(0xffffff),
}

// code draws a row of pegs, codeWidth wide and pegSize high.
func (c *canvas) code(rules game.Rules, code game.Code, x, y int) {
	step, size := codeWidth/max(len(code), longestAtFullSize), pegSizeFor(len(code))
	for i, letter := range []byte(code) {
		c.peg(rules, letter, rect(x+i*step, y+(pegSize-size)/2, size, size))
	}
}

func pegSizeFor(length int) int { return min(pegSize, codeWidth/length-5) }

func (c *canvas) peg(rules game.Rules, letter byte, r image.Rectangle) {
	scale := func(full int) int { return full * r.Dx() / pegSize }
	label := style{size: min(38, scale(46)), bold: true, color: night, align: center}
	if animal, ok := c.animals[art{rules.Symbol(letter).Emoji, r.Dx()}]; ok {
		// A light tile, on which even the ant stands out.
		c.box(r, scale(16), cream)
		c.picture(animal, r.Min.Add(image.Pt(scale(3), scale(4))))
		// The letter keeps its size to stay legible, so on a small tile it hangs lower and leaves the animal in sight.
		shrunk := pegSize - r.Dx()
		r = rect(r.Max.X-24-shrunk/4, r.Max.Y-26+shrunk*2/3, 32, 32)
		c.disc(r, night)
		label.size, label.color = 24, ink
	} else if fill, ok := pegColors[letter]; ok {
		c.disc(r, blend(fill, ink, 0.35))
		c.disc(r.Inset(3), fill)
		if isDark(fill) {
			label.color = ink
		}
	} else {
		c.box(r, scale(16), cream)
		label.size = min(44, scale(52))
	}
	c.text(string(rune(letter)), r, label)
}

func isDark(fill color.RGBA) bool { return color.GrayModel.Convert(fill).(color.Gray).Y < 140 }

// keyPegs draws a clue as the black and white pegs of the board game, and returns their width.
func (c *canvas) keyPegs(rules game.Rules, clue game.Clue, x, y int) int {
	const size, step, pad = 18, 22, 5
	tray := rect(x, y, rules.Length*step-(step-size)+2*pad, size+2*pad)
	c.box(tray, tray.Dy()/2, rgb(0x7f88b0))
	for i := range rules.Length {
		mark := clue.Mark(i)
		if rules.Feedback != game.Marks && i < clue.Exact {
			mark = game.Black
		} else if rules.Feedback != game.Marks && i < clue.Right {
			mark = game.White
		}
		switch hole := rect(x+pad+i*step, y+pad, size, size); mark {
		case game.Black:
			c.disc(hole, rgb(0))
		case game.White:
			c.disc(hole, rgb(0xffffff))
		case game.Empty:
			c.disc(hole.Inset(6), rgb(0x5a628a))
		}
	}
	return tray.Dx()
}
