package duel

import (
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Challenges that nobody has accepted, from one player in a day. Each is a public message, and most are a ping.
const (
	MaxChallengesToOne = 3
	MaxChallenges      = 15
)

// The reasons that a challenge is not sent.
const (
	NoChallenges       core.Reason = "no_challenges"
	ChallengedTooOften core.Reason = "challenged_too_often"
	TooManyChallenges  core.Reason = "too_many_challenges"
)

// challengeCounter counts a player's challenges to an opponent or, with 0, to anyone.
func challengeCounter(day int, player, opponent uint64) core.Counter {
	return core.Counter{storage.ChallengeCounter, uint64(day), player, opponent}
}

// spendChallenge counts a challenge from the caller, or refuses it. Every way to offer a duel goes through here;
// an offer that is open to anyone has the opponent 0.
func spendChallenge(t *core.Tx, opponent uint64) error {
	today := t.Today()
	if opponent != 0 {
		toOne := challengeCounter(int(today), t.Caller.Player, opponent)
		switch {
		case t.Preferences(opponent).NoChallenges || t.Banned(opponent): // one answer, so that a ban stays private
			return NoChallenges
		case core.Count(t, toOne) >= MaxChallengesToOne:
			return core.Refusal{Reason: ChallengedTooOften, Limit: MaxChallengesToOne, Until: t.EndOf(today).Time()}
		}
		core.SetDayCount(t, toOne, today, core.Count(t, toOne)+1)
	}
	toAnyone := challengeCounter(int(today), t.Caller.Player, 0)
	if core.Count(t, toAnyone) >= MaxChallenges {
		return core.Refusal{Reason: TooManyChallenges, Limit: MaxChallenges, Until: t.EndOf(today).Time()}
	}
	core.SetDayCount(t, toAnyone, today, core.Count(t, toAnyone)+1)
	return nil
}

// refundChallenge notes that the caller has accepted a challenge, which so pestered nobody.
func refundChallenge(t *core.Tx, challenger uint64) {
	today := t.Today()
	if toOne := challengeCounter(int(today), challenger, t.Caller.Player); core.Count(t, toOne) > 0 {
		core.SetDayCount(t, toOne, today, 0)
	}
	if toAnyone := challengeCounter(int(today), challenger, 0); core.Count(t, toAnyone) > 0 {
		core.SetDayCount(t, toAnyone, today, core.Count(t, toAnyone)-1)
	}
}
