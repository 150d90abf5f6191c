package app

import (
	"cmp"
	"context"
	"time"

	"mastermind/storage"
)

// Setup is a server's settings, with one channel's house rules.
type Setup struct {
	Zone           string // its name
	Language       string // "" for the server's own
	Default, Daily Choice // with nothing left open
	Today          Choice // today's daily, which its first board has fixed
	Results        uint64 // a channel
	Organiser      uint64 // a role

	DailyRole, ChampionRole uint64
	Live                    LiveLeaderboard

	Channel uint64
	HouseRules
	OwnRules bool // the channel does not follow the server
}

// SetupChange is a change to a Setup. What is left zero or nil stays as it is.
type SetupChange struct {
	Zone               *time.Location
	Language           *string
	Default, Daily     Choice
	Results, Organiser *uint64

	DailyRole, ChampionRole *uint64
	Live                    *LiveLeaderboard

	Access    Access
	Cooldown  *time.Duration
	Alternate *bool
	Follow    bool // the channel drops its own house rules
}

// Setup returns the server's settings.
func (a *App) Setup(ctx context.Context, c *Caller, channel uint64) (Setup, error) {
	return view(ctx, a, c, func(t *txn) (Setup, error) { return t.setup(channel), t.needManager() })
}

func (t *txn) setup(channel uint64) Setup {
	s, house := t.settings(), t.houseRulesOf(channel)
	today, _ := t.dailyChoice(t.today())
	return Setup{
		Zone: cmp.Or(s.Zone, "UTC"), Language: s.Language, Results: s.Results, Organiser: s.Organiser,
		Default: withDefaults(Choice(s.Default)), Daily: withDefaults(Choice(s.Daily)), Today: withDefaults(Choice(today)),
		DailyRole: s.DailyTitle.Role, ChampionRole: s.SeasonTitle.Role, Live: LiveLeaderboard{s.Live.Channel, Ranking(s.Live.Ranking)},
		Channel: channel, HouseRules: houseRulesView(house), OwnRules: t.ownRules(channel) != storage.HouseRules{},
	}
}

// Configure changes the server's settings, or the house rules of a channel or the WholeServer. The log keeps the note.
func (a *App) Configure(ctx context.Context, c *Caller, channel uint64, change SetupChange, note string) (Setup, error) {
	return update(ctx, a, c, func(t *txn) (Setup, error) {
		if err := t.needManager(); err != nil {
			return Setup{}, err
		}
		if err := cmp.Or(t.changeSettings(change), t.changeHouseRules(channel, change), t.changeTitles(change), t.changeLive(change)); err != nil {
			return Setup{}, err
		}
		t.log(storage.LogEntry{Action: "setup", Note: note})
		return t.setup(channel), nil
	})
}

func (t *txn) changeSettings(change SetupChange) error {
	s := t.settings()
	if change.Zone != nil {
		t.carrySeries(change.Zone)
		t.changeZone(change.Zone)
	}
	s.Language, s.Results, s.Organiser = *cmp.Or(change.Language, &s.Language), *cmp.Or(change.Results, &s.Results), *cmp.Or(change.Organiser, &s.Organiser)
	s.Default, s.Daily = storage.Choice(merge(change.Default, Choice(s.Default))), storage.Choice(merge(change.Daily, Choice(s.Daily)))
	s.RecapOffered = s.RecapOffered || change.Results != nil
	if s.Organiser == t.scope { // the role that has the server's ID is everyone's
		return EveryoneOrganises
	}
	if change.Organiser != nil && s.Organiser != 0 && t.isPrize(s.Organiser) {
		return Refusal{Reason: PrizeOrganises, Subject: s.Organiser}
	}
	if change.Results != nil {
		if err := t.mayPostIn(*change.Results); err != nil {
			return err
		}
	}
	_, badDefault := preset(Choice(s.Default))
	_, badDaily := preset(Choice(s.Daily))
	t.saveSettings()
	return cmp.Or(badDefault, badDaily)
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
