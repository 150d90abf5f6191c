package menu

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// helpScreen teaches the rules of the game that the player has before them, else of their next.
func helpScreen(r ui.Renderer, lobby Lobby) chat.Message {
	rules := lobby.Own
	play := r.Button("start", chat.Success, action.Start, string(rules.Mode), string(rules.Level))
	way := lobby.SharedWay
	if lobby.Running != nil && lobby.Running.Solo() {
		way = lobby.PrivateWay
	}
	if lobby.Running != nil {
		rules, play = lobby.Running.Rules, r.Button("resume", chat.Success, action.Keypad, action.IDArg(lobby.Running.ID))
	}
	turns := r.Count("help.turns", rules.Turns)
	switch {
	case rules.Unlimited():
		turns = r.Say("help.no_limit", "turns", r.Number(rules.Turns))
	case lobby.Running != nil: // the clues that came with a puzzle are not its player's turns
		turns = r.Count("help.turns", rules.Turns-lobby.Running.Given)
	}
	var hint string
	if lobby.Running == nil || lobby.Running.CanHint {
		hint = r.Say("help.hint")
	}
	return chat.Message{
		Content: ui.Titled(r.Say("help.title")+ui.Dot+r.RulesName(rules.Mode, rules.Level), ui.Paragraphs(
			ui.Lines(r.Task(rules)+" "+r.Say("help.loop")+" "+turns, r.HardRule(rules)),
			r.Legend(rules), ui.Lines(workedExample(r, rules), ui.Small(r.ClueKey(rules))),
			ui.Lines(ui.WayText(r, rules, way), r.Say("help.commands", "code", ui.FirstCode(rules)), hint),
		)),
		Rows: ui.Rows(ui.Row(play, ui.LearnButton(r, chat.Plain)), ui.Row(r.Button("scoring", chat.Plain, action.Scoring), r.MenuButton())),
	}
}

func workedExample(r ui.Renderer, rules game.Rules) string {
	secret, guess := ui.Example(rules)
	clue := rules.Score(secret, guess)
	said, why := r.Say("help.clue", "verdict", r.Verdict(rules, clue)), ""
	if !r.WordsOnly {
		said += " " + ui.Pegs(rules, clue)
	}
	if ui.HasWrongToSpare(rules) {
		why = r.Say("help.why_"+ui.ClueKind(rules), "placed", r.Symbol(rules, guess[0]), "misplaced", r.Symbol(rules, guess[1]))
	}
	return ui.Lines(ui.ExampleCodes(r, rules), said, why)
}

// scoringScreen explains the adjusted score and the points.
func scoringScreen(r ui.Renderer) chat.Message {
	return chat.Message{
		Content: ui.Titled(r.Say("scoring.title"), ui.Paragraphs(
			r.Say("scoring.adjusted"), r.Say("scoring.points", "games", strconv.Itoa(league.CountedGames), "days", strconv.Itoa(league.BestDays)), r.Say("scoring.shared"),
		)),
		Rows: ui.Rows(ui.Row(r.Button("help", chat.Plain, action.Help), r.MenuButton())),
	}
}
