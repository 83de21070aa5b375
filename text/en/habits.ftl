### What one player's games have in common.

# A kind of mistake, as a heading.
weakness =
    { $kind ->
        [last-move] Missing a win in one move
        [wall] Running along a wall
        [dead] Playing in dead or captured cells
        [broken] Leaving an attacked link to be cut
        [safe] Guarding what is already safe
        [ladder] Pushing a ladder with no escape
        [close] Blocking too close
        [unfoiled] Leaving a ladder escape unfoiled
        [idle] Attacking a link that is sound
        [threat] Overlooking a threat
       *[link] Missing a move that connects
    }
times =
    { $count ->
        [one] Once
        [2] Twice
       *[other] { $count } times
    }, in { $total ->
        [one] one game
       *[other] { $total } games
    }
place = Game { $number }, move { $move-number } ({ $cell })
summary =
    { $count ->
        [one] One game
       *[other] { $count } games
    } of { $name-text }’s: { $won-count } won, { $lost-count } lost.
no-weakness = No mistake with a checked reason was found.
unexplained =
    { $count ->
        [one] One more moment has no checked reason.
       *[other] { $count } more moments have no checked reason.
    }
missed-wins =
    { $count ->
        [one] One proved win was missed.
       *[other] { $count } proved wins were missed.
    }
recurring = What keeps going wrong
once = What went wrong once
by-side = Results by side
by-opening = Results by first stone
won = Won
lost = Lost
side = { $side }, { $edges-message }
opening =
    { $is-own ->
        [yes] Opened
       *[no] Faced
    } { $cell } on { $size }

## Reviewing them in the page.

which-player = Which player is you?
player = { $name-text } ({ $count })
start = Review my games
go-on = Go on
no-players = These games name no players, so review them one at a time.
running = Reviewing game { $number } of { $total }…
stopped = Stopped after { $count } of { $total } games.
kept = The games and their reviews are kept in My games.
drills = Drills
own-puzzles = Try your missed wins
