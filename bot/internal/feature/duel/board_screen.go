package duel

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func look(p progress) ui.Look {
	return ui.Look{
		Title:        "kind.duel",
		Beaten:       p.Lost,
		Label:        func(r ui.Renderer, opponent string) string { return r.Say("duel.label", "opponent", opponent) },
		Occasion:     opponentText,
		Aside:        p.howFar,
		Standing:     ui.ScoreText,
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
		return p.howFar(r, b)
	default:
		return p.howFar(r, b) + " " + r.Say("duel.time_is_up", "when", ui.Relative(b.Contest.Until))
	}
}

// howFar says where the opponent has got to, and nothing of how well.
func (p progress) howFar(r ui.Renderer, b *ui.Board) string {
	id, round := "duel.other_playing", b.Contest.Rounds-p.OtherLeft+1
	switch {
	case p.Stage != storage.Running:
		return ""
	case p.OtherLeft == 0:
		id = "duel.other_done"
	case round == 1 && p.OtherMoves == 0:
		id = "duel.other_not_begun"
	case b.Contest.Rounds > 1:
		id = "duel.other_on_board"
	}
	return r.Say(id, "opponent", r.Name(b.Contest.Name), "turn", strconv.Itoa(p.OtherMoves+1), "round", strconv.Itoa(round))
}
