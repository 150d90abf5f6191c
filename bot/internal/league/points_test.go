package league

import (
	"slices"
	"testing"
)

func TestSoloPoints(t *testing.T) {
	for adjusted, want := range map[int]int{5800: 100, 5500: 105, 7250: 80, 11600: 50, 1000: 150, 0: 150, -400: 150, 9_000_000: 1} {
		if got := SoloPoints(adjusted, 5800); got != want {
			t.Errorf("%d against a par of 5800 earns %d; want %d", adjusted, got, want)
		}
	}
}

func TestSharedPoints(t *testing.T) {
	for _, c := range []struct {
		name                        string
		grades                      []Grade
		remaining, guessers, points []int
	}{
		{"opening, and typing a certain answer", []Grade{Free, Sound, Free}, []int{1024, 32, 1, 1}, []int{0, 1, 2}, []int{12, 36, 12}},
		{"poor guesses cost nothing", []Grade{Free, Sound, Careless, Wasted, Wasted}, []int{1024, 32, 2, 1, 1, 1}, []int{0, 1, 1, 1, 2}, []int{12, 36, 0}},
		{"quickly", []Grade{Free, Sound, Free}, []int{1024, 8, 1, 1}, []int{0, 0, 0}, []int{60}},
		{"at random", []Grade{Free, Careless, Wasted}, []int{1024, 8, 1, 1}, []int{0, 0, 0}, []int{12}},
		{"dragged out", []Grade{Free, Sound, Sound, Sound, Free}, []int{1024, 512, 64, 8, 1, 1}, []int{0, 0, 0, 0, 0}, []int{60}},
		{"unsolved", []Grade{Free, Sound}, []int{1024, 64, 16}, []int{0, 1}, []int{7, 22}},
		{"no guess", nil, []int{1024}, nil, []int{0, 0}},
	} {
		if got := SharedPoints(c.grades, c.remaining, c.guessers, len(c.points)); !slices.Equal(got, c.points) {
			t.Errorf("%s: points %v; want %v", c.name, got, c.points)
		}
	}
}

func TestShares(t *testing.T) {
	for _, c := range []struct {
		name                        string
		remaining, guessers, shares []int
	}{
		{"typing a certain answer", []int{1024, 32, 1, 1}, []int{0, 1, 2}, []int{50, 50, 0}},
		{"wasted guesses", []int{1024, 32, 32, 32, 1}, []int{0, 0, 1, 2}, []int{50, 0, 50}},
		{"unsolved", []int{1024, 64, 32}, []int{0, 1}, []int{80, 20}},
		{"thirds", []int{1000, 100, 10, 1}, []int{0, 1, 2}, []int{34, 33, 33}},
		{"no guess", []int{1024}, nil, []int{0, 0}},
	} {
		if got := Shares(c.remaining, c.guessers, len(c.shares)); !slices.Equal(got, c.shares) {
			t.Errorf("%s: shares %v; want %v", c.name, got, c.shares)
		}
	}
}
