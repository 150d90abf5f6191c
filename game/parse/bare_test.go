package parse

import (
	"testing"

	"mastermind/game"
)

func sieveOfAll() (s Sieve) {
	for _, rules := range game.Presets() {
		s.Add(rules, nil)
	}
	return s
}

func TestABareCodeIsACodeAndNothingElse(t *testing.T) {
	for mode, texts := range map[game.Mode]map[string]bool{
		game.Animals: {
			"cdat": true, "Last.": true, "C D A T": true, "c-d-a-t": true, "[ Cat, Dog, Ant, Tiger ]": true, "🐱🐶🐜🐯": true, "||cdat||": true, "`CDAT`": true,
			"bear": true, "cat 🐶 A tiger": true, "ｃｄａｔ": true,
			"": false, "cat": false, "lol": false, "haha": false, "cdaa": false, "as me": false, "try cdat": false, "cdat?": false, "last 😂": false,
			"<@1> cdat": false, "> cdat": false, "cdat cdat": false, "what about CDAT next": false, "cat's": false, "/guess cdat": false,
		},
		game.Numbers: {"1234": true, "1 2 3 4": true, "12:30": false, "$1234": false, "1,234": false, "12.34": false, "2026": false, "#1234": false},
		game.Classic: {"rrgb": true, "red red green blue": true, "go go": false, "boy": false},
	} {
		rules, _ := game.Preset(mode, game.High)
		for typed, want := range texts {
			if IsBare(rules, typed, nil) != want {
				t.Errorf("%q in %s: want %v", typed, mode, want)
			}
		}
	}
}

func FuzzBareCodesPassTheSieve(f *testing.F) {
	for _, typed := range []string{"cdat", "C D A T", "red 🔴 green blue", "[1, 2, 3, 4]", "as me", "bear", "🐱🐶🐜🐯", "cats dogs ants emus"} {
		f.Add(typed)
	}
	sieve := sieveOfAll()
	f.Fuzz(func(t *testing.T, typed string) {
		for _, rules := range game.Presets() {
			if IsBare(rules, typed, nil) && !sieve.Passes(typed) {
				t.Errorf("the sieve holds back %q, a code of %s", typed, rules.Mode)
			}
		}
	})
}
