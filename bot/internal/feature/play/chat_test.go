package play_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

const atBot = discordtest.Mention + " "

// unheard checks that some lines got no answer and counted for nothing. A channel's messages keep their order, so a
// later one that is answered proves that the bot is through with them.
func unheard(w *bottest.World, m *bottest.Match, lines ...*discordtest.Line) {
	w.T.Helper()
	w.Says(m.User.Beside("Probe").Say(atBot+"x").Answer(), "Probe")
	posts := w.Posts(m.User.Channel)
	if last := posts[len(posts)-1]; strings.Count(last.Content, ui.Dot) > 1 {
		w.T.Errorf("more than the probe was answered:\n%s", last.Content)
	}
	for i, line := range lines {
		if answers := line.Answers(); len(answers) > 0 {
			w.T.Errorf("line %d was answered:\n%s", i, answers[0].Content)
		}
	}
	if moves := m.Record().Moves; len(moves) != len(m.Tried) {
		w.T.Errorf("the moves are %v", moves)
	}
}

func say(w *bottest.World, m *bottest.Match, line *discordtest.Line, code game.Code) discordtest.Message {
	w.T.Helper()
	m.Last, m.Tried = w.Says(line.Answer(), string(code)+" → "), append(m.Tried, code)
	return m.Last
}

func TestAMentionOrAReplyIsAGuessWithNoSetup(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada")).Rig("CDAT")
	ada, bo, first := m.User, m.User.Beside("Bo"), w.Says(m.Last, "send "+discordtest.Mention+" ABCD")
	w.Says(say(w, m, bo.Say(atBot+"rads"), "RADS"), "2 correct, 0 in place · Bo", "Channel game")
	say(w, m, ada.Say("cat, ant, dog, snake "+discordtest.Mention+"!"), "CADS")
	say(w, m, bo.Reply(m.Last, "🐱🐶🐜🐍"), "CDAS")
	w.Await("the first board shrinks", func() bool { return len(w.Message(first.ID).Rows) == 0 })
	say(w, m, bo.Reply(w.Message(first.ID), "begl"), "BEGL")
	w.Says(bo.Reply(w.Message(first.ID), "begl").Answer(), "Already guessed")
	w.Says(bo.Reply(w.Message(first.ID), "begg").Answer(), "Repeated Animal")
	refusal := w.Says(bo.Reply(m.Last, "cdaa").Answer(), "Repeated Animal", "Bo", "Tiger")
	if !strings.HasPrefix(refusal.Content, "Repeated Animal") || len(refusal.Rows) > 0 {
		t.Errorf("got %+v", refusal)
	}
	w.Says(ada.Say(discordtest.Mention).Answer(), "I see no code")
	w.Says(ada.Say("hey "+atBot+"cdat").Answer(), "Must enter 4 letters")
	unheard(w, m, bo.Say("last"), bo.Say("I think "+atBot+"is fun"), bo.Reply(refusal, "oops, sorry"), bo.Reply(ada.Slash("leaderboard").Answer(), "last"))
	won := w.Says(say(w, m, bo.Reply(refusal, "cdat"), "CDAT"), "Congratulations", "The solution is [Cat, Dog, Ant, Tiger]")
	w.Says(ada.Say(atBot+"cdat").Answer(), "did not count", "Ada")
	w.Pass(time.Minute)
	unheard(w, m, ada.Reply(won, "gg"))
	w.Says(bo.Press(w.Says(bo.Say(atBot+"cdat").Answer(), "No game is running"), "Start").Answer(), "Bo started a game")
}

func TestBareCodesCountWhereAModeratorAsks(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	m := w.Start(mo).Rig("CDAT")
	unheard(w, m, mo.Say("last"))
	w.Omits(w.Configured(mo, "This channel", "Guess by chat", true), "⚠️")
	w.Whispers(mo.Slash("mastermind help"), "just send a code here")
	robot, hook, system := mo.Beside("Robot"), mo, mo
	robot.Bot, hook.Extra, system.Extra = true, map[string]any{"webhook_id": "1"}, map[string]any{"type": 18}
	lines := []*discordtest.Line{robot.Say("CDAT"), robot.Say(atBot + "CDAT"), hook.Say("CDAT"), system.Say("CDAT")}
	for _, talk := range []string{"what about CDAT next", "lol", "cat", "as me", "try cdat", "cdat?", "<@1> cdat", "cdaa", "great", ""} {
		lines = append(lines, mo.Say(talk))
	}
	unheard(w, m, lines...)
	say(w, m, mo.Say("Last."), "LAST")
	unheard(w, m, mo.Say("last"))
	say(w, m, mo.Say("bear, emu, goat, lizard"), "BEGL")

	thread := w.Start(mo.InNewThread()).Rig("CDAT")
	w.Says(thread.Last, "just send a code here")
	w.Restart()
	say(w, thread, thread.User.Say("rads"), "RADS")
	w.Configured(mo, "This channel", "Guess by chat", false)
	unheard(w, m, mo.Say("rads"))
	unheard(w, thread, thread.User.Say("cads"))
}

func TestTalkCostsNoTransaction(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	unheard(w, w.Start(ada), ada.Say("same")) // it could be a code, so the channel is looked at once
	for _, talk := range []string{"same", "good morning", "1234", "🐱🐶🐜🐯"} {
		if w.Router.Hears(&chat.Request{Kind: chat.Say, Guild: ada.Guild, Channel: ada.Channel, Text: talk}) {
			t.Errorf("%q is worked on", talk)
		}
	}
}

func TestEveryLanguagesNamesAreBareCodes(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, language := range w.App.Texts.Languages() {
		for _, rules := range game.Presets() {
			for from := range len(rules.Letters) - rules.Length + 1 {
				var names []string
				for _, letter := range []byte(rules.Letters[from:][:rules.Length]) {
					names = append(names, ui.Renderer{Language: language}.SymbolName(rules, letter))
				}
				if text := strings.Join(names, ", "); !w.Router.Hears(&chat.Request{Kind: chat.Say, Guild: 1, Channel: 2, Text: text}) {
					t.Errorf("%q is taken for talk", text)
				}
			}
		}
	}
}

func TestChatInAServerNeverTouchesAPrivateBoard(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	daily := w.DailyOf(ada)
	w.Omits(w.Says(ada.Say(atBot+"ABCD").Answer(), "No game is running"), "Daily")
	shared := w.Start(ada.Beside("Bo")).Rig("CDAT")
	ada.Slash("daily").Answer()
	say(w, shared, ada.Say(atBot+"ABCD"), "ABCD")
	if moves := daily.Record().Moves; len(moves) > 0 {
		t.Errorf("the daily has %v", moves)
	}
}

func TestADirectMessagePlaysTheCurrentBoardInItsLanguage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada").InDM()
	ada.Locale = "de"
	m := w.Follow(ada, w.Says(ada.Press(ada.Say("hello").Answer(), "Start").Answer(), "schreib mir einfach")).Rig("CDAT")
	w.Restart()
	w.Says(say(w, m, ada.Say("Katze Hund Ameise Schlange"), "CDAS"), "3 richtig")
	daily := w.Follow(ada, ada.Slash("daily").Answer()).Rig("CDAT")
	pad := say(w, daily, ada.Say("🐻🦤🐐🦎"), "BEGL")
	w.Says(ada.Press(bottest.Tap(ada, pad, "CDAT"), w.App.Texts.For("de").Say("button.submit")).Answer(), "CDAT → 4 richtig")
	ada.Locale = "en-US"
	if _, data := w.ExportOf(ada); !bytes.Contains(data, []byte(`"direct_message_language": "de"`)) {
		t.Errorf("the language is missing from:\n%s", data)
	}
	w.EraseData(ada)
	w.Says(ada.Say("hello").Answer(), "No game is running")
}

func TestChatKeepsTheServersLanguage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	ada.GuildLocale = "fr"
	m := w.Start(ada).Rig("CDAT")
	w.Restart()
	say(w, m, ada.Say(atBot+"chat chien fourmi serpent"), "CDAS")
	w.Says(ada.Say(atBot+"cdas").Answer(), bottest.Plain(discordtest.Message{Content: w.App.Texts.For("fr").Say("guess.again", "code", "CDAS", "turn", "1")}))
}

func TestChatIsUnderTheSameRulesAndNamesNoBan(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.Configured(mo, "This channel", "Wait between a player's guesses", 60)
	m := w.Start(mo.InNewThread()).Rig("CDAT")
	troll := m.User.Beside("Troll")
	w.Restart() // so that only Discord knows whose thread it is
	say(w, m, troll.Say(atBot+"begl"), "BEGL")
	w.Says(troll.Say(atBot+"rads").Answer(), "guess again", "Troll")
	mo.Slash("mastermind-mod ban", "player", troll).Answer()
	w.Pass(time.Hour)
	unheard(w, m, troll.Say(atBot+"cdat"), troll.Say(atBot+"nonsense"), troll.Say(discordtest.Mention))
}

func TestAMessageCountsOnceAcrossARestart(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada")).Rig("CDAT")
	line := m.User.Say(atBot + "cdat")
	say(w, m, line, "CDAT")
	next := w.Start(m.User).Rig("CDAT")
	line.Send()
	w.Restart()
	w.ForgetNonces()
	line.Send()
	if unheard(w, next); len(line.Answers()) != 1 {
		t.Errorf("%d answers", len(line.Answers()))
	}
}

func TestWhereTheBotMayNotPostChatSpendsNoTurn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	ada.BotPermissions &^= rights.SendMessages
	m := w.Start(ada).Rig("CDAT")
	w.Omits(w.Says(m.Last, "tap Type and enter"), discordtest.Mention)
	reply := w.Router.Handle(t.Context(), chat.Request{ID: w.NewID(), Kind: chat.Say, Guild: ada.Guild, Channel: ada.Channel, User: chat.User{ID: ada.ID}, Text: "CDAT", Mention: true})
	if !reply.Silent {
		t.Errorf("got %+v", reply)
	}
	w.Says(m.Win(), "Congratulations")
}

func TestWithoutMessageContentTheBotSaysWhatIsMissing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.RefuseContent()
	w.Await("the bot goes on without it", func() bool { return !w.App.Platform.Hearing().Content })
	mo := w.NewModerator("Mo")
	w.Says(w.Configured(mo, "This channel", "Guess by chat", true), "Message Content Intent")
	m := w.Start(mo).Rig("CDAT")
	first := w.Says(m.Last, discordtest.Mention)
	unheard(w, m, mo.Say("last"))
	w.Says(mo.Reply(m.Last, "last").Answer(), "does not show me", discordtest.Mention+" ABCD")
	say(w, m, mo.Say(atBot+"last"), "LAST")
	say(w, m, mo.Reply(m.Last, "rads"), "RADS")
	w.Await("the first board shrinks", func() bool { return len(w.Message(first.ID).Rows) == 0 })
	w.Says(mo.Reply(w.Message(first.ID), "begl").Answer(), "does not show me")
}

func TestABlockedNameCostsNoAnswer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	m := w.Start(w.NewUser("Ada")).Rig("CDAT").Miss(1)
	w.Inject(discordtest.Fault{Route: "POST /channels", Status: 400, Code: 200000})
	w.Omits(say(w, m, m.User.Beside("Rude").Say(atBot+"rads"), "RADS"), "Rude")
}

func TestAThreadWhoseChannelIsUnknownIsAskedAboutAgain(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.Configured(mo, "This channel", "Guess by chat", true)
	m := w.Start(mo.InNewThread()).Rig("CDAT")
	w.Restart()
	w.Inject(discordtest.Fault{Route: "GET /channels", Status: 500, Times: 6})
	w.Says(m.User.Say(atBot+"last").Answer(), "did not count", "Mo")
	say(w, m, m.User.Say("last"), "LAST")
}

func TestAReplyInADirectMessageGoesToItsBoard(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada").InDM()
	own := w.Start(ada).Rig("CDAT")
	daily := w.DailyOf(ada)
	if say(w, own, ada.Reply(own.Last, "rads"), "RADS"); len(daily.Record().Moves) > 0 {
		t.Error("the daily was played")
	}
}

func TestAGuessBehindTheWinnerSpendsNoTurnOfTheNextBoard(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.SetClock(time.Now().Add(time.Minute)) // messages carry the real time, and so are all older than the next board
	mo := w.NewModerator("Mo")
	mo.Slash("event create", "name", "Cup", "duration", "1h", "format", "together", "cooldown", 0).Answer()
	w.Pass(0)
	posts := w.Posts(mo.Channel)
	m := w.Follow(mo, posts[len(posts)-1]).Rig("CDAT")
	w.Says(say(w, m, mo.Say(atBot+"cdat"), "CDAT"), "Congratulations")
	w.Omits(mo.Beside("Bo").Say(atBot+"rads").Answer(), "RADS")
	w.Pass(2 * time.Second)
	posts = w.Posts(mo.Channel)
	w.Says(posts[len(posts)-1], "Board 2", "15 guesses left")
}
