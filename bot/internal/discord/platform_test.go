package discord

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

const posts = "POST /channels"

func TestAPostGoesOutOnceAndIsFoundAndEdited(t *testing.T) {
	r, ctx := prepare(t, discordtest.Options{}, nil), t.Context()
	channel, since := r.NewUser("Ada").Channel, time.Now()
	r.Chatter(channel, 250)
	r.Inject(discordtest.Fault{Route: posts, Status: 502, Acts: true})
	id, err := r.client.Post(ctx, channel, board(), strings.Repeat("long nonce ", 5))
	if sent := r.Posts(channel); err != nil || len(sent) != 1 || sent[0].ID != id || len(sent[0].Files) != 1 {
		t.Fatalf("got %d, %v; posted %+v", id, err, sent)
	}
	r.Chatter(channel, 250)
	for _, c := range []struct {
		since  time.Time
		button string
		want   uint64
	}{{since, "ant", id}, {time.Time{}, "go", id}, {since, "other", 0}, {time.Now().Add(time.Second), "go", 0}} {
		if got, err := r.client.Find(ctx, channel, c.since, c.button); got != c.want || err != nil {
			t.Errorf("%+v: got %d, %v", c, got, err)
		}
	}
	err = r.client.Edit(ctx, channel, id, chat.Message{Content: "over"})
	if m := r.Message(id); err != nil || m.Text() != "over" || len(m.Rows)+len(m.Files) > 0 {
		t.Errorf("got %+v, %v", m, err)
	}
	r.ForgetNonces()
	if again, err := r.client.Post(ctx, channel, board(), strings.Repeat("long nonce ", 5)); again == id || err != nil {
		t.Errorf("after the nonce has lapsed: got %d, %v", again, err)
	}
}

func TestRefusalsSayWhetherAnythingHappened(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	channel := r.NewUser("Ada").Channel
	for name, c := range map[string]struct {
		faults []discordtest.Fault
		nonce  string
		want   error
	}{
		"forbidden":            {[]discordtest.Fault{{Status: 403, Code: 50013}}, "n", chat.ErrForbidden},
		"archived":             {[]discordtest.Fault{{Status: 400, Code: codeArchived}}, "n", chat.ErrForbidden},
		"gone":                 {[]discordtest.Fault{{Status: 404, Code: 10003}}, "n", chat.ErrGone},
		"blocked":              {[]discordtest.Fault{{Status: 403, Code: codeAutoMod}}, "n", chat.ErrBlocked},
		"a deleted nonce":      {[]discordtest.Fault{{Status: 404, Code: codeUnknownMessage}}, "n", nil},
		"a proxy's 404":        {[]discordtest.Fault{{Status: 404, Page: true}}, "n", nil},
		"forbidden, after 502": {[]discordtest.Fault{{Status: 502}, {Status: 403, Code: 50013}}, "n", nil},
		"502 without a nonce":  {[]discordtest.Fault{{Status: 502}}, "", nil},
	} {
		before := r.Requests(posts)
		r.Inject(c.faults...)
		_, err := r.client.Post(t.Context(), channel, board(), c.nonce)
		for _, kind := range []error{chat.ErrForbidden, chat.ErrGone, chat.ErrBlocked} {
			if err == nil || errors.Is(err, kind) != errors.Is(c.want, kind) || r.Requests(posts)-before != len(c.faults) {
				t.Errorf("%s: got %v after %d requests", name, err, r.Requests(posts)-before)
			}
		}
	}
}

func TestPostsWhereTheBotIsNoMore(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	ada := r.NewUser("Ada")
	for _, c := range []struct {
		change func()
		want   error
	}{
		{func() { r.Forbid(ada.Channel, true) }, chat.ErrForbidden},
		{func() { r.Forbid(ada.Channel, false) }, nil},
		{func() { r.Kick(ada.Guild) }, chat.ErrForbidden},
		{func() { r.DeleteChannel(ada.Channel) }, chat.ErrGone},
	} {
		c.change()
		if _, err := r.client.Post(t.Context(), ada.Channel, board(), "n"); !errors.Is(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func TestARefusedTokenIsNotTriedAgain(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	r.Revoke()
	for range 2 {
		if _, err := r.client.Application(t.Context()); !errors.Is(err, ErrToken) {
			t.Errorf("got %v", err)
		}
	}
	<-r.client.Revoked()
	if n := r.Requests(""); n != 1 {
		t.Errorf("%d requests", n)
	}
}

func TestRateLimitsCloseARouteOrAll(t *testing.T) {
	r := prepare(t, discordtest.Options{}, always(say("x")))
	r.connect()
	ada, bo := r.NewUser("Ada"), r.NewUser("Bo")
	post := func(u discordtest.User) error {
		_, err := r.client.Post(t.Context(), u.Channel, board(), formatID(r.NewID()))
		return err
	}
	r.Inject(discordtest.Fault{Route: posts, Header: http.Header{"X-RateLimit-Remaining": {"0"}, "X-RateLimit-Reset-After": {"3600"}}})
	if first, second, other := post(ada), post(ada), post(bo); first != nil || !errors.Is(second, errThrottled) || other != nil {
		t.Errorf("got %v; %v; %v", first, second, other)
	}
	r.Inject(discordtest.Fault{Route: posts, Status: 429, Global: true, RetryAfter: time.Hour})
	limited := post(bo)
	if _, err := r.client.Guilds(t.Context()); limited == nil || !errors.Is(err, errThrottled) || r.Requests(posts) != 3 {
		t.Errorf("got %v; %v after %d posts", limited, err, r.Requests(posts))
	}
	expect(t, ada.Slash("guess").Answer(), "x", false)
}

func TestNoSecondHoldsFiftyCalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPacer()
		var times []time.Time
		for i := range 200 {
			if err := p.wait(context.Background(), "route"); err != nil {
				t.Fatal(err)
			}
			if times = append(times, time.Now()); i >= 50 && time.Since(times[i-50]) <= time.Second {
				t.Fatalf("call %d came too soon", i)
			}
		}
	})
}

func TestGuildsAreListedAcrossPages(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	var want []uint64
	for range 2 * guildsPage {
		want = append(want, r.NewGuild())
	}
	if got, err := r.client.Guilds(t.Context()); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d servers, %v", len(got), err)
	}
	r.Inject(discordtest.Fault{Route: "GET /users"}, discordtest.Fault{Route: "GET /users", Status: 403})
	if got, err := r.client.Guilds(t.Context()); err == nil || got != nil {
		t.Errorf("half a list passed for all: %d servers, %v", len(got), err)
	}
}

func TestAccess(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	ada := r.NewUser("Ada")
	thread, everyone, own := ada.InNewThread().Channel, ada.Guild, r.Roles(ada.Guild, discordtest.BotID)[0]
	const all, send, inThreads = discordtest.Member | rights.ManageRoles, rights.SendMessages, rights.SendMessagesInThreads
	type overwrites = []discordtest.Overwrite
	for name, c := range map[string]struct {
		channel    uint64
		overwrites overwrites
		want       rights.Permissions
	}{
		"plain":                {ada.Channel, nil, all},
		"read-only":            {ada.Channel, overwrites{{ID: everyone, Deny: send}}, all &^ send},
		"role over everyone":   {ada.Channel, overwrites{{ID: own, Allow: send}, {ID: everyone, Deny: send}}, all},
		"member over role":     {ada.Channel, overwrites{{ID: discordtest.BotID, Deny: send}, {ID: own, Allow: send}}, all &^ send},
		"somebody else":        {ada.Channel, overwrites{{ID: ada.ID, Deny: send}}, all},
		"hidden":               {ada.Channel, overwrites{{ID: everyone, Deny: rights.ViewChannel}}, 0},
		"thread of read-only":  {thread, overwrites{{ID: everyone, Deny: send}}, all},
		"thread without posts": {thread, overwrites{{ID: everyone, Deny: inThreads}}, all &^ send &^ inThreads},
	} {
		r.SetOverwrites(ada.Channel, c.overwrites...)
		if got, err := r.client.Access(t.Context(), ada.Guild, c.channel); got != c.want || err != nil {
			t.Errorf("%s: got %b, %v; want %b", name, got, err, c.want)
		}
	}
	r.Forbid(ada.Channel, true)
	if got, err := r.client.Access(t.Context(), ada.Guild, ada.Channel); got != 0 || err != nil {
		t.Errorf("without access: got %b, %v", got, err)
	}
}

func TestRoles(t *testing.T) {
	r, ctx := prepare(t, discordtest.Options{}, nil), t.Context()
	ada := r.NewUser("Ada")
	add := func(role discordtest.Role) uint64 { return r.AddRole(ada.Guild, role).ID }
	low, high, managed := add(discordtest.Role{Position: 2}), add(discordtest.Role{Position: 20}), add(discordtest.Role{Position: 1, Managed: true})
	manager := add(discordtest.Role{Position: 5, Permissions: rights.ManageRoles})
	const owner = 77
	r.SetOwner(ada.Guild, owner)
	g, err := r.client.Guild(ctx, ada.Guild)
	if err != nil {
		t.Fatal(err)
	}
	type reach struct{ Member, Bot bool }
	for name, c := range map[string]struct {
		role, member uint64
		held         []uint64
		want         reach
	}{
		"manager":          {low, ada.ID, []uint64{manager}, reach{Member: true, Bot: true}},
		"high, no manager": {low, ada.ID, []uint64{high}, reach{Bot: true}},
		"their own role":   {manager, ada.ID, []uint64{manager}, reach{Bot: true}},
		"owner":            {high, owner, nil, reach{Member: true}},
		"managed":          {managed, owner, nil, reach{}},
		"everyone":         {ada.Guild, owner, nil, reach{}},
	} {
		role, found := g.Role(c.role)
		if got := (reach{g.CanGive(rights.Member{ID: c.member, Roles: c.held}, role), g.CanGive(g.Bot, role)}); got != c.want || !found {
			t.Errorf("%s: got %+v, %v", name, got, found)
		}
	}
	if role, found := g.Role(1); found {
		t.Errorf("an unknown role: got %v", role)
	}
	for _, held := range []bool{true, false} {
		if err := r.client.SetRole(ctx, ada.Guild, ada.ID, low, held); err != nil || slices.Contains(r.Roles(ada.Guild, ada.ID), low) != held {
			t.Errorf("held %v: got %v", held, err)
		}
	}
}

func TestAnEditThatCannotReopenItsThread(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	ada := r.NewUser("Ada").InNewThread()
	id, err := r.client.Post(t.Context(), ada.Channel, board(), "n")
	if err != nil {
		t.Fatal(err)
	}
	r.Archive(ada.Channel, false)
	for _, status := range []int{400, 403, 404} {
		r.Inject(discordtest.Fault{Route: "PATCH"}, discordtest.Fault{Route: "PATCH", Status: status, Code: 1})
		err := r.client.Edit(t.Context(), ada.Channel, id, board())
		cause := r.client.Diagnose(t.Context(), ada.Guild, ada.Channel, err)
		if !errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone) || cause != chat.ThreadArchived {
			t.Errorf("after a %d: got %v, caused by %s", status, err, cause)
		}
	}
}

func TestTheBotIsAbsentOnlyIfDiscordSaysSo(t *testing.T) {
	r := prepare(t, discordtest.Options{}, nil)
	guild := r.NewGuild()
	for _, c := range []struct {
		fault discordtest.Fault
		want  bool
	}{
		{discordtest.Fault{}, false},
		{discordtest.Fault{Status: 404, Code: codeUnknownGuild}, true},
		{discordtest.Fault{Status: 403, Code: codeNoAccess}, true},
		{discordtest.Fault{Status: 404, Page: true}, false},
		{discordtest.Fault{Status: 403, Page: true}, false},
		{discordtest.Fault{Status: 503}, false},
	} {
		if r.Inject(c.fault); r.client.Absent(t.Context(), guild) != c.want {
			t.Errorf("%+v: want %v", c.fault, c.want)
		}
	}
}

func TestAnAnswerInAClosedThreadStillArrives(t *testing.T) {
	s := make(script)
	r := start(t, s.handle)
	ada := r.NewUser("Ada").InNewThread()
	m := r.answer(s, ada.Slash("board"), chat.Reply{Message: board()})
	for code, private := range map[int]bool{codeArchived: false, codeLocked: true} {
		r.Inject(discordtest.Fault{Route: callbacks, Status: 400, Code: code})
		expect(t, r.answer(s, ada.Press(m, "Go"), update(say("x"))), "x", private)
	}
}
