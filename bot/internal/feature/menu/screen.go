package menu

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// menuScreen is the first screen. It has eight buttons at most, in the order that people need them.
func menuScreen(r ui.Renderer, lobby Lobby) chat.Message {
	state := r.Say("menu.idle")
	start := r.Button("start", chat.Success, action.Start, string(lobby.Own.Mode), string(lobby.Own.Level))
	play := ui.Row(start, r.Button("practice", chat.Primary, action.Start, "", "", action.FlagArg(true)))
	if !lobby.InServer { // there, every game is the player's own
		state, play = r.Say("menu.idle_alone"), play[:1]
	}
	if b := lobby.Running; b != nil {
		state = r.Count("menu.running", len(b.Turns)-b.Given, "board", ui.BoardTitle(r, b))
		// Resume takes the place of the button that would only find this game running.
		if resume := r.Button("resume", chat.Success, action.Board); b.Private || r.FullScreen && b.Rules != lobby.Own {
			start.Style = chat.Primary
			play = ui.Row(resume, start)
		} else {
			play[0] = resume
		}
	}
	compete := ui.Row(r.Button("puzzle", chat.Primary, action.Puzzle), r.Button("duel", chat.Primary, action.Opponents))
	play = append(play, r.Button("daily", chat.Primary, action.Daily))
	if lobby.InServer {
		compete = append(compete, rank.Button(r, storage.SeasonRanking, 0, "leaderboard"))
	} else {
		compete = append(compete, ui.LearnButton(r, chat.Plain))
	}
	return chat.Message{
		Content: ui.Titled(r.Say("menu.title"), ui.Paragraphs(state, nextRules(r, lobby))),
		Rows:    ui.Rows(play, compete, ui.Row(r.Button("more", chat.Plain, action.More), settingsButton(r))),
	}
}

// moreScreen is what the first screen has no room for. The note may be empty.
func moreScreen(r ui.Renderer, lobby Lobby, note string) chat.Message {
	learn := ui.Row(ui.LearnButton(r, chat.Plain), r.Button("help", chat.Plain, action.Help), r.Button("scoring", chat.Plain, action.Scoring))
	record := ui.Row(r.Button("stats", chat.Plain, action.Stats), ui.PastGamesButton(r))
	var community []chat.Button
	if lobby.InServer {
		community = ui.Row(r.Button("events", chat.Plain, action.Events), r.Button("challenge", chat.Plain, action.Challenge))
	}
	return chat.Message{
		Content: ui.Titled(r.Say("menu.title")+ui.Dot+r.Say("button.more"), note),
		Rows:    ui.Rows(learn, record, community, ui.Row(r.MenuButton())),
	}
}

func settingsButton(r ui.Renderer) chat.Button {
	return r.Button("settings", chat.Plain, action.Settings)
}

// settingsScreen is a player's own choices.
func settingsScreen(r ui.Renderer, lobby Lobby) chat.Message {
	display := "words_only"
	if r.WordsOnly {
		display = "with_emoji"
	}
	rules := ui.Row(r.Button("mode", chat.Plain, action.Modes), r.Button("level", chat.Plain, action.Levels), r.Button("size", chat.Plain, action.Size))
	switches := ui.Row(r.Button(display, chat.Plain, action.Display, action.FlagArg(!r.WordsOnly)), ui.ChallengesButton(r, lobby.NoChallenges))
	if lobby.BoardLetters {
		switches = append(switches, r.Button("own_initials", chat.Plain, action.Letters, action.FlagArg(false)))
	}
	return chat.Message{
		Content: ui.Titled(r.Say("button.settings"), nextRules(r, lobby)),
		Rows:    ui.Rows(rules, forChannelButton(r, lobby), switches, ui.Row(r.Button("privacy", chat.Plain, action.Privacy), r.MenuButton())),
	}
}

// displayChosenScreen is the settings, after a change of display.
func displayChosenScreen(r ui.Renderer, lobby Lobby) chat.Message {
	if r.WordsOnly {
		return ui.Below(r.Say("menu.words_on"), settingsScreen(r, lobby))
	}
	return ui.Below(r.Say("menu.emoji_on"), settingsScreen(r, lobby))
}

// dismissedScreen answers "Never mind".
func dismissedScreen(r ui.Renderer) chat.Message {
	return chat.Message{Content: r.Say("notice.dismissed"), Rows: ui.Rows(ui.Row(r.MenuButton()))}
}

// userInstallOffer tells how to take the game into any chat.
func userInstallOffer(r ui.Renderer, application uint64) string {
	return r.Say("install.offer", "link", "<"+chat.UserInstallURL(application)+">")
}

// challengesChosenScreen is the settings, after a player has chosen whether they can be challenged.
func challengesChosenScreen(r ui.Renderer, lobby Lobby) chat.Message {
	if lobby.NoChallenges {
		return ui.Below(r.Say("challenges.refused"), settingsScreen(r, lobby))
	}
	return ui.Below(r.Say("challenges.allowed"), settingsScreen(r, lobby))
}

func samples(r ui.Renderer) []ui.Sample {
	rules := ui.SampleWin().Rules
	return []ui.Sample{{Name: "the menu", Message: menuScreen(r, Lobby{InServer: true, Own: rules, Channel: rules})}}
}
