package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

func (r *router) stopFeature() feature {
	return feature{
		commands: []command{{path: "mastermind stop", run: r.stopCommand}},
		buttons:  map[action]handler{actAskStop: r.askStop, actStop: r.stopButton},
	}
}

func (r *router) stopCommand(ctx context.Context, c *call) (chat.Reply, error) {
	// With a channel game at hand too, a ranked board may not be what is meant, and is too dear to lose by mistake.
	t, err := r.app.Table(ctx, c.caller)
	if err != nil || !t.Current.Private() || !t.Current.Ranked() || t.Current.ID == 0 || len(t.Others) == 0 || t.Others[0].Private() {
		return r.stop(ctx, c, current)
	}
	v := c.own()
	m := v.stopQuestion(&t.Current)
	m.Rows = append(m.Rows, row(v.button("stop_channel", chat.Plain, actStop, idArg(t.Others[0].ID))))
	return aside(m)
}

func (r *router) stopButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.stop(ctx, c, c.button.id(0))
}

func (r *router) stop(ctx context.Context, c *call, id uint64) (chat.Reply, error) {
	move, err := r.app.Stop(ctx, c.caller, id)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate || move.Private():
		return c.screen(folding(c.own().keypadMessage(&move.Board, "", ""), &move.Board, c.own().ending(&move.Board)))
	}
	v := c.shared()
	m := v.boardMessage(&move.Board, "")
	m.Content = lines(v.Say("ending.stopped_by", "name", v.name(c.User.Name)), v.solution(&move.Board))
	return c.announce(&move.Board, "", folding(m, &move.Board, m.Content))
}

func (r *router) askStop(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	v := c.own()
	switch {
	case err != nil:
		return chat.Reply{}, err
	case b.Game.Over():
		return c.screen(v.keypadMessage(&b, "", ""))
	}
	return c.screen(v.stopQuestion(&b))
}

func (v voice) stopQuestion(b *app.Board) chat.Message {
	question := v.Say("stop.ask")
	if b.Kind == storage.DuelBoard {
		question = v.Say("stop.ask_duel")
	} else if b.Ranked() && b.Private() {
		question = v.Say("stop.ask_ranked", "guesses", strconv.Itoa(b.Rules.Turns+1))
	}
	return chat.Message{Content: question, Embeds: v.boardEmbed(b, b.Game.Played()), Rows: rows(row(
		v.button("keep_playing", chat.Primary, actKeypad, idArg(b.ID)), v.button("really_stop", chat.Danger, actStop, idArg(b.ID)),
	))}
}
