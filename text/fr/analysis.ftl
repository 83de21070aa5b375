### Model-translated from text/en/analysis.ftl.

move = Coup { $number } : { $side } { $move-message }.
stones-set-up = Pierres mises en place.
start = Début.
after-move = Après le coup { $number }.
previewing = Les numéros montrent une séquence.
has-won = { $winner } a gagné.
to-move = À { $side } de jouer, { $edges-message }.
accept-damage = Continuer avec ce qui a été lu
not-loaded = Cet outil ne s’est pas chargé.

first-move = Premier coup
previous-move = Coup précédent
next-move = Coup suivant
last-move = Dernier coup
numbers = Numéros
smaller = Réduire
back-to-game = Retour à la partie
undo = Annuler
redo = Rétablir

tools = Outils
below = { $tab-message } ↓
moves = Coups
engine = Moteur
review = Bilan
set-up = Éditer
open = Ouvrir
export = Exporter

comment = Commentaire
move-tree = Arbre des coups
main-line = Ligne principale
variation = Variante
node-start = début
node-setup = position
node-note = note
promote = En faire la ligne principale
delete-move = Supprimer le coup
pass = Passer
pen = Un appui pose
pen-stone = Pierre
pen-mark = Marque
pen-label = Lettre
play-on = Jouer à partir d’ici

best-moves = Meilleurs coups
shortest-paths = Plus courts chemins
connections = Connexions { COLOUR($side, form: "feminine-plural") }
dead-and-captured = Cases mortes et capturées
must-play = Zone obligatoire
solve = Résoudre
stop-solving = Arrêter la résolution
candidates = Meilleurs coups, avec leurs suites prévues
percent = { $percent } %
no-answer = L’ordinateur n’a pas répondu : { $cause }. Refaites votre choix pour réessayer.
over-here = Ici, la partie est finie. Revenez en arrière pour l’étudier.
working = Calcul en cours…
solving =
    Résolution : { $count ->
        [one] { $count } coup traité
       *[other] { $count } coups traités
    } sur { $total }.
stopped-solving =
    Arrêt après { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } sur { $total }.
proved-win = Prouvé : { $side } gagne avec { $cells }.
proved-loss = Prouvé : { $side } perd, quel que soit le coup.
survey-key = G gagne, P perd.
chances = Les chances de { $side } sont d’environ { $percent } %.
confidence = À ce stade, sur un tel plateau, l’ordinateur désigne correctement le camp qui mène dans environ { $percent } % des cas.
proved-winner = Prouvé : { $side } gagne en jouant parfaitement. Les coups marqués d’une lettre sont des suggestions.
too-early = Il est trop tôt pour dire qui mène. Les coups marqués d’une lettre sont des suggestions.
needs = Pierres à poser : { $side } { $count }, { $other-side } { $other-count }.
links =
    { $side } a { $count ->
        [one] { $count } liaison sûre
       *[other] { $count } liaisons sûres
    }{ $is-connected ->
        [yes] , et rien ne peut l’arrêter.
       *[no] .
    }
none = aucune
inferior = Cases mortes : { $dead-list }. Capturées par { $side } : { $first-list }. Par { $other-side } : { $second-list }.
no-threat = Aucune menace de gain de { $side } en vue.
no-defence = Aucun coup ne pare toutes les menaces de { $side }.
loses-outside =
    { $side } perd en jouant hors { $count ->
        [one] de la case teintée
       *[other] des { $count } cases teintées
    }.

show-win = Montrer le gain
taking-apart = Calcul du gain…
attack-it = Touchez une case pour attaquer avec { $side } et voir la réponse.
attacked = { $side } a tenté { $cell }.
no-win-shown = Impossible de montrer le gain : { $cause }.

set-up-help = Touchez une case pour y poser une pierre, puis de nouveau pour la retirer.
stones = Pierres
mover = Au trait
columns = Colonnes
rows = Rangées
new-board = Nouveau plateau vide

paste = Collez du SGF, un lien ou une liste de coups
open-text = Ouvrir le texte
choose-file = Choisir un fichier
open-help = Ou déposez un fichier sur la page. Elle lit le SGF, les fichiers Little Golem, les archives PlayHex, les liens vers HexWorld, PlayHex, trmph et ce site, ainsi que les listes de coups. Rien ne quitte votre appareil.
