package discord

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/fair"
)

const (
	// Few handlers run at once, because the gateway's read loop and
	// other servers' moves queue behind them, for a processor and for the database.
	maxHandlers       = 512
	maxServerHandlers = 128
	// A sender takes an answer to Discord. Each can cost a connection.
	maxSenders       = 2048
	maxServerSenders = 1024

	maxWait        = 10 * time.Second // for a handler's slot, past the first response's window
	handlerTimeout = 30 * time.Second
	drainTimeout   = 5 * time.Second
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
	// Hears reports, without I/O, whether an ordinary message may be a request. If it is nil, none is.
	Hears func(*chat.Request) bool
	// Notice words a private line, without I/O: "busy", "too_fast", "posted", "failed" or "hidden".
	Notice func(req chat.Request, id string) chat.Reply
	// Observe is told how each interaction ended, and how long after its arrival.
	Observe func(Outcome, time.Duration)

	UserRateLimit int           // interactions per user per minute; 0 is off
	DeferAfter    time.Duration // how long an answer may take before it is deferred; 0 suits Discord
	PostGap       time.Duration // between two answers to a channel's messages; 0 suits Discord
}

// Dispatcher runs the bot's handler on interactions, and sends the replies.
type Dispatcher struct {
	bot        Bot
	client     *Client
	log        *slog.Logger
	admission  *admission
	collapser  *collapser
	toldHidden *lru.Cache[fair.Who, struct{}]
	drawn      *lru.Cache[uint64, drawn]
	bursts     *bursts
	order      order
	summary    summary

	handlers, senders   *fair.Queue
	workers             workers
	deferAfter, postGap time.Duration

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
		postGap:    cmp.Or(bot.PostGap, postGap),
		toldHidden: newCache[fair.Who, struct{}](toldHiddenKept),
		drawn:      newCache[uint64, drawn](drawnKept),
		order:      order{last: map[uint64]chan struct{}{}},
		summary:    summary{log: client.log},
		handlers:   fair.NewQueue(maxHandlers, maxServerHandlers),
		senders:    fair.NewQueue(maxSenders, maxServerSenders),
	}
	d.ctx, d.cancel = context.WithCancel(context.Background())
	d.workers = workers{jobs: make(chan *job), stop: d.ctx.Done()}
	d.bursts = &bursts{d: d, waiting: map[uint64]*burst{}}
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
// if the interaction was dropped.
func (d *Dispatcher) dispatch(in *interaction) bool {
	window := d.window()
	if in.Kind == chat.Say {
		window = oldestMessage
	}
	verdict, lag := d.admission.enter(in, window)
	if !verdict.Answered() {
		in.release(nil)
		d.observe(in, verdict)
		return verdict != Dropped
	}
	if in.Kind != chat.Say {
		d.client.hearInteraction(in.ID)
		d.client.notePlace(in)
	}
	j := &job{answer: answer{Dispatcher: d, in: in}, verdict: verdict, lag: lag}
	if verdict == admitted {
		j.turn, j.pass = d.order.join(in.line())
		j.enqueue()
	} else {
		d.workers.start(j)
	}
	return true
}

func (d *Dispatcher) observe(in *interaction, outcome Outcome) {
	switch outcome {
	case Busy, TooFast, Dropped, Expired, Lost:
		d.summary.add(string(outcome), in.Guild)
	case Talk:
		return
	case Done, Refused, Failed, Duplicate, admitted:
	}
	d.bot.Observe(outcome, time.Since(in.arrived))
}
