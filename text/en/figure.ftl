### A figure's buttons and its caption.

## Buttons.

undo = Undo
reset = Reset
back = Back
next = Next
hint = Hint
attack = Attack
defend = Defend
fill = Fill at random

## Headlines: how things stand.

joined-up = { $side } has joined up.
is-cut = { $side } is cut.
wins =
    { $side ->
       *[vertical] { $side } wins, top to bottom.
        [horizontal] { $side } wins, left to right.
    }
# How many more stones each side needs.
distances = { $side } needs { $count }, { $other-side } needs { $other-count }.
to-move = { $side } to move.
to-move-too-early = { $side } to move. Too early to tell.
to-move-with-chances = { $side } to move, chances { $percent }%.
your-move = Your move, as { $side }.
first-players-move = First player’s move, as { $side }.
second-players-move = Second player’s move, as { $side }.
thinking = { $side } is thinking…
point-at-a-cell = Point at a cell, or tap one.
no-winner-yet = No winner yet.
you-place-only = You place only { $side }.
move-of-line = Move { $number } of { $total }.
touches = { $cell } touches { $count } cells.
bridged = Bridged from edge to edge!

## Details: what just happened.

# The subject of the sentences on swapping in game.ftl.
second-player = The second player
now-coloured = { $cell } is now { $side }.
now-empty = { $cell } is now empty.
cut-off = { $side } is cut off.
board-is-full = The board is full, and has one winner.
filling-changes-nothing = No filling of the rest can change that.
own-line = This is a side line. Back returns to ours.
kept-apart = A dashed side keeps it apart from { $cells }.
neighbours-are = They are { $cells }.
unstoppable = { $side } cannot be stopped now. Stones used: { $count }.

## Guidance in a game against Gentle.

stones-needed =
    { $count ->
        [one] You need one more stone.
       *[other] Your shortest path needs { $count } more stones.
    }
first-bridge = A bridge! If one of { $cell } and { $other-cell } is taken, answer in the other.
threat = Careful: { $side } can win at a tinted cell.
one-more-stone = One more stone wins it. Play a tinted cell.
you-did-it = Well played: your chain joins your edges.
take-it-back = Press Undo to try another move, or Reset to start again.

## When the computer fails. $cause is a clause.

could-not-move = The computer could not move:
play-to-retry = { $cause }. Play again to retry.
no-estimate = No estimate:
move-to-retry = { $cause }. Play a move to try again.
no-win-to-find = The side to move has no win to find. You can play both sides.
solver-gave-up = The solver gave up: { $cause }. You can play both sides.

## Exercises and templates.

find-the-win = Find the win.
hint-headline = { $side } to move. Hint:
hint-area = Look among the tinted cells.
hint-move = Try { $cell }.
good = Good: { $cell }.
tempting = { $cell } is tempting.
not-our-choice = We would not choose { $cell }.
try-another = Try another cell.
solved = Solved!
defended = Defended!
links-are-numbered = Cells with one number form a safe link.
# A local game says nothing of who wins the whole one.
still-winning =
    Yes, { $cell } { $is-local ->
        [yes] works
       *[no] wins
    }.
resists = { $side } resists with { $cell }. Keep going.
wrong = Not { $cell }.
loses = { $side } loses after it.
refutation =
    { $side } answers { $cell } and { $is-local ->
        [yes] wins the fight here
       *[no] wins
    }.
# The wrong move and its answer are drawn faint, and are taken back by the next tap.
try-again = Try again: the faint stones’ cells are free too.
rest-is-won =
    From here { $side } { $is-local ->
        [yes] wins this fight
       *[no] has a proved win
    }.
from-the-text = These moves are from the text. Reset returns to the exercise.
intrudes = { $side } intrudes at { $cell }. Keep the link.
attack-again = Attack again from another cell, or try defending.
link-given-away = The moves from the text gave the link away. Attack starts again.
link-holds = { $side } answers { $cell }, and the link still holds.

## Variations, and quizzes on them.

move-of-variation = Line { $number } of { $total }, move { $count }.
# A move's name, before its caption.
named = { $message }.
# One of the moves at a fork: its letter, then its cell and name.
choice = { $text }: { $list }.
another-line = Next shows another line.
plays = { $side } plays { $cell }.
tries-instead = Now { $side } tries { $cell } instead.
keep-going = Keep going.
line-found = That is the whole line.
another-try = Keep going: press Next for another.
not-our-move = { $cell } is not our move.
may-be-playable = It may be playable, but look for another.
# For paper: the moves that a line shares with the one before, then its own.
after = After { $moves-list }: { $rest-message }

## An exercise's answer, for paper.

answer = Answer
# $result (Message) - one of the results in proof.ftl
answer-wins = { $result } with { $cells }.
answer-good = { $cell } is good.
answer-tempting = { $cell } is tempting.

## Around a figure.

analyse = Analyse
damaged-link = This link is damaged. { $faults-message }
