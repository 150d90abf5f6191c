package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func duelKind() kind {
	return kind{
		title:        "kind.duel",
		label:        func(r Renderer, opponent string) string { return r.Say("duel.label", "opponent", opponent) },
		occasion:     duelOpponent,
		sequel:       duelProgress,
		stopQuestion: func(r Renderer, _ *app.Board) string { return r.Say("stop.ask_duel") },
		next: func(r Renderer, b *app.Board) []chat.Button {
			if !b.Contest.HasNext && (b.Duel.Stage == app.Running || b.Duel.Stage == app.Finished) {
				return row(r.resultButton(b.Contest.ID))
			}
			return r.nextBoard(b, action.Duel)
		},
	}
}

func duelOpponent(r Renderer, b *app.Board) string {
	if b.Contest.Name == "" {
		return ""
	}
	return r.Say("duel.against", "opponent", r.name(b.Contest.Name))
}

// duelProgress says who is still to play, or who won.
func duelProgress(r Renderer, b *app.Board) string {
	opponent := r.name(b.Contest.Name)
	switch duel := b.Duel; {
	case duel.Won:
		return r.Say("duel.you_won", "opponent", opponent)
	case duel.Lost:
		return r.Say("duel.you_lost", "opponent", opponent)
	case duel.Stage == app.Finished:
		return r.Say("duel.nobody_won", "name", r.name(b.OwnerName), "opponent", opponent)
	case duel.Stage != app.Running:
		return ""
	case duel.OtherLeft == 0:
		return r.Say("duel.other_done", "opponent", opponent)
	default:
		return r.Count("duel.other_to_play", duel.OtherLeft, "opponent", opponent, "when", relative(b.Contest.Until))
	}
}
