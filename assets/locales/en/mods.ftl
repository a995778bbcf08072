## Finding and opening a mod

mod-unreadable = this mod cannot be read: { $cause }
mod-not-a-mod = is not a mod, which is a folder with mod.ron, a rules file such as kinds.ron, or a folder of levels, models or sounds
mod-same-id = has the same id, `{ $id }`, as { $other }; give one another `id` in its mod.ron
mod-gone = this mod is switched on, but is not in the mods folder
mod-needed = this level needs the mod `{ $id }`, which is missing: give its folder with --mod, or put it in your mods folder

## A mod's files

mod-file-fault = { $file } { $reason }
mod-file-too-large = is over the limit of { $limit } MiB
mod-file-unreadable = cannot be read: { $cause }
mod-not-a-file = is a folder, a device or a pipe, and not an ordinary file
mod-link-leads-out = is a link that leads out of the mod's folder
mod-path-leads-out = `{ $path }` must stay inside the mod's folder: write a path such as "models/hero.glb"
mod-folder-case = its folder must be called `{ $folder }`, in lower case
mod-picture-unreadable = this is not a PNG picture that can be read
mod-sound-unreadable = this is not an Ogg Vorbis or WAV sound that can be read
mod-sound-compressed = this WAV sound is compressed, as with µ-law or ADPCM, and cannot be played; save it as PCM
mod-sound-not-vorbis = this Ogg sound is not Vorbis, and cannot be played; save it as Ogg Vorbis

## Models. `$reason` is one of the messages that follow.

mod-stand-in = `{ $kind }` gets a stand-in figure: { $reason }
mod-model-missing = no mod has the model { $file }
mod-model-needs = { $file } needs { $path }, which is missing
mod-model-damaged = { $name } is not a whole glTF model: { $cause }
mod-model-no-scene = { $name } is not a whole glTF model: it has no scene
mod-model-bad-data = { $name } is not a whole glTF model: some of its data is missing or damaged
mod-model-extension = { $name } requires the extension { $extension }, which the game cannot load; export it without that
mod-model-fans = { $name } has triangle fans or line loops, which the game cannot draw; export it as triangles
mod-model-too-deep = the nodes of { $name } form a loop, or are nested past the limit of { $limit }
mod-model-bad-picture = image { $index } of { $name } is not a PNG or JPEG picture that can be read
