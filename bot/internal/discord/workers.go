package discord

import "sync/atomic"

const maxIdleWorkers = 256

// workers run jobs. They stay for further ones, because a new goroutine has to grow its stack all over again.
type workers struct {
	jobs chan *job
	stop <-chan struct{}
	idle atomic.Int32
}

// start never blocks.
func (w *workers) start(j *job) {
	select {
	case w.jobs <- j:
	default:
		go w.work(j)
	}
}

func (w *workers) work(j *job) {
	for {
		j.run()
		if w.idle.Add(1) > maxIdleWorkers {
			w.idle.Add(-1)
			return
		}
		select {
		case j = <-w.jobs:
			w.idle.Add(-1)
		case <-w.stop:
			return
		}
	}
}
