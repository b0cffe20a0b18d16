solution = Pełne rozwiązanie gry
solution-explained = Dzięki niemu każda ocena w zwykłym młynku jest dowiedziona, a Mistrz nie myli się w żadnej pozycji.
solution-state =
    { $state ->
       *[none] Nie ma go na tym urządzeniu.
        [busy] Trwa pobieranie. W tym czasie możesz grać.
        [paused] Część jest już pobrana.
        [stored] Jest na tym urządzeniu i zajmuje { $size }.
        [full] W tej przeglądarce nie ma na nie miejsca.
        [failed] Pobieranie zostało przerwane. Pobraną część zachowano.
    }
solution-fetch =
    { $state ->
        [none] Pobierz ({ $size })
       *[other] Wznów (jeszcze { $size })
    }
solution-pause = Wstrzymaj
solution-remove = Usuń
solution-remove-question = Usunąć rozwiązanie z tego urządzenia?
solution-remove-detail = Aby znów z niego korzystać, trzeba będzie pobrać je ponownie.
