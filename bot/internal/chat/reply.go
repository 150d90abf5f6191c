package chat

// Reply is the answer to a request: a message, a modal or, to an Autocomplete, choices.
type Reply struct {
	Message
	Private bool // only the user sees it
	Update  bool // it replaces the message whose button was pressed, and is as private as that one

	Modal   *Modal
	Choices []Choice

	// Pressed, if set, replaces the private message whose button was pressed, beside a reply that does not. It is a courtesy.
	Pressed *Message
	// Public, if set, follows the reply as a message for the whole channel. A channel takes few such follow-ups.
	Public *Message
	// Below, if set, follows the reply, and Public, as a new message that only the user sees.
	Below *Message
	// Nameless, if set, words the answer to a Say without anything that users wrote, in case AutoMod blocks it.
	Nameless func() Message
	// Silent marks a second delivery of a request that has been acted on, or a message that is no guess. Nothing is sent.
	Silent bool
	// Outcome is for metrics.
	Outcome Outcome
}

// Outcome says how a request ended.
type Outcome uint8

// The outcomes.
const (
	Done    Outcome = iota
	Refused         // the user asked for something that cannot be
	Failed          // the bot or its database is at fault
)

// Message is one Discord message. It pings nobody but Pings and PingRole, and those only where its content mentions them.
// It has no embeds, since people who have switched link previews off do not see those.
type Message struct {
	Content  string
	Rows     [][]Button
	Files    []File
	Pings    []uint64 // users
	PingRole uint64
	Collapse Collapse
	Figure   Figure // only in the answer to a FullScreen request
}

// Figure is a board or a chart that a message leaves to the terminal to draw. Package ui has its kinds.
type Figure interface{ IsFigure() }

// Collapse lets a message shrink once a later one of its series is out, which keeps
// a channel tidy. It is a courtesy: nothing may depend on it.
type Collapse struct {
	Series uint64 // 0 for a message that never shrinks
	Step   int    // its place in the series: replies can overtake each other
	Line   string // the content that remains; also in a post that answers several messages
}

// File is an attachment.
type File struct {
	Name, ContentType string
	Description       string // alt text
	Data              []byte
}

// Button is a button. Its ID is its custom_id, and is unique in its message.
type Button struct {
	ID, Label, Emoji string
	Style            Style
	Disabled         bool
	Letter           string // presses it in a terminal, whatever else its label says
}

// Style is a button's colour.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Primary
	Success
	Danger
)
