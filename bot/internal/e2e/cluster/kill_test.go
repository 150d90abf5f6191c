//go:build unix

package cluster

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

var (
	killSeeds = flag.Int("seeds", 1, "how many times to run each test of kills; any three in a row cover every way of hosting")
	killCount = flag.Int("kills", 1, "how many kills each seed has")
)

// killRig is a host's bots, and the dice that say when one dies.
type killRig struct {
	*clusterRig
	postgres bool
	bots     []*clusterProcess
	random   *rand.Rand
}

// clusterKills runs a test once for each seed. The seeds take turns among the ways of hosting, from the first given.
func clusterKills(first int, test func(*killRig)) func(*testing.T, string) {
	hostings := []struct {
		engine    string
		processes int
	}{{"file", 1}, {"postgres", 1}, {"postgres", 3}}
	return func(t *testing.T, program string) {
		for seed := range *killSeeds {
			h := hostings[(first+seed)%len(hostings)]
			t.Run(fmt.Sprintf("seed=%d,%s,processes=%d", seed, h.engine, h.processes), func(t *testing.T) {
				t.Parallel()
				k := &killRig{
					clusterRig: clusterNewRig(t, program, "", h.processes), postgres: h.engine == "postgres",
					bots: make([]*clusterProcess, h.processes), random: rand.New(rand.NewPCG(uint64(seed), 0)),
				}
				t.Cleanup(k.forgiveCutRequests)
				k.database = k.newDatabase()
				test(k)
			})
		}
	}
}

func (k *killRig) newDatabase() string {
	if k.postgres {
		return clusterSchema(k.t)
	}
	return filepath.Join(k.t.TempDir(), "games.db")
}

// forgiveCutRequests keeps Discord's complaints, except of a body that a kill has cut short.
func (k *killRig) forgiveCutRequests() {
	for _, violation := range k.discord.Violations() {
		if !strings.Contains(violation, "EOF") && !strings.Contains(violation, "unexpected end of JSON") {
			k.t.Error(violation)
		}
	}
}

// launchMissing starts the bots that are not running, behind a load balancer.
func (k *killRig) launchMissing() {
	for i, bot := range k.bots {
		if bot == nil {
			k.bots[i] = k.launchEndpoint(fmt.Sprint("bot ", i))
		}
	}
}

func (k *killRig) serve() {
	k.launchMissing()
	k.balance(k.bots...)
}

// killWithin kills one of the bots at some moment of a span.
func (k *killRig) killWithin(span time.Duration) {
	time.Sleep(k.moment(span))
	victim := k.random.IntN(len(k.bots))
	_ = k.bots[victim].end(syscall.SIGKILL)
	k.bots[victim] = nil
	k.discord.ForgetNonces() // or Discord would hide a second post
}

func (k *killRig) moment(span time.Duration) time.Duration {
	return time.Duration(k.random.Float64() * float64(span))
}

func (k *killRig) stopAll(signal syscall.Signal) {
	for _, bot := range k.bots {
		if bot != nil {
			_ = bot.cmd.Process.Signal(signal) // together, as at a power cut
		}
	}
	for i, bot := range k.bots {
		if k.bots[i] = nil; bot != nil {
			<-bot.exited
		}
	}
}

// checkSound fails the test unless a bot could start on the database, and would find every record and timer.
func (k *killRig) checkSound() {
	k.t.Helper()
	if report, err := storage.Check(k.t.Context(), k.database, nil); err != nil || report.Missing || report.Damaged+report.Stuck > 0 {
		k.t.Fatalf("the database is not sound: %+v, %v", report, err)
	}
}

// awaitPosts waits until nothing is due, and the servers are owed no post that Discord would take.
func (k *killRig) awaitPosts(servers ...uint64) {
	k.t.Helper()
	for _, server := range servers {
		clusterAwait(k.t, "no post is owed", func() (settled bool) {
			k.view(server, func(tx *storage.Tx) {
				settled = len(tx.Timers(false, storage.At(time.Now()), 1)) == 0
				for _, post := range tx.Posts().All() {
					forLater := post.Attempts == 0 && post.Kind != storage.RoleChange // or it would be due
					settled = settled && (post.Refused || forLater)
				}
			})
			if !settled {
				time.Sleep(200 * time.Millisecond) // each look copies a file
			}
			return settled
		})
	}
}

// checkHolder fails the test unless the first of the players has a role, and no other has.
func (k *killRig) checkHolder(role discordtest.Role, players ...discordtest.User) {
	k.t.Helper()
	for i, player := range players {
		if has := slices.Contains(k.discord.Roles(player.Guild, player.ID), role.ID); has != (i == 0) {
			k.t.Errorf("%s has the prize: %v", player.Name, has)
		}
	}
}

// killCups is a server in which one player has won a prize, and another is about to take it.
type killCups struct {
	prize          discordtest.Role
	past, running  *clusterEvent
	holder, leader *clusterBoard
}

func (k *killRig) newCups() (c killCups) {
	host := k.discord.NewUser("Mo")
	c.prize = k.discord.AddRole(host.Guild, discordtest.Role{Position: 1})
	k.discord.SetOwner(host.Guild, host.ID)
	host.Permissions = discordtest.Moderator | rights.ManageRoles
	create := func(name string) *clusterEvent {
		host := host.InNewChannel()
		host.Slash("event create", "name", name, "duration", "1h", "boards", 1, "winner_role", c.prize).Answer()
		return k.followEvent(host, name)
	}
	c.past, c.running = create("Past"), create("Running")
	c.holder, c.leader = c.past.enter("Holder"), c.running.enter("Leader")
	c.holder.win()
	c.leader.win()
	c.past.end()
	return c
}

// checkPassed is for when both cups are over.
func (k *killRig) checkPassed(c killCups) {
	k.t.Helper()
	k.awaitPosts(c.past.host.Guild)
	c.past.checkPosts(c.holder)
	c.running.checkPosts(c.leader)
	k.checkHolder(c.prize, c.leader.player, c.holder.player)
}
