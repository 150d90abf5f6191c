package moderation

import (
	"context"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Log is a page of the moderators' log, newest first.
type Log struct {
	ui.Paging
	Entries []LogEntry
}

// LogEntry is one thing that a moderator did.
type LogEntry struct {
	At         time.Time
	Action     string // names the catalogue's message
	By, Target string // names
	Event      uint64
	Amount     int
	Note       string
}

// GetLog returns a page of what moderators did.
func GetLog(ctx context.Context, a *core.App, c *core.Caller, page int) (Log, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Log, error) {
		if err := t.NeedModerator(); err != nil {
			return Log{}, err
		}
		last := int(t.Settings().LastLogEntry)
		log := Log{Paging: ui.Paginate(min(last, core.MaxLogEntries), ui.PageSize, page)}
		first := last - log.Number*ui.PageSize
		for id := first; id > max(0, first-ui.PageSize); id-- {
			var entry storage.LogEntry
			if t.Try(func() { entry, _ = t.LogEntries().Get(uint64(id)) }); entry.Action != "" && access.SeesLogEntry(t, entry) {
				log.Entries = append(log.Entries, LogEntry{entry.At.Time(), entry.Action, core.NameForModerators(t, entry.By), core.NameForModerators(t, entry.Target), entry.Event, entry.Amount, entry.Note})
			}
		}
		return log, nil
	})
}
