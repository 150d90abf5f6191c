package router

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/text"
)

func TestAPanicGetsAPrivateAnswer(t *testing.T) {
	t.Parallel()
	texts := text.Load()
	var logged strings.Builder
	a := core.New(nil, nil, texts, core.Tables{}, time.Now, slog.New(slog.NewTextHandler(&logged, nil)))
	r := New(a, Routes{Commands: []Command{{Path: "trap", Run: func(context.Context, *Call) (chat.Reply, error) { panic("sprung") }}}})
	reply := r.Handle(t.Context(), chat.Request{Kind: chat.Slash, Command: "trap"})
	if !reply.Private || reply.Outcome != chat.Failed || strings.Count(logged.String(), "\n") != 1 || !strings.Contains(logged.String(), "sprung") {
		t.Errorf("answered %+v, and logged %q", reply, &logged)
	}
}
