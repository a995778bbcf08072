### Model-translated from the English.

generate-failed = No se puede crear el nivel
generate-no-ground = con estos mods no se puede generar ningún nivel: ninguno de sus terrenos es transitable
generate-no-meeting = con estos mods no se puede generar ningún nivel: sus clases de unidad no pueden llegar a encontrarse
generate-unplayable = esta semilla no da un nivel jugable con estos mods, aunque otra quizá sí: { $cause }
generate-name =
    { $second ->
        [0] Cruce
        [1] Valle
        [2] Arroyo
        [3] Ribera
        [4] Puente
       *[5] Prados
    } { $first ->
        [0] del Aliso
        [1] de la Garza
        [2] de la Nutria
        [3] de la Zarza
        [4] del Cernícalo
        [5] del Espino
        [6] del Sauce
       *[7] del Tejón
    }
new-level-land = Región
land-name = { $land ->
    [forest] Bosque
    [marsh] Marisma
    [desert] Desierto
    [highlands] Sierra
    [ashlands] Cenizal
   *[valley] Valle
}
