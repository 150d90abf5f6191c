package duel_test

import (
	"bytes"
	"strings"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/duel"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// duelBot begins a duel with the bot from the menu.
func duelBot(w *bottest.World, u discordtest.User, strength string) *bottest.Match {
	w.T.Helper()
	return w.Follow(u, w.Whispers(u.Press(bottest.ViaMenu(u, "Duel").Answer(), strength), "Against "+strength+" bot"))
}

// rigBot gives the bot a game of the test's choice.
func rigBot(w *bottest.World, m *bottest.Match, secret game.Code, guesses ...game.Code) {
	record := m.Record()
	record.Bot.Secret, record.Bot.Guesses = secret, guesses
	w.Update(m.User.Scope(), func(tx *storage.Tx) { tx.Boards().Put(m.ID, record) })
}

func TestEveryWayLeadsToTheBot(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bot, other := ada.Beside("Mastermind"), ada.Beside("Robot")
	bot.ID, bot.Bot, other.Bot = discordtest.BotID, true, true
	named := w.Whispers(ada.Slash("duel", "opponent", bot, "mode", "classic", "boards", 3), "Classic", "one code each")
	w.Whispers(ada.Press(named, "Coach"), "Bot duel · Classic", "12 guesses left")
	w.Whispers(ada.Press(named, "Novice"), "before you begin a different one", "Against Coach bot")
	w.Whispers(ada.Press(w.Whispers(ada.Slash("duel", "opponent", other)), "Duel the bot"), "Novice")
	w.Omits(w.Whispers(ada.Press(ada.Slash("duel", "mode", "numbers").Answer(), "Duel the bot"), "Duel · Numbers"), "Invite")
	alone := w.Omits(w.Whispers(ada.InDM().Slash("duel"), "Novice"), "Invite")
	w.Whispers(ada.InDM().Press(alone, "Novice"), "Against Novice bot")
	w.Whispers(ada.PressID(named, action.BotDuel.ID("", "", "9")), "not allowed")
}

func TestTheBotShowsOneRowAfterEachGuessAndNoMore(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada Example")
	m := duelBot(w, ada, "Careful").Rig("CDAT")
	rigBot(w, m, "MPRS", "LMEG", "MBPT", "MPRS")
	w.Omits(m.Last, "LMEG")
	w.Omits(w.Says(m.Guess("ABCD"), "Careful bot, on its own code", "LMEG → ○ · · ·"), "MBPT", "MPRS")
	w.Restart()
	if _, data := w.ExportOf(ada); bytes.Contains(data, []byte("MBPT")) || bytes.Contains(data, []byte("MPRS")) {
		t.Errorf("the export gives the bot's game away:\n%s", data)
	}
	w.Omits(w.Says(m.Guess("ABCE"), "MBPT"), "LMEG", "MPRS")
	w.Says(m.Guess("ABCG"), "broke its code in 3 guesses")
	end := w.Says(m.Win(), "Careful bot wins the duel against Ada", "you lose the duel", "Ada Example lost the most", "Does not fit clue", "LMEG", "MBPT", "MPRS")
	w.Whispers(ada.Press(end, "Weaker bot"), "Against Novice bot")

	w.Says(ada.Slash("leaderboard").Answer(), "Nobody has points")
	w.Says(ada.Slash("leaderboard", "board", "duels").Answer(), "Nobody has a rating")
	if _, data := w.ExportOf(ada); !bytes.Contains(data, []byte("MBPT")) {
		t.Errorf("the export lacks the bot's game:\n%s", data)
	}
	w.EraseData(ada)
	w.WantNoTrace(ada.ID, ada.Name)
}

func TestBetterPlayBeatsALuckierBot(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m := duelBot(w, ada, "Novice").Rig("CDAT")
	rigBot(w, m, "MPRS", "ABCD", "ABCE", "MPRS")
	for _, guess := range []game.Code{"ABCD", "BCEG", "DALM"} {
		m.Guess(guess)
	}
	end := w.Says(m.Win(), "Ada wins the duel", "Novice bot was quicker, but only by luck", "Novice bot lost the most with guess 2, ABCE. Does not fit clue 1: ABCD had 0 correct")
	w.Omits(end, "points", "rating")
	w.Whispers(ada.Press(end, "Stronger bot"), "Against Careful bot")
	w.Whispers(ada.Slash("mastermind stop"), "Ada gave up", "Careful bot wins")
}

func TestTheBotPlaysAnHonestGameOfItsOwnAtEachStrength(t *testing.T) {
	r := bottest.NewRig(t)
	for _, rules := range game.Presets() {
		coach := bottest.Must(solver.New(rules))
		for _, strength := range duel.Strengths() {
			opened := bottest.Must(duel.PlayBot(r.Ctx, r.App, r.Member("Ada")(), storage.Choice{Mode: rules.Mode, Level: rules.Level}, strength))
			var record storage.Board
			r.Change(func(t *core.Tx) { record, _ = t.Boards().Get(opened.ID) })
			played := bottest.Must(game.New(rules.Ranked(), record.Bot.Secret, record.Bot.Guesses...))
			if !played.Over() {
				t.Fatalf("the bot stopped after %v", played.Turns())
			}
			for turns, i := played.Turns(), 0; i < len(turns); i++ {
				if strength == solver.Careful && !rules.Fits(turns[i].Guess, turns[:i]) || strength == solver.Coach && turns[i].Guess != coach.Suggest(turns[:i]) {
					t.Errorf("strength %d played %v", strength, turns)
				}
			}
		}
	}
}

func TestTheLongestDuelWithTheBotFitsInEveryLanguageAndDisplay(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, language := range w.App.Texts.Languages() {
		for _, wordsOnly := range []bool{false, true} {
			for _, choice := range [][2]string{{"animals", "high"}, {"super", "low"}} {
				u := w.NewUser(strings.Repeat("*", 32))
				u.Locale = language.Tag
				u.PressID(discordtest.Message{}, action.Display.ID(action.FlagArg(wordsOnly))).Answer()
				m := w.Follow(u, u.PressID(discordtest.Message{}, action.BotDuel.ID(choice[0], choice[1], "1")).Answer())
				codes := m.Rules.Codes()
				m.Rig(codes[len(codes)-1])
				rigBot(w, m, m.Secret, codes[:m.Rules.Turns]...)
				if end := m.Miss(m.Rules.Turns - 1).Win(); len(end.Embeds) > 0 {
					t.Errorf("it overflows in %s:\n%s", language.Tag, bottest.Plain(end))
				}
			}
		}
	}
}

func TestADuelShowsHowFarTheOpponentHasGotAndNotHowWell(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	offer := w.DuelOn(ada, bo, "boards", 2)
	own := w.DuelBoardOf(ada, offer)
	w.Says(own.Last, "Bo has not guessed yet")
	other := w.DuelBoardOf(bo, offer).Miss(2)
	w.Says(own.Miss(1).Last, "Bo is on guess 3 of board 1")
	other.Win()
	w.Says(own.Miss(1).Last, "Bo is on guess 1 of board 2")
	w.DuelBoardOf(bo, offer).Win()
	w.Omits(w.Says(own.Miss(1).Last, "Bo has finished"), "score", "luck")
}

func TestTheResultOfOneBoardNamesTheGuessThatDecidedIt(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	offer := w.DuelOn(ada, bo)
	for u, guesses := range map[*discordtest.User][]game.Code{&ada: {"ABCD", "BCEG", "DALM", "CDAT"}, &bo: {"BEGL", "BEGM", "CDAT"}} {
		m := w.DuelBoardOf(*u, offer).Rig("CDAT")
		for _, guess := range guesses {
			m.Guess(guess)
		}
	}
	w.Omits(w.Says(w.DuelPosted(ada.Channel, 0), "Ada wins", "Bo was quicker, but only by luck",
		"Bo lost the most with guess 2, BEGM. Does not fit clue 1: BEGL had 0 correct, but BEGM reuses 3 of its symbols."), "Board 1", "1662?")
	w.Says(bottest.StatsShown(bo), "Codes broken: 1 of 1", "Duels won against players: 0 of 1")
	w.EraseData(ada)
	w.Says(bottest.StatsShown(bo), "Duels won against players: 0 of 1")
}

func TestAHintsMoveNeverDecidesADuel(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for range 40 {
		m := duelBot(w, w.NewUser("Ada"), "Coach")
		for turn := 0; m.Record().Ended == 0; turn++ {
			m.User.Slash("hint", "kind", "move").Answer()
			m.Guess(m.Record().Suggested[turn])
		}
		w.Omits(m.Last, "Ada lost the most", "Ada gained the most")
	}
}

func TestAHintExcusesOnlyItsOwnTurn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := duelBot(w, w.NewUser("Ada"), "Careful").Rig("MPRS")
	rigBot(w, m, "CDAT", "ABCD", "BCEG", "DALM", "CDAT")
	w.Whispers(m.User.Slash("hint", "kind", "move"), "Try ABCD")
	m.Guess("ABCE")
	m.Guess("ABCD")
	w.Says(m.Solve(), "Ada lost the most with guess 2, ABCD. Does not fit clue 1")
	if _, data := w.ExportOf(m.User); bytes.Count(data, []byte(`"suggested": "ABCD"`)) != 1 {
		t.Errorf("the export lacks the hint:\n%s", data)
	}
}
