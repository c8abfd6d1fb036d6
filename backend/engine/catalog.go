package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// Catalog gives Go types the names under which they are sent and stored. Its values are zero values of those types.
type Catalog map[string]any

// Named is a value of a [Catalog] as it is stored.
type Named struct {
	Name string          `json:"name"`
	Data json.RawMessage `json:"data,omitzero"`
}

// ErrUnknownName is returned for a name that is not in a [Catalog].
var ErrUnknownName = errors.New("unknown name")

// Decode returns the value that was stored or sent.
func (c Catalog) Decode(named Named) (any, error) {
	zero, ok := c[named.Name]
	if !ok {
		return nil, fmt.Errorf("%w %q", ErrUnknownName, named.Name)
	}
	if len(named.Data) == 0 {
		return zero, nil
	}
	value := reflect.New(reflect.TypeOf(zero))
	if err := json.Unmarshal(named.Data, value.Interface()); err != nil {
		return nil, fmt.Errorf("%s: %w", named.Name, err)
	}
	return value.Elem().Interface(), nil
}

// encode panics for a value that is in none of the catalogs: that is a mistake in the rules.
func encode(value any, catalogs ...Catalog) Named {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	for _, catalog := range catalogs {
		for name, zero := range catalog {
			if reflect.TypeOf(zero) == reflect.TypeOf(value) {
				return Named{Name: name, Data: data}
			}
		}
	}
	panic(fmt.Sprintf("engine: %T is in no catalog", value))
}

func decode(named Named, catalogs ...Catalog) (value any, err error) {
	for _, catalog := range catalogs {
		if value, err = catalog.Decode(named); !errors.Is(err, ErrUnknownName) {
			break
		}
	}
	return value, err
}
