package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/game"
)

// example returns a guess with its first symbol in place, its second misplaced, and the rest wrong.
// A size with too few symbols for that gets a guess that is merely close.
func example(rules game.Rules) (secret, guess game.Code) {
	l, n := rules.Letters, rules.Length
	if hasWrongToSpare(rules) {
		return game.Code(l[:n]), game.Code(l[:1] + l[2:3] + l[n:2*n-2])
	}
	l = strings.Repeat(l, n)
	if len(rules.Letters) == n { // every symbol is in the code, so only their order can be wrong
		return game.Code(l[:n]), game.Code(l[:1] + l[2:3] + l[1:2] + l[3:n])
	}
	return game.Code(l[:n]), game.Code(l[:1] + l[2:n+1])
}

func hasWrongToSpare(rules game.Rules) bool { return len(rules.Letters) >= 2*rules.Length-2 }

func (r Renderer) exampleCodes(rules game.Rules) string {
	secret, guess := example(rules)
	return r.Say("help.codes", "secret", r.code(rules, secret), "guess", r.code(rules, guess))
}

// Help teaches the rules of the game that the player has before them, else of their next.
func (r Renderer) Help(lobby app.Lobby) chat.Message {
	rules := lobby.Own
	play := r.button("start", chat.Success, action.Start, string(rules.Mode), string(rules.Level))
	if lobby.Running != nil {
		rules, play = lobby.Running.Rules, r.button("resume", chat.Success, action.Keypad, action.IDArg(lobby.Running.ID))
	}
	turns := r.Count("help.turns", rules.Turns)
	switch {
	case rules.Unlimited():
		turns = r.Say("help.no_limit", "turns", r.Number(rules.Turns))
	case lobby.Running != nil: // the clues that came with a puzzle are not its player's turns
		turns = r.Count("help.turns", rules.Turns-lobby.Running.Given)
	}
	_, guess := example(rules)
	return chat.Message{
		Embeds: []chat.Embed{{
			Title: r.Say("help.title") + dot + r.rulesName(rules.Mode, rules.Level), Color: colorPlaying, Footer: r.clueKey(rules),
			Description: paragraphs(
				lines(r.task(rules)+" "+r.Say("help.loop")+" "+turns, r.hardRule(rules)),
				r.legend(rules), r.workedExample(rules), r.Say("help.commands", "code", string(guess)),
			),
		}},
		Rows: rows(row(play, r.learnButton(chat.Plain)), row(r.button("scoring", chat.Plain, action.Scoring), r.menuButton())),
	}
}

func (r Renderer) workedExample(rules game.Rules) string {
	secret, guess := example(rules)
	clue := rules.Score(secret, guess)
	said, why := r.Say("help.clue", "verdict", r.verdict(rules, clue)), ""
	if !r.WordsOnly {
		said += " " + pegs(rules, clue)
	}
	if hasWrongToSpare(rules) {
		why = r.Say("help.why_"+clueKind(rules), "placed", r.symbol(rules, guess[0]), "misplaced", r.symbol(rules, guess[1]))
	}
	return lines(r.exampleCodes(rules), said, why)
}

func (r Renderer) hardRule(rules game.Rules) string {
	if !rules.Hard {
		return ""
	}
	return r.Say("size.about_hard")
}

// Scoring explains the adjusted score and the points.
func (r Renderer) Scoring() chat.Message {
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("scoring.title"), Color: colorPlaying, Description: paragraphs(
			r.Say("scoring.adjusted"), r.Say("scoring.points", "games", strconv.Itoa(league.CountedGames), "days", strconv.Itoa(league.BestDays)), r.Say("scoring.contests"),
		)}},
		Rows: rows(row(r.button("help", chat.Plain, action.Help), r.menuButton())),
	}
}
