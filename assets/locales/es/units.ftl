### Model-translated from the English.

unit-unknown-reinforcement = Refuerzo
unit-numbered = { $name } { $number }
unit-title = { $faction } · { $kind }
unit-title-unknown = { $faction } · refuerzo
