package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"time"
	"unicode/utf8"
)

// Listing is an entry in a server's list of scheduled events.
type Listing struct {
	ID          uint64    `json:"id,string"`
	Creator     uint64    `json:"creator_id,string"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Privacy     int       `json:"privacy_level"`
	Type        int       `json:"entity_type"`
	Starts      time.Time `json:"scheduled_start_time"`
	Ends        time.Time `json:"scheduled_end_time"`
	Place       struct {
		Location string `json:"location"`
	} `json:"entity_metadata"`
}

// Listings returns a server's scheduled events.
func (s *Server) Listings(guild uint64) (listings []Listing) {
	s.locked(func() { listings = slices.Clone(s.guilds[guild].listings) })
	return listings
}

func (s *Server) getListings(r request) (any, *refusal) {
	g := s.guilds[r.id("guild")]
	if g == nil {
		return nil, unknown(10004, "Guild")
	}
	return append([]Listing{}, g.listings...), nil
}

// listing finds the one that a request names.
func (s *Server) listing(r request) (*guild, int, *refusal) {
	g := s.guilds[r.id("guild")]
	if g == nil {
		return nil, 0, unknown(10004, "Guild")
	}
	i := slices.IndexFunc(g.listings, func(l Listing) bool { return l.ID == r.id("listing") })
	if i < 0 && r.Method != http.MethodPost {
		return nil, 0, unknown(10070, "Guild Scheduled Event")
	}
	return g, i, nil
}

func (s *Server) saveListing(r request) (any, *refusal) {
	g, i, refused := s.listing(r)
	if refused != nil {
		return nil, refused
	}
	l := Listing{ID: s.NewID(), Creator: BotID}
	if i >= 0 {
		l = g.listings[i]
	}
	_, refused = decode(r.Header.Get("Content-Type"), r.body, &l)
	refused = cmp.Or(refused,
		count("characters of a name", utf8.RuneCountInString(l.Name), 1, 100),
		count("characters of a description", utf8.RuneCountInString(l.Description), 0, 1000),
		count("characters of a location", len(l.Place.Location), 1, 100),
	)
	switch {
	case refused != nil:
		return nil, refused
	case l.Privacy != 2 || l.Type != 3 || l.Starts.IsZero() || !l.Ends.After(l.Starts):
		return nil, broken("the scheduled event is %+v", l)
	case i >= 0:
		g.listings[i] = l
	default:
		g.listings = append(g.listings, l)
	}
	return l, nil
}

func (s *Server) deleteListing(r request) (any, *refusal) {
	g, i, refused := s.listing(r)
	if refused == nil {
		g.listings = slices.Delete(g.listings, i, i+1)
	}
	return nil, refused
}
