package eventui

import (
	"cmp"
	"errors"
	"time"

	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/when"
	"mastermind/storage"
)

// readStart reads the start of a new event, or of one that is edited. It is zero where none is typed.
func readStart(r ui.Renderer, typed string, server event.Server, e event.Event) (start when.Start, err error) {
	zone := server.Zone
	switch {
	case typed == "":
	case e.Stage == storage.Pending:
		zone = cmp.Or(e.Zone, zone)
		start, err = when.Move(when.Start{Time: e.Starts.In(zone), Wall: e.Wall, Named: e.Zone != nil}, typed, server.Now, server.Zone)
	default:
		start, err = when.Moment(typed, server.Now, zone)
	}
	if refusal, refused := errors.AsType[when.Refusal](err); refused {
		err = router.WordedRefusal(badStart(r, typed, zone, refusal))
	}
	return start, err
}

func readDuration(r ui.Renderer, typed string) (time.Duration, error) {
	d, err := when.Duration(typed)
	if refusal, refused := errors.AsType[when.Refusal](err); refused {
		err = router.WordedRefusal(badDuration(r, typed, refusal))
	}
	return d, err
}

const longestTime = 60 // characters
