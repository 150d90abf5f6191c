package eventui_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/event"
)

func wantButtons(t *testing.T, m discordtest.Message, want string) {
	t.Helper()
	if got := strings.Join(bottest.Labels(m), ", "); got != want {
		t.Errorf("the buttons are %q, want %q", got, want)
	}
}

func TestThePanelHasTheToolsOfItsStage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	c := w.OpenCup(host, "start", "in 1h", "format", "teams")
	panel := w.Whispers(host.Press(host.Slash("event list").Answer(), "#1 Cup"), "Starts")
	wantButtons(t, panel, "Edit, Rules, Roles, Repeat, Teams, Standings, A player, Call off, Copy, Events")
	w.Pass(time.Hour)
	w.Whispers(host.Press(panel, "Rules"), "This event has begun")
	ada := c.Entrant("Ada", 2)
	if _, offered := c.Standings(ada).Button("Manage"); offered {
		t.Error("a player is offered the panel")
	}
	panel = w.Whispers(host.Press(c.Standings(host), "Manage"), "Ends")
	wantButtons(t, panel, "Edit, Roles, Repeat, Standings, A player, Export, Extend, End, Call off, Copy, Events")
	for _, label := range bottest.Labels(panel) {
		if label != "Standings" {
			w.Whispers(ada.Press(panel, label), "Manage Events")
		}
	}

	ends := c.Record().Ends
	refusal := w.Whispers(bottest.Form(host, panel, "Extend", "How much longer", "30"), "no unit")
	panel = w.Whispers(bottest.Form(host, refusal, "Correct it", "How much longer", "30m"), "now ends on "+bottest.Absolute(ends.Add(30*time.Minute)))
	w.Whispers(bottest.Form(host, panel, "A player", "Player", ada), "rank 1", "Solved in 2")
	panel = w.Whispers(bottest.Form(host, panel, "A player", "Player", ada, "What to do", "disqualify", "Reason, for the log", "a solver"), "Ada is out")
	panel = w.Whispers(bottest.Form(host, panel, "A player", "Player", ada, "What to do", "reinstate"), "Ada is back")
	w.Whispers(host.Slash("event log"), "a solver")
	panel = w.Whispers(host.Press(host.Press(panel, "End").Answer(), "End it now"), "has ended")
	wantButtons(t, panel, "Edit, Standings, A player, Export, Copy, Events")
	if files := w.Whispers(host.Press(panel, "Export")).Files; len(files) != 1 {
		t.Errorf("got %d files", len(files))
	}
	w.Pass(event.Retention)
	wantButtons(t, c.Panel(), "Edit, Standings, Export, Copy, Events")
}

func TestAnEditFormHoldsTheEventAndChangesOnlyWhatWasChanged(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	w.InZone(host, "Berlin")
	c := w.OpenCup(host, "start", "friday 8pm New York", "duration", "26h30m", "description", "A mug", "winner_role", prize)
	before, other := c.Record(), bottest.ManagerBeside(host)
	form := other.Press(c.Panel(), "Edit").Answer()
	if want := map[string]string{"Name": "Cup", "Starts": "2025-03-14 20:00", "Lasts": "1d 2h 30m", "Description": "A mug", "Format": "solo"}; !maps.Equal(form.Holds(), want) {
		t.Errorf("the form holds %v", form.Holds())
	}
	c.Edit("name", "Renamed")
	w.Whispers(other.Fill(form, "Starts", "2025-03-14 21:00", "Lasts", "1d 2h 45m", "Description", nil), "is changed")
	w.Whispers(bottest.Form(other, c.Panel(), "Roles", "Least age of an account", 7), "is changed") // they could not give the prize
	if e := c.Record(); e.Plan.Name != "Renamed" || e.Starts != before.Starts.Add(time.Hour) || e.Ends != before.Ends.Add(75*time.Minute) || e.Plan.Description != "" || e.Plan.WinnerRole != prize.ID {
		t.Errorf("it is now %+v", e)
	}
}

func TestEveryEventIsListedWithItsWinner(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	const finished, live = 30, 10
	for i := range finished {
		c := w.OpenCup(host, "duration", "1m")
		c.Entrant(fmt.Sprint("Winner", i+1, "x"), 1)
		w.Pass(3 * bottest.Day)
	}
	for range live {
		w.PlanCup(host)
	}
	ada := host.Beside("Ada")
	for u, page := range map[*discordtest.User]discordtest.Message{&ada: bottest.ViaMenu(ada, "Events").Answer(), &host: host.Slash("event list").Answer()} {
		all := bottest.Plain(page)
		for _, more := page.Button("Next"); more; _, more = page.Button("Next") {
			page = u.Press(page, "Next").Answer()
			all += bottest.Plain(page)
		}
		for i := 1; i <= finished+live; i++ {
			want := fmt.Sprintf("#%d Cup", i)
			if i <= finished {
				want += fmt.Sprintf(" · won by Winner%dx", i)
			}
			if n := strings.Count(all, want+"\n"); n != 1 {
				t.Errorf("%s is shown %q %d times", u.Name, want, n)
			}
		}
	}
}

func TestOldWinnersStayInTheList(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	for i := range 30 {
		c := w.OpenCup(host, "name", fmt.Sprint("Cup", i+1))
		if i != 29 { // nobody comes to one of them
			c.Entrant("Ada", 1)
		}
		w.Pass(2 * time.Hour)
	}
	count := func() (n int) {
		page := host.Slash("event list").Answer()
		for {
			for _, label := range bottest.Labels(page) {
				if label[0] == '#' {
					n++
				}
			}
			if _, more := page.Button("Next"); !more {
				return n
			}
			page = host.Press(page, "Next").Answer()
		}
	}
	before := count()
	w.Pass(event.Retention + bottest.Day)
	if after := count(); after != 29 {
		t.Errorf("the list had %d events, and has %d of the 29 that are kept", before, after)
	}
}

func TestARefusedFormKeepsNoPlayer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	ada := c.Entrant("Ada Example", 1)
	w.Says(bottest.Form(c.Host, c.Panel(), "A player", "Player", ada, "What to do", "reinstate").Answer(), "not")
	w.EraseData(ada)
	w.Pass(time.Minute)
	w.WantNoTrace(ada.ID, ada.Name)
}
