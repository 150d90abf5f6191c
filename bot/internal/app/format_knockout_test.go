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

const prizeRole = 9

// contest is an event with a winner's role, and its players. In a knockout they are in the order of their seeds.
type contest struct {
	*rig
	id      uint64
	mo      user
	players []user
}

func (r *rig) newContest(plan Plan) *contest {
	c := &contest{rig: r, mo: r.moderatorWith(Reach{Caller: true, Bot: true})}
	plan.Name, plan.Boards, plan.WinnerRole = "Cup", 1, prizeRole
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
			t.changeMember(u().Player, func(m *storage.Member) { m.Rating = storage.Rating{Value: float64(1000 + i), Duels: 1, At: t.now} })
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

func (c *contest) giveUp(u user) { must(c.Stop(c.ctx, u(), c.open(u))) }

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

func (c *contest) event() Event { return must(c.Event(c.ctx, c.mo(), c.id, PreferPlayed)) }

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
	c.change(func(t *txn) { holders, _ := t.Holders().Get(prizeRole); players = holders.Players })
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

func TestWhoDoesNotPlayLosesAtTheRoundsShare(t *testing.T) {
	c := newRig(t).newKnockout(8)
	c.giveUp(c.seed(8))
	c.open(c.seed(1))
	lapsing := c.open(c.seed(7))
	c.play(c.seed(7), lapsing, "BEGL")
	c.solve(c.seed(3))
	c.pass(2*time.Hour - time.Second)
	c.wantRounds("[1-8 4-5 2-7 3-6]")
	c.pass(time.Second)
	c.wantRounds("[1-8* 4-5 2-7* 3*-6]", "[8*-0 7-3]")
	if next := c.open(c.seed(7)); next == lapsing {
		t.Error("a board went on into the next round")
	}
	must(c.ExtendEvent(c.ctx, c.mo(), c.id, 2*time.Hour))
	if left := c.event().Progress.RoundEnds.Sub(c.clock); left != 3*time.Hour {
		t.Errorf("the round has %v left", left)
	}
	c.pass(3 * time.Hour)
	c.wantWinners(c.seed(8))
}

func TestNobodyIsChampionWithoutPlaying(t *testing.T) {
	for _, plays := range []bool{false, true} {
		t.Run(fmt.Sprint(plays), func(t *testing.T) {
			c := newRig(t).newKnockout(3)
			c.pass(3 * time.Hour)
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

func TestARoundThatRanOutDuringAnOutageGoesOn(t *testing.T) {
	c := newRig(t).newKnockout(4)
	c.solve(c.seed(4))
	c.pass(4 * time.Hour)
	c.wantRounds("[1-4 2-3]")
	if left := c.event().Progress.RoundEnds.Sub(c.clock); left != time.Hour || c.posts(storage.OvertimePost) != 1 {
		t.Errorf("the round has %v left, in %d posts", left, c.posts(storage.OvertimePost))
	}
	c.solve(c.seed(2))
	c.pass(day) // past the event's own end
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
