## Any map

import-no-hexes = the map has no hexes
import-too-large = the map is { $columns } × { $rows } hexes, and the limit is { $limit } × { $limit }
import-too-many-starts = the map has { $starts } starts, and the limit is { $limit } factions
import-too-few-starts =
    { $starts ->
        [0] the map has no start positions, so the level is unfinished: place armies in the editor
       *[other] the map has only one start position, so the level is unfinished: place armies in the editor
    }
import-too-little-ground = the map has too little passable ground for every side to have a unit
import-in-file = in { $file }: { $message }
import-start-moved = side { $side } starts on { $terrain } at { $start }, where its army cannot stand, so the start was moved to { $moved }

## A file that a map refers to. Each follows the file's name.

import-no-such-file = there is no such file
import-unreadable = cannot be read: { $cause }
import-not-a-file = is not an ordinary file, and a map may not refer to a folder, a device or a pipe
import-empty-file = the file is empty
import-file-too-large = is over the limit of { $limit } MiB

## Wesnoth

wesnoth-not-a-map = this is not a Wesnoth map, which has rows of terrain codes with commas between them
wesnoth-ragged-row = this row has { $cells } cells, but the first has { $width }
wesnoth-empty-cell = this cell has no terrain code
wesnoth-bad-border = `border_size` must be a small whole number
wesnoth-too-many-rows = the map is over the limit of { $limit } rows
wesnoth-second-start = side { $side } has a second start, at { $at }, which was left out
wesnoth-start-in-border = side { $side } has a start in the border, which was left out
wesnoth-unknown-codes =
    { $count ->
        [one] 1 unknown terrain code
       *[other] { $count } unknown terrain codes
    }, on { $hexes ->
        [one] 1 hex
       *[other] { $hexes } hexes
    }, got the nearest terrain: { $codes }
wesnoth-place-names =
    { $count ->
        [one] left out: 1 place name
       *[other] left out: { $count } place names
    }
wesnoth-only-the-map = only the map was taken from the scenario, and not its sides, labels, items or events
wesnoth-other-maps =
    { $count ->
        [one] left out: 1 more map that the file holds or names
       *[other] left out: { $count } more maps that the file holds or names
    }
wesnoth-no-map = this Wesnoth file has no `map_data` or `map_file`; import the .map file itself
wesnoth-generated-map = Wesnoth makes this scenario's map as it starts, so there is none to import
wesnoth-macro = a macro makes this `{ $key }`, and macros are not expanded; import the .map file itself
wesnoth-unclosed-quote = `{ $key }` has no closing quote; is the file cut short?
wesnoth-map-not-found = the map `{ $reference }` was not found; keep the scenario in its add-on's or campaign's folder, or put the map beside it
wesnoth-map-found-elsewhere = there is no `{ $reference }`, so { $path } was taken for it
wesnoth-reference-loop = this reference leads round in a loop, and never to a map
wesnoth-too-many-references = the way to the map is over the limit of { $limit } references

## Tiled

tiled-wrong-type =
    { $wanted ->
        [tileset] this is not a Tiled tileset: it holds a `{ $found }`
       *[map] this is not a Tiled map: it holds a `{ $found }`
    }
tiled-bad-contents =
    { $wanted ->
        [tileset] this is not a tileset as Tiled writes one: { $cause }
       *[map] this is not a map as Tiled writes one: { $cause }
    }
tiled-bad-json = this is not whole, well-formed JSON: { $cause }
tiled-bad-xml = this is not whole, well-formed XML: { $cause }
tiled-xml-too-deep = nested past the limit of { $limit } elements
tiled-xml-too-many-nodes = is over the limit of { $limit } XML nodes
tiled-missing = `{ $name }` is missing here
tiled-field-missing = `{ $name }` is missing
tiled-not-a-number = `{ $name }` is not a whole number in range
tiled-not-hexagonal = this map is not hexagonal: its orientation is `{ $orientation }`
tiled-bad-stagger = `staggeraxis` must be x or y, and `staggerindex` odd or even
tiled-in-layer = in the layer `{ $layer }`: { $reason }
tiled-layers-too-large = unpacked, the layers are over the limit of { $limit } MiB
tiled-bad-id = `{ $text }` is not a tile id
tiled-unknown-encoding = unknown encoding `{ $encoding }`: expected csv or base64
tiled-unknown-compression = unknown compression `{ $compression }`: expected zlib, gzip or zstd
tiled-bad-base64 = the layer's data is not base64: { $cause }
tiled-damaged-data = the layer's { $compression } data is damaged: { $cause }
tiled-half-a-tile = the layer's data ends in the middle of a tile
tiled-too-few-tiles = the layer's data holds { $held } tiles, but its size calls for { $count }
tiled-too-many-tiles = the layer's data is over the limit of { $count } tiles that its size calls for
tiled-too-many-tilesets = the map is over the limit of { $limit } tilesets
tiled-tileset-left-out = a tileset was left out: { $file }: { $cause }
tiled-bad-terrain = tile { $id } of the tileset `{ $tileset }`: { $cause }
tiled-bad-height = tile { $id } of the tileset `{ $tileset }`: its `height` is not a whole number from 0 to { $limit }, so it is 0
tiled-bad-start = tile { $id } of the tileset `{ $tileset }`: its `start` is not the number of a side
tiled-more-faults =
    { $count ->
        [one] 1 more property of a tile has a bad value
       *[other] { $count } more properties of tiles have bad values
    }
tiled-unknown-tiles = in the tileset `{ $tileset }`, tiles with no known terrain became grass: { $ids }; give each a `terrain` property, or import with --tile "{ $tileset }:ID=TERRAIN"
tiled-tiles-of-no-tileset = tiles of no tileset became grass: { $ids }; import with --tile ID=TERRAIN
tiled-tile-not-shown = --tile names { $tile }, which the map does not show
tiled-hidden-layers =
    { $count ->
        [one] left out: 1 hidden layer
       *[other] left out: { $count } hidden layers
    }
tiled-objects =
    { $count ->
        [one] left out: 1 object
       *[other] left out: { $count } objects
    }
tiled-repeated-starts =
    { $count ->
        [one] left out: 1 repeated start
       *[other] left out: { $count } repeated starts
    }
