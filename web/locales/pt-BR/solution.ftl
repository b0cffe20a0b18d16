solution = A solução completa
solution-explained = Com ela, toda avaliação na Trilha é provada, e o Mestre não erra em nenhuma posição.
solution-state =
    { $state ->
       *[none] Ela não está neste aparelho.
        [busy] Ela está sendo baixada. Enquanto isso, você pode jogar.
        [paused] Parte dela já está aqui.
        [stored] Ela está neste aparelho e ocupa { $size }.
        [full] Este navegador não tem espaço para ela.
        [failed] O download foi interrompido. O que já chegou fica guardado.
    }
solution-fetch =
    { $state ->
        [none] Baixar ({ $size })
       *[other] Continuar (faltam { $size })
    }
solution-pause = Pausar
solution-remove = Remover
solution-remove-question = Remover a solução deste dispositivo?
solution-remove-detail = Para usá-la de novo, você teria que baixá-la outra vez.
