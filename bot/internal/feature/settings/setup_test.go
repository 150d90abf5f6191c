package settings_test

import (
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
	w.Configured(ada, "organiser", "role", organiser)
	ada.Permissions, ada.Roles = discordtest.Member|rights.ManageEvents, []uint64{organiser.ID}
	for subcommand, options := range map[string][]any{
		"show": nil, "timezone": {"zone", "Tokyo"}, "language": {"language", "en"}, "defaults": {"mode", "super"}, "daily": {"mode", "super"},
		"results": {"channel", ada.Channel}, "organiser": {"off", true}, "channel": {"games", "off"},
		"points": {"player", ada, "amount", 5}, "reset-season": nil,
	} {
		w.Omits(w.Whispers(ada.Slash("mastermind-setup "+subcommand, options...), "Manage Server"), "Time zone")
	}
	ada.Permissions = rights.Administrator
	w.Whispers(ada.Slash("mastermind-setup show"), "Time zone: UTC", "Default game: Animals, high", "Results channel: off", "Games: Allowed", bottest.RoleMention(organiser.ID))
}

func TestChoosingAZone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for typed, first := range map[string]string{"": "UTC", "são p": "America/Sao_Paulo", "calcutta": "Asia/Kolkata"} {
		choices := mo.Complete("mastermind-setup timezone", "zone", typed).Answer().Choices
		if len(choices) == 0 || choices[0].Value != first {
			t.Fatalf("%q offers %v", typed, choices)
		}
		w.Says(w.Configured(mo, "timezone", "zone", choices[0].Value), "Time zone: "+first)
	}
	w.Configured(mo, "timezone", "zone", "new york")
	for _, typed := range []string{"Local", "Atlantis", "@everyone"} {
		w.Omits(w.Whispers(mo.Slash("mastermind-setup timezone", "zone", typed), "no time zone"), "@everyone")
	}
	w.Whispers(mo.Slash("mastermind-setup timezone", "zone", "West"), "Several time zones")
	w.Restart()
	w.Whispers(mo.Slash("mastermind-setup show"), "America/New_York")
}

func TestAZoneByAbbreviationOffsetOrCountry(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for typed, want := range map[string]string{"EST": "America/New_York", "Germany": "Europe/Berlin", "Japão": "Asia/Tokyo"} {
		w.Omits(w.Whispers(mo.Slash("mastermind-setup timezone", "zone", typed), "Time zone: "+want), "summer time")
	}
	w.Whispers(mo.Slash("mastermind-setup timezone", "zone", "GMT"), "Time zone: UTC", "summer time")
	w.Whispers(mo.Slash("mastermind-setup timezone", "zone", "GMT+2"), "Time zone: UTC+02:00", "summer time")
	w.Whispers(mo.Slash("mastermind-setup timezone", "zone", "Brasil"), "Several time zones", "America/Manaus")
	w.Whispers(mo.Slash("mastermind-setup timezone", "zone", "GMT+20"), "UTC+14")
	w.Restart()
	w.Whispers(bottest.CreateEventAs(mo, "start", "2025-07-10 20:00"), bottest.Absolute(storage.At(time.Date(2025, time.July, 10, 18, 0, 0, 0, time.UTC))))
}

func TestDefaultsAreTheServersOwn(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Configured(ada, "defaults", "mode", "numbers")
	w.Says(w.Configured(ada, "defaults", "level", "low"), "Default game: Numbers, low", "Daily: Animals, high")
	w.Says(w.Start(ada).Last, "Numbers, low")
	w.Says(w.Start(w.NewUser("Bo")).Last, "Animals, high")
	w.Whispers(bottest.ManagerBeside(ada).Slash("mastermind-setup organiser", "role", discordtest.Role{ID: ada.Guild}), "every member")
}

func TestTheResultsChannelIsCheckedAndCanGo(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	results := mo.InNewChannel().Channel
	w.SetOverwrites(results, discordtest.Overwrite{ID: mo.Guild, Deny: rights.EmbedLinks})
	w.Omits(w.Whispers(mo.Slash("mastermind-setup results", "channel", results), "Embed Links"), "Saved")
	w.SetOverwrites(results)
	w.Says(w.Configured(mo, "results", "channel", results), "Results channel: "+bottest.ChannelMention(results))
	w.Says(w.Configured(mo, "results", "off", true), "Results channel: off")

	w.Configured(mo, "results", "channel", results)
	w.DailyOf(mo).Win()
	w.DeleteChannel(results)
	w.Pass(bottest.Day)
	w.Whispers(mo.Slash("mastermind-setup show"), "Results channel: off")
}

func TestAThreadsHouseRulesStartFromItsChannels(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	changed, following, freed := mo.InNewThread(), mo.InNewThread(), mo.InNewThread()
	w.Configured(mo, "channel", "cooldown", 60)
	w.Says(w.Configured(freed, "channel", "cooldown", 0), "Cooldown: off")
	w.Start(freed).Miss(2)

	w.Configured(following, "timezone", "zone", "Tokyo")
	w.Configured(mo, "channel", "games", "off")
	w.Says(w.Configured(changed, "channel", "alternate", true), "Games: Off", "Cooldown: 1 minute")
	w.Whispers(changed.Slash("mastermind start"), "turned off")
	w.Whispers(following.Slash("mastermind start"), "turned off")
	w.Omits(w.Whispers(mo.InNewChannel().Slash("mastermind-setup channel", "channel", mo.Channel), "Games: Off"), "Saved")
}
