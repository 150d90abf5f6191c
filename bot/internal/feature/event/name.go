package event

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

var (
	eventNumber = regexp.MustCompile(`^(?:# ?)?(\d+)$`)
	// eventLabel matches a suggestion, which a phone may send in place of its value.
	eventLabel = regexp.MustCompile(`^#(\d+) .* · `)
)

// Fold leaves out what a keyboard may change in a name: case, width, the style of quotes, and spacing.
func Fold(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.Is(unicode.Quotation_Mark, r):
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))), " ")
}

// namedEvent reads an event's number, its name or a suggestion, in that order, since a name can look like either of the others.
func namedEvent(t *core.Tx, typed string, tool Tool, player uint64) (uint64, error) {
	typed = Fold(typed)
	if id := numberIn(typed, eventNumber); id != 0 {
		if _, found := t.Events().Get(id); found {
			return id, nil
		}
	}
	all, unsure := visibleEvents(t)
	named := eventsWhere(all, func(e storage.Event) bool {
		return Fold(e.Plan.Name) == typed || Fold(fmt.Sprintf("#%d %s", e.ID, e.Plan.Name)) == typed
	})
	switch {
	case unsure != nil && !eventLabel.MatchString(typed):
		return 0, unsure
	case len(named) == 1:
		return named[0].ID, nil
	case len(named) > 1: // as repetitions do
		return meantAmong(t, named, tool, player)
	}
	return numberIn(typed, eventLabel), nil
}

// numberIn returns the number that a pattern finds, or the 0 that no event has.
func numberIn(typed string, pattern *regexp.Regexp) (n uint64) {
	if match := pattern.FindStringSubmatch(typed); match != nil {
		n, _ = strconv.ParseUint(match[1], 10, 64) // too large a number becomes the largest
	}
	return n
}
