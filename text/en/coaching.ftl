### The coach's findings.

## What a lesson teaches. Each follows a colon.

lesson-chains = chains
lesson-blocking = blocking
lesson-foiling = foiling
lesson-dead-cells = dead and captured cells
lesson-weakest-link = the weakest link
lesson-interior = interior templates
lesson-pivoting = pivoting
lesson-climbing = climbing
lesson-flanks = flanks
lesson-minimaxing = minimaxing
lesson-territory = intruding
lesson-bridges = bridges
lesson-templates = edge templates
lesson-ladders = ladders
lesson-escapes = ladder escapes
lesson-must-play = the must-play region
lesson-double-threats = double threats

## Why a move is good. Each is a clause that follows the move and a colon.

completes = it completes the chain
blocks = it is the only cell that stops a win next move
saves-bridge = it saves the bridge attacked at { $cell }
only-move = it is the only cell that stops every threat
must-play = it meets the threats; all but { $cells } lose
wins-by =
    { $kind ->
        [bridge] it wins with a run of bridges
        [block] it wins by blocking from a distance
        [template] it wins with an edge template
        [double-threat] it wins with a double threat
       *[must-play] it wins by meeting every threat at once
        [ladder] it wins by pushing the ladder
        [escape] it wins by standing ahead of the ladder
        [interior] it wins with an interior template
        [pivot] it wins by leaving the ladder with a pivot
        [climb] it wins by climbing, with a threat at each step
        [foil] it wins by foiling the fork
        [switchback] it wins with a switchback
        [flank] it wins by running along a flank
        [dead-cell] it wins, and kills a stone
        [minimax] it wins by mending the link from the side
    }
wins = it is proved to win
saves-link = it saves { $link-message }, which joins { $ends-message }
joins = it safely joins { $ends-message }
stops = it stops { $side } from joining { $ends-message } with { $cell }
foils = it foils the ladder by which { $side } would join { $ends-message }

## Links, and what they join.

# The kind of a link, or of several alike.
shape =
    { $kind ->
        [bridge]
            { $count ->
                [one] a bridge
               *[other] { $count } bridges
            }
        [edge-bridge]
            { $count ->
                [one] a bridge to the edge
               *[other] a bridge to each edge
            }
        [pair]
            { $count ->
                [one] a choice of two cells
               *[other] { $count } choices of two cells
            }
        [ziggurat]
            { $count ->
                [one] a ziggurat
               *[other] a ziggurat to each edge
            }
        [searched] a longer fight that the solver has settled
       *[threats]
            { $count ->
                [one] a double threat
               *[other] { $count } double threats
            }
    }
link = a link
template = an edge template from row { $number }
ladder = a ladder to the escape at { $cell }
last-two = { $first-message } and { $second-message }
edge =
    { $kind ->
       *[top] the top edge
        [bottom] the bottom edge
        [left] the left edge
        [right] the right edge
    }
ends = { $first-message } to { $second-message }
both-edges = both edges
by-links = { $ends-message }, by { $link-list }

## A proved win.

win-now = { $side } completes the chain at { $cell }.
win-complete = { $side }’s chain is complete.
win-with = { $side } wins with { $cell }, which joins { $ends-message }.
win-held = { $side } has won: nothing stops it from joining { $ends-message }.

## How a position stands.

standing-proved = { $winner } wins (proved)
standing-estimate = { $side }’s chances { $percent }% (estimate)
standing-too-early = too early to tell
standing-theory = { $side }’s chances { $percent }% (theory, from { $source-message })

## A review, and its key moments.

partly-reviewed = The turns break off elsewhere, so only moves { $first-number } to { $last-number } are reviewed.
moment = Move { $number }: { $side } { $cell }
win-to-loss = { $side } had a win, and this loses.
chances-to-loss = { $side }’s chances were about { $percent }%. After this, { $side } is proved to lose.
open-to-loss = It was too early to tell. After this, { $side } is proved to lose.
open-to-chances = It was too early to tell. After this, { $side }’s chances are about { $percent }%.
win-to-chances = { $side } had a proved win. After this, the chances are about { $percent }%.
chances-fall = { $side }’s chances fall from about { $before-percent }% to { $after-percent }%.
already-lost = { $side } was behind already, but this left no way back.
no-reason = The coach has no simple reason to give.
only-estimate = This is the computer’s estimate, and it has found no reason that it can check.
better = Better is { $cell }.
better-stops = Better is { $cell }, which stops that.
suggestion = The computer would have tried { $cell }.
better-because = Better is { $cell }: { $cause }.
punishment-proved = { $side } wins with { $cell }.
punishment-estimate = { $side } can answer { $cell }.

only-win = Well found: every other move loses.
only-win-because = Well found: { $cause }, and every other move loses.
too-early-to-judge =
    { $count ->
        [one] The coach cannot judge the first move.
       *[other] The coach cannot judge the first { $count } moves one by one. So early, it can tell only a large lead.
    }
departure = Move { $number } ({ $played-cell }) leaves theory, which need not be a mistake.

## What was wrong with a move. Each has been checked.

missed-win = { $side } could have completed the chain.
missed-block = It leaves { $cell } open, where { $side } completes the chain.
along-wall = For { $count } moves, { $side } ran along { $other-side }’s wall and never got round it.
dead-cell = That cell was dead: its colour cannot change who wins.
own-cell = { $side } had captured that cell already, so the stone adds nothing.
captured-cell = { $side } had captured that cell, and can make any stone there dead.
killed = { $side } answers at { $cell }, and the stone is dead.
broken-link = { $side }’s { $cell } had attacked { $link-message }, which joined { $ends-message }. This leaves it to be cut.
safe-link = It goes into { $link-message } that was safe already, and joins nothing new.
no-escape = It pushes a ladder that has no escape. { $side } blocks all the way, and it never reaches { $edge-message }.
too-close = The block touches { $stone-cell }, so { $side } steps round it at { $cell }, and is a row further on.
unfoiled = It leaves a ladder escape unfoiled. With { $cell }, { $side } joins { $ends-message }.
wrong-side = It guards the strong side: { $side } had safely joined { $ends-message }. { $other-side } now attacks the weak side, at { $cell }.
idle-attack = It attacks { $link-message }, which was sound. { $side } answers at { $cell } and is still joined, and the stone joins nothing.
outside-must-play =
    { $side } was threatening to win with { $cell }. { $count ->
        [one] Only one cell met every threat.
       *[other] Every move loses but for { $count } cells, and this is not one of them.
    }
allowed-link = It lets { $side } play { $cell }, and safely join { $ends-message }.
missed-link = With { $better-cell }, { $side } could have safely joined { $ends-message }. Now { $other-side } cuts there, at { $cell }.

## Comments that a review writes into a record.

comment-standing = { $standing-message }.
comment-proved = Key moment. Proved: { $account-message }
comment-estimate = Key moment. Estimate: { $account-message }
comment-lesson = Lesson: { $lesson-message }.
