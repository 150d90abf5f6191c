package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

func (w *world) request(u user) chat.Request {
	return chat.Request{
		ID: w.NewID(), Guild: u.Guild, Channel: u.Channel, User: chat.User{ID: u.ID, Name: u.Name},
		Permissions: u.Permissions, BotPermissions: u.BotPermissions, Locale: u.Locale, GuildLocale: u.GuildLocale,
		Roles: u.Roles, NoBot: u.OwnInstall, GroupChat: u.OwnInstall && u.Guild == 0,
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
	for _, name := range w.Router.Actions() {
		f.Add(string(name), action.IDArg(m.id)+":CDAT", true)
		f.Add(string(name), "1:-1:-2147483648", false)
		f.Add(string(name), "2:2147483647:2147483647:\xff", true)
	}
	f.Fuzz(func(t *testing.T, name, args string, fromPrivate bool) {
		req := w.request(m.user)
		req.Kind, req.CustomID, req.FromPrivate = chat.Press, action.Action(name).ID(args), fromPrivate
		reply := w.Router.Handle(t.Context(), req)
		if err := reply.Check(); reply.Outcome == chat.Failed || reply.Modal == nil && err != nil {
			t.Errorf("%q: %v %v", req.CustomID, err, w.errors.take())
		}
	})
}
