package coach

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/game/deduce"
)

// Nudge is one thing that the clues say. With neither a Step nor a Clue, they have nothing more to say.
type Nudge struct {
	Step *deduce.Deduction
	Clue int // counted from 1: one that proves nothing simple yet, to be read out
}

// nudgedClues is how many of the latest clues a nudge may read out, which also bounds what a board remembers of that.
const nudgedClues = 15

// nextNudge picks the first step that proves something which no nudge has told, and notes it as told.
func nextNudge(b *core.Board, steps []deduce.Deduction, turns int) Nudge {
	for _, step := range steps {
		told := len(b.Nudged)
		for _, fact := range step.Proves {
			if id := int(fact.Kind)<<16 | int(fact.Letter)<<8 | fact.Place<<4 | fact.Count; !slices.Contains(b.Nudged, id) {
				b.Nudged = append(b.Nudged, id)
			}
		}
		if len(b.Nudged) > told {
			return Nudge{Step: &step}
		}
	}
	// Clues that have been read out are stored negated.
	b.Nudged = slices.DeleteFunc(b.Nudged, func(id int) bool { return id < 0 && -id <= turns-nudgedClues })
	for clue := turns; clue > max(0, turns-nudgedClues); clue-- {
		if !slices.Contains(b.Nudged, -clue) {
			b.Nudged = append(b.Nudged, -clue)
			return Nudge{Clue: clue}
		}
	}
	return Nudge{}
}
