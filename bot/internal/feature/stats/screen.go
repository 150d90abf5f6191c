package stats

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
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

// statsScreen shows a player's record. Its figures are in the text, and its charts, if it has any, in the picture.
func statsScreen(r ui.Renderer, stats Stats, menu bool) (chat.Message, *ui.Picture) {
	m := statsMessage(r, stats, ui.Paragraphs(ui.Lines(ui.Bold(r.Name(stats.Name)), figures(r, stats)), tallies(r, stats)), menu)
	// The most played rules come first.
	i := slices.IndexFunc(stats.Tallies, func(t Tally) bool { return len(t.Wins) > 0 })
	if i < 0 {
		return m, nil
	}
	picture := statsCard(r, stats.Name, stats.Tallies[i])
	return m, &ui.Picture{
		Name: "stats.png", AltText: distribution(r, stats.Tallies[i]),
		Draw: func(p *card.Painter) ([]byte, error) { return p.Stats(picture) }, Figure: ui.StatsFigure(picture),
	}
}

// totalsScreen shows a player their own record over all the places where they have played.
func totalsScreen(r ui.Renderer, stats Stats, places int) chat.Message {
	text := r.Say("stats.no_totals")
	if places > 0 {
		text = ui.Lines(ui.Paragraphs(ui.Lines(r.Count("stats.places", places), figures(r, stats)), tallies(r, stats)), ui.Small(r.Say("stats.only_you")))
	}
	return chat.Message{Content: ui.Titled(r.Say("button.my_totals"), text), Rows: ui.Rows(ui.Row(r.MenuButton()))}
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
		var unsolved, best, trend, wins string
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
			trend = r.Say(trendMessage(later-earlier), "games", strconv.Itoa(games), "later", r.Score(later), "earlier", r.Score(earlier))
		}
		if lost := t.Unsolved(); lost > 0 { // one of them moves the mean far
			unsolved = ui.Small(r.Count("stats.unsolved", lost, "guesses", strconv.Itoa(t.UnsolvedAs)))
		}
		if r.WordsOnly { // in place of the picture
			wins = distribution(r, t)
		}
		text := ui.Lines(ui.Dotted(ui.Bold(r.RulesName(t.Mode, t.Level)), r.Count("stats.tally", t.Games)),
			r.Say("stats.mean", "score", r.Score(t.Adjusted/t.Games), "par", r.Score(t.Par)))
		means, full = append(means, text), append(full, ui.Lines(text, unsolved, best, trend, wins))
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

// figures are the numbers that hold across rule sets, with a line for each thing that the player has done.
func figures(r ui.Renderer, stats Stats) string {
	say := func(applies bool, id string, pairs ...string) string {
		if !applies {
			return ""
		}
		return r.Say("stats."+id, pairs...)
	}
	return ui.Lines(
		say(stats.Games > 0, "games", "wins", r.Number(stats.Wins), "games", r.Number(stats.Games)),
		say(stats.Duels > 0, "duels", "wins", r.Number(stats.DuelsWon), "duels", r.Number(stats.Duels)),
		say(stats.Rating > 0, "rating", "rating", strconv.Itoa(stats.Rating)),
		say(stats.PuzzleRating > 0, "puzzle_rating", "rating", strconv.Itoa(stats.PuzzleRating)),
		say(stats.PuzzleRating == 0 && stats.Puzzles > 0, "puzzles", "puzzles", r.Number(stats.Puzzles)),
		say(stats.BestPuzzleStreak > 0, "puzzle_streak", "best", r.Number(stats.BestPuzzleStreak)),
		ui.Dotted(say(stats.Streak > 0, "streak", "streak", r.Number(stats.Streak)), say(stats.BestStreak > stats.Streak, "best_streak", "best", r.Number(stats.BestStreak))),
		say(stats.SeasonRank > 0 && !r.FullScreen, "season", "points", r.Number(stats.SeasonPoints), "rank", r.Number(stats.SeasonRank)),
	)
}

func statsCard(r ui.Renderer, name string, t Tally) card.Stats {
	picture := card.Stats{
		Title: r.PlainName(name), Subtitle: r.Say("menu.title") + ui.Dot + r.RulesName(t.Mode, t.Level), ChartTitle: r.Say("stats.chart"), Bars: barsOf(t),
	}
	if len(t.Recent) > 1 {
		picture.Trend = card.Trend{Title: r.Say("stats.trend_chart"), ParLabel: r.Say("stats.par")}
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
		Adjusted: 12000, Par: 5770, Recent: []int{6500, 5500},
	}
	m, picture := statsScreen(r, Stats{Name: ui.SampleName, Games: 2, Wins: 2, Tallies: []Tally{tally}}, false)
	return []ui.Sample{{Name: "statistics, with their picture", Message: m, Picture: picture}}
}
