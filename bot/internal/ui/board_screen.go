package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// boardRows is how many guesses a board shows at once: all of a ranked game's.
const boardRows = 15

func (r Renderer) boardTitle(b *app.Board) string {
	return r.kindTitle(b) + dot + r.rulesName(b.Rules.Mode, b.Rules.Level)
}

// boardEmbed draws a board with the guesses up to a number. While it runs, the foot stands last.
func (r Renderer) boardEmbed(b *app.Board, upTo int, foot string) []chat.Embed {
	embed := chat.Embed{Title: r.boardTitle(b), Color: colorPlaying}
	if len(b.Turns) > 0 {
		embed.Footer = r.clueKey(b.Rules)
	}
	guesses := lines(small(r.occasion(b)), r.guessRows(b, upTo))
	switch {
	case !b.Over():
		embed.Description = paragraphs(guesses, foot)
	case b.Won():
		embed.Color, embed.Description = colorWon, paragraphs(guesses, r.outcome(b))
	default:
		embed.Color, embed.Description = colorOver, paragraphs(guesses, r.outcome(b))
	}
	return []chat.Embed{embed}
}

// occasion says what a board is part of.
func (r Renderer) occasion(b *app.Board) string {
	var what, round, until string
	if occasion := kindOf(b.Kind).occasion; occasion != nil {
		what = occasion(r, b)
	}
	if b.Contest.Rounds > 1 {
		round = r.Say("board.round", "round", strconv.Itoa(b.Contest.Round), "rounds", strconv.Itoa(b.Contest.Rounds))
	}
	if !b.Contest.Until.IsZero() && !b.Over() {
		until = r.Say("board.until", "when", relative(b.Contest.Until))
	}
	return dotted(what, r.sizeName(b), round, until, r.hinted(b))
}

// rowName is how much of a guesser's name fits beside a guess on a phone.
const rowName = 10

func (r Renderer) guessRows(b *app.Board, upTo int) string {
	if len(b.Turns) == 0 {
		return lines(r.task(b.Rules), r.hardRule(b.Rules))
	}
	from := max(0, upTo-boardRows)
	out := make([]string, 0, upTo-from+1)
	if from > 0 || upTo < len(b.Turns) {
		out = append(out, small(r.Say("board.part", "from", r.Number(from+1), "to", r.Number(upTo), "all", r.Number(len(b.Turns)))))
	}
	for i := from; i < upTo; i++ {
		row := r.boardRow(b, i, upTo)
		switch name := b.Guesser(i).Name; {
		case len(b.Players) < 2:
		case r.WordsOnly:
			row += " " + r.name(name)
		case name != "" && b.Rules.Length <= 4:
			row += " " + r.shortName(name, rowName)
		case name != "" && b.Rules.Length == 5:
			row += " " + r.shortName(name, rowName/2)
		}
		out = append(out, row)
	}
	return strings.Join(out, "\n")
}

// boardRow does not call a clue that came with the board a guess.
func (r Renderer) boardRow(b *app.Board, i, widest int) string {
	turn := b.Turns[i]
	if r.WordsOnly && i < b.Given {
		return r.Say("puzzle.row_in_words", "turn", strconv.Itoa(i+1), "code", r.code(b.Rules, turn.Guess), "verdict", r.verdict(b.Rules, turn.Clue))
	}
	return r.guessRow(b.Rules, turn, i+1, widest)
}

func (r Renderer) guessRow(rules game.Rules, turn game.Turn, number, widest int) string {
	code, verdict := r.code(rules, turn.Guess), r.briefVerdict(rules, turn.Clue)
	if r.WordsOnly {
		return r.Say("board.row_in_words", "turn", strconv.Itoa(number), "code", code, "verdict", verdict)
	}
	label := ordinal(number, widest)
	if familyOf(rules) == digits { // with no emoji between them, row 1 and 8690 would read as 18690
		label = strings.TrimSuffix(label, "`") + ".`"
	}
	return label + " " + code + " → " + verdict
}

func (r Renderer) progress(b *app.Board) string {
	if left := b.Rules.Turns - len(b.Turns); !b.Rules.Unlimited() || left <= boardRows {
		return r.Count("board.turns_left", left)
	}
	return r.Say("board.no_limit", "turn", r.Number(len(b.Turns)+1))
}

// boardMessage shows a board as its channel sees it. Only the first names the symbols in full.
func (r Renderer) boardMessage(b *app.Board, content string) chat.Message {
	earlier := r.earlierButton(b, len(b.Turns))
	if b.Over() {
		return chat.Message{Content: lines(content, r.ending(b)), Embeds: r.boardEmbed(b, len(b.Turns), ""), Rows: rows(append(r.afterButtons(b), earlier...))}
	}
	buttons := row(r.typeButton(b, chat.Primary), r.button("keypad", chat.Primary, action.Keypad, action.IDArg(b.ID)))
	legend := r.briefLegend(b.Rules)
	if len(b.Turns) == 0 {
		buttons, legend = append(buttons, r.helpButton(b)), r.legend(b.Rules)
	}
	return chat.Message{Content: content, Embeds: r.boardEmbed(b, len(b.Turns), lines(bold(r.progress(b)), legend)), Rows: rows(append(buttons, earlier...))}
}

func (r Renderer) helpButton(b *app.Board) chat.Button {
	return r.button("help", chat.Plain, action.Help, action.IDArg(b.ID))
}

func (r Renderer) earlierButton(b *app.Board, upTo int) []chat.Button {
	if upTo <= boardRows {
		return nil
	}
	return row(r.button("earlier", chat.Plain, action.Guesses, action.IDArg(b.ID), strconv.Itoa(upTo-boardRows)))
}

// collapsible lets a board's message shrink to a line once the next one is out.
func collapsible(m chat.Message, b *app.Board, line string) chat.Message {
	m.Collapse = chat.Collapse{Series: b.ID, Step: len(b.Turns), Line: line}
	return m
}
