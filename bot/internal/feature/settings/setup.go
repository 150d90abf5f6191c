package settings

import (
	"cmp"
	"context"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/daily"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/storage"
)

// Setup is a server's settings, with one channel's house rules.
type Setup struct {
	Zone            string         // its name
	Language        string         // "" for the server's own
	Default, Daily  storage.Choice // with nothing left open
	Today           storage.Choice // today's daily, which its first board has fixed
	Results, Alerts uint64         // channels
	Organiser       uint64         // a role

	DailyRole, ChampionRole uint64
	Live                    storage.LiveLeaderboard

	Place
	GuessByChat bool
	BareCodes   bool // they count here, if only because they do in a thread's channel
	storage.HouseRules
	OwnRules bool // the channel does not follow the server
}

// Place is a channel or the WholeServer, or a thread with its parent.
type Place struct{ Channel, Parent uint64 }

// Change is a change to a Setup. What is left zero or nil stays as it is.
type Change struct {
	Zone                       *time.Location
	Language                   *string
	Default, Daily             storage.Choice
	Results, Alerts, Organiser *uint64

	DailyRole, ChampionRole *uint64
	Live                    *storage.LiveLeaderboard

	Access      storage.Access
	Cooldown    *time.Duration
	Alternate   *bool
	GuessByChat *bool
	Follow      bool // the channel drops its own house rules
}

// Get returns the server's settings.
func Get(ctx context.Context, a *core.App, c *core.Caller, place Place) (Setup, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Setup, error) { return readSetup(t, place), t.NeedManager() })
}

func readSetup(t *core.Tx, place Place) Setup {
	s, house := t.Settings(), houseRulesOf(t, place)
	channel, _ := t.Channels().Get(place.Channel)
	today, _ := daily.Choice(t, t.Today())
	return Setup{
		Zone: cmp.Or(s.Zone, "UTC"), Language: s.Language, Results: s.Results, Organiser: s.Organiser,
		Default: board.WithDefaults(s.Default), Daily: board.WithDefaults(s.Daily), Today: board.WithDefaults(today),
		DailyRole: s.DailyTitle.Role, ChampionRole: s.SeasonTitle.Role, Live: s.Live,
		Alerts: s.AlertsChannel, Place: place, GuessByChat: channel.GuessByChat, BareCodes: board.TakesBareCodes(t, place.Channel, place.Parent), HouseRules: house, OwnRules: channel.HouseRules != storage.HouseRules{},
	}
}

// Configure changes the server's settings, or the house rules of a channel or the WholeServer. The log keeps the note.
func Configure(ctx context.Context, a *core.App, c *core.Caller, place Place, change Change, note string) (Setup, error) {
	if change.GuessByChat != nil {
		defer a.Quiet.Forget()
	}
	return core.Update(ctx, a, c, func(t *core.Tx) (Setup, error) {
		if err := t.NeedManager(); err != nil {
			return Setup{}, err
		}
		if err := cmp.Or(changeSettings(t, change), changeHouseRules(t, place, change), leaderboard.ChangeTitles(t, change.DailyRole, change.ChampionRole), changeLive(t, change)); err != nil {
			return Setup{}, err
		}
		t.LogModeration(storage.LogEntry{Action: "setup", Note: note})
		return readSetup(t, place), nil
	})
}

func changeSettings(t *core.Tx, change Change) error {
	s := t.Settings()
	if change.Zone != nil {
		event.CarrySeries(t, change.Zone)
		changeZone(t, change.Zone)
	}
	s.Language, s.Results, s.Organiser = *cmp.Or(change.Language, &s.Language), *cmp.Or(change.Results, &s.Results), *cmp.Or(change.Organiser, &s.Organiser)
	s.Default, s.Daily = board.Merge(change.Default, s.Default), board.Merge(change.Daily, s.Daily)
	s.RecapOffered = s.RecapOffered || change.Results != nil
	if s.Organiser == t.Scope { // the role that has the server's ID is everyone's
		return EveryoneOrganises
	}
	if change.Organiser != nil && s.Organiser != 0 && isPrize(t, s.Organiser) {
		return core.Refusal{Reason: PrizeOrganises, Subject: s.Organiser}
	}
	s.AlertsChannel = *cmp.Or(change.Alerts, &s.AlertsChannel)
	for _, channel := range []*uint64{change.Results, change.Alerts} {
		if err := access.MayPostIn(t, *cmp.Or(channel, new(uint64))); err != nil {
			return err
		}
	}
	_, badDefault := board.Preset(s.Default)
	_, badDaily := board.Preset(s.Daily)
	t.SaveSettings()
	return cmp.Or(badDefault, badDaily)
}

// changeLive redraws the live leaderboard for a new zone or language.
func changeLive(t *core.Tx, change Change) error {
	if live := change.Live; live != nil {
		return leaderboard.SetLive(t, live.Channel, live.Ranking)
	}
	if change.Zone != nil || change.Language != nil {
		leaderboard.TurnLive(t)
	}
	return nil
}

// isPrize reports whether a role is held for a win, or is still to be won.
func isPrize(t *core.Tx, role uint64) bool {
	holders, _ := t.Holders().Get(role)
	return len(holders.Players) > 0 || leaderboard.IsPrize(t, role) || event.IsPrize(t, role)
}

// RoleFaults lists why the bot cannot use the chosen roles, if it cannot.
func RoleFaults(ctx context.Context, a *core.App, c *core.Caller) []error {
	faults, _ := core.View(ctx, a, c, func(t *core.Tx) ([]error, error) { // the panel can do without
		s := t.Settings()
		faults := []error{access.BotMayGive(t, s.DailyTitle.Role), access.BotMayGive(t, s.SeasonTitle.Role)}
		if access.IsRoleDeleted(t, s.Organiser) {
			faults = append(faults, OrganiserDeleted)
		}
		return faults, nil
	})
	return faults
}
