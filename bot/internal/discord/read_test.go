package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

type fields = map[string]any

const samplePress = `{"id":"1300000000000000001","application_id":"900000000000000001","token":"a-token","type":3,"version":1,
"guild_id":"1200000000000000001","channel_id":"1200000000000000002","channel":{"id":"1200000000000000002","type":0,"parent_id":"1200000000000000003"},
"locale":"en-US","guild_locale":"de","app_permissions":"274878024704","entitlements":[],"context":0,
"member":{"user":{"id":"1100000000000000001","username":"ada","global_name":"Ada"},"roles":["1200000000000000004"],"permissions":"117760","joined_at":"2024-03-01T12:00:00+00:00"},
"data":{"component_type":2,"custom_id":"k:C"},
"message":{"id":"1300000000000000000","flags":64,"content":"Your turn","interaction_metadata":{"id":"1299999999999999999"},
"embeds":[{"title":"Animals","description":"1 CDAT\n2 GRAB"}],"components":[{"type":1,"components":[
{"type":2,"style":2,"custom_id":"k:A","label":"A"},{"type":2,"style":2,"custom_id":"k:B","label":"B"},{"type":2,"style":2,"custom_id":"k:C","label":"C"}]}]}}`

// bothWays runs a test on the gateway and on the endpoint, with a bot that repeats what it has read.
func bothWays(t *testing.T, test func(*testing.T, *rig)) {
	together(t, map[string]func(*rig){"gateway": (*rig).connect, "endpoint": func(r *rig) { r.listen() }}, func(t *testing.T, open func(*rig)) {
		r := prepare(t, discordtest.Options{}, func(_ context.Context, req chat.Request) chat.Reply {
			return private(say(strings.TrimSpace(req.User.Name + " " + req.Command + req.CustomID + " " + req.Options["text"])))
		})
		open(r)
		test(t, r)
	})
}

func with(u discordtest.User, extra fields) discordtest.User {
	u.Extra = extra
	return u
}

func TestWhatTheBotDoesNotNeedCostsNoInteraction(t *testing.T) {
	bothWays(t, func(t *testing.T, r *rig) {
		ada := r.NewUser("Ada")
		submit := func(parts ...fields) *discordtest.Call {
			return ada.Send(5, fields{"custom_id": "form", "components": parts}, discordtest.Message{})
		}
		const typed = `{"t":"INTERACTION_CREATE"}`
		input := fields{"type": 4, "custom_id": "text", "value": typed}
		member := fields{"user": fields{"id": "7", "username": "Bo", "flags": "many"}, "joined_at": "long ago", "permissions": "36893488147419103232"}
		for want, call := range map[string]*discordtest.Call{
			"Ada component":     ada.PressID(discordtest.Message{ID: r.NewID(), Rows: []discordtest.Component{{Type: 99}}}, "component"),
			"Ada embeds":        with(ada, fields{"message": fields{"id": "5", "embeds": 3, "timestamp": false}}).PressID(discordtest.Message{}, "embeds"),
			"Bo member":         with(ada, fields{"member": member}).Slash("member"),
			"Ada channel":       with(ada, fields{"channel_id": nil, "version": "two"}).Slash("channel"),
			"Ada form " + typed: submit(fields{"type": 10}, fields{"type": 18, "component": fields{"type": 23, "value": true}}, fields{"type": 18, "component": input}),
		} {
			expect(t, call.Answer(), want, true)
		}
		if log := r.log(); strings.Contains(log, "could not be read") {
			t.Errorf("the log is:\n%s", log)
		}
		expect(t, with(ada, fields{"guild_locale": []int{1}}).Slash("daily").Answer(), "Ada daily", true)
		if log := r.log(); !strings.Contains(log, "left out") || !strings.Contains(log, "guild_locale") {
			t.Errorf("the log is:\n%s", log)
		}
	})
}

func TestWhatCannotBeReadIsTheBotsFaultAndIsLogged(t *testing.T) {
	bothWays(t, func(t *testing.T, r *rig) {
		ada, none := r.NewUser("Ada"), discordtest.Message{}
		listed := fields{"name": "guess", "options": []fields{{"type": 40, "name": "code", "value": []int{1}}}}
		calls := map[string]*discordtest.Call{
			"type 99 is unknown":  ada.Send(99, nil, none),
			"no input":            ada.Send(5, fields{"custom_id": "form", "components": []fields{{"type": 18}}}, none),
			"option of type 40":   ada.Send(2, listed, none),
			"names no command":    ada.Send(3, nil, none),
			"server is missing":   with(ada, fields{"guild_id": 5}).Slash("guess"),
			"user or the channel": with(ada, fields{"member": "Ada"}).Slash("guess"),
			"Data.Options":        with(ada, fields{"app_permissions": 5}).Send(2, fields{"name": "guess", "options": "x"}, none),
		}
		for cause, call := range calls {
			expect(t, call.Answer(), "failed en-US", true)
			if !strings.Contains(r.log(), cause) {
				t.Errorf("the log lacks %q", cause)
			}
		}
		if offered := ada.Send(4, listed, none).Answer(); len(offered.Choices) > 0 {
			t.Errorf("got %+v", offered)
		}
		r.awaitOutcome(Failed, len(calls)+1)
		with(ada, fields{"id": nil}).Slash("guess")
		r.Await("the log tells of it", func() bool { return strings.Contains(r.log(), "could not be read or answered") })
	})
}

func TestUnreadInteractionsCannotFloodTheLog(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	for range 10 * maxDetailLines {
		r.dispatcher.logUnread(readInteraction([]byte("{}")))
	}
	if n := strings.Count(r.log(), "\n"); n < maxDetailLines || n > 2*maxDetailLines { // a minute may end meanwhile
		t.Errorf("%d lines", n)
	}
}

func TestPermissionsKeepTheirLowBits(t *testing.T) {
	for s, want := range map[string]rights.Permissions{"": 0, "32": 32, "-8": 0, "8x": 0, "9223372036854775840": 1<<63 | 32, "18446744073709551648": 32} {
		if got := parsePermissions(s); got != want {
			t.Errorf("%q is %d, not %d", s, got, want)
		}
	}
}

func TestEachInteractionInAReadIsRenamed(t *testing.T) {
	const frames = `{"t":"%[1]s"}{"t":"READY"}{"t":"%[1]s"}{"t":"INTERACTION_`
	data := fmt.Appendf(nil, frames, interactionEvent)
	if renameEvents(data); string(data) != fmt.Sprintf(frames, renamedInteractionEvent) {
		t.Errorf("got %s", data)
	}
}

func FuzzReadInteraction(f *testing.F) {
	f.Add([]byte(samplePress))
	for _, rest := range []string{
		`"type":2,"data":{"name":"a","options":[null,{"type":1,"name":"b","options":[{"name":"c","value":[]}]}],"resolved":{"users":{"1":null}}}`,
		`"type":4,"data":{"name":"a","options":[{"type":4,"name":"b","value":1e3,"focused":true}]},"locale":7`,
		`"type":3,"data":{"custom_id":"x"},"message":{"id":"4","components":[null]},"channel":{"type":11,"parent_id":null}`,
		`"type":5,"data":{"custom_id":"x","components":[{"type":1,"components":[{"type":4,"value":"x"}]}]},"member":{}`,
		`"type":5,"data":{"custom_id":"x","components":[null,{"type":18,"component":{"type":4,"value":"x"}}]}`,
	} {
		f.Add([]byte(`{"id":"1","token":"a-token/../","channel_id":"2","user":{"id":"3"},` + rest + `}`))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		in, err := readInteraction(raw)
		switch {
		case err != nil && strings.Contains(err.Error(), "a-token"):
			t.Fatalf("the token is in %q", err)
		case in == nil || in.unreadable:
			if err == nil {
				t.Fatal("there is no cause to log")
			}
			return
		case in.ID == 0 || in.Kind == 0 || in.User.ID == 0 || in.Channel == 0 || in.token == "" || strings.Contains(in.token, "/"):
			t.Fatalf("got %+v", in)
		}
		grown := append([]byte(`{"unheard_of":[{"type":99}],`), bytes.TrimSpace(raw)[1:]...)
		if again, _ := readInteraction(grown); !json.Valid(raw) || again == nil || !reflect.DeepEqual(again.Request, in.Request) {
			t.Errorf("a new field turned %+v into %+v", in, again)
		}
	})
}

func BenchmarkReadInteraction(b *testing.B) {
	raw := []byte(samplePress)
	b.ReportAllocs()
	for b.Loop() {
		renameEvents(raw)
		if _, err := readInteraction(raw); err != nil {
			b.Fatal(err)
		}
	}
}
