package event

import (
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Solo is an event in which each entrant breaks codes of their own, in private.
const Solo Format = "solo"

func soloFormat() format {
	return format{
		name: Solo, privateBoards: true,
		configure: func(_ *core.Tx, asked Plan, plan *storage.Plan) error {
			plan.Raw = asked.Measure == ByGuesses
			return refuseCooldown(asked)
		},
		measure: func(plan storage.Plan) Measure {
			if plan.Raw {
				return ByGuesses
			}
			return ByScore
		},
		open: func(t *core.Tx, e storage.Event) error {
			t.Post(postAbout(e, storage.AnnouncementPost))
			return nil
		},
		play: playOwnBoard,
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

func playOwnBoard(t *core.Tx, e storage.Event, entrant storage.Entrant) (ui.Opened, error) {
	if len(entrant.Run.Results) >= e.Plan.Boards {
		return ui.Opened{}, core.Refusal{Reason: Played, Until: e.Ends.Time()}
	}
	opened, err := board.ContinueRun(t, &entrant.Run, storage.EventBoard, e.ID, e.Plan.Rules)
	t.Entrants(e.ID).Put(t.Caller.Player, entrant)
	return opened, err
}
