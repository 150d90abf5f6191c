package storage

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"mastermind/storage/internal/kv"
)

// keyParts is a key taken apart. The tag is the one after the scope, if there is one, and 0 in a key of no known shape.
type keyParts struct {
	tag     byte
	scope   uint64 // whose lock guards the record
	numbers []uint64
}

// keyShape is how many numbers follow a tag, and the words for such a record, in which {0} stands for the first number.
func keyShape(tag byte, scoped bool) (numbers int, words string) {
	if !scoped {
		switch tag {
		case tagRunning:
			return 2, "running game {1} of server or user {0}"
		case tagTimer:
			return 4, "a timer of server or user {1}"
		case tagReceipt:
			return 1, "the receipt of interaction {0}"
		case tagServer:
			return 1, "the entry of server {0} in the list of servers"
		case tagMembership:
			return 2, "the note that user {0} plays in server {1}"
		case tagErased:
			return 1, "the note of an erasure"
		}
		return 0, ""
	}
	switch tag {
	case tagSettings:
		return 1, "the settings"
	case tagPreferences:
		return 1, "the preferences"
	case tagChannel:
		return 1, "channel {0}"
	case tagBoard:
		return 1, "finished game {0}"
	case tagMember:
		return 1, "the statistics of user {0}"
	case tagPlay:
		return 2, "the note that user {0} played game {1}"
	case tagBan:
		return 1, "the ban on user {0}"
	case tagDailyPing:
		return 1, "the wish of user {0} to be pinged by the daily's recap"
	case tagDrafts:
		return 1, "the drafts of user {0}"
	case tagTaps:
		return 1, "the latest taps on keypad {0}"
	case tagCounter:
		return 1, "a count toward a limit"
	case tagDuel:
		return 1, "duel {0}"
	case tagEvent:
		return 1, "event {0}"
	case tagEventIndex:
		return 1, "the index of events"
	case tagErasure:
		return 1, "the progress of erasing user {0}"
	case tagEntrant:
		return 2, "the entry of user {1} in event {0}"
	case tagFormer:
		return 2, "the entry of a former player in event {0}"
	case tagBracket:
		return 1, "the bracket of event {0}"
	case tagHolders:
		return 1, "the holders of role {0}"
	case tagPost:
		return 1, "unsent post {0}"
	case tagSentPost:
		return 1, "the note of whom message {0} names"
	case tagLogEntry:
		return 1, "line {0} of the moderators' log"
	case tagStanding:
		return 2, "a leaderboard score of user {0}"
	case tagOrder:
		return 3, "a leaderboard line of user {2}"
	case tagRankIndex:
		return 4, "a leaderboard's count of players"
	}
	return 0, ""
}

func (k key) parts() keyParts {
	var p keyParts
	scoped, rest := len(k) >= scopedPrefix && k[0] == tagScope, k
	switch {
	case scoped:
		p.tag, p.scope, rest = k[scopedPrefix-1], binary.BigEndian.Uint64(k[1:]), k[scopedPrefix:]
	case len(k) > 1 && k[0] == tagTimer:
		p.tag, rest = tagTimer, k[2:] // after the lane
	case len(k) > 0:
		p.tag, rest = k[0], k[1:]
	}
	if numbers, words := keyShape(p.tag, scoped); words == "" || len(rest) != 8*numbers {
		return keyParts{scope: p.scope}
	}
	for ; len(rest) > 0; rest = rest[8:] {
		p.numbers = append(p.numbers, binary.BigEndian.Uint64(rest))
	}
	switch p.tag {
	case tagRunning, tagServer:
		p.scope = p.numbers[0]
	case tagTimer, tagMembership:
		p.scope = p.numbers[1]
	}
	return p
}

// describe says what a record is, in a host's words.
func (k key) describe() string {
	p, scoped := k.parts(), len(k) > 0 && k[0] == tagScope
	_, words := keyShape(p.tag, scoped)
	switch {
	case string(k) == formatKey:
		return "the database's format version"
	case string(k) == ownerKey:
		return "the mark of whose database this is"
	case len(k) > 0 && string(k) < kv.FirstRecordKey:
		return "a note of the bot's own"
	case len(k) > 1 && k[0] == tagLater:
		return k[1:].describe() + ", as a restore has carried it forward"
	case p.tag == 0:
		words = fmt.Sprintf("a record of an unknown kind (key %.40x)", []byte(k))
	}
	for i, n := range p.numbers {
		words = strings.ReplaceAll(words, "{"+strconv.Itoa(i)+"}", strconv.FormatUint(n, 10))
	}
	if scoped && p.scope != 0 {
		return fmt.Sprintf("%s, of server or user %d", words, p.scope)
	}
	return words
}
