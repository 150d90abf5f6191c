package ui

import (
	"math"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

// outcome sums up a finished board.
func outcome(r Renderer, b *Board) string {
	if outcome := b.Look.Outcome; outcome != nil {
		return outcome(r, b)
	}
	var parts []string
	if b.Won() && b.Par > 0 {
		parts = append(parts, skillAndLuck(r, b), newBest(r, b))
	} else if !b.Won() && b.Unsolved > 0 {
		parts = append(parts, r.Say("board.counts_as", "guesses", strconv.Itoa(b.Unsolved)))
	}
	parts = append(parts, b.Look.Standing.Say(r, b), pointsEarned(r, b))
	if b.NoPoints != "" {
		parts = append(parts, Small(r.Say("board."+string(b.NoPoints), "games", strconv.Itoa(league.CountedGames))))
	}
	return Lines(parts...)
}

// NotableLuck is the thousandths of a guess from which luck is named as good or bad.
const NotableLuck = 500

// skillAndLuck says in one sentence what each did to a won game.
func skillAndLuck(r Renderer, b *Board) string {
	id, ornament, adjusted := "luck.even", "", len(b.Turns)*1000+b.Luck
	switch {
	case b.Luck >= NotableLuck:
		id, ornament = "luck.good", r.Emoji("🍀")
	case b.Luck <= -NotableLuck:
		id = "luck.bad"
	}
	said := ornament + r.Say(id, "luck", r.Decimal(math.Abs(float64(b.Luck))/1000, 1), "score", r.Score(adjusted), "par", r.Score(b.Par))
	if b.Scored && b.Score < adjusted {
		said += " " + r.Say("luck.capped", "guesses", strconv.Itoa(b.Score/1000))
	}
	return said
}

// EndingText says how a game ended, and gives its secret away.
func EndingText(r Renderer, b *Board) string {
	var how string
	switch b.Ending {
	case Solved:
		if b.Given > 0 { // a count of guesses would take the clues that came with it for the player's
			break
		}
		how = r.Count("ending.solved", len(b.Turns), "name", r.Name(b.Guesser(len(b.Turns)-1).Name))
	case OutOfTurns:
		how = r.Say("ending.lost")
	case TimedOut:
		how = r.Say("ending.timed_out")
	case Displaced:
		how = r.Say("ending.displaced")
	default:
		if how = r.Say("ending.stopped"); b.StoppedBy != "" {
			how = r.Say("ending.stopped_by", "name", r.Name(b.StoppedBy))
		}
	}
	return Lines(how, Solution(r, b), b.Look.Sequel.Say(r, b))
}

// Solution names a finished board's secret.
func Solution(r Renderer, b *Board) string {
	return r.Say("ending.solution", "symbols", r.Spelled(b.Rules, b.Solution))
}

// afterButtons are what follows a finished board.
func afterButtons(r Renderer, b *Board) []chat.Button {
	buttons := b.Look.Next(r, b)
	if b.HasReview {
		buttons = append(buttons, r.Button("review", chat.Primary, action.Review, action.IDArg(b.ID)))
	}
	return buttons
}

// newBest mentions a win that is the best of its player's.
func newBest(r Renderer, b *Board) string {
	switch {
	case b.BestScore && b.FewestGuesses:
		return r.Emoji("🏅") + r.Say("stats.new_both")
	case b.BestScore:
		return r.Emoji("🏅") + r.Say("stats.new_score")
	case b.FewestGuesses:
		return r.Emoji("🏅") + r.Say("stats.new_fewest")
	}
	return ""
}
