package e2e

import (
	"net/http"
	"slices"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// simStep is something that can happen to a server. It tells the model what it did, and reports false if it found nothing to do.
type simStep struct {
	name   string
	weight int
	take   func(*sim) bool
}

var simSteps = []simStep{
	{"hours pass", 5, func(s *sim) bool { return s.idle(time.Hour, 8*time.Hour) }},
	{"days pass", 11, func(s *sim) bool { return s.idle(12*time.Hour, 5*bottest.Day) }},
	{"outage", 3, (*sim).outage},
	{"restart", 1, (*sim).reboot},
	{"the clock steps back", 2, (*sim).stepBack},
	{"the clock is years ahead", 1, (*sim).jumpAhead},
	{"repair", 1, (*sim).repair},
	{"restore", 2, (*sim).restoreBackup},
	{"Discord fails", 3, (*sim).failRequests},
	{"Discord refuses", 2, (*sim).refuseBriefly},
	{"Discord refuses for over eight days", 1, (*sim).refuseForLong},

	{"solo event", 1, func(s *sim) bool { return s.createEvent("solo") }},
	{"teams event", 2, func(s *sim) bool { return s.createEvent("teams", "team_1", s.teams[0], "team_2", s.teams[1]) }},
	{"knockout", 2, func(s *sim) bool { return s.createEvent("knockout", "start", "in 1m") }},
	{"together event", 1, func(s *sim) bool { return s.createEvent("together", "cooldown", 0) }},
	{"play an event", 10, (*sim).playAnyEvent},
	{"end an event", 1, (*sim).endEvent},
	{"cancel an event", 1, (*sim).cancelEvent},
	{"play the daily", 7, (*sim).playDaily},
	{"duel", 2, (*sim).duel},

	{"ban", 5, func(s *sim) bool { return s.ban(s.anyone(), pick(s.random, []int{0, 1, 1, 2, 3, 7, 8, 20})) }},
	{"ban just before a close", 1, (*sim).banBeforeClose},
	{"unban", 3, (*sim).unban},
	{"erase", 2, func(s *sim) bool { return s.erase(s.players) }},
	{"erase under a ban", 1, func(s *sim) bool { return s.erase(s.bannedPlayers()) }},
	{"disqualify from a running event", 2, func(s *sim) bool { return s.disqualify(false) }},
	{"disqualify from a closed event", 3, func(s *sim) bool { return s.disqualify(true) }},
	{"reinstate", 4, (*sim).reinstate},
	{"points in this season", 1, func(s *sim) bool { return s.adjustPoints(0) }},
	{"points in the last season", 3, func(s *sim) bool { return s.adjustPoints(-1) }},
}

// simChoice is pick, among those that fit.
func simChoice[T any](s *sim, from []T, fits func(T) bool) (chosen T, found bool) {
	from = slices.DeleteFunc(slices.Clone(from), func(v T) bool { return !fits(v) })
	if len(from) == 0 {
		return chosen, false
	}
	return pick(s.random, from), true
}

func (s *sim) oneIn(n int) bool { return s.random.IntN(n) == 0 }

func (s *sim) anyone() *simPlayer { return pick(s.random, s.players) }

func (s *sim) between(least, most time.Duration) time.Duration {
	return (least + time.Duration(s.random.Int64N(int64(most-least)))).Truncate(time.Second)
}

func (s *sim) idle(least, most time.Duration) bool {
	d := s.between(least, most)
	s.note("%v pass", d)
	s.wait(d)
	return true
}

// outage is BeAway, with the timers left to the simulation.
func (s *sim) outage() bool {
	d := s.between(time.Minute, pick(s.random, []time.Duration{time.Hour, bottest.Day, 4 * bottest.Day}))
	s.note("the bot is down for %v", d)
	s.StayUpUntil(s.Now())
	s.SetClock(s.Now().Add(d))
	s.Check(upkeep.Pulse(s.T.Context(), s.App))
	s.fire()
	return true
}

func (s *sim) reboot() bool {
	s.note("restart")
	s.Restart()
	s.connect()
	s.Check(s.Outbox.RetryRefused(s.T.Context()))
	return true
}

// failRequests leaves the bot in doubt whether some requests went through. It is a proxy's 404, which the client does not
// retry in real time.
func (s *sim) failRequests() bool {
	fault := discordtest.Fault{
		Route: pick(s.random, []string{"POST /channels", "PATCH /channels", "PUT /guilds", "DELETE /guilds/{guild}/members"}),
		Times: 1 + s.random.IntN(4), Status: http.StatusNotFound, Page: true, Acts: s.oneIn(2),
	}
	s.note("%s fails %d times (acting: %v)", fault.Route, fault.Times, fault.Acts)
	s.trouble.faults[fault.Route] = max(s.trouble.faults[fault.Route], s.Requests(fault.Route)) + fault.Times
	s.Inject(fault)
	return true
}

func (s *sim) refuseBriefly() bool {
	what := s.random.IntN(3)
	return s.refuseFor(s.between(time.Hour, 2*bottest.Day), what != 0, what != 1)
}

// refuseForLong bans a winner at once, so that a change of role is owed for longer than any news is kept.
func (s *sim) refuseForLong() bool {
	winner, found := simChoice(s, s.players, func(p *simPlayer) bool {
		return slices.ContainsFunc(s.prizes, func(role discordtest.Role) bool { return slices.Contains(s.Roles(p.Guild, p.ID), role.ID) })
	})
	return found && s.refuseFor(s.between(9*bottest.Day, 11*bottest.Day), true, true) && s.ban(winner, 14)
}

func (s *sim) refuseFor(d time.Duration, posts, roles bool) bool {
	if !s.settled.After(s.trouble.until) { // or Discord would seldom be audited
		return false
	}
	s.note("Discord refuses for %v (posts: %v, roles: %v)", d, posts, roles)
	s.trouble = simTrouble{posts: posts, roles: roles, until: s.Now().Add(d), faults: s.trouble.faults}
	return true
}

func (s *sim) bannedPlayers() []*simPlayer {
	return slices.DeleteFunc(slices.Clone(s.players), func(p *simPlayer) bool { return !p.bannedAt(s.Now()) })
}

func (s *sim) ban(p *simPlayer, days int) bool {
	options := []any{"player", p.User}
	if !p.bannedAt(s.Now()) {
		p.banFrom = s.Now()
	}
	if p.banUntil = simNever; days > 0 {
		p.banUntil, options = s.Now().AddDate(0, 0, days), append(options, "days", days)
	}
	s.note("ban %s until %s", p.Name, p.banUntil.Format(time.DateTime))
	s.Whispers(s.host.Slash("mastermind-mod ban", options...), "banned")
	return true
}

// banBeforeClose puts a short ban where its length decides, which chance seldom does.
func (s *sim) banBeforeClose() bool {
	c, e := s.anyEntry(func(c *simContest, e *simEntry) bool { return c.event.Stage == storage.Running && !e.bannedAt(s.Now()) })
	if c == nil {
		return false
	}
	s.wait(max(c.closes.Sub(s.Now())-time.Hour, 0))
	return s.ban(e.simPlayer, pick(s.random, []int{1, 1, 2, 7})) && s.idle(time.Hour, 2*time.Hour)
}

func (s *sim) unban() bool {
	p, found := simChoice(s, s.players, func(p *simPlayer) bool { return p.bannedAt(s.Now()) })
	if found {
		s.note("unban %s", p.Name)
		s.Whispers(s.host.Slash("mastermind-mod unban", "player", p.User), "may play again")
		p.banUntil = s.Now()
	}
	return found
}

func (s *sim) erase(among []*simPlayer) bool {
	p, found := simChoice(s, among, func(p *simPlayer) bool { return p.played })
	if found {
		s.note("%s erases their data", p.Name)
		s.Whispers(p.PressID(discordtest.Message{}, action.Erase.ID(action.IDArg(p.ID))), "Your data is erased")
		s.forget(p)
	}
	return found
}

// anyEntry picks one that a moderator can still correct. It favours the latest events, whose winners have the roles.
func (s *sim) anyEntry(fits func(*simContest, *simEntry) bool) (*simContest, *simEntry) {
	reachable := func(c *simContest) func(*simEntry) bool {
		return func(e *simEntry) bool { return slices.Contains(s.players, e.simPlayer) && fits(c, e) }
	}
	events := slices.DeleteFunc(slices.Clone(s.contests), func(c *simContest) bool {
		return !c.isEvent() || !c.kept(s.Now()) || !slices.ContainsFunc(c.entries, reachable(c))
	})
	if len(events) == 0 {
		return nil, nil
	}
	c := pick(s.random, events[max(0, len(events)-pick(s.random, []int{2, len(events)})):])
	if winner, found := simChoice(s, c.winners(), reachable(c)); found && s.oneIn(2) {
		return c, winner
	}
	e, _ := simChoice(s, c.entries, reachable(c))
	return c, e
}

func (s *sim) cupOf(c *simContest) *bottest.Cup {
	return &bottest.Cup{World: s.World, Host: s.host, ID: c.ranking.Period()}
}

func (s *sim) disqualify(closed bool) bool {
	c, e := s.anyEntry(func(c *simContest, e *simEntry) bool { return c.closed == closed && !e.disqualified })
	if c == nil {
		return false
	}
	s.note("disqualify %s from %s", e.Name, c)
	s.Whispers(s.cupOf(c).Tool("disqualify", "player", e.User), "is out")
	e.disqualified = true
	s.corrected(c)
	return true
}

func (s *sim) reinstate() bool {
	c, e := s.anyEntry(func(_ *simContest, e *simEntry) bool { return e.disqualified || e.keptOut })
	if c == nil {
		return false
	}
	s.note("reinstate %s in %s", e.Name, c)
	s.Whispers(s.cupOf(c).Tool("reinstate", "player", e.User), "is back")
	e.disqualified, e.keptOut = false, false
	if c.closed && !e.scored { // they were out at the close
		s.View(s.host.Guild, func(tx *storage.Tx) { s.readScore(tx, c, e) })
	}
	s.corrected(c)
	return true
}

func (s *sim) adjustPoints(months int) bool {
	p, c, amount := s.anyone(), s.seasonAt(months), pick(s.random, []int{-500, -5, 5, 40, 200})
	options := []any{"player", p.User, "amount", amount}
	if p.erased && (!c.closed || c.entry(p) == nil) { // only their closed results are left to correct
		return false
	}
	if months < 0 {
		options = append(options, "season", "last")
	}
	s.note("%+d points for %s in %s", amount, p.Name, c)
	s.Whispers(s.host.Press(s.host.Slash("mastermind-mod points", options...).Answer(), "Confirm"), "Done")
	if c.closed {
		e := c.enter(p)
		e.score, e.keptOut = max(e.score+amount, 0), e.keptOut && amount < 0
		if e.scored = e.score > 0; !e.scored {
			e.count = 0
		}
		s.corrected(c)
	}
	return true
}

func (s *sim) createEvent(format string, options ...any) bool {
	length := pick(s.random, []string{"2h", "1d", "3d", "6d", "10d"})
	options = append(options, "format", format, "duration", length, "mode", "classic", "winner_role", pick(s.random, s.prizes), "channel", s.newChannel())
	if format == "together" {
		options = append(options, "boards", 3)
	}
	repeats := length != "10d" && !slices.ContainsFunc(s.contests, func(c *simContest) bool { return !c.closed && c.event.Plan.RepeatDays > 0 })
	if repeats {
		options = append(options, "repeat", "weekly")
	}
	id := s.PlanCup(s.host, options...).ID
	s.note("create event %d: %s for %s (weekly: %v)", id, format, length, repeats)
	s.wait(0)
	c := s.contest(storage.EventRanking.Of(id))
	if s.playEvent(c); format == "knockout" {
		s.wait(time.Minute)
		for more := true; more; { // until someone stays away
			more = s.playEvent(c) && !s.oneIn(8)
		}
	}
	return true
}

func (s *sim) endEvent() bool {
	c, found := simChoice(s, s.contests, func(c *simContest) bool { return c.event.Stage == storage.Running })
	if found {
		s.note("end %s", c)
		s.Whispers(s.cupOf(c).Press(s.host, action.End, action.IDArg(c.event.ID)), "has ended")
		s.followClock()
	}
	return found
}

func (s *sim) cancelEvent() bool {
	c, found := simChoice(s, s.contests, (*simContest).isLiveEvent)
	if found {
		s.note("cancel %s", c)
		s.Whispers(s.cupOf(c).Press(s.host, action.Cancel, action.IDArg(c.event.ID)), "called off")
	}
	return found
}
