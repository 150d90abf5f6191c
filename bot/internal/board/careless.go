package board

import (
	"time"

	"mastermind/bot/internal/core"
	"mastermind/game"
	"mastermind/storage"
)

// One player must not use up the turns of a game that others are playing. Most people's guesses do not fit the
// clues, so the first few are free, and the waits begin short.
const (
	FreeCareless  = 3                // guesses of one player in a game that an earlier clue had ruled out
	carelessWait  = 20 * time.Second // before the next such guess. It doubles with each
	companyWindow = 10 * time.Minute // for which another player counts as playing
	startWindow   = 2 * time.Minute  // or one who has yet to guess
)

// checkCare has a player wait who keeps ignoring the clues of a shared game with few turns. A guess that fits never waits.
func checkCare(t *core.Tx, b *core.Board, before game.Game, code game.Code) error {
	rules := before.Rules()
	if !b.Kind.Shared || rules.Unlimited() {
		return nil
	}
	turns, player := before.Turns(), b.PlayerIndex(t.Caller.Player)
	if rules.Fits(code, turns) {
		return nil
	}
	var careless int
	var latest storage.Instant
	company := b.Kind.Awaited != nil && core.Within(t, startWindow, b.Started) && b.Kind.Awaited(t, b)
	for i, move := range b.Moves {
		// Those who erased their data before the caller joined may be the caller, who must not begin anew that way.
		if own := move.By == player || b.Players[move.By].ID == 0 && (player < 0 || move.By < player); !own {
			company = company || core.Within(t, companyWindow, move.At)
		} else if !rules.Fits(move.Guess, turns[:i]) {
			careless, latest = careless+1, move.At
		}
	}
	if !company || careless < FreeCareless {
		return nil
	}
	if wait := min(carelessWait<<(careless-FreeCareless), companyWindow); core.Within(t, wait, latest) {
		return core.Refusal{Reason: Careless, Until: latest.Add(wait).Time()}
	}
	return nil
}
