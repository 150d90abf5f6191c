package eventui

import (
	"cmp"
	"errors"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/when"
	"mastermind/storage"
)

// readStart reads the option of that name, for a new event or one that is edited. It is zero where that is left out.
func readStart(c *router.Call, clock event.Clock, e event.Event) (start when.Start, err error) {
	typed, zone := c.Options["start"], clock.Zone
	switch {
	case typed == "":
	case e.Stage == storage.Pending:
		zone = cmp.Or(e.Zone, zone)
		start, err = when.Move(when.Start{Time: e.Starts.In(zone), Wall: e.Wall, Named: e.Zone != nil}, typed, clock.Now, clock.Zone)
	default:
		start, err = when.Moment(typed, clock.Now, zone)
	}
	if refusal, refused := errors.AsType[when.Refusal](err); refused {
		err = router.WordedRefusal(badStart(c.Own(), typed, zone, refusal))
	}
	return start, err
}

func readDuration(c *router.Call) (time.Duration, error) {
	d, err := when.Duration(c.Options["duration"])
	if refusal, refused := errors.AsType[when.Refusal](err); refused {
		err = router.WordedRefusal(badDuration(c.Own(), c.Options["duration"], refusal))
	}
	return d, err
}

const longestTime = 60 // characters

func durationOption(about string) router.Option {
	return router.Option{Name: "duration", About: about, Kind: chat.StringOption, Required: true, Min: 1, Max: longestTime}
}
