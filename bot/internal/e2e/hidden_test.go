package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// hide closes a user's channel to all but a new role and the bot.
func (w *world) hide(u user) (insiders []uint64) {
	role := w.AddRole(u.Guild, discordtest.Role{Position: 1})
	w.SetOverwrites(u.Channel, discordtest.Overwrite{ID: u.Guild, Deny: rights.ViewChannel},
		discordtest.Overwrite{ID: role.ID, Allow: rights.ViewChannel}, discordtest.Overwrite{ID: discordtest.BotID, Allow: rights.ViewChannel})
	return []uint64{role.ID}
}

// organiserBeside returns a new member who is a moderator only by the organiser role.
func (w *world) organiserBeside(u user) user {
	role, organiser := w.AddRole(u.Guild, discordtest.Role{Position: 1}), u.Beside("Organiser")
	w.configured(u, "organiser", "role", role)
	organiser.Roles = []uint64{role.ID}
	return organiser
}

func TestAnEventBelongsToThoseWhoSeeItsChannel(t *testing.T) {
	t.Parallel()
	for name, place := range map[string]func(*world, user) user{
		"channel":       func(w *world, u user) user { w.hide(u); return u },
		"thread of one": func(w *world, u user) user { w.hide(u); return u.InNewThread() },
		"private thread": func(w *world, u user) user {
			u = u.InNewThread()
			w.MakePrivate(u.Channel)
			w.AddBot(u.Channel, true)
			return u
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			host := place(w, w.newModerator("Host"))
			outsider := host.Beside("Outsider").InNewChannel()
			organiser := w.organiserBeside(outsider)
			c := w.openCup(host, "name", "Secret", "start", "in 1h", "format", "knockout")
			ada, id := c.joiner("Ada"), action.IDArg(c.id)
			c.joiner("Bo")
			w.whispers(c.tool("disqualify", "player", outsider), "had not entered")
			if listed := w.Listings(host.Guild); len(listed) > 0 {
				t.Errorf("the whole server sees %+v", listed)
			}
			for range 3 { // before it, while it runs, and after it
				for _, u := range []user{outsider, organiser} {
					for _, a := range []action.Action{action.Events, action.JoinEvent, action.LeaveEvent, action.Event, action.Standings, action.Bracket, action.End, action.Cancel} {
						w.omits(w.whispers(c.press(u, a, id)), "Secret", "Ada", channelMention(host.Channel))
					}
					if choices := u.Complete("event standings", "event", 1).Answer().Choices; len(choices) > 0 {
						t.Errorf("%s is offered %+v", u.Name, choices)
					}
				}
				for _, command := range [][]any{{"list"}, {"log"}, {"export"}, {"export", "event", 1}, {"edit", "event", 1}, {"boards", "player", ada, "event", 1}} {
					w.omits(w.whispers(organiser.Slash("event "+command[0].(string), command[1:]...)), "Secret", "#1")
				}
				w.pass(time.Hour)
				if c.record().Stage == storage.Running {
					c.board(ada).rig("CDAT").win()
				}
			}
			w.omits(organiser.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT")
			w.says(host.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT")
			if _, data := w.exportOf(outsider); strings.Contains(string(data), "Secret") {
				t.Errorf("the outsider's export names the event:\n%s", data)
			}
			w.pass(61 * wholeDay)
			w.omits(organiser.Slash("event log").Answer(), "Secret")
			w.says(host.Slash("event log").Answer(), "Secret")
		})
	}
}

func TestWhoeverSeesAnEventsChannelFindsItFromAnywhere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 3h")
	ada := c.host.Beside("Ada").InNewChannel()
	w.whispers(ada.Press(w.whispers(c.press(ada, action.Events), "Cup"), "Join #1"), "You have joined")
	c.listing()

	insiders := w.hide(c.host)
	w.pass(time.Hour)
	w.omits(c.press(ada, action.Events).Answer(), "Cup")
	if listed := w.Listings(ada.Guild); len(listed) > 0 {
		t.Errorf("an hour after its channel was hidden, the server sees %+v", listed)
	}
	w.whispers(c.press(ada, action.LeaveEvent, action.IDArg(c.id)), "You have left")
	ada.Roles = insiders
	w.whispers(c.press(ada, action.Events), "Cup")

	w.SetOverwrites(c.host.Channel)
	w.pass(time.Hour)
	c.listing()
}

func TestARoleThatTheInteractionContradictsOpensNoChannel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	ada := c.host.Beside("Ada").InNewChannel()
	ada.Roles = w.hide(c.host)
	w.ChangeRole(ada.Guild, discordtest.Role{ID: ada.Roles[0], Permissions: rights.ManageServer})
	w.omits(c.press(ada, action.Events).Answer(), "Cup")
	ada.Permissions |= rights.ManageServer
	w.whispers(c.press(ada, action.Events), "Cup")
}

func TestACrowdFromElsewhereSharesOneQuestionAndGetsNoGuessedAnswer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	elsewhere, before := c.host.InNewChannel(), w.Requests("GET /channels")
	for range 20 {
		c.board(elsewhere.Beside("Ada"))
		c.board(c.host.Beside("Bo"))
	}
	if asked := w.Requests("GET /channels") - before; asked != 1 {
		t.Errorf("Discord was asked %d times", asked)
	}
	w.pass(time.Minute)
	w.Inject(discordtest.Fault{Route: "GET /channels", Status: 400})
	w.whispers(c.play(elsewhere.Beside("Cy")), "try again")
	c.board(c.host.Beside("Di"))
}

func TestAModeratorDoesNotSeeTheirOpponentsBoards(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c, players := w.openKnockout(w.newModerator("Host"), []string{"Mo", "Ada"})
	mo, ada := players[0], players[1]
	mo.Permissions = discordtest.Moderator
	own, board := &cup{w, mo, c.id}, c.board(ada).rig("CDAT")
	board.miss(2).win()

	w.whispers(own.tool("boards", "player", ada), "Cup #1", "playing against them")
	w.whispers(players[0].Slash("stats", "player", ada), "playing against them")
	w.says(c.host.Slash("stats", "player", ada).Answer(), "Statistics")
	for _, a := range []action.Action{action.Entrant, action.Review, action.Guesses} {
		w.whispers(c.press(mo, a, action.IDArg(board.id), "3"), "another player's")
	}
	w.omits(mo.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT", "Solved", "judged")
	for _, row := range own.export()[1:] {
		if cells := strings.Join(slices.Concat(row[5:7], row[8:]), ""); cells != "" {
			t.Errorf("the export shows %q", row)
		}
	}
	w.whispers(c.tool("boards", "player", ada), "Cup", "Solved in 3") // to a moderator who does not play

	c.board(mo).miss(9).win()
	w.whispers(own.tool("boards", "player", ada), "Solved in 3")
}
