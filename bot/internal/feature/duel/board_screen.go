package duel

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func look(p progress) ui.Look {
	return ui.Look{
		Title:        "kind.duel",
		Label:        func(r ui.Renderer, opponent string) string { return r.Say("duel.label", "opponent", opponent) },
		Occasion:     opponentText,
		Sequel:       p.inWords,
		StopQuestion: func(r ui.Renderer, _ *ui.Board) string { return r.Say("stop.ask_duel") },
		Next: func(r ui.Renderer, b *ui.Board) []chat.Button {
			if !b.Contest.HasNext && (p.Stage == storage.Running || p.Stage == storage.Finished) {
				return ui.Row(resultButton(r, b.Contest.ID))
			}
			return ui.NextBoard(r, b, action.Duel)
		},
	}
}

func opponentText(r ui.Renderer, b *ui.Board) string {
	if b.Contest.Name == "" {
		return ""
	}
	return r.Say("duel.against", "opponent", r.Name(b.Contest.Name))
}

// inWords says who is still to play, or who won.
func (p progress) inWords(r ui.Renderer, b *ui.Board) string {
	opponent := r.Name(b.Contest.Name)
	switch {
	case p.Won:
		return r.Say("duel.you_won", "opponent", opponent)
	case p.Lost:
		return r.Say("duel.you_lost", "opponent", opponent)
	case p.Stage == storage.Finished:
		return r.Say("duel.nobody_won", "name", r.Name(b.OwnerName), "opponent", opponent)
	case p.Stage != storage.Running:
		return ""
	case p.OtherLeft == 0:
		return r.Say("duel.other_done", "opponent", opponent)
	default:
		return r.Count("duel.other_to_play", p.OtherLeft, "opponent", opponent, "when", ui.Relative(b.Contest.Until))
	}
}
