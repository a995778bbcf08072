### Model-translated from the English.

settings-title = Optionen
settings-done = Fertig
settings-general = Allgemein
settings-quality = Qualität
settings-quality-tip = „Mittel“ glättet Kanten und zeigt Dunst und Feuerschein. Bei „Hoch“ wirft die Sonne zudem Schatten.
settings-quality-low = Niedrig
settings-quality-medium = Mittel
settings-quality-high = Hoch
settings-quality-automatic = Auto ({ $quality })
settings-full-screen = Vollbild
settings-interface-size = Oberflächengröße
settings-animation-speed = Animationstempo
settings-effects-volume = Effektlautstärke
settings-music-volume = Musiklautstärke
settings-reduced-motion = Weniger Bewegung
settings-reduced-motion-tip = Die Kamera schneidet und wackelt nie, es fällt weder Regen noch Schnee, und nichts pulsiert, funkelt oder kräuselt sich.
settings-colour-blind = Farbsehschwäche
settings-colour-blind-tip = Kleidet die Fraktionen in Farben, die sich auch ohne Rot und Grün unterscheiden.

settings-reset-keys = Alle zurücksetzen
settings-new-key = Drücke die neue Taste
settings-new-key-explanation = Ist die Taste schon belegt, erhält jene Aktion die alte. { $back } lässt alles, wie es ist.
settings-key-refused = Diese Taste ist nicht verwendbar

settings-file-problem = Mit einer deiner Dateien stimmt etwas nicht
settings-not-stored = Die Änderung gilt, bis das Spiel beendet wird.
settings-progress-not-stored = Dein Fortschritt bleibt nur erhalten, bis das Spiel beendet wird.
settings-language = Sprache
settings-language-automatic = Wie das System
settings-board-key = Legende zum Spielfeld
settings-gamepad = Gamepad
settings-gamepad-fixed = Der linke Stick bewegt Cursor oder Fokus, A drückt eine Schaltfläche, B oder Menu geht zurück. Das lässt sich nicht ändern.
settings-new-button = Drücke die neue Taste
settings-new-button-explanation = Halte dazu LT für eine Kombination. Eine Aktion, die diese Taste schon hat, bekommt die alte. { $back } lässt alles, wie es ist.
settings-reset-buttons = Alle Tasten zurücksetzen
