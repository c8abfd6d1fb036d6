package oauth

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"parlor/backend/fault"
)

const (
	cacheLife = 5 * time.Minute
	maxCached = 100
)

// cache keeps each exchange of a token from being a download. The zero value is ready.
type cache struct {
	mu    sync.Mutex
	byURL map[string]cached
}

type cached struct {
	data  []byte
	until time.Time
}

func (c *cache) get(url string, now time.Time) ([]byte, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.byURL[url].data, now.Before(c.byURL[url].until)
}

func (c *cache) put(url string, entry cached) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byURL == nil || len(c.byURL) >= maxCached {
		c.byURL = map[string]cached{}
	}
	c.byURL[url] = entry
}

// fetchJSON tells a site that is down from a client that is wrong, since an app gives up its tokens for the latter.
func (s *Server) fetchJSON(ctx context.Context, url string, into any) (err error) {
	if s.Fetch == nil {
		return refuse(invalidClient, "This Parlor downloads nothing, so it cannot read %.200s.", url)
	}
	data, known := s.fetched.get(url, s.Now())
	if !known {
		data, err = s.Fetch(ctx, url)
	}
	switch {
	case fault.Is(err, fault.Unavailable):
		return refuse(unavailable, "%.200s could not be read. %v", url, err)
	case err != nil:
		return refuse(invalidClient, "%.200s could not be read. %v", url, fault.Of(err))
	case json.Unmarshal(data, into) != nil:
		return refuse(invalidClient, "%.200s does not hold the JSON that it should.", url)
	case !known:
		s.fetched.put(url, cached{data, s.Now().Add(cacheLife)})
	}
	return nil
}
