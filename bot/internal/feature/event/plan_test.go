package event_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/rights"
	"mastermind/game"
	"mastermind/storage"
)

func TestAPlanThatCannotRunIsRefused(t *testing.T) {
	r := bottest.NewRig(t)
	mo := r.Moderator()
	bottest.Must(event.Create(r.Ctx, r.App, mo.In(5)(), event.Plan{Name: "Relay", Length: time.Hour, Format: event.Together}))
	for want, change := range map[core.Reason]func(*event.Plan){
		event.NoEventName:        func(p *event.Plan) { p.Name = "" },
		core.BadValue:            func(p *event.Plan) { p.Format = "relay" },
		event.BadLength:          func(p *event.Plan) { p.Length = event.MinLength - 1 },
		event.Overlaps:           func(p *event.Plan) { p.Length, p.RepeatDays = 25*time.Hour, 1 },
		event.TooLate:            func(p *event.Plan) { p.Start = r.Clock.Add(event.MaxLead + time.Second) },
		event.CooldownIsTogether: func(p *event.Plan) { p.Cooldown = new(time.Second) },
		event.RankingIsSolo:      func(p *event.Plan) { p.Format, p.Measure = event.Together, event.ByGuesses },
		event.ChannelTaken:       func(p *event.Plan) { p.Format, p.Channel = event.Together, 5 },
	} {
		plan := event.Plan{Name: "Cup", Length: time.Hour}
		change(&plan)
		bottest.Refused(event.Create(r.Ctx, r.App, mo(), plan))(r, want)
	}
	bottest.Refused(event.Create(r.Ctx, r.App, r.Member("Ada")(), event.Plan{Name: "Cup", Length: time.Hour}))(r, core.NotModerator)
	for range event.MaxLiveEvents - 1 {
		bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Cup", Length: time.Hour}))
	}
	bottest.Refused(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Cup", Length: time.Hour}))(r, event.TooManyEvents)
}

func TestOnlyChoosingAPrizeTakesTheRightToGiveIt(t *testing.T) {
	r := bottest.NewRig(t)
	plan, mo := event.Plan{Name: "Cup", Length: time.Hour, WinnerRole: r.Prize}, r.Moderator()
	bottest.Refused(event.Create(r.Ctx, r.App, mo(), plan))(r, access.RoleNotYours)
	bottest.Refused(event.Create(r.Ctx, r.App, r.Actor(core.Caller{Permissions: rights.ManageServer | rights.ManageRoles})(), plan))(r, access.RoleNotYours)
	plain := bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Plain", Length: time.Hour}))
	bottest.Refused(event.Edit(r.Ctx, r.App, mo(), event.Change{Event: plain.ID, Apply: func(p *event.Plan) { p.WinnerRole = r.Prize }}))(r, access.RoleNotYours)

	e := bottest.Must(event.Create(r.Ctx, r.App, r.Host()(), plan))
	bottest.Must(event.Extend(r.Ctx, r.App, mo(), e.ID, time.Hour))
	bottest.Must(event.Edit(r.Ctx, r.App, mo(), event.Change{Event: e.ID, Apply: func(p *event.Plan) { p.RepeatDays = event.Weekly }}))
	if _, _, err := event.Disqualify(r.Ctx, r.App, mo(), e.ID, core.Person{ID: 77}, true, ""); err != nil {
		t.Error(err)
	}
	if ended := bottest.Must(event.End(r.Ctx, r.App, mo(), e.ID)); ended.Stage != storage.Finished {
		t.Errorf("the event is %v", ended.Stage)
	}
}

func TestAnUnsolvedBoardCountsAsTheTurnLimitPlusOne(t *testing.T) {
	r := bottest.NewRig(t)
	mo, ada := r.Moderator(), r.Member("Ada")
	for mode, want := range map[game.Mode]int{game.Animals: 16, game.Classic: 13} {
		e := bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Cup", Length: time.Hour, Boards: 2, Choice: storage.Choice{Mode: mode}, Measure: event.ByGuesses}))
		stopped := bottest.Must(play.Stop(r.Ctx, r.App, ada(), bottest.Must(event.Play(r.Ctx, r.App, ada(), e.ID, 0)).ID))
		if total := bottest.Must(event.GetStandings(r.Ctx, r.App, ada(), e.ID, 0)).Lines[0].Score; e.Unsolved != want || stopped.Unsolved != want || total != 2*want {
			t.Errorf("%s: %d, %d and a total of %d", mode, e.Unsolved, stopped.Unsolved, total)
		}
	}
}

func TestEventsOfAnOlderReleaseJoinTheIndex(t *testing.T) {
	r := bottest.NewRig(t)
	mo := r.Moderator()
	bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Cup", Length: time.Hour}))
	r.Change(func(t *core.Tx) { // as a process would that keeps no index
		e, _ := t.Events().Get(1)
		e.ID = 2
		t.Events().Put(2, e)
	})
	if third := bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Cup", Length: time.Hour})); third.ID != 3 || len(bottest.Must(event.List(r.Ctx, r.App, mo()))) != 3 {
		t.Errorf("made #%d, and lists %v", third.ID, bottest.Must(event.List(r.Ctx, r.App, mo())))
	}
}
