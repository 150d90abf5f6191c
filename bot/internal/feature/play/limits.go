package play

// How many things there can be.
const (
	maxPracticeBoards = 10  // unfinished, of one player in one server
	MaxTypedCode      = 100 // characters
)
