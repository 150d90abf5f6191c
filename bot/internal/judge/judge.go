package app

import (
	"context"
	"fmt"
	"hash/fnv"
	"sync"
	"time"

	"mastermind/bot/internal/evidence"
	"mastermind/storage"
)

const (
	// JudgedBoards is how many of a player's latest boards of one sort are judged. An event's are all judged.
	JudgedBoards = 10
	// JudgedPlaces is how many places of an export have evidence.
	JudgedPlaces = 100

	maxRemembered = 10_000

	// For so long a screen or an export waits for turns in the pool. Then it does without its evidence.
	screenPatience = 5 * time.Second
	exportPatience = 15 * time.Second
)

// Evidence is what a moderator may want to know of a player's finished boards. It proves nothing, and is never stored.
type Evidence struct {
	Boards  int
	Choices evidence.Choices
	Pace    evidence.Pace
	Busy    bool // the pool had no room to judge the boards, so the rest is blank
}

// playedBoards is finished boards by player, read in a transaction to be judged after it.
type playedBoards map[uint64][]*board

// judgeable leaves out running boards, or a moderator could learn from the evidence how good their own guesses were.
func judgeable(b *board, player uint64) bool {
	return b.Ended != 0 && !b.Hinted && b.playerIndex(player) >= 0
}

// eventBoards reads the boards that some entrants have finished.
func (t *txn) eventBoards(event uint64, players []uint64) playedBoards {
	for _, player := range players {
		t.Entrants(event).Expect(player)
	}
	played, runs := playedBoards{}, map[uint64]storage.Run{}
	for _, player := range players {
		entrant, _ := t.Entrants(event).Get(player)
		runs[player] = entrant.Run
		t.expectResults(entrant.Run)
	}
	for player, run := range runs {
		for _, result := range run.Results {
			if b, found := t.soundBoard(result.Board); found && judgeable(b, player) && !t.isOpponents(b) {
				played[player] = append(played[player], b)
			}
		}
	}
	return played
}

func (p Page) players() (players []uint64) {
	for _, line := range p.Lines {
		players = append(players, line.Player)
	}
	return players
}

// EventEvidence returns to a moderator the evidence on an event's first JudgedPlaces, by player.
func (a *App) EventEvidence(ctx context.Context, c *Caller, event uint64) (map[uint64]Evidence, error) {
	played, err := view(ctx, a, c, func(t *txn) (playedBoards, error) {
		if _, err := t.moderatedEvent(event); err != nil {
			return nil, err
		}
		return t.eventBoards(event, t.leaders(storage.EventRanking.Of(event))), nil
	})
	if err != nil {
		return nil, err
	}
	return a.judgeAll(ctx, played, exportPatience), nil
}

func (t *txn) leaders(id storage.RankingID) (players []uint64) {
	places, _ := t.Ranking(id).Page(0, JudgedPlaces)
	for _, place := range places {
		players = append(players, place.Player)
	}
	return players
}

// judgeAll takes a turn in the pool for each player, so that hints do not wait behind a whole table. If one
// turn is not to be had, nobody is judged: among marked players, one without a mark would look cleared.
func (a *App) judgeAll(ctx context.Context, played playedBoards, patience time.Duration) map[uint64]Evidence {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	all := map[uint64]Evidence{}
	for player, boards := range played {
		if all[player] = a.judge(ctx, player, boards); all[player].Busy {
			for player := range played {
				all[player] = Evidence{Busy: true}
			}
			break
		}
	}
	return all
}

func (a *App) judge(ctx context.Context, player uint64, boards []*board) Evidence {
	e, key := Evidence{Boards: len(boards)}, fnv.New64a()
	for _, b := range boards {
		own, turns := b.playerIndex(player), b.game.Turns()
		fmt.Fprintln(key, b.ID, own)
		for i := 1; i < len(b.Moves); i++ {
			if b.Moves[i].By == own {
				e.Pace.Add(b.game.Rules(), turns[:i+1], b.Moves[i].At.Sub(b.Moves[i-1].At))
			}
		}
	}
	var known bool
	if e.Choices, known = a.judged.get(key.Sum64()); known || len(boards) == 0 {
		return e
	}
	err := a.InPool(ctx, func() error {
		e.Choices = evidence.Judge(a.gamesOf(player, boards))
		a.judged.put(key.Sum64(), e.Choices)
		return nil
	})
	if err != nil {
		return Evidence{Busy: true}
	}
	return e
}

func (a *App) gamesOf(player uint64, boards []*board) (games []evidence.Game) {
	for _, b := range boards {
		g := evidence.Game{Rules: b.game.Rules(), Turns: b.game.Turns()}
		for _, by := range b.guessers() {
			g.Own = append(g.Own, b.Players[by].ID == player)
		}
		if s, err := a.solver(g.Rules); err == nil {
			g.Coach = s.Suggest
		}
		games = append(games, g)
	}
	return games
}

// judgements remembers the choices on sets of finished boards, which never change, so that a table is slow only once.
type judgements struct {
	mu      sync.Mutex
	choices map[uint64]evidence.Choices
}

func (j *judgements) get(key uint64) (evidence.Choices, bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	choices, known := j.choices[key]
	return choices, known
}

func (j *judgements) put(key uint64, choices evidence.Choices) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.choices == nil || len(j.choices) >= maxRemembered {
		j.choices = map[uint64]evidence.Choices{}
	}
	j.choices[key] = choices
}
