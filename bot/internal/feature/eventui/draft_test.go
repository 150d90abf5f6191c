package eventui_test

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/draft"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// preview fills in the form of /event create.
func preview(host discordtest.User, answers ...any) *discordtest.Call {
	return host.Fill(host.Slash("event create").Answer(), answers...)
}

func published(w *bottest.World, host discordtest.User, preview discordtest.Message) *bottest.Cup {
	w.T.Helper()
	w.Whispers(host.Press(preview, "Publish"), "Event #")
	w.Pass(0)
	c := &bottest.Cup{World: w, Host: host}
	w.View(host.Guild, func(tx *storage.Tx) { settings, _ := tx.Settings(); c.ID = settings.LastEvent })
	return c
}

func TestAFirstWeeklyCupTakesANameAndATime(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	starts := w.Whispers(host.Press(bottest.Panel(host), "New event"), "Quick round", "Weekly cup", "Monthly league")
	shown := w.Whispers(bottest.Form(host, starts, "Weekly cup", "Name", "Friday Cup", "Starts", "friday 8pm Berlin"),
		"I read “friday 8pm Berlin” as 14 March 2025, 20:00 in Europe/Berlin", "<t:1741978800:F>", "lasts 1 day", "every week")
	shown = w.Whispers(bottest.Form(host, shown, "Roles", "Winner's role", prize), "The winner gets "+bottest.RoleMention(prize.ID))
	if w.Pass(time.Minute); len(w.Posts(host.Channel)) > 0 {
		t.Fatal("it was posted before Publish")
	}
	w.Restart()
	c := published(w, host, shown)
	notice := c.Notice()
	if !strings.HasSuffix(shown.Content, strings.Replace(notice.Content, "Event #1 · ", "", 1)) {
		t.Errorf("the preview was\n%s\nand members see\n%s", shown.Text(), notice.Text())
	}
	w.Whispers(host.Press(shown, "Publish"), "Event #1")
	w.Whispers(host.Press(shown, "Rules"), "done already")
	w.Pass(0)
	c.WantPosts(1, "Friday Cup")
}

func TestTwoTapsAtOnceOnPublishMakeOneEvent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	shown := preview(host, "Name", "Cup").Answer()
	for _, tap := range []*discordtest.Call{host.Press(shown, "Publish"), host.Press(shown, "Publish"), host.Press(shown, "Publish")} {
		w.Whispers(tap, "Event #1")
	}
	w.Omits(host.Slash("event list").Answer(), "#2")
}

func TestADraftStartsWhenItsPreviewSaid(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	typed := w.Now()
	later, now, soon := preview(host, "Name", "Later", "Starts", "in 3h").Answer(), preview(host, "Name", "Now", "Starts", "now").Answer(), preview(host, "Name", "Soon", "Starts", "in 5m").Answer()
	clock := preview(host, "Name", "Clock", "Starts", "20:00").Answer()
	w.Pass(10 * time.Minute)
	later = bottest.Form(host, later, "Rules", "Codes to break", 2).Answer()
	if e := published(w, host, later).Record(); e.Plan.Name != "Later" || e.Plan.Boards != 2 || e.Starts != storage.At(typed.Add(3*time.Hour)) {
		t.Errorf("published %+v", e)
	}
	if e := published(w, host, w.Says(now, "starts at once")).Record(); e.Stage != storage.Running || e.Ends != storage.At(w.Now().Add(time.Hour)) {
		t.Errorf("published %+v", e)
	}
	soon = w.Whispers(host.Press(soon, "Publish"), "Not published", "The start that you typed was")
	w.Omits(w.Whispers(bottest.Form(host, soon, "Correct it"), bottest.Relative(storage.At(w.Now().Add(5*time.Minute)))), "you typed was")

	w.InZone(host, "Berlin")
	clock = w.Whispers(host.Press(w.Says(clock, "20:00 in UTC", "add a city"), "Publish"), "Not published", "20:00 in Europe/Berlin")
	if e := published(w, host, clock).Record(); e.Starts.Time().UTC().Hour() != 19 {
		t.Errorf("it starts at %v", e.Starts.Time())
	}
}

func TestARefusedFormOpensAgainAsItWasSent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	sent := map[string]string{"Name": strings.Repeat("🏆", 30), "Starts": "3/4 8pm", "Lasts": "2", "Description": "A mug:\n*and* more", "Format": "knockout"}
	var answers []any
	for label, answer := range sent {
		answers = append(answers, label, answer)
	}
	refusal := w.Whispers(preview(host, answers...), "has no unit")
	w.Restart()
	if form := host.Press(refusal, "Correct it").Answer(); !maps.Equal(form.Holds(), sent) {
		t.Errorf("the form holds %v", form.Holds())
	}
	refusal = w.Whispers(bottest.Form(host, refusal, "Correct it", "Lasts", "10d"), "day and month")
	shown := w.Whispers(bottest.Form(host, refusal, "Correct it", "Starts", "3 April 8pm"), "🏆", "A mug", "A knockout", "lasts 10 days")
	w.Whispers(bottest.Form(host, shown, "Repeat", "Runs again", "weekly"), "over before its next start")
	if e := published(w, host, shown).Record(); e.Plan.RepeatDays != 0 || e.Plan.Name != sent["Name"] {
		t.Errorf("published %+v", e)
	}
}

func TestTypedOptionsThatAreNotEnoughFillTheForms(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	form := host.Slash("event create", "name", "Relay", "format", "together", "cooldown", 7, "mode", "super").Answer()
	shown := w.Whispers(host.Fill(form), "Relay", "Wait 7 seconds", "Super")
	if rules := host.Press(shown, "Rules").Answer().Holds(); rules["Wait between a player's guesses"] != "7" || rules["Mode"] != "super" {
		t.Errorf("the rules are %v", rules)
	}
	w.Omits(w.Whispers(bottest.Form(host, shown, "Correct it", "Format", "solo"), "Super", "in private"), "Wait")
}

func TestAPreviewWarnsOfWhatTheBotMayNotDo(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	host.Permissions |= rights.MentionEveryone
	w.SetOwner(host.Guild, host.ID)
	prize.Position = discordtest.BotPosition + 1
	w.ChangeRole(host.Guild, prize)
	fans, arena := w.AddRole(host.Guild, discordtest.Role{}), host.InNewChannel().Channel
	w.SetOverwrites(arena, discordtest.Overwrite{ID: discordtest.BotID, Deny: rights.ReadMessageHistory})
	shown := w.Whispers(preview(host, "Name", "Cup", "Starts", "in 1h"), "Without Create Events")
	shown = bottest.Form(host, shown, "Rules", "Channel", arena).Answer()
	warnings := []string{"I cannot give " + bottest.RoleMention(prize.ID), "I cannot ping " + bottest.RoleMention(fans.ID), "I need Read Message History"}
	shown = w.Whispers(bottest.Form(host, shown, "Roles", "Winner's role", prize, "Role to ping at the start", fans), warnings...)
	shown = w.Whispers(host.Press(shown, "Publish"), append(warnings, "Not published")...)

	prize.Position, fans.Mentionable = 2, true
	w.ChangeRole(host.Guild, prize)
	w.ChangeRole(host.Guild, fans)
	w.SetOverwrites(arena)
	if e := published(w, host, shown).Record(); e.ID != 1 || e.Plan.Channel != arena || e.Plan.WinnerRole != prize.ID {
		t.Errorf("published %+v", e)
	}
}

func TestADraftIsItsAuthorsWhileTheyModerate(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	shown := preview(host, "Name", "Secret Cup").Answer()
	form, demoted := host.Press(shown, "Rules").Answer(), host
	demoted.Permissions = discordtest.Member
	for _, label := range bottest.Labels(shown) {
		w.Whispers(demoted.Press(shown, label), "Manage Events")
		w.Omits(bottest.ManagerBeside(host).Press(shown, label).Answer(), "Secret Cup")
	}
	w.Whispers(demoted.Fill(form, "Mode", "super"), "Manage Events")
	w.Whispers(demoted.Slash("event create"), "Manage Events")
	w.Says(host.Slash("event list").Answer(), "There are no events")
}

func TestDraftsAreBoundedExportedErasedAndExpire(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host Example")
	var shown []discordtest.Message
	for i := range draft.MaxPerAuthor + 1 {
		shown = append(shown, preview(host, "Name", fmt.Sprint("Draft cup ", i)).Answer())
	}
	w.Whispers(host.Press(shown[0], "Publish"), "expired")
	if _, data := w.ExportOf(host); bytes.Count(data, []byte("Draft cup")) != draft.MaxPerAuthor {
		t.Errorf("the export is\n%s", data)
	}
	w.Pass(draft.Lifetime - time.Minute)
	kept := w.Whispers(bottest.Form(host, shown[1], "Correct it", "Name", "Kept cup"), "Kept cup")
	w.Pass(time.Minute)
	w.Whispers(host.Press(shown[2], "Publish"), "expired")
	w.WantNoTrace(math.MaxInt64, "Draft cup")
	w.EraseData(host)
	w.WantNoTrace(host.ID, "Kept cup")
	w.Whispers(host.Press(kept, "Publish"), "expired")
}

func TestACopyHasAnEventsSettingsButNotItsTimeOrItsDeletedRoles(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	entry := w.AddRole(host.Guild, discordtest.Role{})
	first := w.OpenCup(host, "name", "Spring", "duration", "1h30", "boards", 7, "mode", "super", "ranking", "raw", "winner_role", prize, "entry_role", entry, "description", "A mug", "account_age", 11)
	w.Pass(time.Minute)
	first.End()
	w.DeleteRole(host.Guild, entry.ID)
	want := first.Record().Plan
	want.EntryRole, want.First = 0, storage.At(w.Now())
	if got := published(w, host, bottest.Form(host, first.Panel(), "Copy").Answer()).Record().Plan; got != want {
		t.Errorf("the copy is\n%+v, want\n%+v", got, want)
	}

	shown := preview(host, "Name", "Autumn", "Starts", "in 2h", "Format", "together").Answer()
	shown = w.Whispers(host.Press(host.Press(shown, "Ready-made").Answer(), "Copy: Spring"), "Autumn", "in 2h", "Super", "A mug", "Break 7 codes of your own")
	w.Whispers(host.Press(host.Press(shown, "Ready-made").Answer(), "Monthly league"), "Autumn", "lasts a month", "every month")
}

func TestTypedTeamsSurviveTheForm(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	a, b := w.AddRole(host.Guild, discordtest.Role{Name: "Owls"}), w.AddRole(host.Guild, discordtest.Role{Name: "Bats"})
	form := host.Slash("event create", "team_1", a, "team_2", b).Answer()
	w.Whispers(host.Fill(form, "Name", "Derby", "Format", "teams"), bottest.RoleMention(a.ID))
}

func TestACopyWithADeletedTeamCanBeMended(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	a, b := w.AddRole(host.Guild, discordtest.Role{Name: "Owls"}), w.AddRole(host.Guild, discordtest.Role{Name: "Bats"})
	c := w.OpenCup(host, "format", "teams", "team_1", a, "team_2", b)
	c.End()
	w.DeleteRole(host.Guild, a.ID)
	shown := bottest.Form(host, c.Panel(), "Copy", "Starts", "in 1h").Answer()
	again := bottest.Form(host, shown, "Correct it").Answer()
	if _, found := again.Button("Teams"); !found {
		t.Errorf("dead end: %s %v", again.Content, bottest.Labels(again))
	}
}

func TestATypoInATypedTimeLosesNoOption(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	for _, typo := range [][]any{{"start", "firday 8pm"}, {"duration", "2 huors"}, {"start", "2020-01-01 20:00"}} {
		refused := w.Whispers(bottest.CreateEventAs(host, append(typo, "description", "Win a mug", "winner_role", prize)...))
		w.Whispers(bottest.Form(host, refused, "Correct it", "Starts", "friday 8pm", "Lasts", "2h"), "Preview", "Win a mug", bottest.RoleMention(prize.ID))
	}
}
