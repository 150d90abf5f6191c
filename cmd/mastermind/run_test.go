package main

import (
	"context"
	"strings"
	"testing"
)

func TestRunStopsCleanlyOnRequest(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("INTERACTIONS_ADDR", "127.0.0.1:0")
	t.Setenv("DISCORD_PUBLIC_KEY", strings.Repeat("ab", 32))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	serveApplication(t, stop)
	invoke(ctx, t, "").expect(0, "database=mastermind.db", "msg=stopped")

	t.Setenv("DISCORD_TOKEN", "revoked")
	mastermind(t, "run").expect(exitFailure, "DISCORD_TOKEN")
}
