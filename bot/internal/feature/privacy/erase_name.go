package privacy

import (
	"regexp"
	"strconv"
)

// withoutPlayer takes a player's ID out of a moderator's text, and their name where it stands as a word of its own.
func withoutPlayer(text string, player uint64, name string) string {
	text = regexp.MustCompile(`(<@!?)?\b`+strconv.FormatUint(player, 10)+`\b>?`).ReplaceAllString(text, "…")
	if name == "" {
		return text
	}
	word := regexp.MustCompile(`(?i)(^|[^\pL\pN])` + regexp.QuoteMeta(name) + `($|[^\pL\pN])`)
	// Twice, because one match takes the space that the next would begin with.
	return word.ReplaceAllString(word.ReplaceAllString(text, "$1…$2"), "$1…$2")
}
