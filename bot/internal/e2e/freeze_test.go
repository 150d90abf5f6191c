package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/storage"
)

var freeze = flag.String("freeze", "", "write testdata/release-NAME from this version of the code")

// TestFreeze checks that a fixture would have every button. With -freeze it writes one: do that once, just before a
// release, and never rewrite an earlier one.
func TestFreeze(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := castOf(w)
	buttons := populate(w, c)
	for _, a := range w.Router.Actions() {
		if !slices.ContainsFunc(buttons, func(line string) bool { return action.Parse(strings.Fields(line)[1]).Action == a }) {
			t.Errorf("no button does %s", a)
		}
	}
	if *freeze == "" || t.Failed() {
		return
	}
	records := bottest.Must(json.MarshalIndent(recordsOf(w, c), "", " "))
	w.Stop()
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	bottest.Must(zip.Write(bottest.Must(os.ReadFile(w.Path))))
	w.Check(zip.Close())

	folder := "../../testdata/release-" + *freeze
	w.Check(os.MkdirAll("../../testdata", 0o750))
	w.Check(os.Mkdir(folder, 0o750))
	for name, data := range map[string][]byte{"bbolt.gz": packed.Bytes(), "records.json": records, "buttons.txt": []byte(strings.Join(buttons, "\n") + "\n")} {
		w.Check(os.WriteFile(folder+"/"+name, data, 0o600))
	}
}

// records is everything that a fixture holds, as the typed store reads it.
type records struct {
	Now         time.Time
	Settings    storage.Settings
	Preferences storage.Preferences
	Boards      map[uint64]storage.Board
	Direct      map[uint64]storage.Board
	Channels    map[uint64]storage.Channel
	Members     map[uint64]storage.Member
	Memberships map[uint64]struct{}
	Plays       map[uint64]struct{}
	Standings   map[uint64]storage.Standing
	Counters    map[uint64]storage.Counter
	Duels       map[uint64]storage.Duel
	Events      map[uint64]storage.Event
	Entrants    map[uint64]storage.Entrant
	Holders     map[uint64]storage.Holders
	LogEntries  map[uint64]storage.LogEntry
	Posts       map[uint64]storage.Post
	Servers     map[uint64]storage.Server
	Timers      []storage.Timer

	// Release 1 had none of these.
	Bans       map[uint64]storage.Ban
	Brackets   map[uint64]storage.Bracket
	DailyPings map[uint64]storage.DailyPing
	EventIndex map[uint64]storage.EventIndex

	// Nor had release 2.
	Drafts    map[uint64][]storage.Draft
	SentPosts map[uint64]storage.Post
	Taps      map[uint64]storage.Taps
	Erased    map[uint64]storage.Instant
}

func recordsOf(w *bottest.World, c cast) (r records) {
	ada, never := c["Ada"], storage.At(w.Now().AddDate(99, 0, 0))
	w.View(ada.Guild, func(tx *storage.Tx) {
		r = records{
			Now: w.Now(), Preferences: tx.Preferences(c["Bo"].ID), Boards: maps.Collect(tx.Boards().All()), Channels: all(tx.Channels()), Members: all(tx.Members()),
			Memberships: all(tx.Memberships(ada.ID)), Plays: all(tx.Plays(ada.ID)), Standings: all(tx.Standings(ada.ID)), Counters: all(tx.Counters()),
			Duels: all(tx.Duels()), Events: all(tx.Events()), Entrants: all(tx.Entrants(1)), Holders: all(tx.Holders()), LogEntries: all(tx.LogEntries()),
			Posts: all(tx.Posts()), Servers: all(tx.Servers()), Timers: append(tx.Timers(false, never, 0), tx.Timers(true, never, 0)...),
			Bans: all(tx.Bans()), Brackets: all(tx.Brackets()), DailyPings: all(tx.DailyPings()), EventIndex: all(tx.EventIndex()),
			Drafts: all(tx.Drafts()), SentPosts: all(tx.SentPosts()), Taps: all(tx.Taps()), Erased: all(tx.Erased()),
		}
		r.Settings, _ = tx.Settings()
	})
	w.View(ada.ID, func(tx *storage.Tx) { r.Direct = maps.Collect(tx.Boards().All()) })
	return r
}

func all[R any](table storage.Table[R]) map[uint64]R { return maps.Collect(table.All()) }
