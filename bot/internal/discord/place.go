package discord

import (
	"cmp"
	"context"
	"errors"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

const (
	placesKept = 8000
	// recheckAfter is how long a channel in which the bot may not post is left alone.
	recheckAfter = 10 * time.Second
	// mostRefusals is how many posts in a row Discord may refuse where the permissions seem right. Each counts toward its ban of an address.
	mostRefusals = 3
	// trustFor is how long a permission to post holds after its latest proof.
	trustFor   = 5 * time.Minute
	askTimeout = 5 * time.Second
)

// place is what a message does not tell of its channel. It is learned from interactions there, or else asked for.
type place struct {
	parent      uint64
	knowsParent bool
	locale      string
	mayPost     bool
	checked     time.Time // when that was found; zero if it is in doubt
	refusals    int
}

func (p place) isCurrent() bool {
	age := time.Since(p.checked)
	return age < recheckAfter || p.mayPost && age < trustFor
}

func (c *Client) placeOf(channel uint64) place {
	p, _ := c.places.Get(channel)
	return p
}

// changePlace may lose a change to another at the same moment, which costs one more question.
func (c *Client) changePlace(channel uint64, change func(*place)) {
	p := c.placeOf(channel)
	change(&p)
	c.places.Add(channel, p)
}

func (c *Client) notePlace(in *interaction) {
	permissions := in.BotPermissions
	if in.Parent != 0 {
		permissions = permissions.InThread()
	}
	c.changePlace(in.Channel, func(p *place) {
		p.parent, p.knowsParent, p.locale = in.Parent, true, cmp.Or(in.GuildLocale, in.Locale)
		if p.refusals == 0 && !in.NoBot && permissions != 0 {
			p.mayPost, p.checked = permissions.Has(rights.ViewChannel|rights.SendMessages), in.arrived
		}
	})
}

// parentOf returns the channel that a thread is in, and 0 for any other. It fails only if asking again may help.
func (c *Client) parentOf(ctx context.Context, id uint64) (uint64, error) {
	if p := c.placeOf(id); p.knowsParent {
		return p.parent, nil
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	ch, err := get[channel](ctx, c, "/channels/"+formatID(id))
	if transient(err) {
		return 0, err
	}
	if !isThread(ch.Type) {
		ch.Parent = 0 // its category
	}
	c.changePlace(id, func(p *place) { p.parent, p.knowsParent = ch.Parent, true })
	return ch.Parent, nil
}

// MayPost implements chat.Platform.
func (c *Client) MayPost(ctx context.Context, guild, channel uint64) bool {
	if p := c.placeOf(channel); p.isCurrent() {
		return p.mayPost
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	has, err := c.Access(ctx, guild, channel)
	may := err != nil || has.Has(rights.ViewChannel|rights.SendMessages) // if Discord does not say, the post will tell
	c.changePlace(channel, func(p *place) { p.mayPost, p.checked = may, time.Now() })
	return may
}

// notePosted learns from the fate of an answer to a message.
func (c *Client) notePosted(channel uint64, err error) {
	c.changePlace(channel, func(p *place) {
		if err == nil {
			p.mayPost, p.checked, p.refusals = true, time.Now(), 0
		}
		if !errors.Is(err, chat.ErrForbidden) {
			return
		}
		if p.mayPost, p.checked, p.refusals = false, (time.Time{}), p.refusals+1; p.refusals >= mostRefusals {
			p.checked = time.Now()
		}
	})
}
