package card

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"mastermind/game"
)

// Review is a finished game, as the coach saw it.
type Review struct {
	Title, Subtitle string
	Rules           game.Rules
	Solution        game.Code
	Start           int    // codes before the first guess
	StartLabel      string // Start, as the language writes it
	Rows            []Row  // 15 at most
	Headings        Headings
}

// Headings are the words above a review's columns, and beside its solution.
type Headings struct{ Guess, Left, Skill, Luck, Solution string }

// Row is one guess of a review.
type Row struct {
	Number     int // may jump, where a long game leaves guesses out
	Guess      game.Code
	Clue       string
	Left       int // codes that still fit
	LeftLabel  string
	Skill      int // from 0 to 100
	SkillLabel string
	Luck       float64 // guesses saved; below 0 for bad luck
	LuckLabel  string
	Player     string // "" in a solo game
}

const (
	maxRows = 15

	headingsHeight = 88
	rowHeight      = 130
	jumpHeight     = 26
	solutionHeight = pegSize + 2*inset

	codeX                = margin + 62
	barX, barWidth       = codeX + codeWidth + 12, 212
	skillX, skillWidth   = barX + barWidth + 10, 106
	luckX, luckWidth     = skillX + skillWidth + 8, 88
	barHeight, barRadius = 44, 10
)

// Review draws the board, and beside it the shrinking number of codes on a log scale.
func (p *Painter) Review(review Review) ([]byte, error) {
	if len(review.Rows) > maxRows {
		return nil, fmt.Errorf("a review card holds %d rows, not %d", maxRows, len(review.Rows))
	}
	if err := review.checkCodes(); err != nil {
		return nil, err
	}
	c := p.newCanvas()
	y, tops := headerHeight+headingsHeight+gap, make([]int, len(review.Rows))
	for i := range review.Rows {
		if review.JumpsTo(i) {
			y += jumpHeight
		}
		tops[i], y = y, y+rowHeight+gap
	}
	c.begin(y + solutionHeight + margin)

	c.header(review.Title, review.Subtitle)
	c.headings(review)
	for i, top := range tops {
		c.row(review, i, top)
	}
	c.solution(review, y)
	return c.encode()
}

func (r Review) checkCodes() error {
	guesses := make([]game.Code, 0, len(r.Rows)+1)
	for _, row := range r.Rows {
		guesses = append(guesses, row.Guess)
	}
	for _, code := range append(guesses, r.Solution) {
		if _, err := game.New(r.Rules, code); err != nil {
			return fmt.Errorf("a review card cannot show %q: %w", code, err)
		}
	}
	return nil
}

// JumpsTo reports whether guesses were left out before a row.
func (r Review) JumpsTo(i int) bool {
	if i == 0 {
		return r.Rows[0].Number > 1
	}
	return r.Rows[i].Number > r.Rows[i-1].Number+1
}

// share places a number of codes between 0 for one and 1 for all.
func (r Review) share(codes int) float64 {
	return math.Log(float64(max(codes, 1))) / math.Log(float64(max(r.Start, 2)))
}

func (c *canvas) headings(review Review) {
	heading, y := style{size: 26, color: muted}, headerHeight
	c.text(review.Headings.Left, rect(barX, y, width-margin-barX, 36), heading)
	y += headingsHeight - barHeight
	c.codesLeft(rect(barX, y, barWidth, barHeight), 1, 1, review.StartLabel)
	c.text(review.Headings.Guess, rect(codeX, y, codeWidth, barHeight), heading)
	heading.align = center
	c.text(review.Headings.Skill, rect(skillX, y, skillWidth, barHeight), heading)
	c.text(review.Headings.Luck, rect(luckX, y, luckWidth, barHeight), heading)
}

// codesLeft draws the codes that remain, over a faint bar for those that there were before.
func (c *canvas) codesLeft(r image.Rectangle, before, after float64, label string) {
	c.box(r, barRadius, track)
	c.bar(r, before, ghost)
	c.bar(r, after, blue)
	r.Min.X += 18
	c.text(label, r, style{size: 29, bold: true, color: ink})
}

func (c *canvas) row(review Review, i, y int) {
	row, before := review.Rows[i], review.Start
	if review.JumpsTo(i) {
		before = row.Left
		for dot := range 3 {
			c.disc(rect(width/2-24+dot*20, y-(jumpHeight+gap)/2-4, 8, 8), muted)
		}
	} else if i > 0 {
		before = review.Rows[i-1].Left
	}
	c.box(rect(margin, y, width-2*margin, rowHeight), corner, panel)
	y += 12
	c.text(strconv.Itoa(row.Number), rect(margin+4, y, codeX-margin-8, pegSize), style{size: 30, bold: true, color: muted, align: center})
	c.code(review.Rules, row.Guess, codeX, y)
	c.codesLeft(rect(barX, y+(pegSize-barHeight)/2, barWidth, barHeight), review.share(before), review.share(row.Left), row.LeftLabel)

	figure := style{size: 30, bold: true, color: ink, align: center}
	c.text(row.SkillLabel, rect(skillX, y, skillWidth, pegSize), figure)
	meter := rect(skillX+20, y+pegSize-14, skillWidth-40, 6)
	c.box(meter, 3, track)
	c.bar(meter, float64(row.Skill)/100, muted)
	switch {
	case row.Luck >= 0.05:
		figure.color = sky
	case row.Luck <= -0.05:
		figure.color = amber
	default:
		figure.color = muted
	}
	c.text(row.LuckLabel, rect(luckX, y, luckWidth, pegSize), figure)

	line := image.Rect(codeX, y+pegSize+10, width-margin-inset, y+pegSize+38)
	if row.Player != "" {
		name := image.Rect(line.Max.X-230, line.Min.Y, line.Max.X, line.Max.Y)
		line.Max.X -= c.text(c.playerName(review.Rows, row.Player), name, style{size: 26, color: muted, align: right}) + inset
	}
	if review.Rules.Mode == game.Classic || review.Rules.Mode == game.Super {
		line.Min.X += c.keyPegs(review.Rules, review.Rules.Score(review.Solution, row.Guess), line.Min.X, line.Min.Y) + 12
	}
	c.text(row.Clue, line, style{size: 26, color: ink})
}

// playerName numbers a player whose name cannot be drawn, by order of appearance.
func (c *canvas) playerName(rows []Row, name string) string {
	if c.drawable(name) != "" {
		return name
	}
	var players []string
	for _, row := range rows {
		if !slices.Contains(players, row.Player) {
			players = append(players, row.Player)
		}
	}
	return "#" + strconv.Itoa(slices.Index(players, name)+1)
}

func (c *canvas) solution(review Review, y int) {
	frame := rect(margin, y, width-2*margin, solutionHeight)
	c.box(frame, corner, amber)
	c.box(frame.Inset(3), corner-3, panel)
	c.code(review.Rules, review.Solution, codeX, y+inset)
	c.text(review.Headings.Solution, rect(barX, y, width-margin-inset-barX, solutionHeight), style{size: 36, bold: true, color: amber})
}
