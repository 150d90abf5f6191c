package card

import (
	"fmt"
	"image"
	"strconv"
)

// BracketRounds is how many rounds fit one card with names that a phone can show. A larger bracket is drawn in parts.
const BracketRounds = 4

// Bracket is a knockout, or a part of one that ends in a single match.
type Bracket struct {
	Title, Subtitle string
	Rounds          []Round // each with half the matches of the one before
}

// Round is a column of a bracket.
type Round struct {
	Name    string
	Matches [][2]Seat
}

// Seat is one side of a match.
type Seat struct {
	Seed      int    // 0 for a seat without a player, which may still have a word as its Name
	Name      string // one that the fonts cannot draw leaves the seed to tell who it is
	Won, Lost bool
}

const (
	seatHeight   = 44
	matchPitch   = 2*seatHeight + 14
	roundHeading = 48
	roundGap     = 28
	linkWidth    = 4
)

// Bracket draws matches as boxes, each joined to the match that its winner goes on to.
func (p *Painter) Bracket(b Bracket) ([]byte, error) {
	rounds := len(b.Rounds)
	if rounds < 1 || rounds > BracketRounds {
		return nil, fmt.Errorf("a bracket card holds 1 to %d rounds, not %d", BracketRounds, rounds)
	}
	for i, round := range b.Rounds {
		if want := 1 << (rounds - 1 - i); len(round.Matches) != want {
			return nil, fmt.Errorf("round %d of a bracket card has %d matches, not %d", i+1, len(round.Matches), want)
		}
	}
	c := p.newCanvas()
	c.begin(headerHeight + roundHeading + len(b.Rounds[0].Matches)*matchPitch + margin)
	c.header(b.Title, b.Subtitle)
	headingFrom := margin
	for i, round := range b.Rounds {
		column := matchBox(rounds, i, 0)
		headingFrom = max(headingFrom, column.Min.X)
		c.text(round.Name, rect(headingFrom, headerHeight, column.Max.X-headingFrom, roundHeading-gap), style{size: 26, color: muted, align: center})
		headingFrom = column.Max.X + gap
		for n, seats := range round.Matches {
			box := matchBox(rounds, i, n)
			if i+1 < rounds {
				c.link(box, matchBox(rounds, i+1, n/2))
			}
			c.box(box, gap, panel)
			for side, seat := range seats {
				c.seat(seat, rect(box.Min.X, box.Min.Y+side*seatHeight, box.Dx(), seatHeight))
			}
		}
	}
	return c.encode()
}

// matchBox places a match. From the third round on, a box fits between the two that lead to it, so the columns
// overlap, which leaves more room for names.
func matchBox(rounds, round, match int) image.Rectangle {
	const room = width - 2*margin
	boxWidth := [BracketRounds]int{room, (room - roundGap) / 2, 300, 262}[rounds-1]
	x := margin
	if round > 0 {
		x += boxWidth + roundGap
	}
	if round > 1 {
		x += (round - 1) * (room - 2*boxWidth - roundGap) / (rounds - 2)
	}
	middle := headerHeight + roundHeading + (2*match+1)*(matchPitch<<round)/2
	return rect(x, middle-seatHeight, boxWidth, 2*seatHeight)
}

// link draws a line from a match's side, round a corner, to the top or the bottom of the next.
func (c *canvas) link(from, to image.Rectangle) {
	x, y := (max(from.Max.X, to.Min.X)+to.Max.X)/2, from.Min.Y+seatHeight
	if to.Min.X > from.Max.X { // the boxes are too close in height for that, so it enters from the side
		x = from.Max.X + roundGap/2
		c.box(rect(x, to.Min.Y+seatHeight-linkWidth/2, roundGap/2, linkWidth), 0, ghost)
	}
	c.box(rect(from.Max.X, y-linkWidth/2, x-from.Max.X+linkWidth/2, linkWidth), 0, ghost)
	c.box(image.Rect(x-linkWidth/2, y, x+linkWidth/2, to.Min.Y+seatHeight), 0, ghost)
}

// seat shows a winner in bold on a bar, and a loser struck out.
func (c *canvas) seat(s Seat, r image.Rectangle) {
	const seedWidth = 48
	name, seed := style{size: 28, color: ink}, style{size: 22, color: muted, align: center}
	switch {
	case s.Won:
		c.box(r, gap, blue)
		name.bold, seed.color = true, ink
	case s.Lost || s.Seed == 0:
		name.color = muted
	}
	if s.Seed != 0 {
		c.text(strconv.Itoa(s.Seed), rect(r.Min.X+2, r.Min.Y, seedWidth-4, seatHeight), seed)
	}
	room := rect(r.Min.X+seedWidth, r.Min.Y, r.Dx()-seedWidth-gap, seatHeight)
	// A name is cut before it shrinks below what a phone can show.
	text := []rune(c.drawable(s.Name))
	for smallest := (style{size: 25, bold: name.bold}); len(text) > 1 && c.measure(string(text), smallest) > room.Dx(); {
		text = append(text[:len(text)-2], '…')
	}
	if used := c.text(string(text), room, name); s.Lost {
		c.box(rect(room.Min.X, r.Min.Y+seatHeight/2+1, used, 2), 0, muted)
	}
}
