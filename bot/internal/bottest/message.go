package bottest

import (
	"strings"

	"mastermind/bot/internal/discordtest"
)

// Labels lists a message's buttons.
func Labels(m discordtest.Message) (all []string) {
	for _, b := range m.Buttons() {
		all = append(all, b.Label)
	}
	return all
}

// ViaMenu presses a button of the menu, on whichever of its screens it is.
func ViaMenu(u discordtest.User, label string) *discordtest.Call {
	screen := u.Slash("mastermind menu").Answer()
	for _, further := range []string{"More", "Settings"} {
		if _, there := screen.Button(label); !there {
			screen = u.Press(u.Slash("mastermind menu").Answer(), further).Answer()
		}
	}
	return u.Press(screen, label)
}

// StatsShown types /stats. On a busy machine the picture takes long enough to come after a private placeholder.
func StatsShown(u discordtest.User, options ...any) discordtest.Message {
	call := u.Slash("stats", options...)
	if m := call.Answer(); !m.Private {
		return m
	}
	return call.Answers(2)[1]
}

// Plain is a message's text without emphasis.
func Plain(m discordtest.Message) string {
	return strings.NewReplacer("*", "", "`", "", "\u00a0", " ").Replace(m.Text())
}

// Says fails the test unless a message holds every phrase.
func (w *World) Says(m discordtest.Message, phrases ...string) discordtest.Message {
	w.T.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(Plain(m), phrase) {
			w.T.Fatalf("want %q in:\n%s", phrase, Plain(m))
		}
	}
	return m
}

// Omits fails the test if a message holds any of the phrases.
func (w *World) Omits(m discordtest.Message, phrases ...string) discordtest.Message {
	w.T.Helper()
	for _, phrase := range phrases {
		if strings.Contains(Plain(m), phrase) {
			w.T.Fatalf("want no %q in:\n%s", phrase, Plain(m))
		}
	}
	return m
}

// Whispers is Says, for an answer that must be private.
func (w *World) Whispers(call *discordtest.Call, phrases ...string) discordtest.Message {
	w.T.Helper()
	m := w.Says(call.Answer(), phrases...)
	if !m.Private {
		w.T.Fatalf("this is public:\n%s", Plain(m))
	}
	return m
}
