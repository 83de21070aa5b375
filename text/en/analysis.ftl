### The analysis board.

## The caption.

move = Move { $number }: { $side } { $move-message }.
stones-set-up = Stones set up.
start = Start.
after-move = After move { $number }.
previewing = The numbers show a line.
has-won = { $winner } has won.
to-move = { $side } to move, { $edges-message }.
accept-damage = Continue with what was read
not-loaded = This tool did not load.

## Under the board.

first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
numbers = Numbers
smaller = Smaller
back-to-game = Back to the game
undo = Undo
redo = Redo

## The tabs.

tools = Tools
below = { $tab-message } ↓
moves = Moves
engine = Engine
review = Review
set-up = Set up
open = Open
export = Export

## Moves.

comment = Comment
move-tree = Move tree
main-line = Main line
variation = Variation
node-start = start
node-setup = setup
node-note = note
promote = Make main line
delete-move = Delete move
pass = Pass
pen = A tap puts down
pen-stone = Stone
pen-mark = Mark
pen-label = Letter
play-on = Play on from here

## Engine.

best-moves = Best moves
shortest-paths = Shortest paths
connections = { $side } connections
dead-and-captured = Dead and captured
must-play = Must-play region
solve = Solve
stop-solving = Stop solving
candidates = Best moves, with their expected lines
percent = { $percent }%
no-answer = The computer gave no answer: { $cause }. Choose again to retry.
over-here = The game is over here. Step back to study it.
working = Working…
solving = Solving: { $count } of { $total } moves done.
stopped-solving = Stopped after { $count } of { $total } moves.
proved-win = Proved: { $side } wins with { $cells }.
proved-loss = Proved: { $side } loses, whatever the move.
survey-key = W wins, and L loses.
chances = { $side }’s chances are about { $percent }%.
confidence = At this stage, on such a board, the computer names the leader rightly about { $percent }% of the time.
proved-winner = Proved: { $side } wins with perfect play. The lettered moves are suggestions.
too-early = It is too early to tell who leads. The lettered moves are suggestions.
needs = { $side } needs { $count }, { $other-side } needs { $other-count }.
links =
    { $side } has { $count ->
        [one] { $count } safe link
       *[other] { $count } safe links
    }{ $is-connected ->
        [yes] , and cannot be stopped.
       *[no] .
    }
none = none
inferior = Dead: { $dead-list }. Captured by { $side }: { $first-list }. By { $other-side }: { $second-list }.
no-threat = No winning threat by { $side } is in sight.
no-defence = No move stops all of { $side }’s threats.
loses-outside =
    { $side } loses outside the { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } tinted.

## Showing a win.

show-win = Show the win
taking-apart = Working out the win…
attack-it = Tap a cell to attack as { $side }, and see the answer.
attacked = { $side } tried { $cell }.
no-win-shown = The win could not be shown: { $cause }.

## Set up.

set-up-help = Tap a cell to put a stone there, and again to take it away.
stones = Stones
mover = To move
columns = Columns
rows = Rows
new-board = New empty board

## Open.

paste = Paste SGF, a link or a move list
open-text = Open the text
choose-file = Choose a file
open-help = Or drop a file on the page. It reads SGF, Little Golem files, PlayHex archives, links to HexWorld, PlayHex, trmph and this site, and move lists. Nothing leaves your device.
