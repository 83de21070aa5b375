### Model-translated from text/en/coaching.ftl.

lesson-chains = Ketten
lesson-blocking = Blocken
lesson-foiling = Vereiteln
lesson-dead-cells = Tote und eroberte Felder
lesson-weakest-link = Das schwächste Glied
lesson-interior = Innenmuster
lesson-pivoting = Schwenken
lesson-climbing = Klettern
lesson-flanks = Flanken
lesson-minimaxing = Minimaxing
lesson-territory = Eindringen
lesson-bridges = Brücken
lesson-templates = Randmuster
lesson-ladders = Leitern
lesson-escapes = Leiterauswege
lesson-must-play = Die Pflichtzone
lesson-double-threats = Doppeldrohungen
completes = Der Zug vollendet die Kette
blocks = Nur dieses Feld verhindert die Niederlage im nächsten Zug
saves-bridge = Der Zug rettet die auf { $cell } angegriffene Brücke
only-move = Nur dieses Feld wehrt alle Drohungen ab
must-play = Der Zug begegnet den Drohungen; alles außer { $cells } verliert
wins-by =
    { $kind ->
        [bridge] Der Zug gewinnt mit einer Folge von Brücken
        [block] Der Zug gewinnt, weil er mit Abstand blockt
        [template] Der Zug gewinnt mit einem Randmuster
        [double-threat] Der Zug gewinnt mit einer Doppeldrohung
       *[must-play] Der Zug gewinnt, weil er alle Drohungen zugleich abwehrt
        [ladder] Der Zug gewinnt, weil er die Leiter vorantreibt
        [escape] Der Zug gewinnt, weil der Stein der Leiter voraus ist
        [interior] Der Zug gewinnt mit einem Innenmuster
        [pivot] Der Zug gewinnt mit einem Schwenk aus der Leiter
        [climb] Der Zug gewinnt durch Klettern, mit einer Drohung bei jedem Schritt
        [foil] Der Zug gewinnt, weil er die Gabel vereitelt
        [switchback] Der Zug gewinnt mit einer Kehre
        [flank] Der Zug gewinnt mit einem Lauf entlang einer Flanke
        [dead-cell] Der Zug gewinnt und tötet einen Stein
        [minimax] Der Zug gewinnt, weil er die Verbindung von der Seite her flickt
    }
wins = Der Zug gewinnt nachweislich
saves-link = Der Zug rettet { $link-message } und hält so { $ends-message } verbunden
joins = Der Zug verbindet { $ends-message } sicher
stops = Der Zug hindert { $side } daran, mit { $cell } { $ends-message } zu verbinden
foils = Der Zug vereitelt die Leiter, mit der { $side } { $ends-message } verbinden würde
shape =
    { $kind ->
        [bridge]
            { $count ->
                [one] eine Brücke
               *[other] { $count } Brücken
            }
        [edge-bridge]
            { $count ->
                [one] eine Brücke zum Rand
               *[other] eine Brücke zu jedem Rand
            }
        [pair]
            { $count ->
                [one] ein Feldpaar zur Wahl
               *[other] { $count } Feldpaare zur Wahl
            }
        [ziggurat]
            { $count ->
                [one] eine Zikkurat
               *[other] eine Zikkurat zu jedem Rand
            }
        [searched] einen längeren, vom Solver durchgerechneten Kampf
       *[threats]
            { $count ->
                [one] eine Doppeldrohung
               *[other] { $count } Doppeldrohungen
            }
    }
link = eine Verbindung
template = ein Randmuster der { $number }. Reihe
ladder = eine Leiter zum Ausweg auf { $cell }
last-two = { $first-message } und { $second-message }
edge =
    { $kind ->
       *[top] den oberen Rand
        [bottom] den unteren Rand
        [left] den linken Rand
        [right] den rechten Rand
    }
ends = { $first-message } und { $second-message }
both-edges = beide Ränder
by-links = { $ends-message } (durch { $link-list })
win-now = { $side } vollendet die Kette auf { $cell }.
win-complete = Die Kette von { $side } ist vollständig.
win-with = { $side } gewinnt mit { $cell } und verbindet so { $ends-message }.
win-held = { $side } hat gewonnen und verbindet unaufhaltsam { $ends-message }.
standing-proved = { $winner } gewinnt (bewiesen)
standing-estimate = Chancen von { $side }: { $percent } % (Schätzung)
standing-too-early = Zu früh für ein Urteil
standing-theory = Chancen von { $side }: { $percent } % (Theorie, Quelle: { $source-message })
partly-reviewed = An anderer Stelle wird nicht abwechselnd gezogen, daher werden nur die Züge { $first-number } bis { $last-number } ausgewertet.
moment = Zug { $number }: { $side } { $cell }
win-to-loss = { $side } stand auf Gewinn, doch dieser Zug verliert.
chances-to-loss = Die Chancen von { $side } lagen bei etwa { $percent } %. Nach diesem Zug verliert { $side } nachweislich.
open-to-loss = Für ein Urteil war es noch zu früh. Nach diesem Zug verliert { $side } nachweislich.
open-to-chances = Für ein Urteil war es noch zu früh. Nach diesem Zug liegen die Chancen von { $side } bei etwa { $percent } %.
win-to-chances = { $side } stand nachweislich auf Gewinn. Nach diesem Zug liegen die Chancen bei etwa { $percent } %.
chances-fall = Die Chancen von { $side } sinken von etwa { $before-percent } % auf { $after-percent } %.
already-lost = { $side } lag schon zurück, doch nach diesem Zug war nichts mehr zu retten.
no-reason = Der Coach kann keinen einfachen Grund nennen.
only-estimate = Das ist die Schätzung des Computers. Einen Grund, den er prüfen könnte, hat er nicht gefunden.
better = Besser ist { $cell }.
better-stops = Besser ist { $cell }, was das verhindert.
suggestion = Der Computer hätte { $cell } versucht.
better-because = Besser ist { $cell }: { $cause }.
punishment-proved = { $side } gewinnt mit { $cell }.
punishment-estimate = { $side } kann mit { $cell } antworten.
only-win = Gut gefunden: Jeder andere Zug verliert.
only-win-because = Gut gefunden: { $cause }. Jeder andere Zug verliert.
too-early-to-judge =
    { $count ->
        [one] Den ersten Zug kann der Coach nicht beurteilen.
       *[other] Die ersten { $count } Züge kann der Coach nicht einzeln beurteilen. So früh erkennt er nur einen großen Vorsprung.
    }
departure = Zug { $number } ({ $played-cell }) weicht von der Theorie ab, was kein Fehler sein muss.
missed-win = { $side } hätte die Kette vollenden können.
missed-block = Der Zug lässt { $cell } frei, und dort vollendet { $side } die Kette.
along-wall = { $side } lief { $count } Züge lang an der { COLOUR($other-side, form: "en") } Mauer entlang und kam nie an ihr vorbei.
dead-cell = Das Feld war tot: Seine Farbe ändert nichts daran, wer gewinnt.
own-cell = { $side } hatte das Feld schon erobert, der Stein bringt also nichts.
captured-cell = { $side } hatte das Feld erobert und kann dort jeden Stein töten.
killed = { $side } antwortet auf { $cell }, und der Stein ist tot.
broken-link = { $side } hatte mit { $cell } { $link-message } angegriffen. Diese Verbindung hielt { $ends-message } zusammen und kann nun getrennt werden.
safe-link = Der Zug setzt in { $link-message }, obwohl dort schon alles sicher war, und verbindet nichts Neues.
no-escape = Der Zug treibt eine Leiter ohne Ausweg voran. { $side } blockt bis zum Ende, und die Leiter erreicht { $edge-message } nie.
too-close = Der Block berührt { $stone-cell }, also umgeht { $side } ihn auf { $cell } und ist eine Reihe weiter.
unfoiled = Der Zug lässt einen Leiterausweg bestehen. Mit { $cell } verbindet { $side } { $ends-message }.
wrong-side = Der Zug schützt die starke Seite: { $side } hatte { $ends-message } schon sicher verbunden. { $other-side } greift nun auf { $cell } die schwache Seite an.
idle-attack = Der Zug greift { $link-message } an, doch die Verbindung hält. { $side } antwortet auf { $cell } und bleibt verbunden, und der Stein verbindet nichts.
outside-must-play =
    { $side } drohte, mit { $cell } zu gewinnen. { $count ->
        [one] Nur ein Feld begegnete allen Drohungen.
       *[other] Bis auf { $count } Felder verlieren alle, und dieses gehört nicht zu den Ausnahmen.
    }
allowed-link = Nun kann { $side } { $cell } spielen und { $ends-message } sicher verbinden.
missed-link = Mit { $better-cell } hätte { $side } { $ends-message } sicher verbinden können. Nun trennt { $other-side } dort mit { $cell }.
comment-standing = { $standing-message }.
comment-proved = Schlüsselmoment. Bewiesen: { $account-message }
comment-estimate = Schlüsselmoment. Schätzung: { $account-message }
comment-lesson = Lektion: { $lesson-message }.
