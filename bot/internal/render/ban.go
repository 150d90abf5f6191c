package render

import (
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
	return dotted(term, escapeMarkdown(ban.Reason))
}

// Unbanned confirms that a ban is lifted.
func (r Renderer) Unbanned(p app.Person) chat.Message {
	return chat.Message{Content: r.Say("ban.lifted", "name", r.name(p.Name))}
}
