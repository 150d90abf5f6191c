package app

import (
	"context"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Erase removes the caller from every server and their direct messages. One transaction
// sets a timer for each of those, so the work is finished even if this process dies.
func (a *App) Erase(ctx context.Context, c *Caller) error {
	home := Caller{Interaction: c.Interaction, Player: c.Player}
	timers, err := update(ctx, a, &home, func(t *txn) (timers []storage.Timer, _ error) {
		for _, scope := range t.scopesOf(c.Player) {
			timer := storage.Timer{Due: t.now, Scope: scope, Kind: storage.ErasePlayer, Subject: c.Player}
			t.PutTimer(timer)
			timers = append(timers, timer)
		}
		return timers, nil
	})
	for _, timer := range timers {
		if err == nil {
			_ = a.Fire(ctx, timer) // if it fails, the timer is still set
		}
	}
	return err
}

func (t *txn) scopesOf(player uint64) []uint64 {
	scopes := []uint64{player}
	for server := range t.Memberships(player).All() {
		scopes = append(scopes, server)
	}
	return scopes
}

// erase removes a player from this scope. Shared games keep their moves, under no name.
func (t *txn) erase(player uint64) error {
	if err := t.eraseDuels(player); err != nil {
		return err
	}
	t.eraseEntries(player)
	t.eraseMember(player)
	erased := 0
	for id := range t.Plays(player).All() {
		t.eraseFromBoard(id, player)
		if erased++; erased == 4*batch {
			t.schedule(t.now, storage.ErasePlayer, player)
			return nil
		}
	}
	if player == t.scope && !t.Wipe(4*batch) {
		t.schedule(t.now, storage.ErasePlayer, player)
	}
	return nil
}

func (t *txn) eraseMember(player uint64) {
	member, _ := t.Members().Get(player)
	if today := int(t.today()); player != t.scope {
		// The date may have been turned back by a change of zone.
		for d := today; d <= member.Day; d++ {
			t.markDay(gamesMark(d, player), league.Day(d), member.Counted)
		}
		for d := today; d <= member.DailyDay; d++ {
			t.markDay(dailyMark(d, player), league.Day(d), 1)
		}
	}
	for id := range t.Standings(player).All() {
		t.Ranking(storage.RankingID(id)).Delete(player)
	}
	for id, deed := range t.Deeds().All() {
		if deed.Target == player {
			deed.Target, deed.Note = 0, ""
			t.Deeds().Put(id, deed)
		}
		if deed.By == player {
			deed.By = 0
			t.Deeds().Put(id, deed)
		}
	}
	t.Members().Delete(player)
	t.Memberships(player).Delete(t.scope)
}

func (t *txn) eraseFromBoard(id, player uint64) {
	t.Plays(player).Delete(id)
	b, found := t.board(id)
	switch {
	case !found:
		t.Boards().Delete(id)
	case b.Private() || player == t.scope:
		t.dropBoard(b.Board)
	default:
		record, _ := t.Boards().Get(id) // as stored: if it has lapsed, that is for its timer to settle
		if record.Owner == player {
			record.Owner, record.OwnerName = 0, ""
		}
		if i := b.playerIndex(player); i >= 0 {
			record.Players[i] = storage.Player{}
		}
		t.Boards().Put(id, record)
	}
}

// eraseDuels counts erasure as leaving: a running duel is forfeited.
func (t *txn) eraseDuels(player uint64) error {
	for id, duel := range t.Duels().All() {
		if sideOf(&duel, player) == nil {
			continue
		}
		if duel.Stage == storage.Running {
			if err := t.leaveDuel(duel, player); err != nil {
				return err
			}
			duel, _ = t.Duels().Get(id)
		}
		if duel.Stage == storage.Pending {
			duel.Stage = storage.Cancelled
		}
		side := sideOf(&duel, player)
		*side = storage.Side{Forfeit: side.Forfeit, Won: side.Won}
		t.Duels().Put(id, duel)
	}
	return nil
}

func (t *txn) eraseEntries(player uint64) {
	for id, e := range t.Events().All() {
		if _, entered := t.Entrants(id).Get(player); !entered {
			continue
		}
		t.Entrants(id).Delete(player)
		if live(e) {
			t.setMark(entrantMark(id, player), storage.Mark{Count: 1, Event: id}, e.Ends)
		}
		if e.Awarding > 1 { // the places move up, and none may be passed over
			e.Awarding--
			t.Events().Put(id, e)
		}
		t.refresh(id, standingsPause)
	}
	for role, holders := range t.Holders().All() {
		if i := slices.Index(holders.Players, player); i >= 0 {
			holders.Players = slices.Delete(holders.Players, i, i+1)
			t.Holders().Put(role, holders)
			t.postRole(role, player)
		}
	}
}
