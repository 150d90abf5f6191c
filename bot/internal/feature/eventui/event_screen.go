package eventui

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func eventTitle(r ui.Renderer, e event.Event) string {
	if e.ID == 0 { // a preview's
		return r.RulesName(e.Rules.Mode, e.Rules.Level)
	}
	return r.Say("event.number", "number", strconv.FormatUint(e.ID, 10)) + ui.Dot + r.RulesName(e.Rules.Mode, e.Rules.Level)
}

// eventCard is some text about an event, below its number and rules, with any small print.
func eventCard(r ui.Renderer, e event.Event, text string, smallPrint ...string) string {
	return ui.Lines(ui.Small(eventTitle(r, e)), text, ui.Small(ui.Lines(smallPrint...)))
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
	return ui.Lines(eventTerms(r, e), deletedRoles(r, e))
}

func eventTerms(r ui.Renderer, e event.Event) string {
	out := []string{eventState(r, e), r.Count("event."+string(e.Format), e.Boards, "unsolved", strconv.Itoa(e.Unsolved))}
	add := func(applies bool, line string) {
		if applies {
			out = append(out, line)
		}
	}
	add(hasTeams(e), ui.Join(" ", []string{r.Say("teams.rules", "roles", teamList(r, e.Teams[:])), howSidesAreGot(r, e)}))
	add(hasTeams(e) && e.Stage == storage.Pending, teamScoring(r, e)) // from then on, the teams' table says it
	add(e.Cooldown > 0, r.Say("event.cooldown", "duration", r.Duration(e.Cooldown)))
	add(e.EntryRole != 0, r.Say("event.entry_role", "role", ui.RoleMention(e.EntryRole)))
	add(e.AccountDays > 0, r.Count("event.account_age", e.AccountDays))
	add(e.WinnerRole != 0 && !slices.Contains(e.DeletedRoles, "winner_role"), r.Say("event.winner_role", "role", ui.RoleMention(e.WinnerRole)))
	add(e.RepeatDays == event.Daily, r.Say("event.repeats_daily"))
	add(e.RepeatDays == event.Weekly, r.Say("event.repeats_weekly"))
	add(e.RepeatDays == event.Monthly, r.Say("event.repeats_monthly"))
	return ui.Lines(description(r, e), ui.Lines(out...))
}

// eventKey says what an event is ranked by.
func eventKey(r ui.Renderer, e event.Event) string { return r.Say("event.key_" + string(e.Measure)) }

// announcementScreen is an event's own message, with its live standings. Once the event is over, it shrinks to a line.
func announcementScreen(r ui.Renderer, s event.Standings) chat.Message {
	e := s.Event
	name := flagged(r, e)
	if e.Stage != storage.Running {
		return chat.Message{Content: ui.Dotted(name, eventState(r, e)), Rows: ui.Rows(ui.Row(standingsButton(r, e.ID)))}
	}
	if e.Progress.Round > 0 { // the rounds have posts of their own, which say more than a table
		return chat.Message{
			Content: ui.Paragraphs(ui.Lines(name, r.Say("knockout.drawn")), eventCard(r, e, ui.Paragraphs(eventRules(r, e), progressLine(r, e)), r.Count("table.players", s.Players))),
			Rows:    ui.Rows(ui.Row(playButton(r, e.ID), openBracket(r, e.ID))),
		}
	}
	return chat.Message{
		Content: ui.Paragraphs(openLines(r, e), standingsTable(r, s, eventRules(r, e))),
		Rows:    ui.Rows(ui.Row(r.Button("play", chat.Success, action.Event, action.IDArg(e.ID)), standingsButton(r, e.ID))),
	}
}

func flagged(r ui.Renderer, e event.Event) string { return r.Emoji("🏁") + ui.Bold(r.Name(e.Name)) }

// openLines heads the announcement of an event that anyone can begin to play.
func openLines(r ui.Renderer, e event.Event) string {
	return ui.Lines(flagged(r, e), r.Say("event.open"))
}
