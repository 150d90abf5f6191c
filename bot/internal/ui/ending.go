package render

import (
	"math"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

// outcome sums up a finished board.
func (r Renderer) outcome(b *app.Board) string {
	if outcome := kindOf(b.Kind).outcome; outcome != nil {
		return outcome(r, b)
	}
	var parts []string
	if b.Won() && b.Par > 0 {
		parts = append(parts, r.skillAndLuck(b), r.newBest(b))
	} else if !b.Won() && b.Unsolved > 0 {
		parts = append(parts, r.Say("board.counts_as", "guesses", strconv.Itoa(b.Unsolved)))
	}
	parts = append(parts, r.dailyPlace(b.Contest.Daily))
	if b.Contest.Streak > 0 && b.Won() {
		parts = append(parts, r.emoji("🔥")+r.Count("daily.streak", b.Contest.Streak))
	}
	parts = append(parts, r.points(b), r.matchOutcome(b.Contest))
	if b.NoPoints != "" {
		parts = append(parts, small(r.Say("board."+string(b.NoPoints), "games", strconv.Itoa(league.CountedGames))))
	}
	return lines(parts...)
}

// notableLuck is the thousandths of a guess from which luck is named as good or bad.
const notableLuck = 500

// skillAndLuck says in one sentence what each did to a won game.
func (r Renderer) skillAndLuck(b *app.Board) string {
	id, ornament, adjusted := "luck.even", "", len(b.Turns)*1000+b.Luck
	switch {
	case b.Luck >= notableLuck:
		id, ornament = "luck.good", r.emoji("🍀")
	case b.Luck <= -notableLuck:
		id = "luck.bad"
	}
	said := ornament + r.Say(id, "luck", r.Decimal(math.Abs(float64(b.Luck))/1000, 1), "score", r.score(adjusted), "par", r.score(b.Par))
	if b.Scored && b.Score < adjusted {
		said += " " + r.Say("luck.capped", "guesses", strconv.Itoa(b.Score/1000))
	}
	return said
}

// ending says how a game ended, and gives its secret away.
func (r Renderer) ending(b *app.Board) string {
	var how string
	switch b.Ending {
	case app.Solved:
		if b.Given > 0 { // a count of guesses would take the clues that came with it for the player's
			break
		}
		how = r.Count("ending.solved", len(b.Turns), "name", r.name(b.Guesser(len(b.Turns)-1).Name))
	case app.OutOfTurns:
		how = r.Say("ending.lost")
	case app.TimedOut:
		how = r.Say("ending.timed_out")
	case app.Displaced:
		how = r.Say("ending.displaced")
	default:
		how = r.Say("ending.stopped")
	}
	var after string
	if sequel := kindOf(b.Kind).sequel; sequel != nil {
		after = sequel(r, b)
	}
	return lines(how, r.solution(b), after)
}

func (r Renderer) solution(b *app.Board) string {
	return r.Say("ending.solution", "symbols", r.spelled(b.Rules, b.Solution))
}

// afterButtons are what follows a finished board.
func (r Renderer) afterButtons(b *app.Board) []chat.Button {
	buttons := kindOf(b.Kind).next(r, b)
	if b.HasReview {
		buttons = append(buttons, r.button("review", chat.Primary, action.Review, action.IDArg(b.ID)))
	}
	return buttons
}
