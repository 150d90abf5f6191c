package discordtest

import (
	"encoding/hex"
	"encoding/json"
	"maps"
)

// Application returns one of the application's fields, as JSON.
func (s *Server) Application(field string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, _ := json.Marshal(s.opts.Application[field]) // as the route would encode it
	return string(data)
}

func (s *Server) application(request) (any, *refusal) {
	app := fields{"id": text(AppID), "name": "Mastermind", "verify_key": hex.EncodeToString(s.PublicKey()), "interactions_endpoint_url": nil}
	if len(s.endpoints) > 0 {
		app["interactions_endpoint_url"] = s.endpoints[0]
	}
	maps.Copy(app, s.opts.Application)
	return app, nil
}

// editApplication replaces each field whole.
func (s *Server) editApplication(r request) (any, *refusal) {
	var change fields
	if err := json.Unmarshal(r.body, &change); err != nil {
		return nil, broken("the body is not JSON: %v", err)
	}
	if s.opts.Application["bot_public"] == false && (change["install_params"] != nil || change["integration_types_config"] != nil) {
		return nil, broken("a private application cannot have install fields")
	}
	edited := fields{}
	maps.Copy(edited, s.opts.Application)
	maps.Copy(edited, change)
	s.opts.Application = edited
	return s.application(r)
}
