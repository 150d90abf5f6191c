package main

import "testing"

func TestAChannelIsNamedAsPeopleCopyIt(t *testing.T) {
	for typed, want := range map[string]uint64{
		"123": 123, "<#123>": 123, "https://discord.com/channels/9/123": 123, "https://ptb.discord.com/channels/9/123/77": 123,
		"": 0, "0": 0, "#general": 0, "99999999999999999999": 0, "https://discord.com/channels/@me/123": 0,
	} {
		if got, err := parseChannel(typed); got != want || (err == nil) != (want != 0) {
			t.Errorf("%q: %d, %v", typed, got, err)
		}
	}
}
