package bot

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

// statsBars is the length of the distribution: the last bar holds all longer games.
const statsBars = 12

func (r *router) statsFeature() feature {
	return feature{
		commands: []command{{path: "stats", run: r.stats, options: []option{{name: "player", about: "stats_player", kind: chat.UserOption}}}},
		buttons:  map[action]handler{actStats: r.stats},
	}
}

func (r *router) stats(ctx context.Context, c *call) (chat.Reply, error) {
	player := c.person("player")
	if player.ID == 0 {
		player = app.Person{ID: c.User.ID, Name: c.User.Name}
	}
	stats, err := r.app.Stats(ctx, c.caller, player)
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.exhibitVoice()
	m := chat.Message{Embeds: []chat.Embed{{Title: v.Say("stats.title"), Color: colorPlaying}}}
	if c.Kind != chat.Slash {
		m.Rows = rows(row(v.menuButton()))
	}
	embed := &m.Embeds[0]
	if stats.Games == 0 && stats.Duels == 0 && stats.Season.Rank == 0 {
		v = c.own()
		embed.Title, embed.Description = v.Say("stats.title"), v.Say("stats.none", "name", v.name(stats.Name))
		return c.screen(m)
	}
	slices.SortStableFunc(stats.Tallies, func(a, b storage.Tally) int { return b.Games - a.Games })
	picture := v.statsCard(stats)
	var figures []string
	for _, f := range picture.Figures {
		figures = append(figures, v.Say("stats.figure", "label", f.Label, "value", f.Value))
	}
	embed.Description = lines(bold(v.name(stats.Name)), lines(figures...))
	for _, t := range stats.Tallies {
		raw, adjusted := v.means(t)
		embed.Fields = append(embed.Fields, chat.Field{Name: v.rulesName(t.Choice.Mode, t.Choice.Level), Value: lines(
			v.Count("stats.tally", t.Games, "raw", raw, "adjusted", adjusted), small(v.distribution(t)),
		)})
	}
	altText := strings.ReplaceAll(v.Say("stats.alt")+" "+strings.Join(figures, ", "), "*", "")
	r.illustrate(ctx, c, &m, "stats.png", altText, func(p *card.Painter) ([]byte, error) { return p.Stats(picture) })
	return c.exhibit(m)
}

func (v voice) means(t storage.Tally) (raw, adjusted string) {
	return v.Decimal(float64(t.Raw)/float64(t.Games), 2), v.score(t.Adjusted / t.Games)
}

func bars(t storage.Tally) []card.Bar {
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

func (v voice) distribution(t storage.Tally) string {
	var counts []string
	for _, bar := range bars(t) {
		if bar.Count > 0 {
			counts = append(counts, v.Say("stats.bar", "guesses", bar.Label, "times", v.Number(bar.Count)))
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return v.Say("stats.distribution", "bars", strings.Join(counts, ", "))
}

// statsCard charts the most played rules, which come first, of those that the player has won by.
func (v voice) statsCard(stats app.Stats) card.Stats {
	picture := card.Stats{Title: printable(stats.Name), Subtitle: v.Say("menu.title") + dot + v.Say("stats.title")}
	add := func(label, value string) {
		picture.Figures = append(picture.Figures, card.Figure{Label: v.Say("stats." + label), Value: value})
	}
	add("games", v.Number(stats.Games))
	add("wins", v.Number(stats.Wins))
	if len(stats.Tallies) > 0 {
		var all storage.Tally
		for _, t := range stats.Tallies {
			all.Games, all.Raw, all.Adjusted = all.Games+t.Games, all.Raw+t.Raw, all.Adjusted+t.Adjusted
		}
		raw, adjusted := v.means(all)
		add("raw", raw)
		add("adjusted", adjusted)
	}
	if i := slices.IndexFunc(stats.Tallies, func(t storage.Tally) bool { return len(t.Wins) > 0 }); i >= 0 {
		t := stats.Tallies[i]
		picture.ChartTitle, picture.Bars = v.Say("stats.chart", "rules", v.rulesName(t.Choice.Mode, t.Choice.Level)), bars(t)
	}
	if stats.BestStreak > 0 {
		add("streak", v.Number(stats.Streak))
		add("best_streak", v.Number(stats.BestStreak))
	}
	if stats.Duels > 0 {
		add("rating", rating(int(math.Round(stats.Rating.Value)), stats.Rating.Provisional()))
	}
	if stats.Season.Rank > 0 {
		// The rank is in the label, which can wrap.
		label := v.Say("stats.season", "rank", v.Number(stats.Season.Rank))
		picture.Figures = append(picture.Figures, card.Figure{Label: label, Value: v.Number(stats.Season.Score)})
	}
	return picture
}

func rating(value int, provisional bool) string {
	if provisional {
		return strconv.Itoa(value) + "?"
	}
	return strconv.Itoa(value)
}
