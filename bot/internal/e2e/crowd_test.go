package e2e

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

// tally counts how calls end.
type tally struct {
	calls  sync.WaitGroup
	mu     sync.Mutex
	counts map[string]float64
}

// add counts a call under the name that judge gives it.
func (t *tally) add(call *discordtest.Call, judge func(m discordtest.Message, took time.Duration, err error) string) {
	began := time.Now()
	t.calls.Go(func() {
		m, err := call.Wait()
		name := judge(m, time.Since(began), err)
		t.mu.Lock()
		defer t.mu.Unlock()
		t.counts[name]++
	})
}

func (t *tally) report(b *testing.B, names ...string) {
	for _, name := range names {
		b.ReportMetric(t.counts[name]/float64(b.N), name)
	}
}

// askInTurn has each user send a command, 100 ms apart, and counts those who are not served within a limit.
func (t *tally) askInTurn(users []discordtest.User, command string, limit time.Duration) {
	t.calls.Go(func() {
		for _, u := range users {
			t.add(u.Slash(command), func(m discordtest.Message, took time.Duration, err error) string {
				if err != nil || took > limit || strings.Contains(m.Content, "try again") {
					return "others-failed"
				}
				return ""
			})
			time.Sleep(100 * time.Millisecond)
		}
	})
}

// BenchmarkCrowdAtTheDoor opens an event whose entrants all press Play within a second, while every
// request to Discord takes 200 ms. Meanwhile, 40 other servers each start a game, and have 3 s for it.
func BenchmarkCrowdAtTheDoor(b *testing.B) {
	for _, entrants := range []int{2_000, 5_000, 10_000} {
		b.Run(fmt.Sprint("entrants=", entrants), func(b *testing.B) {
			discord := runAsHosted(b, discordtest.Options{})
			discord.Inject(discordtest.Fault{Times: math.MaxInt, Delay: 200 * time.Millisecond})
			t := &tally{counts: map[string]float64{}}
			for b.Loop() {
				b.StopTimer()
				host := discord.NewUser("Host")
				host.Permissions = discordtest.Moderator
				host.Slash("event create", "name", "Cup", "duration", "1h").Answer()
				discord.Await("the event is announced", func() bool { return len(discord.Posts(host.Channel)) > 0 })
				post, others := discord.Posts(host.Channel)[0], make([]discordtest.User, 40)
				for i := range others {
					others[i] = discord.NewUser("Other")
				}
				b.StartTimer()

				t.askInTurn(others, "mastermind start", 3*time.Second)
				began := time.Now()
				for i := range entrants {
					time.Sleep(time.Until(began.Add(time.Second * time.Duration(i) / time.Duration(entrants))))
					t.add(host.Beside("Entrant").Press(post, "Play"), judgeEntry)
				}
				b.ReportMetric(time.Since(began).Seconds(), "s-to-send")
				t.calls.Wait()
			}
			t.report(b, "boards", "refused", "unanswered", "others-failed")
		})
	}
}

func judgeEntry(m discordtest.Message, _ time.Duration, err error) string {
	switch {
	case err != nil:
		return "unanswered"
	case len(m.Rows) == 0:
		return "refused"
	}
	return "boards"
}

// BenchmarkCrowdOfReviews has one user ask for 250 reviews at once. Meanwhile, 20 users of
// other servers each ask for one, and have a second for it.
func BenchmarkCrowdOfReviews(b *testing.B) {
	discord := runAsHosted(b, discordtest.Options{})
	codes := bottest.Must(game.Preset(game.Classic, game.High)).Codes()
	finishedPlayer := func() discordtest.User {
		u := discord.NewUser("Ada")
		said := u.Slash("mastermind start", "mode", "classic").Answer()
		for turn := 0; !strings.Contains(said.Content, "The solution is"); turn += 97 {
			said = u.Slash("guess", "code", string(codes[turn%len(codes)])).Answer()
		}
		return u
	}
	t := &tally{counts: map[string]float64{}}
	for b.Loop() {
		b.StopTimer()
		flooder, others := finishedPlayer(), make([]discordtest.User, 20)
		for i := range others {
			others[i] = finishedPlayer()
		}
		b.StartTimer()

		for range 250 {
			t.add(flooder.Slash("mastermind review"), func(discordtest.Message, time.Duration, error) string { return "" })
		}
		t.askInTurn(others, "mastermind review", time.Second)
		t.calls.Wait()
	}
	t.report(b, "others-failed")
}
