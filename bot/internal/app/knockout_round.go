package app

import (
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// outage is how late a round's timer must be to show that the bot was down.
const outage = time.Minute

// knockout is an event with its bracket, which has no rounds until the event begins.
type knockout struct {
	storage.Bracket
	t     *txn
	event storage.Event
}

func (t *txn) knockout(e storage.Event) *knockout {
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

func (k *knockout) open() bool { return k.t.eventOpen(k.event) && k.t.now < k.Ends }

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

func (t *txn) openKnockout(e storage.Event) error {
	k := &knockout{storage.Bracket{Players: t.seeding(e)}, t, e}
	if len(k.Players) < 2 {
		return t.closeEvent(e)
	}
	t.postAbout(e, storage.AnnouncementPost)
	return k.beginRound(league.Draw(len(k.Players)))
}

// beginRound pairs neighbouring seats. A round that has only byes passes unannounced.
func (k *knockout) beginRound(seats []int) error {
	var matches []storage.Match
	for pair := range slices.Chunk(seats, 2) {
		matches = append(matches, storage.Match{Seeds: [2]int(pair)})
	}
	k.Rounds = append(k.Rounds, matches)
	k.shareTime()
	if k.judgeRound(false); k.roundDecided() {
		return k.nextRound()
	}
	k.post(storage.PairingsPost, 0)
	if k.round() > 1 { // the start pings everyone
		k.pingTheRest()
	}
	return nil
}

// shareTime gives the round an equal share of the time that is left, so what an early round saves goes to the later ones.
func (k *knockout) shareTime() {
	k.endRoundAt(k.t.now + (k.event.Ends-k.t.now)/storage.Instant(k.roundsLeft()))
}

func (k *knockout) endRoundAt(ends storage.Instant) {
	k.t.reschedule(&k.Ends, ends, storage.TendBracket, k.event.ID)
	k.store()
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
	if len(winners) < 2 || slices.Max(winners) == 0 || !k.t.eventOpen(k.event) {
		e, _ := k.t.Events().Get(k.event.ID)
		return k.t.closeEvent(e)
	}
	k.t.refreshPosts(k.event.ID, standingsPause)
	return k.beginRound(winners)
}

// rejudge has a running knockout looked at again, in a transaction of its own, after a player has left it or come back.
func (t *txn) rejudge(e storage.Event) {
	if e.Stage == storage.Running {
		t.schedule(t.now, storage.TendBracket, e.ID)
	}
}

func (t *txn) onBracketTimer(id uint64) error {
	e, _ := t.Events().Get(id)
	if e.Stage != storage.Running {
		return nil
	}
	k := t.knockout(e)
	if k.round() > 0 && t.eventOpen(e) && t.now > k.Ends.Add(outage) {
		return k.overtime()
	}
	return k.goOn()
}

// overtime gives a round that ran out while the bot was down a new share, so that nobody loses for not having played.
func (k *knockout) overtime() error {
	for _, m := range k.matches() {
		for _, seed := range m.Seeds {
			// Boards that have lapsed stay so, whether or not their own timers came first.
			if err := k.t.settleByID(k.side(seed).entrant.Run.Open); err != nil {
				return err
			}
		}
	}
	k.shareTime()
	if k.judgeRound(false); k.roundDecided() {
		return k.nextRound()
	}
	k.post(storage.OvertimePost, 0)
	k.pingTheRest()
	return nil
}

// post tells of the round in play or, with a seed, of that player's match.
func (k *knockout) post(kind storage.PostKind, seed int) {
	k.t.post(storage.Post{Kind: kind, Subject: k.event.ID, Channel: k.event.Plan.Channel, Round: k.round(), Seed: seed})
}

// pingTheRest calls the players for whom a round's own post has no room, since whoever misses the round is out.
func (k *knockout) pingTheRest() {
	var players []uint64
	for _, m := range k.matches() {
		for _, seed := range m.Seeds {
			if !m.Decided && seed != 0 && k.Players[seed-1] != 0 {
				players = append(players, k.Players[seed-1])
			}
		}
	}
	ping := storage.Post{Kind: storage.StartPing, Subject: k.event.ID, Channel: k.event.Plan.Channel}
	k.t.postPings(ping, 0, players[min(len(players), maxRoundPings):])
}
