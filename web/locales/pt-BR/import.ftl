import-explained = O Merels lê listas de jogadas, notações no estilo PGN, posições, exportações do Sanmill, do PlayOK e do GoldToken, além dos próprios links e backups. Um arquivo pode ter várias partidas.
import-paste = Cole uma notação ou um link
import-submit = Importar
import-choose = Escolher arquivo
import-drop = Ou solte um arquivo em qualquer lugar da página.
import-busy = Lendo…
import-reading = Lendo… Partidas até agora: { $count }
import-storing = Salvando… Partidas até agora: { $count }
import-cancel = Cancelar
import-cancelled = A importação foi cancelada.
import-open-as = Abrir como { variant-name }
import-one-link = Os links abrem um de cada vez. Cole só um.
import-to-archive = Ver minhas partidas
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [0] Nenhuma partida foi adicionada a “Minhas partidas”.
        [one] Uma partida foi adicionada a “Minhas partidas”.
        [many] { $count } de partidas foram adicionadas a “Minhas partidas”.
       *[other] { $count } partidas foram adicionadas a “Minhas partidas”.
    }
import-known =
    { $count ->
        [one] Uma partida já estava lá.
        [many] { $count } de partidas já estavam lá.
       *[other] { $count } partidas já estavam lá.
    }
import-more-warnings = Outros avisos: { $count }.
import-more-refused =
    { $count ->
        [one] Outra partida não pôde ser lida.
        [many] Mais { $count } de partidas não puderam ser lidas.
       *[other] Outras { $count } partidas não puderam ser lidas.
    }
import-unreadable = Não foi possível abrir o arquivo.
import-full = Nem tudo foi salvo: o armazenamento deste navegador está cheio.
import-denied = Nem tudo foi salvo: este navegador não permite armazenamento aqui.

restore-done = O backup foi restaurado.
restore-damaged = A primeira linha deste backup está danificada. Nada foi alterado.
restore-newer = Este backup é de uma versão mais nova do Merels. Atualize e tente de novo. Nada foi alterado.
restore-cut-short = O backup está incompleto, então podem faltar partidas.
restore-aside =
    { $count ->
        [one] Um item do backup não pôde ser lido e foi guardado à parte.
        [many] { $count } de itens do backup não puderam ser lidos e foram guardados à parte.
       *[other] { $count } itens do backup não puderam ser lidos e foram guardados à parte.
    }

fault-place = Partida { $game }, linha { $line }.
fault-too-large = O arquivo passa do limite de { $limit } MB.
fault-too-long = A partida passa do limite de { $limit } meias-jogadas.
fault-too-deep = As alternativas estão aninhadas em mais de { $limit } níveis.
fault-no-game = Nenhuma partida foi encontrada. Uma notação tem jogadas como “1. d6 f4”.
fault-unclosed = O sinal “{ $text }” abre, mas nunca fecha.
fault-unknown-word = “{ $text }” não é uma jogada, um número de jogada nem um resultado.
fault-tag = “{ $text }” não é um valor conhecido da tag { $tag }.
fault-position = A posição da tag FEN não é válida. { $why }
fault-move = A jogada { $number } das { side }, “{ $text }”, não é possível. { $why }
fault-too-many = O arquivo passa do limite de { $limit } partidas, então nenhuma foi importada. Divida-o em arquivos menores.
fault-long-name = A tag { $tag } passa do limite de { $limit } caracteres.
fault-other-rules = Com “{ $tag } = { $text }”, estas configurações não correspondem a nenhuma variante do Merels.
fault-several-captures = Cada jogada captura uma só { man }.
fault-too-many-notes = Os comentários, sinais e alternativas da partida passam do limite de { $limit }.
fault-too-many-tags = As tags da partida passam do limite de { $limit }.
fault-repeated-tag = A tag { $tag } aparece duas vezes. Só a última foi guardada.
fault-no-such-move = A partida não tem uma jogada que esta alternativa possa substituir.
fault-kept-as-comment = Uma alternativa foi guardada como comentário. { $why }
fault-legal-in = A notação é válida em { variant-name }.

export-morabaraba = O Sanmill declara empate mais cedo no Morabaraba: após cinco jogadas de cada lado sem captura, e não dez. Ele pode encerrar esta partida antes da hora.
