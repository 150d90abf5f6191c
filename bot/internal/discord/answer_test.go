package discord

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

const callbacks = "POST /interactions"

func board() chat.Message {
	return chat.Message{
		Content: "<@7> & <@8> @everyone",
		Rows:    [][]chat.Button{{{ID: "go", Label: "Go", Style: chat.Success}, {ID: "ant", Emoji: "🐜", Disabled: true}}},
		Files:   []chat.File{{Name: "card.png", ContentType: "image/png", Description: "A card", Data: []byte{1, 2, 3}}},
		Pings:   []uint64{7, 7},
	}
}

func private(r chat.Reply) chat.Reply { r.Private = true; return r }
func update(r chat.Reply) chat.Reply  { r.Update = true; return r }

func TestAMessageArrivesWholeAndAnUpdateLeavesNothingOfIt(t *testing.T) {
	s := make(script)
	r := start(t, s.handle)
	ada := r.NewUser("Ada")
	m := r.answer(s, ada.Slash("board"), chat.Reply{Message: board()})
	buttons := []discordtest.Component{
		{Type: 2, Style: 3, CustomID: "go", Label: "Go"},
		{Type: 2, Style: 2, CustomID: "ant", Emoji: &discordtest.Emoji{Name: "🐜"}, Disabled: true},
	}
	if m.Text() != "<@7> & <@8> @everyone" || !reflect.DeepEqual(m.Buttons(), buttons) ||
		!reflect.DeepEqual(m.Pings, []uint64{7}) ||
		!reflect.DeepEqual(m.Files, []discordtest.File{{Name: "card.png", Description: "A card", Data: []byte{1, 2, 3}}}) {
		t.Errorf("got %+v", m)
	}
	after := r.answer(s, ada.Press(m, "Go"), update(chat.Reply{Message: chat.Message{Content: "Over"}}))
	if after.ID != m.ID || after.Text() != "Over" || len(after.Rows)+len(after.Files) > 0 {
		t.Errorf("got %+v", after)
	}
}

func TestWhatOverflowsTheContentIsNotLost(t *testing.T) {
	s := make(script)
	r := start(t, s.handle)
	r.AllowEmbeds()
	ada, long := r.NewUser("Ada"), board()
	long.Content = strings.Repeat("🐜 a line\n", 300) + "the end"
	m := r.answer(s, ada.Slash("board"), chat.Reply{Message: long})
	if len(m.Embeds) != 1 || strings.TrimSuffix(m.Content, "…")+m.Embeds[0].Description != long.Content || chat.Length(m.Content) < 1990 {
		t.Errorf("got %+v", m)
	}
	if after := r.answer(s, ada.Press(m, "Go"), update(chat.Reply{Message: board()})); len(after.Embeds) > 0 {
		t.Errorf("the overflow outlived its message: %+v", after)
	}
}

func TestWhoSeesAnAnswerDoesNotDependOnItsSpeed(t *testing.T) {
	const command, publicButton, privateButton = 0, 1, 2
	type situation struct {
		from              int
		reply             chat.Reply
		private, replaces bool
	}
	x := say("x")
	situations := map[string]situation{
		"public":                          {command, x, false, false},
		"private":                         {command, private(x), true, false},
		"update of nothing":               {command, update(x), false, false},
		"update":                          {publicButton, update(x), false, true},
		"private update, public message":  {publicButton, update(private(x)), true, false},
		"private answer, public message":  {publicButton, private(x), true, false},
		"public answer, public message":   {publicButton, x, false, false},
		"update of a private message":     {privateButton, update(x), true, true},
		"public answer, private message":  {privateButton, x, false, false},
		"private answer, private message": {privateButton, private(x), true, false},
	}
	for _, slow := range []bool{false, true} {
		s := make(script)
		r := prepare(t, discordtest.Options{}, s.handle)
		if slow {
			r.dispatcher.deferAfter = 20 * time.Millisecond
		}
		r.connect()
		ada := r.NewUser("Ada")
		for name, c := range situations {
			var source discordtest.Message
			var call *discordtest.Call
			if c.from == command {
				call = ada.Slash("guess")
			} else {
				opening := ada.Slash("board")
				r.answer(s, opening, chat.Reply{Message: board(), Private: c.from == privateButton})
				source = opening.Shown()[len(opening.Shown())-1]
				call = ada.Press(source, "Go")
			}
			if slow {
				r.Await("the answer is deferred", call.Deferred)
			}
			if slow && c.from == publicButton && c.replaces { // the placeholder's token does not reach that message
				s <- c.reply
				r.Await("the message is edited, and the placeholder gone", func() bool { return r.Message(source.ID).Content == "x" && !call.Thinking() })
				continue
			}
			r.answer(s, call, c.reply)
			shown := call.Shown()
			if slow && c.from != privateButton && !c.private {
				expect(t, shown[0], "posted en-US", true)
				shown = shown[1:]
			}
			if m := shown[0]; len(shown) != 1 || m.Content != "x" || m.Private != c.private || (m.ID == source.ID) != c.replaces || call.Thinking() {
				t.Errorf("%s, slow %v: got %+v", name, slow, shown)
			}
		}
	}
}

func TestADeferredCrowdIsAnsweredWithoutFollowUps(t *testing.T) {
	gate := make(chan struct{})
	r := prepare(t, discordtest.Options{}, func(_ context.Context, req chat.Request) chat.Reply {
		if req.Command == "board" {
			return chat.Reply{Message: board(), Private: req.Options["private"] != ""}
		}
		<-gate
		return chat.Reply{Message: chat.Message{Content: "x"}, Private: req.Kind == chat.Press}
	})
	r.dispatcher.deferAfter = 2 * time.Second
	r.connect()
	r.LimitChannels()
	ada := r.NewUser("Ada")
	door := ada.Slash("board").Answer()
	var calls []*discordtest.Call
	for range 40 {
		u := ada.Beside("Bo")
		calls = append(calls, u.Press(door, "Go"), u.Slash("guess"), u.Press(u.Slash("board", "private", true).Answer(), "Go"))
	}
	r.Await("all are deferred", func() bool {
		return !slices.ContainsFunc(calls, func(c *discordtest.Call) bool { return !c.Deferred() })
	})
	close(gate)
	r.awaitOutcome(Done, 1+4*40)
	for i, call := range calls {
		if shown := call.Shown(); shown[len(shown)-1].Content != "x" {
			t.Errorf("call %d was shown %+v", i, shown)
		}
	}
}

func TestALateUpdateNeedsNoBotInTheChat(t *testing.T) {
	s := make(script)
	r := prepare(t, discordtest.Options{}, s.handle)
	r.dispatcher.deferAfter = 20 * time.Millisecond
	r.connect()
	ada := r.NewUser("Ada").InGroupChat()
	opening := ada.Slash("board")
	r.answer(s, opening, chat.Reply{Message: board()})
	source := opening.Shown()[len(opening.Shown())-1]
	call := ada.Press(source, "Go")
	r.Await("the answer is deferred", call.Deferred)
	if m := r.answer(s, call, update(say("x"))); m.ID != source.ID {
		t.Errorf("got %+v", m)
	}
}

func TestAPublicMessageFollowsTheReply(t *testing.T) {
	r := start(t, always(chat.Reply{Message: chat.Message{Content: "keypad"}, Private: true, Public: new(board())}))
	shown := r.NewUser("Ada").Slash("guess").Answers(2)
	expect(t, shown[0], "keypad", true)
	expect(t, shown[1], board().Content, false)
}

func TestWhatCannotBeDeferred(t *testing.T) {
	s := make(script)
	r := prepare(t, discordtest.Options{}, s.handle)
	r.dispatcher.deferAfter = 20 * time.Millisecond
	r.connect()
	ada := r.NewUser("Ada")

	call := ada.Slash("challenge")
	r.Await("the answer is deferred", call.Deferred)
	expect(t, r.answer(s, call, chat.Reply{Modal: &chat.Modal{ID: "m", Title: "Code", Inputs: []chat.Input{{Name: "x", Label: "Code"}}}}), "busy en-US", true)

	call = ada.Complete("guess", "code", "C")
	if m := call.Answer(); len(m.Choices) != 0 {
		t.Errorf("got %+v", m)
	}
	r.answer(s, call, chat.Reply{Choices: []chat.Choice{{Name: chat.Text{English: "late"}, Value: "late"}}})

	call = ada.Slash("guess")
	r.Await("the answer is deferred", call.Deferred)
	s <- chat.Reply{Silent: true}
	r.Await("the placeholder is gone", func() bool { return !call.Thinking() })
}

func TestABadReplyBecomesAPrivateFailure(t *testing.T) {
	for name, handle := range map[string]chat.Handler{
		"empty":       always(chat.Reply{}),
		"too long":    always(say(strings.Repeat("🐜", 2049))),
		"bad modal":   always(chat.Reply{Modal: &chat.Modal{}}),
		"bad public":  always(chat.Reply{Message: board(), Public: &chat.Message{}}),
		"a panicking": func(context.Context, chat.Request) chat.Reply { panic("oops") },
	} {
		r := start(t, handle)
		expect(t, r.NewUser("Ada").Slash("guess").Answer(), "failed en-US", true)
		r.awaitOutcome(Failed, 1)
		if !strings.Contains(r.log(), "level=ERROR") {
			t.Errorf("%s: the cause is not logged", name)
		}
	}
}

func TestFaultsOfTheCallback(t *testing.T) {
	type trouble struct {
		fault   discordtest.Fault
		calls   int
		outcome Outcome
		shown   string
		private bool
	}
	together(t, map[string]trouble{
		"429":               {discordtest.Fault{Status: 429, RetryAfter: 100 * time.Millisecond}, 2, Done, "x", false},
		"429 of a proxy":    {discordtest.Fault{Status: 429, Page: true}, 2, Done, "x", false},
		"429 for too long":  {discordtest.Fault{Status: 429, RetryAfter: time.Minute}, 1, Lost, "", false},
		"500":               {discordtest.Fault{Status: 500, Times: 2}, 3, Done, "x", false},
		"502 that acted":    {discordtest.Fault{Status: 502, Acts: true}, 2, Done, "x", false},
		"cut off":           {discordtest.Fault{Hang: true}, 2, Done, "x", false},
		"503 without end":   {discordtest.Fault{Status: 503, Page: true, Times: 99}, maxAttempts, Lost, "", false},
		"too late":          {discordtest.Fault{Status: 404, Code: 10062}, 1, Lost, "", false},
		"another instance":  {discordtest.Fault{Status: 400, Code: codeAcknowledged}, 1, Lost, "", false},
		"AutoMod":           {discordtest.Fault{Status: 400, Code: codeAutoMod}, 2, Done, "x", true},
		"an unknown limit":  {discordtest.Fault{Status: 400, Code: 50035}, 2, Failed, "failed en-US", true},
		"an oversized file": {discordtest.Fault{Status: 413, Code: 40005}, 2, Failed, "failed en-US", true},
	}, func(t *testing.T, c trouble) {
		r := start(t, always(say("x")))
		c.fault.Route = callbacks
		r.Inject(c.fault)
		call := r.NewUser("Ada").Slash("guess")
		r.awaitOutcome(c.outcome, 1)
		if got := r.Requests(callbacks); got != c.calls {
			t.Errorf("%d calls, want %d", got, c.calls)
		}
		if c.shown != "" {
			expect(t, call.Answer(), c.shown, c.private)
		}
	})
}

func TestAnUpdateOfADeletedMessageIsSentAnew(t *testing.T) {
	r := start(t, always(update(chat.Reply{Message: board(), Private: true})))
	ada := r.NewUser("Ada")
	m := ada.Slash("board").Answer()
	r.Delete(m.ID)
	expect(t, ada.Press(m, "Go").Answer(), m.Content, true)
}

func TestOneSlowEditHoldsUpNoOther(t *testing.T) {
	s := make(script)
	r := prepare(t, discordtest.Options{}, s.handle)
	r.dispatcher.deferAfter = time.Millisecond
	r.connect()
	r.Inject(discordtest.Fault{Route: "PATCH /webhooks", Delay: time.Hour})
	t.Cleanup(r.dispatcher.cancel)
	for i := range 2 {
		call := r.NewUser("Ada").Slash("guess")
		r.Await("the answer is deferred", call.Deferred)
		s <- private(say("x"))
		r.Await("the edit is sent", func() bool { return r.Requests("PATCH /webhooks") > i })
	}
	r.awaitOutcome(Done, 1)
}

func TestAnAnswerIsWholeWhateverTheBotMayPost(t *testing.T) {
	s := make(script)
	r := start(t, s.handle)
	ada := r.NewUser("Ada")
	ada.BotPermissions = discordtest.Member &^ rights.EmbedLinks &^ rights.AttachFiles
	call := ada.Slash("board")
	r.answer(s, call, chat.Reply{Message: board(), Private: true, Public: new(board()), Below: new(board())})
	for _, m := range call.Answers(3) {
		if m.Content != board().Content || len(m.Files) != 1 {
			t.Errorf("got %+v", m)
		}
	}
}

// BenchmarkLink is a command's round trip with a handler that does nothing, the test Discord's work included.
func BenchmarkLink(b *testing.B) {
	reply := chat.Reply{Message: board()}
	reply.Files = nil
	r := prepare(b, discordtest.Options{Remember: 1024}, always(reply))
	r.connect()
	b.ReportAllocs()
	b.SetParallelism(32)
	b.RunParallel(func(pb *testing.PB) {
		for ada := r.NewUser("Ada"); pb.Next(); {
			if _, err := ada.Slash("guess", "code", "CDAT").Wait(); err != nil {
				b.Error(err)
			}
		}
	})
}
