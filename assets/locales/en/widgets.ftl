## Buttons that many pages have

button-close = Close
button-cancel = Cancel
button-delete = Delete
button-back = Back
button-save = Save
button-rename = Rename
button-keys = Keys
switch-off = Off
switch-on = On

## Dialogs

dialog-needs-name = it needs a name
dialog-gone-for-good = { $name } will be gone for good.
dialog-failed = That did not work

## Widgets

widget-disabled = Not now: { $reason }
widget-with-key = { $label } ({ $key })
widget-number-range = enter a number from { $least } to { $greatest }
widget-times = { $factor }×
# Between facts that share a line.
widget-separator = { " · " }

## Opening the window

window-title = Sightline
window-closed-by-error = the window closed after an error
window-no-display = there is no display to open a window on
window-no-adapter = no graphics adapter was found
window-display-failed = the display could not be opened
window-crashed = Sightline has crashed. It wrote a short report: { $path }
window-cannot-open = Sightline cannot open its window: { $reason }. It needs a graphics driver with Vulkan, DirectX 12 or Metal.
