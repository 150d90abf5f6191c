package e2e

import (
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
)

// talk sends so many lines a second, in the players' own channels, until it is stopped. It returns how many it sent.
func talk(users []discordtest.User, perSecond int) (stop func() int) {
	texts := []string{
		"lol", "same", "good morning everyone", "did anyone see the match last night?", "😂😂😂", "ok", "that was great", "brb",
		"I think the second one has to be the cat, because the first clue said so", "https://example.com/a/long/link", "no way", "mad",
	}
	var lines []*discordtest.Line
	for i := range len(users) * len(texts) {
		lines = append(lines, users[i%len(users)].Beside("Talker").Line(texts[i/len(users)], discordtest.Message{}))
	}
	ended, sent := make(chan struct{}), make(chan int)
	go func() {
		began, n := time.Now(), 0
		for ticks := time.Tick(time.Millisecond); ; {
			select {
			case <-ticks:
				for ; float64(n) < time.Since(began).Seconds()*float64(perSecond); n++ {
					lines[n%len(lines)].Send()
				}
			case <-ended:
				sent <- n
				return
			}
		}
	}()
	return func() int { close(ended); return <-sent }
}

// BenchmarkGuessesAmidTalk times one player's guesses in turns: alone, and beside 5,000 lines of talk a second. The test
// Discord sends those from the same process, so its work is in the figure too.
func BenchmarkGuessesAmidTalk(b *testing.B) {
	const round, perSecond = 200, 5000
	discord := runAsHosted(b, discordtest.Options{Remember: 4 * crowd, Application: map[string]any{"flags": discordtest.ContentFlag}})
	users := []discordtest.User{discord.NewUser("Ada")}
	for range 20 {
		users = append(users, users[0].InNewChannel())
	}
	var quiet, loud []time.Duration
	play := func(waits *[]time.Duration) {
		playClassic(b, 1, round, func(int) func(string, ...string) string {
			u := users[0].Beside("Bo")
			return func(command string, option ...string) string {
				began := time.Now()
				m, _ := u.Slash(command, option[0], option[1]).Wait()
				*waits = append(*waits, time.Since(began))
				return m.Content
			}
		})
	}
	var lines int
	var talking time.Duration
	for b.Loop() {
		play(&quiet)
		began, stop := time.Now(), talk(users, perSecond)
		play(&loud)
		lines, talking = lines+stop(), talking+time.Since(began)
	}
	median := func(waits []time.Duration) float64 {
		slices.Sort(waits)
		return float64(waits[len(waits)/2].Microseconds())
	}
	b.ReportMetric(median(quiet), "µs/guess")
	b.ReportMetric(median(loud), "µs/guess-amid-talk")
	b.ReportMetric(100*(median(loud)/median(quiet)-1), "%slower")
	b.ReportMetric(float64(lines)/talking.Seconds(), "lines/s")
}
