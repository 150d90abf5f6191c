package router

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
	"mastermind/bot/internal/ui"
)

// MissingPermissionsText names what the bot needs in a channel.
func MissingPermissionsText(r ui.Renderer, channel uint64, missing rights.Permissions) string {
	var names []string
	for _, p := range []struct {
		permission rights.Permissions
		name       string
	}{
		{rights.ViewChannel, "view"}, {rights.SendMessages | rights.SendMessagesInThreads, "send"},
		{rights.ReadMessageHistory, "history"},
	} {
		if missing&p.permission != 0 {
			names = append(names, ui.Bold(r.Say("permission."+p.name)))
		}
	}
	return r.Say("permission.missing", "channel", ui.ChannelMention(channel), "permissions", strings.Join(names, ", "))
}

// NotInThread tells how to let the bot into a private thread.
func NotInThread(r ui.Renderer, thread uint64) string {
	return r.Say("permission.private_thread", "channel", ui.ChannelMention(thread))
}

// botAbsentText is for a server that has the commands, but not the bot's user.
func botAbsentText(r ui.Renderer, application, server uint64) string {
	return r.Say("permission.absent", "link", "<"+chat.InviteURL(application)+"&guild_id="+strconv.FormatUint(server, 10)+">")
}

// CauseText names what keeps the bot out of a channel, or returns "" where that is not known, or is an absence or a permission.
func CauseText(r ui.Renderer, cause chat.Cause, channel uint64) string {
	id, worded := map[chat.Cause]string{
		chat.TimedOut: "timed_out", chat.TwoFactor: "two_factor", chat.ThreadArchived: "thread_archived",
		chat.ThreadLocked: "thread_locked", chat.VoiceConnect: "voice_connect", chat.AutoMod: "automod",
	}[cause]
	if !worded {
		return ""
	}
	return r.Say("permission."+id, "channel", ui.ChannelMention(channel))
}

// needsServer is for what a group chat cannot have.
func needsServer(r ui.Renderer, application uint64) string {
	return r.Say("install.needs_server", "link", "<"+chat.InviteURL(application)+">")
}

// onlyOwnerInvites stands in for a private bot's invite link, which would not work.
func onlyOwnerInvites(r ui.Renderer) string { return r.Say("install.private") }
