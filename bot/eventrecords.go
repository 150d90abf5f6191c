package bot

import (
	"context"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/storage"
)

func (r *router) eventRecordsFeature() feature {
	standings := func(ctx context.Context, c *call, e storage.Event) (chat.Reply, error) {
		return r.standings(ctx, c, e.ID, 0)
	}
	return feature{
		commands: []command{
			r.eventCommand("standings", app.WantPlayed, standings),
			r.eventCommand("boards", app.WantPlayed, r.entrantBoards, entrantOption()),
			r.eventCommand("export", app.WantPlayed, r.exportEvent),
			{path: "event log", run: r.deeds},
		},
		buttons: map[action]handler{actEntrant: r.entrantBoard, actLog: r.deeds},
	}
}

func (r *router) entrantBoards(ctx context.Context, c *call, e storage.Event) (chat.Reply, error) {
	entry, err := r.app.Entry(ctx, c.caller, e, c.id("player"))
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	place := v.Say("event.entry", "rank", v.Number(entry.Rank), "total", v.eventTotal(e, entry.Score))
	if entry.Disqualified {
		place = v.Say("export.disqualified")
	}
	out := []string{dotted(bold(v.name(entry.Name)), place)}
	var buttons []chat.Button
	for _, b := range entry.Boards {
		round := strconv.Itoa(b.Round)
		out = append(out, ordinal(b.Round, e.Plan.Boards)+" "+v.entrantResult(&b, entry.Player))
		buttons = append(buttons, chat.Button{ID: actEntrant.id(idArg(b.ID)), Label: round})
	}
	return aside(chat.Message{
		Embeds: []chat.Embed{{Title: v.eventTitle(e), Color: colorPlaying, Description: lines(out...)}},
		Rows:   slices.Collect(slices.Chunk(buttons, 5)),
	})
}

// entrantResult sums up a player's part in a board.
func (v voice) entrantResult(b *app.Board, player uint64) string {
	i := slices.IndexFunc(b.Players, func(p storage.Player) bool { return p.ID == player })
	switch {
	case !b.Game.Over():
		return v.Count("event.board_open", b.Game.Played())
	case !b.Private() && i >= 0:
		return v.Count("table.points", b.Players[i].Points)
	case b.Game.Status() == game.Won:
		return v.Count("daily.solved", b.Game.Played(), "score", v.score(b.Score))
	}
	return v.Say("daily.unsolved")
}

func (r *router) entrantBoard(ctx context.Context, c *call) (chat.Reply, error) {
	if _, err := r.app.ModeratorClock(ctx, c.caller); err != nil {
		return chat.Reply{}, err
	}
	b, err := r.app.Board(ctx, c.caller, c.button.id(0))
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	m := chat.Message{Embeds: v.boardEmbed(&b, b.Game.Played())}
	if b.Game.Over() {
		m.Content, m.Rows = v.ending(&b), rows(row(v.button("review", chat.Primary, actReview, idArg(b.ID))))
	}
	return aside(m)
}

func (r *router) exportEvent(ctx context.Context, c *call, e storage.Event) (chat.Reply, error) {
	v := c.own()
	if !c.mayAttach() {
		return chat.Reply{}, objection(v.Say("permission.missing", "channel", channelMention(c.Channel), "permissions", bold(v.Say("permission.attach"))))
	}
	var data []byte
	err := r.app.Heavy(ctx, func() error {
		entries, err := r.app.Entries(ctx, c.caller, e)
		if err == nil {
			data, err = v.spreadsheet(e, entries)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	name := "event-" + strconv.FormatUint(e.ID, 10) + ".csv"
	return aside(chat.Message{Content: c.sayOf("export.done", e), Files: []chat.File{{Name: name, ContentType: "text/csv; charset=utf-8", Data: data}}})
}

func (r *router) deeds(ctx context.Context, c *call) (chat.Reply, error) {
	log, err := r.app.Log(ctx, c.caller, c.button.number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	var out []string
	for _, d := range log.Entries {
		note := d.Note // a setup command's is markup already
		if d.Action != "setup" {
			note = inert(shorten(note, longestReason))
		}
		deed := v.Say("deed."+d.Action, "event", "#"+strconv.FormatUint(d.Event, 10), "player", v.name(shorten(d.TargetName, reviewName)),
			"points", v.signed(d.Amount), "round", strconv.Itoa(d.Amount), "duration", v.duration(time.Duration(d.Amount)*time.Second))
		out = append(out, lines(small(dotted(absolute(d.At), v.name(shorten(d.ByName, reviewName)))), dotted(deed, note)))
	}
	if len(out) == 0 {
		out = append(out, v.Say("deed.none"))
	}
	return c.screen(chat.Message{
		Embeds: []chat.Embed{{Title: v.Say("deed.title"), Color: colorPlaying, Description: lines(out...), Footer: v.pageOf(log.Number, log.Pages)}},
		Rows:   rows(v.pager(log.Number, log.Pages, actLog)),
	})
}
