package chat

import (
	"fmt"

	"mastermind/bot/internal/rights"
)

// InvitedWith is the permissions that the invite link asks for.
const InvitedWith = rights.ViewChannel | rights.SendMessages | rights.SendMessagesInThreads | rights.EmbedLinks |
	rights.AttachFiles | rights.ReadMessageHistory | rights.ManageRoles | rights.CreateEvents

// InviteURL is the link that adds an application's bot to a server.
func InviteURL(application uint64) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%d&scope=bot+applications.commands&permissions=%d", application, InvitedWith)
}

// UserInstallURL is the link that adds an application's commands to a person's own account.
func UserInstallURL(application uint64) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%d&scope=applications.commands&integration_type=1", application)
}
