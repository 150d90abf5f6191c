package play_test

import (
	"bytes"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

// wrongAnswer returns a code that neither solves a puzzle nor is on its board.
func wrongAnswer(m *bottest.Match) game.Code {
	m.Tried = append(m.Tried, m.Record().Puzzle.Given...)
	defer func(moves int) { m.Tried = m.Tried[:moves] }(len(m.Record().Moves))
	return m.Wrong()
}

func TestHelpIsAboutTheBoardOfAnySize(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	tiny := w.Start(ada, "mode", "classic", "length", 3, "symbols", 2, "hard", true)
	w.Says(tiny.Last, "every guess must fit")
	w.Omits(w.Whispers(ada.Press(tiny.Last, "Help"), "Classic", "3 colors", "every guess must fit", "If the code is"), "Ant", "Green")

	bo := w.NewUser("Bo")
	bo.Slash("puzzle").Answer()
	w.Says(bo.Slash("mastermind help").Answer(), "You have 3 guesses")
}

func TestADigitThatIsLeftOutIsStillADigit(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Start(ada, "mode", "numbers", "symbols", 5)
	w.Whispers(ada.Slash("guess", "code", "0127"), "Invalid Digit: “7” is not in this game", "0 to 4")
}

func TestAHintNamesOnlyThePriceThatItHas(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	usual := w.Start(ada, "private", true)
	w.Omits(w.Whispers(ada.Slash("hint", "kind", "nudge"), "no clues yet"), "hint,")
	usual.Rig("TSRP").Miss(2)
	w.Whispers(ada.Slash("hint"), "costs your points")
	w.Whispers(ada.Slash("hint", "kind", "nudge"), "After a hint, guesses earn no points")
	w.Omits(w.Whispers(ada.Slash("hint"), "Best move"), "costs")
	usual.Win()

	small := w.Start(ada, "private", true, "length", 3).Miss(1)
	w.Omits(w.Whispers(ada.Slash("hint"), "Best move"), "points")
	w.Omits(w.Whispers(ada.Slash("hint", "kind", "count"), "With a hint"), "points")
	small.Win()

	w.Start(ada, "private", true, "length", 6, "repeats", true)
	w.Whispers(ada.Slash("hint"), "too many for hints")
	ada.Slash("puzzle").Answer()
	w.Omits(w.Whispers(ada.Slash("hint"), "no hints"), "review")
}

func TestAskingForADifferentGameSaysWhyTheOldOneIsShown(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Start(ada, "private", true)
	w.Omits(w.Whispers(ada.Slash("mastermind start", "private", true), "under way"), "a different one")
	w.Whispers(ada.Slash("mastermind start", "private", true, "length", 5), "before you begin a different one")
	ada.Slash("puzzle").Answer()
	w.Omits(w.Whispers(ada.Slash("puzzle"), "under way"), "a different one")
	w.Whispers(ada.Slash("puzzle", "streak", true), "before you begin a different one")
	w.Whispers(ada.Slash("puzzle", "mode", "super"), "before you begin a different one")
}

func TestAPuzzleTellsARatingChangeOnceAndNoEmptyStreak(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	rated := w.Follow(ada, ada.Slash("puzzle").Answer())
	w.Says(rated.Guess(wrongAnswer(rated)), "Your puzzle rating is")
	end := w.Omits(w.Says(rated.Win(), "rating stays at"), "Your puzzle rating is")
	streak := w.Follow(ada, ada.Press(end, "Start a streak").Answer())
	w.Says(streak.Guess(wrongAnswer(streak)), "No streak this time")
	w.Says(w.Follow(ada, ada.Slash("puzzle").Answer()).Win(), "Your puzzle rating is", "(+")
}

func TestALessonThatIsGivenUpClaimsNothing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	ada.Press(ada.Press(ada.Slash("play").Answer(), "Learn").Answer(), "Skip and play").Answer()
	w.Omits(w.Whispers(ada.Slash("mastermind stop"), "The solution is"), "you know the game")
	w.Whispers(ada.Press(ada.Slash("stats").Answer(), "My totals"), "not finished a game anywhere")
}

func TestPastGamesNameTheirSize(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Start(ada, "length", 3).Win()
	w.Whispers(ada.Press(ada.Slash("stats").Answer(), "My games"), "Length 3, 12 symbols")
}

func TestWordsOnlySpeaksOfNoPegs(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	firstAnswer := action.Learn.ID("0", "1")
	w.Says(ada.PressID(discordtest.Message{}, firstAnswer).Answer(), "The marks are sorted")
	ada.PressID(discordtest.Message{}, action.Display.ID(action.FlagArg(true))).Answer()
	w.Omits(w.Says(ada.PressID(discordtest.Message{}, firstAnswer).Answer(), "Step 2"), "■")
}

func TestStatsExplainTheirTerms(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Start(ada, "private", true).Miss(17).Win()
	w.Says(ada.Slash("stats").Answer(), "Score: the guesses needed with average luck", "fewest guesses: 15+")
}

func TestNotesAndSizesSurviveARestartAndAreExportedAndErased(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada Example")
	m := w.Start(ada, "private", true, "length", 5, "repeats", true, "hard", true)
	ada.Press(bottest.Tool(ada, m.Last, "Notes").Answer(), "D").Answer()
	w.Restart()
	_, data := w.ExportOf(ada)
	for _, want := range []string{`"length": 5`, `"repeats": true`, `"hard": true`, `"my_notes_struck_out": "D"`} {
		if !bytes.Contains(data, []byte(want)) {
			t.Errorf("%s is missing from:\n%s", want, data)
		}
	}
	w.EraseData(ada)
	w.WantNoTrace(ada.ID, ada.Name)
}

func TestADirectMessageNamesItsOwnPriceAndResumesAnySize(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	ada.Guild = 0
	usual := w.Start(ada)
	w.Omits(w.Says(ada.Slash("hint").Answer(), "left out of your averages"), "points")
	usual.Win()
	w.Start(ada, "length", 3)
	w.Says(ada.Slash("mastermind start", "mode", "classic").Answer(), "before you begin a different one")
	w.Omits(w.Says(ada.Slash("play").Answer(), "under way"), "a different one")
}

func TestARowsNumberStandsApartFromDigits(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.Says(w.Start(w.NewUser("Ada"), "mode", "numbers").Rig("0123").Guess("8690"), "1. 8690 →")
}

func TestTheDailysHelpOffersNoHint(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Whispers(ada.Press(w.Start(ada, "private", true).Last, "Help"), "/hint")
	w.Omits(w.Whispers(ada.Press(w.DailyOf(ada).Last, "Help"), "How to play"), "/hint")
}

func TestSomeoneWhoIsStuckIsOfferedAHintWhereThereAreAny(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, private := range []bool{false, true} {
		m := w.Start(w.NewUser("Ada"), "private", private).Rig("TSRP")
		w.Omits(m.Miss(3).Last, "Stuck")
		offer := w.Whispers(m.User.Press(w.Says(m.Miss(1).Last, "Stuck?"), "Hint"), "costs your points", "Count", "Nudge")
		w.Says(m.User.Press(offer, "Count").Answer(), "still fit")
	}
	w.Omits(w.DailyOf(w.NewUser("Bo")).Rig("TSRP").Miss(11).Last, "Stuck")
}

func TestAGameThatWentBadlyOffersASmallerOneAndAGoodOneLeadsBack(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, ada := range []discordtest.User{w.NewUser("Ada"), w.NewUser("Ada").InDM()} {
		w.Omits(w.Start(ada).Rig("TSRP").Miss(3).Win(), "Smaller", "Bigger")
		long := w.Says(w.Start(ada).Rig("TSRP").Miss(9).Win(), "Smaller game has 1,680 possible codes")
		small := w.Follow(ada, w.Says(ada.Press(long, "Smaller game").Answer(), "Length 4, 8 symbols"))
		if full := w.Follow(ada, ada.Press(small.Win(), "Bigger game").Answer()); len(full.Rules.Letters) != 12 {
			t.Errorf("the bigger game is %+v", full.Rules)
		} else {
			full.Miss(3)
		}
		w.Says(ada.Slash("mastermind stop").Answer(), "Ada gave up", "Smaller game")
	}
}
