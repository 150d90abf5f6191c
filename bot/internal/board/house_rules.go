package board

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// HouseRules returns the house rules where the caller is. A thread without any follows its channel, and a channel the server.
func HouseRules(t *core.Tx) storage.HouseRules {
	if t.Caller.FullScreen { // those of a rehearsal are for a crowd, and could not be changed from there
		return storage.HouseRules{}
	}
	server := t.RawSettings.HouseRules // none while the settings are damaged, so that games go on
	return cmp.Or(OwnRules(t, t.Caller.Channel), OwnRules(t, t.Caller.Parent), server)
}

// OwnRules is blank for a channel that follows another's.
func OwnRules(t *core.Tx, id uint64) storage.HouseRules {
	if id == WholeServer {
		return storage.HouseRules{}
	}
	channel, _ := t.Channels().Get(id)
	return channel.HouseRules
}

// MayStart applies the channel's access. Private boards disturb nobody, so only NoAccess bars them.
func MayStart(t *core.Tx, private bool) error {
	switch access := HouseRules(t).Access; {
	case access == storage.NoAccess:
		return GamesOff
	case access == storage.ModeratorAccess && !private && !t.Caller.Profile.Moderator:
		return ModeratorsOnly
	}
	return nil
}

// CheckHouseRules refuses a guess on a shared board that the channel's rules forbid.
func CheckHouseRules(t *core.Tx, b *core.Board) error {
	house := HouseRules(t)
	if house.Access == storage.NoAccess {
		return GamesOff
	}
	return CheckPace(t, b, house)
}

// CheckPace applies a cooldown, and the rule against two guesses in a row.
func CheckPace(t *core.Tx, b *core.Board, house storage.HouseRules) error {
	player := b.PlayerIndex(t.Caller.Player)
	for i, move := range slices.Backward(b.Moves) {
		if move.By != player {
			continue
		}
		// The rule gives way in the end, or a player left alone could never finish.
		if house.Alternate && i == len(b.Moves)-1 && core.Within(t, IdleStop, move.At) {
			return core.Refusal{Reason: TwiceInARow, Until: move.At.Add(IdleStop).Time()}
		}
		if house.Cooldown > 0 && core.Within(t, house.Cooldown, move.At) {
			return core.Refusal{Reason: CoolingDown, Until: move.At.Add(house.Cooldown).Time()}
		}
		break
	}
	return nil
}

// SaveChannel keeps no record of a channel about which there is nothing to know.
func SaveChannel(t *core.Tx, id uint64, channel storage.Channel) {
	if channel == (storage.Channel{}) {
		t.Channels().Delete(id)
	} else {
		t.Channels().Put(id, channel)
	}
}

// WholeServer stands in for a channel, to mean the house rules of every channel that has none of its own.
const WholeServer uint64 = 0
