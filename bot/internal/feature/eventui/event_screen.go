package eventui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func eventTitle(r ui.Renderer, e event.Event) string {
	return r.Say("event.number", "number", strconv.FormatUint(e.ID, 10)) + ui.Dot + r.RulesName(e.Rules.Mode, e.Rules.Level)
}

func eventState(r ui.Renderer, e event.Event) string {
	switch e.Stage {
	case storage.Pending:
		return r.Say("event.starts", "when", ui.Relative(e.Starts))
	case storage.Running:
		return r.Say("event.ends", "when", ui.Relative(e.Ends))
	case storage.Finished:
		return r.Say("event.ended", "when", ui.Relative(e.Ends))
	}
	return r.Say("event.cancelled")
}

// eventRules tells an entrant all that they need to know.
func eventRules(r ui.Renderer, e event.Event) string {
	out := []string{eventState(r, e), r.Count("event."+string(e.Format), e.Boards, "unsolved", strconv.Itoa(e.Unsolved))}
	add := func(applies bool, line string) {
		if applies {
			out = append(out, line)
		}
	}
	add(hasTeams(e), r.Say("teams.rules", "roles", ui.RoleMentions(e.Teams[:])))
	add(hasTeams(e) && e.Stage == storage.Pending, teamScoring(r, e)) // from then on, the teams' table says it
	add(e.Cooldown > 0, r.Say("event.cooldown", "duration", r.Duration(e.Cooldown)))
	add(e.EntryRole != 0, r.Say("event.entry_role", "role", ui.RoleMention(e.EntryRole)))
	add(e.AccountDays > 0, r.Count("event.account_age", e.AccountDays))
	add(e.WinnerRole != 0 && !slices.Contains(e.DeletedRoles, "winner_role"), r.Say("event.winner_role", "role", ui.RoleMention(e.WinnerRole)))
	add(e.RepeatDays == event.Daily, r.Say("event.repeats_daily"))
	add(e.RepeatDays == event.Weekly, r.Say("event.repeats_weekly"))
	add(e.RepeatDays == event.Monthly, r.Say("event.repeats_monthly"))
	return ui.Lines(description(r, e), ui.Lines(out...), deletedRoles(r, e))
}

// eventKey says what an event is ranked by.
func eventKey(r ui.Renderer, e event.Event) string { return r.Say("event.key_" + string(e.Measure)) }

// eventCreatedScreen confirms a new event to its moderator, who asked for a start unless that is zero.
func eventCreatedScreen(r ui.Renderer, e event.Event, start time.Time, zone *time.Location) chat.Message {
	said := eventStart(r, e, start, zone)
	if e.Format == event.Knockout && start.IsZero() {
		said = ui.Lines(said, r.Say("knockout.waits"))
	}
	return eventSummary(r, said, e)
}

// eventEditedScreen is eventCreatedScreen for an edit.
func eventEditedScreen(r ui.Renderer, e event.Event, start time.Time, zone *time.Location) chat.Message {
	said := sayAbout(r, "event.did_edit", e)
	if e.RepeatDays > 0 && e.Stage != storage.Finished {
		said += " " + r.Say("event.series_follows")
	}
	if e.Stage == storage.Pending {
		said = ui.Lines(said, eventStart(r, e, start, zone))
	}
	return eventSummary(r, said, e)
}

// eventStart says how a start was read, if it named another zone than the server's.
func eventStart(r ui.Renderer, e event.Event, start time.Time, zone *time.Location) string {
	said := r.Say("event.begun", "channel", ui.ChannelMention(e.Channel))
	if e.Stage == storage.Pending {
		said = r.Say("event.scheduled", "channel", ui.ChannelMention(e.Channel), "time", ui.Absolute(e.Starts), "when", ui.Relative(e.Starts), "zone", zone.String())
	}
	if named := start.Location().String(); !start.IsZero() && named != zone.String() {
		said = ui.Lines(said, r.Say("moment.other_zone", "time", start.Format("15:04"), "zone", named))
	}
	if e.RepeatDays > 0 && e.Zone != nil {
		said = ui.Lines(said, r.Say("event.follows_zone", "zone", e.Zone.String()))
	}
	return said
}

// eventSummary shows a moderator an event's rules, with what players are not told.
func eventSummary(r ui.Renderer, said string, e event.Event) chat.Message {
	about := ui.Lines(ui.Bold(r.Name(e.Name)), eventRules(r, e))
	if e.Stage == storage.Pending {
		about = ui.Lines(about, r.Say("event.lasts", "duration", eventLength(r, e)))
	}
	if e.PingRole != 0 {
		about = ui.Lines(about, r.Say("event.ping_role", "role", ui.RoleMention(e.PingRole)))
	}
	return chat.Message{Content: said, Embeds: []chat.Embed{{Title: eventTitle(r, e), Color: ui.ColorPlaying, Description: about, Footer: eventKey(r, e)}}}
}

// announcementScreen is an event's own message, with its live standings. Once the event is over, it shrinks to a line.
func announcementScreen(r ui.Renderer, s event.Standings) chat.Message {
	e := s.Event
	name := r.Emoji("🏁") + ui.Bold(r.Name(e.Name))
	if e.Stage != storage.Running {
		return chat.Message{Content: ui.Dotted(name, eventState(r, e)), Rows: ui.Rows(ui.Row(standingsButton(r, e.ID)))}
	}
	if e.Progress.Round > 0 { // the rounds have posts of their own, which say more than a table
		return chat.Message{
			Content: ui.Lines(name, r.Say("knockout.drawn")),
			Embeds:  []chat.Embed{{Title: eventTitle(r, e), Color: ui.ColorPlaying, Description: ui.Paragraphs(eventRules(r, e), progressLine(r, e)), Footer: r.Count("table.players", s.Players)}},
			Rows:    ui.Rows(ui.Row(playButton(r, e.ID), openBracket(r, e.ID))),
		}
	}
	return chat.Message{
		Content: ui.Lines(name, r.Say("event.open")),
		Embeds:  standingsEmbed(r, s, eventRules(r, e)),
		Rows:    ui.Rows(ui.Row(r.Button("play", chat.Success, action.Event, action.IDArg(e.ID)), standingsButton(r, e.ID))),
	}
}

// finalStandingsScreen closes an event.
func finalStandingsScreen(r ui.Renderer, s event.Standings) chat.Message {
	var winners []string
	for _, name := range s.WinnerNames {
		winners = append(winners, ui.Bold(r.Name(name)))
	}
	progress := s.Event.Progress
	var result, praise string
	switch {
	case s.Event.Missed:
		result = r.Say("event.missed")
	case s.Event.Measure == event.ByWins && progress.Round == 0:
		result = r.Say("knockout.too_few")
	case progress.Round < progress.Rounds:
		result = r.Say("knockout.unfinished")
	case len(winners) == 0:
		result = r.Say("event.no_winner")
	case len(s.Teams) > 0:
		result = r.Emoji("🏆") + teamResult(r, s.Teams)
	case len(winners) > ui.PageSize:
		result = r.Emoji("🏆") + r.Say("event.many_winners")
	default:
		result = r.Emoji("🏆") + r.Count("event.winners", len(winners), "names", strings.Join(winners, ", "))
	}
	if len(s.Winners) > 0 {
		praise = r.Say("event.well_played", "players", ui.Mentions(0, s.Winners))
	}
	return chat.Message{
		Content: ui.Lines("## "+r.Say("event.final"), ui.Bold(r.Name(s.Event.Name)), result, praise, nextRepetition(r, s)),
		Embeds:  standingsEmbed(r, s, ""),
		Rows:    ui.Rows(append(ui.Row(standingsButton(r, s.Event.ID), rank.Button(r, storage.EventsRanking, 0, "leaderboard")), bracketButton(r, s.Event)...)),
	}
}

func nextRepetition(r ui.Renderer, s event.Standings) string {
	if s.NextRepetition.IsZero() {
		return ""
	}
	return r.Say("event.sequel", "when", ui.Relative(s.NextRepetition))
}

func cancellationScreen(r ui.Renderer, s event.Standings) chat.Message {
	said := ui.Lines(r.Say("event.called_off", "name", ui.Bold(r.Name(s.Event.Name))), nextRepetition(r, s))
	return chat.Message{Content: said, Rows: ui.Rows(ui.Row(r.Button("events", chat.Plain, action.Events)))}
}
