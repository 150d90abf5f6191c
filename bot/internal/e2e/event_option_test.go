package e2e

import (
	"testing"
	"time"
)

func TestTheEventOptionReadsWhatAPhoneSends(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	for _, name := range []string{"Ada's Cup", "2025", "#1 Fans", "1", "The very long and winding summer holiday championship"} {
		w.openCup(mo.InNewChannel(), "name", name)
	}
	for want, forms := range map[string][]string{
		"#1": {"1", "#1", " # 1 ", "＃１", "Ada's Cup", "ada’s  cup ", "#1 Ada's Cup", "#1 Ada's Cup · Running", "\u200e#1 Ada's Cup · Läuft"},
		"#2": {"2", "2025"},
		"#3": {"#1 Fans", "#3 #1 Fans · Running"},
		"#5": {"The very long and winding summer holiday championship"},
	} {
		for _, typed := range forms {
			w.whispers(mo.Slash("event standings", "event", typed), "Event "+want)
		}
	}
	for _, choice := range mo.Complete("event standings", "event", "").Answer().Choices {
		for _, sent := range []string{choice.Value, choice.Name} {
			w.whispers(mo.Slash("event standings", "event", sent), "Event #"+choice.Value)
		}
	}
	if choices := mo.Complete("event standings", "event", "ADA’s ").Answer().Choices; len(choices) != 1 {
		t.Errorf("offered %+v", choices)
	}

	only := w.openCup(w.newModerator("Host"))
	for _, typed := range []string{"0", "#", " ", "2", "-1", "Cu", "1x", "99999999999999999999999"} {
		w.whispers(only.host.Slash("event extend", "duration", "1h", "event", typed), "no such event")
	}
}

func TestAClientThatStillSendsAnIntegerNamesItsEvent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Mo"))
	w.openCup(c.host)
	type fields = map[string]any
	standings := fields{"type": 1, "name": "standings", "options": []fields{{"type": 4, "name": "event", "value": 2}}}
	w.whispers(c.host.Send(2, fields{"type": 1, "name": "event", "options": []fields{standings}}, message{}), "Event #2")
}

func TestANameThatEventsShareIsNarrowedDownOrAskedAbout(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	w.openCup(mo, "repeat", "daily")
	w.pass(24 * time.Hour)
	w.openCup(mo, "name", "Other")
	w.whispers(mo.Slash("event end", "event", "cup"), "Cup #2")
	w.openCup(mo)
	w.omits(w.whispers(mo.Slash("event end", "event", "cup"), "Which event"), "Other")

	staff := mo.InNewChannel()
	w.hide(staff)
	w.openCup(staff, "name", "Secret")
	w.whispers(w.organiserBeside(mo).Slash("event standings", "event", "Secret"), "no such event")
}
