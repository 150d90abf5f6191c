package discord

import "sync"

// order has the jobs of one line run one after another, as they arrived: the taps on a keypad, and the messages of a channel.
type order struct {
	mu   sync.Mutex
	last map[uint64]chan struct{} // by message or channel. It closes when the line's latest job is through
}

// join returns a channel that closes when it is a job's turn, or nil if it is already. The job must call done, and may do so twice.
func (o *order) join(line uint64) (turn <-chan struct{}, done func()) {
	if line == 0 {
		return nil, func() {}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	before, own := o.last[line], make(chan struct{})
	o.last[line] = own
	leave := func() {
		if before != nil {
			<-before
		}
		o.mu.Lock()
		defer o.mu.Unlock()
		if close(own); o.last[line] == own {
			delete(o.last, line)
		}
	}
	return before, sync.OnceFunc(func() { go leave() }) // a job that is turned away must not let the next one overtake
}

// busy reports whether a line has any job.
func (o *order) busy(line uint64) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.last[line] != nil
}
