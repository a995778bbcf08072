### Model-translated from the English.

check-ok = { $name }: ok
check-playable = { $name }: spielbar, mit { $warnings ->
    [one] 1 Warnung
   *[other] { $warnings } Warnungen
}
check-playable-many = { $name }: spielbar, mit über { $limit } Warnungen
check-failed = { $files ->
    [one] 1 Datei ist nicht spielbar
   *[other] { $files } Dateien sind nicht spielbar
}

create-bad-size = gib eine Größe wie 16x12 an, jede Seite von { $least } bis zur Grenze von { $most }
create-bad-tile = gib die ID einer Kachel und ein Gelände an, etwa isle:3=forest
create-exists = { $path } existiert bereits; zum Ersetzen füge --force hinzu
create-generated = „{ $name }“ nach { $path } geschrieben (Seed { $seed })
create-imported = „{ $name }“ nach { $path } geschrieben ({ $columns } × { $rows }, { $sides ->
    [one] 1 Seite
   *[other] { $sides } Seiten
})
create-exported = „{ $name }“ und { $mods ->
    [one] 1 Mod
   *[other] { $mods } Mods
} in { $path } gepackt
create-rules-exist = { $path } existiert bereits; gib einen neuen Ordner an
create-rules-written = Die mitgelieferten Regeln wurden nach { $folder } geschrieben. Ändere, was du willst, lösche unveränderte Einträge und Dateien und spiele mit --mod { $folder }

sim-progress = { $played } von { $games } Gefechten, noch { $time }
sim-report-unwritable = der Bericht lässt sich nicht nach { $path } schreiben: { $reason }
sim-report-is-level = das ist das Level selbst
picture-drawn = „{ $name }“ in { $path } gezeichnet.
picture-bad-size = gib Breite und Höhe als WxH an, je von { $least } bis { $most } Pixel
picture-not-png = { $path } endet nicht auf `.png`, und nur dieses Format wird gezeichnet
picture-failed = der Grafikadapter hat kein Bild geliefert
