package tui_test

import (
	"testing"

	"mastermind/game"
)

func TestTheMenuSetsTheNextGame(t *testing.T) {
	t.Parallel()
	p := sitDown(t, newBot(t, "en"), "").keys("m enter c enter").sees("Your next game: Classic")
	p.choose("Level").keys("left enter").sees("Classic, level low").choose("Size", "Longer code").keys("enter").sees("6 colors")
	p.choose("Hard mode").keys("enter").sees("› Hard mode").choose("Start").sees("Length 6, 6 symbols").hasEntered("......")
}

func TestAnotherGameWaitsOnlyForOneWithGuesses(t *testing.T) {
	t.Parallel()
	b := newBot(t, "en")
	sitDown(t, b, start(game.Classic))
	sitDown(t, b, start(game.Numbers)).sees("Numbers").seesNo("under way").keys("esc").choose("Size", "Longer code", "Longer code", "Start").keys("abcdeg enter")
	p := sitDown(t, b, start(game.Super)).sees("Animals", "Finish it", "Give up this game").keys("enter").sees(" 2 ┃")
	p.keys("ctrl+x right enter").sees("You gave up").keys("enter").sees("Super", "12 guesses left").keys("esc").choose("Stats").sees("0 of 1")
}

func TestTheMenuKeepsItsPlaceAndResumesTheLastGame(t *testing.T) {
	t.Parallel()
	p := sitDown(t, newBot(t, "en"), "").choose("Mode").keys("esc").sees("›  Mode").choose("Words only").sees("›  Show pegs").keys("enter")
	p.choose("Puzzle").keys("esc").sees("Puzzle · Animals, with 0 guesses").choose("Start").keys("esc enter").sees("Your game · Animals")
}

func TestTheLessonEndsInAGame(t *testing.T) {
	t.Parallel()
	p := sitDown(t, newBot(t, "en"), "").choose("Learn").sees("Step 1 of 5").keys("enter").sees("Not quite")
	p.keys("right enter").sees("Step 2").keys("enter left left enter right enter").sees("Now for a real code").keys("enter").sees("Step 5", "press Enter")
	rules, _ := game.Presets()[1].Resize(3, 6, false)
	p.solve(rules, func(game.Code) {}).sees("Now you know the game")
}

func TestTheDailyADuelAndAPuzzle(t *testing.T) {
	t.Parallel()
	p, animals := sitDown(t, newBot(t, "en"), ""), game.Presets()[1]
	p.choose("Daily").sees("15 guesses left").seesNo("Hint").solve(animals, func(game.Code) {}).seesNo("Share", "Leaderboard")
	p.keys("esc").choose("Daily").sees("You have played today's daily")
	p.keys("esc").choose("Duel").seesNo("channel").choose("Coach").solve(animals, func(game.Code) {}).sees("Coach bot", "Rematch")
	p.keys("esc").choose("Puzzle").sees("Difficulty").keys("ctrl+x").sees("wrong guess").choose("Yes, give up", "Explain").sees("Clue ")
	p.keys("esc esc").choose("Stats", "My games", "1").sees("Codes left").keys("esc").sees("My games")
}
