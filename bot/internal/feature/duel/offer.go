package duel

import (
	"cmp"
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/game"
	"mastermind/storage"
)

// blockedBy is a refusal because of a duel that the caller can go on with instead.
type blockedBy struct {
	core.Refusal
	Duel Duel
}

func (r blockedBy) Unwrap() error { return r.Refusal }

func refuseFor(t *core.Tx, reason core.Reason, duel storage.Duel) error {
	return blockedBy{core.Refusal{Reason: reason, Until: duel.Deadline.Time(), Subject: duel.Channel}, viewOf(t, duel)}
}

// Offer challenges another player or, if the opponent is the zero Person, anyone.
func Offer(ctx context.Context, a *core.App, c *core.Caller, opponent core.Person, choice storage.Choice, boards int) (Duel, error) {
	return changeDuel(ctx, a, c, func(t *core.Tx) (storage.Duel, error) { return makeOffer(t, opponent, choice, boards) })
}

// Rematch offers the caller's opponent in a finished duel another on the same terms.
func Rematch(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Duel, error) {
	return changeDuel(ctx, a, c, func(t *core.Tx) (storage.Duel, error) {
		last, err := ownDuel(t, id)
		if err != nil && last.ID != 0 {
			return last, err
		}
		other := otherSide(&last, c.Player)
		if last.Stage != storage.Finished || other.Player == 0 {
			return last, NoRematch
		}
		opponent := core.Person{ID: other.Player, Name: cmp.Or(core.NameOf(t, other.Player), other.Name)}
		return makeOffer(t, opponent, storage.Choice{Mode: last.Rules.Mode, Level: last.Rules.Level}, last.Boards)
	})
}

func makeOffer(t *core.Tx, opponent core.Person, choice storage.Choice, boards int) (storage.Duel, error) {
	c := t.Caller
	rules, err := mayDuel(t, opponent, choice, boards)
	if err != nil {
		return storage.Duel{}, err
	}
	duel := storage.Duel{
		ID: core.NewID(), Channel: c.Channel, Rules: storage.Rules(rules.Ranked()), Boards: boards,
		Stage: storage.Pending, Deadline: t.Now.Add(offerLength), Rated: duelsToday(t, c.Player, opponent.ID) < MaxRatedPerDay,
		Sides: [2]storage.Side{{Player: c.Player, Name: c.Name}, {Player: opponent.ID, Name: core.Clip(opponent.Name, core.MaxNameLength)}},
	}
	if err := cmp.Or(addOpenDuel(t, duel.ID), spendOffer(t, opponent.ID)); err != nil {
		return duel, err
	}
	if opponent.ID != 0 {
		core.AddMember(t, opponent, func(m *storage.Member) { m.Challenged = duel.ID })
	} else if mayBeUnseen(c) {
		channel, _ := t.Channels().Get(c.Channel)
		channel.OpenDuel = duel.ID
		board.SaveChannel(t, c.Channel, channel)
	}
	saveAndSchedule(t, duel)
	t.Schedule(duel.Deadline, storage.LapseOffer, duel.ID)
	return duel, nil
}

func mayDuel(t *core.Tx, opponent core.Person, choice storage.Choice, boards int) (game.Rules, error) {
	err := t.NeedServer()
	switch {
	case err != nil:
	case opponent.ID == t.Caller.Player:
		err = Self
	case opponent.Bot:
		err = Bot
	case boards < 1 || boards > MaxBoards:
		err = core.BadValue
	case opponent.ID == 0:
		err = cmp.Or(board.MayStart(t, false), refuseWhileWaitedFor(t), refuseSecondOffer(t))
	default:
		err = cmp.Or(board.MayStart(t, false), refuseSecondDuel(t, opponent.ID))
	}
	if err != nil {
		return game.Rules{}, err
	}
	return board.Rules(t, choice, true)
}

// openDuelAgainst finds one of a player's open duels by its other side, which is 0 in an offer to anyone.
func openDuelAgainst(t *core.Tx, player, other uint64) (storage.Duel, bool) {
	member, _ := t.Members().Get(player)
	for _, id := range member.Duels {
		if duel, _ := t.Duels().Get(id); isOpen(t, duel) && sideOf(&duel, other) != nil {
			return duel, true
		}
	}
	return storage.Duel{}, false
}

func refuseSecondDuel(t *core.Tx, opponent uint64) error {
	duel, found := openDuelAgainst(t, t.Caller.Player, opponent)
	if !found {
		duel, found = openDuelAgainst(t, opponent, t.Caller.Player)
	}
	if found {
		return refuseFor(t, Exists, duel)
	}
	return nil
}

func refuseSecondOffer(t *core.Tx) error {
	if duel, found := openDuelAgainst(t, t.Caller.Player, 0); found {
		return refuseFor(t, OfferStands, duel)
	}
	return nil
}

// mayBeUnseen reports whether Discord may keep the answers to the caller from everyone else.
func mayBeUnseen(c *core.Caller) bool { return c.NoBot && !c.GroupChat }

// refuseWhileWaitedFor leads a player who asks for any duel to one that they may never have been shown:
// an offer that they could accept, or a duel that they have yet to begin.
func refuseWhileWaitedFor(t *core.Tx) error {
	c := t.Caller
	if !mayBeUnseen(c) {
		return nil
	}
	member, _ := t.Members().Get(c.Player)
	channel, _ := t.Channels().Get(c.Channel)
	for _, id := range append(member.Duels, member.Challenged, channel.OpenDuel) {
		duel, _ := t.Duels().Get(id)
		side, challenger := sideOf(&duel, c.Player), duel.Sides[0].Player
		var waits bool
		switch {
		case !isOpen(t, duel):
		case duel.Stage == storage.Running:
			waits = side != nil && side.Run.Open == 0 && len(side.Run.Results) == 0
		case challenger != c.Player:
			waits = side != nil || refuseSecondDuel(t, challenger) == nil
		}
		if waits {
			return refuseFor(t, Waits, duel)
		}
	}
	return nil
}

// Answer accepts or declines. The challenger may decline too, which withdraws the offer. An offer that has
// expired comes back as it was, still pending. The message is the public one that holds the offer, or 0.
func Answer(ctx context.Context, a *core.App, c *core.Caller, id uint64, accept bool, message uint64) (Duel, error) {
	return changeDuel(ctx, a, c, func(t *core.Tx) (storage.Duel, error) {
		duel, err := ownDuel(t, id)
		toAnyone := duel.Stage == storage.Pending && duel.Sides[1].Player == 0
		switch {
		case err != nil && duel.ID != 0 && !toAnyone:
			return duel, err
		case duel.Stage != storage.Pending:
			return duel, refuseFor(t, Answered, duel)
		case t.Now >= duel.Deadline:
			return duel, nil
		case !accept && err != nil:
			return duel, OfferNotYours
		case !accept:
			// Nothing is kept of it, or offering and withdrawing could fill the database.
			unscheduleOffer(t, duel)
			t.Duels().Delete(id)
			duel.Stage = storage.Cancelled
			return duel, nil
		case duel.Sides[0].Player == c.Player:
			return duel, NotAsked
		case toAnyone:
			if err := refuseSecondDuel(t, duel.Sides[0].Player); err != nil {
				return duel, err
			}
		}
		duel.OfferMessage = message
		return begin(t, duel)
	})
}

func unscheduleOffer(t *core.Tx, duel storage.Duel) {
	t.Unschedule(dueAt(duel), storage.ExpireDuel, duel.ID)
	t.Unschedule(duel.Deadline, storage.LapseOffer, duel.ID)
}

func begin(t *core.Tx, duel storage.Duel) (storage.Duel, error) {
	c, challenger := t.Caller, duel.Sides[0].Player
	unscheduleOffer(t, duel)
	played := duelsToday(t, challenger, c.Player)
	duel.Stage, duel.Deadline, duel.Rated = storage.Running, t.Now.Add(playTime), played < MaxRatedPerDay
	duel.Sides[1] = storage.Side{Player: c.Player, Name: c.Name}
	core.SetDayCount(t, pairCounter(int(t.Today()), challenger, c.Player), t.Today(), played+1)
	refundOffer(t, challenger)
	err := addOpenDuel(t, duel.ID)
	saveAndSchedule(t, duel)
	return duel, err
}

// lapse is the work of a timer at the end of an offer that nobody has answered, though a ban or an erasure may have called it off.
func lapse(t *core.Tx, id uint64) error {
	if duel, found := t.Duels().Get(id); found && !t.Settings().NoBot {
		t.Post(storage.Post{Kind: storage.LapsedOfferEdit, Subject: id, Channel: duel.Channel})
	}
	return nil
}

// changeDuel is core.Update for a use case that answers with its duel.
func changeDuel(ctx context.Context, a *core.App, c *core.Caller, change func(*core.Tx) (storage.Duel, error)) (Duel, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Duel, error) {
		duel, err := change(t)
		if err != nil {
			return Duel{}, err
		}
		return viewOf(t, duel), nil
	})
}
