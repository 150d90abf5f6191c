package e2e

import (
	"bytes"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/game"
)

// wrongAnswer returns a code that neither solves a puzzle nor is on its board.
func (m *match) wrongAnswer() game.Code {
	m.tried = append(m.tried, m.record().Puzzle.Given...)
	defer func(moves int) { m.tried = m.tried[:moves] }(len(m.record().Moves))
	return m.wrong()
}

func TestHelpIsAboutTheBoardOfAnySize(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	tiny := w.start(ada, "mode", "classic", "length", 3, "symbols", 2, "hard", true)
	w.says(tiny.last, "every guess must fit")
	w.omits(w.whispers(ada.Press(tiny.last, "Help"), "Classic", "3 colors", "every guess must fit", "If the code is"), "Ant", "Green")

	bo := w.NewUser("Bo")
	bo.Slash("puzzle").Answer()
	w.says(bo.Slash("mastermind help").Answer(), "You have 3 turns")
}

func TestADigitThatIsLeftOutIsStillADigit(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.start(ada, "mode", "numbers", "symbols", 5)
	w.whispers(ada.Slash("guess", "code", "0127"), "Invalid Digit: “7” is not in this game", "0 to 4")
}

func TestAHintNamesOnlyThePriceThatItHas(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	usual := w.start(ada, "private", true)
	w.omits(w.whispers(ada.Slash("hint", "kind", "nudge"), "no clues yet"), "Hinted")
	usual.miss(1)
	w.whispers(ada.Slash("hint"), "costs your points")
	w.whispers(ada.Slash("hint", "kind", "nudge"), "Hinted: no more points")
	w.omits(w.whispers(ada.Slash("hint"), "Best move"), "costs")
	usual.win()

	small := w.start(ada, "private", true, "length", 3).miss(1)
	w.omits(w.whispers(ada.Slash("hint"), "Best move"), "points")
	w.omits(w.whispers(ada.Slash("hint", "kind", "count"), "Hinted"), "points")
	small.win()

	w.start(ada, "private", true, "length", 6, "repeats", true)
	w.whispers(ada.Slash("hint"), "too many for hints")
	ada.Slash("puzzle").Answer()
	w.omits(w.whispers(ada.Slash("hint"), "no hints"), "review")
}

func TestAskingForADifferentGameSaysWhyTheOldOneIsShown(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.start(ada, "private", true)
	w.omits(w.whispers(ada.Slash("mastermind start", "private", true), "under way"), "a different one")
	w.whispers(ada.Slash("mastermind start", "private", true, "length", 5), "before you begin a different one")
	ada.Slash("puzzle").Answer()
	w.omits(w.whispers(ada.Slash("puzzle"), "under way"), "a different one")
	w.whispers(ada.Slash("puzzle", "streak", true), "before you begin a different one")
	w.whispers(ada.Slash("puzzle", "mode", "super"), "before you begin a different one")
}

func TestAPuzzleTellsARatingChangeOnceAndNoEmptyStreak(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	rated := w.follow(ada, ada.Slash("puzzle").Answer())
	w.says(rated.guess(rated.wrongAnswer()), "Your puzzle rating is")
	end := w.omits(w.says(rated.win(), "rating stays at"), "Your puzzle rating is")
	streak := w.follow(ada, ada.Press(end, "Streak").Answer())
	w.says(streak.guess(streak.wrongAnswer()), "No streak this time")
	w.says(w.follow(ada, ada.Slash("puzzle").Answer()).win(), "Your puzzle rating is", "(+")
}

func TestALessonThatIsGivenUpClaimsNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	ada.Press(ada.Press(ada.Slash("play").Answer(), "Learn").Answer(), "Skip and play").Answer()
	w.omits(w.whispers(ada.Slash("mastermind stop"), "The solution is"), "You know the game")
	w.whispers(ada.Press(ada.Slash("stats").Answer(), "My totals"), "not finished a game anywhere")
}

func TestPastGamesNameTheirSize(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.start(ada, "length", 3).win()
	w.whispers(ada.Press(ada.Slash("stats").Answer(), "My games"), "Length 3, 12 symbols")
}

func TestWordsOnlySpeaksOfNoPegs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	firstAnswer := action.Learn.ID("0", "1")
	w.says(ada.PressID(message{}, firstAnswer).Answer(), "Pegs always come in that order")
	ada.PressID(message{}, action.Display.ID(action.FlagArg(true))).Answer()
	w.omits(w.says(ada.PressID(message{}, firstAnswer).Answer(), "Step 2"), "Pegs")
}

func TestStatsExplainTheirTerms(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.start(ada, "private", true).miss(17).win()
	w.says(ada.Slash("stats").Answer(), "Par: what the best play takes", "fewest guesses: 15+")
}

func TestNotesAndSizesSurviveARestartAndAreExportedAndErased(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada Example")
	m := w.start(ada, "private", true, "length", 5, "repeats", true, "hard", true)
	ada.Press(ada.Press(m.last, "Notes").Answer(), "D").Answer()
	w.restart()
	_, data := w.exportOf(ada)
	for _, want := range []string{`"length": 5`, `"repeats": true`, `"hard": true`, `"my_notes_struck_out": "D"`} {
		if !bytes.Contains(data, []byte(want)) {
			t.Errorf("%s is missing from:\n%s", want, data)
		}
	}
	w.eraseData(ada)
	w.wantNoTrace(ada.ID, ada.Name)
}

func TestADirectMessageNamesItsOwnPriceAndResumesAnySize(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	ada.Guild = 0
	usual := w.start(ada)
	w.omits(w.says(ada.Slash("hint").Answer(), "left out of your averages"), "points")
	usual.win()
	w.start(ada, "length", 3)
	w.says(ada.Slash("mastermind start", "mode", "classic").Answer(), "before you begin a different one")
	w.omits(w.says(ada.Slash("play").Answer(), "under way"), "a different one")
}

func TestARowsNumberStandsApartFromDigits(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.says(w.start(w.NewUser("Ada"), "mode", "numbers").rig("0123").guess("8690"), "1. 8690 →")
}

func TestANudgeSaysToMoveWhatIsMisplaced(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.start(ada, "private", true).rig("CDAT").guess("ABEG")
	w.whispers(ada.Slash("hint", "kind", "nudge"), "is not in spot 1")
	w.whispers(ada.Slash("hint", "kind", "nudge"), "keep exactly 1 of ABEG, move what you keep")
}
