package app

import (
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/game/solver"
	"mastermind/storage"
)

// enterSeason makes a game count for the caller, who is about to join it, unless their day is used up.
// As its first player they use up one of their counted games.
func (t *txn) enterSeason(b *board, m *storage.Member, p *storage.Player) {
	// A change of zone can turn the date back; that opens no new day.
	if today := int(t.today()); today > m.Day {
		m.Day, m.Counted = today, t.count(gamesCounter(today, p.ID))
	}
	p.Shared = len(b.Players) > 0
	if m.Counted >= league.CountedGames {
		return
	}
	p.Season, p.Day = int(t.season()), m.Day
	if !p.Shared {
		m.Counted++
		t.seasonDay(m, p)
	}
}

// stepIn is for when someone else joins a player's game, takes a hint on it or ends it. The player gets their
// counted game back at once, and earns by their guesses, unless they had come far enough to keep it.
func (t *txn) stepIn(b *board) {
	if !b.kind.seasonal || b.custom() || b.Hinted || t.damaged {
		return
	}
	for i := range b.Players {
		switch p := &b.Players[i]; {
		case p.Shared || p.Kept > 0:
		case p.Season == 0:
			p.Shared = true
		case i == 0 && t.staysOwn(b):
			p.Kept = b.loneGuesses()
		default:
			p.Shared, p.Day = true, t.countsFor(b, i)
			t.changeMember(p.ID, func(m *storage.Member) {
				d := t.seasonDay(m, p)
				if d.Counted = max(d.Counted-1, 0); m.Day == p.Day {
					m.Counted = d.Counted
				}
			})
		}
	}
}

func (t *txn) staysOwn(b *board) bool {
	s, err := t.app.solver(b.game.Rules())
	return err == nil && league.StaysOwn(s, b.loneGuesses())
}

// loneGuesses counts the guesses that a game's first player made before anyone else's.
func (b *board) loneGuesses() int {
	if other := slices.IndexFunc(b.Moves, func(m storage.Move) bool { return m.By != 0 }); other >= 0 {
		return other
	}
	return len(b.Moves)
}

// countsFor returns the day that a game counts for. A game that release 1 began does not store it.
func (t *txn) countsFor(b *board, player int) int {
	if day := b.Players[player].Day; day != 0 {
		return day
	}
	first := b.Moves[slices.Index(b.guessers(), player)]
	return int(league.DayOf(first.At.Time(), t.zone()))
}

// noteHint marks a game's first hint, which is the caller's. No later guess earns points.
func (t *txn) noteHint(b *board) {
	i := b.playerIndex(t.caller.Player)
	if i < 0 || len(b.Players) > 1 {
		t.stepIn(b)
	}
	if i >= 0 {
		b.Players[i].Hinted = true
	}
	b.Hinted, b.Unaided = true, len(b.Moves)
}

// giveSeasonPoints works out what an ordinary game earns each of its players.
func (t *txn) giveSeasonPoints(b *board, s *solver.Solver) {
	if t.damaged {
		return
	}
	if len(b.Players) > 1 || b.endedByOthers() {
		t.stepIn(b)
	}
	var shares []league.Share
	if slices.ContainsFunc(b.Players, func(p storage.Player) bool { return p.Shared && p.Season != 0 }) {
		shares = b.shares(s)
	}
	for i := range b.Players {
		switch p := &b.Players[i]; {
		case p.Season == 0:
		case p.Shared:
			t.creditShare(p, shares[i])
		case p.Kept > 0:
			score := league.ScoreIfFinished(s, b.game.Rules(), b.game.Turns()[:p.Kept], b.Secret)
			t.creditOwn(b, i, league.SoloPoints(min(score, worstWin(b.Rules)*thousandths), int(s.Par())))
		case b.won() && !b.Hinted:
			t.creditOwn(b, i, league.SoloPoints(b.Score, int(s.Par())))
		}
	}
}

// shares judges the guesses that were made without a hint.
func (b *board) shares(s *solver.Solver) []league.Share {
	turns := b.game.Turns()
	if b.Hinted {
		turns = turns[:b.Unaided]
	}
	return league.SeasonShares(s, b.game.Rules(), turns, b.guessers(), len(b.Players))
}

func (t *txn) creditShare(p *storage.Player, share league.Share) {
	if p.Hinted {
		share.Points = 0
	}
	if share.Size > 0 {
		t.credit(p, share.Points, func(d league.DayScore) league.DayScore { return d.WithShare(share) })
	}
}

func (t *txn) creditOwn(b *board, player, points int) {
	p := &b.Players[player]
	p.Day = t.countsFor(b, player)
	t.credit(p, points, func(d league.DayScore) league.DayScore { return d.WithOwn(points) })
}

// giveDailyPoints adds a solved daily to its day, beside the counted games.
func (t *txn) giveDailyPoints(b *board, s *solver.Solver) {
	if !b.won() {
		return
	}
	p, points := &b.Players[0], league.SoloPoints(b.Score, int(s.Par()))
	p.Day, p.Season = int(b.Contest), int(league.Day(b.Contest).Season())
	t.credit(p, points, func(d league.DayScore) league.DayScore {
		d.Daily = points
		return d
	})
}
