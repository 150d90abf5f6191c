package link

import (
	"fmt"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

func step(series uint64, n int) chat.Reply {
	m := board()
	m.Fold = chat.Fold{Series: series, Step: n, Line: fmt.Sprint("line ", n)}
	return chat.Reply{Message: m}
}

// folding drives a folder by hand, so that a test knows when all that was due is done.
type folding struct {
	*rig
	script script
	ada    discordtest.User
}

func newFolding(t *testing.T) folding {
	s := make(script)
	r := prepare(t, discordtest.Options{}, s.handle)
	r.dispatcher.folder = newFolder(r.client, r.dispatcher.InFlight)
	r.connect()
	return folding{r, s, r.NewUser("Ada")}
}

func (f folding) command(reply chat.Reply) discordtest.Message {
	return f.answer(f.script, f.ada.Slash("guess"), reply)
}

func (f folding) press(m discordtest.Message, reply chat.Reply) *discordtest.Call {
	call := f.ada.Press(m, "Go")
	f.answer(f.script, call, reply)
	return call
}

// expect folds what is due, and compares each message with its line; "" is a whole board.
func (f folding) expect(lines map[uint64]string) {
	f.t.Helper()
	folder := f.dispatcher.folder
	for len(folder.queue) > 0 {
		folder.fold(f.t.Context(), <-folder.queue)
	}
	for id, line := range lines {
		m := f.Message(id)
		if line == "" && len(m.Embeds) == 0 || line != "" && (m.Text() != line || len(m.Rows)+len(m.Files) > 0) {
			f.t.Errorf("want the line %q, got %+v", line, m)
		}
	}
}

func TestEarlierMessagesFoldByThemselves(t *testing.T) {
	s := make(script)
	r := start(t, s.handle)
	ada := r.NewUser("Ada")
	first := r.answer(s, ada.Slash("guess"), step(1, 1))
	r.answer(s, ada.Slash("guess"), step(1, 2))
	r.Await("the first is folded", func() bool { return r.Message(first.ID).Text() == "line 1" })
}

func TestOnlyTheLatestStepStaysWhole(t *testing.T) {
	f := newFolding(t)
	one, other, three, two, again := f.command(step(1, 1)), f.command(step(2, 0)), f.command(step(1, 3)), f.command(step(1, 2)), f.command(step(1, 3))
	hidden := f.command(private(step(1, 4)))
	f.expect(map[uint64]string{one.ID: "line 1", two.ID: "line 2", three.ID: "line 3", again.ID: "", other.ID: "", hidden.ID: ""})
}

func TestUpdatesAndFollowUpsFold(t *testing.T) {
	f := newFolding(t)
	first := f.command(step(1, 1))
	f.press(first, update(step(1, 2)))
	f.expect(map[uint64]string{first.ID: ""})

	keypad := f.command(chat.Reply{Message: board(), Private: true})
	followUp := f.press(keypad, chat.Reply{Message: board(), Update: true, Public: new(step(1, 3).Message)}).Shown()[1]
	f.expect(map[uint64]string{first.ID: "line 2", followUp.ID: ""})
	f.command(step(1, 4))
	f.expect(map[uint64]string{followUp.ID: "line 3", keypad.ID: ""})
}

func TestAMessageThatWasUpdatedIsSpared(t *testing.T) {
	f := newFolding(t)
	menu := f.command(step(1, 1))
	f.press(menu, update(chat.Reply{Message: board()}))
	overtaker, overtaken := f.command(step(1, 2)), f.command(step(1, 3))
	f.press(overtaker, update(step(1, 4))) // while its fold is waiting
	f.expect(map[uint64]string{menu.ID: "", overtaker.ID: "", overtaken.ID: "line 3"})
}

func TestAMessageOfUnknownOriginIsSpared(t *testing.T) {
	f := newFolding(t)
	m := f.command(step(1, 1))
	f.press(discordtest.Message{ID: m.ID, Rows: m.Rows}, update(chat.Reply{Message: board()}))
	f.command(step(1, 2))
	f.expect(map[uint64]string{m.ID: ""})
}

func TestFoldsAreDropped(t *testing.T) {
	f := newFolding(t)
	folder := f.dispatcher.folder
	expired := f.command(step(1, 1))
	list, _ := folder.channels.get(f.ada.Channel)
	list[0].sent = time.Now().Add(-15 * time.Minute)
	underLoad := f.command(step(1, 2))
	f.expect(map[uint64]string{expired.ID: ""})

	folder.load = func() int { return foldLoad + 1 }
	f.command(step(1, 3))
	f.expect(map[uint64]string{underLoad.ID: ""})

	for n := range 2 * foldQueue {
		f.command(step(uint64(2+n%3), n))
	}
	if list, _ = folder.channels.get(f.ada.Channel); len(list) > foldPerChannel || f.Requests("PATCH") > 0 {
		t.Errorf("%d messages are remembered, after %d edits", len(list), f.Requests("PATCH"))
	}
}
