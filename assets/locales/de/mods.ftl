### Model-translated from the English.

mod-unreadable = diese Mod lässt sich nicht lesen: { $cause }
mod-not-a-mod = ist keine Mod; eine Mod ist ein Ordner mit mod.ron, einer Regeldatei wie kinds.ron oder einem Ordner levels, models oder sounds
mod-same-id = hat dieselbe ID, `{ $id }`, wie { $other }; gib einer davon in ihrer mod.ron eine andere `id`
mod-gone = diese Mod ist eingeschaltet, liegt aber nicht im Mod-Ordner
mod-needed = dieses Level braucht die fehlende Mod `{ $id }`: Gib ihren Ordner mit --mod an oder lege sie in deinen Mod-Ordner

mod-file-fault = { $file } { $reason }
mod-file-too-large = überschreitet die Grenze von { $limit } MiB
mod-file-unreadable = lässt sich nicht lesen: { $cause }
mod-not-a-file = ist ein Ordner, ein Gerät oder eine Pipe und keine gewöhnliche Datei
mod-link-leads-out = ist ein Link, der aus dem Ordner der Mod hinausführt
mod-path-leads-out = `{ $path }` muss im Ordner der Mod bleiben: Schreibe einen Pfad wie "models/hero.glb"
mod-folder-case = der Ordner muss `{ $folder }` heißen, in Kleinbuchstaben
mod-picture-unreadable = dies ist kein lesbares PNG-Bild
mod-sound-unreadable = dies ist keine lesbare Ogg-Vorbis- oder WAV-Datei
mod-sound-compressed = diese WAV-Datei ist komprimiert, etwa mit µ-law oder ADPCM, und lässt sich nicht abspielen; speichere sie als PCM
mod-sound-not-vorbis = diese Ogg-Datei ist kein Vorbis und lässt sich nicht abspielen; speichere sie als Ogg Vorbis

mod-stand-in = `{ $kind }` erhält eine Ersatzfigur: { $reason }
mod-model-missing = keine Mod hat das Modell { $file }
mod-model-needs = { $file } braucht die fehlende Datei { $path }
mod-model-damaged = { $name } ist kein vollständiges glTF-Modell: { $cause }
mod-model-no-scene = { $name } ist kein vollständiges glTF-Modell: Es hat keine Szene
mod-model-bad-data = { $name } ist kein vollständiges glTF-Modell: Ein Teil der Daten fehlt oder ist beschädigt
mod-model-extension = { $name } verlangt die Erweiterung { $extension }, die das Spiel nicht laden kann; exportiere es ohne sie
mod-model-fans = { $name } enthält Dreiecksfächer oder Linienschleifen, die das Spiel nicht zeichnen kann; exportiere es als Dreiecke
mod-model-too-deep = die Knoten von { $name } bilden eine Schleife oder sind tiefer verschachtelt als die Grenze von { $limit }
mod-model-bad-picture = Bild { $index } von { $name } ist kein lesbares PNG- oder JPEG-Bild
