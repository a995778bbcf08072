### Model-translated from the English.

check-ok = { $name }: correcto
check-playable = { $warnings ->
    [one] { $name }: jugable, con { $warnings } aviso
   *[other] { $name }: jugable, con { $warnings } avisos
}
check-playable-many = { $name }: jugable, con más de { $limit } avisos
check-failed = { $files ->
    [one] { $files } archivo no se puede jugar
   *[other] { $files } archivos no se pueden jugar
}
create-bad-size = escribe un tamaño como 16x12, con cada lado entre { $least } y el límite de { $most }
create-bad-tile = escribe el id de un patrón y un terreno, como isle:3=forest
create-exists = { $path } ya existe; añade --force para reemplazarlo
create-generated = Se escribió { $name } en { $path } (semilla { $seed })
create-imported = { $sides ->
    [one] Se escribió { $name } en { $path } ({ $columns } × { $rows }, { $sides } bando)
   *[other] Se escribió { $name } en { $path } ({ $columns } × { $rows }, { $sides } bandos)
}
create-exported = { $mods ->
    [one] Se empaquetó { $name } con { $mods } mod en { $path }
   *[other] Se empaquetó { $name } con { $mods } mods en { $path }
}
create-rules-exist = { $path } ya existe; indica una carpeta nueva
create-rules-written = Se escribieron las reglas del juego en { $folder }. Cambia lo que quieras, borra las entradas y los archivos que no toques, y juega con --mod { $folder }
sim-progress = { $played } de { $games } batallas, tiempo restante: { $time }
sim-report-unwritable = no se puede escribir el informe en { $path }: { $reason }
sim-report-is-level = es el propio nivel
picture-drawn = Se dibujó { $name } en { $path }.
picture-bad-size = indica el ancho y el alto como WxH, cada uno de { $least } a { $most } píxeles
picture-not-png = { $path } no termina en `.png`, el único formato que se dibuja
picture-failed = el adaptador gráfico no devolvió ninguna imagen
