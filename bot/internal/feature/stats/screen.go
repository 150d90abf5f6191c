package stats

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// statsBars is the length of the distribution: the last bar holds all longer games.
const statsBars = 12

// noStatsScreen is for a player with no record here.
func noStatsScreen(r ui.Renderer, stats Stats, menu bool) chat.Message {
	return statsMessage(r, stats, r.Say("stats.none", "name", r.Name(stats.Name)), menu)
}

func statsMessage(r ui.Renderer, stats Stats, text string, menu bool) chat.Message {
	var buttons []chat.Button
	if stats.Own {
		buttons = ui.Row(ui.PastGamesButton(r), r.Button("my_totals", chat.Plain, action.Totals))
	}
	if menu {
		buttons = append(buttons, r.MenuButton())
	}
	return chat.Message{Content: ui.Titled(r.Say("stats.title"), text), Rows: ui.Rows(buttons)}
}

// statsScreen shows a player's record, with its picture.
func statsScreen(r ui.Renderer, stats Stats, menu bool) (chat.Message, *ui.Picture) {
	picture := statsCard(r, stats)
	figures := figuresInWords(r, picture.Figures)
	text := ui.Paragraphs(ui.Lines(ui.Bold(r.Name(stats.Name)), figures), tallies(r, stats))
	return statsMessage(r, stats, text, menu), &ui.Picture{
		Name: "stats.png", AltText: r.Say("stats.alt") + " " + strings.ReplaceAll(figures, "*", ""),
		Draw: func(p *card.Painter) ([]byte, error) { return p.Stats(picture) },
	}
}

// totalsScreen shows a player their own record over all the places where they have played.
func totalsScreen(r ui.Renderer, stats Stats, places int) chat.Message {
	text := r.Say("stats.no_totals")
	if places > 0 {
		figures := ui.Lines(r.Count("stats.places", places), figuresInWords(r, figuresOf(r, stats)))
		text = ui.Lines(ui.Paragraphs(figures, tallies(r, stats)), ui.Small(r.Say("stats.only_you")))
	}
	return chat.Message{Content: ui.Titled(r.Say("button.my_totals"), text), Rows: ui.Rows(ui.Row(r.MenuButton()))}
}

func figuresInWords(r ui.Renderer, figures []card.Figure) string {
	var said []string
	for _, f := range figures {
		said = append(said, r.Say("stats.figure", "label", f.Label, "value", f.Value))
	}
	return ui.Dotted(said...)
}

// talliesRoom is what a message has left for them, in characters.
const talliesRoom = 1500

// tallies keeps each rule set apart, since their pars differ. Where they are too many for a message, the least played show only their means.
func tallies(r ui.Renderer, stats Stats) string {
	if len(stats.Tallies) == 0 {
		return ""
	}
	var means, full []string
	for _, t := range stats.Tallies {
		var best, trend string
		guesses, orMore := t.Fewest()
		fewest := strconv.Itoa(guesses)
		if orMore {
			fewest += "+"
		}
		if t.Best > 0 {
			best = r.Say("stats.best", "score", r.Score(t.Best), "guesses", fewest)
		} else if guesses > 0 {
			best = r.Say("stats.fewest", "guesses", fewest)
		}
		if games, earlier, later := t.Trend(); games > 0 {
			trend = r.Say(trendMessage(later-earlier), "games", strconv.Itoa(games), "later", overPar(r, later), "earlier", overPar(r, earlier))
		}
		text := ui.Lines(ui.Bold(r.RulesName(t.Mode, t.Level)),
			r.Count("stats.tally", t.Games, "raw", r.Decimal(float64(t.Raw)/float64(t.Games), 2), "adjusted", r.Score(t.Adjusted/t.Games), "par", r.Score(t.Par)))
		means, full = append(means, text), append(full, ui.Lines(text, trend, best, ui.Small(distribution(r, t))))
	}
	for i := len(full) - 1; i > 0 && chat.Length(ui.Paragraphs(full...)) > talliesRoom; i-- {
		full[i] = means[i]
	}
	return ui.Lines(ui.Paragraphs(full...), ui.Small(r.Say("stats.key")))
}

// trendMessage calls a change of less than a quarter of a guess steady: chance alone moves a mean of ten games nearly that far.
func trendMessage(change int) string {
	switch {
	case change <= -250:
		return "stats.trend_better"
	case change >= 250:
		return "stats.trend_worse"
	}
	return "stats.trend_steady"
}

func overPar(r ui.Renderer, thousandths int) string {
	if thousandths < 0 {
		return "−" + r.Score(-thousandths)
	}
	return "+" + r.Score(thousandths)
}

// figuresOf are the numbers that hold across rule sets. There are eight at most, which is what a card takes.
func figuresOf(r ui.Renderer, stats Stats) (figures []card.Figure) {
	add := func(applies bool, label, value string) {
		if applies {
			figures = append(figures, card.Figure{Label: r.Say(label, "rank", r.Number(stats.SeasonRank)), Value: value})
		}
	}
	add(true, "stats.games", r.Number(stats.Games))
	add(true, "stats.wins", r.Number(stats.Wins))
	add(stats.Streak > 0, "stats.streak", r.Number(stats.Streak))
	add(stats.BestStreak > 0, "stats.best_streak", r.Number(stats.BestStreak))
	add(stats.Duels > 0, "stats.rating", ui.Rating(int(math.Round(stats.Rating.Value)), stats.Rating.Provisional()))
	add(stats.SeasonRank > 0, "stats.season", r.Number(stats.SeasonPoints))
	add(stats.PuzzleRating > 0, "stats.puzzle_rating", ui.Rating(stats.PuzzleRating, stats.Puzzles < rank.SettledPuzzles))
	add(stats.PuzzleRating == 0 && stats.Puzzles > 0, "stats.puzzles", r.Number(stats.Puzzles))
	add(stats.BestPuzzleStreak > 0, "stats.puzzle_streak", r.Number(stats.BestPuzzleStreak))
	return figures
}

// statsCard charts the most played rules, which come first, of those that the player has won by.
func statsCard(r ui.Renderer, stats Stats) card.Stats {
	picture := card.Stats{Title: r.PlainName(stats.Name), Subtitle: r.Say("menu.title") + ui.Dot + r.Say("stats.title"), Figures: figuresOf(r, stats)}
	i := slices.IndexFunc(stats.Tallies, func(t Tally) bool { return len(t.Wins) > 0 })
	if i < 0 {
		return picture
	}
	t := stats.Tallies[i]
	rules := r.RulesName(t.Mode, t.Level)
	picture.ChartTitle, picture.Bars = r.Say("stats.chart", "rules", rules), barsOf(t)
	if len(t.Recent) > 1 {
		picture.Trend = card.Trend{Title: r.Say("stats.trend_chart", "rules", rules), ParLabel: r.Say("stats.par", "par", r.Score(t.Par))}
		for _, score := range t.Recent {
			picture.Trend.OverPar = append(picture.Trend.OverPar, float64(score-t.Par)/1000)
		}
	}
	return picture
}

func barsOf(t Tally) []card.Bar {
	bars := make([]card.Bar, min(max(len(t.Wins), 6), statsBars))
	for i := range bars {
		bars[i].Label = strconv.Itoa(i + 1)
	}
	for i, wins := range t.Wins {
		bars[min(i, statsBars-1)].Count += wins
	}
	if len(t.Wins) > statsBars {
		bars[statsBars-1].Label += "+"
	}
	return bars
}

func distribution(r ui.Renderer, t Tally) string {
	var counts []string
	for _, bar := range barsOf(t) {
		if bar.Count > 0 {
			counts = append(counts, r.Say("stats.bar", "guesses", bar.Label, "times", r.Number(bar.Count)))
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return r.Say("stats.distribution", "bars", strings.Join(counts, ", "))
}

func samples(r ui.Renderer) []ui.Sample {
	tally := Tally{
		Choice: storage.Choice{Mode: game.Animals, Level: game.High}, Games: 2, Wins: []int{0, 0, 0, 0, 1, 1},
		Raw: 11, Adjusted: 12000, Par: 5770, Recent: []int{6500, 5500},
	}
	m, picture := statsScreen(r, Stats{Name: ui.SampleName, Games: 2, Wins: 2, Tallies: []Tally{tally}}, false)
	return []ui.Sample{{Name: "statistics, with their picture", Message: m, Picture: picture}}
}
