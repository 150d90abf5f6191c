package render

import (
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
)

func (r Renderer) reviewCard(review app.Review) card.Review {
	b := &review.Board
	rules, turns := b.Rules, b.Turns
	picture := card.Review{
		Title: r.Say("menu.title"), Subtitle: r.boardTitle(b), Summary: r.summary(b),
		Rules: rules, Solution: b.Solution, Start: review.Steps[0].Before, StartLabel: r.Number(review.Steps[0].Before),
		Headings: card.Headings{
			Guess: r.Say("card.guess"), Left: r.Say("card.left"), Skill: r.Say("card.skill"), Luck: r.Say("card.luck"), Solution: r.Say("card.solution"),
		},
	}
	if len(b.Players) == 1 {
		picture.Subtitle = dotted(picture.Subtitle, Printable(b.Players[0].Name))
	}
	for i, step := range review.Steps {
		// A long game shows how it began and how it ended.
		if i >= boardRows/2 && i < len(turns)-(boardRows-boardRows/2) {
			continue
		}
		row := card.Row{
			Number: i + 1, Guess: turns[i].Guess, Clue: r.verdict(rules, turns[i].Clue), Left: step.After, LeftLabel: r.Number(step.After),
			Skill: step.Skill, Luck: step.Luck.Float(), LuckLabel: r.luck(step.Luck),
		}
		if len(b.Players) > 1 {
			row.Player = Printable(b.Guesser(i).Name)
		}
		picture.Rows = append(picture.Rows, row)
	}
	return picture
}

func (r Renderer) reviewAltText(picture card.Review) string {
	counts := []string{picture.StartLabel}
	for _, row := range picture.Rows {
		counts = append(counts, row.LeftLabel)
	}
	return r.Say("review.alt", "counts", strings.Join(counts, " → ")) + " " + picture.Summary
}
