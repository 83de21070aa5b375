### Model-translated from text/en/analysis.ftl.

move = Jugada { $number }: { $side }, { $move-message }.
stones-set-up = Posición editada.
start = Inicio.
after-move = Tras la jugada { $number }.
previewing = Los números muestran una línea.
has-won = { $winner } ha ganado.
to-move = Juega { $side }, { $edges-message }.
accept-damage = Seguir con lo que se pudo leer
not-loaded = Esta herramienta no se cargó.

first-move = Primera jugada
previous-move = Jugada anterior
next-move = Jugada siguiente
last-move = Última jugada
numbers = Números
smaller = Reducir
back-to-game = Volver a la partida
undo = Deshacer
redo = Rehacer

tools = Herramientas
below = { $tab-message } ↓
moves = Jugadas
engine = Motor
review = Revisión
set-up = Editar
open = Abrir
export = Exportar

comment = Comentario
move-tree = Árbol de jugadas
main-line = Línea principal
variation = Variante
node-start = inicio
node-setup = edición
node-note = nota
promote = Convertir en principal
delete-move = Borrar jugada
pass = Pasar
pen = Al tocar se coloca
pen-stone = Piedra
pen-mark = Marca
pen-label = Letra
play-on = Jugar desde aquí

best-moves = Mejores jugadas
shortest-paths = Caminos más cortos
connections = Conexiones { COLOUR($side, form: "feminine-plural") }
dead-and-captured = Muertas y capturadas
must-play = Zona obligada
solve = Resolver
stop-solving = Dejar de resolver
candidates = Las mejores jugadas, con sus líneas previstas
percent = { $percent } %
no-answer = La máquina no respondió: { $cause }. Vuelve a elegir para reintentarlo.
over-here = Aquí la partida ya ha terminado. Retrocede para estudiarla.
working = Calculando…
solving = Resolviendo: { $count } de { $total } jugadas.
stopped-solving = Se detuvo tras { $count } de { $total } jugadas.
proved-win = Demostrado: { $side } gana con { $cells }.
proved-loss = Demostrado: { $side } pierde, juegue lo que juegue.
survey-key = G gana y P pierde.
chances = { $side } tiene cerca de un { $percent } % de probabilidades.
confidence = A estas alturas, y en un tablero así, la máquina acierta quién lleva ventaja cerca del { $percent } % de las veces.
proved-winner = Demostrado: { $side } gana con juego perfecto. Las jugadas con letra son sugerencias.
too-early = Es pronto para saber quién lleva ventaja. Las jugadas con letra son sugerencias.
needs = { $side } necesita { $count }; { $other-side }, { $other-count }.
links =
    { $side } tiene { $count ->
        [one] { $count } conexión segura
       *[other] { $count } conexiones seguras
    }{ $is-connected ->
        [yes] { " " }y ya es imparable.
       *[no] .
    }
none = ninguna
inferior = Muertas: { $dead-list }. Capturadas por { $side }: { $first-list }. Por { $other-side }: { $second-list }.
no-threat = No se ve ninguna amenaza ganadora de { $side }.
no-defence = Ninguna jugada detiene todas las amenazas de { $side }.
loses-outside =
    { $side } pierde si juega fuera de { $count ->
        [one] la casilla coloreada
       *[other] las { $count } casillas coloreadas
    }.

show-win = Mostrar cómo se gana
taking-apart = Calculando cómo se gana…
attack-it = Toca una casilla para atacar como { $side } y ver la respuesta.
attacked = { $side } probó { $cell }.
no-win-shown = No se pudo mostrar cómo se gana: { $cause }.

set-up-help = Toca una casilla para poner una piedra, y tócala otra vez para quitarla.
stones = Piedras
mover = Turno
columns = Columnas
rows = Filas
new-board = Nuevo tablero vacío

paste = Pega un SGF, un enlace o una lista de jugadas
open-text = Abrir el texto
choose-file = Elegir un archivo
open-help = O arrastra un archivo a la página. Se admiten SGF, archivos de Little Golem, colecciones de PlayHex, listas de jugadas y enlaces a HexWorld, PlayHex, trmph y este sitio. Nada sale de tu dispositivo.
