package discordtest

import (
	"net/http"
	"slices"
	"time"
)

func (s *Server) callback(r request) (any, *refusal) {
	c := s.calls[r.PathValue("token")]
	if c == nil || c.id != r.id("id") {
		return nil, unknown(10062, "interaction")
	}
	refused := s.respond(c, r.Header.Get("Content-Type"), r.body)
	if m := s.messages[c.original]; refused == nil && m != nil && r.URL.Query().Get("with_response") == "true" {
		return fields{"resource": fields{"message": m.wire()}}, nil
	}
	return nil, refused
}

// respond takes a first response, from the callback route or from an endpoint.
func (s *Server) respond(c *Call, contentType string, body []byte) *refusal {
	if c.response != 0 {
		return &refusal{status: http.StatusBadRequest, code: 40060, message: "Interaction has already been acknowledged."}
	}
	if time.Since(c.sent) > s.opts.Window {
		return unknown(10062, "interaction")
	}
	var first struct {
		Type int
		Data draft
	}
	uploads, refused := decode(contentType, body, &first)
	if refused != nil {
		return refused
	}
	d := first.Data
	d.uploads = uploads
	if (first.Type == 8) != (c.kind == typeAutocomplete) || (first.Type == 6 || first.Type == 7) && c.source == 0 || first.Type == 9 && c.kind == typeModal {
		return broken("response %d cannot answer interaction %d", first.Type, c.kind)
	}
	m, refused := s.firstMessage(c, first.Type, d)
	if refused != nil {
		return refused
	}
	c.response, c.original, c.pending = first.Type, m.ID, first.Type == 5
	if first.Type == 4 || first.Type == 5 {
		c.created = append(c.created, m.ID)
	}
	if first.Type == 5 || first.Type == 6 {
		c.wake()
	} else {
		c.show(m)
	}
	return nil
}

func (s *Server) firstMessage(c *Call, response int, d draft) (Message, *refusal) {
	switch response {
	case 4:
		return s.createReply(d, c)
	case 5:
		m := Message{ID: s.NewID(), Channel: c.channel, Private: d.Flags == ephemeral, origin: c.id}
		s.messages[m.ID] = &m
		return m, nil
	case 6:
		return Message{ID: c.source}, nil
	case 7:
		return s.change(d, c.source)
	case 8:
		if d.Choices == nil {
			return Message{}, broken("the choices are missing")
		}
		_, refused := checkChoices(*d.Choices)
		return Message{Choices: *d.Choices}, refused
	case 9:
		m, refused := d.modal()
		m.origin = c.source
		return m, refused
	default:
		return Message{}, broken("there is no response %d", response)
	}
}

func (s *Server) createReply(d draft, c *Call) (Message, *refusal) {
	if c.hidden {
		d.Flags |= ephemeral
	}
	return s.create(d, c.channel, c.id)
}

func (s *Server) followUp(r request) (any, *refusal) {
	c := s.calls[r.PathValue("token")]
	if c == nil || c.response == 0 {
		return nil, unknown(10015, "Webhook")
	}
	d, refused := readDraft(r)
	if refused != nil {
		return nil, refused
	}
	if c.followUps++; c.ownInstall && c.followUps > 5 {
		return nil, broken("a user's own install allows five follow-ups")
	}
	if refused := s.spend(limit{30, time.Minute}, c.channel); refused != nil {
		return nil, refused
	}
	var m Message
	if c.pending { // it fills the placeholder, whatever its own flags say
		m, refused = s.change(d, c.original)
	} else {
		m, refused = s.createReply(d, c)
	}
	if refused != nil {
		return nil, refused
	}
	c.pending, c.created = false, append(c.created, m.ID)
	c.show(m)
	return m.wire(), nil
}

func (s *Server) changeReply(r request) (any, *refusal) {
	c := s.calls[r.PathValue("token")]
	if c == nil || c.response == 0 {
		return nil, unknown(10015, "Webhook")
	}
	id := r.id("message")
	if r.PathValue("message") == "@original" {
		id = c.original
	} else if !slices.Contains(c.created, id) {
		return nil, broken("message %d is not this token's", id)
	}
	if r.Method == http.MethodDelete {
		c.pending = c.pending && id != c.original
		delete(s.messages, id)
		return nil, nil
	}
	d, refused := readDraft(r)
	if refused != nil {
		return nil, refused
	}
	m, refused := s.change(d, id)
	if refused != nil {
		return nil, refused
	}
	c.pending = c.pending && id != c.original
	c.show(m)
	return m.wire(), nil
}
