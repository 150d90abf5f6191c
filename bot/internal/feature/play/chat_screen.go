package play

import (
	"strings"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// badMessageScreen is badGuessScreen for a whole channel, whose buttons anyone could press.
func badMessageScreen(r ui.Renderer, bad board.BadGuess) chat.Message {
	return chat.Message{Content: ui.Lines(ui.FaultText(r, &bad.Board, bad.Code, faultOf(bad)), r.Legend(bad.Board.Rules))}
}

// noCodeScreen answers a mere mention, or a reply whose text Discord has withheld.
func noCodeScreen(r ui.Renderer, rules game.Rules, bot uint64, withheld bool) chat.Message {
	id := "chat.no_code"
	if withheld {
		id = "chat.withheld"
	}
	return chat.Message{Content: r.Say(id, "bot", ui.UserMention(bot), "code", ui.FirstCode(rules))}
}

// refusalFor says whose guess a refusal is about, since a post may answer several.
func refusalFor(r ui.Renderer, player string, m chat.Message) chat.Message {
	first, rest, _ := strings.Cut(m.Content, "\n")
	m.Collapse.Line = ui.Dotted(first, r.Name(player))
	m.Content = ui.Lines(m.Collapse.Line, rest)
	return m
}
