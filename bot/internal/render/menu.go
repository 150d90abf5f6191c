package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Menu is the first screen.
func (r Renderer) Menu(lobby app.Lobby) chat.Message {
	state := r.Say("menu.idle")
	play := row(r.button("start", chat.Success, action.Start, string(lobby.Own.Mode), string(lobby.Own.Level)), r.button("practice", chat.Primary, action.Start, "", "", action.FlagArg(true)))
	if b := lobby.Running; b != nil {
		state = r.Count("menu.running", len(b.Turns), "board", r.boardTitle(b))
		// Resume takes the place of the button that would only find this game running.
		if resume := r.button("resume", chat.Success, action.Board); b.Private {
			play[0].Style = chat.Primary
			play = row(resume, play[0])
		} else {
			play[0] = resume
		}
	}
	display := "words_only"
	if r.WordsOnly {
		display = "with_emoji"
	}
	settings := row(r.button(display, chat.Plain, action.Display, action.FlagArg(!r.WordsOnly)), r.button("privacy", chat.Plain, action.Privacy))
	if lobby.BoardLetters {
		settings = append(settings, r.button("own_initials", chat.Plain, action.Letters, action.FlagArg(false)))
	}
	var community, social []chat.Button
	if lobby.InServer {
		play = append(play, r.button("daily", chat.Primary, action.Daily))
		community = row(r.leaderboardButton(app.SeasonRanking, 0, "leaderboard"), r.button("events", chat.Plain, action.Events))
		social = row(r.button("challenge", chat.Plain, action.Challenge))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("menu.title"), Color: colorPlaying, Description: paragraphs(
			state, r.nextRules(lobby),
		)}},
		Rows: rows(
			play,
			row(r.button("mode", chat.Plain, action.Modes), r.button("level", chat.Plain, action.Levels), r.button("help", chat.Plain, action.Help)),
			append(row(r.button("review", chat.Plain, action.Review), r.button("stats", chat.Plain, action.Stats)), social...),
			community,
			settings,
		),
	}
}

// DisplayChosen is the menu, after a change of display.
func (r Renderer) DisplayChosen(lobby app.Lobby) chat.Message {
	m := r.Menu(lobby)
	m.Content = r.Say("menu.emoji_on")
	if r.WordsOnly {
		m.Content = r.Say("menu.words_on")
	}
	return m
}
