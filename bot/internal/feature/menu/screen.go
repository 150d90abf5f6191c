package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Menu is the first screen. It has eight buttons at most, in the order that people need them.
func (r Renderer) Menu(lobby app.Lobby) chat.Message {
	state := r.Say("menu.idle")
	start := r.button("start", chat.Success, action.Start, string(lobby.Own.Mode), string(lobby.Own.Level))
	play := row(start, r.button("practice", chat.Primary, action.Start, "", "", action.FlagArg(true)))
	if !lobby.InServer { // there, every game is the player's own
		state, play = r.Say("menu.idle_alone"), play[:1]
	}
	if b := lobby.Running; b != nil {
		state = r.Count("menu.running", len(b.Turns), "board", r.boardTitle(b))
		// Resume takes the place of the button that would only find this game running.
		if resume := r.button("resume", chat.Success, action.Board); b.Private {
			start.Style = chat.Primary
			play = row(resume, start)
		} else {
			play[0] = resume
		}
	}
	compete := row(r.button("puzzle", chat.Primary, action.Puzzle))
	play = append(play, r.button("daily", chat.Primary, action.Daily))
	if lobby.InServer {
		compete = append(compete, r.button("duel", chat.Primary, action.OpenDuel), r.leaderboardButton(app.SeasonRanking, 0, "leaderboard"))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("menu.title"), Color: colorPlaying, Description: paragraphs(state, r.nextRules(lobby))}},
		Rows:   rows(play, compete, row(r.button("more", chat.Plain, action.More), r.settingsButton())),
	}
}

// More is what the first screen has no room for. The note may be empty.
func (r Renderer) More(lobby app.Lobby, note string) chat.Message {
	learn := row(r.learnButton(chat.Plain), r.button("help", chat.Plain, action.Help), r.button("scoring", chat.Plain, action.Scoring))
	record := row(r.button("stats", chat.Plain, action.Stats), r.pastGamesButton())
	var community []chat.Button
	if lobby.InServer {
		community = row(r.button("events", chat.Plain, action.Events), r.button("challenge", chat.Plain, action.Challenge))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("menu.title") + dot + r.Say("button.more"), Color: colorPlaying, Description: note}},
		Rows:   rows(learn, record, community, row(r.menuButton())),
	}
}

func (r Renderer) settingsButton() chat.Button {
	return r.button("settings", chat.Plain, action.Settings)
}

// Settings is a player's own choices.
func (r Renderer) Settings(lobby app.Lobby) chat.Message {
	display := "words_only"
	if r.WordsOnly {
		display = "with_emoji"
	}
	rules := row(r.button("mode", chat.Plain, action.Modes), r.button("level", chat.Plain, action.Levels), r.button("size", chat.Plain, action.Size))
	switches := row(r.button(display, chat.Plain, action.Display, action.FlagArg(!r.WordsOnly)), r.challengesButton(lobby.NoChallenges))
	if lobby.BoardLetters {
		switches = append(switches, r.button("own_initials", chat.Plain, action.Letters, action.FlagArg(false)))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("button.settings"), Color: colorPlaying, Description: r.nextRules(lobby)}},
		Rows:   rows(rules, r.forChannelButton(lobby), switches, row(r.button("privacy", chat.Plain, action.Privacy), r.menuButton())),
	}
}

// DisplayChosen is the settings, after a change of display.
func (r Renderer) DisplayChosen(lobby app.Lobby) chat.Message {
	m := r.Settings(lobby)
	m.Content = r.Say("menu.emoji_on")
	if r.WordsOnly {
		m.Content = r.Say("menu.words_on")
	}
	return m
}
