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

func (r Renderer) boardTitle(kind app.Kind, rules game.Rules) string {
	return r.kindTitle(kind) + dot + r.rulesName(rules.Mode, rules.Level)
}

// boardEmbed draws a board with the guesses up to a number.
func (r Renderer) boardEmbed(b *app.Board, upTo int) []chat.Embed {
	rules := b.Rules
	embed := chat.Embed{Title: r.boardTitle(b.Kind, rules), Color: colorOver, Footer: r.clueKey(rules)}
	var foot string
	switch b.Ending {
	case app.NotEnded:
		embed.Color, foot = colorPlaying, lines(r.progress(b), r.legend(rules))
	case app.Solved:
		embed.Color, foot = colorWon, r.outcome(b)
	default:
		foot = r.outcome(b)
	}
	embed.Description = paragraphs(lines(r.occasion(b), r.guessRows(b, upTo)), foot)
	return []chat.Embed{embed}
}

// occasion says what a board is part of.
func (r Renderer) occasion(b *app.Board) string {
	var what, round, until, hinted string
	if occasion := kindOf(b.Kind).occasion; occasion != nil {
		what = occasion(r, b)
	}
	if b.Contest.Rounds > 1 {
		round = r.Say("board.round", "round", strconv.Itoa(b.Contest.Round), "rounds", strconv.Itoa(b.Contest.Rounds))
	}
	if !b.Contest.Until.IsZero() && !b.Over() {
		until = r.Say("board.until", "when", relative(b.Contest.Until))
	}
	if b.Hinted {
		hinted = r.Say("board.hinted")
	}
	return dotted(what, round, until, hinted)
}

func (r Renderer) guessRows(b *app.Board, upTo int) string {
	rules, turns := b.Rules, b.Turns
	if len(turns) == 0 {
		return r.task(rules)
	}
	from := max(0, upTo-boardRows)
	var out strings.Builder
	out.Grow(64 * (upTo - from))
	if from > 0 || upTo < len(turns) {
		out.WriteString(small(r.Say("board.part", "from", r.Number(from+1), "to", r.Number(upTo), "all", r.Number(len(turns)))) + "\n")
	}
	for i := from; i < upTo; i++ {
		// A name stands over its guesses: beside them, it would wrap on a phone.
		if by := b.Guessers[i]; !b.Private && (i == from || by != b.Guessers[i-1]) {
			out.WriteString(small(r.name(b.Players[by].Name)) + "\n")
		}
		out.WriteString(r.guessRow(rules, turns[i], i+1, upTo))
		out.WriteByte('\n')
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func (r Renderer) guessRow(rules game.Rules, turn game.Turn, number, widest int) string {
	code, verdict := r.code(rules, turn.Guess), r.briefVerdict(rules, turn.Clue)
	if r.WordsOnly {
		return r.Say("board.row_in_words", "turn", strconv.Itoa(number), "code", code, "verdict", verdict)
	}
	return ordinal(number, widest) + " " + code + " → " + verdict
}

func (r Renderer) progress(b *app.Board) string {
	rules := b.Rules
	if left := rules.Turns - len(b.Turns); !rules.Unlimited() || left <= boardRows {
		return bold(r.Count("board.turns_left", left))
	}
	return bold(r.Say("board.no_limit", "turn", r.Number(len(b.Turns)+1)))
}

// boardMessage shows a board as its channel sees it.
func (r Renderer) boardMessage(b *app.Board, content string) chat.Message {
	m := chat.Message{Content: content, Embeds: r.boardEmbed(b, len(b.Turns))}
	if b.Over() {
		m.Content, m.Rows = lines(content, r.ending(b)), rows(append(r.afterButtons(b), r.earlierButton(b, len(b.Turns))...))
	} else {
		m.Rows = rows(append(row(r.button("keypad", chat.Primary, action.Keypad, action.IDArg(b.ID))), r.earlierButton(b, len(b.Turns))...))
	}
	return m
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
