package app

import (
	"time"

	"mastermind/storage"
)

// sponsorTrust is how long a moderator who was seen to be allowed something with a role is taken to be so still.
const sponsorTrust = 12 * time.Hour

// Sponsor is the moderator in whose name a post gives or pings a role. The bot goes on doing
// both long after it was asked to, so the sender first asks Discord whether they still could.
type Sponsor struct {
	Player uint64 // 0 if they have erased their data, which counts as no longer being able to
}

// sponsorRole makes the caller answer for the giving of a role. They must have passed mayOfferRole or mayDecideRole.
func (t *txn) sponsorRole(role uint64) {
	t.sponsor(role, func(h *storage.Holders) *storage.Sponsor { return &h.Giver })
}

// sponsorPing makes the caller answer for the pings of a role. They must have passed mayPing.
func (t *txn) sponsorPing(role uint64) {
	t.sponsor(role, func(h *storage.Holders) *storage.Sponsor { return &h.Pinger })
}

func (t *txn) sponsor(role uint64, field func(*storage.Holders) *storage.Sponsor) {
	if role == 0 {
		return
	}
	holders, _ := t.Holders().Get(role)
	*field(&holders) = storage.Sponsor{Player: t.caller.Player, At: t.now}
	t.Holders().Put(role, holders)
	t.addMember(t.caller.person(), nil)
}

// sponsorToCheck is nil if the sponsor was checked lately, or if there is none because Release 1 recorded none.
func (t *txn) sponsorToCheck(s storage.Sponsor) *Sponsor {
	if s.At == 0 || t.now < s.At.Add(sponsorTrust) {
		return nil
	}
	return &Sponsor{s.Player}
}

// ExportRole is a role of which a player is the sponsor.
type ExportRole struct {
	Role   uint64 `json:"role,string"`
	Given  bool   `json:"given"`
	Pinged bool   `json:"pinged"`
}

func (e *eraser) fromSponsors(role uint64, holders storage.Holders) {
	for _, s := range []*storage.Sponsor{&holders.Giver, &holders.Pinger} {
		if s.Player == e.player {
			s.Player = 0
			e.Holders().Put(role, holders)
		}
	}
}
