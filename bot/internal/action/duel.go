package action

// The ways into a duel, with their arguments.
const (
	OpenDuel Action = "openduel"
	Rematch  Action = "rematch" // duel
)
