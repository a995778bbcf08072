## The title screen's questions

title-rename-level = Rename the level
title-delete-level = Delete the level?
title-cannot-open = The level cannot be opened
title-recover = Unsaved work was found
title-recover-question = The editor closed while { $level } had unsaved changes.
title-recover-discard = Discard them
title-recover-later = Later
title-recover-accept = Get them back
title-choice-not-stored = The choice holds only until the game is closed
title-choice-not-stored-reason = It could not be stored: { $reason }
