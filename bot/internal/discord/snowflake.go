package discord

import (
	"strconv"
	"time"
)

// A snowflake's upper bits count the milliseconds since 2015.
const (
	snowflakeEpoch = 1420070400000
	snowflakeShift = 22
)

// parseID returns 0 for anything but a snowflake.
func parseID(s string) uint64 {
	if s == "" {
		return 0 // spares the hot path an error value
	}
	id, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return 0
	}
	return id
}

func parseIDs(list []string) []uint64 {
	if len(list) == 0 {
		return nil
	}
	ids := make([]uint64, len(list))
	for i, s := range list {
		ids[i] = parseID(s)
	}
	return ids
}

func formatID(id uint64) string { return strconv.FormatUint(id, 10) }

func createdAt(id uint64) time.Time {
	return time.UnixMilli(int64(id>>snowflakeShift) + snowflakeEpoch)
}

// firstIDAt is the lowest snowflake that can be made at t or later.
func firstIDAt(t time.Time) uint64 {
	return uint64(max(t.UnixMilli()-snowflakeEpoch, 0)) << snowflakeShift
}

// object is any of Discord's objects, when only its ID matters.
type object struct {
	ID uint64 `json:"id,string"`
}
