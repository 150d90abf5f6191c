package tui_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/tui"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// ofDiscord is an emoji, markup that was not read, or a slash command.
var ofDiscord = regexp.MustCompile("[\U0001F000-\U0001FFFF\u2600-\u2712\u2718-\u27BF\uFE0F`]|\\*\\*|<pegs|<t:|-# |\\{\\w+\\}|(^|\\s)/[a-z]")

func TestRandomUseLeavesEveryScreenWhole(t *testing.T) {
	t.Parallel()
	steps := 150
	if testing.Short() {
		steps = 15
	}
	for seed, language := range text.Load().Languages() {
		t.Run(language.Tag, func(t *testing.T) {
			t.Parallel()
			random, m := rand.New(rand.NewPCG(uint64(seed), 1)), tui.New(newBot(t, language.Tag), "")
			p := player{t, func(msg tea.Msg) { m.Update(msg) }, func() string { return ansi.Strip(m.View().Content) }}
			for range steps {
				p.keys(randomKeys(random, p.entry() != "" && strings.Contains(p.screen(), "←↑↓→")))
				p.send(tea.WindowSizeMsg{Width: random.IntN(50), Height: random.IntN(20)}) // only must not crash
				for _, size := range []tea.WindowSizeMsg{{Width: 40, Height: 24}, {Width: 40 + random.IntN(80), Height: 24 + random.IntN(20)}, {Width: 80, Height: 24}} {
					p.send(size)
					if err := m.Misplaced(); err != nil {
						t.Fatalf("%v at %v:\n%s", err, size, p.screen())
					}
				}
				if found := ofDiscord.FindString(p.screen()); found != "" {
					t.Fatalf("%q is on the screen:\n%s", found, p.screen())
				}
			}
		})
	}
}

func TestTheChartsFitEveryWidth(t *testing.T) {
	t.Parallel()
	for _, language := range text.Load().Languages() {
		b := newBot(t, language.Tag)
		var board *ui.BoardFigure
		for range 3 {
			for board = b.Press(start(game.Super)).Figure.(*ui.BoardFigure); !board.Over(); {
				fitting := slices.DeleteFunc(board.Rules.Codes(), func(code game.Code) bool { return !board.Rules.Fits(code, board.Turns) })
				board = b.Press(action.Guess.ID(action.IDArg(board.ID), string(fitting[len(fitting)/3]))).Figure.(*ui.BoardFigure)
			}
		}
		stats, review := tui.New(b, action.Stats.ID()), tui.New(b, action.Review.ID(action.IDArg(board.ID)))
		for width := 40; width <= 90; width += 3 {
			// A row that is too wide would be wrapped, and so would not end as it should.
			for m, row := range map[*tui.Model]string{stats: `\d ▆+ \d`, review: `(?m)^ *1 .*▆.* [+−]?\d[.,]\d$`} {
				m.Update(tea.WindowSizeMsg{Width: width, Height: 36})
				screen := ansi.Strip(m.View().Content)
				if err := m.Misplaced(); err != nil || !regexp.MustCompile(row).MatchString(screen) {
					t.Fatalf("%s at %d columns: %v\n%s", language.Tag, width, err, screen)
				}
			}
		}
	}
}

func randomKeys(random *rand.Rand, playing bool) string {
	if !playing {
		return strings.Repeat("right ", random.IntN(4)*random.IntN(5)) + []string{"enter", "enter", "enter", "enter", "pgdown", "esc"}[random.IntN(6)]
	}
	if random.IntN(3) == 0 {
		return []string{"esc", "!", "! right enter", "?", "ctrl+x right enter", "ctrl+x right enter", "tab 1 tab", "down space", "pgup"}[random.IntN(9)]
	}
	guess := "ctrl+u "
	for _, digit := range random.Perm(10) {
		guess += string(rune('0' + digit))
	}
	return guess + " end enter" // End forgets the symbols that had no room
}
