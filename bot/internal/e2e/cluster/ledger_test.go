//go:build unix

package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/storage"
)

// clusterFate is what a player was told of their guess.
type clusterFate string

const (
	clusterCounted    clusterFate = "counted"
	clusterNotSaved   clusterFate = "not saved"
	clusterTooLate    clusterFate = "too late"
	clusterInDoubt    clusterFate = "in doubt" // no answer, or one that says so
	clusterUnexpected clusterFate = "unexpected"
)

type clusterGuess struct {
	board  *clusterBoard
	player uint64
	code   game.Code
	call   *discordtest.Call
}

func (g clusterGuess) answer() string { return clusterText(g.call.Shown()) }

func (g clusterGuess) fate() clusterFate {
	switch answer := g.answer(); {
	case strings.Contains(answer, " in place"), strings.Contains(answer, "the answer is in the channel"):
		return clusterCounted
	case strings.Contains(answer, "I could not save that, so it did not count"):
		return clusterNotSaved
	case strings.Contains(answer, "No game is running") && g.code == g.board.secret:
		return clusterTooLate
	case answer == "", strings.Contains(answer, "shows whether it counted"):
		return clusterInDoubt
	}
	return clusterUnexpected
}

// clusterLedger is every guess of a test.
type clusterLedger struct {
	mu   sync.Mutex
	list []clusterGuess
}

func (l *clusterLedger) all() []clusterGuess {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.list)
}

func (l *clusterLedger) count(fate clusterFate) int {
	return len(slices.DeleteFunc(l.all(), func(g clusterGuess) bool { return g.fate() != fate }))
}

// clusterBoard is a game whose secret the test knows.
type clusterBoard struct {
	rig    *clusterRig
	player discordtest.User
	id     uint64
	secret game.Code
	wrong  chan game.Code // those not yet tried
}

// follow takes up the board that a player began last.
func (r *clusterRig) follow(player discordtest.User) *clusterBoard {
	r.t.Helper()
	var latest storage.Board
	r.view(cmp.Or(player.Guild, player.ID), func(tx *storage.Tx) {
		for _, b := range tx.Boards().All() {
			if b.Owner == player.ID && b.Channel == player.Channel && b.Ended == 0 {
				latest = b
			}
		}
	})
	if latest.ID == 0 {
		r.t.Fatalf("%s has no running board", player.Name)
	}
	codes := game.Rules(latest.Rules).Codes()
	b := &clusterBoard{rig: r, player: player, id: latest.ID, secret: latest.Secret, wrong: make(chan game.Code, len(codes))}
	for _, code := range codes {
		if code != b.secret {
			b.wrong <- code
		}
	}
	r.boards = append(r.boards, b)
	return b
}

// newGame starts a game in a new channel of the player's server, or in a direct message.
func (r *clusterRig) newGame(player discordtest.User) *clusterBoard {
	r.t.Helper()
	player = player.InNewChannel()
	player.Slash("mastermind start").Answer()
	return r.follow(player)
}

func (b *clusterBoard) record() (board storage.Board) {
	b.rig.t.Helper()
	b.rig.view(cmp.Or(b.player.Guild, b.player.ID), func(tx *storage.Tx) { board, _ = tx.Boards().Get(b.id) })
	return board
}

// send makes a guess, and does not wait for its answer.
func (b *clusterBoard) send(player discordtest.User, code game.Code) clusterGuess {
	g, ledger := clusterGuess{b, player.ID, code, player.Slash("guess", "code", string(code))}, &b.rig.guesses
	ledger.mu.Lock()
	defer ledger.mu.Unlock()
	ledger.list = append(ledger.list, g)
	return g
}

// guess makes a guess that must count.
func (b *clusterBoard) guess(code game.Code) {
	b.rig.t.Helper()
	g := b.send(b.player, code)
	if g.call.Answer(); g.fate() != clusterCounted {
		b.rig.t.Fatalf("%s did not count:\n%s", code, g.answer())
	}
}

func (b *clusterBoard) miss() { b.guess(<-b.wrong) }
func (b *clusterBoard) win()  { b.guess(b.secret) }

// race has several players send the secret at once, and returns a way to wait for their answers.
func (b *clusterBoard) race() (wait func()) {
	var racers sync.WaitGroup
	for i := range 6 {
		g := b.send(b.player.Beside(fmt.Sprint("Racer ", i)), b.secret)
		racers.Go(func() { _, _ = g.call.Wait() }) // the audit judges it
	}
	return racers.Wait
}

// keepGuessing has a player make wrong guesses until the context ends, or so many may have counted.
func (b *clusterBoard) keepGuessing(ctx context.Context, player discordtest.User, most int, pause time.Duration) {
	for most > 0 && ctx.Err() == nil {
		g := b.send(player, <-b.wrong)
		if _, _ = g.call.Wait(); g.fate() == clusterNotSaved { // the audit judges it
			time.Sleep(50 * time.Millisecond)
		} else {
			most--
		}
		time.Sleep(pause)
	}
}

// awaitMore waits until so many further guesses have met a fate.
func (r *clusterRig) awaitMore(more int, fate clusterFate) {
	r.t.Helper()
	want := r.guesses.count(fate) + more
	clusterAwait(r.t, fmt.Sprintf("%d more guesses are %s", more, fate), func() bool { return r.guesses.count(fate) >= want })
}

// audit holds what the players were told against what is stored. Every board must have been won.
func (r *clusterRig) audit() {
	r.t.Helper()
	for _, b := range r.boards {
		b.audit(slices.DeleteFunc(r.guesses.all(), func(g clusterGuess) bool { return g.board != b }))
	}
	r.t.Logf("guesses: %d counted, %d not saved, %d too late, %d in doubt", r.guesses.count(clusterCounted),
		r.guesses.count(clusterNotSaved), r.guesses.count(clusterTooLate), r.guesses.count(clusterInDoubt))
}

func (b *clusterBoard) audit(guesses []clusterGuess) {
	t, record := b.rig.t, b.record()
	t.Helper()
	type move struct {
		player uint64
		code   game.Code
	}
	stored, wins := map[move]int{}, 0
	for _, m := range record.Moves {
		if stored[move{record.Players[m.By].ID, m.Guess}]++; m.Guess == b.secret {
			wins++
		}
	}
	if wins != 1 || record.Ended == 0 {
		t.Errorf("board %d has %d winners, and ended at %d", b.id, wins, record.Ended)
	}
	for _, g := range guesses {
		fate, times := g.fate(), stored[move{g.player, g.code}]
		delete(stored, move{g.player, g.code})
		refused := fate == clusterNotSaved || fate == clusterTooLate
		if fate == clusterUnexpected || times > 1 || fate == clusterCounted && times == 0 || refused && times == 1 {
			t.Errorf("on board %d, %s was %s and is stored %d times. The answer:\n%s", b.id, g.code, fate, times, g.answer())
		}
	}
	if len(stored) > 0 {
		t.Errorf("board %d has guesses that nobody made: %v", b.id, stored)
	}
}
