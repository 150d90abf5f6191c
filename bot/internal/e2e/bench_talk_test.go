package e2e

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"mastermind/bot/internal/bottest"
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

// talkers returns a user in each of some channels of a server, which they manage.
func talkers(discord *discordtest.Server) []discordtest.User {
	users := []discordtest.User{discord.NewUser("Ada")}
	users[0].Permissions = discordtest.Moderator
	for range 20 {
		users = append(users, users[0].InNewChannel())
	}
	return users
}

// deafDiscord is a test Discord whose one connection throws away all that it is sent.
func deafDiscord(b *testing.B) *discordtest.Server {
	discord := discordtest.New(b, discordtest.Options{Application: map[string]any{"flags": discordtest.ContentFlag}})
	address := "ws" + strings.TrimSuffix(strings.TrimPrefix(discord.APIURL(), "http"), "/api") + "/socket/identify?v=10&encoding=json"
	conn, _, err := (&websocket.Dialer{NetDialContext: discordtest.Dial}).Dial(address, nil) //nolint:bodyclose // the library closes it
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { conn.Close() })
	identify := fmt.Appendf(nil, `{"op":2,"d":{"token":%q,"intents":%d}}`, discordtest.Token, discordtest.GuildMessages|discordtest.MessageContent)
	if err := conn.WriteMessage(websocket.TextMessage, identify); err != nil {
		b.Fatal(err)
	}
	go func() { _, _ = io.Copy(io.Discard, conn.NetConn()) }()
	discord.Await("it listens", func() bool { return discord.Gateway().Live == 1 })
	return discord
}

// BenchmarkGuessesAmidTalk times one player's guesses, in turns: in silence, while the bot hears 5,000 lines of talk a
// second, and while the same talk goes to nobody. The last tells the bot's share from that of the test Discord, in the same process.
func BenchmarkGuessesAmidTalk(b *testing.B) {
	const round, perSecond = 200, 5000
	users := talkers(runAsHosted(b, discordtest.Options{Remember: 4 * crowd, Application: map[string]any{"flags": discordtest.ContentFlag}}))
	for _, u := range users[1:3] {
		bottest.Setup(u, "This channel", "Guess by chat", true).Answer()
	}
	others := talkers(deafDiscord(b))
	var quiet, loud, unheard []time.Duration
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
		stop = talk(others, perSecond)
		play(&unheard)
		stop()
	}
	median := func(waits []time.Duration) float64 {
		slices.Sort(waits)
		return float64(waits[len(waits)/2].Microseconds())
	}
	b.ReportMetric(median(quiet), "µs/guess")
	b.ReportMetric(100*(median(loud)/median(quiet)-1), "%-over-silence")
	b.ReportMetric(100*(median(loud)/median(unheard)-1), "%-over-unheard-talk")
	b.ReportMetric(float64(lines)/talking.Seconds(), "lines/s")
}
