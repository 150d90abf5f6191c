package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// DuelOffer challenges a player, and pings them, or is open to anyone.
func (r Renderer) DuelOffer(duel app.Duel) chat.Message {
	m := chat.Message{Embeds: r.duelTerms(duel, r.Say("duel.expires", "when", relative(duel.Deadline))), Rows: rows(r.answerButtons(duel))}
	id, opponent := "duel.offer_open", duel.Sides[1].Player
	if opponent != 0 {
		id, m.Pings = "duel.offer", []uint64{opponent}
	}
	m.Content = r.emoji("⚔️") + r.Say(id, "opponent", userMention(opponent), "name", r.name(duel.Sides[0].Name))
	return m
}

func (r Renderer) answerButtons(duel app.Duel) []chat.Button {
	id := action.IDArg(duel.ID)
	return row(r.button("accept", chat.Success, action.Accept, id), r.button("decline", chat.Plain, action.Decline, id))
}

// DuelRefusal is a refusal with the buttons by which a player goes on with the duel that caused it.
func (r Renderer) DuelRefusal(refusal app.DuelRefusal, player uint64) chat.Message {
	m, duel := r.Refusal(refusal.Refusal), refusal.Duel
	switch answers := r.answerButtons(duel); {
	case duel.Stage == app.Running:
		m.Content, m.Rows = lines(m.Content, r.aboutDuel("duel.between", duel)), r.playDuel(duel)
	case duel.Stage == app.Finished:
		m.Rows = rows(row(r.resultButton(duel.ID)))
	case duel.Stage != app.Pending:
	case duel.Sides[0].Player == player:
		m.Rows = rows(answers[1:])
	default:
		offer := r.DuelOffer(duel)
		if duel.Sides[1].Player == 0 { // only its maker can withdraw it
			answers = answers[:1]
		}
		m.Content, m.Embeds, m.Rows = lines(m.Content, offer.Content), offer.Embeds, rows(answers)
	}
	return m
}

func (r Renderer) aboutDuel(id string, duel app.Duel) string {
	return r.Say(id, "name", r.name(duel.Sides[0].Name), "opponent", r.name(duel.Sides[1].Name))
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
	say := func(id string) string { return r.aboutDuel(id, duel) }
	// It stays after a withdrawal too, since a pest withdraws before anyone can decline.
	refuse := rows(row(r.challengesButton(false)))
	switch toAnyone := duel.Sides[1].Player == 0; {
	case duel.Stage == app.Pending && toAnyone:
		return chat.Message{Content: say("duel.expired_open")}
	case toAnyone:
		return chat.Message{Content: say("duel.withdrawn_open")}
	case duel.Stage == app.Pending:
		return chat.Message{Content: say("duel.expired")}
	case duel.Stage == app.Cancelled && by == duel.Sides[0].Player:
		return chat.Message{Content: say("duel.withdrawn"), Rows: refuse}
	case duel.Stage == app.Cancelled:
		return chat.Message{Content: say("duel.declined"), Rows: refuse}
	}
	// Its words must stay true after the duel, since the bot cannot edit it everywhere.
	return chat.Message{
		Content: r.emoji("⚔️") + say("duel.accepted"), Rows: r.playDuel(duel),
		Embeds: r.duelTerms(duel, r.Say("duel.deadline", "when", relative(duel.Deadline))),
	}
}

// DuelAccepted pings the challenger.
func (r Renderer) DuelAccepted(duel app.Duel) chat.Message {
	challenger := duel.Sides[0].Player
	said := r.Say("duel.your_move", "player", userMention(challenger), "opponent", r.name(duel.Sides[1].Name))
	return chat.Message{Content: said, Pings: []uint64{challenger}, Rows: r.playDuel(duel)}
}

func (r Renderer) playDuel(duel app.Duel) [][]chat.Button {
	return rows(row(r.button("play", chat.Success, action.Duel, action.IDArg(duel.ID))))
}

// DuelClosed replaces the offer of a duel that has ended.
func (r Renderer) DuelClosed(duel app.Duel) chat.Message {
	return chat.Message{Content: r.emoji("⚔️") + r.aboutDuel("duel.closed", duel), Rows: rows(row(r.resultButton(duel.ID)))}
}

func (r Renderer) resultButton(duel uint64) chat.Button {
	return r.button("duel_result", chat.Plain, action.Duel, action.IDArg(duel))
}
