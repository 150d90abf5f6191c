package bot

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/storage"
)

// action names what a button does. Old messages keep their buttons for ever, so
// an action and the order of its arguments never change; arguments may be added at the end.
type action string

// The actions, with their arguments.
const (
	actStart     action = "start" // mode, level, private, when those were chosen
	actBoard     action = "board"
	actSwitch    action = "switch"  // board
	actRows      action = "rows"    // board, guesses to show up to
	actKeypad    action = "keypad"  // board
	actKey       action = "key"     // board, draft
	actUndo      action = "undo"    // board, draft
	actReuse     action = "reuse"   // board, draft
	actSubmit    action = "submit"  // board, draft
	actAskStop   action = "askstop" // board
	actStop      action = "stop"    // board
	actMenu      action = "menu"
	actModes     action = "modes"
	actLevels    action = "levels"
	actChoose    action = "choose"  // mode, level
	actDisplay   action = "display" // words only
	actHelp      action = "help"
	actScoring   action = "scoring"
	actChallenge action = "challenge" // mode, level
	actCode      action = "code"      // mode, level
	actHints     action = "hints"     // board
	actHint      action = "hint"      // board, kind
	actReview    action = "review"    // board, or none for the latest
	actSteps     action = "steps"     // board, page
	actShow      action = "show"      // board
	actDaily     action = "daily"
	actShare     action = "share"   // board
	actAccept    action = "accept"  // duel
	actDecline   action = "decline" // duel
	actDuel      action = "duel"    // duel
	actTable     action = "table"   // ranking kind, period, page
	actTab       action = "tab"     // ranking kind, period
	actStats     action = "stats"
	actPrivacy   action = "privacy"
	actExport    action = "export"
	actAskErase  action = "askerase"
	actErase     action = "erase" // player
	actEvents    action = "events"
	actEvent     action = "event"     // event
	actStandings action = "standings" // event, page
	actEnd       action = "end"       // event
	actCancel    action = "cancel"    // event
	actLast      action = "last"      // event
	actEntrant   action = "entrant"   // board
	actResend    action = "resend"
	actLog       action = "log"    // page
	actPoints    action = "points" // season, deed, player, points
	actReset     action = "reset"  // season, deed
	actDismiss   action = "dismiss"
)

const (
	buttonVersion = "1"
	postMarker    = ":~" // what follows it names the stored post that the button is on
)

// buttonID is a custom_id: "1:action:argument:…". It carries all of a button's
// state, so a press needs nothing that a restart could lose.
type buttonID struct {
	action action
	args   []string
}

func (a action) id(args ...string) string {
	if len(args) == 0 {
		return buttonVersion + ":" + string(a)
	}
	return buttonVersion + ":" + string(a) + ":" + strings.Join(args, ":")
}

func parseButtonID(customID string) buttonID {
	rest, ours := strings.CutPrefix(customID, buttonVersion+":")
	if !ours {
		return buttonID{}
	}
	rest, _, _ = strings.Cut(rest, postMarker)
	parts := strings.Split(rest, ":")
	return buttonID{action(parts[0]), parts[1:]}
}

func (b buttonID) text(i int) string {
	if i >= len(b.args) {
		return ""
	}
	return b.args[i]
}

// id reads an ID. Anything unreadable becomes one that nothing has, never the 0 that means "the current one".
func (b buttonID) id(i int) uint64 {
	if id, err := strconv.ParseUint(b.text(i), 36, 64); err == nil {
		return id
	}
	return ^uint64(1) // boards' and duels' IDs are odd
}

// number reads a page or an amount, within bounds that keep arithmetic safe.
func (b buttonID) number(i int) int {
	n, _ := strconv.ParseInt(b.text(i), 10, 32)
	return int(n)
}

func (b buttonID) flag(i int) bool { return b.text(i) == "1" }

func (b buttonID) choice() storage.Choice {
	return storage.Choice{Mode: game.Mode(b.text(0)), Level: game.Level(b.text(1))}
}

func idArg(id uint64) string { return strconv.FormatUint(id, 36) }

func flagArg(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// button makes one whose label is the message "button.<label>".
func (v voice) button(label string, style chat.Style, a action, args ...string) chat.Button {
	return chat.Button{ID: a.id(args...), Label: v.Say("button." + label), Style: style}
}

func (v voice) menuButton() chat.Button { return v.button("menu", chat.Plain, actMenu) }

// pager returns the buttons that lead to the pages on either side, where there are any.
func (v voice) pager(page, pages int, a action, args ...string) (buttons []chat.Button) {
	to := func(label string, page int) {
		buttons = append(buttons, v.button(label, chat.Plain, a, append(slices.Clip(args), strconv.Itoa(page))...))
	}
	if page > 0 {
		to("previous", page-1)
	}
	if page+1 < pages {
		to("next", page+1)
	}
	return buttons
}

// rows leaves out the empty ones, which Discord refuses.
func rows(all ...[]chat.Button) (kept [][]chat.Button) {
	for _, row := range all {
		if len(row) > 0 {
			kept = append(kept, row)
		}
	}
	return kept
}

func row(buttons ...chat.Button) []chat.Button { return buttons }
