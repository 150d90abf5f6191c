package card

import "slices"

// Trend is a player's latest scores against par. Without any there is no chart.
type Trend struct {
	Title, ParLabel string
	OverPar         []float64 // in guesses, oldest first; 40 at most
}

const (
	maxTrendScores = 40
	trendPlot      = 190 // the height of the columns' room
	trendHeight    = chartHeading + trendPlot + inset
)

// TallestColumn is the guesses at which a column is cut off, since one lost game would flatten all the others.
const TallestColumn = 4

// trend draws a column for each score, up from the line of par where it took more guesses, and down where it took fewer.
func (c *canvas) trend(trend Trend, y int) {
	const x, room, parRoom = margin + inset, width - 2*margin - 2*inset, 150
	c.box(rect(margin, y, width-2*margin, trendHeight), corner, panel)
	c.text(trend.Title, rect(x, y+gap, room, chartHeading-2*gap), style{size: 31, bold: true, color: ink})
	above, below := min(max(slices.Max(trend.OverPar), 1), TallestColumn), min(max(-slices.Min(trend.OverPar), 0.4), TallestColumn)
	scale := trendPlot / (above + below)
	par := y + chartHeading + int(above*scale)
	step := min((room-parRoom)/len(trend.OverPar), 56)
	for i, over := range trend.OverPar {
		height := max(int(min(max(over, -over), TallestColumn)*scale), 6)
		column, fill := rect(x+i*step, par-height, step-6, height), amber
		if over <= 0 {
			column, fill = rect(x+i*step, par, step-6, height), blue
		}
		c.box(column, 3, fill)
	}
	c.box(rect(x, par-1, room-parRoom+6, 3), 1, ink)
	c.text(trend.ParLabel, rect(x+room-parRoom+14, par-20, parRoom-14, 40), style{size: 28, color: muted, align: right})
}
