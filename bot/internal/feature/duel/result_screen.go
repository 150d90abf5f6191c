package duel

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// overScreen shows the result to a player who wanted to play on.
func overScreen(r ui.Renderer, duel Duel) chat.Message {
	return fittedResult(r, duel, headline(r, duel))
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
		said = ui.Lines(said, r.Say("duel.why_tied"))
	}
	for i, side := range duel.Sides {
		if other := duel.Sides[1-i]; side.Won {
			said = ui.Lines(r.Say("duel.won", "name", r.Name(side.Name), "opponent", r.Name(other.Name)), whyWon(r, side, other), decidingText(r, duel))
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
	for _, detail := range []rowDetail{fullRows, letterRows, guessesOnly, noRows} {
		m.Content = head
		for i, side := range duel.Sides {
			m.Content = ui.Paragraphs(m.Content, ui.Lines(sideText(r, duel, side), ratingText(r, duel, side), boardsText(r, duel, i, detail)))
		}
		if chat.Fits(m.Content) {
			break
		}
	}
	return m
}

// whyWon sets the two scores side by side, and explains a win that the number of guesses does not.
func whyWon(r ui.Renderer, winner, loser Side) string {
	if loser.Forfeit || !loser.PlayedAll || !winner.PlayedAll {
		return ""
	}
	scores := r.Say("duel.why", "score", r.Hundredths(winner.Total), "other_score", r.Hundredths(loser.Total))
	switch {
	case winner.Guesses == loser.Guesses:
		return scores + " " + r.Say("duel.why_level", "name", r.Name(winner.Name))
	case winner.Guesses > loser.Guesses:
		return scores + " " + r.Say("duel.why_unlucky", "name", r.Name(winner.Name), "opponent", r.Name(loser.Name))
	}
	return scores
}

// decidingText names the guess that mattered most, and says what was good or bad about it.
func decidingText(r ui.Renderer, duel Duel) string {
	d := duel.Deciding
	if d == nil {
		return ""
	}
	side := duel.Sides[d.Side]
	b := &side.Boards[d.Board]
	id, why := "duel.deciding_loss", r.Say("duel.deciding_weak")
	switch {
	case side.Won:
		id, why = "duel.deciding_gain", r.Say("duel.deciding_sharp")
	case b.Misfit(d.Turn):
		why = ui.MisfitText(r, b, d.Turn)
	case b.Rules.Wins(b.Turns[d.Turn].Clue):
		why = r.Say("duel.deciding_lucky")
	}
	guess := "duel.guess"
	if duel.Boards > 1 {
		guess = "duel.guess_on_board"
	}
	guess = r.Say(guess, "turn", strconv.Itoa(d.Turn+1), "round", strconv.Itoa(d.Board+1))
	return r.Say(id, "name", r.Name(side.Name), "guess", guess, "code", string(b.Turns[d.Turn].Guess)) + " " + why
}

func sideText(r ui.Renderer, duel Duel, side Side) string {
	name := ui.Bold(r.Name(side.Name))
	var guesses string
	switch {
	case side.Forfeit:
		return ui.Dotted(name, r.Say("duel.forfeit"))
	case !side.PlayedAll:
		return name
	case duel.Boards == 1 && len(side.Boards) == 1 && !side.Boards[0].Won():
		guesses = r.Say("daily.unsolved")
	case duel.Boards == 1:
		guesses = r.Count("duel.guesses", side.Guesses)
	}
	return ui.Dotted(name, guesses, r.Say("duel.score", "score", r.Hundredths(side.Total)))
}

func ratingText(r ui.Renderer, duel Duel, side Side) string {
	id := "duel.rating"
	switch {
	case !duel.Rated || side.Player == 0:
		return ""
	case side.Rating == 0:
		id = "duel.not_played"
	case side.Provisional:
		id = "duel.rating_new"
	}
	return ui.Small(r.Say(id, "rating", strconv.Itoa(side.Rating), "change", r.Signed(side.RatingChange)))
}

// rowDetail is how much is shown of each guess.
type rowDetail uint8

const (
	fullRows rowDetail = iota
	letterRows
	guessesOnly
	noRows
)

// boardsText lists one side's guesses. A board has a heading only if it is one of several.
func boardsText(r ui.Renderer, duel Duel, side int, detail rowDetail) string {
	var out []string
	for _, b := range duel.Sides[side].Boards {
		var rows, letters []string
		for i, turn := range b.Turns {
			switch detail {
			case fullRows:
				rows = append(rows, r.GuessRow(duel.Rules, turn, i+1, len(b.Turns)))
			case letterRows:
				rows = append(rows, ui.Ordinal(i+1, len(b.Turns))+" `"+string(turn.Guess)+"` → "+r.BriefVerdict(duel.Rules, turn.Clue))
			case guessesOnly:
				letters = append(letters, string(turn.Guess))
			case noRows:
			}
		}
		if duel.Boards > 1 {
			out = append(out, boardHeading(r, &b))
		}
		if out = append(out, rows...); letters != nil {
			out = append(out, "`"+strings.Join(letters, " ")+"`")
		}
	}
	return ui.Lines(out...)
}

func boardHeading(r ui.Renderer, b *ui.Board) string {
	id := "duel.board"
	if b.Ending != ui.Solved && b.Ending != ui.OutOfTurns {
		id = "duel.board_unfinished"
	} else if !b.Won() {
		id = "duel.board_unsolved"
	}
	return r.Say(id, "round", strconv.Itoa(b.Contest.Round), "score", r.Score(b.Score))
}

func samples(r ui.Renderer) []ui.Sample {
	won := ui.SampleWin()
	side := Side{Player: 1, Name: ui.SampleName, PlayedAll: true, Boards: slices.Repeat([]ui.Board{won}, MaxBoards)}
	return []ui.Sample{{Name: "a duel's result", Message: resultScreen(r, Duel{Rules: won.Rules, Boards: MaxBoards, Sides: [2]Side{side, side}})}}
}
