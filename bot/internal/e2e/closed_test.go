package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

func (c contenders) ban(u user, days int) {
	c.t.Helper()
	options := []any{"player", u}
	if days > 0 {
		options = append(options, "days", days)
	}
	c.whispers(c.mo.Slash("mastermind-mod ban", options...), "banned")
	c.pass(standingsEdited)
}

// cupWonByAda is still running. Bo is second.
func (c contenders) cupWonByAda(options ...any) *cup {
	cup := c.openCup(c.host, append(options, "winner_role", c.role, "ranking", "raw")...)
	cup.board(c.ada).win()
	cup.board(c.bo).miss(1).win()
	return cup
}

func (c contenders) leaderboard(board string) message {
	return c.mo.Slash("leaderboard", "board", board).Answer()
}

func TestABanChangesNoClosedCup(t *testing.T) {
	c := newContenders(t)
	cup := c.cupWonByAda()
	cup.end()
	final := plain(cup.final())
	for _, days := range []int{1, 90} { // the second outlasts the cup's records
		c.ban(c.ada, days)
		c.wantHolders()
		if now := plain(cup.final()); now != final {
			t.Errorf("the final standings became:\n%s", now)
		}
		c.omits(c.says(c.leaderboard("events"), "Bo · 18"), "Ada")
		c.pass(time.Duration(days) * wholeDay)
		c.wantHolders("Ada")
		c.says(c.leaderboard("events"), "Ada · 25", "Bo · 18")
	}
	c.ban(c.ada, 0)
	c.wantHolders()
}

func TestOnlyAShortBanCostsNoPlaceInWhatClosesDuringIt(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		duration string
		days     int
		winner   string
	}{{"1h", 1, "Bo"}, {"7d", 3, "Ada"}, {"7d", 7, "Bo"}, {"30d", 7, "Ada"}, {"30d", 8, "Bo"}, {"30d", 0, "Bo"}} {
		t.Run(tc.duration, func(t *testing.T) {
			c := newContenders(t)
			cup := c.cupWonByAda("duration", tc.duration)
			c.pass(cup.record().Ends.Time().Sub(c.now()) - time.Minute)
			c.ban(c.ada, tc.days)
			c.omits(cup.announcement(), "Ada")
			c.pass(time.Minute)
			c.says(cup.final(), "The winner is "+tc.winner)
			c.whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
			c.wantHolders(tc.winner)
			c.says(c.leaderboard("events"), tc.winner+" · 25")

			cup.tool("reinstate", "player", c.ada).Answer()
			c.wantHolders("Ada")
			c.says(cup.final(), "The winner is Ada")
			c.says(c.leaderboard("events"), "Ada · 25", "Bo · 18")
		})
	}
}

func TestABanOfAFewDaysDecidesNoSeason(t *testing.T) {
	t.Parallel()
	for days, champion := range map[int]string{3: "Ada", 90: "Bo"} {
		t.Run(champion, func(t *testing.T) {
			c := newContenders(t)
			c.setUp("champion-role", "role", c.role)
			c.setUp("results", "channel", c.host.Channel)
			c.awarded(c.ada, 20)
			c.awarded(c.bo, 10)
			c.reachUTC("2025-03-31 12:00")
			c.ban(c.ada, days)
			c.omits(c.leaderboard("season"), "Ada")
			c.reachUTC("2025-04-01 12:00")
			c.says(c.Posts(c.host.Channel)[0], "1 "+champion)
			c.mo.Slash("mastermind-mod unban", "player", c.ada).Answer()
			c.wantHolders(champion)
			c.ban(c.ada, 1)
			c.pass(wholeDay)
			c.wantHolders(champion)

			c.mo.Press(c.mo.Slash("mastermind-mod points", "player", c.ada, "amount", 1, "season", "last").Answer(), "Confirm").Answer()
			c.wantHolders("Ada")
			c.says(c.Posts(c.host.Channel)[0], "1 Ada · 21")
		})
	}
}

func TestAnErasedWinnerKeepsTheirPlaceAndLeavesEveryPost(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Adalberta"
	c.setUp("results", "channel", c.host.Channel)
	cy := c.host.Beside("Cy")
	cup := c.cupWonByAda()
	cup.board(cy).miss(2).win()
	cup.end()
	knockout := c.openCup(c.host, "format", "knockout", "start", "in 1m")
	for _, u := range []user{c.ada, c.bo} {
		u.Press(knockout.notice(), "Join").Answer()
	}
	c.pass(time.Minute)
	knockout.board(c.ada).win()
	c.duelForfeited(c.ada, c.bo)
	c.ada.PressID(message{}, action.DailyPing.ID(action.FlagArg(true))).Answer()
	c.solveDaily(c.ada, 1)
	c.solveDaily(c.bo, 2)
	c.awarded(c.ada, 500)
	c.pass(wholeDay)
	c.reachUTC("2025-04-01 12:00")
	naming := func() []message {
		return slices.DeleteFunc(c.Posts(c.host.Channel), func(m message) bool {
			return !strings.Contains(plain(m), c.ada.Name) && !strings.Contains(plain(m), userMention(c.ada.ID))
		})
	}
	if n := len(naming()); n != 7 { // two final standings, a start, a round, the duel, the recap and the season
		t.Fatalf("%d posts name her", n)
	}

	c.ban(cy, 1)
	c.eraseData(c.ada)
	c.pass(wholeDay) // the other ban ends
	for _, m := range naming() {
		t.Errorf("she is still in:\n%s", plain(m))
	}
	c.wantNoTrace(c.ada.ID, c.ada.Name)
	c.says(cup.final(), "The winner is a former player", "1 a former player", "2 Bo")
	c.says(knockout.final(), "The winner is a former player")
	c.says(cup.posted("daily of")[0], "1 a former player", "2 Bo", "streak")
	cup.tool("disqualify", "player", cy).Answer()
	c.wantHolders()
	c.omits(c.says(c.leaderboard("events"), "Bo · 18"), "former")
	if first := cup.export()[1]; first[0] != "1" || first[1] != "a former player" || first[2] != "" || first[7] != "" {
		t.Errorf("the export has %q", first)
	}

	c.pass(63 * wholeDay)
	c.pass(7 * wholeDay) // they are checked once a week
	c.view(c.host.Guild, func(tx *storage.Tx) {
		for _, sent := range tx.SentPosts().All() {
			if sent.Kind != storage.SeasonPost {
				t.Errorf("this outlasts its subject: %+v", sent)
			}
		}
	})
}

func TestAPlayerWhoIsErasedWhileAPostIsOnItsWayLeavesIt(t *testing.T) {
	c := newContenders(t)
	c.setUp("results", "channel", c.host.Channel)
	c.solveDaily(c.ada, 1)
	c.reachUTC("2025-03-13 01:00")
	recap := c.claimNext(time.Minute)
	c.eraseData(c.ada)
	c.check(c.Outbox.Report(t.Context(), recap, outbox.Sent, must(c.Outbox.Send(t.Context(), recap)), ""))
	c.says(c.Posts(c.host.Channel)[0], "Ada")
	c.pass(standingsEdited)
	c.omits(c.Posts(c.host.Channel)[0], "Ada")
	c.wantNoTrace(c.ada.ID, c.ada.Name)
}

func TestABannedCheatCannotEraseTheEvidence(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Adalberta"
	cup := c.cupWonByAda()
	cup.end()
	duel := c.duelOn(c.ada, c.bo)
	c.duelBoardOf(c.ada, duel).rig("CDAT").win()
	c.duelBoardOf(c.bo, duel).miss(9).win()
	c.start(c.ada, "private", true, "hard", true).rig("BEGL").win() // it counts for nothing
	c.ban(c.ada, 30)
	c.eraseData(c.ada)
	c.pass(standingsEdited)

	c.omits(c.whispers(c.mo.Slash("mastermind-mod inspect", "player", c.ada), "Duels ·", "Events ·", "CDAT", "Bo · 1 duel: 1 won"), "BEGL")
	c.whispers(c.mo.Slash("mastermind-mod bans"), c.ada.Name)
	for _, m := range append(c.Posts(c.host.Channel), cup.standings(c.bo)) {
		c.omits(m, c.ada.Name, userMention(c.ada.ID))
	}
	c.whispers(c.mo.Press(c.mo.Slash("mastermind-mod void-duels", "player", c.ada).Answer(), "Void the duels"), "Duels voided: 1")
	c.omits(c.leaderboard("duels"), "Bo")
	cup.tool("disqualify", "player", c.ada).Answer()
	c.wantHolders("Bo")
	if traces := c.storedTraces(1<<62+1, c.ada.Name); len(traces) != 1 {
		t.Errorf("want her name in the ban alone, got %v", traces)
	}
	c.pass(30 * wholeDay)
	c.wantNoTrace(c.ada.ID, c.ada.Name)
}

func TestARoleCatchesUpAfterWeeksWithoutDiscord(t *testing.T) {
	c := newContenders(t)
	first := c.cupWonByAda("repeat", "weekly")
	c.pass(7 * wholeDay)
	c.wantHolders("Ada")
	first.repetition().board(c.bo).win()
	const days = 20
	c.Inject(discordtest.Fault{Route: "DELETE /guilds/{guild}/members", Status: 403, Code: 50013, Times: days})
	for range days {
		c.pass(wholeDay)
		c.wantHolders("Ada")
	}
	c.pass(time.Hour)
	c.wantHolders("Bo")
}

func TestASenderThatOutlastsItsLeaseIsPutRight(t *testing.T) {
	c := newContenders(t)
	cup := c.cupWonByAda()
	cup.end()
	cup.tool("disqualify", "player", c.ada).Answer()
	var stalled []*outbox.Post
	for _, timer := range must(c.App.Due(t.Context(), false)) {
		stalled = append(stalled, must(c.Outbox.Claim(t.Context(), timer)))
	}
	c.setClock(c.now().Add(standingsEdited))
	stalled = append(stalled, c.claimNext(0)) // the edit, after the role

	cup.tool("reinstate", "player", c.ada).Answer()
	c.pass(time.Minute) // another process takes over
	for _, post := range stalled {
		c.check(c.Outbox.Report(t.Context(), post, outbox.Sent, must(c.Outbox.Send(t.Context(), post)), ""))
	}
	c.says(cup.final(), "The winner is Bo")
	c.wantHolders("Ada")
	c.says(cup.final(), "The winner is Ada")
}

func TestADaysBanCostsNoDailyThatWasPlayed(t *testing.T) {
	c := newContenders(t)
	c.setUp("daily-role", "role", c.role)
	c.solveDaily(c.ada, 1)
	c.solveDaily(c.bo, 2)
	c.ban(c.ada, 1)
	c.reachUTC("2025-03-13 02:00")
	c.wantHolders()
	c.reachUTC("2025-03-13 13:00")
	c.wantHolders("Ada")
}

func TestABanDecidesADailyPlaceAlikeIfTheDayClosesInAnOutage(t *testing.T) {
	t.Parallel()
	for days, placed := range map[int]bool{1: true, 3: true, 8: false, 0: false} {
		t.Run(fmt.Sprint(days, " days"), func(t *testing.T) {
			c := newContenders(t)
			ranking := storage.DailyRanking.Of(uint64(c.now().Unix()) / 86400)
			c.dailyOf(c.ada).miss(1)
			c.ban(c.ada, days)
			c.beAway(2 * wholeDay)
			c.pass(7 * wholeDay)
			c.view(c.host.Guild, func(tx *storage.Tx) {
				if _, shown := tx.Ranking(ranking).Page(0, 0); (shown == 1) != placed {
					t.Errorf("the day has %d places", shown)
				}
			})
		})
	}
}

func TestTheOfferOfADuelThatABanCancelledClosesAndLosesAnErasedName(t *testing.T) {
	c := newContenders(t)
	c.bo.Name = "Bonifaz"
	offer := c.duelOn(c.ada, c.bo)
	c.ban(c.ada, 1)
	c.says(c.Message(offer.ID), "Bonifaz", "is over")
	c.eraseData(c.bo)
	c.pass(standingsEdited)
	c.omits(c.says(c.Message(offer.ID), "a former player"), "Bonifaz")
	c.wantNoTrace(c.bo.ID, c.bo.Name)
}

func TestACorrectionTakesNoRoleFromACupThatEndedInTheSameSecond(t *testing.T) {
	c := newContenders(t)
	first, second := c.cupWonByAda(), c.openCup(c.host, "winner_role", c.role)
	second.board(c.bo).win()
	c.pass(time.Hour)
	c.wantHolders("Bo")
	first.tool("disqualify", "player", c.bo).Answer()
	c.wantHolders("Bo")
}

func TestAChangeOfZoneOpensNoClosedSeason(t *testing.T) {
	c := newContenders(t)
	c.setUp("champion-role", "role", c.role)
	c.awarded(c.ada, 20)
	c.awarded(c.bo, 10)
	c.reachUTC("2025-04-01 02:00")
	c.setUp("timezone", "zone", "Honolulu")
	c.ban(c.ada, 1)
	c.start(c.bo).win()
	c.says(c.leaderboard("season"), "April", "Bo")
	c.pass(wholeDay)
	c.setUp("daily", "mode", "super")
	c.wantHolders("Ada")
}
