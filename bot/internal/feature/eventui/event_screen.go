package render

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r Renderer) eventTitle(e app.Event) string {
	return r.Say("event.number", "number", strconv.FormatUint(e.ID, 10)) + dot + r.rulesName(e.Rules.Mode, e.Rules.Level)
}

func (r Renderer) eventState(e app.Event) string {
	switch e.Stage {
	case app.Pending:
		return r.Say("event.starts", "when", relative(e.Starts))
	case app.Running:
		return r.Say("event.ends", "when", relative(e.Ends))
	case app.Finished:
		return r.Say("event.ended", "when", relative(e.Ends))
	}
	return r.Say("event.cancelled")
}

// eventRules tells an entrant all that they need to know.
func (r Renderer) eventRules(e app.Event) string {
	out := []string{r.eventState(e), r.Count("event."+string(e.Format), e.Boards, "unsolved", strconv.Itoa(e.Unsolved))}
	add := func(applies bool, line string) {
		if applies {
			out = append(out, line)
		}
	}
	add(hasTeams(e), r.Say("teams.rules", "roles", roleMentions(e.Teams[:])))
	add(hasTeams(e) && e.Stage == app.Pending, r.teamScoring(e)) // from then on, the teams' table says it
	add(e.Cooldown > 0, r.Say("event.cooldown", "duration", r.duration(e.Cooldown)))
	add(e.EntryRole != 0, r.Say("event.entry_role", "role", roleMention(e.EntryRole)))
	add(e.AccountDays > 0, r.Count("event.account_age", e.AccountDays))
	add(e.WinnerRole != 0 && !slices.Contains(e.DeletedRoles, "winner_role"), r.Say("event.winner_role", "role", roleMention(e.WinnerRole)))
	add(e.RepeatDays == app.Daily, r.Say("event.repeats_daily"))
	add(e.RepeatDays == app.Weekly, r.Say("event.repeats_weekly"))
	add(e.RepeatDays == app.Monthly, r.Say("event.repeats_monthly"))
	return lines(r.description(e), lines(out...), r.deletedRoles(e))
}

// eventKey says what an event is ranked by.
func (r Renderer) eventKey(e app.Event) string { return r.Say("event.key_" + string(e.Measure)) }

// EventCreated confirms a new event to its moderator, who asked for a start unless that is zero.
func (r Renderer) EventCreated(e app.Event, start time.Time, zone *time.Location) chat.Message {
	said := r.eventStart(e, start, zone)
	if e.Format == app.Knockout && start.IsZero() {
		said = lines(said, r.Say("knockout.waits"))
	}
	return r.eventSummary(said, e)
}

// EventEdited is EventCreated for an edit.
func (r Renderer) EventEdited(e app.Event, start time.Time, zone *time.Location) chat.Message {
	said := r.sayAbout("event.did_edit", e)
	if e.RepeatDays > 0 && e.Stage != app.Finished {
		said += " " + r.Say("event.series_follows")
	}
	if e.Stage == app.Pending {
		said = lines(said, r.eventStart(e, start, zone))
	}
	return r.eventSummary(said, e)
}

// eventStart says how a start was read, if it named another zone than the server's.
func (r Renderer) eventStart(e app.Event, start time.Time, zone *time.Location) string {
	said := r.Say("event.begun", "channel", channelMention(e.Channel))
	if e.Stage == app.Pending {
		said = r.Say("event.scheduled", "channel", channelMention(e.Channel), "time", absolute(e.Starts), "when", relative(e.Starts), "zone", zone.String())
	}
	if named := start.Location().String(); !start.IsZero() && named != zone.String() {
		said = lines(said, r.Say("moment.other_zone", "time", start.Format("15:04"), "zone", named))
	}
	if e.RepeatDays > 0 && e.Zone != nil {
		said = lines(said, r.Say("event.follows_zone", "zone", e.Zone.String()))
	}
	return said
}

// eventSummary shows a moderator an event's rules, with what players are not told.
func (r Renderer) eventSummary(said string, e app.Event) chat.Message {
	about := lines(bold(r.name(e.Name)), r.eventRules(e))
	if e.Stage == app.Pending {
		about = lines(about, r.Say("event.lasts", "duration", r.eventLength(e)))
	}
	if e.PingRole != 0 {
		about = lines(about, r.Say("event.ping_role", "role", roleMention(e.PingRole)))
	}
	return chat.Message{Content: said, Embeds: []chat.Embed{{Title: r.eventTitle(e), Color: colorPlaying, Description: about, Footer: r.eventKey(e)}}}
}

// Announcement is an event's own message, with its live standings. Once the event is over, it shrinks to a line.
func (r Renderer) Announcement(s app.Standings) chat.Message {
	e := s.Event
	name := r.emoji("🏁") + bold(r.name(e.Name))
	if e.Stage != app.Running {
		return chat.Message{Content: dotted(name, r.eventState(e)), Rows: rows(row(r.standingsButton(e.ID)))}
	}
	if e.Progress.Round > 0 { // the rounds have posts of their own, which say more than a table
		return chat.Message{
			Content: lines(name, r.Say("knockout.drawn")),
			Embeds:  []chat.Embed{{Title: r.eventTitle(e), Color: colorPlaying, Description: paragraphs(r.eventRules(e), r.progressLine(e)), Footer: r.Count("table.players", s.Players)}},
			Rows:    rows(row(r.playButton(e.ID), r.openBracket(e.ID))),
		}
	}
	return chat.Message{
		Content: lines(name, r.Say("event.open")),
		Embeds:  r.standingsEmbed(s, r.eventRules(e)),
		Rows:    rows(row(r.button("play", chat.Success, action.Event, action.IDArg(e.ID)), r.standingsButton(e.ID))),
	}
}

// FinalStandings closes an event.
func (r Renderer) FinalStandings(s app.Standings) chat.Message {
	var winners []string
	for _, name := range s.WinnerNames {
		winners = append(winners, bold(r.name(name)))
	}
	progress := s.Event.Progress
	var result, praise string
	switch {
	case s.Event.Missed:
		result = r.Say("event.missed")
	case s.Event.Measure == app.ByWins && progress.Round == 0:
		result = r.Say("knockout.too_few")
	case progress.Round < progress.Rounds:
		result = r.Say("knockout.unfinished")
	case len(winners) == 0:
		result = r.Say("event.no_winner")
	case len(s.Teams) > 0:
		result = r.emoji("🏆") + r.teamResult(s.Teams)
	case len(winners) > app.PageSize:
		result = r.emoji("🏆") + r.Say("event.many_winners")
	default:
		result = r.emoji("🏆") + r.Count("event.winners", len(winners), "names", strings.Join(winners, ", "))
	}
	if len(s.Winners) > 0 {
		praise = r.Say("event.well_played", "players", mentions(app.Pings{Players: s.Winners}))
	}
	return chat.Message{
		Content: lines("## "+r.Say("event.final"), bold(r.name(s.Event.Name)), result, praise, r.nextRepetition(s)),
		Embeds:  r.standingsEmbed(s, ""),
		Rows:    rows(append(row(r.standingsButton(s.Event.ID), r.leaderboardButton(app.EventsRanking, 0, "leaderboard")), r.bracketButton(s.Event)...)),
	}
}

func (r Renderer) nextRepetition(s app.Standings) string {
	if s.NextRepetition.IsZero() {
		return ""
	}
	return r.Say("event.sequel", "when", relative(s.NextRepetition))
}
