// Package socket is the local socket beside a database file, through which the
// bot that has locked the file lets its own user reach it.
package socket

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"mastermind/storage/internal/disk"
)

const (
	maxClients = 4
	maxRequest = 64

	// A client that stops reading holds a snapshot open, so it gets little time.
	clientTimeout = 5 * time.Second
	serverTimeout = time.Minute
	acceptPause   = 100 * time.Millisecond
)

// Serve calls answer for each client until ctx ends. The caller must hold the
// database's lock, which proves any socket that is already there to be stale.
func Serve(ctx context.Context, database string, answer func(request string, client io.Writer)) error {
	return serve(ctx, folderOf(database), canLink, answer)
}

func serve(ctx context.Context, folder string, canLink bool, answer func(request string, client io.Writer)) error {
	if info, err := os.Lstat(folder); err == nil && info.IsDir() {
		removeFolder(folder)
	}
	if err := os.Mkdir(folder, disk.PrivateFolder); err != nil {
		return err
	}
	defer removeFolder(folder)
	if !canLink {
		if err := moveIfTooDeep(folder); err != nil {
			return err
		}
	}
	listener, err := listen(folder)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { listener.Close() })

	var clients errgroup.Group
	clients.SetLimit(maxClients)
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return clients.Wait()
		} else if err != nil { // out of file descriptors, perhaps
			time.Sleep(acceptPause)
			continue
		}
		clients.Go(func() error {
			client := newTimedConn(ctx, conn, clientTimeout)
			defer client.Close()
			request, err := io.ReadAll(io.LimitReader(client, maxRequest))
			// Half a request could name another player. Earlier versions send none, and only wait.
			if err == nil || len(request) == 0 {
				answer(string(request), client)
			}
			return nil
		})
	}
}

func listen(folder string) (*net.UnixListener, error) {
	address, forget, err := addressIn(folder)
	if err != nil {
		return nil, err
	}
	defer forget()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: address, Net: "unix"})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	_ = os.Chmod(address, disk.PrivateFile) // not every system can, and the folder is the real guard
	return listener, nil
}

// Ask sends a request to the bot that serves database, if there is one, and returns its answer.
func Ask(ctx context.Context, database, request string) (io.ReadCloser, error) {
	folder := folderOf(database)
	if _, err := os.Stat(folder); err != nil {
		return nil, err
	}
	address, forget, err := addressIn(folder)
	if err != nil {
		return nil, err
	}
	defer forget()
	conn, err := new(net.Dialer).DialUnix(ctx, "unix", nil, &net.UnixAddr{Name: address, Net: "unix"})
	if err != nil {
		return nil, err
	}
	if _, err := io.WriteString(conn, request); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	_ = conn.CloseWrite() // fails only if the bot has gone, as Read will
	return newTimedConn(ctx, conn, serverTimeout), nil
}

// timedConn is a connection that ends with its context, or when the other side falls silent.
type timedConn struct {
	conn    net.Conn
	timeout time.Duration
	detach  func() bool
}

func newTimedConn(ctx context.Context, conn net.Conn, timeout time.Duration) timedConn {
	return timedConn{conn, timeout, context.AfterFunc(ctx, func() { conn.Close() })}
}

func (c timedConn) Read(p []byte) (int, error) {
	_ = c.conn.SetReadDeadline(time.Now().Add(c.timeout)) // fails only when closed, as Read will
	return c.conn.Read(p)
}

func (c timedConn) Write(p []byte) (int, error) {
	_ = c.conn.SetWriteDeadline(time.Now().Add(c.timeout)) // fails only when closed, as Write will
	return c.conn.Write(p)
}

func (c timedConn) Close() error {
	c.detach()
	return c.conn.Close()
}
