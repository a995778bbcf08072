### Model-translated from the English.

import-no-hexes = el mapa no tiene casillas
import-too-large = el mapa mide { $columns } × { $rows } casillas, y el límite es { $limit } × { $limit }
import-too-many-starts = el mapa tiene { $starts } posiciones iniciales, y el límite es de { $limit } facciones
import-too-few-starts = { $starts ->
    [0] el mapa no tiene posiciones iniciales, así que el nivel está incompleto: coloca ejércitos en el editor
   *[other] el mapa solo tiene una posición inicial, así que el nivel está incompleto: coloca ejércitos en el editor
}
import-too-little-ground = el mapa no tiene suficiente terreno transitable para que cada bando tenga una unidad
import-in-file = en { $file }: { $message }
import-start-moved = el bando { $side } empieza en { $start } ({ $terrain }), donde su ejército no puede estar, así que su posición inicial se movió a { $moved }
import-no-such-file = ese archivo no existe
import-unreadable = no se puede leer: { $cause }
import-not-a-file = no es un archivo normal, y un mapa no puede remitir a una carpeta, un dispositivo ni una tubería
import-empty-file = el archivo está vacío
import-file-too-large = supera el límite de { $limit } MiB
wesnoth-not-a-map = esto no es un mapa de Wesnoth, que consta de filas de códigos de terreno separados por comas
wesnoth-ragged-row = { $cells ->
    [one] esta fila tiene { $cells } celda, pero la primera tiene { $width }
   *[other] esta fila tiene { $cells } celdas, pero la primera tiene { $width }
}
wesnoth-empty-cell = esta celda no tiene código de terreno
wesnoth-bad-border = `border_size` debe ser un número entero pequeño
wesnoth-too-many-rows = el mapa supera el límite de { $limit } filas
wesnoth-second-start = el bando { $side } tiene una segunda posición inicial, en { $at }, que se omitió
wesnoth-start-in-border = el bando { $side } tiene una posición inicial en el borde, que se omitió
wesnoth-unknown-codes = se asignó el terreno más parecido a { $count } { $count ->
    [one] código de terreno desconocido
   *[other] códigos de terreno desconocidos
}, en { $hexes } { $hexes ->
    [one] casilla
   *[other] casillas
}: { $codes }
wesnoth-place-names = { $count ->
    [one] se omitió 1 topónimo
   *[other] se omitieron { $count } topónimos
}
wesnoth-only-the-map = del escenario solo se tomó el mapa, y no sus bandos, etiquetas, objetos ni eventos
wesnoth-other-maps = { $count ->
    [one] se omitió 1 mapa más que el archivo contiene o nombra
   *[other] se omitieron { $count } mapas más que el archivo contiene o nombra
}
wesnoth-no-map = este archivo de Wesnoth no tiene `map_data` ni `map_file`; importa directamente el archivo .map
wesnoth-generated-map = Wesnoth crea el mapa de este escenario al empezarlo, así que no hay ninguno que importar
wesnoth-macro = este `{ $key }` lo crea una macro, y las macros no se expanden; importa directamente el archivo .map
wesnoth-unclosed-quote = a `{ $key }` le falta la comilla de cierre; ¿está cortado el archivo?
wesnoth-map-not-found = no se encontró el mapa `{ $reference }`; deja el escenario en la carpeta de su complemento o campaña, o pon el mapa a su lado
wesnoth-map-found-elsewhere = `{ $reference }` no existe, así que se tomó { $path } en su lugar
wesnoth-reference-loop = esta referencia forma un bucle y nunca llega a un mapa
wesnoth-too-many-references = el camino hasta el mapa supera el límite de { $limit } referencias
tiled-wrong-type = { $wanted ->
    [tileset] esto no es un conjunto de patrones de Tiled: contiene un `{ $found }`
   *[map] esto no es un mapa de Tiled: contiene un `{ $found }`
}
tiled-bad-contents = { $wanted ->
    [tileset] esto no es un conjunto de patrones como los que escribe Tiled: { $cause }
   *[map] esto no es un mapa como los que escribe Tiled: { $cause }
}
tiled-bad-json = esto no es JSON completo y bien formado: { $cause }
tiled-bad-xml = esto no es XML completo y bien formado: { $cause }
tiled-xml-too-deep = el anidamiento supera el límite de { $limit } elementos
tiled-xml-too-many-nodes = supera el límite de { $limit } nodos XML
tiled-missing = aquí falta `{ $name }`
tiled-field-missing = falta `{ $name }`
tiled-not-a-number = `{ $name }` no es un número entero dentro del rango
tiled-not-hexagonal = este mapa no es hexagonal: su orientación es `{ $orientation }`
tiled-bad-stagger = `staggeraxis` debe ser x o y, y `staggerindex`, odd o even
tiled-in-layer = en la capa `{ $layer }`: { $reason }
tiled-layers-too-large = descomprimidas, las capas superan el límite de { $limit } MiB
tiled-bad-id = `{ $text }` no es un id de patrón
tiled-unknown-encoding = codificación desconocida `{ $encoding }`: se esperaba csv o base64
tiled-unknown-compression = compresión desconocida `{ $compression }`: se esperaba zlib, gzip o zstd
tiled-bad-base64 = los datos de la capa no son base64: { $cause }
tiled-damaged-data = los datos { $compression } de la capa están dañados: { $cause }
tiled-half-a-tile = los datos de la capa terminan a mitad de un patrón
tiled-too-few-tiles = { $held ->
    [one] los datos de la capa contienen { $held } patrón, pero su tamaño exige { $count }
   *[other] los datos de la capa contienen { $held } patrones, pero su tamaño exige { $count }
}
tiled-too-many-tiles = los datos de la capa superan el límite de patrones que exige su tamaño, { $count }
tiled-too-many-tilesets = el mapa supera el límite de { $limit } conjuntos de patrones
tiled-tileset-left-out = se omitió un conjunto de patrones: { $file }: { $cause }
tiled-bad-terrain = patrón { $id } del conjunto `{ $tileset }`: { $cause }
tiled-bad-height = patrón { $id } del conjunto `{ $tileset }`: su `height` no es un número entero de 0 a { $limit }, así que vale 0
tiled-bad-start = patrón { $id } del conjunto `{ $tileset }`: su `start` no es el número de un bando
tiled-more-faults = { $count ->
    [one] { $count } propiedad más de un patrón tiene un valor incorrecto
   *[other] { $count } propiedades más de patrones tienen valores incorrectos
}
tiled-unknown-tiles = en el conjunto `{ $tileset }`, los patrones sin terreno conocido pasaron a ser hierba: { $ids }; da a cada uno una propiedad `terrain`, o importa con --tile "{ $tileset }:ID=TERRAIN"
tiled-tiles-of-no-tileset = los patrones sin conjunto pasaron a ser hierba: { $ids }; importa con --tile ID=TERRAIN
tiled-tile-not-shown = --tile nombra { $tile }, que no aparece en el mapa
tiled-hidden-layers = { $count ->
    [one] se omitió 1 capa oculta
   *[other] se omitieron { $count } capas ocultas
}
tiled-objects = { $count ->
    [one] se omitió 1 objeto
   *[other] se omitieron { $count } objetos
}
tiled-repeated-starts = { $count ->
    [one] se omitió 1 posición inicial repetida
   *[other] se omitieron { $count } posiciones iniciales repetidas
}
