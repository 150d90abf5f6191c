package action

// The actions around the daily's recap, with their arguments.
const (
	Recaps    Action = "recaps"    // posts them in the button's channel from now on
	DailyPing Action = "dailyping" // whether to be pinged, whether the answer replaces the button's message
)
