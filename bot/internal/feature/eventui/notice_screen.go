package eventui

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// eventNoticeScreen tells of an event ahead of its start. From then on, it shrinks to a line.
func eventNoticeScreen(r ui.Renderer, s event.Standings) chat.Message {
	e := s.Event
	name := r.Emoji("📅") + ui.Bold(r.Name(e.Name))
	if e.Stage != storage.Pending {
		return chat.Message{Content: ui.Dotted(name, eventState(r, e))}
	}
	var joined string
	if s.Players > 0 {
		joined = r.Count("event.joined_count", s.Players)
	}
	return chat.Message{
		Content: ui.Paragraphs(
			ui.Lines(name, r.Say("event.notice", "time", ui.Stamp(e.Starts, "F"), "duration", eventLength(r, e))), eventCard(r, e, eventRules(r, e), joined),
		),
		Rows: ui.Rows(ui.Row(joinButton(r, e))),
	}
}

// movedNoticeScreen replaces a notice in the channel that its event has left.
func movedNoticeScreen(r ui.Renderer, e event.Event) chat.Message {
	return chat.Message{Content: r.Emoji("📅") + r.Say("event.moved", "name", ui.Bold(r.Name(e.Name)), "channel", ui.ChannelMention(e.Channel))}
}

// listingOf is an event's entry in Discord's own list.
func listingOf(r ui.Renderer, e event.Event) chat.Listing {
	l := chat.Listing{
		Key: "Mastermind #" + strconv.FormatUint(e.ID, 10), Name: r.PlainName(e.Name), Channel: e.Channel, Starts: e.Starts, Ends: e.Ends,
		Description: ui.Lines(description(r, e), r.Say("event.listing", "channel", ui.ChannelMention(e.Channel))),
	}
	if r.Nameless {
		l.Name = eventTitle(r, e)
	}
	return l
}

// pingScreen calls players to a running event. In a knockout, the time that matters is the end of the round.
func pingScreen(r ui.Renderer, id string, n *event.News, overtime bool) chat.Message {
	e := n.Event
	name := ui.Bold(r.Name(e.Name))
	said := r.Say(id, "name", name, "when", ui.Relative(e.Ends))
	if at := e.Progress; at.Round > 0 {
		said = ui.Lines(ui.Dotted(name, ui.Bold(roundName(r, at.Round, at.Rounds))), r.Say("knockout.ping", "when", ui.Relative(at.RoundEnds)), turnUpText(r, at))
	}
	if overtime {
		said = ui.Lines(r.Say("event.overtime"), said)
	}
	return ui.WithPings(chat.Message{Content: r.Emoji("⏰") + said, Rows: ui.Rows(append(ui.Row(playButton(r, e.ID)), bracketButton(r, e)...))}, n.Pings.Role, n.Pings.Players)
}

func eventLength(r ui.Renderer, e event.Event) string {
	if e.Month {
		return r.Say("event.a_month")
	}
	return r.Duration(e.Ends.Sub(e.Starts))
}

// description is what the moderator wrote about an event, as a quotation.
func description(r ui.Renderer, e event.Event) string {
	if r.Nameless {
		return ""
	}
	var quoted []string
	for line := range strings.Lines(e.Description) {
		if written := ui.Prose(line); written != "" {
			quoted = append(quoted, "> "+written)
		}
	}
	return ui.Lines(quoted...)
}

func joinButton(r ui.Renderer, e event.Event) chat.Button {
	return r.Button("join", chat.Success, action.JoinEvent, action.IDArg(e.ID))
}

// joinedScreen confirms a player's entry.
func joinedScreen(r ui.Renderer, joined event.Joined) chat.Message {
	e := joined.Event
	if e.Stage == storage.Running {
		return chat.Message{Content: r.Say("event.open"), Rows: ui.Rows(ui.Row(r.Button("play", chat.Success, action.Event, action.IDArg(e.ID))))}
	}
	var unpinged, unmet string
	if joined.Unpinged {
		unpinged = r.Say("event.unpinged")
	}
	if joined.Unmet != nil {
		unmet = r.Emoji("⚠️") + router.RefusalMessage(r, *joined.Unmet).Content
	}
	return chat.Message{
		Content: ui.Lines(r.Say("event.joined", "name", ui.Bold(r.Name(e.Name)), "when", ui.Relative(e.Starts), "channel", ui.ChannelMention(e.Channel)), myTeam(r, e.MyTeam), unpinged, unmet),
		Rows:    ui.Rows(ui.Row(r.Button("leave_event", chat.Plain, action.LeaveEvent, action.IDArg(e.ID)))),
	}
}

// leftScreen confirms that a player has taken their entry back.
func leftScreen(r ui.Renderer, e event.Event) chat.Message {
	return chat.Message{Content: r.Say("event.left", "name", ui.Bold(r.Name(e.Name))), Rows: ui.Rows(ui.Row(joinButton(r, e)))}
}
