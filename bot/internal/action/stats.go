package action

// A player's own record, which these show to whoever presses them.
const (
	PastGames Action = "pastgames" // page
	Totals    Action = "totals"
)
