package app

import (
	"context"
	"time"

	"mastermind/storage"
)

const maxNoteLength = 200

// log notes what the caller did as a moderator.
func (t *txn) log(entry storage.LogEntry) {
	entry.At, entry.By, entry.Note = t.now, t.caller.Player, clip(entry.Note, maxNoteLength)
	if e, found := t.Events().Get(entry.Event); found {
		entry.Channel = e.Plan.Channel
	}
	t.addMember(t.caller.person(), nil)
	t.settings().LastLogEntry++
	t.saveSettings()
	t.LogEntries().Put(t.settings().LastLogEntry, entry)
	if t.settings().LastLogEntry > maxLogEntries {
		t.LogEntries().Delete(t.settings().LastLogEntry - maxLogEntries)
	}
}

// Log is a page of the moderators' log, newest first.
type Log struct {
	Number, Pages int
	Entries       []LogEntry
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

// Log returns a page of what moderators did.
func (a *App) Log(ctx context.Context, c *Caller, page int) (Log, error) {
	return view(ctx, a, c, func(t *txn) (Log, error) {
		if err := t.needModerator(); err != nil {
			return Log{}, err
		}
		last := int(t.settings().LastLogEntry)
		log := Log{Pages: max(1, (min(last, maxLogEntries)+PageSize-1)/PageSize)}
		log.Number = min(max(page, 0), log.Pages-1)
		first := last - log.Number*PageSize
		for id := first; id > max(0, first-PageSize); id-- {
			var entry storage.LogEntry
			if t.Try(func() { entry, _ = t.LogEntries().Get(uint64(id)) }); entry.Action != "" && t.seesLogEntry(entry) {
				log.Entries = append(log.Entries, LogEntry{entry.At.Time(), entry.Action, t.nameForModerators(entry.By), t.nameForModerators(entry.Target), entry.Event, entry.Amount, entry.Note})
			}
		}
		return log, nil
	})
}
