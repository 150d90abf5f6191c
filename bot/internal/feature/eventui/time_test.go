package eventui_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/text"
	"mastermind/storage"
)

func TestAStartInAnotherZoneSaysHowItWasRead(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	want := bottest.Absolute(storage.At(time.Date(2025, time.December, 10, 2, 0, 0, 0, time.UTC)))
	w.Whispers(bottest.CreateEventAs(mo, "start", "9 Dec 8pm CST"), want, "20:00 in America/Chicago")
	w.Omits(w.Whispers(bottest.CreateEventAs(mo, "start", "10 Dec 2am"), want), "I read")
}

func TestARefusedTimeNamesItsCause(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for typed, want := range map[string]string{
		"3/4 8pm": "day and month", "friday": "time of day", "friday 9:00 - 11:00": "range", "friday at 8": "am or pm",
		"friday 8pm IST": "Asia/Kolkata", "10 July 8pm EST": "UTC-04:00", "friday 8pm @everyone": "do not understand",
	} {
		w.Omits(w.Whispers(bottest.CreateEventAs(mo, "start", typed), want), "@everyone")
	}
	w.Whispers(bottest.CreateEventAs(mo, "duration", "90"), "no unit")
}

func TestEachCauseHasASentenceOfItsOwn(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../../when/refusal.go")
	if err != nil {
		t.Fatal(err)
	}
	texts := text.Load()
	groups := strings.Split(string(source), "const (")[1:]
	for i, topics := range [][]string{{"moment", "length"}, {"length"}, {"moment"}} {
		for _, cause := range regexp.MustCompile(`Cause = "(\w+)"`).FindAllStringSubmatch(groups[i], -1) {
			for _, topic := range topics {
				if said := texts.For("en").Say(topic+"."+cause[1], "typed", "TYPED", "zone", "", "detail", ""); !strings.Contains(said, "TYPED") {
					t.Errorf("%s.%s says %q", topic, cause[1], said)
				}
			}
		}
	}
}
