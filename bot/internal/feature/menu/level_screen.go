package menu

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// channelRulesSetScreen tells a channel the rules of its next games, and who chose them.
func channelRulesSetScreen(r ui.Renderer, lobby Lobby, player string) chat.Message {
	var kept string
	if lobby.Running != nil && !lobby.Running.Private {
		kept = r.Say("level.kept")
	}
	set := r.Say("level.set", "name", r.Name(player), "rules", r.FullRulesName(lobby.Channel.Mode, lobby.Channel.Level))
	return chat.Message{Content: ui.Lines(set, kept, ui.Small(r.Say("level.about_"+ui.ClueKind(lobby.Channel))))}
}

// levelsScreen scores one example at both levels.
func levelsScreen(r ui.Renderer, lobby Lobby) chat.Message {
	next := lobby.Own
	secret, guess := ui.Example(next)
	about := []string{nextRules(r, lobby), ui.ExampleCodes(r, next)}
	var buttons []chat.Button
	for _, rules := range game.Presets() {
		if rules.Mode == next.Mode {
			name := r.Say("choice.level." + string(rules.Level))
			about = append(about, ui.Lines(ui.Dotted(ui.Bold(name), r.Verdict(rules, rules.Score(secret, guess))), r.Say("level.about_"+ui.ClueKind(rules))))
			buttons = append(buttons, choiceButton(name, storage.Choice{Level: rules.Level}, rules.Level == next.Level))
		}
	}
	return chat.Message{Content: ui.Titled(r.Say("level.title"), ui.Paragraphs(about...)), Rows: ui.Rows(append(buttons, r.MenuButton()))}
}

// modesScreen offers the modes.
func modesScreen(r ui.Renderer, lobby Lobby) chat.Message {
	next := lobby.Own
	about := []string{nextRules(r, lobby)}
	var buttons []chat.Button
	for _, rules := range game.Presets() {
		if rules.Level == next.Level {
			name := r.Say("mode." + string(rules.Mode))
			about = append(about, ui.Lines(ui.Bold(name), r.Say("mode.about_"+string(rules.Mode))))
			buttons = append(buttons, choiceButton(name, storage.Choice{Mode: rules.Mode}, rules.Mode == next.Mode))
		}
	}
	return chat.Message{Content: ui.Titled(r.Say("mode.title"), ui.Paragraphs(about...)), Rows: ui.Rows(buttons[:2], buttons[2:], ui.Row(r.MenuButton()))}
}

func choiceButton(label string, choice storage.Choice, chosen bool) chat.Button {
	button := chat.Button{ID: action.Choose.ID(string(choice.Mode), string(choice.Level)), Label: label}
	if chosen {
		button.Style = chat.Primary
	}
	return button
}

// nextRules names the rules of the player's own next game, and of the channel's where they differ.
func nextRules(r ui.Renderer, lobby Lobby) string {
	if lobby.Own == lobby.Channel {
		return r.Say("menu.next", "rules", r.RulesName(lobby.Own.Mode, lobby.Own.Level))
	}
	return r.Say("menu.next_own", "rules", r.FullRulesName(lobby.Own.Mode, lobby.Own.Level), "channel", r.FullRulesName(lobby.Channel.Mode, lobby.Channel.Level))
}

func forChannelButton(r ui.Renderer, lobby Lobby) []chat.Button {
	if !lobby.CanSetChannel {
		return nil
	}
	return ui.Row(r.Button("for_channel", chat.Plain, action.ChooseForChannel, string(lobby.Own.Mode), string(lobby.Own.Level)))
}
