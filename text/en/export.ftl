### Taking a game away from the analysis board.

export-as = Export as
copy = Copy
save = Save
text = Exported text
caption = Caption
save-svg = Save as SVG
save-png = Save as PNG
copied = Copied.
not-copied = The browser would not copy it. Select it in the box.

## The forms.

link = Link
exercise = Link to an exercise
script = Board for a web page
sgf = SGF
reviewed = SGF with the review
moves = Move list
hexworld = HexWorld link
figure = Figure for a book

## What each holds.

whole = It holds the whole game.
drops = It keeps the main line, and drops { $dropped-list }.
link-note = It holds this line, the caption and the marks, and drops other variations, comments and names.
exercise-note = The side to move must find a win. Run Solve first: the link then holds its results, and nobody has to wait for them.
solved-note = The side to move must find a win. The link holds what Solve has proved.
script-note = Paste it into the HTML of any page. It steps through this line.
figure-from-start = It starts at the empty board, since only there can a figure swap, and steps through the line.
figure-stops = It stops after move { $number }, since a figure cannot pass, move out of turn or add stones.
figure-note = It starts at this position, and steps through the line from here.
playhex-needs-link = PlayHex reads no SGF with a swap of sides or a move out of turn, so give it the HexWorld link.
not-for-playhex = HexGui reads this, but PlayHex has no setup stones and only square boards.

## What a format can drop.

variations = variations
comments = comments
labels = labels
names = names
result = the result
properties = other SGF properties
out-of-turn = moves out of turn (a pass now comes before each)
side-to-move = the side to move

## Why there is none.

setup-stones = Not possible: this game has setup stones, which that format cannot hold: use SGF.
review-first = Review the game first.
no-win = { $side } is proved to lose here, so there is no win to find.
game-over = The game is over here.
