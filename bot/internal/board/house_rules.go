package app

import (
	"cmp"
	"slices"
	"time"

	"mastermind/storage"
)

// HouseRules is how a channel's games are played.
type HouseRules struct {
	Access    Access
	Cooldown  time.Duration // between one player's guesses
	Alternate bool          // nobody guesses twice in a row
}

// Access is who may start games in a channel.
type Access string

// The kinds of access.
const (
	Everyone   Access = "allowed"
	Moderators Access = "moderators"
	Nobody     Access = "off"
)

// Accesses lists the kinds of access, in the order of storage.Access, which starts at 1.
func Accesses() []Access { return []Access{Everyone, Moderators, Nobody} }

// houseRules returns the house rules where the caller is. A thread without any follows its channel, and a channel the server.
func (t *txn) houseRules() storage.HouseRules {
	server := t.stored.HouseRules // none while the settings are damaged, so that games go on
	return cmp.Or(t.ownRules(t.caller.Channel), t.ownRules(t.caller.Parent), server)
}

func (t *txn) ownRules(id uint64) storage.HouseRules {
	if id == WholeServer {
		return storage.HouseRules{}
	}
	channel, _ := t.Channels().Get(id)
	return channel.HouseRules
}

// mayStart applies the channel's access. Private boards disturb nobody, so only NoAccess bars them.
func (t *txn) mayStart(private bool) error {
	switch access := t.houseRules().Access; {
	case access == storage.NoAccess:
		return GamesOff
	case access == storage.ModeratorAccess && !private && !t.caller.Profile.Moderator:
		return ModeratorsOnly
	}
	return nil
}

// checkHouseRules refuses a guess on a shared board that the channel's rules forbid.
func (t *txn) checkHouseRules(b *board) error {
	house := t.houseRules()
	if house.Access == storage.NoAccess {
		return GamesOff
	}
	return t.checkPace(b, house)
}

// checkPace applies a cooldown, and the rule against two guesses in a row.
func (t *txn) checkPace(b *board, house storage.HouseRules) error {
	player := b.playerIndex(t.caller.Player)
	for i, move := range slices.Backward(b.Moves) {
		if move.By != player {
			continue
		}
		// The rule gives way in the end, or a player left alone could never finish.
		if house.Alternate && i == len(b.Moves)-1 && t.within(IdleStop, move.At) {
			return Refusal{Reason: TwiceInARow, Until: move.At.Add(IdleStop).Time()}
		}
		if house.Cooldown > 0 && t.within(house.Cooldown, move.At) {
			return Refusal{Reason: CoolingDown, Until: move.At.Add(house.Cooldown).Time()}
		}
		break
	}
	return nil
}

func (t *txn) saveChannel(id uint64, channel storage.Channel) {
	if channel == (storage.Channel{}) {
		t.Channels().Delete(id)
	} else {
		t.Channels().Put(id, channel)
	}
}
