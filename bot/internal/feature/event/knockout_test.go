package event_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/bot/internal/feature/moderation"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// contest is an event with a winner's role, and its players. In a knockout they are in the order of their seeds.
type contest struct {
	*bottest.Rig
	id      uint64
	mo      bottest.Actor
	players []bottest.Actor
}

func newContest(r *bottest.Rig, plan event.Plan) *contest {
	c := &contest{Rig: r, mo: r.Host()}
	plan.Name, plan.Boards, plan.WinnerRole = "Cup", 1, r.Prize
	c.id = bottest.Must(event.Create(r.Ctx, r.App, c.mo(), plan)).ID
	return c
}

// newKnockout begins a knockout of six hours.
func newKnockout(r *bottest.Rig, players int) *contest {
	c := newContest(r, event.Plan{Format: event.Knockout, Length: 6 * time.Hour, Start: r.Clock.Add(time.Minute)})
	for i := range players {
		u := r.Member(fmt.Sprint("P", i+1))
		bottest.Must(event.Join(r.Ctx, r.App, u(), c.id))
		r.Change(func(t *core.Tx) {
			core.ChangeMember(t, u().Player, func(m *storage.Member) { m.Rating = storage.Rating{Value: float64(1000 + i), Games: 1, At: t.Now} })
		})
		c.players = slices.Insert(c.players, 0, u)
	}
	r.Pass(time.Minute)
	return c
}

func (c *contest) seed(n int) bottest.Actor { return c.players[n-1] }

func (c *contest) open(u bottest.Actor) uint64 {
	return c.WithSecret(bottest.Must(event.Play(c.Ctx, c.App, u(), c.id, 0)), "CDAT")
}

func (c *contest) solve(u bottest.Actor) { c.Play(u, c.open(u), "BEGL", "CDAT") }

// giveUp loses a board that the player has begun.
func (c *contest) giveUp(u bottest.Actor) {
	id := c.open(u)
	c.Play(u, id, "BEGL")
	bottest.Must(play.Stop(c.Ctx, c.App, u(), id))
}

func (c *contest) giveUpUntouched(u bottest.Actor) {
	bottest.Must(play.Stop(c.Ctx, c.App, u(), c.open(u)))
}

func (c *contest) placed() (names []string) {
	for _, line := range bottest.Must(event.GetStandings(c.Ctx, c.App, c.mo(), c.id, 0)).Lines {
		names = append(names, fmt.Sprint(line.Rank, " ", line.Name))
	}
	return names
}

func (c *contest) cannotPlay(u bottest.Actor, reason core.Reason) {
	c.T.Helper()
	bottest.Refused(event.Play(c.Ctx, c.App, u(), c.id, 0))(c.Rig, reason)
}

func (c *contest) disqualify(u bottest.Actor, out bool) {
	if _, _, err := event.Disqualify(c.Ctx, c.App, c.mo(), c.id, u().Person(), out, ""); err != nil {
		c.T.Fatal(err)
	}
	c.Pass(0)
}

func (c *contest) event() event.Event {
	return bottest.Must(event.Find(c.Ctx, c.App, c.mo(), fmt.Sprint(c.id), event.ToRead, 0))
}

// wantRounds compares the bracket, written as each match's seeds with a star on its winner.
func (c *contest) wantRounds(want ...string) {
	c.T.Helper()
	var got []string
	for _, round := range bottest.Must(event.GetBracket(c.Ctx, c.App, c.mo(), c.id)).Rounds {
		var matches []string
		for _, m := range round {
			star := map[bool]string{true: "*"}
			matches = append(matches, fmt.Sprint(m.Seats[0].Seed, star[m.Seats[0].Won], "-", m.Seats[1].Seed, star[m.Seats[1].Won]))
		}
		got = append(got, fmt.Sprint(matches))
	}
	if !slices.Equal(got, want) {
		c.T.Fatalf("the bracket is %v, want %v", got, want)
	}
}

func (c *contest) holders() (players []uint64) {
	c.Change(func(t *core.Tx) { holders, _ := t.Holders().Get(c.Prize); players = holders.Players })
	return players
}

func (c *contest) wantWinners(users ...bottest.Actor) {
	c.T.Helper()
	var want []uint64
	for _, u := range users {
		want = append(want, u().Player)
	}
	if stage, got := c.event().Stage, c.holders(); stage != storage.Finished || !slices.Equal(got, want) {
		c.T.Fatalf("at stage %v the role is with %v, want %v", stage, got, want)
	}
}

func (c *contest) posts(kind storage.PostKind) (n int) {
	c.Change(func(t *core.Tx) {
		for _, p := range t.Posts().All() {
			if p.Kind == kind {
				n++
			}
		}
	})
	return n
}

func (c *contest) awards() (points []int) {
	for _, line := range bottest.Must(leaderboard.Get(c.Ctx, c.App, c.mo(), storage.EventsRanking, 0, 0)).Lines {
		points = append(points, line.Score)
	}
	return points
}

func TestAKnockoutIsSeededByRatingAndGoesOnAsItsMatchesEnd(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 5)
	c.wantRounds("[1*-0 4-5 2*-0 3*-0]")
	c.cannotPlay(c.seed(1), event.MatchWon)
	c.cannotPlay(c.Member("Late"), event.BracketDrawn)
	c.solve(c.seed(5))
	c.cannotPlay(c.seed(5), event.MatchPlayed)
	c.giveUp(c.seed(4))
	c.cannotPlay(c.seed(4), event.KnockedOut)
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

	loser := c.seed(3)
	c.disqualify(loser, true)
	c.Pass(event.Retention + board.Retention)
	c.wantWinners(c.seed(5))
	if err := privacy.Erase(c.Ctx, c.App, loser()); err != nil {
		t.Fatal(err)
	}
	c.Pass(time.Hour)
	c.Change(func(tx *core.Tx) {
		if bracket, _ := tx.Brackets().Get(c.id); slices.Contains(bracket.Players, loser().Player) {
			t.Error("the final table's bracket names an erased player")
		}
	})
}

func TestATieGoesToOneMoreBoardAndAtLastToTheBetterSeed(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 4)
	for range 1 + event.MaxTieBreaks {
		c.wantRounds("[1-4 2-3]")
		c.giveUp(c.seed(4))
		c.giveUp(c.seed(1))
	}
	c.solve(c.seed(2))
	c.solve(c.seed(3))
	c.giveUp(c.seed(3)) // which still beats not turning up for the tie-break
	c.Pass(3 * time.Hour)
	c.wantRounds("[1*-4 2-3*]", "[1-3]")
	if ties := c.posts(storage.TiePost); ties != event.MaxTieBreaks+1 {
		t.Errorf("%d ties are posted", ties)
	}
}

func TestWhoDoesNotTurnUpLosesAtAThirdOfTheRound(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 8)
	c.giveUp(c.seed(8))
	c.open(c.seed(1))
	calledOff := c.open(c.seed(7))
	c.Play(c.seed(7), calledOff, "BEGL")
	c.solve(c.seed(3))
	c.Pass(40*time.Minute - time.Second)
	c.wantRounds("[1-8 4-5 2-7 3-6]")
	c.Pass(time.Second)
	c.wantRounds("[1-8* 4-5 2-7* 3*-6]", "[8*-0 7-3]")
	if next := c.open(c.seed(7)); next == calledOff || bottest.Must(board.Get(c.Ctx, c.App, c.seed(7)(), calledOff)).Ending != ui.Displaced {
		t.Error("a board went on into the next round, or counts against the player who turned up")
	}
	bottest.Must(event.Extend(c.Ctx, c.App, c.mo(), c.id, 2*time.Hour))
	if left := c.event().Progress.RoundEnds.Sub(c.Clock); left != 3*time.Hour+40*time.Minute {
		t.Errorf("the round has %v left", left)
	}
	c.Pass(2 * time.Hour)
	c.wantWinners(c.seed(8))
	if got := c.placed(); !slices.Equal(got, []string{"1 P1", "2 P2", "2 P6"}) {
		t.Errorf("the places are %v", got)
	}
}

func TestWhoHasTurnedUpHasTheWholeRound(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 2)
	slow := c.open(c.seed(1))
	c.Play(c.seed(1), slow, "BEGL")
	c.giveUp(c.seed(2))
	c.Pass(6*time.Hour - time.Second)
	c.Play(c.seed(1), slow, "CDAT")
	c.wantWinners(c.seed(1))
}

func TestAWinByAbsenceStandsWhileOtherMatchesGoOn(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 4)
	for _, seed := range []int{1, 2, 3} {
		c.Play(c.seed(seed), c.open(c.seed(seed)), "BEGL")
	}
	c.Pass(time.Hour)
	c.cannotPlay(c.seed(1), event.MatchWon)
	c.Pass(2 * time.Hour)
	c.wantRounds("[1*-4 2*-3]", "[1-2]")
}

func TestAReopenedMatchHasTheWholeRound(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 4)
	c.Play(c.seed(2), c.open(c.seed(2)), "BEGL")
	c.giveUp(c.seed(3))
	c.disqualify(c.seed(4), true)
	c.Pass(2 * time.Hour)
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
			c := newKnockout(bottest.NewRig(t), 2)
			play(c)
			c.Pass(2 * time.Hour)
			if c.wantWinners(); len(c.placed())+len(c.awards()) > 0 {
				t.Errorf("the places are %v, with %v points", c.placed(), c.awards())
			}
		})
	}
}

func TestNobodyIsChampionWithoutPlaying(t *testing.T) {
	for _, plays := range []bool{false, true} {
		t.Run(fmt.Sprint(plays), func(t *testing.T) {
			c := newKnockout(bottest.NewRig(t), 3)
			c.Pass(time.Hour)
			c.wantRounds("[1*-0 2-3]", "[1-0]")
			if plays {
				c.solve(c.seed(1))
				c.wantWinners(c.seed(1))
			} else {
				c.Pass(3 * time.Hour)
				c.wantWinners()
			}
		})
	}
}

func TestAPlayerWhoIsTakenOutLosesByWalkover(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 8)
	c.solve(c.seed(1))
	c.giveUp(c.seed(8))
	c.disqualify(c.seed(1), true)
	bottest.Must(moderation.BanPlayer(c.Ctx, c.App, c.mo(), c.seed(4)().Person(), 0, ""))
	if err := privacy.Erase(c.Ctx, c.App, c.seed(2)()); err != nil {
		t.Fatal(err)
	}
	c.Pass(0)
	c.wantRounds("[1-8* 4-5* 2-7* 3-6]")
	if seat := bottest.Must(event.GetBracket(c.Ctx, c.App, c.mo(), c.id)).Rounds[0][2].Seats[0]; seat.Player != 0 || seat.Name != "" {
		t.Errorf("the erased player is still %+v", seat)
	}
	c.disqualify(c.seed(1), false)
	c.disqualify(c.seed(3), true)
	c.wantRounds("[1*-8 4-5* 2-7* 3-6*]", "[1-5 7-6]")
	c.disqualify(c.seed(3), false)
	c.cannotPlay(c.seed(3), event.KnockedOut)
}

func TestARoundGetsBackWhatAnOutageTook(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 4)
	c.solve(c.seed(4))
	open := c.open(c.seed(2))
	c.Play(c.seed(2), open, "BEGL")
	c.Pass(20 * time.Minute)
	for posts, away := range []time.Duration{4 * time.Hour, core.Day} { // past the round's end, and past the event's
		c.BeAway(away)
		c.wantRounds("[1-4 2-3]")
		e := c.event()
		left := []time.Duration{e.Progress.TurnUp.Sub(c.Clock), e.Progress.RoundEnds.Sub(c.Clock), e.Ends.Sub(c.Clock)}
		if !slices.Equal(left, []time.Duration{40 * time.Minute, 160 * time.Minute, 340 * time.Minute}) || c.posts(storage.OvertimePost) != posts+1 {
			t.Errorf("%v are left, in %d posts", left, c.posts(storage.OvertimePost))
		}
	}
	c.Play(c.seed(2), open, "CDAT")
	bottest.Must(event.End(c.Ctx, c.App, c.mo(), c.id))
	c.wantRounds("[1-4* 2*-3]")
	c.wantWinners()
	if !slices.Equal(c.awards(), []int{18, 18}) || c.posts(storage.FinalPost) != 1 {
		t.Errorf("the finalists have %v, in %d posts", c.awards(), c.posts(storage.FinalPost))
	}
}

func TestAKnockoutWithoutAStartLeavesTimeToJoin(t *testing.T) {
	r := bottest.NewRig(t)
	c := newContest(r, event.Plan{Format: event.Knockout, Length: 2 * time.Hour})
	if wait := c.event().Starts.Sub(r.Clock); wait != 30*time.Minute || c.posts(storage.NoticePost) != 1 {
		t.Errorf("it starts in %v, with %d notices", wait, c.posts(storage.NoticePost))
	}
	bottest.Must(event.Join(r.Ctx, r.App, r.Member("Ada")(), c.id))
	r.Change(func(t *core.Tx) {
		e, _ := t.Events().Get(c.id)
		e.Entrants = event.MaxKnockoutPlayers
		t.Events().Put(c.id, e)
	})
	bottest.Refused(event.Join(r.Ctx, r.App, r.Member("Bo")(), c.id))(r, event.Full)
	r.Pass(30 * time.Minute)
	c.wantWinners() // Ada is alone
	bottest.Refused(event.Create(r.Ctx, r.App, c.mo(), event.Plan{Name: "Cup", Length: time.Hour, Format: event.Knockout, Measure: event.ByGuesses}))(r, event.RankingIsKnockout)
}

func TestAnyKnockoutClosesOnceWithAtMostOneWinner(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(17, seed))
			c := newKnockout(bottest.NewRig(t), 2+random.IntN(10))
			for c.event().Stage == storage.Running {
				u := c.players[random.IntN(len(c.players))]
				switch n := random.IntN(40); n { // a player who is out is refused most of these, which is as it should be
				case 0, 1, 2:
					_, _, _ = event.Disqualify(c.Ctx, c.App, c.mo(), c.id, u().Person(), n == 0, "")
				case 3:
					_ = privacy.Erase(c.Ctx, c.App, u())
				default:
					if opened, err := event.Play(c.Ctx, c.App, u(), c.id, 0); err == nil && n%4 != 0 {
						guesses := []game.Code{"BEGL", "MPRS", "CDAT"}
						c.Play(u, c.WithSecret(opened, "CDAT"), guesses[n%3:]...)
					}
				}
				c.Pass(time.Duration(random.IntN(20)) * time.Minute)
			}
			rounds := bottest.Must(event.GetBracket(c.Ctx, c.App, c.mo(), c.id)).Rounds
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
	r := bottest.NewRig(t)
	c := newContest(r, event.Plan{Length: time.Hour})
	r.Change(func(t *core.Tx) {
		e, _ := t.Events().Get(c.id)
		e.Plan.Format = "swiss"
		t.Events().Put(c.id, e)
	})
	if _, err := event.Play(r.Ctx, r.App, r.Member("Ada")(), c.id, 0); err == nil {
		t.Error("it was played as another format")
	}
}

func TestAChampionWhoseOpponentStayedAwayIsPaid(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 2)
	c.Play(c.seed(1), c.open(c.seed(1)), "BEGL")
	c.Pass(2 * time.Hour)
	if c.wantWinners(c.seed(1)); !slices.Equal(c.awards(), []int{25}) {
		t.Errorf("the points are %v", c.awards())
	}
}

func TestABoardThatWasOpenedInTimeButNotPlayedIsNoWayBack(t *testing.T) {
	c := newKnockout(bottest.NewRig(t), 4)
	late := c.open(c.seed(1))
	c.Play(c.seed(2), c.open(c.seed(2)), "BEGL")
	c.giveUp(c.seed(3))
	c.Pass(time.Hour)
	if move := c.Play(c.seed(1), late, "CDAT"); !move.TooLate {
		t.Error("a guess counted after its player was out")
	}
}
