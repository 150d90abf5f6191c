package play_test

import (
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/league"
)

func TestABoardThatCannotBePlayedGivesWayToTheChannels(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	ada, bo := mo.Beside("Ada"), mo.Beside("Bo")
	mo.Slash("event create", "name", "Cup", "duration", "7d").Answer()
	w.Pass(0)
	announcement := w.Posts(mo.Channel)[0]
	ada.Press(announcement, "Play").Answer()
	bo.Press(announcement, "Play").Answer()
	mo.Slash("event disqualify", "player", bo).Answer()
	w.Whispers(bo.Press(announcement, "Standings"), "taken you out")
	m := w.Start(mo).By(bo).Miss(1)
	mo.Press(mo.Slash("event end").Answer(), "End it now").Answer()
	w.Says(m.By(ada).Win(), "Channel game")
}

func TestAGuessForTheChannelNeverLandsOnARankedBoard(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	daily := w.Follow(ada, ada.Slash("daily").Answer())
	shared := w.Start(ada)
	ada.Press(ada.Slash("mastermind board").Answer(), "To: Channel game").Answer()
	shared.Miss(1).By(ada.Beside("Bo")).Win()
	w.Whispers(ada.Slash("guess", "code", string(shared.Secret)), "No game")

	w.Pass(time.Minute)
	w.Start(shared.User)
	w.Whispers(ada.Slash("guess", "code", "CDAT"), "Which board")
	if len(daily.Record().Moves) > 0 {
		t.Error("the daily lost a turn")
	}
}

func TestStopAsksWhichBoardIsMeant(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Start(ada)
	daily := w.Follow(ada, ada.Slash("daily").Answer())
	asked := w.Whispers(ada.Slash("mastermind stop"), "counts as 16")
	w.Says(ada.Press(asked, "Stop the channel's game").Answer(), "Channel game", "The solution is")
	daily.Miss(1)
	w.Whispers(bottest.GiveUp(ada), "Daily", "The solution is")
}

func TestStoppingARivalsGameDoesNotSpoilTheirDay(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.Start(ada).Rig("CDAT").By(bo).Guess("CDAS")
	bo.Slash("guess", "code", "CDAB").Answer()
	w.Says(ada.Slash("mastermind stop").Answer(), "points for Bo")
	w.Omits(bo.Slash("stats").Answer(), "16.00")
	w.WantCountedGames(bo, league.CountedGames)
}

func TestPlayAgainFollowsALaterLevel(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	ada.Slash("level", "level", "low").Answer()
	w.Pass(time.Second)
	again := w.Follow(ada, ada.Press(w.Start(ada, "mode", "classic", "level", "high").Win(), "Play again").Answer())
	won := w.Says(again.Win(), "Classic\n")
	w.Pass(time.Second)
	ada.Slash("level", "level", "low").Answer()
	w.Says(ada.Press(won, "Play again").Answer(), "Classic, level low")
}

func TestALateAnswerDoesNotOpenTheNextRound(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	mo.Slash("event create", "name", "Relay", "duration", "1h", "format", "together", "repeat", "daily").Answer()
	w.Pass(0)
	first := w.Follow(mo, w.Posts(mo.Channel)[1]).Rig("CDAT")
	first.Win()
	w.Pass(0)
	second := w.Follow(mo.Beside("Bo"), w.Posts(mo.Channel)[2]).Rig("BEGL")
	w.Whispers(second.User.Slash("guess", "code", "CDAT"), "did not count")
	w.Pass(time.Minute)
	second.Guess("CDAT")
}

func TestASeriesCanEndAfterItsRunningEvent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	mo.Slash("event create", "name", "Cup", "duration", "1h", "repeat", "daily").Answer()
	if choices := mo.Complete("event cancel", "event", 1).Answer().Choices; len(choices) != 1 || choices[0].Value != "1" {
		t.Errorf("the option is completed with %+v", choices)
	}
	w.Whispers(mo.Press(mo.Slash("event cancel").Answer(), "Let it finish, then stop"), "does not repeat")
	w.Pass(time.Hour)
	w.Omits(w.Whispers(mo.Slash("event list"), "#1", "Ended"), "#2")
}

func TestTheNextRoundTakesGuessesAtOnce(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	bo := mo.Beside("Bo")
	mo.Slash("event create", "name", "Relay", "duration", "1h", "format", "together").Answer()
	w.Pass(0)
	bo.Press(w.Posts(mo.Channel)[0], "Play").Answer()
	w.Follow(mo, w.Posts(mo.Channel)[1]).Rig("CDAT").Win()
	w.Pass(0)
	w.Follow(bo, w.Posts(mo.Channel)[2]).Rig("BEGL").Guess("MPRS")
}

func TestAGuessThatCouldBeForTwoBoardsIsKept(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	daily := w.DailyOf(ada).Rig("CDAT").Miss(1)
	shared := w.Start(ada.Beside("Bo")).Rig("CDAT")
	w.Restart()
	asked := w.Whispers(ada.Slash("guess", "code", "bear emu goat lizard"), "Which board", "Daily")
	w.Says(ada.Press(asked, "Channel game").Answer(), "BEGL", "Channel game")
	shared.Tried = append(shared.Tried, "BEGL")
	shared.By(ada).Win() // she has turned to the channel

	w.Pass(time.Minute)
	asked = w.Whispers(ada.Slash("guess", "code", "MPRS"), "game is over", "Daily")
	w.Whispers(ada.Press(asked, "Daily"), "MPRS", "13 guesses left")
	daily.Tried = append(daily.Tried, "MPRS")
	daily.Miss(1)

	// Where the rules differ, the guess comes back to be corrected.
	colors := w.Start(ada.Beside("Bo"), "mode", "classic")
	modal := ada.Press(ada.Slash("guess", "code", "CDAT").Answer(), "Channel game").Answer()
	if modal.Input().Value != "CDAT" || len(colors.Record().Moves) > 0 {
		t.Errorf("got %+v", modal)
	}
}

func TestStopNamesTheBoardAndItsCost(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.DailyOf(ada).Win()
	w.Pass(bottest.Day)
	w.DuelBoardOf(ada, w.DuelOn(ada, ada.Beside("Bo")))
	daily := w.DailyOf(ada)
	asked := w.Omits(w.Whispers(ada.Slash("mastermind stop"), "daily of 13 March", "counts as 16", "streak of 1 day ends"), "solution")
	asked = w.Whispers(ada.Press(asked, "Give up Duel with Bo instead"), "Your opponent then wins")
	w.Whispers(ada.Press(asked, "Yes, give up"), "Duel", "The solution is")
	w.Says(daily.Win(), "2 days in a row")
}

func TestAnAnswerToAFriendsGuessSpendsNoRankedTurn(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"puzzle", "daily"} {
		w := bottest.NewWorld(t)
		ada := w.NewUser("Ada")
		bo, cy := ada.Beside("Bo"), ada.Beside("Cy")
		shared := w.Start(ada).Miss(1)
		own, bystanders := w.Follow(ada, ada.Slash(command).Answer()), w.Follow(cy, cy.Slash(command).Answer())
		shared.By(bo).Miss(1)
		w.Whispers(ada.Slash("guess", "code", string(shared.Wrong())), "Which board")
		if len(own.Record().Moves) > 0 {
			t.Errorf("the %s lost a turn", command)
		}
		bystanders.Win() // Cy has no part in the channel's game
		ada.Slash(command).Answer()
		own.Win()
	}
}

func TestATypedGuessAsksIfAnotherPrivateBoardWasPlayedSince(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for way, guess := range map[string]func(*bottest.Match){
		"dialog": func(m *bottest.Match) { m.User.Submit(m.User.Press(m.Last, "Type").Answer(), "ABEG").Answer() },
		"keypad": func(m *bottest.Match) { m.User.Press(bottest.Tap(m.User, m.Last, "ABEG"), "Submit").Answer() },
	} {
		for _, first := range [][]any{{"daily"}, {"mastermind start", "private", true}} {
			ada := w.NewUser("Ada")
			played := w.Follow(ada, ada.Slash(first[0].(string), first[1:]...).Answer()).Rig("CDAT")
			puzzle := w.Follow(ada, ada.Slash("puzzle").Answer())
			guess(played)
			asked := w.Whispers(ada.Slash("guess", "code", "LMPR"), "Which board", "Puzzle")
			ada.PressID(asked, asked.Buttons()[0].CustomID).Answer()
			ada.Slash("guess", "code", "LMPS").Answer()
			if len(puzzle.Record().Moves) > 0 || len(played.Record().Moves) != 3 {
				t.Errorf("after a guess on the %s of /%s, the next went to the puzzle", way, first[0])
			}
		}
	}
}

func TestAGuessOnTheDailysKeypadLeavesTypedOnesOnTheBoardOpenedLater(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	daily, practice := w.DailyOf(ada).Rig("CDAT"), w.Start(ada, "private", true).Rig("CDAT")
	ada.Press(bottest.Tap(ada, daily.Last, "ABEG"), "Submit").Answer()
	ada.Slash("guess", "code", "LMPR").Answer()
	if got := []int{len(daily.Record().Moves), len(practice.Record().Moves)}; got[0] != 1 || got[1] != 1 {
		t.Errorf("the daily and the practice game have %d guesses", got)
	}
	w.Whispers(ada.Slash("guess", "code", "CDAT"), "Congratulations")
	w.Whispers(ada.Slash("guess", "code", "LMPR"), "is over", "has not counted")
}

func TestTheQuestionOffersEveryBoardInDoubt(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	practice := w.Start(ada, "private", true).Rig("CDAT")
	w.DailyOf(ada)
	ada.Press(bottest.Tap(ada, practice.Last, "ABEG"), "Submit").Answer()
	w.Start(ada.Beside("Bo"))
	var offered []string
	for _, button := range w.Whispers(ada.Slash("guess", "code", "LMPR"), "Which board").Buttons() {
		offered = append(offered, button.Label)
	}
	if want := []string{"Channel game", "Private game", "Daily"}; !slices.Equal(offered, want) {
		t.Errorf("it offers %q, want %q", offered, want)
	}
}

func TestAPlayerWhoTurnedToTheChannelStaysThere(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	daily, shared := w.DailyOf(ada).Rig("CDAT"), w.Start(ada)
	ada.Press(ada.Slash("mastermind board").Answer(), "To: Channel game").Answer()
	w.Whispers(ada.Submit(ada.Press(daily.Last, "Type").Answer(), "ABEG"), "Daily", "14 guesses left")
	shared.Miss(1)
}

func TestAGuessForAnEndedBoardSpendsNoTurnOfTheOneBeneath(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*bottest.World, discordtest.User){
		"a win": func(w *bottest.World, u discordtest.User) { w.Start(u, "private", true).Win() },
		"a puzzle": func(w *bottest.World, u discordtest.User) {
			w.Follow(u, u.Slash("puzzle", "streak", true).Answer()).Win()
		},
		"the clock": func(w *bottest.World, u discordtest.User) {
			w.Follow(u, u.Press(w.CupFor(u), "Play").Answer()).Miss(1)
			w.Pass(3 * time.Hour)
		},
	} {
		w := bottest.NewWorld(t)
		ada := w.NewUser("Ada")
		daily := w.DailyOf(ada).Rig("CDAT")
		end(w, ada)
		asked := ada.Slash("guess", "code", "ABEG").Answer()
		if len(daily.Record().Moves) > 0 {
			t.Fatalf("after %s on another board, the daily lost a turn", name)
		}
		w.Whispers(ada.Press(w.Says(asked, "is over", "has not counted"), "Daily"), "14 guesses left")
		w.Whispers(ada.Slash("guess", "code", "LMPR"), "13 guesses left")
	}
}

func TestTheAnswerToWhichBoardHoldsAlsoIfTheGuessNeedsCorrecting(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.DailyOf(ada)
	shared := w.Start(ada.Beside("Bo")).Rig("CDAT")
	modal := ada.Press(w.Whispers(ada.Slash("guess", "code", "BEG"), "Which board"), "Channel game").Answer()
	w.Says(ada.Submit(modal, "BEGL").Answer(), "Channel game")
	shared.Tried = append(shared.Tried, "BEGL")
	shared.By(ada).Miss(1)
}

func TestStopOffersNoBoardThatThePlayerCannotStop(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.OpenCup(mo, "format", "together")
	for _, u := range []discordtest.User{mo, mo.Beside("Ada")} {
		w.DailyOf(u)
		if _, offered := u.Slash("mastermind stop").Answer().Button("Give up Cup instead"); offered != (u.ID == mo.ID) {
			t.Errorf("%s is offered to stop the event's board: %t", u.Name, offered)
		}
	}
}
