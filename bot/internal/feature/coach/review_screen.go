package render

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/game/solver"
)

const (
	reviewSteps   = 12 // on a page
	reviewName    = 16 // characters of a player's name beside a step
	mostNarrowers = 5
)

// Review shows a page of a review, with the picture that goes with it, if any. Only a private one has buttons.
func (r Renderer) Review(review app.Review, page int, private bool) (chat.Message, *Picture) {
	b := &review.Board
	pages := max(1, (len(review.Steps)+reviewSteps-1)/reviewSteps)
	page = min(max(page, 0), pages-1)
	m := chat.Message{Embeds: []chat.Embed{{
		Title: r.Say("review.title") + dot + r.boardTitle(b), Color: colorPlaying,
		Description: paragraphs(r.reviewed(b), r.steps(review, page), r.narrowers(review), bold(r.summary(b))),
		Footer:      dotted(r.Say("review.key"), r.pageOf(page, pages)),
	}}}
	if private {
		buttons := r.pager(page, pages, action.ReviewPage, action.IDArg(b.ID))
		if review.Retry > 0 {
			m.Rows = rows(row(chat.Button{
				ID: action.Retry.ID(action.IDArg(b.ID), strconv.Itoa(review.Retry)), Label: r.Say("button.retry_turn", "turn", strconv.Itoa(review.Retry+1)), Style: chat.Success,
			}))
		}
		if review.CanPost {
			buttons = append(buttons, r.button("show", chat.Primary, action.PostReview, action.IDArg(b.ID)))
		}
		m.Rows = append(m.Rows, append(buttons, r.menuButton()))
	}
	if page > 0 || len(review.Steps) == 0 {
		return m, nil
	}
	picture := r.reviewCard(review)
	return m, &Picture{
		name: "review.png", altText: r.reviewAltText(picture), caption: paragraphs(lines(r.occasion(b), r.briefSteps(review)), r.narrowers(review)),
		draw: func(p *card.Painter) ([]byte, error) { return p.Review(picture) },
	}
}

// briefSteps names the first page's guesses, with only what the picture does not show. Those that need no remark share a line.
func (r Renderer) briefSteps(review app.Review) string {
	var out strings.Builder
	lineIsOpen := false
	for i, step := range review.Steps[:min(len(review.Steps), reviewSteps)] {
		advice := r.advice(step)
		if lineIsOpen && advice == "" {
			out.WriteString("  ")
		} else if i > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(strings.TrimSpace(bold(strconv.Itoa(i+1)) + noBreak + "`" + string(review.Board.Turns[i].Guess) + "` " + advice))
		lineIsOpen = advice == ""
	}
	return out.String()
}

// reviewed says whose game it was, and its secret.
func (r Renderer) reviewed(b *app.Board) string {
	var player string
	if len(b.Players) == 1 {
		player = r.name(b.Players[0].Name)
	}
	return lines(dotted(player, r.occasion(b)), r.Say("review.secret", "code", r.code(b.Rules, b.Solution)))
}

func (r Renderer) steps(review app.Review, page int) string {
	b := &review.Board
	rules, turns := b.Rules, b.Turns
	var out []string
	last := min(len(turns), (page+1)*reviewSteps)
	for i := page * reviewSteps; i < last; i++ {
		step := review.Steps[i]
		row := r.guessRow(rules, turns[i], i+1, last)
		if r.WordsOnly {
			row += " `" + string(turns[i].Guess) + "`"
		}
		var player string
		if len(b.Players) > 1 {
			player = r.shortName(b.Guesser(i).Name, reviewName)
		}
		after := r.Number(step.After)
		if rules.Wins(turns[i].Clue) {
			after = r.Say("review.found")
		}
		figures := r.Say("review.figures", "before", r.Number(step.Before), "after", after, "skill", strconv.Itoa(step.Skill), "luck", r.luck(step.Luck))
		out = append(out, lines(row, small(dotted(figures, player)), small(r.advice(step))))
	}
	return lines(out...)
}

func (r Renderer) advice(step solver.Step) string {
	var notes []string
	if step.Probe {
		notes = append(notes, r.Say("review.probe"))
	}
	if step.Overlooked > 0 {
		notes = append(notes, r.Say("review.overlooked", "turn", r.Number(step.Overlooked)))
	}
	if step.Better != "" {
		notes = append(notes, r.Say("review.better", "code", string(step.Better)))
	}
	return strings.Join(notes, " ")
}

func (r Renderer) luck(luck solver.Score) string {
	const half = 50 // of the tenth that is shown
	switch {
	case luck >= half:
		return "+" + r.Decimal(luck.Float(), 1)
	case luck <= -half:
		return "−" + r.Decimal(-luck.Float(), 1)
	}
	return r.Decimal(0, 1)
}

func (r Renderer) narrowers(review app.Review) string {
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
		shares = append(shares, r.Say("review.share", "name", r.shortName(players[i].Name, reviewName), "percent", strconv.Itoa(review.Shares[i])))
	}
	return r.Say("review.narrowed", "shares", strings.Join(shares, ", "))
}

func (r Renderer) summary(b *app.Board) string {
	if !b.Won() {
		return r.Count("review.unsolved", len(b.Turns))
	}
	return r.Say("review.solved", "guesses", r.Number(len(b.Turns)),
		"score", r.Decimal(float64(len(b.Turns))+solver.Score(b.Luck).Float(), 1), "par", r.Decimal(solver.Score(b.Par).Float(), 1))
}
