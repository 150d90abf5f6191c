package event

import (
	"cmp"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Together is an event in which a channel breaks one code after another, and points go to those who use the clues.
const Together Format = "together"

// DefaultCooldown keeps one player from burning a shared board's turns.
const DefaultCooldown = 30 * time.Second

func togetherFormat() format {
	return format{
		name: Together,
		configure: func(_ *core.Tx, asked Plan, plan *storage.Plan) error {
			if asked.Measure != "" {
				return RankingIsSolo
			}
			plan.Together, plan.Cooldown = true, *cmp.Or(asked.Cooldown, new(DefaultCooldown))
			return nil
		},
		measure: func(storage.Plan) Measure { return ByPoints },
		open:    openTogether,
		play: func(t *core.Tx, e storage.Event, _ storage.Entrant) (ui.Opened, error) {
			b, found := board.Load(t, e.Board)
			if !found {
				return ui.Opened{}, board.NotFound
			}
			return board.Resume(t, b), nil
		},
		options: func(plan storage.Plan, asked *Plan) { asked.Cooldown = &plan.Cooldown },
		conflict: func(plan, other storage.Plan) error {
			if other.Together && other.Channel == plan.Channel {
				return core.Refusal{Reason: ChannelTaken, Subject: plan.Channel}
			}
			return nil
		},
		admit: func(t *core.Tx, e storage.Event) error {
			if t.Caller.Channel != e.Plan.Channel { // or their guesses would be shown there, and not to the other players
				return core.Refusal{Reason: Elsewhere, Subject: e.Plan.Channel}
			}
			return nil
		},
	}
}

// openTogether ends the game that the channel was playing, to make room for the event's.
func openTogether(t *core.Tx, e storage.Event) error {
	channel, _ := t.Channels().Get(e.Plan.Channel)
	if b, found := board.LoadIfIntact(t, channel.Board); found && !b.Game.Over() {
		b.CutShort(storage.Displaced)
		if err := board.Settle(t, b); err != nil {
			return err
		}
		postBoard(t, b)
	}
	t.Post(postAbout(e, storage.AnnouncementPost))
	return nextRound(t, e)
}

// nextRound deals a together event's next shared board, or closes the event after its last.
func nextRound(t *core.Tx, e storage.Event) error {
	if e.Round == e.Plan.Boards {
		return closeEvent(t, e)
	}
	e.Round++
	b, err := board.DealShared(t, storage.Board{Kind: storage.TogetherBoard, Rules: e.Plan.Rules, Channel: e.Plan.Channel, Contest: e.ID, Round: e.Round})
	if err != nil {
		return err
	}
	e.Previous, e.Board = e.Board, b.ID
	t.Events().Put(e.ID, e)
	postBoard(t, b)
	return nil
}

// postBoard tells a channel of a game that began or ended with nobody's command to answer.
func postBoard(t *core.Tx, b *core.Board) {
	kind := storage.RoundPost
	if b.Game.Over() {
		kind = storage.EndingPost
	}
	post := storage.Post{Kind: kind, Subject: b.ID, Channel: b.Channel}
	if t.Caller != nil && t.Caller.ByChat { // the answer to the winning guess may wait for the channel's next post, and comes first
		post.Timer = t.Now.Add(1500 * time.Millisecond)
	}
	t.Post(post)
}
