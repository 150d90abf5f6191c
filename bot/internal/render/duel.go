package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// DuelOffer challenges a player, and pings them.
func (r Renderer) DuelOffer(duel app.Duel) chat.Message {
	opponent := duel.Sides[1].Player
	return chat.Message{
		Content: r.emoji("⚔️") + r.Say("duel.offer", "opponent", userMention(opponent), "name", r.name(duel.Sides[0].Name)),
		Embeds:  r.duelTerms(duel, r.Say("duel.expires", "when", relative(duel.Deadline))),
		Pings:   []uint64{opponent},
		Rows:    rows(row(r.button("accept", chat.Success, action.Accept, action.IDArg(duel.ID)), r.button("decline", chat.Plain, action.Decline, action.IDArg(duel.ID)))),
	}
}

func (r Renderer) duelTerms(duel app.Duel, deadline string) []chat.Embed {
	var unrated string
	if !duel.Rated {
		unrated = r.Say("duel.unrated", "duels", strconv.Itoa(app.RatedDuels))
	}
	return []chat.Embed{{
		Title: r.boardTitle(&app.Board{Kind: app.DuelKind, Rules: duel.Rules}), Color: colorPlaying,
		Description: lines(r.Count("duel.terms", duel.Boards), deadline, unrated),
	}}
}

// DuelAnswered replaces an offer after a player's answer.
func (r Renderer) DuelAnswered(duel app.Duel, by uint64) chat.Message {
	say := func(id string) string {
		return r.Say(id, "name", r.name(duel.Sides[0].Name), "opponent", r.name(duel.Sides[1].Name))
	}
	// It stays after a withdrawal too, since a pest withdraws before anyone can decline.
	refuse := rows(row(r.challengesButton(false)))
	switch {
	case duel.Stage == app.Pending:
		return chat.Message{Content: say("duel.expired")}
	case duel.Stage == app.Cancelled && by == duel.Sides[0].Player:
		return chat.Message{Content: say("duel.withdrawn"), Rows: refuse}
	case duel.Stage == app.Cancelled:
		return chat.Message{Content: say("duel.declined"), Rows: refuse}
	}
	return chat.Message{
		Content: r.emoji("⚔️") + say("duel.accepted"), Rows: r.playDuel(duel),
		Embeds: r.duelTerms(duel, r.Say("duel.deadline", "when", relative(duel.Deadline))),
	}
}

// DuelAccepted pings the challenger.
func (r Renderer) DuelAccepted(duel app.Duel) chat.Message {
	challenger := duel.Sides[0].Player
	return chat.Message{Content: r.Say("duel.your_move", "player", userMention(challenger)), Pings: []uint64{challenger}, Rows: r.playDuel(duel)}
}

func (r Renderer) playDuel(duel app.Duel) [][]chat.Button {
	return rows(row(r.button("play", chat.Success, action.Duel, action.IDArg(duel.ID))))
}
