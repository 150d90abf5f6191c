package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

// The types of interaction.
const (
	interactionPing         = 1
	interactionCommand      = 2
	interactionComponent    = 3
	interactionAutocomplete = 4
	interactionModal        = 5
)

// groupChannel is the type of a chat between more than two people.
const groupChannel = 3

// wireInteraction holds only what the bot needs, so that nothing else can fail to decode.
type wireInteraction struct {
	ID, Token, Locale string
	Type              int
	App               string `json:"application_id"`
	AppPermissions    string `json:"app_permissions"`
	GuildID           string `json:"guild_id"`
	GuildLocale       string `json:"guild_locale"`
	ChannelID         string `json:"channel_id"`
	Context           int
	Installs          map[string]json.RawMessage `json:"authorizing_integration_owners"`
	Channel           struct {
		ID     string
		Type   int
		Parent string `json:"parent_id"`
	}
	User    wireUser
	Member  wireMember
	Message struct {
		ID     string
		Flags  uint64
		Origin struct{ ID string } `json:"interaction_metadata"`
	}
	Data wireData
}

type wireMember struct {
	User              wireUser
	Nick, Permissions string
	Roles             []string
}

type wireUser struct {
	ID, Username string
	GlobalName   string `json:"global_name"`
	Bot          bool
}

type wireData struct {
	Name     string
	Options  []wireOption
	Resolved struct {
		Users    map[string]wireUser
		Members  map[string]wireMember
		Channels map[string]struct {
			Type        int
			Parent      string `json:"parent_id"`
			Permissions string
		}
	}
	CustomID   string `json:"custom_id"`
	Components []wireAnswer
}

type wireOption struct {
	Type    int
	Name    string
	Value   json.RawMessage
	Focused bool
	Options []wireOption
}

var errPing = errors.New("a ping")

// readInteraction returns nil if there is no way to answer. An error beside an
// interaction says what was left out of it. No error quotes the event's text.
func readInteraction(raw []byte) (*interaction, error) {
	var w wireInteraction
	skipped := json.Unmarshal(raw, &w) // it reads on past a field of the wrong type
	if w.Type == interactionPing {
		return nil, errPing
	}
	in := &interaction{webhook: webhook{url.PathEscape(w.App), url.PathEscape(w.Token)}, arrived: time.Now()}
	if in.ID = parseID(w.ID); in.ID == 0 || in.token == "" {
		return nil, cmp.Or(skipped, errors.New("the ID or the token is missing"))
	}
	in.readContext(&w)
	err := in.readData(w.Type, &w.Data)
	switch {
	case in.User.ID == 0 || in.Channel == 0:
		err = errors.New("the user or the channel is missing")
	case in.Guild == 0 && w.Member.User.ID != "":
		err = errors.New("the member's server is missing")
	case err == nil && skipped != nil:
		// Only the first fault is reported, and one in the data would change what was asked for.
		err = json.Unmarshal(raw, new(struct{ Data wireData }))
	}
	in.unreadable = err != nil
	return in, cmp.Or(err, skipped)
}

// readContext reads who asks, and where.
func (in *interaction) readContext(w *wireInteraction) {
	in.Application, in.Guild, in.Channel = parseID(w.App), parseID(w.GuildID), parseID(cmp.Or(w.ChannelID, w.Channel.ID))
	if isThread(w.Channel.Type) {
		in.Parent = parseID(w.Channel.Parent)
	}
	in.Voice, in.Private = isVoice(w.Channel.Type), w.Channel.Type == privateThread
	in.GroupChat = in.Guild == 0 && (w.Context == contextPrivateChannel || w.Channel.Type == groupChannel)
	in.NoBot = in.GroupChat || in.Guild != 0 && w.installed(installForUser) && !w.installed(installInGuild)
	in.Locale, in.GuildLocale = w.Locale, w.GuildLocale
	in.User, in.Roles = cmp.Or(w.Member.User, w.User).named(w.Member.Nick), parseIDs(w.Member.Roles)
	in.Permissions, in.BotPermissions = parsePermissions(w.Member.Permissions), parsePermissions(w.AppPermissions)
	in.Source, in.origin = parseID(w.Message.ID), parseID(w.Message.Origin.ID)
	in.FromPrivate = w.Message.Flags&flagEphemeral != 0
}

func (w *wireInteraction) installed(install int) bool {
	return w.Installs[strconv.Itoa(install)] != nil
}

func (u wireUser) named(nick string) chat.User {
	user := chat.User{ID: parseID(u.ID), Name: u.Username, Bot: u.Bot}
	if chat.Visible(nick) {
		user.Name = nick
	} else if chat.Visible(u.GlobalName) {
		user.Name = u.GlobalName
	}
	return user
}

func (in *interaction) readData(interactionType int, data *wireData) (err error) {
	switch interactionType {
	case interactionCommand, interactionAutocomplete:
		in.Kind, in.Command = chat.Slash, data.Name
		if interactionType == interactionAutocomplete {
			in.Kind = chat.Autocomplete
		}
		in.readResolved(data)
		err = in.readOptions(data.Options)
	case interactionComponent:
		in.Kind, in.CustomID = chat.Press, data.CustomID
	case interactionModal:
		in.Kind, in.CustomID = chat.Submit, data.CustomID
		in.readResolved(data)
		in.Options, err = readAnswers(data.Components)
	default:
		return fmt.Errorf("the type %d is unknown", interactionType)
	}
	if data.Name == "" && data.CustomID == "" {
		return errors.New("it names no command, button or modal")
	}
	return err
}

// readResolved reads what Discord tells of the users and channels that the options name.
func (in *interaction) readResolved(data *wireData) {
	named := &data.Resolved
	if len(named.Users) > 0 {
		in.Users = map[uint64]chat.User{}
	}
	for id, u := range named.Users {
		in.Users[parseID(id)] = u.named(named.Members[id].Nick)
	}
	if len(named.Members)+len(named.Channels) == 0 {
		return
	}
	in.Members, in.Channels, in.Named = map[uint64]chat.Member{}, map[uint64]rights.Permissions{}, map[uint64]rights.NamedChannel{}
	for id, m := range named.Members {
		in.Members[parseID(id)] = chat.Member{Roles: parseIDs(m.Roles), Permissions: parsePermissions(m.Permissions)}
	}
	for id, ch := range named.Channels {
		p := parsePermissions(ch.Permissions)
		if isThread(ch.Type) {
			p = p.InThread()
			in.Named[parseID(id)] = rights.NamedChannel{Parent: parseID(ch.Parent), Private: ch.Type == privateThread}
		} else if ch.Type == category {
			in.Named[parseID(id)] = rights.NamedChannel{Category: true}
		}
		if ch.Permissions != "" {
			in.Channels[parseID(id)] = p
		}
	}
}

func (in *interaction) readOptions(options []wireOption) error {
	for _, o := range options {
		if o.Type == optionSubcommand || o.Type == optionGroup {
			in.Command += " " + o.Name
			return in.readOptions(o.Options)
		}
		if in.Options == nil {
			in.Options = make(map[string]string, len(options))
		}
		if o.Focused {
			in.Focused = o.Name
		}
		var value any
		_ = json.Unmarshal(o.Value, &value) // an option that is being typed may have none
		switch v := value.(type) {
		case nil:
		case string:
			in.Options[o.Name] = v
		case float64:
			in.Options[o.Name] = strconv.FormatFloat(v, 'f', -1, 64)
		case bool:
			in.Options[o.Name] = strconv.FormatBool(v)
		default:
			return fmt.Errorf("an option of type %d has a list or an object for its value", o.Type)
		}
	}
	return nil
}
