### Model-translated from the English.

mod-unreadable = no se puede leer este mod: { $cause }
mod-not-a-mod = no es un mod, es decir, una carpeta con mod.ron, con un archivo de reglas como kinds.ron o con una carpeta de niveles, modelos o sonidos
mod-same-id = tiene el mismo id, `{ $id }`, que { $other }; dale a uno otro `id` en su mod.ron
mod-gone = este mod está activado, pero no está en la carpeta de mods
mod-needed = este nivel necesita el mod `{ $id }`, que falta: indica su carpeta con --mod, o ponlo en tu carpeta de mods
mod-file-fault = { $file } { $reason }
mod-file-too-large = supera el límite de { $limit } MiB
mod-file-unreadable = no se puede leer: { $cause }
mod-not-a-file = es una carpeta, un dispositivo o una tubería, y no un archivo normal
mod-link-leads-out = es un enlace que sale de la carpeta del mod
mod-path-leads-out = `{ $path }` debe quedar dentro de la carpeta del mod: escribe una ruta como "models/hero.glb"
mod-folder-case = su carpeta debe llamarse `{ $folder }`, en minúsculas
mod-picture-unreadable = esto no es una imagen PNG legible
mod-sound-unreadable = esto no es un sonido Ogg Vorbis o WAV legible
mod-sound-compressed = este sonido WAV está comprimido, por ejemplo con µ-law o ADPCM, y no se puede reproducir; guárdalo como PCM
mod-sound-not-vorbis = este sonido Ogg no es Vorbis y no se puede reproducir; guárdalo como Ogg Vorbis
mod-stand-in = `{ $kind }` recibe una figura provisional: { $reason }
mod-model-missing = ningún mod tiene el modelo { $file }
mod-model-needs = { $file } necesita { $path }, que falta
mod-model-damaged = { $name } no es un modelo glTF completo: { $cause }
mod-model-no-scene = { $name } no es un modelo glTF completo: no tiene escena
mod-model-bad-data = { $name } no es un modelo glTF completo: parte de sus datos falta o está dañada
mod-model-extension = { $name } requiere la extensión { $extension }, que el juego no puede cargar; expórtalo sin ella
mod-model-fans = { $name } tiene abanicos de triángulos o bucles de líneas, que el juego no puede dibujar; expórtalo como triángulos
mod-model-too-deep = los nodos de { $name } forman un bucle, o su anidamiento supera el límite de { $limit }
mod-model-bad-picture = la imagen { $index } de { $name } no es un PNG ni un JPEG legible
