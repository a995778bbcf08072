### Model-translated from the English.

button-close = Schließen
button-cancel = Abbrechen
button-delete = Löschen
button-back = Zurück
button-save = Speichern
button-rename = Umbenennen
button-keys = Tasten
switch-off = Aus
switch-on = An

dialog-needs-name = es fehlt ein Name
dialog-gone-for-good = „{ $name }“ wird endgültig gelöscht.
dialog-failed = Das hat nicht geklappt

widget-disabled = Jetzt nicht: { $reason }
widget-with-key = { $label } ({ $key })
widget-number-range = gib eine Zahl von { $least } bis { $greatest } ein
widget-times = { $factor }×
widget-separator = { " · " }

window-title = Sightline
window-closed-by-error = das Fenster wurde nach einem Fehler geschlossen
window-no-display = es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe
window-no-adapter = es wurde kein Grafikadapter gefunden
window-display-failed = die Anzeige ließ sich nicht öffnen
window-crashed = Sightline ist abgestürzt. Es gibt einen kurzen Bericht: { $path }
window-cannot-open = Sightline kann sein Fenster nicht öffnen: { $reason }. Es braucht einen Grafiktreiber mit Vulkan, DirectX 12 oder Metal.
