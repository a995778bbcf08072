### Model-translated from the English.

button-close = Cerrar
button-cancel = Cancelar
button-delete = Borrar
button-back = Atrás
button-save = Guardar
button-rename = Renombrar
button-keys = Teclas
switch-off = No
switch-on = Sí
dialog-needs-name = necesita un nombre
dialog-gone-for-good = «{ $name }» se perderá para siempre.
dialog-failed = No ha funcionado
widget-disabled = Ahora no: { $reason }
widget-with-key = { $label } ({ $key })
widget-number-range = escribe un número de { $least } a { $greatest }
widget-times = { $factor }×
widget-separator = { " · " }
window-title = Sightline
window-closed-by-error = la ventana se cerró tras un error
window-no-display = no hay ninguna pantalla en la que abrir una ventana
window-no-adapter = no se encontró ningún adaptador gráfico
window-display-failed = no se pudo abrir la pantalla
window-crashed = Sightline se ha cerrado por un fallo. Hay un breve informe: { $path }
window-cannot-open = Sightline no puede abrir su ventana: { $reason }. Necesita un controlador gráfico con Vulkan, DirectX 12 o Metal.
