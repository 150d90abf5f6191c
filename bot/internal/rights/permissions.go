// Package rights is Discord's rules on who may see and do what in a server. It does no I/O.
package rights

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the bot looks at.
const (
	Administrator         Permissions = 1 << 3
	ManageServer          Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	MentionEveryone       Permissions = 1 << 17 // and every role
	Connect               Permissions = 1 << 20
	ManageRoles           Permissions = 1 << 28
	ManageEvents          Permissions = 1 << 33
	ManageThreads         Permissions = 1 << 34
	SendMessagesInThreads Permissions = 1 << 38
	CreateEvents          Permissions = 1 << 44
	UseExternalApps       Permissions = 1 << 50
)

// Has reports whether p grants all of wanted. An administrator has everything.
func (p Permissions) Has(wanted Permissions) bool {
	return p&Administrator != 0 || p&wanted == wanted
}

// moderating is every permission that gives power over other members or over the server.
const moderating = Administrator | ManageServer | ManageRoles | ManageEvents | ManageThreads |
	1<<1 | 1<<2 | 1<<40 | // Kick, Ban and Time Out Members
	1<<22 | 1<<23 | 1<<24 | // Mute, Deafen and Move Members
	1<<4 | 1<<13 | 1<<27 | 1<<29 | 1<<30 | // Manage Channels, Messages, Nicknames, Webhooks and Expressions
	1<<7 | 1<<19 | 1<<51 // View Audit Log, View Server Insights, Pin Messages
