package card

import (
	"fmt"
	"strconv"
)

// Stats is the charts of a player's record.
type Stats struct {
	Title, Subtitle string
	ChartTitle      string
	Bars            []Bar // 12 at most; without any there is no chart
	Trend           Trend
}

// Bar is one line of a chart.
type Bar struct {
	Label string
	Count int
}

const (
	maxBars = 12

	chartHeading = 76
	barStep      = barHeight + 8
)

// Stats draws a trend above a bar chart.
func (p *Painter) Stats(stats Stats) ([]byte, error) {
	if len(stats.Bars) > maxBars {
		return nil, fmt.Errorf("a stats card holds %d bars, not %d", maxBars, len(stats.Bars))
	}
	if len(stats.Trend.OverPar) > maxTrendScores {
		return nil, fmt.Errorf("a stats card holds %d scores, not %d", maxTrendScores, len(stats.Trend.OverPar))
	}
	chartTop, chartHeight := headerHeight, 0
	if len(stats.Trend.OverPar) > 0 {
		chartTop += trendHeight + gap
	}
	if len(stats.Bars) > 0 {
		chartHeight = chartHeading + len(stats.Bars)*barStep + inset
	}
	c := p.newCanvas()
	c.begin(chartTop + chartHeight + margin)
	c.header(stats.Title, stats.Subtitle)
	if len(stats.Trend.OverPar) > 0 {
		c.trend(stats.Trend, headerHeight)
	}
	if len(stats.Bars) > 0 {
		c.box(rect(margin, chartTop, width-2*margin, chartHeight), corner, panel)
		c.chart(stats, chartTop)
	}
	return c.encode()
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
