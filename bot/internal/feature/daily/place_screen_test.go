package render

import (
	"testing"

	"mastermind/bot/internal/text"
)

func TestOrdinalsFollowTheLanguage(t *testing.T) {
	texts, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	for tag, ordinals := range map[string]map[int]string{
		"en": {1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 21: "21st", 112: "112th", 1002: "1,002nd"},
		"fr": {1: "1er", 21: "21e"},
	} {
		for n, want := range ordinals {
			if got := (Renderer{Language: texts.For(tag)}).nth(n); got != want {
				t.Errorf("%s: %q, want %q", tag, got, want)
			}
		}
	}
}
