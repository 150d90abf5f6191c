package settings_test

import (
	"testing"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/play"
	"mastermind/bot/internal/feature/settings"
	"mastermind/storage"
)

func TestHouseRulesPaceASharedGame(t *testing.T) {
	r := bottest.NewRig(t)
	mo, ada, bo := r.Moderator(), r.Member("Ada"), r.Member("Bo")
	change := settings.Change{Access: storage.ModeratorAccess, Cooldown: new(time.Minute), Alternate: new(true)}
	bottest.Refused(settings.Configure(r.Ctx, r.App, ada(), settings.Place{Channel: 2}, change, ""))(r, core.NotManager)
	bottest.Must(settings.Configure(r.Ctx, r.App, mo(), settings.Place{Channel: 2}, change, ""))
	bottest.Refused(play.Start(r.Ctx, r.App, ada(), play.Wanted{}))(r, board.ModeratorsOnly)
	id := r.Start(mo)
	r.Play(ada, id, "BEGL")
	bottest.Refused(board.Guess(r.Ctx, r.App, ada(), id, board.Exactly("MPRS")))(r, board.TwiceInARow)
	r.Play(bo, id, "MPRS")
	bottest.Refused(board.Guess(r.Ctx, r.App, ada(), id, board.Exactly("CDAT")))(r, board.CoolingDown)
	r.Pass(time.Minute)
	r.Play(ada, id, "CDAT")
}
