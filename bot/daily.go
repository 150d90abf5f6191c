package bot

import (
	"context"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

func (r *router) dailyFeature() feature {
	return feature{
		commands: []command{{path: "daily", run: r.daily}},
		buttons:  map[action]handler{actDaily: r.daily, actShare: r.share},
	}
}

func (r *router) daily(ctx context.Context, c *call) (chat.Reply, error) {
	o, err := r.app.Daily(ctx, c.caller)
	if err == nil && o.Game.Over() {
		return aside(c.own().keypadMessage(&o.Board, c.own().Say("daily.done", "when", relative(o.NextDaily)), ""))
	}
	return c.opened(o, err)
}

func (r *router) share(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case b.Kind != storage.DailyBoard || !b.Game.Over():
		return chat.Reply{}, app.NotFinished
	}
	v, rules := c.shared(), b.Game.Rules()
	result, streak := v.Say("daily.unsolved"), ""
	if b.Game.Status() == game.Won {
		result = v.Count("daily.solved", b.Game.Played(), "score", v.score(b.Score))
		if b.Streak > 1 {
			streak = v.emoji("🔥") + v.Count("daily.streak", b.Streak)
		}
	}
	return aloud(chat.Message{
		Content: lines(
			dotted(bold(v.name(b.OwnerName)), v.Say("kind.daily"), v.day(league.Day(b.Contest))),
			result, v.grid(rules, b.Game.Turns()), streak,
		),
		Rows: rows(row(v.button("daily", chat.Primary, actDaily))),
	})
}

// grid shows the clues without the guesses, in marks that differ in shape as well as colour.
func (v voice) grid(rules game.Rules, turns []game.Turn) string {
	var out []string
	for i, turn := range turns {
		exact, right := turn.Clue.Exact, turn.Clue.Right
		if rules.Wins(turn.Clue) {
			exact = right
		}
		if v.wordsOnly {
			out = append(out, v.Say("daily.row_in_words", "turn", strconv.Itoa(i+1), "verdict", v.verdict(rules, turn.Clue)))
		} else {
			out = append(out, strings.Repeat("🟩", exact)+strings.Repeat("🟡", right-exact)+strings.Repeat("▫️", rules.Length-right))
		}
	}
	return lines(out...)
}
