package action

// The actions of scheduled events, with their arguments.
const (
	JoinEvent  Action = "join"      // event
	LeaveEvent Action = "leave"     // event
	SkipEvent  Action = "skipevent" // event
)
