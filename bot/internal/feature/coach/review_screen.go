package coach

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game/solver"
)

const (
	picturedSteps = 12 // on the first page, where its picture saves words
	wordedSteps   = 5  // on any other
	mostNarrowers = 5
)

// reviewScreen shows a page of a review, with the picture that goes with it, if any. Only a private one has buttons.
func reviewScreen(r ui.Renderer, review Review, asked int, private bool) (chat.Message, *ui.Picture) {
	b := &review.Board
	var saved int
	if !r.WordsOnly {
		saved = picturedSteps - wordedSteps
	}
	paging := ui.Paginate(max(len(review.Steps)-saved, 0), wordedSteps, asked)
	page := paging.Number
	from, to := page*wordedSteps+min(page, 1)*saved, min(len(review.Steps), (page+1)*wordedSteps+saved)
	titled := func(parts ...string) string {
		return ui.Titled(r.Say("review.title")+ui.Dot+ui.BoardTitle(r, b), ui.Paragraphs(parts...), ui.Dotted(r.Say("review.key"), r.PageOf(paging)))
	}
	m := chat.Message{Content: titled(ui.Lines(reviewed(r, b), summary(r, b)), stepsText(r, review, from, to), narrowers(r, review))}
	if private {
		buttons := r.Pager(paging, action.ReviewPage, action.IDArg(b.ID))
		if review.Retry > 0 {
			m.Rows = ui.Rows(ui.Row(chat.Button{
				ID: action.Retry.ID(action.IDArg(b.ID), strconv.Itoa(review.Retry)), Label: r.Say("button.retry_turn", "turn", strconv.Itoa(review.Retry+1)), Style: chat.Success,
			}))
		}
		if review.CanPost {
			buttons = append(buttons, r.Button("show", chat.Primary, action.PostReview, action.IDArg(b.ID)))
		}
		m.Rows = append(m.Rows, append(buttons, r.MenuButton()))
	}
	if page > 0 || len(review.Steps) == 0 {
		return m, nil
	}
	picture := reviewCard(r, review)
	return m, &ui.Picture{
		Name: "review.png", AltText: reviewAltText(r, picture), Caption: titled(ui.Lines(ui.Small(ui.Occasion(r, b)), summary(r, b)), briefSteps(r, review), narrowers(r, review)),
		Draw: func(p *card.Painter) ([]byte, error) { return p.Review(picture) }, Figure: ui.ReviewFigure(picture),
	}
}

// briefSteps names the first page's guesses, with only what the picture does not show. Those that need no remark share a line.
func briefSteps(r ui.Renderer, review Review) string {
	var out strings.Builder
	lineIsOpen := false
	for i := range min(len(review.Steps), picturedSteps) {
		advice := adviceOn(r, review, i)
		if r.FullScreen && advice == "" { // its chart has the letters
			continue
		}
		if lineIsOpen && advice == "" {
			out.WriteString("  ")
		} else if out.Len() > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(strings.TrimSpace(ui.Bold(strconv.Itoa(i+1)) + ui.NoBreak + "`" + string(review.Board.Turns[i].Guess) + "` " + advice))
		lineIsOpen = advice == ""
	}
	return out.String()
}

// reviewed says whose game it was, and its secret.
func reviewed(r ui.Renderer, b *ui.Board) string {
	var player string
	if len(b.Players) == 1 {
		player = r.Name(b.Players[0].Name)
	}
	return ui.Lines(ui.Dotted(player, ui.Occasion(r, b)), r.Say("review.secret", "code", r.Code(b.Rules, b.Solution)))
}

func stepsText(r ui.Renderer, review Review, from, to int) string {
	b := &review.Board
	rules, turns := b.Rules, b.Turns
	var out []string
	for i := from; i < to; i++ {
		step := review.Steps[i]
		row := r.GuessRow(rules, turns[i], i+1, to)
		if r.WordsOnly {
			row += " `" + string(turns[i].Guess) + "`"
		}
		var player string
		if len(b.Players) > 1 {
			player = r.ShortName(b.Guesser(i).Name, ui.ListedName)
		}
		after := r.Number(step.After)
		if rules.Wins(turns[i].Clue) {
			after = r.Say("review.found")
		}
		figures := r.Say("review.figures", "before", r.Number(step.Before), "after", after, "skill", skillText(r, review, i), "luck", luckText(r, step.Luck))
		out = append(out, ui.Lines(row, ui.Small(ui.Dotted(figures, player)), ui.Small(adviceOn(r, review, i))))
	}
	return ui.Lines(out...)
}

// skillText gives no credit for a guess that a hint led to.
func skillText(r ui.Renderer, review Review, turn int) string {
	if slices.Contains(review.Board.Aided, turn) {
		return "–"
	}
	return r.Number(review.Steps[turn].Skill)
}

// adviceOn is the one thing most worth saying of a guess, if there is any.
func adviceOn(r ui.Renderer, review Review, turn int) string {
	switch b, step := &review.Board, review.Steps[turn]; {
	case step.Overlooked > 0 && b.Misfit(turn):
		return ui.MisfitText(r, b, turn)
	case slices.Contains(b.Aided, turn):
		return r.Say("review.hinted")
	case step.Probe:
		return r.Say("review.probe")
	case step.Better != "":
		return r.Say("review.better", "code", string(step.Better))
	}
	return ""
}

func luckText(r ui.Renderer, luck solver.Score) string {
	const half = 50 // of the tenth that is shown
	switch {
	case luck >= half:
		return "+" + r.Decimal(luck.Float(), 1)
	case luck <= -half:
		return "−" + r.Decimal(-luck.Float(), 1)
	}
	return r.Decimal(0, 1)
}

func narrowers(r ui.Renderer, review Review) string {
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
		shares = append(shares, r.Say("review.share", "name", r.ShortName(players[i].Name, ui.ListedName), "percent", strconv.Itoa(review.Shares[i])))
	}
	return r.Say("review.narrowed", "shares", strings.Join(shares, ", "))
}

// summary has the figures that an ending leaves out.
func summary(r ui.Renderer, b *ui.Board) string {
	switch {
	case !b.Won():
		return r.Count("review.unsolved", len(b.Turns))
	case b.Hinted:
		return r.Count("past.solved", len(b.Turns))
	}
	return r.Count("review.solved", len(b.Turns), "score", r.Score(b.WholeScore()), "par", r.Score(b.Par))
}
