package action

// The menu's further screens.
const (
	More     Action = "more"
	Settings Action = "settings"
)
