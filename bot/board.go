package bot

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

// boardRows is how many guesses a board shows at once: all of a ranked game's.
const boardRows = 15

func kindName(kind storage.BoardKind) string {
	switch kind {
	case storage.PracticeBoard:
		return "practice"
	case storage.ChallengeBoard:
		return "challenge"
	case storage.DailyBoard:
		return "daily"
	case storage.DuelBoard:
		return "duel"
	case storage.EventBoard, storage.TogetherBoard:
		return "event"
	}
	return "channel"
}

func (v voice) boardTitle(kind storage.BoardKind, rules game.Rules) string {
	return v.Say("kind."+kindName(kind)) + dot + v.rulesName(rules.Mode, rules.Level)
}

// boardEmbed draws a board with the guesses up to a number.
func (v voice) boardEmbed(b *app.Board, upTo int) []chat.Embed {
	rules := b.Game.Rules()
	embed := chat.Embed{Title: v.boardTitle(b.Kind, rules), Color: colorOver, Footer: v.clueKey(rules)}
	var foot string
	switch b.Game.Status() {
	case game.InProgress:
		embed.Color, foot = colorPlaying, lines(v.progress(b), v.legend(rules))
	case game.Won:
		embed.Color, foot = colorWon, v.outcome(b)
	default:
		foot = v.outcome(b)
	}
	embed.Description = paragraphs(lines(v.occasion(b), v.guessRows(b, upTo)), foot)
	return []chat.Embed{embed}
}

// occasion says what a board is part of.
func (v voice) occasion(b *app.Board) string {
	var what, round, until, hinted string
	switch b.Kind {
	case storage.ChallengeBoard:
		what = v.Say("board.maker", "name", v.name(b.OwnerName))
	case storage.DailyBoard:
		what = v.day(league.Day(b.Contest))
	case storage.EventBoard, storage.TogetherBoard:
		what = bold(v.name(b.Event))
	}
	if b.Rounds > 1 {
		round = v.Say("board.round", "round", strconv.Itoa(b.Round), "rounds", strconv.Itoa(b.Rounds))
	}
	if b.Until != 0 && !b.Game.Over() {
		until = v.Say("board.until", "when", relative(b.Until))
	}
	if b.Hinted {
		hinted = v.Say("board.hinted")
	}
	return dotted(what, round, until, hinted)
}

func (v voice) guessRows(b *app.Board, upTo int) string {
	rules, turns := b.Game.Rules(), b.Game.Turns()
	if len(turns) == 0 {
		return v.task(rules)
	}
	from := max(0, upTo-boardRows)
	var out strings.Builder
	out.Grow(64 * (upTo - from))
	if from > 0 || upTo < len(turns) {
		out.WriteString(small(v.Say("board.part", "from", v.Number(from+1), "to", v.Number(upTo), "all", v.Number(len(turns)))) + "\n")
	}
	for i := from; i < upTo; i++ {
		// A name stands over its guesses: beside them, it would wrap on a phone.
		if by := b.Moves[i].By; !b.Private() && (i == from || by != b.Moves[i-1].By) {
			out.WriteString(small(v.name(b.Players[by].Name)) + "\n")
		}
		out.WriteString(v.guessRow(rules, turns[i], i+1, upTo))
		out.WriteByte('\n')
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func (v voice) guessRow(rules game.Rules, turn game.Turn, number, widest int) string {
	code, verdict := v.code(rules, turn.Guess), v.briefVerdict(rules, turn.Clue)
	if v.wordsOnly {
		return v.Say("board.row_in_words", "turn", strconv.Itoa(number), "code", code, "verdict", verdict)
	}
	return ordinal(number, widest) + " " + code + " → " + verdict
}

func (v voice) progress(b *app.Board) string {
	rules := b.Game.Rules()
	if left := rules.Turns - b.Game.Played(); !rules.Unlimited() || left <= boardRows {
		return bold(v.Count("board.turns_left", left))
	}
	return bold(v.Say("board.no_limit", "turn", v.Number(b.Game.Played()+1)))
}

// mostCredited bounds the players whose points a finished board lists.
const mostCredited = 10

// outcome sums up a finished board.
func (v voice) outcome(b *app.Board) string {
	var parts []string
	if b.Scored() && b.Game.Status() == game.Won && b.Par > 0 {
		parts = append(parts, v.Say("board.score", "score", v.score(b.Score), "par", v.score(b.Par)))
	} else if b.Ranked() && b.Private() && b.Game.Status() != game.Won && b.Cut != storage.Displaced {
		parts = append(parts, v.Say("board.counts_as", "guesses", strconv.Itoa(b.Game.Rules().Turns+1)))
	}
	if b.Streak > 0 && b.Game.Status() == game.Won {
		parts = append(parts, v.emoji("🔥")+v.Count("daily.streak", b.Streak))
	}
	credited := 0
	for _, p := range b.Players {
		if p.Points > 0 && credited < mostCredited {
			credited++
			parts = append(parts, v.Count("board.points", p.Points, "name", v.name(p.Name)))
		}
	}
	if b.SettingsDamaged && b.Server {
		parts = append(parts, small(v.Say("board.settings_damaged")))
	} else if b.Scored() && b.Ordinary() && b.Game.Status() == game.Won && b.Players[0].Season == 0 && b.Server {
		parts = append(parts, small(v.Say("board.uncounted", "games", strconv.Itoa(league.CountedGames))))
	}
	return lines(parts...)
}

// ending says how a game ended, and gives its secret away.
func (v voice) ending(b *app.Board) string {
	var how string
	switch {
	case b.Game.Status() == game.Won:
		winner := b.Players[b.Moves[len(b.Moves)-1].By]
		how = v.Count("ending.solved", b.Game.Played(), "name", v.name(winner.Name))
	case b.Game.Status() == game.Lost:
		how = v.Say("ending.lost")
	case b.Cut == storage.TimedOut:
		how = v.Say("ending.timed_out")
	case b.Cut == storage.Displaced:
		how = v.Say("ending.displaced")
	default:
		how = v.Say("ending.stopped")
	}
	return lines(how, v.solution(b))
}

func (v voice) solution(b *app.Board) string {
	return v.Say("ending.solution", "symbols", v.spelled(b.Game.Rules(), b.Game.Solution()))
}

// boardMessage shows a board as its channel sees it.
func (v voice) boardMessage(b *app.Board, content string) chat.Message {
	m := chat.Message{Content: content, Embeds: v.boardEmbed(b, b.Game.Played())}
	if b.Game.Over() {
		m.Content, m.Rows = lines(content, v.ending(b)), rows(append(v.afterButtons(b), v.earlierButton(b, b.Game.Played())...))
	} else {
		m.Rows = rows(append(row(v.button("keypad", chat.Primary, actKeypad, idArg(b.ID))), v.earlierButton(b, b.Game.Played())...))
	}
	return m
}

func (v voice) earlierButton(b *app.Board, upTo int) []chat.Button {
	if upTo <= boardRows {
		return nil
	}
	return row(v.button("earlier", chat.Plain, actRows, idArg(b.ID), strconv.Itoa(upTo-boardRows)))
}

// afterButtons are what follows a finished board.
func (v voice) afterButtons(b *app.Board) (buttons []chat.Button) {
	contest := idArg(b.Contest)
	switch b.Kind {
	case storage.DailyBoard:
		buttons = row(v.button("share", chat.Success, actShare, idArg(b.ID)), v.tabButton(storage.DailyRanking, int(b.Contest), "leaderboard"))
	case storage.DuelBoard:
		if b.Round < b.Rounds && b.Cut == 0 {
			buttons = row(v.button("next_board", chat.Success, actDuel, contest))
		}
	case storage.EventBoard:
		if b.Round < b.Rounds && b.Cut != storage.TimedOut && b.Cut != storage.Displaced {
			buttons = row(v.button("next_board", chat.Success, actEvent, contest))
		}
		buttons = append(buttons, v.standingsButton(b.Contest))
	case storage.TogetherBoard:
		buttons = row(v.button("play", chat.Success, actEvent, contest), v.standingsButton(b.Contest))
	default:
		buttons = row(v.button("again", chat.Success, actStart, string(b.Rules.Mode), string(b.Rules.Level), flagArg(b.Private()), idArg(uint64(b.Started))))
	}
	return append(buttons, v.button("review", chat.Primary, actReview, idArg(b.ID)))
}

// folding lets a board's message shrink to a line once the next one is out.
func folding(m chat.Message, b *app.Board, line string) chat.Message {
	m.Fold = chat.Fold{Series: b.ID, Step: b.Game.Played(), Line: line}
	return m
}
