safari-erases = Safari peut effacer vos parties si vous ne revenez pas pendant sept jours.
safari-keep = Garder mes parties
safari-played-before = Vous avez déjà joué dans le navigateur ? Ces parties ne suivent pas toutes seules.
safari-bring = Récupérer mes parties

update-ready = Une nouvelle version est prête
update-explained = Elle est déjà téléchargée, et le changement ne prend qu’un instant. Vos parties et vos réglages sont conservés.
update-now = Mettre à jour
