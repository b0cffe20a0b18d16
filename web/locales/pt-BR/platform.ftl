install = Instalar o jogo

knowledge-loading = Baixando o conhecimento do Mestre: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Não foi possível baixar o conhecimento do Mestre: sem conexão.
        [missing] Falta no site um arquivo do conhecimento do Mestre.
       *[damaged] Um arquivo do conhecimento do Mestre está danificado.
    } Os níveis até “Difícil” funcionam mesmo assim.
extra-name = { $unbeatable ->
        [true] Imbatível
       *[false] Finais provados de três ou quatro peças
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] não há conexão para baixar o arquivo.
        [missing] o arquivo não está no site.
       *[damaged] o arquivo está danificado.
    }
engine-failed =
    { $cause ->
        [unreachable] Não foi possível baixar o adversário virtual: sem conexão.
        [missing] Falta no site o arquivo do adversário virtual.
       *[damaged] O arquivo do adversário virtual está danificado.
    }
engine-dying = O adversário virtual para de funcionar a toda hora. O aparelho pode estar com pouca memória.
later-failed = Não foi possível baixar esta parte do jogo. Verifique sua conexão.
download-retry = Tentar de novo
engine-unreadable = Não foi possível ler a resposta do computador.
download-waiting = Carregando…
language-failed = Não foi possível baixar seu idioma.

offline = Jogar offline
offline-failed = Parte do jogo não foi baixada, então nem tudo vai funcionar offline.
