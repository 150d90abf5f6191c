package card

import (
	"fmt"
	"strconv"
)

// Stats is a player's record.
type Stats struct {
	Title, Subtitle string
	Figures         []Figure // 8 at most
	ChartTitle      string
	Bars            []Bar // 12 at most; without any there is no chart
	Trend           Trend
}

// Figure is one number and what it means.
type Figure struct{ Label, Value string }

// Bar is one line of a chart.
type Bar struct {
	Label string
	Count int
}

const (
	maxFigures = 8
	maxBars    = 12

	figureHeight = 156
	chartHeading = 76
	barStep      = barHeight + 8
)

// Stats draws figures as tiles, above a trend and a bar chart.
func (p *Painter) Stats(stats Stats) ([]byte, error) {
	if len(stats.Figures) > maxFigures || len(stats.Bars) > maxBars {
		return nil, fmt.Errorf("a stats card holds %d figures and %d bars, not %d and %d", maxFigures, maxBars, len(stats.Figures), len(stats.Bars))
	}
	if len(stats.Trend.OverPar) > maxTrendScores {
		return nil, fmt.Errorf("a stats card holds %d scores, not %d", maxTrendScores, len(stats.Trend.OverPar))
	}
	rows := (len(stats.Figures) + 3) / 4
	chartTop, chartHeight := headerHeight+rows*(figureHeight+gap), 0
	trendTop := chartTop
	if len(stats.Trend.OverPar) > 0 {
		chartTop += trendHeight + gap
	}
	if len(stats.Bars) > 0 {
		chartHeight = chartHeading + len(stats.Bars)*barStep + inset
	}
	c := p.newCanvas()
	c.begin(chartTop + chartHeight + margin)
	c.header(stats.Title, stats.Subtitle)
	for row, figures := 0, stats.Figures; row < rows; row++ {
		across := (len(figures) + rows - row - 1) / (rows - row)
		c.figures(figures[:across], headerHeight+row*(figureHeight+gap))
		figures = figures[across:]
	}
	if len(stats.Trend.OverPar) > 0 {
		c.trend(stats.Trend, trendTop)
	}
	if len(stats.Bars) > 0 {
		c.box(rect(margin, chartTop, width-2*margin, chartHeight), corner, panel)
		c.chart(stats, chartTop)
	}
	return c.encode()
}

// figures draws one row of tiles across the card.
func (c *canvas) figures(figures []Figure, y int) {
	const span, line = width - 2*margin + gap, 29
	for i, figure := range figures {
		from, to := margin+i*span/len(figures), margin+(i+1)*span/len(figures)-gap
		c.box(rect(from, y, to-from, figureHeight), corner, panel)
		x, room := from+gap, to-from-2*gap
		c.text(figure.Value, rect(x, y+18, room, 60), style{size: 50, bold: true, color: ink, align: center})
		lines, label := c.paragraph(figure.Label, room, 2, style{size: 26, color: muted, align: center})
		for n, text := range lines {
			c.text(text, rect(x, y+112+n*line-len(lines)*line/2, room, line), label)
		}
	}
}

func (c *canvas) chart(stats Stats, y int) {
	const x, room = margin + inset, width - 2*margin - 2*inset
	c.text(stats.ChartTitle, rect(x, y+gap, room, chartHeading-2*gap), style{size: 31, bold: true, color: ink})

	label, count := style{size: 28, color: muted, align: right}, style{size: 28, bold: true, color: ink}
	most, labelWidth := 1, 0
	for _, bar := range stats.Bars {
		most, labelWidth = max(most, bar.Count), max(labelWidth, c.measure(c.drawable(bar.Label), label))
	}
	labelWidth = min(labelWidth, room/4)
	countWidth := min(c.measure(strconv.Itoa(most), count), room/4)
	for i, bar := range stats.Bars {
		lane := rect(x+labelWidth+14, y+chartHeading+i*barStep, room-labelWidth-countWidth-28, barHeight)
		c.text(bar.Label, rect(x, lane.Min.Y, labelWidth, barHeight), label)
		fill := blue
		if bar.Count == most {
			fill = amber
		} else if bar.Count <= 0 {
			fill = ghost
		}
		end := c.bar(lane, float64(bar.Count)/float64(most), fill)
		c.text(strconv.Itoa(bar.Count), rect(end+14, lane.Min.Y, countWidth, barHeight), count)
	}
}
