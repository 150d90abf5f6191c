package app

import (
	"testing"
	"time"

	"mastermind/bot/internal/rights"
	"mastermind/game"
)

func TestAPlanThatCannotRunIsRefused(t *testing.T) {
	r := newRig(t)
	mo := r.moderator()
	must(r.CreateEvent(r.ctx, mo.in(5)(), Plan{Name: "Relay", Length: time.Hour, Format: Together}))
	for want, change := range map[Reason]func(*Plan){
		NoEventName:        func(p *Plan) { p.Name = "" },
		BadValue:           func(p *Plan) { p.Format = "relay" },
		EventLength:        func(p *Plan) { p.Length = MinEventLength - 1 },
		EventOverlaps:      func(p *Plan) { p.Length, p.RepeatDays = 25*time.Hour, 1 },
		EventTooLate:       func(p *Plan) { p.Start = r.clock.Add(MaxEventLead + time.Second) },
		CooldownIsTogether: func(p *Plan) { p.Cooldown = new(time.Second) },
		RankingIsSolo:      func(p *Plan) { p.Format, p.Measure = Together, ByGuesses },
		ChannelTaken:       func(p *Plan) { p.Format, p.Channel = Together, 5 },
	} {
		plan := Plan{Name: "Cup", Length: time.Hour}
		change(&plan)
		refused(r.CreateEvent(r.ctx, mo(), plan))(r, want)
	}
	refused(r.CreateEvent(r.ctx, r.member("Ada")(), Plan{Name: "Cup", Length: time.Hour}))(r, NotModerator)
	for range maxLiveEvents - 1 {
		must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Cup", Length: time.Hour}))
	}
	refused(r.CreateEvent(r.ctx, mo(), Plan{Name: "Cup", Length: time.Hour}))(r, TooManyEvents)
}

func TestOnlyChoosingAPrizeTakesTheRightToGiveIt(t *testing.T) {
	r := newRig(t)
	plan, mo := Plan{Name: "Cup", Length: time.Hour, WinnerRole: r.prize}, r.moderator()
	refused(r.CreateEvent(r.ctx, mo(), plan))(r, RoleNotYours)
	refused(r.CreateEvent(r.ctx, r.user(Caller{Permissions: rights.ManageServer | rights.ManageRoles})(), plan))(r, RoleNotYours)
	plain := must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Plain", Length: time.Hour}))
	refused(r.EditEvent(r.ctx, mo(), plain.ID, func(p *Plan) { p.WinnerRole = r.prize }, ""))(r, RoleNotYours)

	e := must(r.CreateEvent(r.ctx, r.host()(), plan))
	must(r.ExtendEvent(r.ctx, mo(), e.ID, time.Hour))
	must(r.EditEvent(r.ctx, mo(), e.ID, func(p *Plan) { p.RepeatDays = Weekly }, ""))
	if _, _, err := r.Disqualify(r.ctx, mo(), e.ID, Person{ID: 77}, true, ""); err != nil {
		t.Error(err)
	}
	if ended := must(r.EndEvent(r.ctx, mo(), e.ID)); ended.Stage != Finished {
		t.Errorf("the event is %v", ended.Stage)
	}
}

func TestAnUnsolvedBoardCountsAsTheTurnLimitPlusOne(t *testing.T) {
	r := newRig(t)
	mo, ada := r.moderator(), r.member("Ada")
	for mode, want := range map[game.Mode]int{game.Animals: 16, game.Classic: 13} {
		e := must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Cup", Length: time.Hour, Boards: 2, Choice: Choice{Mode: mode}, Measure: ByGuesses}))
		stopped := must(r.Stop(r.ctx, ada(), must(r.PlayEvent(r.ctx, ada(), e.ID)).ID))
		if total := must(r.Standings(r.ctx, ada(), e.ID, 0)).Lines[0].Score; e.Unsolved != want || stopped.Unsolved != want || total != 2*want {
			t.Errorf("%s: %d, %d and a total of %d", mode, e.Unsolved, stopped.Unsolved, total)
		}
	}
}

func TestEventsOfAnOlderReleaseJoinTheIndex(t *testing.T) {
	r := newRig(t)
	mo := r.moderator()
	must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Cup", Length: time.Hour}))
	r.change(func(t *txn) { // as a process would that keeps no index
		e, _ := t.Events().Get(1)
		e.ID = 2
		t.Events().Put(2, e)
	})
	if third := must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Cup", Length: time.Hour})); third.ID != 3 || len(must(r.Events(r.ctx, mo()))) != 3 {
		t.Errorf("made #%d, and lists %v", third.ID, must(r.Events(r.ctx, mo())))
	}
}
