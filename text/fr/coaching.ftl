### Model-translated from text/en/coaching.ftl.

lesson-chains = les chaînes
lesson-blocking = le blocage
lesson-foiling = l’art de déjouer
lesson-dead-cells = les cases mortes et capturées
lesson-weakest-link = le maillon faible
lesson-interior = les gabarits intérieurs
lesson-pivoting = le pivot
lesson-climbing = l’escalade
lesson-flanks = les flancs
lesson-minimaxing = le minimax
lesson-territory = les intrusions
lesson-bridges = les ponts
lesson-templates = les gabarits de bord
lesson-ladders = les échelles
lesson-escapes = les sorties d’échelle
lesson-must-play = la zone obligatoire
lesson-double-threats = les doubles menaces

completes = ce coup complète la chaîne
blocks = c’est la seule case qui empêche un gain au coup suivant
saves-bridge = ce coup sauve le pont attaqué en { $cell }
only-move = c’est la seule case qui pare toutes les menaces
must-play = ce coup pare les menaces ; tout perd sauf { $cells }
wins-by =
    { $kind ->
        [bridge] ce coup gagne par une suite de ponts
        [block] ce coup gagne en bloquant à distance
        [template] ce coup gagne grâce à un gabarit de bord
        [double-threat] ce coup gagne par une double menace
       *[must-play] ce coup gagne en parant toutes les menaces à la fois
        [ladder] ce coup gagne en poussant l’échelle
        [escape] ce coup gagne en devançant l’échelle
        [interior] ce coup gagne grâce à un gabarit intérieur
        [pivot] ce coup gagne en quittant l’échelle par un pivot
        [climb] ce coup gagne par une escalade, avec une menace à chaque pas
        [foil] ce coup gagne en déjouant la fourchette
        [switchback] ce coup gagne par un lacet
        [flank] ce coup gagne en longeant un flanc
        [dead-cell] ce coup gagne et tue une pierre
        [minimax] ce coup gagne en réparant la liaison par le côté
    }
wins = il est prouvé que ce coup gagne
saves-link = ce coup sauve { $link-message }, qui relie { $ends-message }
joins = ce coup relie solidement { $ends-message }
stops = ce coup empêche { $side } de jouer { $cell } pour relier { $ends-message }
foils = ce coup déjoue l’échelle par laquelle { $side } relierait { $ends-message }

shape =
    { $kind ->
        [bridge]
            { $count ->
                [one] un pont
               *[other] { $count } ponts
            }
        [edge-bridge]
            { $count ->
                [one] un pont vers le bord
               *[other] un pont vers chaque bord
            }
        [pair]
            { $count ->
                [one] un choix entre deux cases
               *[other] { $count } choix entre deux cases
            }
        [ziggurat]
            { $count ->
                [one] une ziggourat
               *[other] une ziggourat vers chaque bord
            }
        [searched] un combat plus long que le solveur a tranché
       *[threats]
            { $count ->
                [one] une double menace
               *[other] { $count } doubles menaces
            }
    }
link = une liaison
template = un gabarit de bord depuis la rangée { $number }
ladder = une échelle vers la sortie en { $cell }
last-two = { $first-message } et { $second-message }
edge =
    { $kind ->
       *[top] le bord du haut
        [bottom] le bord du bas
        [left] le bord gauche
        [right] le bord droit
    }
ends = { $first-message } et { $second-message }
both-edges = les deux bords
by-links = { $ends-message }, par { $link-list }

win-now = { $side } complète la chaîne en { $cell }.
win-complete = La chaîne de { $side } est complète.
win-with = { $side } gagne avec { $cell }, qui relie { $ends-message }.
win-held = { $side } a gagné : rien ne l’empêche de relier { $ends-message }.

standing-proved = { $winner } gagne (prouvé)
standing-estimate = { $side } a { $percent } % de chances (estimation)
standing-too-early = trop tôt pour se prononcer
standing-theory = { $side } a { $percent } % de chances (théorie, d’après { $source-message })

partly-reviewed = Ailleurs, l’alternance des coups est rompue : le bilan ne porte donc que sur les coups { $first-number } à { $last-number }.
moment = Coup { $number } : { $side } { $cell }
win-to-loss = { $side } avait un gain, et ce coup perd.
chances-to-loss = Les chances de { $side } étaient d’environ { $percent } %. Après ce coup, sa défaite est prouvée.
open-to-loss = Il était trop tôt pour se prononcer. Après ce coup, la défaite de { $side } est prouvée.
open-to-chances = Il était trop tôt pour se prononcer. Après ce coup, les chances de { $side } sont d’environ { $percent } %.
win-to-chances = { $side } avait un gain prouvé. Après ce coup, ses chances sont d’environ { $percent } %.
chances-fall = Les chances de { $side } tombent d’environ { $before-percent } % à { $after-percent } %.
already-lost = { $side } était déjà en difficulté, mais ce coup ne laisse plus aucun recours.
no-reason = L’entraîneur n’a pas d’explication simple à donner.
only-estimate = C’est l’estimation de l’ordinateur, qui n’a trouvé aucune raison qu’il puisse vérifier.
better = Mieux vaut { $cell }.
better-stops = Mieux vaut { $cell }, qui l’en empêche.
suggestion = L’ordinateur aurait essayé { $cell }.
better-because = Mieux vaut { $cell } : { $cause }.
punishment-proved = { $side } gagne avec { $cell }.
punishment-estimate = { $side } peut répondre { $cell }.

only-win = Bien vu : tous les autres coups perdent.
only-win-because = Bien vu : { $cause }, et tous les autres coups perdent.
too-early-to-judge =
    { $count ->
        [one] L’entraîneur ne peut pas juger le premier coup.
       *[other] L’entraîneur ne peut pas juger un à un les { $count } premiers coups. Si tôt, il ne discerne qu’une large avance.
    }
departure = Le coup { $number } ({ $played-cell }) sort de la théorie, ce qui n’est pas forcément une erreur.

missed-win = { $side } aurait pu compléter la chaîne.
missed-block = Ce coup laisse libre { $cell }, où { $side } complète la chaîne.
along-wall = Pendant { $count } coups, { $side } a longé le mur de { $other-side } sans jamais le contourner.
dead-cell = Cette case était morte : sa couleur ne peut rien changer au résultat.
own-cell = { $side } avait déjà capturé cette case : la pierre n’apporte donc rien.
captured-cell = { $side } avait capturé cette case, et peut tuer toute pierre qui s’y pose.
killed = { $side } répond en { $cell }, et la pierre est morte.
broken-link = En { $cell }, { $side } avait attaqué { $link-message }, qui reliait { $ends-message }. Ce coup lui permet de couper.
safe-link = Ce coup renforce { $link-message } qui tenait déjà, et ne relie rien de nouveau.
no-escape = Ce coup pousse une échelle sans sortie. { $side } bloque jusqu’au bout, et elle n’atteint jamais { $edge-message }.
too-close = Le blocage touche { $stone-cell } : { $side } le contourne donc en { $cell } et avance d’une rangée.
unfoiled = Ce coup ne déjoue pas la sortie d’échelle. Avec { $cell }, { $side } relie { $ends-message }.
wrong-side = Ce coup protège le côté fort : { $side } reliait déjà solidement { $ends-message }. { $other-side } attaque maintenant le côté faible, en { $cell }.
idle-attack = Ce coup attaque { $link-message }, qui était solide. { $side } répond en { $cell } et reste relié, tandis que la pierre jouée ne relie rien.
outside-must-play =
    { $side } menaçait de gagner avec { $cell }. { $count ->
        [one] Une seule case parait toutes les menaces.
       *[other] Tous les coups perdent, sauf sur { $count } cases, et celle-ci n’en fait pas partie.
    }
allowed-link = Ce coup laisse { $side } jouer { $cell } et relier solidement { $ends-message }.
missed-link = Avec { $better-cell }, { $side } aurait pu relier solidement { $ends-message }. Maintenant, { $other-side } coupe à cet endroit, en { $cell }.

comment-standing = { $standing-message }.
comment-proved = Moment clé. Prouvé : { $account-message }
comment-estimate = Moment clé. Estimation : { $account-message }
comment-lesson = Leçon : { $lesson-message }.
