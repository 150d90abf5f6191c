package app

import (
	"cmp"
	"context"
	"slices"

	"mastermind/storage"
)

// WholeServer stands in for a channel, to mean the house rules of every channel that has none of its own.
const WholeServer uint64 = 0

// maxListedRules is how many channels' house rules fit a message.
const maxListedRules = 25

// AllHouseRules is a server's house rules, with the channels and threads that override them.
type AllHouseRules struct {
	Server   HouseRules
	Channels []ChannelRules
	Others   int // those that are not listed
}

// ChannelRules is the house rules of a channel that has its own.
type ChannelRules struct {
	Channel uint64
	HouseRules
}

// AllHouseRules lists a server's house rules for a manager, reading its channels a batch at a time.
func (a *App) AllHouseRules(ctx context.Context, c *Caller) (AllHouseRules, error) {
	setup, err := a.Setup(ctx, c, WholeServer)
	if err != nil {
		return AllHouseRules{}, err
	}
	all := AllHouseRules{Server: setup.HouseRules}
	err = readAll(ctx, a, c.scope(), func(t *txn) storage.Table[storage.Channel] { return t.Channels() }, func(_ *txn, id uint64, channel storage.Channel) {
		switch {
		case channel.HouseRules == storage.HouseRules{}:
		case len(all.Channels) < maxListedRules:
			all.Channels = append(all.Channels, ChannelRules{id, houseRulesView(channel.HouseRules)})
		default:
			all.Others++
		}
	})
	return all, err
}

func houseRulesView(house storage.HouseRules) HouseRules {
	return HouseRules{Accesses()[max(house.Access, storage.OpenAccess)-1], house.Cooldown, house.Alternate}
}

// houseRulesOf returns the rules that hold in the caller's channel, or in one that they name.
func (t *txn) houseRulesOf(id uint64) storage.HouseRules {
	if id == t.caller.Channel {
		return t.houseRules()
	}
	return cmp.Or(t.ownRules(id), t.ownRules(t.caller.Named[id].Parent), t.settings().HouseRules)
}

// changeHouseRules starts a channel's own rules from those that it has followed so far.
func (t *txn) changeHouseRules(id uint64, change SetupChange) error {
	if change.Follow {
		t.putHouseRules(id, storage.HouseRules{})
	}
	if change.Access == "" && change.Cooldown == nil && change.Alternate == nil {
		return nil
	}
	before := t.houseRulesOf(id)
	house := storage.HouseRules{
		// Access is always set, so that a channel which turns every rule off still has rules of its own.
		Access:   cmp.Or(storage.Access(slices.Index(Accesses(), change.Access)+1), before.Access, storage.OpenAccess),
		Cooldown: *cmp.Or(change.Cooldown, &before.Cooldown), Alternate: *cmp.Or(change.Alternate, &before.Alternate),
	}
	if house.Cooldown < 0 || house.Cooldown > MaxCooldown {
		return BadValue
	}
	t.putHouseRules(id, house)
	return nil
}

func (t *txn) putHouseRules(id uint64, house storage.HouseRules) {
	if id == WholeServer {
		t.settings().HouseRules = house
		t.saveSettings()
		return
	}
	channel, _ := t.Channels().Get(id)
	channel.HouseRules = house
	t.saveChannel(id, channel)
}
