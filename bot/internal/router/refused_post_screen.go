package router

import (
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/ui"
)

// cannotSee is MissingPermissionsText for a channel of which Discord does not even tell the kind.
func cannotSee(r ui.Renderer, channel uint64, missing rights.Permissions) string {
	return MissingPermissionsText(r, channel, missing) + " " + r.Say("permission.if_private")
}

func unknownCause(r ui.Renderer, post outbox.RefusedPost) string {
	if post.Role != 0 {
		return r.Say("refusal.role_not_mine", "role", ui.RoleMention(post.Role))
	}
	return r.Say("permission.refused", "channel", ui.ChannelMention(post.Channel))
}

// waitingPost warns of a post that Discord refuses.
func waitingPost(r ui.Renderer, post outbox.RefusedPost, cause string) string {
	return r.Emoji("⚠️") + cause + " " + r.Say("event.retry", "when", ui.Relative(post.Retry))
}
