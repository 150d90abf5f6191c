package eventui

import (
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
)

// cannotSee is MissingPermissions for a channel of which Discord does not even tell the kind.
func cannotSee(r ui.Renderer, channel uint64, missing rights.Permissions) string {
	return router.MissingPermissionsText(r, channel, missing) + " " + r.Say("permission.if_private")
}

// refusedPost warns of a post that Discord refuses, for a cause that is "" if none was found.
func refusedPost(r ui.Renderer, post outbox.RefusedPost, cause string) string {
	switch {
	case cause != "":
	case post.Role != 0:
		cause = r.Say("refusal.role_not_mine", "role", ui.RoleMention(post.Role))
	default:
		cause = r.Say("permission.refused", "channel", ui.ChannelMention(post.Channel))
	}
	return r.Emoji("⚠️") + cause + " " + r.Say("event.retry", "when", ui.Relative(post.Retry))
}
