package discordtest

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/rights"
)

// Sets of permissions. In a new server everyone is a Member, and the bot also has a
// role at BotPosition with Manage Roles.
const (
	Member    = rights.ViewChannel | rights.SendMessages | rights.SendMessagesInThreads | rights.EmbedLinks | rights.AttachFiles | rights.ReadMessageHistory | rights.UseExternalApps
	Moderator = Member | rights.ManageServer | rights.ManageEvents

	BotPosition = 10
)

// Role is a server's role.
type Role struct {
	ID          uint64             `json:"id,string"`
	Name        string             `json:"name"`
	Position    int                `json:"position"`
	Permissions rights.Permissions `json:"permissions,string"`
	Managed     bool               `json:"managed"`
	Mentionable bool               `json:"mentionable"`
}

type guild struct {
	owner    uint64
	roles    []Role
	held     map[uint64][]uint64 // by member: what the bot has given
	listings []Listing
	timeout  time.Time // when the bot's ends
}

func (g *guild) timedOut() bool { return time.Now().Before(g.timeout) }

func (g *guild) botHas(p rights.Permissions) bool {
	return slices.ContainsFunc(g.roles, func(r Role) bool { return slices.Contains(g.held[BotID], r.ID) && r.Permissions.Has(p) })
}

// NewGuild adds the bot to a new server.
func (s *Server) NewGuild() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Servers take turns among the shards, which go by the millisecond in the ID.
	id := s.NewID()
	for int(id>>22)%s.opts.Shards != len(s.guilds)%s.opts.Shards {
		id = s.NewID()
	}
	s.addGuild(id)
	return id
}

// Recreate adds the bot to a server whose IDs are known from stored data.
func (s *Server) Recreate(guild uint64, channels ...uint64) {
	s.locked(func() {
		s.addGuild(guild)
		for _, id := range channels {
			s.channels[id] = &channel{guild: guild}
		}
	})
}

func (s *Server) addGuild(id uint64) {
	own := Role{ID: s.NewID(), Position: BotPosition, Permissions: rights.ManageRoles, Managed: true}
	s.guilds[id] = &guild{owner: 1, roles: []Role{{ID: id, Permissions: Member}, own}, held: map[uint64][]uint64{BotID: {own.ID}}}
}

// TimeOut puts the bot in a timeout until then, by the real clock.
func (s *Server) TimeOut(guild uint64, until time.Time) {
	s.locked(func() { s.guilds[guild].timeout = until })
}

// Kick removes the bot from a server. Its commands stay, as in a server that added nothing else.
func (s *Server) Kick(guild uint64) { s.locked(func() { delete(s.guilds, guild) }) }

// SetOwner hands a server to a user.
func (s *Server) SetOwner(guild, user uint64) { s.locked(func() { s.guilds[guild].owner = user }) }

// AddRole gives a server a role, and returns it with its ID.
func (s *Server) AddRole(guild uint64, r Role) Role {
	r.ID = s.NewID()
	s.locked(func() { s.guilds[guild].roles = append(s.guilds[guild].roles, r) })
	return r
}

// GrantBot gives the bot a new role with these permissions.
func (s *Server) GrantBot(guild uint64, p rights.Permissions) {
	role := s.AddRole(guild, Role{Permissions: p})
	s.locked(func() { s.guilds[guild].held[BotID] = append(s.guilds[guild].held[BotID], role.ID) })
}

// ChangeRole replaces the role that has this one's ID.
func (s *Server) ChangeRole(guild uint64, r Role) {
	s.locked(func() {
		roles := s.guilds[guild].roles
		roles[slices.IndexFunc(roles, func(old Role) bool { return old.ID == r.ID })] = r
	})
}

// DeleteRole takes a role off a server, and off its members.
func (s *Server) DeleteRole(guild, role uint64) {
	s.locked(func() {
		g := s.guilds[guild]
		g.roles = slices.DeleteFunc(g.roles, func(r Role) bool { return r.ID == role })
		for member, held := range g.held {
			g.held[member] = slices.DeleteFunc(held, func(id uint64) bool { return id == role })
		}
	})
}

// Roles returns the roles that the bot has given a member.
func (s *Server) Roles(guild, user uint64) (held []uint64) {
	s.locked(func() { held = slices.Clone(s.guilds[guild].held[user]) })
	return held
}

func (s *Server) listGuilds(r request) (any, *refusal) {
	all := slices.Sorted(maps.Keys(s.guilds))
	if shards := uint64(s.opts.Concurrency); shards > 1 {
		shard, err := strconv.ParseUint(r.FormValue("shard"), 10, 64)
		if err != nil || shard >= shards {
			return nil, broken("the shard is %q", r.FormValue("shard"))
		}
		all = slices.DeleteFunc(all, func(id uint64) bool { return id>>22%shards != shard })
	}
	ids, refused := page(r, all, 200)
	listed := []fields{}
	for _, id := range ids {
		listed = append(listed, fields{"id": text(id)})
	}
	return listed, refused
}

func (s *Server) getGuild(r request) (any, *refusal) {
	g := s.guilds[r.id("guild")]
	if g == nil {
		return nil, unknown(10004, "Guild")
	}
	return fields{"id": r.PathValue("guild"), "owner_id": text(g.owner), "roles": slices.Clone(g.roles)}, nil
}

func (s *Server) getMember(r request) (any, *refusal) {
	g := s.guilds[r.id("guild")]
	if g == nil {
		return nil, unknown(10004, "Guild")
	}
	w := fields{"roles": texts(g.held[r.id("user")]), "communication_disabled_until": nil}
	if r.id("user") == BotID && !g.timeout.IsZero() {
		w["communication_disabled_until"] = g.timeout
	}
	return w, nil
}

func (s *Server) setRole(r request) (any, *refusal) {
	g, user, role := s.guilds[r.id("guild")], r.id("user"), r.id("role")
	if g == nil {
		return nil, unknown(10004, "Guild")
	}
	i := slices.IndexFunc(g.roles, func(r Role) bool { return r.ID == role })
	if i < 0 {
		return nil, unknown(10011, "Role")
	}
	if g.roles[i].Managed || g.roles[i].Position > BotPosition || g.timedOut() {
		return nil, forbidden(50013)
	}
	g.held[user] = slices.DeleteFunc(g.held[user], func(id uint64) bool { return id == role })
	if r.Method == http.MethodPut {
		g.held[user] = append(g.held[user], role)
	}
	return nil, nil
}

func texts(ids []uint64) []string {
	list := make([]string, len(ids))
	for i, id := range ids {
		list[i] = text(id)
	}
	return list
}
