package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

func (r *router) seasonFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind-setup points", run: r.askPoints, options: []option{
				{name: "player", about: "player", kind: chat.UserOption, required: true},
				{name: "amount", about: "amount", kind: chat.IntegerOption, required: true, min: -app.MaxAdjustment, max: app.MaxAdjustment},
			}},
			{path: "mastermind-setup reset-season", run: r.askReset},
		},
		buttons: map[action]handler{actPoints: r.adjustPoints, actReset: r.resetSeason},
	}
}

func offerArgs(offer app.Offer) []string {
	return []string{strconv.Itoa(int(offer.Season)), idArg(offer.Deed)}
}

func (b buttonID) offer() app.Offer {
	return app.Offer{Season: league.Season(b.number(0)), Deed: b.id(1)}
}

func (r *router) askPoints(ctx context.Context, c *call) (chat.Reply, error) {
	player, amount := c.person("player"), c.integer("amount", 0)
	offer, err := r.app.Propose(ctx, c.caller, player)
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	return c.confirm(
		v.Say("season.ask_points", "name", v.name(player.Name), "season", v.season(offer.Season),
			"change", v.signed(amount), "from", v.Number(offer.Points), "to", v.Number(max(offer.Points+amount, 0))),
		v.button("confirm", chat.Danger, actPoints, append(offerArgs(offer.Offer), idArg(player.ID), strconv.Itoa(amount))...),
	)
}

func (r *router) adjustPoints(ctx context.Context, c *call) (chat.Reply, error) {
	total, err := r.app.AdjustPoints(ctx, c.caller, c.button.offer(), c.button.id(2), c.button.number(3))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.screen(chat.Message{Content: c.own().Count("season.adjusted", total)})
}

func (r *router) askReset(ctx context.Context, c *call) (chat.Reply, error) {
	offer, err := r.app.Propose(ctx, c.caller, app.Person{})
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	return c.confirm(v.Say("season.ask_reset", "season", v.season(offer.Season)), v.button("really_reset", chat.Danger, actReset, offerArgs(offer.Offer)...))
}

func (r *router) resetSeason(ctx context.Context, c *call) (chat.Reply, error) {
	season, err := r.app.ResetSeason(ctx, c.caller, c.button.offer())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.screen(chat.Message{Content: c.own().Say("season.reset", "season", c.own().season(season))})
}
