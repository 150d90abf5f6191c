package discord

import (
	"context"
	"runtime/debug"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/fair"
)

// job is an interaction on its way from admission to its answer:
//
//  1. enqueue waits for a slot among the handlers. If that takes long, deferAndRequeue gains time.
//  2. serve runs the handler, once the earlier jobs of its line are through. If that takes long, deferIfSlow gains time.
//  3. serve trades the slot for one among the senders, and delivers the reply.
//
// The steps are callbacks and not one function, so that ten thousand jobs can wait without a goroutine each.
type job struct {
	answer
	verdict Outcome       // admitted, or why it is only refused
	lag     time.Duration // how much of its time it had used when it arrived
	ticket  *fair.Ticket  // for a slot among the handlers; a refusal has none

	turn <-chan struct{} // closes when those before it in its line are through; nil if there are none
	pass func()          // lets the next in its line go on; nil for a refusal
}

// age is the time since Discord made the interaction.
func (j *job) age() time.Duration { return j.lag + time.Since(j.in.arrived) }

// deferralDelay is how long after its arrival a job that is at work is deferred.
func (j *job) deferralDelay() time.Duration { return max(j.deferAfter-j.lag, j.deferAfter/8) }

// answerable reports whether Discord still takes an answer.
func (j *job) answerable() bool { return j.age() < j.window() || j.deferred() }

// enqueue never blocks. Those who wait are deferred sooner, since there may be thousands to get through.
func (j *job) enqueue() {
	j.ticket = j.handlers.Ticket(j.in.who(), func() { j.workers.start(j) })
	if waits := j.ticket.Join(); waits && j.in.Kind != chat.Say {
		time.AfterFunc(j.deferralDelay()/2, j.deferAndRequeue)
	}
}

// deferAndRequeue takes a job that still waits out of the queue, so that it cannot
// start while its deferral is being sent. It goes back only if that worked.
func (j *job) deferAndRequeue() {
	if !j.ticket.Withdraw() {
		return
	}
	var sender *fair.Ticket
	send := func() {
		if j.answerable() {
			j.deferAnswer()
		}
		sender.Leave()
		if j.deferred() {
			j.ticket.Join()
		} else {
			j.finish(Expired)
		}
	}
	sender = j.senders.Ticket(j.in.who(), func() { go send() })
	sender.Join()
}

// run is called by a worker.
func (j *job) run() {
	outcome := Failed
	defer func() {
		j.logPanic(recover())
		j.finish(outcome)
	}()
	notice := noticeBusy
	if j.verdict == TooFast {
		notice = noticeTooFast
	}
	switch say := j.in.Kind == chat.Say; {
	case j.verdict == admitted && say:
		outcome = j.serveMessage()
	case j.verdict == admitted:
		outcome = j.serve()
	case say:
		j.refuseMessage(notice)
		outcome = j.verdict
	default:
		j.deliver(j.notice(notice))
		outcome = j.verdict
	}
}

// serve is called once the ticket has its slot.
func (j *job) serve() Outcome {
	defer j.ticket.Leave()
	switch {
	case !j.answerable():
		return Expired
	case j.ctx.Err() != nil:
		return Dropped
	}
	stopDeferral := j.deferIfSlow()
	overdue := j.age() >= j.window()+maxWait
	j.awaitTurn()
	var reply chat.Reply
	switch {
	case overdue:
		reply = j.notice(noticeBusy)
	case j.in.unreadable:
		reply = j.failure()
	default:
		reply = j.handle()
	}
	// With no sender's slot free it keeps the handler's, so no more work begins than can be answered.
	if sender, ok := j.senders.Take(j.in.who()); ok {
		defer sender.Leave()
		j.ticket.Leave()
	}
	stopDeferral()
	if j.deferral != 0 && !reply.Update { // it may wait long for a follow-up, and the next tap must not
		j.redrawPressed(reply.Pressed)
		reply.Pressed = nil
		j.pass()
	}
	if outcome := j.deliver(reply); !overdue {
		return outcome
	}
	return Busy
}

// awaitTurn waits without the job's slot, or a flood of one line would take them all.
func (j *job) awaitTurn() {
	if j.turn != nil {
		j.ticket.Leave()
		<-j.turn
	}
}

// deferIfSlow defers the answer unless stop comes first. Once stop has returned, no deferral is under way.
func (j *job) deferIfSlow() (stop func()) {
	if j.deferral != 0 {
		return func() {}
	}
	sent := make(chan struct{})
	timer := time.AfterFunc(j.deferralDelay()-time.Since(j.in.arrived), func() {
		defer close(sent)
		j.deferAnswer()
	})
	return func() {
		if !timer.Stop() {
			<-sent
		}
	}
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
		Who:        j.in.who(),
		StepAside:  j.ticket.Leave,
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
	if j.pass != nil {
		j.pass()
	}
	j.in.release(nil)
	j.observe(j.in, outcome)
	j.admission.leave(j.in, j.verdict)
}
