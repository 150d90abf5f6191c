package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"mastermind/bot/internal/chat"
)

const (
	maxCommands       = 100
	entryPointCommand = 4
)

// registeredCommand is a command that Discord holds, with the fields that an Entry
// Point command needs to go back unchanged. Discord adds one when Activities are
// switched on, and refuses an overwrite that leaves it out.
type registeredCommand struct {
	Type         int             `json:"type"`
	ID           json.RawMessage `json:"id,omitempty"`
	Name         json.RawMessage `json:"name,omitempty"`
	Names        json.RawMessage `json:"name_localizations,omitempty"`
	Description  json.RawMessage `json:"description,omitempty"`
	Descriptions json.RawMessage `json:"description_localizations,omitempty"`
	Permissions  json.RawMessage `json:"default_member_permissions,omitempty"`
	Contexts     json.RawMessage `json:"contexts,omitempty"`
	Integrations json.RawMessage `json:"integration_types,omitempty"`
	NSFW         json.RawMessage `json:"nsfw,omitempty"`
	Handler      json.RawMessage `json:"handler,omitempty"`
}

// scope is one list of commands: a server's, or the global one.
type scope struct {
	path        string
	filled      bool // with more than an Entry Point command
	entryPoints []json.RawMessage
}

// Register makes these the application's commands, in one server or, if guild is 0, everywhere.
// If Discord refuses, that is an error only where players are left with no commands.
func (c *Client) Register(ctx context.Context, app, guild uint64, commands []chat.Command) error {
	if len(commands) > maxCommands {
		return fmt.Errorf("%d commands, over %d", len(commands), maxCommands)
	}
	for _, command := range commands {
		if err := command.Check(); err != nil {
			return err
		}
	}
	target, err := c.readScope(ctx, app, guild)
	// Every start leaves commands in one scope alone, so an empty scope shows that they
	// have moved, and only then is it worth asking every server. The scope is filled
	// afterwards, so a search that is cut short begins again at the next start.
	if err == nil && !target.filled {
		err = c.clearServers(ctx, app)
	}
	switch {
	case err != nil && !refused(err):
	case guild == 0:
		err = c.overwriteGlobal(ctx, target, commands)
	default:
		err = c.overwrite(ctx, target, encodeCommands(commands))
	}
	switch {
	case err == nil && guild != 0:
		return c.clearScope(ctx, app, 0)
	case hasCode(err, codeDailyCommands):
		c.log.Warn("Discord takes no more new commands today; the old ones stay until the next start")
		return nil
	case guild != 0 && !target.filled && errors.Is(err, chat.ErrForbidden):
		return fmt.Errorf("%w (%w)", ErrGuild, err)
	case refused(err) && (target.filled || guild != 0 && c.hasGlobalCommands(ctx, app)):
		c.log.Warn("Discord refused the commands; the old ones stay until the next start", "error", err)
		return nil
	case refused(err):
		return fmt.Errorf("registering the commands, of which Discord lists none: %w", err)
	}
	return err
}

func encodeCommands(commands []chat.Command, installs ...int) []json.RawMessage {
	wire := make([]json.RawMessage, len(commands))
	for i, command := range commands {
		wire[i] = encode(newCommand(command, installs)).data
	}
	return wire
}

// overwriteGlobal offers the commands to users' own installs too, where the application
// allows those. If Discord refuses that, servers get the commands all the same.
func (c *Client) overwriteGlobal(ctx context.Context, s scope, commands []chat.Command) error {
	app, err := c.Application(ctx)
	if err != nil && !refused(err) {
		return err // going on would take the commands from everyone who has installed them
	}
	if app.Install.ForUsers {
		err := c.overwrite(ctx, s, encodeCommands(commands, installInGuild, installForUser))
		c.userInstall.Store(err == nil)
		if !refused(err) || hasCode(err, codeDailyCommands) {
			return err
		}
		c.log.Warn("Discord refused the commands for users' own installs, so only servers get them", "error", err)
	}
	return c.overwrite(ctx, s, encodeCommands(commands, installInGuild))
}

// UserInstall implements chat.Platform. It is false until Register has succeeded.
func (c *Client) UserInstall() bool { return c.userInstall.Load() }

func (c *Client) readScope(ctx context.Context, app, guild uint64) (scope, error) {
	s := scope{path: fmt.Sprintf("/applications/%d/commands", app)}
	if guild != 0 {
		s.path = fmt.Sprintf("/applications/%d/guilds/%d/commands", app, guild)
	}
	present, err := get[[]registeredCommand](ctx, c, s.path+"?with_localizations=true")
	for _, command := range present {
		if command.Type == entryPointCommand {
			s.entryPoints = append(s.entryPoints, encode(command).data)
		} else {
			s.filled = true
		}
	}
	return s, err
}

func (c *Client) hasGlobalCommands(ctx context.Context, app uint64) bool {
	global, err := c.readScope(ctx, app, 0)
	return err == nil && global.filled
}

func (c *Client) overwrite(ctx context.Context, s scope, commands []json.RawMessage) error {
	_, err := c.send(ctx, call{method: http.MethodPut, path: s.path, body: encode(notNil(append(commands, s.entryPoints...)))})
	return err
}

func (c *Client) clearServers(ctx context.Context, app uint64) error {
	guilds, err := c.Guilds(ctx)
	for i := 0; err == nil && i < len(guilds); i++ {
		err = c.clearScope(ctx, app, guilds[i])
	}
	return err
}

// clearScope removes commands that would show as doubles. Those are no reason to stop serving.
func (c *Client) clearScope(ctx context.Context, app, guild uint64) error {
	s, err := c.readScope(ctx, app, guild)
	if s.filled {
		err = c.overwrite(ctx, s, nil)
	}
	if !refused(err) {
		return err
	}
	if s.filled {
		c.log.Warn("Discord refused to remove old commands, so they may show twice", "error", err)
	}
	return nil
}
