### Model-translated from the English.

translation-paragraphs = esta traducción no tiene tantos párrafos como su original y se omite
translation-unused = aquí nada dice "{ $text }", así que esta traducción nunca se muestra
translation-missing-text = "{ $text }" no tiene traducción a `{ $language }` y se muestra tal cual
translation-stray-file = el juego solo lee `locales/CODE/texts.ron` y `locales/CODE/NAME.ftl`
translation-missing-messages = los mensajes que faltan se muestran en inglés: { $count }, como `{ $first }`
translation-syntax = `{ $id }` no es Fluent válido ({ $reason }), así que se muestra el mensaje del juego
translation-unknown-message = el juego no tiene el mensaje `{ $id }`
translation-unknown-argument = este mensaje no tiene el argumento `{ $name }`, así que se muestra el del juego
translation-controls = este mensaje tiene un carácter de control o un escape Unicode, así que se muestra el del juego
translation-medium = una elección por `medium` necesita las variantes `[board]` y `[text]`, así que se muestra el mensaje del juego
