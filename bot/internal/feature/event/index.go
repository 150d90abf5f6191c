package event

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// indexedEvents returns the index, brought up to date, and its events: the live
// ones by their start, then the latest that ended, latest first.
func indexedEvents(t *core.Tx) (storage.EventIndex, []storage.Event) {
	var index storage.EventIndex
	t.Try(func() { index, _ = t.EventIndex().Get(0) })
	var current, past []storage.Event
	add := func(e storage.Event) {
		if e.Live() {
			current = append(current, e)
		} else {
			past = append(past, e)
		}
	}
	var damaged []uint64
	for _, id := range index.Listed {
		var e storage.Event
		if !t.Try(func() { e, _ = t.Events().Get(id) }) {
			damaged = append(damaged, id)
		} else if e.ID != 0 {
			add(e)
		}
	}
	for id, e := range t.Events().From(index.Through + 1) {
		if index.Through = id; !e.Archived {
			index.Kept++
		}
		add(e)
	}
	slices.SortFunc(current, func(a, b storage.Event) int { return cmp.Or(cmp.Compare(a.Starts, b.Starts), cmp.Compare(a.ID, b.ID)) })
	slices.SortFunc(past, func(a, b storage.Event) int { return cmp.Or(cmp.Compare(b.Ends, a.Ends), cmp.Compare(b.ID, a.ID)) })
	events := slices.Concat(current, past[:min(len(past), maxListedPastEvents)])
	index.Listed = damaged // so that they come back once they are mended
	for _, e := range events {
		index.Listed = append(index.Listed, e.ID)
	}
	return index, events
}

// listed lists the live events by their start, then the latest that ended, latest first.
func listed(t *core.Tx) []storage.Event {
	_, events := indexedEvents(t)
	return events
}

func updateEventIndex(t *core.Tx) {
	index, _ := indexedEvents(t)
	t.EventIndex().Put(0, index)
}

// uncount takes an event that is about to be archived or deleted off the count that maxKeptEvents limits.
func uncount(t *core.Tx) {
	index, _ := indexedEvents(t)
	index.Kept--
	t.EventIndex().Put(0, index)
}

func deleteEvent(t *core.Tx, id uint64) {
	uncount(t)
	t.Events().Delete(id)
}
