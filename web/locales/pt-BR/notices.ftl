safari-erases = O Safari pode apagar suas partidas se você ficar sete dias sem voltar.
safari-keep = Manter minhas partidas
safari-played-before = Já jogou no navegador? Essas partidas não vêm para cá sozinhas.
safari-bring = Trazer minhas partidas

update-ready = Nova versão disponível
update-explained = Ela já foi baixada, e a troca leva só um instante. Suas partidas e configurações são mantidas.
update-now = Atualizar agora
