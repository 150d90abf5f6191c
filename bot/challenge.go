package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

func (r *router) challengeFeature() feature {
	return feature{
		commands: []command{{path: "mastermind challenge", run: r.challengeCommand, options: []option{modeOption(), levelOption()}}},
		buttons:  map[action]handler{actChallenge: r.challengeButton, actCode: r.setChallenge},
	}
}

func (r *router) challengeCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.askForCode(ctx, c, c.choice())
}

func (r *router) challengeButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.askForCode(ctx, c, c.button.choice())
}

// askForCode opens a modal: unlike a command's option, nobody else can read it.
func (r *router) askForCode(ctx context.Context, c *call, choice storage.Choice) (chat.Reply, error) {
	rules, err := r.app.MayChallenge(ctx, c.caller, choice)
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	secret, _ := example(rules)
	return chat.Reply{Modal: &chat.Modal{
		ID:          actCode.id(string(rules.Mode), string(rules.Level)),
		Title:       v.Say("challenge.title"),
		Label:       v.Say("challenge.label_"+familyOf(rules), "length", strconv.Itoa(rules.Length)),
		Placeholder: v.Say("challenge.placeholder", "letters", rules.Letters, "code", string(secret)),
		MaxLength:   longestCode,
		Secret:      true,
	}}, nil
}

func (r *router) setChallenge(ctx context.Context, c *call) (chat.Reply, error) {
	o, err := r.app.Challenge(ctx, c.caller, c.button.choice(), r.reader(c, c.Text))
	if err != nil {
		return chat.Reply{}, err
	}
	return aloud(c.shared().begun(&o.Board, "challenge.set"))
}
