package e2e

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/feature/duel"
	"mastermind/storage"
)

// duelOn has one player challenge and the other accept, and returns the message with Play.
func (w *world) duelOn(challenger, opponent user, options ...any) message {
	w.t.Helper()
	offer := challenger.Slash("duel", append([]any{"opponent", opponent}, options...)...).Answer()
	return w.says(opponent.Press(offer, "Accept").Answers(2)[0], "challenge accepted")
}

func (w *world) duelBoardOf(u user, duel message) *match {
	w.t.Helper()
	return w.follow(u, w.whispers(u.Press(duel, "Play"), "Duel"))
}

// duelPosted sends what is due, which must be one result, and returns that.
func (w *world) duelPosted(channel uint64, after time.Duration) message {
	w.t.Helper()
	before := len(w.Posts(channel))
	w.pass(after)
	posts := w.Posts(channel)
	if len(posts) != before+1 {
		w.t.Fatalf("%d new posts", len(posts)-before)
	}
	return posts[before]
}

// duelForfeited has the second player give a duel up.
func (w *world) duelForfeited(winner, loser user) message {
	w.t.Helper()
	w.duelBoardOf(loser, w.duelOn(winner, loser))
	giveUp(loser).Answer()
	return w.says(w.duelPosted(winner.Channel, 0), winner.Name+" wins", loser.Name+" · forfeited")
}

func TestWhoMayBeChallenged(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo, robot := ada.Beside("Bo"), ada.Beside("Robot")
	robot.Bot = true
	w.whispers(ada.Slash("duel", "opponent", ada), "yourself")
	w.whispers(ada.Slash("duel", "opponent", robot), "Bots do not duel")
	offer := ada.Slash("duel", "opponent", bo).Answer()
	if offer.Private || len(offer.Pings) != 1 || offer.Pings[0] != bo.ID {
		t.Errorf("want a public offer that pings Bo alone: %+v", offer)
	}
	w.whispers(ada.Slash("duel", "opponent", bo), "already have a duel")
	w.whispers(bo.Slash("duel", "opponent", ada), "already have a duel")
	for range 5 {
		w.says(ada.Beside("Cy").Slash("duel", "opponent", bo).Answer(), "challenges you")
		w.says(bo.Slash("duel", "opponent", ada.Beside("Di")).Answer(), "challenges you")
	}
	w.whispers(bo.Press(offer, "Accept"), "5 duels open")
	w.pass(time.Hour)
	w.duelOn(bo, ada)
}

func TestAnsweringAChallenge(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
	offer := func() message { return w.says(ada.Slash("duel", "opponent", bo).Answer(), "challenges you") }
	declined := offer()
	w.whispers(cy.Press(declined, "Accept"), "two other players")
	w.whispers(cy.Press(declined, "Decline"), "two other players")
	w.whispers(ada.Press(declined, "Accept"), "for your opponent")
	w.says(bo.Press(declined, "Decline").Answer(), "Bo declined")
	w.whispers(bo.Press(declined, "Accept"), "answered already")
	w.says(ada.Press(offer(), "Decline").Answer(), "Ada withdrew")

	expired := offer()
	w.setClock(w.now().Add(time.Hour))
	if m := w.says(bo.Press(expired, "Accept").Answer(), "has expired"); len(m.Buttons()) > 0 {
		t.Error("an expired offer keeps its buttons")
	}
	w.whispers(ada.Slash("duel", "opponent", bo), "has not accepted 3 challenges")
	w.pass(wholeDay)
	accepted := offer()
	w.restart()
	shown := bo.Press(accepted, "Accept").Answers(2)
	if pings := shown[1].Pings; len(pings) != 1 || pings[0] != ada.ID {
		t.Errorf("the acceptance pings %v", pings)
	}
	w.whispers(ada.Press(accepted, "Decline"), "answered already")
	w.whispers(cy.Press(shown[0], "Play"), "two other players")
}

func TestADuelOfEquallyManyGuessesSaysWhoPlayedBetter(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.duelOn(ada, bo, "mode", "classic")
	careful, careless := w.duelBoardOf(ada, duel).rig("RGBY"), w.duelBoardOf(bo, duel).rig("RGBY")
	careful.guess("RRYG")
	careful.win()
	careless.guess("OOOO")
	careless.win()
	w.says(w.duelPosted(ada.Channel, 0), "2 each in guesses, but Ada played better")
}

func TestTheLowerAdjustedTotalWins(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.duelOn(ada, bo, "mode", "classic", "boards", 2)
	first := w.duelBoardOf(ada, duel).rig("RGBY").miss(1)
	w.whispers(ada.Slash("hint", "kind", "count"), "no hints")
	w.whispers(bo.PressID(duel, action.Keypad.ID(action.IDArg(first.id))), "another player's")
	if w.duelBoardOf(ada, duel).id != first.id {
		t.Fatal("Play dealt a second board")
	}
	w.says(w.follow(ada, ada.Press(first.solve(), "Next board").Answer()).rig("RYGO").solve(), "Board 2 of 2")
	w.whispers(ada.Press(duel, "Play"), "played all your boards")
	w.restart()
	w.duelBoardOf(bo, duel).rig("VVOO").miss(12)
	w.duelBoardOf(bo, duel).rig("OVOV").win()
	w.says(w.duelPosted(ada.Channel, 0), "Ada wins the duel against Bo", "Rating 1662? (+162)", "Rating 1338? (-162)",
		"Board 1 · 13.00, not solved", "OVOV ■ ■ ■ ■", "with luck taken out Ada is still ahead of Bo")
	w.says(ada.Slash("leaderboard", "board", "duels").Answer(), "1 Ada · 1662? (1 duel)", "2 Bo · 1338?", "provisional")
	w.says(ada.Slash("leaderboard").Answer(), "Nobody has points")

	w.pass(31 * wholeDay)
	w.whispers(ada.Press(duel, "Play"), "This duel is over")
	w.view(ada.Guild, func(tx *storage.Tx) {
		for range tx.Duels().All() {
			t.Error("an old duel is kept")
		}
	})
}

func TestEqualScoresDraw(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.duelOn(ada, bo)
	w.duelBoardOf(ada, duel).win()
	w.duelBoardOf(bo, duel).win()
	w.says(w.duelPosted(ada.Channel, 0), "no winner", "Rating 1500? (0)")
}

func TestLeavingADuelForfeits(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.duelOn(ada, bo, "boards", 3)
	staying := w.duelBoardOf(ada, duel).miss(1)
	w.duelBoardOf(bo, duel).miss(1)
	giveUp(bo).Answer()
	w.omits(w.says(w.duelPosted(ada.Channel, 0), "Ada wins", "Bo · forfeited", "not finished", "No rating won", "(-162)"), "16.00")
	w.whispers(ada.Press(staying.last, "A"), "counts against nobody")
	w.whispers(ada.Slash("stats"), "has not finished a game")
}

func TestADuelsTimeRunsOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.duelOn(ada, bo)
	w.duelBoardOf(ada, duel).miss(15)
	late := w.duelBoardOf(bo, duel)
	w.setClock(w.now().Add(wholeDay))
	w.whispers(bo.Slash("guess", "code", string(late.secret)), "did not count")
	w.says(w.duelPosted(ada.Channel, 0), "Ada wins", "Bo · forfeited", "Rating")

	w.duelBoardOf(ada, w.duelOn(ada, bo)).miss(1)
	w.omits(w.says(w.duelPosted(ada.Channel, wholeDay), "no winner", "Ada · forfeited", "Bo · forfeited"), "Rating")
}

func TestPlayShowsAResultThatCannotBePosted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.Forbid(ada.Channel, true)
	duel := w.duelOn(ada, bo)
	w.duelBoardOf(bo, duel)
	giveUp(bo).Answer()
	w.pass(0)
	w.whispers(ada.Press(duel, "Play"), "This duel is over", "Ada wins")
}

func TestAPairsDuelsStopCountingForTheDay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	pair := [2]user{w.NewUser("Ada")}
	pair[1] = pair[0].Beside("Bo")
	for i := range duel.RatedDuels {
		w.says(w.duelForfeited(pair[i%2], pair[1-i%2]), "Rating")
	}
	offer := w.says(pair[0].Slash("duel", "opponent", pair[1]).Answer(), "Unrated")
	pair[1].Press(offer, "Decline").Answer()
	w.omits(w.duelForfeited(pair[0], pair[1]), "Rating")
	w.says(w.duelForfeited(pair[0], pair[0].Beside("Cy")), "Rating")
	w.reachUTC("2025-03-13 00:00")
	w.says(w.duelForfeited(pair[0], pair[1]), "Rating")
}

func TestARatingSettlesWithPlayAndLoosensWithout(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	pair := [2]user{w.NewUser("Ada")}
	pair[1] = pair[0].Beside("Bo")
	for i := range 16 {
		w.pass(wholeDay / duel.RatedDuels)
		duel := w.duelOn(pair[0], pair[1])
		w.duelBoardOf(pair[i%2], duel).miss(1).solve()
		w.duelBoardOf(pair[1-i%2], duel).miss(1)
		giveUp(pair[1-i%2]).Answer()
	}
	w.omits(w.says(pair[0].Slash("leaderboard", "board", "duels").Answer(), "(16 duels)"), "? (")
	w.pass(2 * 365 * wholeDay)
	w.says(pair[0].Slash("leaderboard", "board", "duels").Answer(), "? (16 duels)")
}

func TestAPesteredPlayerRefusesAllChallenges(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	troll := w.NewUser("Troll")
	ada := troll.Beside("Ada")
	withdrawn := troll.Press(troll.Slash("duel", "opponent", ada).Answer(), "Decline").Answer()
	settings := w.whispers(ada.Press(withdrawn, "Refuse all duels"), "Nobody can challenge you")
	w.whispers(troll.Slash("duel", "opponent", ada), "not taking challenges")
	ada.Press(ada.Slash("duel", "opponent", troll).Answer(), "Decline").Answer()
	if _, data := w.exportOf(ada); !strings.Contains(string(data), `"refuses_challenges": true`) {
		t.Error("the export lacks the choice")
	}
	w.whispers(ada.Press(settings, "Allow duels"), "can challenge you to a duel again")
	w.says(troll.Slash("duel", "opponent", ada).Answer(), "challenges you")
}

func TestAModeratorVoidsAPlayersDuels(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, bo := mo.Beside("Ada"), mo.Beside("Bo")
	w.whispers(mo.Slash("mastermind-mod void-duels", "player", ada), "no rating")
	w.duelForfeited(ada, bo)
	w.whispers(bo.Slash("mastermind-mod void-duels", "player", ada), "Manage Events")
	question := w.whispers(mo.Slash("mastermind-mod void-duels", "player", ada), "still kept: 1")
	w.whispers(mo.Press(question, "Void the duels"), "Duels voided: 1")
	w.says(bo.Slash("leaderboard", "board", "duels").Answer(), "Nobody has a rating")
	w.whispers(mo.Slash("event log"), "Voided the duels of Ada")
}

func TestTheLargestDuelResultIsPostedWhole(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser(strings.Repeat("*", 32))
	bo := ada.Beside(strings.Repeat("🦜", 32))
	offer := w.duelOn(ada, bo, "boards", duel.MaxBoards)
	for range duel.MaxBoards {
		w.duelBoardOf(ada, offer).miss(15)
		w.duelBoardOf(bo, offer).miss(15)
	}
	if rows := len(regexp.MustCompile(`[A-Z]{4}( [■○·]){4}`).FindAllString(plain(w.duelPosted(ada.Channel, 0)), -1)); rows != 2*15*duel.MaxBoards {
		t.Errorf("the result shows %d clues", rows)
	}
}
