package privacy

import (
	"iter"
	"maps"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/draft"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/role"
	"mastermind/storage"
)

// inOrder yields every sort of record that names players.
func inOrder(a *core.App) iter.Seq2[storage.ErasureStep, core.PlayerData] {
	return func(yield func(storage.ErasureStep, core.PlayerData) bool) {
		for _, step := range slices.Sorted(maps.Keys(a.Tables.Data)) {
			if !yield(step, a.Tables.Data[step]) {
				return
			}
		}
	}
}

// commonData is the records that belong to no one feature. Boards are exported apart, since they can be too many.
func commonData() map[storage.ErasureStep]core.PlayerData {
	return map[storage.ErasureStep]core.PlayerData{
		storage.EraseRoles: {Key: "roles_won", Export: exportRoles, Erase: core.Erasing((*core.Tx).Holders, fromRole)},
		storage.EraseStandings: {Key: "standings", Export: exportStandings, Erase: func(e *core.Eraser, from uint64) uint64 {
			return core.VisitBatch(e.Standings(e.Player), from, func(id uint64, _ storage.Standing) { fromRanking(e, storage.RankingID(id)) })
		}},
		storage.EraseLog: {Key: "moderator_log", Export: exportLog, Erase: core.Erasing((*core.Tx).LogEntries, fromLog)},
		storage.EraseBoards: {Erase: func(e *core.Eraser, from uint64) uint64 {
			return core.VisitBatch(e.Plays(e.Player), from, func(id uint64, _ struct{}) { fromBoard(e, id) })
		}},
		storage.EraseSentPosts: {Key: "posts_that_name_me", Export: exportPosts, Erase: core.Erasing((*core.Tx).SentPosts, fromSentPost)},
		storage.EraseDrafts:    draft.PlayerData(),
		storage.ErasePings:     {Erase: core.Erasing((*core.Tx).Posts, fromPings)},
	}
}

func fromRole(e *core.Eraser, id uint64, holders storage.Holders) {
	if i := slices.Index(holders.Players, e.Player); i >= 0 {
		holders.Players = slices.Delete(holders.Players, i, i+1)
		e.Holders().Put(id, holders)
		role.Sync(e.Tx, id, e.Player)
	}
}

func fromRanking(e *core.Eraser, id storage.RankingID) {
	switch {
	case !rank.Closed(e.Tx, id):
		rank.ErasePlace(e.Tx, id, e.Player, 0)
	case e.Banned && (id.Event() != 0 || id.Kind() == storage.SeasonRanking && rank.SeasonOf(id) == e.Season()-1): // those can still be corrected
	default:
		rank.ErasePlace(e.Tx, id, e.Player, core.NewFormerPlayer())
	}
}

func fromLog(e *core.Eraser, id uint64, entry storage.LogEntry) {
	before := entry
	if entry.Target == e.Player && !e.Banned { // the reason stays: it is a moderator's account of what they did
		entry.Target, entry.Note = 0, withoutPlayer(entry.Note, e.Player, e.Name)
	}
	if entry.By == e.Player {
		entry.By = 0
	}
	if entry != before {
		e.LogEntries().Put(id, entry)
	}
}

func fromBoard(e *core.Eraser, id uint64) {
	if e.Banned && keepAsEvidence(e, id) {
		return
	}
	e.Plays(e.Player).Delete(id)
	// As stored: if its time has run out, that is for its timer to settle.
	record, found := e.Boards().Get(id)
	if !found {
		return
	}
	switch kind, err := core.KindOf(e.Tx, record.Kind); {
	case err != nil:
	case !kind.Shared || e.Player == e.Scope:
		board.Drop(e.Tx, record)
	default:
		if record.Owner == e.Player {
			record.Owner, record.OwnerName = 0, ""
		}
		if i := slices.IndexFunc(record.Players, func(p storage.Player) bool { return p.ID == e.Player }); i >= 0 {
			record.Players[i] = storage.Player{}
		}
		record.Notes = slices.DeleteFunc(record.Notes, func(n storage.Notes) bool { return n.Player == e.Player })
		e.Boards().Put(id, record)
	}
}

// keepAsEvidence takes only the name off a board that Inspect would judge, and reports whether it is one.
func keepAsEvidence(e *core.Eraser, id uint64) bool {
	b, found := board.LoadIfIntact(e.Tx, id)
	if !found || !judge.Judgeable(b, e.Player) || !slices.ContainsFunc(judge.Rankings(), func(r storage.RankingKind) bool { return judge.CountsFor(b, e.Player, r, 0) }) {
		return false
	}
	if b.Players[b.PlayerIndex(e.Player)].Name = ""; b.Owner == e.Player {
		b.OwnerName = ""
	}
	board.Save(e.Tx, b)
	return true
}

func pings(p storage.Post, player uint64) bool {
	return p.Pings != nil && slices.Contains(p.Pings.Players, player)
}

func fromSentPost(e *core.Eraser, message uint64, p storage.Post) {
	if pinged := pings(p, e.Player); forget(&p, e.Player) || pinged {
		e.SentPosts().Put(message, p)
		e.Sync(storage.SentPostEdit, message, 0)
	}
}

func fromPings(e *core.Eraser, id uint64, p storage.Post) {
	if pings(p, e.Player) {
		forget(&p, e.Player)
		e.Posts().Put(id, p)
	}
}

func forget(p *storage.Post, player uint64) (named bool) {
	return outbox.Forget(p, func(other uint64) bool { return other == player })
}
