package eventui_test

import (
	"fmt"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

const week = 7 * bottest.Day

func editOnlyThis(c *bottest.Cup, options ...any) *discordtest.Call {
	c.T.Helper()
	return c.Host.Press(c.Whispers(c.Tool("edit", options...), "only this one"), "Only this one")
}

func TestMovingOneWeekLeavesTheOthers(t *testing.T) {
	t.Parallel()
	for _, by := range []time.Duration{-26 * time.Hour, 2 * time.Hour, 3 * bottest.Day} {
		w := bottest.NewWorld(t)
		c := w.OpenCup(w.NewModerator("Host"), "start", "friday 20:00", "repeat", "weekly")
		usual := c.Record()
		question := w.Whispers(c.Tool("edit", "start", fmt.Sprintf("%+dh", int(by.Hours())), "name", "Special", "mode", "super"), "only this one")
		if c.Record().Plan != usual.Plan {
			t.Fatal("it was changed before the answer")
		}
		w.Restart()
		w.Whispers(c.Host.Press(question, "Only this one"), "stay as they were", "apart from its repetitions")
		w.Whispers(c.Host.Press(question, "Only this one"))
		w.Whispers(c.Host.Press(question, "All that follow"))
		if e := c.Record(); e.Starts != usual.Starts.Add(by) || e.Plan.Name != "Special" {
			t.Fatalf("moved by %v, it is %+v", by, e)
		}
		w.Pass(c.Record().Starts.Time().Sub(w.Now()))
		w.Pass(time.Hour)
		if next := c.Repetition().Record(); next.Starts != usual.Starts.Add(week) || next.Plan != usual.Plan || next.Series != nil {
			t.Errorf("after one was moved by %v, the next is %+v", by, next)
		}
	}
}

func TestALaterEditOfAllLeavesWhatWasForOneOnly(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "friday 20:00", "repeat", "weekly")
	usual := c.Record()
	w.Whispers(editOnlyThis(c, "start", "saturday", "name", "Special"), "is changed")
	c.Edit("boards", 3)
	w.InZone(c.Host, "Tokyo")
	skipped := w.Whispers(c.Host.Press(c.Tool("cancel").Answer(), "Skip only this one"), "Skipped")
	if e, next := c.Record(), c.Repetition().Record(); e.Plan.Boards != 3 || next.Plan.Boards != 3 || next.Plan.Name != "Cup" || next.Starts != usual.Starts.Add(week) {
		t.Fatalf("this one is %+v, and the next %+v:\n%s", e, next, skipped.Text())
	}

	c = c.Repetition()
	w.Whispers(editOnlyThis(c, "name", "Special"), "is changed")
	c.Edit("start", "+1h")
	w.Whispers(c.Host.Press(c.Tool("cancel").Answer(), "Skip only this one"), "Skipped")
	if next := c.Repetition().Record(); next.Plan.Name != "Cup" || next.Starts != usual.Starts.Add(2*week+time.Hour) {
		t.Errorf("the next is %+v", next)
	}
}

func TestOneOfASeriesCannotBeMovedOverTheNext(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "friday 20:00", "repeat", "weekly")
	w.Whispers(editOnlyThis(c, "start", "+8d"), "would run into the next one", bottest.Relative(c.Record().Starts.Add(week)))
	c.Edit("start", "+8d")
}

func TestWhatOneWeekGoesWithoutStaysReservedForItsSeries(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	c := w.OpenCup(host, "start", "in 1h", "repeat", "weekly", "format", "together", "winner_role", prize)
	w.Whispers(editOnlyThis(c, "format", "solo", "remove", "winner_role"), "is changed")
	w.Whispers(bottest.CreateEventAs(host, "format", "together"), "already has a together event")
	w.Whispers(bottest.Setup(host, "Roles", "Organisers", prize), "is a prize")
	c.Edit("repeat", "never")
	w.OpenCup(host, "format", "together")
}

func TestOneRepetitionIsNotMovedIntoTheNext(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "2025-04-01 00:00", "duration", "1 month", "repeat", "monthly")
	w.Whispers(editOnlyThis(c, "start", "+10d"), "run into the next")
}

func TestAnEditThatIsConfirmedAfterTheCloseIsRefused(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "repeat", "weekly")
	w.Pass(59 * time.Minute)
	question := w.Whispers(c.Tool("edit", "name", "Renamed"), "only this one")
	w.Pass(2 * time.Minute)
	w.Whispers(c.Host.Press(question, "All that follow"), "is over")
}

func TestAnUnchangedRepeatDoesNotSkipTheQuestion(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "friday 20:00", "repeat", "weekly")
	w.Whispers(c.Tool("edit", "start", "saturday 20:00", "repeat", "weekly"), "only this one")
}
