// Package action is the IDs of buttons and modals: "1:action:argument:…". An ID
// carries all of a button's state, so a press needs nothing that a restart could lose.
package action

// Action names what a button does. Old messages keep their buttons for ever, so
// an action and the order of its arguments never change; arguments may be added at the end. They are in one list
// because of that promise, and so that a screen can offer another feature's button without importing it.
// The comment beside each names its arguments.
type Action string

// Playing a board.
const (
	Start         Action = "start"      // mode, level, private, when those were chosen
	Size          Action = "size"       // mode, level, length, symbols, repeats, hard, and what tells its button from others
	StartSized    Action = "startsized" // mode, level, length, symbols, repeats, hard, private
	Challenge     Action = "challenge"  // mode, level
	ChallengeCode Action = "code"       // mode, level, and on a button the code
	Board         Action = "board"
	Switch        Action = "switch"  // board
	Guesses       Action = "rows"    // board, guesses to show up to
	Keypad        Action = "keypad"  // board, draft
	Key           Action = "key"     // board, draft, the interaction that drew it, key
	Undo          Action = "undo"    // as Key
	Reuse         Action = "reuse"   // board, draft
	Submit        Action = "submit"  // board, draft, the interaction that drew it
	Tools         Action = "tools"   // as Submit
	Type          Action = "type"    // board, text to start from, whether to turn to the board
	Typed         Action = "typed"   // board
	Guess         Action = "guess"   // board, code, whether to switch to the board, whether to take letters as the board's from now on
	Notes         Action = "notes"   // as Submit
	Note          Action = "note"    // board, draft, letter, note
	AskStop       Action = "askstop" // board
	Stop          Action = "stop"    // board
	Learn         Action = "learn"   // step, and the answer chosen if there is one
	LessonGame    Action = "lessongame"
)

// The menu and a player's preferences.
const (
	Menu             Action = "menu"
	More             Action = "more"
	Settings         Action = "settings"
	Modes            Action = "modes"
	Levels           Action = "levels"
	Choose           Action = "choose"       // mode, level
	ChooseForChannel Action = "choosehere"   // mode, level
	Display          Action = "display"      // words only
	Letters          Action = "letters"      // whether typed letters are always the board's
	NoChallenges     Action = "nochallenges" // whether to refuse them
	Help             Action = "help"         // board, or none
	Scoring          Action = "scoring"
	Dismiss          Action = "dismiss"
)

// The coach.
const (
	Hints      Action = "hints"  // board
	Hint       Action = "hint"   // board, kind
	Review     Action = "review" // board, or none for the latest
	ReviewPage Action = "steps"  // board, page
	PostReview Action = "show"   // board
	Retry      Action = "retry"  // board, turn
)

// Puzzles.
const (
	Puzzle      Action = "puzzle"      // mode, whether it is for a streak
	Explain     Action = "explain"     // board, page
	SharePuzzle Action = "sharepuzzle" // board
)

// The daily.
const (
	Daily     Action = "daily"
	Share     Action = "share"     // board
	DailyPing Action = "dailyping" // whether to be pinged, whether the answer replaces the button's message
	Recaps    Action = "recaps"    // posts them in the button's channel from now on
)

// Duels.
const (
	OpenDuel  Action = "openduel"  // mode, level
	Opponents Action = "opponents" // mode, level, whether the bot is the only one to offer
	BotDuel   Action = "botduel"   // mode, level, strength
	Accept    Action = "accept"    // duel
	Decline   Action = "decline"   // duel
	Duel      Action = "duel"      // duel
	Rematch   Action = "rematch"   // duel
	VoidDuels Action = "voidduels" // player, log entry
)

// Leaderboards and stats.
const (
	Leaderboard     Action = "tab"   // ranking kind, period
	LeaderboardPage Action = "table" // ranking kind, period, page
	Stats           Action = "stats"
	PastGames       Action = "pastgames" // page
	Totals          Action = "totals"
)

// A player's data.
const (
	Privacy  Action = "privacy"
	Export   Action = "export"
	AskErase Action = "askerase"
	Erase    Action = "erase" // player
)

// Events.
const (
	Events     Action = "events"    // page
	Event      Action = "event"     // event, and the side that is picked, if any
	JoinEvent  Action = "join"      // event
	LeaveEvent Action = "leave"     // event
	Standings  Action = "standings" // event, page
	Bracket    Action = "bracket"   // event, part
	End        Action = "end"       // event
	Cancel     Action = "cancel"    // event
	EndSeries  Action = "last"      // event
	SkipEvent  Action = "skipevent" // event
	Entrant    Action = "entrant"   // board
	Resend     Action = "resend"
)

// Making and running events.
const (
	EventList   Action = "eventlist"   // page
	NewEvent    Action = "newevent"    // draft, or none
	StartFrom   Action = "startfrom"   // draft or 0, the name of a ready-made event or none, event to copy
	DraftForm   Action = "draftform"   // draft, form
	Preview     Action = "preview"     // draft
	Publish     Action = "publish"     // draft, the fingerprint of its preview
	EventPanel  Action = "panel"       // event
	EditForm    Action = "editform"    // event, form
	ApplyEdit   Action = "applyedit"   // draft, whether it is for this event only
	ExtendForm  Action = "extend"      // event
	PlayerForm  Action = "playerform"  // event
	AskEnd      Action = "askend"      // event
	AskCancel   Action = "askcancel"   // event
	ExportEvent Action = "exportevent" // event
)

// A server's settings.
const (
	Setup       Action = "setup"     // channel, its parent
	SetupForm   Action = "setupform" // channel, its parent, form
	HouseRules  Action = "houserules"
	PickChannel Action = "pickchannel"
)

// Moderation.
const (
	Log        Action = "log"    // page
	Bans       Action = "bans"   // page
	JudgedPage Action = "judged" // ranking kind, period, page
	Points     Action = "points" // season, log entry, player, points, whether it is last month's
	AskReset   Action = "askreset"
	Suspects   Action = "suspects" // ranking
	Reset      Action = "reset"    // season, log entry
)
