package board

import (
	"context"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// ViewOf is all that leaves a transaction of a board. It holds no running game's secret.
func ViewOf(t *core.Tx, b *core.Board) ui.Board {
	v := ui.Board{
		ID: b.ID, Private: !b.Kind.Shared, Ranked: b.Kind.Ranked, Owner: b.Owner, OwnerName: b.OwnerName, Started: b.Started.Time(), Ended: core.TimeOf(b.Ended),
		Rules: b.Game.Rules(), Turns: b.Game.Turns(), Guessers: b.Guessers(), Players: make([]ui.Player, len(b.Players)), Hinted: b.Hinted, Aided: b.Aided, Suggested: b.Suggested,
		Ending: endingOf(b), Solution: b.Game.Solution(), Scored: b.Scored(), Score: b.Score, ResultPosted: b.ResultPosted, ReviewPosted: b.ReviewPosted, NoPoints: whyNoPoints(t, b),
		CanStop: MayControl(t, b), CanHint: MayControl(t, b) && !b.Kind.Ranked,
		Contest: ui.Contest{ID: b.Contest, Round: b.Round, Match: b.Match},
	}
	coached := v.Rules.CodeCount() <= solver.MaxCodes && !b.Kind.Exercise
	v.Custom, v.Given, v.HasReview, v.CanHint = b.Custom(), len(b.Puzzle.Given), coached, v.CanHint && coached
	v.Seasonal = b.Kind.Seasonal && !v.Custom && (t.Caller == nil || !t.Caller.Alone())
	v.Compared = b.Kind.Scored && !v.Custom && !b.Hinted
	v.BestScore, v.FewestGuesses = b.BestScore, b.FewestGuesses
	v.Direct, v.Notes = !v.Private && t.Caller != nil && t.Caller.Alone(), notesView(t, b, v.Turns)
	v.Newcomer = t.Caller != nil && core.MemberIfIntact(t, t.Caller.Player).Games < newcomerGames
	if len(b.Moves) == 0 && !v.Over() {
		v.Way = QuickestWay(t, b.Channel, v.Solo())
	}
	for i, p := range b.Players {
		v.Players[i] = ui.Player{
			ID: p.ID, Name: p.Name, Points: p.Points, Worth: p.Worth, DayPoints: p.DayPoints,
			Shared: p.Shared, DayFull: p.Shared && (p.Season == 0 || p.Points < p.Worth),
			Kept: p.Kept > 0, Hinted: p.Hinted, Sound: p.Sound, Careless: p.Careless, Wasted: p.Wasted,
		}
	}
	if v.Ranked && v.Private && !b.Kind.Exercise && v.Ending != ui.Displaced {
		v.Unsolved = core.Unsolved(b.Rules)
	}
	if b.Won() && coached {
		if s, err := t.App.Solver(v.Rules); err == nil {
			v.Par, v.Luck = int(s.Par()), b.Score-len(v.Turns)*league.Thousandths
			if b.Score >= core.WorstWin(b.Rules)*league.Thousandths { // the stored score was cut off there
				AddLuck(&v, s)
			}
		}
	}
	b.Kind.Describe(t, b, &v)
	return v
}

func endingOf(b *core.Board) ui.Ending {
	switch status := b.Game.Status(); {
	case status == game.InProgress:
		return ui.NotEnded
	case status == game.Won:
		return ui.Solved
	case status == game.Lost:
		return ui.OutOfTurns
	case b.Cut == storage.TimedOut:
		return ui.TimedOut
	case b.Cut == storage.Displaced:
		return ui.Displaced
	}
	return ui.Stopped
}

func whyNoPoints(t *core.Tx, b *core.Board) ui.NoPoints {
	switch {
	case !b.Kind.Seasonal || !b.Game.Over() || t.Caller != nil && t.Caller.Alone():
		return ""
	case b.Custom():
		return ui.CustomRules
	case t.SettingsDamaged:
		return ui.SettingsDamaged
	case b.Scored() && b.Won() && b.Players[0].Season == 0:
		return ui.DayUsedUp
	}
	return ""
}

// Get returns a board that the caller may see.
func Get(ctx context.Context, a *core.App, c *core.Caller, id uint64) (ui.Board, error) {
	return ViewWith(ctx, a, c, id, Visible)
}

// ViewWith shows the board that load allows.
func ViewWith(ctx context.Context, a *core.App, c *core.Caller, id uint64, load func(*core.Tx, uint64) (*core.Board, error)) (ui.Board, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (ui.Board, error) {
		b, err := load(t, id)
		if err != nil {
			return ui.Board{}, err
		}
		return ViewOf(t, b), nil
	})
}

// AddLuck gives the view of a won game its par and its luck.
func AddLuck(b *ui.Board, s *solver.Solver) {
	b.Par, b.Luck = int(s.Par()), int(s.Adjusted(b.Turns))-len(b.Turns)*league.Thousandths
}

// FixedLook is the Describe of a kind whose boards all have one look, and no contest.
func FixedLook(look ui.Look) func(*core.Tx, *core.Board, *ui.Board) {
	return func(_ *core.Tx, _ *core.Board, v *ui.Board) { v.Look = look }
}
