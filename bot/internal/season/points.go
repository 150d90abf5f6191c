package season

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/game/solver"
	"mastermind/storage"
)

// Enter makes a game count for the caller, who is about to join it, unless their day is used up.
// As its first player they use up one of their counted games.
func Enter(t *core.Tx, b *core.Board, m *storage.Member, p *storage.Player) {
	// A change of zone can turn the date back; that opens no new day.
	if today := int(t.Today()); today > m.Day {
		m.Day, m.Counted = today, core.Count(t, GamesCounter(today, p.ID))
	}
	dropOldDays(t, m, p.ID)
	p.Shared = len(b.Players) > 0
	if m.Counted >= league.CountedGames {
		return
	}
	p.Season, p.Day = int(t.Season()), m.Day
	if !p.Shared {
		m.Counted++
		dayRecord(t, m, p)
	}
}

// Share is for when someone else joins a player's game, takes a hint on it or ends it. The player gets their
// counted game back at once, and earns by their guesses, unless they had come far enough to keep it.
func Share(t *core.Tx, b *core.Board) {
	if !b.Kind.Seasonal || b.Custom() || b.Hinted || t.SettingsDamaged {
		return
	}
	for i := range b.Players {
		switch p := &b.Players[i]; {
		case p.Shared || p.Kept > 0:
		case p.Season == 0:
			p.Shared = true
		case i == 0 && staysOwn(t, b):
			p.Kept = loneGuesses(b)
		default:
			p.Shared, p.Day = true, dayOf(t, b, i)
			core.ChangeMember(t, p.ID, func(m *storage.Member) {
				d := dayRecord(t, m, p)
				if d.Counted = max(d.Counted-1, 0); m.Day == p.Day {
					m.Counted = d.Counted
				}
			})
		}
	}
}

func staysOwn(t *core.Tx, b *core.Board) bool {
	s, err := t.App.Solver(b.Game.Rules())
	return err == nil && league.StaysOwn(s, b.Game.Rules(), b.Game.Turns()[:loneGuesses(b)])
}

// loneGuesses counts the guesses that a game's first player made before anyone else's.
func loneGuesses(b *core.Board) int {
	if other := slices.IndexFunc(b.Moves, func(m storage.Move) bool { return m.By != 0 }); other >= 0 {
		return other
	}
	return len(b.Moves)
}

// dayOf returns the day that a game counts for. A game that release 1 began does not store it.
func dayOf(t *core.Tx, b *core.Board, player int) int {
	if day := b.Players[player].Day; day != 0 {
		return day
	}
	first := b.Moves[slices.Index(b.Guessers(), player)]
	return int(league.DayOf(first.At.Time(), t.Zone()))
}

// NoteHint marks a game's first hint, which is the caller's. No later guess earns points.
func NoteHint(t *core.Tx, b *core.Board) {
	i := b.PlayerIndex(t.Caller.Player)
	if i < 0 || len(b.Players) > 1 {
		Share(t, b)
	}
	if i >= 0 {
		b.Players[i].Hinted = true
	}
	b.Hinted, b.Unaided = true, len(b.Moves)
}

// GivePoints works out what an ordinary game earns each of its players.
func GivePoints(t *core.Tx, b *core.Board, s *solver.Solver) {
	if t.SettingsDamaged {
		return
	}
	if len(b.Players) > 1 || b.EndedByOthers() {
		Share(t, b)
	}
	var shares []league.Share
	if slices.ContainsFunc(b.Players, func(p storage.Player) bool { return p.Shared && p.Season != 0 }) {
		shares = sharesOf(b, s)
	}
	for i := range b.Players {
		switch p := &b.Players[i]; {
		case p.Season == 0:
		case p.Shared:
			creditShare(t, p, shares[i])
		case p.Kept > 0:
			score := league.ScoreIfFinished(s, b.Game.Rules(), b.Game.Turns()[:p.Kept], b.Secret)
			creditOwn(t, b, i, league.SoloPoints(core.CapWin(b.Rules, score), int(s.Par())))
		case b.Won() && !b.Hinted:
			creditOwn(t, b, i, league.SoloPoints(b.Score, int(s.Par())))
		}
	}
}

// sharesOf judges the guesses that were made without a hint, and notes for each player how theirs counted.
func sharesOf(b *core.Board, s *solver.Solver) []league.Share {
	grades := GradesAsSeen(b, s)
	for i, grade := range grades {
		switch p := &b.Players[b.Moves[i].By]; grade {
		case league.Sound:
			p.Sound++
		case league.Careless:
			p.Careless++
		case league.Wasted:
			p.Wasted++
		}
	}
	return league.SeasonShares(s, b.Game.Rules(), grades, b.Guessers(), len(b.Players))
}

func creditShare(t *core.Tx, p *storage.Player, share league.Share) {
	if p.Hinted {
		share.Points = 0
	}
	if share.Size > 0 {
		Credit(t, p, share.Points, func(d league.DayScore) league.DayScore { return d.WithShare(share) })
	}
}

func creditOwn(t *core.Tx, b *core.Board, player, points int) {
	p := &b.Players[player]
	p.Day = dayOf(t, b, player)
	Credit(t, p, points, func(d league.DayScore) league.DayScore { return d.WithOwn(points) })
}

// GamesCounter keeps a player who erases their data from getting a day's counted games twice.
func GamesCounter(day int, player uint64) core.Counter {
	return core.Counter{storage.GamesCounter, uint64(day), player}
}
