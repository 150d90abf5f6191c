package ui

import (
	"cmp"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// BoardRows is the most guesses that a board shows at once: all of a ranked game's.
const BoardRows = 15

// sharedButtons is the most that a channel's board has.
const sharedButtons = 3

// BoardTitle names a board's kind and rules.
func BoardTitle(r Renderer, b *Board) string {
	return KindTitle(r, b) + Dot + r.RulesName(b.Rules.Mode, b.Rules.Level)
}

// BoardText draws a board below a head. While it runs, the foot stands last.
func BoardText(r Renderer, b *Board, head, foot string) string {
	text, _ := BoardPage(r, b, len(b.Turns), head, foot)
	return text
}

// BoardPage is BoardText for the guesses up to a number. It shows as many as fit a message, and returns how many lie above them.
func BoardPage(r Renderer, b *Board, upTo int, head, foot string) (text string, above int) {
	var key string
	if len(b.Turns) > 0 && b.Newcomer {
		key = Small(r.ClueKey(b.Rules))
	}
	if b.Over() {
		foot = outcome(r, b)
	} else {
		foot = Paragraphs(b.Look.Aside.Say(r, b), foot)
	}
	if r.FullScreen { // the rest is its figure
		return Paragraphs(head, foot), 0
	}
	title := Lines(Bold(BoardTitle(r, b)), Small(Occasion(r, b)))
	for above = max(0, upTo-BoardRows); ; above++ {
		text = Paragraphs(head, Lines(title, GuessRows(r, b, above, upTo), key), foot)
		if chat.Fits(text) || above >= upTo-1 {
			return text, above
		}
	}
}

// Occasion says what a board is part of.
func Occasion(r Renderer, b *Board) string {
	var round, until string
	if b.Contest.Rounds > 1 {
		round = r.Say("board.round", "round", strconv.Itoa(b.Contest.Round), "rounds", strconv.Itoa(b.Contest.Rounds))
	}
	if !b.Contest.Until.IsZero() && !b.Over() {
		until = r.Say("board.until", "when", Relative(b.Contest.Until))
	}
	return Dotted(b.Look.Occasion.Say(r, b), SizeName(r, b), round, until, Hinted(r, b))
}

// rowName is how much of a guesser's name fits beside a guess on a phone.
const rowName = 10

// GuessRows draws some of the guesses or, before the first, says what is sought.
func GuessRows(r Renderer, b *Board, from, upTo int) string {
	if len(b.Turns) == 0 {
		return Lines(r.Task(b.Rules), r.HardRule(b.Rules))
	}
	out := make([]string, 0, upTo-from+1)
	if from > 0 || upTo < len(b.Turns) {
		out = append(out, Small(r.Say("board.part", "from", r.Number(from+1), "to", r.Number(upTo), "all", r.Number(len(b.Turns)))))
	}
	for i := from; i < upTo; i++ {
		row := BoardRow(r, b, i, upTo)
		switch name := b.Guesser(i).Name; {
		case len(b.Players) < 2:
		case r.WordsOnly:
			row += " " + r.ShortName(name, ListedName)
		case name != "" && b.Rules.Length <= 4:
			row += " " + r.ShortName(name, rowName)
		case name != "" && b.Rules.Length == 5:
			row += " " + r.ShortName(name, rowName/2)
		}
		out = append(out, row)
	}
	return strings.Join(out, "\n")
}

// BoardRow does not call a clue that came with the board a guess.
func BoardRow(r Renderer, b *Board, i, widest int) string {
	turn := b.Turns[i]
	if r.WordsOnly && i < b.Given {
		return r.Say("puzzle.row_in_words", "turn", strconv.Itoa(i+1), "code", r.Code(b.Rules, turn.Guess), "verdict", r.Verdict(b.Rules, turn.Clue))
	}
	return r.GuessRow(b.Rules, turn, i+1, widest)
}

// Progress says how many guesses are left, if a limit is in sight.
func Progress(r Renderer, b *Board) string {
	if left := b.Rules.Turns - len(b.Turns); !b.Rules.Unlimited() || left <= BoardRows {
		return r.Count("board.turns_left", left)
	}
	return ""
}

// BoardMessage shows a board as its channel sees it. Only the first names the symbols in full.
func BoardMessage(r Renderer, b *Board, head string) chat.Message {
	if b.Over() {
		text, buttons, resize := finishedBoard(r, b, head)
		return chat.Message{Content: text, Rows: Rows(buttons, resize)}
	}
	buttons := Row(typeButton(r, b, chat.Primary), r.Button("keypad", chat.Primary, action.Keypad, action.IDArg(b.ID)))
	foot := Lines(Bold(Progress(r, b)), r.briefLegend(b.Rules))
	if len(b.Turns) == 0 {
		buttons, foot = append(buttons, HelpButton(r, b)), Paragraphs(r.Legend(b.Rules), Lines(WayText(r, b.Rules, b.Way), Bold(Progress(r, b))))
	}
	text, above := BoardPage(r, b, len(b.Turns), head, Lines(foot, stuckText(r, b, Bold(r.Say("button.hint")))))
	if b.Stuck() && above == 0 {
		buttons = append(buttons, HintButton(r, b))
	} else if b.Stuck() { // there is no room beside Earlier, and /hint may go to another board
		text, above = BoardPage(r, b, len(b.Turns), head, Lines(foot, stuckText(r, b, Bold(r.Say("button.keypad")+" › "+r.Say("button.hint")))))
	}
	return chat.Message{Content: text, Rows: Rows(append(buttons, EarlierButton(r, b, above)...))}
}

// finishedBoard returns the text of a board that is over, and its two rows of buttons.
func finishedBoard(r Renderer, b *Board, head string) (text string, buttons, resize []chat.Button) {
	text, above := BoardPage(r, b, len(b.Turns), Lines(head, EndingText(r, b)), "")
	buttons, resize = afterButtons(r, b), sizeButton(r, b)
	if full := resize != nil || len(buttons) == sharedButtons; !b.Solo() && b.HasReview && full { // its review has every guess
		return text, buttons, resize
	}
	return text, append(buttons, EarlierButton(r, b, above)...), resize
}

// HelpButton explains a board's rules.
func HelpButton(r Renderer, b *Board) chat.Button {
	return r.Button("help", chat.Plain, action.Help, action.IDArg(b.ID))
}

// EarlierButton is empty unless there are guesses above those shown.
func EarlierButton(r Renderer, b *Board, above int) []chat.Button {
	if above == 0 {
		return nil
	}
	return Row(r.Button("earlier", chat.Plain, action.Guesses, action.IDArg(b.ID), strconv.Itoa(above)))
}

// Collapsible lets a board's message shrink to a line once the next one is out.
func Collapsible(m chat.Message, b *Board, line string) chat.Message {
	m.Collapse = chat.Collapse{Series: b.ID, Step: len(b.Turns), Line: line}
	return m
}

// NextBoard leads to the next board of a duel or an event, if there is one.
func NextBoard(r Renderer, b *Board, a action.Action) []chat.Button {
	if !b.Contest.HasNext {
		return nil
	}
	return Row(r.Button("next_board", chat.Success, a, action.IDArg(b.Contest.ID)))
}

// BoardLabel names a board on a button.
func BoardLabel(r Renderer, b *Board) string {
	name := Shorten(Printable(b.Contest.Name), LongestQuote)
	if label := b.Look.Label; label != nil && name != "" {
		return label(r, name)
	}
	return cmp.Or(name, KindTitle(r, b))
}

// LongestQuote is how many characters of a user's text a message repeats.
const LongestQuote = 20

func typeButton(r Renderer, b *Board, style chat.Style) chat.Button {
	return r.Button("type", style, action.Type, action.IDArg(b.ID))
}

// SizeArgs names rules of any size in a button's ID.
func SizeArgs(rules game.Rules) []string {
	return []string{
		string(rules.Mode), string(rules.Level), strconv.Itoa(rules.Length), strconv.Itoa(len(rules.Letters)), action.FlagArg(rules.Repeats), action.FlagArg(rules.Hard),
	}
}

// SizeName says how a board differs from its mode, if it does.
func SizeName(r Renderer, b *Board) string {
	if !b.Custom {
		return ""
	}
	var repeats, hard string
	if usual := FamilyOf(b.Rules) == Colors; b.Rules.Repeats && !usual {
		repeats = r.Say("size.repeats")
	} else if !b.Rules.Repeats && usual {
		repeats = r.Say("size.no_repeats")
	}
	if b.Rules.Hard {
		hard = r.Say("size.hard")
	}
	return Dotted(r.Say("size.name", "length", strconv.Itoa(b.Rules.Length), "symbols", strconv.Itoa(len(b.Rules.Letters))), repeats, hard)
}

// Hinted says that a hint was taken, if one was.
func Hinted(r Renderer, b *Board) string {
	switch {
	case !b.Hinted:
		return ""
	case b.Seasonal && !b.Over():
		return r.Say("board.hinted")
	}
	return r.Say("board.hinted_only")
}
