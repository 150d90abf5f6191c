package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// simOccasions must each come about in a history, or the audits would have had nothing to find.
var simOccasions = []string{
	"a ban costs a place", "a short ban costs no place", "a knockout has a champion", "a repetition closes", "a season has a champion",
	"a former player has a place", "a pruned event has given points", "a winner is banned", "a role is held",
	"an event's post is read", "a recap is read", "a season's post is read", "a post names a former player",
}

// audit holds the records against the model. Discord must agree too, unless a post may still be waiting for its turn.
func (s *sim) audit() {
	s.View(s.host.Guild, func(tx *storage.Tx) {
		s.auditResults(tx)
		s.auditRunningTables(tx)
		s.auditPoints(tx)
	})
	const longestRetry = time.Hour
	if !s.refusing() && s.Now().Sub(s.trouble.last) > longestRetry+time.Minute && s.Now().Sub(s.lastClose) >= time.Minute {
		s.findPosts()
		s.auditRoles()
		s.auditResultPosts()
		s.auditNames()
		s.settled = s.Now()
		s.happened["Discord is audited"]++
	}
	for _, line := range s.Errors.Take() {
		s.T.Errorf("the bot logged: %s", line)
	}
	if s.T.Failed() {
		s.T.FailNow()
	}
}

// same ignores the order, which within a tie means nothing.
func (s *sim) same(what string, got, want []string) {
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		s.T.Errorf("%s:\n got %q\nwant %q", what, got, want)
	}
}

// nameOf is what a stored ID stands for. An erased player's own ID passes only until they are back, with the end of their ban.
func (s *sim) nameOf(id uint64) string {
	if i := slices.IndexFunc(s.players, func(p *simPlayer) bool { return p.ID == id }); i >= 0 {
		return s.players[i].shownName()
	}
	if id>>63 == 1 {
		return simFormer
	}
	return fmt.Sprint("the unknown ", id)
}

func (s *sim) auditResults(tx *storage.Tx) {
	for _, c := range s.contests {
		if !c.closed || !c.kept(s.Now()) {
			continue
		}
		s.auditTable(tx, c.name, c.ranking, c.table(0))
		for i, team := range c.event.Plan.Teams {
			if team != 0 {
				s.auditTable(tx, fmt.Sprint("team ", i+1, " of ", c), storage.TeamRanking.Of(4*c.event.ID+uint64(i)), c.table(team))
			}
		}
	}
}

func (s *sim) auditTable(tx *storage.Tx, name string, id storage.RankingID, table []simPlace) {
	var got, want []string
	stored, _ := tx.Ranking(id).Page(0, 100)
	if id.Kind() == storage.TeamRanking { // only those who solved a board count for their team
		stored = slices.DeleteFunc(stored, func(p storage.Place) bool { return p.Count == 0 })
		table = slices.DeleteFunc(table, func(p simPlace) bool { return p.count == 0 })
	}
	for _, p := range stored {
		got = append(got, fmt.Sprintf("%d %s: %d from %d", p.Rank, s.nameOf(p.Player), p.Score, p.Count))
	}
	for _, p := range table {
		want = append(want, fmt.Sprintf("%d %s: %d from %d", p.rank, p.shownName(), p.score, p.count))
		s.count("a former player has a place", p.erased)
	}
	s.same("the result of "+name, got, want)
}

// auditRunningTables wants just the banned players hidden, and no trace of the erased.
func (s *sim) auditRunningTables(tx *storage.Tx) {
	running := []storage.RankingID{storage.EventsRanking.Of(0), storage.StreakRanking.Of(0), storage.DuelRanking.Of(0)}
	for _, c := range s.contests {
		if !c.closed {
			running = append(running, c.ranking)
		}
	}
	for _, id := range running {
		for _, p := range s.players {
			_, listed := tx.Ranking(id).Get(p.ID)
			if hidden := tx.Ranking(id).IsHidden(p.ID); listed && (p.erased || hidden != p.bannedAt(s.Now())) {
				s.T.Errorf("%s (erased: %v, hidden: %v) is on the running ranking %d of kind %d", p.Name, p.erased, hidden, id.Period(), id.Kind())
			}
		}
	}
}

func (s *sim) auditPoints(tx *storage.Tx) {
	points := map[*simPlayer]int{}
	for _, c := range s.contests {
		for _, p := range c.table(0) {
			if c.isEvent() && c.points(p) > 0 && !p.erased && !p.bannedAt(s.Now()) {
				points[p.simPlayer] += c.points(p)
				s.count("a pruned event has given points", !c.kept(s.Now()))
			}
		}
	}
	var got, want []string
	stored, _ := tx.Ranking(storage.EventsRanking.Of(0)).Page(0, 100)
	for _, p := range stored {
		got = append(got, fmt.Sprint(s.nameOf(p.Player), ": ", p.Score))
	}
	for p, sum := range points {
		want = append(want, fmt.Sprint(p.Name, ": ", sum))
	}
	s.same("the events leaderboard", got, want)
}

func (s *sim) auditRoles() {
	for _, role := range s.roles() {
		var got, want []string
		for _, p := range s.players {
			if slices.Contains(s.Roles(p.Guild, p.ID), role.ID) {
				got = append(got, p.Name)
			}
		}
		giver := s.giverOf(role.ID)
		if giver == nil {
			giver = &simContest{name: "no result"}
		}
		for _, e := range giver.winners() {
			if s.count("a winner is banned", e.bannedAt(s.Now())); !e.erased && !e.bannedAt(s.Now()) {
				want = append(want, e.Name)
			}
		}
		s.count("a role is held", len(got) > 0)
		s.same("the holders of the role from "+giver.name, got, want)
	}
}

// findPosts takes in the new posts. Their subjects cannot have ended before Discord last agreed with the records.
func (s *sim) findPosts() {
	for _, channel := range s.channels {
		for _, m := range s.Posts(channel) {
			if _, known := s.posts[m.ID]; known {
				continue
			}
			switch channel {
			case s.duels:
				s.posts[m.ID] = s.settled.Add(30 * bottest.Day)
			case s.results:
				c := s.subjectOf(m)
				if c.post != 0 {
					s.T.Errorf("the results of %s were posted twice", c)
				}
				c.post, s.posts[m.ID] = m.ID, c.closes.Add(c.keptFor)
			default:
				s.posts[m.ID] = s.settled.Add(60 * bottest.Day)
			}
		}
	}
}

// subjectOf knows a day's or a season's results by the table that their button leads to.
func (s *sim) subjectOf(m discordtest.Message) *simContest {
	button, _ := m.Button("My rank")
	args := action.Parse(button.CustomID)
	kind, period := storage.RankingKind(bottest.Must(strconv.Atoi(args.Text(0)))), uint64(bottest.Must(strconv.Atoi(args.Text(1))))
	if kind == storage.SeasonRanking {
		period <<= 32
	}
	return s.contest(kind.Of(period))
}

var (
	simName      = regexp.MustCompile(`[A-Z][a-z]{2}\d{3,}|` + simFormer)
	simTableLine = regexp.MustCompile(`(?m)^\W*(\d+ (?:` + simName.String() + `)) · `)
	// Mentions go with their players, and the next repetition's time with its start.
	simPassingLine = regexp.MustCompile(`(?m)^.*(<@\d|<t:).*\n`)
)

// auditResultPosts checks a post's names and ranks against the model, and all its other words against what it said before.
func (s *sim) auditResultPosts() {
	for _, c := range s.contests {
		if c.isEvent() && c.closed && c.post == 0 && c.closes.After(s.trouble.until) {
			s.T.Errorf("the results of %s were never posted", c)
		}
		if c.post == 0 || !c.kept(s.Now()) {
			continue
		}
		text := bottest.Plain(s.Message(c.post))
		var got, want []string
		for _, line := range simTableLine.FindAllStringSubmatch(text, -1) {
			got = append(got, line[1])
		}
		for _, p := range c.table(0) {
			want = append(want, fmt.Sprint(p.rank, " ", p.shownName()))
		}
		if len(want) <= 10 { // a page
			s.same("the post of "+c.name+"\n"+text, got, want)
		}
		if winners := c.winners(); !c.isSeason() && c.event.Plan.Format != "teams" && len(winners) <= 3 { // more are not all named
			want = nil
			for _, e := range winners {
				want = append(want, e.shownName())
			}
			headline := regexp.MustCompile(`(?m)^🏆.*`).FindString(text)
			s.same("the winners in the post of "+c.name, simName.FindAllString(headline, -1), want)
		}
		words := simName.ReplaceAllString(simPassingLine.ReplaceAllString(text+"\n", ""), "someone")
		if c.said != "" {
			s.same("the post of "+c.name+" has changed", strings.Split(words, "\n"), strings.Split(c.said, "\n"))
		}
		c.said = words
		s.count("an event's post is read", c.isEvent())
		s.count("a season's post is read", c.isSeason())
		s.count("a recap is read", !c.isEvent() && !c.isSeason())
		s.count("a post names a former player", strings.Contains(text, simFormer))
	}
}

func (s *sim) auditNames() {
	for id, keptUntil := range s.posts {
		if !s.Now().Before(keptUntil) {
			continue
		}
		text := s.Message(id).Text()
		for _, p := range s.erased {
			// Once they are back and have played, a newer post may mention them again.
			back := id > p.lastPost && slices.ContainsFunc(s.players, func(now *simPlayer) bool { return now.ID == p.ID && now.played && !now.erased })
			if strings.Contains(text, p.Name) || !back && strings.Contains(text, bottest.UserMention(p.ID)) {
				s.T.Errorf("%s has erased their data, and is still in:\n%s", p.Name, text)
			}
		}
	}
}
