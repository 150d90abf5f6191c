package coach

import (
	"slices"
	"strings"

	"mastermind/bot/internal/card"
	"mastermind/bot/internal/ui"
	"mastermind/game/solver"
)

func reviewCard(r ui.Renderer, review Review) card.Review {
	b := &review.Board
	rules, turns := b.Rules, b.Turns
	picture := card.Review{
		Title: r.Say("menu.title"), Subtitle: ui.BoardTitle(r, b),
		Rules: rules, Solution: b.Solution, Start: review.Steps[0].Before, StartLabel: r.Number(review.Steps[0].Before),
		Headings: card.Headings{
			Guess: r.Say("card.guess"), Left: r.Say("card.left"), Skill: r.Say("card.skill"), Luck: r.Say("card.luck"), Solution: r.Say("card.solution"),
		},
	}
	if len(b.Players) == 1 {
		picture.Subtitle = ui.Dotted(picture.Subtitle, ui.Printable(b.Players[0].Name))
	}
	for i, step := range review.Steps {
		// A long game shows how it began and how it ended.
		if i >= ui.BoardRows/2 && i < len(turns)-(ui.BoardRows-ui.BoardRows/2) {
			continue
		}
		row := card.Row{
			Number: i + 1, Guess: turns[i].Guess, Clue: r.Verdict(rules, turns[i].Clue), Left: step.After, LeftLabel: r.Number(step.After),
			Skill: step.Skill, SkillLabel: skillText(r, review, i), Luck: step.Luck.Float(), LuckLabel: luckText(r, step.Luck),
		}
		if slices.Contains(b.Aided, i) {
			row.Skill = 0
		}
		if len(b.Players) > 1 {
			row.Player = ui.Printable(b.Guesser(i).Name)
		}
		picture.Rows = append(picture.Rows, row)
	}
	return picture
}

func reviewAltText(r ui.Renderer, picture card.Review) string {
	counts := []string{picture.StartLabel}
	for _, row := range picture.Rows {
		counts = append(counts, row.LeftLabel)
	}
	return r.Say("review.alt", "counts", strings.Join(counts, " → "))
}

func samples(r ui.Renderer) []ui.Sample {
	steps := slices.Repeat([]solver.Step{{Before: 100, After: 10, Skill: 90}}, 5)
	m, picture := reviewScreen(r, Review{Board: ui.SampleWin(), Steps: steps, Shares: []int{60, 40}}, 0, true)
	return []ui.Sample{{Name: "a review, with its picture", Message: m, Picture: picture}}
}
