package duel

// For the tests that need the whole bot, and so cannot be in this package.
const MaxRivals = maxRivals

var RecordMeeting = recordMeeting
