package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

// MissingPermissions names what the bot needs in a channel.
func (r Renderer) MissingPermissions(channel uint64, missing rights.Permissions) string {
	var names []string
	for _, p := range []struct {
		permission rights.Permissions
		name       string
	}{
		{rights.ViewChannel, "view"}, {rights.SendMessages | rights.SendMessagesInThreads, "send"},
		{rights.EmbedLinks, "embed"}, {rights.ReadMessageHistory, "history"},
	} {
		if missing&p.permission != 0 {
			names = append(names, bold(r.Say("permission."+p.name)))
		}
	}
	return r.Say("permission.missing", "channel", channelMention(channel), "permissions", strings.Join(names, ", "))
}

// CannotSee is MissingPermissions for a channel of which Discord does not even tell the kind.
func (r Renderer) CannotSee(channel uint64, missing rights.Permissions) string {
	return r.MissingPermissions(channel, missing) + " " + r.Say("permission.if_private")
}

// NotInThread tells how to let the bot into a private thread.
func (r Renderer) NotInThread(thread uint64) string {
	return r.Say("permission.private_thread", "channel", channelMention(thread))
}

// BotAbsent is for a server that has the commands, but not the bot's user.
func (r Renderer) BotAbsent(application, server uint64) string {
	return r.Say("permission.absent", "link", "<"+chat.InviteURL(application)+"&guild_id="+strconv.FormatUint(server, 10)+">")
}

// Cause names what keeps the bot out of a channel, or returns "" where that is not known, or is an absence or a permission.
func (r Renderer) Cause(cause chat.Cause, channel uint64) string {
	id, worded := map[chat.Cause]string{
		chat.TimedOut: "timed_out", chat.TwoFactor: "two_factor", chat.ThreadArchived: "thread_archived",
		chat.ThreadLocked: "thread_locked", chat.VoiceConnect: "voice_connect", chat.AutoMod: "automod",
	}[cause]
	if !worded {
		return ""
	}
	return r.Say("permission."+id, "channel", channelMention(channel))
}

// RefusedPost warns of a post that Discord refuses, for a cause that is "" if none was found.
func (r Renderer) RefusedPost(post app.RefusedPost, cause string) string {
	switch {
	case cause != "":
	case post.Role != 0:
		cause = r.Say("refusal.role_not_mine", "role", roleMention(post.Role))
	default:
		cause = r.Say("permission.refused", "channel", channelMention(post.Channel))
	}
	return r.emoji("⚠️") + cause + " " + r.Say("event.retry", "when", relative(post.Retry))
}
