package e2e

import (
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
	"mastermind/storage"
)

// crowd is most of the players, in any order. The banned ones try too.
func (s *sim) crowd() (players []*simPlayer) {
	for _, i := range s.random.Perm(len(s.players))[:3+s.random.IntN(len(s.players)-2)] {
		players = append(players, s.players[i])
	}
	return players
}

// admitted fails the test unless just the banned players are told of a ban.
func (s *sim) admitted(p *simPlayer, answer discordtest.Message) bool {
	if p.bannedAt(s.Now()) {
		s.Says(answer, "banned you")
		return false
	}
	s.Omits(answer, "banned you")
	return true
}

// boardIn is nil if the player was given no running board, as when they have played already.
func (s *sim) boardIn(p *simPlayer, u discordtest.User, answer discordtest.Message) *bottest.Match {
	if !s.admitted(p, answer) || !slices.ContainsFunc(answer.Buttons(), func(b discordtest.Component) bool {
		return action.Parse(b.CustomID).Action == action.Keypad || action.Parse(b.CustomID).Action == action.Submit
	}) {
		return nil
	}
	p.played = true
	m := s.Follow(u, answer)
	if len(m.Tried) == 0 {
		m.Rig(pick(s.random, []game.Code{"RGBY", "YBGR", "GYRB"})) // few, so that there are ties
	}
	return m
}

// playBoard solves most boards, and leaves the others to run out of time, with or without a guess.
func (s *sim) playBoard(c *simContest, p *simPlayer, m *bottest.Match) {
	e := c.enter(p)
	submit := func(code game.Code) {
		answer := m.User.PressID(m.Last, action.Submit.ID(action.IDArg(m.ID), string(code))).Answer()
		if m.Tried, e.guessed = append(m.Tried, code), true; len(m.Record().Moves) != len(m.Tried) {
			s.T.Fatalf("%s did not count:\n%s", code, bottest.Plain(answer))
		}
	}
	misses, solves := s.random.IntN(3), !s.oneIn(5)
	s.note("%s plays %s: %d misses (solves: %v)", p.Name, c, misses, solves)
	for range min(misses, 5-len(m.Tried)) {
		submit(m.Wrong())
	}
	if solves {
		submit(m.Secret)
	}
}

func (s *sim) playAnyEvent() bool {
	c, found := simChoice(s, s.contests, (*simContest).isLiveEvent)
	return found && s.playEvent(c)
}

func (s *sim) playEvent(c *simContest) (played bool) {
	for _, p := range s.crowd() {
		u := p.User
		u.Channel = c.event.Plan.Channel
		if c.event.Stage == storage.Pending {
			if c.entry(p) == nil && s.admitted(p, s.cupOf(c).Press(u, action.JoinEvent, action.IDArg(c.event.ID)).Answer()) && s.entered(c, p) {
				s.note("%s joins %s", p.Name, c)
				p.played = true
				c.enter(p)
			}
		} else if m := s.boardIn(p, u, s.cupOf(c).Play(u).Answer()); m != nil {
			s.playBoard(c, p, m)
			played = true
			s.followClock() // a last board closes its event
		}
	}
	return played
}

// entered is false for someone who was in the event before they erased their data.
func (s *sim) entered(c *simContest, p *simPlayer) (found bool) {
	s.View(p.Guild, func(tx *storage.Tx) { _, found = tx.Entrants(c.event.ID).Get(p.ID) })
	return found
}

func (s *sim) playDaily() (played bool) {
	for _, p := range s.crowd() {
		m := s.boardIn(p, p.User, p.Slash("daily").Answer())
		if m == nil {
			continue
		}
		s.playBoard(s.day(m.Record().Contest), p, m)
		if played = true; s.oneIn(6) { // so that recaps mention players too
			p.PressID(discordtest.Message{}, action.DailyPing.ID(action.FlagArg(true), action.FlagArg(false))).Answer()
		}
	}
	return played
}

// duel is for the posts that name its players. Some are left running, for a ban, an erasure or the clock to end.
func (s *sim) duel() bool {
	players := s.crowd()
	a, b := players[0].User, players[1].User
	a.Channel, b.Channel = s.duels, s.duels
	offer := a.Slash("duel", "opponent", b).Answer()
	if _, open := offer.Button("Accept"); !s.admitted(players[0], offer) || !open {
		return false
	}
	s.note("%s duels %s", a.Name, b.Name)
	players[0].played, players[1].played = true, true
	accepted := s.Says(b.Press(offer, "Accept").Answers(2)[0], "duel accepted")
	for _, u := range []discordtest.User{a, b}[:1+s.random.IntN(2)] {
		m := s.DuelBoardOf(u, accepted).Rig("CDAT")
		u.PressID(m.Last, action.Submit.ID(action.IDArg(m.ID), "CDAT")).Answer()
	}
	return true
}
