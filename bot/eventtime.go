package bot

import (
	"errors"
	"strings"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/when"
	"mastermind/storage"
)

// start reads the option of that name. Where it names another zone than the server's, the note says which.
func (c *call) start(clock app.Clock) (start storage.Instant, note string, err error) {
	moment, err := when.Moment(c.Options["start"], clock.Now, clock.Zone)
	if err != nil {
		return start, "", c.own().timeRefusal("moment", c.Options["start"], clock.Zone.String(), err)
	}
	if zone := moment.Location().String(); zone != clock.Zone.String() {
		note = c.own().Say("moment.other_zone", "time", moment.Format("15:04"), "zone", zone)
	}
	return storage.At(moment), note, nil
}

func (c *call) duration() (time.Duration, error) {
	d, err := when.Duration(c.Options["duration"])
	if err != nil {
		return 0, c.own().timeRefusal("length", c.Options["duration"], "", err)
	}
	return d, nil
}

// timeRefusal words an error of package when. The topic has a message for each cause.
func (v voice) timeRefusal(topic, typed, zone string, err error) error {
	refusal, ok := errors.AsType[when.Refusal](err)
	if !ok {
		return err
	}
	detail := codeList(refusal.Detail)
	if refusal.Cause == when.UnknownWord {
		detail = inert(refusal.Detail[0]) // the user's own words
	}
	return objection(v.Say(topic+"."+string(refusal.Cause), "typed", inert(typed), "zone", zone, "detail", detail))
}

// codeList shows names of the bot's own so that they can be copied.
func codeList(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }
