package discord

import "mastermind/bot/internal/chat"

// Outcome is how an interaction ended.
type Outcome string

// The outcomes. The first three are the handler's.
const (
	Done    Outcome = "done"
	Refused Outcome = "refused"
	Failed  Outcome = "failed"

	Busy      Outcome = "busy"      // too much work was in flight
	TooFast   Outcome = "too_fast"  // the user was over their rate
	Duplicate Outcome = "duplicate" // it had been delivered before
	Dropped   Outcome = "dropped"   // too much was in flight even to refuse it
	Expired   Outcome = "expired"   // its time to be answered ran out before work on it began
	Lost      Outcome = "lost"      // Discord did not take the answer

	// Talk is a message that gets no answer. It is not observed.
	Talk Outcome = "talk"

	admitted Outcome = ""
)

// Answered reports whether an interaction that ended so was given an answer, or an attempt at one.
func (o Outcome) Answered() bool { return o != Duplicate && o != Dropped && o != Expired }

func outcomeOf(r chat.Reply) Outcome {
	switch r.Outcome {
	case chat.Refused:
		return Refused
	case chat.Failed:
		return Failed
	default:
		return Done
	}
}
