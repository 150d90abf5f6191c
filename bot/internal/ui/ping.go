package render

import (
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func mentions(p app.Pings) string {
	var all []string
	if p.Role != 0 {
		all = append(all, roleMention(p.Role))
	}
	for _, player := range p.Players {
		all = append(all, userMention(player))
	}
	return strings.Join(all, " ")
}

// pinging adds a line of mentions to a message, and has them notify.
func pinging(m chat.Message, p app.Pings) chat.Message {
	m.Content, m.PingRole, m.Pings = lines(m.Content, small(mentions(p))), p.Role, p.Players
	return m
}
