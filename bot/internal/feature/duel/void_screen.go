package duel

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// askVoidScreen asks before a player's duels are voided.
func askVoidScreen(r ui.Renderer, v Voiding) chat.Message {
	yes := r.Button("really_void", chat.Danger, action.VoidDuels, action.IDArg(v.Player), action.IDArg(v.Logged))
	return r.Confirm(r.Say("void.ask", "name", r.Name(v.Name), "duels", r.Number(v.Duels)), yes)
}

// voidedScreen confirms that they are.
func voidedScreen(r ui.Renderer, v Voiding) chat.Message {
	return chat.Message{Content: r.Say("void.done", "name", r.Name(v.Name), "duels", r.Number(v.Duels))}
}
