package console

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

// session is a console in front of a scripted bot. The tests of bot.Play use the real one.
type session struct {
	*Console
	t        *testing.T
	out      strings.Builder
	requests []chat.Request
}

func newSession(t *testing.T, lines ...string) *session {
	t.Setenv("LC_ALL", "C")
	s := &session{t: t}
	s.Console = New(strings.NewReader(strings.Join(lines, "\n")), &s.out, t.TempDir())
	return s
}

// run opens on the menu, and returns the requests that followed.
func (s *session) run(answer func(chat.Request) chat.Reply) []chat.Request {
	s.t.Helper()
	handle := func(_ context.Context, r chat.Request) chat.Reply {
		s.requests = append(s.requests, r)
		return answer(r)
	}
	bot := Bot{Handle: handle, Commands: sampleCommands(), Work: func(ctx context.Context) { <-ctx.Done() }}
	if err := s.Run(s.t.Context(), bot, MenuCommand); err != nil {
		s.t.Fatal(err)
	}
	return s.requests[1:]
}

func (s *session) expect(phrases ...string) {
	s.t.Helper()
	rest := s.out.String()
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			s.t.Fatalf("%q is missing, or out of order, in:\n%s", phrase, &s.out)
		}
	}
}

func withButtons(labels ...string) chat.Reply {
	var row []chat.Button
	for _, label := range labels {
		row = append(row, chat.Button{ID: "id " + label, Label: label, Disabled: label == "Submit"})
	}
	return chat.Reply{Message: chat.Message{Content: "a message", Rows: [][]chat.Button{row}}}
}

func always(reply chat.Reply) func(chat.Request) chat.Reply {
	return func(chat.Request) chat.Reply { return reply }
}

// summary is the button or the guess of each request.
func summary(requests []chat.Request) []string {
	var got []string
	for _, r := range requests {
		got = append(got, r.CustomID+r.Options["code"])
	}
	return got
}

func TestLinesAreButtonsOrGuesses(t *testing.T) {
	for name, c := range map[string]struct{ labels, lines, want []string }{
		"menu":          {[]string{"Start", "Play again"}, []string{"2", "play AGAIN", "", "cdat", "9"}, []string{"id Play again", "id Play again", "cdat"}},
		"letter keypad": {[]string{"A", "C", "Undo", "Submit"}, []string{"c", "1", "x", "submit", "C A"}, []string{"id C", "id Undo", "x", "C A"}},
		"digit keypad":  {[]string{"0", "1", "2", "Undo"}, []string{"1", "3", "0123", "012"}, []string{"id 1", "id Undo", "0123", "012"}},
		"shortcodes":    {[]string{"Start"}, []string{":cat::dog: ant: tiger", "\uFEFFcdat\r"}, []string{":cat::dog: ant: tiger", "cdat"}},
		"pasted":        {[]string{"Start"}, []string{"\x1b[200~cdat", "\x1b[201~"}, []string{"cdat"}},
		"exit button":   {[]string{"Start"}, []string{"2", "cdat"}, nil},
		"exit word":     {[]string{"Start"}, []string{"Quit", "cdat"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			if got := summary(newSession(t, c.lines...).run(always(withButtons(c.labels...)))); !slices.Equal(got, c.want) {
				t.Errorf("sent %q, want %q", got, c.want)
			}
		})
	}
}

func TestMistakesSendNothingAndPlayGoesOn(t *testing.T) {
	s := newSession(t, "7", "submit", strings.Repeat("x", 101), strings.Repeat("x", 3*maxLineBytes), "/nothing", "/moderator off", "/setup", "abc\x1b[D", "cdat")
	if got := summary(s.run(always(withButtons("Submit")))); !slices.Equal(got, []string{"cdat"}) {
		t.Errorf("sent %q", got)
	}
	s.expect("no button 7", "Submit cannot be pressed", "100 characters", "4,096 bytes", "no command /nothing", "a member", "/moderator on", "an arrow", "Goodbye")
}

func TestSeats(t *testing.T) {
	s := newSession(t, "/duel @Rival", "secret", "/as rival", "hidden", "accept", "/channel #other", "accept")
	got := s.run(func(r chat.Request) chat.Reply {
		switch {
		case r.Command == "duel":
			return withButtons("Accept")
		case r.Options["code"] == "secret":
			reply := withButtons("Hidden")
			reply.Private = true
			return reply
		}
		return chat.Reply{}
	})
	if want := []string{"", "secret", "hidden", "id Accept", "accept"}; !slices.Equal(summary(got), want) {
		t.Fatalf("sent %q, want %q", summary(got), want)
	}
	challenge, accept, elsewhere := got[0], got[3], got[4]
	if challenge.Users[accept.User.ID].Name != "rival" || challenge.Options["opponent"] != digits(accept.User.ID) {
		t.Errorf("challenged %+v, but %+v accepted", challenge.Users, accept.User)
	}
	if !challenge.Permissions.Has(rights.ManageEvents) || accept.Permissions.Has(rights.ManageEvents) {
		t.Error("only the first player should be a moderator")
	}
	if elsewhere.Channel == accept.Channel || elsewhere.Guild != accept.Guild {
		t.Errorf("not another channel of the same server: %+v", elsewhere)
	}
}

func TestUpdateReplacesButtonsAndStaysPrivate(t *testing.T) {
	got := newSession(t, "first", "first", "second").run(func(r chat.Request) chat.Reply {
		reply := withButtons("First")
		reply.Private = true
		switch r.Kind {
		case chat.Press:
			reply = withButtons("Second")
			reply.Update = true
		case chat.Slash:
			if r.Command == "guess" {
				reply = chat.Reply{}
			}
		}
		return reply
	})
	if want := []string{"id First", "first", "id Second"}; !slices.Equal(summary(got), want) || !got[2].FromPrivate {
		t.Errorf("sent %+v, want %q from a private message", got, want)
	}
}

func TestModal(t *testing.T) {
	s := newSession(t, "/mastermind start", "", "/mastermind start", "too long", "CDAT")
	got := s.run(func(r chat.Request) chat.Reply {
		if r.Command == "mastermind start" {
			return chat.Reply{Modal: &chat.Modal{ID: "form", Title: "Set a code", Inputs: []chat.Input{{Name: "code", Label: "Code", MaxLength: 4}}}}
		}
		return chat.Reply{}
	})
	if len(got) != 3 || got[2].Kind != chat.Submit || got[2].CustomID != "form" || got[2].Options["code"] != "CDAT" {
		t.Errorf("sent %+v", got)
	}
	s.expect("Set a code", "Cancelled", "Set a code", "1 to 4 characters")
}

func TestAFormKeepsWhatIsNotTypedOver(t *testing.T) {
	s := newSession(t, "/mastermind start", "", "-", "yearly", "Weekly", "yes", "@red @blue @green", "@red @blue", "ada")
	role := digits(roles.id("old"))
	got := s.run(func(r chat.Request) chat.Reply {
		if r.Command != "mastermind start" {
			return chat.Reply{}
		}
		return chat.Reply{Modal: &chat.Modal{ID: "form", Title: "Event", Inputs: []chat.Input{
			{Name: "name", Label: "Name", Value: "Cup"},
			{Name: "prize", Label: "Prize", Type: chat.RoleOption, Value: role, Optional: true},
			{Name: "repeat", Label: "Repeat", Choices: []chat.Choice{{Value: "never"}, {Value: "weekly"}}},
			{Name: "chat", Label: "Chat", Type: chat.BooleanOption, Value: "false"},
			{Name: "teams", Label: "Teams", Type: chat.RoleOption, Most: 2},
			{Name: "player", Label: "Player", Type: chat.UserOption},
		}}}
	})
	ada, sent := users.id("ada"), got[len(got)-1]
	want := map[string]string{"name": "Cup", "prize": "", "repeat": "weekly", "chat": "true", "teams": digits(roles.id("red")) + " " + digits(roles.id("blue")), "player": digits(ada)}
	if !maps.Equal(sent.Options, want) || sent.Users[ada].Name != "ada" {
		t.Errorf("sent %+v", sent)
	}
	s.expect("So far: Cup", "So far: @old", "must be one of: never, weekly", "@green")
}

func TestAModalShowsItsTextAndAValueThatIsNoSecret(t *testing.T) {
	for secret, want := range map[bool]string{false: "Guess\nTurn 2\nCode\nSo far: CD\nType your", true: "Guess\nTurn 2\nCode\nType your"} {
		s := newSession(t, "/mastermind start", "")
		s.run(func(r chat.Request) chat.Reply {
			if r.Command == "mastermind start" {
				return chat.Reply{Modal: &chat.Modal{ID: "form", Title: "Guess", Text: "Turn **2**", Inputs: []chat.Input{{Name: "code", Label: "Code", Value: "CD", Secret: secret}}}}
			}
			return chat.Reply{}
		})
		s.expect(want)
	}
}

func TestMessageLayout(t *testing.T) {
	s := newSession(t)
	s.run(always(chat.Reply{
		Private: true, Public: &chat.Message{Content: "for all"},
		Message: chat.Message{
			Content: "**Score is 2** \x1b[2J\n### Board\nrow\n-# key\a",
			Rows:    [][]chat.Button{{{ID: "a", Label: "A", Emoji: "🐜"}, {ID: "u", Label: "Undo\x1b"}}},
		},
	}))
	s.expect("(Only you can see this)\nScore is 2 �[2J\nBoard\nrow\nkey�\n[A] 🐜   [1] Undo�   [2] Exit\n\nfor all\n")
}

func TestFilesAreNeverOverwritten(t *testing.T) {
	dir := t.TempDir()
	paths := map[string]string{}
	for _, data := range []string{"one", "two", "one"} {
		path, err := save(dir, chat.File{Name: "../card.png", Data: []byte(data)})
		if err != nil || filepath.Dir(path) != dir || filepath.Ext(path) != ".png" {
			t.Fatalf("saved as %q: %v", path, err)
		}
		paths[path] = data
	}
	for path, want := range paths {
		if got, _ := os.ReadFile(path); string(got) != want || len(paths) != 2 {
			t.Errorf("%s holds %q, want %q, among %v", path, got, want, paths)
		}
	}
}

func TestPlatform(t *testing.T) {
	s := newSession(t, "cdat", "play")
	got := s.run(func(r chat.Request) chat.Reply {
		if r.Command != "guess" {
			return chat.Reply{}
		}
		ctx, post := t.Context(), withButtons("Play").Message
		first, _ := s.Post(ctx, r.Channel, post, "nonce")
		again, _ := s.Post(ctx, r.Channel, post, "nonce")
		found, _ := s.Find(ctx, r.Channel, time.Time{}, "id Play")
		if first == 0 || again != first || found != first {
			t.Errorf("posted %d, then %d, and found %d", first, again, found)
		}
		unchanged := s.Edit(ctx, r.Channel, first, post)
		post.Content = "changed"
		_, err := s.Post(ctx, channels.id("news"), chat.Message{Content: "far away"}, "")
		if err := errors.Join(unchanged, err, s.Edit(ctx, r.Channel, first, post), s.SetRole(ctx, r.Guild, r.User.ID, roles.id("champion"), true)); err != nil {
			t.Error(err)
		}
		return chat.Reply{}
	})
	s.expect("a message", "(In #news)\nfar away", "(Edited)\nchanged", "@player now has the role @champion")
	if n := strings.Count(s.out.String(), "a message"); n != 1 {
		t.Errorf("the post was printed %d times", n)
	}
	if got[1].CustomID != "id Play" || !slices.Equal(got[1].Roles, []uint64{roles.id("champion")}) {
		t.Errorf("then sent %+v", got[1])
	}
}

func TestRunEndsWithItsContext(t *testing.T) {
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	ctx, cancel := context.WithCancel(t.Context())
	bot := Bot{
		Handle:   func(context.Context, chat.Request) chat.Reply { return chat.Reply{} },
		Commands: sampleCommands(), Work: func(context.Context) { cancel() },
	}
	if err := New(in, io.Discard, t.TempDir()).Run(ctx, bot, MenuCommand); err != nil {
		t.Error(err)
	}
}

func TestSystemLocale(t *testing.T) {
	t.Setenv("LC_ALL", "")
	t.Setenv("LC_MESSAGES", "")
	for lang, want := range map[string]string{"pt_BR.UTF-8": "pt-BR", "de_DE@euro": "de-DE", "fr": "fr", "": ""} {
		t.Setenv("LANG", lang)
		if got := systemLocale(); got != want {
			t.Errorf("LANG=%s gives %q, want %q", lang, got, want)
		}
	}
}
