package discord

import (
	"fmt"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

func step(series uint64, n int) chat.Reply {
	m := board()
	m.Collapse = chat.Collapse{Series: series, Step: n, Line: fmt.Sprint("line ", n)}
	return chat.Reply{Message: m}
}

// collapsing drives a collapser by hand, so that a test knows when all that was due is done.
type collapsing struct {
	*rig
	script script
	ada    discordtest.User
}

func newCollapsing(t *testing.T) collapsing {
	s := make(script)
	r := prepare(t, discordtest.Options{}, s.handle)
	r.dispatcher.collapser = newCollapser(r.client, r.dispatcher.InFlight)
	r.connect()
	return collapsing{r, s, r.NewUser("Ada")}
}

func (f collapsing) command(reply chat.Reply) discordtest.Message {
	return f.answer(f.script, f.ada.Slash("guess"), reply)
}

func (f collapsing) press(m discordtest.Message, reply chat.Reply) *discordtest.Call {
	call := f.ada.Press(m, "Go")
	f.answer(f.script, call, reply)
	return call
}

// expect collapses what is due, and compares each message with its line; "" is a whole board.
func (f collapsing) expect(lines map[uint64]string) {
	f.t.Helper()
	collapser := f.dispatcher.collapser
	for len(collapser.queue) > 0 {
		collapser.collapse(f.t.Context(), <-collapser.queue)
	}
	for id, line := range lines {
		m := f.Message(id)
		if line == "" && len(m.Rows) == 0 || line != "" && (m.Text() != line || len(m.Rows)+len(m.Files) > 0) {
			f.t.Errorf("want the line %q, got %+v", line, m)
		}
	}
}

func TestEarlierMessagesCollapseByThemselves(t *testing.T) {
	s := make(script)
	r := start(t, s.handle)
	ada := r.NewUser("Ada")
	first := r.answer(s, ada.Slash("guess"), step(1, 1))
	r.answer(s, ada.Slash("guess"), step(1, 2))
	r.Await("the first is collapsed", func() bool { return r.Message(first.ID).Text() == "line 1" })
}

func TestOnlyTheLatestStepStaysWhole(t *testing.T) {
	f := newCollapsing(t)
	one, other, three, two, again := f.command(step(1, 1)), f.command(step(2, 0)), f.command(step(1, 3)), f.command(step(1, 2)), f.command(step(1, 3))
	hidden := f.command(private(step(1, 4)))
	f.expect(map[uint64]string{one.ID: "line 1", two.ID: "line 2", three.ID: "line 3", again.ID: "", other.ID: "", hidden.ID: ""})
}

func TestUpdatesAndFollowUpsCollapse(t *testing.T) {
	f := newCollapsing(t)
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
	f := newCollapsing(t)
	menu := f.command(step(1, 1))
	f.press(menu, update(chat.Reply{Message: board()}))
	overtaker, overtaken := f.command(step(1, 2)), f.command(step(1, 3))
	f.press(overtaker, update(step(1, 4))) // while its collapse is waiting
	f.expect(map[uint64]string{menu.ID: "", overtaker.ID: "", overtaken.ID: "line 3"})
}

func TestAMessageOfUnknownOriginIsSpared(t *testing.T) {
	f := newCollapsing(t)
	m := f.command(step(1, 1))
	f.press(discordtest.Message{ID: m.ID, Rows: m.Rows}, update(chat.Reply{Message: board()}))
	f.command(step(1, 2))
	f.expect(map[uint64]string{m.ID: ""})
}

func TestCollapsesAreDropped(t *testing.T) {
	f := newCollapsing(t)
	collapser := f.dispatcher.collapser
	expired := f.command(step(1, 1))
	list, _ := collapser.channels.Get(f.ada.Channel)
	list[0].sent = time.Now().Add(-15 * time.Minute)
	underLoad := f.command(step(1, 2))
	f.expect(map[uint64]string{expired.ID: ""})

	collapser.load = func() int { return collapseLoad + 1 }
	f.command(step(1, 3))
	f.expect(map[uint64]string{underLoad.ID: ""})

	for n := range 2 * collapseQueue {
		f.command(step(uint64(2+n%3), n))
	}
	if list, _ = collapser.channels.Get(f.ada.Channel); len(list) > collapsePerChannel || f.Requests("PATCH") > 0 {
		t.Errorf("%d messages are remembered, after %d edits", len(list), f.Requests("PATCH"))
	}
}
