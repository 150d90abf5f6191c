package eventui

import (
	"context"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/router"
)

// mostRefused is how many refused posts a list explains.
const mostRefused = 5

// explainRefused says what keeps posts from going out, once for each channel or role.
func explainRefused(ctx context.Context, c *router.Call, refused []outbox.RefusedPost) (problems []string) {
	seen := map[[2]uint64]bool{}
	for _, post := range refused {
		about := [2]uint64{post.Channel, post.Role}
		if cause := chat.Cause(post.Cause); cause == chat.BotAbsent || cause == chat.TimedOut {
			about = [2]uint64{} // it holds for the whole server
		}
		if !seen[about] && len(seen) < mostRefused {
			seen[about] = true
			problems = append(problems, refusedPost(c.Own(), post, causeOf(ctx, c, post)))
		}
	}
	return problems
}

func causeOf(ctx context.Context, c *router.Call, post outbox.RefusedPost) string {
	if chat.Cause(post.Cause) == chat.BotAbsent {
		return router.InviteText(c)
	}
	if reason := core.Reason(post.Cause); reason == access.RoleHasPowers || reason == access.RoleDeleted {
		return router.RefusalMessage(c.Own(), core.Refusal{Reason: reason, Subject: post.Role}).Content
	}
	if cause := router.CauseText(c.Own(), chat.Cause(post.Cause), post.Channel); cause != "" || post.Role != 0 {
		return cause
	}
	if router.ShutOut(ctx, c, post.Channel) {
		return router.NotInThread(c.Own(), post.Channel)
	}
	switch missing, _ := router.MissingPermissions(ctx, c, post.Channel); {
	case missing&rights.ViewChannel != 0 && post.Channel != c.Channel:
		return cannotSee(c.Own(), post.Channel, missing)
	case missing != 0:
		return router.MissingPermissionsText(c.Own(), post.Channel, missing)
	}
	return ""
}
