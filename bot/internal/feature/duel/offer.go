package app

import (
	"cmp"
	"context"

	"mastermind/game"
	"mastermind/storage"
)

// The reasons that concern open offers and rematches.
const (
	OfferStands   Reason = "offer_stands"
	OfferNotYours Reason = "offer_not_yours"
	DuelWaits     Reason = "duel_waits"
	NoRematch     Reason = "no_rematch"
)

// DuelRefusal is a refusal because of a duel that the caller can go on with instead.
type DuelRefusal struct {
	Refusal
	Duel Duel
}

func (r DuelRefusal) Unwrap() error { return r.Refusal }

func (t *txn) refuseFor(reason Reason, duel storage.Duel) error {
	return DuelRefusal{Refusal{Reason: reason, Until: duel.Deadline.Time(), Subject: duel.Channel}, t.duelView(duel)}
}

// OfferDuel challenges another player or, if the opponent is the zero Person, anyone.
func (a *App) OfferDuel(ctx context.Context, c *Caller, opponent Person, choice Choice, boards int) (Duel, error) {
	return a.changeDuel(ctx, c, func(t *txn) (storage.Duel, error) { return t.offerDuel(opponent, choice, boards) })
}

// Rematch offers the caller's opponent in a finished duel another on the same terms.
func (a *App) Rematch(ctx context.Context, c *Caller, id uint64) (Duel, error) {
	return a.changeDuel(ctx, c, func(t *txn) (storage.Duel, error) {
		last, err := t.ownDuel(id)
		if err != nil && last.ID != 0 {
			return last, err
		}
		other := otherSide(&last, c.Player)
		if last.Stage != storage.Finished || other.Player == 0 {
			return last, NoRematch
		}
		opponent := Person{ID: other.Player, Name: cmp.Or(t.nameOf(other.Player), other.Name)}
		return t.offerDuel(opponent, Choice{Mode: last.Rules.Mode, Level: last.Rules.Level}, last.Boards)
	})
}

func (t *txn) offerDuel(opponent Person, choice Choice, boards int) (storage.Duel, error) {
	c := t.caller
	rules, err := t.mayDuel(opponent, choice, boards)
	if err != nil {
		return storage.Duel{}, err
	}
	duel := storage.Duel{
		ID: newID(), Channel: c.Channel, Rules: storage.Rules(rules.Ranked()), Boards: boards,
		Stage: storage.Pending, Deadline: t.now.Add(duelOffer), Rated: t.duelsToday(c.Player, opponent.ID) < RatedDuels,
		Sides: [2]storage.Side{{Player: c.Player, Name: c.Name}, {Player: opponent.ID, Name: clip(opponent.Name, maxNameLength)}},
	}
	if err := cmp.Or(t.addOpenDuel(duel.ID), t.spendChallenge(opponent.ID)); err != nil {
		return duel, err
	}
	if opponent.ID != 0 {
		t.addMember(opponent, func(m *storage.Member) { m.Challenged = duel.ID })
	} else if c.mayBeUnseen() {
		channel, _ := t.Channels().Get(c.Channel)
		channel.OpenDuel = duel.ID
		t.saveChannel(c.Channel, channel)
	}
	t.saveDuel(duel)
	return duel, nil
}

func (t *txn) mayDuel(opponent Person, choice Choice, boards int) (game.Rules, error) {
	err := t.needServer()
	switch {
	case err != nil:
	case opponent.ID == t.caller.Player:
		err = DuelSelf
	case opponent.Bot:
		err = DuelBot
	case boards < 1 || boards > MaxDuelBoards:
		err = BadValue
	case opponent.ID == 0:
		err = cmp.Or(t.mayStart(false), t.refuseWhileWaitedFor(), t.refuseSecondOffer())
	default:
		err = cmp.Or(t.mayStart(false), t.refuseSecondDuel(opponent.ID))
	}
	if err != nil {
		return game.Rules{}, err
	}
	return t.rules(choice, true)
}

// openDuelAgainst finds one of a player's open duels by its other side, which is 0 in an offer to anyone.
func (t *txn) openDuelAgainst(player, other uint64) (storage.Duel, bool) {
	member, _ := t.Members().Get(player)
	for _, id := range member.Duels {
		if duel, _ := t.Duels().Get(id); t.duelOpen(duel) && sideOf(&duel, other) != nil {
			return duel, true
		}
	}
	return storage.Duel{}, false
}

func (t *txn) refuseSecondDuel(opponent uint64) error {
	duel, found := t.openDuelAgainst(t.caller.Player, opponent)
	if !found {
		duel, found = t.openDuelAgainst(opponent, t.caller.Player)
	}
	if found {
		return t.refuseFor(DuelExists, duel)
	}
	return nil
}

func (t *txn) refuseSecondOffer() error {
	if duel, found := t.openDuelAgainst(t.caller.Player, 0); found {
		return t.refuseFor(OfferStands, duel)
	}
	return nil
}

// mayBeUnseen reports whether Discord may keep the answers to the caller from everyone else.
func (c *Caller) mayBeUnseen() bool { return c.NoBot && !c.GroupChat }

// refuseWhileWaitedFor leads a player who asks for any duel to one that they may never have been shown:
// an offer that they could accept, or a duel that they have yet to begin.
func (t *txn) refuseWhileWaitedFor() error {
	c := t.caller
	if !c.mayBeUnseen() {
		return nil
	}
	member, _ := t.Members().Get(c.Player)
	channel, _ := t.Channels().Get(c.Channel)
	for _, id := range append(member.Duels, member.Challenged, channel.OpenDuel) {
		duel, _ := t.Duels().Get(id)
		side, challenger := sideOf(&duel, c.Player), duel.Sides[0].Player
		var waits bool
		switch {
		case !t.duelOpen(duel):
		case duel.Stage == storage.Running:
			waits = side != nil && side.Run.Open == 0 && len(side.Run.Results) == 0
		case challenger != c.Player:
			waits = side != nil || t.refuseSecondDuel(challenger) == nil
		}
		if waits {
			return t.refuseFor(DuelWaits, duel)
		}
	}
	return nil
}

// AnswerDuel accepts or declines. The challenger may decline too, which withdraws the offer. An offer that has
// expired comes back as it was, still pending. The message is the public one that holds the offer, or 0.
func (a *App) AnswerDuel(ctx context.Context, c *Caller, id uint64, accept bool, message uint64) (Duel, error) {
	return a.changeDuel(ctx, c, func(t *txn) (storage.Duel, error) {
		duel, err := t.ownDuel(id)
		toAnyone := duel.Stage == storage.Pending && duel.Sides[1].Player == 0
		switch {
		case err != nil && duel.ID != 0 && !toAnyone:
			return duel, err
		case duel.Stage != storage.Pending:
			return duel, t.refuseFor(DuelAnswered, duel)
		case t.now >= duel.Deadline:
			return duel, nil
		case !accept && err != nil:
			return duel, OfferNotYours
		case !accept:
			// Nothing is kept of it, or offering and withdrawing could fill the database.
			t.unschedule(duelDue(duel), storage.ExpireDuel, id)
			t.Duels().Delete(id)
			duel.Stage = storage.Cancelled
			return duel, nil
		case duel.Sides[0].Player == c.Player:
			return duel, DuelNotAsked
		case toAnyone:
			if err := t.refuseSecondDuel(duel.Sides[0].Player); err != nil {
				return duel, err
			}
		}
		duel.Offer = message
		return t.acceptDuel(duel)
	})
}

func (t *txn) acceptDuel(duel storage.Duel) (storage.Duel, error) {
	c, challenger := t.caller, duel.Sides[0].Player
	t.unschedule(duelDue(duel), storage.ExpireDuel, duel.ID)
	played := t.duelsToday(challenger, c.Player)
	duel.Stage, duel.Deadline, duel.Rated = storage.Running, t.now.Add(duelLength), played < RatedDuels
	duel.Sides[1] = storage.Side{Player: c.Player, Name: c.Name}
	t.setDayCount(pairCounter(int(t.today()), challenger, c.Player), t.today(), played+1)
	t.refundChallenge(challenger)
	err := t.addOpenDuel(duel.ID)
	t.saveDuel(duel)
	return duel, err
}
