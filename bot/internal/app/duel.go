package app

import (
	"cmp"
	"context"
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// OfferDuel challenges another player.
func (a *App) OfferDuel(ctx context.Context, c *Caller, opponent Person, choice Choice, boards int) (Duel, error) {
	return a.changeDuel(ctx, c, func(t *txn) (storage.Duel, error) {
		rules, err := t.mayDuel(opponent, choice, boards)
		if err != nil {
			return storage.Duel{}, err
		}
		duel := storage.Duel{
			ID: newID(), Channel: c.Channel, Rules: storage.Rules(rules.Ranked()), Boards: boards,
			Stage: storage.Pending, Deadline: t.now.Add(duelOffer), Rated: t.duelsToday(c.Player, opponent.ID) < RatedDuels,
			Sides: [2]storage.Side{{Player: c.Player, Name: c.Name}, {Player: opponent.ID, Name: clip(opponent.Name, maxNameLength)}},
		}
		if err := t.addOpenDuel(duel.ID); err != nil {
			return duel, err
		}
		if err := t.spendChallenge(opponent.ID); err != nil {
			return duel, err
		}
		t.addMember(opponent, nil)
		t.saveDuel(duel)
		return duel, nil
	})
}

func (t *txn) mayDuel(opponent Person, choice Choice, boards int) (game.Rules, error) {
	err := t.needServer()
	switch {
	case err != nil:
	case opponent.ID == t.caller.Player:
		err = DuelSelf
	case opponent.Bot:
		err = DuelBot
	case opponent.ID == 0 || boards < 1 || boards > MaxDuelBoards:
		err = BadValue
	default:
		err = cmp.Or(t.mayStart(false), t.refuseOpenDuel(t.caller.Player, opponent.ID), t.refuseOpenDuel(opponent.ID, t.caller.Player))
	}
	if err != nil {
		return game.Rules{}, err
	}
	return t.rules(choice, true)
}

// refuseOpenDuel refuses if one of a player's open duels is against the other.
func (t *txn) refuseOpenDuel(player, other uint64) error {
	member, _ := t.Members().Get(player)
	for _, id := range member.Duels {
		if duel, _ := t.Duels().Get(id); t.duelOpen(duel) && sideOf(&duel, other) != nil {
			return Refusal{Reason: DuelExists, Until: duel.Deadline.Time(), Subject: duel.Channel}
		}
	}
	return nil
}

// addOpenDuel adds a duel to the caller's open ones. An offer that they have not
// accepted is not among those, so nobody can fill another player's list.
func (t *txn) addOpenDuel(duel uint64) (err error) {
	t.addMember(t.caller.person(), func(m *storage.Member) {
		m.Duels = slices.DeleteFunc(m.Duels, func(id uint64) bool {
			other, _ := t.Duels().Get(id)
			return !t.duelOpen(other)
		})
		if len(m.Duels) >= maxOpenDuels {
			err = Refusal{Reason: TooManyDuels, Limit: maxOpenDuels}
		}
		m.Duels = append(m.Duels, duel)
	})
	return err
}

func (t *txn) duelOpen(duel storage.Duel) bool {
	return (duel.Stage == storage.Pending || duel.Stage == storage.Running) && t.now < duel.Deadline
}

func (t *txn) duelsToday(a, b uint64) int { return t.count(pairCounter(int(t.today()), a, b)) }

func sideOf(duel *storage.Duel, player uint64) *storage.Side {
	for i := range duel.Sides {
		if duel.Sides[i].Player == player {
			return &duel.Sides[i]
		}
	}
	return nil
}

// saveDuel stores a duel with a new deadline. A timer for an earlier deadline finds nothing to do.
func (t *txn) saveDuel(duel storage.Duel) {
	t.Duels().Put(duel.ID, duel)
	t.schedule(duelDue(duel), storage.TendDuel, duel.ID)
}

func duelDue(duel storage.Duel) storage.Instant {
	if duel.Stage == storage.Running {
		return duel.Deadline
	}
	return duel.Deadline.Add(duelRetention)
}

func (t *txn) ownDuel(id uint64) (storage.Duel, error) {
	duel, found := t.Duels().Get(id)
	if found && sideOf(&duel, t.caller.Player) == nil {
		return duel, DuelNotYours
	} else if !found {
		return duel, DuelOver
	}
	return duel, nil
}

// AnswerDuel accepts or declines. The challenger may decline too, which withdraws
// the offer. An offer that has expired comes back as it was, still pending.
func (a *App) AnswerDuel(ctx context.Context, c *Caller, id uint64, accept bool) (Duel, error) {
	return a.changeDuel(ctx, c, func(t *txn) (storage.Duel, error) {
		duel, err := t.ownDuel(id)
		switch {
		case err != nil && duel.ID != 0:
			return duel, err
		case duel.Stage != storage.Pending:
			return duel, DuelAnswered
		case t.now >= duel.Deadline:
			return duel, nil
		case !accept:
			// Nothing is kept of it, or offering and withdrawing could fill the database.
			t.unschedule(duelDue(duel), storage.TendDuel, id)
			t.Duels().Delete(id)
			duel.Stage = storage.Cancelled
			return duel, nil
		case duel.Sides[0].Player == c.Player:
			return duel, DuelNotAsked
		default:
			t.unschedule(duelDue(duel), storage.TendDuel, id)
			duel.Stage, duel.Deadline = storage.Running, t.now.Add(duelLength)
			played := t.duelsToday(duel.Sides[0].Player, c.Player)
			duel.Rated = played < RatedDuels
			t.setDayCount(pairCounter(int(t.today()), duel.Sides[0].Player, c.Player), t.today(), played+1)
			t.refundChallenge(duel.Sides[0].Player)
			err = t.addOpenDuel(id)
		}
		t.saveDuel(duel)
		return duel, err
	})
}
