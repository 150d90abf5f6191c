package discord

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
)

// dialSecure connects as the REST calls do, through the same proxy and with the
// same roots. The websocket library could, but a socket has to lie above TLS.
func (c *Client) dialSecure(ctx context.Context, address string) (net.Conn, error) {
	target := &url.URL{Scheme: "https", Host: address}
	proxy, err := c.transport.Proxy(&http.Request{URL: target})
	if err != nil {
		return nil, err
	}
	var conn net.Conn
	if proxy == nil {
		conn, err = c.dial(ctx, "tcp", address)
	} else {
		conn, err = c.tunnel(ctx, proxy, address)
	}
	if err != nil {
		return nil, err
	}
	secure := tls.Client(conn, &tls.Config{ServerName: target.Hostname(), RootCAs: c.transport.TLSClientConfig.RootCAs})
	if err := secure.HandshakeContext(ctx); err != nil {
		conn.Close()
		return nil, err
	}
	return secure, nil
}

func (c *Client) tunnel(ctx context.Context, proxy *url.URL, address string) (net.Conn, error) {
	if proxy.Scheme != "http" {
		return nil, fmt.Errorf("HTTPS_PROXY: the gateway needs an http:// proxy, not %s://", proxy.Scheme)
	}
	conn, err := c.dial(ctx, "tcp", net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), "80")))
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	req := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{}}
	if proxy.User != nil {
		password, _ := proxy.User.Password()
		req.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(proxy.User.Username()+":"+password)))
	}
	if err := connect(conn, req); err != nil {
		conn.Close()
		return nil, fmt.Errorf("HTTPS_PROXY: %w", err)
	}
	return conn, nil
}

func connect(conn net.Conn, req *http.Request) error {
	if err := req.Write(conn); err != nil {
		return err
	}
	resp, err := http.ReadResponse(bufio.NewReader(conn), req) //nolint:bodyclose // the body is the tunnel
	if err != nil {
		return err
	}
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("the proxy answered %s", resp.Status)
	}
	return nil
}
