## Exporting a level

export-with-errors = The level was exported, with errors
export-unplayable = It has errors, and cannot be played until they are mended.

## Opening an export. Each follows the file's name.

unpack-damaged = this is not a zip file that can be read: { $cause }
unpack-false-size = this zip file is damaged: `{ $name }` is not of the size that it states
unpack-no-level = this zip file is not an exported level, which is one folder with one .ron file at its top
unpack-leads-out = `{ $name }` in this zip file leads out of its folder
unpack-too-many-files = this zip file is over the limit of { $limit } files
unpack-too-large = unpacked, this zip file is over the limit of { $limit } MiB
