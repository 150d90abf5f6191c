package e2e

import (
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

var (
	monthSeeds = flag.Int("histories", 1, "how many servers to follow through simulated months")
	monthCount = flag.Int("months", 3, "the least number of months in each history")
)

// sim is one server's history, with a model of what must come of it.
type sim struct {
	*bottest.World
	simModel
	random *rand.Rand

	host           discordtest.User
	results, duels uint64   // channels
	channels       []uint64 // all that the bot posts in
	prizes, teams  []discordtest.Role
	daily, season  discordtest.Role // the titles

	line    *simLine
	trouble simTrouble
	posts   map[uint64]time.Time // by message: until when its subject is certain to be stored
	settled time.Time            // when Discord last had to agree with the records

	oldBackup string // from the latest repair

	step     int
	diary    []string
	happened map[string]int
}

// simLine lets each post go out through a client of its own, since a client paces its calls by the real clock.
type simLine struct{ chat.Platform }

// simTrouble is what is wrong with Discord.
type simTrouble struct {
	posts, roles bool // are refused
	until, tried time.Time
	faults       map[string]int // by route: the count of requests at which the injected faults are used up
	last         time.Time      // when a request may last have failed
}

func TestResultsPointsAndRolesHoldOverMonths(t *testing.T) {
	if testing.Short() {
		t.Skip("takes long, and its steps run one after another")
	}
	t.Parallel()
	for seed := range uint64(*monthSeeds) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			s := newSim(bottest.NewWorld(t))
			defer func() {
				if t.Failed() {
					t.Logf("seed %d failed at step %d, after:\n%s", seed, s.step, strings.Join(s.diary[max(0, len(s.diary)-40):], "\n"))
				}
			}()
			s.run(seed)
			t.Logf("%d steps until %s: %v", s.step, s.Now().Format(time.DateOnly), s.happened)
		})
	}
}

func newSim(w *bottest.World) *sim {
	s := &sim{World: w, posts: map[uint64]time.Time{}, settled: w.Now(), happened: map[string]int{}}
	s.trouble.faults, s.giver = map[string]int{}, map[uint64]*simContest{}
	s.host, _ = w.NewHost()
	role := func() discordtest.Role { return w.AddRole(s.host.Guild, discordtest.Role{Position: 2}) }
	s.prizes, s.teams, s.daily, s.season = []discordtest.Role{role(), role()}, []discordtest.Role{role(), role()}, role(), role()
	s.results, s.duels = s.newChannel(), s.newChannel()
	for i, name := range []string{"Ada", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"} {
		u := s.host.Beside(name + "000")
		u.Roles = []uint64{s.teams[i%len(s.teams)].ID}
		s.players = append(s.players, &simPlayer{User: u})
	}
	setUp := func(form string, answers ...any) {
		w.Whispers(bottest.Setup(s.host, form, answers...), "Saved")
	}
	setUp("Channels", "Results", s.results)
	setUp("Daily", "Mode", "classic")
	setUp("Roles", "Daily's winner", s.daily)
	setUp("Roles", "Season's champion", s.season)
	s.connect()
	return s
}

func (s *sim) newChannel() uint64 {
	s.channels = append(s.channels, s.host.InNewChannel().Channel)
	return s.channels[len(s.channels)-1]
}

// run deals the steps like cards, so that the rare ones are sure to come up. It goes on until all has happened that must.
func (s *sim) run(seed uint64) {
	end := s.Now().AddDate(0, *monthCount, 0)
	var deck []simStep
	for ; s.Now().Before(end) || len(s.missing()) > 0; s.step++ {
		if s.Now().After(end.AddDate(1, 0, 0)) {
			s.T.Fatalf("these never happened: %q", s.missing())
		}
		// A knockout's draw is not seeded. With a source for each step, it shifts no later step's choices.
		s.random = rand.New(rand.NewPCG(seed, uint64(s.step)))
		// A step that has yet to find its occasion comes up again soon, though not so soon that such steps crowd out the others.
		soon := 1 + len(s.missing())
		if len(deck) <= soon {
			deck = append(deck, s.shuffledSteps()...)
		}
		step := deck[0]
		if deck = deck[1:]; step.take(s) {
			s.happened[step.name]++
			s.wait(time.Minute) // for the edits that pause
			s.audit()
		} else if s.happened[step.name] == 0 && !slices.ContainsFunc(deck[:soon], func(next simStep) bool { return next.name == step.name }) {
			deck = slices.Insert(deck, soon, step)
		}
	}
	for ; !s.settled.Equal(s.Now()); s.audit() {
		s.wait(6 * time.Hour)
	}
}

func (s *sim) shuffledSteps() (deck []simStep) {
	for _, step := range simSteps {
		deck = append(deck, slices.Repeat([]simStep{step}, step.weight)...)
	}
	s.random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

func (s *sim) missing() []string {
	wanted := slices.Clone(simOccasions)
	for _, step := range simSteps {
		wanted = append(wanted, step.name)
	}
	return slices.DeleteFunc(wanted, func(name string) bool { return s.happened[name] > 0 })
}

func (s *sim) note(format string, args ...any) {
	s.diary = append(s.diary, fmt.Sprintf("%4d %s ", s.step, s.Now().Format("Jan 02 15:04:05"))+fmt.Sprintf(format, args...))
}

func (s *sim) count(occasion string, met bool) {
	if met {
		s.happened[occasion]++
	}
}

// connect follows each start of the bot.
func (s *sim) connect() {
	s.line = &simLine{s.App.Platform}
	s.Worker = bot.NewParts(s.Store, s.line, s.Now, slog.New(&s.Errors)).Worker
}

// wait lets time pass with the bot up, so it stops at each timer.
func (s *sim) wait(d time.Duration) {
	end := s.Now().Add(d)
	for {
		next := end
		if s.refusing() && s.trouble.until.Before(end) {
			next = s.trouble.until
		}
		for _, timer := range s.timersBy(end) {
			if due := timer.Due.Time(); due.Before(next) && (!core.SendsPost(timer) || !s.refusing()) {
				next = due
			}
		}
		if next.After(s.Now()) {
			s.SetClock(next)
		}
		if s.fire(); next.Equal(end) {
			return
		}
	}
}

func (s *sim) timersBy(t time.Time) (timers []storage.Timer) {
	s.View(0, func(tx *storage.Tx) {
		timers = append(tx.Timers(false, storage.At(t), 0), tx.Timers(true, storage.At(t), 0)...)
	})
	return timers
}

func (s *sim) refusing() bool { return s.Now().Before(s.trouble.until) }

// fire does all that is due, and has the model follow.
func (s *sim) fire() {
	// Hourly retries of all that is refused would take most of the test's time.
	posts := !s.refusing() || s.Now().Sub(s.trouble.tried) > 3*bottest.Day
	if s.refusing() && posts { // only for the timers, or moderators could create no event meanwhile
		s.refuse(s.trouble.posts, s.trouble.roles)
		defer s.refuse(false, false)
		s.trouble.tried = s.Now()
	}
	s.ForgetNonces()
	faults := s.faultsLeft()
	for {
		timers := slices.DeleteFunc(s.timersBy(s.Now()), func(timer storage.Timer) bool { return !posts && core.SendsPost(timer) })
		if len(timers) == 0 {
			break
		}
		for _, timer := range timers {
			client := discord.NewClient(discord.Options{Token: discordtest.Token, APIURL: s.APIURL(), Log: slog.New(&s.Errors), Dial: discordtest.Dial})
			s.line.Platform = client
			ok := s.Worker.FireAll(s.T.Context(), []storage.Timer{timer})
			if client.Close(); !ok {
				s.T.Fatalf("a timer failed: %v", s.Errors.Take())
			}
		}
	}
	if s.refusing() || s.faultsLeft() < faults {
		s.trouble.last = s.Now()
	}
	s.followClock()
}

func (s *sim) refuse(posts, roles bool) {
	for _, channel := range s.channels {
		s.Forbid(channel, posts)
	}
	for _, role := range s.roles() {
		if roles {
			role.Position = discordtest.BotPosition + 1
		}
		s.ChangeRole(s.host.Guild, role)
	}
}

func (s *sim) roles() []discordtest.Role {
	return append([]discordtest.Role{s.daily, s.season}, s.prizes...)
}

func (s *sim) faultsLeft() (left int) {
	for route, usedUp := range s.trouble.faults {
		left += max(0, usedUp-s.Requests(route))
	}
	return left
}
