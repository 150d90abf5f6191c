package fair

import (
	"container/list"
	"sync"
)

// Queue hands out a fixed number of places. Servers take turns, a server's users take
// turns, and a user's requests keep their order. Waiting needs no goroutine.
//
// Any number may wait, so a Queue belongs behind a Room.
type Queue struct {
	places, perServer int

	mu      sync.Mutex
	taken   int
	takenBy counts           // by server
	waiting rota[rota[line]] // by server, and then by user
}

// line is one user's waiting tickets, the oldest first.
type line = list.List

// NewQueue returns a queue for so many places, of which a server can hold perServer.
func NewQueue(places, perServer int) *Queue {
	return &Queue{places: places, perServer: perServer, takenBy: counts{}}
}

// Ticket is one request's claim on a place. Its methods are safe for concurrent use.
type Ticket struct {
	queue *Queue
	who   Who
	start func()

	// The queue's lock guards the rest.
	inLine *list.Element
	placed bool
}

// Ticket returns a ticket that has not joined yet. Whoever gives it its place calls start, which must not block.
func (q *Queue) Ticket(who Who, start func()) *Ticket {
	return &Ticket{queue: q, who: who, start: start}
}

// Take returns a ticket that holds a place, if one is free now.
func (q *Queue) Take(who Who) (t *Ticket, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.hasPlaceFor(who.Server) {
		return nil, false
	}
	t = q.Ticket(who, nil)
	q.place(t)
	return t, true
}

// Join starts the request now, or when its turn comes.
func (t *Ticket) Join() {
	q := t.queue
	q.mu.Lock()
	waits := !q.hasPlaceFor(t.who.Server)
	if waits {
		t.inLine = q.waiting.of(t.who.Server).of(t.who.User).PushBack(t)
	} else {
		q.place(t)
	}
	q.mu.Unlock()
	if !waits {
		t.start()
	}
}

// Withdraw takes a ticket out of the line, and reports whether it was waiting there. It may join again.
func (t *Ticket) Withdraw() bool {
	t.queue.mu.Lock()
	defer t.queue.mu.Unlock()
	if t.inLine == nil {
		return false
	}
	t.queue.remove(t)
	return true
}

// Leave passes the ticket's place on, if it holds one.
func (t *Ticket) Leave() {
	if next := t.queue.pass(t); next != nil {
		next.start()
	}
}

// pass returns the ticket that has got the place, if any.
func (q *Queue) pass(t *Ticket) *Ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !t.placed {
		return nil
	}
	t.placed = false
	q.taken--
	q.takenBy.lower(t.who.Server)
	q.sendBack(t.who) // behind those who came during this turn, too
	for server, users := range q.waiting.all {
		if q.hasPlaceFor(server) {
			next := users.first().Front().Value.(*Ticket)
			q.remove(next)
			q.sendBack(next.who)
			q.place(next)
			return next
		}
	}
	return nil
}

func (q *Queue) hasPlaceFor(server uint64) bool {
	return q.taken < q.places && q.takenBy[server] < q.perServer
}

func (q *Queue) place(t *Ticket) {
	t.placed = true
	q.taken++
	q.takenBy[t.who.Server]++
}

func (q *Queue) remove(t *Ticket) {
	users := q.waiting.of(t.who.Server)
	tickets := users.of(t.who.User)
	tickets.Remove(t.inLine)
	t.inLine = nil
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
