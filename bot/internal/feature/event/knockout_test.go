package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mastermind/game"
	"mastermind/storage"
)

// contest is an event with a winner's role, and its players. In a knockout they are in the order of their seeds.
type contest struct {
	*rig
	id      uint64
	mo      user
	players []user
}

func (r *rig) newContest(plan Plan) *contest {
	c := &contest{rig: r, mo: r.host()}
	plan.Name, plan.Boards, plan.WinnerRole = "Cup", 1, r.prize
	c.id = must(r.CreateEvent(r.ctx, c.mo(), plan)).ID
	return c
}

// newKnockout begins a knockout of six hours.
func (r *rig) newKnockout(players int) *contest {
	c := r.newContest(Plan{Format: Knockout, Length: 6 * time.Hour, Start: r.clock.Add(time.Minute)})
	for i := range players {
		u := r.member(fmt.Sprint("P", i+1))
		must(r.JoinEvent(r.ctx, u(), c.id))
		r.change(func(t *txn) {
			t.changeMember(u().Player, func(m *storage.Member) { m.Rating = storage.Rating{Value: float64(1000 + i), Games: 1, At: t.now} })
		})
		c.players = slices.Insert(c.players, 0, u)
	}
	r.pass(time.Minute)
	return c
}

func (c *contest) seed(n int) user { return c.players[n-1] }

func (c *contest) open(u user) uint64 {
	return c.withSecret(must(c.PlayEvent(c.ctx, u(), c.id)), "CDAT")
}

func (c *contest) solve(u user) { c.play(u, c.open(u), "BEGL", "CDAT") }

// giveUp loses a board that the player has begun.
func (c *contest) giveUp(u user) {
	id := c.open(u)
	c.play(u, id, "BEGL")
	must(c.Stop(c.ctx, u(), id))
}

func (c *contest) giveUpUntouched(u user) { must(c.Stop(c.ctx, u(), c.open(u))) }

func (c *contest) placed() (names []string) {
	for _, line := range must(c.Standings(c.ctx, c.mo(), c.id, 0)).Lines {
		names = append(names, fmt.Sprint(line.Rank, " ", line.Name))
	}
	return names
}

func (c *contest) cannotPlay(u user, reason Reason) {
	c.t.Helper()
	refused(c.PlayEvent(c.ctx, u(), c.id))(c.rig, reason)
}

func (c *contest) disqualify(u user, out bool) {
	if _, _, err := c.Disqualify(c.ctx, c.mo(), c.id, u().person(), out, ""); err != nil {
		c.t.Fatal(err)
	}
	c.pass(0)
}

func (c *contest) event() Event { return must(c.Event(c.ctx, c.mo(), fmt.Sprint(c.id), ToRead, 0)) }

// wantRounds compares the bracket, written as each match's seeds with a star on its winner.
func (c *contest) wantRounds(want ...string) {
	c.t.Helper()
	var got []string
	for _, round := range must(c.Bracket(c.ctx, c.mo(), c.id)).Rounds {
		var matches []string
		for _, m := range round {
			star := map[bool]string{true: "*"}
			matches = append(matches, fmt.Sprint(m.Seats[0].Seed, star[m.Seats[0].Won], "-", m.Seats[1].Seed, star[m.Seats[1].Won]))
		}
		got = append(got, fmt.Sprint(matches))
	}
	if !slices.Equal(got, want) {
		c.t.Fatalf("the bracket is %v, want %v", got, want)
	}
}

func (c *contest) holders() (players []uint64) {
	c.change(func(t *txn) { holders, _ := t.Holders().Get(c.prize); players = holders.Players })
	return players
}

func (c *contest) wantWinners(users ...user) {
	c.t.Helper()
	var want []uint64
	for _, u := range users {
		want = append(want, u().Player)
	}
	if stage, got := c.event().Stage, c.holders(); stage != Finished || !slices.Equal(got, want) {
		c.t.Fatalf("at stage %v the role is with %v, want %v", stage, got, want)
	}
}

func (c *contest) posts(kind storage.PostKind) (n int) {
	c.change(func(t *txn) {
		for _, p := range t.Posts().All() {
			if p.Kind == kind {
				n++
			}
		}
	})
	return n
}

func (c *contest) awards() (points []int) {
	for _, line := range must(c.Leaderboard(c.ctx, c.mo(), EventsRanking, 0, 0)).Lines {
		points = append(points, line.Score)
	}
	return points
}

func TestAKnockoutIsSeededByRatingAndGoesOnAsItsMatchesEnd(t *testing.T) {
	c := newRig(t).newKnockout(5)
	c.wantRounds("[1*-0 4-5 2*-0 3*-0]")
	c.cannotPlay(c.seed(1), MatchWon)
	c.cannotPlay(c.member("Late"), BracketDrawn)
	c.solve(c.seed(5))
	c.cannotPlay(c.seed(5), MatchPlayed)
	c.giveUp(c.seed(4))
	c.cannotPlay(c.seed(4), KnockedOut)
	for _, match := range [][2]int{{5, 1}, {2, 3}, {5, 2}} {
		c.solve(c.seed(match[0]))
		c.giveUp(c.seed(match[1]))
	}
	c.wantRounds("[1*-0 4-5* 2*-0 3*-0]", "[1-5* 2*-3]", "[5*-2]")
	c.wantWinners(c.seed(5))
	if rounds, finals := c.posts(storage.PairingsPost), c.posts(storage.FinalPost); rounds != 3 || finals != 1 || !slices.Equal(c.awards(), []int{25, 18}) {
		t.Errorf("%d rounds and %d closes are posted, and the points are %v", rounds, finals, c.awards())
	}
	c.disqualify(c.seed(5), true)
	c.wantWinners(c.seed(2))
	c.disqualify(c.seed(5), false)
	c.wantWinners(c.seed(5))

	c.pass(eventRetention)
	c.change(func(tx *txn) {
		if _, found := tx.Brackets().Get(c.id); found {
			t.Error("the bracket outlasts its event")
		}
	})
}

func TestATieGoesToOneMoreBoardAndAtLastToTheBetterSeed(t *testing.T) {
	c := newRig(t).newKnockout(4)
	for range 1 + maxTieBreaks {
		c.wantRounds("[1-4 2-3]")
		c.giveUp(c.seed(4))
		c.giveUp(c.seed(1))
	}
	c.solve(c.seed(2))
	c.solve(c.seed(3))
	c.giveUp(c.seed(3)) // which still beats not turning up for the tie-break
	c.pass(3 * time.Hour)
	c.wantRounds("[1*-4 2-3*]", "[1-3]")
	if ties := c.posts(storage.TiePost); ties != maxTieBreaks+1 {
		t.Errorf("%d ties are posted", ties)
	}
}

func TestWhoDoesNotTurnUpLosesAtAThirdOfTheRound(t *testing.T) {
	c := newRig(t).newKnockout(8)
	c.giveUp(c.seed(8))
	c.open(c.seed(1))
	calledOff := c.open(c.seed(7))
	c.play(c.seed(7), calledOff, "BEGL")
	c.solve(c.seed(3))
	c.pass(40*time.Minute - time.Second)
	c.wantRounds("[1-8 4-5 2-7 3-6]")
	c.pass(time.Second)
	c.wantRounds("[1-8* 4-5 2-7* 3*-6]", "[8*-0 7-3]")
	if next := c.open(c.seed(7)); next == calledOff || must(c.Board(c.ctx, c.seed(7)(), calledOff)).Ending != Displaced {
		t.Error("a board went on into the next round, or counts against the player who turned up")
	}
	must(c.ExtendEvent(c.ctx, c.mo(), c.id, 2*time.Hour))
	if left := c.event().Progress.RoundEnds.Sub(c.clock); left != 3*time.Hour+40*time.Minute {
		t.Errorf("the round has %v left", left)
	}
	c.pass(2 * time.Hour)
	c.wantWinners(c.seed(8))
	if got := c.placed(); !slices.Equal(got, []string{"1 P1", "2 P2", "2 P6"}) {
		t.Errorf("the places are %v", got)
	}
}

func TestWhoHasTurnedUpHasTheWholeRound(t *testing.T) {
	c := newRig(t).newKnockout(2)
	slow := c.open(c.seed(1))
	c.play(c.seed(1), slow, "BEGL")
	c.giveUp(c.seed(2))
	c.pass(6*time.Hour - time.Second)
	c.play(c.seed(1), slow, "CDAT")
	c.wantWinners(c.seed(1))
}

func TestAWinByAbsenceStandsWhileOtherMatchesGoOn(t *testing.T) {
	c := newRig(t).newKnockout(4)
	for _, seed := range []int{1, 2, 3} {
		c.play(c.seed(seed), c.open(c.seed(seed)), "BEGL")
	}
	c.pass(time.Hour)
	c.cannotPlay(c.seed(1), MatchWon)
	c.pass(2 * time.Hour)
	c.wantRounds("[1*-4 2*-3]", "[1-2]")
}

func TestAReopenedMatchHasTheWholeRound(t *testing.T) {
	c := newRig(t).newKnockout(4)
	c.play(c.seed(2), c.open(c.seed(2)), "BEGL")
	c.giveUp(c.seed(3))
	c.disqualify(c.seed(4), true)
	c.pass(2 * time.Hour)
	c.disqualify(c.seed(4), false)
	c.wantRounds("[1-4 2-3]")
}

func TestAFinalTakesAGuess(t *testing.T) {
	for name, play := range map[string]func(*contest){
		"one gives up":      func(c *contest) { c.giveUpUntouched(c.seed(2)) },
		"both give up":      func(c *contest) { c.giveUpUntouched(c.seed(1)); c.giveUpUntouched(c.seed(2)) },
		"one is thrown out": func(c *contest) { c.disqualify(c.seed(1), true) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newRig(t).newKnockout(2)
			play(c)
			c.pass(2 * time.Hour)
			if c.wantWinners(); len(c.placed())+len(c.awards()) > 0 {
				t.Errorf("the places are %v, with %v points", c.placed(), c.awards())
			}
		})
	}
}

func TestNobodyIsChampionWithoutPlaying(t *testing.T) {
	for _, plays := range []bool{false, true} {
		t.Run(fmt.Sprint(plays), func(t *testing.T) {
			c := newRig(t).newKnockout(3)
			c.pass(time.Hour)
			c.wantRounds("[1*-0 2-3]", "[1-0]")
			if plays {
				c.solve(c.seed(1))
				c.wantWinners(c.seed(1))
			} else {
				c.pass(3 * time.Hour)
				c.wantWinners()
			}
		})
	}
}

func TestAPlayerWhoIsTakenOutLosesByWalkover(t *testing.T) {
	c := newRig(t).newKnockout(8)
	c.solve(c.seed(1))
	c.giveUp(c.seed(8))
	c.disqualify(c.seed(1), true)
	must(c.Ban(c.ctx, c.mo(), c.seed(4)().person(), 0, ""))
	if err := c.Erase(c.ctx, c.seed(2)()); err != nil {
		t.Fatal(err)
	}
	c.pass(0)
	c.wantRounds("[1-8* 4-5* 2-7* 3-6]")
	if seat := must(c.Bracket(c.ctx, c.mo(), c.id)).Rounds[0][2].Seats[0]; seat.Player != 0 || seat.Name != "" {
		t.Errorf("the erased player is still %+v", seat)
	}
	c.disqualify(c.seed(1), false)
	c.disqualify(c.seed(3), true)
	c.wantRounds("[1*-8 4-5* 2-7* 3-6*]", "[1-5 7-6]")
	c.disqualify(c.seed(3), false)
	c.cannotPlay(c.seed(3), KnockedOut)
}

func TestARoundGetsBackWhatAnOutageTook(t *testing.T) {
	c := newRig(t).newKnockout(4)
	c.solve(c.seed(4))
	open := c.open(c.seed(2))
	c.play(c.seed(2), open, "BEGL")
	c.pass(20 * time.Minute)
	for posts, away := range []time.Duration{4 * time.Hour, day} { // past the round's end, and past the event's
		c.beAway(away)
		c.wantRounds("[1-4 2-3]")
		e := c.event()
		left := []time.Duration{e.Progress.TurnUp.Sub(c.clock), e.Progress.RoundEnds.Sub(c.clock), e.Ends.Sub(c.clock)}
		if !slices.Equal(left, []time.Duration{40 * time.Minute, 160 * time.Minute, 340 * time.Minute}) || c.posts(storage.OvertimePost) != posts+1 {
			t.Errorf("%v are left, in %d posts", left, c.posts(storage.OvertimePost))
		}
	}
	c.play(c.seed(2), open, "CDAT")
	must(c.EndEvent(c.ctx, c.mo(), c.id))
	c.wantRounds("[1-4* 2*-3]")
	c.wantWinners()
	if !slices.Equal(c.awards(), []int{18, 18}) || c.posts(storage.FinalPost) != 1 {
		t.Errorf("the finalists have %v, in %d posts", c.awards(), c.posts(storage.FinalPost))
	}
}

func TestAKnockoutWithoutAStartLeavesTimeToJoin(t *testing.T) {
	r := newRig(t)
	c := r.newContest(Plan{Format: Knockout, Length: 2 * time.Hour})
	if wait := c.event().Starts.Sub(r.clock); wait != 30*time.Minute || c.posts(storage.NoticePost) != 1 {
		t.Errorf("it starts in %v, with %d notices", wait, c.posts(storage.NoticePost))
	}
	must(r.JoinEvent(r.ctx, r.member("Ada")(), c.id))
	r.change(func(t *txn) {
		e, _ := t.Events().Get(c.id)
		e.Entrants = maxKnockoutPlayers
		t.Events().Put(c.id, e)
	})
	refused(r.JoinEvent(r.ctx, r.member("Bo")(), c.id))(r, EventFull)
	r.pass(30 * time.Minute)
	c.wantWinners() // Ada is alone
	refused(r.CreateEvent(r.ctx, c.mo(), Plan{Name: "Cup", Length: time.Hour, Format: Knockout, Measure: ByGuesses}))(r, RankingIsKnockout)
}

func TestAnyKnockoutClosesOnceWithAtMostOneWinner(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(17, seed))
			c := newRig(t).newKnockout(2 + random.IntN(10))
			for c.event().Stage == Running {
				u := c.players[random.IntN(len(c.players))]
				switch n := random.IntN(40); n { // a player who is out is refused most of these, which is as it should be
				case 0, 1, 2:
					_, _, _ = c.Disqualify(c.ctx, c.mo(), c.id, u().person(), n == 0, "")
				case 3:
					_ = c.Erase(c.ctx, u())
				default:
					if opened, err := c.PlayEvent(c.ctx, u(), c.id); err == nil && n%4 != 0 {
						guesses := []game.Code{"BEGL", "MPRS", "CDAT"}
						c.play(u, c.withSecret(opened, "CDAT"), guesses[n%3:]...)
					}
				}
				c.pass(time.Duration(random.IntN(20)) * time.Minute)
			}
			rounds := must(c.Bracket(c.ctx, c.mo(), c.id)).Rounds
			for r, round := range rounds {
				for i, m := range round {
					for _, seat := range m.Seats {
						if !m.Decided || r+1 < len(rounds) && seat.Seed != 0 && seat.Won != (rounds[r+1][i/2].Seats[i%2].Seed == seat.Seed) {
							t.Errorf("round %d has %+v", r+1, m)
						}
					}
				}
			}
			if len(c.holders()) > 1 || c.posts(storage.FinalPost) != 1 {
				t.Errorf("%v won, in %d posts", c.holders(), c.posts(storage.FinalPost))
			}
		})
	}
}

func TestAnUnknownFormatIsAnError(t *testing.T) {
	r := newRig(t)
	c := r.newContest(Plan{Length: time.Hour})
	r.change(func(t *txn) {
		e, _ := t.Events().Get(c.id)
		e.Plan.Format = "swiss"
		t.Events().Put(c.id, e)
	})
	if _, err := r.PlayEvent(r.ctx, r.member("Ada")(), c.id); err == nil {
		t.Error("it was played as another format")
	}
}

func TestAChampionWhoseOpponentStayedAwayIsPaid(t *testing.T) {
	c := newRig(t).newKnockout(2)
	c.play(c.seed(1), c.open(c.seed(1)), "BEGL")
	c.pass(2 * time.Hour)
	if c.wantWinners(c.seed(1)); !slices.Equal(c.awards(), []int{25}) {
		t.Errorf("the points are %v", c.awards())
	}
}

func TestABoardThatWasOpenedInTimeButNotPlayedIsNoWayBack(t *testing.T) {
	c := newRig(t).newKnockout(4)
	late := c.open(c.seed(1))
	c.play(c.seed(2), c.open(c.seed(2)), "BEGL")
	c.giveUp(c.seed(3))
	c.pass(time.Hour)
	if move := c.play(c.seed(1), late, "CDAT"); !move.TooLate {
		t.Error("a guess counted after its player was out")
	}
}
