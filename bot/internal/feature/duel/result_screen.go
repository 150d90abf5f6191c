package duel

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// overScreen shows the result to a player who wanted to play on.
func overScreen(r ui.Renderer, duel Duel) chat.Message {
	return fittedResult(r, duel, ui.Lines(r.Say("refusal.duel_over"), headline(r, duel)))
}

// resultScreen tells a channel of a duel's end, and pings whoever was waiting for it.
func resultScreen(r ui.Renderer, duel Duel) chat.Message {
	head := headline(r, duel)
	var waiting []uint64
	for _, side := range duel.Sides {
		if side.Waiting && side.Player != 0 {
			head, waiting = ui.Lines(head, r.Say("duel.waiting", "player", ui.UserMention(side.Player))), append(waiting, side.Player)
		}
	}
	m := fittedResult(r, duel, head)
	m.Pings = waiting
	return m
}

// headline says who won, and why.
func headline(r ui.Renderer, duel Duel) string {
	a, b := duel.Sides[0], duel.Sides[1]
	said := r.Say("duel.nobody_won", "name", r.Name(a.Name), "opponent", r.Name(b.Name))
	if a.PlayedAll && b.PlayedAll && !a.Forfeit && !b.Forfeit && a.Total == b.Total {
		said = ui.Lines(said, r.Say("duel.why_tied", "score", r.Hundredths(a.Total)))
	}
	for i, side := range duel.Sides {
		if other := duel.Sides[1-i]; side.Won {
			said = ui.Lines(r.Say("duel.won", "name", r.Name(side.Name), "opponent", r.Name(other.Name)), whyWon(r, side, other))
		}
	}
	if a.Player != 0 && b.Player != 0 {
		said = ui.Lines(said, headToHead(r, duel))
	}
	return r.Emoji("⚔️") + said
}

// headToHead is the pair's record, with this duel.
func headToHead(r ui.Renderer, duel Duel) string {
	a, b := duel.Sides[0], duel.Sides[1]
	if a.Wins+b.Wins+duel.Draws == 0 {
		return ""
	}
	record := r.Say("duel.head_to_head", "name", r.Name(a.Name), "wins", r.Number(a.Wins), "losses", r.Number(b.Wins), "opponent", r.Name(b.Name))
	if duel.Draws > 0 {
		return ui.Dotted(record, r.Count("duel.draws", duel.Draws))
	}
	return record
}

// fittedResult shows both players' boards below a head, as richly as a message allows in this language.
func fittedResult(r ui.Renderer, duel Duel, head string) chat.Message {
	m := chat.Message{Rows: ui.Rows(ui.Row(rank.Button(r, storage.DuelRanking, 0, "leaderboard")))}
	if duel.Sides[0].Player != 0 && duel.Sides[1].Player != 0 {
		m.Rows[0] = append(m.Rows[0], r.Button("rematch", chat.Success, action.Rematch, action.IDArg(duel.ID)))
	}
	rules := duel.Rules
	letters := func(turn game.Turn) string { return " `" + string(turn.Guess) + "`" }
	for _, guess := range []func(game.Turn) string{
		func(turn game.Turn) string {
			return "\n" + r.Code(rules, turn.Guess) + " " + r.BriefVerdict(rules, turn.Clue)
		},
		func(turn game.Turn) string {
			return "\n`" + string(turn.Guess) + "` " + r.BriefVerdict(rules, turn.Clue)
		},
		letters,
		func(game.Turn) string { return "" },
	} {
		m.Content = head
		for _, side := range duel.Sides {
			m.Content = ui.Paragraphs(m.Content, sideText(r, duel, side))
			for _, b := range side.Boards {
				m.Content = ui.Lines(m.Content, boardText(r, &b, guess))
			}
		}
		if chat.Fits(m.Content) {
			break
		}
	}
	return m
}

// whyWon explains a duel that was played out, in which the winner may have needed more guesses.
func whyWon(r ui.Renderer, winner, loser Side) string {
	if loser.Forfeit {
		return ""
	}
	id := "duel.why"
	if winner.Guesses > loser.Guesses {
		id = "duel.why_unlucky"
	} else if winner.Guesses == loser.Guesses {
		id = "duel.why_level"
	}
	return r.Say(id, "name", r.Name(winner.Name), "opponent", r.Name(loser.Name), "guesses", r.Number(winner.Guesses), "other_guesses", r.Number(loser.Guesses),
		"score", r.Hundredths(winner.Total), "other_score", r.Hundredths(loser.Total))
}

func sideText(r ui.Renderer, duel Duel, side Side) string {
	var result, rated string
	if side.Forfeit {
		result = r.Say("duel.forfeit")
	} else if side.PlayedAll {
		result = r.Say("duel.total", "score", r.Hundredths(side.Total))
	}
	switch {
	case !duel.Rated || side.Player == 0:
	case side.Rating == 0:
		rated = r.Say("duel.not_played")
	default:
		rated = r.Say("duel.rating", "rating", ui.Rating(side.Rating, side.Provisional), "change", r.Signed(side.RatingChange))
	}
	return ui.Lines(ui.Dotted(ui.Bold(r.Name(side.Name)), result), rated)
}

func boardText(r ui.Renderer, b *ui.Board, guess func(game.Turn) string) string {
	var guesses strings.Builder
	for _, turn := range b.Turns {
		guesses.WriteString(guess(turn))
	}
	heading := "duel.board"
	if b.Ending != ui.Solved && b.Ending != ui.OutOfTurns {
		heading = "duel.board_unfinished"
	} else if !b.Won() {
		heading = "duel.board_unsolved"
	}
	return r.Say(heading, "round", strconv.Itoa(b.Contest.Round), "score", r.Score(b.Score)) + guesses.String()
}

func samples(r ui.Renderer) []ui.Sample {
	won := ui.SampleWin()
	side := Side{Player: 1, Name: ui.SampleName, PlayedAll: true, Boards: slices.Repeat([]ui.Board{won}, MaxBoards)}
	return []ui.Sample{{Name: "a duel's result", Message: resultScreen(r, Duel{Rules: won.Rules, Boards: MaxBoards, Sides: [2]Side{side, side}})}}
}
