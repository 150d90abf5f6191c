package app

import (
	"time"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

// The parts of a Dossier. They are not the stored records, so that an export reads
// plainly, and a field added to a record cannot slip into it unseen.
type (
	// DossierMember is a player's running totals.
	DossierMember struct {
		Name        string         `json:"name"`
		Games       int            `json:"games"`
		Wins        int            `json:"wins"`
		Tallies     []DossierTally `json:"solo_games,omitempty"`
		LastCounted string         `json:"last_day_with_counted_games,omitempty"`
		Counted     int            `json:"counted_games_that_day,omitzero"`
		LastDaily   string         `json:"last_daily,omitempty"`
		Streak      int            `json:"streak"`
		BestStreak  int            `json:"best_streak"`
		Rating      float64        `json:"rating,omitzero"`
		Deviation   float64        `json:"rating_deviation,omitzero"`
		Volatility  float64        `json:"rating_volatility,omitzero"`
		LastDuel    time.Time      `json:"last_rated_duel,omitzero"`
	}

	// DossierTally sums the solo games of one rule set.
	DossierTally struct {
		Mode     game.Mode  `json:"mode"`
		Level    game.Level `json:"level"`
		Games    int        `json:"games"`
		Wins     []int      `json:"wins_by_number_of_guesses,omitempty"`
		Raw      int        `json:"total_guesses"`
		Adjusted float64    `json:"total_adjusted_score"`
	}

	// DossierStanding is a line of a leaderboard.
	DossierStanding struct {
		Score float64 `json:"score"`
		Count int     `json:"count,omitzero"`
	}

	// DossierDuel is a player's side of a duel.
	DossierDuel struct {
		Ends    time.Time `json:"ends"`
		Won     bool      `json:"won"`
		Forfeit bool      `json:"forfeited"`
		Before  int       `json:"rating_before,omitzero"`
		After   int       `json:"rating_after,omitzero"`
		Scores  []float64 `json:"board_scores,omitempty"`
	}

	// DossierEntry is a player's part in an event.
	DossierEntry struct {
		Event        uint64    `json:"event"`
		Name         string    `json:"name"`
		Disqualified bool      `json:"disqualified"`
		Award        int       `json:"leaderboard_points"`
		Scores       []float64 `json:"board_scores,omitempty"`
	}

	// DossierDeed is a line of the moderators' log.
	DossierDeed struct {
		At      time.Time `json:"at"`
		Action  string    `json:"action"`
		ByMe    bool      `json:"by_me"`
		AboutMe bool      `json:"about_me"`
		Event   uint64    `json:"event,omitzero"`
		Amount  int       `json:"amount,omitzero"`
		Note    string    `json:"note,omitempty"`
	}

	// DossierGame is a player's part in a game.
	DossierGame struct {
		Started  time.Time      `json:"started"`
		Channel  uint64         `json:"channel,string"`
		Mode     game.Mode      `json:"mode"`
		Level    game.Level     `json:"level"`
		Guesses  []DossierGuess `json:"my_guesses,omitempty"`
		Solution game.Code      `json:"solution,omitempty"`
		Score    float64        `json:"adjusted_score,omitzero"`
		Points   int            `json:"points,omitzero"`
	}

	// DossierGuess is a guess.
	DossierGuess struct {
		Code game.Code `json:"code"`
		At   time.Time `json:"at"`
	}
)

func (t *txn) dossierMember(m storage.Member) DossierMember {
	date := func(d int) string {
		if d == 0 {
			return ""
		}
		return league.Day(d).String()
	}
	member := DossierMember{
		Name: m.Name, Games: m.Games, Wins: m.Wins, LastCounted: date(m.Day), Counted: m.Counted, LastDaily: date(m.DailyDay),
		Streak: t.streak(m), BestStreak: m.Streak.Best, Rating: m.Rating.Value, Deviation: m.Rating.Deviation, Volatility: m.Rating.Volatility,
	}
	if m.Rating.At != 0 {
		member.LastDuel = m.Rating.At.Time()
	}
	for _, sum := range m.Tallies {
		member.Tallies = append(member.Tallies, DossierTally{sum.Choice.Mode, sum.Choice.Level, sum.Games, sum.Wins, sum.Raw, float64(sum.Adjusted) / thousandths})
	}
	return member
}

// dossierScores lists adjusted scores or, for shared boards, points. A result has only one of them.
func dossierScores(run storage.Run) (scores []float64) {
	for _, result := range run.Results {
		scores = append(scores, float64(result.Score)/thousandths+float64(result.Points))
	}
	return scores
}

// dossierDeed names nobody else, and leaves out what a moderator wrote about another player.
func dossierDeed(deed storage.Deed, player uint64) DossierDeed {
	if deed.Target != 0 && deed.Target != player {
		deed.Note, deed.Amount = "", 0
	}
	return DossierDeed{deed.At.Time(), deed.Action, deed.By == player, deed.Target == player, deed.Event, deed.Amount, deed.Note}
}

func dossierGame(b *Board, player uint64) DossierGame {
	g := DossierGame{Started: b.Started.Time(), Channel: b.Channel, Mode: b.Rules.Mode, Level: b.Rules.Level, Solution: b.Game.Solution()}
	for _, move := range b.Moves {
		if p := b.Players[move.By]; p.ID == player {
			g.Guesses, g.Points = append(g.Guesses, DossierGuess{move.Guess, move.At.Time()}), p.Points
		}
	}
	if b.Scored() && len(g.Guesses) > 0 {
		g.Score = float64(b.Score) / thousandths
	}
	return g
}
