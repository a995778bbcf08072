### Model-translated from the English.

translation-paragraphs = diese Übersetzung hat nicht so viele Absätze wie ihr Original und wird übergangen
translation-unused = hier steht nirgends "{ $text }", daher wird diese Übersetzung nie gezeigt
translation-missing-text = "{ $text }" hat keine Übersetzung für `{ $language }` und wird unverändert gezeigt
translation-stray-file = das Spiel liest nur `locales/CODE/texts.ron` und `locales/CODE/NAME.ftl`
translation-missing-messages = fehlende Meldungen werden auf Englisch gezeigt: { $count }, etwa `{ $first }`
translation-syntax = `{ $id }` ist kein gültiges Fluent ({ $reason }), daher wird die Meldung des Spiels gezeigt
translation-unknown-message = das Spiel hat keine Meldung `{ $id }`
translation-unknown-argument = diese Meldung hat kein Argument `{ $name }`, daher wird die des Spiels gezeigt
translation-controls = diese Meldung enthält ein Steuerzeichen oder ein Unicode-Escape, daher wird die des Spiels gezeigt
translation-medium = eine Auswahl nach `medium` braucht die Varianten `[board]` und `[text]`, daher wird die Meldung des Spiels gezeigt
