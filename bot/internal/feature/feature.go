// Package feature says what a feature can add to the bot. Each package below it is one thing that a user would name,
// with its rules, its commands, its screens and its tests, and has a function Feature that lists what it adds.
//
// Within a feature, a handler (in a file of commands) reads the request, calls one use case, and chooses who sees the
// answer. A use case is a function that runs a transaction and returns a view. A screen words a view, and
// reads no record.
package feature

import (
	"cmp"
	"fmt"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Feature is what one package adds to the bot. Any part may be missing.
type Feature struct {
	Commands  []router.Command
	Buttons   map[action.Action]router.Handler // modals too
	FollowUps []router.FollowUp
	Chat      *router.Chat // one feature has it

	// These are keyed by numbers that are stored, and that package storage lists.
	Boards map[storage.BoardKind]*core.Kind
	Timers map[storage.TimerKind]core.TimerWork
	Posts  outbox.Kinds
	Data   map[storage.ErasureStep]core.PlayerData

	// BeforeCommit ends every update, of any feature.
	BeforeCommit []func(*core.Tx)
	// Samples make one of each shape of message that the feature sends, for `mastermind check`.
	Samples []func(ui.Renderer) []ui.Sample
}

// Join makes one feature of many. It panics if two claim the same command, button or stored number.
func Join(features ...Feature) (all Feature) {
	paths := map[string]bool{}
	for _, f := range features {
		for _, c := range f.Commands {
			paths = merge(paths, map[string]bool{c.Path: true})
		}
		all.Commands, all.FollowUps = append(all.Commands, f.Commands...), append(all.FollowUps, f.FollowUps...)
		all.Chat = cmp.Or(all.Chat, f.Chat)
		all.Buttons, all.Boards = merge(all.Buttons, f.Buttons), merge(all.Boards, f.Boards)
		all.Timers, all.Posts, all.Data = merge(all.Timers, f.Timers), merge(all.Posts, f.Posts), merge(all.Data, f.Data)
		all.BeforeCommit, all.Samples = append(all.BeforeCommit, f.BeforeCommit...), append(all.Samples, f.Samples...)
	}
	return all
}

func merge[M ~map[K]V, K comparable, V any](all, more M) M {
	if all == nil {
		all = M{}
	}
	for key, value := range more {
		if _, taken := all[key]; taken {
			panic(fmt.Sprintf("two features claim the %T %v", key, key))
		}
		all[key] = value
	}
	return all
}

// Tables is the part that transactions need.
func (f Feature) Tables() core.Tables {
	return core.Tables{Boards: f.Boards, Timers: f.Timers, Data: f.Data, BeforeCommit: f.BeforeCommit}
}

// Routes is the part that the router needs.
func (f Feature) Routes() router.Routes {
	return router.Routes{Commands: f.Commands, Buttons: f.Buttons, FollowUps: f.FollowUps, Chat: f.Chat}
}
