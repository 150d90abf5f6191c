package discord

import (
	"context"
	"reflect"
	"testing"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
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
	bo.Bot, bo.Roles = true, []uint64{7}
	verify := func(u discordtest.User, call *discordtest.Call, want chat.Request, reply chat.Reply) discordtest.Message {
		t.Helper()
		got := <-requests
		want.Application = discordtest.AppID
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

	m := verify(ada, ada.Slash("event prize set", "name", "Cup", "boards", 12345678, "open", true, "winner", bo, "in", discordtest.Channel{ID: 9, Permissions: rights.ViewChannel}), chat.Request{
		Kind: chat.Slash, Command: "event prize set",
		Options:  map[string]string{"name": "Cup", "boards": "12345678", "open": "true", "winner": formatID(bo.ID), "in": "9"},
		Users:    map[uint64]chat.User{bo.ID: {ID: bo.ID, Name: "Bo", Bot: true}},
		Members:  map[uint64]chat.Member{bo.ID: {Roles: []uint64{7}, Permissions: bo.Permissions}},
		Channels: map[uint64]rights.Permissions{9: rights.ViewChannel},
		Named:    map[uint64]rights.NamedChannel{},
	}, chat.Reply{Message: board(), Private: true})
	modal := verify(ada, ada.Press(m, "Go"), chat.Request{Kind: chat.Press, CustomID: "go", Source: m.ID, FromPrivate: true},
		chat.Reply{Modal: &chat.Modal{ID: "code", Title: "Your code", Text: "**Turn 2**", Inputs: []chat.Input{{Name: "text", Label: "Code", Value: "CD", MaxLength: 100}}}})
	if input := modal.Input(); modal.Text() != "Your code\n**Turn 2**" || input.Label != "Code" || input.Value != "CD" {
		t.Errorf("the modal is %+v", modal)
	}
	updated := verify(ada, ada.Submit(modal, "CDAT"), chat.Request{Kind: chat.Submit, CustomID: "code", Options: map[string]string{"text": "CDAT"}, Source: m.ID, FromPrivate: true}, update(say("x")))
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
