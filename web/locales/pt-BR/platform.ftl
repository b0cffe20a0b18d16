install = Instalar o jogo
install-share = Toque no botão Compartilhar do navegador.
install-add = Escolha “Adicionar à Tela de Início”.
install-open = Abra o Merels pelo novo ícone, escolha “Trazer minhas partidas” e cole-as. A partir daí, ele também funciona offline.
install-is-safe = Com o jogo instalado, elas ficam seguras.
install-take = O jogo instalado começa vazio, então copie antes suas partidas, configurações e progresso. Se você tem muitas partidas, prefira fazer um backup.
install-copy = Copiar minhas partidas
install-copy-failed = Este navegador não permite copiar. Faça um backup.
install-dock = No menu Arquivo do Safari, escolha “Adicionar ao Dock”.
install-own-storage = O jogo instalado não vê o que você jogou no navegador. Trazer tudo leva dois passos e não apaga nada.
install-go-back = Se ainda não copiou suas partidas, abra o Merels no navegador. No menu, escolha “Instalar o jogo” e depois “Copiar minhas partidas”.
install-paste = Cole-as aqui
safari-erases = O Safari pode apagar suas partidas se você ficar sete dias sem voltar.
safari-keep = Manter minhas partidas
safari-played-before = Já jogou no navegador? Essas partidas não vêm para cá sozinhas.
safari-bring = Trazer minhas partidas

update-ready = Nova versão disponível
update-explained = Ela já foi baixada, e a troca leva só um instante. Suas partidas e configurações são mantidas.
update-now = Atualizar agora

knowledge-loading = Baixando o conhecimento do Mestre: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Não foi possível baixar o conhecimento do Mestre: sem conexão.
        [missing] Falta no site um arquivo do conhecimento do Mestre.
       *[damaged] Um arquivo do conhecimento do Mestre está danificado.
    } Os níveis até “Difícil” funcionam mesmo assim.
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
offline-complete = Tudo está salvo neste aparelho e funciona sem conexão.
offline-partly = O que está marcado funciona sem conexão. O resto é baixado quando você precisar.
offline-busy = O resto está sendo baixado. Enquanto isso, você pode jogar.
offline-failed = Parte do jogo não foi baixada, então nem tudo vai funcionar offline.
offline-full = Este navegador não tem espaço para o resto, que será baixado sempre que você precisar.
offline-impossible = Este navegador não consegue guardar o jogo aqui, então é preciso ter conexão.
offline-fetch = Baixar o resto ({ $size })
offline-stored = Salvo
offline-not-stored = Ainda não
offline-percent = { $percent }%
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Jogar com um amigo
        [computer] O computador, até o Difícil
        [learning] Guia e desafios
        [languages] Todos os idiomas
        [nine] Mestre e dicas: Trilha
        [six] Mestre e dicas: Trilha de seis peças
        [diagonals] Mestre e dicas: tabuleiros com diagonais
        [lasker] Mestre e dicas: Trilha de Lasker
        [icons] Ícones de instalação
        [pictures] { pictures-title }
        [live] Partidas ao vivo
        [club] Finais provados de três ou quatro peças
        [unbeatable] Imbatível
       *[screens] Minhas partidas, lições e outras telas
    }
