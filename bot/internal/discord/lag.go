package discord

import "time"

// lagPeriod is how long the shortest lag is remembered, at least.
const lagPeriod = time.Minute

// lagMeter tells how long an interaction took to get here, as when it was replayed or lay
// in the socket's buffer. Its ID holds the time when it was made, but by Discord's clock.
// So that a wrong clock here expires nothing, the shortest recent lag counts as none.
type lagMeter struct {
	began            time.Time // of the first measurement
	period           time.Time // when the current period began
	shortest, before time.Duration
}

func (m *lagMeter) measure(id uint64, arrived time.Time) time.Duration {
	if m.began.IsZero() {
		m.began, m.period = arrived, arrived
		m.shortest = arrived.Sub(createdAt(id))
		m.before = m.shortest
	}
	// Counting from began uses the monotonic clock, which does not jump when the time is set.
	lag := m.began.Add(arrived.Sub(m.began)).Sub(createdAt(id))
	if arrived.Sub(m.period) >= lagPeriod {
		m.period, m.before, m.shortest = arrived, m.shortest, lag
	}
	m.shortest = min(m.shortest, lag)
	// Both ways of telling have to agree, or one ID from the future would make all others look old.
	return max(0, min(lag-min(m.shortest, m.before), arrived.Sub(createdAt(id))))
}
