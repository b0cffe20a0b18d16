safari-erases = Safari może usunąć twoje partie, jeśli nie wrócisz przez siedem dni.
safari-keep = Zachowaj partie
safari-played-before = Masz partie w przeglądarce? Same się tu nie przeniosą.
safari-bring = Przenieś partie
update-ready = Nowa wersja jest gotowa
update-explained = Jest już pobrana, a zmiana potrwa chwilę. Partie i ustawienia zostaną zachowane.
update-now = Zaktualizuj
