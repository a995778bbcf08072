### Model-translated from the English.

unit-unknown-reinforcement = Подкрепление
unit-numbered = { $name } { $number }
unit-title = { $faction }: { $kind }
unit-title-unknown = { $faction }: подкрепление
