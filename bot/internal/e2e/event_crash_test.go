package e2e

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

var contestSize = flag.Int("entrants", 40, "how many play in TestAnEventSurvivesBeingKilled")

const (
	contestBoards = 5
	raceExitCode  = 66
	// These make the test's program a bot.
	contestDatabase = "TEST_BOT_DATABASE"
	contestDiscord  = "TEST_BOT_DISCORD"
)

// contest plays an event against a bot process, knowing only what Discord shows.
type contest struct {
	*discordtest.Server
	t     *testing.T
	path  string
	rules game.Rules
	codes []game.Code
	post  discordtest.Message

	process      atomic.Pointer[botProcess]
	up           sync.RWMutex // held for writing while the bot is down
	calls, retry atomic.Int64
	boards       atomic.Int64 // played in a knockout
	answered     sync.Map     // of shownGuess
}

type botProcess struct {
	cmd  *exec.Cmd
	dead chan struct{}
}

// shownGuess is a guess whose verdict its player has seen.
type shownGuess struct {
	player uint64
	round  int
	guess  game.Code
}

// The full size: go test ./bot/internal/e2e -run TestAnEventSurvivesBeingKilled -v -entrants 2000
func TestAnEventSurvivesBeingKilled(t *testing.T) {
	if path := os.Getenv(contestDatabase); path != "" {
		serveContest(t, path)
		return
	}
	c, host := newContest(t, "boards", contestBoards)
	defer c.kill()

	var players errgroup.Group
	players.SetLimit(min(64, *contestSize/4))
	for i := range *contestSize {
		if i == *contestSize/2 {
			c.crash()
		}
		u := host.Beside(fmt.Sprintf("P%d", i))
		players.Go(func() error { return c.play(u, rand.New(rand.NewPCG(7, uint64(i)))) })
	}
	if err := players.Wait(); err != nil {
		t.Fatal(err)
	}
	host.Press(host.Slash("event end").Answer(), "End it now").Answer()
	c.Await("the final standings are posted", func() bool { return len(c.Posts(host.Channel)) > 1 })

	member, posts := host.Beside("Reader"), c.Posts(host.Channel)
	var table []string
	for page, more := member.Press(posts[1], "Standings").Answer(), true; more; {
		table = append(table, contestLines(page)...)
		if _, more = page.Button("Next"); more {
			page = member.Press(page, "Next").Answer()
		}
	}
	c.kill()
	want := c.recompute(host.Guild)
	if len(want) != *contestSize || !slices.Equal(table, want) {
		t.Errorf("the table is\n%q\nand the games give\n%q", table, want)
	}
	if len(posts) != 2 || !slices.Equal(contestLines(posts[1]), want[:ui.PageSize]) {
		t.Errorf("%d posts, the second being:\n%s", len(posts), bottest.Plain(posts[1]))
	}
	t.Logf("%d entrants made %d requests, of which the kill cut off %d", len(table), c.calls.Load(), c.retry.Load())
}

// newContest launches a bot, creates an event of a day, and waits for its first post.
func newContest(t *testing.T, options ...any) (*contest, discordtest.User) {
	t.Parallel()
	rules, err := game.Preset(game.Classic, game.High)
	if err != nil {
		t.Fatal(err)
	}
	discord := discordtest.New(t, discordtest.Options{Window: 20 * time.Second, Remember: 5000})
	c := &contest{Server: discord, t: t, path: filepath.Join(t.TempDir(), "games.db"), rules: rules, codes: rules.Codes()}
	c.launch()
	host := c.NewUser("Host")
	host.Permissions = discordtest.Moderator
	bottest.CreateEventAs(host, append(options, "mode", "classic", "duration", "1d")...).Answer()
	c.Await("the event is announced", func() bool { return len(c.Posts(host.Channel)) > 0 })
	c.post = c.Posts(host.Channel)[0]
	return c, host
}

func serveContest(t *testing.T, path string) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() { _, _ = io.Copy(io.Discard, os.Stdin); cancel() }() // it must not outlive the test
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError}))
	store, err := storage.Open(ctx, path, log)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	if err := bot.Run(ctx, bot.Config{Token: discordtest.Token, APIURL: os.Getenv(contestDiscord)}, store, log); err != nil {
		t.Fatal(err)
	}
}

func (c *contest) launch() {
	cmd := exec.Command(os.Args[0], "-test.run=^"+c.t.Name()+"$")
	cmd.Env, cmd.Stderr = append(os.Environ(), contestDatabase+"="+c.path, contestDiscord+"="+c.APIURL()), c.t.Output()
	cmd.Env = append(cmd.Env, "GORACE=halt_on_error=1") // or killing it would hide a race
	_, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		c.t.Fatal(err)
	}
	c.process.Store(&botProcess{cmd, make(chan struct{})})
	c.AwaitBot()
}

func (c *contest) kill() {
	if p := c.process.Load(); p.cmd.ProcessState == nil {
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait() // it reports the signal
		if p.cmd.ProcessState.ExitCode() == raceExitCode {
			c.t.Error("the bot has a data race")
		}
		close(p.dead)
		c.Await("the bot is gone", func() bool { return c.Gateway().Live == 0 })
	}
}

func (c *contest) crash() {
	c.up.Lock()
	defer c.up.Unlock()
	c.kill()
	c.launch()
}

// ask does something until the bot answers, as a person would.
func (c *contest) ask(do func() *discordtest.Call) (m discordtest.Message, err error) {
	for {
		c.up.RLock()
		p, call, done := c.process.Load(), do(), make(chan struct{})
		c.up.RUnlock()
		c.calls.Add(1)
		go func() { _, _ = call.Wait(); close(done) }() // it is read below
		select {
		case <-done:
			return call.Wait()
		case <-p.dead:
			c.retry.Add(1)
		}
	}
}

// play is one entrant. Some are careless, and some walk away in the middle of a board.
func (c *contest) play(u discordtest.User, random *rand.Rand) error {
	care := 0.4 + random.Float64()
	for round := 1; round <= contestBoards; round++ {
		if _, err := c.ask(func() *discordtest.Call { return u.Press(c.post, "Play") }); err != nil {
			return err
		}
		if gone, err := c.playBoard(u, round, random, care, 0.005); gone || err != nil {
			return err
		}
	}
	return nil
}

// playBoard guesses until the open board ends. Before each guess, the player has some chance of leaving.
func (c *contest) playBoard(u discordtest.User, round int, random *rand.Rand, care, leaving float64) (gone bool, err error) {
	for left := slices.Clone(c.codes); ; {
		if random.Float64() < leaving {
			return true, nil
		}
		guess := left[random.IntN(len(left))]
		if random.Float64() > care {
			guess = c.codes[random.IntN(len(c.codes))]
		}
		m, err := c.ask(func() *discordtest.Call { return u.Slash("guess", "code", string(guess)) })
		if err != nil {
			return false, err
		}
		if strings.Contains(m.Content, "No game is running") {
			return false, nil // it ended with a guess whose answer was lost
		}
		if strings.Contains(m.Content, "Already guessed") {
			continue
		}
		verdict := contestVerdict.FindStringSubmatch(m.Content)
		if verdict == nil {
			return false, fmt.Errorf("%s was answered with:\n%s", guess, bottest.Plain(m))
		}
		if c.answered.Store(shownGuess{u.ID, round, guess}, true); strings.Contains(m.Content, "The solution is") {
			return false, nil
		}
		left = slices.DeleteFunc(left, func(code game.Code) bool {
			clue := c.rules.Score(code, guess)
			return strconv.Itoa(clue.Exact) != verdict[1] || strconv.Itoa(clue.Right-clue.Exact) != verdict[2]
		})
	}
}

var (
	contestVerdict = regexp.MustCompile(`(\d) black, (\d) white`)
	contestLine    = regexp.MustCompile(`\d+ P\d+ · .*`)
)

func contestLines(m discordtest.Message) []string {
	return contestLine.FindAllString(bottest.Plain(m), -1)
}

// recompute makes the table from nothing but the stored secrets and guesses.
func (c *contest) recompute(server uint64) (table []string) {
	type line struct {
		player        uint64
		name          string
		total, solved int
	}
	coach, err := solver.New(c.rules)
	if err != nil {
		c.t.Fatal(err)
	}
	unsolved, byPlayer := 1000*(c.rules.Turns+1), map[uint64]line{}
	for _, b := range c.games(server) {
		l, seen := byPlayer[b.Owner]
		if !seen {
			l = line{b.Owner, b.OwnerName, contestBoards * unsolved, 0}
		}
		if score, solved := c.rescore(coach, b); solved {
			l.total, l.solved = l.total-unsolved+score, l.solved+1
		}
		byPlayer[b.Owner] = l
	}
	c.wantNoGuessLost()
	var all []line
	for _, l := range byPlayer {
		l.total = (l.total + 5) / 10
		all = append(all, l)
	}
	slices.SortFunc(all, func(a, b line) int {
		return slices.Compare([]uint64{uint64(a.total), a.player}, []uint64{uint64(b.total), b.player})
	})
	for _, l := range all {
		rank := 1 + slices.IndexFunc(all, func(other line) bool { return other.total == l.total })
		table = append(table, fmt.Sprintf("%d %s · %d.%02d (%d/%d solved)", rank, l.name, l.total/100, l.total%100, l.solved, contestBoards))
	}
	return table
}

// rescore scores a stored board in thousandths, and ticks its guesses off among those that were answered.
func (c *contest) rescore(coach *solver.Solver, b storage.Board) (score int, solved bool) {
	var turns []game.Turn
	for _, move := range b.Moves {
		turns = append(turns, game.Turn{Guess: move.Guess, Clue: c.rules.Score(b.Secret, move.Guess)})
		c.answered.Delete(shownGuess{b.Owner, b.Round, move.Guess})
		if move.Guess == b.Secret {
			return min(int(coach.Adjusted(turns)), 1000*c.rules.Turns), true
		}
	}
	return 1000 * (c.rules.Turns + 1), false
}

func (c *contest) wantNoGuessLost() {
	for lost := range c.answered.Range {
		c.t.Errorf("%+v was answered, but is not stored", lost)
	}
}

func (c *contest) games(server uint64) (boards []storage.Board) {
	c.read(server, func(tx *storage.Tx) {
		for _, b := range tx.Boards().All() {
			boards = append(boards, b)
		}
	})
	return boards
}

// read opens the database of a bot that is not running.
func (c *contest) read(server uint64, body func(*storage.Tx)) {
	store, err := storage.Open(c.t.Context(), c.path, slog.New(slog.DiscardHandler))
	if err != nil {
		c.t.Fatal(err)
	}
	defer store.Close()
	if err := store.View(c.t.Context(), server, func(tx *storage.Tx) error { body(tx); return nil }); err != nil {
		c.t.Fatal(err)
	}
}
