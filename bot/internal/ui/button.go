package ui

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
)

// Button makes one whose label is the message "button.<label>".
func (r Renderer) Button(label string, style chat.Style, a action.Action, args ...string) chat.Button {
	return chat.Button{ID: a.ID(args...), Label: r.Say("button." + label), Style: style}
}

// MenuButton leads back to the menu.
func (r Renderer) MenuButton() chat.Button { return r.Button("menu", chat.Plain, action.Menu) }

// Rows leaves out the empty ones, which Discord refuses.
func Rows(all ...[]chat.Button) (kept [][]chat.Button) {
	for _, row := range all {
		if len(row) > 0 {
			kept = append(kept, row)
		}
	}
	return kept
}

// Row is one row of buttons.
func Row(buttons ...chat.Button) []chat.Button { return buttons }

// Confirm asks before something that cannot be undone.
func (r Renderer) Confirm(question string, yes chat.Button) chat.Message {
	return chat.Message{Content: question, Rows: Rows(Row(r.Button("dismiss", chat.Plain, action.Dismiss), yes))}
}

// LearnButton opens the lesson.
func LearnButton(r Renderer, style chat.Style) chat.Button {
	return r.Button("learn", style, action.Learn, "0")
}

// OwnGameButton starts a game by the player's own rules.
func OwnGameButton(r Renderer, label string, private bool) chat.Button {
	return r.Button(label, chat.Success, action.Start, "", "", action.FlagArg(private))
}

// ChallengesButton switches the choice of whoever presses it.
func ChallengesButton(r Renderer, refusing bool) chat.Button {
	label := "refuse_challenges"
	if refusing {
		label = "allow_challenges"
	}
	return r.Button(label, chat.Plain, action.NoChallenges, action.FlagArg(!refusing))
}

// PastGamesButton lists the games of whoever presses it.
func PastGamesButton(r Renderer) chat.Button {
	return r.Button("my_games", chat.Plain, action.PastGames, "0")
}

// Below puts a message below a note.
func Below(note string, m chat.Message) chat.Message {
	m.Content = Paragraphs(note, m.Content)
	return m
}
