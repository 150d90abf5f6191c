package ui

import (
	"strings"

	"mastermind/game"
)

// Way is the quickest way to guess in some place.
type Way struct {
	By  Means
	Bot uint64 // to mention
}

// Means names the message "way.VALUE".
type Means string

// The means.
const (
	Tapping       Means = "keys"
	Typing        Means = "type"
	Mentioning    Means = "mention"
	BareCode      Means = "bare"
	DirectMessage Means = "direct"
)

// WayText says how to guess, with an example. It is empty for the zero Way.
func WayText(r Renderer, rules game.Rules, w Way) string {
	if w.By == "" {
		return ""
	}
	said := r.Say("way."+string(w.By), "code", FirstCode(rules), "bot", UserMention(w.Bot))
	if w.By == BareCode {
		return Lines(said, Small(r.Say("way.unanswered")))
	}
	return said
}

// FirstCode is a guess that any game takes.
func FirstCode(rules game.Rules) string {
	return strings.Repeat(rules.Letters, rules.Length)[:rules.Length]
}
