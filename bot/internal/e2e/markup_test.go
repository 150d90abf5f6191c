package e2e

import (
	"fmt"

	"mastermind/storage"
)

// Discord's markup, as the tests expect to find it.

func relative(t storage.Instant) string { return fmt.Sprintf("<t:%d:R>", t.Time().Unix()) }

func absolute(t storage.Instant) string { return fmt.Sprintf("<t:%d:f>", t.Time().Unix()) }

func userMention(id uint64) string { return fmt.Sprintf("<@%d>", id) }

func roleMention(id uint64) string { return fmt.Sprintf("<@&%d>", id) }

func channelMention(id uint64) string { return fmt.Sprintf("<#%d>", id) }
