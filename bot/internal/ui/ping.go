package ui

import (
	"strings"

	"mastermind/bot/internal/chat"
)

// Mentions lists a role, unless it is 0, and some players.
func Mentions(role uint64, players []uint64) string {
	var all []string
	if role != 0 {
		all = append(all, RoleMention(role))
	}
	for _, player := range players {
		all = append(all, UserMention(player))
	}
	return strings.Join(all, " ")
}

// WithPings adds a line of mentions to a message, and has them notify.
func WithPings(m chat.Message, role uint64, players []uint64) chat.Message {
	mentions := Small(Mentions(role, players))
	if below := Lines(m.Content, mentions); chat.Fits(below) {
		m.Content = below
	} else { // in the overflow they would notify nobody
		m.Content = Lines(mentions, m.Content)
	}
	m.PingRole, m.Pings = role, players
	return m
}
