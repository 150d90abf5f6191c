// Package fair shares what is scarce among servers, and among each server's users.
//
// A Capacity bounds how many requests there are, and a Queue decides whose is served next.
// Servers take turns, and then their users, so a crowd or a flood delays mostly itself.
// The request's context says who asks, so that no use case has to pass that on.
package fair

import "sync"

// Who is whose request it is. Outside a server, Server is whatever stands for one, such as the user.
type Who struct{ Server, User uint64 }

// How many times the capacity that is still free a server, or a user, may fill.
const (
	serverShare = 4
	userShare   = 2
)

// Capacity bounds the number of requests. A server can fill four fifths of what the
// others leave, and a user two thirds, so crowds and floods leave room for a newcomer.
type Capacity struct {
	size int

	mu             sync.Mutex
	inside         int
	servers, users counts
}

// NewCapacity returns a capacity for so many requests.
func NewCapacity(size int) *Capacity {
	return &Capacity{size: size, servers: counts{}, users: counts{}}
}

// Enter reports whether there is room for a request, which then has to Leave.
func (c *Capacity) Enter(who Who) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	free := c.size - c.inside
	if c.servers[who.Server] >= serverShare*free || c.users[who.User] >= userShare*free {
		return false
	}
	c.inside++
	c.servers[who.Server]++
	c.users[who.User]++
	return true
}

// Leave gives back what Enter took.
func (c *Capacity) Leave(who Who) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.inside--
	c.servers.lower(who.Server)
	c.users.lower(who.User)
}

// Len counts the requests inside.
func (c *Capacity) Len() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.inside
}

// counts keeps no zeros, so it is as small as what it counts.
type counts map[uint64]int

func (c counts) lower(key uint64) {
	if c[key]--; c[key] == 0 {
		delete(c, key)
	}
}
