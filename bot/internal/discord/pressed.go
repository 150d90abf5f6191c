package discord

import (
	"net/http"
	"time"

	"mastermind/bot/internal/chat"
)

// drawnKept is how many private messages are remembered with the token that reaches them.
const drawnKept = 4000

// drawn is the latest interaction whose answer drew a private message.
type drawn struct {
	webhook
	at time.Time
}

// noteDrawn remembers a private answer that has buttons: by its message if it was an update, and else by its interaction.
func (a *answer) noteDrawn(r chat.Reply) {
	key := a.in.ID
	if r.Update {
		key = a.in.Source
	}
	if r.Private && len(r.Rows) > 0 {
		a.drawn.Add(key, drawn{a.in.webhook, a.in.arrived})
	}
}

// redrawPressed replaces the private message whose button was pressed. This interaction's token reaches only its own
// answer, so it takes an earlier one. After a restart, or in another process, there is none, and the message stays.
func (a *answer) redrawPressed(m *chat.Message) {
	if m == nil {
		return
	}
	by, known := a.drawn.Get(a.in.Source)
	if !known {
		by, known = a.drawn.Get(a.in.origin)
	}
	if !known || time.Since(by.at) > tokenLife {
		return
	}
	edit := call{method: http.MethodPatch, path: by.messagePath(original), body: encode(replacement(*m)), byToken: true, once: true}
	if _, err := a.client.do(a.ctx, time.Now().Add(collapseTimeout), edit); err != nil {
		a.log.Debug("a pressed message was not redrawn", "error", err)
	}
}
