package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

const guildsPage = 200

// Guilds implements chat.Platform. A bot with large-bot sharding has to ask shard by shard. These
// are not the gateway's shards: there are as many as may identify at once, which for other bots is 1.
func (c *Client) Guilds(ctx context.Context) ([]uint64, error) {
	info, err := get[gatewayInfo](ctx, c, "/gateway/bot")
	if err != nil {
		return nil, err // a guess could pass part of the list off as all of it
	}
	if info.Limit.Concurrency <= 1 {
		return c.listGuilds(ctx, "")
	}
	var all []uint64
	for shard := range info.Limit.Concurrency {
		ids, err := c.listGuilds(ctx, fmt.Sprintf("&shard=%d", shard))
		if err != nil {
			return nil, err
		}
		all = append(all, ids...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

func (c *Client) listGuilds(ctx context.Context, query string) ([]uint64, error) {
	var ids []uint64
	for after := uint64(0); ; {
		page, err := get[[]object](ctx, c, fmt.Sprintf("/users/@me/guilds?limit=%d&after=%d%s", guildsPage, after, query))
		if err != nil {
			return nil, err
		}
		for _, g := range page {
			ids = append(ids, g.ID)
		}
		if len(page) < guildsPage {
			return ids, nil
		}
		last := slices.Max(ids[len(ids)-len(page):])
		if last <= after {
			return nil, errors.New("the list of servers repeats itself")
		}
		after = last
	}
}
