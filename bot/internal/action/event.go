package action

// The actions of an event that is still to start, with their arguments.
const (
	JoinEvent  Action = "join"  // event
	LeaveEvent Action = "leave" // event
)
