package game_test

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/iotest"

	"mastermind/game"
)

func TestCodesListsEachSecretOnce(t *testing.T) {
	want := []int{495, 11880, 1296, 1296, 210, 5040, 32768, 32768}
	for i, rules := range game.Presets() {
		codes := rules.Codes()
		if distinct := len(slices.Compact(slices.Sorted(slices.Values(codes)))); len(codes) != want[i] || distinct != want[i] {
			t.Errorf("%v: %d codes, %d distinct; want %d", rules, len(codes), distinct, want[i])
		}
	}
}

func TestDrawIsUniform(t *testing.T) {
	const each = 10
	random := rand.NewChaCha8([32]byte{1})
	for _, mode := range []game.Mode{game.Animals, game.Classic, game.Numbers, game.Super} {
		rules := preset(t, mode, game.High)
		codes, drawn := rules.Codes(), map[game.Code]int{}
		for range each * len(codes) {
			code, err := rules.Draw(random)
			if err != nil {
				t.Fatal(err)
			}
			drawn[code]++
		}
		var chiSquare float64
		for _, code := range codes {
			chiSquare += math.Pow(float64(drawn[code]-each), 2) / each
			delete(drawn, code)
		}
		freedom := float64(len(codes) - 1)
		if z := (chiSquare - freedom) / math.Sqrt(2*freedom); math.Abs(z) > 4 || len(drawn) > 0 {
			t.Errorf("%s: %.1f deviations from uniform, with %d codes that break the rules", mode, z, len(drawn))
		}
	}
}

func TestDrawFailsWithItsSource(t *testing.T) {
	if code, err := game.Presets()[0].Draw(iotest.ErrReader(io.ErrClosedPipe)); code != "" || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %q, %v", code, err)
	}
}
