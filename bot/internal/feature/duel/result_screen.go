package duel

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// overScreen shows the result to a player who wanted to play on.
func overScreen(r ui.Renderer, duel Duel) chat.Message {
	m := fittedResult(r, duel)
	m.Content = ui.Lines(r.Say("refusal.duel_over"), m.Content)
	return m
}

// resultScreen tells a channel of a duel's end, and pings whoever was waiting for it.
func resultScreen(r ui.Renderer, duel Duel) chat.Message {
	m := fittedResult(r, duel)
	for _, side := range duel.Sides {
		if side.Waiting && side.Player != 0 {
			m.Content = ui.Lines(m.Content, r.Say("duel.waiting", "player", ui.UserMention(side.Player)))
			m.Pings = append(m.Pings, side.Player)
		}
	}
	return m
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

// fittedResult shows both players' boards, as richly as Discord's limits allow in this language.
func fittedResult(r ui.Renderer, duel Duel) (m chat.Message) {
	rules := duel.Rules
	letters := func(turn game.Turn) string { return "`" + string(turn.Guess) + "`" }
	for _, guess := range []func(game.Turn) string{
		func(turn game.Turn) string { return r.Code(rules, turn.Guess) + " " + r.BriefVerdict(rules, turn.Clue) },
		func(turn game.Turn) string { return letters(turn) + " " + r.BriefVerdict(rules, turn.Clue) },
		letters,
	} {
		if m = resultWith(r, duel, guess); m.Check() == nil {
			break
		}
	}
	return m
}

func resultWith(r ui.Renderer, duel Duel, guess func(game.Turn) string) chat.Message {
	m := chat.Message{
		Content: r.Emoji("⚔️") + r.Say("duel.nobody_won", "name", r.Name(duel.Sides[0].Name), "opponent", r.Name(duel.Sides[1].Name)),
		Rows:    ui.Rows(ui.Row(rank.Button(r, storage.DuelRanking, 0, "leaderboard"))),
	}
	if a, b := duel.Sides[0], duel.Sides[1]; a.PlayedAll && b.PlayedAll && !a.Forfeit && !b.Forfeit && a.Total == b.Total {
		m.Content = ui.Lines(m.Content, r.Say("duel.why_tied", "score", r.Hundredths(a.Total)))
	}
	for i, side := range duel.Sides {
		embed := chat.Embed{Color: ui.ColorOver, Description: sideText(r, duel, side)}
		if side.Won {
			embed.Color = ui.ColorWon
			m.Content = r.Emoji("⚔️") + r.Say("duel.won", "name", r.Name(side.Name), "opponent", r.Name(duel.Sides[1-i].Name))
			m.Content = ui.Lines(m.Content, whyWon(r, side, duel.Sides[1-i]))
		}
		for _, b := range side.Boards {
			embed.Fields = append(embed.Fields, boardField(r, &b, guess))
		}
		m.Embeds = append(m.Embeds, embed)
	}
	if duel.Sides[0].Player != 0 && duel.Sides[1].Player != 0 {
		m.Content = ui.Lines(m.Content, headToHead(r, duel))
		m.Rows[0] = append(m.Rows[0], r.Button("rematch", chat.Success, action.Rematch, action.IDArg(duel.ID)))
	}
	if len(duel.Sides[0].Boards)+len(duel.Sides[1].Boards) > 0 && !r.WordsOnly {
		m.Embeds[1].Footer = r.ClueKey(duel.Rules)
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

func boardField(r ui.Renderer, b *ui.Board, guess func(game.Turn) string) chat.Field {
	var guesses []string
	for _, turn := range b.Turns {
		guesses = append(guesses, guess(turn))
	}
	heading := "duel.board"
	if b.Ending != ui.Solved && b.Ending != ui.OutOfTurns {
		heading = "duel.board_unfinished"
	} else if !b.Won() {
		heading = "duel.board_unsolved"
	}
	return chat.Field{Name: r.Say(heading, "round", strconv.Itoa(b.Contest.Round), "score", r.Score(b.Score)), Value: ui.Lines(guesses...)}
}

func samples(r ui.Renderer) []ui.Sample {
	won := ui.SampleWin()
	side := Side{Player: 1, Name: ui.SampleName, PlayedAll: true, Boards: slices.Repeat([]ui.Board{won}, MaxBoards)}
	return []ui.Sample{{Name: "a duel's result", Message: fittedResult(r, Duel{Rules: won.Rules, Boards: MaxBoards, Sides: [2]Side{side, side}})}}
}
