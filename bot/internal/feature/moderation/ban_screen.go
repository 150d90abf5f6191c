package moderation

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
)

// bannedScreen confirms a ban.
func bannedScreen(r ui.Renderer, ban Ban) chat.Message {
	return chat.Message{Content: ui.Lines(ui.Dotted(ui.Bold(r.Name(ban.Name)), banTerms(r, ban)), r.Say("ban.done"))}
}

func banTerms(r ui.Renderer, ban Ban) string {
	term := r.Say("ban.for_good")
	if !ban.Until.IsZero() {
		term = r.Say("ban.until", "time", ui.Absolute(ban.Until))
	}
	return ui.Dotted(term, ui.Prose(ban.Reason))
}

// unbannedScreen confirms that a ban is lifted.
func unbannedScreen(r ui.Renderer, p core.Person) chat.Message {
	return chat.Message{Content: r.Say("ban.lifted", "name", r.Name(p.Name))}
}

// bansScreen shows a page of who is banned, each with a mention, which names even a player who has left the server.
func bansScreen(r ui.Renderer, list Bans) chat.Message {
	var out []string
	for _, ban := range list.Bans {
		out = append(out, ui.Lines(ui.Bold(r.Name(ban.Name))+" "+ui.UserMention(ban.Player), ui.Small(banTerms(r, ban))))
	}
	if len(out) == 0 {
		out = append(out, r.Say("ban.none"))
	}
	return chat.Message{
		Content: ui.Titled(r.Say("ban.title"), ui.Lines(out...), r.PageOf(list.Paging)),
		Rows:    ui.Rows(r.Pager(list.Paging, action.Bans)),
	}
}
