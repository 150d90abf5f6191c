package bot

import (
	"context"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

func (r *router) menuFeature() feature {
	return feature{
		commands: []command{{path: "mastermind menu", run: r.menu}},
		buttons:  map[action]handler{actMenu: r.menu, actDisplay: r.display, actDismiss: dismiss},
	}
}

func (r *router) menu(ctx context.Context, c *call) (chat.Reply, error) {
	return c.menu(r.app.Lobby(ctx, c.caller, storage.Choice{}))
}

func (c *call) menu(lobby app.Lobby, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	state := v.Say("menu.idle")
	play := row(v.button("start", chat.Success, actStart), v.button("practice", chat.Primary, actStart, "", "", flagArg(true)))
	if b := lobby.Running; b != nil {
		state = v.Count("menu.running", b.Game.Played(), "board", v.boardTitle(b.Kind, b.Game.Rules()))
		// Resume takes the place of the button that would only find this game running.
		if resume := v.button("resume", chat.Success, actBoard); b.Private() {
			play[0].Style = chat.Primary
			play = row(resume, play[0])
		} else {
			play[0] = resume
		}
	}
	display := "words_only"
	if v.wordsOnly {
		display = "with_emoji"
	}
	var community, social []chat.Button
	if c.Guild != 0 {
		play = append(play, v.button("daily", chat.Primary, actDaily))
		community = row(v.tabButton(storage.SeasonRanking, 0, "leaderboard"), v.button("events", chat.Plain, actEvents))
		social = row(v.button("challenge", chat.Plain, actChallenge))
	}
	return c.screen(chat.Message{
		Embeds: []chat.Embed{{Title: v.Say("menu.title"), Color: colorPlaying, Description: paragraphs(
			state, v.Say("menu.next", "rules", v.rulesName(lobby.Next.Mode, lobby.Next.Level)),
		)}},
		Rows: rows(
			play,
			row(v.button("mode", chat.Plain, actModes), v.button("level", chat.Plain, actLevels), v.button("help", chat.Plain, actHelp)),
			append(row(v.button("review", chat.Plain, actReview), v.button("stats", chat.Plain, actStats)), social...),
			community,
			row(v.button(display, chat.Plain, actDisplay, flagArg(!v.wordsOnly)), v.button("privacy", chat.Plain, actPrivacy)),
		),
	})
}

func (r *router) display(ctx context.Context, c *call) (chat.Reply, error) {
	if err := r.app.SetWordsOnly(ctx, c.caller, c.button.flag(0)); err != nil {
		return chat.Reply{}, err
	}
	reply, err := r.menu(ctx, c)
	if reply.Content = c.own().Say("menu.emoji_on"); c.button.flag(0) {
		reply.Content = c.own().Say("menu.words_on")
	}
	return reply, err
}

// confirm asks before something that cannot be undone.
func (c *call) confirm(question string, yes chat.Button) (chat.Reply, error) {
	return c.screen(chat.Message{Content: question, Rows: rows(row(c.own().button("dismiss", chat.Plain, actDismiss), yes))})
}

func dismiss(_ context.Context, c *call) (chat.Reply, error) {
	return c.screen(chat.Message{Content: c.own().Say("notice.dismissed"), Rows: rows(row(c.own().menuButton()))})
}
