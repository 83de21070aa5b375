### Model-translated from text/en/analysis.ftl.

move = Zug { $number }: { $side } { $move-message }.
stones-set-up = Steine aufgebaut.
start = Anfang.
after-move = Nach Zug { $number }.
previewing = Die Zahlen zeigen eine Zugfolge.
has-won = { $winner } hat gewonnen.
to-move = { $side } am Zug, { $edges-message }.
accept-damage = Mit dem lesbaren Teil fortfahren
not-loaded = Dieses Werkzeug wurde nicht geladen.
first-move = Erster Zug
previous-move = Voriger Zug
next-move = Nächster Zug
last-move = Letzter Zug
numbers = Nummern
smaller = Kleiner
back-to-game = Zurück zur Partie
undo = Rückgängig
redo = Wiederholen
tools = Werkzeuge
below = { $tab-message } ↓
moves = Züge
engine = Engine
review = Auswertung
set-up = Aufbau
open = Öffnen
export = Export
comment = Kommentar
move-tree = Zugbaum
main-line = Hauptvariante
variation = Variante
node-start = Anfang
node-setup = Aufbau
node-note = Notiz
promote = Zur Hauptvariante machen
delete-move = Zug löschen
pass = Passen
pen = Antippen setzt
pen-stone = Stein
pen-mark = Markierung
pen-label = Buchstabe
play-on = Ab hier weiterspielen
best-moves = Beste Züge
shortest-paths = Kürzeste Wege
connections = { $side }: Verbindungen
dead-and-captured = Tot und erobert
must-play = Pflichtzone
solve = Lösen
stop-solving = Lösen abbrechen
candidates = Die besten Züge mit ihren erwarteten Fortsetzungen
percent = { $percent } %
no-answer = Der Computer hat nicht geantwortet: { $cause }. Wähle noch einmal, um es erneut zu versuchen.
over-here = Hier ist die Partie zu Ende. Geh zurück, um sie zu untersuchen.
working = Wird berechnet…
solving = Wird gelöst: { $count } von { $total } Zügen geprüft.
stopped-solving = Nach { $count } von { $total } Zügen abgebrochen.
proved-win = Bewiesen: { $side } gewinnt mit { $cells }.
proved-loss = Bewiesen: { $side } verliert, egal mit welchem Zug.
survey-key = G gewinnt, V verliert.
chances = Die Chancen von { $side } liegen bei etwa { $percent } %.
confidence = In dieser Phase und auf einem solchen Brett erkennt der Computer in etwa { $percent } % der Fälle richtig, wer vorn liegt.
proved-winner = Bewiesen: { $side } gewinnt bei perfektem Spiel. Die Züge mit Buchstaben sind Vorschläge.
too-early = Noch lässt sich nicht sagen, wer vorn liegt. Die Züge mit Buchstaben sind Vorschläge.
needs = { $side } braucht { $count }, { $other-side } braucht { $other-count }.
links =
    { $side } hat { $count ->
        [one] { $count } sichere Verbindung
       *[other] { $count } sichere Verbindungen
    }{ $is-connected ->
        [yes] { " " }und ist nicht mehr aufzuhalten.
       *[no] .
    }
none = keine
inferior = Tot: { $dead-list }. Von { $side } erobert: { $first-list }. Von { $other-side }: { $second-list }.
no-threat = Keine Gewinndrohung von { $side } in Sicht.
no-defence = Kein Zug wehrt alle Drohungen von { $side } ab.
loses-outside =
    { $side } verliert außerhalb { $count ->
        [one] des getönten Feldes
       *[other] der { $count } getönten Felder
    }.
show-win = Gewinnweg zeigen
taking-apart = Gewinnweg wird berechnet…
attack-it = Tippe auf ein Feld, um mit { $side } anzugreifen und die Antwort zu sehen.
attacked = { $side } hat { $cell } versucht.
no-win-shown = Der Gewinnweg ließ sich nicht zeigen: { $cause }.
set-up-help = Tippe auf ein Feld, um einen Stein zu setzen, und noch einmal, um ihn zu entfernen.
stones = Steine
mover = Am Zug
columns = Spalten
rows = Reihen
new-board = Neues leeres Brett
paste = SGF, Link oder Zugliste einfügen
open-text = Text öffnen
choose-file = Datei wählen
open-help = Oder zieh eine Datei auf die Seite. Gelesen werden SGF, Dateien von Little Golem, PlayHex-Archive, Links zu HexWorld, PlayHex, trmph und dieser Website sowie Zuglisten. Nichts verlässt dein Gerät.
