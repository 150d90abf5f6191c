package storage

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/socket"
)

// A running bot has its file to itself, so other commands ask it through a socket. An empty request is for a snapshot,
// and any other is the ID of a player to erase.

// Eraser erases a player from a store. Only the bot knows how.
type Eraser func(ctx context.Context, s *Store, player uint64) (ErasureReport, error)

// ErasureReport is what an Eraser found.
type ErasureReport struct {
	Places int // the servers, group chats and direct messages that knew the player
	Bans   int // of those, the ones that keep a ban
}

type erasureAnswer struct {
	Report  ErasureReport
	Failure string
}

func (s *Store) serve(ctx context.Context, erase Eraser) {
	err := socket.Serve(ctx, s.location, func(request string, client io.Writer) {
		if request != "" {
			s.answerErasure(ctx, erase, request, client)
		} else if err := writeSnapshot(ctx, s.engine, s.location, client); err != nil && ctx.Err() == nil {
			s.log.Warn("a backup or a check of the running bot did not finish", "error", err)
		}
	})
	if err != nil {
		s.log.Warn("no local socket: `backup`, `check` and `erase` will work only while the bot is stopped", "error", err)
	}
}

func (s *Store) answerErasure(ctx context.Context, erase Eraser, request string, client io.Writer) {
	var answer erasureAnswer
	defer func() {
		if cause := recover(); cause != nil { // the bot plays on, as it does after a command's panic
			s.log.Error("an erasure failed", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	player, err := strconv.ParseUint(request, 10, 64)
	if err == nil {
		answer.Report, err = erase(ctx, s, player)
	}
	if err != nil {
		answer.Failure = err.Error()
	}
	_ = json.NewEncoder(client).Encode(answer) // a client that hears nothing claims nothing
}

// AskBotToErase has the bot that holds a file erase a player. If it reports neither that it has asked nor an error,
// there is a database which the caller can open itself.
func AskBotToErase(ctx context.Context, location string, player uint64) (report ErasureReport, asked bool, err error) {
	var stream io.ReadCloser
	var engine kv.Engine
	if isPath(location) {
		stream, engine, err = reachFile(ctx, location, strconv.FormatUint(player, 10))
	} else {
		engine, err = openReadOnly(ctx, location)
	}
	switch {
	case errors.Is(err, kv.ErrNoDatabase):
		return report, false, fmt.Errorf("there is no database at %s, so nothing was erased: run this in the bot's folder, with its settings", Describe(location))
	case err != nil:
		return report, false, err
	case stream == nil:
		return report, false, engine.Close()
	}
	defer stream.Close()
	var answer erasureAnswer
	err = json.NewDecoder(stream).Decode(&answer)
	switch _, isSnapshot := errors.AsType[*json.SyntaxError](err); {
	case isSnapshot:
		err = errors.New("the running bot is of an older version, so nothing was erased: restart it, and run this again")
	case err != nil:
		err = errors.New("the running bot did not say that the erasure is done: run this again")
	case answer.Failure != "":
		err = errors.New(answer.Failure)
	}
	return answer.Report, true, err
}

// reachFile returns the answer of the bot that holds a file or, if none does, the file, to read.
func reachFile(ctx context.Context, path, request string) (io.ReadCloser, kv.Engine, error) {
	// A bot that is starting or stopping holds the file for a moment without its socket.
	const attempts = 3
	for attempt := 1; ; attempt++ {
		if stream, err := socket.Ask(ctx, path, request); err == nil {
			return stream, nil, nil
		}
		engine, err := bolt.OpenReadOnly(path)
		switch {
		case err == nil:
			return nil, engine, nil
		case !errors.Is(err, kv.ErrInUse):
			return nil, nil, err
		case attempt == attempts || ctx.Err() != nil:
			return nil, nil, fmt.Errorf("%s is %w, which does not answer on its socket: "+
				"run this as the bot's user, or stop that process first", path, kv.ErrInUse)
		}
	}
}
