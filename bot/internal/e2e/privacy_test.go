package e2e

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func (w *world) eraseData(u user) {
	w.t.Helper()
	question := w.whispers(u.Press(w.whispers(u.Slash("mastermind privacy"), "Your data"), "Erase"), "cannot be undone", "keyed hash")
	w.whispers(u.Press(question, "Erase everything"), "Your data is erased", "keyed hash")
}

func (w *world) exportOf(u user) (said message, data []byte) {
	w.t.Helper()
	said = w.whispers(u.Press(u.Slash("mastermind privacy").Answer(), "Export"), "what I store")
	return said, said.Files[0].Data
}

// storedTraces stops the bot, and returns every key of its file whose record holds an ID or a name.
func (w *world) storedTraces(id uint64, name string) (keys []string) {
	w.t.Helper()
	w.stop()
	defer w.boot()
	db, err := bolt.Open(w.path, 0o600, &bolt.Options{ReadOnly: true, Timeout: time.Minute})
	w.check(err)
	defer db.Close()
	traces := [][]byte{binary.BigEndian.AppendUint64(nil, id), strconv.AppendUint(nil, id, 10), []byte(action.IDArg(id)), []byte(name)}
	w.check(db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(_ []byte, b *bolt.Bucket) error {
			return b.ForEach(func(k, v []byte) error {
				if slices.ContainsFunc(traces, func(trace []byte) bool { return bytes.Contains(k, trace) || bytes.Contains(v, trace) }) {
					keys = append(keys, strconv.Quote(string(k)))
				}
				return nil
			})
		})
	}))
	return keys
}

func (w *world) wantNoTrace(id uint64, name string) {
	w.t.Helper()
	if keys := w.storedTraces(id, name); len(keys) > 0 {
		w.t.Errorf("%s is still in %v", name, keys)
	}
}

// cupFor opens a one-board event in a user's channel, and returns its announcement.
func (w *world) cupFor(u user, options ...any) message {
	w.t.Helper()
	manager := managerBeside(u)
	manager.Permissions |= rights.ManageRoles
	w.SetOwner(u.Guild, manager.ID)
	w.says(manager.Slash("event create", append([]any{"name", "Cup", "duration", "2h", "boards", 1}, options...)...).Answer(), "begun")
	w.pass(0)
	posts := w.Posts(u.Channel)
	return posts[len(posts)-1]
}

// useEverything leaves a moderator's data wherever the bot can keep any, and returns their running boards.
func (w *world) useEverything(u, other user) (running []*match) {
	w.t.Helper()
	w.follow(u, u.Press(w.cupFor(u, "winner_role", w.AddRole(u.Guild, discordtest.Role{Position: 1})), "Play").Answer()).rig("CDAT").win()
	w.pass(2 * time.Hour)
	w.follow(u, u.Press(w.cupFor(u), "Play").Answer()).rig("CDAT").win()
	w.says(managerBeside(u).Slash("event disqualify", "player", u, "reason", u.Name+" was rude", "event", 2).Answer(), "is out")
	w.says(u.Slash("event disqualify", "player", other, "reason", other.Name+" cheats", "event", 2).Answer(), "is out")
	w.whispers(u.Slash("mastermind-setup timezone", "zone", "UTC"), "Saved")
	w.awarded(u, 5)
	w.start(u).rig("CDAT").miss(1).by(other).win()
	w.dailyOf(u).rig("CDAT").win()
	duel := w.duelOn(u, other)
	w.duelBoardOf(u, duel).rig("CDAT").win()
	w.duelBoardOf(other, duel).rig("CDAT").miss(1)
	giveUp(other).Answer()
	w.duelPosted(u.Channel, 0)
	u.Beside("Cy").Slash("duel", "opponent", u).Answer()
	u.Slash("duel", "opponent", u.Beside("Di")).Answer()
	maker := u.InNewChannel()
	w.says(maker.Submit(maker.Slash("mastermind challenge").Answer(), "BEGL").Answer(), "has made a code")
	abroad := w.NewUser(u.Name)
	abroad.ID = u.ID
	running = []*match{
		w.duelBoardOf(u, w.duelOn(other, u)).rig("MPRS").miss(1), w.dailyOf(abroad).rig("PRST").miss(1),
		w.start(u.InDM()).rig("RSTM").miss(1), w.start(u.InNewChannel(), "private", true).rig("STMP").miss(1),
	}
	elsewhere := other.InNewChannel()
	shared := w.start(elsewhere).rig("TMPR")
	shared.guess("LGEB")
	u.Channel = elsewhere.Channel
	viaMenu(u, "Words only").Answer()
	return append(running, shared.by(u).miss(1))
}

func TestAnExportHoldsNoLiveSecretAndNobodyElse(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.newModerator("Ada Example")
	bo := ada.Beside("Bo Example")
	running := w.useEverything(ada, bo)
	w.whispers(ada.InDM().Slash("mastermind privacy"), "Servers that know you: 2", "with your name: 11")
	_, data := w.exportOf(ada)
	absent := []string{bo.Name, strconv.FormatUint(bo.ID, 10), "LGEB", "BEGL", "was rude"}
	for _, m := range running {
		absent = append(absent, string(m.secret))
	}
	for _, text := range absent {
		if bytes.Contains(data, []byte(text)) {
			t.Errorf("the export holds %q", text)
		}
	}
	var export bottest.Export
	w.check(json.Unmarshal(data, &export))
	home := export.Places[slices.IndexFunc(export.Places, func(p bottest.ExportPlace) bool { return p.Server == ada.Guild })]
	if len(export.Places) != 3 || export.Exported != 11 || !export.WordsOnly || home.Member.Name != ada.Name ||
		len(home.Duels) != 4 || len(home.Events) != 2 || len(home.Log) != 4 || home.Standings["duels"].Score != 1662 || home.Standings["daily 2025-03-12"].Score <= 0 {
		t.Errorf("something is missing from:\n%s", data)
	}
}

func TestErasureLeavesNoTrace(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.newModerator("Ada Example")
	bo := ada.Beside("Bo Example")
	running := w.useEverything(ada, bo)
	question := ada.Press(ada.Slash("mastermind privacy").Answer(), "Erase").Answer()
	w.whispers(bo.Press(question, "Erase everything"), "do not know")
	w.whispers(ada.Press(question, "Never mind"), "Nothing was changed")
	if keys := w.storedTraces(ada.ID, ada.Name); len(keys) < 30 {
		t.Fatalf("the scan finds only %v", keys)
	}

	w.eraseData(ada.InDM())
	w.omits(w.says(w.duelPosted(ada.Channel, 0), "Bo Example wins", "a former player · forfeited"), ada.Name)
	w.whispers(ada.Slash("mastermind privacy"), "Servers that know you: 0", "with your name: 0")
	w.wantNoTrace(ada.ID, ada.Name)
	if roles := w.Roles(ada.Guild, ada.ID); len(roles) > 0 {
		t.Errorf("the winner's role stays: %v", roles)
	}

	shared := running[len(running)-1]
	bo.Channel = shared.user.Channel
	w.omits(w.says(shared.by(bo).win(), "Bo Example"), ada.Name[:5])
	w.pass(100 * wholeDay)
	w.wantNoTrace(ada.ID, ada.Name)
}

func TestErasingLiftsNoLimit(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	cup := w.cupFor(ada)
	w.says(managerBeside(ada).Slash("event disqualify", "player", ada).Answer(), "is out")
	w.dailyOf(ada.InNewChannel())
	w.soloPoints(ada)
	for range duel.RatedDuels {
		w.duelForfeited(ada, bo)
	}
	w.eraseData(ada)
	w.wantCountedGames(ada, league.CountedGames-1)
	w.eraseData(ada)
	w.eraseData(bo)
	w.pass(time.Minute)
	w.whispers(ada.Press(cup, "Play"), "cannot enter it again")

	// The day grows ten hours longer, and so must the marks.
	w.configured(ada, "timezone", "zone", "Honolulu")
	w.reachUTC("2025-03-13 09:59")
	w.whispers(ada.Slash("daily"), "before you erased")
	w.wantCountedGames(ada, 0)
	w.omits(w.duelForfeited(bo, ada), "Rating")

	w.reachUTC("2025-03-13 10:00")
	w.view(ada.Guild, func(tx *storage.Tx) {
		for _, mark := range tx.Counters().All() {
			t.Errorf("a mark outlasts its day: %+v", mark)
		}
	})
	w.dailyOf(ada).win()
	w.wantCountedGames(ada, league.CountedGames)
}

func TestErasureResumesAfterACrash(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada Example")
	m := w.start(ada)
	m.win()
	w.start(ada.InDM())
	record := m.record()
	w.check(w.store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error {
		for record.ID = 1; record.ID < 6000; record.ID++ { // more than a transaction erases, or an export holds
			tx.Boards().Put(record.ID, record)
			tx.Plays(ada.ID).Put(record.ID, struct{}{})
		}
		return nil
	}))
	said, _ := w.exportOf(ada)
	w.says(said, "of your 6,001 games")

	// Nothing is committed after the request itself.
	ctx, die := context.WithCancel(t.Context())
	w.store.OnCommit(func(time.Duration) { die() })
	if err := privacy.Erase(ctx, w.App, &core.Caller{Interaction: w.NewID(), Player: ada.ID}); err != nil && !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if len(w.storedTraces(ada.ID, ada.Name)) < 6000 {
		t.Fatal("the erasure was not cut short")
	}
	w.pass(0)
	w.wantNoTrace(ada.ID, ada.Name)
}

// sweepAfter lets time pass, and then asks Discord for the bot's servers.
func (w *world) sweepAfter(d time.Duration) {
	w.t.Helper()
	w.pass(d)
	w.check(w.Worker.SweepServers(w.t.Context()))
}

func TestAServersDataGoesThirtyDaysAfterRemoval(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, staying := w.newModerator("Ada Example"), w.NewUser("Cy")
	w.useEverything(ada, ada.Beside("Bo Example"))
	w.awarded(staying, 5)
	w.Kick(ada.Guild)
	w.sweepAfter(0)
	for range 29 {
		w.sweepAfter(wholeDay)
	}
	w.sweepAfter(wholeDay - time.Minute)
	if len(w.storedTraces(ada.Guild, "Bo Example")) < 30 {
		t.Fatal("the data went early")
	}
	w.sweepAfter(time.Minute)
	w.view(ada.Guild, func(tx *storage.Tx) {
		if _, known := tx.Settings(); known {
			t.Error("the settings are kept")
		}
	})
	w.whispers(ada.InDM().Slash("mastermind privacy"), "Servers that know you: 1")
	w.pass(board.Retention) // until its last timers have found nothing to do
	w.wantNoTrace(ada.Guild, "Bo Example")
	w.says(staying.Slash("mastermind privacy").Answer(), "Servers that know you: 1")
}

func TestNoOutageErasesAServer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.awarded(w.NewUser("Ada"), 5)
	for range 3 {
		w.Inject(discordtest.Fault{Route: "GET /users/@me/guilds", Status: 403})
		if w.pass(40 * wholeDay); w.Worker.SweepServers(t.Context()) == nil {
			t.Fatal("a failed list was believed")
		}
	}
	for range 3 {
		// Discord leaves the server out, the bot is down for 40 days, and Discord does it again.
		w.check(w.App.Reconcile(t.Context(), nil))
		w.pass(40 * wholeDay)
		w.check(w.App.Reconcile(t.Context(), nil))
		w.sweepAfter(6 * time.Hour)
	}
	w.whispers(ada.Press(ada.Slash("leaderboard").Answer(), "Earlier season"), pointsLine(ada, 5))
}
