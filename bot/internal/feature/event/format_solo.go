package app

import "mastermind/storage"

// Solo is an event in which each entrant breaks codes of their own, in private.
const Solo Format = "solo"

func soloFormat() *format {
	return &format{
		name: Solo, privateBoards: true,
		matches: func(plan storage.Plan) bool { return plan.Format == "" && !plan.Together },
		configure: func(_ *txn, asked Plan, plan *storage.Plan) error {
			plan.Raw = asked.Measure == ByGuesses
			return refuseCooldown(asked)
		},
		measure: func(plan storage.Plan) Measure {
			if plan.Raw {
				return ByGuesses
			}
			return ByScore
		},
		open: func(t *txn, e storage.Event) error {
			t.post(postAbout(e, storage.AnnouncementPost))
			return nil
		},
		play: (*txn).playOwnBoard,
		options: func(plan storage.Plan, asked *Plan) {
			if plan.Raw {
				asked.Measure = ByGuesses
			}
		},
		boardsLeft: func(e storage.Event, entrant storage.Entrant) bool { return len(entrant.Run.Results) < e.Plan.Boards },
	}
}

func refuseCooldown(asked Plan) error {
	if asked.Cooldown != nil && *asked.Cooldown != 0 {
		return CooldownIsTogether
	}
	return nil
}

func (t *txn) playOwnBoard(e storage.Event, entrant storage.Entrant) (Opened, error) {
	if len(entrant.Run.Results) >= e.Plan.Boards {
		return Opened{}, Refusal{Reason: EventPlayed, Until: e.Ends.Time()}
	}
	opened, err := t.continueRun(&entrant.Run, storage.EventBoard, e.ID, e.Plan.Rules)
	t.Entrants(e.ID).Put(t.caller.Player, entrant)
	return opened, err
}
