package daily

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

func look(day Day) ui.Look {
	return ui.Look{
		Title: "kind.daily", Resizes: true,
		StopQuestion: func(r ui.Renderer, b *ui.Board) string {
			question := r.Say("stop.ask_daily", "day", r.Day(day.Date), "guesses", strconv.Itoa(b.Unsolved))
			if day.Streak > 0 {
				question += " " + r.Count("stop.streak", day.Streak)
			}
			return question
		},
		Occasion: func(r ui.Renderer, _ *ui.Board) string { return r.Day(day.Date) },
		Standing: func(r ui.Renderer, b *ui.Board) string {
			if day.Streak == 0 || !b.Won() {
				return placeText(r, day.place, b.Won())
			}
			return ui.Lines(placeText(r, day.place, b.Won()), r.Emoji("🔥")+r.Count("daily.streak", day.Streak))
		},
		Next: func(r ui.Renderer, b *ui.Board) []chat.Button {
			buttons := ui.Row(r.Button("share", chat.Success, action.Share, action.IDArg(b.ID)), rank.Button(r, storage.DailyRanking, int(day.Date), "leaderboard"))
			buttons[0].Disabled = b.ResultPosted
			if day.place.HasRecap {
				buttons = append(buttons, pingButton(r, !day.place.Pinged, false))
			}
			if day.Alone {
				return buttons[:1]
			}
			return buttons
		},
	}
}

// doneScreen shows a player the daily that they have finished.
func doneScreen(r ui.Renderer, d *Daily) chat.Message {
	return ui.KeypadMessage(r, &d.Board, r.Say("daily.done", "when", ui.Relative(d.Next)), "")
}

// sharedScreen shows a channel how a daily went.
func sharedScreen(r ui.Renderer, d *Daily) chat.Message {
	result, streak := r.Say("daily.unsolved"), ""
	if d.Won() {
		result = r.Count("past.solved", len(d.Turns))
		if d.Streak > 0 {
			streak = r.Emoji("🔥") + r.Count("daily.streak", d.Streak)
		}
	}
	title := ui.Dotted(ui.Bold(r.Say("daily.share_title")), r.Day(d.Date))
	return chat.Message{
		Content: ui.Lines(title, ui.Dotted(r.Name(d.OwnerName), result), grid(r, d.Rules, d.Turns), ui.Dotted(sharedPlace(r, d.place, d.Won()), streak)),
		Rows:    ui.Rows(ui.Row(r.Button("todays_daily", chat.Primary, action.Daily))),
	}
}

// grid shows the clues without the guesses, in marks that differ in shape as well as colour.
func grid(r ui.Renderer, rules game.Rules, turns []game.Turn) string {
	var out []string
	for i, turn := range turns {
		exact, right := turn.Clue.Exact, turn.Clue.Right
		if rules.Wins(turn.Clue) {
			exact = right
		}
		if r.WordsOnly {
			out = append(out, r.Say("daily.row_in_words", "turn", strconv.Itoa(i+1), "verdict", r.Verdict(rules, turn.Clue)))
		} else {
			out = append(out, strings.Repeat("🟩", exact)+strings.Repeat("🟡", right-exact)+strings.Repeat("▫️", rules.Length-right))
		}
	}
	return ui.Lines(out...)
}
