package event

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// turnUpShare is the part of a round in which a player must make their first guess, so that nobody waits long for an absent one.
const turnUpShare = 3

// knockout is an event with its bracket, which has no rounds until the event begins.
type knockout struct {
	storage.Bracket
	t     *core.Tx
	event storage.Event
}

func knockoutOf(t *core.Tx, e storage.Event) *knockout {
	bracket, _ := t.Brackets().Get(e.ID)
	return &knockout{bracket, t, e}
}

func (k *knockout) store() { k.t.Brackets().Put(k.event.ID, k.Bracket) }

// round is the one in play, or the last that was played. It counts from 1.
func (k *knockout) round() int { return len(k.Rounds) }

func (k *knockout) rounds() int { return league.Rounds(max(len(k.Players), 1)) }

// roundsLeft counts the one in play too.
func (k *knockout) roundsLeft() int { return k.rounds() - k.round() + 1 }

func (k *knockout) matches() []storage.Match {
	if k.round() == 0 {
		return nil
	}
	return k.Rounds[k.round()-1]
}

func (k *knockout) open() bool { return isOpen(k.t, k.event) && k.t.Now < k.Ends }

func (k *knockout) roundDecided() bool {
	return !slices.ContainsFunc(k.matches(), func(m storage.Match) bool { return !m.Decided })
}

// champion is the seed who won the final, or 0.
func (k *knockout) champion() int {
	if len(k.matches()) != 1 {
		return 0
	}
	return k.matches()[0].Winner
}

func openKnockout(t *core.Tx, e storage.Event) error {
	k := &knockout{storage.Bracket{Players: seeding(t, e)}, t, e}
	if len(k.Players) < 2 {
		return closeEvent(t, e)
	}
	t.Post(postAbout(e, storage.AnnouncementPost))
	return k.beginRound(league.Draw(len(k.Players)))
}

// beginRound pairs neighbouring seats. A round that has only byes passes unannounced.
func (k *knockout) beginRound(seats []int) error {
	// It gets an equal share of the time that is left, so what an early round saves goes to the later ones.
	share := (k.event.Ends - k.t.Now) / storage.Instant(k.roundsLeft()-1)
	var matches []storage.Match
	for pair := range slices.Chunk(seats, 2) {
		matches = append(matches, storage.Match{Seeds: [2]int(pair), TurnUp: k.t.Now + share/turnUpShare})
	}
	k.Rounds = append(k.Rounds, matches)
	k.endRoundAt(k.t.Now + share)
	if k.judgeRound(false); k.roundDecided() {
		return k.nextRound()
	}
	k.post(storage.PairingsPost, 0)
	// The start pings everyone. Later, those are called for whom the round's own post has no room.
	if players := k.playing(); k.round() > 1 {
		outbox.PostPings(k.t, postAbout(k.event, storage.StartPing), 0, players[min(len(players), maxRoundPings):])
	}
	return nil
}

func (k *knockout) endRoundAt(ends storage.Instant) {
	k.t.Reschedule(&k.Ends, ends, storage.JudgeBracket, k.event.ID)
	if turnUp := k.turnUp(); turnUp != 0 { // a timer too many only has the round judged again
		k.t.Schedule(turnUp, storage.JudgeBracket, k.event.ID)
	}
	k.store()
}

// turnUp is when the open matches' players must have begun, or 0 if that has passed.
func (k *knockout) turnUp() (due storage.Instant) {
	for _, m := range k.matches() {
		if !m.Decided && m.TurnUp > k.t.Now {
			due = max(due, min(m.TurnUp, k.Ends))
		}
	}
	return due
}

// delay moves the end of the round in play and, where it was still to come at a time, that of turning up.
func (k *knockout) delay(by, since storage.Instant) {
	for i, m := range k.matches() {
		if !m.Decided && m.TurnUp > since {
			k.matches()[i].TurnUp += max(by, 0)
		}
	}
	k.endRoundAt(k.Ends + by)
}

// shareChange gives the round in play its part of a change to the event's end: an equal one of more time, and of less
// time no more than it has.
func (k *knockout) shareChange(before storage.Instant) {
	switch by, now := k.event.Ends-before, k.t.Now; {
	case k.round() == 0 || by == 0:
	case by > 0:
		k.delay(by/storage.Instant(k.roundsLeft()), now)
	default:
		k.delay(by*max(k.Ends-now, 0)/(before-now), now)
	}
}

// close decides the last round as it stands, and takes those who never played off the standings.
func (k *knockout) close() {
	k.judgeRound(true)
	for player, entrant := range k.t.Entrants(k.event.ID).All() {
		saveEntrant(k.t, k.event, player, entrant)
	}
}

// goOn judges the whole round as it stands, and begins the next if it is over.
func (k *knockout) goOn() error {
	if k.judgeRound(!k.open()); !k.roundDecided() {
		return nil
	}
	return k.nextRound()
}

func (k *knockout) judgeRound(timeUp bool) {
	if k.round() == 0 {
		return
	}
	for i := range k.matches() {
		k.judge(&k.matches()[i], timeUp)
	}
	k.store()
}

func (k *knockout) nextRound() error {
	var winners []int
	for _, m := range k.matches() {
		winners = append(winners, m.Winner)
	}
	if len(winners) < 2 || slices.Max(winners) == 0 || !isOpen(k.t, k.event) {
		e, _ := k.t.Events().Get(k.event.ID)
		return closeEvent(k.t, e)
	}
	refreshPosts(k.t, k.event.ID, outbox.EditPause)
	return k.beginRound(winners)
}

// rejudge has a running knockout looked at again, in a transaction of its own, after a player has left it or come back.
func rejudge(t *core.Tx, e storage.Event) {
	if e.Stage == storage.Running {
		t.Schedule(t.Now, storage.JudgeBracket, e.ID)
	}
}

func onBracketTimer(t *core.Tx, id uint64) error {
	e, _ := t.Events().Get(id)
	if e.Stage != storage.Running {
		return nil
	}
	k := knockoutOf(t, e)
	if k.open() {
		k.endRoundAt(k.Ends)
	}
	return k.goOn()
}

// post tells of the round in play or, with a seed, of that player's match.
func (k *knockout) post(kind storage.PostKind, seed int) {
	k.t.Post(storage.Post{Kind: kind, Subject: k.event.ID, Channel: k.event.Plan.Channel, Round: k.round(), Seed: seed})
}

// playing lists the players whose matches are open.
func (k *knockout) playing() (players []uint64) {
	for _, m := range k.matches() {
		for _, seed := range m.Seeds {
			if !m.Decided && seed != 0 && k.Players[seed-1] != 0 {
				players = append(players, k.Players[seed-1])
			}
		}
	}
	return players
}
