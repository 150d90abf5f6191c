package eventui_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestAnEventBelongsToThoseWhoSeeItsChannel(t *testing.T) {
	t.Parallel()
	for name, place := range map[string]func(*bottest.World, discordtest.User) discordtest.User{
		"channel":       func(w *bottest.World, u discordtest.User) discordtest.User { w.Hide(u); return u },
		"thread of one": func(w *bottest.World, u discordtest.User) discordtest.User { w.Hide(u); return u.InNewThread() },
		"private thread": func(w *bottest.World, u discordtest.User) discordtest.User {
			u = u.InNewThread()
			w.MakePrivate(u.Channel)
			w.AddBot(u.Channel, true)
			return u
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := bottest.NewWorld(t)
			host := place(w, w.NewModerator("Host"))
			outsider := host.Beside("Outsider").InNewChannel()
			organiser := w.OrganiserBeside(outsider)
			c := w.OpenCup(host, "name", "Secret", "start", "in 1h", "format", "knockout")
			ada, id := joiner(c, "Ada"), action.IDArg(c.ID)
			joiner(c, "Bo")
			w.Whispers(c.Tool("disqualify", "player", outsider), "had not entered")
			if listed := w.Listings(host.Guild); len(listed) > 0 {
				t.Errorf("the whole server sees %+v", listed)
			}
			for range 3 { // before it, while it runs, and after it
				for _, u := range []discordtest.User{outsider, organiser} {
					for _, a := range []action.Action{action.Events, action.JoinEvent, action.LeaveEvent, action.Event, action.Standings, action.Bracket, action.End, action.Cancel} {
						w.Omits(w.Whispers(c.Press(u, a, id)), "Secret", "Ada", bottest.ChannelMention(host.Channel))
					}
					if choices := u.Complete("event standings", "event", 1).Answer().Choices; len(choices) > 0 {
						t.Errorf("%s is offered %+v", u.Name, choices)
					}
				}
				for _, command := range [][]any{{"list"}, {"log"}, {"export"}, {"export", "event", 1}, {"edit", "event", 1}, {"boards", "player", ada, "event", 1}} {
					w.Omits(w.Whispers(organiser.Slash("event "+command[0].(string), command[1:]...)), "Secret", "#1")
				}
				w.Pass(time.Hour)
				if c.Record().Stage == storage.Running {
					c.Board(ada).Rig("CDAT").Win()
				}
			}
			w.Omits(organiser.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT")
			w.Says(host.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT")
			if _, data := w.ExportOf(outsider); strings.Contains(string(data), "Secret") {
				t.Errorf("the outsider's export names the event:\n%s", data)
			}
			w.Pass(61 * bottest.Day)
			w.Omits(organiser.Slash("event log").Answer(), "Secret")
			w.Says(host.Slash("event log").Answer(), "Secret")
		})
	}
}

func TestWhoeverSeesAnEventsChannelFindsItFromAnywhere(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 3h")
	ada := c.Host.Beside("Ada").InNewChannel()
	w.Whispers(ada.Press(w.Whispers(c.Press(ada, action.Events), "Cup"), "Join #1"), "You have joined")
	c.Listing()

	insiders := w.Hide(c.Host)
	w.Pass(time.Hour)
	w.Omits(c.Press(ada, action.Events).Answer(), "Cup")
	if listed := w.Listings(ada.Guild); len(listed) > 0 {
		t.Errorf("an hour after its channel was hidden, the server sees %+v", listed)
	}
	w.Whispers(c.Press(ada, action.LeaveEvent, action.IDArg(c.ID)), "You have left")
	ada.Roles = insiders
	w.Whispers(c.Press(ada, action.Events), "Cup")

	w.SetOverwrites(c.Host.Channel)
	w.Pass(time.Hour)
	c.Listing()
}

func TestARoleThatTheInteractionContradictsOpensNoChannel(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	ada := c.Host.Beside("Ada").InNewChannel()
	ada.Roles = w.Hide(c.Host)
	w.ChangeRole(ada.Guild, discordtest.Role{ID: ada.Roles[0], Permissions: rights.ManageServer})
	w.Omits(c.Press(ada, action.Events).Answer(), "Cup")
	ada.Permissions |= rights.ManageServer
	w.Whispers(c.Press(ada, action.Events), "Cup")
}

func TestACrowdFromElsewhereSharesOneQuestionAndGetsNoGuessedAnswer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	elsewhere, before := c.Host.InNewChannel(), w.Requests("GET /channels")
	for range 20 {
		c.Board(elsewhere.Beside("Ada"))
		c.Board(c.Host.Beside("Bo"))
	}
	if asked := w.Requests("GET /channels") - before; asked != 1 {
		t.Errorf("Discord was asked %d times", asked)
	}
	w.Pass(time.Minute)
	w.Inject(discordtest.Fault{Route: "GET /channels", Status: 400})
	w.Whispers(c.Play(elsewhere.Beside("Cy")), "try again")
	c.Board(c.Host.Beside("Di"))
}

func TestAModeratorDoesNotSeeTheirOpponentsBoards(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c, players := w.OpenKnockout(w.NewModerator("Host"), []string{"Mo", "Ada"})
	mo, ada := players[0], players[1]
	mo.Permissions = discordtest.Moderator
	own, board := &bottest.Cup{World: w, Host: mo, ID: c.ID}, c.Board(ada).Rig("CDAT")
	board.Miss(2).Win()

	w.Whispers(own.Tool("boards", "player", ada), "Cup #1", "playing against them")
	w.Whispers(players[0].Slash("stats", "player", ada), "playing against them")
	w.Says(c.Host.Slash("stats", "player", ada).Answer(), "Statistics")
	for _, a := range []action.Action{action.Entrant, action.Review, action.Guesses} {
		w.Whispers(c.Press(mo, a, action.IDArg(board.ID), "3"), "another player's")
	}
	w.Omits(mo.Slash("mastermind-mod inspect", "player", ada).Answer(), "CDAT", "Solved", "judged")
	for _, row := range own.Export()[1:] {
		if cells := strings.Join(slices.Concat(row[5:7], row[8:12]), ""); cells != "" {
			t.Errorf("the export shows %q", row)
		}
	}
	w.Whispers(c.Tool("boards", "player", ada), "Cup", "Solved in 3") // to a moderator who does not play

	c.Board(mo).Miss(9).Win()
	w.Whispers(own.Tool("boards", "player", ada), "Solved in 3")
}
