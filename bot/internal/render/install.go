package render

import "mastermind/bot/internal/chat"

// NeedsServer is for what a group chat cannot have.
func (r Renderer) NeedsServer(application uint64) string {
	return r.Say("install.needs_server", "link", "<"+chat.InviteURL(application)+">")
}

// OnlyOwnerInvites stands in for a private bot's invite link, which would not work.
func (r Renderer) OnlyOwnerInvites() string { return r.Say("install.private") }

// UserInstallOffer tells how to take the game into any chat.
func (r Renderer) UserInstallOffer(application uint64) string {
	return r.Say("install.offer", "link", "<"+chat.UserInstallURL(application)+">")
}
