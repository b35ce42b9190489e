//go:build !js && !windows && !darwin

package lang

func systemLocales() []string { return environmentLocales() }
