package duel

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// offerScreen challenges a player, and pings them, or is open to anyone.
func offerScreen(r ui.Renderer, duel Duel) chat.Message {
	m := chat.Message{Rows: ui.Rows(answerButtons(r, duel))}
	id, opponent := "duel.offer_open", duel.Sides[1].Player
	if opponent != 0 {
		id, m.Pings = "duel.offer", []uint64{opponent}
	} else { // its maker may learn within a minute that nobody is there
		m.Rows[0] = append(m.Rows[0], duelBotButton(r, duel.Rules.Mode, duel.Rules.Level))
	}
	said := r.Emoji("⚔️") + r.Say(id, "opponent", ui.UserMention(opponent), "name", r.Name(duel.Sides[0].Name))
	m.Content = ui.Paragraphs(said, terms(r, duel, r.Say("duel.expires", "when", ui.Relative(duel.Deadline))))
	return m
}

func answerButtons(r ui.Renderer, duel Duel) []chat.Button {
	id := action.IDArg(duel.ID)
	return ui.Row(r.Button("accept", chat.Success, action.Accept, id), r.Button("decline", chat.Plain, action.Decline, id))
}

// refusalScreen is a refusal with the buttons by which a player goes on with the duel that caused it.
func refusalScreen(r ui.Renderer, refusal blockedBy, player uint64) chat.Message {
	m, duel := router.RefusalMessage(r, refusal.Refusal), refusal.Duel
	switch answers := answerButtons(r, duel); {
	case duel.Stage == storage.Running:
		m.Content, m.Rows = ui.Lines(m.Content, aboutDuel(r, "duel.between", duel)), playButton(r, duel)
	case duel.Stage == storage.Finished:
		m.Rows = ui.Rows(ui.Row(resultButton(r, duel.ID)))
	case duel.Stage != storage.Pending:
	case duel.Sides[0].Player == player:
		m.Rows = ui.Rows(answers[1:])
	default:
		offer := offerScreen(r, duel)
		if duel.Sides[1].Player == 0 { // only its maker can withdraw it
			answers = answers[:1]
		}
		m.Content, m.Rows = ui.Lines(m.Content, offer.Content), ui.Rows(answers)
	}
	return m
}

func aboutDuel(r ui.Renderer, id string, duel Duel) string {
	return r.Say(id, "name", r.Name(duel.Sides[0].Name), "opponent", r.Name(duel.Sides[1].Name))
}

func terms(r ui.Renderer, duel Duel, deadline string) string {
	var unrated string
	if !duel.Rated {
		unrated = r.Say("duel.unrated", "duels", strconv.Itoa(MaxRatedPerDay))
	}
	return ui.Lines(ui.Bold(ui.BoardTitle(r, &ui.Board{Look: look(progress{}), Rules: duel.Rules})), r.Count("duel.terms", duel.Boards), deadline, unrated)
}

// answeredScreen replaces an offer after a player's answer.
func answeredScreen(r ui.Renderer, duel Duel, by uint64) chat.Message {
	say := func(id string) string { return aboutDuel(r, id, duel) }
	// It stays after a withdrawal too, since a pest withdraws before anyone can decline.
	refuse := ui.Row(ui.ChallengesButton(r, false))
	bot := duelBotButton(r, duel.Rules.Mode, duel.Rules.Level)
	switch toAnyone := duel.Sides[1].Player == 0; {
	case duel.Stage == storage.Pending:
		return lapsedScreen(r, duel)
	case toAnyone:
		return chat.Message{Content: say("duel.withdrawn_open"), Rows: ui.Rows(ui.Row(bot))}
	case duel.Stage == storage.Cancelled && by == duel.Sides[0].Player:
		return chat.Message{Content: say("duel.withdrawn"), Rows: ui.Rows(append(refuse, bot))}
	case duel.Stage == storage.Cancelled:
		return chat.Message{Content: say("duel.declined"), Rows: ui.Rows(append(refuse, bot))}
	}
	// Its words must stay true after the duel, since the bot cannot edit it everywhere.
	return chat.Message{
		Content: ui.Paragraphs(r.Emoji("⚔️")+say("duel.accepted"), terms(r, duel, r.Say("duel.deadline", "when", ui.Relative(duel.Deadline)))),
		Rows:    playButton(r, duel),
	}
}

// lapsedScreen replaces an offer whose time is up.
func lapsedScreen(r ui.Renderer, duel Duel) chat.Message {
	id := "duel.expired"
	if duel.Sides[1].Player == 0 {
		id = "duel.expired_open"
	}
	return chat.Message{Content: aboutDuel(r, id, duel), Rows: ui.Rows(ui.Row(duelBotButton(r, duel.Rules.Mode, duel.Rules.Level)))}
}

// acceptedScreen pings the challenger.
func acceptedScreen(r ui.Renderer, duel Duel) chat.Message {
	challenger := duel.Sides[0].Player
	said := r.Say("duel.your_move", "player", ui.UserMention(challenger), "opponent", r.Name(duel.Sides[1].Name))
	return chat.Message{Content: said, Pings: []uint64{challenger}, Rows: playButton(r, duel)}
}

func playButton(r ui.Renderer, duel Duel) [][]chat.Button {
	return ui.Rows(ui.Row(r.Button("play", chat.Success, action.Duel, action.IDArg(duel.ID))))
}

// closedScreen replaces the offer of a duel that has ended.
func closedScreen(r ui.Renderer, duel Duel) chat.Message {
	return chat.Message{Content: r.Emoji("⚔️") + aboutDuel(r, "duel.closed", duel), Rows: ui.Rows(ui.Row(resultButton(r, duel.ID)))}
}

func resultButton(r ui.Renderer, duel uint64) chat.Button {
	return r.Button("duel_result", chat.Plain, action.Duel, action.IDArg(duel))
}
