package leaderboard

import (
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// closeSeason makes a season's table final, and has it posted.
func closeSeason(t *core.Tx, number uint64) error {
	season := league.Season(number)
	closes := core.SeasonCloses(t, season)
	if t.Now < closes { // the zone has changed
		t.Schedule(closes, storage.CloseSeason, number)
		return nil
	}
	told := rank.OpenSeason(t, season).Closed != 0 // before a restore
	rank.OpenSeason(t, season).Closed = closes
	t.SaveSettings()
	rank.Close(t, rank.SeasonID(t, season))
	if PassTitles(t); !told {
		judge.CheckPrizePlaces(t, rank.SeasonID(t, season))
	}
	if t.Settings().Results != 0 && !told {
		t.Post(storage.Post{Kind: storage.SeasonPost, Subject: number, Channel: t.Settings().Results})
	}
	return nil
}

func readSeason(t *core.Tx, post *outbox.Post) (payload outbox.Payload, owed bool) {
	table := rank.ReadLeaderboard(t, storage.SeasonRanking, int(post.Stored.Subject), 0)
	for _, line := range table.Lines {
		payload.Named = outbox.AppendNamed(payload.Named, line.Player, line.Name)
	}
	payload.Send = outbox.Message(func(r ui.Renderer) chat.Message { return seasonScreen(r, table) })
	payload.Delivered = func(t *core.Tx, outcome outbox.Outcome, message uint64) error {
		if outcome == outbox.Sent && message != 0 {
			rank.OpenSeason(t, league.Season(post.Stored.Subject)).Message = message
			t.SaveSettings()
		}
		return post.DropResultsChannel(t, outcome, message)
	}
	return payload, table.Players > 0
}
