package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Banned confirms a ban.
func (r Renderer) Banned(ban app.Ban) chat.Message {
	return chat.Message{Content: lines(dotted(bold(r.name(ban.Name)), r.banTerms(ban)), r.Say("ban.done"))}
}

func (r Renderer) banTerms(ban app.Ban) string {
	term := r.Say("ban.for_good")
	if !ban.Until.IsZero() {
		term = r.Say("ban.until", "time", absolute(ban.Until))
	}
	return dotted(term, prose(ban.Reason))
}

// Unbanned confirms that a ban is lifted.
func (r Renderer) Unbanned(p app.Person) chat.Message {
	return chat.Message{Content: r.Say("ban.lifted", "name", r.name(p.Name))}
}

// Bans shows a page of who is banned, each with a mention, which names even a player who has left the server.
func (r Renderer) Bans(list app.Bans) chat.Message {
	var out []string
	for _, ban := range list.Bans {
		out = append(out, lines(bold(r.name(ban.Name))+" "+userMention(ban.Player), small(r.banTerms(ban))))
	}
	if len(out) == 0 {
		out = append(out, r.Say("ban.none"))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("ban.title"), Color: colorPlaying, Description: lines(out...), Footer: r.pageOf(list.Number, list.Pages)}},
		Rows:   rows(r.pager(list.Number, list.Pages, action.Bans)),
	}
}
