package fair

import (
	"container/list"
	"sync"
)

// Queue hands out a fixed number of slots. Servers take turns, a server's users take
// turns, and a user's requests keep their order. Waiting needs no goroutine. A semaphore
// would serve in order of arrival, and so put every other server behind a crowd.
//
// Any number may wait, so a Queue belongs behind a Capacity.
type Queue struct {
	slots, perServer int

	mu      sync.Mutex
	taken   int
	takenBy counts                            // by server
	waiting roundRobin[roundRobin[list.List]] // by server, then by user, then the oldest *Ticket first
}

// NewQueue returns a queue for so many slots, of which a server can hold perServer.
func NewQueue(slots, perServer int) *Queue {
	return &Queue{slots: slots, perServer: perServer, takenBy: counts{}}
}

// Ticket is one request's claim on a slot. Its methods are safe for concurrent use.
type Ticket struct {
	queue *Queue
	who   Who
	start func()

	// The queue's lock guards the rest.
	element *list.Element // while it waits
	hasSlot bool
}

// Ticket returns a ticket that has not joined yet. Whoever gives it its slot calls start, which must not block.
func (q *Queue) Ticket(who Who, start func()) *Ticket {
	return &Ticket{queue: q, who: who, start: start}
}

// Take returns a ticket that holds a slot, if one is free now.
func (q *Queue) Take(who Who) (t *Ticket, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.hasSlotFor(who.Server) {
		return nil, false
	}
	t = q.Ticket(who, nil)
	q.grant(t)
	return t, true
}

// Join starts the request now, or when its turn comes, and reports whether it has to wait for that.
func (t *Ticket) Join() (waits bool) {
	q := t.queue
	q.mu.Lock()
	waits = !q.hasSlotFor(t.who.Server)
	if waits {
		t.element = q.waiting.of(t.who.Server).of(t.who.User).PushBack(t)
	} else {
		q.grant(t)
	}
	q.mu.Unlock()
	if !waits {
		t.start()
	}
	return waits
}

// Withdraw takes a ticket out of the queue, and reports whether it was waiting there. It may join again.
func (t *Ticket) Withdraw() bool {
	t.queue.mu.Lock()
	defer t.queue.mu.Unlock()
	if t.element == nil {
		return false
	}
	t.queue.remove(t)
	return true
}

// Leave passes the ticket's slot on, if it holds one.
func (t *Ticket) Leave() {
	if next := t.queue.pass(t); next != nil {
		next.start()
	}
}

// pass returns the ticket that has got the slot, if any.
func (q *Queue) pass(t *Ticket) *Ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !t.hasSlot {
		return nil
	}
	t.hasSlot = false
	q.taken--
	q.takenBy.lower(t.who.Server)
	q.sendBack(t.who) // behind those who came during this turn, too
	for server, users := range q.waiting.all {
		if q.hasSlotFor(server) {
			next := users.first().Front().Value.(*Ticket)
			q.remove(next)
			q.sendBack(next.who)
			q.grant(next)
			return next
		}
	}
	return nil
}

func (q *Queue) hasSlotFor(server uint64) bool {
	return q.taken < q.slots && q.takenBy[server] < q.perServer
}

func (q *Queue) grant(t *Ticket) {
	t.hasSlot = true
	q.taken++
	q.takenBy[t.who.Server]++
}

func (q *Queue) remove(t *Ticket) {
	users := q.waiting.of(t.who.Server)
	tickets := users.of(t.who.User)
	tickets.Remove(t.element)
	t.element = nil
	if tickets.Len() == 0 {
		users.drop(t.who.User)
	}
	if users.order.Len() == 0 {
		q.waiting.drop(t.who.Server)
	}
}

func (q *Queue) sendBack(who Who) {
	if q.waiting.sendBack(who.Server) {
		q.waiting.of(who.Server).sendBack(who.User)
	}
}
