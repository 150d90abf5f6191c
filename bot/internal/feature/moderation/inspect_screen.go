package render

import (
	"slices"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// mostGuessesListed keeps a long game to two lines on a phone.
const mostGuessesListed = 10

// Inspection shows a moderator a player.
func (r Renderer) Inspection(in app.Inspection) chat.Message {
	head := bold(r.name(in.Name))
	if in.Ban != nil {
		head = dotted(head, r.banTerms(*in.Ban))
	}
	var evidence, recent, partners []string
	for _, ranking := range app.JudgedRankings() {
		if e := in.Evidence[ranking]; e.Busy {
			evidence = append(evidence, dotted(bold(r.Say("choice.board."+ranking.String())), r.Say("evidence.busy")))
		} else if e.Boards > 0 {
			evidence = append(evidence, r.inspectedEvidence(ranking, e))
		}
	}
	if len(evidence) > 0 {
		evidence = append(evidence, small(r.Say("evidence.caveat")))
	}
	for _, b := range in.Recent {
		recent = append(recent, r.inspectedBoard(&b, in.Player))
	}
	for _, p := range in.Partners {
		partners = append(partners, dotted(r.name(p.Name), r.Count("inspect.partner", p.Duels, "won", r.Number(p.Won), "forfeits", r.Number(p.Forfeits), "gain", r.signed(p.Gain))))
	}
	if in.Others > 0 {
		partners = append(partners, r.Say("inspect.others", "count", r.Number(in.Others)))
	}
	section := func(name string, out []string) chat.Embed {
		if len(out) == 0 {
			out = []string{r.Say("inspect.no_" + name)}
		}
		return chat.Embed{Title: r.Say("inspect." + name), Color: colorPlaying, Description: lines(out...)}
	}
	return chat.Message{Content: head, Embeds: []chat.Embed{section("evidence", evidence), section("games", recent), section("partners", partners)}}
}

func (r Renderer) inspectedEvidence(ranking app.Ranking, e app.Evidence) string {
	found := r.marks(e)
	if found == "" && e.Choices.Count == 0 {
		found = r.Say("evidence.too_little")
	} else if found == "" {
		found = r.Say("evidence.nothing")
	}
	var odds, pace string
	if e.Choices.SolverLike() {
		const mostShown = 1_000_000
		odds = r.Say("evidence.odds", "odds", r.Number(int(min(e.Choices.Odds, mostShown))))
	}
	if len(e.Pace.Waits) > 0 {
		pace = r.Say("evidence.pace", "seconds", r.Decimal(e.Pace.Median().Seconds(), 1))
	}
	return lines(dotted(bold(r.Say("choice.board."+ranking.String())), found),
		small(dotted(r.Count("evidence.boards", e.Boards), r.Count("evidence.choices", e.Choices.Count), pace, odds)))
}

func (r Renderer) inspectedBoard(b *app.Board, player uint64) string {
	var guesses []string
	for i, turn := range b.Turns {
		if b.Guesser(i).ID == player {
			guesses = append(guesses, "`"+string(turn.Guess)+"`")
		}
	}
	if len(guesses) > mostGuessesListed {
		guesses = slices.Replace(guesses, mostGuessesListed-1, len(guesses)-1, "…")
	}
	var hinted string
	if b.Hinted {
		hinted = r.Say("inspect.hinted")
	}
	return lines(small(dotted(r.boardTitle(b), relative(b.Started), hinted)), dotted(strings.Join(guesses, " "), r.entrantResult(b, player)))
}
