package e2e

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// The model asks the bot only when an event ended, what each player had scored by then, and who won a knockout's final.
// Who is on a result, its ranks, its points and its winners it works out by the documented rules, and with none of the bot's code.

type simModel struct {
	players   []*simPlayer // one for each account
	erased    []*simPlayer
	contests  []*simContest
	giver     map[uint64]*simContest // by role: the event whose winners have it
	lastClose time.Time
}

// simPlayer is an account until it erases its data. It then comes back as another player, with another name.
type simPlayer struct {
	discordtest.User
	played, erased    bool
	banFrom, banUntil time.Time // of their latest ban
	lastPost          uint64    // posts with a higher ID came after their erasure
}

var simNever = time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC)

func (p *simPlayer) bannedAt(t time.Time) bool { return !t.Before(p.banFrom) && t.Before(p.banUntil) }

const simFormer = "a former player"

func (p *simPlayer) shownName() string {
	if p.erased {
		return simFormer
	}
	return p.Name
}

// simContest is an event, a day or a season.
type simContest struct {
	name    string
	ranking storage.RankingID
	closes  time.Time
	keptFor time.Duration
	closed  bool
	entries []*simEntry

	event    storage.Event
	rounds   int       // of a knockout that was drawn
	champion *simEntry // who won its final

	post uint64 // its results
	said string // by that post, since the last correction
}

type simEntry struct {
	*simPlayer
	guessed, disqualified, keptOut bool
	scored                         bool // score and count are known
	score, count                   int
}

type simPlace struct {
	*simEntry
	rank int
}

func (c *simContest) String() string { return c.name }

func (c *simContest) isEvent() bool { return c.ranking.Kind() == storage.EventRanking }

func (c *simContest) isSeason() bool { return c.ranking.Kind() == storage.SeasonRanking }

func (c *simContest) isLiveEvent() bool { return c.isEvent() && !c.closed }

func (c *simContest) kept(now time.Time) bool { return !c.closed || now.Sub(c.closes) < c.keptFor }

func (c *simContest) entry(p *simPlayer) *simEntry {
	if i := slices.IndexFunc(c.entries, func(e *simEntry) bool { return e.simPlayer == p }); i >= 0 {
		return c.entries[i]
	}
	return nil
}

func (c *simContest) enter(p *simPlayer) *simEntry {
	if c.entry(p) == nil {
		c.entries = append(c.entries, &simEntry{simPlayer: p})
	}
	return c.entry(p)
}

// table is a closed result, best first: that of one team or, with 0, of everyone.
func (c *simContest) table(team uint64) (places []simPlace) {
	for _, e := range c.entries {
		if e.scored && !e.disqualified && !e.keptOut && (team == 0 || e.Roles[0] == team) {
			places = append(places, simPlace{simEntry: e})
		}
	}
	slices.SortStableFunc(places, func(a, b simPlace) int { return b.score - a.score })
	for i := range places {
		places[i].rank = 1 + slices.IndexFunc(places, func(p simPlace) bool { return p.score == places[i].score })
	}
	return places
}

func (c *simContest) winners() (winners []*simEntry) {
	table := c.table(0)
	switch {
	case c.event.Plan.Format == "teams":
		return c.teamWinners()
	case c.event.Plan.Format == "knockout" && c.champion == nil:
		return nil
	case slices.ContainsFunc(table, func(p simPlace) bool { return p.simEntry == c.champion }):
		return []*simEntry{c.champion}
	}
	for _, p := range table {
		if p.rank == 1 && (p.count > 0 || c.isSeason()) {
			winners = append(winners, p.simEntry)
		}
	}
	return winners
}

// teamWinners is those of the best teams who solved their board. A team's best three count, and a missing one as 13.
func (c *simContest) teamWinners() (winners []*simEntry) {
	best := 1 << 30
	for _, team := range c.event.Plan.Teams[:2] {
		var solvers []*simEntry
		var totals []int
		for _, p := range c.table(team) {
			if p.count > 0 {
				solvers, totals = append(solvers, p.simEntry), append(totals, -p.score)
			}
		}
		totals = append(totals, 1300, 1300, 1300)
		if total := (60*totals[0] + 30*totals[1] + 10*totals[2] + 50) / 100; total < best {
			best, winners = total, solvers
		} else if total == best {
			winners = append(winners, solvers...)
		}
	}
	return winners
}

// points is what a place in an event earns. In a knockout without a champion, everyone has lost their last match.
func (c *simContest) points(p simPlace) int {
	if p.count == 0 && p.simEntry != c.champion {
		return 0
	}
	if c.rounds > 0 && c.champion == nil {
		p.rank = 1<<max(c.rounds-p.score-1, 0) + 1
	}
	return []int{25, 18, 15, 12, 10, 8, 6, 4, 3, 2, 1}[min(p.rank, 11)-1]
}

func (m *simModel) contest(id storage.RankingID) *simContest {
	if i := slices.IndexFunc(m.contests, func(c *simContest) bool { return c.ranking == id }); i >= 0 {
		return m.contests[i]
	}
	return nil
}

// open adds a contest, unless it is known.
func (m *simModel) open(c simContest) *simContest {
	if m.contest(c.ranking) == nil {
		m.contests = append(m.contests, &c)
	}
	return m.contest(c.ranking)
}

// day counts from 1970. Like a season, it closes an hour after its end.
func (m *simModel) day(n uint64) *simContest {
	start := time.Unix(0, 0).UTC().AddDate(0, 0, int(n))
	return m.open(simContest{
		name: start.Format("the daily of Jan 2"), ranking: storage.DailyRanking.Of(n),
		closes: start.Add(bottest.Day + time.Hour), keptFor: 35 * bottest.Day,
	})
}

// seasonAt is the season so many months from now.
func (s *sim) seasonAt(months int) *simContest {
	start := time.Date(s.Now().Year(), s.Now().Month()+time.Month(months), 1, 0, 0, 0, 0, time.UTC)
	return s.open(simContest{
		name: start.Format("the season of Jan 2006"), ranking: storage.SeasonRanking.Of(uint64(start.Year()*12+int(start.Month())-1) << 32),
		closes: start.AddDate(0, 1, 0).Add(time.Hour), keptFor: simNever.Sub(start),
	})
}

// followClock closes what is over, and brings back the erased players whom no ban keeps away.
func (s *sim) followClock() {
	s.seasonAt(-1)
	s.seasonAt(0)
	s.View(s.host.Guild, func(tx *storage.Tx) {
		for id, e := range tx.Events().All() {
			c := s.open(simContest{name: fmt.Sprint("event ", id), ranking: storage.EventRanking.Of(id), keptFor: 60 * bottest.Day})
			if !c.closed {
				c.event, c.closes = e, e.Ends.Time()
			}
			c.post = e.Final
		}
		s.contests = slices.DeleteFunc(s.contests, func(c *simContest) bool { return c.event.Stage == storage.Cancelled })
		due := slices.DeleteFunc(slices.Clone(s.contests), func(c *simContest) bool { return c.closed || s.Now().Before(c.closes) })
		slices.SortStableFunc(due, func(a, b *simContest) int { return a.closes.Compare(b.closes) })
		for _, c := range due {
			s.closeContest(tx, c)
		}
	})
	for i, p := range s.players {
		if p.erased && !p.bannedAt(s.Now()) {
			s.players[i] = &simPlayer{User: p.User}
			s.players[i].Name = fmt.Sprintf("%s%03d", p.Name[:3], len(s.erased))
			s.note("%s is back as %s", p.Name, s.players[i].Name)
		}
	}
}

func (s *sim) closeContest(tx *storage.Tx, c *simContest) {
	s.note("%s has closed", c)
	c.closed, s.lastClose = true, s.Now()
	if c.isEvent() && c.event.Stage != storage.Finished {
		s.T.Errorf("%s is not finished at its end", c)
	}
	for _, p := range s.players {
		if _, found := tx.Ranking(c.ranking).Get(p.ID); found && c.isSeason() && !p.erased {
			c.enter(p)
		}
	}
	var bracket storage.Bracket
	if c.isEvent() {
		bracket, _ = tx.Brackets().Get(c.event.ID)
	}
	for len(bracket.Rounds) > 0 && 1<<c.rounds < len(bracket.Players) {
		c.rounds++
	}
	for _, e := range c.entries {
		if e.disqualified {
			continue
		}
		ban := e.banUntil.Sub(e.banFrom)
		e.keptOut = e.bannedAt(c.closes) && (ban > 7*bottest.Day || c.isEvent() && ban >= c.event.Plan.Length)
		s.count("a ban costs a place", e.keptOut)
		s.count("a short ban costs no place", e.bannedAt(c.closes) && !e.keptOut)
		s.readScore(tx, c, e)
		if c.rounds > 0 && len(bracket.Rounds) == c.rounds {
			if seed := bracket.Rounds[c.rounds-1][0].Winner; seed != 0 && bracket.Players[seed-1] == e.ID {
				c.champion = e
			}
		}
	}
	s.count("a knockout has a champion", c.champion != nil)
	s.count("a repetition closes", c.event.Starts > c.event.Plan.First)
	s.count("a season has a champion", c.isSeason() && len(c.winners()) > 0)
	s.corrected(c)
}

func (s *sim) readScore(tx *storage.Tx, c *simContest, e *simEntry) {
	if c.rounds > 0 && !e.guessed { // a place in a knockout takes play
		return
	}
	standing, found := tx.Ranking(c.ranking).Get(e.ID)
	if !found {
		s.T.Errorf("%s played in %s, and is not in its result", e.Name, c)
	}
	e.scored, e.score, e.count = true, standing.Score, standing.Count
}

// corrected lets a result's post change. An event's role goes to its winners, unless it has none or a later event has given it.
func (s *sim) corrected(c *simContest) {
	c.said = ""
	role := c.event.Plan.WinnerRole
	last := cmp.Or(s.giver[role], c)
	if role != 0 && len(c.winners()) > 0 && cmp.Or(c.closes.Compare(last.closes), cmp.Compare(c.event.ID, last.event.ID)) >= 0 {
		s.giver[role] = c
	}
}

// forget takes an erased player out of all that runs.
func (s *sim) forget(p *simPlayer) {
	if !p.erased {
		p.erased, p.lastPost, s.erased = true, s.NewID(), append(s.erased, p)
	}
	for _, c := range s.contests {
		if !c.closed {
			c.entries = slices.DeleteFunc(c.entries, func(e *simEntry) bool { return e.simPlayer == p })
		}
	}
}

// giverOf is nil if no result gives a role now.
func (s *sim) giverOf(role uint64) *simContest {
	switch role {
	case s.daily.ID:
		return s.contest(storage.DailyRanking.Of(uint64(s.Now().Add(-time.Hour).Unix())/86400 - 1))
	case s.season.ID:
		if last := s.seasonAt(-1); last.closed {
			return last
		}
		return s.seasonAt(-2)
	}
	return s.giver[role]
}
