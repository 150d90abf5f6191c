package bottest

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

// Cup is an event that a test runs.
type Cup struct {
	*World
	Host discordtest.User
	ID   uint64
}

// NewHost returns a moderator who can hand out the roles below position 5, and one such role.
func (w *World) NewHost() (discordtest.User, discordtest.Role) {
	host := w.NewModerator("Host")
	host.Permissions |= rights.ManageRoles
	host.Roles = []uint64{w.AddRole(host.Guild, discordtest.Role{Position: 5, Permissions: rights.ManageRoles}).ID}
	return host, w.AddRole(host.Guild, discordtest.Role{Position: 2})
}

// CreateEventAs types /event create. Unless the options say otherwise, it is for an hour and one board.
func CreateEventAs(host discordtest.User, options ...any) *discordtest.Call {
	for _, usual := range [][]any{{"name", "Cup"}, {"duration", "1h"}, {"boards", 1}} {
		if !slices.Contains(options, usual[0]) {
			options = slices.Concat(options, usual)
		}
	}
	return host.Slash("event create", options...)
}

// PlanCup creates an event, and sends no post yet.
func (w *World) PlanCup(host discordtest.User, options ...any) *Cup {
	w.T.Helper()
	w.Whispers(CreateEventAs(host, options...), "Event #")
	c := &Cup{World: w, Host: host}
	w.View(host.Guild, func(tx *storage.Tx) { settings, _ := tx.Settings(); c.ID = settings.LastEvent })
	return c
}

// OpenCup creates an event, and sends its first posts.
func (w *World) OpenCup(host discordtest.User, options ...any) *Cup {
	w.T.Helper()
	c := w.PlanCup(host, options...)
	w.Pass(0)
	return c
}

// Repetition is the event that is numbered after this one.
func (c *Cup) Repetition() *Cup { return &Cup{c.World, c.Host, c.ID + 1} }

// Record reads what is stored of it.
func (c *Cup) Record() (e storage.Event) {
	c.View(c.Host.Guild, func(tx *storage.Tx) { e, _ = tx.Events().Get(c.ID) })
	return e
}

// Announcement is the post that starts the event.
func (c *Cup) Announcement() discordtest.Message { return c.Message(c.Record().Announcement) }

// Final is the post with the final standings.
func (c *Cup) Final() discordtest.Message { return c.Message(c.Record().Final) }

// Posted returns the bot's posts in the host's channel that hold a phrase.
func (c *Cup) Posted(phrase string) []discordtest.Message {
	return slices.DeleteFunc(c.Posts(c.Host.Channel), func(m discordtest.Message) bool { return !strings.Contains(Plain(m), phrase) })
}

// WantPosts checks how many posts hold a phrase.
func (c *Cup) WantPosts(n int, phrase string) {
	c.T.Helper()
	if got := len(c.Posted(phrase)); got != n {
		c.T.Fatalf("%d posts say %q, want %d", got, phrase, n)
	}
}

// Press presses a button that anybody could have kept, or forged.
func (c *Cup) Press(u discordtest.User, a action.Action, args ...string) *discordtest.Call {
	return u.PressID(discordtest.Message{}, a.ID(args...))
}

// Play presses the event's Play.
func (c *Cup) Play(u discordtest.User) *discordtest.Call {
	return c.Press(u, action.Event, action.IDArg(c.ID))
}

// Standings presses the event's Standings.
func (c *Cup) Standings(u discordtest.User) discordtest.Message {
	c.T.Helper()
	return c.Whispers(c.Press(u, action.Standings, action.IDArg(c.ID), "0"))
}

// Board presses Play, which must give a running board.
func (c *Cup) Board(u discordtest.User) *Match {
	c.T.Helper()
	return c.Follow(u, c.Whispers(c.Play(u)))
}

// Entrant adds a player, who solves boards in so many guesses.
func (c *Cup) Entrant(name string, guesses ...int) discordtest.User {
	c.T.Helper()
	u := c.Host.Beside(name)
	for _, n := range guesses {
		c.Board(u).Miss(n - 1).Win()
	}
	return u
}

// Tool types one of the moderators' commands for this event.
func (c *Cup) Tool(name string, options ...any) *discordtest.Call {
	return c.Host.Slash("event "+name, append(options, "event", int(c.ID))...)
}

// End has the host end the event now.
func (c *Cup) End() {
	c.T.Helper()
	c.Whispers(c.Host.Press(c.Whispers(c.Tool("end")), "End it now"), "has ended")
	c.Pass(0)
}

// Export returns the rows of the event's CSV file.
func (c *Cup) Export() [][]string {
	c.T.Helper()
	data, marked := strings.CutPrefix(string(c.Whispers(c.Tool("export")).Files[0].Data), "\ufeff")
	records, err := csv.NewReader(strings.NewReader(data)).ReadAll()
	if err != nil || !marked || !strings.HasSuffix(data, "\r\n") {
		c.T.Fatalf("%v in %q", err, data)
	}
	return records
}

// WantHolders checks who of some players has a role.
func (c *Cup) WantHolders(role discordtest.Role, among []discordtest.User, names ...string) {
	c.T.Helper()
	var got []string
	for _, u := range among {
		if slices.Contains(c.Roles(u.Guild, u.ID), role.ID) {
			got = append(got, u.Name)
		}
	}
	if !slices.Equal(got, names) {
		c.T.Fatalf("the role is with %v, want %v", got, names)
	}
}

// Owed returns the stored posts.
func (c *Cup) Owed() (posts []storage.Post) {
	c.View(c.Host.Guild, func(tx *storage.Tx) {
		for _, p := range tx.Posts().All() {
			posts = append(posts, p)
		}
	})
	return posts
}

// Edit types /event edit, which must be accepted. It is for the repetitions too.
func (c *Cup) Edit(options ...any) discordtest.Message {
	c.T.Helper()
	answer := c.Whispers(c.Tool("edit", options...))
	if slices.Contains(Labels(answer), "All that follow") {
		answer = c.Whispers(c.Host.Press(answer, "All that follow"))
	}
	c.Says(answer, "is changed")
	c.Pass(0)
	return answer
}

// Panel opens the event's panel.
func (c *Cup) Panel() discordtest.Message {
	c.T.Helper()
	return c.Whispers(c.Tool("edit"), "Event #")
}

// Notice is the post that tells of a pending event.
func (c *Cup) Notice() discordtest.Message { return c.Message(c.Record().Notice) }

// WantPinged checks whom the posts that hold a phrase have notified, and that each was notified once.
func (c *Cup) WantPinged(phrase string, want ...uint64) {
	c.T.Helper()
	var got []uint64
	for _, m := range c.Posted(phrase) {
		got = append(got, m.Pings...)
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		c.T.Fatalf("%q pinged %v, want %v", phrase, got, want)
	}
}

// Listing is the one entry among Discord's scheduled events.
func (c *Cup) Listing() discordtest.Listing {
	c.T.Helper()
	listed := c.Listings(c.Host.Guild)
	if len(listed) != 1 {
		c.T.Fatalf("Discord lists %+v, want one event", listed)
	}
	return listed[0]
}

// RoundMark leads every post about a round.
const RoundMark = "⚔️"

// OpenKnockout has players join a knockout, and lets it begin.
func (w *World) OpenKnockout(host discordtest.User, names []string, options ...any) (c *Cup, players []discordtest.User) {
	w.T.Helper()
	c = w.OpenCup(host, append(options, "format", "knockout", "start", "in 1m")...)
	notice := c.Message(c.Record().Notice)
	for _, name := range names {
		players = append(players, host.Beside(name))
		w.Whispers(players[len(players)-1].Press(notice, "Join"))
	}
	w.Pass(time.Minute)
	return c, players
}

// LastRoundPost is the latest post about a knockout's round.
func (c *Cup) LastRoundPost() discordtest.Message {
	posts := c.Posted(RoundMark)
	return posts[len(posts)-1]
}

// StandingsEdited is long enough for an event's messages to catch up.
const StandingsEdited = 10 * time.Second

// CupFor opens a one-board event in a user's channel, and returns its announcement.
func (w *World) CupFor(u discordtest.User, options ...any) discordtest.Message {
	w.T.Helper()
	manager := ManagerBeside(u)
	manager.Permissions |= rights.ManageRoles
	w.SetOwner(u.Guild, manager.ID)
	w.Says(manager.Slash("event create", append([]any{"name", "Cup", "duration", "2h", "boards", 1}, options...)...).Answer(), "begun")
	w.Pass(0)
	posts := w.Posts(u.Channel)
	return posts[len(posts)-1]
}

// Join presses Join, which must be accepted.
func (c *Cup) Join(u discordtest.User) {
	c.T.Helper()
	c.Whispers(c.Press(u, action.JoinEvent, action.IDArg(c.ID)), "You have joined")
}
