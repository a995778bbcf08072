### Model-translated from the English.

editor-new = Nuevo
editor-open = Abrir
editor-save-as = Guardar como
editor-export = Exportar
editor-export-tip = Empaqueta el nivel y los mods que necesita en un solo archivo zip
editor-undo = Deshacer
editor-nothing-to-undo = no hay nada que deshacer
editor-redo = Rehacer
editor-nothing-to-redo = no hay nada que rehacer
editor-no-file = Aún no tiene archivo
editor-unsaved = ● sin guardar
editor-play-test = { $round ->
    [1] Probar
   *[other] Probar desde la ronda { $round }
}
editor-play-test-tip = Juega el nivel tal como está, guardado o no
editor-leave = Salir
editor-point-at-hex = Señala una casilla
editor-hex = { $at } · { $terrain } · altura { $height }
editor-view-sight = Vista
editor-view-sight-tip = Desde la casilla de la sonda: lo claro está a la vista, lo rayado tiene cobertura y lo oscuro está tapado
editor-view-reach = Alcance
editor-view-reach-tip = El movimiento de un turno desde la casilla de la sonda, para la clase elegida
editor-view-colliders = Colisiones
editor-view-colliders-tip = Las formas que detienen los rayos
editor-view-heights = Alturas
editor-view-heights-tip = Cuanto más clara, más alta. Cada casilla elevada lleva su número.
editor-view-from-above = Cenital
editor-view-from-above-tip = Mira desde arriba, o vuelve a la vista anterior
editor-tab-level = Nivel
editor-tab-sides = Bandos
editor-tab-units = Unidades
editor-tab-goals = Metas
editor-tab-triggers = Activadores
editor-tab-lessons = Lecciones
editor-tab-tables = Tablas
editor-tab-balance = Balance
tool-brush = Pincel
tool-brush-hint = Arrastra para pintar el terreno elegido.
tool-line = Línea
tool-line-hint = Arrastra de un extremo al otro.
tool-fill = Relleno
tool-fill-hint = Pinta todas las casillas contiguas de un mismo terreno.
tool-eyedropper = Cuentagotas
tool-eyedropper-hint = Toma el terreno y la altura de una casilla.
tool-raise = Subir
tool-raise-hint = Arrastra para elevar el suelo un nivel.
tool-lower = Bajar
tool-lower-hint = Arrastra para hundir el suelo un nivel.
tool-level = Nivelar
tool-level-hint = Arrastra para dejar el suelo a una misma altura.
tool-select = Elegir
tool-select-hint = Arrastra para seleccionar; con Mayús, para añadir. Arrastra la selección para moverla.
tool-unit = Unidad
tool-unit-hint = Clic para colocar o inspeccionar, arrastra para mover, clic derecho para borrar.
tool-zone = Zona
tool-zone-hint = Arrastra para pintar la zona elegida. Empieza dentro de ella para borrar.
tool-probe = Sonda
tool-probe-hint = Haz clic en una casilla para ver su vista y su alcance. Siguen ahí mientras pintas; { $back } los quita.
tool-paste = Pegar
tool-paste-hint = Haz clic para colocar la copia. { $back } la retira.
tool-size = Tamaño
tool-symmetry = Simetría
tool-symmetry-mirror = Izq.–der.
tool-symmetry-flip = Arriba–abajo
tool-symmetry-half-turn = Medio giro
tool-height = Altura
tool-sight-range = Radio de vista
tool-reach-of = Alcance de
tool-void = Sin casilla
tool-faction = Facción
editor-copy = Copiar
editor-cut = Cortar
editor-paste = Pegar
editor-duplicate = Duplicar
editor-turn = Girar
editor-mirror = Reflejar
editor-clear = Vaciar
editor-copied = { $hexes ->
    [one] { $hexes } casilla copiada
   *[other] { $hexes } casillas copiadas
}
editor-nothing-copied = Aún no has copiado nada
editor-nothing-selected = Selecciona antes algunas casillas
editor-no-units-chosen = Antes inspecciona una unidad o selecciona varias
editor-fast-forward = La IA está jugando hasta la ronda { $round }…
editor-over-before = La batalla acaba antes de la ronda { $round }, aunque nadie haga nada
editor-reloaded = El archivo ha cambiado en el disco y se ha vuelto a cargar
editor-changed-on-disk = El archivo ha cambiado en el disco. No se ha vuelto a cargar porque aquí hay cambios sin guardar.
editor-not-reloaded = El archivo ha cambiado en el disco, pero no se puede abrir, así que esta es la copia anterior: { $reason }
editor-unplayable = Aún no se puede jugar: { $reason }
editor-mend-errors = Corrige antes los errores de la lista
editor-no-recovery = No se pudo guardar una copia de recuperación: { $reason }
edit-name-taken = ya hay otra unidad llamada { $name }
edit-name-needed = un objetivo, un activador o una lección menciona esta unidad, así que necesita nombre
edit-no-room-for-copy = no hay ninguna casilla libre para una copia
edit-built-in-table = `{ $id }` es una tabla del juego
edit-no-room-for-twin = su gemela no tendría dónde ponerse
edit-selection-changed = la selección ha cambiado desde que se tomó
edit-selection-off-board = eso sacaría del tablero parte de la selección
edit-list-full = un nivel admite como máximo { $limit } { $list ->
    [factions] facciones
    [units] unidades
    [tables] tablas
    [zones] zonas
    [triggers] activadores
    [lessons] lecciones
   *[objectives] objetivos
}
edit-zones-full = las zonas de un nivel admiten como máximo { $limit } casillas
edit-zone-hexes = { $hexes ->
    [one] una casilla de una zona
   *[other] { $hexes } casillas de zonas
}
editor-cut-off = Con ese borde se ha quitado: { $removed }. Deshacer lo devuelve todo.
edit-board-size = un tablero mide de 1 a { $limit } casillas por lado
editor-hint-paint = Elige un terreno a la izquierda y arrastra por el tablero para pintarlo. Arrastra con el botón derecho para mirar alrededor.
editor-hint-units = { $raise } levanta colinas. Cuando el terreno te guste, pulsa { $unit } y haz clic en las casillas para colocar las unidades del jugador.
editor-hint-enemy = Ahora elige la otra facción, bajo las unidades de la izquierda, y coloca al enemigo.
editor-hint-test = { $play_test } juega el nivel tal como está. { $balance } hace que la IA lo juegue 1000 veces y te dice si es justo.
editor-hide-hints = Ocultar pistas
editor-note-breaks = { $health ->
    [0] Una explosión deja { $remains }
   *[other] { $health } de vida; luego, { $remains }
}
editor-note-burns = Al arder deja { $remains }
editor-note-table = de la tabla { $table }
editor-note-dormant = latente
editor-note-arrives = ronda { $round }
form-name = Nombre
form-briefing = Misión
form-turns = Turnos
form-turns-initiative = Por velocidad
form-turns-teams = Por bandos
form-round-limit = Máx. de rondas
form-size = Tamaño
form-size-tip = Columnas y filas. El tablero crece o mengua por la derecha y por abajo.
form-edges = Añadir o quitar por
form-edge-left = Izq.
form-edge-right = Der.
form-edge-top = Arriba
form-edge-bottom = Abajo
form-layout = Desfase
form-obstacle-scale = Escala obstáculos
form-obstacle-scale-tip = Qué parte de su casilla ocupa un obstáculo. Cuanto menor, más disparos pasan rozando.
form-mods = Mods en vigor: { $mods }. El archivo nombra los que usa el nivel.
form-faction-name-tip = Lo que leen los jugadores, como en «Corona · arquero». Déjalo vacío para usar el id de arriba.
form-add-faction = Añadir facción
form-allies = Las facciones de un mismo equipo son aliadas.
form-promote = Actuar antes
form-promote-tip = Cuando los turnos van por bandos, siguen este orden
form-first-already = ya es la primera
form-remove-faction = Quitar esta facción y sus unidades
form-team-and-colour = Equipo, color
form-colour = Color
form-colour-tip = Por ejemplo, #A869D9
form-colour-code = Código
form-colour-usual = Según el bando
form-red = Rojo
form-green = Verde
form-blue = Azul
form-control = La lleva
form-control-person = Persona
form-control-computer = IA
form-control-neutral = Neutral
form-skill = Pericia
form-units-hint = Con la herramienta Unidad, haz clic en el tablero para colocar una unidad o inspeccionarla. Marca varias, o selecciona sus casillas, para cambiarlas a la vez.
form-unit-entry = { $unit }, { $faction }, en { $at }
form-entry-at-start = desde el inicio
form-entry-arrives = llega en la ronda { $round }
form-entry-dormant = latente
form-select-unit = Seleccionar
form-group = { $units ->
    [one] { $units } unidad seleccionada
   *[other] { $units } unidades seleccionadas
}
form-remove-units = Quitar estas unidades
form-unit-of-kind = Unidad: { $kind }
form-unit-of-table = La unidad
form-all-units = ‹ Todas
form-remove-unit = Quitar esta unidad
form-name-and-hex = Nombre, lugar
form-faction = Facción
form-arrives = Llega
form-arrives-at-start = Al inicio
form-arrives-later = Luego
form-arrives-by-trigger = Por activador
form-arrival-round = En ronda
form-stance = Postura, cuando la lleva la IA
form-guard-radius = Radio
form-wait-round = Hasta ronda
form-kind = Clase
form-table = O sacada al azar de
form-overrides = Valores propios. Si uno queda vacío, vale el de la clase.
form-usual-stat = { $kind }: { $value }
form-weapons = Armas
form-abilities = Habilidades
form-add-objective = Añadir objetivo
form-rout = Un equipo también gana cuando no quedan enemigos.
form-objective-team = Para
form-copy-objective-tip = Vuelve a añadir el mismo objetivo, con su zona, para dárselo a otro equipo
form-remove-objective = Quitar este objetivo
form-goal-slay = Matar
form-goal-protect = Proteger
form-goal-reach = Llegar
form-goal-hold = Controlar
form-goal-survive = Resistir
form-goal-unit = Unidad
form-goal-rounds = Rondas
form-goal-zone = Zona
form-by-round = Ronda tope
form-by-round-tip = La última ronda en la que cuenta. Déjala vacía si no hay límite.
form-optional = Secundario
form-optional-tip = Se muestra y se marca al cumplirse, pero ni gana ni pierde la batalla
form-goal-dormant = Por activador
form-goal-dormant-tip = No cuenta ni se muestra hasta que un activador lo añade
form-and = Y el anterior
form-and-tip = El equipo debe cumplir este además de su objetivo anterior. Si no, gana con cualquiera de los dos.
form-add-table = Añadir tabla
form-tables-hint = Una unidad puede salir de una tabla en vez de tener clase. Una clase que figura dos veces sale el doble.
form-remove-table = Quitar esta tabla
editor-problem-of-trigger = Activador { $number }: { $message }
editor-no-problems = Sin problemas. El nivel está listo para jugar.
editor-problems = { $errors } { $errors ->
    [one] error
   *[other] errores
}, { $warnings } { $warnings ->
    [one] aviso
   *[other] avisos
}
balance-start = { $battles ->
    [one] Jugar { $battles } batalla
   *[other] Jugar { $battles } batallas
}
balance-purpose = La IA lleva todas las facciones para decirte si el mapa es justo y qué queda sin usar. Mientras tanto puedes seguir editando.
balance-stale = Desactualizado: el nivel ha cambiado. Vuelve a jugar para comparar.
balance-played = { $battles ->
    [one] { $battles } batalla, de { $rounds } rondas de media
   *[other] { $battles } batallas, de { $rounds } rondas de media
}
balance-share = Proporción de batallas
balance-share-tip = El rango es un intervalo de confianza del 95%.
balance-earlier = antes { $share }
balance-watch = Ver una de estas batallas
balance-none-to-watch = no ha habido ninguna
balance-heat = Mapa de calor: más grande y claro es más
balance-heat-walked = Pasos
balance-heat-fought = Luchas
balance-heat-died = Bajas
balance-side-goals = Secundarios cumplidos
balance-triggers = Batallas en que salta un activador
balance-firings = { $share }, { $mean } por batalla
balance-survival = Batallas a las que sobrevive una unidad
balance-never-arrives = nunca llega
tuning-wanted = Victorias deseadas del jugador, en %
tuning-find = Buscar
tuning-tip = Prueba a los enemigos con varias fuerzas, con la IA al mando de todos los bandos
tuning-running = Jugando…
tuning-health = Vida enemiga al { $health }%
tuning-health-and-attack = Vida enemiga al { $health }% y ataque { $attack }
tuning-answer = { $strength }: { $team } gana el { $share } ({ $range }) de las batallas nuevas.
tuning-far = Ninguna fuerza se acercó más. Lo que decide este nivel es otra cosa.
tuning-apply = Aplicar esta fuerza
tuning-unchanged = el nivel ya tiene esta fuerza
tuning-stale = el nivel ha cambiado desde entonces
tuning-applied = Los enemigos ya tienen sus nuevos atributos. Deshacer devuelve los anteriores.
new-level-title = Nuevo nivel
new-level-columns = Columnas
new-level-rows = Filas
new-level-ground = Terreno
new-level-blank = Vacío
new-level-generated = Generado
new-level-symmetric = Generado, simétrico
new-level-seed = Semilla
new-level-bad-columns = en columnas, escribe un número de { $least } a { $greatest }
new-level-bad-rows = en filas, escribe un número de { $least } a { $greatest }
new-level-bad-seed = en la semilla, escribe un número entero
new-level-open = Abrir o importar…
new-level-create = Crear
editor-save-first = ¿Guardar antes?
editor-has-changes = Hay cambios sin guardar en { $level }.
editor-discard = Descartar cambios
editor-replace-question = ¿Reemplazar el archivo?
editor-file-exists = Ya existe un archivo con ese nombre.
editor-file-changed = Puede que el archivo haya cambiado en el disco desde que se abrió aquí.
editor-replace = Reemplazar
editor-backup = Su contenido y sus comentarios se reemplazan, y solo se conservan en un archivo .bak a su lado.
editor-choose-file = Guardar como…
editor-save-elsewhere = Guardar en otro lugar…
editor-saved = Guardado en { $path }
editor-not-saved = El nivel no se ha guardado
editor-still-open = Tu trabajo sigue abierto.
editor-exported = El nivel está listo para enviar
editor-exported-contents = { $mods ->
    [0] Contiene el nivel, que no necesita mods. Quien lo reciba lo descomprime y abre el nivel que hay dentro.
    [one] Contiene el nivel y { $mods } mod. Quien lo reciba lo descomprime y abre el nivel que hay dentro.
   *[other] Contiene el nivel y { $mods } mods. Quien lo reciba lo descomprime y abre el nivel que hay dentro.
}
editor-not-exported = El nivel no se ha exportado
editor-partly-imported = El mapa se ha importado, pero no entero
editor-import-loss = { $loss }.
browser-open = Abrir un nivel, o un mapa de Wesnoth o Tiled
browser-save = Guardar el nivel como
browser-places = Lugares
browser-home = Inicio
browser-working-folder = Carpeta actual
browser-recent = Recientes
browser-built-in = Copia de un nivel del juego
browser-empty = Aquí no hay niveles
browser-unreadable = No se puede leer esta carpeta: { $reason }
browser-unlisted = { $count } más; escribe un nombre para llegar al resto
browser-path = Nombre de archivo o ruta
mood-land = Entorno
mood-time = Hora
mood-weather = Clima
mood-land-automatic = Como el tablero
mood-valley = Valle
mood-forest = Bosque
mood-marsh = Marisma
mood-desert = Desierto
mood-highlands = Sierra
mood-ashlands = Cenizal
mood-coast = Costa
mood-dawn = Alba
mood-day = Día
mood-dusk = Ocaso
mood-night = Noche
mood-clear = Claro
mood-mist = Bruma
mood-rain = Lluvia
mood-snow = Nieve
mood-embers = Ascuas
level-untitled = Sin título
