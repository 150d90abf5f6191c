package duel

import (
	"context"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// Strengths lists the bot's, from the weakest.
func Strengths() []solver.Strength {
	return []solver.Strength{solver.Novice, solver.Careful, solver.Coach}
}

// botKind is a duel with the bot. Nobody waits for it and nothing is at stake, so it is one private board, and no Duel is stored.
func botKind() *core.Kind {
	return &core.Kind{Name: "bot duel", Scored: true, Deadline: board.ExpireWhenIdle, Describe: describeBot}
}

// botDuel is the part of a board's view that only a duel with the bot has.
type botDuel struct {
	Strength solver.Strength
	Turns    []game.Turn // the bot's, and no more of them than the player has made
	Result   Duel        // once the player's board is over. The bot's side is the second, and has no name yet
}

func describeBot(t *core.Tx, b *core.Board, v *ui.Board) {
	played, _ := game.New(v.Rules, b.Bot.Secret, b.Bot.Guesses...) // it was stored as the engine had played it
	turns := played.Turns()
	duel := botDuel{Strength: solver.Strength(b.Bot.Strength), Turns: turns[:min(len(turns), len(v.Turns))]}
	if s, err := t.App.Solver(v.Rules); err == nil && v.Over() {
		bot := ui.Board{Rules: v.Rules, Turns: turns, Ending: ui.OutOfTurns}
		if played.Status() == game.Won {
			bot.Ending = ui.Solved
		}
		own, other := sideOn(s, *v), sideOn(s, bot)
		own.Name, own.Forfeit = b.OwnerName, b.Cut != 0
		own.Won, other.Won = !own.Forfeit && own.Total < other.Total, own.Forfeit || other.Total < own.Total
		duel.Result = Duel{Rules: v.Rules, Boards: 1, Stage: storage.Finished, Sides: [2]Side{own, other}}
		duel.Result.Deciding = decidingGuess(t, duel.Result)
	}
	v.Look = botLook(duel)
}

// sideOn scores a side that has played one board, as a duel between people would.
func sideOn(s *solver.Solver, b ui.Board) Side {
	rules := storage.Rules(b.Rules)
	score, guesses := int(s.Adjusted(b.Turns)), core.Unsolved(rules)
	if b.Won() {
		score, guesses = core.CapWin(rules, score), len(b.Turns)
	}
	return Side{PlayedAll: true, Total: league.Hundredths(score), Guesses: guesses, Boards: []ui.Board{b}}
}

// BotRules returns the rules of the duel with the bot that the caller could begin here.
func BotRules(ctx context.Context, a *core.App, c *core.Caller, choice storage.Choice) (game.Rules, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (game.Rules, error) {
		rules, err := board.Rules(t, choice, true)
		return rules.Ranked(), err
	})
}

// PlayBot begins a duel with the bot, unless the caller has one under way.
func PlayBot(ctx context.Context, a *core.App, c *core.Caller, choice storage.Choice, strength solver.Strength) (ui.Opened, error) {
	if !slices.Contains(Strengths(), strength) {
		return ui.Opened{}, core.BadValue
	}
	rules, err := BotRules(ctx, a, c, choice)
	if err != nil {
		return ui.Opened{}, err
	}
	// The bot plays its whole game first, so that no search stands between a guess and its answer.
	var bot storage.BotGame
	err = a.WithSolver(ctx, rules, func(s *solver.Solver) (err error) {
		bot, err = botGame(s, rules, strength)
		return err
	})
	if err != nil {
		return ui.Opened{}, err
	}
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		if b, found := board.OpenOfKind(t, storage.BotDuelBoard); found {
			return board.ResumeInstead(t, b, b.Game.Rules() != rules || b.Bot.Strength != bot.Strength), nil
		}
		if err := board.MayStart(t, true); err != nil {
			return ui.Opened{}, err
		}
		record := board.NewRecord(t, storage.BotDuelBoard, rules)
		record.Bot = bot
		return board.OpenPrivate(t, record)
	})
}

// botGame draws a secret, and has the solver break it. The solver is given only the clues.
func botGame(s *solver.Solver, rules game.Rules, strength solver.Strength) (storage.BotGame, error) {
	secret, err := rules.Draw(cryptorand.Reader)
	if err != nil {
		return storage.BotGame{}, err
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	g, err := game.New(rules, secret)
	for err == nil && !g.Over() {
		g, err = g.Guess(s.Choose(strength, g.Turns(), random))
	}
	return storage.BotGame{Strength: uint8(strength), Secret: secret, Guesses: board.GuessesOf(g.Turns())}, err
}
