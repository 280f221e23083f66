package preview

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"path"
	"strings"
	"time"

	"zinedeck/assets"
)

// policy lets the page load its own script, styles and pictures, and forbids it to turn any string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// Serve answers on a listener until ctx ends, and then returns nil. Only this computer's own names are answered.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: guarded(handler), ReadHeaderTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0)}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // Nothing is in flight that a browser cannot ask for again.
	err := server.Serve(listener)
	if ctx.Err() == nil {
		return err
	}
	return nil
}

func guarded(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": policy, "Cross-Origin-Resource-Policy": "same-origin", "Cross-Origin-Opener-Policy": "same-origin",
			"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin", "Cache-Control": "no-store",
		} {
			w.Header().Set(name, value)
		}
		switch site := r.Header.Get("Sec-Fetch-Site"); {
		case !isLoopback(r.Host):
			http.Error(w, "zinedeck answers only at 127.0.0.1 and localhost.", http.StatusForbidden)
		case site != "" && site != "none" && site != "same-origin" && r.URL.Path != "/":
			http.Error(w, "Another site may link to this page, and ask for nothing else.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

// isLoopback refuses the name of a web site that has pointed itself at this computer to read the pages.
// Any port will do, since an editor or a tunnel may forward ours.
func isLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return host == "127.0.0.1" || host == "::1" || strings.EqualFold(host, "localhost")
}

// SendAsset answers with a file of the page, if it has one at that path.
func SendAsset(w http.ResponseWriter, urlPath string) (found bool) {
	if urlPath == "/" {
		urlPath = "/index.html"
	}
	file, err := assets.Preview.ReadFile("preview" + urlPath)
	if err != nil {
		return false
	}
	// Package mime would ask the Windows registry, which is often wrong about scripts.
	kinds := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", kinds[path.Ext(urlPath)]+"; charset=utf-8")
	_, _ = w.Write(file) // A browser that has left needs no answer.
	return true
}

// SendJSON answers with a value.
func SendJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value)
}
