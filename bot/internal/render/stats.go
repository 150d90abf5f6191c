package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
)

// statsBars is the length of the distribution: the last bar holds all longer games.
const statsBars = 12

// NoStats is for a player with no record.
func (r Renderer) NoStats(stats app.Stats, menu bool) chat.Message {
	return r.statsMessage(chat.Embed{Description: r.Say("stats.none", "name", r.name(stats.Name))}, menu)
}

func (r Renderer) statsMessage(embed chat.Embed, menu bool) chat.Message {
	embed.Title, embed.Color = r.Say("stats.title"), colorPlaying
	m := chat.Message{Embeds: []chat.Embed{embed}}
	if menu {
		m.Rows = rows(row(r.menuButton()))
	}
	return m
}

// Stats shows a player's record, with its picture.
func (r Renderer) Stats(stats app.Stats, menu bool) (chat.Message, *Picture) {
	var embed chat.Embed
	picture := r.statsCard(stats)
	var figures []string
	for _, f := range picture.Figures {
		figures = append(figures, r.Say("stats.figure", "label", f.Label, "value", f.Value))
	}
	embed.Description = lines(bold(r.name(stats.Name)), lines(figures...))
	for _, t := range stats.Tallies {
		raw, adjusted := r.means(t)
		embed.Fields = append(embed.Fields, chat.Field{Name: r.rulesName(t.Mode, t.Level), Value: lines(
			r.Count("stats.tally", t.Games, "raw", raw, "adjusted", adjusted), small(r.distribution(t)),
		)})
	}
	altText := strings.ReplaceAll(r.Say("stats.alt")+" "+strings.Join(figures, ", "), "*", "")
	return r.statsMessage(embed, menu), &Picture{name: "stats.png", altText: altText, draw: func(p *card.Painter) ([]byte, error) { return p.Stats(picture) }}
}

func (r Renderer) means(t app.Tally) (raw, adjusted string) {
	return r.Decimal(float64(t.Raw)/float64(t.Games), 2), r.score(t.Adjusted / t.Games)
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

// statsCard charts the most played rules, which come first, of those that the player has won by.
func (r Renderer) statsCard(stats app.Stats) card.Stats {
	picture := card.Stats{Title: Printable(stats.Name), Subtitle: r.Say("menu.title") + dot + r.Say("stats.title")}
	add := func(label, value string) {
		picture.Figures = append(picture.Figures, card.Figure{Label: r.Say("stats." + label), Value: value})
	}
	add("games", r.Number(stats.Games))
	add("wins", r.Number(stats.Wins))
	if len(stats.Tallies) > 0 {
		var all app.Tally
		for _, t := range stats.Tallies {
			all.Games, all.Raw, all.Adjusted = all.Games+t.Games, all.Raw+t.Raw, all.Adjusted+t.Adjusted
		}
		raw, adjusted := r.means(all)
		add("raw", raw)
		add("adjusted", adjusted)
	}
	if i := slices.IndexFunc(stats.Tallies, func(t app.Tally) bool { return len(t.Wins) > 0 }); i >= 0 {
		t := stats.Tallies[i]
		picture.ChartTitle, picture.Bars = r.Say("stats.chart", "rules", r.rulesName(t.Mode, t.Level)), bars(t)
	}
	if stats.BestStreak > 0 {
		add("streak", r.Number(stats.Streak))
		add("best_streak", r.Number(stats.BestStreak))
	}
	if stats.Duels > 0 {
		add("rating", rating(int(math.Round(stats.Rating.Value)), stats.Rating.Provisional()))
	}
	if stats.SeasonRank > 0 {
		// The rank is in the label, which can wrap.
		label := r.Say("stats.season", "rank", r.Number(stats.SeasonRank))
		picture.Figures = append(picture.Figures, card.Figure{Label: label, Value: r.Number(stats.SeasonPoints)})
	}
	return picture
}

func rating(value int, provisional bool) string {
	if provisional {
		return strconv.Itoa(value) + "?"
	}
	return strconv.Itoa(value)
}
