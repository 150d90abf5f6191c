package daily

import (
	"testing"

	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
)

func TestOrdinalsFollowTheLanguage(t *testing.T) {
	texts := text.Load()
	for tag, ordinals := range map[string]map[int]string{
		"en": {1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 21: "21st", 112: "112th", 1002: "1,002nd"},
		"fr": {1: "1er", 21: "21e"},
	} {
		for n, want := range ordinals {
			if got := nth((ui.Renderer{Language: texts.For(tag)}), n); got != want {
				t.Errorf("%s: %q, want %q", tag, got, want)
			}
		}
	}
}
