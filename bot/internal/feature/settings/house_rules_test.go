package app

import (
	"testing"
	"time"
)

func TestHouseRulesPaceASharedGame(t *testing.T) {
	r := newRig(t)
	mo, ada, bo := r.moderator(), r.member("Ada"), r.member("Bo")
	change := SetupChange{Access: Moderators, Cooldown: new(time.Minute), Alternate: new(true)}
	refused(r.Configure(r.ctx, ada(), 2, change, ""))(r, NotManager)
	must(r.Configure(r.ctx, mo(), 2, change, ""))
	refused(r.Start(r.ctx, ada(), Choice{}, time.Time{}, false))(r, ModeratorsOnly)
	id := r.start(mo)
	r.play(ada, id, "BEGL")
	refused(r.Guess(r.ctx, ada(), id, typed("MPRS")))(r, TwiceInARow)
	r.play(bo, id, "MPRS")
	refused(r.Guess(r.ctx, ada(), id, typed("CDAT")))(r, CoolingDown)
	r.pass(time.Minute)
	r.play(ada, id, "CDAT")
}
