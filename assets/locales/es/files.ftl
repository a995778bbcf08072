### Model-translated from the English.

file-is-folder = no se puede leer: es una carpeta, no un archivo
file-is-zip = es un archivo zip: descomprímelo y abre lo que contiene
file-unreadable = no se puede leer: { $reason }
file-empty = el archivo está vacío
file-newer = este archivo es de la versión { $version }, de un Sightline más reciente; este lee la versión { $newest }
encoding-guessed = el archivo no es UTF-8, así que se ha supuesto que su codificación es { $encoding }; guárdalo como UTF-8 para asegurar sus letras
encoding-stray-byte = aquí hay un byte no válido en la codificación del archivo, UTF-8, y se ha leído como �
encoding-damaged = esto no es texto válido en la codificación del archivo, { $encoding }
limit-file-size = supera el límite de { $limit } MiB
limit-nesting = el anidamiento supera el límite de { $limit } paréntesis o corchetes
limit-values = se supera el límite de { $limit } valores
limit-list = "{ $name }" supera el límite de { $limit } entradas
limit-root-list = la lista supera el límite de { $limit } entradas
limit-problems = y más: la comprobación se detiene tras { $limit } problemas
syntax-expected-value = se esperaba un valor
syntax-expected-comma = se esperaba una coma antes de esto, o dos puntos si es el valor de un campo
syntax-expected-end = se esperaba que el archivo terminara aquí
syntax-stray-colon = se encontró ":", que solo va tras el nombre de un campo, escrito sin comillas y entre paréntesis
syntax-never-closed = este "{ $bracket }" no se cierra nunca; ¿está cortado el archivo?
syntax-wrong-closer = se encontró "{ $found }" con un "{ $bracket }" aún abierto
syntax-closes-nothing = este "{ $found }" no cierra nada
syntax-braces = los campos van entre paréntesis, no entre { "{ }" }
syntax-open-comment = este comentario no se cierra nunca
syntax-open-text = a este texto le falta la comilla de cierre
syntax-curly-quote = { $found } es una comilla tipográfica; usa una recta: "
syntax-curly-closing-quote = este texto termina con una comilla tipográfica; usa una recta: "
syntax-markdown-fence = esta línea es un delimitador de código de Markdown; bórrala, y también su pareja al otro extremo del archivo
syntax-hash-comment = un comentario empieza con //, no con #
syntax-leading-text = se esperaba el paréntesis o corchete inicial del archivo; borra el texto o el delimitador de Markdown que haya antes, o empieza sus líneas con //
syntax-invisible = esta palabra contiene un carácter invisible, { $code }, como un espacio de ancho cero; vuelve a escribirla
syntax-control-character = aquí hay un carácter de control, { $code }, como los que inician los códigos de color de una terminal; bórralo
syntax-space-in-number = un número se escribe sin espacios, y entre dos números va una coma
value-expected =
    se esperaba { $wanted ->
        [integer] un número entero
        [float] un número finito
        [boolean] true o false
        [list] una lista entre corchetes
       *[text] texto entre comillas dobles
    }, pero hay { $shape ->
        [text] texto entre comillas
        [list] una lista
        [group] valores entre paréntesis
       *[word] "{ $word }"
    }
value-expected-other = se esperaba { $wanted }
value-zone = el nombre de una zona entre comillas dobles, o una lista de casillas entre corchetes
value-actor = el nombre de una unidad entre comillas dobles, o Subject
value-expected-one = se esperaba uno de estos valores: { $known }; pero hay una lista
value-expected-fields = se esperaban campos con nombre entre paréntesis, como ({ $example }: ..)
value-tuple-length = { $length ->
    [one] se esperaba exactamente 1 valor sin nombre entre paréntesis
   *[other] se esperaban exactamente { $length } valores sin nombre entre paréntesis
}
value-missing-field = aquí falta el campo "{ $field }"
value-field-twice = el campo "{ $field }" aparece dos veces
value-takes-none = "{ $variant }" no lleva paréntesis
value-takes-one = "{ $variant }" lleva un valor, como en { $variant }(3)
value-too-small = { $number } está fuera de rango: es demasiado pequeño
value-too-large = { $number } está fuera de rango: es demasiado grande
value-out-of-range = { $what } es { $value }, pero debe estar entre { $least } y { $most }
value-decimal-comma = { $found } tiene coma decimal; los números se escriben con punto, como en { $meant }
value-thousands-comma = { $found } tiene una coma de millares; escribe { $meant }
value-single-quotes = las comillas simples encierran un solo carácter; el texto va entre comillas dobles
value-bad-text = no se puede leer este texto ({ $reason }); la barra invertida se escribe \\
unknown-name = { $what ->
    [field] campo desconocido "{ $name }"
    [value] valor desconocido "{ $name }"
    [terrain] terreno desconocido "{ $name }"
    [weapon] arma desconocida "{ $name }"
    [status] estado desconocido "{ $name }"
    [ability] habilidad desconocida "{ $name }"
    [kind] clase desconocida "{ $name }"
    [table] tabla desconocida "{ $name }"
    [perk] talento u objeto desconocido "{ $name }"
    [battle] batalla desconocida "{ $name }"
    [faction] facción desconocida "{ $name }"
    [unit] nombre de unidad desconocido "{ $name }"
    [zone] zona desconocida "{ $name }"
    [objective] objetivo desconocido "{ $name }"
    [flag] indicador desconocido "{ $name }", que ningún activador pone
    [counter] contador desconocido "{ $name }", que ningún activador lleva
    [level] no hay ningún archivo ni nivel del juego llamado "{ $name }"
    [skill] pericia desconocida "{ $name }"
    [order] orden desconocida "{ $name }"
    [clip] animación desconocida "{ $name }"
   *[other] no se conoce "{ $name }" ({ $what })
}
unknown-nearest = { $unknown }: ¿querías decir "{ $nearest }"?
unknown-listed = { $unknown }: las opciones son { $listed }
unknown-none = { $unknown }: no hay ninguna opción
unknown-invisible = { $unknown }: lleva un carácter invisible, { $code }, aquí o donde se define; vuelve a escribirlo
write-failed = no se pudo escribir { $path }: { $reason }
write-is-folder = es una carpeta
write-not-ordinary = no es un archivo normal
write-read-only = el archivo es de solo lectura
write-kept = { $from } contenía otro tipo de archivo, que se conserva como { $to }
delete-failed = no se pudo borrar { $path }: { $reason }
stored-set-aside = Se ha apartado como { $path }, y se usan los valores predeterminados.
stored-not-set-aside = No se pudo apartar ({ $reason }). Se usan los valores predeterminados.
stored-left-alone = Se deja como está. Se usan los valores predeterminados, y los cambios solo duran hasta que se cierre el juego.
stored-newer = viene de un Sightline más reciente, y se deja como está
