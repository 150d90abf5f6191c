package ui

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

// outcome sums up a finished board.
func outcome(r Renderer, b *Board) string {
	if outcome := b.Look.Outcome; outcome != nil {
		return Lines(outcome(r, b), sizeText(r, b))
	}
	parts := []string{HowItWent(r, b), newBest(r, b)}
	if !b.Won() && b.Unsolved > 0 {
		parts = append(parts, r.Say("board.counts_as", "guesses", strconv.Itoa(b.Unsolved)))
	}
	parts = append(parts, b.Look.Standing.Say(r, b), pointsEarned(r, b))
	if b.NoPoints != "" && b.Won() && (!b.Newcomer || b.NoPoints != CustomRules) { // a newcomer is led to small games, and has yet to meet points
		parts = append(parts, Small(r.Say("board."+string(b.NoPoints), "games", strconv.Itoa(league.CountedGames))))
	}
	return Lines(append(parts, sizeText(r, b))...)
}

// These are in thousandths of a guess.
const (
	notableLuck = 500 // from which luck is named as good or bad
	nearPar     = 750 // within which play is called good: a careful player's mostly is
)

// HowItWent says in one sentence what play and luck did to one player's game. The figures are for its review.
func HowItWent(r Renderer, b *Board) string {
	if len(b.Players) != 1 {
		return ""
	}
	var misfits int
	for turn := range b.Turns {
		if b.Misfit(turn) {
			misfits++
		}
	}
	play := r.Count("play.misfits", misfits)
	switch judged := b.Won() && b.Par > 0 && !b.Hinted; {
	case !judged && misfits == 0:
		return ""
	case !judged:
		return r.Say("play.only", "play", play)
	case len(b.Turns) == 1:
		return r.Emoji("🍀") + r.Say("luck.pure")
	case b.WholeScore() <= b.Par+nearPar:
		play = r.Say("play.good")
	case misfits == 0:
		play = r.Say("play.fitting")
	}
	switch guesses := (max(b.Luck, -b.Luck) + league.Thousandths/2) / league.Thousandths; {
	case b.Luck >= notableLuck:
		return r.Emoji("🍀") + r.Count("luck.good", guesses, "play", play)
	case b.Luck <= -notableLuck:
		return r.Count("luck.bad", guesses, "play", play)
	}
	return r.Say("luck.even", "play", play)
}

// ScoreText is what a won board adds to its player's total in a duel or an event.
func ScoreText(r Renderer, b *Board) string {
	switch {
	case !b.Won() || b.Par == 0:
		return ""
	case b.Score < b.WholeScore():
		return r.Say("luck.capped", "guesses", strconv.Itoa(b.Score/league.Thousandths))
	}
	return r.Say("luck.score", "score", r.Score(b.Score))
}

// EndingText says how a game ended, and gives its secret away.
func EndingText(r Renderer, b *Board) string {
	var how string
	switch b.Ending {
	case Solved:
		if b.Given > 0 { // a count of guesses would take the clues that came with it for the player's
			break
		}
		id := "ending.solved"
		if len(b.Players) > 1 { // the guesses were not all theirs
			id = "ending.solved_shared"
		}
		how = r.Count(id, len(b.Turns), "name", r.Name(b.Guesser(len(b.Turns)-1).Name))
	case OutOfTurns:
		how = r.Say("ending.lost")
	case TimedOut:
		how = r.Say("ending.timed_out")
	case Displaced:
		how = r.Say("ending.displaced")
	default:
		how = stopText(r, b)
	}
	if r.FullScreen { // the solution is part of its figure
		return Lines(how, b.Look.Sequel.Say(r, b))
	}
	return Lines(how, Solution(r, b), b.Look.Sequel.Say(r, b))
}

// stopText tells a player who gives up their own game from someone who ends other people's.
func stopText(r Renderer, b *Board) string {
	switch {
	case b.Solo():
		return r.Say("ending.gave_up", "name", r.Name(b.OwnerName))
	case b.StoppedBy.ID == 0:
		return r.Say("ending.stopped")
	case len(b.Players) == 1 && b.Players[0].ID == b.StoppedBy.ID:
		return r.Say("ending.gave_up", "name", r.Name(b.StoppedBy.Name))
	}
	return r.Say("ending.stopped_by", "name", r.Name(b.StoppedBy.Name))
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
	case b.BestScore:
		return r.Emoji("🏅") + r.Say("stats.new_score")
	case b.FewestGuesses:
		return r.Emoji("🏅") + r.Say("stats.new_fewest")
	}
	return ""
}
