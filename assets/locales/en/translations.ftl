## What is amiss with a translation. None of it stops play.

translation-paragraphs = this translation has not as many paragraphs as its original, and is left out
translation-unused = nothing here reads "{ $text }", so this translation is never shown
translation-missing-text = "{ $text }" has no translation into `{ $language }`, and is shown as it is
translation-stray-file = the game reads only `locales/CODE/texts.ron` and `locales/CODE/NAME.ftl`
translation-missing-messages = { $count ->
    [one] the message `{ $first }` is missing, and is shown in English
   *[other] { $count } messages are missing, such as `{ $first }`, and are shown in English
}
translation-syntax = `{ $id }` is not valid Fluent ({ $reason }), so the game's own message is shown
translation-unknown-message = the game has no message `{ $id }`
translation-unknown-argument = this message has no argument `{ $name }`, so the game's own is shown
translation-controls = this message has a control character or a Unicode escape, so the game's own is shown
translation-medium = a choice by `medium` needs the variants `[board]` and `[text]`, so the game's own message is shown
