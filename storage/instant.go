package storage

import "time"

// Instant is a time as it is stored: milliseconds since 1970. Zero means none.
type Instant int64

// At converts a time.
func At(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Time converts back.
func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)).UTC() }

// Sub returns the time since an earlier instant.
func (i Instant) Sub(earlier Instant) time.Duration { return i.Time().Sub(earlier.Time()) }

// Add returns the instant d later.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }
