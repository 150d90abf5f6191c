package discordtest

func (s *Server) deletePost(r request) (any, *refusal) {
	if m := s.messages[r.id("message")]; m == nil || m.Private || m.foreign || m.Channel != r.id("channel") {
		return nil, unknown(10008, "Message")
	}
	delete(s.messages, r.id("message"))
	return nil, nil
}
