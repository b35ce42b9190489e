// Package schema reads JSON Schemas off Go types, so that editors can complete and check a designer's files.
package schema

import (
	"encoding/json"
	"fmt"
	"reflect"

	"zooroute/assets/jsonfile"
)

// Schema is the part of JSON Schema that the game's files need.
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Format      string             `json:"format,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	Default     json.RawMessage    `json:"default,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Names       *Schema            `json:"propertyNames,omitempty"`
	Others      *Schema            `json:"additionalProperties,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Comments    bool               `json:"allowComments,omitempty"`
	Commas      bool               `json:"allowTrailingCommas,omitempty"`
}

// Of describes a type as package jsonfile reads it. A field's tag "help" is its description, and "range" bounds the
// numbers in it. Special describes the types that are more than their kind, and gives nil for others.
func Of(t reflect.Type, special func(reflect.Type) *Schema) *Schema { return of(t, special, "") }

func of(t reflect.Type, special func(reflect.Type) *Schema, bounds string) *Schema {
	if s := special(t); s != nil {
		return s
	}
	s := &Schema{}
	switch t.Kind() {
	case reflect.Struct:
		s = Object()
		for field := range t.Fields() {
			if !field.IsExported() {
				continue
			}
			value := of(field.Type, special, field.Tag.Get("range"))
			value.Description = field.Tag.Get("help")
			s.With(jsonfile.Key(field), value)
		}
	case reflect.Map:
		s.Type, s.Names, s.Others = "object", special(t.Key()), of(t.Elem(), special, bounds)
	case reflect.Array:
		s.MinItems, s.MaxItems = t.Len(), t.Len()
		fallthrough
	case reflect.Slice:
		s.Type, s.Items = "array", of(t.Elem(), special, bounds)
	case reflect.String:
		s.Type = "string"
	case reflect.Bool:
		s.Type = "boolean"
	default:
		if s.Type = "integer"; t.Kind() == reflect.Float64 {
			s.Type = "number"
		}
		var low, high float64
		if _, err := fmt.Sscan(bounds, &low, &high); err == nil {
			s.Minimum, s.Maximum = &low, &high
		}
	}
	return s
}

// Object has only the keys that [Schema.With] gives it.
func Object() *Schema { return &Schema{Type: "object", Names: &Schema{}} }

// With gives an object a key.
func (s *Schema) With(key string, value *Schema) *Schema {
	if s.Properties == nil {
		s.Properties = map[string]*Schema{}
	}
	if s.Properties[key] = value; s.Names != nil && (s.Others == nil || s.Names.Enum != nil) {
		s.Names.Enum = append(s.Names.Enum, key)
	}
	return s
}

// OneOf is any of some words.
func OneOf[T any](values ...T) *Schema {
	s := &Schema{}
	for _, value := range values {
		s.Enum = append(s.Enum, fmt.Sprint(value))
	}
	return s
}

// Message is a text, or its plural forms.
func Message() *Schema {
	text := &Schema{Type: "string"}
	forms := &Schema{Type: "object", Names: OneOf("zero", "one", "two", "few", "many", "other"), Others: text}
	return &Schema{AnyOf: []*Schema{text, forms}}
}

// File writes the schema of a whole file, which may have comments and trailing commas.
func (s Schema) File(description string) []byte {
	s.Dialect, s.Description = "http://json-schema.org/draft-07/schema#", description
	s.Comments, s.Commas = true, true
	text, _ := json.MarshalIndent(s, "", "  ") // plain data always encodes
	return append(text, '\n')
}
