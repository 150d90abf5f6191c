// Package core is what every use case stands on: the transaction, its caller, the calendar, members, boards as they
// are stored, timers and the posts that are owed. It knows no feature, and reaches them through Tables.
//
// Save, then answer. A use case is one Update, and its answer is worded after the commit, so an answered move is never
// lost. No search, drawing or network call happens in a transaction: one that needs an answer from Discord notes its
// question, is undone, and runs again (lookup.go), so that the check and the change still commit together.
//
// A game is a record that is loaded for each command. There is nothing to recover after a restart, and any process can
// serve any channel. Each Update leaves a receipt for its interaction, so a second delivery does nothing. It also
// refuses a banned caller, so a new feature honours bans without a line of its own.
//
// Ordinary games go on while a server's settings are damaged, without points, since one bad record should not silence a
// server. Walks over a server's history go BatchSize records to a transaction, so that no move waits long behind one.
package core
