package leaderboard

import (
	"context"
	"slices"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func readLivePost(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	sent := rank.ReadLeaderboard(t, storage.RankingKind(post.Stored.Subject), 0, 0)
	post.Overtaken = t.Settings().Live.Post != post.ID
	return outbox.Payload{
		Send: outbox.Message(func(r ui.Renderer) chat.Message { return liveLeaderboardScreen(r, sent) }),
		Delivered: func(t *core.Tx, outcome outbox.Outcome, message uint64) error {
			switch live := &t.Settings().Live; {
			case live.Post != post.ID: // a manager replaced it meanwhile
				retireLive(t, post.Channel, message)
			case outcome == outbox.Gone:
				turnLiveOff(t)
			default:
				live.Message = message
				t.SaveSettings()
				// A change while it was on its way had nothing to edit, and a message that was only found may be older still.
				now := rank.ReadLeaderboard(t, live.Ranking, 0, 0)
				if post.Stored.Doubtful != 0 || now.Period != sent.Period || now.Players != sent.Players || !slices.Equal(now.Lines, sent.Lines) {
					refreshLive(t)
				}
			}
			return nil
		},
	}, !post.Overtaken || post.Stored.Doubtful != 0 // if it did go out, it has to be retired
}

func readLiveEdit(t *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	live := t.Settings().Live
	table := rank.ReadLeaderboard(t, live.Ranking, 0, 0)
	post.Channel = live.Channel
	// If a manager replaced the message meanwhile, the edit may have overtaken its retirement.
	retireIfReplaced := func(t *core.Tx) (replaced bool) {
		if replaced = t.Settings().Live.Message != live.Message; replaced {
			retireLive(t, live.Channel, live.Message)
		}
		return replaced
	}
	return outbox.Payload{
		Send: func(ctx context.Context, s outbox.Sender) (uint64, error) {
			return 0, s.Edit(ctx, live.Message, liveLeaderboardScreen(s.Renderer, table))
		},
		Delivered: func(t *core.Tx, outcome outbox.Outcome, _ uint64) error {
			if !retireIfReplaced(t) && outcome == outbox.Gone {
				turnLiveOff(t)
			}
			return nil
		},
		Redo: func(t *core.Tx) {
			if !retireIfReplaced(t) {
				t.Sync(storage.LiveEdit, 0, 0)
			}
		},
	}, live.Message != 0
}

func readLiveEnd(_ *core.Tx, post *outbox.Post) (outbox.Payload, bool) {
	return outbox.Payload{Send: func(ctx context.Context, s outbox.Sender) (uint64, error) {
		return 0, s.Edit(ctx, post.Stored.Message, retiredLeaderboardScreen(s.Renderer))
	}}, true
}

// turnLiveOff follows the deletion of the message, which is a way to turn it off.
func turnLiveOff(t *core.Tx) {
	t.Settings().Live = storage.LiveLeaderboard{}
	t.SaveSettings()
}
