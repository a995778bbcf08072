### Model-translated from the English.

translation-paragraphs = в этом переводе не столько абзацев, сколько в оригинале, и он пропущен
translation-unused = здесь нигде нет текста "{ $text }", поэтому этот перевод не будет показан
translation-missing-text = у текста "{ $text }" нет перевода на `{ $language }`, он будет показан как есть
translation-stray-file = игра читает только `locales/CODE/texts.ron` и `locales/CODE/NAME.ftl`
translation-missing-messages = недостающие сообщения будут показаны по-английски: { $count }, например `{ $first }`
translation-syntax = `{ $id }` — не корректный Fluent ({ $reason }), поэтому будет показано сообщение игры
translation-unknown-message = в игре нет сообщения `{ $id }`
translation-unknown-argument = у этого сообщения нет аргумента `{ $name }`, поэтому будет показано сообщение игры
translation-controls = в этом сообщении есть управляющий символ или escape-код Unicode, поэтому будет показано сообщение игры
translation-medium = для выбора по `medium` нужны варианты `[board]` и `[text]`, поэтому будет показано сообщение игры
