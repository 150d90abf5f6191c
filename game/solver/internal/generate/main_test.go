package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"mastermind/game"
)

func TestTheGeneratorStillWritesTheCommittedBook(t *testing.T) {
	rules, err := game.Preset(game.Numbers, game.Low)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "book.txt")
	if _, err := write(path, rules, usualEffort("numbers-low")); err != nil {
		t.Fatal(err)
	}
	gotLeft, got := read(t, path)
	wantLeft, want := read(t, "../../books/numbers-low.txt")
	if got != want || len(gotLeft) != len(wantLeft) {
		t.Fatal("the book differs: run go generate")
	}
	for k, want := range wantLeft {
		// The fit is in floating point, whose last digits depend on the processor.
		if got := gotLeft[k]; got < want-1 || got > want+1 {
			t.Errorf("estimate %d is %d, and %d in the book", k, got, want)
		}
	}
}

func read(t *testing.T, path string) (left []int, guesses string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	head, body, _ := strings.Cut(string(text), "\n")
	for word := range strings.FieldsSeq(head) {
		value, err := strconv.Atoi(word)
		if err != nil {
			t.Fatal(err)
		}
		left = append(left, value)
	}
	return left, strings.Join(strings.Fields(body), " ")
}
