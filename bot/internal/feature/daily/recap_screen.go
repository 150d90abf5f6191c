package render

import (
	"strings"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

// mostWinners is how many of a tie the headline names.
const mostWinners = 3

// recap is a day's results. Its content holds the news, since that is all a notification shows.
func (r Renderer) recap(p *app.Post) chat.Message {
	table := r.leaderboardEmbed(p.Leaderboard)
	table[0].Description = paragraphs(table[0].Description, r.alsoPlayed(p.Recap.AlsoPlayed, p.Leaderboard.Players-len(p.Leaderboard.Lines)))
	table[0].Footer = lines(r.Say("table.key_daily"), r.Count("table.players", p.Leaderboard.Players))
	return r.invitingToDaily(chat.Message{Content: lines(r.recapHeadline(p), r.serverStreak(p.Recap)), Embeds: table}, p)
}

// invitingToDaily adds the buttons, and the pings, of a post that announces a new daily.
func (r Renderer) invitingToDaily(m chat.Message, p *app.Post) chat.Message {
	pings := row(r.dailyPingButton(true, false))
	if len(p.Pings.Players) > 0 {
		pings = append(pings, r.dailyPingButton(false, false))
	}
	m.Rows = rows(row(r.button("todays_daily", chat.Success, action.Daily), r.myRankButton(action.LeaderboardPage, periodArgs(app.DailyRanking, p.Leaderboard.Period)...)), pings)
	return pinging(m, p.Pings)
}

func (r Renderer) recapHeadline(p *app.Post) string {
	day, winners := r.day(league.Day(p.Leaderboard.Period)), p.Recap.Winners
	if len(winners) == 0 {
		return r.Say("recap.unsolved", "day", day)
	}
	var names []string
	for _, winner := range winners[:min(len(winners), mostWinners)] {
		names = append(names, bold(r.name(winner.Name)))
	}
	id := "recap.winner"
	if len(winners) > mostWinners {
		id = "recap.many_winners"
	} else if len(winners) > 1 {
		id = "recap.winners"
	}
	return r.emoji("🏆") + r.Say(id, "names", strings.Join(names, ", "), "day", day, "score", r.hundredths(winners[0].Score))
}

func (r Renderer) serverStreak(recap app.Recap) string {
	switch {
	case recap.Streak > 1:
		return r.emoji("🔥") + r.Count("recap.streak", recap.Streak)
	case recap.Streak == 1:
		return r.Say("recap.streak_begun")
	case recap.EndedStreak > 1:
		return r.Count("recap.streak_ended", recap.EndedStreak)
	}
	return ""
}

// alsoPlayed names some of the players who are below the table, and counts the rest.
func (r Renderer) alsoPlayed(names []app.Line, players int) string {
	if len(names) == 0 {
		return ""
	}
	shown := make([]string, len(names))
	for i, line := range names {
		shown[i] = r.shortName(line.Name, reviewName)
	}
	if players > len(names) {
		return r.Say("recap.also_and_more", "names", strings.Join(shown, ", "), "more", r.Number(players-len(names)))
	}
	return r.Say("recap.also", "names", strings.Join(shown, ", "))
}

// RecapOffer asks a manager whether the recap should go to the channel that they are in.
func (r Renderer) RecapOffer(channel uint64) chat.Message {
	return chat.Message{
		Content: lines(r.Say("recap.offer", "channel", channelMention(channel)), small(r.Say("recap.offer_once"))),
		Rows:    rows(row(r.button("post_recaps", chat.Success, action.Recaps))),
	}
}

// RecapsOn says where the recap goes, and what else a manager may want.
func (r Renderer) RecapsOn(s app.Setup) chat.Message {
	return chat.Message{Content: lines(r.Say("recap.on", "channel", channelMention(s.Results), "zone", s.Zone), small(r.Say("recap.on_more")))}
}

func (r Renderer) dailyPingButton(on, inPlace bool) chat.Button {
	label := "stop_pings"
	if on {
		label = "ping_me"
	}
	return r.button(label, chat.Plain, action.DailyPing, action.FlagArg(on), action.FlagArg(inPlace))
}

// DailyPingsStarted tells a player what they have asked for, and how it ends.
func (r Renderer) DailyPingsStarted(channel uint64) chat.Message {
	return chat.Message{
		Content: r.Count("recap.pings_on", int(app.PingLapse/(24*time.Hour)), "channel", channelMention(channel)),
		Rows:    rows(row(r.dailyPingButton(false, true))),
	}
}

// DailyPingsStopped confirms that a player is pinged no more.
func (r Renderer) DailyPingsStopped() chat.Message {
	return chat.Message{Content: r.Say("recap.pings_off"), Rows: rows(row(r.dailyPingButton(true, true)))}
}
