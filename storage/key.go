package storage

import (
	"encoding/binary"

	"mastermind/storage/internal/kv"
)

// key is a path of tags and big-endian numbers, so that byte order is number order.
// The tags are part of the stored format.
type key []byte

// What a key begins with. The comments list the numbers that follow. All but the first two are indexes across scopes.
const (
	tagScope      = 's' // scope, then one of the tags below
	tagRunning    = 'n' // scope, board
	tagTimer      = 't' // lane, due, scope, kind, subject
	tagReceipt    = 'r' // interaction
	tagServer     = 'g' // server
	tagMembership = 'm' // player, server
	tagErased     = 'e' // hashed player
	tagLater      = 'l' // the whole key of a record that a restore carries forward
)

// What follows a scope.
const (
	tagSettings    = 'S'
	tagPreferences = 'U'
	tagChannel     = 'C' // channel
	tagBoard       = 'B' // board, once it has ended
	tagMember      = 'M' // player
	tagPlay        = 'Y' // player, board
	tagBan         = 'Z' // player
	tagDailyPing   = 'W' // player
	tagDrafts      = 'A' // author
	tagTaps        = 'G' // message
	tagCounter     = 'K' // keyed hash
	tagDuel        = 'D' // duel
	tagEvent       = 'E' // event
	tagEventIndex  = 'I'
	tagErasure     = 'X' // player
	tagEntrant     = 'N' // event, player
	tagFormer      = 'F' // event, former player; only after tagLater
	tagBracket     = 'J' // event
	tagHolders     = 'H' // role
	tagPost        = 'Q' // post
	tagSentPost    = 'V' // message
	tagLogEntry    = 'L' // serial number
	tagStanding    = 'P' // player, ranking
	tagOrder       = 'O' // ranking, score, player
	tagRankIndex   = 'T' // ranking, tier, score, player
)

// scopedPrefix is the length of tagScope, a scope and a tag.
const scopedPrefix = 10

// with returns a longer key that shares nothing with k.
func (k key) with(numbers ...uint64) key {
	longer := append(make(key, 0, len(k)+8*len(numbers)), k...)
	for _, n := range numbers {
		longer = binary.BigEndian.AppendUint64(longer, n)
	}
	return longer
}

// fromEnd returns the key's last number for 1, the one before it for 2, and so on.
func (k key) fromEnd(place int) uint64 {
	if len(k) < 8*place {
		return 0 // the key is damaged
	}
	return binary.BigEndian.Uint64(k[len(k)-8*place:])
}

// first is the range of the first limit keys that begin with k; 0 is all of them.
func (k key) first(limit int) kv.Range {
	r := kv.Prefix(k)
	r.Limit = limit
	return r
}

func scopeKey(scope uint64, tags ...byte) key {
	k := append(make(key, 0, 9+len(tags)), tagScope)
	return append(binary.BigEndian.AppendUint64(k, scope), tags...)
}

func (tx *Tx) scoped(tags ...byte) key { return scopeKey(tx.scope, tags...) }
