package bottest

import (
	"fmt"

	"mastermind/storage"
)

// Relative is a time such as "in 2 hours".
func Relative(t storage.Instant) string { return fmt.Sprintf("<t:%d:R>", t.Time().Unix()) }

// Absolute is a date and a time.
func Absolute(t storage.Instant) string { return fmt.Sprintf("<t:%d:f>", t.Time().Unix()) }

// UserMention names a user.
func UserMention(id uint64) string { return fmt.Sprintf("<@%d>", id) }

// RoleMention names a role.
func RoleMention(id uint64) string { return fmt.Sprintf("<@&%d>", id) }

// ChannelMention names a channel.
func ChannelMention(id uint64) string { return fmt.Sprintf("<#%d>", id) }
