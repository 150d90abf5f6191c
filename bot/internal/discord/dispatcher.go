package discord

import (
	"cmp"
	"context"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"mastermind/bot/internal/chat"
)

const (
	handlerTimeout = 30 * time.Second
	drainTimeout   = 5 * time.Second
	maxIdleWorkers = 256
	maxUnreadLogs  = 20 // a minute: a change at Discord could touch every interaction
)

// The notices that this package asks the bot for.
const (
	noticeBusy    = "busy"
	noticeTooFast = "too_fast"
	noticePosted  = "posted"
	noticeFailed  = "failed"
)

// Bot is what a Dispatcher serves.
type Bot struct {
	Handle chat.Handler
	// Notice words a private line, without I/O: "busy", "too_fast", "posted" or "failed".
	Notice func(req chat.Request, id string) chat.Reply
	// Observe is told how each interaction ended, and how long after its arrival.
	Observe func(Outcome, time.Duration)

	UserRateLimit int           // interactions per user per minute; 0 is off
	DeferAfter    time.Duration // how long an answer may take before it is deferred; 0 suits Discord
}

// Dispatcher runs the bot's handler on interactions, and sends the replies.
type Dispatcher struct {
	bot       Bot
	client    *Client
	log       *slog.Logger
	admission *admission
	collapser *collapser

	deferAfter time.Duration
	jobs       chan job
	idle       atomic.Int32

	unreadMinute, unreadLogs atomic.Int64

	// Work outlives the connection that brought it, and ends only with Close.
	ctx    context.Context
	cancel context.CancelFunc
}

type job struct {
	in      *interaction
	verdict Outcome
}

// NewDispatcher works until Close.
func NewDispatcher(client *Client, bot Bot) *Dispatcher {
	d := &Dispatcher{
		bot: bot, client: client, log: client.log,
		admission:  newAdmission(bot.UserRateLimit),
		deferAfter: cmp.Or(bot.DeferAfter, deferAfter),
		jobs:       make(chan job),
	}
	d.ctx, d.cancel = context.WithCancel(context.Background())
	d.collapser = newCollapser(client, d.InFlight)
	go d.collapser.run(d.ctx)
	return d
}

// InFlight counts the interactions that are being worked on.
func (d *Dispatcher) InFlight() int { return d.admission.load() }

// Close finishes the work in flight. What takes over five seconds is cancelled.
func (d *Dispatcher) Close() {
	defer d.cancel()
	drained := d.admission.close()
	select {
	case <-drained:
		return
	case <-time.After(drainTimeout):
	}
	d.log.Warn("cancelling the work that is still in flight", "interactions", d.InFlight())
	d.cancel()
	select {
	case <-drained:
	case <-time.After(time.Second):
	}
}

// logUnread logs what readInteraction could not read, if anything.
func (d *Dispatcher) logUnread(in *interaction, err error) {
	if err == nil {
		return
	}
	if minute := time.Now().Unix() / 60; d.unreadMinute.Swap(minute) != minute {
		d.unreadLogs.Store(0)
	}
	switch {
	case d.unreadLogs.Add(1) > maxUnreadLogs:
	case in == nil:
		d.log.Error("an interaction could not be read or answered", "error", err)
	case in.unreadable:
		d.log.Error("an interaction could not be read", "interaction", in.ID, "command", in.Command, "server", in.Guild, "error", err)
	default:
		d.log.Warn("a field of an interaction could not be read, and was left out", "interaction", in.ID, "error", err)
	}
}

// dispatch never blocks, so the gateway's read loop can call it. It returns false
// if there was no room for the interaction.
func (d *Dispatcher) dispatch(in *interaction) bool {
	verdict := d.admission.enter(in)
	if verdict == Duplicate || verdict == Dropped {
		in.release(nil)
		d.bot.Observe(verdict, 0)
		return verdict == Duplicate
	}
	select {
	case d.jobs <- job{in, verdict}:
	default:
		go d.work(job{in, verdict})
	}
	return true
}

// work stays for further jobs, because a new goroutine has to grow its stack all over again.
func (d *Dispatcher) work(j job) {
	for {
		d.serve(j)
		if d.idle.Add(1) > maxIdleWorkers {
			d.idle.Add(-1)
			return
		}
		select {
		case j = <-d.jobs:
			d.idle.Add(-1)
		case <-d.ctx.Done():
			return
		}
	}
}

func (d *Dispatcher) serve(j job) {
	defer d.admission.leave(j.in, j.verdict)
	defer j.in.release(nil)
	defer d.survive(j.in)
	a := &answer{Dispatcher: d, in: j.in}
	var reply chat.Reply
	switch {
	case j.verdict == Busy:
		reply = a.notice(noticeBusy)
	case j.verdict == TooFast:
		reply = a.notice(noticeTooFast)
	case j.in.unreadable:
		reply = a.failure()
	default:
		reply = a.await()
	}
	outcome := a.deliver(reply)
	if j.verdict != admitted {
		outcome = j.verdict
	}
	d.bot.Observe(outcome, time.Since(j.in.arrived))
}

// survive must be deferred.
func (d *Dispatcher) survive(in *interaction) {
	if cause := recover(); cause != nil {
		d.log.Error("panic while answering", "command", in.Command, "cause", cause, "stack", string(debug.Stack()))
	}
}
