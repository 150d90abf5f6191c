package bot

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
)

func TestCheckChannelTriesEveryShapeAndLeavesNothing(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{})
	channel := server.NewUser("Mo").Channel
	server.Inject(
		discordtest.Fault{Route: "DELETE /channels", Status: 429, RetryAfter: 10 * time.Millisecond},
	)
	var shapes, refused []string
	err := CheckChannel(t.Context(), configFor(server), channel, func(shape string, fault error) {
		if shapes = append(shapes, shape); len(shapes) == 1 {
			server.Inject(discordtest.Fault{Route: "POST /channels", Status: 400, Code: 50035})
		}
		if fault != nil {
			refused = append(refused, shape+": "+fault.Error())
		}
	})
	if err != nil || len(refused) != 1 || !strings.Contains(refused[0], shapes[1]) || !strings.Contains(refused[0], "50035") {
		t.Fatalf("got %v, with the refusals %q", err, refused)
	}
	for _, want := range []string{"keypad of numbers", "notes", "longest board in pt-BR", "picture", "spreadsheet"} {
		if !strings.Contains(strings.Join(shapes, "\n"), want) {
			t.Errorf("no %s among %q", want, shapes)
		}
	}
	if left := server.Posts(channel); len(left) > 0 {
		t.Errorf("%d messages are left", len(left))
	}
}

func TestCheckChannelStopsWhereTheBotCannotPost(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{})
	channel := server.NewUser("Mo").Channel
	server.Forbid(channel, true)
	err := CheckChannel(t.Context(), configFor(server), channel, func(shape string, _ error) { t.Errorf("it went on to %s", shape) })
	if err == nil || !strings.Contains(err.Error(), "Send Messages") || server.Requests("POST /channels") != 1 {
		t.Errorf("got %v after %d posts", err, server.Requests("POST /channels"))
	}
}
