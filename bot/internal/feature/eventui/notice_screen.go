package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// EventNotice tells of an event ahead of its start. From then on, it shrinks to a line.
func (r Renderer) EventNotice(s app.Standings) chat.Message {
	e := s.Event
	name := r.emoji("📅") + bold(r.name(e.Name))
	if e.Stage != app.Pending {
		return chat.Message{Content: dotted(name, r.eventState(e))}
	}
	var joined string
	if s.Players > 0 {
		joined = r.Count("event.joined_count", s.Players)
	}
	return chat.Message{
		Content: lines(name, r.Say("event.notice", "time", stamp(e.Starts, "F"), "duration", r.eventLength(e))),
		Embeds:  []chat.Embed{{Title: r.eventTitle(e), Color: colorPlaying, Description: r.eventRules(e), Footer: joined}},
		Rows:    rows(row(r.joinButton(e))),
	}
}

// MovedNotice replaces a notice in the channel that its event has left.
func (r Renderer) MovedNotice(e app.Event) chat.Message {
	return chat.Message{Content: r.emoji("📅") + r.Say("event.moved", "name", bold(r.name(e.Name)), "channel", channelMention(e.Channel))}
}

// Listing is an event's entry in Discord's own list.
func (r Renderer) Listing(e app.Event) chat.Listing {
	l := chat.Listing{
		Key: "Mastermind #" + strconv.FormatUint(e.ID, 10), Name: r.plainName(e.Name), Channel: e.Channel, Starts: e.Starts, Ends: e.Ends,
		Description: lines(r.description(e), r.Say("event.listing", "channel", channelMention(e.Channel))),
	}
	if r.Nameless {
		l.Name = r.eventTitle(e)
	}
	return l
}

// eventPing calls players to a running event. In a knockout, the time that matters is the end of the round.
func (r Renderer) eventPing(id string, p *app.Post) chat.Message {
	e := p.Standings.Event
	name := bold(r.name(e.Name))
	said := r.Say(id, "name", name, "when", relative(e.Ends))
	if at := e.Progress; at.Round > 0 {
		said = lines(dotted(name, bold(r.roundName(at.Round, at.Rounds))), r.Say("knockout.ping", "when", relative(at.RoundEnds)), r.turnUp(at))
	}
	if p.Kind == app.OvertimePost {
		said = lines(r.Say("event.overtime"), said)
	}
	return pinging(chat.Message{Content: r.emoji("⏰") + said, Rows: rows(append(row(r.playButton(e.ID)), r.bracketButton(e)...))}, p.Pings)
}

func (r Renderer) eventLength(e app.Event) string {
	if e.Month {
		return r.Say("event.a_month")
	}
	return r.duration(e.Ends.Sub(e.Starts))
}

// description is what the moderator wrote about an event, as a quotation.
func (r Renderer) description(e app.Event) string {
	written := prose(e.Description)
	if written == "" || r.Nameless {
		return ""
	}
	return "> " + written
}

func (r Renderer) joinButton(e app.Event) chat.Button {
	return r.button("join", chat.Success, action.JoinEvent, action.IDArg(e.ID))
}

// Joined confirms a player's entry.
func (r Renderer) Joined(joined app.Joined) chat.Message {
	e := joined.Event
	if e.Stage == app.Running {
		return chat.Message{Content: r.Say("event.open"), Rows: rows(row(r.button("play", chat.Success, action.Event, action.IDArg(e.ID))))}
	}
	var unpinged, unmet string
	if joined.Unpinged {
		unpinged = r.Say("event.unpinged")
	}
	if joined.Unmet != nil {
		unmet = r.emoji("⚠️") + r.Refusal(*joined.Unmet).Content
	}
	return chat.Message{
		Content: lines(r.Say("event.joined", "name", bold(r.name(e.Name)), "when", relative(e.Starts), "channel", channelMention(e.Channel)), r.myTeam(e.MyTeam), unpinged, unmet),
		Rows:    rows(row(r.button("leave_event", chat.Plain, action.LeaveEvent, action.IDArg(e.ID)))),
	}
}

// Left confirms that a player has taken their entry back.
func (r Renderer) Left(e app.Event) chat.Message {
	return chat.Message{Content: r.Say("event.left", "name", bold(r.name(e.Name))), Rows: rows(row(r.joinButton(e)))}
}
