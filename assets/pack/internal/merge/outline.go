package merge

import (
	"bytes"
	"cmp"
	"slices"
)

// Outline is what one file says, whatever it is laid over.
type Outline struct {
	// Leaves are the values by path, each as JSON on one line. The things of a list go by their ids, and any other
	// list is one value. A set's paths start with its code.
	Leaves map[string]string
	// Mentions are the ids that the file defines, changes or removes.
	Mentions []Mention
}

// Mention is an id, in the group that starts the key of its name, such as "species".
type Mention struct{ Group, ID string }

// Removed is the value of what a file takes out.
const Removed = "removed"

// Outline reads the file. A faulty one says nothing.
func (f File) Outline() Outline {
	root, err := parse(origin{}, f.Text)
	if err != nil {
		return Outline{}
	}
	o, at, top := Outline{Leaves: map[string]string{}}, ShapeOf(f.Role), ""
	if nameThings(root, at); at == SetFile {
		top = codeOf(f.Role, root)
		o.mention("set", top)
		root.take("code")
	}
	o.addMentions(root, at)
	o.addLeaves(root, at, top, nil)
	return o
}

func (o *Outline) mention(group, id string) {
	if group != "" && id != "" {
		o.Mentions = append(o.Mentions, Mention{group, id})
	}
}

func (o *Outline) addMentions(n *node, at Shape) {
	switch {
	case at.is("tracks.json/*"):
		o.mention("track", n.name)
	case at.is("set/rewards/-", "set/tiers/-/rewards/-"):
		o.mention(n.get("kind").text(), n.get("reference").text())
	default:
		o.mention(groupAt(at), cmp.Or(n.text(), n.name))
	}
	for _, child := range n.children {
		if n.is(list) {
			o.addMentions(child, at.Element())
		} else {
			o.addMentions(child, at.Key(child.name))
		}
	}
}

// groupAt says what kind of id a place holds, if any.
func groupAt(at Shape) string {
	switch at {
	case "species.json/species/-":
		return "species"
	case "species.json/species/-/family":
		return "family"
	case "species.json/colours/-":
		return "colour"
	case "pieces.json/pieces/-":
		return "piece"
	case "stories.json/stories/-":
		return "story"
	case "stories.json/stories/-/chapters/-/gifts/-/perk/id":
		return "perk"
	case "happenings.json/happenings/-":
		return "happening"
	case "goals.json/goals/-":
		return "goal"
	case "goals.json/chapters/-":
		return "arc"
	case "fair.json/floats/-":
		return "float"
	case "reserves.json/reserves/-":
		return "landmark"
	case "rules.json/rumours/items/-", "rules.json/rumours/items/add/-":
		return "item"
	case "set/tiers/-":
		return "tier"
	}
	return ""
}

func (o *Outline) addLeaves(n *node, at Shape, path string, idKeys []string) {
	switch {
	case n.get(Remove).is('t'):
		o.Leaves[path] = Removed
	case n.get(Add).is(list) || n.get(Remove).is(list):
		for _, edit := range n.children {
			done := "added"
			if edit.name == Remove {
				done = Removed
			}
			for _, word := range edit.children {
				o.Leaves[dotted(path, word.text())] = done
			}
		}
	case n.is(object):
		for _, child := range n.children {
			if !slices.Contains(idKeys, child.name) {
				o.addLeaves(child, at.Key(child.name), dotted(path, child.name), nil)
			}
		}
	case n.is(list) && at.IDKeys() != nil:
		for _, thing := range n.children {
			o.addLeaves(thing, at.Element(), dotted(path, thing.name), at.IDKeys())
		}
	default:
		o.Leaves[path] = string(bytes.ReplaceAll(n.json(), []byte("\n"), nil))
	}
}
