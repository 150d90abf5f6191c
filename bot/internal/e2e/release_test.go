package e2e

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// cast is the people of a fixture, who have the same IDs in every run.
type cast map[string]discordtest.User

const fixtureServer = 700000000000000000

func castOf(w *bottest.World) cast {
	var channels []uint64
	for channel := range uint64(9) {
		channels = append(channels, in(discordtest.User{}, channel+1).Channel)
	}
	w.Recreate(fixtureServer, channels...)
	c := cast{}
	for i, name := range []string{"Ada", "Bo", "Cy", "Mo", "Di", "Ed", "Flo"} {
		u := w.NewUser(name)
		u.ID, u.Guild = fixtureServer+100+uint64(i), fixtureServer
		if name == "Mo" {
			u.Permissions = discordtest.Moderator | rights.ManageRoles
		}
		c[name] = in(u, 1)
	}
	return c
}

// in moves a user to one of a fixture's channels.
func in(u discordtest.User, channel uint64) discordtest.User {
	u.Channel = fixtureServer + channel
	return u
}

// eachRelease runs a test on every release's fixture. thaw gives a new copy of its database.
func eachRelease(t *testing.T, test func(t *testing.T, folder string, thaw func() (path string), want records)) {
	folders := bottest.Must(filepath.Glob("../../testdata/release-*"))
	if len(folders) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			var want records
			if err := json.Unmarshal(withTodaysNames(bottest.Must(os.ReadFile(folder+"/records.json"))), &want); err != nil {
				t.Fatal(err)
			}
			data := bottest.Must(io.ReadAll(bottest.Must(gzip.NewReader(bytes.NewReader(bottest.Must(os.ReadFile(folder + "/bbolt.gz")))))))
			test(t, folder, func() string {
				path := filepath.Join(t.TempDir(), "games.db")
				if err := os.WriteFile(path, data, 0o600); err != nil {
					t.Fatal(err)
				}
				return path
			}, want)
		})
	}
}

// withTodaysNames renames the fields of a fixture's list, which has the Go names of its release.
func withTodaysNames(listed []byte) []byte {
	renamed := strings.NewReplacer(
		`"Conduct":`, `"HouseRules":`, `"Deeds":`, `"LogEntries":`, `"LastDeed":`, `"LastLogEntry":`,
		`"Marks":`, `"Counters":`, `"MarkKey":`, `"CounterKey":`, `"Seats":`, `"OpenBoards":`, `"Offer":`, `"OfferMessage":`,
	).Replace(string(listed))
	return regexp.MustCompile(`"Duels":( \d)`).ReplaceAll([]byte(renamed), []byte(`"Games":$1`)) // a rating's count
}

func TestEveryReleasesDataOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, folder string, thaw func() string, want records) {
		w := bottest.NewWorldAt(t, thaw())
		w.SetClock(want.Now)
		c := castOf(w)
		got, stored := reflect.ValueOf(recordsOf(w, c)), reflect.ValueOf(want)
		for field, value := range stored.Fields() {
			if value.Kind() == reflect.Map && value.IsNil() {
				continue // a later release added that table
			}
			if read := got.FieldByName(field.Name); value.IsZero() || value.Kind() == reflect.Map && value.Len() == 0 {
				t.Errorf("the fixture has no %s", field.Name)
			} else if !reflect.DeepEqual(read.Interface(), value.Interface()) {
				t.Errorf("%s reads as\n%+v\nbut was stored as\n%+v", field.Name, read, value)
			}
		}

		w.Check(upkeep.Pulse(t.Context(), w.App)) // the first one has the upgrade done
		ada, bo, mo := c["Ada"], c["Bo"], c["Mo"]
		points := map[string]string{"release-1": "Bo · 14 points", "release-2": "Bo · 21 points", "release-3": "Bo · 21 points"}[filepath.Base(folder)]
		for board, want := range map[string]string{"season": cmp.Or(points, "this release's points"), "daily": "Ada", "duels": "Bo", "streaks": "Ada", "events": "Ada · 25 points"} {
			w.Says(mo.Slash("leaderboard", "board", board).Answer(), want)
		}
		for title, u := range map[string]discordtest.User{"Channel game": ada, "Relay": in(mo, 3), "Duel": in(ada, 6), "Open cup": in(bo, 2)} {
			w.Says(u.Slash("guess", "code", "CDAT").Answer(), "Congratulations", title)
		}
		w.Says(in(ada, 2).Slash("guess", "code", "RGBYW").Answer(), "in 2 guesses", "With a hint")
		w.Says(in(ada, 4).Slash("guess", "code", "1234").Answer(), "Congratulations", "Code by Bo")
		w.Whispers(c["Cy"].Slash("daily"), "erased")
		w.Whispers(in(bo, 5).Slash("mastermind start"), "Only moderators")
		in(mo, 7).Slash("mastermind help").Answer()
		w.Pass(time.Hour)
		w.Says(w.Posts(in(mo, 7).Channel)[0], "Hidden cup")
		w.Pass(24 * time.Hour)
		w.Says(mo.Slash("event standings", "event", 4).Answer(), "Ended", "Bo")
		if timers := timers(w); slices.ContainsFunc(timers, func(t storage.Timer) bool { return t.Kind == storage.UpgradeServer }) {
			t.Errorf("the upgrade is not done: %v", timers)
		}
	})
}

func TestEveryReleasesButtonsWork(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, folder string, thaw func() string, want records) {
		w := bottest.NewWorld(t)
		c := castOf(w)
		for line := range strings.Lines(string(bottest.Must(os.ReadFile(folder + "/buttons.txt")))) {
			name, id, _ := strings.Cut(strings.TrimSpace(line), " ")
			req := request(w, c[name])
			req.Kind, req.CustomID = chat.Press, id
			switch action.Parse(id).Action {
			case action.ChallengeCode, action.Challenge:
				req.Channel, req.Options = w.NewID(), map[string]string{"text": "5678"} // where no game is running
			case action.Typed:
				req.Options = map[string]string{"text": "CDAT"}
			}
			store := bottest.Must(storage.Open(t.Context(), thaw(), nil))
			r := bot.NewParts(store, w.App.Platform, func() time.Time { return want.Now }, slog.New(&w.Errors)).Router
			if reply := r.Handle(t.Context(), req); reply.Outcome != chat.Done {
				t.Errorf("%s: %s", id, reply.Content)
			}
			w.Check(store.Close())
		}
	})
}

// TestWhatTheSecondReleasesBansTookIsGivenBack stores what that release left after a ban for a day and one for good.
func TestWhatTheSecondReleasesBansTookIsGivenBack(t *testing.T) {
	t.Parallel()
	for days, winner := range map[int]string{1: "Ada", 0: "Bo"} {
		t.Run(winner, func(t *testing.T) {
			c := newContenders(t)
			cup := c.cupWonByAda()
			cup.End()
			hidden := c.OpenCup(c.host.InNewChannel(), "start", "in 1d")
			hidden.Listing()
			c.Pass(time.Minute)
			c.ban(c.ada, days)
			ended := cup.Record().Ends
			c.Update(c.host.Guild, func(tx *storage.Tx) {
				tx.Ranking(storage.EventRanking.Of(cup.ID)).SetHidden(c.ada.ID, true)
				tx.Holders().Put(c.role.ID, storage.Holders{Event: cup.ID, Players: []uint64{c.bo.ID}, Since: ended})
				tx.Posts().Delete(storage.SyncID(storage.ListingChange, hidden.ID))
				tx.Posts().Put(7, storage.Post{ID: 7, Kind: storage.RoleChange, Subject: c.role.ID, Player: c.bo.ID, Timer: 1})
				tx.PutTimer(storage.Timer{Due: 1, Scope: c.host.Guild, Kind: storage.SendPost, Subject: 7})
			})
			c.wantHolders("Bo")
			c.Hide(hidden.Host)

			c.Check(upkeep.Pulse(t.Context(), c.App))
			c.Pass(0)
			if listed := c.Listings(c.host.Guild); len(listed) > 0 {
				t.Errorf("the whole server still sees %+v", listed)
			}
			c.mo.Slash("mastermind-mod unban", "player", c.ada).Answer()
			c.wantHolders(winner)
			c.Says(cup.Standings(c.bo), "1 "+winner)
			if table := bottest.Plain(c.leaderboard("events")); strings.Contains(table, "Ada · 25") != (winner == "Ada") {
				t.Errorf("the points do not follow the result:\n%s", table)
			}
		})
	}
}
