package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/league"
)

func TestABoardThatCannotBePlayedGivesWayToTheChannels(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	ada, bo := mo.Beside("Ada"), mo.Beside("Bo")
	mo.Slash("event create", "name", "Cup", "duration", "7d").Answer()
	w.pass(0)
	announcement := w.Posts(mo.Channel)[0]
	ada.Press(announcement, "Play").Answer()
	bo.Press(announcement, "Play").Answer()
	mo.Slash("event disqualify", "player", bo).Answer()
	w.whispers(bo.Press(announcement, "Standings"), "taken you out")
	m := w.start(mo).by(bo).miss(1)
	mo.Press(mo.Slash("event end").Answer(), "End it now").Answer()
	w.says(m.by(ada).win(), "Channel game")
}

func TestAGuessForTheChannelNeverLandsOnARankedBoard(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	daily := w.follow(ada, ada.Slash("daily").Answer())
	shared := w.start(ada)
	ada.Press(ada.Slash("mastermind board").Answer(), "To: Channel game").Answer()
	shared.miss(1).by(ada.Beside("Bo")).win()
	w.whispers(ada.Slash("guess", "code", string(shared.secret)), "No game")

	w.pass(time.Minute)
	w.start(shared.user)
	w.whispers(ada.Slash("guess", "code", "CDAT"), "Which board")
	if len(daily.record().Moves) > 0 {
		t.Error("the daily lost a turn")
	}
}

func TestStopAsksWhichBoardIsMeant(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.start(ada)
	daily := w.follow(ada, ada.Slash("daily").Answer())
	asked := w.whispers(ada.Slash("mastermind stop"), "counts as 16")
	w.says(ada.Press(asked, "Stop the channel's game").Answers(2)[1], "Channel game", "The solution is")
	daily.miss(1)
	w.whispers(giveUp(ada), "Daily", "The solution is")
}

func TestStoppingARivalsGameDoesNotSpoilTheirDay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.start(ada).rig("CDAT").by(bo).guess("CDAS")
	bo.Slash("guess", "code", "CDAB").Answer()
	w.says(ada.Slash("mastermind stop").Answer(), "points for Bo")
	w.omits(bo.Slash("stats").Answer(), "16.00")
	w.wantCountedGames(bo, league.CountedGames)
}

func TestPlayAgainFollowsALaterLevel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	ada.Slash("level", "level", "low").Answer()
	w.pass(time.Second)
	again := w.follow(ada, ada.Press(w.start(ada, "mode", "classic", "level", "high").win(), "Play again").Answer())
	won := w.says(again.win(), "Classic, high")
	w.pass(time.Second)
	ada.Slash("level", "level", "low").Answer()
	w.says(ada.Press(won, "Play again").Answer(), "Classic, low")
}

func TestALateAnswerDoesNotOpenTheNextRound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	mo.Slash("event create", "name", "Relay", "duration", "1h", "format", "together", "repeat", "daily").Answer()
	w.pass(0)
	first := w.follow(mo, w.Posts(mo.Channel)[1]).rig("CDAT")
	first.win()
	w.pass(0)
	second := w.follow(mo.Beside("Bo"), w.Posts(mo.Channel)[2]).rig("BEGL")
	w.whispers(second.user.Slash("guess", "code", "CDAT"), "did not count")
	w.pass(time.Minute)
	second.guess("CDAT")
}

func TestASeriesCanEndAfterItsRunningEvent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	mo.Slash("event create", "name", "Cup", "duration", "1h", "repeat", "daily").Answer()
	if choices := mo.Complete("event cancel", "event", 1).Answer().Choices; len(choices) != 1 || choices[0].Value != "1" {
		t.Errorf("the option is completed with %+v", choices)
	}
	w.whispers(mo.Press(mo.Slash("event cancel").Answer(), "Let it finish, then stop"), "does not repeat")
	w.pass(time.Hour)
	w.omits(w.whispers(mo.Slash("event list"), "#1", "Ended"), "#2")
}

func TestTheNextRoundTakesGuessesAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	bo := mo.Beside("Bo")
	mo.Slash("event create", "name", "Relay", "duration", "1h", "format", "together").Answer()
	w.pass(0)
	bo.Press(w.Posts(mo.Channel)[0], "Play").Answer()
	w.follow(mo, w.Posts(mo.Channel)[1]).rig("CDAT").win()
	w.pass(0)
	w.follow(bo, w.Posts(mo.Channel)[2]).rig("BEGL").guess("MPRS")
}

func TestAGuessThatCouldBeForTwoBoardsIsKept(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	daily := w.dailyOf(ada).rig("CDAT").miss(1)
	shared := w.start(ada.Beside("Bo")).rig("CDAT")
	w.restart()
	asked := w.whispers(ada.Slash("guess", "code", "bear emu goat lizard"), "Which board", "Daily")
	w.says(ada.Press(asked, "Channel game").Answers(2)[1], "BEGL", "Channel game")
	shared.tried = append(shared.tried, "BEGL")
	shared.by(ada).win() // she has turned to the channel

	w.pass(time.Minute)
	asked = w.whispers(ada.Slash("guess", "code", "MPRS"), "game is over", "Daily")
	w.whispers(ada.Press(asked, "Daily"), "MPRS", "13 turns left")
	daily.tried = append(daily.tried, "MPRS")
	daily.miss(1)

	// Where the rules differ, the guess comes back to be corrected.
	colors := w.start(ada.Beside("Bo"), "mode", "classic")
	modal := ada.Press(ada.Slash("guess", "code", "CDAT").Answer(), "Channel game").Answer()
	if modal.Input().Value != "CDAT" || len(colors.record().Moves) > 0 {
		t.Errorf("got %+v", modal)
	}
}

func TestStopNamesTheBoardAndItsCost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.dailyOf(ada).win()
	w.pass(wholeDay)
	w.duelBoardOf(ada, w.duelOn(ada, ada.Beside("Bo")))
	daily := w.dailyOf(ada)
	asked := w.omits(w.whispers(ada.Slash("mastermind stop"), "daily of 13 March", "counts as 16", "streak of 1 day ends"), "solution")
	asked = w.whispers(ada.Press(asked, "Give up Duel with Bo instead"), "forfeit")
	w.whispers(ada.Press(asked, "Yes, give up"), "Duel", "The solution is")
	w.says(daily.win(), "2 days in a row")
}

func TestAnAnswerToAFriendsGuessSpendsNoRankedTurn(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"puzzle", "daily"} {
		w := newWorld(t)
		ada := w.NewUser("Ada")
		bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
		shared := w.start(ada).miss(1)
		own, bystanders := w.follow(ada, ada.Slash(command).Answer()), w.follow(cy, cy.Slash(command).Answer())
		shared.by(bo).miss(1)
		w.whispers(ada.Slash("guess", "code", string(shared.wrong())), "Which board")
		if len(own.record().Moves) > 0 {
			t.Errorf("the %s lost a turn", command)
		}
		bystanders.win() // Cy has no part in the channel's game
		ada.Slash(command).Answer()
		own.win()
	}
}
