### Model-translated from the English.

file-is-folder = lässt sich nicht lesen: Es ist ein Ordner, keine Datei
file-is-zip = ist eine ZIP-Datei: Entpacke sie und öffne den Inhalt
file-unreadable = lässt sich nicht lesen: { $reason }
file-empty = die Datei ist leer
file-newer = diese Datei hat Version { $version } und stammt aus einem neueren Sightline; dieses liest Version { $newest }

encoding-guessed = die Datei ist kein UTF-8, als Kodierung wurde { $encoding } vermutet; speichere sie als UTF-8, damit alle Zeichen sicher stimmen
encoding-stray-byte = ein Byte hier ist in der Kodierung der Datei, UTF-8, ungültig und wurde als � gelesen
encoding-damaged = dies ist kein gültiger Text in der Kodierung der Datei, { $encoding }

limit-file-size = überschreitet die Grenze von { $limit } MiB
limit-nesting = tiefer verschachtelt als die Grenze von { $limit } Klammern
limit-values = über der Grenze von { $limit } Werten
limit-list = "{ $name }" überschreitet die Grenze von { $limit } Einträgen
limit-root-list = die Liste überschreitet die Grenze von { $limit } Einträgen
limit-problems = und weitere: Die Prüfung endet nach { $limit } Problemen

syntax-expected-value = hier wird ein Wert erwartet
syntax-expected-comma = davor wird ein Komma erwartet, oder ein Doppelpunkt, falls es der Wert eines Feldes ist
syntax-expected-end = hier sollte die Datei enden
syntax-stray-colon = ":" gefunden; das steht nur nach einem Feldnamen, der ohne Anführungszeichen in runden Klammern steht
syntax-never-closed = diese Klammer "{ $bracket }" wird nie geschlossen; ist die Datei abgeschnitten?
syntax-wrong-closer = "{ $found }" gefunden, während "{ $bracket }" noch offen ist
syntax-closes-nothing = diese Klammer "{ $found }" schließt nichts
syntax-braces = Felder stehen in runden Klammern, nicht in { "{ }" }
syntax-open-comment = dieser Kommentar wird nie geschlossen
syntax-open-text = diesem Text fehlt das schließende Anführungszeichen
syntax-curly-quote = { $found } ist ein typografisches Anführungszeichen; verwende ein gerades "
syntax-curly-closing-quote = dieser Text endet mit einem typografischen Anführungszeichen; verwende ein gerades "
syntax-markdown-fence = diese Zeile ist eine Markdown-Codeblock-Marke; lösche sie und ihr Gegenstück am anderen Ende der Datei
syntax-hash-comment = ein Kommentar beginnt mit //, nicht mit #
syntax-leading-text = hier wird die öffnende Klammer der Datei erwartet; lösche Text oder Markdown-Marken davor oder beginne die Zeilen mit //
syntax-invisible = dieses Wort enthält ein unsichtbares Zeichen, { $code }, etwa ein breitenloses Leerzeichen; tippe das Wort neu
syntax-control-character = hier steht ein Steuerzeichen, { $code }, wie am Anfang der Farbcodes eines Terminals; lösche es
syntax-space-in-number = eine Zahl wird ohne Leerzeichen geschrieben, und zwischen zwei Zahlen steht ein Komma

value-expected = erwartet: { $wanted ->
    [integer] eine ganze Zahl
    [float] eine endliche Zahl
    [boolean] true oder false
    [list] eine Liste in eckigen Klammern
   *[text] Text in doppelten Anführungszeichen
}; gefunden: { $shape ->
    [text] Text in Anführungszeichen
    [list] eine Liste
    [group] Werte in runden Klammern
   *[word] "{ $word }"
}
value-expected-other = erwartet: { $wanted }
value-zone = der Name einer Zone in doppelten Anführungszeichen oder eine Liste von Hexfeldern in eckigen Klammern
value-actor = der Name einer Einheit in doppelten Anführungszeichen oder Subject
value-expected-one = erwartet: eines von { $known }; gefunden: eine Liste
value-expected-fields = erwartet: benannte Felder in runden Klammern, etwa ({ $example }: ..)
value-tuple-length = { $length ->
    [one] erwartet: genau 1 unbenannter Wert in runden Klammern
   *[other] erwartet: genau { $length } unbenannte Werte in runden Klammern
}
value-missing-field = hier fehlt das Feld "{ $field }"
value-field-twice = das Feld "{ $field }" ist doppelt angegeben
value-takes-none = "{ $variant }" steht ohne Klammern
value-takes-one = "{ $variant }" braucht einen Wert, wie in { $variant }(3)
value-too-small = { $number } liegt außerhalb des Bereichs: zu klein
value-too-large = { $number } liegt außerhalb des Bereichs: zu groß
value-out-of-range = { $what } ist { $value }, erlaubt ist { $least } bis { $most }
value-decimal-comma = { $found } hat ein Dezimalkomma; Zahlen werden mit Punkt geschrieben, wie in { $meant }
value-thousands-comma = { $found } hat ein Komma als Tausendertrenner; schreibe { $meant }
value-single-quotes = einfache Anführungszeichen fassen ein Zeichen; Text steht in doppelten
value-bad-text = dieser Text lässt sich nicht lesen ({ $reason }); ein Backslash wird \\ geschrieben

unknown-name = { $what ->
    [field] unbekanntes Feld "{ $name }"
    [value] unbekannter Wert "{ $name }"
    [terrain] unbekanntes Gelände "{ $name }"
    [weapon] unbekannte Waffe "{ $name }"
    [status] unbekannter Zustand "{ $name }"
    [ability] unbekannte Fähigkeit "{ $name }"
    [kind] unbekannter Typ "{ $name }"
    [table] unbekannte Tabelle "{ $name }"
    [perk] unbekanntes Talent oder unbekannter Gegenstand "{ $name }"
    [battle] unbekanntes Gefecht "{ $name }"
    [faction] unbekannte Fraktion "{ $name }"
    [unit] unbekannter Einheitenname "{ $name }"
    [zone] unbekannte Zone "{ $name }"
    [objective] unbekanntes Ziel "{ $name }"
    [flag] unbekannter Merker "{ $name }", den kein Auslöser setzt
    [counter] unbekannter Zähler "{ $name }", den kein Auslöser zählt
    [level] keine solche Datei und kein mitgeliefertes Level "{ $name }"
    [skill] unbekannte Spielstärke "{ $name }"
    [order] unbekannter Befehl "{ $name }"
    [clip] unbekannter Clip "{ $name }"
   *[other] unbekannt: { $what } "{ $name }"
}
unknown-nearest = { $unknown }: Meintest du "{ $nearest }"?
unknown-listed = { $unknown }: Erwartet wird eines von { $listed }
unknown-none = { $unknown }: Es gibt keine
unknown-invisible = { $unknown }: Der Name enthält hier oder in seiner Definition ein unsichtbares Zeichen, { $code }; tippe ihn neu

write-failed = { $path } ließ sich nicht schreiben: { $reason }
write-is-folder = es ist ein Ordner
write-not-ordinary = es ist keine gewöhnliche Datei
write-read-only = die Datei ist schreibgeschützt
write-kept = { $from } enthielt eine andere Art von Datei, die als { $to } erhalten bleibt
delete-failed = { $path } ließ sich nicht löschen: { $reason }

stored-set-aside = Sie wurde als { $path } beiseitegelegt, und es gelten die Standardwerte.
stored-not-set-aside = Sie ließ sich nicht beiseitelegen ({ $reason }). Es gelten die Standardwerte.
stored-left-alone = Sie bleibt, wie sie ist. Es gelten die Standardwerte, und Änderungen halten nur, bis das Spiel beendet wird.
stored-newer = sie stammt aus einem neueren Sightline und bleibt, wie sie ist
