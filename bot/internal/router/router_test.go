package handler

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
)

func TestAPanicGetsAPrivateAnswer(t *testing.T) {
	t.Parallel()
	texts, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	var logged strings.Builder
	r := New(app.New(nil, nil, time.Now), nil, texts, slog.New(slog.NewTextHandler(&logged, nil)))
	r.slashes["trap"] = command{run: func(context.Context, *call) (chat.Reply, error) { panic("sprung") }}
	reply := r.Handle(t.Context(), chat.Request{Kind: chat.Slash, Command: "trap"})
	if !reply.Private || reply.Outcome != chat.Failed || strings.Count(logged.String(), "\n") != 1 || !strings.Contains(logged.String(), "sprung") {
		t.Errorf("answered %+v, and logged %q", reply, &logged)
	}
}
