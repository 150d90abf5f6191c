package handler

import (
	"errors"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/when"
)

// start reads the option of that name. It is zero where that is left out.
func (c *call) start(clock app.Clock) (time.Time, error) {
	typed := c.Options["start"]
	if typed == "" {
		return time.Time{}, nil
	}
	start, err := when.Moment(typed, clock.Now, clock.Zone)
	if refusal, refused := errors.AsType[when.Refusal](err); refused {
		err = wordedRefusal(c.own().BadStart(typed, clock.Zone, refusal))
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
