### Model-translated from the English.

export-with-errors = El nivel se ha exportado, con errores
export-unplayable = Tiene errores, y no se podrá jugar hasta que se corrijan.
unpack-damaged = esto no es un archivo zip legible: { $cause }
unpack-false-size = este archivo zip está dañado: `{ $name }` no tiene el tamaño que declara
unpack-no-level = este archivo zip no es un nivel exportado, es decir, una carpeta con un único archivo .ron en su raíz
unpack-leads-out = en este archivo zip, `{ $name }` sale de su carpeta
unpack-too-many-files = este archivo zip supera el límite de { $limit } archivos
unpack-too-large = descomprimido, este archivo zip supera el límite de { $limit } MiB
