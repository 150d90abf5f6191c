package e2e

import (
	"os"
	"regexp"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

func request(w *bottest.World, u discordtest.User) chat.Request {
	return chat.Request{
		ID: w.NewID(), Guild: u.Guild, Channel: u.Channel, Parent: u.Parent, User: chat.User{ID: u.ID, Name: u.Name},
		Permissions: u.Permissions, BotPermissions: u.BotPermissions, Locale: u.Locale, GuildLocale: u.GuildLocale,
		Roles: u.Roles, NoBot: u.OwnInstall, GroupChat: u.OwnInstall && u.Guild == 0,
	}
}

func TestWhatIsUnknownGetsAPrivateAnswer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"))
	w.Whispers(m.User.Send(2, map[string]any{"type": 1, "name": "roulette"}, discordtest.Message{}), "do not know")
	for _, id := range []string{"junk", "1:", "1:nothing", "2:stop", "1:table:99"} {
		w.Whispers(m.User.PressID(m.Last, id), "do not know")
	}
	for _, id := range []string{"1:stop", "1:stop:!", "1:submit::ABCD"} {
		w.Whispers(m.User.PressID(m.Last, id), "That game is gone")
	}
	m.Win()
}

func TestADamagedBoardSpoilsOnlyItself(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	damaged, sound := w.Start(ada), w.Start(ada.InNewChannel())
	w.Check(w.Store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error {
		tx.Boards().Put(damaged.ID, storage.Board{ID: damaged.ID})
		return nil
	}))
	w.Whispers(ada.Slash("guess", "code", "CDAT"), "damaged", "/mastermind start")
	w.Start(ada).Win()
	sound.Win()
	w.Pass(8 * 24 * time.Hour)
}

func TestAMoveThatIsNotSavedSaysSo(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"))
	w.Check(w.Store.Close())
	w.Whispers(m.User.Slash("guess", "code", string(m.Secret)), "did not count")
	w.Errors.Take()
	w.Restart()
	m.Win()
}

func FuzzButtons(f *testing.F) {
	w := bottest.NewWorld(f)
	m := w.Start(w.NewModerator("Mo"))
	for _, name := range w.Router.Actions() {
		f.Add(string(name), action.IDArg(m.ID)+":CDAT", true)
		f.Add(string(name), "1:-1:-2147483648", false)
		f.Add(string(name), "2:2147483647:2147483647:\xff", true)
	}
	f.Fuzz(func(t *testing.T, name, args string, fromPrivate bool) {
		req := request(w, m.User)
		req.Kind, req.CustomID, req.FromPrivate = chat.Press, action.Action(name).ID(args), fromPrivate
		reply := w.Router.Handle(t.Context(), req)
		if err := reply.Check(); reply.Outcome == chat.Failed || reply.Modal == nil && err != nil {
			t.Errorf("%q: %v %v", req.CustomID, err, w.Errors.Take())
		}
	})
}

func TestEveryActionHasAHandler(t *testing.T) {
	t.Parallel()
	handled := bottest.NewWorld(t).Router.Actions()
	listed := regexp.MustCompile(`Action = "(\w+)"`).FindAllStringSubmatch(string(bottest.Must(os.ReadFile("../action/action.go"))), -1)
	for _, found := range listed {
		if !slices.Contains(handled, action.Action(found[1])) {
			t.Errorf("no feature has %q among its Buttons", found[1])
		}
	}
	if len(listed) != len(handled) {
		t.Errorf("package action lists %d actions, and the features handle %d", len(listed), len(handled))
	}
}
