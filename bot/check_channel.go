package bot

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"

	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discord"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
)

// CheckChannel posts one of each shape of message that the bot can send, and deletes it again. It calls
// report for each, with what went wrong if anything did. It stores nothing, and keeps to Discord's rate limits.
// It fails where going on makes no sense, as when the bot cannot post in the channel at all.
func CheckChannel(ctx context.Context, cfg Config, channel uint64, report func(shape string, fault error)) error {
	if err := cfg.validate(); err != nil {
		return err
	}
	texts := text.Load()
	var samples []ui.Sample
	for _, more := range features(texts).Samples {
		samples = append(samples, more(ui.Renderer{Language: texts.For("en")})...)
	}
	painter, err := card.New()
	if err != nil {
		return err
	}
	client := cfg.client(slog.New(slog.DiscardHandler))
	defer client.Close()
	if err := trySample(ctx, client, channel, chat.Message{Content: "Testing my messages. Each is deleted at once."}); err != nil {
		return fmt.Errorf("even plain text fails there; the bot must be in that server, with View Channel and Send Messages: %w", nameSetting(err))
	}
	for _, sample := range samples {
		sample.Message.Pings, sample.Message.PingRole = nil, 0
		fault := sample.Err
		if sample.Picture != nil {
			fault = sample.Picture.AddTo(&sample.Message, painter)
		}
		if fault == nil {
			fault = trySample(ctx, client, channel, sample.Message)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		report(sample.Name, fault)
	}
	return nil
}

// trySample sees a post through even if ctx ends meanwhile, or its message could be left behind.
func trySample(ctx context.Context, client *discord.Client, channel uint64, m chat.Message) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	ctx = context.WithoutCancel(ctx)
	// With a nonce, the client may try again after a rate limit.
	message, err := client.Post(ctx, channel, m, rand.Text())
	if err != nil {
		return err
	}
	if err := client.Delete(ctx, channel, message); err != nil {
		return fmt.Errorf("it was posted, but message %d could not be deleted: %w", message, err)
	}
	return nil
}
