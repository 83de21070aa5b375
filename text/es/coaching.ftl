### Model-translated from text/en/coaching.ftl.

lesson-chains = cadenas
lesson-blocking = bloqueos
lesson-foiling = neutralización
lesson-dead-cells = casillas muertas y capturadas
lesson-weakest-link = el eslabón más débil
lesson-interior = plantillas interiores
lesson-pivoting = pivotes
lesson-climbing = ascensos
lesson-flanks = flancos
lesson-minimaxing = minimax
lesson-territory = intrusiones
lesson-bridges = puentes
lesson-templates = plantillas de borde
lesson-ladders = escaleras
lesson-escapes = escapes de escalera
lesson-must-play = la zona obligada
lesson-double-threats = amenazas dobles

completes = completa la cadena
blocks = es la única casilla que evita perder en la jugada siguiente
saves-bridge = salva el puente atacado en { $cell }
only-move = es la única casilla que detiene todas las amenazas
must-play = responde a las amenazas; todo pierde salvo { $cells }
wins-by =
    { $kind ->
        [bridge] gana con una serie de puentes
        [block] gana bloqueando a distancia
        [template] gana con una plantilla de borde
        [double-threat] gana con una amenaza doble
       *[must-play] gana respondiendo a todas las amenazas a la vez
        [ladder] gana empujando la escalera
        [escape] gana adelantándose a la escalera
        [interior] gana con una plantilla interior
        [pivot] gana saliendo de la escalera con un pivote
        [climb] gana ascendiendo, con una amenaza a cada paso
        [foil] gana neutralizando la horquilla
        [switchback] gana con una contramarcha
        [flank] gana avanzando por un flanco
        [dead-cell] gana y mata una piedra
        [minimax] gana reparando la conexión desde un costado
    }
wins = está demostrado que gana
saves-link = salva { $link-message }, que une { $ends-message }
joins = une de forma segura { $ends-message }
stops = impide a { $side } unir { $ends-message } jugando { $cell }
foils = neutraliza la escalera con la que { $side } uniría { $ends-message }

shape =
    { $kind ->
        [bridge]
            { $count ->
                [one] un puente
               *[other] { $count } puentes
            }
        [edge-bridge]
            { $count ->
                [one] un puente al borde
               *[other] un puente a cada borde
            }
        [pair]
            { $count ->
                [one] un par de casillas alternativas
               *[other] { $count } pares de casillas alternativas
            }
        [ziggurat]
            { $count ->
                [one] un zigurat
               *[other] un zigurat a cada borde
            }
        [searched] una lucha más larga que el solucionador ha resuelto
       *[threats]
            { $count ->
                [one] una amenaza doble
               *[other] { $count } amenazas dobles
            }
    }
link = una conexión
template = una plantilla de borde desde la fila { $number }
ladder = una escalera hasta el escape de { $cell }
last-two = { $first-message } y { $second-message }
edge =
    { $kind ->
       *[top] el borde superior
        [bottom] el borde inferior
        [left] el borde izquierdo
        [right] el borde derecho
    }
ends = { $first-message } con { $second-message }
both-edges = ambos bordes
by-links = { $ends-message } mediante { $link-list }

win-now = { $side } completa la cadena en { $cell }.
win-complete = La cadena { COLOUR($side, form: "feminine") } está completa.
win-with = { $side } gana con { $cell }, que une { $ends-message }.
win-held = { $side } ha ganado: nada le impide unir { $ends-message }.

standing-proved = { $winner } gana (demostrado)
standing-estimate = { $side } tiene un { $percent } % de probabilidades (estimación)
standing-too-early = es pronto para saberlo
standing-theory = { $side } tiene un { $percent } % de probabilidades (teoría, según { $source-message })

partly-reviewed = En el resto de la partida los turnos no se alternan, así que solo se revisan las jugadas de la { $first-number } a la { $last-number }.
moment = Jugada { $number }: { $side }, { $cell }
win-to-loss = { $side } podía ganar, y esta jugada pierde.
chances-to-loss = { $side } tenía cerca de un { $percent } % de probabilidades. Tras esta jugada, está demostrado que pierde.
open-to-loss = Era pronto para saber quién ganaba. Tras esta jugada, está demostrado que { $side } pierde.
open-to-chances = Era pronto para saber quién ganaba. Tras esta jugada, { $side } tiene cerca de un { $percent } % de probabilidades.
win-to-chances = { $side } tenía una victoria demostrada. Tras esta jugada, sus probabilidades rondan el { $percent } %.
chances-fall = Las probabilidades de { $side } bajan aproximadamente del { $before-percent } % al { $after-percent } %.
already-lost = { $side } ya estaba peor, pero tras esta jugada no hay remedio.
no-reason = El entrenador no tiene una explicación sencilla.
only-estimate = Es una estimación de la máquina, que no ha encontrado ningún motivo que pueda comprobar.
better = Es mejor { $cell }.
better-stops = Es mejor { $cell }, que lo impide.
suggestion = La máquina habría probado { $cell }.
better-because = Es mejor { $cell }: { $cause }.
punishment-proved = { $side } gana con { $cell }.
punishment-estimate = { $side } puede responder en { $cell }.

only-win = Bien visto: cualquier otra jugada pierde.
only-win-because = Bien visto: { $cause }, y cualquier otra jugada pierde.
too-early-to-judge =
    { $count ->
        [one] El entrenador no puede valorar la primera jugada.
       *[other] El entrenador no puede valorar una a una las primeras { $count } jugadas. Tan pronto, solo distingue una gran ventaja.
    }
departure = La jugada { $number } ({ $played-cell }) se aparta de la teoría, lo cual no tiene por qué ser un error.

missed-win = { $side } podría haber completado la cadena.
missed-block = Deja libre { $cell }, donde { $side } completa la cadena.
along-wall = Durante { $count } jugadas, { $side } avanzó junto al muro { COLOUR($other-side, form: "masculine") } sin llegar a rodearlo.
dead-cell = Esa casilla estaba muerta: su color no influye en quién gana.
own-cell = { $side } ya había capturado esa casilla, así que la piedra no aporta nada.
captured-cell = { $side } había capturado esa casilla y puede matar cualquier piedra que se juegue ahí.
killed = { $side } responde en { $cell } y la piedra queda muerta.
broken-link = Con { $cell }, { $side } había atacado { $link-message }, que unía { $ends-message }. Esta jugada permite el corte.
safe-link = Refuerza { $link-message } que no corría peligro, y no une nada nuevo.
no-escape = Empuja una escalera que no tiene escape. { $side } bloquea hasta el final, y la escalera nunca alcanza { $edge-message }.
too-close = El bloqueo toca { $stone-cell }, así que { $side } lo rodea por { $cell } y avanza una fila.
unfoiled = Deja sin neutralizar un escape de escalera. Con { $cell }, { $side } une { $ends-message }.
wrong-side = Protege el lado fuerte: { $side } ya había unido de forma segura { $ends-message }. Ahora { $other-side } ataca el lado débil, en { $cell }.
idle-attack = Ataca { $link-message }, que no corría peligro. { $side } responde en { $cell } y mantiene la conexión, y la piedra no une nada.
outside-must-play =
    { $side } amenazaba con ganar en { $cell }. { $count ->
        [one] Solo una casilla respondía a todas las amenazas.
       *[other] Todo pierde salvo { $count } casillas, y esta no es una de ellas.
    }
allowed-link = Permite a { $side } jugar { $cell } y unir de forma segura { $ends-message }.
missed-link = Con { $better-cell }, { $side } podría haber unido de forma segura { $ends-message }. Ahora { $other-side } corta por ahí, en { $cell }.

comment-standing = { $standing-message }.
comment-proved = Momento clave. Demostrado: { $account-message }
comment-estimate = Momento clave. Estimación: { $account-message }
comment-lesson = Lección: { $lesson-message }.
