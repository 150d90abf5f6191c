package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

const (
	listedName   = 24 // characters, so that a full list of events fits one embed
	mostListed   = 25
	mostProblems = 6 // they must fit a message's content
)

func (r Renderer) eventList(events []app.Event) []chat.Embed {
	var out []string
	for _, e := range events {
		out = append(out, lines(
			"`#"+strconv.FormatUint(e.ID, 10)+"` "+bold(r.shortName(e.Name, listedName)),
			small(dotted(r.eventState(e), channelMention(e.Channel))),
		))
	}
	if len(out) == 0 {
		out = append(out, r.Say("event.none"))
	}
	return []chat.Embed{{Title: r.Say("choice.board.events"), Color: colorPlaying, Description: lines(out...)}}
}

// Events is the players' list, in the menu.
func (r Renderer) Events(events []app.Event) chat.Message {
	const withButtons = 4
	events = events[:min(len(events), withButtons)]
	m := chat.Message{Embeds: r.eventList(events)}
	for _, e := range events {
		number := " #" + strconv.FormatUint(e.ID, 10)
		play, standings := r.button("play", chat.Success, action.Event, action.IDArg(e.ID)), r.standingsButton(e.ID)
		play.Label, standings.Label = play.Label+number, standings.Label+number
		switch e.Stage {
		case app.Pending:
			join := r.joinButton(e)
			join.Label += number
			m.Rows = append(m.Rows, row(join))
		case app.Running:
			m.Rows = append(m.Rows, row(play, standings))
		case app.Finished:
			m.Rows = append(m.Rows, row(standings))
		}
	}
	m.Rows = append(m.Rows, row(r.menuButton()))
	return m
}

// EventsForModerator lists events below what keeps their posts from going out.
func (r Renderer) EventsForModerator(events []app.Event, problems []string) chat.Message {
	m := chat.Message{Embeds: r.eventList(events[:min(len(events), mostListed)])}
	if len(problems) > 0 {
		m.Rows = rows(row(r.button("resend", chat.Primary, action.Resend)))
	}
	for _, e := range events {
		if e.Name = shorten(r.plainName(e.Name), listedName); len(e.DeletedRoles) > 0 && len(problems) < mostProblems {
			problems = append(problems, r.deletedRoles(e))
		}
	}
	m.Content = lines(problems...)
	return m
}

// WhichEvent asks a moderator to name one of the events that their command could mean.
func (r Renderer) WhichEvent(events []app.Event) chat.Message {
	return chat.Message{Content: r.Say("refusal.which_event"), Embeds: r.eventList(events[:min(len(events), app.PageSize)])}
}

// EventChoice offers an event as an option's value.
func (r Renderer) EventChoice(e app.Event) chat.Choice {
	number := strconv.FormatUint(e.ID, 10)
	return chat.Choice{Name: chat.Text{English: dotted("#"+number+" "+shorten(r.plainName(e.Name), 40), r.stage(e.Stage))}, Value: number}
}

// stage tells an event from its repetitions, where a timestamp cannot be shown.
func (r Renderer) stage(stage app.Stage) string {
	switch stage {
	case app.Pending:
		return r.Say("event.is_scheduled")
	case app.Running:
		return r.Say("event.is_running")
	case app.Finished:
		return r.Say("event.is_finished")
	}
	return r.Say("event.cancelled")
}
