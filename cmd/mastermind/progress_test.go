package main

import (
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
