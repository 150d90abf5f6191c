package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/league"
	"mastermind/game/solver"
	"mastermind/storage"
)

var knockoutSize = flag.Int("players", 12, "how many play in TestAKnockoutSurvivesBeingKilled")

const matchBoards = 2

// The full size: go test ./bot/internal/e2e -run TestAKnockoutSurvivesBeingKilled -v -players 200
func TestAKnockoutSurvivesBeingKilled(t *testing.T) {
	if path := os.Getenv(contestDatabase); path != "" {
		serveContest(t, path)
		return
	}
	c, host := newContest(t, "format", "knockout", "boards", matchBoards, "start", "in 1h")
	defer c.kill()
	var players []discordtest.User
	var randoms []*rand.Rand
	for i := range *knockoutSize {
		players, randoms = append(players, host.Beside(fmt.Sprintf("P%d", i))), append(randoms, rand.New(rand.NewPCG(17, uint64(i))))
		players[i].Press(c.post, "Join").Answer()
	}
	posted := func(phrase string) []discordtest.Message {
		return slices.DeleteFunc(c.Posts(host.Channel), func(m discordtest.Message) bool { return !strings.Contains(m.Content, phrase) })
	}
	host.Slash("event edit", "start", "in 1s").Answer()
	c.Await("the first round is posted", func() bool { return len(posted(bottest.RoundMark)) > 0 })
	c.post = posted(bottest.RoundMark)[0]

	// In each pass everyone plays what they can. The bot is killed in the middle of the first.
	for pass, played := 0, true; played; pass++ {
		var group errgroup.Group
		group.SetLimit(min(64, *knockoutSize/4))
		before := c.boards.Load()
		for i, u := range players {
			if pass == 0 && i == len(players)/2 {
				c.crash()
			}
			group.Go(func() error { return c.playMatches(u, randoms[i]) })
		}
		if err := group.Wait(); err != nil {
			t.Fatal(err)
		}
		played = c.boards.Load() > before
	}
	rounds := league.Rounds(len(players))
	roundPosts := func() (names []string) {
		for _, m := range posted(bottest.RoundMark) {
			if !strings.Contains(m.Content, "A tie") {
				names = append(names, strings.SplitN(m.Content, "\n", 2)[0])
			}
		}
		return names
	}
	c.Await("the rounds and the close are posted", func() bool { return len(posted("Final standings")) > 0 && len(roundPosts()) >= rounds })
	c.kill()

	champion, finals, names := c.replayKnockout(host.Guild), posted("Final standings"), roundPosts()
	if len(finals) != 1 || !strings.Contains(bottest.Plain(finals[0]), "The winner is "+champion+".") {
		t.Errorf("the games make %s champion, and %d posts close it:\n%s", champion, len(finals), bottest.Plain(finals[0]))
	}
	if slices.Sort(names); len(names) != rounds || len(slices.Compact(slices.Clone(names))) != rounds {
		t.Errorf("%d rounds were posted as %q", rounds, names)
	}
	t.Logf("%d players played %d boards in %d rounds, with %d ties. They made %d requests, of which the kill cut off %d",
		len(players), c.boards.Load(), rounds, len(posted("A tie")), c.calls.Load(), c.retry.Load())
}

// playMatches plays until the player has no board to play.
func (c *contest) playMatches(u discordtest.User, random *rand.Rand) error {
	for care := 0.4 + random.Float64(); ; c.boards.Add(1) {
		m, err := c.ask(func() *discordtest.Call { return u.Press(c.post, "Play") })
		if _, board := m.Button("Type"); err != nil || !board {
			return err
		}
		if _, err := c.playBoard(u, 0, random, care, 0); err != nil {
			return err
		}
	}
}

// replayKnockout decides every match from nothing but the seeding and the stored secrets and guesses, and names the champion.
func (c *contest) replayKnockout(server uint64) string {
	coach, err := solver.New(c.rules)
	if err != nil {
		c.t.Fatal(err)
	}
	type side struct {
		player uint64
		round  int
	}
	totals, names := map[side]int{}, map[uint64]string{}
	for _, b := range c.games(server) {
		b.Round = 0 // its players do not know which of their boards a guess was for
		score, _ := c.rescore(coach, b)
		totals[side{b.Owner, b.Match}] += score
		names[b.Owner] = b.OwnerName
	}
	c.wantNoGuessLost()
	bracket := c.bracket(server)
	seats := league.Draw(len(bracket.Players))
	for round := 1; len(seats) > 1; round++ {
		total := func(seed int) int { return (totals[side{bracket.Players[seed-1], round}] + 5) / 10 }
		var winners []int
		for pair := range slices.Chunk(seats, 2) {
			winner, other := slices.Min(pair), slices.Max(pair)
			if winner == 0 || total(other) < total(winner) {
				winner = other
			}
			if stored := bracket.Rounds[round-1][len(winners)]; stored.Winner != winner {
				c.t.Errorf("round %d has %+v, but the games send %d on", round, stored, winner)
			}
			winners = append(winners, winner)
		}
		seats = winners
	}
	return names[bracket.Players[seats[0]-1]]
}

func (c *contest) bracket(server uint64) (bracket storage.Bracket) {
	c.read(server, func(tx *storage.Tx) { bracket, _ = tx.Brackets().Get(1) })
	return bracket
}
