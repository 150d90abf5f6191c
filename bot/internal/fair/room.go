// Package fair shares what is scarce among servers, and among each server's users.
//
// A Room bounds how many requests there are, and a Queue decides whose is served next.
// Servers take turns, and then their users, so a crowd or a flood delays mostly itself.
// The request's context says who asks, so that no use case has to pass that on.
package fair

import "sync"

// Who is whose request it is. Outside a server, Server is whatever stands for one, such as the user.
type Who struct{ Server, User uint64 }

// How many times the room that is still free a server, or a user, may fill.
const (
	serverShare = 4
	userShare   = 2
)

// Room holds a bounded number of requests. A server can fill four fifths of what the
// others leave, and a user two thirds, so crowds and floods leave room for a newcomer.
type Room struct {
	size int

	mu             sync.Mutex
	inside         int
	servers, users counts
}

// NewRoom returns an empty room.
func NewRoom(size int) *Room { return &Room{size: size, servers: counts{}, users: counts{}} }

// Enter reports whether there is room for a request, which then has to Leave.
func (r *Room) Enter(who Who) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	free := r.size - r.inside
	if r.servers[who.Server] >= serverShare*free || r.users[who.User] >= userShare*free {
		return false
	}
	r.inside++
	r.servers[who.Server]++
	r.users[who.User]++
	return true
}

// Leave frees the room that Enter gave.
func (r *Room) Leave(who Who) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.inside--
	r.servers.lower(who.Server)
	r.users.lower(who.User)
}

// Len counts the requests inside.
func (r *Room) Len() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.inside
}

// counts keeps no zeros, so it is as small as what it counts.
type counts map[uint64]int

func (c counts) lower(key uint64) {
	if c[key]--; c[key] == 0 {
		delete(c, key)
	}
}
