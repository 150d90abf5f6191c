package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Post words a stored post. Each has at least one button, by which it can be found in its channel.
func (r Renderer) Post(p *app.Post) chat.Message {
	switch p.Kind {
	case app.DailyPost:
		return r.recap(p)
	case app.RecapPing:
		return r.invitingToDaily(chat.Message{Content: r.Say("daily.results")}, p)
	case app.LivePost:
		return r.LiveLeaderboard(p.Leaderboard)
	case app.SeasonPost:
		table := r.leaderboardEmbed(p.Leaderboard)
		if p.Leaderboard.Players == 0 { // after a correction
			table[0].Description = r.Say("event.nobody_played")
		}
		return chat.Message{
			Content: r.emoji("🏆") + r.Say("season.results"), Embeds: table,
			Rows: rows(row(r.myRankButton(action.LeaderboardPage, periodArgs(app.SeasonRanking, p.Leaderboard.Period)...))),
		}
	case app.DuelPost:
		return r.DuelResult(p.Duel)
	case app.NoticePost:
		ahead := p.Standings
		ahead.Event.Stage = app.Pending // after the start it is only looked for, by the button that it had
		return r.EventNotice(ahead)
	case app.AnnouncementPost:
		open := p.Standings
		open.Event.Stage = app.Running // after the end it is only looked for, by the button that it had
		return r.Announcement(open)
	case app.FinalPost:
		m := r.FinalStandings(p.Standings)
		m.Pings = p.Standings.Winners
		return m
	case app.StartPing:
		return r.eventPing("event.start_ping", p)
	case app.LastCall:
		return r.eventPing("event.last_call", p)
	case app.CancellationPost:
		said := lines(r.Say("event.called_off", "name", bold(r.name(p.Standings.Event.Name))), r.nextRepetition(p.Standings))
		return chat.Message{Content: said, Rows: rows(row(r.button("events", chat.Plain, action.Events)))}
	case app.OvertimePost:
		return r.eventPing("event.goes_on", p)
	case app.PairingsPost, app.TiePost:
		return r.roundPost(p)
	case app.RoundPost:
		return r.boardMessage(&p.Board, r.Say("event.round"))
	}
	return r.boardMessage(&p.Board, "")
}
