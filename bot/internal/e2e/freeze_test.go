package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

var freeze = flag.String("freeze", "", "write testdata/release-NAME from this version of the code")

// TestFreeze writes a release's fixture. Run it once, just before the release; never rewrite an earlier one.
func TestFreeze(t *testing.T) {
	if *freeze == "" {
		t.Skip("it runs only with -freeze")
	}
	w := newWorld(t)
	c := w.cast()
	buttons := w.populate(c)
	for _, a := range w.router.Actions() {
		if !slices.ContainsFunc(buttons, func(line string) bool { return action.Parse(strings.Fields(line)[1]).Action == a }) {
			t.Errorf("no button does %s", a)
		}
	}
	records := must(json.MarshalIndent(w.records(c), "", " "))
	w.stop()
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	must(zip.Write(must(os.ReadFile(w.path))))
	w.check(zip.Close())

	folder := "../../testdata/release-" + *freeze
	w.check(os.MkdirAll("../../testdata", 0o750))
	w.check(os.Mkdir(folder, 0o750))
	for name, data := range map[string][]byte{"bbolt.gz": packed.Bytes(), "records.json": records, "buttons.txt": []byte(strings.Join(buttons, "\n") + "\n")} {
		w.check(os.WriteFile(folder+"/"+name, data, 0o600))
	}
}

// populate stores every kind of record, and returns a button of every kind with who may press it.
func (w *world) populate(c cast) []string {
	ada, bo, mo := c["Ada"], c["Bo"], c["Mo"]
	buttons := map[action.Action]string{}
	keep := func(u user, m message) message {
		for _, b := range m.Buttons() {
			if a := action.Parse(b.CustomID).Action; buttons[a] == "" && !b.Disabled {
				buttons[a] = u.Name + " " + b.CustomID
			}
		}
		return m
	}
	slash := func(u user, command string, options ...any) message {
		return keep(u, u.Slash(command, options...).Answer())
	}
	press := func(u user, m message, label string) message { return keep(u, u.Press(m, label).Answer()) }
	latestPost := func(u user) message {
		w.pass(time.Minute)
		return w.Posts(u.Channel)[len(w.Posts(u.Channel))-1]
	}

	slash(mo, "mastermind-setup timezone", "zone", "Europe/Berlin")
	slash(mo, "mastermind-setup language", "language", "en")
	slash(mo, "mastermind-setup defaults", "mode", "animals")
	slash(mo, "mastermind-setup daily", "mode", "classic")
	slash(mo, "mastermind-setup results", "channel", mo.Channel)
	slash(mo, "mastermind-setup organiser", "role", w.AddRole(mo.Guild, discordtest.Role{Position: 1}))
	slash(in(mo, 5), "mastermind-setup channel", "games", "moderators", "cooldown", 5, "alternate", true)
	mo.Press(mo.Slash("mastermind-setup reset-season").Answer(), "Reset the season").Answer()

	// A finished event, with a winner's role and a disqualification; and a running one of each format.
	w.SetOwner(mo.Guild, mo.ID)
	slash(mo, "event create", "name", "Spring cup", "duration", "1h", "boards", 1, "repeat", "weekly", "ranking", "raw",
		"winner_role", w.AddRole(mo.Guild, discordtest.Role{Position: 2}))
	for i, u := range []user{ada, bo} {
		w.follow(u, u.Press(latestPost(mo), "Play").Answer()).miss(i).win()
	}
	w.pass(time.Hour)
	slash(mo, "event disqualify", "player", bo, "reason", "a second account")
	slash(mo, "event boards", "player", ada)
	slash(in(mo, 3), "event create", "name", "Relay", "duration", "1d", "format", "together", "boards", 2)
	w.follow(in(ada, 3), latestPost(in(mo, 3))).rig("CDAT").miss(1)
	slash(mo, "event create", "name", "Open cup", "duration", "1d", "boards", 2)
	w.follow(in(bo, 2), in(bo, 2).Press(keep(bo, latestPost(mo)), "Play").Answer()).rig("CDAT").miss(1)
	slash(mo, "event end")
	slash(mo, "event cancel")
	slash(mo, "event cancel", "event", 2)
	slash(mo, "event log")

	// Games: long and finished, running, private, made by a player, and in a direct message.
	done := keep(ada, w.start(ada).rig("CDAT").miss(16).by(bo).win())
	press(ada, done, "Review")
	shared := w.start(ada).rig("CDAT").miss(1)
	pad := keep(ada, tap(ada, press(ada, keep(ada, shared.last), "Keypad"), "CDAS"))
	press(ada, pad, "Hint")
	press(ada, pad, "Give up")
	hinted := w.start(in(ada, 2), "mode", "super", "level", "low", "private", true).rig("RGBYW").miss(1)
	slash(hinted.user, "hint", "kind", "count")
	modal := in(bo, 4).Slash("mastermind challenge", "mode", "numbers").Answer()
	in(bo, 4).Submit(modal, "1234").Answer()
	buttons[action.ChallengeCode] = "Bo " + modal.Modal
	w.start(ada.InDM()).miss(1)

	// The daily, a finished duel, a running one and an offer.
	keep(ada, w.follow(ada, slash(ada, "daily")).solve())
	accepted := bo.Press(ada.Slash("duel", "opponent", bo).Answer(), "Accept").Answer()
	w.follow(in(ada, 6), in(ada, 6).Press(accepted, "Play").Answer()).solve()
	w.follow(in(bo, 6), in(bo, 6).Press(accepted, "Play").Answer()).miss(3).win()
	accepted = keep(ada, bo.Press(ada.Slash("duel", "opponent", bo).Answer(), "Accept").Answer())
	w.follow(in(ada, 6), in(ada, 6).Press(accepted, "Play").Answer()).rig("CDAT").miss(1)
	keep(bo, mo.Slash("duel", "opponent", bo).Answer())
	slash(ada, "mastermind board")

	// Screens, an erased player, a post that Discord refused, and last what any other deed would make stale.
	menu := slash(ada, "mastermind menu")
	press(ada, menu, "Leaderboard")
	press(ada, press(ada, menu, "More"), "Help")
	settings := press(ada, menu, "Settings")
	press(ada, settings, "Mode")
	press(ada, press(ada, settings, "Privacy"), "Erase")
	viaMenu(bo, "Words only").Answer()
	cy := c["Cy"]
	cy.Slash("daily").Answer()
	cy.PressID(menu, action.Erase.ID(action.IDArg(cy.ID))).Answer()
	slash(in(mo, 7), "event create", "name", "Hidden cup", "duration", "2d")
	w.Forbid(in(mo, 7).Channel, true)
	w.pass(0)
	slash(mo, "event list")
	slash(mo, "mastermind-setup points", "player", ada, "amount", 5)
	slash(mo, "mastermind-setup reset-season")
	buttons[action.Log] = fmt.Sprint("Mo ", action.Log.ID("1"))
	return slices.Sorted(maps.Values(buttons))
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
	Marks       map[uint64]storage.Mark
	Duels       map[uint64]storage.Duel
	Events      map[uint64]storage.Event
	Entrants    map[uint64]storage.Entrant
	Holders     map[uint64]storage.Holders
	Deeds       map[uint64]storage.Deed
	Posts       map[uint64]storage.Post
	Servers     map[uint64]storage.Server
	Timers      []storage.Timer
}

func (w *world) records(c cast) (r records) {
	ada, never := c["Ada"], storage.At(w.now().AddDate(99, 0, 0))
	w.view(ada.Guild, func(tx *storage.Tx) {
		r = records{
			Now: w.now(), Preferences: tx.Preferences(c["Bo"].ID), Boards: maps.Collect(tx.Boards().All()), Channels: all(tx.Channels()), Members: all(tx.Members()),
			Memberships: all(tx.Memberships(ada.ID)), Plays: all(tx.Plays(ada.ID)), Standings: all(tx.Standings(ada.ID)), Marks: all(tx.Marks()),
			Duels: all(tx.Duels()), Events: all(tx.Events()), Entrants: all(tx.Entrants(1)), Holders: all(tx.Holders()), Deeds: all(tx.Deeds()),
			Posts: all(tx.Posts()), Servers: all(tx.Servers()), Timers: append(tx.Timers(false, never, 0), tx.Timers(true, never, 0)...),
		}
		r.Settings, _ = tx.Settings()
	})
	w.view(ada.ID, func(tx *storage.Tx) { r.Direct = maps.Collect(tx.Boards().All()) })
	return r
}

func all[R any](table storage.Table[R]) map[uint64]R { return maps.Collect(table.All()) }
