package moderation

import (
	"cmp"
	"context"
	"slices"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// How much an inspection lists.
const (
	inspectedBoards   = 6
	inspectedPartners = 6
)

// Inspection is what a moderator sees of a player.
type Inspection struct {
	Player   uint64
	Name     string
	Ban      *Ban
	Evidence map[storage.RankingKind]judge.Evidence // for each of the Rankings
	Recent   []ui.Board                             // finished ones, the latest first
	Partners []duel.Partner                         // the most frequent first
	Others   int                                    // partners who are not listed
}

// Inspect returns to a moderator a player's recent games, the evidence in them, and whom they duel.
func Inspect(ctx context.Context, a *core.App, c *core.Caller, p core.Person) (Inspection, error) {
	in, err := core.View(ctx, a, c, func(t *core.Tx) (Inspection, error) {
		in := Inspection{Player: p.ID, Name: cmp.Or(p.Name, core.NameForModerators(t, p.ID)), Evidence: map[storage.RankingKind]judge.Evidence{}}
		if ban, banned := t.BanOf(p.ID); banned {
			in.Ban = new(banView(t, p.ID, ban))
		}
		return in, cmp.Or(t.NeedModerator(), access.MayBeModerated(p))
	})
	if err != nil {
		return Inspection{}, err
	}
	finished, err := judge.FinishedBoards(ctx, a, c.Server, p.ID)
	if err != nil {
		return Inspection{}, err
	}
	boards, err := core.View(ctx, a, c, func(t *core.Tx) ([]*core.Board, error) {
		shown := slices.DeleteFunc(slices.Clone(finished[p.ID]), func(b *core.Board) bool { return !board.MayInspect(t, b) })
		in.Recent = nil
		for _, b := range shown[:min(len(shown), inspectedBoards)] {
			in.Recent = append(in.Recent, board.ViewOf(t, b))
		}
		return shown, nil
	})
	if err != nil {
		return Inspection{}, err
	}
	judging, cancel := context.WithTimeout(ctx, judge.ScreenWait)
	defer cancel()
	for _, ranking := range judge.Rankings() {
		in.Evidence[ranking] = judge.Player(judging, a, p.ID, judge.LatestFor(boards, p.ID, ranking, 0))
	}
	partners, err := duel.Partners(ctx, a, c.Server, p.ID)
	in.Partners, in.Others = partners[:min(len(partners), inspectedPartners)], max(0, len(partners)-inspectedPartners)
	return in, err
}
