// Package board is play on a board of any kind: which board a player means, reading and scoring their guess, the house
// rules, and the one place where a game ends (settle.go). What a kind does differently is in its core.Kind.
package board
