package eventui

import (
	"strings"
	"testing"

	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
)

func TestEveryFormatOfEventHasItsSentences(t *testing.T) {
	t.Parallel()
	r := ui.Renderer{Language: text.Load().For("en")}
	for _, format := range event.Formats() {
		if rules := eventRules(r, event.Event{Format: format, Boards: 7}); !strings.Contains(rules, "7") || strings.Contains(rules, "{") {
			t.Errorf("%s: %s", format, rules)
		}
	}
}
