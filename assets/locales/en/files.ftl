## Opening a file. Most of these follow "FILE: error: " or "FILE:LINE:COLUMN: error: ".

file-is-folder = cannot be read: it is a folder, not a file
file-is-zip = is a zip file: unpack it, and open what is inside
file-unreadable = cannot be read: { $reason }
file-empty = the file is empty
file-newer = this file is version { $version }, from a newer Sightline; this one reads version { $newest }

encoding-guessed = the file is not UTF-8, so its encoding was guessed to be { $encoding }; save it as UTF-8 to be sure of its letters
encoding-stray-byte = a byte here is not valid in the file's encoding, UTF-8, and was read as �
encoding-damaged = this is not valid text in the file's encoding, { $encoding }

limit-file-size = is over the limit of { $limit } MiB
limit-nesting = nested past the limit of { $limit } brackets
limit-values = over the limit of { $limit } values
limit-list = "{ $name }" is over the limit of { $limit } entries
limit-root-list = the list is over the limit of { $limit } entries
limit-problems = and more: checking stops after { $limit } problems

## Syntax

syntax-expected-value = expected a value
syntax-expected-comma = expected comma before this, or a colon if it is a field's value
syntax-expected-end = expected the file to end here
syntax-stray-colon = found ":", which follows only a field's name, written without quotes in round brackets
syntax-never-closed = this "{ $bracket }" is never closed; is the file cut short?
syntax-wrong-closer = found "{ $found }" while a "{ $bracket }" is still open
syntax-closes-nothing = this "{ $found }" closes nothing
syntax-braces = fields go in round brackets, not in { "{ }" }
syntax-open-comment = this comment is never closed
syntax-open-text = this text has no closing quote
syntax-curly-quote = { $found } is a curly quote; use a straight "
syntax-curly-closing-quote = this text ends with a curly quote; use a straight "
syntax-markdown-fence = this line is a Markdown code fence; delete it, and its partner at the other end of the file
syntax-hash-comment = a comment starts with //, not with #
syntax-leading-text = expected the file's opening bracket; delete any text or Markdown fence before it, or start its lines with //
syntax-invisible = this word has an invisible character in it, { $code }, such as a zero-width space; type the word again
syntax-control-character = there is a control character here, { $code }, such as a terminal's colour codes begin with; delete it
syntax-space-in-number = a number is written without spaces, and two numbers have a comma between them

## Values

value-expected =
    expected { $wanted ->
        [integer] a whole number
        [float] a finite number
        [boolean] true or false
        [list] a list in square brackets
       *[text] text in double quotes
    }, found { $shape ->
        [text] text in quotes
        [list] a list
        [group] values in round brackets
       *[word] "{ $word }"
    }
value-expected-other = expected { $wanted }
value-zone = a zone's name in double quotes, or a list of hexes in square brackets
value-actor = a unit's name in double quotes, or Subject
value-expected-one = expected one of { $known }, found a list
value-expected-fields = expected named fields in round brackets, such as ({ $example }: ..)
value-tuple-length =
    { $length ->
        [one] expected exactly 1 unnamed value in round brackets
       *[other] expected exactly { $length } unnamed values in round brackets
    }
value-missing-field = the field "{ $field }" is missing here
value-field-twice = the field "{ $field }" is given twice
value-takes-none = "{ $variant }" takes no brackets
value-takes-one = "{ $variant }" takes one value, as in { $variant }(3)
value-too-small = { $number } is out of range: it is too small
value-too-large = { $number } is out of range: it is too large
value-out-of-range = { $what } is { $value }, but must be from { $least } to { $most }
value-decimal-comma = { $found } has a decimal comma; a number is written with a point, as in { $meant }
value-thousands-comma = { $found } has a comma between its thousands; write { $meant }
value-single-quotes = single quotes hold one character; text goes in double quotes
value-bad-text = this text cannot be read ({ $reason }); a backslash is written \\

## Names that are not known. $unknown is the message unknown-name.

unknown-name =
    { $what ->
        [field] unknown field "{ $name }"
        [value] unknown value "{ $name }"
        [terrain] unknown terrain "{ $name }"
        [weapon] unknown weapon "{ $name }"
        [status] unknown status "{ $name }"
        [ability] unknown ability "{ $name }"
        [kind] unknown kind "{ $name }"
        [table] unknown table "{ $name }"
        [perk] unknown perk or item "{ $name }"
        [battle] unknown battle "{ $name }"
        [faction] unknown faction "{ $name }"
        [unit] unknown unit name "{ $name }"
        [zone] unknown zone "{ $name }"
        [objective] unknown objective "{ $name }"
        [flag] unknown flag "{ $name }", which no trigger sets
        [counter] unknown counter "{ $name }", which no trigger counts
        [level] no such file, and unknown built-in level "{ $name }"
        [skill] unknown skill "{ $name }"
        [order] unknown order "{ $name }"
        [clip] unknown clip "{ $name }"
       *[other] unknown { $what } "{ $name }"
    }
unknown-nearest = { $unknown }: did you mean "{ $nearest }"?
unknown-listed = { $unknown }: expected one of { $listed }
unknown-none = { $unknown }: there are none
unknown-invisible = { $unknown }: it is spelt with an invisible character, { $code }, here or where it is defined; type it again

## Writing

write-failed = { $path } could not be written: { $reason }
write-is-folder = it is a folder
write-not-ordinary = it is not an ordinary file
write-read-only = the file is read-only
write-kept = { $from } held another kind of file, which is kept as { $to }
delete-failed = { $path } could not be deleted: { $reason }

## Settings, progress and the choice of mods

stored-set-aside = It was set aside as { $path }, and the defaults are in use.
stored-not-set-aside = It could not be set aside ({ $reason }). The defaults are in use.
stored-left-alone = It is left as it is. The defaults are in use, and changes hold only until the game is closed.
stored-newer = it comes from a newer Sightline, and is left as it is
