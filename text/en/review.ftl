### The analysis board's review.

start = Review this game
again = Review again
stop = Stop
deepen = Look deeper
deepening = Looking deeper…
only-side = It looks at { $side }’s moves.
progress = Review
invitation = The coach finds the moves that decided the game.
failed = The review failed: { $cause }.
running = Reviewing, from the last move back…
stopped = Stopped at { $percent }%.
no-change = No move changed who wins with perfect play.
moments =
    { $count ->
        [0] No single move stands out as a mistake.
        [one] One move mattered most.
       *[other] { $count } moves mattered most.
    }

## The graph.

graph = { $side }’s chances by move
graph-key = In the graph, strong colour is proved and pale colour is an estimate. The grey band is wider where the estimate is less sure, and where all is grey it is too early to tell.
graph-as-text = The graph as text
point-at-start = Start: { $standing-message }
point = { $number }. { $side } { $move-message }: { $standing-message }
not-reviewed = not reviewed
off-the-line = This move is not in the reviewed line

## A key moment.

proved = Proved
estimate = Estimate
habit = Habit
show-why = Show why
show-move = Show the move
better-move = Better move
punishment = Punishment
retry = Try again from here
add-puzzle = Add to my puzzles
added = Added
its-puzzles = Its puzzles
