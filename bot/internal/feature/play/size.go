package app

import (
	"cmp"
	"context"

	"mastermind/game"
	"mastermind/game/solver"
)

// Size is how a game differs from its mode's usual rules. What is left zero or nil stays as usual.
type Size struct {
	Length, Symbols int
	Repeats         *bool
	Hard            bool
}

// Apply returns the rules at this size. If there can be none, its error is a *game.SizeError.
func (s Size) Apply(rules game.Rules) (game.Rules, error) {
	rules.Hard = s.Hard
	return rules.Resize(cmp.Or(s.Length, rules.Length), cmp.Or(s.Symbols, len(rules.Letters)), *cmp.Or(s.Repeats, &rules.Repeats))
}

// StartSized is Start, for a game of another size or in hard mode.
func (a *App) StartSized(ctx context.Context, c *Caller, choice Choice, size Size, private bool) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		rules, err := t.sizedRules(choice, size, private || c.Server == 0)
		switch {
		case err != nil:
			return Opened{}, err
		case private:
			return t.startPractice(rules)
		}
		return t.startChannelGame(rules)
	})
}

func (t *txn) sizedRules(choice Choice, size Size, own bool) (game.Rules, error) {
	rules, err := t.rules(choice, own)
	if err != nil {
		return rules, err
	}
	return size.Apply(rules)
}

// Sizing is a game that a player is putting together.
type Sizing struct {
	Rules           game.Rules
	Custom, Coached bool
	InServer        bool
}

// Sizing returns what a size would make of the caller's next game.
func (a *App) Sizing(ctx context.Context, c *Caller, choice Choice, size Size) (Sizing, error) {
	return view(ctx, a, c, func(t *txn) (Sizing, error) {
		rules, err := t.sizedRules(choice, size, true)
		return Sizing{rules, isCustom(rules), rules.CodeCount() <= solver.MaxCodes, c.Server != 0}, err
	})
}
