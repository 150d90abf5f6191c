package app

import (
	"context"

	"mastermind/storage"
)

// Challenges that nobody has accepted, from one player in a day. Each is a public message, and most are a ping.
const (
	maxChallengesToOne = 3
	maxChallenges      = 15
)

// The reasons that a challenge is not sent.
const (
	NoChallenges       Reason = "no_challenges"
	ChallengedTooOften Reason = "challenged_too_often"
	TooManyChallenges  Reason = "too_many_challenges"
)

// challengeCounter counts a player's challenges to an opponent or, with 0, to anyone.
func challengeCounter(day int, player, opponent uint64) counter {
	return counter{16, uint64(day), player, opponent}
}

// spendChallenge counts a challenge from the caller, or refuses it. Every way to offer a duel goes through here;
// an offer that is open to anyone has the opponent 0.
func (t *txn) spendChallenge(opponent uint64) error {
	today := t.today()
	if opponent != 0 {
		toOne := challengeCounter(int(today), t.caller.Player, opponent)
		switch {
		case t.Preferences(opponent).NoChallenges || t.banned(opponent): // one answer, so that a ban stays private
			return NoChallenges
		case t.count(toOne) >= maxChallengesToOne:
			return Refusal{Reason: ChallengedTooOften, Limit: maxChallengesToOne, Until: t.endOf(today).Time()}
		}
		t.setDayCount(toOne, today, t.count(toOne)+1)
	}
	toAnyone := challengeCounter(int(today), t.caller.Player, 0)
	if t.count(toAnyone) >= maxChallenges {
		return Refusal{Reason: TooManyChallenges, Limit: maxChallenges, Until: t.endOf(today).Time()}
	}
	t.setDayCount(toAnyone, today, t.count(toAnyone)+1)
	return nil
}

// refundChallenge notes that the caller has accepted a challenge, which so pestered nobody.
func (t *txn) refundChallenge(challenger uint64) {
	today := t.today()
	if toOne := challengeCounter(int(today), challenger, t.caller.Player); t.count(toOne) > 0 {
		t.setDayCount(toOne, today, 0)
	}
	if toAnyone := challengeCounter(int(today), challenger, 0); t.count(toAnyone) > 0 {
		t.setDayCount(toAnyone, today, t.count(toAnyone)-1)
	}
}

// SetNoChallenges chooses whether the caller refuses all challenges to a duel, everywhere.
func (a *App) SetNoChallenges(ctx context.Context, c *Caller, on bool) error {
	return a.changePreferences(ctx, c, func(p *storage.Preferences) { p.NoChallenges = on })
}
