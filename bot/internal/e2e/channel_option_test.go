package e2e

import (
	"testing"

	"mastermind/bot/internal/discordtest"
)

func TestAForumsHouseRulesHoldInItsPosts(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, kind := range []discordtest.ChannelType{discordtest.Forum, discordtest.Media} {
		mo := w.newModerator("Mo")
		forum := mo.InNewChannel()
		w.SetType(forum.Channel, kind)
		post := forum.InNewThread()
		w.configured(mo, "channel", "channel", forum.Channel, "games", "off")
		w.whispers(post.Slash("mastermind start"), "turned off")
		w.start(mo)

		w.whispers(mo.Slash("mastermind-setup channel", "channel", post.Channel), "Games: Off")
		w.says(w.configured(mo, "channel", "channel", post.Channel, "cooldown", 60), "Games: Off", "Cooldown: 1 minute")
		if _, err := createEventAs(mo, "channel", forum.Channel).Wait(); err == nil {
			t.Error("an event can be put where no message can")
		}
	}
}

func TestACategoryTakesNoHouseRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	category := mo.InNewChannel().Channel
	w.SetType(category, discordtest.Category)
	w.whispers(mo.Slash("mastermind-setup channel", "channel", category, "games", "off"), "is a category")
	w.whispers(mo.Slash("mastermind-setup house-rules"), "No channel has rules of its own")
}

func TestAStagesChatCanBeChosen(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	stage := mo.InNewChannel().Channel
	w.SetType(stage, discordtest.Stage)
	for _, setting := range []string{"results", "leaderboard"} {
		w.says(w.configured(mo, setting, "channel", stage), channelMention(stage))
	}
	w.says(w.configured(mo, "channel", "channel", stage, "games", "moderators"), channelMention(stage))
	w.says(w.openCup(mo, "channel", stage).announcement(), "The event is open")
}
