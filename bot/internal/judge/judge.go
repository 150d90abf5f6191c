package judge

import (
	"context"
	"fmt"
	"hash/fnv"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/evidence"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

const (
	// Boards is how many of a player's latest boards of one sort are judged. An event's are all judged.
	Boards = 10
	// Places is how many places of an export have evidence.
	Places = 100

	// ScreenWait is how long a screen waits for turns in the pool. Then it does without its evidence.
	ScreenWait = 5 * time.Second
	// ExportWait is the same for an export.
	ExportWait = 15 * time.Second
)

// Evidence is what a moderator may want to know of a player's finished boards. It proves nothing, and is never stored.
type Evidence struct {
	Boards  int
	Choices evidence.Choices
	Pace    evidence.Pace
	Busy    bool // the pool had no room to judge the boards, so the rest is blank
}

// Marked reports whether the evidence puts a mark beside its player.
func (e Evidence) Marked() bool { return e.Choices.SolverLike() || e.Pace.Quick() }

// CheckPrizePlaces has those at the top of a closed ranking judged, and moderators told if any is marked.
func CheckPrizePlaces(t *core.Tx, id storage.RankingID) {
	if s := t.Settings(); !s.NoBot && len(rank.FirstPlaced(t, id)) > 0 {
		t.Post(storage.Post{Kind: storage.SuspectPost, Subject: uint64(id), Channel: s.AlertsChannel})
	}
}

// Played is finished boards by player, read in a transaction to be judged after it.
type Played map[uint64][]*core.Board

// Judgeable leaves out running boards, or a moderator could learn from the evidence how good their own guesses were.
func Judgeable(b *core.Board, player uint64) bool {
	return b.Ended != 0 && !b.Hinted && b.PlayerIndex(player) >= 0
}

// Leaders lists the players in a ranking's first Places.
func Leaders(t *core.Tx, id storage.RankingID) (players []uint64) {
	places, _ := t.Ranking(id).Page(0, Places)
	for _, place := range places {
		players = append(players, place.Player)
	}
	return players
}

// All takes a turn in the pool for each player, so that hints do not wait behind a whole table. If one
// turn is not to be had, nobody is judged: among marked players, one without a mark would look cleared.
func All(ctx context.Context, a *core.App, played Played, maxWait time.Duration) map[uint64]Evidence {
	ctx, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	all := map[uint64]Evidence{}
	for player, boards := range played {
		if all[player] = Player(ctx, a, player, boards); all[player].Busy {
			for player := range played {
				all[player] = Evidence{Busy: true}
			}
			break
		}
	}
	return all
}

// Player judges one player's boards, in the pool.
func Player(ctx context.Context, a *core.App, player uint64, boards []*core.Board) Evidence {
	e, key := Evidence{Boards: len(boards)}, fnv.New64a()
	for _, b := range boards {
		own, turns := b.PlayerIndex(player), b.Game.Turns()
		fmt.Fprintln(key, b.ID, own)
		for i := 1; i < len(b.Moves); i++ {
			if b.Moves[i].By == own {
				e.Pace.Add(b.Game.Rules(), turns[:i+1], b.Moves[i].At.Sub(b.Moves[i-1].At))
			}
		}
	}
	var known bool
	if e.Choices, known = a.Judged.Get(key.Sum64()); known || len(boards) == 0 {
		return e
	}
	err := a.InPool(ctx, func() error {
		e.Choices = evidence.Judge(gamesOf(a, player, boards))
		a.Judged.Add(key.Sum64(), e.Choices)
		return nil
	})
	if err != nil {
		return Evidence{Busy: true}
	}
	return e
}

func gamesOf(a *core.App, player uint64, boards []*core.Board) (games []evidence.Game) {
	for _, b := range boards {
		g := evidence.Game{Rules: b.Game.Rules(), Turns: b.Game.Turns()}
		for _, by := range b.Guessers() {
			g.Own = append(g.Own, b.Players[by].ID == player)
		}
		if s, err := a.Solver(g.Rules); err == nil {
			g.Coach = s.Suggest
		}
		games = append(games, g)
	}
	return games
}
