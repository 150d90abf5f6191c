package app

import (
	"cmp"
	"context"
	"maps"
	"slices"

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
	Evidence map[Ranking]Evidence // for each of the JudgedRankings
	Recent   []Board              // finished ones, the latest first
	Partners []Partner            // the most frequent first
	Others   int                  // partners who are not listed
}

// Partner is someone whom a player has met in the duels that are still kept.
type Partner struct {
	Name     string
	Duels    int
	Won      int // by the player
	Forfeits int // of those, the ones that the partner forfeited
	Gain     int // to the player's rating
}

// Inspect returns to a moderator a player's recent games, the evidence in them, and whom they duel.
func (a *App) Inspect(ctx context.Context, c *Caller, p Person) (Inspection, error) {
	in, err := view(ctx, a, c, func(t *txn) (Inspection, error) {
		in := Inspection{Player: p.ID, Name: cmp.Or(p.Name, t.nameForModerators(p.ID)), Evidence: map[Ranking]Evidence{}}
		if ban, banned := t.ban(p.ID); banned {
			in.Ban = new(t.banView(p.ID, ban))
		}
		return in, cmp.Or(t.needModerator(), mayBeModerated(p))
	})
	if err != nil {
		return Inspection{}, err
	}
	finished, err := a.finishedBoards(ctx, c.Server, p.ID)
	if err != nil {
		return Inspection{}, err
	}
	boards, err := view(ctx, a, c, func(t *txn) ([]*board, error) {
		shown := slices.DeleteFunc(slices.Clone(finished[p.ID]), func(b *board) bool { return !t.mayInspect(b) })
		in.Recent = nil
		for _, b := range shown[:min(len(shown), inspectedBoards)] {
			in.Recent = append(in.Recent, t.boardView(b))
		}
		return shown, nil
	})
	if err != nil {
		return Inspection{}, err
	}
	judging, cancel := context.WithTimeout(ctx, screenPatience)
	defer cancel()
	for _, ranking := range JudgedRankings() {
		in.Evidence[ranking] = a.judge(judging, p.ID, latestFor(boards, p.ID, ranking, 0))
	}
	partners, err := a.partners(ctx, c.Server, p.ID)
	in.Partners, in.Others = partners[:min(len(partners), inspectedPartners)], max(0, len(partners)-inspectedPartners)
	return in, err
}

func (a *App) partners(ctx context.Context, scope, player uint64) ([]Partner, error) {
	met := map[uint64]Partner{}
	err := readAll(ctx, a, scope, (*txn).Duels, func(_ *txn, _ uint64, duel storage.Duel) {
		own, other := duel.Sides[0], duel.Sides[1]
		if other.Player == player {
			own, other = other, own
		}
		if own.Player != player || duel.Stage != storage.Finished {
			return
		}
		partner := met[other.Player]
		partner.Name = other.Name
		partner.Duels++
		partner.Gain += own.After - own.Before
		if own.Won {
			partner.Won++
		}
		if own.Won && other.Forfeit {
			partner.Forfeits++
		}
		met[other.Player] = partner
	})
	return slices.SortedFunc(maps.Values(met), func(a, b Partner) int { return cmp.Or(b.Duels-a.Duels, b.Gain-a.Gain, cmp.Compare(a.Name, b.Name)) }), err
}

// Bans is a page of a server's bans, the latest first.
type Bans struct {
	Number, Pages int
	Bans          []Ban
}

// Bans returns to a moderator who is banned.
func (a *App) Bans(ctx context.Context, c *Caller, page int) (Bans, error) {
	if _, err := view(ctx, a, c, func(t *txn) (struct{}, error) { return struct{}{}, t.needModerator() }); err != nil {
		return Bans{}, err
	}
	var all []Ban
	err := readAhead(ctx, a, c.Server, (*txn).Bans, (*txn).expectName, func(t *txn, player uint64, ban storage.Ban) {
		if t.banned(player) {
			all = append(all, t.banView(player, ban))
		}
	})
	slices.SortStableFunc(all, func(a, b Ban) int { return b.At.Compare(a.At) })
	list := Bans{Pages: max(1, (len(all)+PageSize-1)/PageSize)}
	list.Number = min(max(page, 0), list.Pages-1)
	list.Bans = all[list.Number*PageSize : min(len(all), (list.Number+1)*PageSize)]
	return list, err
}
