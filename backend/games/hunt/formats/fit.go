package formats

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
)

const (
	// maxSkipped is as many unknown fields as anyone would read about.
	maxSkipped = 20
	// maxItems is far more than any list keeps.
	maxItems = 1000
)

// fitter does what encoding/json does, but takes what a person plainly meant: 42 for "42", "45" for 45, and one value
// for a list of one. What is missing or null keeps its default.
type fitter struct {
	skipped []content.Finding
}

func (f *fitter) fit(path string, value any, into reflect.Value) error {
	if text, ok := value.(string); value == nil || (ok && text == "" && into.Kind() != reflect.String) {
		return nil
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return f.fit(path, value, into.Elem())
	case reflect.Slice:
		return f.fitList(path, value, into)
	case reflect.Struct, reflect.Map:
		return f.fitObject(path, value, into)
	default:
		return fitScalar(path, value, into)
	}
}

func (f *fitter) fitList(path string, value any, into reflect.Value) error {
	items, ok := value.([]any)
	if !ok {
		items = []any{value}
	} else if len(items) > maxItems {
		return fault.New(fault.TooLarge, "%s: This list has %d entries, which is more than a hunt holds.", path, len(items))
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if question, ok := reflect.TypeAssert[*content.Question](into.Index(i).Addr()); ok {
			question.Answer = content.Unanswered
		}
		if err := f.fit(fmt.Sprintf("%s[%d]", path, i), item, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (f *fitter) fitObject(path string, value any, into reflect.Value) error {
	object, ok := value.(map[string]any)
	if !ok {
		return misfit(path, "an object in {curly brackets}")
	}
	if into.Kind() == reflect.Map {
		into.Set(reflect.MakeMap(into.Type()))
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		inner := strings.TrimPrefix(fmt.Sprintf("%s.%.40s", path, name), ".")
		field := fieldOf(into, name)
		if !field.IsValid() {
			if len(f.skipped) < maxSkipped {
				f.skipped = append(f.skipped, content.Finding{Path: inner, Message: "A hunt has no such field. It was skipped."})
			}
			continue
		}
		if err := f.fit(inner, object[name], field); err != nil {
			return err
		}
		if into.Kind() == reflect.Map {
			into.SetMapIndex(reflect.ValueOf(name), field)
		}
	}
	return nil
}

// fieldOf returns the place for a struct's field, or a new value for a map's.
func fieldOf(object reflect.Value, name string) reflect.Value {
	if object.Kind() == reflect.Map {
		return reflect.New(object.Type().Elem()).Elem()
	}
	for i := range object.NumField() {
		if tagged, _, _ := strings.Cut(object.Type().Field(i).Tag.Get("json"), ","); strings.EqualFold(tagged, name) {
			return object.Field(i)
		}
	}
	return reflect.Value{}
}

func fitScalar(path string, value any, into reflect.Value) error {
	text, ok := scalarText(value)
	switch into.Kind() {
	case reflect.String:
		if !ok {
			return misfit(path, "text in quotation marks")
		}
		into.SetString(text)
	case reflect.Bool:
		truth, err := strconv.ParseBool(strings.TrimSpace(text))
		if err != nil {
			return misfit(path, "true or false")
		}
		into.SetBool(truth)
	default:
		number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		switch {
		case err != nil || math.IsNaN(number):
			return misfit(path, "a number such as 45 or 49.9")
		case into.CanFloat():
			into.SetFloat(number)
		default:
			into.SetInt(int64(math.Round(min(max(number, math.MinInt32), math.MaxInt32))))
		}
	}
	return nil
}

func scalarText(value any) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case bool:
		return strconv.FormatBool(value), true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	default:
		return "", false
	}
}

func misfit(path, wanted string) error {
	return fault.New(fault.Invalid, "%s: This must be %s.", path, wanted)
}
