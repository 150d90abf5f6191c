//go:build unix

package cluster

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

// killChatter guesses by ordinary messages, and does not wait for their answers.
type killChatter struct {
	*clusterBoard
	lines []*discordtest.Line
	codes []game.Code // of the lines
}

func (c *killChatter) say(code game.Code) {
	text := string(code)
	if c.player.Guild != 0 {
		text = discordtest.Mention + " " + text
	}
	c.lines, c.codes = append(c.lines, c.player.Say(text)), append(c.codes, code)
}

func killDuringChat(k *killRig) {
	connect := func() { // only the gateway brings messages
		for i, bot := range k.bots {
			if bot == nil {
				k.bots[i] = k.launch(fmt.Sprint("shard ", i), fmt.Sprint("SHARD_COUNT=", len(k.bots)), fmt.Sprint("SHARD_IDS=", i))
				k.bots[i].await("is healthy", k.bots[i].healthy)
			}
		}
		k.discord.AwaitBot()
	}
	connect()
	var chatters []*killChatter
	for range 3 { // servers take turns among the shards
		ada := k.discord.NewUser("Ada")
		chatters = append(chatters, &killChatter{clusterBoard: k.newGame(ada)}, &killChatter{clusterBoard: k.newGame(ada.InDM())})
	}
	for range *killCount {
		var players sync.WaitGroup
		ctx, stop := context.WithCancel(k.t.Context())
		for _, c := range chatters {
			pause := 40*time.Millisecond + k.moment(100*time.Millisecond)
			players.Go(func() {
				for ; ctx.Err() == nil; time.Sleep(pause) {
					c.say(<-c.wrong)
				}
			})
		}
		k.killWithin(1500 * time.Millisecond) // a channel has a post about every second
		stop()
		players.Wait()
		connect()
		for _, c := range chatters { // as Discord may replay them
			for _, line := range c.lines[max(0, len(c.lines)-3):] {
				line.Send()
			}
		}
	}
	for _, c := range chatters {
		c.say(c.secret)
	}
	var sent, shown, stored int
	for _, c := range chatters {
		c.lines[len(c.lines)-1].Answer()
		told, kept := c.auditLines()
		sent, shown, stored = sent+len(c.lines), shown+told, stored+kept
	}
	k.t.Logf("guesses by chat: %d sent, %d stored, %d shown", sent, stored, shown)
	k.checkSound()
}

// auditLines holds a won game's posts against its record, and counts the guesses in each.
func (c *killChatter) auditLines() (shown, stored int) {
	t, record, posts := c.rig.t, c.record(), c.rig.discord.Posts(c.player.Channel)
	times, text := map[game.Code]int{}, clusterText(posts)
	for _, move := range record.Moves {
		times[move.Guess]++
	}
	for i, code := range c.codes {
		answers := len(slices.DeleteFunc(slices.Clone(posts), func(m discordtest.Message) bool { return m.RepliesTo != c.lines[i].ID }))
		told := answers > 0 || strings.Contains(text, "`"+string(code)+"`") // several answers can share a post
		if told {
			shown++
		}
		if answers > 1 || times[code] > 1 || told && times[code] == 0 {
			t.Errorf("%s has %d answers (shown: %v), and is stored %d times", code, answers, told, times[code])
		}
	}
	if wins := strings.Count(text, "Congratulations"); wins != 1 || record.Ended == 0 {
		t.Errorf("board %d has %d wins, and ended at %d", c.id, wins, record.Ended)
	}
	return shown, len(record.Moves)
}
