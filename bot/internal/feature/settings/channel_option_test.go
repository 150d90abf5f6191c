package settings_test

import (
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestAForumsHouseRulesHoldInItsPosts(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, kind := range []discordtest.ChannelType{discordtest.Forum, discordtest.Media} {
		mo := w.NewModerator("Mo")
		forum := mo.InNewChannel()
		w.SetType(forum.Channel, kind)
		post := forum.InNewThread()
		w.Configured(mo, "channel", "channel", forum.Channel, "games", "off")
		w.Whispers(post.Slash("mastermind start"), "turned off")
		w.Start(mo)

		w.Whispers(mo.Slash("mastermind-setup channel", "channel", post.Channel), "Games: Off")
		w.Says(w.Configured(mo, "channel", "channel", post.Channel, "cooldown", 60), "Games: Off", "Cooldown: 1 minute")
		if _, err := bottest.CreateEventAs(mo, "channel", forum.Channel).Wait(); err == nil {
			t.Error("an event can be put where no message can")
		}
	}
}

func TestACategoryTakesNoHouseRules(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	category := mo.InNewChannel().Channel
	w.SetType(category, discordtest.Category)
	w.Whispers(mo.Slash("mastermind-setup channel", "channel", category, "games", "off"), "is a category")
	w.Whispers(mo.Slash("mastermind-setup house-rules"), "No channel has rules of its own")
}

func TestAStagesChatCanBeChosen(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	stage := mo.InNewChannel().Channel
	w.SetType(stage, discordtest.Stage)
	for _, setting := range []string{"results", "leaderboard"} {
		w.Says(w.Configured(mo, setting, "channel", stage), bottest.ChannelMention(stage))
	}
	w.Says(w.Configured(mo, "channel", "channel", stage, "games", "moderators"), bottest.ChannelMention(stage))
	w.Says(w.OpenCup(mo, "channel", stage).Announcement(), "The event is open")
}
