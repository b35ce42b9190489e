package launch

import (
	"fmt"
	"os"
	"syscall/js"
	"time"
)

// InBrowser plays the game that the page's URL asks for.
func InBrowser() {
	config, err := fromQuery()
	if err == nil {
		err = config.Play()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		js.Global().Set("zoorouteError", err.Error())
		os.Exit(1)
	}
}

func fromQuery() (config Config, err error) {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	for name, set := range map[string]func(string) error{"seed": config.SetSeed, "size": config.SetSize, "lang": config.SetLanguage} {
		if value := query.Call("get", name); !value.IsNull() {
			if err := set(value.String()); err != nil {
				return config, fmt.Errorf("the address has %s=%s, but %w", name, value.String(), err)
			}
		}
	}
	return config, nil
}

// now asks the browser for the offset, because time.Local knows no daylight saving here.
func now() time.Time {
	minutesBehind := js.Global().Get("Date").New().Call("getTimezoneOffset").Int()
	return time.Now().In(time.FixedZone("", -60*minutesBehind))
}
