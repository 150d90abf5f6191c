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
		w.Whispers(bottest.Form(mo, panelFor(mo, forum.Channel), "This channel", "Games", "off"), "Saved")
		w.Whispers(post.Slash("mastermind start"), "turned off")
		w.Start(mo)

		w.Says(panelFor(mo, post.Channel), "No games")
		w.Whispers(bottest.Form(mo, panelFor(mo, post.Channel), "This channel", cooldown, 60), "No games · 1 minute between guesses")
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
	w.Says(panelFor(mo, category), "is a category")
	w.Whispers(allRules(mo), "No channel has rules of its own")
}

func TestAStagesChatCanBeChosen(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	stage := mo.InNewChannel().Channel
	w.SetType(stage, discordtest.Stage)
	for _, setting := range []string{"Results", "Live leaderboard", "Alerts"} {
		w.Says(w.Configured(mo, "Channels", setting, stage), setting+": "+bottest.ChannelMention(stage))
	}
	w.Whispers(bottest.Form(mo, panelFor(mo, stage), "This channel", "Games", "moderators"), bottest.ChannelMention(stage)+" · Moderators start games")
	w.Says(w.OpenCup(mo, "channel", stage).Announcement(), "The event is open")
}
