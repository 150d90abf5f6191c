package moderation

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// mostGuessesListed keeps a long game to two lines on a phone.
const mostGuessesListed = 10

// inspectionScreen shows a moderator a player.
func inspectionScreen(r ui.Renderer, in Inspection) chat.Message {
	head := ui.Bold(r.Name(in.Name))
	if in.Ban != nil {
		head = ui.Dotted(head, banTerms(r, *in.Ban))
	}
	var evidence, recent, partners []string
	for _, ranking := range judge.Rankings() {
		if e := in.Evidence[ranking]; e.Busy {
			evidence = append(evidence, ui.Dotted(ui.Bold(r.Say("choice.board."+rank.LeaderboardName(ranking))), r.Say("evidence.busy")))
		} else if e.Boards > 0 {
			evidence = append(evidence, inspectedEvidence(r, ranking, e))
		}
	}
	if len(evidence) > 0 {
		evidence = append(evidence, ui.Small(r.Say("evidence.caveat")))
	}
	for _, b := range in.Recent {
		recent = append(recent, inspectedBoard(r, &b, in.Player))
	}
	for _, p := range in.Partners {
		partners = append(partners, ui.Dotted(r.Name(p.Name), r.Count("inspect.partner", p.Duels, "won", r.Number(p.Won), "forfeits", r.Number(p.Forfeits), "gain", r.Signed(p.Gain))))
	}
	if in.Others > 0 {
		partners = append(partners, r.Say("inspect.others", "count", r.Number(in.Others)))
	}
	section := func(name string, out []string) string {
		if len(out) == 0 {
			out = []string{r.Say("inspect.no_" + name)}
		}
		return ui.Titled(r.Say("inspect."+name), ui.Lines(out...))
	}
	return chat.Message{Content: ui.Lines(head, section("evidence", evidence), section("partners", partners), section("games", recent))}
}

func inspectedEvidence(r ui.Renderer, ranking storage.RankingKind, e judge.Evidence) string {
	found := judge.Marks(r, e)
	if found == "" && e.Choices.Count == 0 {
		found = r.Say("evidence.too_little")
	} else if found == "" {
		found = r.Say("evidence.nothing")
	}
	var odds, pace string
	if e.Choices.SolverLike() {
		odds = r.Say("evidence.odds", "odds", r.Number(judge.ShownOdds(e)))
	}
	if len(e.Pace.Waits) > 0 {
		pace = r.Say("evidence.pace", "seconds", r.Decimal(e.Pace.Median().Seconds(), 1))
	}
	return ui.Lines(ui.Dotted(ui.Bold(r.Say("choice.board."+rank.LeaderboardName(ranking))), found),
		ui.Small(ui.Dotted(r.Count("evidence.boards", e.Boards), r.Count("evidence.choices", e.Choices.Count), pace, odds)))
}

func inspectedBoard(r ui.Renderer, b *ui.Board, player uint64) string {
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
	return ui.Lines(ui.Small(ui.Dotted(ui.BoardTitle(r, b), ui.Relative(b.Ended), hinted)), ui.Dotted(strings.Join(guesses, " "), judge.BoardResult(r, b, player)))
}

// judgedLeaderboardScreen shows a moderator a page of a leaderboard, with its marks.
func judgedLeaderboardScreen(r ui.Renderer, l JudgedLeaderboard) chat.Message {
	var m chat.Message
	if len(l.Lines) == 0 {
		m.Content = rank.Table(r, l.Leaderboard)
	} else {
		marked := judge.MarkedLines(r, l.Page, l.Evidence, func(line rank.Line) string { return rank.Score(r, l.Ranking, line) })
		m.Content = ui.Lines(r.Say("evidence.judged", "boards", strconv.Itoa(judge.Boards)), rank.TableOf(r, l.Leaderboard, marked))
	}
	var periods []chat.Button
	to := func(label string, period int) {
		if period != 0 {
			periods = append(periods, r.Button(label+rank.LeaderboardName(l.Ranking), chat.Plain, action.JudgedPage, rank.PeriodArgs(l.Ranking, period)...))
		}
	}
	to("earlier_", l.Earlier)
	to("later_", l.Later)
	m.Rows = ui.Rows(r.Pager(l.Paging, action.JudgedPage, rank.PeriodArgs(l.Ranking, l.Period)...), periods)
	return m
}
