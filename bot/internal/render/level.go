package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// LevelSet tells a channel the rules of its next games.
func (r Renderer) LevelSet(lobby app.Lobby) chat.Message {
	var kept string
	if lobby.Running != nil && !lobby.Running.Private {
		kept = r.Say("level.kept")
	}
	set := r.Say("level.set", "rules", r.rulesName(lobby.Next.Mode, lobby.Next.Level))
	return chat.Message{Content: lines(set, kept, small(r.clueKey(lobby.Next)))}
}

// Levels scores one example at both levels.
func (r Renderer) Levels(lobby app.Lobby) chat.Message {
	next := lobby.Next
	secret, guess := example(next)
	embed := chat.Embed{Title: r.Say("level.title"), Color: colorPlaying, Description: paragraphs(
		r.Say("menu.next", "rules", r.rulesName(next.Mode, next.Level)), r.exampleCodes(next),
	)}
	var buttons []chat.Button
	for _, rules := range game.Presets() {
		if rules.Mode == next.Mode {
			name := r.Say("choice.level." + string(rules.Level))
			embed.Fields = append(embed.Fields, chat.Field{Name: name, Value: lines(
				bold(r.verdict(rules, rules.Score(secret, guess))), r.Say("level.about_"+clueKind(rules)),
			)})
			buttons = append(buttons, choiceButton(name, app.Choice{Level: rules.Level}, rules.Level == next.Level))
		}
	}
	return chat.Message{Embeds: []chat.Embed{embed}, Rows: rows(append(buttons, r.menuButton()))}
}

// Modes offers the modes.
func (r Renderer) Modes(lobby app.Lobby) chat.Message {
	next := lobby.Next
	embed := chat.Embed{Title: r.Say("mode.title"), Color: colorPlaying, Description: r.Say("menu.next", "rules", r.rulesName(next.Mode, next.Level))}
	var buttons []chat.Button
	for _, rules := range game.Presets() {
		if rules.Level == next.Level {
			name := r.Say("mode." + string(rules.Mode))
			embed.Fields = append(embed.Fields, chat.Field{Name: name, Value: r.Say("mode.about_" + string(rules.Mode))})
			buttons = append(buttons, choiceButton(name, app.Choice{Mode: rules.Mode}, rules.Mode == next.Mode))
		}
	}
	return chat.Message{Embeds: []chat.Embed{embed}, Rows: rows(buttons[:2], buttons[2:], row(r.menuButton()))}
}

func choiceButton(label string, choice app.Choice, chosen bool) chat.Button {
	button := chat.Button{ID: action.Choose.ID(string(choice.Mode), string(choice.Level)), Label: label}
	if chosen {
		button.Style = chat.Primary
	}
	return button
}
