practice-start = Começar
drills-detail = Vença ou empate contra o jogo perfeito
drills-intro = Vença ou segure um final contra o jogo perfeito. A posição é nova a cada vez, e você fica sabendo na hora se uma jogada põe o resultado a perder.
drills-download = Os finais com seis ou sete peças precisam de um único download de { $size }. Depois também funcionam sem conexão.
drill-ending = { $more } contra { $fewer }
drill-title =
    { $goal ->
        [win] Vença com { $ours } contra { $theirs }
       *[draw] Segure o empate com { $ours } contra { $theirs }
    }
drill-finished = { $done } de { $count } sem ajuda
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Encontre o caminho.
drill-ask-hold = { status-turn }. Segure o empate: jogada { $number } de { $count }.
drill-right =
    { $goal ->
        [win] Isso mantém a vitória.
       *[draw] Isso segura o empate.
    }
drill-too-slow = Lento demais. O limite de jogadas agora pode levar ao empate.
drill-repeats = Isso permite a mesma posição pela terceira vez, o que é empate.
drill-again = Nova posição

drill-about-3v3 = O primeiro moinho vence, e quem tem a vez quase sempre o consegue. Ameace a cada jogada, até que uma crie duas ameaças. Para segurar o empate, quase sempre é preciso bloquear ou ameaçar.
drill-about-4v3 = As três voam, então são as quatro que correm perigo. As três raramente vencem, e só com uma ameaça atrás da outra. Quatro peças não forçam a vitória sem um moinho pronto para fechar.
drill-about-6v3 = Três peças que voam costumam segurar o empate. Seis só vencem se for rápido, com uma ameaça atrás da outra. Com as três, pense duas vezes antes de fechar um moinho: capturar muitas vezes perde.
drill-about-7v3 = Sete peças com a vez quase sempre vencem, e costumam ter tempo para uma jogada tranquila. As três seguram o empate capturando a tempo, pois seis raramente bastam para vencer.
drill-about-6v4 = Seis peças com a vez vencem cerca de uma posição em cinco. Capturar cedo demais muitas vezes deixa a vitória escapar, pois as três últimas voam. Prepare antes um segundo moinho.
drill-about-7v4 = Sete peças com a vez vencem nove posições em dez, e em geral podem capturar sem medo. As quatro seguram o empate capturando a tempo, pois seis raramente bastam para vencer.
mistakes-detail = Aprenda com suas partidas revisadas
mistakes-intro = Revise uma partida que você jogou aqui, e seus erros viram desafios. Cada um volta depois de um dia, três dias e uma semana, até você aprender.
mistakes-review = Escolher partida para revisar
mistakes-added = Adicionados a Meus erros: { $count }
mistakes-due = Faltam hoje: { $count }
mistakes-next = Tem mais { $when }
mistakes-counts = Aprendendo: { $waiting } · Aprendidos: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Você errou aqui. Encontre uma jogada que vença.
       *[draw] { status-turn }. Você errou aqui. Encontre uma jogada que não perca.
    }
mistakes-same = Essa foi a sua jogada na partida. Veja o que acontece.
mistakes-ask-estimate = { status-turn }. Você provavelmente errou aqui. Encontre uma jogada melhor.
mistakes-wrong-estimate = Provavelmente há uma jogada melhor, mas é só uma estimativa. Veja o que pode acontecer.
mistakes-solved = Resolvido! Ele volta { $when }.
mistakes-learnt = Resolvido e aprendido! Ele não volta mais.
mistakes-remove = Remover
mistakes-remove-question = Remover este erro?

rush-title = Corrida de desafios
rush-detail = Três minutos contra o relógio
rush-intro = Resolva quantos desafios puder em três minutos. Eles vão ficando mais difíceis. Uma jogada errada custa dez segundos, e vem o próximo desafio.
rush-best = Seu recorde: { $count }
rush-score = Resolvidos: { $count }
rush-time = Tempo restante
rush-time-left = { rush-time }: { $time }
rush-wrong = Não é essa. Você perde dez segundos.
rush-stop = Encerrar
rush-record = Novo recorde pessoal!
rush-again = Jogar de novo
rush-missed = Desafios que você errou

filter-title = Escolha do seu jeito
filter-any = Qualquer
filter-none = Nenhum desafio atende a todos esses critérios.
filter-theme = Tema
filter-grade = Grau
filter-phase = Fase
    .name =
        { $phase ->
            [placing] Colocação
            [moving] Movimento
           *[flying] Voo
        }
filter-material = Material
    .name =
        { $material ->
            [ahead] Mais peças
            [level] Igualdade
           *[behind] Menos peças
        }
