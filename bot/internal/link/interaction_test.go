package link

import (
	"context"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/bwmarrin/discordgo"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

func TestRequestsAreRead(t *testing.T) {
	requests, s := make(chan chat.Request, 1), make(script)
	r := start(t, func(ctx context.Context, req chat.Request) chat.Reply {
		requests <- req
		return s.handle(ctx, req)
	})
	ada := r.NewUser("Ada")
	ada.Roles, ada.Locale, ada.GuildLocale = []uint64{5, 6}, "id", "de"
	bo := ada.Beside("Bo")
	bo.Bot = true
	verify := func(u discordtest.User, call *discordtest.Call, want chat.Request, reply chat.Reply) discordtest.Message {
		t.Helper()
		got := <-requests
		want.ID, want.Guild, want.Channel, want.Parent = got.ID, u.Guild, u.Channel, u.Parent
		want.User, want.Locale, want.BotPermissions = chat.User{ID: u.ID, Name: u.Name}, u.Locale, u.BotPermissions
		if u.Guild != 0 {
			want.Roles, want.Permissions, want.GuildLocale = u.Roles, u.Permissions, u.GuildLocale
		}
		if got.ID == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
		return r.answer(s, call, reply)
	}

	m := verify(ada, ada.Slash("event prize set", "name", "Cup", "boards", 12345678, "open", true, "winner", bo), chat.Request{
		Kind: chat.Slash, Command: "event prize set",
		Options: map[string]string{"name": "Cup", "boards": "12345678", "open": "true", "winner": formatID(bo.ID)},
		Users:   map[uint64]chat.User{bo.ID: {ID: bo.ID, Name: "Bo", Bot: true}},
	}, chat.Reply{Message: board(), Private: true})
	modal := verify(ada, ada.Press(m, "Go"), chat.Request{Kind: chat.Press, CustomID: "go", FromPrivate: true},
		chat.Reply{Modal: &chat.Modal{ID: "code", Title: "Your code", Label: "Code", MaxLength: 100}})
	updated := verify(ada, ada.Submit(modal, "CDAT"), chat.Request{Kind: chat.Submit, CustomID: "code", Text: "CDAT", FromPrivate: true}, update(say("x")))
	if updated.ID != m.ID {
		t.Error("the modal's answer did not update its message")
	}

	offered := verify(ada, ada.Complete("guess", "code", "C"),
		chat.Request{Kind: chat.Autocomplete, Command: "guess", Options: map[string]string{"code": "C"}, Focused: "code"},
		chat.Reply{Choices: []chat.Choice{{Name: chat.Text{English: "Cat"}, Value: "C"}}})
	if !reflect.DeepEqual(offered.Choices, []discordtest.Choice{{Name: "Cat", Value: "C"}}) {
		t.Errorf("got %+v", offered.Choices)
	}
	for _, u := range []discordtest.User{ada.InNewThread(), ada.InDM()} {
		verify(u, u.Slash("daily"), chat.Request{Kind: chat.Slash, Command: "daily"}, say("x"))
	}
}

func TestWhatDiscordgoCannotDecodeIsStillAnswered(t *testing.T) {
	r := start(t, func(_ context.Context, req chat.Request) chat.Reply {
		if req.Kind != 0 || req.User.Name != "Ada" {
			t.Errorf("got %+v", req)
		}
		return private(say(req.Locale))
	})
	ada := r.NewUser("Ada")
	container := discordtest.Message{ID: r.NewID(), Rows: []discordtest.Component{{Type: 17}}}
	label := map[string]any{"custom_id": "m", "components": []any{map[string]any{"type": 18}}}
	for _, call := range []*discordtest.Call{ada.PressID(container, "go"), ada.Send(5, label, discordtest.Message{}), ada.Send(99, nil, discordtest.Message{})} {
		expect(t, call.Answer(), "en-US", true)
	}
}

func FuzzInteraction(f *testing.F) {
	for _, rest := range []string{
		`"type":2,"data":{"name":"a","options":[null,{"type":1,"name":"b","options":[{"name":"c","value":[]}]}],"resolved":{"users":{"1":null}}}`,
		`"type":3,"data":{"custom_id":"x"},"message":{"id":"4","interaction_metadata":{"id":"5"}},"channel":{"type":11,"parent_id":null}`,
		`"type":5,"data":{"components":[{"type":1,"components":[{"type":4,"value":"x"}]}]},"member":{}`,
		`"type":5,"data":{"components":[null]}`,
		`"type":3,"message":{"components":[null]}`,
	} {
		f.Add([]byte(`{"id":"1","token":"t/../","channel_id":"2","user":{"id":"3"},` + rest + `}`))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		var decoded discordgo.Interaction
		_ = json.Unmarshal(raw, &decoded)
		in := newInteraction(&decoded, raw)
		if in != nil && (in.ID == 0 || in.token == "" || in.Kind != 0 && (in.User.ID == 0 || in.Channel == 0)) {
			t.Errorf("%s gave %+v", raw, in)
		}
	})
}
