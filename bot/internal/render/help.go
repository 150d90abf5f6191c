package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/game"
)

// example returns a guess with its first symbol in place, its second misplaced, and the rest wrong.
func example(rules game.Rules) (secret, guess game.Code) {
	l, n := rules.Letters, rules.Length
	return game.Code(l[:n]), game.Code(l[:1] + l[2:3] + l[n:2*n-2])
}

func hasExample(rules game.Rules) bool {
	return rules.Length >= 3 && len(rules.Letters) >= 2*rules.Length-2
}

func (r Renderer) exampleCodes(rules game.Rules) string {
	secret, guess := example(rules)
	return r.Say("help.codes", "secret", r.code(rules, secret), "guess", r.code(rules, guess))
}

// Help teaches the rules of the game that the player has before them, else of their next.
func (r Renderer) Help(lobby app.Lobby) chat.Message {
	rules := lobby.Own
	play := r.button("start", chat.Success, action.Start, string(rules.Mode), string(rules.Level))
	if lobby.Running != nil {
		play = r.button("resume", chat.Success, action.Keypad, action.IDArg(lobby.Running.ID))
		if hasExample(lobby.Running.Rules) {
			rules = lobby.Running.Rules
		}
	}
	secret, guess := example(rules)
	clue, shown := rules.Score(secret, guess), ""
	if !r.WordsOnly {
		shown = " " + pegs(rules, clue)
	}
	turns := r.Count("help.turns", rules.Turns)
	if rules.Unlimited() {
		turns = r.Say("help.no_limit", "turns", r.Number(rules.Turns))
	}
	return chat.Message{
		Embeds: []chat.Embed{{
			Title: r.Say("help.title") + dot + r.rulesName(rules.Mode, rules.Level), Color: colorPlaying, Footer: r.clueKey(rules),
			Description: paragraphs(
				r.task(rules)+" "+r.Say("help.loop")+" "+turns,
				r.legend(rules),
				lines(
					r.exampleCodes(rules),
					r.Say("help.clue", "verdict", r.verdict(rules, clue))+shown,
					r.Say("help.why_"+clueKind(rules), "placed", r.symbol(rules, guess[0]), "misplaced", r.symbol(rules, guess[1])),
				),
				r.Say("help.commands", "code", string(guess)),
			),
		}},
		Rows: rows(row(play, r.learnButton(chat.Plain)), row(r.button("scoring", chat.Plain, action.Scoring), r.menuButton())),
	}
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
