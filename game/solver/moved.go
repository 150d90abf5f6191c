package solver

import "mastermind/game/deduce"

// These names have moved to package deduce, and stay until their callers have followed.
type (
	Fact      = deduce.Fact
	Reason    = deduce.Reason
	Deduction = deduce.Deduction
	Puzzle    = deduce.Puzzle
)

const (
	NothingYet  = deduce.NothingYet
	Absent      = deduce.Absent
	Present     = deduce.Present
	At          = deduce.At
	NotAt       = deduce.NotAt
	AtLeast     = deduce.AtLeast
	AtMost      = deduce.AtMost
	OneOf       = deduce.OneOf
	ByRight     = deduce.ByRight
	ByExact     = deduce.ByExact
	ByMisplaced = deduce.ByMisplaced
	ByMarks     = deduce.ByMarks
	ByRest      = deduce.ByRest
	ByLength    = deduce.ByLength
	BySpot      = deduce.BySpot
	BySymbol    = deduce.BySymbol
	ByCase      = deduce.ByCase
	Supposed    = deduce.Supposed
)

var Deduce, NewPuzzle = deduce.Explain, deduce.NewPuzzle
