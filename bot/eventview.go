package bot

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

func (v voice) eventTitle(e storage.Event) string {
	return v.Say("event.number", "number", strconv.FormatUint(e.ID, 10)) + dot + v.rulesName(e.Plan.Rules.Mode, e.Plan.Rules.Level)
}

func (v voice) eventState(e storage.Event) string {
	switch e.Stage {
	case storage.Pending:
		return v.Say("event.starts", "when", relative(e.Starts))
	case storage.Running:
		return v.Say("event.ends", "when", relative(e.Ends))
	case storage.Finished:
		return v.Say("event.ended", "when", relative(e.Ends))
	}
	return v.Say("event.cancelled")
}

// eventRules tells an entrant all that they need to know.
func (v voice) eventRules(e storage.Event) string {
	plan := e.Plan
	out := []string{v.eventState(e)}
	add := func(applies bool, line string) {
		if applies {
			out = append(out, line)
		}
	}
	add(plan.Together, v.Count("event.together", plan.Boards))
	add(!plan.Together, v.Count("event.solo", plan.Boards, "unsolved", strconv.Itoa(plan.Rules.Turns+1)))
	add(plan.Cooldown > 0, v.Say("event.cooldown", "duration", v.duration(plan.Cooldown)))
	add(plan.EntryRole != 0, v.Say("event.entry_role", "role", roleMention(plan.EntryRole)))
	add(plan.AccountDays > 0, v.Count("event.account_age", plan.AccountDays))
	add(plan.WinnerRole != 0, v.Say("event.winner_role", "role", roleMention(plan.WinnerRole)))
	add(plan.RepeatDays == 1, v.Say("event.repeats_daily"))
	add(plan.RepeatDays > 1, v.Say("event.repeats_weekly"))
	return lines(out...)
}

// eventTotal is a standing's score as a plain number.
func (v voice) eventTotal(e storage.Event, score int) string {
	switch {
	case e.Plan.Together:
		return strconv.Itoa(score)
	case e.Plan.Raw:
		return strconv.Itoa(-score / 100)
	}
	return v.hundredths(-score)
}

func (v voice) eventScore(e storage.Event, s storage.Standing) string {
	if e.Plan.Together {
		return v.Count("table.points", s.Score)
	}
	return v.Say("event.score", "total", v.eventTotal(e, s.Score), "solved", strconv.Itoa(s.Count), "boards", strconv.Itoa(e.Plan.Boards))
}

func (v voice) standingsEmbed(s app.Standings, head string) []chat.Embed {
	e, flagged := s.Event, false
	table := v.table(s.Page, func(l app.Line) string {
		score := v.eventScore(e, l.Standing)
		if s.Flags[l.Player].Lucky {
			score, flagged = score+dot+v.emoji("🔎")+v.Say("event.flag_lucky"), true
		}
		if s.Flags[l.Player].SolverLike {
			score, flagged = score+dot+v.emoji("🔎")+v.Say("event.flag_solver"), true
		}
		return score
	})
	switch {
	case flagged:
		table = paragraphs(table, small(v.Say("event.flags")))
	case table == "":
		table = v.Say("event.empty")
	}
	return []chat.Embed{{Title: v.eventTitle(e), Color: colorWon, Description: paragraphs(head, table), Footer: lines(v.eventKey(e), v.tableSize(s.Page))}}
}

// eventKey says what an event is ranked by.
func (v voice) eventKey(e storage.Event) string {
	switch {
	case e.Plan.Together:
		return v.Say("event.key_together")
	case e.Plan.Raw:
		return v.Say("event.key_raw")
	}
	return v.Say("event.key_adjusted")
}

func (v voice) standingsButton(event uint64) chat.Button {
	return v.button("standings", chat.Plain, actStandings, idArg(event), "0")
}

// announcement is an event's own message, with its live standings. Once the event is over, it shrinks to a line.
func (v voice) announcement(s app.Standings) chat.Message {
	e := s.Event
	name := v.emoji("🏁") + bold(v.name(e.Plan.Name))
	if e.Stage != storage.Running {
		return chat.Message{Content: dotted(name, v.eventState(e)), Rows: rows(row(v.standingsButton(e.ID)))}
	}
	return chat.Message{
		Content: lines(name, v.Say("event.open")),
		Embeds:  v.standingsEmbed(s, v.eventRules(e)),
		Rows:    rows(row(v.button("play", chat.Success, actEvent, idArg(e.ID)), v.standingsButton(e.ID))),
	}
}

func (v voice) finalStandings(s app.Standings) chat.Message {
	var winners []string
	for _, l := range s.Lines {
		if l.Rank == 1 && l.Count > 0 {
			winners = append(winners, bold(v.name(l.Name)))
		}
	}
	var result, sequel string
	switch {
	case s.Event.Missed:
		result = v.Say("event.missed")
	case len(winners) == 0:
		result = v.Say("event.no_winner")
	case len(winners) == app.PageSize && s.Players > app.PageSize: // the tie may go on past this page
		result = v.emoji("🏆") + v.Say("event.many_winners")
	default:
		result = v.emoji("🏆") + v.Count("event.winners", len(winners), "names", strings.Join(winners, ", "))
	}
	if s.Sequel != 0 {
		sequel = v.Say("event.sequel", "when", relative(s.Sequel))
	}
	return chat.Message{
		Content: lines("## "+v.Say("event.final"), bold(v.name(s.Event.Plan.Name)), result, sequel),
		Embeds:  v.standingsEmbed(s, ""),
		Rows:    rows(row(v.standingsButton(s.Event.ID), v.tabButton(storage.EventsRanking, 0, "leaderboard"))),
	}
}

// listedName keeps a full list of events within one embed.
const listedName = 24

func (v voice) eventList(events []storage.Event) []chat.Embed {
	var out []string
	for _, e := range events {
		out = append(out, lines(
			"`#"+strconv.FormatUint(e.ID, 10)+"` "+bold(v.name(shorten(e.Plan.Name, listedName))),
			small(dotted(v.eventState(e), channelMention(e.Plan.Channel))),
		))
	}
	if len(out) == 0 {
		out = append(out, v.Say("event.none"))
	}
	return []chat.Embed{{Title: v.Say("choice.board.events"), Color: colorPlaying, Description: lines(out...)}}
}
