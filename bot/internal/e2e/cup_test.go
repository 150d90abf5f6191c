package e2e

import (
	"encoding/csv"
	"slices"
	"strings"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// cup is an event that a test runs.
type cup struct {
	*world
	host user
	id   uint64
}

// newHost returns a moderator who can hand out the roles below position 5, and one such role.
func (w *world) newHost() (user, discordtest.Role) {
	host := w.newModerator("Host")
	host.Permissions |= rights.ManageRoles
	host.Roles = []uint64{w.AddRole(host.Guild, discordtest.Role{Position: 5, Permissions: rights.ManageRoles}).ID}
	return host, w.AddRole(host.Guild, discordtest.Role{Position: 2})
}

// createEventAs types /event create. Unless the options say otherwise, it is for an hour and one board.
func createEventAs(host user, options ...any) *discordtest.Call {
	for _, usual := range [][]any{{"name", "Cup"}, {"duration", "1h"}, {"boards", 1}} {
		if !slices.Contains(options, usual[0]) {
			options = slices.Concat(options, usual)
		}
	}
	return host.Slash("event create", options...)
}

// planCup creates an event, and sends no post yet.
func (w *world) planCup(host user, options ...any) *cup {
	w.t.Helper()
	w.whispers(createEventAs(host, options...), "Event #")
	c := &cup{world: w, host: host}
	w.view(host.Guild, func(tx *storage.Tx) { settings, _ := tx.Settings(); c.id = settings.LastEvent })
	return c
}

func (w *world) openCup(host user, options ...any) *cup {
	w.t.Helper()
	c := w.planCup(host, options...)
	w.pass(0)
	return c
}

// repetition is the event that is numbered after this one.
func (c *cup) repetition() *cup { return &cup{c.world, c.host, c.id + 1} }

func (c *cup) record() (e storage.Event) {
	c.view(c.host.Guild, func(tx *storage.Tx) { e, _ = tx.Events().Get(c.id) })
	return e
}

func (c *cup) announcement() message { return c.Message(c.record().Announcement) }

func (c *cup) final() message { return c.Message(c.record().Final) }

// posted returns the bot's posts in the host's channel that hold a phrase.
func (c *cup) posted(phrase string) []message {
	return slices.DeleteFunc(c.Posts(c.host.Channel), func(m message) bool { return !strings.Contains(plain(m), phrase) })
}

func (c *cup) wantPosts(n int, phrase string) {
	c.t.Helper()
	if got := len(c.posted(phrase)); got != n {
		c.t.Fatalf("%d posts say %q, want %d", got, phrase, n)
	}
}

// press presses a button that anybody could have kept, or forged.
func (c *cup) press(u user, a action.Action, args ...string) *discordtest.Call {
	return u.PressID(message{}, a.ID(args...))
}

func (c *cup) play(u user) *discordtest.Call { return c.press(u, action.Event, action.IDArg(c.id)) }

func (c *cup) standings(u user) message {
	c.t.Helper()
	return c.whispers(c.press(u, action.Standings, action.IDArg(c.id), "0"))
}

func (c *cup) board(u user) *match {
	c.t.Helper()
	return c.follow(u, c.whispers(c.play(u)))
}

// entrant adds a player, who solves boards in so many guesses.
func (c *cup) entrant(name string, guesses ...int) user {
	c.t.Helper()
	u := c.host.Beside(name)
	for _, n := range guesses {
		c.board(u).miss(n - 1).win()
	}
	return u
}

// tool types one of the moderators' commands for this event.
func (c *cup) tool(name string, options ...any) *discordtest.Call {
	return c.host.Slash("event "+name, append(options, "event", int(c.id))...)
}

func (c *cup) end() {
	c.t.Helper()
	c.whispers(c.host.Press(c.whispers(c.tool("end")), "End it now"), "has ended")
	c.pass(0)
}

func (c *cup) export() [][]string {
	c.t.Helper()
	data, marked := strings.CutPrefix(string(c.whispers(c.tool("export")).Files[0].Data), "\ufeff")
	records, err := csv.NewReader(strings.NewReader(data)).ReadAll()
	if err != nil || !marked || !strings.HasSuffix(data, "\r\n") {
		c.t.Fatalf("%v in %q", err, data)
	}
	return records
}

// wantHolders checks who of some players has a role.
func (c *cup) wantHolders(role discordtest.Role, among []user, names ...string) {
	c.t.Helper()
	var got []string
	for _, u := range among {
		if slices.Contains(c.Roles(u.Guild, u.ID), role.ID) {
			got = append(got, u.Name)
		}
	}
	if !slices.Equal(got, names) {
		c.t.Fatalf("the role is with %v, want %v", got, names)
	}
}

// owed returns the stored posts.
func (c *cup) owed() (posts []storage.Post) {
	c.view(c.host.Guild, func(tx *storage.Tx) {
		for _, p := range tx.Posts().All() {
			posts = append(posts, p)
		}
	})
	return posts
}

const cupDay = 24 * time.Hour
