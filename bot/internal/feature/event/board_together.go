package event

import (
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/season"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// TogetherKind is a channel's board in a together event, with a look.
func TogetherKind(look ui.Look) *core.Kind {
	return &core.Kind{
		Name: "together", Leaderboard: storage.EventsRanking, Shared: true, Ranked: true,
		Deadline: boardDeadline, MayGuess: mayGuessTogether, CheckAim: refuseLateAnswer, Hidden: isHidden, Playing: enteredRounds,
		Stop: func(t *core.Tx, _ *core.Board) (storage.Cut, error) { return storage.GivenUp, t.NeedModerator() },
		Points: func(_ *core.Tx, b *core.Board, s *solver.Solver) {
			for i, earned := range league.SharedPoints(season.GradesAsSeen(b, s), s.Remaining(b.Game.Turns()), b.Guessers(), len(b.Players)) {
				b.Players[i].Points = earned
			}
		},
		Awaited: othersPlay,
		Ended:   roundEnded,
		Describe: func(t *core.Tx, b *core.Board, v *ui.Board) {
			v.Look = look
			describeBoard(t, b, &v.Contest)
			hideDisqualified(t, b, v)
		},
	}
}

// hideDisqualified credits no points to those who are disqualified. They stay stored, for a reinstatement.
func hideDisqualified(t *core.Tx, b *core.Board, v *ui.Board) {
	for i, p := range v.Players {
		if p.Points == 0 {
			continue
		}
		if entrant, _ := t.Entrants(b.Contest).Get(p.ID); entrant.Disqualified {
			v.Players[i].Points = 0
		}
	}
}

func roundEnded(t *core.Tx, b *core.Board) error {
	e, _ := t.Events().Get(b.Contest)
	switch {
	case b.Cut == storage.GivenUp:
		t.LogModeration(storage.LogEntry{Action: "skip", Event: e.ID, Amount: b.Round})
	case b.Cut != 0:
		postBoard(t, b)
	}
	guesses := make([]int, len(b.Players))
	for _, move := range b.Moves {
		guesses[move.By]++
	}
	for i, p := range b.Players {
		addResult(t, b.Contest, p.ID, storage.Result{Board: b.ID, Round: b.Round, Guesses: guesses[i], Points: p.Points})
	}
	if e, _ = t.Events().Get(b.Contest); isOpen(t, e) {
		return nextRound(t, e)
	}
	return nil
}

// mayGuessTogether applies the event's cooldown, and the channel's house rules where they are stricter.
func mayGuessTogether(t *core.Tx, b *core.Board) error {
	e, _ := t.Events().Get(b.Contest)
	entrant, err := enter(t, e)
	if err != nil {
		return err
	}
	house := board.HouseRules(t)
	house.Cooldown = max(house.Cooldown, e.Plan.Cooldown)
	// The cooldown carries over, or whoever ends a board would also get the next one's first points.
	if results := entrant.Run.Results; len(results) > 0 && b.PlayerIndex(t.Caller.Player) < 0 {
		if before, found := board.Load(t, results[len(results)-1].Board); found {
			if err := board.CheckPace(t, before, storage.HouseRules{Cooldown: house.Cooldown}); err != nil {
				return err
			}
		}
	}
	return board.CheckPace(t, b, house)
}

// othersPlay goes by the board before, since entrants come and go.
func othersPlay(t *core.Tx, b *core.Board) bool {
	e, _ := t.Events().Get(b.Contest)
	before, found := board.LoadIfIntact(t, e.Previous)
	if !found {
		return e.Entrants > 1
	}
	return slices.ContainsFunc(before.Players, func(p storage.Player) bool { return p.ID != t.Caller.Player })
}

// refuseLateAnswer spots a guess that lost the race for the board before, and would waste a turn of this one.
func refuseLateAnswer(t *core.Tx, b *core.Board, code game.Code) error {
	if t.Now >= b.Started.Add(board.LateGuessWindow) {
		return nil
	}
	e, _ := t.Events().Get(b.Contest)
	before, found := board.LoadIfIntact(t, e.Previous)
	if found && t.Caller.ByChat && storage.At(t.Caller.Sent()) <= b.Started { // it waited behind the winning guess
		return board.RoundOver
	}
	if rules := b.Game.Rules(); found && !b.Won() && rules.Wins(rules.Score(before.Secret, code)) {
		return board.RoundOver
	}
	return nil
}

// enteredRounds lists the shared boards of a player's running events, which can be played without being opened.
func enteredRounds(t *core.Tx, player uint64) (boards []uint64) {
	for _, e := range listed(t) {
		if e.Stage == storage.Running && e.Board != 0 {
			t.Try(func() {
				if _, entered := t.Entrants(e.ID).Get(player); entered {
					boards = append(boards, e.Board)
				}
			})
		}
	}
	return boards
}
