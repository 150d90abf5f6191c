package eventui_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestTheEventOptionReadsWhatAPhoneSends(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for _, name := range []string{"Ada's Cup", "2025", "#1 Fans", "1", "The very long and winding summer holiday championship"} {
		w.OpenCup(mo.InNewChannel(), "name", name)
	}
	for want, forms := range map[string][]string{
		"#1": {"1", "#1", " # 1 ", "＃１", "Ada's Cup", "ada’s  cup ", "#1 Ada's Cup", "#1 Ada's Cup · Running", "\u200e#1 Ada's Cup · Läuft"},
		"#2": {"2", "2025"},
		"#3": {"#1 Fans", "#3 #1 Fans · Running"},
		"#5": {"The very long and winding summer holiday championship"},
	} {
		for _, typed := range forms {
			w.Whispers(mo.Slash("event standings", "event", typed), "Event "+want)
		}
	}
	for _, choice := range mo.Complete("event standings", "event", "").Answer().Choices {
		for _, sent := range []string{choice.Value, choice.Name} {
			w.Whispers(mo.Slash("event standings", "event", sent), "Event #"+choice.Value)
		}
	}
	if choices := mo.Complete("event standings", "event", "ADA’s ").Answer().Choices; len(choices) != 1 {
		t.Errorf("offered %+v", choices)
	}

	only := w.OpenCup(w.NewModerator("Host"))
	for _, typed := range []string{"0", "#", " ", "2", "-1", "Cu", "1x", "99999999999999999999999"} {
		w.Whispers(only.Host.Slash("event extend", "duration", "1h", "event", typed), "no such event")
	}
}

func TestAClientThatStillSendsAnIntegerNamesItsEvent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Mo"))
	w.OpenCup(c.Host)
	type fields = map[string]any
	standings := fields{"type": 1, "name": "standings", "options": []fields{{"type": 4, "name": "event", "value": 2}}}
	w.Whispers(c.Host.Send(2, fields{"type": 1, "name": "event", "options": []fields{standings}}, discordtest.Message{}), "Event #2")
}

func TestANameThatEventsShareIsNarrowedDownOrAskedAbout(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.OpenCup(mo, "repeat", "daily")
	w.Pass(24 * time.Hour)
	w.OpenCup(mo, "name", "Other")
	w.Whispers(mo.Slash("event end", "event", "cup"), "Cup #2")
	w.OpenCup(mo)
	w.Omits(w.Whispers(mo.Slash("event end", "event", "cup"), "Which event"), "Other")

	staff := mo.InNewChannel()
	w.Hide(staff)
	w.OpenCup(staff, "name", "Secret")
	w.Whispers(w.OrganiserBeside(mo).Slash("event standings", "event", "Secret"), "no such event")
}
