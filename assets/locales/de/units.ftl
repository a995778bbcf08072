### Model-translated from the English.

unit-unknown-reinforcement = Verstärkung
unit-numbered = { $name } { $number }
unit-title = { $kind } ({ $faction })
unit-title-unknown = Verstärkung ({ $faction })
