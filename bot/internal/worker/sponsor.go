package worker

import (
	"context"
	"errors"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

var errNoSponsor = errors.New("the moderator who offered the role can no longer give it")

// checkSponsor keeps the bot from doing with a role what the moderator behind a post no longer could.
// A change of role is refused, and a message goes out without the role's ping.
func (w *Worker) checkSponsor(ctx context.Context, post *app.Post) (owed bool, err error) {
	if post.Sponsor == nil {
		return true, nil
	}
	able, err := w.sponsorAble(ctx, post)
	switch {
	case able:
		return true, nil
	case post.Kind == app.RoleChange && err == nil:
		return false, errNoSponsor
	case post.Kind == app.RoleChange, err != nil && !errors.Is(err, chat.ErrGone) && !errors.Is(err, chat.ErrForbidden):
		return false, err
	}
	w.log.Warn("a role is not pinged, since the moderator who asked for that could not ping it now", "server", post.Server, "role", post.Pings.Role)
	post.Pings.Role = 0
	return len(post.Pings.Players) > 0, nil
}

func (w *Worker) sponsorAble(ctx context.Context, post *app.Post) (bool, error) {
	sponsor := post.Sponsor.Player
	if sponsor == 0 {
		return false, nil
	}
	held, err := w.platform.MemberRoles(ctx, post.Server, sponsor)
	var reach chat.Reach
	switch {
	case errors.Is(err, chat.ErrGone): // they have left the server
		return false, nil
	case err != nil:
	case post.Kind == app.RoleChange:
		reach, err = w.platform.RoleReach(ctx, post.Server, post.Role.Role, sponsor, held)
	default:
		reach, err = w.platform.PingReach(ctx, post.Server, post.Channel, post.Pings.Role, sponsor, held)
	}
	return reach.Member, err
}
