package play_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

func TestTheLongestBoardFitsTheContentInEveryLanguage(t *testing.T) {
	t.Parallel()
	name := "א" + strings.Repeat("*", 31)
	for _, preset := range game.Presets() {
		rules := bottest.Must(preset.Resize(6, len(preset.Letters), true))
		b := ui.Board{ID: 1, Look: ui.Look{Title: "kind.channel"}, Rules: rules, Custom: true, Newcomer: true, Players: []ui.Player{{Name: name}, {Name: name}}}
		for i := range min(rules.Turns-1, 120) {
			guess := game.Code(strings.Repeat(rules.Letters, 7)[i%len(rules.Letters):][:6])
			b.Turns, b.Guessers = append(b.Turns, game.Turn{Guess: guess}), append(b.Guessers, i%2)
		}
		for _, language := range text.Load().Languages() {
			for _, r := range []ui.Renderer{{Language: language}, {Language: language, WordsOnly: true}} {
				head := r.GuessRow(rules, b.Turns[0], 1, 1) + r.Name(name)
				for _, m := range []chat.Message{ui.BoardMessage(r, &b, head), ui.KeypadMessage(r, &b, head, b.Turns[0].Guess)} {
					rows := strings.Count(m.Content, r.BriefVerdict(rules, game.Clue{}))
					if !chat.Fits(m.Content) || m.Check() != nil || rows < 6 || !r.WordsOnly && rows <= min(len(b.Turns), ui.BoardRows)-1 {
						t.Errorf("%d rows in:\n%s", rows, m.Content)
					}
				}
			}
		}
	}
}

func TestPagesOfLongRowsSkipNone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bottest.ViaMenu(ada, "Words only").Answer()
	m := w.Start(ada, "length", 6).Rig("TSRPML").Miss(1)
	ada = ada.Beside(strings.Repeat("*", 32))
	bottest.ViaMenu(ada, "Words only").Answer()
	ada.Locale = "de"
	m.By(ada).Miss(39)
	r := w.App.Texts.For("de")
	page := ada.PressID(m.Last, action.Guesses.ID(action.IDArg(m.ID), "40")).Answer()
	for _, label := range []string{r.Say("button.earlier"), r.Say("button.later")} {
		seen := map[string]bool{}
		for more := true; more; {
			for _, row := range regexp.MustCompile(`(?m)^\pL+ \d+:`).FindAllString(page.Content, -1) {
				seen[row] = true
			}
			if _, more = page.Button(label); more {
				page = ada.Press(page, label).Answer()
			}
		}
		if len(seen) != 40 {
			t.Errorf("%s shows %d rows", label, len(seen))
		}
	}
}

func TestABoardHasFewControlsAndTeachesOnlyANewcomer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, c := range []struct {
		private bool
		most    int
	}{{false, 3}, {true, 12 + 5}} {
		m := w.Start(w.NewUser("Ada"), "private", c.private).Rig("TSRP")
		for _, shown := range []discordtest.Message{m.Last, w.Says(m.Miss(1).Last, "The marks do not say"), m.Miss(20).Last, m.Win()} {
			if labels := bottest.Labels(shown); len(labels) > c.most {
				t.Errorf("got %v", labels)
			}
		}
		w.Start(m.User, "private", c.private).Win()
		w.Start(m.User, "private", c.private).Win()
		w.Omits(w.Start(m.User, "private", c.private).Miss(1).Last, "The marks do not say")
	}
	m := w.Start(w.NewUser("Ada"), "private", true).Miss(20)
	if got := bottest.Labels(m.User.Press(m.Last, "More").Answer()); !slices.Equal(got, []string{"Notes", "Copy last", "Hint", "Earlier", "Help", "Give up", "Back"}) {
		t.Errorf("More has %v", got)
	}
}

func TestAnExpiredChallengeLosesItsButtons(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	first := ada.Submit(ada.Slash("mastermind challenge").Answer(), "CDAT").Answer()
	w.Restart() // so that the first board does not shrink
	last := w.Follow(ada.Beside("Bo"), first).Miss(1).Last
	w.Pass(board.IdleExpiry)
	for _, id := range []uint64{first.ID, last.ID} {
		if shown := w.Says(w.Message(id), "Time ran out", "The solution is"); len(shown.Rows) > 0 {
			t.Errorf("it still has %v", bottest.Labels(shown))
		}
	}
}

func TestTheEndingOfACrowdedGameFitsWithItsReasons(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, language := range w.App.Texts.Languages() {
		host := w.NewUser("Host")
		host.GuildLocale = language.Tag
		m := w.Start(host).Rig("TSRP")
		for range 12 {
			m.By(host.Beside(strings.Repeat("*", 32))).Miss(5)
		}
		if end := m.Win(); len(end.Embeds) > 0 || len(end.Buttons()) > 3 || strings.Count(end.Content, "→") < 5 {
			t.Errorf("in %s, with %v:\n%s", language.Tag, bottest.Labels(end), end.Content)
		}
	}
}

func TestALongGameWithoutAReviewKeepsItsEarlierGuesses(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada"), "length", 6, "repeats", true).Rig("TSRPTS")
	for _, fifth := range "ABC" {
		for _, sixth := range "ABCDEG" {
			m.Guess(game.Code("AAAA" + string(fifth) + string(sixth)))
		}
	}
	end := w.Says(m.Win(), "Smaller game has")
	if labels := bottest.Labels(end); !slices.Equal(labels, []string{"Play again", "Earlier", "Smaller game"}) {
		t.Errorf("it has %v", labels)
	}
	w.Says(m.User.Press(end, "Earlier").Answer(), "AAAAAA")
}

func TestAStuckPlayerIsPointedToAWayThatIsThere(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada")).Rig("TSRP")
	w.Whispers(m.User.Press(w.Says(m.Miss(10).Last, "Stuck? Hint can"), "Hint"), "Nudge")
	long := w.Says(m.Miss(6).Last, "Stuck? Keypad › Hint can")
	w.DailyOf(m.User) // which /hint would now go to
	w.Whispers(m.User.Press(m.User.Press(long, "Keypad").Answer(), "Hint"), "Nudge", "Channel game")
}
