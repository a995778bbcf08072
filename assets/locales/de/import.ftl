### Model-translated from the English.

import-no-hexes = die Karte hat keine Felder
import-too-large = die Karte misst { $columns } × { $rows } Felder, die Grenze liegt bei { $limit } × { $limit }
import-too-many-starts = die Karte hat { $starts } Startpunkte, die Grenze liegt bei { $limit } Fraktionen
import-too-few-starts = { $starts ->
    [0] die Karte hat keine Startpunkte, das Level ist also unfertig: Setze im Editor Armeen
   *[other] die Karte hat nur einen Startpunkt, das Level ist also unfertig: Setze im Editor Armeen
}
import-too-little-ground = die Karte hat zu wenig begehbaren Boden, um jeder Seite eine Einheit zu geben
import-in-file = in { $file }: { $message }
import-start-moved = Seite { $side } beginnt auf { $start } ({ $terrain }), wo ihre Armee nicht stehen kann; der Startpunkt wurde nach { $moved } verlegt

import-no-such-file = diese Datei gibt es nicht
import-unreadable = lässt sich nicht lesen: { $cause }
import-not-a-file = ist keine gewöhnliche Datei, und eine Karte darf nicht auf Ordner, Geräte oder Pipes verweisen
import-empty-file = die Datei ist leer
import-file-too-large = überschreitet die Grenze von { $limit } MiB

wesnoth-not-a-map = dies ist keine Wesnoth-Karte; eine solche besteht aus Zeilen kommagetrennter Geländecodes
wesnoth-ragged-row = die Zellenzahl dieser Zeile ist { $cells }, die der ersten aber { $width }
wesnoth-empty-cell = diese Zelle hat keinen Geländecode
wesnoth-bad-border = `border_size` muss eine kleine ganze Zahl sein
wesnoth-too-many-rows = die Karte überschreitet die Grenze von { $limit } Zeilen
wesnoth-second-start = Seite { $side } hat auf { $at } einen zweiten Startpunkt, der ausgelassen wurde
wesnoth-start-in-border = Seite { $side } hat einen Startpunkt im Rand, der ausgelassen wurde
wesnoth-unknown-codes = { $count ->
    [one] 1 unbekannter Geländecode wurde
   *[other] { $count } unbekannte Geländecodes wurden
} auf { $hexes ->
    [one] 1 Feld
   *[other] { $hexes } Feldern
} durch das ähnlichste Gelände ersetzt: { $codes }
wesnoth-place-names = { $count ->
    [one] ausgelassen: 1 Ortsname
   *[other] ausgelassen: { $count } Ortsnamen
}
wesnoth-only-the-map = aus dem Szenario wurde nur die Karte übernommen, nicht aber Seiten, Beschriftungen, Gegenstände oder Ereignisse
wesnoth-other-maps = { $count ->
    [one] ausgelassen: 1 weitere Karte, die die Datei enthält oder nennt
   *[other] ausgelassen: { $count } weitere Karten, die die Datei enthält oder nennt
}
wesnoth-no-map = diese Wesnoth-Datei hat weder `map_data` noch `map_file`; importiere die .map-Datei selbst
wesnoth-generated-map = Wesnoth erzeugt die Karte dieses Szenarios erst beim Start, es gibt also keine zu importieren
wesnoth-macro = ein Makro erzeugt dieses `{ $key }`, und Makros werden nicht aufgelöst; importiere die .map-Datei selbst
wesnoth-unclosed-quote = bei `{ $key }` fehlt das schließende Anführungszeichen; ist die Datei abgeschnitten?
wesnoth-map-not-found = die Karte `{ $reference }` wurde nicht gefunden; lass das Szenario im Ordner seines Add-ons oder seiner Kampagne oder lege die Karte daneben
wesnoth-map-found-elsewhere = `{ $reference }` gibt es nicht, stattdessen wurde { $path } genommen
wesnoth-reference-loop = dieser Verweis führt im Kreis und nie zu einer Karte
wesnoth-too-many-references = der Weg zur Karte überschreitet die Grenze von { $limit } Verweisen

tiled-wrong-type = { $wanted ->
    [tileset] dies ist kein Tiled-Kachelsatz: Der Inhalt ist `{ $found }`
   *[map] dies ist keine Tiled-Karte: Der Inhalt ist `{ $found }`
}
tiled-bad-contents = { $wanted ->
    [tileset] dies ist kein Kachelsatz, wie Tiled ihn schreibt: { $cause }
   *[map] dies ist keine Karte, wie Tiled sie schreibt: { $cause }
}
tiled-bad-json = dies ist kein vollständiges, wohlgeformtes JSON: { $cause }
tiled-bad-xml = dies ist kein vollständiges, wohlgeformtes XML: { $cause }
tiled-xml-too-deep = tiefer verschachtelt als die Grenze von { $limit } Elementen
tiled-xml-too-many-nodes = überschreitet die Grenze von { $limit } XML-Knoten
tiled-missing = hier fehlt `{ $name }`
tiled-field-missing = `{ $name }` fehlt
tiled-not-a-number = `{ $name }` ist keine ganze Zahl im erlaubten Bereich
tiled-not-hexagonal = diese Karte ist nicht hexagonal: Ihre Ausrichtung ist `{ $orientation }`
tiled-bad-stagger = `staggeraxis` muss x oder y sein, und `staggerindex` odd oder even
tiled-in-layer = in der Ebene `{ $layer }`: { $reason }
tiled-layers-too-large = entpackt überschreiten die Ebenen die Grenze von { $limit } MiB
tiled-bad-id = `{ $text }` ist keine Kachel-ID
tiled-unknown-encoding = unbekannte Kodierung `{ $encoding }`: Erwartet wird csv oder base64
tiled-unknown-compression = unbekannte Kompression `{ $compression }`: Erwartet wird zlib, gzip oder zstd
tiled-bad-base64 = die Daten der Ebene sind kein base64: { $cause }
tiled-damaged-data = die { $compression }-Daten der Ebene sind beschädigt: { $cause }
tiled-half-a-tile = die Daten der Ebene enden mitten in einer Kachel
tiled-too-few-tiles = die Kachelzahl in den Daten der Ebene ist { $held }, ihre Größe verlangt aber { $count }
tiled-too-many-tiles = die Daten der Ebene überschreiten die Grenze von { $count } Kacheln, die ihre Größe verlangt
tiled-too-many-tilesets = die Karte überschreitet die Grenze von { $limit } Kachelsätzen
tiled-tileset-left-out = ein Kachelsatz wurde ausgelassen: { $file }: { $cause }
tiled-bad-terrain = Kachel { $id } des Kachelsatzes `{ $tileset }`: { $cause }
tiled-bad-height = Kachel { $id } des Kachelsatzes `{ $tileset }`: `height` ist keine ganze Zahl von 0 bis { $limit } und gilt daher als 0
tiled-bad-start = Kachel { $id } des Kachelsatzes `{ $tileset }`: `start` ist nicht die Nummer einer Seite
tiled-more-faults = { $count ->
    [one] 1 weitere Kacheleigenschaft hat einen ungültigen Wert
   *[other] { $count } weitere Kacheleigenschaften haben ungültige Werte
}
tiled-unknown-tiles = im Kachelsatz `{ $tileset }` wurden Kacheln ohne bekanntes Gelände zu Gras: { $ids }; gib jeder die Eigenschaft `terrain` oder importiere mit --tile "{ $tileset }:ID=TERRAIN"
tiled-tiles-of-no-tileset = Kacheln ohne Kachelsatz wurden zu Gras: { $ids }; importiere mit --tile ID=TERRAIN
tiled-tile-not-shown = --tile nennt { $tile }, doch diese Kachel kommt auf der Karte nicht vor
tiled-hidden-layers = { $count ->
    [one] ausgelassen: 1 ausgeblendete Ebene
   *[other] ausgelassen: { $count } ausgeblendete Ebenen
}
tiled-objects = { $count ->
    [one] ausgelassen: 1 Objekt
   *[other] ausgelassen: { $count } Objekte
}
tiled-repeated-starts = { $count ->
    [one] ausgelassen: 1 doppelter Startpunkt
   *[other] ausgelassen: { $count } doppelte Startpunkte
}
