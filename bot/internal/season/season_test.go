package season_test

import (
	"fmt"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

func TestAGameCountsFromItsFirstGuess(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	stop := func(u discordtest.User) { u.Slash("mastermind stop").Answer() }
	hint := func(u discordtest.User) { w.Says(u.Slash("hint", "kind", "count").Answer(), "still fit") }
	for name, c := range map[string]struct {
		used int
		play func(discordtest.User)
	}{
		"quit":           {1, func(u discordtest.User) { w.Start(u).Miss(1); stop(u) }},
		"left idle":      {1, func(u discordtest.User) { w.Start(u.InNewChannel(), "private", true).Miss(1) }},
		"hinted later":   {1, func(u discordtest.User) { m := w.Start(u).Miss(1); hint(u); w.Omits(m.Win(), "points for") }},
		"hinted at once": {0, func(u discordtest.User) { m := w.Start(u); hint(u); w.Omits(m.Win(), "points for") }},
		"never guessed":  {0, func(u discordtest.User) { w.Start(u); stop(u) }},
		"in a DM":        {0, func(u discordtest.User) { w.Omits(w.Start(u.InDM()).Win(), "points") }},
		"the daily":      {0, func(u discordtest.User) { w.Says(w.DailyOf(u).Win(), "points for Ada", "today for the /leaderboard") }},
		"a challenge": {0, func(u discordtest.User) {
			maker := u.Beside("Bo")
			set := maker.Submit(maker.Slash("mastermind challenge").Answer(), "CDAT").Answer()
			w.Omits(w.Follow(u, set).Win(), "points for")
		}},
		"displaced by an event": {0, func(u discordtest.User) {
			u = u.InNewChannel()
			w.Start(u).Miss(1)
			w.Says(bottest.ManagerBeside(u).Slash("event create", "name", "Cup", "duration", "1h", "format", "together").Answer(), "begun")
		}},
	} {
		t.Log(name)
		ada := w.NewUser("Ada")
		c.play(ada)
		w.WantCountedGames(ada, league.CountedGames-c.used)
	}
}

func TestCountedGamesComeBackAtTheServersMidnightOnly(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.InZone(ada, "Asia/Tokyo")
	w.ReachUTC("2025-03-12 14:59")
	w.WantCountedGames(ada, league.CountedGames)
	late := w.Start(ada).Miss(1)
	w.Restart()
	w.ReachUTC("2025-03-12 15:01")
	w.Says(late.Win(), "No points: only your first 3 games")
	w.WantCountedGames(ada, league.CountedGames)
	w.InZone(ada, "UTC")
	w.WantCountedGames(ada, 0)
}

func TestSharedCreditFollowsDeduction(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	m := w.Start(ada, "mode", "classic", "level", "low").Rig("RGBY")
	m.Guess("RGVV")
	m.Guess("OOBY")
	m.By(cy).Guess("VVVV")
	w.Says(m.By(bo).Win(), "+47 points for Ada: 1 guess used the clues", "+0 points for Cy: 1 guess missed the only code left", "+0 points for Bo\n", "The first guess earns nothing")
	w.Omits(w.Says(ada.Slash("leaderboard").Answer(), "1 "+bottest.PointsLine(ada, 47)), "Bo", "Cy")
}

func TestSeasonsRollOverInTheServersZone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo, cy, results := ada.Beside("Bo").InNewChannel(), ada.Beside("Cy").InNewChannel(), ada.InNewChannel().Channel
	w.InZone(ada, "America/New_York")
	w.Configured(ada, "Channels", "Results", results)
	w.ReachUTC("2025-04-01 03:59")
	march, inTime, tooLate := w.SoloPoints(ada), w.Start(bo).Miss(1), w.Start(cy).Miss(1)
	w.Says(ada.Slash("leaderboard").Answer(), "March 2025", bottest.PointsLine(ada, march))

	w.ReachUTC("2025-04-01 04:01")
	inTime.Win()
	w.Says(ada.Slash("leaderboard").Answer(), "April 2025", "Nobody has points")
	w.Restart()
	w.ReachUTC("2025-04-01 05:00")
	w.Omits(tooLate.Win(), "points for")
	w.ReachUTC("2025-06-10 12:00")
	posts := w.Posts(results)
	if len(posts) != 1 {
		t.Fatalf("%d posts, want one for March and none for the empty months", len(posts))
	}
	w.Omits(w.Says(posts[0], "The season is over", "March 2025", bottest.PointsLine(ada, march), bottest.PointsLine(bo, inTime.Earned(bo))), "Cy")
	w.Whispers(ada.Press(posts[0], "My rank"), "You are number", "March 2025")
	past := w.Whispers(ada.Press(ada.Slash("leaderboard").Answer(), "Earlier season"), "March 2025", bottest.PointsLine(ada, march))
	w.Whispers(ada.Press(past, "Later season"), "June 2025")
}

func TestASeasonThatAZoneTurnsBackClosesOnceAndHidesNothing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Configured(ada, "Channels", "Results", ada.Channel)
	w.SoloPoints(ada)
	w.ReachUTC("2025-04-01 00:30")
	april := w.SoloPoints(ada)
	w.InZone(ada, "Pacific/Honolulu")
	w.Whispers(ada.Press(w.Says(ada.Slash("leaderboard").Answer(), "March"), "Later season"), "April", bottest.PointsLine(ada, april))
	for _, c := range []struct {
		at    string
		posts int
	}{{"2025-04-01 10:59", 0}, {"2025-04-01 11:00", 1}, {"2025-04-05 00:00", 1}} {
		if w.ReachUTC(c.at); len(w.Posts(ada.Channel)) != c.posts {
			t.Errorf("at %s: %d posts", c.at, len(w.Posts(ada.Channel)))
		}
	}
}

func TestAdjustingPoints(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada, robot := mo.Beside("Ada"), mo.Beside("Robot")
	robot.Bot = true
	ask := func(amount int, phrases ...string) discordtest.Message {
		return w.Whispers(mo.Slash("mastermind-mod points", "player", ada, "amount", amount), phrases...)
	}
	w.Whispers(mo.Slash("mastermind-mod points", "player", robot, "amount", 5), "Bots have no points")
	w.Whispers(mo.Press(ask(7), "Never mind"), "Nothing was changed")

	question, demoted := ask(40, "Ada", "+40", "from 0 to 40"), mo
	demoted.Permissions = discordtest.Member
	w.Whispers(demoted.Press(question, "Confirm"), "Manage Events")
	w.Whispers(mo.Press(question, "Confirm"), "40 points")
	w.Whispers(mo.Press(question, "Confirm"), "did nothing")
	w.Says(ada.Slash("leaderboard").Answer(), bottest.PointsLine(ada, 40))

	w.Whispers(mo.Press(ask(-500, "from 40 to 0"), "Confirm"), "0 points")
	w.Says(ada.Slash("leaderboard").Answer(), "Nobody has points")
	w.Whispers(mo.Slash("event log"), "Ada by +40", "Ada by -40")

	question = ask(9)
	w.ReachUTC("2025-04-01 00:00")
	w.Whispers(mo.Press(question, "Confirm"), "did nothing")
}

func TestResettingASeason(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada := mo.Beside("Ada")
	march := w.SoloPoints(ada)
	w.ReachUTC("2025-04-02 12:00")
	w.SoloPoints(mo)
	question := w.Whispers(mo.Press(bottest.Panel(mo), "Reset season"), "April 2025", "for good")
	w.Says(ada.Slash("leaderboard").Answer(), "Mo")
	w.Whispers(mo.Press(question, "Reset the season"), "is empty")
	since := w.SoloPoints(ada)
	w.Whispers(mo.Press(question, "Reset the season"), "did nothing")
	w.Pass(time.Second)
	table := w.Omits(w.Says(ada.Slash("leaderboard").Answer(), bottest.PointsLine(ada, since)), "Mo")
	w.Whispers(ada.Press(table, "Earlier season"), bottest.PointsLine(ada, march))
	w.View(mo.Guild, func(tx *storage.Tx) {
		for id := range tx.Standings(mo.ID).All() {
			t.Errorf("the reset left a standing in %x", id)
		}
	})
}

func TestAnOrganiserCorrectsAndExportsLastMonth(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	cheat, olga := ada.Beside("=Cheat"), ada.Beside("Olga")
	role := w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	olga.Roles = []uint64{role.ID}
	w.Configured(ada, "Roles", "Organisers", role)
	w.Configured(ada, "Channels", "Results", ada.Channel)
	w.Awarded(ada, 300)
	w.Awarded(cheat, 900)
	w.Whispers(olga.Slash("mastermind-mod export-season"), "March 2025 so far")
	w.ReachUTC("2025-04-02 12:00")
	w.Whispers(olga.Slash("mastermind-mod export-season"), "Nobody has points in April 2025")
	w.Whispers(ada.Slash("mastermind-mod export-season", "season", "last"), "Manage Events")
	w.Whispers(ada.Slash("mastermind-mod points", "player", ada, "amount", 5), "Manage Events")
	w.Whispers(olga.PressID(discordtest.Message{}, action.AskReset.ID()), "Manage Server")

	question := w.Whispers(olga.Slash("mastermind-mod points", "player", cheat, "amount", -700, "season", "last"), "March 2025", "from 900 to 200")
	dismissed := olga
	dismissed.Roles = nil
	w.Whispers(dismissed.Press(question, "Confirm"), "Manage Events")
	w.Whispers(olga.Press(question, "Confirm"), "200 points")
	w.Whispers(olga.Press(question, "Confirm"), "did nothing")
	w.Whispers(olga.Slash("event log"), "by -700", "2025-03")
	w.Says(ada.Slash("leaderboard").Answer(), "Nobody has points")

	file := w.Whispers(bottest.ManagerBeside(ada).Slash("mastermind-mod export-season", "season", "last"), "final table of March 2025").Files[0]
	want := fmt.Sprintf("\ufeffRank,Name,Mention,Total,ID,Unusual play,Guesses judged,Times likelier from a solver,Median seconds a guess\r\n"+
		"1,Ada,<@%[1]d>,300,'%[1]d,,,,\r\n2,'=Cheat,<@%[2]d>,200,'%[2]d,,,,\r\n", ada.ID, cheat.ID)
	if file.Name != "season-2025-03.csv" || string(file.Data) != want {
		t.Errorf("%s holds %q, want %q", file.Name, file.Data, want)
	}

	question = w.Whispers(olga.Slash("mastermind-mod points", "player", ada, "amount", 5, "season", "last"), "March 2025")
	w.ReachUTC("2025-05-02 12:00")
	w.Whispers(olga.Press(question, "Confirm"), "did nothing")
	w.Whispers(olga.Press(olga.Slash("mastermind-mod points", "player", ada, "amount", 5, "season", "last").Answer(), "Confirm"), "5 points")
	if w.Pass(time.Hour); len(w.Posts(ada.Channel)) != 1 {
		t.Errorf("%d posts, want only March's results", len(w.Posts(ada.Channel)))
	}
}

func TestAnEndingSaysWhenSharedPlayHasFilledTheDay(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	var ending discordtest.Message
	for range 7 {
		m := w.Start(bo, "mode", "classic", "level", "low").Rig("RGBY")
		m.Guess("RGVV")
		ending = m.By(ada).Win()
	}
	w.Says(ending, "+0 points for Ada: 1 guess", "; a day counts only the guesses of about 3 games")
	w.Says(ada.Slash("leaderboard").Answer(), "Ada · 24")
	w.Says(w.Start(ada, "mode", "classic").Win(), "replaces some of today's points from shared games")
}

func TestASharedGameByOtherRulesBlamesNobodysDay(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m := w.Start(ada, "mode", "classic", "length", 3).Rig("RGB")
	m.Guess("RRR")
	w.Omits(w.Says(m.By(ada.Beside("Bo")).Win(), "Congratulations"), "used up", "points for", "earn most")
	w.WantCountedGames(ada, league.CountedGames)
}
