package discord

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/fair"
)

// job is an interaction on its way from admission to its answer.
//
// It waits for a place, holds that while its handler runs, and trades it for a line to
// Discord. If time runs short before it has a place, it steps out of the queue to be
// deferred, and comes back only if it can still be answered.
type job struct {
	answer
	who     fair.Who
	verdict Outcome
	lag     time.Duration // how much of its time it had used when it arrived

	// A refusal uses none of these.
	place    *fair.Ticket
	timer    *time.Timer    // for the deferral
	stalling sync.WaitGroup // until the timer is stopped, or the deferral is over
}

func (j *job) age() time.Duration { return j.lag + time.Since(j.in.arrived) }

// patience is how long after its arrival the answer is deferred, if the job is at work by then.
func (j *job) patience() time.Duration { return max(j.deferAfter-j.lag, j.deferAfter/8) }

// enqueue never blocks. Those who wait are deferred sooner, since there may be thousands to get through.
func (j *job) enqueue() {
	j.place = j.places.Ticket(j.who, func() { j.start(j) })
	j.stalling.Add(1)
	j.timer = time.AfterFunc(j.patience()/2, j.gainTime)
	j.place.Join()
}

// gainTime defers the answer.
func (j *job) gainTime() {
	if !j.place.Withdraw() {
		defer j.stalling.Done()
		j.stall()
		return
	}
	var line *fair.Ticket
	line = j.lines.Ticket(j.who, func() { go j.deferAndReturn(line) })
	line.Join()
}

func (j *job) deferAndReturn(line *fair.Ticket) {
	if j.age() < j.window() {
		j.stall()
	}
	j.stalling.Done()
	line.Leave()
	if j.deferred() {
		j.place.Join()
	} else {
		j.finish(Expired)
	}
}

// stopTimer returns once no deferral is under way, or will be.
func (j *job) stopTimer() {
	if j.timer.Stop() {
		j.stalling.Done()
	}
	j.stalling.Wait()
}

// deferred reports whether Discord may be waiting for a later answer. Suggestions cannot come later.
func (j *job) deferred() bool {
	return j.stalled != 0 && j.stalled != respondChoices && !refused(j.stallErr)
}

func (j *job) run() {
	outcome := Failed
	defer func() {
		j.logPanic(recover())
		j.finish(outcome)
	}()
	switch j.verdict {
	case admitted:
		outcome = j.serve()
	case TooFast:
		j.deliver(j.notice(noticeTooFast))
		outcome = TooFast
	default:
		j.deliver(j.notice(noticeBusy))
		outcome = Busy
	}
}

// serve is called with a place.
func (j *job) serve() Outcome {
	defer j.place.Leave()
	if j.age() >= j.window() {
		if j.stopTimer(); !j.deferred() {
			return Expired
		}
	}
	if j.ctx.Err() != nil {
		j.stopTimer()
		return Dropped
	}
	if j.timer.Stop() {
		j.timer.Reset(j.patience() - time.Since(j.in.arrived))
	}
	overdue := j.age() >= j.window()+maxWait
	var reply chat.Reply
	switch {
	case overdue:
		reply = j.notice(noticeBusy)
	case j.in.unreadable:
		reply = j.failure()
	default:
		reply = j.handle()
	}
	// With every line in use it keeps its place, so no more work begins than can be answered.
	if line, ok := j.lines.Take(j.who); ok {
		defer line.Leave()
		j.place.Leave()
	}
	j.stopTimer()
	if outcome := j.deliver(reply); !overdue {
		return outcome
	}
	return Busy
}

// handle runs the bot's handler, and apologises if that panics.
func (j *job) handle() (reply chat.Reply) {
	defer func() {
		if j.logPanic(recover()) {
			reply = j.failure()
		}
	}()
	ctx, cancel := context.WithTimeout(j.ctx, handlerTimeout)
	defer cancel()
	return j.bot.Handle(fair.NewContext(ctx, fair.Request{
		Who:        j.who,
		StepAside:  j.place.Leave,
		TurnedAway: func() { j.summary.add(poolBusy, j.in.Guild) },
	}), j.in.Request)
}

// logPanic takes what recover returned, and reports whether there was a panic.
func (j *job) logPanic(cause any) bool {
	if cause != nil {
		j.log.Error("panic while answering", "command", j.in.Command, "cause", cause, "stack", string(debug.Stack()))
	}
	return cause != nil
}

func (j *job) finish(outcome Outcome) {
	j.in.release(nil)
	j.observe(j.in, outcome)
	j.admission.leave(j.who, j.verdict)
}
