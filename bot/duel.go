package bot

import (
	"context"
	"errors"
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/storage"
)

func (r *router) duelFeature() feature {
	return feature{
		commands: []command{{path: "duel", run: r.duel, options: []option{
			{name: "opponent", about: "opponent", kind: chat.UserOption, required: true}, modeOption(), levelOption(),
			{name: "boards", about: "duel_boards", kind: chat.IntegerOption, min: 1, max: app.MaxDuelBoards},
		}}},
		buttons: map[action]handler{actAccept: r.answerDuel, actDecline: r.answerDuel, actDuel: r.playDuel},
	}
}

func (r *router) duel(ctx context.Context, c *call) (chat.Reply, error) {
	duel, err := r.app.OfferDuel(ctx, c.caller, c.person("opponent"), c.choice(), c.integer("boards", 1))
	if err != nil {
		return chat.Reply{}, err
	}
	v, opponent := c.shared(), duel.Sides[1].Player
	return aloud(chat.Message{
		Content: v.emoji("⚔️") + v.Say("duel.offer", "opponent", userMention(opponent), "name", v.name(duel.Sides[0].Name)),
		Embeds:  v.duelTerms(duel, v.Say("duel.expires", "when", relative(duel.Deadline))),
		Pings:   []uint64{opponent},
		Rows:    rows(row(v.button("accept", chat.Success, actAccept, idArg(duel.ID)), v.button("decline", chat.Plain, actDecline, idArg(duel.ID)))),
	})
}

func (v voice) duelTerms(duel storage.Duel, deadline string) []chat.Embed {
	var unrated string
	if !duel.Rated {
		unrated = v.Say("duel.unrated", "duels", strconv.Itoa(app.RatedDuels))
	}
	return []chat.Embed{{
		Title: v.boardTitle(storage.DuelBoard, game.Rules(duel.Rules)), Color: colorPlaying,
		Description: lines(v.Count("duel.terms", duel.Boards), deadline, unrated),
	}}
}

func (r *router) answerDuel(ctx context.Context, c *call) (chat.Reply, error) {
	duel, err := r.app.AnswerDuel(ctx, c.caller, c.button.id(0), c.button.action == actAccept)
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.shared()
	say := func(id string) string {
		return v.Say(id, "name", v.name(duel.Sides[0].Name), "opponent", v.name(duel.Sides[1].Name))
	}
	reply := chat.Reply{Update: true}
	switch {
	case duel.Stage == storage.Pending:
		reply.Content = say("duel.expired")
	case duel.Stage == storage.Cancelled && c.User.ID == duel.Sides[0].Player:
		reply.Content = say("duel.withdrawn")
	case duel.Stage == storage.Cancelled:
		reply.Content = say("duel.declined")
	default:
		reply.Content = v.emoji("⚔️") + say("duel.accepted")
		reply.Embeds = v.duelTerms(duel, v.Say("duel.deadline", "when", relative(duel.Deadline)))
		reply.Rows = rows(row(v.button("play", chat.Success, actDuel, idArg(duel.ID))))
		// An edit notifies nobody, and the challenger forfeits if they never learn of it.
		challenger := duel.Sides[0].Player
		reply.Public = &chat.Message{Content: v.Say("duel.your_move", "player", userMention(challenger)), Pings: []uint64{challenger}, Rows: reply.Rows}
	}
	return reply, nil
}

func (r *router) playDuel(ctx context.Context, c *call) (chat.Reply, error) {
	opening, err := r.app.PlayDuel(ctx, c.caller, c.button.id(0))
	if !errors.Is(err, app.DuelOver) {
		return c.opened(opening, err)
	}
	// Where the bot may not post, this is the only way to the result.
	result, err := r.app.DuelResult(ctx, c.caller, c.button.id(0))
	if err != nil {
		return chat.Reply{}, err
	}
	m := c.own().duelResult(result.Duel, result.Boards)
	m.Content = lines(c.own().Say("refusal."+string(app.DuelOver)), m.Content)
	return aside(m)
}

// duelResult shows both players' boards, as richly as Discord's limits allow in this language.
func (v voice) duelResult(duel storage.Duel, boards []app.Board) (m chat.Message) {
	rules := game.Rules(duel.Rules)
	letters := func(turn game.Turn) string { return "`" + string(turn.Guess) + "`" }
	for _, guess := range []func(game.Turn) string{
		func(turn game.Turn) string { return v.code(rules, turn.Guess) + " " + v.briefVerdict(rules, turn.Clue) },
		func(turn game.Turn) string { return letters(turn) + " " + v.briefVerdict(rules, turn.Clue) },
		letters,
	} {
		if m = v.duelMessage(duel, boards, guess); m.Check() == nil {
			break
		}
	}
	return m
}

func (v voice) duelMessage(duel storage.Duel, boards []app.Board, guess func(game.Turn) string) chat.Message {
	m := chat.Message{
		Content: v.emoji("⚔️") + v.Say("duel.nobody_won", "name", v.name(duel.Sides[0].Name), "opponent", v.name(duel.Sides[1].Name)),
		Rows:    rows(row(v.tabButton(storage.DuelRanking, 0, "leaderboard"))),
	}
	for i, side := range duel.Sides {
		embed := chat.Embed{Color: colorOver, Description: v.duelSide(duel, side)}
		if side.Won {
			embed.Color = colorWon
			m.Content = v.emoji("⚔️") + v.Say("duel.won", "name", v.name(side.Name), "opponent", v.name(duel.Sides[1-i].Name))
		}
		for _, b := range boards {
			if b.Owner == side.Player && b.Game.Over() && b.Game.Played() > 0 {
				embed.Fields = append(embed.Fields, v.duelBoard(&b, guess))
			}
		}
		m.Embeds = append(m.Embeds, embed)
	}
	return m
}

func (v voice) duelSide(duel storage.Duel, side storage.Side) string {
	var result, rated string
	if side.Forfeit {
		result = v.Say("duel.forfeit")
	} else if len(side.Run.Results) == duel.Boards {
		result = v.Say("duel.total", "score", v.hundredths(app.Total(side.Run, duel.Rules, duel.Boards, false)))
	}
	if duel.Rated && side.Player != 0 {
		rated = v.Say("duel.rating", "rating", rating(side.After, side.Provisional), "change", v.signed(side.After-side.Before))
	}
	return lines(dotted(bold(v.name(side.Name)), result), rated)
}

func (v voice) duelBoard(b *app.Board, guess func(game.Turn) string) chat.Field {
	var guesses []string
	for _, turn := range b.Game.Turns() {
		guesses = append(guesses, guess(turn))
	}
	heading := "duel.board"
	if b.Cut != 0 {
		heading = "duel.board_unfinished"
	} else if b.Game.Status() != game.Won {
		heading = "duel.board_unsolved"
	}
	return chat.Field{Name: v.Say(heading, "round", strconv.Itoa(b.Round), "score", v.score(b.Score)), Value: lines(guesses...)}
}
