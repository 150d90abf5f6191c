package router

import (
	"cmp"
	"context"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rights"
)

// mostRefused is how many refused posts a list explains.
const mostRefused = 5

// ExplainRefused says what keeps posts from going out, once for each channel or role.
func ExplainRefused(ctx context.Context, c *Call, refused []outbox.RefusedPost) (problems []string) {
	seen := map[[2]uint64]bool{}
	for _, post := range refused {
		about := [2]uint64{post.Channel, post.Role}
		if cause := chat.Cause(post.Cause); cause == chat.BotAbsent || cause == chat.TimedOut {
			about = [2]uint64{} // it holds for the whole server
		}
		if !seen[about] && len(seen) < mostRefused {
			seen[about] = true
			problems = append(problems, waitingPost(c.Own(), post, WhyRefused(ctx, c, post)))
		}
	}
	return problems
}

// WhyRefused says what keeps a post from going out, as far as Discord tells.
func WhyRefused(ctx context.Context, c *Call, post outbox.RefusedPost) string {
	return cmp.Or(causeOf(ctx, c, post), unknownCause(c.Own(), post))
}

func causeOf(ctx context.Context, c *Call, post outbox.RefusedPost) string {
	if chat.Cause(post.Cause) == chat.BotAbsent {
		return InviteText(c)
	}
	if reason := core.Reason(post.Cause); reason == access.RoleHasPowers {
		return RefusalMessage(c.Own(), core.Refusal{Reason: reason, Subject: post.Role}).Content
	}
	if cause := CauseText(c.Own(), chat.Cause(post.Cause), post.Channel); cause != "" || post.Role != 0 {
		return cause
	}
	if ShutOut(ctx, c, post.Channel) {
		return NotInThread(c.Own(), post.Channel)
	}
	switch missing, _ := MissingPermissions(ctx, c, post.Channel); {
	case missing&rights.ViewChannel != 0 && post.Channel != c.Channel:
		return cannotSee(c.Own(), post.Channel, missing)
	case missing != 0:
		return MissingPermissionsText(c.Own(), post.Channel, missing)
	}
	return ""
}
