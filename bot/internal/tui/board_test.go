package tui_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"mastermind/bot/internal/action"
	"mastermind/game"
)

func TestEveryModeAndLevelIsWonByItsClues(t *testing.T) {
	t.Parallel()
	b := newBot(t, "en")
	for _, rules := range game.Presets() {
		p := sitDown(t, b, action.Start.ID(string(rules.Mode), string(rules.Level))).solve(rules, func(game.Code) {})
		if !regexp.MustCompile(`The solution is \[[^\]\n]+\]`).MatchString(p.screen()) {
			t.Errorf("the solution is not on one line:\n%s", p.screen())
		}
		p.sees("You broke the code").seesNo("point").choose("Review").sees("Codes left", "▆", "Skill").keys("esc").sees("Congratulations")
	}
	sitDown(t, b, "").choose("Stats").sees("8 of 8").seesNo("season").keys("pgdown pgdown pgdown pgdown").sees("Wins by number of guesses", "▆")
}

func TestKeysEditTheGuess(t *testing.T) {
	t.Parallel()
	p := longGame(t)
	for keys, want := range map[string]string{
		"cDa":                       "CDA...",
		"c, space d, space a":       "CDA...",
		"130":                       "ACR...",
		"é":                         "E.....",
		"abcdegt backspace":         "ABCDEG",
		"abcdegt":                   "ABCDEG",
		"abc backspace backspace t": "AT....",
		"backspace a":               "A.....",
		"abc home t":                "TBC...",
		"abc home end t":            "ABCT..",
		"abc left left delete":      "A.C...",
		"right right c":             "..C...",
		"down down right up":        "BT....",
		"abcdeg down":               "ABCDEL",
		"abc ctrl+u t":              "T.....",
		"aqhxn":                     "A.....",
	} {
		if got := p.keys("ctrl+u " + keys).entry(); got != want {
			t.Errorf("%q enters %q, want %q", keys, got, want)
		}
	}
}

func TestAHeldPegStaysAndIsPassedOver(t *testing.T) {
	t.Parallel()
	p := longGame(t).keys("abcdeg home right space end").hasEntered("AbCDEG")
	p.keys("enter").hasEntered(".b....").keys("ts").hasEntered("TbS...").keys("backspace backspace").hasEntered(".b....")
	p.keys("right space end").hasEntered(".B....").keys("ctrl+u").hasEntered("......")
}

func TestARefusedGuessStaysAndCostsNoTurn(t *testing.T) {
	t.Parallel()
	p := sitDown(t, newBot(t, "en"), start(game.Animals))
	p.keys("abx").sees("Invalid Animal: “X”").keys("enter").sees("Must enter 4 letters").hasEntered("AB..")
	p.keys("cc enter").sees("Repeated Animal").hasEntered("ABCC").sees(" 1 │ A │")
	p.keys("backspace").seesNo("Repeated Animal")
	longGame(t).keys("abcdeg enter abcdeg enter").sees("Already guessed", " 2 │ A │")
}

func TestASlipSpendsNothing(t *testing.T) {
	t.Parallel()
	p := longGame(t).keys("abcdegt").sees("I counted 7").keys("enter enter").sees("Must enter 6 letters", " 1 │ A │")
	p.keys("backspace").hasEntered("ABCDEG").seesNo("Must enter").keys("t enter")
	p.keys("ts").hasEntered("TS....").keys("rpml enter").sees(" 1   T    S ")

	p = sitDown(t, newBot(t, "en"), start(game.Classic))
	p.keys("! bg enter").seesNo("With a hint").hasEntered("BG..").keys("ctrl+x y enter").seesNo("gave up").hasEntered("BGY.")
	p.keys("!").send(tea.PasteMsg{Content: "RGBY"})
	p.hasEntered("RGBY").sees("Enter Guess")
}

func TestAHastyEnterDoesNothing(t *testing.T) {
	t.Parallel()
	b, clock := newBot(t, "en"), time.Now()
	b.Now = func() time.Time { return clock }
	p := sitDown(t, b, start(game.Classic)).solve(game.Presets()[3], func(game.Code) {}).keys("enter").sees("Congratulations")
	clock = clock.Add(time.Second)
	p.keys("enter").sees("12 guesses left").keys("! right right enter enter").sees("Try ", "12 guesses left")
	clock = clock.Add(time.Second)
	p.keys("ctrl+x right enter enter").sees("The solution is")
}

func TestAPasteIsEnteredAndNotPlayed(t *testing.T) {
	t.Parallel()
	p := sitDown(t, newBot(t, "de"), start(game.Animals))
	for _, pasted := range []string{"cdat\r\n", "[ Katze, Hund, Ameise, Tiger ]", "🐱🐶🐜🐯", "\uFEFFC D A T"} {
		p.keys("ctrl+u").send(tea.PasteMsg{Content: pasted})
		p.hasEntered("CDAT").sees(" 1 │ C │")
	}
	for _, pasted := range []string{"", "cd", "\x1b[2J\a", strings.Repeat("exit\n", 100_000)} {
		p.send(tea.PasteMsg{Content: pasted})
		p.hasEntered("CDAT").seesNo("\a")
	}
}

func TestTheMousePlaysAGame(t *testing.T) {
	t.Parallel()
	p := longGame(t)
	for _, name := range []string{"Cat", "Dog", "Ant", "Tiger", "Emu", "Goat"} {
		p.click(tea.MouseLeft, name)
	}
	p.hasEntered("CDATEG").click(tea.MouseRight, "│ D │").click(tea.MouseLeft, "│ A │").click(tea.MouseLeft, "Bear").hasEntered("CdBTEG")
	p.click(tea.MouseRight, "Snake").sees("✗Snake").click(tea.MouseLeft, "Enter Guess").sees("correct, ").hasEntered(".d....")
	p.click(tea.MouseLeft, "Give up").choose("Yes, give up").sees("You gave up", "The solution is")
}

func TestAGameResumesWithItsNotes(t *testing.T) {
	t.Parallel()
	b := newBot(t, "en")
	sitDown(t, b, action.StartSized.ID("animals", "high", "6", "12", "1", "0", "0")).keys("aaaaaa enter c tab stt tab").hasEntered("C.....").sees("✗Snake", "✓Tiger")
	sitDown(t, b, "").sees("1 guess so far").keys("enter").sees(" 1   A    A ", "✗Snake", "✓Tiger")
}

func TestAHintIsBesideTheBoardAndKeepsTheGuess(t *testing.T) {
	t.Parallel()
	p := sitDown(t, newBot(t, "en"), start(game.Classic))
	p.keys("rg !").sees("left out of your").keys("esc").hasEntered("RG..")
	p.keys("!").choose("Count").sees("1,296 codes").hasEntered("RG..").keys("tab b tab ?").sees("How to play").keys("esc").sees("1,296 codes")
	move := regexp.MustCompile(`Try (\w{4})`).FindStringSubmatch(p.keys("!").choose("Best move").screen())
	p.hasEntered(move[1]).keys("backspace ? esc").hasEntered(move[1][:3] + ".")
}

func TestALongBoardScrolls(t *testing.T) {
	t.Parallel()
	p := longGame(t)
	for _, first := range "abc" {
		for _, second := range "abcdeglmpr" {
			p.keys(string(first) + string(second) + "ssss enter")
		}
	}
	p.sees("30   C    R", "↑ PgUp").seesNo(" 1   A    A").keys("pgup pgup pgup").sees(" 1   A    A", "↓ PgDn", "31 ┃")
	p.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
	p.seesNo(" 1   A    A").sees(" 2   A    B").keys("tttttt enter").sees("31   T    T")
}

func TestWordsOnlyHasSentencesForRows(t *testing.T) {
	t.Parallel()
	p := sitDown(t, newBot(t, "en"), "").choose("Words only").sees("Show pegs").choose("Start")
	p.solve(game.Presets()[1], func(game.Code) {}).sees("Guess 1: ").seesNo("■", "○").choose("Review").sees("skill").seesNo("▆")
}
