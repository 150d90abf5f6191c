package app

import (
	"context"
	"time"

	"mastermind/storage"
)

const maxNoteLength = 200

// log notes what the caller did as a moderator.
func (t *txn) log(deed storage.Deed) {
	deed.At, deed.By, deed.Note = t.now, t.caller.Player, clip(deed.Note, maxNoteLength)
	if e, found := t.Events().Get(deed.Event); found {
		deed.Channel = e.Plan.Channel
	}
	t.addMember(t.caller.person(), nil)
	t.settings().LastDeed++
	t.saveSettings()
	t.Deeds().Put(t.settings().LastDeed, deed)
	if t.settings().LastDeed > maxLogEntries {
		t.Deeds().Delete(t.settings().LastDeed - maxLogEntries)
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
		last := int(t.settings().LastDeed)
		log := Log{Pages: max(1, (min(last, maxLogEntries)+PageSize-1)/PageSize)}
		log.Number = min(max(page, 0), log.Pages-1)
		first := last - log.Number*PageSize
		for id := first; id > max(0, first-PageSize); id-- {
			var deed storage.Deed
			if t.Try(func() { deed, _ = t.Deeds().Get(uint64(id)) }); deed.Action != "" && t.seesLogEntry(deed) {
				log.Entries = append(log.Entries, LogEntry{deed.At.Time(), deed.Action, t.nameForModerators(deed.By), t.nameForModerators(deed.Target), deed.Event, deed.Amount, deed.Note})
			}
		}
		return log, nil
	})
}
