package play

import (
	"cmp"
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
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

func sizedRules(t *core.Tx, choice storage.Choice, size Size, own bool) (game.Rules, error) {
	rules, err := board.Rules(t, choice, own)
	if err != nil || size == (Size{}) {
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

// PreviewSize returns what a size would make of the caller's next game.
func PreviewSize(ctx context.Context, a *core.App, c *core.Caller, choice storage.Choice, size Size) (Sizing, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Sizing, error) {
		rules, err := sizedRules(t, choice, size, true)
		return Sizing{rules, core.IsCustom(rules), rules.CodeCount() <= solver.MaxCodes, !c.Alone()}, err
	})
}
