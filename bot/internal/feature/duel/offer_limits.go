package duel

import (
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Challenges that nobody has accepted, from one player in a day. Each is a public message, and most are a ping.
const (
	MaxOffersToOne = 3
	MaxOffers      = 15
)

// offerCounter counts a player's challenges to an opponent or, with 0, to anyone.
func offerCounter(day int, player, opponent uint64) core.Counter {
	return core.Counter{storage.OfferCounter, uint64(day), player, opponent}
}

// spendOffer counts a challenge from the caller, or refuses it. Every way to offer a duel goes through here;
// an offer that is open to anyone has the opponent 0.
func spendOffer(t *core.Tx, opponent uint64) error {
	today := t.Today()
	if opponent != 0 {
		toOne := offerCounter(int(today), t.Caller.Player, opponent)
		switch {
		case t.Preferences(opponent).NoChallenges || t.Banned(opponent): // one answer, so that a ban stays private
			return NoChallenges
		case core.Count(t, toOne) >= MaxOffersToOne:
			return core.Refusal{Reason: ChallengedTooOften, Limit: MaxOffersToOne, Until: t.EndOf(today).Time()}
		}
		core.SetDayCount(t, toOne, today, core.Count(t, toOne)+1)
	}
	toAnyone := offerCounter(int(today), t.Caller.Player, 0)
	if core.Count(t, toAnyone) >= MaxOffers {
		return core.Refusal{Reason: TooManyChallenges, Limit: MaxOffers, Until: t.EndOf(today).Time()}
	}
	core.SetDayCount(t, toAnyone, today, core.Count(t, toAnyone)+1)
	return nil
}

// refundOffer notes that the caller has accepted a challenge, which so pestered nobody.
func refundOffer(t *core.Tx, challenger uint64) {
	today := t.Today()
	if toOne := offerCounter(int(today), challenger, t.Caller.Player); core.Count(t, toOne) > 0 {
		core.SetDayCount(t, toOne, today, 0)
	}
	if toAnyone := offerCounter(int(today), challenger, 0); core.Count(t, toAnyone) > 0 {
		core.SetDayCount(t, toAnyone, today, core.Count(t, toAnyone)-1)
	}
}
