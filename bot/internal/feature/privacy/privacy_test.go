package privacy_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

func TestAnExportHoldsNoLiveSecretAndNobodyElse(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewModerator("Ada Example")
	bo := ada.Beside("Bo Example")
	running := w.UseEverything(ada, bo)
	w.Whispers(ada.InDM().Slash("mastermind privacy"), "Servers that know you: 2", "with your name: 11")
	_, data := w.ExportOf(ada)
	absent := []string{bo.Name, strconv.FormatUint(bo.ID, 10), "LGEB", "BEGL", "was rude"}
	for _, m := range running {
		absent = append(absent, string(m.Secret))
	}
	for _, text := range absent {
		if bytes.Contains(data, []byte(text)) {
			t.Errorf("the export holds %q", text)
		}
	}
	var export bottest.Export
	w.Check(json.Unmarshal(data, &export))
	home := export.Places[slices.IndexFunc(export.Places, func(p bottest.ExportPlace) bool { return p.Server == ada.Guild })]
	if len(export.Places) != 3 || export.Exported != 11 || !export.WordsOnly || home.Member.Name != ada.Name ||
		len(home.Duels) != 4 || len(home.Events) != 2 || len(home.Log) != 4 || home.Standings["duels"].Score != 1662 || home.Standings["daily 2025-03-12"].Score <= 0 {
		t.Errorf("something is missing from:\n%s", data)
	}
}

func TestErasureLeavesNoTrace(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewModerator("Ada Example")
	bo := ada.Beside("Bo Example")
	running := w.UseEverything(ada, bo)
	question := ada.Press(ada.Slash("mastermind privacy").Answer(), "Erase").Answer()
	w.Whispers(bo.Press(question, "Erase everything"), "do not know")
	w.Whispers(ada.Press(question, "Never mind"), "Nothing was changed")
	if keys := w.StoredTraces(ada.ID, ada.Name); len(keys) < 30 {
		t.Fatalf("the scan finds only %v", keys)
	}

	w.EraseData(ada.InDM())
	w.Omits(w.Says(w.DuelPosted(ada.Channel, 0), "Bo Example wins", "a former player · did not finish"), ada.Name)
	w.Whispers(ada.Slash("mastermind privacy"), "Servers that know you: 0", "with your name: 0")
	w.WantNoTrace(ada.ID, ada.Name)
	if roles := w.Roles(ada.Guild, ada.ID); len(roles) > 0 {
		t.Errorf("the winner's role stays: %v", roles)
	}

	shared := running[len(running)-1]
	bo.Channel = shared.User.Channel
	w.Omits(w.Says(shared.By(bo).Win(), "Bo Example"), ada.Name[:5])
	w.Pass(100 * bottest.Day)
	w.WantNoTrace(ada.ID, ada.Name)
}

func TestErasingLiftsNoLimit(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	cup := w.CupFor(ada)
	w.Says(bottest.ManagerBeside(ada).Slash("event disqualify", "player", ada).Answer(), "is out")
	w.DailyOf(ada.InNewChannel())
	w.SoloPoints(ada)
	for range duel.MaxRatedPerDay {
		w.DuelForfeited(ada, bo)
	}
	w.EraseData(ada)
	w.WantCountedGames(ada, league.CountedGames-1)
	w.EraseData(ada)
	w.EraseData(bo)
	w.Pass(time.Minute)
	w.Whispers(ada.Press(cup, "Play"), "cannot enter it again")

	// The day grows ten hours longer, and so must the marks.
	w.InZone(ada, "Honolulu")
	w.ReachUTC("2025-03-13 09:59")
	w.Whispers(ada.Slash("daily"), "before you erased")
	w.WantCountedGames(ada, 0)
	w.Omits(w.DuelForfeited(bo, ada), "Rating")

	w.ReachUTC("2025-03-13 10:00")
	w.View(ada.Guild, func(tx *storage.Tx) {
		for _, mark := range tx.Counters().All() {
			t.Errorf("a mark outlasts its day: %+v", mark)
		}
	})
	w.DailyOf(ada).Win()
	w.WantCountedGames(ada, league.CountedGames)
}

func TestErasureResumesAfterACrash(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada Example")
	m := w.Start(ada)
	m.Win()
	w.Start(ada.InDM())
	record := m.Record()
	w.Check(w.Store.Update(t.Context(), ada.Guild, func(tx *storage.Tx) error {
		for record.ID = 1; record.ID < 6000; record.ID++ { // more than a transaction erases, or an export holds
			tx.Boards().Put(record.ID, record)
			tx.Plays(ada.ID).Put(record.ID, struct{}{})
		}
		return nil
	}))
	said, _ := w.ExportOf(ada)
	w.Says(said, "of your 6,001 games")

	// Nothing is committed after the request itself.
	ctx, die := context.WithCancel(t.Context())
	w.Store.OnCommit(func(time.Duration) { die() })
	if err := privacy.Erase(ctx, w.App, &core.Caller{Interaction: w.NewID(), Player: ada.ID}); err != nil && !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if len(w.StoredTraces(ada.ID, ada.Name)) < 6000 {
		t.Fatal("the erasure was not cut short")
	}
	w.Pass(0)
	w.WantNoTrace(ada.ID, ada.Name)
}

func TestAServersDataGoesThirtyDaysAfterRemoval(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada, staying := w.NewModerator("Ada Example"), w.NewUser("Cy")
	w.UseEverything(ada, ada.Beside("Bo Example"))
	w.Awarded(staying, 5)
	w.Kick(ada.Guild)
	w.SweepAfter(0)
	for range 29 {
		w.SweepAfter(bottest.Day)
	}
	w.SweepAfter(bottest.Day - time.Minute)
	if len(w.StoredTraces(ada.Guild, "Bo Example")) < 30 {
		t.Fatal("the data went early")
	}
	w.SweepAfter(time.Minute)
	w.View(ada.Guild, func(tx *storage.Tx) {
		if _, known := tx.Settings(); known {
			t.Error("the settings are kept")
		}
	})
	w.Whispers(ada.InDM().Slash("mastermind privacy"), "Servers that know you: 1")
	w.Pass(board.Retention) // until its last timers have found nothing to do
	w.WantNoTrace(ada.Guild, "Bo Example")
	w.Says(staying.Slash("mastermind privacy").Answer(), "Servers that know you: 1")
}

func TestNoOutageErasesAServer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.Awarded(w.NewUser("Ada"), 5)
	for range 3 {
		w.Inject(discordtest.Fault{Route: "GET /users/@me/guilds", Status: 403})
		if w.Pass(40 * bottest.Day); w.Worker.SweepServers(t.Context()) == nil {
			t.Fatal("a failed list was believed")
		}
	}
	for range 3 {
		// Discord leaves the server out, the bot is down for 40 days, and Discord does it again.
		w.Check(w.App.Reconcile(t.Context(), nil))
		w.Pass(40 * bottest.Day)
		w.Check(w.App.Reconcile(t.Context(), nil))
		w.SweepAfter(6 * time.Hour)
	}
	w.Whispers(ada.Press(ada.Slash("leaderboard").Answer(), "Earlier season"), bottest.PointsLine(ada, 5))
}
