package duel

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
)

// strengthName ends the messages "button.NAME", "bot.NAME" and "bot.about_NAME".
func strengthName(strength solver.Strength) string {
	return map[solver.Strength]string{solver.Novice: "novice", solver.Careful: "careful", solver.Coach: "coach"}[strength]
}

func botName(r ui.Renderer, strength solver.Strength) string {
	return r.Say("bot." + strengthName(strength))
}

// opponentsScreen offers the bot's strengths and, where there are people to ask, an open offer to them. The note may be empty.
func opponentsScreen(r ui.Renderer, rules game.Rules, people bool, note string) chat.Message {
	var about []string
	var bots, others []chat.Button
	for _, strength := range Strengths() {
		name := strengthName(strength)
		about, bots = append(about, r.Say("bot.about_"+name)), append(bots, botButton(r, name, chat.Primary, rules, strength))
	}
	var anyone string
	if people {
		anyone, others = r.Say("bot.about_anyone"), ui.Row(r.Button("anyone", chat.Success, action.OpenDuel, string(rules.Mode), string(rules.Level)))
	}
	return chat.Message{
		Content: ui.Titled(r.Say("kind.duel")+ui.Dot+r.RulesName(rules.Mode, rules.Level),
			ui.Paragraphs(r.Count("duel.terms", 1), ui.Lines(r.Say("bot.choose"), ui.Lines(about...), note), anyone)),
		Rows: ui.Rows(bots, append(others, r.MenuButton())),
	}
}

func botButton(r ui.Renderer, label string, style chat.Style, rules game.Rules, strength solver.Strength) chat.Button {
	return r.Button(label, style, action.BotDuel, string(rules.Mode), string(rules.Level), strconv.Itoa(int(strength)))
}

// duelBotButton leads to the bot's strengths, for whoever presses it.
func duelBotButton(r ui.Renderer, mode game.Mode, level game.Level) chat.Button {
	return r.Button("duel_bot", chat.Plain, action.Opponents, string(mode), string(level), action.FlagArg(true))
}

func botLook(d botDuel) ui.Look {
	return ui.Look{
		Title:  "kind.bot_duel",
		Beaten: d.Result.Sides[1].Won,
		Occasion: func(r ui.Renderer, _ *ui.Board) string {
			return r.Say("duel.against", "opponent", botName(r, d.Strength))
		},
		Aside:        d.latestRow,
		StopQuestion: func(r ui.Renderer, _ *ui.Board) string { return r.Say("stop.ask_bot") },
		Sequel: func(r ui.Renderer, b *ui.Board) string {
			if b.Hinted {
				return ui.Lines(headline(r, d.named(r)), r.Say("bot.no_hints"))
			}
			return headline(r, d.named(r))
		},
		Outcome: func(r ui.Renderer, _ *ui.Board) string {
			duel := d.named(r)
			return ui.Paragraphs(sideText(r, duel, duel.Sides[0]), ui.Lines(sideText(r, duel, duel.Sides[1]), boardsText(r, duel, 1, letterRows)))
		},
		Next: func(r ui.Renderer, b *ui.Board) []chat.Button {
			buttons := ui.Row(botButton(r, "rematch", chat.Success, b.Rules, d.Strength))
			if sides := d.Result.Sides; sides[0].Won && d.Strength < solver.Coach {
				return append(buttons, botButton(r, "stronger", chat.Primary, b.Rules, d.Strength+1))
			} else if sides[1].Won && d.Strength > solver.Novice {
				return append(buttons, botButton(r, "weaker", chat.Primary, b.Rules, d.Strength-1))
			}
			return buttons
		},
		Resizes: d.Strength == solver.Novice && !d.Result.Sides[0].Won,
	}
}

// named is the result, with the bot's name in the reader's language.
func (d botDuel) named(r ui.Renderer) Duel {
	d.Result.Sides[1].Name = botName(r, d.Strength)
	return d.Result
}

// latestRow is the bot's answer to the player's latest guess. It says that the code is another, or the row would be read as a clue.
func (d botDuel) latestRow(r ui.Renderer, b *ui.Board) string {
	name, played := botName(r, d.Strength), len(d.Turns)
	switch {
	case played == 0:
		return r.Emoji("🤖") + r.Say("bot.follows", "name", name)
	case played < len(b.Turns):
		return r.Emoji("🤖") + r.Count("bot.done", played, "name", name)
	}
	turn := d.Turns[played-1]
	said := r.Say("bot.row", "name", name)
	if b.Rules.Wins(turn.Clue) {
		said = r.Count("bot.done", played, "name", name)
	}
	return ui.Lines(r.Emoji("🤖")+said, "> "+r.GuessRow(b.Rules, turn, played, played))
}
