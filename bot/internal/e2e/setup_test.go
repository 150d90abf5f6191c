package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestSetupTakesManageServer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	organiser := w.AddRole(ada.Guild, discordtest.Role{Position: 1})
	w.configured(ada, "organiser", "role", organiser)
	ada.Permissions, ada.Roles = discordtest.Member|rights.ManageEvents, []uint64{organiser.ID}
	for subcommand, options := range map[string][]any{
		"show": nil, "timezone": {"zone", "Tokyo"}, "language": {"language", "en"}, "defaults": {"mode", "super"}, "daily": {"mode", "super"},
		"results": {"channel", ada.Channel}, "organiser": {"off", true}, "channel": {"games", "off"},
		"points": {"player", ada, "amount", 5}, "reset-season": nil,
	} {
		w.omits(w.whispers(ada.Slash("mastermind-setup "+subcommand, options...), "Manage Server"), "Time zone")
	}
	ada.Permissions = rights.Administrator
	w.whispers(ada.Slash("mastermind-setup show"), "Time zone: UTC", "Default game: Animals, high", "Results channel: off", "Games: Allowed", roleMention(organiser.ID))
}

func TestChoosingAZone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	for typed, first := range map[string]string{"": "UTC", "são p": "America/Sao_Paulo", "calcutta": "Asia/Kolkata"} {
		choices := mo.Complete("mastermind-setup timezone", "zone", typed).Answer().Choices
		if len(choices) == 0 || choices[0].Value != first {
			t.Fatalf("%q offers %v", typed, choices)
		}
		w.says(w.configured(mo, "timezone", "zone", choices[0].Value), "Time zone: "+first)
	}
	w.configured(mo, "timezone", "zone", "new york")
	for _, typed := range []string{"Local", "Atlantis", "@everyone"} {
		w.omits(w.whispers(mo.Slash("mastermind-setup timezone", "zone", typed), "no time zone"), "@everyone")
	}
	w.whispers(mo.Slash("mastermind-setup timezone", "zone", "West"), "Several time zones")
	w.restart()
	w.whispers(mo.Slash("mastermind-setup show"), "America/New_York")
}

func TestAZoneByAbbreviationOffsetOrCountry(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	for typed, want := range map[string]string{"EST": "America/New_York", "Germany": "Europe/Berlin", "Japão": "Asia/Tokyo"} {
		w.omits(w.whispers(mo.Slash("mastermind-setup timezone", "zone", typed), "Time zone: "+want), "summer time")
	}
	w.whispers(mo.Slash("mastermind-setup timezone", "zone", "GMT"), "Time zone: UTC", "summer time")
	w.whispers(mo.Slash("mastermind-setup timezone", "zone", "GMT+2"), "Time zone: UTC+02:00", "summer time")
	w.whispers(mo.Slash("mastermind-setup timezone", "zone", "Brasil"), "Several time zones", "America/Manaus")
	w.whispers(mo.Slash("mastermind-setup timezone", "zone", "GMT+20"), "UTC+14")
	w.restart()
	w.whispers(createEventAs(mo, "start", "2025-07-10 20:00"), absolute(storage.At(time.Date(2025, time.July, 10, 18, 0, 0, 0, time.UTC))))
}

func TestDefaultsAreTheServersOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada, "defaults", "mode", "numbers")
	w.says(w.configured(ada, "defaults", "level", "low"), "Default game: Numbers, low", "Daily: Animals, high")
	w.says(w.start(ada).last, "Numbers, low")
	w.says(w.start(w.NewUser("Bo")).last, "Animals, high")
	w.whispers(managerBeside(ada).Slash("mastermind-setup organiser", "role", discordtest.Role{ID: ada.Guild}), "every member")
}

func TestTheResultsChannelIsCheckedAndCanGo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	results := mo.InNewChannel().Channel
	w.SetOverwrites(results, discordtest.Overwrite{ID: mo.Guild, Deny: rights.EmbedLinks})
	w.omits(w.whispers(mo.Slash("mastermind-setup results", "channel", results), "Embed Links"), "Saved")
	w.SetOverwrites(results)
	w.says(w.configured(mo, "results", "channel", results), "Results channel: "+channelMention(results))
	w.says(w.configured(mo, "results", "off", true), "Results channel: off")

	w.configured(mo, "results", "channel", results)
	w.dailyOf(mo).win()
	w.DeleteChannel(results)
	w.pass(wholeDay)
	w.whispers(mo.Slash("mastermind-setup show"), "Results channel: off")
}

func TestAThreadsHouseRulesStartFromItsChannels(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	changed, following, freed := mo.InNewThread(), mo.InNewThread(), mo.InNewThread()
	w.configured(mo, "channel", "cooldown", 60)
	w.says(w.configured(freed, "channel", "cooldown", 0), "Cooldown: off")
	w.start(freed).miss(2)

	w.configured(following, "timezone", "zone", "Tokyo")
	w.configured(mo, "channel", "games", "off")
	w.says(w.configured(changed, "channel", "alternate", true), "Games: Off", "Cooldown: 1 minute")
	w.whispers(changed.Slash("mastermind start"), "turned off")
	w.whispers(following.Slash("mastermind start"), "turned off")
	w.omits(w.whispers(mo.InNewChannel().Slash("mastermind-setup channel", "channel", mo.Channel), "Games: Off"), "Saved")
}
