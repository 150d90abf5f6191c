package discord

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/textproto"
	"slices"
	"strconv"

	"mastermind/bot/internal/chat"
)

// The types of a first response.
const (
	respondMessage     = 4
	respondLater       = 5
	respondUpdateLater = 6
	respondUpdate      = 7
	respondChoices     = 8
	respondModal       = 9
)

const (
	flagEphemeral = 1 << 6

	componentRow    = 1
	componentButton = 2
)

// body is an encoded request.
type body struct {
	contentType string
	data        []byte
}

const jsonType = "application/json"

type response[T any] struct {
	Type int `json:"type"`
	Data T   `json:"data,omitzero"`
}

// wireMessage leaves out nil lists but sends empty ones, which is how an edit clears them.
type wireMessage struct {
	Content     *string          `json:"content,omitempty"`
	Embeds      []wireEmbed      `json:"embeds,omitzero"`
	Components  []wireComponent  `json:"components,omitzero"`
	Attachments []wireAttachment `json:"attachments,omitzero"`
	Mentions    wireMentions     `json:"allowed_mentions,omitzero"`
	Flags       int              `json:"flags,omitempty"`
	Nonce       string           `json:"nonce,omitempty"`
	Enforce     bool             `json:"enforce_nonce,omitempty"`
	RepliesTo   wireReference    `json:"message_reference,omitzero"`
}

type wireReference struct {
	Message string `json:"message_id"`
	Needed  bool   `json:"fail_if_not_exists"` // never: the guess has counted, even if its message is deleted
}

type wireMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users,omitempty"`
	Roles []string `json:"roles,omitempty"`
}

type wireEmbed struct {
	Description string `json:"description"`
}

type wireComponent struct {
	Type     int    `json:"type"`
	Style    int    `json:"style,omitempty"`
	CustomID string `json:"custom_id,omitempty"`
	Label    string `json:"label,omitempty"`
	Emoji    struct {
		Name string `json:"name"`
	} `json:"emoji,omitzero"`
	Disabled   bool            `json:"disabled,omitempty"`
	Components []wireComponent `json:"components,omitempty"`
}

type wireAttachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type wireChoices struct {
	Choices []wireChoice `json:"choices"`
}

// newMessage is m as a message of its own.
func newMessage(m chat.Message, private bool) wireMessage {
	w := wireMessage{Mentions: wireMentions{Parse: []string{}}}
	content, overflow := m.Split()
	if content != "" {
		w.Content = &content
	}
	if overflow != "" {
		w.Embeds = []wireEmbed{{overflow}}
	}
	if private {
		w.Flags = flagEphemeral
	}
	if m.PingRole != 0 {
		w.Mentions.Roles = []string{formatID(m.PingRole)}
	}
	for _, user := range m.Pings {
		if id := formatID(user); !slices.Contains(w.Mentions.Users, id) {
			w.Mentions.Users = append(w.Mentions.Users, id)
		}
	}
	for _, row := range m.Rows {
		w.Components = append(w.Components, newRow(row))
	}
	for i, f := range m.Files {
		w.Attachments = append(w.Attachments, wireAttachment{strconv.Itoa(i), f.Name, f.Description})
	}
	return w
}

// replacement is m as an edit that leaves nothing of the old message.
func replacement(m chat.Message) wireMessage {
	w := newMessage(m, false)
	w.Content = cmp.Or(w.Content, new(""))
	w.Embeds, w.Components, w.Attachments = notNil(w.Embeds), notNil(w.Components), notNil(w.Attachments)
	return w
}

func notNil[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func newRow(row []chat.Button) wireComponent {
	buttons := make([]wireComponent, len(row))
	for i, b := range row {
		buttons[i] = wireComponent{Type: componentButton, Style: buttonStyle(b.Style), CustomID: b.ID, Label: b.Label, Disabled: b.Disabled}
		buttons[i].Emoji.Name = b.Emoji
	}
	return wireComponent{Type: componentRow, Components: buttons}
}

func buttonStyle(s chat.Style) int {
	switch s {
	case chat.Primary:
		return 1
	case chat.Success:
		return 3
	case chat.Danger:
		return 4
	default:
		return 2
	}
}

// encode writes one of this package's wire types as JSON or, with files, as a form.
// Those types cannot fail to encode, and a buffer cannot fail to take them.
func encode(payload any, files ...chat.File) body {
	var buf bytes.Buffer
	if len(files) == 0 {
		encoder := json.NewEncoder(&buf)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(payload)
		return body{jsonType, buf.Bytes()}
	}
	form := multipart.NewWriter(&buf)
	add := func(disposition, contentType string, data []byte) {
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}})
		_, _ = part.Write(data)
	}
	add(`form-data; name="payload_json"`, jsonType, encode(payload).data)
	for i, f := range files {
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), f.Name), cmp.Or(f.ContentType, "application/octet-stream"), f.Data)
	}
	_ = form.Close()
	return body{form.FormDataContentType(), buf.Bytes()}
}
