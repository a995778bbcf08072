## What units are called

unit-unknown-reinforcement = Reinforcement
# One of several of a kind: "Goblin 2".
unit-numbered = { $name } { $number }
unit-title = { $faction } { $kind }
unit-title-unknown = { $faction } reinforcement
