package alerts

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// How much a line holds, so that core.AlertsAtOnce of them fit a message.
const (
	shownName     = 24
	shownSuspects = 3
)

func alertsScreen(r ui.Renderer, lines []string) chat.Message {
	return chat.Message{Content: ui.Lines(lines...), Rows: ui.Rows(ui.Row(r.Button("events", chat.Plain, action.EventList)))}
}

func refusalLine(r ui.Renderer, a Alert, cause string) string {
	if a.Kind == storage.RefusedRoleAlert {
		return r.Emoji("⚠️") + r.Say("alert.role", "role", ui.RoleMention(a.Subject)) + " " + cause
	}
	return r.Emoji("⚠️") + r.Say("alert.post", "channel", ui.ChannelMention(a.Subject)) + " " + cause
}

func deletionLine(r ui.Renderer, a Alert) string {
	switch name := eventName(r, a.Event, a.Unnamed); {
	case a.Kind == storage.DeletedChannelAlert && a.Subject == 0:
		return r.Say("alert.deleted_choice", "field", ui.Bold(r.FieldLabel("results_channel")))
	case a.Kind == storage.DeletedChannelAlert:
		return r.Say("alert.deleted_channel", "event", name)
	case a.Title != "":
		return r.Say("alert.deleted_choice", "field", ui.Bold(r.FieldLabel(a.Title)))
	case a.Event.ID != 0:
		return r.Say("event.deleted_roles", "event", name, "roles", r.RoleFields(a.Event.DeletedRoles))
	}
	return r.Say("alert.deleted_prize")
}

func outageLine(r ui.Renderer, a Alert) string {
	name := eventName(r, a.Event, a.Unnamed)
	if a.Event.Missed {
		return r.Say("alert.missed", "event", name)
	}
	return r.Say("alert.overtime", "event", name, "time", ui.Absolute(a.Event.Ends))
}

func eventName(r ui.Renderer, e event.Event, unnamed bool) string {
	number := strconv.FormatUint(e.ID, 10)
	if unnamed {
		return r.Say("event.number", "number", number)
	}
	return ui.Bold(r.ShortName(e.Name, shownName)) + " `#" + number + "`"
}

// suspectsScreen names them, and so is for moderators' eyes only.
func suspectsScreen(r ui.Renderer, s *Suspects) chat.Message {
	contest := eventName(r, s.Event, false)
	table := r.Button("standings", chat.Plain, action.Standings, action.IDArg(s.Event.ID), "0")
	if kind := s.Ranking.Kind(); kind != storage.EventRanking {
		table = r.Button("leaderboard", chat.Plain, action.JudgedPage, rank.PeriodArgs(kind, s.period())...)
		if contest = ui.Bold(r.Season(league.Season(s.period()))); kind == storage.DailyRanking {
			contest = ui.Bold(r.Day(league.Day(s.period())))
		}
	}
	lines := []string{r.Say("alert.no_suspect", "contest", contest)}
	if len(s.Marked) > 0 {
		lines = []string{r.Say("alert.suspect", "contest", contest)}
		for _, suspect := range s.Marked[:min(len(s.Marked), shownSuspects)] {
			lines = append(lines, ui.Dotted(r.ShortName(suspect.Name, shownName), judge.Marks(r, suspect.Evidence)))
		}
		if more := len(s.Marked) - shownSuspects; more > 0 {
			lines = append(lines, r.Say("inspect.others", "count", r.Number(more)))
		}
		lines = append(lines, ui.Small(r.Say("alert.no_verdict")))
	}
	return chat.Message{Content: ui.Lines(lines...), Rows: ui.Rows(ui.Row(table))}
}

// discreetScreen is for where members may read. It names no contest either, since that would point at its winner.
func discreetScreen(r ui.Renderer, ranking storage.RankingID) chat.Message {
	return chat.Message{Content: r.Say("alert.discreet"), Rows: ui.Rows(ui.Row(r.Button("details", chat.Plain, action.Suspects, action.IDArg(uint64(ranking)))))}
}
