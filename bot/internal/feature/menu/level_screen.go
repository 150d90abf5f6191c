package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// ChannelRulesSet tells a channel the rules of its next games, and who chose them.
func (r Renderer) ChannelRulesSet(lobby app.Lobby, player string) chat.Message {
	var kept string
	if lobby.Running != nil && !lobby.Running.Private {
		kept = r.Say("level.kept")
	}
	set := r.Say("level.set", "name", r.name(player), "rules", r.rulesName(lobby.Channel.Mode, lobby.Channel.Level))
	return chat.Message{Content: lines(set, kept, small(r.Say("level.about_"+clueKind(lobby.Channel))))}
}

// Levels scores one example at both levels.
func (r Renderer) Levels(lobby app.Lobby) chat.Message {
	next := lobby.Own
	secret, guess := example(next)
	embed := chat.Embed{Title: r.Say("level.title"), Color: colorPlaying, Description: paragraphs(
		r.nextRules(lobby), r.exampleCodes(next),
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
	next := lobby.Own
	embed := chat.Embed{Title: r.Say("mode.title"), Color: colorPlaying, Description: r.nextRules(lobby)}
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

// nextRules names the rules of the player's own next game, and of the channel's where they differ.
func (r Renderer) nextRules(lobby app.Lobby) string {
	own := r.rulesName(lobby.Own.Mode, lobby.Own.Level)
	if lobby.Own == lobby.Channel {
		return r.Say("menu.next", "rules", own)
	}
	return r.Say("menu.next_own", "rules", own, "channel", r.rulesName(lobby.Channel.Mode, lobby.Channel.Level))
}

func (r Renderer) forChannelButton(lobby app.Lobby) []chat.Button {
	if !lobby.CanSetChannel {
		return nil
	}
	return row(r.button("for_channel", chat.Plain, action.ChooseForChannel, string(lobby.Own.Mode), string(lobby.Own.Level)))
}
