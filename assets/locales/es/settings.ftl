### Model-translated from the English.

settings-title = Ajustes
settings-done = Listo
settings-general = General
settings-quality = Calidad
settings-quality-tip = Media suaviza los bordes y añade bruma y el resplandor del fuego. Alta añade además las sombras del sol.
settings-quality-low = Baja
settings-quality-medium = Media
settings-quality-high = Alta
settings-quality-automatic = Automática ({ $quality })
settings-full-screen = Pantalla completa
settings-interface-size = Tamaño de interfaz
settings-animation-speed = Vel. de animación
settings-effects-volume = Vol. de efectos
settings-music-volume = Vol. de música
settings-reduced-motion = Menos movimiento
settings-reduced-motion-tip = La cámara cambia de golpe y nunca tiembla, no cae lluvia ni nieve, y nada palpita, chispea ni ondula.
settings-colour-blind = Modo daltónico
settings-colour-blind-tip = Viste a las facciones con colores que se distinguen sin el rojo ni el verde.
settings-reset-keys = Restaurar teclas
settings-new-key = Pulsa la nueva tecla
settings-new-key-explanation = Si otra acción ya tiene esa tecla, se queda con la anterior. { $back } lo deja todo como está.
settings-key-refused = No se puede usar esa tecla
settings-file-problem = Uno de tus archivos tiene un problema
settings-not-stored = El cambio dura hasta que se cierre el juego.
settings-progress-not-stored = Tu progreso dura hasta que se cierre el juego.
