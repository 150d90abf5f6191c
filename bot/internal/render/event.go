package render

import (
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
	add(e.Cooldown > 0, r.Say("event.cooldown", "duration", r.duration(e.Cooldown)))
	add(e.EntryRole != 0, r.Say("event.entry_role", "role", roleMention(e.EntryRole)))
	add(e.AccountDays > 0, r.Count("event.account_age", e.AccountDays))
	add(e.WinnerRole != 0, r.Say("event.winner_role", "role", roleMention(e.WinnerRole)))
	add(e.RepeatDays == 1, r.Say("event.repeats_daily"))
	add(e.RepeatDays > 1, r.Say("event.repeats_weekly"))
	return lines(r.description(e), lines(out...))
}

// eventKey says what an event is ranked by.
func (r Renderer) eventKey(e app.Event) string { return r.Say("event.key_" + string(e.Measure)) }

// EventCreated confirms a new event to its moderator. If they named another zone than the server's, it says how their start was read.
func (r Renderer) EventCreated(e app.Event, start time.Time, zone *time.Location) chat.Message {
	said := r.Say("event.begun", "channel", channelMention(e.Channel))
	if e.Stage == app.Pending {
		said = r.Say("event.scheduled", "channel", channelMention(e.Channel), "time", absolute(e.Starts), "when", relative(e.Starts), "zone", zone.String())
	}
	if named := start.Location().String(); !start.IsZero() && named != zone.String() {
		said = lines(said, r.Say("moment.other_zone", "time", start.Format("15:04"), "zone", named))
	}
	return chat.Message{Content: said, Embeds: []chat.Embed{{
		Title: r.eventTitle(e), Color: colorPlaying, Description: lines(bold(r.name(e.Name)), r.eventRules(e)), Footer: r.eventKey(e),
	}}}
}

// Announcement is an event's own message, with its live standings. Once the event is over, it shrinks to a line.
func (r Renderer) Announcement(s app.Standings) chat.Message {
	e := s.Event
	name := r.emoji("🏁") + bold(r.name(e.Name))
	if e.Stage != app.Running {
		return chat.Message{Content: dotted(name, r.eventState(e)), Rows: rows(row(r.standingsButton(e.ID)))}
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
	for _, l := range s.Lines {
		if l.Rank == 1 && l.Count > 0 {
			winners = append(winners, bold(r.name(l.Name)))
		}
	}
	var result, next string
	switch {
	case s.Event.Missed:
		result = r.Say("event.missed")
	case len(winners) == 0:
		result = r.Say("event.no_winner")
	case len(winners) == app.PageSize && s.Players > app.PageSize: // the tie may go on past this page
		result = r.emoji("🏆") + r.Say("event.many_winners")
	default:
		result = r.emoji("🏆") + r.Count("event.winners", len(winners), "names", strings.Join(winners, ", "))
	}
	if !s.NextRepetition.IsZero() {
		next = r.Say("event.sequel", "when", relative(s.NextRepetition))
	}
	return chat.Message{
		Content: lines("## "+r.Say("event.final"), bold(r.name(s.Event.Name)), result, next),
		Embeds:  r.standingsEmbed(s, ""),
		Rows:    rows(row(r.standingsButton(s.Event.ID), r.leaderboardButton(app.EventsRanking, 0, "leaderboard"))),
	}
}
