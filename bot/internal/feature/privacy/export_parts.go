package privacy

import (
	"slices"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/season"
	"mastermind/game"
	"mastermind/storage"
)

// The parts of an Export. They are not the stored records, so that an export reads
// plainly, and a field added to a record cannot slip into it unseen.
type (
	// ExportMember is a player's running totals.
	ExportMember struct {
		Name        string        `json:"name"`
		Mode        game.Mode     `json:"chosen_mode,omitempty"`
		Level       game.Level    `json:"chosen_level,omitempty"`
		Games       int           `json:"games"`
		Wins        int           `json:"wins"`
		Tallies     []ExportTally `json:"solo_games,omitempty"`
		LastCounted string        `json:"last_day_with_counted_games,omitempty"`
		Counted     int           `json:"counted_games_that_day,omitzero"`
		Days        []ExportDay   `json:"season_days,omitempty"`
		LastDaily   string        `json:"last_daily,omitempty"`
		Streak      int           `json:"streak"`
		Puzzles     ExportPuzzles `json:"puzzles,omitzero"`
		BestStreak  int           `json:"best_streak"`
		Rating      float64       `json:"rating,omitzero"`
		Deviation   float64       `json:"rating_deviation,omitzero"`
		Volatility  float64       `json:"rating_volatility,omitzero"`
		LastDuel    time.Time     `json:"last_rated_duel,omitzero"`
		Rivals      []ExportRival `json:"head_to_head,omitempty"`
		PastRivals  ExportRival   `json:"against_earlier_opponents,omitzero"`
	}

	// ExportDay is what a day adds to a season, if it is among the best.
	ExportDay struct {
		Date         string  `json:"date"`
		Points       int     `json:"points"`
		Counted      int     `json:"counted_games"`
		Own          int     `json:"counted_games_points"`
		SharedGames  float64 `json:"shared_games"`
		SharedPoints int     `json:"shared_games_points"`
		Daily        int     `json:"daily_points"`
	}

	// ExportPuzzles is a player's record at puzzles.
	ExportPuzzles struct {
		Rated      int       `json:"rated"`
		Rating     float64   `json:"rating"`
		Deviation  float64   `json:"rating_deviation"`
		Volatility float64   `json:"rating_volatility"`
		LastRated  time.Time `json:"last_rated,omitzero"`
		Streak     int       `json:"streak"`
		BestStreak int       `json:"best_streak"`
	}
	// ExportTally sums the solo games of one rule set.
	ExportTally struct {
		Mode     game.Mode  `json:"mode"`
		Level    game.Level `json:"level"`
		Games    int        `json:"games"`
		Wins     []int      `json:"wins_by_number_of_guesses,omitempty"`
		Raw      int        `json:"total_guesses"`
		Adjusted float64    `json:"total_adjusted_score"`
		Best     float64    `json:"best_adjusted_score,omitzero"`
		Recent   []float64  `json:"latest_adjusted_scores,omitempty"`
	}

	// ExportStanding is a line of a leaderboard.
	ExportStanding struct {
		Score float64 `json:"score"`
		Count int     `json:"count,omitzero"`
	}

	// ExportLogEntry is a line of the moderators' log.
	ExportLogEntry struct {
		At      time.Time `json:"at"`
		Action  string    `json:"action"`
		ByMe    bool      `json:"by_me"`
		AboutMe bool      `json:"about_me"`
		Event   uint64    `json:"event,omitzero"`
		Amount  int       `json:"amount,omitzero"`
		Note    string    `json:"note,omitempty"`
	}

	// ExportGame is a player's part in a game.
	ExportGame struct {
		Started     time.Time     `json:"started"`
		Channel     uint64        `json:"channel,string"`
		Mode        game.Mode     `json:"mode"`
		Level       game.Level    `json:"level"`
		Kind        string        `json:"kind"`
		Length      int           `json:"length"`
		Symbols     int           `json:"symbols"`
		Repeats     bool          `json:"repeats"`
		Hard        bool          `json:"hard,omitzero"`
		Given       []game.Code   `json:"given_guesses,omitempty"`
		Guesses     []ExportGuess `json:"my_guesses,omitempty"`
		StruckOut   string        `json:"my_notes_struck_out,omitempty"`
		Certain     string        `json:"my_notes_certain,omitempty"`
		Solution    game.Code     `json:"solution,omitempty"`
		Score       float64       `json:"adjusted_score,omitzero"`
		Points      int           `json:"points,omitzero"`
		BotStrength uint8         `json:"bot_strength,omitzero"`
		BotGuesses  []game.Code   `json:"bot_guesses,omitempty"`
	}

	// ExportGuess is a guess.
	ExportGuess struct {
		Code      game.Code `json:"code"`
		At        time.Time `json:"at"`
		AfterHint bool      `json:"after_hint,omitzero"`
		Suggested game.Code `json:"suggested,omitempty"`
	}
)

func exportMember(t *core.Tx, m storage.Member) ExportMember {
	date := func(d int) string {
		if d == 0 {
			return ""
		}
		return league.Day(d).String()
	}
	member := ExportMember{
		Name: m.Name, Mode: m.Choice.Mode, Level: m.Choice.Level, Games: m.Games, Wins: m.Wins, LastCounted: date(m.Day), Counted: m.Counted, LastDaily: date(m.DailyDay),
		Streak: rank.Streak(t, m), BestStreak: m.Streak.Best, Rating: m.Rating.Value, Deviation: m.Rating.Deviation, Volatility: m.Rating.Volatility,
	}
	member.Rivals, member.PastRivals = exportRivals(m), ExportRival{m.PastRivals.Wins, m.PastRivals.Losses, m.PastRivals.Draws}
	p := m.Puzzles
	member.Puzzles = ExportPuzzles{p.Rating.Games, p.Rating.Value, p.Rating.Deviation, p.Rating.Volatility, core.TimeOf(p.Rating.At), p.Streak, p.BestStreak}
	if m.Rating.At != 0 {
		member.LastDuel = m.Rating.At.Time()
	}
	for _, d := range m.Days {
		games := float64(d.SharedSize) / league.WholeGame
		member.Days = append(member.Days, ExportDay{date(d.Day), season.DayScore(d).Points(), d.Counted, d.Own, games, d.SharedPoints, d.Daily})
	}
	for _, sum := range m.Tallies {
		tally := ExportTally{sum.Choice.Mode, sum.Choice.Level, sum.Games, sum.Wins, sum.Raw, float64(sum.Adjusted) / league.Thousandths, float64(sum.Best) / league.Thousandths, nil}
		for _, score := range sum.Recent {
			tally.Recent = append(tally.Recent, float64(score)/league.Thousandths)
		}
		member.Tallies = append(member.Tallies, tally)
	}
	return member
}

// exportLogEntry names nobody else. Moderators' notes stay with moderators, but for a ban's reason, whose option says
// that the player can read it, and for what the player wrote themselves about no other player.
func exportLogEntry(logged storage.LogEntry, player uint64) ExportLogEntry {
	entry := ExportLogEntry{At: logged.At.Time(), Action: logged.Action, ByMe: logged.By == player, AboutMe: logged.Target == player, Event: logged.Event}
	if logged.Target == 0 || entry.AboutMe {
		entry.Amount = logged.Amount
	}
	if logged.Target == 0 || entry.AboutMe && (logged.Action == "ban" || logged.Action == "ban_for") {
		entry.Note = logged.Note
	}
	return entry
}

func exportGame(b *core.Board, player uint64) ExportGame {
	g := ExportGame{Started: b.Started.Time(), Channel: b.Channel, Mode: b.Rules.Mode, Level: b.Rules.Level, Solution: b.Game.Solution()}
	g.Kind, g.Given = b.Kind.Name, b.Puzzle.Given
	g.Length, g.Symbols, g.Repeats, g.Hard = b.Rules.Length, len(b.Rules.Letters), b.Rules.Repeats, b.Rules.Hard
	for i, move := range b.Moves {
		if p := b.Players[move.By]; p.ID == player {
			guess := ExportGuess{Code: move.Guess, At: move.At.Time(), AfterHint: slices.Contains(b.Aided, i)}
			if i < len(b.Suggested) {
				guess.Suggested = b.Suggested[i]
			}
			g.Guesses, g.Points = append(g.Guesses, guess), p.Points
		}
	}
	if i := b.NotesIndex(player); i >= 0 {
		g.StruckOut, g.Certain = b.Notes[i].Out, b.Notes[i].Certain
	}
	if g.BotStrength = b.Bot.Strength; b.Game.Over() { // until then, they would give away the score to beat
		g.BotGuesses = b.Bot.Guesses
	}
	if b.Scored() && len(g.Guesses) > 0 {
		g.Score = float64(b.Score) / league.Thousandths
	}
	return g
}

// ExportRival is a head-to-head record. It does not name the opponent.
type ExportRival struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

func exportRivals(m storage.Member) (rivals []ExportRival) {
	for _, r := range m.Rivals {
		rivals = append(rivals, ExportRival{r.Wins, r.Losses, r.Draws})
	}
	return rivals
}

// ExportBan is a ban, as its player exports it.
type ExportBan struct {
	At     time.Time `json:"at"`
	Until  time.Time `json:"until,omitzero"`
	Reason string    `json:"reason,omitempty"`
}

func exportBan(t *core.Tx, player uint64) *ExportBan {
	if ban, found := t.Bans().Get(player); found {
		return &ExportBan{ban.At.Time(), core.TimeOf(ban.Until), ban.Reason}
	}
	return nil
}
