package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// AskVoid asks before a player's duels are voided.
func (r Renderer) AskVoid(v app.Voiding) chat.Message {
	yes := r.button("really_void", chat.Danger, action.VoidDuels, action.IDArg(v.Player), action.IDArg(v.Logged))
	return r.confirm(r.Say("void.ask", "name", r.name(v.Name), "duels", r.Number(v.Duels)), yes)
}

// Voided confirms that they are.
func (r Renderer) Voided(v app.Voiding) chat.Message {
	return chat.Message{Content: r.Say("void.done", "name", r.name(v.Name), "duels", r.Number(v.Duels))}
}

// challengesButton switches the choice of whoever presses it.
func (r Renderer) challengesButton(refusing bool) chat.Button {
	label := "refuse_challenges"
	if refusing {
		label = "allow_challenges"
	}
	return r.button(label, chat.Plain, action.NoChallenges, action.FlagArg(!refusing))
}

// ChallengesChosen is the settings, after a player has chosen whether they can be challenged.
func (r Renderer) ChallengesChosen(lobby app.Lobby) chat.Message {
	m := r.Settings(lobby)
	m.Content = r.Say("challenges.allowed")
	if lobby.NoChallenges {
		m.Content = r.Say("challenges.refused")
	}
	return m
}
