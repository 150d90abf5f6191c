package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

func (c contenders) ban(u discordtest.User, days int) {
	c.T.Helper()
	options := []any{"player", u}
	if days > 0 {
		options = append(options, "days", days)
	}
	c.Whispers(c.mo.Slash("mastermind-mod ban", options...), "banned")
	c.Pass(bottest.StandingsEdited)
}

// cupWonByAda is still running. Bo is second.
func (c contenders) cupWonByAda(options ...any) *bottest.Cup {
	cup := c.OpenCup(c.host, append(options, "winner_role", c.role, "ranking", "raw")...)
	cup.Board(c.ada).Win()
	cup.Board(c.bo).Miss(1).Win()
	return cup
}

func (c contenders) leaderboard(board string) discordtest.Message {
	return c.mo.Slash("leaderboard", "board", board).Answer()
}

func TestABanChangesNoClosedCup(t *testing.T) {
	c := newContenders(t)
	cup := c.cupWonByAda()
	cup.End()
	final := bottest.Plain(cup.Final())
	for _, days := range []int{1, 90} { // the second outlasts the cup's records
		c.ban(c.ada, days)
		c.wantHolders()
		if now := bottest.Plain(cup.Final()); now != final {
			t.Errorf("the final standings became:\n%s", now)
		}
		c.Omits(c.Says(c.leaderboard("events"), "Bo · 18"), "Ada")
		c.Pass(time.Duration(days) * bottest.Day)
		c.wantHolders("Ada")
		c.Says(c.leaderboard("events"), "Ada · 25", "Bo · 18")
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
			c.Pass(cup.Record().Ends.Time().Sub(c.Now()) - time.Minute)
			c.ban(c.ada, tc.days)
			c.Omits(cup.Announcement(), "Ada")
			c.Pass(time.Minute)
			c.Says(cup.Final(), "The winner is "+tc.winner)
			c.Whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
			c.wantHolders(tc.winner)
			c.Says(c.leaderboard("events"), tc.winner+" · 25")

			cup.Tool("reinstate", "player", c.ada).Answer()
			c.wantHolders("Ada")
			c.Says(cup.Final(), "The winner is Ada")
			c.Says(c.leaderboard("events"), "Ada · 25", "Bo · 18")
		})
	}
}

func TestABanOfAFewDaysDecidesNoSeason(t *testing.T) {
	t.Parallel()
	for days, champion := range map[int]string{3: "Ada", 90: "Bo"} {
		t.Run(champion, func(t *testing.T) {
			c := newContenders(t)
			c.setUp("Roles", "Season's champion", c.role)
			c.setUp("Channels", "Results", c.host.Channel)
			c.Awarded(c.ada, 20)
			c.Awarded(c.bo, 10)
			c.ReachUTC("2025-03-31 12:00")
			c.ban(c.ada, days)
			c.Omits(c.leaderboard("season"), "Ada")
			c.ReachUTC("2025-04-01 12:00")
			c.Says(c.Posts(c.host.Channel)[0], "1 "+champion)
			c.mo.Slash("mastermind-mod unban", "player", c.ada).Answer()
			c.wantHolders(champion)
			c.ban(c.ada, 1)
			c.Pass(bottest.Day)
			c.wantHolders(champion)

			c.mo.Press(c.mo.Slash("mastermind-mod points", "player", c.ada, "amount", 1, "season", "last").Answer(), "Confirm").Answer()
			c.wantHolders("Ada")
			c.Says(c.Posts(c.host.Channel)[0], "1 Ada · 21")
		})
	}
}

func TestAnErasedWinnerKeepsTheirPlaceAndLeavesEveryPost(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Adalberta"
	c.setUp("Channels", "Results", c.host.Channel)
	cy := c.host.Beside("Cy")
	cup := c.cupWonByAda()
	cup.Board(cy).Miss(2).Win()
	cup.End()
	knockout := c.OpenCup(c.host, "format", "knockout", "start", "in 1m")
	for _, u := range []discordtest.User{c.ada, c.bo} {
		u.Press(knockout.Notice(), "Join").Answer()
	}
	c.Pass(time.Minute)
	knockout.Board(c.ada).Win()
	c.DuelForfeited(c.ada, c.bo)
	c.ada.PressID(discordtest.Message{}, action.DailyPing.ID(action.FlagArg(true))).Answer()
	c.SolveDaily(c.ada, 1)
	c.SolveDaily(c.bo, 2)
	c.Awarded(c.ada, 500)
	c.Pass(bottest.Day)
	c.ReachUTC("2025-04-01 12:00")
	naming := func() []discordtest.Message {
		return slices.DeleteFunc(c.Posts(c.host.Channel), func(m discordtest.Message) bool {
			return !strings.Contains(bottest.Plain(m), c.ada.Name) && !strings.Contains(bottest.Plain(m), bottest.UserMention(c.ada.ID))
		})
	}
	if n := len(naming()); n != 7 { // two final standings, a start, a round, the duel, the recap and the season
		t.Fatalf("%d posts name her", n)
	}

	c.ban(cy, 1)
	c.EraseData(c.ada)
	c.Pass(bottest.Day) // the other ban ends
	for _, m := range naming() {
		t.Errorf("she is still in:\n%s", bottest.Plain(m))
	}
	c.WantNoTrace(c.ada.ID, c.ada.Name)
	c.Says(cup.Final(), "The winner is a former player", "1 a former player", "2 Bo")
	c.Says(knockout.Final(), "The winner is a former player")
	c.Says(cup.Posted("daily of")[0], "1 a former player", "2 Bo", "streak")
	cup.Tool("disqualify", "player", cy).Answer()
	c.wantHolders()
	c.Omits(c.Says(c.leaderboard("events"), "Bo · 18"), "former")
	if first := cup.Export()[1]; first[0] != "1" || first[1] != "a former player" || first[2] != "" || first[7] != "" {
		t.Errorf("the export has %q", first)
	}

	c.Pass(63 * bottest.Day)
	c.Pass(7 * bottest.Day) // they are checked once a week
	c.View(c.host.Guild, func(tx *storage.Tx) {
		for _, sent := range tx.SentPosts().All() {
			if sent.Kind != storage.SeasonPost {
				t.Errorf("this outlasts its subject: %+v", sent)
			}
		}
	})
}

func TestAPlayerWhoIsErasedWhileAPostIsOnItsWayLeavesIt(t *testing.T) {
	c := newContenders(t)
	c.setUp("Channels", "Results", c.host.Channel)
	c.SolveDaily(c.ada, 1)
	c.ReachUTC("2025-03-13 01:00")
	recap := c.ClaimNext(time.Minute)
	c.EraseData(c.ada)
	c.Check(c.Outbox.Report(t.Context(), recap, outbox.Sent, bottest.Must(c.Outbox.Send(t.Context(), recap)), ""))
	c.Says(c.Posts(c.host.Channel)[0], "Ada")
	c.Pass(bottest.StandingsEdited)
	c.Omits(c.Posts(c.host.Channel)[0], "Ada")
	c.WantNoTrace(c.ada.ID, c.ada.Name)
}

func TestABannedCheatCannotEraseTheEvidence(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Adalberta"
	cup := c.cupWonByAda()
	cup.End()
	duel := c.DuelOn(c.ada, c.bo)
	c.DuelBoardOf(c.ada, duel).Rig("CDAT").Win()
	c.DuelBoardOf(c.bo, duel).Miss(9).Win()
	c.Start(c.ada, "private", true, "hard", true).Rig("BEGL").Win() // it counts for nothing
	c.ban(c.ada, 30)
	c.EraseData(c.ada)
	c.Pass(bottest.StandingsEdited)

	c.Omits(c.Whispers(c.mo.Slash("mastermind-mod inspect", "player", c.ada), "Duels ·", "Events ·", "CDAT", "Bo · 1 duel: 1 won"), "BEGL")
	c.Whispers(c.mo.Slash("mastermind-mod bans"), c.ada.Name)
	for _, m := range append(c.Posts(c.host.Channel), cup.Standings(c.bo)) {
		c.Omits(m, c.ada.Name, bottest.UserMention(c.ada.ID))
	}
	c.Whispers(c.mo.Press(c.mo.Slash("mastermind-mod void-duels", "player", c.ada).Answer(), "Void the duels"), "Duels voided: 1")
	c.Omits(c.leaderboard("duels"), "Bo")
	cup.Tool("disqualify", "player", c.ada).Answer()
	c.wantHolders("Bo")
	if traces := c.StoredTraces(1<<62+1, c.ada.Name); len(traces) != 1 {
		t.Errorf("want her name in the ban alone, got %v", traces)
	}
	c.Pass(30 * bottest.Day)
	c.WantNoTrace(c.ada.ID, c.ada.Name)
}

func TestARoleCatchesUpAfterWeeksWithoutDiscord(t *testing.T) {
	c := newContenders(t)
	first := c.cupWonByAda("repeat", "weekly")
	c.Pass(7 * bottest.Day)
	c.wantHolders("Ada")
	first.Repetition().Board(c.bo).Win()
	const days = 20
	c.Inject(discordtest.Fault{Route: "DELETE /guilds/{guild}/members", Status: 403, Code: 50013, Times: days})
	for range days {
		c.Pass(bottest.Day)
		c.wantHolders("Ada")
	}
	c.Pass(time.Hour)
	c.wantHolders("Bo")
}

func TestASenderThatOutlastsItsLeaseIsPutRight(t *testing.T) {
	c := newContenders(t)
	cup := c.cupWonByAda()
	cup.End()
	cup.Tool("disqualify", "player", c.ada).Answer()
	var stalled []*outbox.Post
	for _, timer := range bottest.Must(c.App.Due(t.Context(), false)) {
		stalled = append(stalled, bottest.Must(c.Outbox.Claim(t.Context(), timer)))
	}
	c.SetClock(c.Now().Add(bottest.StandingsEdited))
	stalled = append(stalled, c.ClaimNext(0)) // the edit, after the role

	cup.Tool("reinstate", "player", c.ada).Answer()
	c.Pass(time.Minute) // another process takes over
	for _, post := range stalled {
		c.Check(c.Outbox.Report(t.Context(), post, outbox.Sent, bottest.Must(c.Outbox.Send(t.Context(), post)), ""))
	}
	c.Says(cup.Final(), "The winner is Bo")
	c.wantHolders("Ada")
	c.Says(cup.Final(), "The winner is Ada")
}

func TestADaysBanCostsNoDailyThatWasPlayed(t *testing.T) {
	c := newContenders(t)
	c.setUp("Roles", "Daily's winner", c.role)
	c.SolveDaily(c.ada, 1)
	c.SolveDaily(c.bo, 2)
	c.ban(c.ada, 1)
	c.ReachUTC("2025-03-13 02:00")
	c.wantHolders()
	c.ReachUTC("2025-03-13 13:00")
	c.wantHolders("Ada")
}

func TestABanDecidesADailyPlaceAlikeIfTheDayClosesInAnOutage(t *testing.T) {
	t.Parallel()
	for days, placed := range map[int]bool{1: true, 3: true, 8: false, 0: false} {
		t.Run(fmt.Sprint(days, " days"), func(t *testing.T) {
			c := newContenders(t)
			ranking := storage.DailyRanking.Of(uint64(c.Now().Unix()) / 86400)
			c.DailyOf(c.ada).Miss(1)
			c.ban(c.ada, days)
			c.BeAway(2 * bottest.Day)
			c.Pass(7 * bottest.Day)
			c.View(c.host.Guild, func(tx *storage.Tx) {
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
	offer := c.DuelOn(c.ada, c.bo)
	c.ban(c.ada, 1)
	c.Says(c.Message(offer.ID), "Bonifaz", "is over")
	c.EraseData(c.bo)
	c.Pass(bottest.StandingsEdited)
	c.Omits(c.Says(c.Message(offer.ID), "a former player"), "Bonifaz")
	c.WantNoTrace(c.bo.ID, c.bo.Name)
}

func TestACorrectionTakesNoRoleFromACupThatEndedInTheSameSecond(t *testing.T) {
	c := newContenders(t)
	first, second := c.cupWonByAda(), c.OpenCup(c.host, "winner_role", c.role)
	second.Board(c.bo).Win()
	c.Pass(time.Hour)
	c.wantHolders("Bo")
	first.Tool("disqualify", "player", c.bo).Answer()
	c.wantHolders("Bo")
}

func TestAChangeOfZoneOpensNoClosedSeason(t *testing.T) {
	c := newContenders(t)
	c.setUp("Roles", "Season's champion", c.role)
	c.Awarded(c.ada, 20)
	c.Awarded(c.bo, 10)
	c.ReachUTC("2025-04-01 02:00")
	c.setUp("General", "Time zone", "Honolulu")
	c.ban(c.ada, 1)
	c.Start(c.bo).Win()
	c.Says(c.leaderboard("season"), "April", "Bo")
	c.Pass(bottest.Day)
	c.setUp("Daily", "Mode", "super")
	c.wantHolders("Ada")
}
