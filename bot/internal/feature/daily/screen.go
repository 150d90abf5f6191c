package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func dailyKind() kind {
	return kind{
		title: "kind.daily",
		stopQuestion: func(r Renderer, b *app.Board) string {
			question := r.Say("stop.ask_daily", "day", r.day(b.Contest.Day), "guesses", strconv.Itoa(b.Unsolved))
			if b.Contest.Streak > 0 {
				question += " " + r.Count("stop.streak", b.Contest.Streak)
			}
			return question
		},
		occasion: func(r Renderer, b *app.Board) string { return r.day(b.Contest.Day) },
		next: func(r Renderer, b *app.Board) []chat.Button {
			buttons := row(r.button("share", chat.Success, action.Share, action.IDArg(b.ID)), r.leaderboardButton(app.DailyRanking, int(b.Contest.Day), "leaderboard"))
			buttons[0].Disabled = b.ResultPosted
			if daily := b.Contest.Daily; daily.HasRecap {
				buttons = append(buttons, r.dailyPingButton(!daily.Pinged, false))
			}
			if b.Contest.Alone {
				return buttons[:1]
			}
			return buttons
		},
	}
}

// DailyDone shows a player the daily that they have finished.
func (r Renderer) DailyDone(b *app.Board) chat.Message {
	return r.keypadMessage(b, r.Say("daily.done", "when", relative(b.Contest.NextDaily)), "")
}

// SharedDaily shows a channel how a daily went.
func (r Renderer) SharedDaily(b *app.Board) chat.Message {
	result, streak := r.Say("daily.unsolved"), ""
	if b.Won() {
		result = r.Count("daily.solved", len(b.Turns), "score", r.score(b.Score))
		if b.Luck >= notableLuck {
			result = r.emoji("🍀") + result
		}
		if b.Contest.Streak > 1 {
			streak = r.emoji("🔥") + r.Count("daily.streak", b.Contest.Streak)
		}
	}
	return chat.Message{
		Content: lines(dotted(bold(r.name(b.OwnerName)), r.Say("kind.daily"), r.day(b.Contest.Day)), result, r.grid(b.Rules, b.Turns), streak),
		Rows:    rows(row(r.button("daily", chat.Primary, action.Daily))),
	}
}

// grid shows the clues without the guesses, in marks that differ in shape as well as colour.
func (r Renderer) grid(rules game.Rules, turns []game.Turn) string {
	var out []string
	for i, turn := range turns {
		exact, right := turn.Clue.Exact, turn.Clue.Right
		if rules.Wins(turn.Clue) {
			exact = right
		}
		if r.WordsOnly {
			out = append(out, r.Say("daily.row_in_words", "turn", strconv.Itoa(i+1), "verdict", r.verdict(rules, turn.Clue)))
		} else {
			out = append(out, strings.Repeat("🟩", exact)+strings.Repeat("🟡", right-exact)+strings.Repeat("▫️", rules.Length-right))
		}
	}
	return lines(out...)
}
