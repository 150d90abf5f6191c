package action

// The actions of moderators, and of players who are pestered, with their arguments.
const (
	NoChallenges Action = "nochallenges" // whether to refuse them
	VoidDuels    Action = "voidduels"    // player, log entry
	JudgedPage   Action = "judged"       // ranking kind, period, page
	Bans         Action = "bans"         // page
)
