package app

import (
	"context"
	"time"

	"mastermind/storage"
)

// Setup is a server's settings, with one channel's house rules.
type Setup struct {
	storage.Settings
	Channel uint64
	Conduct storage.Conduct
	Today   storage.Choice // the rules of today's daily, which its first board has fixed
}

// Setup returns the server's settings.
func (a *App) Setup(ctx context.Context, c *Caller, channelID uint64) (Setup, error) {
	return view(ctx, a, c, func(t *txn) (Setup, error) { return t.setup(channelID), t.needManager() })
}

func (t *txn) setup(channelID uint64) Setup {
	channel, _ := t.Channels().Get(channelID)
	if channelID == t.caller.Channel {
		channel.Conduct = t.conduct()
	}
	today, _ := t.dailyChoice(t.today())
	return Setup{*t.settings(), channelID, channel.Conduct, today}
}

// Configure changes the server's settings, or a channel's house rules. The log keeps the note.
func (a *App) Configure(ctx context.Context, c *Caller, channelID uint64, note string, change func(*Setup) error) (Setup, error) {
	return update(ctx, a, c, func(t *txn) (Setup, error) {
		if err := t.needManager(); err != nil {
			return Setup{}, err
		}
		setup := t.setup(channelID)
		before := setup.Conduct
		if err := change(&setup); err != nil {
			return setup, err
		}
		for _, choice := range []storage.Choice{setup.Default, setup.Daily} {
			if _, err := preset(choice); err != nil {
				return setup, err
			}
		}
		if setup.Conduct.Cooldown < 0 || setup.Conduct.Cooldown > MaxCooldown {
			return setup, BadValue
		}
		if setup.Conduct != before {
			channel, _ := t.Channels().Get(channelID)
			if channel.Conduct = setup.Conduct; channelID == c.Channel && c.Parent != 0 {
				// A thread that has turned every rule off must not go back to following its channel.
				channel.Conduct.Access = max(channel.Conduct.Access, storage.OpenAccess)
			}
			t.saveChannel(channelID, channel)
		}
		*t.settings() = setup.Settings
		t.log(storage.Deed{Action: "setup", Note: note})
		return t.setup(channelID), nil
	})
}

// Clock is the time in a server.
type Clock struct {
	Now  time.Time
	Zone *time.Location
}

// ModeratorClock returns the server's time, if the caller is a moderator.
func (a *App) ModeratorClock(ctx context.Context, c *Caller) (Clock, error) {
	return view(ctx, a, c, func(t *txn) (Clock, error) { return Clock{t.now.Time(), t.zone()}, t.needModerator() })
}
