package rights

import (
	"context"
	"slices"
)

// Directory tells how servers and channels are set up: Discord does, or the terminal.
// Its errors mean that there was no answer. A refusal is an answer, and stands in the value.
type Directory interface {
	Guild(ctx context.Context, id uint64) (Guild, error)
	Channel(ctx context.Context, id uint64) (Channel, error)
	// Overwrites returns those of all a server's channels, as far as the bot is told.
	Overwrites(ctx context.Context, guild uint64) ([]Overwrite, error)
}

// Guild is a server. It is zero if the bot is not in it.
type Guild struct {
	ID, Owner uint64
	Roles     []Role
	Bot       Member
	// MakeBelieve marks the terminal's server, where any role that is named exists and is a plain one.
	MakeBelieve bool
}

// Role is one of a server's roles. That of @everyone has the server's ID.
type Role struct {
	ID          uint64      `json:"id,string"`
	Name        string      `json:"name"`
	Position    int         `json:"position"`
	Permissions Permissions `json:"permissions,string"`
	Managed     bool        `json:"managed"`
	Mentionable bool        `json:"mentionable"`
}

// Member is someone in a server.
type Member struct {
	ID    uint64
	Roles []uint64
}

// Channel is a channel or a thread.
type Channel struct {
	Overwrites []Overwrite // of a thread, its parent's
	Thread     bool
	Private    bool // a thread that only its members see
	Deleted    bool
	Unknown    bool // the bot is not allowed to see it
}

// NamedChannel is what a command's option tells of a thread or a category.
type NamedChannel struct {
	Parent   uint64 // of a thread
	Private  bool   // a private thread
	Category bool
}

// Overwrite changes what a role or a member may do in a channel.
type Overwrite struct {
	ID    uint64      `json:"id,string"`
	Allow Permissions `json:"allow,string"`
	Deny  Permissions `json:"deny,string"`
}

// Role finds a role, unless it has been deleted.
func (g Guild) Role(id uint64) (Role, bool) {
	if i := slices.IndexFunc(g.Roles, func(r Role) bool { return r.ID == id }); i >= 0 {
		return g.Roles[i], true
	}
	return Role{ID: id, Mentionable: g.MakeBelieve}, g.MakeBelieve
}

func (g Guild) holds(m Member, r Role) bool { return r.ID == g.ID || slices.Contains(m.Roles, r.ID) }

// Permissions returns what a member's roles grant in the whole server. The zero Member has only @everyone.
func (g Guild) Permissions(m Member) (p Permissions) {
	if m.ID == g.Owner && m.ID != 0 {
		return Administrator
	}
	for _, r := range g.Roles {
		if g.holds(m, r) {
			p |= r.Permissions
		}
	}
	return p
}

// PermissionsIn applies a channel's overwrites: @everyone's, then all the roles' together, then the member's.
func (g Guild) PermissionsIn(ch Channel, m Member) Permissions {
	p := g.Permissions(m)
	if p.Has(Administrator) {
		return p
	}
	for _, layer := range [][]uint64{{g.ID}, m.Roles, {m.ID}} {
		var allow, deny Permissions
		for _, o := range ch.Overwrites {
			if slices.Contains(layer, o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		p = p&^deny | allow
	}
	switch {
	case ch.Deleted || ch.Unknown || !p.Has(ViewChannel):
		return 0
	case ch.Thread:
		return p.InThread()
	}
	return p
}

// InThread makes SendMessages stand for SendMessagesInThreads, which is what counts there.
func (p Permissions) InThread() Permissions {
	if p.Has(SendMessagesInThreads) {
		return p | SendMessages
	}
	return p &^ SendMessages
}

// CanGive takes Manage Roles and a higher role, or owning the server. Nobody can give @everyone or an integration's role.
func (g Guild) CanGive(m Member, target Role) bool {
	if target.Managed || target.ID == g.ID {
		return false
	}
	above := func(r Role) bool {
		// Of two roles in one position, the older stands higher.
		return r.ID != g.ID && g.holds(m, r) && (r.Position > target.Position || r.Position == target.Position && r.ID < target.ID)
	}
	return m.ID == g.Owner || g.Permissions(m).Has(ManageRoles) && slices.ContainsFunc(g.Roles, above)
}

// Moderates reports whether a role gives a moderating permission that not everyone has, in the server or by an overwrite.
func (g Guild) Moderates(r Role, overwrites []Overwrite) bool {
	granted := r.Permissions &^ g.Permissions(Member{})
	for _, o := range overwrites {
		if o.ID == r.ID {
			granted |= o.Allow
		}
	}
	return granted&moderating != 0
}
