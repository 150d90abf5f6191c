package postgres

import (
	"slices"
	"sync"
	"time"
)

const (
	// With few groups under way, the updates that arrive meanwhile gather into large ones.
	maxGroups = 3
	// A group that takes longer than this stops counting, so that a stalled one holds up nobody else.
	maxGroupWait = 100 * time.Millisecond
	// PostgreSQL's lock table has room for 64 locks to a connection, by default.
	maxScopes = 56
	// A scope with this many updates waiting gets a group to itself.
	minCrowdSize = 8
	// maxCrowdSize is the most updates of one scope in a group.
	maxCrowdSize = 512
)

// queue lines up this process's updates by scope, and deals them out to groups. A scope is in one group
// at a time, so one busy server cannot fill the pool with sessions that wait for its lock.
type queue struct {
	run func(*group) // must release each of the group's lanes

	mu      sync.Mutex
	waiting map[uint64][]*update // has an entry, perhaps empty, for each scope that is ready or in a group
	ready   []uint64             // the scopes that are in no group, oldest first
	groups  int
}

func (q *queue) add(scope uint64, u *update) {
	q.mu.Lock()
	defer q.mu.Unlock()
	earlier, known := q.waiting[scope]
	q.waiting[scope] = append(earlier, u)
	if !known {
		q.ready = append(q.ready, scope)
		q.deal()
	}
}

// release takes back the lanes' scopes, with the updates that did not get their turn.
func (q *queue) release(lanes ...*lane) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, l := range lanes {
		waiting := slices.Concat(l.waiting, q.waiting[l.scope])
		q.waiting[l.scope] = waiting
		switch {
		case len(waiting) == 0:
			delete(q.waiting, l.scope)
		case l.contested || len(waiting) >= minCrowdSize:
			go q.run(&group{lanes: []*lane{q.take(l.scope, maxCrowdSize)}, alone: true})
		default:
			q.ready = append(q.ready, l.scope)
		}
	}
	q.deal()
}

func (q *queue) deal() {
	for len(q.ready) > 0 && q.groups < maxGroups {
		g := &group{lanes: make([]*lane, min(len(q.ready), maxScopes))}
		for i := range g.lanes {
			g.lanes[i] = q.take(q.ready[i], minCrowdSize-1)
		}
		q.ready = q.ready[len(g.lanes):]
		q.groups++
		go q.runCounted(g)
	}
}

func (q *queue) take(scope uint64, most int) *lane {
	waiting := q.waiting[scope]
	n := min(len(waiting), most)
	q.waiting[scope] = waiting[n:]
	return &lane{scope: scope, waiting: waiting[:n], crowded: n >= minCrowdSize, answered: make(chan struct{}, 1)}
}

func (q *queue) runCounted(g *group) {
	uncount := func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.groups--
		q.deal()
	}
	timer := time.AfterFunc(maxGroupWait, uncount)
	q.run(g)
	if timer.Stop() {
		uncount()
	}
}
