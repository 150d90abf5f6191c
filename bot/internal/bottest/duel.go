package bottest

import (
	"time"

	"mastermind/bot/internal/discordtest"
)

// DuelOn has one player challenge and the other accept, and returns the message with Play.
func (w *World) DuelOn(challenger, opponent discordtest.User, options ...any) discordtest.Message {
	w.T.Helper()
	offer := challenger.Slash("duel", append([]any{"opponent", opponent}, options...)...).Answer()
	return w.Says(opponent.Press(offer, "Accept").Answers(2)[0], "duel accepted")
}

// DuelBoardOf presses a duel's Play.
func (w *World) DuelBoardOf(u discordtest.User, duel discordtest.Message) *Match {
	w.T.Helper()
	return w.Follow(u, w.Whispers(u.Press(duel, "Play"), "Duel"))
}

// DuelPosted sends what is due, which must be one result, and returns that.
func (w *World) DuelPosted(channel uint64, after time.Duration) discordtest.Message {
	w.T.Helper()
	before := len(w.Posts(channel))
	w.Pass(after)
	posts := w.Posts(channel)
	if len(posts) != before+1 {
		w.T.Fatalf("%d new posts", len(posts)-before)
	}
	return posts[before]
}

// DuelForfeited has the second player give a duel up.
func (w *World) DuelForfeited(winner, loser discordtest.User) discordtest.Message {
	w.T.Helper()
	w.DuelBoardOf(loser, w.DuelOn(winner, loser))
	GiveUp(loser).Answer()
	return w.Says(w.DuelPosted(winner.Channel, 0), winner.Name+" wins", loser.Name+" · did not finish")
}
