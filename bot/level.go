package bot

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/storage"
)

func (r *router) levelFeature() feature {
	return feature{
		commands: []command{{path: "level", run: r.level, options: []option{levelOption()}}},
		buttons:  map[action]handler{actLevels: r.levels, actModes: r.modes, actChoose: r.choose},
	}
}

func (r *router) level(ctx context.Context, c *call) (chat.Reply, error) {
	if c.choice().Level == "" {
		return r.levels(ctx, c)
	}
	lobby, err := r.app.Choose(ctx, c.caller, c.choice())
	if err != nil {
		return chat.Reply{}, err
	}
	v, kept := c.shared(), ""
	if lobby.Running != nil && !lobby.Running.Private() {
		kept = v.Say("level.kept")
	}
	set := v.Say("level.set", "rules", v.rulesName(lobby.Next.Mode, lobby.Next.Level))
	return aloud(chat.Message{Content: lines(set, kept, small(v.clueKey(lobby.Next)))})
}

func (r *router) choose(ctx context.Context, c *call) (chat.Reply, error) {
	return c.menu(r.app.Choose(ctx, c.caller, c.button.choice()))
}

// levels scores one example at both levels.
func (r *router) levels(ctx context.Context, c *call) (chat.Reply, error) {
	lobby, err := r.app.Lobby(ctx, c.caller, storage.Choice{})
	if err != nil {
		return chat.Reply{}, err
	}
	v, next := c.own(), lobby.Next
	secret, guess := example(next)
	embed := chat.Embed{Title: v.Say("level.title"), Color: colorPlaying, Description: paragraphs(
		v.Say("menu.next", "rules", v.rulesName(next.Mode, next.Level)), v.exampleCodes(next),
	)}
	var buttons []chat.Button
	for _, rules := range game.Presets() {
		if rules.Mode == next.Mode {
			name := v.Say("choice.level." + string(rules.Level))
			embed.Fields = append(embed.Fields, chat.Field{Name: name, Value: lines(
				bold(v.verdict(rules, rules.Score(secret, guess))), v.Say("level.about_"+clueKind(rules)),
			)})
			buttons = append(buttons, choiceButton(name, storage.Choice{Level: rules.Level}, rules.Level == next.Level))
		}
	}
	return c.screen(chat.Message{Embeds: []chat.Embed{embed}, Rows: rows(append(buttons, v.menuButton()))})
}

func (r *router) modes(ctx context.Context, c *call) (chat.Reply, error) {
	lobby, err := r.app.Lobby(ctx, c.caller, storage.Choice{})
	if err != nil {
		return chat.Reply{}, err
	}
	v, next := c.own(), lobby.Next
	embed := chat.Embed{Title: v.Say("mode.title"), Color: colorPlaying, Description: v.Say("menu.next", "rules", v.rulesName(next.Mode, next.Level))}
	var buttons []chat.Button
	for _, rules := range game.Presets() {
		if rules.Level == next.Level {
			name := v.Say("mode." + string(rules.Mode))
			embed.Fields = append(embed.Fields, chat.Field{Name: name, Value: v.Say("mode.about_" + string(rules.Mode))})
			buttons = append(buttons, choiceButton(name, storage.Choice{Mode: rules.Mode}, rules.Mode == next.Mode))
		}
	}
	return c.screen(chat.Message{Embeds: []chat.Embed{embed}, Rows: rows(buttons[:2], buttons[2:], row(v.menuButton()))})
}

func choiceButton(label string, choice storage.Choice, chosen bool) chat.Button {
	button := chat.Button{ID: actChoose.id(string(choice.Mode), string(choice.Level)), Label: label}
	if chosen {
		button.Style = chat.Primary
	}
	return button
}
