package console

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// A make-believe ID spells its name, so that it is the same in every run and a
// stored mention can be read back without a directory.
const (
	nameAlphabet  = "abcdefghijklmnopqrstuvwxyz0123456789-"
	maxNameLength = 11
	namespaceSize = 250e15 // more than 38¹¹
)

// namespace is the lowest ID of a kind. As snowflakes, all date from 2015 to 2021.
type namespace uint64

const (
	users    namespace = 100e15
	channels           = users + namespaceSize
	roles              = channels + namespaceSize
)

// id returns a name's ID, or 0 if it is not a valid name.
func (n namespace) id(name string) uint64 {
	if name == "" || len(name) > maxNameLength {
		return 0
	}
	var value uint64
	for _, letter := range strings.ToLower(name) {
		digit := strings.IndexRune(nameAlphabet, letter)
		if digit < 0 {
			return 0
		}
		value = value*uint64(len(nameAlphabet)+1) + uint64(digit+1)
	}
	return uint64(n) + value
}

// name returns the name that an ID spells, or else its digits.
func (n namespace) name(id uint64) string {
	const base = uint64(len(nameAlphabet) + 1)
	name := ""
	for value := id - uint64(n); value%base != 0; value /= base {
		name = string(nameAlphabet[value%base-1]) + name
	}
	if n.id(name) != id {
		return strconv.FormatUint(id, 10)
	}
	return name
}

// Mention names a make-believe user, role or channel, by the sign that a mention of it starts with.
func Mention(sigil string, id uint64) string {
	switch sigil {
	case "#":
		return "#" + channels.name(id)
	case "@&":
		return "@" + roles.name(id)
	}
	return "@" + users.name(id)
}

// serverID is also the ID of the role @everyone, as on Discord.
func serverID() uint64 { return roles.id("everyone") }

// snowflakeAfter returns an ID above last. The clock keeps it apart from those of earlier runs.
func snowflakeAfter(last uint64) uint64 {
	const discordEpoch = 1420070400000
	return max(last+1, uint64(time.Now().UnixMilli()-discordEpoch)<<22|rand.Uint64N(1<<22))
}
