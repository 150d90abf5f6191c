package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// DuelOver shows the result to a player who wanted to play on.
func (r Renderer) DuelOver(duel app.Duel) chat.Message {
	m := r.duelResult(duel)
	m.Content = lines(r.Say("refusal.duel_over"), m.Content)
	return m
}

// DuelResult tells a channel of a duel's end, and pings whoever was waiting for it.
func (r Renderer) DuelResult(duel app.Duel) chat.Message {
	m := r.duelResult(duel)
	for _, side := range duel.Sides {
		if side.Waiting && side.Player != 0 {
			m.Content = lines(m.Content, r.Say("duel.waiting", "player", userMention(side.Player)))
			m.Pings = append(m.Pings, side.Player)
		}
	}
	return m
}

// headToHead is the pair's record, with this duel.
func (r Renderer) headToHead(duel app.Duel) string {
	a, b := duel.Sides[0], duel.Sides[1]
	if a.Wins+b.Wins+duel.Draws == 0 {
		return ""
	}
	record := r.Say("duel.head_to_head", "name", r.name(a.Name), "wins", r.Number(a.Wins), "losses", r.Number(b.Wins), "opponent", r.name(b.Name))
	if duel.Draws > 0 {
		return dotted(record, r.Count("duel.draws", duel.Draws))
	}
	return record
}

// duelResult shows both players' boards, as richly as Discord's limits allow in this language.
func (r Renderer) duelResult(duel app.Duel) (m chat.Message) {
	rules := duel.Rules
	letters := func(turn game.Turn) string { return "`" + string(turn.Guess) + "`" }
	for _, guess := range []func(game.Turn) string{
		func(turn game.Turn) string { return r.code(rules, turn.Guess) + " " + r.briefVerdict(rules, turn.Clue) },
		func(turn game.Turn) string { return letters(turn) + " " + r.briefVerdict(rules, turn.Clue) },
		letters,
	} {
		if m = r.duelMessage(duel, guess); m.Check() == nil {
			break
		}
	}
	return m
}

func (r Renderer) duelMessage(duel app.Duel, guess func(game.Turn) string) chat.Message {
	m := chat.Message{
		Content: r.emoji("⚔️") + r.Say("duel.nobody_won", "name", r.name(duel.Sides[0].Name), "opponent", r.name(duel.Sides[1].Name)),
		Rows:    rows(row(r.leaderboardButton(app.DuelRanking, 0, "leaderboard"))),
	}
	if a, b := duel.Sides[0], duel.Sides[1]; a.PlayedAll && b.PlayedAll && !a.Forfeit && !b.Forfeit && a.Total == b.Total {
		m.Content = lines(m.Content, r.Say("duel.why_tied", "score", r.hundredths(a.Total)))
	}
	for i, side := range duel.Sides {
		embed := chat.Embed{Color: colorOver, Description: r.duelSide(duel, side)}
		if side.Won {
			embed.Color = colorWon
			m.Content = r.emoji("⚔️") + r.Say("duel.won", "name", r.name(side.Name), "opponent", r.name(duel.Sides[1-i].Name))
			m.Content = lines(m.Content, r.whyWon(side, duel.Sides[1-i]))
		}
		for _, b := range side.Boards {
			embed.Fields = append(embed.Fields, r.duelBoard(&b, guess))
		}
		m.Embeds = append(m.Embeds, embed)
	}
	if duel.Sides[0].Player != 0 && duel.Sides[1].Player != 0 {
		m.Content = lines(m.Content, r.headToHead(duel))
		m.Rows[0] = append(m.Rows[0], r.button("rematch", chat.Success, action.Rematch, action.IDArg(duel.ID)))
	}
	if len(duel.Sides[0].Boards)+len(duel.Sides[1].Boards) > 0 && !r.WordsOnly {
		m.Embeds[1].Footer = r.clueKey(duel.Rules)
	}
	return m
}

// whyWon explains a duel that was played out, in which the winner may have needed more guesses.
func (r Renderer) whyWon(winner, loser app.DuelSide) string {
	if loser.Forfeit {
		return ""
	}
	id := "duel.why"
	if winner.Guesses > loser.Guesses {
		id = "duel.why_unlucky"
	} else if winner.Guesses == loser.Guesses {
		id = "duel.why_level"
	}
	return r.Say(id, "name", r.name(winner.Name), "opponent", r.name(loser.Name), "guesses", r.Number(winner.Guesses), "other_guesses", r.Number(loser.Guesses),
		"score", r.hundredths(winner.Total), "other_score", r.hundredths(loser.Total))
}

func (r Renderer) duelSide(duel app.Duel, side app.DuelSide) string {
	var result, rated string
	if side.Forfeit {
		result = r.Say("duel.forfeit")
	} else if side.PlayedAll {
		result = r.Say("duel.total", "score", r.hundredths(side.Total))
	}
	switch {
	case !duel.Rated || side.Player == 0:
	case side.Rating == 0:
		rated = r.Say("duel.not_played")
	default:
		rated = r.Say("duel.rating", "rating", rating(side.Rating, side.Provisional), "change", r.signed(side.RatingChange))
	}
	return lines(dotted(bold(r.name(side.Name)), result), rated)
}

func (r Renderer) duelBoard(b *app.Board, guess func(game.Turn) string) chat.Field {
	var guesses []string
	for _, turn := range b.Turns {
		guesses = append(guesses, guess(turn))
	}
	heading := "duel.board"
	if b.Ending != app.Solved && b.Ending != app.OutOfTurns {
		heading = "duel.board_unfinished"
	} else if !b.Won() {
		heading = "duel.board_unsolved"
	}
	return chat.Field{Name: r.Say(heading, "round", strconv.Itoa(b.Contest.Round), "score", r.score(b.Score)), Value: lines(guesses...)}
}
