package app

import (
	"cmp"
	"slices"

	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// This file decides who may see what. An event belongs to those who can see its channel.

// OwnOpponent refuses what would show a player the score that they have yet to beat.
const OwnOpponent Reason = "own_opponent"

// rightsIn returns the caller's permissions in a channel of their server.
func (t *txn) rightsIn(id uint64) (rights.Permissions, error) {
	const present = rights.ViewChannel | rights.SendMessages
	c := t.caller
	if id == c.Channel || c.Permissions.Has(rights.Administrator) {
		return c.Permissions | present, nil
	}
	if p, named := c.Channels[id]; named {
		return p, nil
	}
	ch, channelErr := t.channel(id)
	g, guildErr := t.guild()
	p := g.PermissionsIn(ch, c.person().member(g))
	switch {
	case channelErr != nil || guildErr != nil:
		return 0, cmp.Or(channelErr, guildErr)
	case ch.Deleted && c.Profile.Moderator, ch.Unknown && c.manages(): // somebody must be able to tidy up
		return present, nil
	case ch.Private && !p.Has(rights.ManageThreads): // its members show who they are by asking from inside it
		return 0, nil
	}
	return p, nil
}

func (t *txn) sees(channel uint64) (bool, error) {
	p, err := t.rightsIn(channel)
	return p.Has(rights.ViewChannel), err
}

// everyoneSees reports whether a channel is open to the whole server, as Discord's own list of events is.
func (t *txn) everyoneSees(channel uint64) (bool, error) {
	ch, channelErr := t.channel(channel)
	g, guildErr := t.guild()
	return !ch.Private && g.PermissionsIn(ch, rights.Member{}).Has(rights.ViewChannel), cmp.Or(channelErr, guildErr)
}

// event is the one way to an event that a caller names. To an outsider, a hidden one does not exist.
func (t *txn) event(id uint64) (storage.Event, error) {
	e, found := t.Events().Get(id)
	if !found {
		return e, NoEvent
	}
	switch seen, err := t.sees(e.Plan.Channel); {
	case err != nil:
		return storage.Event{}, err
	case seen:
		return e, nil
	}
	if entrant, entered := t.Entrants(id).Get(t.caller.Player); entered && !entrant.Barred {
		return storage.Event{}, Refusal{Reason: EventElsewhere, Subject: e.Plan.Channel}
	}
	return storage.Event{}, NoEvent
}

// visibleEvents is events, for the caller. Its error says that some were left out because Discord did not answer.
func (t *txn) visibleEvents() (events []storage.Event, unsure error) {
	return slices.DeleteFunc(t.events(), func(e storage.Event) bool {
		seen, err := t.sees(e.Plan.Channel)
		unsure = cmp.Or(unsure, err)
		return !seen
	}), unsure
}

// seesLogEntry keeps what was done to an event with those who see it.
func (t *txn) seesLogEntry(entry storage.LogEntry) bool {
	var e storage.Event
	t.Try(func() { e, _ = t.Events().Get(entry.Event) })
	channel := cmp.Or(e.Plan.Channel, entry.Channel)
	if channel == 0 {
		return true
	}
	seen, _ := t.sees(channel)
	return seen
}

// mayInspect reports whether a moderator may look at another player's board.
func (t *txn) mayInspect(b *board) bool {
	if b.Kind == storage.EventBoard || b.Kind == storage.TogetherBoard {
		e, _ := t.Events().Get(b.Contest)
		if seen, _ := t.sees(cmp.Or(e.Plan.Channel, b.Channel)); !seen {
			return false
		}
	}
	return !t.isOpponents(b)
}

// isOpponents reports whether a board holds a score that the caller has yet to beat, in a duel or a match.
func (t *txn) isOpponents(b *board) bool {
	switch {
	case b.Kind == storage.DuelBoard:
		duel, _ := t.Duels().Get(b.Contest)
		return duel.Stage == storage.Running && b.Owner != t.caller.Player && sideOf(&duel, t.caller.Player) != nil
	case b.Match != 0:
		e, _ := t.Events().Get(b.Contest)
		return b.Match == t.roundAgainst(e, b.Owner)
	}
	return false
}

// hasScoreToBeat reports whether one of a member's latest games is such a board.
func (t *txn) hasScoreToBeat(m storage.Member) bool {
	return slices.ContainsFunc(m.Finished, func(id uint64) (opponents bool) {
		b, found := t.soundBoard(id)
		t.Try(func() { opponents = found && t.isOpponents(b) }) // damage elsewhere must not cost the statistics
		return opponents
	})
}

// roundAgainst returns the round of a knockout in which the caller is playing against a player now, or 0.
func (t *txn) roundAgainst(e storage.Event, player uint64) int {
	if e.Stage != storage.Running || Format(e.Plan.Format) != Knockout || player == t.caller.Player {
		return 0
	}
	k := t.knockout(e)
	// A walkover can be undone, so it shows nothing either.
	if m := k.matchOf(player, k.round()); m != nil && m == k.matchOf(t.caller.Player, k.round()) && (!m.Decided || m.Walkover) {
		return k.round()
	}
	return 0
}
