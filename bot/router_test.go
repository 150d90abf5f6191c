package bot

import (
	"context"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

func (w *world) request(u user) chat.Request {
	return chat.Request{
		ID: w.NewID(), Guild: u.Guild, Channel: u.Channel, User: chat.User{ID: u.ID, Name: u.Name},
		Permissions: u.Permissions, BotPermissions: u.BotPermissions, Locale: u.Locale, GuildLocale: u.GuildLocale,
	}
}

func TestAPanicGetsAPrivateAnswer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	req := w.request(w.NewUser("Ada"))
	req.Kind, req.Command = chat.Slash, "trap"
	w.router.slashes["trap"] = command{run: func(context.Context, *call) (chat.Reply, error) { panic("sprung") }}
	reply := w.router.handle(t.Context(), req)
	if logged := w.errors.take(); !reply.Private || reply.Outcome != chat.Failed || len(logged) != 1 || !strings.Contains(logged[0], "sprung") {
		t.Errorf("answered %+v, and logged %q", reply, logged)
	}
}

func TestWhatIsUnknownGetsAPrivateAnswer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"))
	w.whispers(m.user.Send(2, map[string]any{"type": 1, "name": "roulette"}, message{}), "do not know")
	for _, id := range []string{"junk", "1:", "1:nothing", "2:stop", "1:table:99"} {
		w.whispers(m.user.PressID(m.last, id), "do not know")
	}
	for _, id := range []string{"1:stop", "1:stop:!", "1:submit::ABCD"} {
		w.whispers(m.user.PressID(m.last, id), "That game is gone")
	}
	m.win()
}

func TestADamagedBoardSpoilsOnlyItself(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	damaged, sound := w.start(ada), w.start(ada.InNewChannel())
	w.check(w.store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error {
		tx.Boards().Put(damaged.id, storage.Board{ID: damaged.id})
		return nil
	}))
	w.whispers(ada.Slash("guess", "code", "CDAT"), "damaged", "/mastermind start")
	w.start(ada).win()
	sound.win()
	w.pass(8 * 24 * time.Hour)
}

func TestAMoveThatIsNotSavedSaysSo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	m := w.start(w.NewUser("Ada"))
	w.check(w.store.Close())
	w.whispers(m.user.Slash("guess", "code", string(m.secret)), "did not count")
	w.errors.take()
	w.restart()
	m.win()
}

func FuzzButtons(f *testing.F) {
	w := newWorld(f)
	m := w.start(w.newModerator("Mo"))
	for name := range w.router.buttons {
		f.Add(string(name), idArg(m.id)+":CDAT", true)
		f.Add(string(name), "1:-1:-2147483648", false)
		f.Add(string(name), "2:2147483647:2147483647:\xff", true)
	}
	f.Fuzz(func(t *testing.T, name, args string, fromPrivate bool) {
		req := w.request(m.user)
		req.Kind, req.CustomID, req.FromPrivate = chat.Press, action(name).id(args), fromPrivate
		reply := w.router.handle(t.Context(), req)
		if err := reply.Check(); reply.Outcome == chat.Failed || reply.Modal == nil && err != nil {
			t.Errorf("%q: %v %v", req.CustomID, err, w.errors.take())
		}
	})
}

func FuzzInert(f *testing.F) {
	for _, name := range []string{"@everyone", "<@1>", "**a**", "a\n# b", "https://x.example/y", "[a](b)", "\u202egnp", "- a", "\\*", "שלום"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		shown := inert(name)
		for i := 0; i < len(shown); i++ {
			if shown[i] == '\\' {
				i++
			} else if strings.IndexByte("*_~`|<>[]#\n\r", shown[i]) >= 0 {
				t.Fatalf("%q is live in %q", shown[i], shown)
			}
		}
		for _, live := range []string{"@everyone", "@here", "://", "\u202e"} {
			if strings.Contains(shown, live) {
				t.Fatalf("%q is live in %q", live, shown)
			}
		}
	})
}
