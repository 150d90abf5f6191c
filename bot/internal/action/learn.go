package action

// The actions of puzzles, the lesson and sizes, with their arguments.
const (
	Puzzle     Action = "puzzle"  // mode, whether it is for a streak
	Explain    Action = "explain" // board, step
	Retry      Action = "retry"   // board, turn
	Learn      Action = "learn"   // step, and the answer chosen if there is one
	LessonGame Action = "lessongame"
	Size       Action = "size"       // mode, level, length, symbols, repeats, hard, and what tells its button from others
	StartSized Action = "startsized" // mode, level, length, symbols, repeats, hard, private
)
