package app

import (
	"cmp"
	"time"

	"mastermind/storage"
)

// Together is an event in which a channel breaks one code after another, and points go to those who narrow them down.
const Together Format = "together"

// defaultCooldown keeps one player from burning a shared board's turns.
const defaultCooldown = 30 * time.Second

func togetherFormat() *format {
	return &format{
		name:    Together,
		matches: func(plan storage.Plan) bool { return plan.Format == "" && plan.Together },
		configure: func(_ *txn, asked Plan, plan *storage.Plan) error {
			if asked.Measure != "" {
				return RankingIsSolo
			}
			plan.Together, plan.Cooldown = true, *cmp.Or(asked.Cooldown, new(defaultCooldown))
			return nil
		},
		measure: func(storage.Plan) Measure { return ByPoints },
		open:    (*txn).openTogether,
		play: func(t *txn, e storage.Event, _ storage.Entrant) (Opened, error) {
			b, found := t.board(e.Board)
			if !found {
				return Opened{}, BoardLost
			}
			return t.resume(b), nil
		},
		options: func(plan storage.Plan, asked *Plan) { asked.Cooldown = &plan.Cooldown },
		conflict: func(plan, other storage.Plan) error {
			if other.Together && other.Channel == plan.Channel {
				return Refusal{Reason: ChannelTaken, Subject: plan.Channel}
			}
			return nil
		},
		admit: func(t *txn, e storage.Event) error {
			if t.caller.Channel != e.Plan.Channel { // or their guesses would be shown there, and not to the other players
				return Refusal{Reason: EventElsewhere, Subject: e.Plan.Channel}
			}
			return nil
		},
	}
}

// openTogether ends the game that the channel was playing, to make room for the event's.
func (t *txn) openTogether(e storage.Event) error {
	channel, _ := t.Channels().Get(e.Plan.Channel)
	if b, found := t.soundBoard(channel.Board); found && !b.game.Over() {
		b.cut(storage.Displaced)
		if err := t.settle(b); err != nil {
			return err
		}
		t.postBoard(b)
	}
	t.post(postAbout(e, storage.AnnouncementPost))
	return t.nextRound(e)
}

// nextRound deals a together event's next shared board, or closes the event after its last.
func (t *txn) nextRound(e storage.Event) error {
	if e.Round == e.Plan.Boards {
		return t.closeEvent(e)
	}
	e.Round++
	b, err := t.dealShared(storage.Board{Kind: storage.TogetherBoard, Rules: e.Plan.Rules, Channel: e.Plan.Channel, Contest: e.ID, Round: e.Round})
	if err != nil {
		return err
	}
	e.Previous, e.Board = e.Board, b.ID
	t.Events().Put(e.ID, e)
	t.postBoard(b)
	return nil
}

// postBoard tells a channel of a game that began or ended with nobody's command to answer.
func (t *txn) postBoard(b *board) {
	kind := storage.RoundPost
	if b.game.Over() {
		kind = storage.EndingPost
	}
	t.post(storage.Post{Kind: kind, Subject: b.ID, Channel: b.Channel})
}
