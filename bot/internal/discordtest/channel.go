package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/rights"
)

// Overwrite changes what a role or a member may do in a channel. @everyone's ID is the server's.
type Overwrite struct {
	ID    uint64             `json:"id,string"`
	Allow rights.Permissions `json:"allow,string"`
	Deny  rights.Permissions `json:"deny,string"`
}

// ChannelType is Discord's number for a kind of channel.
type ChannelType int

// The types of channel, apart from plain text channels and threads.
const (
	Voice    ChannelType = 2
	Category ChannelType = 4
	Stage    ChannelType = 13
	Forum    ChannelType = 15
	Media    ChannelType = 16
)

type channel struct {
	kind             ChannelType
	guild, parent    uint64
	overwrites       []Overwrite
	forbidden        bool
	private, joined  bool // of a thread
	archived, locked bool
	history          []uint64 // all that is public
}

// SetOverwrites replaces the overwrites that a channel reports. To refuse posts, use Forbid.
func (s *Server) SetOverwrites(channel uint64, overwrites ...Overwrite) {
	s.locked(func() { s.channels[channel].overwrites = overwrites })
}

// Forbid hides a channel from the bot, or shows it again. Interactions go on.
func (s *Server) Forbid(channel uint64, forbidden bool) {
	s.locked(func() { s.channels[channel].forbidden = forbidden })
}

// Archive archives a thread, and may lock it too.
func (s *Server) Archive(thread uint64, locked bool) {
	s.locked(func() { s.channels[thread].archived, s.channels[thread].locked = true, locked })
}

// MakeVoice turns a channel into a voice channel. An overwrite that denies Connect closes its chat to the bot.
func (s *Server) MakeVoice(channel uint64) { s.SetType(channel, Voice) }

// SetType turns a text channel into another kind.
func (s *Server) SetType(channel uint64, kind ChannelType) {
	s.locked(func() { s.channels[channel].kind = kind })
}

// MakePrivate turns a thread into a private one, which the bot sees once it is added or has Manage Threads.
func (s *Server) MakePrivate(thread uint64) { s.locked(func() { s.channels[thread].private = true }) }

// AddBot makes the bot a member of a thread, as a mention there does, or removes it.
func (s *Server) AddBot(thread uint64, member bool) {
	s.locked(func() { s.channels[thread].joined = member })
}

// DeleteChannel removes a channel.
func (s *Server) DeleteChannel(channel uint64) { s.locked(func() { delete(s.channels, channel) }) }

// Chatter adds people's messages to a channel's history.
func (s *Server) Chatter(channel uint64, messages int) {
	s.locked(func() {
		for range messages {
			m := &Message{ID: s.NewID(), Channel: channel, Content: "Hello", foreign: true}
			s.messages[m.ID], s.channels[channel].history = m, append(s.channels[channel].history, m.ID)
		}
	})
}

// Posts returns what the bot has sent to a channel unasked, oldest first.
func (s *Server) Posts(channel uint64) (posts []Message) {
	s.locked(func() {
		for _, id := range s.channels[channel].history {
			if m := s.messages[id]; m != nil && !m.foreign && m.origin == 0 {
				posts = append(posts, *m)
			}
		}
	})
	return posts
}

// ForgetNonces lets the few minutes pass for which a nonce prevents a second post.
func (s *Server) ForgetNonces() { s.locked(func() { clear(s.nonces) }) }

func (s *Server) channelOf(r request) (*channel, *refusal) {
	switch ch := s.channels[r.id("channel")]; {
	case ch == nil:
		return nil, unknown(10003, "Channel")
	case ch.forbidden || ch.guild != 0 && s.guilds[ch.guild] == nil:
		return nil, forbidden(50001)
	case ch.private && !ch.joined && !s.guilds[ch.guild].botHas(rights.ManageThreads):
		return nil, forbidden(50001)
	default:
		return ch, nil
	}
}

func (s *Server) getChannel(r request) (any, *refusal) {
	ch, refused := s.channelOf(r)
	if refused != nil {
		return nil, refused
	}
	w := s.channelWire(r.id("channel"), ch.guild, ch.parent)
	if w["permission_overwrites"] = ch.overwrites; ch.parent != 0 {
		w["thread_metadata"] = fields{"archived": ch.archived, "locked": ch.locked}
	}
	return w, nil
}

func (s *Server) listChannels(r request) (any, *refusal) {
	if s.guilds[r.id("guild")] == nil {
		return nil, unknown(10004, "Guild")
	}
	listed := []fields{}
	for id, ch := range s.channels {
		if ch.guild == r.id("guild") && ch.parent == 0 {
			listed = append(listed, fields{"id": text(id), "permission_overwrites": ch.overwrites})
		}
	}
	return listed, nil
}

// writable is channelOf, for a request that writes.
func (s *Server) writable(r request) (*channel, *refusal) {
	ch, refused := s.channelOf(r)
	switch {
	case refused != nil:
		return nil, refused
	case ch.kind == Voice && slices.ContainsFunc(ch.overwrites, func(o Overwrite) bool { return o.Deny&rights.Connect != 0 }):
		return nil, forbidden(50001)
	case ch.guild != 0 && s.guilds[ch.guild].timedOut():
		return nil, forbidden(50013)
	}
	return ch, nil
}

func (s *Server) reopenThread(r request) (any, *refusal) {
	ch, refused := s.writable(r)
	if refused != nil {
		return nil, refused
	}
	var change struct{ Archived *bool }
	if _, refused := decode(r.Header.Get("Content-Type"), r.body, &change); refused != nil {
		return nil, refused
	}
	switch {
	case ch.parent == 0 || change.Archived == nil || *change.Archived:
		return nil, broken("the bot may change a channel only to reopen a thread")
	case ch.locked:
		return nil, forbidden(50013)
	}
	ch.archived = false
	return s.getChannel(r)
}

func (s *Server) joinThread(r request) (any, *refusal) {
	ch, refused := s.channelOf(r)
	switch {
	case refused != nil:
		return nil, refused
	case ch.parent == 0:
		return nil, broken("only a thread can be joined")
	case ch.archived:
		return nil, &refusal{status: http.StatusBadRequest, code: 50083, message: "Thread is archived"}
	}
	ch.joined = true
	return nil, nil
}

// channelWire needs the server's lock to be held.
func (s *Server) channelWire(id, guild, parent uint64) fields {
	switch ch := cmp.Or(s.channels[id], new(channel)); {
	case guild == 0:
		return fields{"id": text(id), "type": 1}
	case ch.kind != 0:
		return fields{"id": text(id), "type": int(ch.kind)}
	case ch.private:
		return fields{"id": text(id), "type": 12, "parent_id": text(parent)}
	case parent != 0:
		return fields{"id": text(id), "type": 11, "parent_id": text(parent)}
	default:
		return fields{"id": text(id), "type": 0, "parent_id": text(guild + 1)} // its category
	}
}

func (s *Server) post(r request) (any, *refusal) {
	ch, refused := s.writable(r)
	if refused != nil {
		return nil, refused
	}
	if ch.locked {
		return nil, forbidden(160005)
	}
	ch.archived = false
	d, refused := readDraft(r)
	if refused != nil {
		return nil, refused
	}
	if len(d.Nonce) > 25 || d.Flags != 0 {
		return nil, broken("a post with the nonce %q and the flags %d", d.Nonce, d.Flags)
	}
	if id := s.nonces[d.Nonce]; id != 0 && d.Enforce {
		if earlier := s.messages[id]; earlier != nil {
			return earlier.wire(), nil
		}
		return nil, unknown(10008, "Message")
	}
	if refused := s.spend(limit{5, 5 * time.Second}, r.id("channel")); refused != nil {
		return nil, refused
	}
	m, refused := s.create(d, r.id("channel"), 0)
	if refused != nil {
		return nil, refused
	}
	s.nonces[d.Nonce] = m.ID
	return m.wire(), nil
}

func (s *Server) editPost(r request) (any, *refusal) {
	if ch, refused := s.writable(r); refused != nil {
		return nil, refused
	} else if ch.archived {
		return nil, &refusal{status: http.StatusBadRequest, code: 50083, message: "Thread is archived"}
	}
	if m := s.messages[r.id("message")]; m == nil || m.Private || m.Channel != r.id("channel") {
		return nil, unknown(10008, "Message")
	}
	d, refused := readDraft(r)
	if refused != nil {
		return nil, refused
	}
	m, refused := s.change(d, r.id("message"))
	return m.wire(), refused
}

// page returns the first IDs after the request's "after", which must be in order.
func page(r request, ids []uint64, most int) ([]uint64, *refusal) {
	limit, _ := strconv.Atoi(r.URL.Query().Get("limit")) // 0 is refused
	first, _ := slices.BinarySearch(ids, number(r.URL.Query().Get("after"))+1)
	return ids[first:min(first+max(limit, 0), len(ids))], count("limit", limit, 1, most)
}

func (s *Server) history(r request) (any, *refusal) {
	ch, refused := s.channelOf(r)
	if refused != nil {
		return nil, refused
	}
	ch.history = slices.DeleteFunc(ch.history, func(id uint64) bool { return s.messages[id] == nil })
	ids, refused := page(r, ch.history, 100)
	listed := []fields{}
	for _, id := range slices.Backward(ids) {
		listed = append(listed, s.messages[id].wire())
	}
	return listed, refused
}
