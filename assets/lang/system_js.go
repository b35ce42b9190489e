package lang

import "syscall/js"

func systemLocales() []string {
	navigator := js.Global().Get("navigator")
	if !navigator.Truthy() {
		return nil
	}
	locales := []string{navigator.Get("language").String()}
	if preferred := navigator.Get("languages"); preferred.Truthy() {
		for i := range preferred.Length() {
			locales = append(locales, preferred.Index(i).String())
		}
	}
	return locales
}
