package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

func (r *router) helpFeature() feature {
	return feature{
		commands: []command{{path: "mastermind help", run: r.help}},
		buttons:  map[action]handler{actHelp: r.help, actScoring: scoring},
	}
}

// example returns a guess with its first symbol in place, its second misplaced, and the rest wrong.
func example(rules game.Rules) (secret, guess game.Code) {
	l, n := rules.Letters, rules.Length
	return game.Code(l[:n]), game.Code(l[:1] + l[2:3] + l[n:2*n-2])
}

func hasExample(rules game.Rules) bool {
	return rules.Length >= 3 && len(rules.Letters) >= 2*rules.Length-2
}

func (v voice) exampleCodes(rules game.Rules) string {
	secret, guess := example(rules)
	return v.Say("help.codes", "secret", v.code(rules, secret), "guess", v.code(rules, guess))
}

// help teaches the rules of the game that the player has before them, else of the channel's next.
func (r *router) help(ctx context.Context, c *call) (chat.Reply, error) {
	lobby, err := r.app.Lobby(ctx, c.caller, storage.Choice{})
	if err != nil {
		return chat.Reply{}, err
	}
	v, rules := c.own(), lobby.Next
	play := v.button("start", chat.Success, actStart)
	if lobby.Running != nil {
		play = v.button("resume", chat.Success, actBoard)
		if hasExample(lobby.Running.Game.Rules()) {
			rules = lobby.Running.Game.Rules()
		}
	}
	secret, guess := example(rules)
	turns := v.Count("help.turns", rules.Turns)
	if rules.Unlimited() {
		turns = v.Say("help.no_limit", "turns", v.Number(rules.Turns))
	}
	return c.screen(chat.Message{
		Embeds: []chat.Embed{{
			Title: v.Say("help.title") + dot + v.rulesName(rules.Mode, rules.Level), Color: colorPlaying,
			Description: paragraphs(
				v.task(rules)+" "+v.Say("help.loop")+" "+turns,
				v.legend(rules),
				lines(
					v.exampleCodes(rules),
					v.Say("help.clue", "verdict", v.verdict(rules, rules.Score(secret, guess))),
					v.Say("help.why_"+clueKind(rules), "placed", v.symbol(rules, guess[0]), "misplaced", v.symbol(rules, guess[1])),
				),
				v.Say("help.commands", "code", string(guess)),
			),
		}},
		Rows: rows(row(play, v.button("scoring", chat.Plain, actScoring), v.menuButton())),
	})
}

func scoring(_ context.Context, c *call) (chat.Reply, error) {
	v := c.own()
	return c.screen(chat.Message{
		Embeds: []chat.Embed{{Title: v.Say("scoring.title"), Color: colorPlaying, Description: paragraphs(
			v.Say("scoring.adjusted"), v.Say("scoring.points", "games", strconv.Itoa(league.CountedGames)), v.Say("scoring.contests"),
		)}},
		Rows: rows(row(v.button("help", chat.Plain, actHelp), v.menuButton())),
	})
}
