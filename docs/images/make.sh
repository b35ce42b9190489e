#!/bin/sh
# Remakes the manual's pictures of the game. It needs a display, ImageMagick and ffmpeg.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
game=$work/zooroute
go build -o "$game" ../..

# One scripted game, in its third and its tenth hour.
"$game" sim -land rivers -seed 7 -minutes 180 -save "$work/middle" >/dev/null
"$game" sim -load "$work/middle" -minutes 420 -save "$work/late" >/dev/null

still() {
	name=$1
	shift
	"$game" shot -season summer -hour 11 "$@" -out "$work/still.png"
	convert "$work/still.png" -quality 86 "$name.jpg"
}
still park -load park.zoosave -scene postcard -bare -zoom 0.001 -window 1600x900
still map -land rivers -seed 2 -minutes 14
still night -load "$work/middle" -hour 23 -zoom 0.8 -bare
still zoo -load "$work/middle" -scene zoo
still album -load "$work/late" -scene album
still coats -scene coats -species red_panda
still atlas -land archipelago -seed 3 -minutes 12 -reveal -scene atlas -window 1800x1200
still continent -land rivers -seed 3 -minutes 30 -reveal -zoom 0.001
still gallery -seed 1 -scene gallery

clip() {
	number=$1
	shift
	"$game" shot -bare -season summer -hour 11 -window 832x468 -frames 50 "$@" -out "$work/clip$number.png"
}
clip 1 -load "$work/late" -scene zoo -zoom 0.75
clip 2 -load "$work/middle" -zoom 0.55
clip 3 -load "$work/late" -landmark waterfall -zoom 0.8
clip 4 -load "$work/late" -scene fair -second 29 -frames 40
ffmpeg -v error -y -framerate 20 -pattern_type glob -i "$work/clip*.png" -c:v libwebp_anim -quality 62 -loop 0 tour.webp
