package main

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressInALog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := newProgress(&out, "Copying")
		for done := range int64(10) {
			p.update(done, 10)
			time.Sleep(time.Second)
		}
		p.finish()
		if got, want := out.String(), "Copying: 10%\nCopying: 60%\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestProgressShowsOnlyAShareThatItKnows(t *testing.T) {
	p := newProgress(io.Discard, "Reading")
	for _, c := range []struct {
		done, total int64
		want        string
	}{{5, 0, "Reading..."}, {999, 1000, "Reading: 99%"}, {1000, 1000, "Reading: finishing"}} {
		if p.update(c.done, c.total); p.line() != c.want {
			t.Errorf("got %q, want %q", p.line(), c.want)
		}
	}
	if p.step("Writing"); p.line() != "Writing..." {
		t.Errorf("a new step begins as %q", p.line())
	}
}
