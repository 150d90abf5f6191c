package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"mastermind/bot"
)

// channelForms are a channel's ID, its mention, and a link to it or to one of its messages.
var channelForms = regexp.MustCompile(`^(?:(\d+)|<#(\d+)>|https://[a-z.]*discord(?:app)?\.com/channels/\d+/(\d+)(?:/\d+)?/?)$`)

// channelID is the value of --channel.
type channelID uint64

func (c *channelID) UnmarshalText(text []byte) error {
	id, err := parseChannel(string(text))
	*c = channelID(id)
	return err
}

func parseChannel(value string) (uint64, error) {
	if found := channelForms.FindStringSubmatch(strings.TrimSpace(value)); found != nil {
		if id, err := strconv.ParseUint(found[1]+found[2]+found[3], 10, 64); err == nil && id != 0 {
			return id, nil
		}
	}
	return 0, errors.New("give the channel's ID, or the link that Copy Link on the channel gives")
}

// checkChannel prints a line for each shape of message, under a heading with what a bug report needs.
func checkChannel(ctx context.Context, list *checklist, c bot.Config, channel uint64) {
	fmt.Fprintf(list.out, "\nMessages of mastermind %s (%s, %s/%s). These lines hold no token, and can go into a bug report:\n",
		c.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	err := bot.CheckChannel(ctx, c, channel, func(shape string, fault error) {
		if fault != nil {
			list.problem("Message", shape+"\n"+fault.Error())
		} else {
			list.note("ok", "Message", shape)
		}
	})
	if err != nil && ctx.Err() == nil {
		list.problem("Channel", err.Error())
	}
}
