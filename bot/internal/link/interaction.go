package link

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"mastermind/bot/internal/chat"
)

// interaction is a request, with what it takes to answer it.
type interaction struct {
	chat.Request
	webhook
	arrived time.Time

	source uint64 // the message whose button was pressed; 0 if none
	origin uint64 // the interaction which that message answered; 0 if unknown

	// inline, if set, takes the first response for an HTTP request that waits. Closing
	// it instead says that the response went by the callback route, or that there is none.
	inline chan<- []byte
}

// webhook reaches an interaction's messages, for 15 minutes.
type webhook struct{ app, token string }

const original = "@original"

func (w webhook) path() string { return "/webhooks/" + w.app + "/" + w.token }

func (w webhook) messagePath(message string) string { return w.path() + "/messages/" + message }

// newInteraction takes what discordgo made of raw, which may be nothing or only a
// part. It returns nil if there is no way to answer.
func newInteraction(i *discordgo.Interaction, raw []byte) *interaction {
	if i == nil || i.ID == "" {
		i = salvage(raw)
	}
	in := &interaction{webhook: webhook{url.PathEscape(i.AppID), url.PathEscape(i.Token)}, arrived: time.Now()}
	in.ID, in.Guild, in.Channel = parseID(i.ID), parseID(i.GuildID), parseID(i.ChannelID)
	if in.ID == 0 || in.token == "" {
		return nil
	}
	in.BotPermissions, in.Locale = chat.Permissions(i.AppPermissions), string(i.Locale)
	if i.GuildLocale != nil {
		in.GuildLocale = string(*i.GuildLocale)
	}
	if m := i.Member; m != nil {
		in.User, in.Roles, in.Permissions = newUser(m.User, m), parseIDs(m.Roles), chat.Permissions(m.Permissions)
	} else {
		in.User = newUser(i.User, nil)
	}
	if m := i.Message; m != nil {
		in.source, in.FromPrivate = parseID(m.ID), m.Flags&flagEphemeral != 0
	}
	in.readDropped(raw)
	if in.User.ID != 0 && in.Channel != 0 {
		in.readData(i)
	}
	return in
}

// salvage reads enough of an interaction to say that it failed, in the user's language.
func salvage(raw []byte) *discordgo.Interaction {
	var least struct {
		ID, Token string
		App       string `json:"application_id"`
		Guild     string `json:"guild_id"`
		Locale    discordgo.Locale
		User      *discordgo.User
		Member    struct{ User *discordgo.User }
	}
	_ = json.Unmarshal(raw, &least) // whatever could be read is kept
	return &discordgo.Interaction{
		ID: least.ID, Token: least.Token, AppID: least.App, GuildID: least.Guild,
		Locale: least.Locale, User: cmp.Or(least.Member.User, least.User),
	}
}

// readDropped reads the fields that discordgo drops. Searching for them costs far less than decoding.
func (in *interaction) readDropped(raw []byte) {
	if !bytes.Contains(raw, []byte(`parent_id"`)) && (in.source == 0 || !bytes.Contains(raw, []byte(`interaction_metadata"`))) {
		return
	}
	var dropped struct {
		Channel channel `json:"channel"`
		Message struct {
			Origin object `json:"interaction_metadata"`
		} `json:"message"`
	}
	_ = json.Unmarshal(raw, &dropped) // the request is usable without them
	if dropped.Channel.isThread() {
		in.Parent = dropped.Channel.Parent
	}
	in.origin = dropped.Message.Origin.ID
}

func (in *interaction) readData(i *discordgo.Interaction) {
	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		in.Kind, in.Command = chat.Slash, data.Name
		if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
			in.Kind = chat.Autocomplete
		}
		in.readOptions(data.Options)
		if r := data.Resolved; r != nil && len(r.Users) > 0 {
			in.Users = make(map[uint64]chat.User, len(r.Users))
			for id, u := range r.Users {
				in.Users[parseID(id)] = newUser(u, r.Members[id])
			}
		}
	case discordgo.MessageComponentInteractionData:
		in.Kind, in.CustomID = chat.Press, data.CustomID
	case discordgo.ModalSubmitInteractionData:
		in.Kind, in.CustomID, in.Text = chat.Submit, data.CustomID, typedText(data.Components)
	}
}

func (in *interaction) readOptions(options []*discordgo.ApplicationCommandInteractionDataOption) {
	for _, o := range options {
		if o == nil {
			continue
		}
		if o.Type == optionSubcommand || o.Type == optionGroup {
			in.Command += " " + o.Name
			in.readOptions(o.Options)
			continue
		}
		if in.Options == nil {
			in.Options = make(map[string]string, len(options))
		}
		switch v := o.Value.(type) {
		case string:
			in.Options[o.Name] = v
		case float64:
			in.Options[o.Name] = strconv.FormatFloat(v, 'f', -1, 64)
		case bool:
			in.Options[o.Name] = strconv.FormatBool(v)
		}
		if o.Focused {
			in.Focused = o.Name
		}
	}
}

func typedText(components []discordgo.MessageComponent) string {
	for _, c := range components {
		switch c := c.(type) {
		case *discordgo.ActionsRow:
			return typedText(c.Components)
		case *discordgo.TextInput:
			return c.Value
		}
	}
	return ""
}

func newUser(u *discordgo.User, m *discordgo.Member) chat.User {
	if u == nil {
		return chat.User{}
	}
	name := cmp.Or(u.GlobalName, u.Username)
	if m != nil {
		name = cmp.Or(m.Nick, name)
	}
	return chat.User{ID: parseID(u.ID), Name: name, Bot: u.Bot}
}

// scope is whose share of the work an interaction takes.
func (in *interaction) scope() uint64 { return cmp.Or(in.Guild, in.User.ID) }

// release lets a waiting HTTP request go, with the first response or with nothing.
func (in *interaction) release(response []byte) {
	if in.inline == nil {
		return
	}
	if response != nil {
		in.inline <- response
	}
	close(in.inline)
	in.inline = nil
}
