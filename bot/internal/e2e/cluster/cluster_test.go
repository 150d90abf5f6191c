//go:build unix

package cluster

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
)

// TestCluster runs the real program, in several processes, on a real PostgreSQL.
func TestCluster(t *testing.T) {
	if os.Getenv("TEST_DATABASE") == "" {
		clusterSkip(t, "needs PostgreSQL: set TEST_DATABASE to the URL of a database in which this user may create schemas")
	}
	program := clusterBuild(t)
	for name, test := range map[string]func(*testing.T, string){
		"SurvivesAKillAndRestarts": clusterSurvives,
		"SplitsShards":             clusterSplitsShards,
		"SharesAKeypad":            clusterSharesAKeypad,
		"MovesBetweenEngines":      clusterMoves,
		"ErasesAPlayer":            clusterErases,
		"KilledDuringChat":         clusterKills(0, killDuringChat),
		"KilledDuringDrafts":       clusterKills(2, killDuringDrafts),
		"KilledDuringRestore":      clusterKills(0, killDuringRestore),
		"KilledDuringUpgrade":      clusterKills(1, killDuringUpgrade),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, program)
		})
	}
}

// clusterBuild builds the program, with the race detector if this test has it.
func clusterBuild(t *testing.T) (program string) {
	test, ok := debug.ReadBuildInfo()
	if !ok {
		t.Fatal("the test does not know how it was built")
	}
	race := slices.Contains(test.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	program = filepath.Join(t.TempDir(), "mastermind")
	build := exec.Command("go", "build", fmt.Sprint("-race=", race), "-buildvcs=false", "-ldflags=-w", "-o", program, "mastermind/cmd/mastermind")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building the program: %v\n%s", err, out)
	}
	return program
}

func clusterSharesAKeypad(t *testing.T, program string) {
	r := clusterNewRig(t, program, clusterNewPostgres(t).url, 1)
	r.balance(r.launchEndpoint("one bot"), r.launchEndpoint("the other"))
	ada := r.discord.NewUser("Ada")
	pad := ada.Slash("mastermind start", "mode", "classic", "private", true).Answer()
	var taps []*discordtest.Call
	for _, key := range []string{"R", "R", "Y", "Undo", "G", "B"} {
		taps = append(taps, ada.Press(pad, key))
	}
	for _, tap := range taps {
		tap.Answer()
	}
	if shown := ada.Press(pad, "Submit").Answer(); !strings.Contains(shown.Content, "`RRGB` → ") {
		t.Errorf("got:\n%s", shown.Content)
	}
}

func clusterSurvives(t *testing.T, program string) {
	postgres := clusterNewPostgres(t)
	r := clusterNewRig(t, program, postgres.url, 1)
	host := r.discord.NewUser("Host")

	// The victim is alone at first, so that the announcement is its job. It goes
	// out, but the victim never hears so: another process must find it.
	victim := r.launchEndpoint("the victim")
	r.balance(victim)
	r.discord.Inject(
		discordtest.Fault{Route: "POST /channels", Acts: true, Hang: true},
		discordtest.Fault{Route: "POST /channels", Delay: clusterPatience},
	)
	cup := r.newEvent(host, "Cup", "1h")
	victim.await("tries the announcement again", func() bool { return r.discord.Requests("POST /channels") == 2 })
	seenByVictim := cup.extend()
	seenByVictim.Answer()

	survivor := r.launchEndpoint("the survivor")
	r.balance(victim, survivor)
	cup.extend().Repeat() // reaches both at once
	clusterAwait(t, "one bot sees a duplicate", func() bool { return victim.interactions("duplicate")+survivor.interactions("duplicate") == 1 })

	crowd := clusterCrowd{clusterRig: r, host: host}
	for _, player := range []discordtest.User{host, host, r.discord.NewUser("Stranger")} {
		crowd.games = append(crowd.games, r.newGame(player))
	}
	for i := range 8 {
		crowd.entrants = append(crowd.entrants, cup.enter(fmt.Sprint("Entrant ", i)))
	}
	crowd.races()
	sprint := r.newEvent(host, "Sprint", "10s") // closed by a timer, amid what follows

	crowd.playThrough(func() {
		_ = victim.end(syscall.SIGKILL)
		r.balance(survivor)
		r.discord.ForgetNonces() // or Discord would hide a second post
	})
	for _, how := range []syscall.Signal{clusterShutdown, clusterCrash} {
		crowd.playThrough(func() {
			postgres.stop(how)
			r.awaitMore(5, clusterNotSaved)
			survivor.await("reports its trouble", func() bool { return !survivor.healthy() })
			postgres.start()
		})
		survivor.await("is healthy again", survivor.healthy)
	}

	survivor.await("takes the announcement over", func() bool { return cup.record().Announcement != 0 })

	// The sprint has had its ten seconds, so Discord would take no answer to a replay, and its age stops it.
	sprint.checkPosts()
	expired := survivor.interactions("expired")
	seenByVictim.Repeat()
	survivor.await("finds the replay too old", func() bool { return survivor.interactions("expired") == expired+1 })

	// A process cannot tell the age of its first interaction, so there only the victim's receipt stops it.
	newcomer := r.launchEndpoint("the newcomer")
	r.balance(newcomer)
	seenByVictim.Repeat()
	newcomer.await("knows what the victim did", func() bool { return newcomer.interactions("duplicate") == 1 })
	if e := cup.record(); e.Ends != e.Starts.Add(3*time.Hour) {
		t.Errorf("an event of an hour, twice extended by an hour, lasts %v", e.Ends.Time().Sub(e.Starts.Time()))
	}

	r.balance(survivor, newcomer)
	crowd.races()
	for _, b := range crowd.games {
		b.race()()
	}
	for _, b := range crowd.entrants {
		b.win()
	}
	cup.end()
	cup.checkPosts(crowd.entrants...)
	sprint.checkPosts()
	r.audit()
	clusterMust(t, survivor.end(syscall.SIGTERM))
	clusterMust(t, newcomer.end(syscall.SIGTERM))
}

// clusterCrowd plays channel games and an event.
type clusterCrowd struct {
	*clusterRig
	host            discordtest.User
	games, entrants []*clusterBoard
}

func (c clusterCrowd) races() {
	c.t.Helper()
	for range 5 {
		c.newGame(c.host).race()()
	}
}

// playThrough keeps guesses and a race in flight while a fault strikes, and until guesses count again.
func (c clusterCrowd) playThrough(fault func()) {
	c.t.Helper()
	raced := c.newGame(c.host)
	var players sync.WaitGroup
	ctx, stop := context.WithCancel(c.t.Context())
	defer players.Wait()
	defer stop()
	// The bounds leave turns on each board after three faults.
	for _, b := range slices.Concat(c.games, c.games) {
		players.Go(func() { b.keepGuessing(ctx, b.player.Beside("Guest"), 160, 15*time.Millisecond) })
	}
	for _, b := range c.entrants {
		players.Go(func() { b.keepGuessing(ctx, b.player, 4, 100*time.Millisecond) })
	}
	c.awaitMore(20, clusterCounted)
	awaitRace := raced.race()
	fault()
	c.awaitMore(20, clusterCounted)
	awaitRace()
	raced.race()() // in case the fault stopped every racer
}

func clusterSplitsShards(t *testing.T, program string) {
	r := clusterNewRig(t, program, clusterSchema(t), 2)
	// They start together, so both find the schema empty.
	bots := []*clusterProcess{
		r.launch("shard 0", "SHARD_COUNT=2", "SHARD_IDS=0"),
		r.launch("shard 1", "SHARD_COUNT=2", "SHARD_IDS=1"),
	}
	for _, bot := range bots {
		bot.await("is healthy", bot.healthy)
	}
	r.discord.AwaitBot()
	ada, bo := r.discord.NewUser("Ada"), r.discord.NewUser("Bo") // servers take turns among the shards

	for _, player := range []discordtest.User{ada, ada.InDM(), bo} {
		b := r.newGame(player)
		b.miss()
		b.win()
	}
	for shard, want := range []int{6, 3} {
		bot := bots[shard]
		bot.await(fmt.Sprint("has answered ", want, " interactions"), func() bool { return bot.interactions("done") == want })
		if duplicates := bot.interactions("duplicate"); duplicates != 0 {
			t.Errorf("%s got %d interactions that the other had", bot.name, duplicates)
		}
	}

	// Timers belong to no shard: the process that is left closes the other's event too.
	events := []*clusterEvent{r.newEvent(ada, "Near", "10s"), r.newEvent(bo, "Far", "10s")}
	clusterMust(t, bots[1].end(syscall.SIGTERM))
	for _, e := range events {
		e.checkPosts()
	}
	r.audit()
}

func clusterMoves(t *testing.T, program string) {
	postgres := clusterSchema(t)
	r := clusterNewRig(t, program, filepath.Join(t.TempDir(), "first.db"), 1)
	bot := r.launchEndpoint("the bot on the first file")
	r.balance(bot)
	ada := r.discord.NewUser("Ada")
	cup := r.newEvent(ada, "Cup", "1h")
	games := []*clusterBoard{r.newGame(ada), r.newGame(ada.InDM())}
	entrants := []*clusterBoard{cup.enter("Entrant 0")}

	// Each stay finishes what the last one began, and leaves something unfinished.
	play := func() {
		entrants[len(entrants)-1].win()
		entrants = append(entrants, cup.enter(fmt.Sprint("Entrant ", len(entrants))))
		entrants[len(entrants)-1].miss()
		for _, b := range games {
			b.miss()
		}
		r.newGame(ada).win()
	}
	screens := func() string {
		return clusterText([]discordtest.Message{
			games[0].player.Slash("mastermind board").Answer(),
			games[1].player.Slash("mastermind board").Answer(),
			entrants[len(entrants)-1].player.Slash("mastermind board").Answer(),
			cup.host.Press(cup.announcement, "Standings").Answer(),
			cup.host.Slash("event log").Answer(),
			clusterShown(ada.Slash("stats")),
			clusterShown(ada.Slash("leaderboard")),
		})
	}

	play()
	for _, next := range []struct{ name, database string }{
		{"the bot on PostgreSQL", postgres},
		{"the bot on the second file", filepath.Join(t.TempDir(), "second.db")},
	} {
		before := screens()
		clusterMust(t, bot.end(syscall.SIGTERM))
		file, saved := r.backup()
		r.database = next.database
		r.run("restore", file)
		if _, restored := r.backup(); !bytes.Equal(restored, saved) {
			t.Errorf("%s gets other records than were backed up", next.name)
		}
		bot = r.launchEndpoint(next.name)
		r.balance(bot)
		if after := screens(); after != before {
			t.Errorf("%s shows:\n%s\n\nBefore the move:\n%s", next.name, after, before)
		}
		play()
	}

	for _, b := range append(games, entrants[len(entrants)-1]) {
		b.win()
	}
	cup.end()
	cup.checkPosts(entrants...)
	r.audit()
}

// clusterShown returns an answer, past the note that a late public one comes with.
func clusterShown(call *discordtest.Call) discordtest.Message {
	if first := call.Answer(); len(first.Rows) > 0 || len(first.Files) > 0 || !call.Deferred() {
		return first
	}
	return call.Answers(2)[1]
}
