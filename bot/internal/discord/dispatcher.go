package discord

import (
	"cmp"
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/fair"
)

const (
	// Places are for running handlers. They are few, because the gateway's read loop and
	// other servers' moves queue behind them, for a processor and for the database.
	maxPlaces       = 512
	maxServerPlaces = 128
	// Lines are for answers on their way to Discord. Each can cost a connection.
	maxLines       = 2048
	maxServerLines = 1024

	maxWait        = 10 * time.Second // for a place, past the first response's window
	handlerTimeout = 30 * time.Second
	drainTimeout   = 5 * time.Second
	maxIdleWorkers = 256
)

// The notices that this package asks the bot for.
const (
	noticeBusy    = "busy"
	noticeTooFast = "too_fast"
	noticePosted  = "posted"
	noticeFailed  = "failed"
	noticeHidden  = "hidden"
	noticeNoApps  = "no_apps"
	noticeMuted   = "muted"
)

// Bot is what a Dispatcher serves.
type Bot struct {
	Handle chat.Handler
	// Notice words a private line, without I/O: "busy", "too_fast", "posted", "failed" or "hidden".
	Notice func(req chat.Request, id string) chat.Reply
	// Observe is told how each interaction ended, and how long after its arrival.
	Observe func(Outcome, time.Duration)

	UserRateLimit int           // interactions per user per minute; 0 is off
	DeferAfter    time.Duration // how long an answer may take before it is deferred; 0 suits Discord
}

// Dispatcher runs the bot's handler on interactions, and sends the replies.
type Dispatcher struct {
	bot        Bot
	client     *Client
	log        *slog.Logger
	admission  *admission
	collapser  *collapser
	toldHidden *lru.Cache[fair.Who, struct{}]
	summary    summary

	places, lines *fair.Queue

	deferAfter time.Duration
	jobs       chan *job
	idle       atomic.Int32

	unreadLines, lostLines lineBudget

	// Work outlives the connection that brought it, and ends only with Close.
	ctx    context.Context
	cancel context.CancelFunc
}

// NewDispatcher works until Close.
func NewDispatcher(client *Client, bot Bot) *Dispatcher {
	d := &Dispatcher{
		bot: bot, client: client, log: client.log,
		admission:  newAdmission(bot.UserRateLimit),
		deferAfter: cmp.Or(bot.DeferAfter, deferAfter),
		toldHidden: newCache[fair.Who, struct{}](toldHiddenKept),
		jobs:       make(chan *job),
		summary:    summary{log: client.log},
		places:     fair.NewQueue(maxPlaces, maxServerPlaces),
		lines:      fair.NewQueue(maxLines, maxServerLines),
	}
	d.ctx, d.cancel = context.WithCancel(context.Background())
	d.collapser = newCollapser(client, d.InFlight)
	go d.collapser.run(d.ctx)
	return d
}

// InFlight counts the interactions that are waiting, being worked on or being answered.
func (d *Dispatcher) InFlight() int { return d.admission.inFlight.Len() }

// window is how long Discord waits for a first response. One that allows a later deferral waits longer.
func (d *Dispatcher) window() time.Duration {
	return max(responseWindow, d.deferAfter+responseWindow-deferAfter)
}

// Close finishes the work in flight. What takes over five seconds is cancelled.
func (d *Dispatcher) Close() {
	defer d.summary.flush()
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
	switch {
	case !d.unreadLines.allows():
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
	who := in.who()
	verdict, lag := d.admission.enter(in, who, d.window())
	if !verdict.Answered() {
		in.release(nil)
		d.observe(in, verdict)
		return verdict != Dropped
	}
	d.client.hearInteraction(in.ID)
	j := &job{answer: answer{Dispatcher: d, in: in}, who: who, verdict: verdict, lag: lag}
	if verdict == admitted {
		j.enqueue()
	} else {
		d.start(j)
	}
	return true
}

// start never blocks.
func (d *Dispatcher) start(j *job) {
	select {
	case d.jobs <- j:
	default:
		go d.work(j)
	}
}

// work stays for further jobs, because a new goroutine has to grow its stack all over again.
func (d *Dispatcher) work(j *job) {
	for {
		j.run()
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

func (d *Dispatcher) observe(in *interaction, outcome Outcome) {
	switch outcome {
	case Busy, TooFast, Dropped, Expired, Lost:
		d.summary.add(string(outcome), in.Guild)
	case Done, Refused, Failed, Duplicate, admitted:
	}
	d.bot.Observe(outcome, time.Since(in.arrived))
}
