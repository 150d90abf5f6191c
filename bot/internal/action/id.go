package action

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

const (
	version = "1"
	marker  = ":~" // what follows it is no argument, and only tells the ID from others
)

// ID returns the ID of a button that does this.
func (a Action) ID(args ...string) string {
	if len(args) == 0 {
		return version + ":" + string(a)
	}
	return version + ":" + string(a) + ":" + strings.Join(args, ":")
}

// OnPost marks a button's ID with the post that it is on, so that the post can be found in its channel.
func OnPost(id string, post uint64) string { return id + marker + IDArg(post) }

// OnDialog marks a modal's ID with the interaction that it answers. Where an ID repeats, an iPhone shows the earlier modal.
func OnDialog(id string, interaction uint64) string { return id + marker + IDArg(interaction) }

// Correcting marks the ID of a form's button with the draft that holds what the form was sent with.
func Correcting(id string, draft uint64) string { return id + marker + draftMark + IDArg(draft) }

const draftMark = "="

// IDArg writes an ID as an argument.
func IDArg(id uint64) string { return strconv.FormatUint(id, 36) }

// maxText is what an ID of 100 characters has room for, after an action and a board.
const maxText = 75

// TextArg writes what a user typed as an argument, or as much of it as there is room for. Colons become spaces.
func TextArg(typed string) string {
	units := utf16.Encode([]rune(strings.Join(strings.Fields(strings.ReplaceAll(typed, ":", " ")), " ")))
	return strings.TrimLeft(strings.TrimSuffix(string(utf16.Decode(units[:min(len(units), maxText)])), "\ufffd"), "~")
}

// FlagArg writes a boolean as an argument.
func FlagArg(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// Press is a button's ID, read.
type Press struct {
	Action Action // "" for an ID that is not ours
	Draft  uint64 // as by Correcting; else 0
	args   []string
}

// Parse reads a button's ID.
func Parse(id string) Press {
	rest, ours := strings.CutPrefix(id, version+":")
	if !ours {
		return Press{}
	}
	rest, mark, _ := strings.Cut(rest, marker)
	parts := strings.Split(rest, ":")
	p := Press{Action: Action(parts[0]), args: parts[1:]}
	if draft, marked := strings.CutPrefix(mark, draftMark); marked {
		p.Draft, _ = strconv.ParseUint(draft, 36, 64)
	}
	return p
}

// Bare returns the ID without its mark.
func (p Press) Bare() string { return p.Action.ID(p.args...) }

// Has reports whether an argument is there, even if it is empty.
func (p Press) Has(i int) bool { return i < len(p.args) }

// Text returns an argument, or "".
func (p Press) Text(i int) string {
	if !p.Has(i) {
		return ""
	}
	return p.args[i]
}

// ID reads an ID. Anything unreadable becomes one that nothing has, never the 0 that means "the current one".
func (p Press) ID(i int) uint64 {
	if id, err := strconv.ParseUint(p.Text(i), 36, 64); err == nil {
		return id
	}
	return ^uint64(1) // boards' and duels' IDs are odd
}

// Number reads a page or an amount, within bounds that keep arithmetic safe.
func (p Press) Number(i int) int {
	n, _ := strconv.ParseInt(p.Text(i), 10, 32)
	return int(n)
}

// Flag reads a boolean.
func (p Press) Flag(i int) bool { return p.Text(i) == "1" }
