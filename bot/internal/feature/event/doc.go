// Package event is the rules of events: their formats, their calendar, their entrants and their results.
// Package eventui has their commands and screens.
//
// An event is a record that owns ordinary boards. A format is one value (format.go), so what differs stands in one
// file, and a forgotten case cannot pass for a default. Who may see an event is decided in may_see.go alone, so lists,
// suggestions, buttons and exports cannot disagree. An index lists the live events, so that no move waits longer in an
// old server than in a new one.
package event
