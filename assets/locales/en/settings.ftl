## The settings page

settings-title = Settings
settings-done = Done
settings-general = General
settings-quality = Quality
settings-quality-tip = Medium smooths edges, and adds mist and the glow of fire. High also has the sun cast shadows.
settings-quality-low = Low
settings-quality-medium = Medium
settings-quality-high = High
settings-quality-automatic = Automatic ({ $quality })
settings-full-screen = Full screen
settings-interface-size = Interface size
settings-animation-speed = Animation speed
settings-effects-volume = Effects volume
settings-music-volume = Music volume
settings-reduced-motion = Reduced motion
settings-reduced-motion-tip = The camera cuts and never shakes, no rain or snow falls, and nothing pulses, sparks or ripples.
settings-colour-blind = Colour-blind sides
settings-colour-blind-tip = Dresses the factions in colours that differ without red and green.

## Changing keys

settings-reset-keys = Reset all keys
settings-new-key = Press the new key
settings-new-key-explanation = An action that has that key already takes the old one. { $back } keeps things as they are.
settings-key-refused = That key cannot be used

## Trouble with the player's files

settings-file-problem = One of your files has a problem
settings-not-stored = The change holds until the game is closed.
settings-progress-not-stored = Your progress holds until the game is closed.
settings-language = Language
settings-language-automatic = As the system
settings-board-key = Key to the board's marks
settings-gamepad = Gamepad
settings-gamepad-fixed = The left stick moves the cursor or the focus, A presses a button, and B or Menu backs out. Those cannot be changed.
settings-new-button = Press the new button
settings-new-button-explanation = Hold LT with it for a chord. An action that has that button already takes the old one. { $back } keeps things as they are.
settings-reset-buttons = Reset all buttons
