package discord

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

// guessOf answers a message as a board would: with a line, then rows that a later board makes needless.
func guessOf(req chat.Request) chat.Reply {
	if req.Text == "bad" {
		return chat.Reply{Message: chat.Message{Content: "refused " + req.User.Name + "\nlegend", Collapse: chat.Collapse{Line: "refused " + req.User.Name}}, Outcome: chat.Refused}
	}
	line := req.Text + " by " + req.User.Name
	return chat.Reply{Message: chat.Message{
		Content: line + "\nrows", Rows: board().Rows, Collapse: chat.Collapse{Series: 1, Step: int(req.ID >> 1), Line: line},
	}}
}

func listen(t *testing.T, handle chat.Handler) *rig {
	r := prepare(t, discordtest.Options{}, handle)
	r.dispatcher.bot.Hears = func(req *chat.Request) bool { return req.Mention }
	r.connect()
	return r
}

func TestABurstIsAnsweredByOnePost(t *testing.T) {
	gate := make(chan struct{})
	r := listen(t, func(_ context.Context, req chat.Request) chat.Reply {
		<-gate
		return guessOf(req)
	})
	r.LimitChannels()
	ada := r.NewUser("Ada")
	var want []string
	var last *discordtest.Line
	for range 5 {
		ada.Say(discordtest.Mention + " bad")
	}
	want = append(want, "refused Ada")
	for i := range 30 {
		last, want = ada.Beside(fmt.Sprint("P", i)).Say(fmt.Sprint(discordtest.Mention, " g", i)), append(want, fmt.Sprintf("g%d by P%d", i, i))
	}
	r.Await("all have arrived", func() bool { return r.dispatcher.InFlight() == 35 })
	close(gate)
	post := last.Answer()
	if post.Content != strings.Join(want, "\n")+"\nrows" || len(post.Rows) == 0 || len(r.Posts(ada.Channel)) != 1 {
		t.Errorf("got %+v", r.Posts(ada.Channel))
	}
	ada.Say(discordtest.Mention + " next").Answer()
	r.Await("it shrinks to its guesses", func() bool { return r.Message(post.ID).Content == strings.Join(want[1:], "\n") })
	if r.awaitOutcome(Done, 31); r.Limited() > 0 {
		t.Errorf("%d posts were over the channel's limit", r.Limited())
	}
}

func TestMergingLosesNoAnswerAndKeepsToTheLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 0))
	for range 200 {
		var answers []answered
		whole := map[uint64]string{}
		for i := range 1 + random.IntN(80) {
			line, series := fmt.Sprintf("<%d>%s", i, strings.Repeat("🐜", random.IntN(40))), uint64(random.IntN(3))
			m := chat.Message{Content: line + "\n" + strings.Repeat("x", random.IntN(1900)), Collapse: chat.Collapse{Series: series, Line: line}}
			if answers = append(answers, answered{Reply: chat.Reply{Message: m}}); series != 0 {
				whole[series] = m.Content
			}
		}
		var all string
		for _, p := range merge(answers) {
			m := p.message(false)
			if all += m.Content + "\n"; !chat.Fits(m.Content) {
				t.Fatalf("a post has %d characters", chat.Length(m.Content))
			}
		}
		for _, board := range whole {
			if !strings.Contains(all, board) {
				t.Fatal("a game's last board is not whole")
			}
		}
		for _, a := range answers {
			var found bool
			if _, all, found = strings.Cut(all, a.Collapse.Line); !found {
				t.Fatalf("%s is missing, or out of order", a.Collapse.Line)
			}
		}
	}
}

func TestMessagesShareTheUsersRateLimitAndTalkSpendsNone(t *testing.T) {
	r := listen(t, func(_ context.Context, req chat.Request) chat.Reply {
		reply := guessOf(req)
		reply.Silent = req.Text == "secret word"
		return reply
	})
	r.dispatcher.admission.perMinute = 2
	ada := r.NewUser("Ada")
	for range 20 {
		ada.Say("secret talk")
		ada.Say(discordtest.Mention + " secret word") // it is worked on, and turns out to be talk
	}
	ada.Slash("guess").Answer()
	expect(t, ada.Say(discordtest.Mention+" secret one").Answer(), "secret one by Ada\nrows", false)
	expect(t, ada.Say(discordtest.Mention+" secret two").Answer(), "too_fast en-US", false)
	if strings.Contains(r.log(), "secret") {
		t.Errorf("a message's text is in the log:\n%s", r.log())
	}
}

func TestAPrivateReplyIsNeverPostedInAServer(t *testing.T) {
	r := listen(t, func(_ context.Context, req chat.Request) chat.Reply {
		return chat.Reply{Message: chat.Message{Content: req.Text}, Private: req.Text == "private"}
	})
	ada := r.NewUser("Ada")
	ada.Say(discordtest.Mention + " private")
	expect(t, ada.Say(discordtest.Mention+" public").Answer(), "public", false)
	expect(t, ada.InDM().Say(discordtest.Mention+" private").Answer(), "private", false)
	if posts := r.Posts(ada.Channel); len(posts) != 1 {
		t.Errorf("got %+v", posts)
	}
}

func TestAnAnswerNeedsNoMessageHistory(t *testing.T) {
	r := listen(t, always(say("x")))
	r.Inject(discordtest.Fault{Route: "POST /channels", Status: 400, Code: codeNoHistory})
	ada := r.NewUser("Ada")
	ada.Say(discordtest.Mention)
	if r.awaitOutcome(Done, 1); len(r.Posts(ada.Channel)) != 1 {
		t.Errorf("got %+v", r.Posts(ada.Channel))
	}
}

func TestAChannelThatKeepsRefusingIsLeftAlone(t *testing.T) {
	r := listen(t, always(say("x")))
	r.dispatcher.postGap = time.Millisecond
	r.Inject(discordtest.Fault{Route: "POST /channels", Status: 403, Code: 50013, Times: mostRefusals})
	ada := r.NewUser("Ada")
	for i := range mostRefusals {
		if !r.client.MayPost(t.Context(), ada.Guild, ada.Channel) {
			t.Fatalf("it gave up after %d refusals", i)
		}
		ada.Say(discordtest.Mention)
		r.awaitOutcome(Lost, i+1)
	}
	if r.client.MayPost(t.Context(), ada.Guild, ada.Channel) {
		t.Error("it goes on")
	}
}

func TestMessageContentIsAskedForOnlyWhereItIsAllowed(t *testing.T) {
	const plain = discordtest.GuildMessages | discordtest.DirectMessages
	for flags, want := range map[int]int{0: plain, discordtest.ContentFlag: plain | discordtest.MessageContent} {
		r := prepare(t, discordtest.Options{Application: map[string]any{"flags": flags}}, always(say("x")))
		if _, err := r.client.Application(t.Context()); err != nil {
			t.Fatal(err)
		}
		if r.connect(); r.Gateway().Intents != want || r.client.Hearing() != (chat.Hearing{Messages: true, Content: flags != 0, Bot: discordtest.BotID}) {
			t.Errorf("with the flags %d: %+v, %+v", flags, r.Gateway(), r.client.Hearing())
		}
		r.RefuseContent()
		r.Await("it is back without it", func() bool {
			return r.Gateway().Live == 1 && r.Gateway().Intents == plain && !r.client.Hearing().Content
		})
		expect(t, r.NewUser("Ada").Slash("guess").Answer(), "x", false)
	}
}

func FuzzReadMessage(f *testing.F) {
	f.Add(`{"id":"1","channel_id":"2","guild_id":"3","content":"<@9> cdat","author":{"id":"4"},"referenced_message":{"author":{"id":"9"},"components":[{"components":[{"custom_id":"a"}]}]}}`)
	f.Add(`{"id":"1","channel_id":"2","guild_id":"x","author":{"id":"4","bot":true},"type":19}`)
	f.Fuzz(func(t *testing.T, raw string) {
		glance([]byte(raw))
		if in := readMessage([]byte(raw), 9); in != nil && (in.ID == 0 || in.Channel == 0 || in.User.ID == 0 || in.User.Bot || in.Permissions != 0) {
			t.Errorf("got %+v", in)
		}
	})
}
