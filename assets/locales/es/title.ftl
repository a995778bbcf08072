### Model-translated from the English.

title-rename-level = Renombrar el nivel
title-delete-level = ¿Borrarlo?
title-cannot-open = No se puede abrir el nivel
title-recover = Hay trabajo sin guardar
title-recover-question = El editor se cerró con cambios sin guardar en { $level }.
title-recover-discard = Descartarlos
title-recover-later = Luego
title-recover-accept = Recuperarlos
title-choice-not-stored = La elección solo dura hasta que se cierre el juego
title-choice-not-stored-reason = No se pudo guardar: { $reason }
title-motto = Táctica hexagonal que explica cada número
title-continue = Continuar
title-next-battle = Próxima batalla
title-learn = Empieza aquí: enseña a jugar
title-campaign = Campaña
title-expedition = Expedición
title-continue-run = { $title } · { $whereabouts }
title-levels = Elegir nivel
title-saves = Partidas guardadas
title-editor = Editor de niveles
title-mods = Mods
title-settings = Ajustes
title-quit = Salir
levels-title = Niveles
levels-lessons = Lecciones
levels-lessons-about = Cada una es un reto de pocos minutos que enseña una regla.
levels-from-mods = De mods
levels-own = Mis niveles
levels-none-own = Los niveles que guardes en el editor aparecen aquí.
levels-new = Nuevo nivel
levels-open = Abrir o importar archivo…
levels-numbered = { $number }. { $name }
levels-next = Próximo
levels-won = Ganado
levels-facts-teams = { $units ->
    [one] { $columns } × { $rows } · { $units } unidad · turnos por bandos
   *[other] { $columns } × { $rows } · { $units } unidades · turnos por bandos
}
levels-facts-initiative = { $units ->
    [one] { $columns } × { $rows } · { $units } unidad · turnos por velocidad
   *[other] { $columns } × { $rows } · { $units } unidades · turnos por velocidad
}
levels-edit = Editar
levels-edit-copy = Editar copia
setup-person = Persona
setup-neutral = Neutral: solo lucha si la atacan
setup-luck = Suerte
setup-dice = Dados
setup-dice-meaning = Ninguna dificultad los altera.
setup-steady = Suerte fija
setup-steady-meaning = Todo ataque acierta y causa su daño esperado.
setup-seed = Semilla
setup-seed-meaning = La misma semilla y las mismas órdenes dan la misma batalla.
setup-bad-seed = la semilla debe ser un número entero
setup-begin = Empezar
title-mods-given = Activo, por --mod
title-mods-none = Aún no hay mods. Un mod es una carpeta que añade o cambia terrenos, unidades, armas, habilidades, modelos, sonidos o niveles.
title-mods-folder = Pon los mods en { $folder }. Un nivel que nombre uno de ellos lo usa aunque esté desactivado.
title-mods-reload = Actualizar
runs-begin-campaign = Empezar nueva campaña
runs-begin-expedition = Partir
runs-about-expeditions = { $battles } batallas generadas con una sola escuadra; se pierde a la primera derrota. Cada oferta muestra cuántas veces la gana la IA con tu misma escuadra.
runs-campaign-length = { $battles ->
    [one] { $battles } batalla
   *[other] { $battles } batallas
}
runs-make-campaign = Crear una campaña
runs-difficulty = Dificultad
runs-difficulty-meaning = El rival juega en { $skill }, y sus unidades tienen el { $health }% de vida. Los dados nunca se tocan.
runs-deaths = Muertes
runs-deaths-on = El miembro que cae queda herido, y si vuelve a caer, muere.
runs-daily = Semilla del día
runs-seed-meaning = La misma semilla y las mismas elecciones dan la misma aventura.
runs-under-way = En curso
runs-none = Aún no hay ninguna. Se guardan solas, y puedes tener varias.
runs-past = Anteriores
runs-dead = { $dead ->
    [one] { $dead } muerte
   *[other] { $dead } muertes
}
crash-title = Sightline se cerró por un fallo
crash-report = Hay un breve informe, que no se ha enviado a ningún sitio. Adjúntalo si nos avisas del fallo.
crash-saved = Tu partida está guardada: { $place }
