package e2e

import (
	"fmt"
	"strings"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/storage"
)

const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"

func TestANameKeepsWhatShapesIt(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	names := [][2]string{
		{"مهر\u200cناز", "مهر\u200cناز"}, {"Ian " + scotland, "Ian " + scotland}, {"Jo 👩\u200d🚀❤\ufe0f", "Jo 👩\u200d🚀❤\ufe0f"},
		{"葛\U000e0100城", "葛\U000e0100城"}, {"a\u202eb\x07c\u2066d\U000e0067e", "abcde"},
	}
	for _, name := range names {
		c.Entrant(name[0], 1)
	}
	standings, export := c.Tool("standings").Answer(), c.Export()
	for i, name := range names {
		if w.Says(standings, name[1]); export[i+1][1] != name[1] {
			t.Errorf("%+q is exported as %+q", name[0], export[i+1][1])
		}
	}
}

func TestANameWithNothingVisibleGivesWayToTheNext(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	bo := w.NewUser("Bo")
	for _, blank := range []string{"\u3164", "\u115f\u1160", "\uffa0 \u2800", "\u200d\u200c", "\ufe0f\u034f", "\u17b5", "\U000e0067", "\u202e\u00ad", "\U0001d159"} {
		ada := bo.Beside("Ada")
		ada.Nick = blank
		w.Whispers(ada.Slash("stats"), "Ada has not")
		w.Whispers(bo.Slash("stats", "player", ada), "Ada has not")
		ada.Name = blank
		username := fmt.Sprintf("user%d has not", ada.ID%1e6)
		w.Whispers(ada.Slash("stats"), username)
		w.Whispers(bo.Slash("stats", "player", ada), username)
	}
}

func TestABlankNameThatWasStoredMakesNoBlankRow(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	ada, blank := c.Entrant("Ada", 1), strings.Repeat("\u3164", 32)
	w.Update(ada.Guild, func(tx *storage.Tx) {
		member, _ := tx.Members().Get(ada.ID)
		event, _ := tx.Events().Get(c.ID)
		member.Name, event.Plan.Name = blank, blank
		tx.Members().Put(ada.ID, member)
		tx.Events().Put(c.ID, event)
	})
	w.Omits(w.Whispers(c.Tool("standings"), "(no name) · "), "\u3164", "former")
	w.Whispers(c.Host.Slash("event list"), "#1 (no name)")
	if got := c.Export()[1][1]; got != "'(no name)" {
		t.Errorf("it is exported as %+q", got)
	}
	w.Whispers(bottest.CreateEventAs(c.Host, "name", blank), "needs a name")
}
