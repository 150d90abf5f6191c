package settings

import (
	"cmp"
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// maxListedRules is how many channels' house rules fit a message.
const maxListedRules = 12

// AllHouseRules is a server's house rules, with the channels and threads that override them.
type AllHouseRules struct {
	Server   storage.HouseRules
	Channels []ChannelRules
	Others   int // those that are not listed
}

// ChannelRules is the house rules of a channel that has its own.
type ChannelRules struct {
	Channel uint64
	storage.HouseRules
}

// ListHouseRules lists a server's house rules for a manager, reading its channels a batch at a time.
func ListHouseRules(ctx context.Context, a *core.App, c *core.Caller) (AllHouseRules, error) {
	setup, err := Get(ctx, a, c, Place{Channel: board.WholeServer})
	if err != nil {
		return AllHouseRules{}, err
	}
	all := AllHouseRules{Server: setup.HouseRules}
	err = core.ReadAll(ctx, a, c.Scope(), func(t *core.Tx) storage.Table[storage.Channel] { return t.Channels() }, func(_ *core.Tx, id uint64, channel storage.Channel) {
		switch {
		case channel.HouseRules == storage.HouseRules{}:
		case len(all.Channels) < maxListedRules:
			all.Channels = append(all.Channels, ChannelRules{id, channel.HouseRules})
		default:
			all.Others++
		}
	})
	return all, err
}

func houseRulesOf(t *core.Tx, place Place) storage.HouseRules {
	return cmp.Or(board.OwnRules(t, place.Channel), board.OwnRules(t, place.Parent), t.Settings().HouseRules)
}

// changeHouseRules starts a channel's own rules from those that it has followed so far.
func changeHouseRules(t *core.Tx, place Place, change Change) error {
	id := place.Channel
	if change.GuessByChat != nil && id != board.WholeServer {
		channel, _ := t.Channels().Get(id)
		channel.GuessByChat = *change.GuessByChat
		board.SaveChannel(t, id, channel)
	}
	if change.Follow {
		putHouseRules(t, id, storage.HouseRules{})
	}
	if change.Access == 0 && change.Cooldown == nil && change.Alternate == nil {
		return nil
	}
	before := houseRulesOf(t, place)
	house := storage.HouseRules{
		// Access is always set, so that a channel which turns every rule off still has rules of its own.
		Access:   cmp.Or(change.Access, before.Access, storage.OpenAccess),
		Cooldown: *cmp.Or(change.Cooldown, &before.Cooldown), Alternate: *cmp.Or(change.Alternate, &before.Alternate),
	}
	if house.Cooldown < 0 || house.Cooldown > board.MaxCooldown {
		return core.BadValue
	}
	putHouseRules(t, id, house)
	return nil
}

func putHouseRules(t *core.Tx, id uint64, house storage.HouseRules) {
	if id == board.WholeServer {
		t.Settings().HouseRules = house
		t.SaveSettings()
		return
	}
	channel, _ := t.Channels().Get(id)
	channel.HouseRules = house
	board.SaveChannel(t, id, channel)
}
