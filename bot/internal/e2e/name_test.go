package e2e

import (
	"fmt"
	"strings"
	"testing"

	"mastermind/storage"
)

const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"

func TestANameKeepsWhatShapesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	names := [][2]string{
		{"مهر\u200cناز", "مهر\u200cناز"}, {"Ian " + scotland, "Ian " + scotland}, {"Jo 👩\u200d🚀❤\ufe0f", "Jo 👩\u200d🚀❤\ufe0f"},
		{"葛\U000e0100城", "葛\U000e0100城"}, {"a\u202eb\x07c\u2066d\U000e0067e", "abcde"},
	}
	for _, name := range names {
		c.entrant(name[0], 1)
	}
	standings, export := c.tool("standings").Answer(), c.export()
	for i, name := range names {
		if w.says(standings, name[1]); export[i+1][1] != name[1] {
			t.Errorf("%+q is exported as %+q", name[0], export[i+1][1])
		}
	}
}

func TestANameWithNothingVisibleGivesWayToTheNext(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	bo := w.NewUser("Bo")
	for _, blank := range []string{"\u3164", "\u115f\u1160", "\uffa0 \u2800", "\u200d\u200c", "\ufe0f\u034f", "\u17b5", "\U000e0067", "\u202e\u00ad", "\U0001d159"} {
		ada := bo.Beside("Ada")
		ada.Nick = blank
		w.whispers(ada.Slash("stats"), "Ada has not")
		w.whispers(bo.Slash("stats", "player", ada), "Ada has not")
		ada.Name = blank
		username := fmt.Sprintf("user%d has not", ada.ID%1e6)
		w.whispers(ada.Slash("stats"), username)
		w.whispers(bo.Slash("stats", "player", ada), username)
	}
}

func TestABlankNameThatWasStoredMakesNoBlankRow(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	ada, blank := c.entrant("Ada", 1), strings.Repeat("\u3164", 32)
	w.update(ada.Guild, func(tx *storage.Tx) {
		member, _ := tx.Members().Get(ada.ID)
		event, _ := tx.Events().Get(c.id)
		member.Name, event.Plan.Name = blank, blank
		tx.Members().Put(ada.ID, member)
		tx.Events().Put(c.id, event)
	})
	w.omits(w.whispers(c.tool("standings"), "(no name) · "), "\u3164", "former")
	w.whispers(c.host.Slash("event list"), "#1 (no name)")
	if got := c.export()[1][1]; got != "'(no name)" {
		t.Errorf("it is exported as %+q", got)
	}
	w.whispers(createEventAs(c.host, "name", blank), "needs a name")
}
