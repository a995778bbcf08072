## What units are called

unit-unknown-reinforcement = Reinforcement
