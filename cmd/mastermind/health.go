package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

const healthTimeout = 5 * time.Second

type healthCommand struct{}

func (healthCommand) Help() string {
	return `Asks /healthz at METRICS_ADDR, or else at INTERACTIONS_ADDR. Exits with 0 if the bot
hears Discord and can write to its database, and with 1 otherwise. The Docker
image's health check runs this.`
}

func (healthCommand) Run(ctx context.Context, p program) error {
	c, err := p.loadSettings("METRICS_ADDR", "INTERACTIONS_ADDR")
	if err != nil {
		return err
	}
	setting, address := "METRICS_ADDR", c.bot.MetricsAddr
	if address == "" {
		setting, address = "INTERACTIONS_ADDR", c.bot.InteractionsAddr
	}
	if address == "" {
		return errors.New("neither METRICS_ADDR nor INTERACTIONS_ADDR is set: give the bot and this command the same METRICS_ADDR, such as 127.0.0.1:9090")
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	// A transport of its own, since a proxy from the environment could not reach the bot.
	client := http.Client{Timeout: healthTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the bot does not answer at %s: %w", setting, err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 1024)) // the status says enough without it
		return fmt.Errorf("the bot is not healthy (%s): %s", response.Status, strings.TrimSpace(string(reason)))
	}
	fmt.Fprintln(p.stdout, "healthy")
	return nil
}
