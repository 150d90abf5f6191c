package app

import (
	"context"
	"time"

	"mastermind/storage"
)

func live(e storage.Event) bool { return e.Stage == storage.Pending || e.Stage == storage.Running }

func (t *txn) eventOpen(e storage.Event) bool { return e.Stage == storage.Running && t.now < e.Ends }

// CreateEvent schedules an event. The plan's Rules come from the choice, and a zero First is now.
// Whether the caller may hand out the winner's role is for Discord to tell, beforehand.
func (a *App) CreateEvent(ctx context.Context, c *Caller, plan storage.Plan, choice storage.Choice) (storage.Event, error) {
	return update(ctx, a, c, func(t *txn) (storage.Event, error) {
		if err := t.needModerator(); err != nil {
			return storage.Event{}, err
		}
		rules, err := preset(choice, t.settings().Default)
		if err != nil {
			return storage.Event{}, err
		}
		plan.Rules, plan.First, plan.Name = storage.Rules(rules.Ranked()), max(plan.First, t.now), clip(plan.Name, MaxEventName)
		if err := t.checkPlan(plan); err != nil {
			return storage.Event{}, err
		}
		event := t.addEvent(plan, plan.First)
		t.log(storage.Deed{Action: "create", Event: event.ID, Note: plan.Name})
		if err := t.tendEvent(event.ID); err != nil {
			return event, err
		}
		event, _ = t.Events().Get(event.ID)
		return event, nil
	})
}

func (t *txn) checkPlan(plan storage.Plan) error {
	switch {
	case plan.Name == "" || plan.Boards < 1 || plan.Boards > MaxEventBoards || plan.RepeatDays < 0,
		plan.Cooldown < 0 || plan.Cooldown > MaxCooldown || plan.AccountDays < 0 || plan.AccountDays > MaxAccountDays:
		return BadValue
	case plan.Length < MinEventLength || plan.Length > MaxEventLength:
		return EventLength
	case plan.RepeatDays > 0 && plan.Length > time.Duration(plan.RepeatDays)*day:
		return EventOverlaps
	case plan.First > t.now.Add(MaxEventLead):
		return EventTooLate
	}
	index, events := t.indexedEvents()
	if index.Kept >= maxKeptEvents {
		return Refusal{Reason: TooManyKept, Limit: maxKeptEvents}
	}
	count := 0
	for _, other := range events {
		if !live(other) {
			continue
		}
		if count++; count == maxLiveEvents {
			return Refusal{Reason: TooManyEvents, Limit: maxLiveEvents}
		}
		if plan.Together && other.Plan.Together && other.Plan.Channel == plan.Channel {
			return Refusal{Reason: ChannelTaken, Subject: plan.Channel}
		}
	}
	return nil
}

func (t *txn) addEvent(plan storage.Plan, starts storage.Instant) storage.Event {
	index, _ := t.indexedEvents() // it is ahead of settings that came from a backup
	t.settings().LastEvent = max(t.settings().LastEvent, index.Through) + 1
	t.saveSettings()
	event := storage.Event{ID: t.settings().LastEvent, Plan: plan, Stage: storage.Pending, Starts: starts, Ends: starts.Add(plan.Length)}
	t.saveEvent(&event)
	t.updateEventIndex()
	return event
}

// saveEvent stores an event, with its timer set for its next step.
func (t *txn) saveEvent(e *storage.Event) {
	due := e.Ends.Add(eventRetention)
	switch e.Stage {
	case storage.Pending:
		due = e.Starts
	case storage.Running:
		due = e.Ends
	}
	if due != e.Timer {
		t.reschedule(&e.Timer, due, storage.TendEvent, e.ID)
	}
	t.Events().Put(e.ID, *e)
}

// tendEvent takes the step that is due: it starts an event, closes it or prunes it.
func (t *txn) tendEvent(id uint64) error {
	e, found := t.Events().Get(id)
	switch {
	case found && t.now < e.Timer:
		return nil
	case live(e) && t.now >= e.Ends:
		e.Missed = e.Stage == storage.Pending
		return t.closeEvent(e)
	case e.Stage == storage.Pending:
		return t.openEvent(e)
	}
	if !t.Entrants(id).Clear(batch) || !t.Ranking(storage.EventRanking.Of(id)).Clear(batch) {
		t.schedule(t.now, storage.TendEvent, id)
	} else if found {
		t.deleteEvent(id)
	}
	return nil
}

func (t *txn) openEvent(e storage.Event) error {
	e.Stage = storage.Running
	t.saveEvent(&e)
	if !e.Plan.Together {
		t.postAbout(e, storage.AnnouncementPost)
		return nil
	}
	channel, _ := t.Channels().Get(e.Plan.Channel)
	if b, found := t.soundBoard(channel.Board); found && !b.Game.Over() {
		b.cut(storage.Displaced)
		if err := t.settle(b); err != nil {
			return err
		}
		t.postBoard(b)
	}
	t.postAbout(e, storage.AnnouncementPost)
	return t.nextRound(e)
}

func (t *txn) closeEvent(e storage.Event) error {
	e, err := t.halt(e, storage.Finished)
	if err != nil {
		return err
	}
	t.postAbout(e, storage.FinalPost)
	t.reward(e)
	if e.Plan.RepeatDays > 0 {
		t.addEvent(e.Plan, t.nextStart(e))
	}
	return nil
}

// halt ends play. Entrants' open boards need no visit: they lapse with the event, and count as unsolved already.
func (t *txn) halt(e storage.Event, stage storage.Stage) (storage.Event, error) {
	e.Stage, e.Ends = stage, min(e.Ends, t.now)
	t.saveEvent(&e)
	if err := t.settleByID(e.Board); err != nil {
		return e, err
	}
	t.refresh(e.ID, 0)
	e, _ = t.Events().Get(e.ID)
	return e, nil
}

// nextStart keeps the first start's time of day across clock changes, and passes over repetitions that were missed whole.
func (t *txn) nextStart(e storage.Event) storage.Instant {
	first := e.Plan.First.Time().In(t.zone())
	// Half a period of room, so that a change of zone cannot repeat the occasion that just closed.
	after := e.Starts.Add(time.Duration(e.Plan.RepeatDays) * day / 2)
	passed := int(e.Starts.Time().Sub(first)/day) / e.Plan.RepeatDays
	for days := max(passed, 1) * e.Plan.RepeatDays; ; days += e.Plan.RepeatDays {
		if next := storage.At(first.AddDate(0, 0, days)); next > after && next.Add(e.Plan.Length) > t.now {
			return next
		}
	}
}

// sequel returns when a finished event's next repetition starts, or 0.
func (t *txn) sequel(e storage.Event) storage.Instant {
	if e.Stage != storage.Finished || e.Plan.RepeatDays == 0 {
		return 0
	}
	for _, other := range t.events() {
		if other.Stage == storage.Pending && other.Plan == e.Plan {
			return other.Starts
		}
	}
	return 0
}

func (t *txn) postAbout(e storage.Event, kind storage.PostKind) {
	t.post(storage.Post{Kind: kind, Subject: e.ID, Channel: e.Plan.Channel})
}

// standingsPause is the least time between two edits of an event's live standings.
const standingsPause = 10 * time.Second

// refresh has an event's messages edited after a pause. Changes until then share that edit.
func (t *txn) refresh(id uint64, pause time.Duration) {
	if e, found := t.Events().Get(id); found && !e.Stale {
		e.Stale = true
		t.Events().Put(id, e)
		t.post(storage.Post{Kind: storage.StandingsEdit, Subject: id, Channel: e.Plan.Channel, Timer: t.now.Add(pause)})
	}
}
