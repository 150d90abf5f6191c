package app

import "context"

// Reach is who could give a role: that takes Manage Roles and a higher role, or owning the server.
type Reach struct {
	Caller, Bot bool
	Deleted     bool // the role no longer exists
}

// mayOfferRole refuses a winner's role unless both the caller and the bot could give it.
func mayOfferRole(ctx context.Context, c *Caller, role uint64) error {
	reach, err := reachOf(ctx, c, role)
	switch {
	case err != nil || role == 0:
		return err
	case !reach.Caller && !reach.Deleted:
		return Refusal{Reason: RoleNotYours, Subject: role}
	case !reach.Bot:
		return Refusal{Reason: RoleNotMine, Subject: role}
	}
	return nil
}

// mayDecideRole guards every tool that can change who wins a role, so that nobody gives through the bot what they could not give themselves.
func mayDecideRole(ctx context.Context, c *Caller, role uint64) error {
	reach, err := reachOf(ctx, c, role)
	if err != nil || role == 0 || reach.Caller || reach.Deleted { // a deleted role can do no harm
		return err
	}
	return Refusal{Reason: RoleNotYours, Subject: role}
}

func reachOf(ctx context.Context, c *Caller, role uint64) (Reach, error) {
	switch {
	case role == 0:
		return Reach{}, nil
	case !c.ManagesRoles:
		return Reach{}, Refusal{Reason: RoleNotYours, Subject: role}
	}
	return c.Reach(ctx, role)
}
