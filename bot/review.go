package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/game"
	"mastermind/game/solver"
)

const (
	reviewSteps   = 12 // on a page
	reviewName    = 16 // characters of a player's name beside a step
	mostNarrowers = 5
)

func (r *router) reviewFeature() feature {
	return feature{
		commands: []command{{path: "mastermind review", run: r.openReview}},
		buttons:  map[action]handler{actReview: r.openReview, actSteps: r.reviewPage, actShow: r.showReview},
	}
}

// openReview leaves the finished board, with its buttons, where it is.
func (r *router) openReview(ctx context.Context, c *call) (chat.Reply, error) {
	id := c.button.id(0)
	if len(c.button.args) == 0 {
		id = current
	}
	m, err := r.review(ctx, c, id, 0, true)
	return chat.Reply{Message: m, Private: true}, err
}

func (r *router) reviewPage(ctx context.Context, c *call) (chat.Reply, error) {
	m, err := r.review(ctx, c, c.button.id(0), c.button.number(1), true)
	return chat.Reply{Message: m, Private: true, Update: c.FromPrivate}, err
}

func (r *router) showReview(ctx context.Context, c *call) (chat.Reply, error) {
	m, err := r.review(ctx, c, c.button.id(0), 0, false)
	return chat.Reply{Message: m}, err
}

func (r *router) review(ctx context.Context, c *call, id uint64, page int, private bool) (chat.Message, error) {
	review, err := r.app.Review(ctx, c.caller, id)
	if err != nil {
		return chat.Message{}, err
	}
	v, b := c.voiceFor(private), &review.Board
	pages := max(1, (len(review.Steps)+reviewSteps-1)/reviewSteps)
	page = min(max(page, 0), pages-1)
	m := chat.Message{Embeds: []chat.Embed{{
		Title: v.Say("review.title") + dot + v.boardTitle(b.Kind, b.Game.Rules()), Color: colorPlaying,
		Description: paragraphs(v.reviewed(b), v.steps(review, page), v.narrowers(review), bold(v.summary(b))),
		Footer:      dotted(v.Say("review.key"), v.pageOf(page, pages)),
	}}}
	if private {
		buttons := v.pager(page, pages, actSteps, idArg(b.ID))
		if c.Guild != 0 && len(review.Steps) > 0 && (!b.Private() || b.Owner == c.User.ID) {
			buttons = append(buttons, v.button("show", chat.Primary, actShow, idArg(b.ID)))
		}
		m.Rows = rows(append(buttons, v.menuButton()))
	}
	if page == 0 && len(review.Steps) > 0 {
		picture := v.reviewCard(review)
		r.illustrate(ctx, c, &m, "review.png", v.reviewAltText(picture), func(p *card.Painter) ([]byte, error) { return p.Review(picture) })
	}
	return m, nil
}

// reviewed says whose game it was, and its secret.
func (v voice) reviewed(b *app.Board) string {
	var player string
	if len(b.Players) == 1 {
		player = v.name(b.Players[0].Name)
	}
	return lines(dotted(player, v.occasion(b)), v.Say("review.secret", "code", v.code(b.Game.Rules(), b.Game.Solution())))
}

func (v voice) steps(review app.Review, page int) string {
	b := &review.Board
	rules, turns := b.Game.Rules(), b.Game.Turns()
	var out []string
	last := min(len(turns), (page+1)*reviewSteps)
	for i := page * reviewSteps; i < last; i++ {
		step := review.Steps[i]
		row := v.guessRow(rules, turns[i], i+1, last)
		if v.wordsOnly {
			row += " `" + string(turns[i].Guess) + "`"
		}
		var player string
		if len(b.Players) > 1 {
			player = v.name(shorten(b.Players[b.Moves[i].By].Name, reviewName))
		}
		after := v.Number(step.After)
		if rules.Wins(turns[i].Clue) {
			after = v.Say("review.found")
		}
		figures := v.Say("review.figures", "before", v.Number(step.Before), "after", after, "skill", strconv.Itoa(step.Skill), "luck", v.luck(step.Luck))
		out = append(out, lines(row, small(dotted(figures, player)), small(v.advice(step))))
	}
	return lines(out...)
}

func (v voice) advice(step solver.Step) string {
	var notes []string
	if step.Probe {
		notes = append(notes, v.Say("review.probe"))
	}
	if step.Overlooked > 0 {
		notes = append(notes, v.Say("review.overlooked", "turn", v.Number(step.Overlooked)))
	}
	if step.Better != "" {
		notes = append(notes, v.Say("review.better", "code", string(step.Better)))
	}
	return strings.Join(notes, " ")
}

func (v voice) luck(luck solver.Score) string {
	const half = 50 // of the tenth that is shown
	switch {
	case luck >= half:
		return "+" + v.Decimal(luck.Float(), 1)
	case luck <= -half:
		return "−" + v.Decimal(-luck.Float(), 1)
	}
	return v.Decimal(0, 1)
}

func (v voice) narrowers(review app.Review) string {
	players := review.Board.Players
	if len(players) < 2 {
		return ""
	}
	order := make([]int, len(players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return review.Shares[b] - review.Shares[a] })
	var shares []string
	for _, i := range order[:min(len(order), mostNarrowers)] {
		shares = append(shares, v.Say("review.share", "name", v.name(shorten(players[i].Name, reviewName)), "percent", strconv.Itoa(review.Shares[i])))
	}
	return v.Say("review.narrowed", "shares", strings.Join(shares, ", "))
}

func (v voice) summary(b *app.Board) string {
	if b.Game.Status() != game.Won {
		return v.Count("review.unsolved", b.Game.Played())
	}
	return v.Say("review.solved", "guesses", v.Number(b.Game.Played()),
		"score", v.Decimal(solver.Score(b.Score).Float(), 1), "par", v.Decimal(solver.Score(b.Par).Float(), 1))
}

func (v voice) reviewCard(review app.Review) card.Review {
	b := &review.Board
	rules, turns := b.Game.Rules(), b.Game.Turns()
	picture := card.Review{
		Title: v.Say("menu.title"), Subtitle: v.boardTitle(b.Kind, rules), Summary: v.summary(b),
		Rules: rules, Solution: b.Game.Solution(), Start: review.Steps[0].Before, StartLabel: v.Number(review.Steps[0].Before),
		Headings: card.Headings{
			Guess: v.Say("card.guess"), Left: v.Say("card.left"), Skill: v.Say("card.skill"), Luck: v.Say("card.luck"), Solution: v.Say("card.solution"),
		},
	}
	if len(b.Players) == 1 {
		picture.Subtitle = dotted(picture.Subtitle, printable(b.Players[0].Name))
	}
	for i, step := range review.Steps {
		// A long game shows how it began and how it ended.
		if i >= boardRows/2 && i < len(turns)-(boardRows-boardRows/2) {
			continue
		}
		row := card.Row{
			Number: i + 1, Guess: turns[i].Guess, Clue: v.verdict(rules, turns[i].Clue), Left: step.After, LeftLabel: v.Number(step.After),
			Skill: step.Skill, Luck: step.Luck.Float(), LuckLabel: v.luck(step.Luck),
		}
		if len(b.Players) > 1 {
			row.Player = printable(b.Players[b.Moves[i].By].Name)
		}
		picture.Rows = append(picture.Rows, row)
	}
	return picture
}

func (v voice) reviewAltText(picture card.Review) string {
	counts := []string{picture.StartLabel}
	for _, row := range picture.Rows {
		counts = append(counts, row.LeftLabel)
	}
	return v.Say("review.alt", "counts", strings.Join(counts, " → ")) + " " + picture.Summary
}
