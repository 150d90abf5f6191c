package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
)

// statsBars is the length of the distribution: the last bar holds all longer games.
const statsBars = 12

// NoStats is for a player with no record here.
func (r Renderer) NoStats(stats app.Stats, menu bool) chat.Message {
	return r.statsMessage(stats, chat.Embed{Description: r.Say("stats.none", "name", r.name(stats.Name))}, menu)
}

func (r Renderer) statsMessage(stats app.Stats, embed chat.Embed, menu bool) chat.Message {
	embed.Title, embed.Color = r.Say("stats.title"), colorPlaying
	var buttons []chat.Button
	if stats.Own {
		buttons = row(r.pastGamesButton(), r.button("my_totals", chat.Plain, action.Totals))
	}
	if menu {
		buttons = append(buttons, r.menuButton())
	}
	return chat.Message{Embeds: []chat.Embed{embed}, Rows: rows(buttons)}
}

// Stats shows a player's record, with its picture.
func (r Renderer) Stats(stats app.Stats, menu bool) (chat.Message, *Picture) {
	picture := r.statsCard(stats)
	figures := r.figuresInWords(picture.Figures)
	embed := chat.Embed{Description: lines(bold(r.name(stats.Name)), figures), Fields: r.tallies(stats), Footer: r.tallyKey(stats)}
	return r.statsMessage(stats, embed, menu), &Picture{
		name: "stats.png", altText: r.Say("stats.alt") + " " + strings.ReplaceAll(figures, "*", ""),
		draw: func(p *card.Painter) ([]byte, error) { return p.Stats(picture) },
	}
}

// Totals shows a player their own record over all the places where they have played.
func (r Renderer) Totals(stats app.Stats, places int) chat.Message {
	embed := chat.Embed{
		Title: r.Say("button.my_totals"), Color: colorPlaying, Footer: lines(r.tallyKey(stats), r.Say("stats.only_you")),
		Description: lines(r.Count("stats.places", places), r.figuresInWords(r.figures(stats))), Fields: r.tallies(stats),
	}
	if places == 0 {
		embed.Description, embed.Footer = r.Say("stats.no_totals"), ""
	}
	return chat.Message{Embeds: []chat.Embed{embed}, Rows: rows(row(r.menuButton()))}
}

func (r Renderer) figuresInWords(figures []card.Figure) string {
	var said []string
	for _, f := range figures {
		said = append(said, r.Say("stats.figure", "label", f.Label, "value", f.Value))
	}
	return dotted(said...)
}

func (r Renderer) tallyKey(stats app.Stats) string {
	if len(stats.Tallies) == 0 {
		return ""
	}
	return r.Say("stats.key")
}

// tallies keeps each rule set apart, since their pars differ.
func (r Renderer) tallies(stats app.Stats) (fields []chat.Field) {
	for _, t := range stats.Tallies {
		var best, trend string
		guesses, orMore := t.Fewest()
		fewest := strconv.Itoa(guesses)
		if orMore {
			fewest += "+"
		}
		if t.Best > 0 {
			best = r.Say("stats.best", "score", r.score(t.Best), "guesses", fewest)
		} else if guesses > 0 {
			best = r.Say("stats.fewest", "guesses", fewest)
		}
		if games, earlier, later := t.Trend(); games > 0 {
			trend = r.Say(trendMessage(later-earlier), "games", strconv.Itoa(games), "later", r.overPar(later), "earlier", r.overPar(earlier))
		}
		fields = append(fields, chat.Field{Name: r.rulesName(t.Mode, t.Level), Value: lines(
			r.Count("stats.tally", t.Games, "raw", r.Decimal(float64(t.Raw)/float64(t.Games), 2), "adjusted", r.score(t.Adjusted/t.Games), "par", r.score(t.Par)),
			trend, best, small(r.distribution(t)),
		)})
	}
	return fields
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

func (r Renderer) overPar(thousandths int) string {
	if thousandths < 0 {
		return "−" + r.score(-thousandths)
	}
	return "+" + r.score(thousandths)
}

// newBest mentions a win that is the best of its player's.
func (r Renderer) newBest(b *app.Board) string {
	switch {
	case b.BestScore && b.FewestGuesses:
		return r.emoji("🏅") + r.Say("stats.new_both")
	case b.BestScore:
		return r.emoji("🏅") + r.Say("stats.new_score")
	case b.FewestGuesses:
		return r.emoji("🏅") + r.Say("stats.new_fewest")
	}
	return ""
}

// figures are the numbers that hold across rule sets. There are eight at most, which is what a card takes.
func (r Renderer) figures(stats app.Stats) (figures []card.Figure) {
	add := func(applies bool, label, value string) {
		if applies {
			figures = append(figures, card.Figure{Label: r.Say(label, "rank", r.Number(stats.SeasonRank)), Value: value})
		}
	}
	add(true, "stats.games", r.Number(stats.Games))
	add(true, "stats.wins", r.Number(stats.Wins))
	add(stats.Streak > 0, "stats.streak", r.Number(stats.Streak))
	add(stats.BestStreak > 0, "stats.best_streak", r.Number(stats.BestStreak))
	add(stats.Duels > 0, "stats.rating", rating(int(math.Round(stats.Rating.Value)), stats.Rating.Provisional()))
	add(stats.SeasonRank > 0, "stats.season", r.Number(stats.SeasonPoints))
	add(stats.PuzzleRating > 0, "stats.puzzle_rating", rating(stats.PuzzleRating, stats.Puzzles < app.SettledPuzzles))
	add(stats.PuzzleRating == 0 && stats.Puzzles > 0, "stats.puzzles", r.Number(stats.Puzzles))
	add(stats.BestPuzzleStreak > 0, "stats.puzzle_streak", r.Number(stats.BestPuzzleStreak))
	return figures
}

// statsCard charts the most played rules, which come first, of those that the player has won by.
func (r Renderer) statsCard(stats app.Stats) card.Stats {
	picture := card.Stats{Title: r.plainName(stats.Name), Subtitle: r.Say("menu.title") + dot + r.Say("stats.title"), Figures: r.figures(stats)}
	i := slices.IndexFunc(stats.Tallies, func(t app.Tally) bool { return len(t.Wins) > 0 })
	if i < 0 {
		return picture
	}
	t := stats.Tallies[i]
	rules := r.rulesName(t.Mode, t.Level)
	picture.ChartTitle, picture.Bars = r.Say("stats.chart", "rules", rules), bars(t)
	if len(t.Recent) > 1 {
		picture.Trend = card.Trend{Title: r.Say("stats.trend_chart", "rules", rules), ParLabel: r.Say("stats.par", "par", r.score(t.Par))}
		for _, score := range t.Recent {
			picture.Trend.OverPar = append(picture.Trend.OverPar, float64(score-t.Par)/1000)
		}
	}
	return picture
}

func bars(t app.Tally) []card.Bar {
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

func (r Renderer) distribution(t app.Tally) string {
	var counts []string
	for _, bar := range bars(t) {
		if bar.Count > 0 {
			counts = append(counts, r.Say("stats.bar", "guesses", bar.Label, "times", r.Number(bar.Count)))
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return r.Say("stats.distribution", "bars", strings.Join(counts, ", "))
}

func rating(value int, provisional bool) string {
	if provisional {
		return strconv.Itoa(value) + "?"
	}
	return strconv.Itoa(value)
}
