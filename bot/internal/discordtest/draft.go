package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"strings"
	"unicode/utf16"
)

const ephemeral = 64

// draft is the body of a request that makes or changes a message. A nil field was left out.
type draft struct {
	Content     *string
	Embeds      *[]Embed
	Components  *[]Component
	Attachments *[]struct{ ID, Filename, Description string }
	Mentions    *struct{ Parse, Users, Roles []string } `json:"allowed_mentions"`
	Flags       int
	Nonce       string
	Reference   struct {
		Message uint64 `json:"message_id,string"`
		Needed  bool   `json:"fail_if_not_exists"`
	} `json:"message_reference"`
	Enforce bool `json:"enforce_nonce"`

	CustomID string `json:"custom_id"`
	Title    string
	Choices  *[]Choice

	uploads map[string]File // by form field
}

// decode reads JSON or a form into v, and refuses fields that it does not know.
func decode[T any](contentType string, body []byte, v *T) (map[string]File, *refusal) {
	uploads := map[string]File{}
	switch kind, params, _ := mime.ParseMediaType(contentType); kind {
	case "application/json":
	case "multipart/form-data":
		form := multipart.NewReader(bytes.NewReader(body), params["boundary"])
		for {
			part, err := form.NextPart()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				return nil, broken("the form: %v", err)
			}
			data, _ := io.ReadAll(part) // a short part fails the next one
			uploads[part.FormName()] = File{Name: part.FileName(), Data: data}
		}
		body = uploads["payload_json"].Data
		delete(uploads, "payload_json")
	default:
		return nil, broken("the Content-Type is %q", contentType)
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(v); err != nil {
		return nil, broken("the body: %v", err)
	}
	return uploads, nil
}

func readDraft(r request) (d draft, refused *refusal) {
	uploads, refused := decode(r.Header.Get("Content-Type"), r.body, &d)
	d.uploads = uploads
	return d, refused
}

// apply returns m with the draft's changes. What the draft leaves out stays.
func (d draft) apply(m Message) (Message, *refusal) {
	if d.Mentions == nil || d.Mentions.Parse == nil || len(d.Mentions.Parse) > 0 {
		return m, broken("mentions are not silenced, so users' text could ping")
	}
	if d.Content != nil {
		m.Content = *d.Content
	}
	if d.Embeds != nil {
		m.Embeds = *d.Embeds
	}
	if d.Components != nil {
		m.Rows = *d.Components
	}
	if d.Attachments != nil {
		m.Files = nil
		for _, a := range *d.Attachments {
			f, ok := d.uploads["files["+a.ID+"]"]
			if !ok || f.Name != a.Filename {
				return m, broken("attachment %q matches no upload", a.ID)
			}
			f.Description = a.Description
			m.Files = append(m.Files, f)
		}
	} else if len(d.uploads) > 0 {
		return m, broken("the uploads are not listed")
	}
	return m, cmp.Or(checkMessage(m), count("allowed users", len(d.Mentions.Users), 0, 100))
}

// create makes and keeps a new message.
func (s *Server) create(d draft, channel, origin uint64) (Message, *refusal) {
	m, refused := d.apply(Message{ID: s.NewID(), Channel: channel, Private: d.Flags&ephemeral != 0, RepliesTo: d.Reference.Message, origin: origin})
	if refused != nil {
		return m, refused
	}
	for _, user := range d.Mentions.Users {
		if strings.Contains(m.Content, "<@"+user+">") {
			m.Pings = append(m.Pings, number(user))
		}
	}
	for _, role := range d.Mentions.Roles {
		if strings.Contains(m.Content, "<@&"+role+">") {
			m.Pings = append(m.Pings, number(role))
		}
	}
	s.noteEmbeds(m)
	s.messages[m.ID] = &m
	if ch := s.channels[channel]; ch != nil && !m.Private && (origin == 0 || s.opts.Remember == 0) {
		ch.history = append(ch.history, m.ID)
	}
	return m, nil
}

func (s *Server) change(d draft, id uint64) (Message, *refusal) {
	old := s.messages[id]
	if old == nil {
		return Message{}, unknown(10008, "Message")
	}
	m, refused := d.apply(*old)
	if refused == nil {
		*old = m
		s.noteEmbeds(m)
	}
	return m, refused
}

// AllowEmbeds keeps a message that is too long for everyone to see from failing the test.
func (s *Server) AllowEmbeds() { s.locked(func() { s.embeds = true }) }

func (s *Server) noteEmbeds(m Message) {
	if len(m.Embeds) > 0 && !s.embeds {
		s.violations = append(s.violations, "with link previews off, nobody sees the end of:\n"+m.Text())
	}
}

func checkMessage(m Message) *refusal {
	if strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Rows)+len(m.Files) == 0 {
		return broken("the message is empty")
	}
	found := []*refusal{
		size("content", m.Content, 0, 2000),
		count("embeds", len(m.Embeds), 0, 1), count("rows", len(m.Rows), 0, 5), count("files", len(m.Files), 0, 10),
	}
	for _, e := range m.Embeds {
		found = append(found, size("description", e.Description, 1, 4096))
	}
	for _, f := range m.Files {
		found = append(found, size("alt text", f.Description, 0, 1024), count("bytes", len(f.Data), 0, 10<<20))
	}
	return cmp.Or(append(found, checkButtons(m.Rows))...)
}

func checkButtons(rows []Component) *refusal {
	var found []*refusal
	used := map[string]bool{}
	for _, row := range rows {
		found = append(found, count("row type", row.Type, 1, 1), count("buttons in a row", len(row.Components), 1, 5))
		for _, b := range row.Components {
			switch {
			case used[b.CustomID]:
				return broken("custom_id %q is there twice", b.CustomID)
			case b.Emoji != nil && b.Emoji.Name == "", b.Emoji == nil && b.Label == "":
				return broken("button %q is blank, or its emoji is", b.CustomID)
			}
			used[b.CustomID] = true
			found = append(found, count("button type", b.Type, 2, 2), count("button style", b.Style, 1, 4),
				size("custom_id", b.CustomID, 1, 100), size("label", b.Label, 0, 80))
		}
	}
	return cmp.Or(found...)
}

func units(s string) int { return len(utf16.Encode([]rune(s))) }

func size(what, s string, least, most int) *refusal { return count(what, units(s), least, most) }

func count(what string, n, least, most int) *refusal {
	if n < least || n > most {
		return broken("%s: %d is outside %d to %d", what, n, least, most)
	}
	return nil
}
