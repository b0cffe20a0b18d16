practice-start = Commencer
drills-detail = Gagner ou tenir contre le meilleur jeu
drills-intro = Gagnez ou tenez une finale contre le meilleur jeu. La position est nouvelle à chaque fois, et vous savez aussitôt si un coup gâche le résultat.
drills-download = Les finales à six ou sept pions demandent un seul téléchargement de { $size }. Elles fonctionnent ensuite aussi hors ligne.
drill-ending = { $more } contre { $fewer }
drill-title =
    { $goal ->
        [win] Gagner à { $ours } contre { $theirs }
       *[draw] Tenir à { $ours } contre { $theirs }
    }
drill-finished = { $done } sur { $count } sans aide
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Trouvez comment.
drill-ask-hold = { status-turn }. Tenez la nulle : coup { $number } sur { $count }.
drill-right =
    { $goal ->
        [win] Le gain est conservé.
       *[draw] Cela tient.
    }
drill-too-slow = Trop lent. La limite de coups peut maintenant en faire une nulle.
drill-repeats = Cela permet la même position pour la troisième fois, donc la nulle.
drill-again = Nouvelle position

drill-about-3v3 = Le premier moulin gagne, et le camp au trait l’obtient presque toujours. Menacez à chaque coup, jusqu’à créer deux menaces à la fois. Pour tenir, il faut presque toujours bloquer ou menacer.
drill-about-4v3 = Les trois sautent, ce sont donc les quatre qui sont en danger. Les trois gagnent rarement, et seulement menace après menace. Quatre pions ne peuvent forcer le gain sans un moulin prêt à être fermé.
drill-about-6v3 = Trois pions qui sautent tiennent en général. Six ne gagnent qu’en allant vite, menace après menace. Avec les trois, regardez-y à deux fois avant de fermer un moulin : prendre un pion perd souvent.
drill-about-7v3 = Sept pions au trait gagnent presque toujours, et ont en général le temps d’un coup calme. Les trois tiennent en prenant un pion à temps, car six suffisent rarement pour gagner.
drill-about-6v4 = Six pions au trait gagnent environ une position sur cinq. Prendre un pion trop tôt gâche souvent le gain, car les trois derniers sautent. Préparez d’abord un second moulin.
drill-about-7v4 = Sept pions au trait gagnent neuf positions sur dix, et peuvent en général se permettre de prendre. Les quatre tiennent en prenant un pion à temps, car six suffisent rarement pour gagner.
mistakes-detail = Progressez grâce à vos bilans
mistakes-intro = Faites le bilan d’une partie jouée ici, et vos erreurs deviennent des problèmes. Chacun revient après un jour, trois jours et une semaine, jusqu’à ce qu’il soit acquis.
mistakes-review = Choisir une partie
mistakes-added = Ajouts à Mes erreurs : { $count }
mistakes-due = À faire aujourd’hui : { $count }
mistakes-next = La suite { $when }
mistakes-counts = En cours : { $waiting } · Acquis : { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Vous avez fait une erreur ici. Trouvez un coup qui gagne.
       *[draw] { status-turn }. Vous avez fait une erreur ici. Trouvez un coup qui ne perd pas.
    }
mistakes-same = C’est le coup que vous avez joué dans la partie. Regardez la suite.
mistakes-ask-estimate = { status-turn }. Vous avez probablement fait une erreur ici. Trouvez un meilleur coup.
mistakes-wrong-estimate = Il y a probablement un meilleur coup, mais ce n’est qu’une estimation. Regardez la suite possible.
mistakes-solved = Résolu ! Il reviendra { $when }.
mistakes-learnt = Résolu et acquis ! Il ne reviendra plus.
mistakes-remove = Retirer
mistakes-remove-question = Retirer cette erreur ?

rush-title = Sprint de problèmes
rush-detail = Trois minutes contre la montre
rush-intro = Résolvez le plus de problèmes possible en trois minutes. Ils sont de plus en plus durs. Un mauvais coup coûte dix secondes, et l’on passe au problème suivant.
rush-best = Votre record : { $count }
rush-score = Résolus : { $count }
rush-time = Temps restant
rush-time-left = { rush-time } : { $time }
rush-wrong = Pas celui-là. Vous perdez dix secondes.
rush-stop = Arrêter
rush-record = Nouveau record personnel !
rush-again = Rejouer
rush-missed = Problèmes manqués

filter-title = Choisir vous-même
filter-any = Peu importe
filter-none = Aucun problème ne répond à tous ces critères.
filter-theme = Thème
filter-grade = Degré
filter-phase = Phase
    .name =
        { $phase ->
            [placing] Pose
            [moving] Déplacement
           *[flying] Saut
        }
filter-material = Matériel
    .name =
        { $material ->
            [ahead] Plus de pions
            [level] Égalité
           *[behind] Moins de pions
        }
