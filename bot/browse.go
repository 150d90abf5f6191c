package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// mostSwitches is how many other boards fit in a row.
const mostSwitches = 5

// browseFeature shows a board again, pages through it, and switches to another.
func (r *router) browseFeature() feature {
	return feature{
		commands: []command{{path: "mastermind board", run: r.board}},
		buttons:  map[action]handler{actBoard: r.board, actSwitch: r.switchBoard, actRows: r.turnPage},
	}
}

func (r *router) board(ctx context.Context, c *call) (chat.Reply, error) {
	return c.table(r.app.Table(ctx, c.caller))
}

func (r *router) switchBoard(ctx context.Context, c *call) (chat.Reply, error) {
	return c.table(r.app.Switch(ctx, c.caller, c.button.id(0)))
}

// table shows the player's current board, with a button for each of their others.
func (c *call) table(t app.Table, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	var m chat.Message
	switch b := &t.Current; {
	case b.ID == 0:
		m.Content = v.Say("board.elsewhere")
	case b.Private() || c.FromPrivate:
		m = v.keypadMessage(b, "", "")
	default:
		m = v.boardMessage(b, "")
	}
	var switches []chat.Button
	for _, other := range t.Others[:min(len(t.Others), mostSwitches)] {
		label := v.Say("kind." + kindName(other.Kind))
		if other.Event != "" {
			label = shorten(printable(other.Event), longestQuote)
		}
		switches = append(switches, chat.Button{ID: actSwitch.id(idArg(other.ID)), Label: v.Say("button.switch", "board", label)})
	}
	if len(switches) > 0 { // in place of the last row of a full keypad
		m.Rows = append(m.Rows[:min(len(m.Rows), 4)], switches)
	}
	return c.screen(m)
}

func (r *router) turnPage(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	if err != nil {
		return chat.Reply{}, err
	}
	v, upTo := c.own(), min(max(c.button.number(1), 1), b.Game.Played())
	buttons := v.earlierButton(&b, upTo)
	if upTo < b.Game.Played() {
		buttons = append(buttons, v.button("later", chat.Plain, actRows, idArg(b.ID), strconv.Itoa(upTo+boardRows)))
	}
	buttons = append(buttons, v.button("back", chat.Primary, actKeypad, idArg(b.ID)))
	return c.screen(chat.Message{Embeds: v.boardEmbed(&b, upTo), Rows: rows(buttons)})
}
