// Package socket is the local socket beside a database file, through which the
// bot that has locked the file lets its own user read it.
package socket

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"mastermind/storage/internal/disk"
)

const (
	name = "socket"
	// maxAddress is the shortest limit of any system on a socket's path.
	maxAddress = 100
	maxClients = 4

	// A client that stops reading holds a snapshot open, so it gets little time.
	clientPatience = 5 * time.Second
	serverPatience = time.Minute
	acceptPause    = 100 * time.Millisecond
)

// folderOf is where the socket lives. A private folder keeps other users out
// from the first instant, which a socket's own mode cannot do.
func folderOf(database string) string {
	if target, err := filepath.EvalSymlinks(database); err == nil {
		database = target
	}
	return database + ".run"
}

// Serve calls answer for each client until ctx ends. The caller must hold the
// database's lock, which proves any socket that is already there to be stale.
func Serve(ctx context.Context, database string, answer func(io.Writer)) error {
	folder := folderOf(database)
	remove := func() {
		os.Remove(filepath.Join(folder, name))
		os.Remove(folder)
	}
	if info, err := os.Lstat(folder); err == nil && info.IsDir() {
		remove()
	}
	if err := os.Mkdir(folder, disk.PrivateFolder); err != nil {
		return err
	}
	defer remove()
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
			client := newLink(ctx, conn, clientPatience)
			defer client.Close()
			answer(client)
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

// Dial connects to the bot that serves database, if there is one.
func Dial(ctx context.Context, database string) (io.ReadCloser, error) {
	folder := folderOf(database)
	if _, err := os.Stat(folder); err != nil {
		return nil, err
	}
	address, forget, err := addressIn(folder)
	if err != nil {
		return nil, err
	}
	defer forget()
	conn, err := new(net.Dialer).DialContext(ctx, "unix", address)
	if err != nil {
		return nil, err
	}
	return newLink(ctx, conn, serverPatience), nil
}

// addressIn returns a path to the socket that is short enough to bind or dial.
// A folder that lies too deep is reached through a passing symbolic link.
func addressIn(folder string) (address string, forget func(), err error) {
	if folder, err = filepath.Abs(folder); err != nil { // a leading @ would make it public
		return "", nil, err
	}
	if address = filepath.Join(folder, name); len(address) <= maxAddress {
		return address, func() {}, nil
	}
	parent := os.TempDir()
	if len(parent) > maxAddress/2 && runtime.GOOS != "windows" {
		parent = "/tmp"
	}
	shortcut, err := os.MkdirTemp(parent, "mastermind")
	if err != nil {
		return "", nil, err
	}
	link := filepath.Join(shortcut, "run")
	forget = func() {
		os.Remove(link)
		os.Remove(shortcut)
	}
	if err := os.Symlink(folder, link); err != nil {
		forget()
		return "", nil, err
	}
	return filepath.Join(link, name), forget, nil
}

// link is a connection that ends with its context, or when the other side falls silent.
type link struct {
	conn     net.Conn
	patience time.Duration
	detach   func() bool
}

func newLink(ctx context.Context, conn net.Conn, patience time.Duration) link {
	return link{conn, patience, context.AfterFunc(ctx, func() { conn.Close() })}
}

func (l link) Read(p []byte) (int, error) {
	_ = l.conn.SetReadDeadline(time.Now().Add(l.patience)) // fails only when closed, as Read will
	return l.conn.Read(p)
}

func (l link) Write(p []byte) (int, error) {
	_ = l.conn.SetWriteDeadline(time.Now().Add(l.patience)) // fails only when closed, as Write will
	return l.conn.Write(p)
}

func (l link) Close() error {
	l.detach()
	return l.conn.Close()
}
