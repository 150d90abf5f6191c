package game_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"mastermind/game"
)

func start(t *testing.T, rules game.Rules, secret game.Code, guesses ...game.Code) game.Game {
	t.Helper()
	g, err := game.New(rules, secret, guesses...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestRefusalsCostNoTurn(t *testing.T) {
	for _, c := range []struct {
		level game.Level
		guess game.Code
		want  game.GuessError
	}{
		{game.High, "ABCDE", game.GuessError{Fault: game.WrongLength, Count: 5}},
		{game.High, "SADQ", game.GuessError{Fault: game.UnknownSymbol, Text: "Q"}},
		{game.High, "AADQ", game.GuessError{Fault: game.UnknownSymbol, Text: "Q"}},
		{game.High, "CDAA", game.GuessError{Fault: game.RepeatedSymbol, Text: "A"}},
		{game.High, "RADS", game.GuessError{Fault: game.AlreadyGuessed, Count: 2, Text: "RADS"}},
		{game.Low, "SDAR", game.GuessError{Fault: game.AlreadyGuessed, Count: 2, Text: "RADS"}},
	} {
		g, err := start(t, preset(t, game.Animals, c.level), "CDAT", "ARMS", "RADS").Guess(c.guess)
		if got, ok := errors.AsType[*game.GuessError](err); !ok || !reflect.DeepEqual(*got, c.want) || g.Played() != 2 {
			t.Errorf("%s: %v after %d guesses; want %v", c.guess, err, g.Played(), &c.want)
		}
	}
	if _, err := start(t, preset(t, game.Animals, game.High), "CDAT", "RADS").Guess("SDAR"); err != nil {
		t.Errorf("where order counts, another order is another guess: %v", err)
	}
}

func TestEndings(t *testing.T) {
	rules := preset(t, game.Classic, game.High)
	last := start(t, rules, "BBBB", rules.Codes()[:11]...)
	won, _ := last.Guess("BBBB")
	lost, _ := last.Guess("VVVV")
	for want, g := range map[game.Status]game.Game{game.Won: won, game.Lost: lost, game.Stopped: last.Stop()} {
		if _, err := g.Guess("OOOO"); g.Status() != want || g.Stop().Status() != want || g.Solution() != "BBBB" || !errors.Is(err, game.ErrOver) {
			t.Errorf("want status %d: got %d, solution %q, and a further guess gives %v", want, g.Status(), g.Solution(), err)
		}
	}
	if shown := fmt.Sprintf("%v %+v %s", last, last, last.Solution()); last.Over() || strings.Contains(shown, "BBBB") {
		t.Errorf("the game should go on and keep its secret: %s", shown)
	}
}

func TestTurnLimits(t *testing.T) {
	for _, rules := range game.Presets() {
		turns, ranked := 1000, 15
		if rules.Repeats {
			turns, ranked = 12, 12
		}
		if rules.Turns != turns || rules.Ranked().Turns != ranked || rules.Unlimited() != (turns == 1000) {
			t.Errorf("%v is ranked as %v", rules, rules.Ranked())
		}
	}
}

func TestAGameIsAValue(t *testing.T) {
	g := start(t, preset(t, game.Animals, game.High), "CDAT")
	for _, guess := range []game.Code{"ARMS", "RADS", "CADS"} {
		g, _ = g.Guess(guess)
	}
	one, _ := g.Guess("BEAR")
	other, _ := g.Guess("CATS")
	one.Turns()[3].Guess = "LAMP"
	if g.Played() != 3 || one.Turns()[3].Guess != "BEAR" || other.Turns()[3].Guess != "CATS" {
		t.Errorf("games share their turns: %v, %v, %v", g.Turns(), one.Turns(), other.Turns())
	}
}

func TestNewRejectsWhatCannotBePlayed(t *testing.T) {
	rules := preset(t, game.Animals, game.High)
	_, noRules := game.New(game.Rules{}, "")
	_, badSecret := game.New(rules, "CDAA")
	_, badGuess := game.New(rules, "CDAT", "CD")
	_, afterWin := game.New(rules, "CDAT", "CDAT", "BEAR")
	_, noMode := game.Preset("chess", game.High)
	_, noLevel := game.Preset(game.Animals, "medium")
	for i, err := range []error{noRules, badSecret, badGuess, afterWin, noMode, noLevel} {
		if err == nil {
			t.Errorf("case %d was accepted", i)
		}
	}
}
