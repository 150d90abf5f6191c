package daily

import (
	"strings"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// mostWinners is how many of a tie the headline names.
const mostWinners = 3

// screen is a day's results. The news comes first, since that is all a notification shows.
func (p recap) screen(r ui.Renderer) chat.Message {
	p.Pages = 1 // nobody can turn this page
	var table string
	if len(p.Lines) == 0 {
		table = rank.Table(r, p.Leaderboard)
	} else {
		listed := rank.ListText(r, p.Page, func(l rank.Line) string { return rank.Score(r, p.Ranking, l) })
		table = rank.TableOf(r, p.Leaderboard, ui.Paragraphs(listed, alsoPlayed(r, p.AlsoPlayed, p.Players-len(p.Lines))))
	}
	return invitingToDaily(r, chat.Message{Content: ui.Lines(recapHeadline(r, p), serverStreak(r, p), table)}, p)
}

func (p recap) pingScreen(r ui.Renderer) chat.Message {
	return invitingToDaily(r, chat.Message{Content: r.Say("daily.results")}, p)
}

// invitingToDaily adds the buttons, and the pings, of a post that announces a new daily.
func invitingToDaily(r ui.Renderer, m chat.Message, p recap) chat.Message {
	pings := ui.Row(pingButton(r, true, false))
	if len(p.Pings) > 0 {
		pings = append(pings, pingButton(r, false, false))
	}
	m.Rows = ui.Rows(ui.Row(r.Button("todays_daily", chat.Success, action.Daily), rank.MyRankButton(r, action.LeaderboardPage, rank.PeriodArgs(storage.DailyRanking, p.Period)...)), pings)
	return ui.WithPings(m, 0, p.Pings)
}

func recapHeadline(r ui.Renderer, p recap) string {
	day, winners := r.Day(league.Day(p.Period)), p.Winners
	if len(winners) == 0 {
		return r.Say("recap.unsolved", "day", day)
	}
	var names []string
	for _, winner := range winners[:min(len(winners), mostWinners)] {
		names = append(names, ui.Bold(r.Name(winner.Name)))
	}
	id := "recap.winner"
	if len(winners) > mostWinners {
		id = "recap.many_winners"
	} else if len(winners) > 1 {
		id = "recap.winners"
	}
	return r.Emoji("🏆") + r.Say(id, "names", strings.Join(names, ", "), "day", day, "score", r.Hundredths(winners[0].Score))
}

func serverStreak(r ui.Renderer, recap recap) string {
	switch {
	case recap.Streak > 1:
		return r.Emoji("🔥") + r.Count("recap.streak", recap.Streak)
	case recap.Streak == 1:
		return r.Say("recap.streak_begun")
	case recap.EndedStreak > 1:
		return r.Count("recap.streak_ended", recap.EndedStreak)
	}
	return ""
}

// alsoPlayed names some of the players who are below the table, and counts the rest.
func alsoPlayed(r ui.Renderer, names []rank.Line, players int) string {
	if len(names) == 0 {
		return ""
	}
	shown := make([]string, len(names))
	for i, line := range names {
		shown[i] = r.ShortName(line.Name, ui.ListedName)
	}
	if players > len(names) {
		return r.Say("recap.also_and_more", "names", strings.Join(shown, ", "), "more", r.Number(players-len(names)))
	}
	return r.Say("recap.also", "names", strings.Join(shown, ", "))
}

func pingButton(r ui.Renderer, on, inPlace bool) chat.Button {
	label := "stop_pings"
	if on {
		label = "ping_me"
	}
	return r.Button(label, chat.Plain, action.DailyPing, action.FlagArg(on), action.FlagArg(inPlace))
}

// pingsStartedScreen tells a player what they have asked for, and how it ends.
func pingsStartedScreen(r ui.Renderer, channel uint64) chat.Message {
	return chat.Message{
		Content: r.Count("recap.pings_on", int(PingLapse/(24*time.Hour)), "channel", ui.ChannelMention(channel)),
		Rows:    ui.Rows(ui.Row(pingButton(r, false, true))),
	}
}

// pingsStoppedScreen confirms that a player is pinged no more.
func pingsStoppedScreen(r ui.Renderer) chat.Message {
	return chat.Message{Content: r.Say("recap.pings_off"), Rows: ui.Rows(ui.Row(pingButton(r, true, true)))}
}

func samples(r ui.Renderer) []ui.Sample {
	table := rank.SampleLeaderboard()
	news := recap{Leaderboard: table, Winners: table.Lines[:1], AlsoPlayed: table.Lines[:1], Streak: 2}
	return []ui.Sample{
		{Name: "a shared daily", Message: sharedScreen(r, &Daily{Opened: ui.Opened{Board: ui.SampleWin()}})},
		{Name: "a daily's recap", Message: news.screen(r)},
	}
}
