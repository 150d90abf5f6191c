package settings_test

import (
	"maps"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestSetupTakesManageServer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	organiser := w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	w.Configured(ada, "Roles", "Organisers", organiser)
	ada.Permissions, ada.Roles = discordtest.Member|rights.ManageEvents, []uint64{organiser.ID}
	manager := bottest.ManagerBeside(ada)
	panel := bottest.Panel(manager)
	w.Omits(w.Whispers(ada.Slash("mastermind-setup"), "Manage Server"), "Time zone")
	for _, label := range bottest.Labels(panel) {
		if label == "New event" {
			continue
		}
		w.Omits(w.Whispers(ada.Press(panel, label), "Manage Server"), "Time zone")
		if form := manager.Press(bottest.Panel(manager), label).Answer(); form.Modal != "" {
			if refusal := w.Whispers(ada.Fill(form), "Manage Server"); len(refusal.Buttons()) > 0 {
				t.Errorf("%s offers %v", label, bottest.Labels(refusal))
			}
		}
	}
	ada.Permissions = rights.Administrator
	w.Whispers(ada.Slash("mastermind-setup"), "Time zone: UTC", "Animals, level high", "Results: off", "Anyone starts games", bottest.RoleMention(organiser.ID))
}

func TestChoosingAZone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.Says(w.InZone(mo, "calcutta"), "Time zone: Asia/Kolkata")
	w.Whispers(bottest.Setup(mo, "General", "Time zone", "são p"), "no time zone", "America/Sao_Paulo")
	w.InZone(mo, "new york")
	for _, typed := range []string{"Local", "Atlantis", "@everyone"} {
		w.Omits(w.Whispers(bottest.Setup(mo, "General", "Time zone", typed), "no time zone"), "@everyone")
	}
	w.Whispers(bottest.Setup(mo, "General", "Time zone", "West"), "Several time zones")
	w.Restart()
	w.Whispers(mo.Slash("mastermind-setup"), "America/New_York")
}

func TestAZoneByAbbreviationOffsetOrCountry(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for typed, want := range map[string]string{"EST": "America/New_York", "Germany": "Europe/Berlin", "Japão": "Asia/Tokyo"} {
		w.Omits(w.Whispers(bottest.Setup(mo, "General", "Time zone", typed), "Time zone: "+want), "summer time")
	}
	w.Whispers(bottest.Setup(mo, "General", "Time zone", "GMT"), "Time zone: UTC", "summer time")
	w.Whispers(bottest.Setup(mo, "General", "Time zone", "GMT+2"), "Time zone: UTC+02:00", "summer time")
	w.Whispers(bottest.Setup(mo, "General", "Time zone", "Brasil"), "Several time zones", "America/Manaus")
	w.Whispers(bottest.Setup(mo, "General", "Time zone", "GMT+20"), "UTC+14")
	w.Restart()
	w.Whispers(bottest.CreateEventAs(mo, "start", "2025-07-10 20:00"), bottest.Absolute(storage.At(time.Date(2025, time.July, 10, 18, 0, 0, 0, time.UTC))))
}

func TestDefaultsAreTheServersOwn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Configured(ada, "General", "Mode", "numbers")
	w.Says(w.Configured(ada, "General", "Level", "low"), "Default game: Numbers, level low", "Daily\nAnimals, level high")
	w.Says(w.Start(ada).Last, "Numbers, level low")
	w.Says(w.Start(w.NewUser("Bo")).Last, "Animals\n")
	w.Whispers(bottest.Setup(bottest.ManagerBeside(ada), "Roles", "Organisers", discordtest.Role{ID: ada.Guild}), "every member")
}

func TestTheResultsChannelIsCheckedAndCanGo(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	results := mo.InNewChannel().Channel
	w.SetOverwrites(results, discordtest.Overwrite{ID: mo.Guild, Deny: rights.ReadMessageHistory})
	w.Says(w.Configured(mo, "Channels", "Results", results), "In "+bottest.ChannelMention(results)+" I need Read Message History")
	w.Says(bottest.Panel(mo), "I need Read Message History")
	w.SetOverwrites(results)
	w.Omits(w.Says(bottest.Panel(mo), "Results: "+bottest.ChannelMention(results)), "I need")
	w.Says(w.Configured(mo, "Channels", "Results", nil), "Results: off")

	w.Configured(mo, "Channels", "Results", results)
	w.DailyOf(mo).Win()
	w.DeleteChannel(results)
	w.Pass(bottest.Day)
	w.Whispers(mo.Slash("mastermind-setup"), "Results: off")
}

func TestAThreadsHouseRulesStartFromItsChannels(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	changed, following, freed := mo.InNewThread(), mo.InNewThread(), mo.InNewThread()
	w.Configured(mo, "This channel", cooldown, 60)
	w.Omits(w.Configured(freed, "This channel", cooldown, 0), "between guesses")
	w.Start(freed).Miss(2)

	w.InZone(following, "Tokyo")
	w.Configured(mo, "This channel", "Games", "off")
	w.Says(w.Configured(changed, "This channel", "No two guesses in a row", true), "No games · 1 minute between guesses")
	w.Whispers(changed.Slash("mastermind start"), "turned off")
	w.Whispers(following.Slash("mastermind start"), "turned off")
	w.Omits(w.Says(panelFor(mo.InNewChannel(), mo.Channel), "No games"), "Saved")
}

func TestAFormOpensWithThePresentValuesAndChangesOnlyWhatWasChanged(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.Configured(mo, "General", "Time zone", "Berlin", "Mode", "classic")
	open := mo.Press(bottest.Panel(mo), "General").Answer()
	if want := map[string]string{"Time zone": "Europe/Berlin", "Language": "auto", "Mode": "classic", "Level": "high"}; !maps.Equal(open.Holds(), want) {
		t.Errorf("the form holds %v", open.Holds())
	}
	w.InZone(mo, "Tokyo") // by another manager, while it lies open
	w.Restart()
	w.Whispers(mo.Fill(open, "Level", "low"), "Saved", "Asia/Tokyo", "Classic, level low")
	w.Omits(w.Whispers(mo.Slash("event log"), "level: low"), "Europe/Berlin")
}

func TestARefusedFormSavesNothingAndOpensAgainAsItWasSent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	refusal := w.Whispers(bottest.Setup(mo, "General", "Time zone", "Brasil", "Mode", "super", "Language", "fr"), "Several time zones")
	w.Omits(bottest.Panel(mo), "Super", "Français")
	w.Restart()
	again := mo.Press(refusal, "Correct it").Answer()
	if want := map[string]string{"Time zone": "Brasil", "Language": "fr", "Mode": "super", "Level": "high"}; !maps.Equal(again.Holds(), want) {
		t.Errorf("the form holds %v", again.Holds())
	}
	w.Whispers(mo.Fill(again, "Time zone", "Manaus"), "Saved", "America/Manaus", "Super", "Français")
}

func TestAManagerWhoCannotGiveATitlesRoleStillChangesTheOthers(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	w.Whispers(bottest.Setup(host, "Roles", "Daily's winner", prize), "Saved")
	organisers := w.AddRole(host.Guild, discordtest.Role{Position: 1})
	w.Says(w.Configured(host, "Roles", "Organisers", organisers), bottest.RoleMention(prize.ID), bottest.RoleMention(organisers.ID))

	prize.Position = discordtest.BotPosition + 1
	w.ChangeRole(host.Guild, prize)
	w.DeleteRole(host.Guild, organisers.ID)
	w.Says(bottest.Panel(host), "I cannot give "+bottest.RoleMention(prize.ID), "organisers' role has been deleted")
}

func TestGuessByChatIsAChannelsOwnAndNoHouseRule(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	w.Says(w.Configured(mo, "This channel", "Guess by chat", true), "Guess by chat: on", "no house rules of its own")
	w.Restart()
	w.Says(w.Configured(mo, "This channel", "Games", "moderators"), "Guess by chat: on")
	w.Says(w.Configured(mo, "This channel", "Drop its own rules", true), "Guess by chat: on", "Anyone starts games")
	w.Says(bottest.Panel(mo.InNewChannel()), "Guess by chat: off")
	w.Says(w.Configured(mo, "This channel", "Guess by chat", false), "Guess by chat: off")
}

func TestAThreadIsNotAskedWhatItsChannelDecides(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	thread := mo.InNewThread()
	for _, on := range []bool{false, true} {
		w.Configured(mo, "This channel", "Guess by chat", on)
		if _, asked := thread.Press(bottest.Panel(thread), "This channel").Answer().Button("Guess by chat"); asked == on {
			t.Errorf("with Guess by chat %t in the channel, the thread's form has the checkbox: %t", on, asked)
		}
	}
}

func TestThePanelTellsADeletedChannelFromAClosedOne(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	staff := host.InNewChannel().Channel
	w.Configured(host, "Channels", "Alerts", discordtest.Channel{ID: staff, Permissions: discordtest.Moderator})
	w.DeleteChannel(staff)
	w.Omits(w.Says(bottest.Panel(host), "has been deleted"), "I need")
}

func TestThePanelSaysWhatGuessingByChatLacks(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	host.BotPermissions &^= rights.SendMessages
	w.Omits(bottest.Panel(host), "Send Messages")
	w.Whispers(bottest.Setup(host, "This channel", "Guess by chat", true), "Saved", "Send Messages")
}
