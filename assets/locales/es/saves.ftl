### Model-translated from the English.

saves-title = Batallas guardadas
saves-none = Aún no hay nada. Cada batalla se guarda aquí mientras la juegas.
saves-replay = Repetición
saves-date-format = %d/%m/%Y, %H:%M
saves-details = { $whereabouts } · { $date }
saves-details-finished = { $whereabouts } · { $date } · { $outcome }
saves-rename = Renombrar la partida
saves-delete = ¿Borrar la partida?
saves-cannot-load = No se puede cargar la batalla
saves-left-alone = El archivo se deja como está.
saves-autosave = Autoguardado
saves-finished = Batalla terminada
saves-quick = Guardado rápido
saves-quick-written = Guardado rápido hecho
saves-no-quick = aún no hay ningún guardado rápido
saves-not-in-play-test = el guardado rápido es para batallas de verdad, no para pruebas
saves-saved-as = Guardada como «{ $name }»
