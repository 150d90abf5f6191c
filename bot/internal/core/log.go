package core

import "mastermind/storage"

const maxNoteLength = 200

// LogModeration notes what the caller did as a moderator.
func (t *Tx) LogModeration(entry storage.LogEntry) {
	entry.At, entry.By, entry.Note = t.Now, t.Caller.Player, Clip(entry.Note, maxNoteLength)
	if e, found := t.Events().Get(entry.Event); found {
		entry.Channel = e.Plan.Channel
	}
	AddMember(t, t.Caller.Person(), nil)
	t.Settings().LastLogEntry++
	t.SaveSettings()
	t.LogEntries().Put(t.Settings().LastLogEntry, entry)
	if t.Settings().LastLogEntry > MaxLogEntries {
		t.LogEntries().Delete(t.Settings().LastLogEntry - MaxLogEntries)
	}
}
