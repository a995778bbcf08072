### Model-translated from the English.

export-with-errors = Das Level wurde mit Fehlern exportiert
export-unplayable = Es enthält Fehler und ist erst spielbar, wenn sie behoben sind.

unpack-damaged = dies ist keine lesbare ZIP-Datei: { $cause }
unpack-false-size = diese ZIP-Datei ist beschädigt: `{ $name }` hat nicht die angegebene Größe
unpack-no-level = diese ZIP-Datei ist kein exportiertes Level; ein solches ist ein Ordner mit genau einer .ron-Datei auf oberster Ebene
unpack-leads-out = `{ $name }` in dieser ZIP-Datei führt aus ihrem Ordner hinaus
unpack-too-many-files = diese ZIP-Datei überschreitet die Grenze von { $limit } Dateien
unpack-too-large = entpackt überschreitet diese ZIP-Datei die Grenze von { $limit } MiB
