package handler

import (
	"cmp"
	"errors"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/when"
)

// start reads the option of that name, for a new event or one that is edited. It is zero where that is left out.
func (c *call) start(clock app.Clock, e app.Event) (start when.Start, err error) {
	typed, zone := c.Options["start"], clock.Zone
	switch {
	case typed == "":
	case e.Stage == app.Pending:
		zone = cmp.Or(e.Zone, zone)
		start, err = when.Move(when.Start{Time: e.Starts.In(zone), Wall: e.Wall, Named: e.Zone != nil}, typed, clock.Now, clock.Zone)
	default:
		start, err = when.Moment(typed, clock.Now, zone)
	}
	if refusal, refused := errors.AsType[when.Refusal](err); refused {
		err = wordedRefusal(c.own().BadStart(typed, zone, refusal))
	}
	return start, err
}

func (c *call) duration() (time.Duration, error) {
	d, err := when.Duration(c.Options["duration"])
	if refusal, refused := errors.AsType[when.Refusal](err); refused {
		err = wordedRefusal(c.own().BadDuration(c.Options["duration"], refusal))
	}
	return d, err
}
