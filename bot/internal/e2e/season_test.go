package e2e

import (
	"fmt"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

const wholeDay = 24 * time.Hour

// reachUTC lets time pass until a moment such as "2025-03-12 23:59".
func (w *world) reachUTC(moment string) {
	w.t.Helper()
	at, err := time.Parse("2006-01-02 15:04", moment)
	w.check(err)
	w.pass(at.Sub(w.now()))
}

// configured runs a subcommand of /mastermind-setup as a manager of the user's server.
func (w *world) configured(beside user, subcommand string, options ...any) message {
	w.t.Helper()
	return w.whispers(managerBeside(beside).Slash("mastermind-setup "+subcommand, options...), "Saved")
}

func managerBeside(u user) user {
	u = u.Beside("Manager")
	u.Permissions = discordtest.Moderator
	return u
}

// earned is what a board has earned a player.
func (m *match) earned(u user) int {
	for _, p := range m.record().Players {
		if p.ID == u.ID {
			return p.Points
		}
	}
	return 0
}

// soloPoints wins a game alone, and returns what it earned.
func (w *world) soloPoints(u user) int {
	w.t.Helper()
	m := w.start(u, "mode", "classic")
	m.win()
	return m.earned(u)
}

// wantCountedGames uses up a player's counted games of the day, of which so many must be left.
func (w *world) wantCountedGames(u user, left int) {
	w.t.Helper()
	for i := range left + 1 {
		if points := w.soloPoints(u); points > 0 != (i < left) {
			w.t.Fatalf("with %d counted games left, game %d earned %d points", left, i+1, points)
		}
	}
}

func pointsLine(u user, points int) string { return fmt.Sprintf("%s · %d points", u.Name, points) }

func TestAGameCountsFromItsFirstGuess(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	stop := func(u user) { u.Slash("mastermind stop").Answer() }
	hint := func(u user) { w.says(u.Slash("hint", "kind", "count").Answer(), "still fit") }
	for name, c := range map[string]struct {
		used int
		play func(user)
	}{
		"quit":           {1, func(u user) { w.start(u).miss(1); stop(u) }},
		"left idle":      {1, func(u user) { w.start(u.InNewChannel(), "private", true).miss(1) }},
		"hinted later":   {1, func(u user) { m := w.start(u).miss(1); hint(u); w.omits(m.win(), "points for") }},
		"hinted at once": {0, func(u user) { m := w.start(u); hint(u); w.omits(m.win(), "points for") }},
		"never guessed":  {0, func(u user) { w.start(u); stop(u) }},
		"in a DM":        {0, func(u user) { w.omits(w.start(u.InDM()).win(), "points") }},
		"the daily":      {0, func(u user) { w.says(w.dailyOf(u).win(), "points for Ada", "best 10 days") }},
		"a challenge": {0, func(u user) {
			maker := u.Beside("Bo")
			set := maker.Submit(maker.Slash("mastermind challenge").Answer(), "CDAT").Answer()
			w.omits(w.follow(u, set).win(), "points")
		}},
		"displaced by an event": {0, func(u user) {
			u = u.InNewChannel()
			w.start(u).miss(1)
			w.says(managerBeside(u).Slash("event create", "name", "Cup", "duration", "1h", "format", "together").Answer(), "begun")
		}},
	} {
		t.Log(name)
		ada := w.NewUser("Ada")
		c.play(ada)
		w.wantCountedGames(ada, league.CountedGames-c.used)
	}
}

func TestCountedGamesComeBackAtTheServersMidnightOnly(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada, "timezone", "zone", "Asia/Tokyo")
	w.reachUTC("2025-03-12 14:59")
	w.wantCountedGames(ada, league.CountedGames)
	late := w.start(ada).miss(1)
	w.restart()
	w.reachUTC("2025-03-12 15:01")
	w.says(late.win(), "No points: only your first 3 games")
	w.wantCountedGames(ada, league.CountedGames)
	w.configured(ada, "timezone", "zone", "UTC")
	w.wantCountedGames(ada, 0)
}

func TestSharedCreditFollowsDeduction(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	m := w.start(ada, "mode", "classic", "level", "low").rig("RGBY")
	m.guess("RGVV")
	m.guess("OOBY")
	m.by(cy).guess("VVVV")
	w.says(m.by(bo).win(), "+47 points for Ada", "a certain answer are free")
	w.omits(w.says(ada.Slash("leaderboard").Answer(), "1 "+pointsLine(ada, 47)), "Bo", "Cy")
}

func TestSeasonsRollOverInTheServersZone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo, cy, results := ada.Beside("Bo").InNewChannel(), ada.Beside("Cy").InNewChannel(), ada.InNewChannel().Channel
	w.configured(ada, "timezone", "zone", "America/New_York")
	w.configured(ada, "results", "channel", results)
	w.reachUTC("2025-04-01 03:59")
	march, inTime, tooLate := w.soloPoints(ada), w.start(bo).miss(1), w.start(cy).miss(1)
	w.says(ada.Slash("leaderboard").Answer(), "March 2025", pointsLine(ada, march))

	w.reachUTC("2025-04-01 04:01")
	inTime.win()
	w.says(ada.Slash("leaderboard").Answer(), "April 2025", "Nobody has points")
	w.restart()
	w.reachUTC("2025-04-01 05:00")
	w.omits(tooLate.win(), "points for")
	w.reachUTC("2025-06-10 12:00")
	posts := w.Posts(results)
	if len(posts) != 1 {
		t.Fatalf("%d posts, want one for March and none for the empty months", len(posts))
	}
	w.omits(w.says(posts[0], "The season is over", "March 2025", pointsLine(ada, march), pointsLine(bo, inTime.earned(bo))), "Cy")
	w.whispers(ada.Press(posts[0], "My rank"), "You are number", "March 2025")
	past := w.whispers(ada.Press(ada.Slash("leaderboard").Answer(), "Earlier season"), "March 2025", pointsLine(ada, march))
	w.whispers(ada.Press(past, "Later season"), "June 2025")
}

func TestASeasonThatAZoneTurnsBackClosesOnceAndHidesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada, "results", "channel", ada.Channel)
	w.soloPoints(ada)
	w.reachUTC("2025-04-01 00:30")
	april := w.soloPoints(ada)
	w.configured(ada, "timezone", "zone", "Pacific/Honolulu")
	w.whispers(ada.Press(w.says(ada.Slash("leaderboard").Answer(), "March"), "Later season"), "April", pointsLine(ada, april))
	for _, c := range []struct {
		at    string
		posts int
	}{{"2025-04-01 10:59", 0}, {"2025-04-01 11:00", 1}, {"2025-04-05 00:00", 1}} {
		if w.reachUTC(c.at); len(w.Posts(ada.Channel)) != c.posts {
			t.Errorf("at %s: %d posts", c.at, len(w.Posts(ada.Channel)))
		}
	}
}

func TestAdjustingPoints(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, robot := mo.Beside("Ada"), mo.Beside("Robot")
	robot.Bot = true
	ask := func(amount int, phrases ...string) message {
		return w.whispers(mo.Slash("mastermind-setup points", "player", ada, "amount", amount), phrases...)
	}
	w.whispers(mo.Slash("mastermind-setup points", "player", robot, "amount", 5), "Bots have no points")
	w.whispers(mo.Press(ask(7), "Never mind"), "Nothing was changed")

	question, demoted := ask(40, "Ada", "+40", "from 0 to 40"), mo
	demoted.Permissions = discordtest.Member
	w.whispers(demoted.Press(question, "Confirm"), "Manage Server")
	w.whispers(mo.Press(question, "Confirm"), "40 points")
	w.whispers(mo.Press(question, "Confirm"), "did nothing")
	w.says(ada.Slash("leaderboard").Answer(), pointsLine(ada, 40))

	w.whispers(mo.Press(ask(-500, "from 40 to 0"), "Confirm"), "0 points")
	w.says(ada.Slash("leaderboard").Answer(), "Nobody has points")
	w.whispers(mo.Slash("event log"), "Ada by +40", "Ada by -40")

	question = ask(9)
	w.reachUTC("2025-04-01 00:00")
	w.whispers(mo.Press(question, "Confirm"), "did nothing")
}

func TestResettingASeason(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada := mo.Beside("Ada")
	march := w.soloPoints(ada)
	w.reachUTC("2025-04-02 12:00")
	w.soloPoints(mo)
	question := w.whispers(mo.Slash("mastermind-setup reset-season"), "April 2025", "for good")
	w.says(ada.Slash("leaderboard").Answer(), "Mo")
	w.whispers(mo.Press(question, "Reset the season"), "is empty")
	since := w.soloPoints(ada)
	w.whispers(mo.Press(question, "Reset the season"), "did nothing")
	w.pass(time.Second)
	table := w.omits(w.says(ada.Slash("leaderboard").Answer(), pointsLine(ada, since)), "Mo")
	w.whispers(ada.Press(table, "Earlier season"), pointsLine(ada, march))
	w.view(mo.Guild, func(tx *storage.Tx) {
		for id := range tx.Standings(mo.ID).All() {
			t.Errorf("the reset left a standing in %x", id)
		}
	})
}

func TestAnOrganiserCorrectsAndExportsLastMonth(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	cheat, olga := ada.Beside("=Cheat"), ada.Beside("Olga")
	role := w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	olga.Roles = []uint64{role.ID}
	w.configured(ada, "organiser", "role", role)
	w.configured(ada, "results", "channel", ada.Channel)
	w.awarded(ada, 300)
	w.awarded(cheat, 900)
	w.whispers(olga.Slash("mastermind-mod export-season"), "March 2025 so far")
	w.reachUTC("2025-04-02 12:00")
	w.whispers(olga.Slash("mastermind-mod export-season"), "Nobody has points in April 2025")
	w.whispers(ada.Slash("mastermind-mod export-season", "season", "last"), "Manage Events")
	w.whispers(ada.Slash("mastermind-mod points", "player", ada, "amount", 5), "Manage Events")
	w.whispers(olga.Slash("mastermind-setup export-season"), "Manage Server")

	question := w.whispers(olga.Slash("mastermind-mod points", "player", cheat, "amount", -700, "season", "last"), "March 2025", "from 900 to 200")
	dismissed := olga
	dismissed.Roles = nil
	w.whispers(dismissed.Press(question, "Confirm"), "Manage Events")
	w.whispers(olga.Press(question, "Confirm"), "200 points")
	w.whispers(olga.Press(question, "Confirm"), "did nothing")
	w.whispers(olga.Slash("event log"), "by -700", "2025-03")
	w.says(ada.Slash("leaderboard").Answer(), "Nobody has points")

	file := w.whispers(managerBeside(ada).Slash("mastermind-setup export-season", "season", "last"), "final table of March 2025").Files[0]
	want := fmt.Sprintf("\ufeffRank,Name,Mention,Total,ID,Unusual play,Guesses judged,Solver odds (log10),Median seconds a guess\r\n"+
		"1,Ada,<@%[1]d>,300,'%[1]d,,,,\r\n2,'=Cheat,<@%[2]d>,200,'%[2]d,,,,\r\n", ada.ID, cheat.ID)
	if file.Name != "season-2025-03.csv" || string(file.Data) != want {
		t.Errorf("%s holds %q, want %q", file.Name, file.Data, want)
	}

	question = w.whispers(olga.Slash("mastermind-mod points", "player", ada, "amount", 5, "season", "last"), "March 2025")
	w.reachUTC("2025-05-02 12:00")
	w.whispers(olga.Press(question, "Confirm"), "did nothing")
	w.whispers(olga.Press(olga.Slash("mastermind-mod points", "player", ada, "amount", 5, "season", "last").Answer(), "Confirm"), "5 points")
	if w.pass(time.Hour); len(w.Posts(ada.Channel)) != 1 {
		t.Errorf("%d posts, want only March's results", len(w.Posts(ada.Channel)))
	}
}

func TestAnEndingSaysWhenSharedPlayHasFilledTheDay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	var ending message
	for range 7 {
		m := w.start(bo, "mode", "classic", "level", "low").rig("RGBY")
		m.guess("RGVV")
		ending = m.by(ada).win()
	}
	w.omits(w.says(ending, "games are used up for Ada"), "points for")
	w.says(ada.Slash("leaderboard").Answer(), "Ada · 24")
	w.says(w.start(ada, "mode", "classic").win(), "takes the place of shared play")
}

func TestASharedGameByOtherRulesBlamesNobodysDay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	m := w.start(ada, "mode", "classic", "length", 3).rig("RGB")
	m.guess("RRR")
	w.omits(w.says(m.by(ada.Beside("Bo")).win(), "Congratulations"), "used up", "points for", "earn most")
	w.wantCountedGames(ada, league.CountedGames)
}
