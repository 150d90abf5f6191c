package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Erase removes the caller from every server and their direct messages. One transaction sets a timer
// for each of those, so the work is finished even if this process dies. If some of it is left to
// those timers, the error is ErrNotErased, joined with the causes.
func (a *App) Erase(ctx context.Context, c *Caller) error {
	home := Caller{Interaction: c.Interaction, Player: c.Player}
	timers, err := update(ctx, a, &home, func(t *txn) (timers []storage.Timer, _ error) {
		t.noteErasure(storage.HashPlayer(c.Player))
		for _, scope := range t.scopesOf(c.Player) {
			timer := storage.Timer{Due: t.now, Scope: scope, Kind: storage.ErasePlayer, Subject: c.Player}
			t.PutTimer(timer)
			timers = append(timers, timer)
		}
		return timers, nil
	})
	if err != nil {
		return err
	}
	for _, timer := range timers {
		err = errors.Join(err, a.inBatches(ctx, timer.Scope, func(t *txn) (done bool) {
			if done = t.eraseBatch(c.Player); done {
				t.TakeTimer(timer)
			}
			return done
		}))
	}
	if err != nil {
		return errors.Join(ErrNotErased, err)
	}
	return nil
}

func (t *txn) scopesOf(player uint64) []uint64 {
	return append([]uint64{player}, t.Memberships(player).IDs()...)
}

// noteErasure lets a restore erase the player again.
func (t *txn) noteErasure(hash uint64) {
	if _, found := t.Erased().Get(hash); !found { // else it has a timer
		t.PutTimer(storage.Timer{Due: t.now.Add(ErasureMemory), Scope: everywhere, Kind: storage.DropErased, Subject: hash})
	}
	t.Erased().Put(hash, t.now)
}

func (t *txn) onErasedTimer(hash uint64) error {
	if at, _ := t.Erased().Get(hash); t.now < at.Add(ErasureMemory) {
		t.schedule(at.Add(ErasureMemory), storage.DropErased, hash)
	} else {
		t.Erased().Delete(hash)
	}
	return nil
}

func (t *txn) continueErasure(player uint64) error {
	if !t.eraseBatch(player) {
		t.schedule(t.now, storage.ErasePlayer, player)
	}
	return nil
}

// eraser is one transaction's part of a player's erasure from a scope.
type eraser struct {
	*txn
	player uint64
	name   string
	banned bool // what moderators need to inspect and correct their results stays until the ban ends, without their name
}

// steps each erase a batch of one table, and return where to go on from, or 0.
// An erasure stores its place among them, so new ones go at the end.
func (e *eraser) steps() []func(from uint64) uint64 {
	return []func(uint64) uint64{
		func(from uint64) uint64 { return visitBatch(e.Duels(), from, e.fromDuel) },
		func(from uint64) uint64 { return visitBatch(e.Events(), from, e.fromEvent) },
		func(from uint64) uint64 { return visitBatch(e.Holders(), from, e.fromRole) },
		func(from uint64) uint64 { return visitBatch(e.Standings(e.player), from, e.fromRanking) },
		func(from uint64) uint64 { return visitBatch(e.LogEntries(), from, e.fromLog) },
		func(from uint64) uint64 { return visitBatch(e.Plays(e.player), from, e.fromBoard) },
		func(from uint64) uint64 { return visitBatch(e.SentPosts(), from, e.fromSentPost) },
		func(from uint64) uint64 { return visitBatch(e.Posts(), from, e.fromPings) },
	}
}

// eraseBatch goes on with a player's erasure from this scope. Shared games keep their moves, under no name.
func (t *txn) eraseBatch(player uint64) (done bool) {
	e := &eraser{txn: t, player: player}
	t.Seek(player) // an erasure that passed over a damaged record of theirs would claim to be done
	defer t.Seek(0)
	progress, _ := t.Erasures().Get(player)
	ban, banned := t.Bans().Get(player)
	e.banned = banned
	// Whatever stores a player's ID gives them a member record. If there is one, no step can count as done.
	if member, found := t.Members().Get(player); found && (!ban.Erased || progress == storage.Erasure{}) {
		e.member(t.forgetFuture(member))
		progress = storage.Erasure{Name: cmp.Or(member.Name, ban.Name)}
		if banned { // moderators must be able to tell whom the ban is on
			ban.Erased, ban.Name = true, progress.Name
			t.Bans().Put(player, ban)
			t.Members().Put(player, storage.Member{})
		}
	}
	e.name = progress.Name
	for steps := e.steps(); progress.Step < len(steps); progress.Step++ {
		if progress.From = steps[progress.Step](progress.From); progress.From != 0 {
			t.Erasures().Put(player, progress)
			return false
		}
	}
	t.Erasures().Delete(player)
	t.dropDailyPing(player)
	if banned { // the membership stays, so that their export still finds the ban
		return true
	}
	t.Memberships(player).Delete(t.scope)
	return player != t.scope || t.Wipe(4*batch)
}

func (e *eraser) member(member storage.Member) {
	for _, id := range member.Duels { // first, while there is a rating to forfeit them by
		duel, _ := e.Duels().Get(id)
		e.fromDuel(id, duel)
	}
	e.err = cmp.Or(e.err, e.settleByID(member.DailyBoard)) // if its day closed while the bot was away, it has a place there
	if e.player != e.scope {
		// The date may have been turned back by a change of zone.
		for d := int(e.today()); d <= member.Day; d++ {
			e.setDayCount(gamesCounter(d, e.player), league.Day(d), member.Counted)
		}
		for d := int(e.today()); d <= member.DailyDay; d++ {
			e.setDayCount(dailyCounter(d, e.player), league.Day(d), 1)
		}
	}
	e.forgetRivals(e.player)
	e.Members().Delete(e.player)
}

// fromDuel counts erasure as leaving: a running duel is forfeited.
func (e *eraser) fromDuel(id uint64, duel storage.Duel) {
	if sideOf(&duel, e.player) == nil {
		return
	}
	switch duel.Stage {
	case storage.Running:
		e.err = cmp.Or(e.err, e.leaveDuel(duel, e.player))
		duel, _ = e.Duels().Get(id)
	case storage.Pending:
		duel.Stage = storage.Cancelled
	}
	switch side := sideOf(&duel, e.player); {
	case side == nil:
		return
	case e.banned && duel.Stage == storage.Finished:
		side.Name, side.Waiting = "", false
	default:
		*side = storage.Side{Forfeit: side.Forfeit, Won: side.Won}
	}
	e.Duels().Put(id, duel)
}

// fromEvent takes the player out of a live event, and leaves a former player in their place in one that is over.
func (e *eraser) fromEvent(id uint64, event storage.Event) {
	entrant, entered := e.Entrants(id).Get(e.player)
	if !entered {
		return
	}
	e.refreshPosts(id, standingsPause)
	if e.banned && event.Stage == storage.Finished {
		return
	}
	e.Entrants(id).Delete(e.player)
	var former uint64
	if live(event) {
		e.setCount(entrantCounter(id, e.player), storage.Counter{Count: 1, Event: id}, event.Ends)
	} else if !entrant.Barred {
		former = newFormerPlayer()
		entrant.Run.Open = 0
		for i := range entrant.Run.Results {
			entrant.Run.Results[i].Board = 0
		}
		e.Entrants(id).Put(former, entrant)
	}
	for _, ranking := range eventRankings(event) {
		e.leaveRanking(ranking, former)
	}
	if erased := e.format(event).erased; erased != nil {
		erased(e.txn, event, e.player, former)
	}
	if event.Awarding > 1 { // a tie may have changed its order, and no place may be passed over
		event.Awarding = 1
		e.Events().Put(id, event)
	}
}

func (e *eraser) fromRole(role uint64, holders storage.Holders) {
	if i := slices.Index(holders.Players, e.player); i >= 0 {
		holders.Players = slices.Delete(holders.Players, i, i+1)
		e.Holders().Put(role, holders)
		e.syncRole(role, e.player)
	}
}

func (e *eraser) fromRanking(stored uint64, _ storage.Standing) {
	switch id := storage.RankingID(stored); {
	case !e.closed(id):
		e.leaveRanking(id, 0)
	case e.banned && (id.Event() != 0 || id.Kind() == storage.SeasonRanking && seasonOf(id) == e.season()-1): // those can still be corrected
	default:
		e.leaveRanking(id, newFormerPlayer())
	}
}

// leaveRanking hands the player's place to a former player or, with 0, to those below.
func (e *eraser) leaveRanking(id storage.RankingID, former uint64) {
	if former == 0 {
		e.Ranking(id).Delete(e.player)
	} else {
		e.Ranking(id).Transfer(e.player, former)
	}
}

func (e *eraser) fromLog(id uint64, entry storage.LogEntry) {
	before := entry
	if entry.Target == e.player && !e.banned { // the reason stays: it is a moderator's account of what they did
		entry.Target, entry.Note = 0, withoutPlayer(entry.Note, e.player, e.name)
	}
	if entry.By == e.player {
		entry.By = 0
	}
	if entry != before {
		e.LogEntries().Put(id, entry)
	}
}

func (e *eraser) fromBoard(id uint64, _ struct{}) {
	if e.banned && e.keepAsEvidence(id) {
		return
	}
	e.Plays(e.player).Delete(id)
	// As stored: if its time has run out, that is for its timer to settle.
	record, found := e.Boards().Get(id)
	if !found {
		return
	}
	switch kind, known := e.kind(record.Kind); {
	case !known:
	case !kind.shared || e.player == e.scope:
		e.dropBoard(record)
	default:
		if record.Owner == e.player {
			record.Owner, record.OwnerName = 0, ""
		}
		if i := slices.IndexFunc(record.Players, func(p storage.Player) bool { return p.ID == e.player }); i >= 0 {
			record.Players[i] = storage.Player{}
		}
		record.Notes = slices.DeleteFunc(record.Notes, func(n storage.Notes) bool { return n.Player == e.player })
		e.Boards().Put(id, record)
	}
}

// keepAsEvidence takes only the name off a board that Inspect would judge, and reports whether it is one.
func (e *eraser) keepAsEvidence(id uint64) bool {
	b, found := e.soundBoard(id)
	if !found || !judgeable(b, e.player) || !slices.ContainsFunc(JudgedRankings(), func(r Ranking) bool { return countsFor(b, e.player, r, 0) }) {
		return false
	}
	if b.Players[b.playerIndex(e.player)].Name = ""; b.Owner == e.player {
		b.OwnerName = ""
	}
	e.save(b)
	return true
}
