## check

check-ok = { $name }: ok
check-playable =
    { $name }: playable, with { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }
check-playable-many = { $name }: playable, with over { $limit } warnings
check-failed =
    { $files ->
        [one] 1 file cannot be played
       *[other] { $files } files cannot be played
    }

## generate, import, export and rules

create-bad-size = write a size such as 16x12, with each side from { $least } to the limit of { $most }
create-bad-tile = write a tile's id and a terrain, such as isle:3=forest
create-exists = { $path } exists already; add --force to replace it
create-generated = Wrote { $name } to { $path } (seed { $seed })
create-imported =
    Wrote { $name } to { $path } ({ $columns } × { $rows }, { $sides ->
        [one] 1 side
       *[other] { $sides } sides
    })
create-exported =
    Packed { $name } and { $mods ->
        [one] 1 mod
       *[other] { $mods } mods
    } into { $path }
create-rules-exist = { $path } exists already; name a new folder
create-rules-written = Wrote the built-in rules to { $folder }. Change what you like, delete the entries and files that you leave alone, and play with --mod { $folder }

## sim

sim-progress = { $played } of { $games } battles, { $time } left
sim-report-unwritable = the report cannot be written to { $path }: { $reason }
sim-report-is-level = it is the level itself
picture-drawn = Drew { $name } in { $path }.
picture-bad-size = give the width and the height as WxH, each from { $least } to { $most } pixels
picture-not-png = { $path } does not end in `.png`, which is the only format that is drawn
picture-failed = the graphics adapter gave no picture back
