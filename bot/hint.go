package bot

import (
	"context"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/game/solver"
)

func hintKinds() []string {
	return []string{string(app.CountHint), string(app.NudgeHint), string(app.MoveHint)}
}

func (r *router) hintFeature() feature {
	return feature{
		commands: []command{{path: "hint", run: r.hintCommand, options: []option{
			{name: "kind", about: "hint", kind: chat.StringOption, choices: hintKinds()},
		}}},
		buttons: map[action]handler{actHints: r.hintsButton, actHint: r.hintButton},
	}
}

func (r *router) hintCommand(ctx context.Context, c *call) (chat.Reply, error) {
	if c.Options["kind"] == "" {
		return r.offerHints(ctx, c, current)
	}
	return r.hint(ctx, c, current, app.HintKind(c.Options["kind"]))
}

func (r *router) hintsButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.offerHints(ctx, c, c.button.id(0))
}

func (r *router) hintButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.hint(ctx, c, c.button.id(0), app.HintKind(c.button.text(1)))
}

// offerHints names the price before anything is given away.
func (r *router) offerHints(ctx context.Context, c *call, id uint64) (chat.Reply, error) {
	b, err := r.app.Hintable(ctx, c.caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	var kinds []chat.Button
	for _, kind := range hintKinds() {
		kinds = append(kinds, v.button("hint_"+kind, chat.Primary, actHint, idArg(b.ID), kind))
	}
	return c.screen(chat.Message{
		Content: lines(v.Say("hint.offer"), small(v.boardTitle(b.Kind, b.Game.Rules()))),
		Rows:    rows(kinds, row(v.button("back", chat.Plain, actKeypad, idArg(b.ID)))),
	})
}

// hint is public on a shared board, whose players all pay for it.
func (r *router) hint(ctx context.Context, c *call, id uint64, kind app.HintKind) (chat.Reply, error) {
	hint, err := r.app.Hint(ctx, c.caller, id, kind)
	if err != nil {
		return chat.Reply{}, err
	}
	b := &hint.Board
	b.Hinted = true
	told := c.own().hint(hint, kind)
	if b.Private() {
		return c.screen(c.own().keypadMessage(b, told, hint.Move))
	}
	v := c.shared()
	return c.announce(b, told, chat.Message{Content: lines(
		v.hint(hint, kind), small(dotted(v.boardTitle(b.Kind, b.Game.Rules()), v.Say("board.hinted"))),
	)})
}

func (v voice) hint(hint app.Hint, kind app.HintKind) string {
	rules := hint.Board.Game.Rules()
	var told string
	switch kind {
	case app.CountHint:
		told = v.Count("hint.count", hint.Count)
	case app.NudgeHint:
		told = v.fact(rules, hint.Nudge)
	case app.MoveHint:
		told = v.Say("hint.move", "code", string(hint.Move))
		if familyOf(rules) != digits {
			told += " (" + v.spelled(rules, hint.Move) + ")"
		}
	}
	return v.emoji("💡") + told
}

func (v voice) fact(rules game.Rules, fact solver.Fact) string {
	switch fact.Kind {
	case solver.NothingYet:
		return v.Say("nudge.nothing_yet")
	case solver.OneOf:
		var symbols []string
		for _, letter := range []byte(fact.Letters) {
			symbols = append(symbols, v.symbol(rules, letter))
		}
		return v.Say("nudge.one_of", "symbols", strings.Join(symbols, ", "))
	}
	ids := map[solver.FactKind]string{
		solver.Absent: "nudge.absent", solver.Present: "nudge.present", solver.At: "nudge.at", solver.NotAt: "nudge.not_at", solver.AtLeast: "nudge.at_least",
	}
	return v.Say(ids[fact.Kind], "symbol", v.symbol(rules, fact.Letter), "place", strconv.Itoa(fact.Place+1), "times", strconv.Itoa(fact.Count))
}
