boot-unsupported = Ce navigateur ne peut pas faire fonctionner le jeu : WebAssembly est absent, trop ancien ou désactivé. Mettez le navigateur à jour ou essayez-en un autre.
boot-not-loaded = Le jeu n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
boot-retry = Réessayer
boot-crashed = Désolé, une erreur s’est produite et la page a dû s’arrêter. Chaque coup est enregistré aussitôt joué : vous pouvez donc continuer.
boot-resume = Revenir à ma partie
