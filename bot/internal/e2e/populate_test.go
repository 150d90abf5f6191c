package e2e

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// fixture is a world that notes one button of each action that it meets, with who may press it.
type fixture struct {
	*bottest.World
	buttons map[action.Action]string
}

// populate stores every kind of record, and returns a button of every kind with who may press it.
func populate(w *bottest.World, c cast) []string {
	f := fixture{w, map[action.Action]string{}}
	ada, bo, cy, di, ed, mo := c["Ada"], c["Bo"], c["Cy"], c["Di"], c["Ed"], c["Mo"]
	f.addSettings(mo)
	f.addEvents(ada, bo, mo)
	f.addPractice(in(di, 9))
	f.addFormats(in(di, 8), in(ed, 8), in(mo, 8))
	f.addRivals(in(di, 8), in(ed, 8))
	f.addGames(ada, bo)
	f.addContests(ada, bo, mo)
	f.addModeration(di, c["Flo"], mo)
	f.addDrafts(in(mo, 8))
	f.addScreens(ada, bo, cy, mo)
	return slices.Sorted(maps.Values(f.buttons))
}

func (w *fixture) keep(u discordtest.User, m discordtest.Message) discordtest.Message {
	for _, b := range m.Buttons() {
		if a := action.Parse(b.CustomID).Action; w.buttons[a] == "" && !b.Disabled {
			w.buttons[a] = u.Name + " " + b.CustomID
		}
	}
	return m
}

func (w *fixture) slash(u discordtest.User, command string, options ...any) discordtest.Message {
	return w.keep(u, u.Slash(command, options...).Answer())
}

func (w *fixture) press(u discordtest.User, m discordtest.Message, label string) discordtest.Message {
	return w.keep(u, u.Press(m, label).Answer())
}

func (w *fixture) setup(u discordtest.User, form string, answers ...any) {
	w.Says(w.keep(u, bottest.Setup(u, form, answers...).Answer()), "Saved")
}

func (w *fixture) latestPost(u discordtest.User) discordtest.Message {
	w.Pass(time.Minute)
	return w.Posts(u.Channel)[len(w.Posts(u.Channel))-1]
}

// addSettings changes each of a server's settings.
func (w *fixture) addSettings(mo discordtest.User) {
	w.setup(mo, "General", "Time zone", "Europe/Berlin")
	w.setup(mo, "General", "Language", "en")
	w.setup(mo, "General", "Mode", "animals")
	w.setup(mo, "Daily", "Mode", "classic")
	w.setup(mo, "Channels", "Results", mo.Channel)
	w.setup(mo, "Roles", "Organisers", w.AddRole(mo.Guild, discordtest.Role{Position: 1}))
	w.setup(in(mo, 5), "This channel", "Games", "moderators", "Wait between a player's guesses", 5, "No two guesses in a row", true)
	mo.Press(mo.Press(bottest.Panel(mo), "Reset season").Answer(), "Reset the season").Answer()
	w.SetOwner(mo.Guild, mo.ID)
	w.setup(mo, "Roles", "Daily's winner", w.AddRole(mo.Guild, discordtest.Role{Position: 3}))
	w.setup(mo, "Roles", "Season's champion", w.AddRole(mo.Guild, discordtest.Role{Position: 4}))
	w.setup(in(mo, 9), "Channels", "Live leaderboard", in(mo, 9).Channel)
	w.buttons[action.Recaps] = "Mo " + action.Recaps.ID()
}

// addEvents leaves a finished event, with a winner's role and a disqualification, and a running solo and together event.
func (w *fixture) addEvents(ada, bo, mo discordtest.User) {
	w.slash(mo, "event create", "name", "Spring cup", "duration", "1h", "boards", 1, "repeat", "weekly", "ranking", "raw",
		"winner_role", w.AddRole(mo.Guild, discordtest.Role{Position: 2}))
	for i, u := range []discordtest.User{ada, bo} {
		w.Follow(u, u.Press(w.latestPost(mo), "Play").Answer()).Miss(i).Win()
	}
	w.Pass(time.Hour)
	w.slash(mo, "event disqualify", "player", bo, "reason", "a second account")
	w.slash(mo, "event boards", "player", ada)
	w.slash(in(mo, 3), "event create", "name", "Relay", "duration", "1d", "format", "together", "boards", 2)
	w.Follow(in(ada, 3), w.latestPost(in(mo, 3))).Rig("CDAT").Miss(1)
	w.slash(mo, "event create", "name", "Open cup", "duration", "1d", "boards", 2)
	w.Follow(in(bo, 2), in(bo, 2).Press(w.keep(bo, w.latestPost(mo)), "Play").Answer()).Rig("CDAT").Miss(1)
	w.slash(mo, "event end")
	w.slash(mo, "event cancel")
	w.slash(mo, "event cancel", "event", 2)
	w.slash(mo, "event log")
}

// addFormats leaves a running knockout, a running team event and a scheduled event.
func (w *fixture) addFormats(di, ed, mo discordtest.User) {
	w.slash(mo, "event create", "name", "Knockout", "duration", "2d", "boards", 1, "format", "knockout", "start", "in 90s")
	notice := w.keep(di, w.latestPost(mo))
	w.press(di, notice, "Join")
	w.press(ed, notice, "Join")
	w.Follow(di, di.Press(w.keep(di, w.latestPost(mo)), "Play").Answer()).Miss(1)

	red, blue := w.AddRole(mo.Guild, discordtest.Role{Position: 5}), w.AddRole(mo.Guild, discordtest.Role{Position: 6})
	w.slash(mo, "event create", "name", "Teams", "duration", "2d", "boards", 1, "format", "teams", "team_1", red, "team_2", blue)
	ed.Roles = []uint64{red.ID}
	w.Follow(ed, ed.Press(w.latestPost(mo), "Play").Answer()).Solve()

	w.slash(mo, "event create", "name", "Monthly", "duration", "1h", "start", "in 3d", "repeat", "monthly", "description", "A mug", "ping_role", w.AddRole(mo.Guild, discordtest.Role{Position: 1, Mentionable: true}))
	notice = w.latestPost(mo)
	delete(w.buttons, action.JoinEvent) // the knockout's can no longer be joined
	delete(w.buttons, action.LeaveEvent)
	w.keep(ed, notice)
	w.press(di, notice, "Join")
}

// addRivals leaves two players who are free for a rematch, and a duel with the bot.
func (w *fixture) addRivals(di, ed discordtest.User) {
	accepted := ed.Press(di.Slash("duel").Answer(), "Accept").Answer()
	w.Follow(di, di.Press(accepted, "Play").Answer()).Solve()
	w.Follow(ed, ed.Press(accepted, "Play").Answer()).Miss(3).Win()
	w.keep(di, w.latestPost(di))
	opponents := w.press(ed, w.slash(ed, "mastermind menu"), "Duel")
	w.Follow(ed, ed.Press(opponents, "Careful").Answer()).Rig("CDAT").Miss(1)
}

// addGames leaves games that are long and finished, running, private, made by a player, and in a direct message.
func (w *fixture) addGames(ada, bo discordtest.User) {
	done := w.keep(ada, w.Start(ada).Rig("CDAT").Miss(16).By(bo).Win())
	w.press(ada, done, "Review")
	shared := w.Start(ada).Rig("CDAT").Miss(1)
	pad := w.keep(ada, bottest.Tap(ada, w.press(ada, w.keep(ada, shared.Last), "Keypad"), "CDAS"))
	w.press(ada, w.press(ada, pad, "Notes"), "A")
	w.buttons[action.Typed] = "Ada " + ada.Press(pad, "Type").Answer().Modal
	tools := w.press(ada, pad, "More")
	w.press(ada, tools, "Hint")
	w.press(ada, tools, "Give up")
	hinted := w.Start(in(ada, 2), "mode", "super", "level", "low", "private", true).Rig("RGBYW").Miss(1)
	w.slash(hinted.User, "hint", "kind", "count")
	modal := in(bo, 4).Slash("mastermind challenge", "mode", "numbers").Answer()
	in(bo, 4).Submit(modal, "1234").Answer()
	w.buttons[action.ChallengeCode] = "Bo " + modal.Modal
	w.Start(ada.InDM()).Miss(1)
}

// addContests leaves a daily, a finished duel, a running one and an offer.
func (w *fixture) addContests(ada, bo, mo discordtest.User) {
	w.keep(ada, w.Follow(ada, w.slash(ada, "daily")).Solve())
	accepted := bo.Press(ada.Slash("duel", "opponent", bo).Answer(), "Accept").Answer()
	w.Follow(in(ada, 6), in(ada, 6).Press(accepted, "Play").Answer()).Solve()
	w.Follow(in(bo, 6), in(bo, 6).Press(accepted, "Play").Answer()).Miss(3).Win()
	accepted = w.keep(ada, bo.Press(ada.Slash("duel", "opponent", bo).Answer(), "Accept").Answer())
	w.Follow(in(ada, 6), in(ada, 6).Press(accepted, "Play").Answer()).Rig("CDAT").Miss(1)
	w.keep(bo, mo.Slash("duel", "opponent", bo).Answer())
	w.slash(ada, "mastermind board")
}

// addPractice leaves a finished puzzle and an open one, a game of another size, and a guess with two readings.
func (w *fixture) addPractice(di discordtest.User) {
	screen := w.press(di, w.slash(di, "play"), "Learn")
	for _, right := range []int{1, 0, 2, 1} {
		screen = w.keep(di, di.PressID(screen, screen.Buttons()[right].CustomID).Answer())
	}
	w.press(di, w.keep(di, w.Follow(di, w.slash(di, "puzzle")).Win()), "Next puzzle")
	careless := w.Start(di, "private", true).Rig("CDAT")
	careless.Guess("BEGL")
	careless.Guess("BEGM")
	w.press(di, w.press(di, careless.Win(), "Review"), "Second look at guess 2")
	w.keep(di, bottest.ViaMenu(di, "Size").Answer())
	w.Start(di, "mode", "classic", "length", 5, "hard", true, "private", true)
	di.Locale = "fr"
	w.slash(di, "guess", "code", "RVVBB")
	di.Locale = "en-US"
	w.buttons[action.Letters] = "Di " + action.Letters.ID(action.FlagArg(false))
	di.PressID(discordtest.Message{}, action.DailyPing.ID(action.FlagArg(true))).Answer()
	di.PressID(discordtest.Message{}, action.Choose.ID("numbers", "low")).Answer()
	w.slash(di, "mastermind menu")
	w.buttons[action.ChooseForChannel] = "Di " + action.ChooseForChannel.ID("numbers", "low")
}

// addModeration leaves a ban, and a player who refuses duels.
func (w *fixture) addModeration(di, flo, mo discordtest.User) {
	w.slash(mo, "mastermind-mod ban", "player", flo, "days", 3, "reason", "spam")
	w.buttons[action.Bans] = "Mo " + action.Bans.ID("1")
	w.slash(mo, "mastermind-mod leaderboard", "board", "daily")
	w.keep(di, bottest.ViaMenu(di, "Refuse all duels").Answer())
}

// addDrafts leaves a draft with its preview, and an edit that awaits its answer.
func (w *fixture) addDrafts(mo discordtest.User) {
	starts := w.press(mo, w.slash(mo, "event list"), "New event")
	w.press(mo, w.keep(mo, bottest.Form(mo, starts, "Weekly cup", "Starts", "in 5d").Answer()), "Ready-made")
	w.slash(mo, "event edit", "name", "Renamed", "event", "Monthly")
	w.press(mo, bottest.Panel(mo), "All house rules")
	w.buttons[action.Suspects] = "Mo " + action.Suspects.ID(action.IDArg(uint64(storage.EventRanking.Of(1))))
	for _, a := range []action.Action{action.AskEnd, action.AskCancel} { // the first event's no longer can be pressed
		w.buttons[a] = "Mo " + a.ID("4")
	}
}

// addScreens opens the menus, erases a player and has Discord refuse a post. Last come the questions that any later log entry would make stale.
func (w *fixture) addScreens(ada, bo, cy, mo discordtest.User) {
	menu := w.slash(ada, "mastermind menu")
	w.press(ada, menu, "Leaderboard")
	w.press(ada, w.press(ada, menu, "More"), "Help")
	w.slash(ada, "stats")
	settings := w.press(ada, menu, "Settings")
	w.press(ada, settings, "Mode")
	w.press(ada, w.press(ada, settings, "Privacy"), "Erase")
	bottest.ViaMenu(bo, "Words only").Answer()
	cy.Slash("daily").Answer()
	cy.PressID(menu, action.Erase.ID(action.IDArg(cy.ID))).Answer()
	w.slash(in(mo, 7), "event create", "name", "Hidden cup", "duration", "2d")
	w.Forbid(in(mo, 7).Channel, true)
	w.Pass(0)
	w.slash(mo, "event list")
	w.slash(mo, "mastermind-mod void-duels", "player", bo)
	w.slash(mo, "mastermind-mod points", "player", ada, "amount", 5)
	w.press(mo, bottest.Panel(mo), "Reset season")
	w.buttons[action.Log] = fmt.Sprint("Mo ", action.Log.ID("1"))
}
