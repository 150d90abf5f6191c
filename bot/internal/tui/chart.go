package tui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"mastermind/bot/internal/card"
	"mastermind/bot/internal/ui"
)

// bar fills a share of so many columns. Anything more than nothing shows.
func bar(share float64, width int, ink lipgloss.Style) string {
	if share <= 0 || width <= 0 {
		return ""
	}
	return ink.Render(strings.Repeat("▆", max(1, int(math.Round(min(share, 1)*float64(width))))))
}

// column is cells below a heading, which is cut to their width unless it is short.
func column(heading string, cells []string, align lipgloss.Position) string {
	const shortHeading = 7
	heading = ansi.Truncate(heading, max(widest(cells), shortHeading), "…")
	return lipgloss.JoinVertical(align, append([]string{faint.Render(heading)}, cells...)...)
}

func sideBySide(gap string, columns ...string) string {
	var spaced []string
	for _, c := range columns {
		spaced = append(spaced, gap, c)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, spaced[1:]...)
}

// reviewChart has a row for each guess, with bars for the codes that it left and for its skill.
func reviewChart(review ui.ReviewFigure, width int) string {
	const roomyWidth, skillBar = 64, 10
	roomy, rules := width >= roomyWidth, review.Rules
	cells := func(cell func(card.Row) string) (all []string) {
		for i, row := range review.Rows {
			if card.Review(review).JumpsTo(i) { // the middle of a long game is left to the later pages
				all = append(all, faint.Render("⋮"))
			}
			all = append(all, cell(row))
		}
		return all
	}
	gap := " "
	if roomy {
		gap = "  "
	}
	guesses := sideBySide(" ",
		column("", cells(func(row card.Row) string { return faint.Render(strconv.Itoa(row.Number)) }), lipgloss.Right),
		column(review.Headings.Guess, cells(func(row card.Row) string {
			if roomy {
				return pegs(ui.FamilyOf(rules), string(row.Guess)) + " " + cluePegs(rules, rules.Score(review.Solution, row.Guess), width >= roomyWidth+2*rules.Length)
			}
			return string(row.Guess)
		}), lipgloss.Left))
	skill := column(review.Headings.Skill, cells(func(row card.Row) string {
		label := lipgloss.PlaceHorizontal(3, lipgloss.Right, row.SkillLabel)
		if roomy {
			return lipgloss.PlaceHorizontal(4+skillBar, lipgloss.Left, label+" "+bar(float64(row.Skill)/100, skillBar, lucky))
		}
		return label
	}), lipgloss.Left)
	luck := column(review.Headings.Luck, cells(func(row card.Row) string { return row.LuckLabel }), lipgloss.Right)

	label := lipgloss.Width(review.StartLabel)
	room := width - lipgloss.Width(sideBySide(gap, guesses, "", skill, luck))
	left := column(review.Headings.Left, cells(func(row card.Row) string {
		// On a log scale, a guess that halves the codes takes off the same length wherever it comes.
		share := math.Log(float64(row.Left+1)) / math.Log(float64(review.Start+1))
		cell := lipgloss.PlaceHorizontal(label, lipgloss.Right, row.LeftLabel) + " " + bar(share, room-label-1, accent)
		return lipgloss.PlaceHorizontal(room, lipgloss.Left, cell)
	}), lipgloss.Left)
	return sideBySide(gap, guesses, left, skill, luck)
}

// statsCharts has the wins by their number of guesses, and the latest scores.
func statsCharts(stats ui.StatsFigure, width int) string {
	const longestBar = 40
	most := 1
	for _, b := range stats.Bars {
		most = max(most, b.Count)
	}
	lines := []string{strong.Render(stats.ChartTitle), faint.Render(stats.Subtitle)}
	for _, b := range stats.Bars[max(0, slices.IndexFunc(stats.Bars, func(b card.Bar) bool { return b.Count > 0 })):] {
		line := lipgloss.PlaceHorizontal(3, lipgloss.Right, b.Label) + " " + bar(float64(b.Count)/float64(most), min(width-12, longestBar), accent)
		if b.Count > 0 {
			line += " " + strconv.Itoa(b.Count)
		}
		lines = append(lines, line)
	}
	return ui.Paragraphs(strings.Join(lines, "\n"), trendChart(stats.Trend, width))
}

// trendChart has a column for each score: above the line of par if it took more guesses, and below it if it took fewer.
func trendChart(trend card.Trend, width int) string {
	if len(trend.OverPar) == 0 {
		return ""
	}
	scores := trend.OverPar[max(0, len(trend.OverPar)-max(1, width-lipgloss.Width(trend.ParLabel)-1)):]
	scale := min(max(slices.Max(scores), -slices.Min(scores), 1), card.TallestColumn)
	var above, below string
	for _, over := range scores {
		share := min(math.Abs(over)/scale, 1)
		if over > 0 {
			above, below = above+string([]rune("▁▂▃▄▅▆▇█")[int(share*7)]), below+" "
		} else {
			above, below = above+" ", below+string([]rune("▔▀█")[int(math.Round(share*2))])
		}
	}
	return ui.Lines(strong.Render(trend.Title), warning.Render(above), faint.Render(strings.Repeat("─", len(scores))+" "+trend.ParLabel), lucky.Render(below))
}
