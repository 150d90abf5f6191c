package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

func confirmationArgs(c app.Confirmation) []string {
	return []string{strconv.Itoa(int(c.Season)), action.IDArg(c.Logged)}
}

// AskPoints asks before a player's points are changed.
func (r Renderer) AskPoints(p app.Proposal, player app.Person, amount int) chat.Message {
	return r.confirm(
		r.Say("season.ask_points", "name", r.name(player.Name), "season", r.season(p.Season), "change", r.signed(amount), "from", r.Number(p.From), "to", r.Number(p.To)),
		r.button("confirm", chat.Danger, action.Points, append(confirmationArgs(p.Confirmation), action.IDArg(player.ID), strconv.Itoa(amount))...),
	)
}

// PointsChanged gives a player's new total.
func (r Renderer) PointsChanged(total int) chat.Message {
	return chat.Message{Content: r.Count("season.adjusted", total)}
}

// AskReset asks before a season is emptied.
func (r Renderer) AskReset(c app.Confirmation) chat.Message {
	return r.confirm(r.Say("season.ask_reset", "season", r.season(c.Season)), r.button("really_reset", chat.Danger, action.Reset, confirmationArgs(c)...))
}

// SeasonReset confirms that a season is empty.
func (r Renderer) SeasonReset(season league.Season) chat.Message {
	return chat.Message{Content: r.Say("season.reset", "season", r.season(season))}
}
