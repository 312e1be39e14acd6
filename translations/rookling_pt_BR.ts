<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrela</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>peça na mão</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>pode vir para cá</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>pode capturar aqui</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>em perigo</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>peça de graça</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>casa riscada</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>casa marcada</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>ataca %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>seta para %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>cerca</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>dentro da cerca</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>obstáculo</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandeira</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>um erro</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>círculo verde</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>círculo vermelho</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>círculo azul</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>círculo amarelo</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>Xadrez Tradicional</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>Capture o Rei</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>Corrida de Peões</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>Bispo contra Peões</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>Cavalo contra Peões</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>Torre contra Peões</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>Dama contra Peões</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>Cartas de Missão</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>Mate com Dama e Torre</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>Mate com Duas Torres</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>Mate com a Dama</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>Mate com uma Torre</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>O bispo desliza na diagonal e fica sempre nas casas da mesma cor.</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>Capture a outra peça!</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>Capture todas as outras peças!</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>Capture todas. Comece por uma que ninguém protege!</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>Faça o roque! Mova seu rei duas casas na direção da torre.</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>Olhe a seta. Seu rei pode fazer o roque agora?</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>Seu rei foi passear e voltou. Ele pode fazer o roque agora?</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>Só um lado é seguro. Faça o roque desse lado!</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>Abra o caminho e depois faça o roque!</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>Dê xeque: ataque o rei!</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>Seu rei está em xeque?</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>Toque na peça que está dando xeque.</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>Dê xeque-mate em uma jogada!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Dê xeque-mate em duas jogadas!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>Aquele peão passou correndo pelo seu. Capture-o en passant!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>Olhe a seta. Seu peão pode capturar en passant agora?</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>Xeque! Capture a peça que ataca o seu rei.</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>Primeiro, um peão no centro. Depois, saem os cavalos e os bispos.</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>Coloque um peão em uma das casas marcadas no centro.</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>Leve um cavalo para uma casa marcada.</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>Leve um bispo para uma casa marcada que seja segura.</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>Deixe a peça marcada onde está e traga uma peça amiga para protegê-la.</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>O rei dá um passo, para onde quiser.</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>O cavalo pula duas casas em linha reta e uma virando a esquina.</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>O peão anda reto para a frente e captura dando um passo para a frente na diagonal.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>O peão que chega ao outro lado vira dama, torre, bispo ou cavalo. Você escolhe!</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>Transforme seu peão em dama e cuide bem dela!</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>Vá até o outro lado, escolha uma peça nova e pare na estrela!</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>Escolha a peça nova que dá xeque-mate!</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>A dama desliza em linha reta e na diagonal.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>A torre desliza em linha reta, até onde quiser.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>Uma das suas peças está em perigo. Toque nela.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>Uma das suas peças está em perigo. Salve essa peça!</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>Toque na casa clara do canto, do seu lado do tabuleiro.</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>Onde a torre começa? Toque na casa dela.</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>Onde o cavalo começa? Toque na casa dele.</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>Onde o bispo começa? Toque na casa dele.</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>O rei começa ao lado da dama. Toque na casa dele.</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>Onde o peão começa? Toque na casa dele.</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>Toque em qualquer casa acima da letra %1.</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>Toque em qualquer casa da fileira %1.</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>Ache a casa %1 e toque nela.</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>Olhe para o seu rei. É xeque-mate, é afogamento ou você ainda pode jogar?</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>Dê xeque-mate em uma jogada. Cuidado com o afogamento!</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>Toque na peça que vale mais.</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>Olhe a seta. Essa captura ganha pontos, é uma troca justa ou perde pontos?</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>Faça a captura que ganha mais pontos!</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>Xeque! Fuja com o seu rei.</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>Xeque! Bloqueie com outra peça.</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>Xeque! Ache uma saída.</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>A torre</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>O bispo</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>A dama</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>O rei</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>O cavalo</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>O peão</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>A captura</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Arrumar as peças</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>Nomes das casas</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>Pontos e trocas</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>Em segurança</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Xeque</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Sair do xeque</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Xeque-mate</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Mate ou afogamento?</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promoção</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>Primeiras jogadas</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>Ataque duas peças de uma vez e depois capture uma delas!</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>Capture a peça que ninguém protege!</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>Ataque uma peça que serve de escudo para o rei e depois capture essa peça!</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>Espante uma peça valiosa e depois capture a que está atrás dela!</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Peça de graça</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>Salve sua peça</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>Mate em um</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>Faça uma dama</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Garfo</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Cravada</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Espeto</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>Sem afogamento!</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>Mate em dois</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Piu</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>Acabou de sair do ovo e quase não vê as capturas.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Pintinha</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>Adora capturar e se esquece de olhar antes.</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>Zunzum</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>Vive zumbindo e não vê as peças distantes.</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>Parafuso</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>Vai devagar e sempre, e sabe terminar uma partida.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Faísca</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>Vê um truque num instante.</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>Tique</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>Cuida bem de cada peça.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>Enxerga muitas jogadas à frente.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>Joga como craque de clube de xadrez.</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>Você já fez essa jogada uma vez. Agora você é o outro time: dê xeque-mate em duas jogadas!</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>Isto é de uma partida sua. Dê xeque-mate em duas jogadas!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>Você já fez essa jogada uma vez. Agora você é o outro time: dê xeque-mate!</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>Isto é de uma partida sua. Ache o xeque-mate!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>Você já fez essa jogada uma vez. Agora você é o outro time: ganhe uma peça!</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>Isto é de uma partida sua. Ganhe uma peça!</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>Isto é de uma partida sua. Salve a peça que está em perigo!</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>Isto é de uma partida sua. Vem aí um xeque-mate. Não deixe!</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>Das minhas partidas</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>Olhe com atenção e ache a melhor jogada!</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>Mistura surpresa</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Você lembra?</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>Piu! Vamos jogar!</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>Piu! Cadê minha peça?</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>Oba! Achei uma!</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>Uau, que esperteza!</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>Ih, meu quintal está ficando pequeno!</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>Você me pegou! Piu, viva!</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>Adorei jogar com você!</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>Oi! Eu adoro pegar tudo!</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>Opa! Esqueci de olhar.</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>Ai, não resisti!</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>Uh, essa foi boa!</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>E agora, para onde eu corro?</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>Você me pegou! Muito bem!</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>Que divertido! Vamos de novo?</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>Zum, zum! Lá vou eu!</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>Zum! Essa eu nem vi.</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>Zum, pousei em uma!</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>Que doce de jogada!</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>Não tem espaço para voar!</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>Você venceu! Estou zumbindo de alegria!</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>Foi muito bom zumbir com você!</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>Olá. Não precisa ter pressa.</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>Ai, ai. Fui devagar demais.</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>Mais um passinho para mim.</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>Devagar e sempre. Gostei.</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>Aqui está apertadinho como a minha concha.</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>Você chegou primeiro. Muito bem!</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>Obrigado por esta linda partida.</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>Três, dois, um, já!</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>Vupt! Essa foi rápida!</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>Zás! Essa eu vi.</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>Que truque legal!</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>Não tenho onde pousar!</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>Você venceu! Você é uma estrela!</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>Que viagem! Valeu!</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>Tique-taque. É hora do xadrez!</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>Puxa vida! Eu devia ter protegido essa.</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>Vou cuidar muito bem desta aqui.</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>Essa jogada veio bem na hora!</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>Meu tempo está acabando!</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>Você venceu, e mereceu!</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>Nem vi o tempo passar. Obrigado!</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>Olá! O que será que vem por aí?</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>Essa escapou do meu telescópio!</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>Eu vi essa aí piscando.</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>Que ideia brilhante!</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>Meu céu está ficando pequeno!</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>Você enxergou mais longe do que eu!</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>Obrigada por explorar comigo!</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>Boas-vindas! Vamos fazer uma bela partida.</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>Bem observado, meu bem.</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>Um tesourinho para a minha caverna.</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>Essa jogada é fogo!</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>Não tem espaço para as minhas asas!</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>Você venceu um dragão! Que orgulho de você.</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>É preciso coragem para jogar com um dragão. Obrigada!</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>Bispo contra Dois Peões</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>Cavalo contra Dois Peões</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>Torre contra Três Peões</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>Rei contra Dois Peões</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>O Campo</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>A Vila</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>A Floresta</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>A Montanha</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>O Castelo</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>Partida com a Pintinha</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>O Céu</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>Partida com a Zunzum</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>Partidas com amigos</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>Olhe a peça marcada. Você tem mais atacantes do que ela tem defensores?</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>Capture onde você tem mais atacantes do que o outro time tem defensores!</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>Tire uma peça da frente da outra e depois capture!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Dê xeque-mate em três jogadas!</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>Fique de frente para o outro rei, com uma casa no meio!</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>É a sua vez. Seu rei consegue alcançar o peão?</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>Entre no quadrado do peão!</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>A peça que serve de escudo para o rei está cravada. Ela não pode sair da frente, então é fácil de pegar.</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>Uma peça está cravada. Ataque essa peça mais uma vez e depois capture!</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>Um defensor cravado não pode capturar de volta. Capture a peça que ele protege!</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>A dama prende o rei, mas deixa uma casa para ele. O rei dela chega perto. Xeque-mate!</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>A peça que você quer está protegida? Capture primeiro o defensor. Aí ninguém mais cuida dela.</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>Capture o defensor e depois a peça que ele protegia!</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>A torre espera os reis ficarem frente a frente. Aí é xeque-mate!</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>O outro time ameaça dar xeque-mate. Não deixe!</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Evite o xeque-mate</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>A escadinha</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Xeque-mate com a dama</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Xeque-mate com uma torre</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Mates famosos</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Como começar</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Atacantes e defensores</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>O garfo</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>A cravada</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>O espeto</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>O ataque descoberto</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Tire o defensor</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>O quadrado do peão</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Frente a frente</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>Torre a jato</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>Resolva três exercícios com a torre.</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>Escorrega diagonal</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>Para todo lado</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>Um passo de rei</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>Por cima da cerca</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>Resolva três exercícios com o cavalo.</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>Marcha, peão</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Peguei uma!</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>Capture uma peça em uma partida.</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Minha viagem</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>Explorei o campo</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>Complete o campo na sua viagem.</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>Explorei a vila</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>Complete a vila na sua viagem.</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>Explorei a floresta</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>Complete a floresta na sua viagem.</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>Explorei a montanha</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>Complete a montanha na sua viagem.</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>Explorei o castelo</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>Complete o castelo na sua viagem.</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>Explorei o céu</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>Complete o céu na sua viagem.</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>Pote de estrelas</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Estrela cadente</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>O ovo do Piu</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>Vença uma partida contra o Piu.</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>A folha da Pintinha</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>Vença uma partida contra a Pintinha.</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>O mel da Zunzum</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>Vença uma partida contra a Zunzum.</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>A corrida do Parafuso</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>Vença uma partida contra o Parafuso.</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>A decolagem do Faísca</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>Vença uma partida contra o Faísca.</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>O relógio do Tique</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>Vença uma partida contra o Tique.</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>As estrelas da Nova</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>Vença uma partida contra a Nova.</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>O tesouro da Brasa</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>Vença uma partida contra a Brasa.</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>Jogadas espertas</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Xeque!</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>Dê xeque em uma partida.</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>A salvo no castelo</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>Faça o roque em uma partida.</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>Como cresceu!</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>Em uma partida, leve um peão até o outro lado e transforme-o.</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>Peão sapeca</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>Capture en passant em uma partida.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Um garfo!</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>Cravada!</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>No espeto</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>Cadê? Achou!</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>Pega-rei</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>Capture o rei no jogo Capture o Rei.</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>Peão de corrida</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>Cinco coroas</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>Vença uma partida de Cartas de Missão.</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>Meu primeiro xeque-mate</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>Dê xeque-mate em uma partida.</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>Atrás do muro</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>Cavalo campeão</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>Escada acima</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>Dê xeque-mate em um rei sozinho nos Joguinhos.</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>Desistir, nunca!</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Siga em frente</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>Depois da chuva</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>Juntos é melhor</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Termine uma partida com outra pessoa.</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>Aperto de mão</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>Termine uma partida com um empate.</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>Dez partidas</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>Jogue dez partidas até o fim.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>Tente outra vez</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>Desafio vencido</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Resolva um desafio.</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>Fera dos desafios</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>Resolva 25 desafios.</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>Craque dos desafios</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>Resolva 100 desafios.</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>Sobe e desce, vai de lado, lá vai a torre: é sempre em linha reta que ela corre!</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>Na diagonal, para onde for, o bispo nunca muda de cor!</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>Reto ou na diagonal, pertinho ou lá na frente, a dama passa voando feito estrela cadente!</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>Para qualquer lado, só um passinho. O rei é importante e vai devagarinho.</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>Duas casas em frente e uma para o lado. Pula, cavalinho! Que pulo engraçado!</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>O peão anda reto e para trás não vai, não. É na diagonal que ele faz a refeição!</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>O grande espirro</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>Toque na nuvem.</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>Toque em mim, por favor!</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>Sempre reto</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>Crec! Sai de lá o Piu, um pintinho de brinquedo. Ele olha bem para mim e diz: “Mamãe!” Não, Piu. Eu sou uma torre.</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>Chá na diagonal</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>Aqui está o Bispo, de cabeça para baixo numa moita. “Foi de propósito”, diz ele. O Piu olha para os pés dele e diz: “Mamãe!”</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>Leve o Bispo até o bule.</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>Leve o gêmeo até a xícara.</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>A dama apressada</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>“Por que demorou tanto?”, ela pergunta para a bola. “Mamãe!”, diz o Piu. “Pode me chamar de Majestade”, diz a Dama. “Sim, mamãe”, diz o Piu.</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>A pantufa perdida</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>Quanta volta por uma cenoura</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>Ajude o Cavalo a pular para fora.</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>Pule para pegar a cenoura!</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>Pule de novo.</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>Mais um pulo!</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>A menor de todos</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>Pegue o morango, na diagonal.</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>Toque no chapéu.</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>Entrega expressa</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>Tem alguma coisa na moita. Toque nela.</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>Me leve até a vila.</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>Sete peões sem soneca</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>Toque na panela de sopa.</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>Toque o sino.</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>Blém, blém! Lá vêm todos. Um deles está com um macarrão na orelha e não quer tirar de jeito nenhum.</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>Dê um primeiro passo bem grande com um peão.</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>Pintinha, devolva isso! A Pintinha devolve a bandeira. E o sino. E uma bota, e um bolo, e uma ovelha.</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>“Venham jogar com a gente”, diz a Pintinha. “Assim os peões se cansam e vão para casa.” Vamos? Segure as suas meias, senão a Pintinha pega também.</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>Uma coroa para a Peãozinha</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>Ajude a Peãozinha a dar um passo.</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>Só mais um passo!</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>O peão que chega ao outro lado vira dama! “Eu não disse que só estava longe?”, diz ela.</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>A Pintinha está escondendo alguma coisa. Toque nela.</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>Obrigada. Lá vamos nós, na pontinha dos pés. Bom, o Cavalo faz o que pode.</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>Olhe antes de pegar</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>Toque na Zunzum para dizer oi.</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>Me leve até a casa do peão ameixa.</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>Pule na casa do outro peão.</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>Mas eu estava protegendo o Cavalo! Me leve para cima.</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>Peguei de volta! Amigo cuida de amigo. Aquele tronco está ficando lotado.</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>O campeão do esconde-esconde</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>Você consegue achar? Toque nele.</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>“Eu não estou aqui”, diz o Rei Ameixa. “Eu sou uma árvore.” A Zunzum pede desculpas e senta no galho mais alto dele.</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>Tente pegar a chave.</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>Ah, não. Toque na nuvem.</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>Atchim! O espirro arranca as bolinhas do cogumelo. E sopra o Rei Ameixa lá para o topo da montanha.</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>“Entrega expressa!”, grita o Parafuso. “Sai da frente, senão eu atropelo!” Temos tempo de sobra para sair da frente.</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>O boneco de neve de coroa</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>A gente sobe, sobe, sobe. Faz tanto frio que o chá virou picolé. O Rei está com um pé gelado. E ainda não entendeu por quê.</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>Quem será? Toque para ver.</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>Toque no boneco de neve bem atrás dela.</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>“Também não estou aqui”, diz o boneco de neve. Aí a neve dele cai toda.</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>Me leve até os meus amigos.</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>Ah. É assim. Eu não preciso fazer tudo sozinha.</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>Quando uma peça ataca o rei, isso se chama xeque. É como dizer: “Cuidado, Majestade, lá vou eu!”</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>Me leve até a fileira lá de cima.</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>Ajude o rei a fugir.</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>“Não me pegou!”, diz ele, e faz uma dancinha. Não é uma dancinha bonita.</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>Me leve para baixo e dê xeque de novo.</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>Xeque! O segundo jeito é se esconder atrás de um amigo. “Qualquer amigo serve”, diz o Rei Ameixa.</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>Ponha o bispo ameixa no meio.</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>Ajude o peão ameixa a capturar o Cavalo.</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Sem saída</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>Leve a Dama duas casas para cima.</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>Ajude o rei a ir para o canto.</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>“Sua vez, torrezinha”, diz a Dama. Eu? Mas eu só sei varrer o chão! “Então varra aquela fileira lá de cima”, diz ela.</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>Me leve até lá em cima.</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>Xeque! Ele pode fugir? Não. Pode se esconder atrás de um amigo? Não. Pode me capturar? Não, estou longe demais.</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>Toque nele e veja se ele consegue sair.</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Bom jogo</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>O Rei Ameixa fecha bem os olhos. “Perdi”, diz ele. “É agora. Vai acontecer uma coisa terrível.” Todo mundo espera.</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>Toque nele de levinho.</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>“Só isso”, diz o nosso Rei. “Eu perco todo dia. Depois a gente aperta as mãos e diz: bom jogo.” Isso demora um pouco, porque rei de xadrez não tem mão.</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>Agora traga a chave para mim.</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>“Bom jogo”, diz o Rei Ameixa. “Vamos jogar de novo?” Vamos, no castelo! Mas a descida é comprida, e rei anda tão devagar.</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>Ponha o nosso Rei no trenó.</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>Lá vamos nós! É a primeira vez que um rei vai mais rápido que um caracol. A gente sabe porque ultrapassa o Parafuso no caminho.</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Enfim, em casa</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>Leve a chave até a porta.</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>Clique! A porta se abre. O Tique anota a hora, e depois anota quanto tempo levou para anotar.</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>Que bagunça o espirro fez! Tem um bolo no chafariz. Tem uma bota na bandeira. E como é que essa ovelha veio parar aqui?</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>Toque na ovelha.</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>Varra as folhas.</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>Hoje à noite vai ter uma partida de verdade. Todo mundo grita viva. Eu também, mas bem baixinho. Acho que vou assistir de trás do meu balde.</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>Um lugar para cada um</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>“Cada um tem a sua casa no tabuleiro”, diz o Tique. “No canto da sua mão direita fica uma casa clara. E as torres moram nos cantos.”</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>Ponha a torre grande no canto dela.</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>Os cavalos moram ao lado das torres, e os bispos, ao lado dos cavalos. O Cavalo chega lá com apenas onze pulos.</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>Ponha a Dama na casa da cor dela.</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>A dama clara fica na casa clara, para combinar com o vestido. O Rei fica bem ao lado, para ela ficar de olho nele.</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>Ponha o Rei ao lado da Dama.</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>Os peões ficam na frente, todos enfileirados. A nossa Peãozinha voltou a ser peão. Vida de dama era muita correria.</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>O Time Ameixa se arruma do outro lado. O Tique conta todo mundo. Aí o despertador dele toca. Está faltando alguém!</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>Toque no canto vazio.</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>Por que todo mundo está olhando para mim? “Aquele canto é para uma torre”, diz a Dama. “Uma torre corajosa, que achou todos nós e nos trouxe para casa.”</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>Você me põe ali, por favor?</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>Eu caibo! Caibo direitinho! Eu nunca fui pequena demais. É que ninguém tinha experimentado.</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>Uma partida de verdade</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>As trombetas tocam. É a minha primeira partida de verdade, e o meu desejo está se realizando! O nosso time sempre começa.</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>Leve um peão para o centro.</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>É um bom começo. Um peão ameixa vem dizer oi. Os dois ficam nariz com nariz e fazem cara de bravo.</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>Faça o Cavalo pular para o jogo.</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>Saem os cavalos. Saem os bispos. Eu espero, espero. Torre é muito boa em esperar. Já é a minha vez? E agora?</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>Depois da partida, o Rei diz que eu sou a melhor torrezinha do reino. Ele se prepara para se curvar bem, bem baixo.</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>Toque no Rei para ajudá-lo.</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>Ploft! “Minha pantufa!”, ele grita. “Quem pôs isso aí em cima? Por que ninguém me avisou?” Todo mundo olha para as nuvens. E as nuvens dizem: Ah. Ah.</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>De novo, não! Segurem as coroas! Alguém precisa subir lá e acabar com esse espirro. E acho que esse alguém é a gente.</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>Lá para o alto</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>Como é que se chega ao céu? O Cavalo tenta pular. Vai duas para cima, uma para o lado, e cai no chafariz.</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>Toque no foguete.</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>Este é o Faísca, o amigo mais rápido de todos. “Segurem firme”, diz o Faísca. “Vou contar de dez até zero. Dez. Ah, isso demora demais!”</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>Mande o Faísca para o céu!</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>Chegamos ao céu antes de o Rei terminar de se sentar.</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>Aqui em cima, o chão é de nuvem. O Piu olha para a lua, grande e brilhante. Você já sabe o que o Piu vai dizer.</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>Toque no Piu.</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>“Mamãe!” Aí, de trás da maior nuvem, vem uma fungada grossa e molhada. Parece enorme. Parece que tem dentes.</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>“Talvez seja bom aprender uns truques antes”, diz o Faísca. Isso, muitos truques. Bem demorados. Eu não estou com medo. Eu sempre tremo assim.</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>Leve o Rei duas casas na minha direção.</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>E eu pulo por cima dele! Logo eu, que não sei pular! Isso se chama roque. Agora o Rei está a salvo no cantinho dele e quer uma história para dormir.</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>Faça o Cavalo pular no meio dos dois.</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>Xeque! O Cavalo quer pegar o rei e a torre. “Me salvem!”, diz a torre. “Eu primeiro!”, diz o Rei Ameixa.</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>Ajude o Rei Ameixa a fugir.</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>O rei está a salvo. Mas não dá para os dois fugirem numa jogada só, e a torre ameixa acabou de perceber isso.</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>Capture a torre ameixa.</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>Pegou! Pela primeira vez na vida, não foi o Cavalo que saiu. Ele fica tão surpreso que vai sentar no tronco assim mesmo.</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>O último espirro</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>Aqui está a maior nuvem. Todos os meus amigos estão atrás de mim. Bem lá atrás. Eu respiro fundo.</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>Puxe a nuvem.</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>Um dragão! “Eu sou a Brasa”, diz ela, fungando. “Eu só queria ver vocês jogarem. Mas, toda vez que eu me abaixo para olhar, meu nariz coça.”</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>O que é aquilo no nariz dela? Toque para ver.</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>Uma pena! Eu varro a pena com a minha vassoura. Ah, não, isso faz mais cócegas ainda. Ah. Ah. Vai ser o maior espirro de todos!</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>“Entrega expressa”, diz uma vozinha. “Pacote para a Brasa.” É o Parafuso! Ele veio até aqui e chegou bem na hora.</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>Rápido, abra o pacote!</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>É um lenço, do tamanho de um lençol!</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>Leve o lenço até o nariz dela.</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>Ah. Ah. Tchim. É o menor espirro do mundo. Derruba um peão só. “Mamãe!”, diz o Piu. “Está bem”, diz a Brasa.</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>“Ninguém nunca me chama para jogar”, diz a Brasa. “Dizem que eu sou grande demais.” Eu sei bem como é, só que ao contrário. Venha para casa com a gente!</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>E agora a gente joga todo dia: os grandes, os pequenos e a ovelha. Às vezes a gente ganha, às vezes a gente perde. E sempre diz: bom jogo.</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>Olha, a estrela dos desejos voltou! Toque nela.</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>Capture Todas</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>Primeiro vem quem captura, depois um xis e depois a casa.</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>Opa! Pulei rápido demais!</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>Piu! Isso faz cócegas!</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>Eu já morei em um ovo!</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>Cuidado com as peninhas! Piu, piu!</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>Ai! Você achou o meu rei!</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>Opa! Joguei antes de olhar!</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>Hi, hi! Está contando as minhas pintinhas?</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>Iupi! Meus pés são rodinhas!</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>Oba, um dedo! Posso pegar?</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>Zum! Meu rei está todo afobado!</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>Opa! Saí zunindo cedo demais!</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>Zum! Você fez cócegas nas minhas listras!</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>Você é uma flor? Não? Tudo bem!</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>Eu faço zum-zum porque esqueço a letra!</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>Puxa. Meu rei precisa acordar.</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>Ai, ai. Só desta vez, tive pressa.</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>Hi. Hi. Até para rir eu vou devagar.</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>Toc, toc. Sim, estou em casa.</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>Já apostei corrida com uma pedra. Ela ganhou.</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>Bip, bip! Meu rei precisa de ajuda!</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>Opa! Decolei cedo demais!</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>Ei! Esse é o meu botão de decolar?</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>Três, dois, um, atchim!</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>Hi, hi! Agora estou borbulhando!</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>Trim, trim! Acorde, meu rei!</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>Puxa! Eu precisava de mais um minuto.</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>Tique-taque, que cócegas!</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>É hora do lanche? Sempre é!</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>Cuco! Ah, desculpe.</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>Pelas estrelas! Você achou o meu rei!</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>Opa! Eu estava olhando a lua.</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>Uau! Daqui o seu dedo parece enorme!</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>Brilha, brilha, que cosquinha!</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>Plim! É uma estrela cadente?</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>Arrá! Você ousa perseguir o meu rei!</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>Hum. Entrou fumaça nos meus olhos.</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>Ho, ho! Até os dragões sentem cócegas.</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>Cuidado! Quando eu espirro, faço torrada.</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>Roar! É assim que dragão diz oi.</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>A dama clara começa em uma casa clara. Toque nessa casa.</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>A dama escura começa em uma casa escura. Toque nessa casa.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parquinho</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>Capture todas!</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>Toque em tudo o que esta peça pode capturar!</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>Toque na sua peça que está em perigo!</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>Onde esta peça dá xeque?</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>Onde esta peça dá xeque-mate?</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>Em uma partida, ataque duas peças grandes de uma vez, de uma casa segura.</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>Em uma partida, crave uma peça grande, de uma casa segura.</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>Em uma partida, espete duas peças grandes, de uma casa segura.</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>Em uma partida, tire uma peça da frente para outra atacar uma peça grande.</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>Em uma partida, dê xeque-mate em um rei preso atrás dos próprios peões.</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>Dê xeque-mate com um cavalo em uma partida.</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>Fique bem para trás em uma partida e, mesmo assim, pegue o rei.</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>Termine outra partida depois de perder uma.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovelha</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>Béé! Que vassoura?</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>O Rei Ameixa</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>Eu não estou aqui. Eu sou um abajur.</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Uma pipa</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>Um laguinho de patos</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>Uma bola</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>Uma borboleta</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>Um bule</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>Um guarda-chuva</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Um chafariz</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>Uma abóbora</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>Um sino</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Um balão</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>Um espantalho</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>Uma macieira</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>Um trenó</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>Um boneco de neve</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>Uma coruja</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Biscoitos</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>Peça para um adulto espalhar uvas-passas num tabuleiro de verdade. Pegue todas com a sua torre!</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>Num tabuleiro de verdade, aposte uma corrida de cavalos com um adulto até o outro lado!</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>Num tabuleiro de verdade, jogue Corrida de Peões com um adulto!</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>Num tabuleiro de verdade, jogue Capture o Rei com um adulto!</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>Num tabuleiro de verdade, deixe o rei de um adulto sem saída com as suas duas torres!</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>Num tabuleiro de verdade, mostre para um adulto onde mora cada peça!</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>Num tabuleiro de verdade, jogue uma partida inteira com um adulto!</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>Caça às Torres</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>Pega-pega de Bispos</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>Dama em Fuga</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>Corrida de Reis</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>Cavalos e Bandeira</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>Drible o Rei</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>Meio Time</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>Tem alguém de cabeça para baixo numa moita. Quem será?</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>Tem alguém com muita pressa. Quem será?</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>Estou ouvindo um ronco. Quem será?</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>Estou ouvindo uma vozinha bem fininha. Quem será?</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>Tem alguma coisa nadando na panela de sopa!</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>A Pintinha pegou uma coisa nova. O que será?</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>Tem alguma coisa zumbindo na floresta escura!</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>Por que aquele boneco de neve tem uma coroa?</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>A Dama tem um plano secreto!</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>Estamos quase em casa. Quem está vigiando a porta?</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>O Rei e eu temos um truque para mostrar a você!</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>O Piu está esperando para jogar uma partida de xadrez de verdade!</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>Como é que a gente vai subir até o céu?</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>xícara</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>Pegue a xícara!</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>Pegue as xícaras!</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>Cada bispo tem a sua cor. Pegue as xícaras!</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>Pegue tudo, mas não pise nas casas vigiadas!</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>Olhe antes de capturar! Um peão protege o outro, então a torre captura primeiro o protetor.</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>O rei dá dois passos, e a torre pula por cima dele. Nenhum dos dois pode ter se movido antes.</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>A torre ataca o rei. Isso é xeque! Ele precisa se salvar na mesma hora.</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>O rei está em xeque e não tem saída. Isso é xeque-mate, e é assim que se vence!</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>Conte antes de capturar. Com dois atacantes contra um protetor, você captura por último.</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>Uma peça sai da frente, e a peça de trás ataca. Isso é um ataque descoberto!</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>Um peão passa correndo pelo seu. Só agora você pode capturá-lo na casa que ele pulou: é o en passant!</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>O garfo ataca duas peças de uma vez. Só uma consegue fugir.</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>travesseiro</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>Pegue o travesseiro!</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>Pegue os travesseiros!</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>cenoura</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>Galope até a cenoura!</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>Galope até as cenouras!</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>Duas torres sobem como dois pés numa escadinha. Uma vigia uma fileira, e a outra dá xeque.</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>Alguns xeque-mates aparecem toda hora. Este rei está preso atrás dos próprios peões.</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>Mova cada cavalo e cada bispo uma vez, e deixe a sua dama esperar. A deles sai cedo demais e tem que fugir.</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>Fique frente a frente, com uma casa no meio, e o outro rei tem que dar passagem. Isso é a oposição.</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>Imagine um quadrado grande, do peão até o fim do tabuleiro. Se o rei entrar nele, alcança o peão.</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>morango</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>Pegue o morango!</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>Dê dois passos de uma vez!</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>O peão nunca anda para trás. Pegue os morangos!</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>Pegue os morangos!</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>Capture para desviar da abóbora!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>Olhe a seta. Seu rei pode ir para lá?</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>bolo</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>Pegue o bolo!</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>Pegue os bolos!</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>ovo</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>Deslize até a vassoura!</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>vassoura</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>Pegue o ovo!</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>Pegue os ovos!</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>Uma peça em perigo pode fugir, ou um amigo pode protegê-la. Aqui, o peão protege o cavalo.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>As torres vão nos cantos, depois os cavalos, depois os bispos. Cada dama fica na casa da sua cor.</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>O espeto ataca uma peça valiosa. Quando ela sai da frente, você captura a que está atrás.</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>Toda casa tem um nome: a letra que fica embaixo e depois o número que fica ao lado. A torre desliza até e4.</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>O rei não está em xeque, mas nenhuma peça pode se mover. Isso é afogamento, e ninguém vence.</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>Cuidado! A dama e o bispo miram ao lado do rei: é o mate do pastor. Um peão entra no caminho.</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>O peão vale 1, o cavalo ou o bispo vale 3, a torre vale 5, e a dama, 9.</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>Há três jeitos de sair do xeque. Bloqueie o caminho. Capture quem ataca. Fuja com o rei!</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>Pegue tudo!</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>Ache um caminho seguro até lá!</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>Vença duas vezes no Pega-pega de Bispos.</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>Vença duas vezes em Dama em Fuga.</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>Vença duas vezes a Corrida de Reis.</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>Vença duas vezes em Drible o Rei.</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>Minhas primeiras partidas</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>Jogue três partidas até o fim.</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>Junte 120 estrelas nas lições e nos desafios.</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>Junte 400 estrelas nas lições e nos desafios.</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>Vença duas vezes uma Corrida de Peões.</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>Resolva vinte exercícios que você errou na primeira vez.</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>Eu sou a torrezinha. Sou pequena demais para o xadrez, então eu varro. Queria tanto jogar uma partida de verdade! Mas que barulho é esse? Ah. Ah.</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>Atchim! É o maior espirro do mundo. Lá se vão todas as peças. Lá se vai a minha vassoura!</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>Minha vassoura! Ah, não, já é de noite! Está muito escuro, e tem cheiro de sabão.</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>Ah. Era o meu balde. Você me ajuda a achar todas as peças? Olha, um ovo. Por que ele faz tique-taque?</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>Me leve até o ovo.</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>Me leve até a ovelha.</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>Torre não pula. Eu balanço a vassoura para a ovelha. A ovelha pensa um pouco. Aí a ovelha come a minha vassoura.</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>Uma cesta de ovos</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>Quantos ovos! O Piu chama cada um de mamãe.</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>Pegue mais!</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>Tire o Bispo daí!</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>Ploc! O Bispo precisa de um chazinho. Ele só desliza na diagonal.</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>Mas a xícara está numa casa escura. Ele nunca, nunca vai conseguir parar lá. Aí vem o gêmeo dele!</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>Então um fica com todo o chá, e o outro, com a xícara. A hora do chá deles não acaba nunca.</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>Xícaras para todos</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>Quantas xícaras! Agora todo mundo pode vir tomar chá.</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>Alguma coisa passa voando. É a Dama, a nossa rainha, e ela está com pressa!</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>Leve a Dama até o guarda-chuva.</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>Ela anda reto, como eu, e na diagonal, como o Bispo.</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>Agora, até o bolo!</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>A Dama é tão rápida que joga bola com ela mesma.</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>Toque na bola.</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>Bolo para a Dama</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>Bolo para todo mundo! Mas cadê o Rei? “Ele não deve ter ido longe”, diz a Dama. “Ele nunca foi.”</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>Ouvimos um ronco. O Rei dormiu o espirro inteiro!</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>Acorde o Rei!</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>“Já é hora do almoço?”, ele pergunta. “E quem pegou a minha pantufa?” Psiu, não conte.</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>Ajude o Rei a dar um passo.</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>“Que caminhada!”, diz ele. “Falta muito?”</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>Mais um passo!</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>Ele procura a pantufa debaixo da ovelha. A ovelha segura o riso.</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>Agora, até o travesseiro!</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>Três passos inteirinhos! O Rei é a peça mais importante, então a gente cuida dele. Até quando ele ronca.</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>Uma pilha de travesseiros</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>Quantos travesseiros! O Rei quer experimentar todos.</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>É o Cavalo! “Vai ficar preso para sempre”, diz o Bispo. “Ninguém passa por uma ovelha.”</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>O Cavalo pula por cima de qualquer um! Agora ele viu uma cenoura, bem do ladinho dele.</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>Opa. O Cavalo não sabe dar um passinho só. Leva metade da noite para acertar a cama.</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>Errou de novo! A cenoura já está ficando bem tranquila.</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>Nhac! Três pulos para andar uma casa. “E olha que eu peguei o atalho”, diz o Cavalo.</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>Uma cesta de cenouras</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>O Cavalo divide as suas cenouras: uma para mim, e o resto para ele.</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>É a Peãozinha, um peão bem miudinho. “Eu não sou pequena”, diz ela. “Só estou longe.”</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>O primeiro passo dela pode ser de duas casas!</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>Tem uma abóbora no caminho. A Peãozinha faz cara de brava. A abóbora nem liga.</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>Que delícia! Ai, ai, ela esqueceu o chapéu lá no começo.</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>Peão nunca anda para trás, então a ovelha ganha um chapéu novo. “Do outro lado, vou ter uma coroa”, diz a Peãozinha.</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>Uma cesta de morangos</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>Os seus morangos são maiores que a Peãozinha. “Eles não são grandes”, diz ela. “Só estão bem perto.”</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>Você achou todos nós! Nenhum pintinho jamais teve tantas mamães.</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>É o caracol Parafuso. “Entrega expressa!”, diz ele. “É para alguém lá no céu.”</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>Mande o Parafuso seguir viagem!</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>Tchau, Parafuso! A gente dá tchau. Almoça. Dá tchau de novo. Ele já está quase chegando à flor.</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>Aí ouvimos um sino, um estrondo e uma gritaria.</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>É o barulho de sete peões que não tiraram a soneca. Vamos!</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>Tem peão no telhado. Tem peão no poço. Onde está o próximo?</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>Ele achou que era uma banheira! Os peões não querem voltar para casa. Só querem apostar corrida.</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>Esta é a Pintinha, que vai dar a largada. Ela adora pegar tudo. Acabou de pegar a bandeira de chegada.</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>A Pintinha pega as cartas</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>A Pintinha pegou umas cartas! Esta diz que o Cavalo tem que pular duas vezes.</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>Ajude o Cavalo a pular.</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>Já foi um pulo.</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>Faça o que a sua carta mostra, e você ganha uma coroa. Pintinha, devolva isso!</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>Todo mundo está cansado, mas a nossa Peãozinha continua andando.</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>“Você é pequena demais”, alguém diz. Então eu grito: “Vai, Peãozinha!”</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>O Rei olha para as duas damas. Agora são duas para mandar ele andar logo.</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>Pegadas! O Rei Ameixa está com a chave do castelo e entrou na floresta.</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>Ponha as pegadas de volta.</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>Esta é a abelha Zunzum, que não enxerga bem de longe. “Bom dia, Majestade”, diz a Zunzum para um cogumelo.</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>“O Time Ameixa está brincando de pega-pega. Se alguém parar na sua casa, você tem que sentar no tronco.”</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>Isso se chama capturar, e a gente também pode.</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>Peguei! Ele nem liga, porque no tronco tem biscoito. Agora o Cavalo vê outro peão.</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>Ai, ai. A torre ameixa estava protegendo aquele peão. Sempre olhe antes de pegar! O Cavalo diz que foi só por causa dos biscoitos.</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>O Rei Ameixa diz que é o campeão mundial de esconde-esconde.</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>Pode dar a chave para a gente? “Não”, diz ele. “Em casa, vamos jogar xadrez. E eu posso perder!”</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>Ele foge o mais rápido que um rei consegue. Um passo. Mais um passo. Aí ouvimos de novo. Ah. Ah.</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>É a Nova. “Estou vendo a lua”, diz ela. “Estou vendo a terça-feira que vem. Mas não estou vendo nenhum Rei Ameixa.”</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>“Aqui em cima valem as regras de verdade”, diz ele. “Ninguém pode capturar um rei. Bem feito!”</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>“Mas dá para deixá-lo sem saída”, diz a Nova. Como é que uma torrezinha sozinha vai deixar um rei sem saída?</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>Xeque! Um rei em xeque precisa se salvar na mesma hora.</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>Três saídas</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>O Rei Ameixa tem três jeitos de sair do xeque. O primeiro é fugir.</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>“Por que sempre eu?”, pergunta o bispo ameixa. Xeque de novo! O terceiro jeito é capturar.</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>O Cavalo saiu de novo. Ele quer saber se esta montanha tem biscoito.</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>A Dama cochicha o plano secreto dela. “Que ótimo plano para prender o Rei Ameixa!”, grita o Rei. A Dama suspira.</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>A Dama vigia a fileira inteira, como uma cerca. “Eu nem queria descer mesmo”, diz o Rei Ameixa.</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>Xeque, e sem saída. Isso é xeque-mate, e quem dá xeque-mate vence a partida. Nós conseguimos!</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>Reis nunca se encostam</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>O nosso Rei quer um abraço. Mas os reis nunca, nunca podem se encostar.</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>Leve o Rei o mais perto que ele pode chegar.</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>Sempre fica uma casa entre os dois. Então eles só dão tchauzinho.</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>Não acontece nada. Ele ainda tem a coroa e os amigos. “Perder é só isso?”, ele pergunta.</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>Enfim, em casa! “Vocês estão três dias e um minuto atrasados”, diz o jabuti Tique. “Limpem os pés.”</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>A ovelha tosse, e lá vem a minha vassoura. Está meio babada.</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>Aí está o grande tabuleiro! O Tique conta as casas duas vezes, para ver se nenhuma fugiu.</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>Dois passos num dia só</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>O Rei e eu temos um truque. Se a gente ainda não se moveu, ele pode dar dois passos. “Dois?”, diz ele. “No mesmo dia?”</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>Agora! Faça o roque: leve o Rei duas casas para o lado.</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>Eu joguei! Você viu? Pulei por cima do Rei, e agora ele está seguro. Até o Tique diz que foi uma boa jogada.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Duas de uma vez</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>Este truque se chama garfo. O Time Ameixa diz que nunca vai cair nessa.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>Seu cavalo consegue chegar até a cenoura?</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>Você sabe fazer o roque?</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>Você lembra? Nós achamos o Piu e os ovos.</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>Você lembra? Nós tomamos chá com o Bispo.</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>Você lembra? Nós pegamos bolos com a Dama.</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>Você lembra? Nós acordamos o Rei.</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>Você lembra? Nós pulamos com o Cavalo para pegar cenouras.</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>Você lembra? Nós colhemos morangos com a Peãozinha.</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>A Nova está vendo alguma coisa chegar. Onde será que vai cair?</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>O Porto</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>Sumiu uma coisa no porto. Preciso de você para investigar comigo.</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>Alguém viu tudo e não quer falar.</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>A Dama tem um presente para o Rei Ameixa. Ele não vai gostar.</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>Partida com o Parafuso</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>A Cidade</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>O clube de xadrez tem noventa regras. Vamos ouvir a primeira?</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>O Rei Ameixa escreveu um discurso enorme. Será que dá para fazê-lo parar?</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>Partida com o Faísca</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>Partidas no clube</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>O cavalo deles quer dar um garfo no rei e na torre. Perceba antes e vigie a casa.</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>O outro time está armando um garfo. Não deixe!</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>Uma peça sua está cravada. Faça alguma coisa antes de perdê-la!</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>Duas peças dão xeque de uma vez. Bloquear ou capturar não para as duas, então o rei tem que se mexer.</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>Dê um xeque duplo que seja xeque-mate!</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>Dê um xeque duplo e depois capture a dama!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>Comece com um xeque duplo e dê xeque-mate em duas jogadas!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>Comece com um xeque duplo e dê xeque-mate em três jogadas!</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>Está perdendo? Se você puder dar xeque para sempre, a partida empata. Isso é o xeque perpétuo.</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>Salve a partida! Pegue o último peão deles, e ninguém mais consegue dar xeque-mate.</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>Salve a partida com xeques sem fim!</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>Salve a partida! Entregue peças até o seu rei ficar afogado.</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>Saia com o último bispo, avance a dama e leve uma torre para o meio. Pronto!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>Um cavalo ou bispo ainda não saiu. Leve-o para uma casa marcada.</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>Seu rei ainda está no meio. Faça o roque!</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>Avance a dama até uma casa marcada, para as suas torres se enxergarem.</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>Leve uma torre para uma casa marcada, no meio da sua primeira fileira.</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>Eles capturam, mas a resposta pode esperar. Primeiro ganhe um bispo com xeque, e depois capture de volta.</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>Espere! Primeiro dê um xeque, e depois capture de volta.</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>Não capture de volta. Dê xeque-mate!</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>Capturar de volta pode esperar. Ganhe mais com uma jogada intermediária!</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>Duas fileiras à frente deste peão ficam três casas-chave. Se o seu rei chegar a uma delas, o peão vai até o fim.</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>Leve o seu rei até uma casa-chave, pelo caminho mais curto.</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>Não deixe o outro rei pisar nas casas-chave. Fique de frente para ele, com uma casa no meio!</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>A torre deles protege a dama. Um xeque atrai a torre para longe, e a dama está perdida.</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>Atraia o defensor para longe e capture o que ele protegia!</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>Atraia o defensor para longe e dê xeque-mate!</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>Nenhum peão adversário pode bloquear nem capturar um peão passado. Avance com ele, que ele pode virar dama!</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>Toque no seu peão passado. Nenhum peão adversário pode pará-lo.</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>Ponha a sua torre atrás do peão passado.</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>Bloqueie o peão passado deles. Ponha o seu cavalo bem na frente.</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>Ache uma casa melhor para uma peça e depois descubra o caminho. Nenhum peão pode espantar este cavalo.</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>Ache o caminho mais rápido do seu cavalo até a casa marcada, onde nenhum peão pode atacá-lo.</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>Leve o seu rei até uma das quatro casas do meio, pelo caminho mais curto.</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>Leve a sua torre para a coluna aberta e depois para a fileira onde os peões deles começaram.</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>Corra com o cavalo até uma casa do lado de lá que o seu peão proteja e os peões deles nunca possam atacar.</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>Um sacrifício é um presente com um plano. Entregue até a dama, se depois vier o xeque-mate!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>Comece com um sacrifício e dê xeque-mate em duas jogadas!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>Comece com um sacrifício e dê xeque-mate em três jogadas!</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>Depois de cada jogada, pergunte: qual é a ameaça? Este peão ataca o bispo, então o bispo recua.</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>O que essa jogada ameaça? Toque na sua peça que está em perigo.</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>O que essa jogada ameaça? Mantenha as suas peças a salvo.</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>O que essa jogada ameaça? Olhe para o seu rei e não deixe!</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>Uma peça sem casa segura está presa. Ataque, e ela é sua.</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>Uma peça deles tem poucas casas. Prenda essa peça e depois capture!</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>A dama deles foi longe demais. Prenda a dama e depois capture!</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>Escreva a letra da peça e depois a casa aonde ela chega. Para o peão, basta a casa.</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>Faça a jogada que está escrita no cartão.</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>Como se escreve a jogada que a seta mostra?</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Ache a ameaça</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Defenda-se</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Prenda uma peça</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Desvie o defensor</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Xeque duplo</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>A jogada intermediária</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>O sacrifício</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Anote a partida</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Termine a abertura</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Faça um plano</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>O peão passado</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Casas-chave</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Escape com um empate</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>Dê xeque com duas peças de uma vez e siga até o xeque-mate!</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>Dê xeque com duas peças de uma vez e depois capture!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>Um cavalo ou bispo ainda não saiu. Saia com ele em segurança!</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>Leve o seu rei até uma casa-chave antes que o outro rei impeça!</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>Você está perdendo. Salve a partida com xeques sem fim!</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>Não capture de volta ainda. Ache antes uma jogada mais forte!</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>Atraia o defensor para longe e capture o que ele protegia!</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>Leve um cavalo até a casa com moldura em duas jogadas seguras!</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>Ponha uma torre na coluna sem peões!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>Entregue uma peça e dê xeque-mate em duas jogadas!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>Entregue uma peça e dê xeque-mate em três jogadas!</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>Toque no seu peão passado!</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>O que essa jogada ameaça? Não deixe!</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>O outro time ameaça dar um garfo. Não deixe!</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>O outro time ameaça ganhar uma peça com uma cravada. Não deixe!</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>Ataque uma peça que não tem para onde fugir e depois capture!</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>Evite o truque</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>Desvie o defensor</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>Intermediária</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>Dê e ganhe</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>Mate em três</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Leia e escreva</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Todos em jogo</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Peões passados</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Segure o empate</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>Explorei o porto</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>Complete o porto na sua viagem.</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>Explorei a cidade</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>Complete a cidade na sua viagem.</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Pego de passagem</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>Aquela fungada de novo! Um peão ameixa corre duas casas e para ao lado da Peãozinha.</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>Capture-o na casa que ele pulou.</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>Isso é o en passant. Só peão pode fazer, e só na mesma hora. “Mas eu nem estava lá!”, ele repete até chegar ao tronco.</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>A Dama espera</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>A dama ameixa saiu cedo demais. A nossa espera: cavalos e bispos vão primeiro.</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>Saia com o Cavalo e espante a dama.</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>Ela tem que se mexer de novo.</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>Saia com o Bispo também.</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>Uma jogada para cada um, rumo ao meio. A nossa Dama nunca tinha esperado antes. Ela espera bem depressa.</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>Um pingo com endereço</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Toda casa tem nome: a letra e depois o número. “Vai cair um pingo”, diz a Nova. “Em c4.”</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Me leve até a letra c.</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>Agora, o número.</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>Me leve para cima, até o 4.</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>Ploft! Aqui é c4. “Eu quis dizer para ficar longe daí”, diz a Nova. Que estranho: o pingo é morno.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Dois contra um</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>Conte antes de capturar. Somos dois atacando aquele peão, e só um cavalo o protege.</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>Capture-o com o Cavalo.</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>O defensor captura de volta. O Cavalo trouxe biscoito de casa.</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>Agora me leve para cima.</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>Dois atacantes vencem um defensor, então a gente captura por último. Atrás da nuvem, alguma coisa também está contando.</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>Presa na frente do rei</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>A nuvem está mais perto. “Mais um truque”, digo eu.</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>Alinhe o Bispo com a torre e o rei.</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>Uma cravada! A torre serve de escudo para o rei, então não pode se mexer. Nem para se coçar.</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>Ajude o rei a sair dali.</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>Tarde demais para a torre. “Foi de propósito”, diz o Bispo.</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>Primeiro as damas</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>O Rei Ameixa está na frente da dama dele, se sentindo muito corajoso.</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>Me leve para cima e dê xeque.</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>Xeque! Ele já terminou de se sentir corajoso.</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>Ajude-o a sair da frente.</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>Um espeto! A peça grande foge, e eu capturo a de trás. A nuvem bate palmas. Nuvem não costuma bater palmas.</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>Não estou escondida</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>Estou atrás do Bispo. Não estou me escondendo da nuvem. É um truque.</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>Tire o Bispo da frente, com xeque.</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>O Bispo sai da frente, e agora eu ataco a dama. Um ataque descoberto! Mas antes o rei deles tem que se mexer.</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>Capture a dama.</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>Peguei! E agora, onde é que eu me escondo?</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>Quem protege o bispo?</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>A Dama quer aquele bispo, mas o cavalo ameixa o protege.</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>Capture primeiro o defensor.</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>Cavalo por cavalo. E quem protege o bispo agora? Ninguém.</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>Agora capture o bispo.</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>Isso é tirar o defensor. “Por que sempre eu?”, ele pergunta. “Coitadinho”, funga a nuvem.</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>Uma torre basta</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Só sobramos o Rei e eu. Isso basta, se eu souber esperar.</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Me leve para o lado, para cercar o Rei Ameixa.</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>Ele só tem um passo. Agora os reis estão frente a frente. Eles dão tchauzinho.</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>Varra a fileira lá de cima!</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>Xeque-mate! “Bom jogo”, diz o Rei Ameixa. “Agora, sobre aquela nuvem.”</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>O Rei aposta corrida</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>Um peão ameixa foge da nuvem. Imagine um quadrado grande, dele até a última fileira.</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>Leve o Rei para dentro do quadrado.</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>Lá dentro, até o nosso Rei chega a tempo.</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>Pegue a nova dama!</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>Pegou! “Mais truques?”, eu pergunto. “Só mais um”, diz o Faísca. “Depois, a nuvem.”</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>O meu primeiro desejo se realizou, graças a você. Então aqui vai o novo: mais uma aventura, com você. E olha, uma carta do porto! Essa foi rápida.</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>O caso da taça sumida</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>A taça de xadrez da cidade veio de barco e sumiu. Todo mundo olha para a Pintinha. Desta vez, a Pintinha não está com nada.</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>Reviste o caixote.</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Uma pista: um rastro brilhante. Este caso é nosso, colega.</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Interrogue a gaivota.</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>“Que dia lindo”, diz a gaivota, chegando perto do meu almoço, com poste e tudo. Aqui está cheio de espertinhos. Depois de cada jogada, pergunte: qual é a ameaça?</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>Uma testemunha no canto</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>Este cavalo ameixa viu tudo e prefere não falar. Ele tem duas saídas, e o Bispo vigia as duas.</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>Me leve para cima, para atacá-lo.</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>Sem saída, ele se lembra de repente. “A taça saiu na segunda, a toda velocidade. Na quarta, já estava naquela âncora.”</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>Olhe atrás da âncora.</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>Mais rastro brilhante. Quem pode ser tão lento? Não faço ideia. E você?</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>A guarda que nunca se mexe</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>Precisamos ver lá do alto, mas uma torre ameixa vigia a chave do farol. “Nada me tira desta fileira”, diz ela.</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>Ponha os biscoitos ali.</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>Ela resiste por quase dois segundos.</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>Me leve até a chave.</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>Agora, duzentos degraus.</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>Lá de cima, avistamos a taça. Ela andou uns dez passos desde o caixote.</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>Um presente para o Rei Ameixa</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>O Rei Ameixa não deixa a gente passar sem um xeque-mate. “Vou dar um presente a ele”, diz a Dama. “Eu.”</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>Leve a Dama para o lado dele.</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>A torre dele tem que aceitar. Aquele canto ficou bem cheio.</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>Pule com o Cavalo.</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>Xeque-mate. Mas saiu caro.</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>E aqui está o nosso ladrão: o Parafuso. “Roubada?”, diz ele. “Estou fazendo a entrega. Joguem comigo primeiro, e depois podem levar.”</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>Caso encerrado</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>“Bom jogo”, diz o Parafuso. “A cidade precisa desta taça amanhã. Talvez eu fosse me atrasar um pouquinho.” Uns onze anos, eu acho.</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>Traga a taça para mim.</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>Então não tinha ladrão. Caso encerrado, colega. Mas devemos desculpas a alguém.</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>Peça desculpas à Pintinha.</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>A Pintinha fica magoada por termos desconfiado dela. Depois perdoa a gente e devolve a âncora. E um farol, de que ninguém tinha dado falta.</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>O clube de xadrez</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>O clube de xadrez se reúne perto da torre do relógio. O Tique cuida dele e inscreveu a gente no torneio. Ele tem noventa regras.</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>Entregue a taça ao Tique.</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>“Regra um: anote todas as jogadas.” As anotações da última partida do Rei dizem: e4, almoço.</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>Leve o peão para e4.</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>Eu anoto e4. Nosso primeiro torneio, colega, e nenhum erro até agora.</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>Um plano pequeno</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>Segunda rodada, e eu não faço ideia do que jogar. O Bispo tem um plano de quarenta passos. Onze deles são tomar chá.</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>Pergunte à Nova.</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>“Planos pequenos funcionam”, diz a Nova. “Qual peça está fazendo menos?” Todo mundo toma cuidado para não olhar para mim.</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>Me leve até a coluna aberta.</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>Uma jogada, e nenhum peão no meu caminho. Recomendo a vista.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Lá longe</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>Terceira rodada. Nenhum peão ameixa pode mais parar a Peãozinha, e o Rei Ameixa nem se preocupa. “Aquela ali? É minúscula.”</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>Avance com a Peãozinha.</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>Ele vem passeando. Aí conta as casas. Aí conta de novo.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continue.</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>“Eu vivo dizendo”, diz a nova dama. “Eu não sou pequena. Só estou longe.” O Tique anota isso.</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>O discurso</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>Quarta rodada, e estamos perdendo. O Rei Ameixa preparou um discurso de campeão. Tem nove páginas.</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>Interrompa com um xeque.</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>“Queridos amigos”, ele começa, e tem que sair dali.</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>Dê xeque de novo.</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>“Queridos amigos”, diz ele, e volta para trás.</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>E de novo.</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>A Dama pode fazer isso para sempre, então dá empate. Agora vem a última rodada, contra o Faísca.</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>Amanhã, na mesma hora</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>“Bom jogo”, diz o Faísca. O Tique somou todos os pontos, duas vezes. E aí, quem leva a taça?</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>Veja os resultados.</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>A ovelha comeu os resultados. Vamos ter que jogar tudo de novo. Ninguém reclama.</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>Ponha o Piu na taça.</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>“Mamãe”, diz o Piu. Um dia eu desejei uma única partida de verdade. Graças a você, já perdi a conta. Amanhã na mesma hora, colega?</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Abertura do Peão do Rei</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Jogo Aberto</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>Ataque Parham</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Abertura do Centro</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Gambito Dinamarquês</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Gambito do Rei</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Abertura Vienense</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Abertura do Bispo</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>Defesa Damiano</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Gambito Letão</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Defesa Philidor</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>Defesa Petrov</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>Gambito Stafford</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Abertura Ponziani</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Abertura Escocesa</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Gambito Escocês</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Abertura dos Três Cavalos</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Abertura dos Quatro Cavalos</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Abertura Italiana</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Gambito Evans</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>Defesa Húngara</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>Defesa dos Dois Cavalos</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>Ataque Fegatello</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>Contra-ataque Traxler</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Abertura Ruy López</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>Defesa Berlinense</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>Ruy López, Variante das Trocas</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Defesa Siciliana</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>Siciliana, Variante Alapin</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>Siciliana Fechada</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>Gambito Smith-Morra</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>Siciliana, Variante Najdorf</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>Siciliana, Variante do Dragão</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Defesa Francesa</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>Francesa, Variante do Avanço</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>Francesa, Variante das Trocas</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Defesa Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>Caro-Kann, Variante do Avanço</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Defesa Escandinava</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>Defesa Alekhine</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Defesa Pirc</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Defesa Moderna</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Defesa Nimzowitsch</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>Abertura do Peão da Dama</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Gambito Englund</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Sistema London</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Sistema Colle</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambito da Dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Gambito da Dama Aceito</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Gambito da Dama Recusado</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Defesa Eslava</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Contragambito Albin</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Defesa Holandesa</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Defesa Índia</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Ataque Trompowsky</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Gambito Budapeste</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Defesa Benoni</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Abertura Catalã</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Defesa Nimzo-Índia</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>Defesa Índia da Dama</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>Defesa Índia do Rei</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Defesa Grünfeld</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Abertura Inglesa</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Abertura Réti</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>Abertura Bird</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>Abertura Larsen</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>Tem alguém escondido atrás da moita. Quem será?</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>Olhe esta peça.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Tente esta jogada.</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>Olhe aqui, %1!</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>Boa jogada, %1!</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>Esta jogada teria levado ao xeque-mate.</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>Você poderia ter capturado o rei.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Você consegue achar uma jogada melhor?</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>Isso, assim dá certo!</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>Essa jogada é segura.</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>Essa é a mesma jogada.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Ainda não.</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>Dá para achar uma coisa melhor.</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>Para onde ela pode ir? Toque na lâmpada mais uma vez para ver.</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>A seta mostra uma jogada melhor.</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>Aqui não dá para fazer melhor.</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>O problema começou antes desta jogada.</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>Castelo de %1</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>Certificado de xadrez</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>Você sabe como cada peça se move. Parabéns!</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>Você jogou uma partida inteira de xadrez. Parabéns!</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>Você deu seu primeiro xeque-mate. Parabéns!</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Assinatura</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>Um primeiro jogo de xadrez para crianças e suas famílias.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>Guarda todas as configurações e partidas salvas nesta pasta.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>pasta</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>Inicia uma nova partida entre duas pessoas: %1.</translation>
    </message>
    <message>
        <source>id</source>
        <translation>id</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>Usa este idioma até o Rookling ser fechado: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>código</translation>
    </message>
    <message>
        <source>file</source>
        <translation>arquivo</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>Um arquivo PGN ou FEN para abrir.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[arquivo]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>Só é possível abrir uma partida: informe um arquivo ou --rules.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>Não existe um arquivo chamado “%1”.</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>Não há uma tela onde abrir a janela; inicie o Rookling em um ambiente gráfico.</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>Não existe um idioma chamado “%1”; escolha entre %2.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir precisa do nome de uma pasta.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>Não existem regras chamadas “%1”; escolha entre %2.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>Xadrez para crianças</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>Um primeiro jogo de xadrez para crianças e suas famílias</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>xadrez;crianças;infantil;aprender;desafios;jogo de tabuleiro;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>O Rookling ensina xadrez a crianças de cerca de 4 a 10 anos. Quem ainda não sabe ler se orienta por figuras e por uma treinadora que fala, das histórias sobre cada peça aos joguinhos, desafios e partidas completas.</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>As crianças jogam com um amigo ou com um dos oito amigos robôs. Os pais escolhem a ajuda para cada criança. Funciona sem internet, sem conta, sem anúncios e sem rastreamento.</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>Somente se um adulto permitir, e somente enquanto a criança convida, entra ou joga, ele se comunica com outro Rookling na rede local. Nesse caso, envia, sem criptografia, a figura de um animal, as regras, as vantagens, os relógios e as jogadas da partida, além de seis frases prontas, mas nunca um nome.</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>Quem ainda pode fazer o roque?</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>O rei e a torre precisam estar nas casas onde começam.</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>O roque está desativado na página Adultos, então ninguém vai fazer o roque.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>Que jogo vamos jogar?</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1, lado da dama</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1, lado do rei</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Deu empate!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>Afogamento! O rei não está sendo atacado, mas o time dele não tem jogada. Para ser xeque-mate, ele também precisa estar sob ataque.</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>Sobraram tão poucas peças que ninguém consegue dar xeque-mate.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>Foram 75 jogadas de cada lado sem captura e sem mover um peão.</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>A mesma posição apareceu cinco vezes.</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>O rei foi capturado!</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>Um peão chegou ao outro lado!</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>Todas as peças do outro time foram capturadas!</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>%1 ficou sem jogadas.</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>Um time ficou sem jogadas, então ninguém vence.</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>Cinco missões cumpridas, cinco coroas conquistadas!</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>Um time ficou sem jogadas, então vence quem tem mais coroas.</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>Um time ficou sem jogadas, e vocês têm o mesmo número de coroas.</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>A mesma posição apareceu três vezes.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>Foram 50 jogadas de cada lado sem captura e sem mover um peão.</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>%1 desistiu desta partida.</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>Vocês combinaram empatar esta partida.</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>Esse é o resultado que foi anotado para esta partida.</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>O tempo de um time acabou, mas o outro não tem peças suficientes para dar xeque-mate.</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>%1 ficou sem tempo. Aí até uma peça pequena vence, se houver algum jeito de ela dar xeque-mate.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 ficou sem tempo.</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>Você pode pedir empate.</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>A mesma posição apareceu três vezes. Você também pode continuar jogando.</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>Já são 50 jogadas de cada lado sem captura e sem mover um peão. Você também pode continuar jogando.</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>Um time desistiu, mas o outro tem tão poucas peças que nunca daria xeque-mate.</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>Valeu a tentativa, %1!</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Desta vez, %1 venceu.</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Você conseguiu!</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>Conheça %1!</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>Xeque-mate! O rei está sendo atacado e não tem saída.</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>Bom jogo, %1!</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>Valeu por jogar, %1!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Viva!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Jogou bem!</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>Hip, hip, hurra!</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>Até os campeões perdem partidas.</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>Toda partida ensina alguma coisa.</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>As peças estão prontas para mais uma.</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>A próxima partida é um novo começo.</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>Eu também perco, e olha que moro no tabuleiro!</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>Você capturou uma dama!</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>Você levou um peão até o outro lado!</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>Você capturou um monte de peças!</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>Você aguentou firme por muito tempo!</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>Já foram capturadas peças suficientes!</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>Uma peça chegou à bandeira quadriculada!</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>Ninguém conseguiu pegar a dama!</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>Como está</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Virar o tabuleiro</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Com cartas</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>Menos peças</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>Sem uma torre</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>Sem a dama</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>Sem a dama e uma torre</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>Sem a dama e as torres</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>Sem dama, torres e cavalos</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards for both</source>
        <translation>Cartas para todos</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sem relógio</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1 e %n segundo por jogada</numerusform>
            <numerusform>%1 e %n segundos por jogada</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>Vocês só movem as peças que aparecem nas suas cartas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1 pode virar o tabuleiro %n vez e ficar com o outro time.</numerusform>
            <numerusform>%1 pode virar o tabuleiro %n vezes e ficar com o outro time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1 tem %n carta e só move uma peça que apareça nela.</numerusform>
            <numerusform>%1 tem %n cartas e só move uma peça que apareça nelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>%1 começa com menos peças, para o jogo ficar justo.</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>%1 vem ganhando. Vamos equilibrar o jogo?</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>%1 ganhou mesmo assim. Vamos equilibrar mais um pouco?</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n ficha para virar o tabuleiro</numerusform>
            <numerusform>%n fichas para virar o tabuleiro</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>Acabaram as fichas</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>No perigo, vale qualquer jogada!</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>Mova uma destas: %1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>Na próxima vez vem uma carta nova.</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>Iupi! Lá vai ele girando!</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>Segurem as coroas!</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>Tudo ao contrário!</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>Os peões ficaram tontos!</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>%1 virou o tabuleiro, e vocês trocaram de time. Agora %2 joga.</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>Psiu! Você tem uma ficha.</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>O outro time está bem maior agora. Você pode virar o tabuleiro e ficar com esse time.</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>%1 ganhou! Vamos tentar sem vantagem?</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>%1 ganhou! Vamos tentar com um pouco menos de ajuda?</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>Sua vez!</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>Dê uma olhada!</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>Lembra deste?</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>Olhe aqui.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Tente esta jogada.</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>Aqui está.</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>Toque na casa com moldura.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>Siga a seta e escolha a dama.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>Siga a seta e escolha a torre.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>Siga a seta e escolha o bispo.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>Siga a seta e escolha o cavalo.</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Siga a seta.</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>Também existe um caminho mais curto. Aperte Repetir para procurar.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Xeque-mate</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Afogamento</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>Posso jogar</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>Ganha pontos</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>Troca justa</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>Perde pontos</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>Comece com uma destas peças.</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>Comece com esta peça.</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>Primeiro, toque nela. Depois, toque na casa para onde ela vai.</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>É xeque-mate.</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>Seu rei está em xeque, e nenhuma jogada pode salvá-lo.</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>É afogamento.</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>Seu rei não está em xeque, mas nenhuma peça pode se mover.</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>Não é xeque-mate nem afogamento.</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>Toque na lâmpada mais uma vez para ter mais ajuda.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>E aqui?</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>Mais um!</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>Tente a peça que está brilhando.</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>Eu mostro para você.</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>Assim!</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>Agora tente você.</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>É assim que se escreve.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continue.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>Não vá para as casas com xis: seria afogamento, e ninguém venceria.</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>Deixe uma casa para o outro rei ir, senão é afogamento.</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>Olhe bem: você pode vencer agora!</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>Uma jogada ataca o rei e o deixa sem saída.</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>Você pode pegar o rei!</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>Feche a armadilha!</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>Depois desta jogada, o rei não escapa mais.</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>Capture um ajudante!</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>Um rei sozinho é mais fácil de pegar.</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>Faça uma dama!</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>Leve seu peão até o outro lado, passo a passo.</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>Faça uma cerca!</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>O rei não pode cruzar a linha que a sua peça vigia.</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>Empurre o rei!</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>Uma peça segura a cerca. A outra empurra o rei uma fileira para trás.</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>Corra para longe!</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>O rei está perto demais. Mantenha a cerca e vá para onde ele não alcança.</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>Diminua o cercado dele!</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>Leve a cerca para mais perto do rei. Não precisa dar xeque.</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>Traga o seu rei!</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>Seu time precisa da ajuda dele. Chegue mais perto com ele.</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>Espere por ele!</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>Deixe a sua cerca de pé. Aí o outro rei vai ter que andar.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Prepare-se!</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>Siga a seta até uma casa melhor.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Não terminada</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Adicionada em %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Um desafio</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>Partidas terminadas: %L1. Vitórias: %L2. Empates: %L3. Derrotas: %L4.</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>Tempo de jogo, incluindo as lições: %L1 h %L2 min.</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>Primeira partida terminada</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Primeira vitória</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>Primeira vitória no Xadrez Tradicional</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>Primeira vitória contra %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1 Partidas recentes com este erro: %L2.</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>Os erros voltam em Desafios até serem resolvidos duas vezes sem ajuda. Aprendidos: %L1 de %L2.</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>No tabuleiro de madeira: arrumem só os peões e apostem corrida. Vence quem chegar primeiro ao outro lado.</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>No tabuleiro de madeira: joguem uma partida e troquem de lado sempre que a criança pedir.</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>No tabuleiro de madeira: espalhe um rei e uma torre e deixe a criança achar uma casa de onde um cavalo ataque os dois.</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>No tabuleiro de madeira: antes de cada jogada, apontem juntos qualquer peça que esteja atacando um rei.</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>Deixar o rei levar xeque-mate ou ficar sem saída.</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>No tabuleiro de madeira: mire sua dama e seu bispo no peão à frente do bispo do rei e deixe a criança achar jeitos de protegê-lo. Depois, troquem.</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>Deixar uma peça onde ela pode ser capturada.</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>No tabuleiro de madeira: antes de soltar uma peça, perguntem em voz alta: “Quem pode capturá-la aqui?”</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>Não ver uma peça que dava para ganhar.</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>No tabuleiro de madeira: de vez em quando, deixe uma peça desprotegida de propósito e comemore quando a criança perceber.</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>Não ver um xeque-mate.</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>No tabuleiro de madeira: fique só com o seu rei e deixe a criança pegá-lo com duas torres.</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>Afogar o rei estando em vantagem.</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>No tabuleiro de madeira: jogue só com o rei contra rei e dama. Antes de cada jogada, a criança aponta uma casa para onde o seu rei ainda pode ir.</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>Cair em um garfo, uma cravada ou um truque parecido.</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>Não ver um garfo, uma cravada ou um truque parecido.</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>Deixar o rei onde ele pode ser capturado.</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>Não ver que dava para capturar o outro rei.</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>Vitórias: %L1.</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>Empates: %L1.</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>Derrotas: %L1.</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>Consegue jogar uma partida até o fim.</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>Consegue vencer uma partida.</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>Consegue vencer no Xadrez Tradicional.</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>Consegue vencer %1.</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendendo</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>Só jogadas</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Regras de clube</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>Ajuda própria</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>Todo tipo de ajuda.</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>Jogadas e perigos são marcados.</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>Pontos mostram as jogadas.</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>Sem ajuda, e vale “peça tocada”.</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>Quanta ajuda?</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>Uma predefinição ajusta a ajuda e as regras deste jogador. “Primeiros passos” deixa o en passant de fora.</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>Este jogador usa: %1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>Uma partida neste computador adota a mudança na hora, se as jogadas já feitas permitirem.</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>Dois jogadores com regras diferentes jogam com as mais simples.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>Um peão pode capturar outro que acabou de passar por ele; sugerimos desativar para menores de 7 anos.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>O rei e uma torre podem se mover juntos, uma vez por partida.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Roque de historinha</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>Nenhuma casa entre o rei e a torre pode estar atacada, o que é um pouco mais rigoroso que a regra oficial.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Três</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>Ajuda, opção por opção</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>Mostrar jogadas possíveis</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>Bolinhas mostram para onde a peça pode ir, e a treinadora aponta as jogadas especiais e os jeitos de sair do xeque.</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>Marcar minhas peças em perigo</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>Marcar peças de graça</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>Uma estrela marca cada peça que este jogador pode ganhar.</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>Avisar se meu rei puder ser capturado</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>No jogo Capture o Rei, a treinadora avisa quando o rei deste jogador é atacado.</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>Perguntar antes de jogada arriscada</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>Ajudar a terminar a partida</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>Com muita vantagem, a treinadora se oferece para mostrar como dar xeque-mate. Com muita desvantagem, ela propõe uma vez trocar de lado.</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>Avisar quando posso vencer</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>A treinadora avisa quando falta uma jogada para o xeque-mate, mas não diz onde.</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>Desfazer jogadas</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>Quantas jogadas este jogador pode desfazer em uma partida.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>Quantas dicas este jogador pode pedir em uma partida.</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>Sempre promover para dama</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>O peão que chega ao outro lado vira dama, sem perguntar.</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>Peça tocada, peça jogada</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>Quem pega uma peça precisa jogar com ela, se ela puder se mover.</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>Voz e mãozinha</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>“Primeiros passos” liga as duas primeiras opções. As outras predefinições as deixam como estão.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>A treinadora lê tudo em voz alta, sem que seja preciso pedir.</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>Mostrar o caminho</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>Uma mãozinha aponta o próximo passo, e os botões dizem como se chamam.</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>Amigos falam</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>Um amigo robô diz oi e, de vez em quando, algumas palavras gentis.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>Toda peça que o outro lado pode ganhar faz cara de susto.</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>A peça faz cara de susto sobre uma casa arriscada. A treinadora pergunta, uma vez por jogada, só se o rei, a dama ou a partida estiverem em risco.</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>Faz cinco partidas que você não deixa passar um xeque-mate. Posso parar de avisar quando tiver um?</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>Faz cinco partidas que você não deixa passar uma peça de graça. Vamos guardar as estrelas?</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>Faz cinco partidas que eu não preciso segurar você. Posso parar de perguntar antes das jogadas arriscadas?</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>Faz cinco partidas que você cuida bem das suas peças. Quer ficar de olho no perigo por conta própria?</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>Você já sabe como cada peça anda. Vamos guardar as bolinhas?</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>Você está ficando forte!</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>Manter a ajuda</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>Consigo sem ajuda</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>Sem xeque. Pegue o rei para vencer!</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>O jogo completo, com treinadora.</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>Joguinhos</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Minhas partidas</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Livro de regras</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Minha viagem</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parquinho</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Desafio %L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>Capture todas! Só você joga.</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>Aqui está uma partida para assistir.</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>Ache a melhor jogada!</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>Ache o xeque-mate!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Dê xeque-mate em duas jogadas!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Dê xeque-mate em três jogadas!</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>Ache o caminho para o xeque-mate!</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>Como você jogaria a partir daqui?</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>Dê uma olhada neste tabuleiro.</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>Quem recebe estes desafios?</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>Quem você marcar vai encontrá-los em Desafios.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Folha de desafios</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>Rever ou continuar</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>Exportar para outra família</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Mover para a lixeira</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>Desafios %L1 a %L2 e, depois, as respostas. Páginas: %L3.</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>Os próximos desafios</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>Os desafios deste conjunto estão danificados. Abra de novo o arquivo do professor.</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>Só um adulto pode tirar o dever de casa.</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>O botão Desafios está oculto para %1. Um adulto pode mostrá-lo de novo em Crianças.</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1 (desafios)</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>Revejam juntos “%1”.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>A próxima parada da viagem é “%1”.</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>A trilha terminou. Joguem juntos uma partida inteira.</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>A próxima série em Desafios é “%1”.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>A próxima parada da viagem é “%1”. Ela começa com uma história.</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>Permitir partidas entre dois computadores?</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>O sistema também pode pedir permissão para usar a rede. Você pode desativar isto depois, em Adultos.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>Quem permite as partidas entre dois computadores é um adulto.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Chame um adulto, por favor.</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>O Rookling se comunica com outro Rookling na sua própria rede, e somente enquanto a criança está convidando, entrando ou jogando. Não há conta nem servidor.</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>Ele envia a figura de animal da criança, as regras, as vantagens, os relógios e as jogadas da partida, além de seis frases prontas. Não envia nenhum nome, e ninguém pode digitar mensagens para ela.</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>Nada é criptografado, então outras pessoas na mesma rede podem ver esses dados.</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>Esta cópia do Rookling não tem a parte que se comunica com outros computadores. Instalá-lo de novo deve resolver.</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Sorvete</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Guarda-chuva</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Oi!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Boa jogada!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Ah, não!</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>Deixa eu pensar.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Valeu!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Boa partida!</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>Os dois computadores não se entenderam.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>O outro computador tem uma versão diferente do Rookling. Peça para um adulto instalar a mesma nos dois.</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>Uma mensagem entre os computadores era grande demais.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Chegaram mensagens demais de uma vez.</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>Não eram essas as figuras. Agora seu amigo tem três novas. Olhe outra vez!</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>Três tentativas não deram certo, então a mesa fechou. Seu amigo pode convidar você de novo.</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>Já tem outra pessoa nessa mesa.</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>Seu amigo não quer jogar agora.</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>Chegou uma jogada que as regras não permitem.</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>Chegou uma jogada fora da vez.</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>A partida do outro computador não é a que vocês combinaram.</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>Estou procurando %1.</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>Sua partida está guardada. Ela continua quando estiver aberta nos dois computadores e um conseguir falar com o outro.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 saiu da mesa.</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>Sua partida está guardada. Você pode esperar ou terminar outro dia.</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>Este computador não consegue abrir uma mesa agora. Fechar outras cópias do Rookling pode ajudar.</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>Bateu!</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>Cuidado!</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>Essa casa está vigiada. Sua peça pode ser capturada ali.</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>Um beco sem saída!</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>Dali, não dá para chegar a tudo o que falta.</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>Ainda não é xeque.</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>Nada ataca o rei depois dessa jogada.</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>Assim também é seguro!</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>Mas, desta vez, ache outra saída.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Quase!</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>É xeque, mas o rei pode fugir.</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>É xeque, mas uma peça pode bloquear.</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>É xeque, mas sua peça pode ser capturada.</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>O rei resiste.</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>Depois desta resposta, não dá tempo de dar xeque-mate.</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>Olhe de novo.</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>Outra jogada ganha mais.</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>O perigo não passou.</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>Uma peça sua ainda está em perigo.</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>Ainda falta proteger.</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>A peça precisa ficar aqui, protegida por uma peça amiga.</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>Essa é outra jogada.</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>No roque, o rei dá dois passos para o lado.</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>Seu peão captura indo para a casa atrás do outro peão.</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>Desta vez, escolha a dama.</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>Assim não sai dama.</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>Seu peão não chegaria lá a tempo e em segurança.</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>Tente outra peça.</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>A moldura mostra quem deve se mover.</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>Tente outra casa.</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>A moldura mostra para onde ir.</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>Essa é a casa %1.</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>As letras ficam embaixo, e os números sobem pelo lado.</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>Não é aí.</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>Essa não é a casa vazia onde esta peça começa.</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>Procure uma casa clara em um canto perto de você.</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>A dama vale 9, a torre vale 5, o bispo e o cavalo valem 3, e o peão vale 1.</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>Nada nessa casa ataca o seu rei.</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>Nenhuma peça sua está em perigo nessa casa.</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>Seu rei está em xeque.</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>A seta pontilhada mostra quem está atacando.</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>Seu rei não está em xeque.</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>Ninguém ataca a casa onde ele está.</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>Você ainda pode jogar.</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>A seta mostra uma jogada que sobrou.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Não sobrou nenhuma jogada.</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>Seu rei não tem casa segura, e nenhuma peça amiga pode ajudar.</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>Essa jogada vale.</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>Nenhuma regra impede essa jogada aqui.</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>Essa captura ganha pontos.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>Você ganha mais do que entrega.</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>Essa é uma troca justa.</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>Os dois lados ganham os mesmos pontos.</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>Essa captura perde pontos.</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>O outro time captura de volta e ganha mais do que você.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>Não dá para fazer essa jogada aqui.</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>O peão escapa.</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>Seu rei precisa entrar no quadrado do peão.</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>Os reis devem ficar frente a frente, com uma casa no meio.</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>Você tem mais atacantes.</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>Conte as setas de cada time.</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>Ela tem defensores suficientes.</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>Seu rei alcança o peão.</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>Ele consegue entrar no quadrado do peão.</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>Seu rei não consegue entrar no quadrado do peão.</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>A seta mostra como o outro lado responderia.</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>Este desafio tem outra resposta.</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>Sua peça não pode capturar nada ali.</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>Dali ela não ataca o rei.</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>Isso é xeque!</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>Mas o rei ainda pode se salvar. Tente outra casa.</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>Tem alguma coisa no caminho.</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>O roque tem um sinal só dele.</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>Primeiro vem quem captura, depois um xis e depois a casa.</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>O peão não tem letra. Você escreve só a nova casa dele.</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>Primeiro vem a letra da peça, e depois a nova casa dela.</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>A seta mostra uma jogada forte que o outro time ainda pode fazer.</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>Tente outro caminho.</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>Por aí, não dá para chegar à moldura a tempo e em segurança.</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>Depois desse xeque, a ameaça continua lá.</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>Isso não é empate.</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>Depois desta resposta, a partida segue e você continua perdendo.</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>A letra maiúscula indica a peça, e o final indica a nova casa dela.</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>A seta pontilhada mostra a jogada que se escreve assim.</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>Ache o seu peão que nenhum peão adversário pode bloquear nem capturar pelo caminho.</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>peão|peao|peões</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>cavalo|cavalinho</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>bispo</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama|rainha</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rei |rei,|rei:|com o rei|meu rei</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>captur|recaptur|toma |tomo |tomei|tomou|come |comi |comeu|comendo</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>roque|rocar|roco |rocou</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>pequeno|curto|menor|ala do rei|lado do rei</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>grande|longo|maior|ala da dama|lado da dama|lado da rainha</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>não |nao |em vez d|ao invés d</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>grande abraço|grande beijo|meu pequeno|minha pequena</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>Time Mel</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>Time Ameixa</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Urso</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratinho</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Brancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Pretas</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Mel</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ameixa</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>%1 joga com as brancas!</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>%1 joga com as pretas!</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>%1 joga no Time Mel!</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>%1 joga no Time Ameixa!</translation>
    </message>
    <message>
        <source>N B R Q K</source>
        <extracomment>The letters on a score sheet for knight, bishop, rook, queen and king, in this order, with spaces between.</extracomment>
        <translation>C B T D R</translation>
    </message>
</context>
<context>
    <name>OfferRemarks</name>
    <message>
        <source>%1, is that all right with you?</source>
        <translation>%1, tudo bem para você?</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>%1 quer desfazer uma jogada.</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>%1 quer empatar. Assim, ninguém vence e ninguém perde.</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>%1 quer começar uma nova partida.</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>No seu cartão, toque no sinal de certo ou no xis.</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>Estamos perguntando para %1.</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>Vamos esperar a resposta.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 quer continuar jogando.</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>Continue! Muita coisa ainda pode acontecer.</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>%1, você quer desistir?</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>Aí esta partida termina.</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>Sim, desfazer</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Sim, empate</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>Sim, nova partida</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>Vitórias até agora: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>Empates: %L1.</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>Peão</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Cavalo</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Bispo</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rei</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>peão branco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>cavalo branco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>bispo branco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre branca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama branca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rei branco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peão preto</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>cavalo preto</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>bispo preto</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre preta</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama preta</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rei preto</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>Faça o que a sua carta mostra para ganhar uma coroa. Quem junta cinco coroas vence.</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>Leve um peão até o outro lado ou capture todas as peças do outro time.</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>Deixe o outro rei sem saída para vencer.</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>Pegue o outro rei para vencer e cuide bem do seu.</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>Seu rei está sendo atacado. Capture quem ataca, bloqueie ou fuja.</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>Duas peças atacam seu rei ao mesmo tempo, então ele precisa fugir.</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>Um cavalo ataca o seu rei. O cavalo pula, então não dá para bloquear este xeque.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Xeque!</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>Você pode capturar quem ataca.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>Você pode pôr uma peça no caminho de quem ataca.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Fugir</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>Seu rei pode ir para uma casa segura.</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>Atenção!</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>Seu rei pode ser capturado. Você consegue salvá-lo?</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>Você pode fazer o roque!</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>Mova seu rei duas casas na direção da torre, e a torre pula por cima dele.</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>Isso foi o roque!</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>O rei deu dois passos e a torre pulou por cima dele, tudo em uma jogada só.</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>Você pode capturar en passant!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>Aquele peão passou correndo pelo seu. Só agora você pode capturá-lo na casa que ele pulou.</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>Isso foi um en passant!</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>Um peão que dá dois passos e passa correndo por outro pode ser capturado na casa que pulou.</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>Isso foi uma promoção!</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>O peão que chega ao outro lado vira dama, torre, bispo ou cavalo.</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>As brancas fazem o roque, com o rei em %1.</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>As pretas fazem o roque, com o rei em %1.</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>Jogada: %1, de %2 para %3.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>Peça capturada: %1.</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>Peça nova: %1.</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>Capture o outro time inteiro para vencer.</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>Pegue todos os peões. Não deixe nenhum chegar ao seu lado!</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>O lance foi desfeito.</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>Chegue à bandeira quadriculada!</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>Não deixe ninguém pegar você! Aguente mais %n jogada.</numerusform>
            <numerusform>Não deixe ninguém pegar você! Aguente mais %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>Fuja!</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>Capture mais %n peça para vencer!</numerusform>
            <numerusform>Capture mais %n peças para vencer!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>Sua jogada está pronta para o correio!</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>Seu convite está pronto!</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>Chame um adulto para enviar para %1, por favor.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Estamos esperando %1.</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>O correio pode demorar um pouco. Enquanto a carta não chega, você pode jogar outra coisa.</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>%1 jogou!</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>Agora é a sua vez. Pense o tempo que quiser.</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>Sua vez com %1</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>Enviar para %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando %1</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>%1 joga de %2 para %3.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>%1 convida você para uma partida por carta: %2.</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>A partida terminou, e %1 venceu.</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>A partida terminou empatada.</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>Sua vez, %1! Responda com a sua jogada ou cole este texto no Rookling.</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>Isto não bate com a sua partida: a jogada %L1 é diferente. Envie a sua carta de novo.</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>Aqui há uma jogada que não cabe a %1 fazer. Cada lado faz uma jogada na sua vez.</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>A partida com %1 já terminou.</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>Aqui diz que %1 venceu, mas o tabuleiro não mostra isso.</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>Você já recebeu esta resposta de %1.</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>Esta é a sua própria carta para %1. Não há resposta nela.</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>Esta carta é antiga. A partida com %1 já avançou desde então.</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>Não há nenhuma jogada aqui.</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>Isto não é da partida com %1.</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>%1 desiste.</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>%1 pede empate.</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>As regras desta partida não permitem essa jogada.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>A jogada %1 não pode ser feita nesta posição.</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>%1 corresponde a mais de uma jogada. Pergunte de que casa a peça sai.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>A jogada %1 não diz em que peça o peão se transforma.</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>Os números das jogadas não correspondem a esta partida.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>“%1” não é uma jogada.</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>Esta carta está danificada ou incompleta. Peça que a enviem de novo.</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>Se uma resposta errada foi colocada aqui, abra a partida e escolha Mais e depois Desfazer resposta.</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>Isto corresponde a mais de uma jogada. Mova a peça neste tabuleiro.</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>Não achei aqui nenhuma jogada que %1 possa fazer agora. Mova a peça neste tabuleiro.</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Você conseguiu!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>Bem pensado!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Viva!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Que maravilha!</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>Você capturou em uma jogada só.</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>Você capturou todas, pelo caminho mais curto.</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>Você não pisou em nenhuma casa vigiada.</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>Você achou o caminho mais curto.</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>Seu peãozinho deu xeque-mate.</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>Seu cavalo chegou pulando, e o rei não tem saída.</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>Seu bispo dá xeque, e o rei não tem saída.</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>Sua torre dá xeque, e o rei não tem saída.</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>Sua dama dá xeque, e o rei não tem saída.</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>Xeque-mate!</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>Você capturou a peça que dava xeque.</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>Seu rei fugiu do xeque.</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>Você bloqueou o xeque.</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>Você atacou o rei. Isso é xeque!</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>Você viu o perigo, e agora suas peças estão a salvo.</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>Você viu o perigo e atacou primeiro.</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>Você trouxe uma peça amiga para proteger a sua.</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>Você fez o roque. O rei e a torre andaram juntos!</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>Você pegou o peão que passou correndo.</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>Seu peão agora é uma dama.</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>Você viu o xeque-mate chegando e não deixou.</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>Seu rei está no quadrado, então vai alcançar o peão.</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>Frente a frente! Agora o outro rei não pode avançar.</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>Sua peça saiu e está pronta para jogar.</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>Um garfo! Você atacou duas peças de uma vez.</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>Um espeto! Você ganhou a peça de trás.</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>Uma cravada! Aquela peça não podia fugir.</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>Um ataque descoberto! Uma peça abriu caminho para a outra.</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>Você tirou o defensor e ganhou a peça que ele protegia.</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>Você achou a peça que ninguém protegia.</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>Você ganhou mais do que entregou.</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>Você sabe onde essa peça começa.</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>Você achou a peça que vale mais.</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>Você achou a peça que dá xeque.</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>Você viu o perigo.</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>Você achou.</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>Você achou a resposta.</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>Você achou o seu próprio jeito, e ele também dá certo.</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>Você achou todas.</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>Xeque-mate! O rei não tem saída.</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>Agora o outro time não pode mais vencer. Você salvou a partida com um empate!</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>Você leu a jogada e fez certinho.</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>Sua peça chegou a uma ótima casa.</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>Presa! Aquela peça não tinha para onde ir.</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>Você desviou o defensor e ganhou a peça que ele protegia.</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>Um xeque duplo! O rei teve que se mexer.</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>Uma jogada intermediária! Você não correu para capturar de volta, e valeu a pena.</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>Esse aí nenhum peão segura.</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>Todas as missões foram cumpridas!</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>Nenhuma carta serve para estas peças.</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>Faça %n movimento de peão.</numerusform>
            <numerusform>Faça %n movimentos de peão.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>Faça %n movimento de cavalo.</numerusform>
            <numerusform>Faça %n movimentos de cavalo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>Faça %n movimento de bispo.</numerusform>
            <numerusform>Faça %n movimentos de bispo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>Faça %n movimento de torre.</numerusform>
            <numerusform>Faça %n movimentos de torre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>Faça %n movimento com a dama.</numerusform>
            <numerusform>Faça %n movimentos com a dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>Faça %n movimento com o rei.</numerusform>
            <numerusform>Faça %n movimentos com o rei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>Capture com um peão.</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>Capture com um cavalo.</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>Capture com um bispo.</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>Capture com uma torre.</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>Capture com a sua dama.</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>Capture %n peão.</numerusform>
            <numerusform>Capture %n peões.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>Capture um cavalo.</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>Capture um bispo.</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>Leve um peão à outra metade.</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>Leve um cavalo à outra metade.</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>Leve um bispo à outra metade.</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>Leve uma torre à outra metade.</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>Leve sua dama à outra metade.</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>Leve um cavalo ao centro.</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>Leve um bispo ao centro.</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>Leve uma torre ao centro.</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>Leve sua dama ao centro.</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>Uma coroa para %1!</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>Uma carta nova para %1!</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>Aqui está a sua carta, %1.</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>Esta é a carta de %1.</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>Partida %1, linha %2</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>Um resultado no arquivo não correspondia à partida e foi ignorado.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>O tamanho ultrapassa o limite de %1 MiB.</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>Não há partida nem posição de xadrez aqui. O Rookling lê PGN e FEN, em texto simples.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>A leitura foi cancelada.</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>Há variantes dentro de variantes em mais níveis do que o limite de %L1.</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>A partida tem mais meias-jogadas do que o limite de %L1.</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>A partida tem mais tags do que o limite de %L1.</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>A tag %1 não foi fechada.</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>O comentário “%1” não foi fechado com }.</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Uma variante foi aberta com ( e não foi fechada.</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>Uma variante foi fechada com ) sem ter sido aberta.</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>O Rookling não joga a modalidade “%1”.</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>O Rookling não conhece a opção de regra “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>“%1” não é uma jogada. Comentários devem ficar entre chaves.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>A jogada %1 não pode ser feita nesta posição.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>A jogada %1 é ambígua: corresponde a mais de uma jogada.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>A jogada %1 não diz em que peça o peão se transforma.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>A jogada %1 é ambígua: as letras das peças correspondem a mais de um idioma.</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>A jogada %1 passa a vez, o que só é permitido em uma variante.</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>A numeração dá um salto, então faltam jogadas antes de %1.</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>Um FEN tem de quatro a seis partes, mas “%1” não tem.</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>O tabuleiro de um FEN tem oito fileiras, mas “%1” não tem.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>A fileira “%1” deste FEN não tem oito casas.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>A fileira “%1” deste FEN contém algo que não é peça nem número.</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>Em um FEN, o lado que joga é w ou b, e não “%1”.</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>Em um FEN, o roque é indicado por - ou por letras de KQkq, e não por “%1”.</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>Em um FEN, o en passant é indicado por - ou por uma casa, e não por “%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>“%1” não pode ser a contagem de meias-jogadas de um FEN.</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>“%1” não pode ser o número da jogada de um FEN.</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>Não é possível jogar esta posição.</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>As letras podem estar erradas, porque o arquivo não está em Unicode. Salvá-lo como UTF-8 resolve isso.</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Nomes e comentários podem estar errados, porque o arquivo não está em Unicode. Salvá-lo como UTF-8 resolve isso.</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>Os sinais de ponto e vírgula foram lidos como separadores de jogadas, e não como início de comentário.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>A posição não diz de quem é a vez, então as brancas começam.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>A posição não diz de quem é a vez, então as pretas começam.</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>“%1” ficou de fora da partida.</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>As letras das peças foram lidas como as de outro idioma (%1), então %2 significa %3.</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>Um nome ou as anotações são longos demais, por isso uma parte ficou de fora.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>Esta jogada dá xeque-mate!</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>Esta jogada captura o rei!</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>Esta jogada vence a partida!</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>Esta jogada completa a missão da sua carta.</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>Esta jogada ajuda na missão da sua carta.</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>Esta jogada leva à vitória.</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>Seu rei está em apuros. Esta jogada é a que resiste por mais tempo.</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>Esta jogada evita um xeque-mate.</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>Esta jogada não deixa um peão chegar ao outro lado.</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>Esta jogada salva o seu rei.</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Esta jogada ganha %1.</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Esta jogada captura %1. Você ganha mais do que entrega.</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>Esta jogada dá o troco e captura %1.</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>Esta jogada tira o seu rei do xeque.</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>Esta jogada transforma seu peão em uma peça mais forte.</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>Esta jogada salva %1.</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>Esta jogada deixa seu rei bem guardadinho com o roque.</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>Esta jogada faz uma troca justa.</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>Esta jogada traz %1 para o jogo.</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>Esta jogada dá xeque.</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>Esta jogada coloca um peão no centro.</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>Dali, seu rei pode levar seu peão em segurança até o outro lado.</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>Esta jogada leva um peão para mais perto do outro lado.</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>É uma das melhores jogadas aqui.</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>Xeque-mate na última fileira! O rei está preso pelas próprias peças.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Um garfo!</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>Seu peão ataca %1 e %2 de uma vez!</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>Seu cavalo ataca %1 e %2 de uma vez!</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>Seu bispo ataca %1 e %2 de uma vez!</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>Sua torre ataca %1 e %2 de uma vez!</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>Sua dama ataca %1 e %2 de uma vez!</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>Seu rei ataca %1 e %2 de uma vez!</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>Um espeto!</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>Quando aquela peça sair da frente, você pode capturar %1.</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>Uma cravada!</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>Aquela peça está presa, porque é o escudo que protege %1.</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>Um ataque descoberto! Esta jogada abre o caminho.</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>Esta jogada tira a peça que protege %1.</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>Seu peão ameaça dar xeque-mate!</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>Seu cavalo ameaça dar xeque-mate!</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>Seu bispo ameaça dar xeque-mate!</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>Sua torre ameaça dar xeque-mate!</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>Sua dama ameaça dar xeque-mate!</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>Um passo do seu rei daria xeque-mate!</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>O rei está preso na última fileira.</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>O outro time ficaria sem jogadas. Isso é afogamento, e ninguém vence.</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>Depois dessa jogada, o outro time tem uma resposta forte. Você perderia mais do que ganharia.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>Depois dessa jogada, seu rei pode ser perseguido até levar xeque-mate.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>Depois dessa jogada, seu rei pode ser perseguido e pego.</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>Depois dessa jogada, seu rei pode ficar preso, sem ter para onde fugir!</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>Depois dessa jogada, o peão do outro time pode dar xeque-mate!</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>Depois dessa jogada, o cavalo do outro time pode dar xeque-mate!</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>Depois dessa jogada, o bispo do outro time pode dar xeque-mate!</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>Depois dessa jogada, a torre do outro time pode dar xeque-mate!</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>Depois dessa jogada, a dama do outro time pode dar xeque-mate!</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>Depois dessa jogada, o outro time pode dar xeque-mate!</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>Seu rei está preso na última fileira.</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>Seu rei não tem para onde fugir.</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>Depois dessa jogada, seu peão pode ser capturado.</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>Depois dessa jogada, seu cavalo pode ser capturado.</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>Depois dessa jogada, seu bispo pode ser capturado.</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>Depois dessa jogada, sua torre pode ser capturada.</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>Depois dessa jogada, sua dama pode ser capturada.</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>Depois dessa jogada, seu rei pode ser capturado!</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>Depois dessa jogada, um garfo pode atacar %1 e %2 de uma vez.</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>Depois dessa jogada, um espeto pode espantar %1 e ganhar %2.</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>Depois dessa jogada, uma cravada pode prender %1 no lugar.</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>Depois dessa jogada, uma peça pode sair da frente para outra atacar %1.</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>Depois dessa jogada, o outro time pode capturar a peça que protege %1.</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>Depois dessa jogada, o outro time pode ameaçar xeque-mate, e você perderia uma peça para se defender.</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>Seu peão ataca %1.</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>Seu cavalo ataca %1.</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>Seu bispo ataca %1.</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>Sua torre ataca %1.</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>Sua dama ataca %1.</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>Seu rei ataca %1.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>o peão</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>o cavalo</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>o bispo</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>a torre</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>a dama</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>o rei</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>o seu peão</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>o seu cavalo</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>o seu bispo</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>a sua torre</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>a sua dama</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>o seu rei</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>Depois dessa jogada, o peão deles pode alcançar a linha de chegada e vencer!</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>Depois dessa jogada, sua última peça pode ser capturada!</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>Depois dessa jogada, o outro time pode vencer na hora!</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>Comece com esta jogada e você dá xeque-mate em %n jogada.</numerusform>
            <numerusform>Comece com esta jogada e você dá xeque-mate em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>Depois da troca, só sobram reis e peões, e você fica bem na frente.</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>Este é um peão passado: nenhum peão consegue pará-lo. Avance com ele!</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>Esta jogada barra o caminho do peão passado do outro time.</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>Esta jogada livra %1 de uma cravada.</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>Sua torre vai para uma coluna sem nenhum peão seu no caminho.</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>Sua torre invade a fileira onde começam os peões do outro time.</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>Esta jogada protege %1.</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>Esta jogada leva %1 para uma casa que ninguém ataca.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>Sobraram poucas peças, então seu rei pode ir para o centro e ajudar.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>Sobraram poucas peças, então seu rei pode andar na direção daquele peão.</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>Esta jogada abre espaço para %1.</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>Dali, sua peça mira uma casa ao lado do rei do outro time.</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>Esta jogada abre um caminho para o seu rei sair da última fileira.</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>Dali, sua peça alcança mais casas.</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>Seu rei sai da linha que a peça do outro time está vigiando.</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>Seu peão não deixa %1 entrar em uma casa.</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>O rei do outro time está sendo atacado!</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>Comece com esta jogada.</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>No final, seu peão vira uma peça mais forte.</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>No final, você captura %1 e ganha mais do que entrega.</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>No final, você ganha %1.</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>Depois vem um garfo.</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>Depois vem um espeto.</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>Depois vem uma cravada.</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>Depois vem um ataque descoberto.</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>Depois vem um xeque duplo.</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>Logo, uma peça do outro time fica sem ter para onde ir.</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>Logo, uma peça do outro time fica sem proteção.</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>Um xeque duplo! Duas peças atacam o rei, então ele tem que se mexer.</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>A peça que protege %1 é atraída para longe.</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>Esta jogada prende %1. Essa peça não tem nenhum lugar seguro para ir.</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>Esta jogada protege %1. Antes, essa peça estava sem proteção.</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida acabou.</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>Você pode jogar de novo ou rever as jogadas.</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>Não tem ninguém aí.</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>Primeiro, escolha uma das suas peças.</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>Essa peça precisa esperar.</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>Nesta partida não tem roque.</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>Seu rei dá um passo de cada vez.</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>Desse lado, não dá mais para fazer o roque.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>O roque precisa de um rei e de uma torre que nunca se moveram.</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>Tem alguém no meio.</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>Para fazer o roque, as casas entre o seu rei e a sua torre precisam estar vazias.</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>Seu rei está sendo atacado!</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>Ele só pode fazer o roque quando estiver a salvo.</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>Esse caminho não é seguro.</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>Não dá para fazer o roque enquanto o outro time ataca essa casa.</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>Essa peça é do seu time!</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>Duas peças não cabem na mesma casa. Tente outra.</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>Agora é só um passo.</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>O peão só pode dar dois passos na primeira jogada dele.</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>Seu peão está bloqueado.</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>O peão não captura indo reto. Ele captura dando um passo na diagonal.</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>Nesta partida não tem en passant.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>O peão só vai na diagonal para capturar uma peça que esteja ali.</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>Aquele peão escapou.</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>Só dá para capturar en passant logo depois que o outro peão dá dois passos.</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>Não tem nada para capturar aí.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>O peão só vai na diagonal para capturar. Fora isso, ele anda reto para a frente.</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>Essa peça anda de outro jeito.</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>Tem alguém no caminho.</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>Só o cavalo pode pular outras peças.</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>Seu rei não tem um passo seguro.</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>Todas as casas para onde ele poderia ir estão atacadas. Tente outra peça.</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>Essa casa não é segura!</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>Seu rei ficaria em xeque ali. Ache uma casa segura para ele.</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>Primeiro, ajude o seu rei!</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>Ele está em xeque, e esta peça não consegue salvá-lo. Tente outra.</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>Ele continuaria em xeque. Capture, bloqueie ou fuja.</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>Vamos tentar de novo.</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>O peão só vira outra peça na última fileira.</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>O peão anda reto para a frente e captura dando um passo na diagonal.</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>O cavalo pula em L: duas casas em linha reta e depois uma para o lado.</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>O bispo desliza na diagonal, sempre nas casas da mesma cor.</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>A torre desliza em linha reta: para cima, para baixo ou para os lados.</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>A dama desliza em linha reta ou na diagonal, até onde quiser.</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>O rei dá um passo, em qualquer direção.</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>Seu peão está ocupado!</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>Seu cavalo está ocupado!</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>Seu bispo está ocupado!</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>Sua torre está ocupada!</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>Sua dama está ocupada!</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>Esta peça é o escudo que protege seu rei de um ataque. Tente outra jogada.</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>Esta peça ainda não tem espaço.</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>Todas as casas para onde seu cavalo pode pular estão ocupadas. Tente outra peça.</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>Tem outras peças no caminho. Mova uma delas primeiro.</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>Peça tocada, peça jogada!</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>Você pegou esta peça primeiro, então precisa jogar com ela.</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Tem certeza?</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>Você não tem carta para essa peça.</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>Mova uma peça que aparece nas suas cartas.</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>Essa peça não é sua.</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>Espere o outro time jogar.</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>Agora jogam as peças com moldura.</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>Este time não pode capturar!</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>Neste jogo, ele só pode fugir.</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>Os reis nunca se encostam!</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>Sempre fica uma casa entre os dois.</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>Livro de regras</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>Sua família joga sem roque.</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>Sua família joga com o roque de historinha.</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>Sua família joga sem en passant.</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>O jogo completo. Jogue na sua vez, cuide bem do seu rei e dê xeque-mate no outro.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Um bom começo</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>Mova um peão do centro e depois saia com os cavalos e os bispos.</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>Cuide do seu rei</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>Nunca vale fazer uma jogada que deixe o seu próprio rei sob ataque.</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>O xeque-mate vence</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>O rei nunca é capturado. A partida acaba quando ele não consegue escapar.</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>Um primeiro jogo com todas as peças. Elas se movem como sempre, e vence quem capturar o outro rei.</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>O rei pode se arriscar</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>O rei pode ir para uma casa perigosa ou ficar nela. Então olhe antes de jogar!</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>Pegue o rei e vença</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>Nada acontece sozinho. Você precisa ver a captura e fazer a jogada.</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>Quando posso fazer o roque?</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>Quando o rei e a torre nunca se moveram, o rei não está sob ataque e todas as casas entre eles estão vazias e seguras.</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>Quando o rei e a torre nunca se moveram, não há nada entre eles e o rei começa, passa e para em casas seguras.</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>Ainda não: sua família joga sem roque. Um adulto pode ativar essa regra.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>O que crianças e adultos costumam perguntar.</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>Com que idade começar?</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>Muitas crianças gostam de uma peça por vez desde os quatro anos, mais ou menos, e de partidas inteiras aos seis ou sete. Pare enquanto ainda está divertido.</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Mate ou afogamento?</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>Sem jogadas? Olhe para o rei. Se ele está sob ataque, é xeque-mate. Se não está, como aqui, é afogamento: dá empate.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Xeque</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>Um rei atacado está em xeque. Salve-o na mesma hora: capture quem ataca, bloqueie o caminho ou fuja com ele.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>O bispo captura a torre que dá xeque.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>O bispo entra no meio. Não dá para bloquear o xeque de um cavalo.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Fugir</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>O rei vai para uma casa segura.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Xeque-mate</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>O rei está em xeque, e nenhuma jogada pode salvá-lo. Quem dá xeque-mate vence a partida.</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>Dama e rei</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Duas torres</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>Uma torre dá xeque, e a outra vigia a saída.</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>A última fileira</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>Os próprios peões do rei estão no caminho dele.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Afogamento</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>É a sua vez e você não está em xeque, mas nenhuma peça sua pode se mover. É empate: ninguém vence.</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>Preso, mas a salvo</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>Deixe uma casa para ele</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>Quando estiver ganhando, deixe o outro rei se mover até você poder dar xeque-mate.</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>Outros empates</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>No empate, ninguém vence e ninguém perde. Os dois lados podem combinar um empate, e há mais três jeitos de empatar.</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>Poucas peças</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>No Xadrez Tradicional, um rei com apenas um bispo ou um cavalo não vence um rei sozinho.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>Dando voltas</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>Quando a mesma posição aparece três vezes, você pode pedir empate. Na quinta vez, a partida acaba.</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>Cinquenta jogadas calmas</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>Após 50 jogadas de cada lado sem captura e sem mover um peão, você pode pedir empate. Com 75, a partida acaba.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Arrumar as peças</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>Cada jogador tem uma casa clara no canto direito, e cada dama começa na casa da sua cor. As brancas começam, e depois cada um joga na sua vez.</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>Casa clara à direita</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>Gire o tabuleiro até ficar uma casa clara no canto da sua mão direita.</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>Peões na frente</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>Oito peões formam uma fileira na frente. Agora está tudo pronto!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Vale %n ponto</numerusform>
            <numerusform>Vale %n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>Vale a partida inteira</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>O peão anda uma casa para a frente, ou duas na primeira jogada dele. Ele captura uma casa à frente, na diagonal.</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Um passo à frente</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>O peão anda reto para a frente. Ele nunca anda para trás.</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>Dois no começo</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>Na primeira jogada dele, pode dar dois passos, se as duas casas estiverem vazias.</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>Captura na diagonal</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>Ele não pode capturar o que está bem na frente dele.</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>O cavalo pula em L: duas casas em linha reta e depois uma para o lado. Ele passa por cima das outras peças.</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>Duas, depois uma</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>Cada pulo termina em uma casa da outra cor.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Por cima</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>Nenhuma outra peça pode pular. O cavalo só captura na casa onde para.</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>O bispo desliza na diagonal, até onde o caminho estiver livre.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>De canto a canto</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>O bispo fica em casas da mesma cor durante toda a partida.</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>Sem pular</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>O bispo para antes de uma peça amiga ou captura uma peça do outro time.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>A torre desliza em linha reta, até onde o caminho estiver livre.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>Linhas retas</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>A torre vai para a frente, para trás, para a esquerda ou para a direita.</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>A torre para antes de uma peça amiga ou captura uma peça do outro time.</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>A dama desliza em linha reta ou na diagonal, até onde o caminho estiver livre.</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>Oito direções</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>Ela se move como a torre e o bispo juntos. Nenhuma peça é mais forte.</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>A dama para antes de uma peça amiga ou captura uma peça do outro time.</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>O rei dá um passo em qualquer direção. Cuide bem dele: quem perde o rei perde a partida.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Um passo</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>Ele é lento, mas pode capturar uma peça que esteja pertinho dele.</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>Longe do perigo</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>No Xadrez Tradicional, ele nunca pode ir para uma casa que o outro time ataca.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>A captura</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>Vá para a casa de uma peça do outro time e tire-a do tabuleiro. Você nunca captura suas próprias peças.</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>Fique de olho</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>A torre alcança o cavalo. Você pode capturar, mas não precisa.</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>Fique no lugar dele</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>O cavalo sai do tabuleiro, e a torre fica na casa dele.</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>Tem proteção?</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>Aqui, um peão pode capturar de volta. Uma torre por um cavalo é trocar 5 pontos por apenas 3.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>Sua família joga sem roque. O rei e a torre se movem separados.</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>Um passo, como sempre</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>No roque, o rei e uma torre se movem juntos. Um adulto pode ativar essa regra quando chegar a hora.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>O rei anda duas casas na direção de uma torre, que pula por cima dele. Nenhum dos dois pode ter se movido, o rei não pode estar sob ataque, e todas as casas entre eles precisam estar vazias e seguras.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>O rei anda duas casas na direção de uma torre, que pula por cima dele. Nenhum dos dois pode ter se movido, não pode haver nada no meio, e o rei precisa começar, passar e parar em casas seguras.</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dois passos</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>Mova primeiro o rei. Ele pode fazer o roque para qualquer um dos lados, uma vez por partida.</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>A torre pula por cima</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>Ela para bem ao lado do rei. Tudo isso é uma jogada só.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Roque de historinha</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>Na sua família, até a casa por onde só a torre passa precisa ser segura.</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>Sem passar pelo perigo</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>O rei não pode fazer o roque saindo de uma casa atacada, passando por uma ou parando em uma.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promoção</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>O peão que chega ao outro lado vira dama, torre, bispo ou cavalo. Você escolhe!</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>O último passo</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>Este peão atravessou o tabuleiro inteiro.</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>Uma nova dama</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>Quase todo mundo escolhe a dama. Vale mesmo que a sua primeira dama ainda esteja no jogo.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>Sua família joga sem en passant. Um peão não pode capturar outro que está ao lado dele.</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>É só seguir em frente</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>En passant é uma captura especial entre peões. Um adulto pode ativar essa regra quando chegar a hora.</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>Se um peão dá dois passos e para ao lado do seu peão, você pode capturá-lo como se ele tivesse dado um só. Mas só vale na mesma hora.</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>Passando correndo</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Pego de passagem</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>Fora do tabuleiro</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>Ninguém pode andar</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Evite o xeque-mate</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>Antes de jogar, pense no que o outro time quer fazer. Se for xeque-mate, proteja a casa, bloqueie o caminho ou abra espaço para o seu rei.</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>O mate do pastor</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>A dama e o bispo atacam juntos o peão que só o rei protege.</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>Bloqueie o caminho</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>Um passinho de peão resolve, e ainda espanta a dama.</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>Abra uma janela</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>Um peão avança, para o rei poder sair da última fileira.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>A escadinha</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>Duas torres sobem o tabuleiro como dois pés numa escadinha. Uma vigia uma fileira, e a outra dá xeque na seguinte.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Uma de cada vez</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>Deixe as duas torres longe do rei, para ele não capturar nenhuma.</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>Na borda, não sobra nenhuma fileira para o rei.</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Xeque-mate com a dama</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>A dama não consegue dar xeque-mate sozinha. Ela prende o outro rei na borda, e então o rei dela vem ajudar.</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>Prenda o rei</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>Deixe duas casas para ele andar, senão vai ser afogamento.</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Xeque-mate com uma torre</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>Juntos, a torre e o rei empurram o outro rei até a borda. Quando os reis ficam frente a frente, a torre dá xeque.</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>A torre espera os reis ficarem frente a frente. Aí é xeque-mate!</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>A torre dá xeque, e o rei dela vigia a saída.</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Mates famosos</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>Alguns xeques-mates vivem aparecendo. Aprenda o jeitinho deles, e você vai achá-los nas suas partidas.</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>Mate sufocado</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>Os amigos estão todos em volta dele, e o cavalo chega pulando.</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>Dama e ajudante</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>A dama fica bem ao lado do rei, protegida por uma peça amiga.</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>O quadrado do peão</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>O rei alcança um peão que sai correndo? Imagine um quadrado grande, do peão até o fim do tabuleiro. Se o rei conseguir entrar nele, alcança!</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Bem na hora</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>O rei consegue entrar no quadrado do peão.</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Longe demais</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>Um passo mais longe, e o peão vira dama.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Frente a frente</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>Os reis nunca podem se encostar. Fique frente a frente, com uma casa no meio, e o outro rei tem que dar passagem. Isso se chama oposição.</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>De frente para ele</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>Passe por ele</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>Quando ele for para um lado, você vai para o outro.</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>Do que você precisa</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>Dois jogadores, um tabuleiro e 32 peças. Um fica com o time branco, e o outro, com o time preto.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Um tabuleiro</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>Ele tem 64 casas, claras e escuras, em oito fileiras de oito.</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Dois times</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>Cada um tem um rei, uma dama, duas torres, dois bispos, dois cavalos e oito peões.</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>Chega em duas</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>No tabuleiro vazio, a torre chega a qualquer casa em no máximo duas jogadas.</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>Faltou dama?</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>Em casa, no tabuleiro de madeira, use uma torre de cabeça para baixo. Em um torneio, peça uma dama de verdade.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Como começar</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>Acorde o time todo! Ocupe o centro, mova cada cavalo e cada bispo uma vez, e deixe a dama esperar.</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>Ocupe o centro</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>Destas quatro casas, suas peças alcançam mais lugares.</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Todo mundo para fora</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>Os cavalos e os bispos saem antes da dama.</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Atacantes e defensores</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>Antes de capturar, conte os seus atacantes e os defensores do outro time. Se você tiver mais, a última captura é sua.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Dois contra um</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Dois contra dois</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>O garfo</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>O garfo é quando uma peça ataca duas de uma vez. Só uma consegue fugir, e você captura a outra.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Duas de uma vez</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>O cavalo ataca o rei e a torre de uma vez. O rei precisa sair, e a torre está perdida.</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>Toda peça dá garfo</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>Até um peãozinho pode atacar duas peças grandes.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>A cravada</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>A peça que serve de escudo para o rei está cravada. Ela não pode sair da frente, então é fácil de pegar.</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>Sem sair do lugar</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>O bispo crava a torre na frente do rei dela. A torre não pode fugir.</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>Ataque de novo</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>O cavalo está cravado, então um peão avança para ganhá-lo.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>O espeto</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>O espeto ataca uma peça valiosa que tem outra atrás. Quando a valiosa sai da frente, você captura a outra.</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>A valiosa na frente</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>O rei está em xeque, e a dama dele está logo atrás.</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>O rei saiu da frente, e o caminho ficou livre.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>O ataque descoberto</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>Uma peça sai da frente, e a peça de trás ataca. Surpresa! Podem ser dois ataques em uma jogada só.</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Escondida</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>Surpresa!</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>O bispo dá xeque e sai da frente da torre. O rei precisa se salvar, e a dama está perdida.</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Tire o defensor</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>A peça que você quer está protegida? Capture primeiro o defensor. Aí ninguém mais cuida dela.</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>Ache o defensor</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>A torre ataca o bispo, mas o cavalo o protege.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Virar o tabuleiro</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>Um jogo justo entre quem sabe mais e quem sabe menos. Quem sabe menos tem até quatro fichas, e cada uma troca os times.</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>Muito atrás?</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>Na sua vez, você pode usar uma ficha em vez de mover.</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>Girando!</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>Agora você tem o outro time, e é a vez da outra pessoa. Vence quem estiver com o time vencedor no fim.</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Com cartas</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>Quem sabe mais tem cinco cartas, três ou uma, e move uma peça que apareça nelas. Para um jogo de sorte, os dois lados têm cartas.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jogue uma carta</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>Com a carta do cavalo, mova qualquer um dos cavalos e pegue outra carta. O roque gasta uma carta do rei.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Pegue outra</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>Se a peça de uma carta saiu do jogo ou não pode se mover, você ganha outra carta no lugar.</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>Em perigo</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>Quando o seu rei é atacado, você não precisa de carta. Qualquer peça pode ajudá-lo.</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>O rei sozinho não pode capturar a dama, porque o rei dela a defende.</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>É a vez do rei. Ele não está atacado, mas todas as casas em volta estão.</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>O rei também tem um peão, mas ele está bloqueado. Então também é afogamento.</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>Agora é a vez dele, e ele não pode avançar.</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>Duas pessoas, um tabuleiro e 32 peças. Uma fica com o Time Mel, e a outra, com o Time Ameixa.</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>Cada pessoa tem uma casa clara no canto direito. O Time Mel começa, e depois vocês se revezam.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>As torres vão nos cantos, depois os cavalos, depois os bispos. A dama clara fica na casa clara.</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>O peão deles dá dois passos e para ao lado do seu.</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>Logo na jogada seguinte, seu peão vai para a casa que foi pulada.</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>O peão deles é capturado. Só os peões podem fazer isso.</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>Você captura, eles capturam de volta, e você captura por último.</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>Aqui eles capturariam por último. Traga outro atacante antes.</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>O bispo está entre a torre e a dama deles.</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>O cavalo defende o bispo. Troque o cavalo, e o bispo fica sem defesa.</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Anote a partida</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>Escreva a letra da peça e depois a casa aonde ela chega. Para o peão, basta a casa. O roque se escreve com dois ou três círculos.</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>Qual peça?</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>Os dois cavalos podem chegar a esta casa. Então acrescente a letra da coluna de onde o seu sai.</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>Pequenos sinais</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>Um xis pequeno quer dizer captura. Um sinal de mais no fim quer dizer xeque, e um jogo da velha quer dizer xeque-mate.</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Termine a abertura</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>A abertura acaba quando os seus cavalos e bispos já saíram, o seu rei está seguro e as suas torres se enxergam.</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>A dama avança</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>Um passinho basta. Agora não tem nada entre as torres.</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>Torres para o meio</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>As colunas do meio costumam abrir primeiro. Deixe uma torre esperando ali.</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Faça um plano</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>Nada para capturar? Ache a sua peça mais preguiçosa, escolha uma casa melhor e descubra o caminho. No final da partida, use também o rei.</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>Um lar para o cavalo</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>Seu peão protege esta casa, e nenhum peão adversário jamais poderá atacá-la.</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>Uma estrada para a torre</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>Uma coluna aberta não tem peões. Siga por ela até a fileira onde os peões deles começaram.</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>O peão passado</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>Um peão é passado quando nenhum peão adversário pode bloqueá-lo nem capturá-lo pelo caminho. Avance os seus e bloqueie os deles!</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>Caminho livre</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>Não tem peão adversário à frente, nem na coluna dele, nem nas vizinhas.</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>A torre vai atrás</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>Por trás, a torre protege o peão a cada passo.</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Casas-chave</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>Com um peão contra um rei sozinho, o seu rei vai na frente. De uma casa-chave, ele leva o peão até o fim.</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>Duas fileiras à frente</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>Um peão na sua metade tem três casas-chave. O peão da borda é diferente, e muitas vezes só empata.</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>Não o deixe entrar</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>Na defesa, fique de frente para o outro rei. Assim ele não consegue pisar numa casa-chave.</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Escape com um empate</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>Está perdendo? Não desista ainda! Empatar é melhor que perder, e três truques podem ajudar.</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Xeque perpétuo</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>A dama dá xeque de uma casa, depois da outra, e o rei nunca consegue se esconder.</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>O truque do afogamento</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>Seu rei não tem jogada. Obrigue o outro time a capturar a sua última peça, e é afogamento.</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>Pegue o último peão</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>Capture o peão, não o cavalo. Um rei e um cavalo só não conseguem dar xeque-mate.</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Ache a ameaça</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>Depois de cada jogada, pergunte: qual é a ameaça? Olhe primeiro para o seu rei e depois para as suas outras peças.</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>A peça que andou</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>O que ela ataca agora? Este peão quer pegar o bispo.</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>A peça de trás</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>Uma jogada também pode abrir caminho. O cavalo pulou, e o bispo ataca a torre.</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Defenda-se</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>Os truques deles são iguais aos seus. Perceba um deles uma jogada antes, e dá tempo de evitar.</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Evite o garfo</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>O cavalo quer dar um garfo no rei e na torre. O rei avança e vigia a casa.</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>Saia da cravada</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>Tire o seu rei da linha antes que um peão ataque o cavalo cravado.</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>Vigie a casa, bloqueie o caminho ou abra espaço para o seu rei, como faz este peão.</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Prenda uma peça</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>Uma peça sem casa segura está presa. Confira todas as saídas e depois ataque com uma peça pequena.</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>Um cavalo na borda</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>O bispo vigia todas as casas aonde o cavalo pode ir. Um peão faz o resto.</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>Um bispo guloso</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>Ele pegou um peão no canto, e a porta se fechou. Lá vem o rei!</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Desvie o defensor</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>Um defensor não pode estar em dois lugares ao mesmo tempo. Obrigue-o a capturar outra coisa e depois pegue o que ele protegia.</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>Ofereça a isca</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>A torre deles protege a dama. Depois deste xeque, a torre tem que capturar.</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>Pegue o prêmio</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>O defensor saiu do posto. Você deu uma torre e ganha uma dama.</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Xeque duplo</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>Uma peça dá xeque e abre caminho para um segundo xeque. Bloquear ou capturar não para os dois, então o rei tem que se mexer.</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepare-se</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>O cavalo está entre a torre e o rei deles, e pode pular dando xeque.</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>Dois xeques de uma vez</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>Capturar o cavalo não pararia a torre. O rei não pode se mexer, então é xeque-mate.</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>A jogada intermediária</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>Você não precisa capturar de volta na hora. Procure antes um xeque: eles têm que responder, e a sua captura pode esperar.</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>Calma aí</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>Acabaram de capturar a sua dama. Primeiro, o seu cavalo ganha um bispo com xeque.</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>Agora capture de volta</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>O rei deles teve que se mexer, então a dama ainda está lá.</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>O sacrifício</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>No sacrifício, você entrega uma peça para ganhar algo melhor. Pense até o fim antes de jogar!</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>O presente</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>A dama dá xeque, e a torre deles tem que capturá-la.</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>A recompensa</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>Sua torre captura de volta, e é xeque-mate. Isso vale mais que qualquer dama.</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>Xadrez em uma página</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>Súmula</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Brancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Pretas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>SetupRemarks</name>
    <message>
        <source>Where is the king?</source>
        <translation>Cadê o rei?</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>Este jogo precisa de um rei branco no tabuleiro.</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>Este jogo precisa de um rei preto no tabuleiro.</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>Quantos reis!</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>Só pode haver um rei branco.</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>Só pode haver um rei preto.</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>Os reis estão de folga</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>Este jogo não tem reis, então o rei branco precisa sair.</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>Este jogo não tem reis, então o rei preto precisa sair.</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>Que multidão!</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>Pode haver no máximo dezesseis peças brancas.</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>Pode haver no máximo dezesseis peças pretas.</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>Quantos peões!</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>Pode haver no máximo oito peões brancos.</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>Pode haver no máximo oito peões pretos.</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>Um peão se perdeu!</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>Um peão branco não pode começar na primeira nem na última fileira.</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>Um peão preto não pode começar na primeira nem na última fileira.</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>Esse rei precisa jogar!</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>O rei branco está em xeque, então as brancas precisam começar.</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>O rei preto está em xeque, então as pretas precisam começar.</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>Quem quer jogar?</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>Ainda não há peças no tabuleiro.</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>Esta partida já acabou</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>Isso é xeque-mate. Dê uma saída para o rei.</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>Isso é afogamento: o lado que joga não tem jogada. Dê um pouco de espaço para o rei.</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>Ninguém conseguiria dar xeque-mate com estas peças. Coloque uma dama, uma torre ou um peão.</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>Um peão está na última fileira, e isso já é vitória. Traga-o um pouco para trás.</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>Um dos lados está sem peças. Dê peças para os dois.</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>O lado que começa não tem jogada. Coloque uma peça ou abra espaço.</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>O Time %1 precisa de um rei no tabuleiro.</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>O Time %1 só pode ter um rei.</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>Este jogo não tem reis, então o Rei %1 precisa sair.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>O Time %1 pode ter no máximo dezesseis peças.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>O Time %1 pode ter no máximo oito peões.</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>Um peão do Time %1 não pode começar na primeira nem na última fileira.</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>O Rei %1 está em xeque, então o time dele tem que jogar primeiro.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>Compartilhar esta partida</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>Outros programas de xadrez leem PGN e FEN.</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>Exportar partida (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Salvar uma imagem</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>Copiar partida (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>A partida foi copiada. É só colar.</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>Copiar posição (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>A posição foi copiada. É só colar.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Minhas partidas</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>Juntando suas partidas…</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>Salvo!</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>O arquivo está em %1.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>Não foi possível salvar</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>O Rookling não consegue gravar em %1. O disco pode estar cheio ou bloqueado. Tente outra pasta.</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>Exportar como PGN</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>Partidas de xadrez (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>Você pode salvar uma imagem do tabuleiro. O resto é para os adultos.</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>São partidas demais para um só arquivo, então elas estão nestes:</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>roque grande</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>roque pequeno</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1 captura em %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>check</source>
        <translation>xeque</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>xeque-mate</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peão</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>cavalo</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>bispo</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rei</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>Uma figurinha nova para %1!</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>Figurinhas novas para %1!</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>Você ganhou esta figurinha!</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>Você tem %1 de %2.</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>Primeiro, peça para um adulto ativar esta jogada.</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>Uma partida que você montou não conta.</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>Perseguir um rei sozinho ou montar a sua própria partida de xadrez não conta.</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>Elas estão no seu castelo.</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>Esta figurinha vem com um chapéu para a sua figura.</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>Esta figurinha vem com um tabuleiro novo para você jogar.</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>%1 era uma jogada melhor.</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>A melhor jogada para %1 é %2.</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>A partida está mais ou menos equilibrada.</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>Vantagem para %1.</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>O lance foi: %1.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>Desenhe uma seta para a sua primeira jogada ou escreva a jogada na linha.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>Jogam as brancas</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>Jogam as pretas</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>As respostas estão na próxima página.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respostas: %1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>A seta mostra a primeira jogada. Nas respostas mais longas, os dois lados se revezam, um em cada linha.</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>Também vale:</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Há outras.</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>As respostas estão nas últimas páginas.</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>Não há uma resposta única. Jogue até o fim em um tabuleiro.</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>O que %1 respondeu?</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Jogar esta resposta</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>Uma jogada, como e5 ou g8-f6</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>A resposta</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir um arquivo</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>Abrir a resposta</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>Arquivos de xadrez (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>O outro lado desiste</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>Empate combinado</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>Mova a peça neste tabuleiro, digite a jogada ou cole a mensagem inteira.</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>O arquivo não existe, está bloqueado ou é uma pasta.</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>Sobre o Rookling</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Este é o Rookling %1, um software livre sob a licença MIT. Foi feito com o Qt %2.</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>Funciona sem internet, sem conta, sem anúncios e sem rastreamento.</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>Um único arquivo contém todos os jogadores, estrelas, partidas e configurações. Guarde-o em um lugar seguro ou leve-o para outro computador.</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Salvar um backup</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>O backup substitui tudo o que está aqui. Antes, o Rookling verifica o arquivo, pede sua confirmação e guarda o que será substituído.</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Escolher um backup</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Desfazer a última restauração</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>Onde tudo fica salvo</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>Backups do Rookling (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>Nenhum backup foi salvo</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>Arquivos que não puderam ser copiados: %1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>O backup foi salvo</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>Salvando o backup…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Verificando o backup…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurar este backup?</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Data de criação: %1.</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>Ele substitui os jogadores, as estrelas, as partidas e as configurações daqui. Uma cópia de tudo isso fica guardada.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>Sim, restaurar</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restaurando o backup…</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nada foi alterado</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Jogadores: %1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>Não é possível abrir este arquivo. Ele pode estar bloqueado, ou o disco pode ter sido removido.</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>Um backup não pode ter mais de %1 MiB.</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>Este arquivo não é um backup do Rookling.</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>Este backup é de uma versão mais nova do Rookling. Atualize o Rookling para restaurá-lo.</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>Falta o final deste backup. Tente copiá-lo de novo.</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>Este backup foi danificado ou alterado depois de criado.</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>Este backup contém um arquivo que não pertence à pasta do Rookling.</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>O Rookling não consegue gravar aqui. O disco pode estar cheio ou bloqueado.</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>A operação foi interrompida antes do fim.</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>Séries de dever de casa: %1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>Voltar a como estava antes da última restauração?</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>Ele não tem código para adultos, então o seu será desativado.</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>Ele tem o próprio código para adultos. Você vai precisar dele para voltar a esta página.</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>Sua cesta</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>Coisas dentro dela: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>Antes da partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>Toque no botão verde para jogar.</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>Lixeira</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>A lixeira está vazia.</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>Trazer tudo de volta</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>Esvaziar a lixeira</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Trazer de volta</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>Foi para a lixeira em %1.</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>Mostrar mais antigos</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>Não há lugar para este jogador</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>Uma família pode ter oito jogadores. Remova outro primeiro.</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>Esvaziar a lixeira?</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>Tudo o que está nela será apagado para sempre.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>Sim, esvaziar</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>Partidas e deveres de casa apagados e jogadores removidos ficam aqui até você esvaziar a lixeira.</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>Também fica aqui a partida como estava antes de o botão Opa desfazer o final dela ou muitas jogadas.</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>Tabuleiro de xadrez</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>As teclas de seta escolhem uma casa. Enter pega e solta uma peça.</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>Toque nesta casa.</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>Arraste a peça, assim.</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>Ou toque na peça e depois na casa para onde ela vai.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>A peça voltou para o lugar.</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>Há algo errado na jogada %1 das brancas</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>Há algo errado na jogada %1 das pretas</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>No tabuleiro: %1.</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>Abrir a partida até aqui</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>Podemos abrir a partida até aqui.</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>A partida já tinha terminado.</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>Nenhuma peça do tabuleiro corresponde a essa jogada.</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>Toque em uma partida para ver.</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>Não, continuar</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>Meu castelo</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>%1 de %2 figurinhas.</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>Meu castelo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>Este é o seu castelo! Toque nos seus amigos e cole as suas figurinhas.</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Figurinhas anteriores</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Mais figurinhas</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>Um pacote</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>Chegou um pacote! Toque nele e resolva um exercício para abrir.</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>Olha o que tinha dentro!</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>As figurinhas são impressas em cores. Cada espaço vazio diz como ganhar a sua figurinha.</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>O seu pacote está pronto. Toque nele!</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>Use as teclas de seta para mover.</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>Guardar imagem</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>Seu primeiro xeque-mate, %1!</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>Sua primeira vitória em “%2”, %1!</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>Olhe o rei!</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>Ele está atacado, e a cerca mostra que ele não tem saída.</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>“Ai, minhas pantufas! Eu desisto!”</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>O rei balança a bandeira. Isso é xeque-mate!</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>Aqui está a sua coroa. Chame um adulto para ver!</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>Todo mundo veio aplaudir você.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>Estrelas até agora: %L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>Você terminou tudo! Para onde vamos agora?</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>Opção por opção</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nome e imagem</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Nome, se quiser</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>Na tela inicial</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolha uma figura</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>Os ajustes, as figurinhas e as estrelas vão para a lixeira, de onde você pode recuperá-los. As partidas salvas ficam.</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>Manter este perfil</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>Sim, remover</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>Quem está começando ganha mais botões ao longo da viagem. Sempre fica pelo menos um.</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>Partidas neste arquivo</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolha uma partida</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Guardar todas</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>Adicionar todas estas partidas a Minhas partidas.</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>Partidas neste texto: %1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>Partidas em %1: %2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>Ilegíveis: %L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>Ir para a próxima partida que não pode ser lida.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Não é possível ler esta partida</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>Aqui estão algumas partidas novas. Toque em uma para assistir.</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>Guardando as partidas…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>Quanto tempo?</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>Quem ficar sem tempo perde.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Tempos separados</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>Toque em um relógio para cada pessoa e depois no sinal de certo.</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>Seu peão chegou lá!</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>No outro lado, ele vira uma peça nova. Escolha a que você quiser.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Pensar mais</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jogar assim</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>Os relógios estão descansando.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>Continue quando quiser.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Pedir empate</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rever</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>Um rei poderia ter sido capturado antes, em %n momento.</numerusform>
            <numerusform>Um rei poderia ter sido capturado antes, em %n momentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Quero ver</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>Você já pode jogar com %1!</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>Que tal uma partida com %1?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>Estamos revendo as jogadas.</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>A partida fica do jeitinho que está.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Deixa pra lá</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Usar uma ficha</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>Treinadora</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>Foram digitados muitos códigos errados. Espere um minuto.</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>Digite o seu código.</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>Ver as jogadas de novo.</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>Olhe só!</translation>
    </message>
</context>
<context>
    <name>rookling::DiagramView</name>
    <message>
        <source>Diagram: %1</source>
        <translation>Diagrama: %1</translation>
    </message>
    <message>
        <source>An empty board.</source>
        <translation>Um tabuleiro vazio.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>No tabuleiro: %1.</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>Montar uma posição</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>A tecla Delete tira uma peça.</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>Mudar quem começa.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>Escolher as regras.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Opa</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Arrumar</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>Colocar todas as peças onde elas começam.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vazia</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>Monte a sua própria partida!</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>Arraste peças para dentro ou para fora do tabuleiro. Depois aperte Jogar.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>Um adulto pode passar esta posição para uma criança como desafio.</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>Começa: %1</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>Mostre como</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>Sem ajuda</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>Você está bem na frente!</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>Quer que eu mostre como pegar o rei?</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>Agora esta partida ficou bem difícil.</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>Você pode trocar de lado e jogar com o time mais forte, recomeçar ou continuar jogando.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Trocar de lado</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>Fazer este desde o começo.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>Mostrar onde olhar e, depois, o que fazer.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Deixar este para depois.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Se precisar de ajuda, toque na lâmpada.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Mais fácil</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>Quero desafios mais fáceis.</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Mais difícil</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>Quero desafios mais difíceis.</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>O Rookling abre um arquivo por vez e escolheu o primeiro.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Não há nada para colar</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Primeiro, copie uma partida (PGN) ou uma posição (FEN).</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lendo as partidas…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>Não é possível abrir este texto</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>Não é possível abrir %1</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>O arquivo não existe, está bloqueado ou é uma pasta.</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>Abrir um arquivo de xadrez</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Dever de casa</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>Desafios que não puderam ser lidos e ficaram de fora: %L1.</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>Criando os desafios…</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>Este arquivo é grande demais para um só conjunto. Desafios incluídos: %L1. De fora: %L2, a partir do número %L3 no arquivo.</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>Os desafios que aparecem mais de uma vez no arquivo foram incluídos só uma vez. Repetições que ficaram de fora: %L1.</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>Este dever de casa já está aqui</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>Ele se chama “%1”. Esta cópia tem os mesmos desafios, com outros textos.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>Só um adulto pode substituir o dever de casa. O conjunto antigo vai para a lixeira.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>Arquivos de xadrez (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>Nenhum desafio encontrado</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>Esta tabela não tem nenhum desafio assim.</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>Nunca joguei xadrez</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>Se você não souber como fazer, toque no peão pequenininho.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Valeu a tentativa!</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>A gente vai aprender isso junto.</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>As teclas de seta escolhem uma partida. Enter mostra o que você pode fazer com ela.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Minhas partidas</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>Escolher de quem são as partidas mostradas.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritas</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Montar</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>Colocar peças no tabuleiro e jogar a partir daí.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>Abrir um arquivo PGN ou FEN.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>Abrir uma partida ou uma posição que você copiou.</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Exportar todas</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Trazer de volta</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>Uma partida foi apagada.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>Vamos ver as partidas de quem?</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todo mundo</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>Ou digite um nome e aperte Enter</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>A partida foi apagada. Você ainda pode trazê-la de volta.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>A partida voltou.</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>Ainda não tem nenhuma partida assim aqui.</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>Toda partida que você jogar vai ficar aqui, esperando por você.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Procurando nas suas partidas…</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>Estas são as suas partidas. Toque em uma para continuar jogando ou para rever.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>Esta partida não é sua, então você só pode olhar.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>De quem?</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Súmula</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>Anote uma partida que você jogou num tabuleiro de verdade.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analisar</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>Trava dos adultos</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>Pedir um código</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>Uma criança que já lê passa pela pergunta de sempre, mas não por quatro dígitos escolhidos por você. O manual explica o que fazer se você os esquecer.</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>Um código para a trava</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>Escolha quatro dígitos.</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>Os códigos não eram iguais. Escolha quatro dígitos.</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>Digite os mesmos dígitos mais uma vez.</translation>
    </message>
</context>
<context>
    <name>rookling::GateSheet</name>
    <message>
        <source>For grown-ups</source>
        <translation>Para adultos</translation>
    </message>
    <message>
        <source>Ask the question in this language.</source>
        <translation>Fazer a pergunta neste idioma.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>um</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dois</translation>
    </message>
    <message>
        <source>three</source>
        <translation>três</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>oito</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nove</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>Digite estes números: %1, %2, %3, %4.</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Por hoje, o xadrez acabou, %1. Até amanhã!</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>A partida está salva.</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>Até amanhã</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>Tchau</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mais tempo</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>Toque na mãozinha que acena para dar tchau.</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>%1, você ainda tem tempo. Toque na casinha.</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>Quanto tempo a mais hoje?</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 minutos</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 minutos</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 minutos</translation>
    </message>
</context>
<context>
    <name>rookling::GrownUpsPage</name>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>As alterações são salvas na hora.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Crianças</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este computador</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>Dados</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>Todas as crianças</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Toque aqui: %1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>Qual mão, %1?</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Mão esquerda</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Mão direita</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>Cada mão esconde o peão de um time. Toque em uma mão para descobrir o seu time.</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>Esta partida mantém outras regras, por causa das jogadas já feitas ou do outro jogador.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Ajuda para %1</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Chame um adulto, por favor.</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>Escolher quem vai jogar.</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Tabuleiro e peças</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>Oi, %1!</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>Vamos jogar?</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>Sua partida está esperando.</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Outra pessoa</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>Próxima parada: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>Toque aqui para continuar a sua viagem.</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>Sua partida com %1</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>Que bom que você voltou, %1!</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>Tem uma coisa esperando no seu castelo!</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>Estou feliz de ver você de novo.</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>Nós já chegamos até “%1”.</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Dever de casa</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Resolvidos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>Aqui está o seu dever de casa. Toque em uma mochila para abrir.</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>Estes desafios são para você. Toque em um tabuleiro para tentar.</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>Tente este de novo. Estrelas: %L1 de 3</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>Resolvido. Estrelas: %L1 de 3</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>Ainda não resolvido.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Próxima página</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkSection</name>
    <message>
        <source>Homework</source>
        <translation>Dever de casa</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>Um arquivo de desafios do professor vira uma série em Desafios. Você também pode montar uma posição e apertar Desafio para passá-la a uma criança.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir um arquivo</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Montar uma posição</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>%5 resolveu %L1 de %L2. Erros: %L3. Dicas: %L4.</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>Nenhuma criança tem esta série.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Folha de desafios</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>Passar, rever ou exportar</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>Essa tentativa não deu certo. Aqui estão três figuras novas.</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>Mostre estas três figuras para o seu amigo.</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>Três tentativas não deram certo, então eu fechei a mesa.</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>Código de figuras: %1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>Para adultos: se a mesa não aparecer no outro computador, digite nele este endereço: %1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>Seu amigo toca em Entrar, depois na sua mesa e depois nestas figuras.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>Sim, jogar</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>%1 quer jogar com você!</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>Se for o seu amigo, toque no sinal de certo.</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Convidar de novo</translation>
    </message>
</context>
<context>
    <name>rookling::JoinPage</name>
    <message>
        <source>Table of %1</source>
        <translation>Mesa de %1</translation>
    </message>
    <message>
        <source>Tap your friend&apos;s table.</source>
        <translation>Toque na mesa do seu amigo.</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>Estou procurando a mesa do seu amigo.</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>Seu amigo toca na mãozinha que acena para convidar você.</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>Ainda não achei nenhuma mesa.</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>Seu amigo já convidou você? Se sim, chame um adulto, por favor.</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Digitar um endereço</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>O endereço do outro computador</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>Ele aparece abaixo das três figuras, no computador que convida.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>Um endereço tem quatro números separados por pontos, como 192.168.1.20.</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>Suas três figuras</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Opa</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>Toque nas três figuras que o seu amigo tem.</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>Olhe a tela do seu amigo e toque nas mesmas figuras, na mesma ordem.</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>Isso mesmo! Agora só falta %1 dizer que sim.</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Toc, toc!</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>Essa mesa não responde. Vamos procurar de novo.</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>Minha viagem</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>Esta é a sua trilha. Toque no círculo dourado para continuar.</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>Vamos lá</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Resolvidos: %L1 de %L2</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>Você ganhou a estrela desta parada!</translation>
    </message>
</context>
<context>
    <name>rookling::LanguageSection</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Rookling writes and speaks in this language. Your games stay as they are.</source>
        <translation>O Rookling escreve e fala neste idioma. Suas partidas continuam como estão.</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>O mesmo deste computador</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>As traduções foram feitas por um modelo de linguagem, então algumas palavras podem soar estranhas.</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>Está quase na hora de parar</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Estou ficando com sono, %1. Vamos jogar mais uns minutinhos, e depois paramos por hoje.</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>Está bem</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>Quem estava na frente depois de cada jogada</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>Ver de novo como se faz.</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>Este lugar é difícil! Vamos para um mais fácil?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Sim, por favor</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Ficar aqui</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>Lendo as partidas…</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>A partida fica como está</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>Esta carta é de outra partida</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>Essa partida não está neste computador, e não é possível continuá-la a partir desta carta.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>%1 convida você para uma partida por carta</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>Esta partida ainda não está neste computador. %1 vai jogá-la contra %2?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Não, valeu</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>Jogar por carta</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>Para colocar uma jogada que chegou por carta, toque em Resposta e coloque-a lá.</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>O texto para enviar</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>Copie um de cada vez e cole no seu aplicativo de mensagens. O Rookling em si não envia nada.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar a imagem</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>A imagem foi copiada, pronta para colar.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copiar o texto</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>O texto foi copiado, pronto para colar.</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Salvar uma imagem</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Chame um adulto, por favor.</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>Um adulto pode deixar %1 entrar sem as figuras secretas.</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>Toque nas suas três figuras secretas, %1.</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>Essas não eram as suas figuras, %1. Tente de novo.</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>Esqueci</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>%1 também está aqui?</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>Esta partida continua quando a outra pessoa estiver aqui com você.</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>Sim, estamos aqui</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>%1 tem limite de tempo, então é um adulto que troca de jogador.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>Uma criança tem limite de tempo, então é um adulto que adiciona jogadores.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>Uma criança tem limite de tempo, então um adulto aprova quem vai jogar.</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>Limitar o tempo de jogo</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>A treinadora avisa antes, espera o exercício terminar ou salva a partida, e depois se despede.</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>Minutos por dia</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>Minutos jogados hoje: %L1.</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>Minutos restantes: %L1.</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>Com um limite, a trava dos adultos também aparece antes de esta criança passar a vez a um jogador sem figuras secretas.</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>Escolha três figuras, em ordem.</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>Figuras secretas</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>Com três figuras que ninguém mais conhece, esta criança entra para jogar sem passar pela trava dos adultos.</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>As figuras são: %1.</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Tempo de jogo</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>Entrar para jogar</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>Quero ver</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>Uma pessoa convida, e a outra entra.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Convidar</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>Abrir uma mesa para o seu amigo.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>Procurar a mesa do seu amigo.</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>Toque na mãozinha que acena para convidar. Se o seu amigo já fez isso, toque na lupa.</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>Toque aqui para convidar o seu amigo.</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>A partida fica do jeitinho que está.</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>%1 chegou. Vamos continuar!</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>Talvez %1 ainda não tenha visto o final, então estou procurando.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Chame um adulto, por favor.</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>As partidas entre dois computadores estão desativadas.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Ativar</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>O que você quer dizer?</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>Vamos dar um tempinho para o seu amigo.</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>Ouvir meu amigo</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>Silenciar meu amigo</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Outras partidas</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>Jogar em dois computadores</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>Permitir partidas entre dois computadores</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>Enquanto isto estiver desativado, o Rookling não usa a rede para nada.</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>As crianças podem trocar algumas frases prontas, como “Boa jogada!”.</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Outras redes</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>Um computador de fora da sua rede também pode entrar. Só uma escola com várias redes precisa disso.</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>Joguinhos</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>Estes são os joguinhos, com poucas peças. Toque em um para jogar.</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>Qual visual você quer?</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>Tabuleiro de historinha</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>Tabuleiro clássico</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personagens</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>Peças clássicas</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>Toque no tabuleiro e nas peças de que você gosta. Quando terminar, toque no xis.</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>Isto vem com uma figurinha.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>Tabuleiro de praia</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>Tabuleiro de neve</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>Sem chapéu</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Chapéu de festa</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Chapéu de pirata</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>Chapéu de mago</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>Mesa ilustrada</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>Mesa lisa</translation>
    </message>
</context>
<context>
    <name>rookling::MainWindow</name>
    <message>
        <source>Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again.</source>
        <translation>Outro Rookling está usando estes arquivos e não responde, então nada será salvo aqui. Feche os dois e abra de novo.</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>Tudo foi restaurado</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>O que havia aqui antes está guardado nesta pasta:</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>Nem tudo foi salvo ainda</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>O disco pode estar cheio ou bloqueado. Libere espaço ou salve um backup em outro disco, na página dos adultos. Se você sair agora, as últimas partidas e estrelas serão perdidas.</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>Manter aberto</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Chame um adulto, por favor.</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>Esta jogada não foi feita na partida.</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>É um erro.</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>Se nenhuma mesa aparecer</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>Os dois computadores precisam estar na mesma rede. O Wi-Fi de visitantes ou uma VPN costuma isolar um do outro.</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>No computador que convida, abra Segurança do Windows, depois “Firewall e proteção de rede” e “Permitir um aplicativo pelo firewall”. Escolha “Alterar configurações”, digite a senha de um administrador e marque o Rookling para o seu tipo de rede. A conta de uma criança não pode permitir isso.</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>Em cada Mac, abra Ajustes do Sistema, depois “Privacidade e Segurança” e “Rede Local”, e ative o Rookling. Se o firewall estiver ativado, permita o Rookling também em “Rede”, “Firewall”, “Opções”.</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>Se o computador que convida tiver um firewall, libere as portas UDP e TCP de 28764 a 28767.</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>Ajuda para adultos</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>O Rookling não consegue salvar em %1 no momento. O disco pode estar cheio ou bloqueado. Você pode continuar jogando, e ele voltará a salvar assim que possível.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>O arquivo %1 é de uma versão mais nova do Rookling. Ele fica intacto até você atualizar.</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>Alguns arquivos em %1 são de uma versão mais nova do Rookling. Eles ficam intactos até você atualizar.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>Não é possível ler o arquivo %1 no momento. Ele fica intacto.</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>Não é possível ler alguns arquivos em %1 no momento. Eles ficam intactos.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>O arquivo de %1 estava danificado ou sumiu, e não havia cópia em bom estado. O limite de tempo, o tempo de jogo, a viagem, a ajuda e as opções dessa pessoa se perderam. Confira tudo em Adultos.</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Um arquivo de %1 estava danificado ou sumiu, então a última cópia em bom estado foi restaurada.</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>O arquivo %1 estava danificado ou sumiu, então a última cópia em bom estado foi restaurada.</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>As estrelas que %1 ganhou em lições e desafios se perderam. O arquivo delas estava danificado, e não havia cópia em bom estado.</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Uma partida salva se perdeu. O arquivo dela estava danificado e foi separado: %1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Algumas partidas salvas se perderam. Os arquivos delas estavam danificados e foram separados em %1.</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Um dever de casa se perdeu. O arquivo dele estava danificado e foi separado: %1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Alguns deveres de casa se perderam. Os arquivos deles estavam danificados e foram separados em %1.</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Um item da lixeira se perdeu. O arquivo dele estava danificado e foi separado: %1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Alguns itens da lixeira se perderam. Os arquivos deles estavam danificados e foram separados em %1.</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>Outro programa fez cópias dos arquivos do Rookling em %1, como %2. O Rookling não mexe nelas nem as usa.</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>O arquivo de ajustes estava danificado, e não havia cópia em bom estado. O código da trava e os ajustes de idioma, tela e som se perderam. Defina tudo de novo em Adultos.</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>Quem vai jogar com você?</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>Toque na figura grande para jogar com %1, ou escolha um amigo na fileira de baixo.</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>Alguém ao meu lado</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>Se tem alguém ao seu lado, toque na mesa.</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>Toque aqui para jogar com %1.</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>Você ganhou a medalha deste amigo.</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>Quem está ao seu lado?</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>Visitantes podem escolher qualquer figura.</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Só jogar</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>Toque na figura dessa pessoa, ou no botão verde para jogar logo.</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>Em outro computador</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Lá longe</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>Jogue por carta, com a ajuda de um adulto.</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>Se o seu amigo também tem um computador, toque nas duas telas.</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>Quem prepara a partida por carta é um adulto.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Chame um adulto, por favor.</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>Quem está lá longe?</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>Depois de cada jogada, você envia uma imagem e um texto curto pelo seu aplicativo de mensagens. A outra pessoa não precisa ter o Rookling.</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>O nome da pessoa, como Vovó</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Nome da pessoa</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>%1 joga com as brancas</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>%1 joga com as pretas</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>O que você quer fazer?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Tabuleiro e peças</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>Ligar os sons</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>Desligar os sons</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>Vamos perguntar se %1 aceita um empate?</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>No empate, ninguém vence e ninguém perde.</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Sim, empate</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>Você pode continuar, recomeçar, encerrar a partida ou mudar o visual e os sons.</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>Vamos trocar de lugar?</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Trocar de lado</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>Trocar de adversário</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>Quem quer desfazer uma jogada?</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>Cores, relógio e jogo justo</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Trocar de lugar</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>Vamos virar o tabuleiro?</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Usar uma ficha</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Deixar este para depois.</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>Toque no botão verde para ver as jogadas.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>Jogue até o fim com %1!</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Jogar até o fim</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>Você assistiu à partida inteira.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>É a sua vez, %1.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Se precisar de ajuda, toque na lâmpada.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Estamos esperando %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Comemorar</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 desiste</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>Ir para a tela inicial. A partida fica guardada.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Opa</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>Desfazer a última jogada.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>Refazer a jogada que foi desfeita.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>Mostrar uma peça para mover e, depois, a jogada.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>Girar o tabuleiro.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Falar</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>Dizer alguma coisa para o seu amigo.</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>Recomeçar, encerrar a partida ou mudar o visual.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>Virar</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>Use uma ficha e troque de time.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Pensando</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Venceu</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1, com as brancas</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1, com as pretas</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>%n coroa conquistada.</numerusform>
            <numerusform>%n coroas conquistadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>Já fez %n.</numerusform>
            <numerusform>Já fez %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>Capturas, valendo %n ponto: %1.</numerusform>
            <numerusform>Capturas, valendo %n pontos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>O relógio marca %1.</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>Aperte para escolher quem joga aqui.</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>Toque para trocar</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>Seu pacote</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Enviar de novo</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Outras partidas</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Chame um adulto, por favor.</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>Quem envia cada jogada por carta é um adulto.</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>Quem coloca a resposta é um adulto.</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>Quem desfaz uma resposta errada é um adulto.</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>Desfazer resposta</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>Desfazer esta resposta?</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>A jogada feita depois dela também é desfeita.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>Sim, desfazer</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>É a sua vez na partida com %1. Toque no envelope.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintButtons</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Nenhuma impressora foi encontrada</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>Adicione uma impressora nas configurações deste computador, ou salve um PDF e imprima em outro lugar.</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>Enviado para impressão.</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>Não foi possível imprimir. Verifique a impressora ou salve um PDF.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Arquivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>Não foi possível gravar %1, e nada foi alterado. O disco pode estar cheio ou a pasta, protegida: tente outro local.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>Resumo de uma página</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>Todas as regras com seus diagramas, dois temas por página.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>Tudo aqui foi feito para ser lido em preto e branco.</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>Folha de desafios</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>Seis desafios, diferentes a cada vez, com as respostas em uma segunda página.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>Sabe mover as peças</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>Primeira partida inteira</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>Primeiro xeque-mate</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>Os movimentos e as regras deste jogador, para deixar ao lado de um tabuleiro de madeira.</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>Uma página em branco para anotar uma partida no tabuleiro de madeira.</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>Mostra o nome informado em Crianças ou, se não houver, uma linha para escrevê-lo.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parquinho</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>O que você quer imprimir?</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>O livro inteiro</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>Resumo de uma página</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Esta página</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSection</name>
    <message>
        <source>Mastered</source>
        <translation>Já domina</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>Nada ainda. Um tema é dominado quando a maior parte dele é resolvida sem ajuda.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Ainda é difícil</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Nada foi difícil até agora.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1: ajuda ou jogadas a mais em %L2 de %L3 já tentados. Erros: %L4. Dicas: %L5.</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>Próximos passos</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>Partidas e tempo</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>Paradas da viagem</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Figurinhas</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Dever de casa</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3: resolveu %L1 de %L2.</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>rookling::PromotionPicker</name>
    <message>
        <source>What will your pawn become?</source>
        <translation>O que o seu peão vai virar?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>Toque na peça que você quer. A dama é a mais forte.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleMakerPage</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>Título, se quiser</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>Tarefa, para ser lida em voz alta</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Comentário sobre esta jogada</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Criar um desafio</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Montar</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Opa</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>Passar</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>Jogadas na resposta: %L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>Aperte Passar quando a resposta estiver completa.</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>Jogue a resposta no tabuleiro, pelos dois lados. Sem resposta, o Rookling acha a melhor jogada ou deixa a criança jogar até o fim.</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>Se quiser, jogue uma resposta no tabuleiro. Sem resposta, a criança captura todas as peças ou joga o joguinho.</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>Quem recebe este desafio?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>Ele entra na série com este nome ou começa uma nova.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Nome da série</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>Nossos desafios</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>Esta série está cheia</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>Passe o desafio de novo, para uma série com outro nome.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>Esta tabela tem muitos desafios</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>Marque os temas que quiser, ou nenhum para misturar.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Mate em um</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Mate em dois</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Peça de graça</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Garfo</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Cravada</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Espeto</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Descoberto</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>Depois, escolha uma faixa de rating. A série terá até %L1 desafios.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Rating de %1 a %2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Resolvidos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>Aqui estão os desafios. Toque em uma figura para tentar alguns.</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>Para resolver: %L1</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>Escolhidos para você</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>Desafios avançados</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>Primeiros desafios</translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message>
        <source>Time for a rest</source>
        <translation>Hora de descansar</translation>
    </message>
    <message>
        <source>Shall we stop for now?</source>
        <translation>Vamos parar por enquanto?</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>Muito bem, %1!</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Parar por agora</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continuar</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>Você ganhou %n estrela.</numerusform>
            <numerusform>Você ganhou %n estrelas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>Você resolveu %n exercício.</numerusform>
            <numerusform>Você resolveu %n exercícios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>Você tem %n figurinha nova para o seu castelo.</numerusform>
            <numerusform>Você tem %n figurinhas novas para o seu castelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>Da próxima vez, a gente continua com “%1”.</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>Até a próxima!</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>Tudo vai ficar esperando você.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Ir para o início</translation>
    </message>
</context>
<context>
    <name>rookling::RuleBookPage</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Todas as páginas</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>Escolha uma figura para ver a regra dela.</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>Jogadas: %L1. Para três estrelas: %L2.</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>Estrelas: %L1 de 3</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>Súmula</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>Apague a última jogada da súmula.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>Jogada %1 das brancas</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>Jogada %1 das pretas</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>Faça as jogadas da sua súmula, dos dois times. Depois toque em Pronto.</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>Se a próxima jogada estiver errada, faça a certa.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida terminou.</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>Toque em Pronto, e a gente dá uma olhada nela.</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>Conte para mim como foi esta partida.</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>Contra quem você jogou?</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>Joguei de brancas</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>Joguei de pretas</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>Venci</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>Perdi</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>Este é o próximo passo.</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>Duas pessoas podem jogar lado a lado, com o tabuleiro girando a cada jogada ou frente a frente, com a tela deitada.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Frente a frente</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Letters and numbers stand around the board.</source>
        <translation>Letras e números aparecem ao redor do tabuleiro.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animações</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>As peças deslizam, e caem estrelas depois de uma vitória.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto maior</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>Palavras e botões ficam um quinto maiores.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>O Rookling ocupa a tela inteira.</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>Som e voz</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>Silenciar os sons</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>Jogadas, capturas e vitórias não fazem som, mas a treinadora ainda pode ler em voz alta.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>Define o volume dos sons e da voz.</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>Testar a voz</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>Oi! Eu sou a torrezinha. Vamos jogar xadrez.</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>O sistema de som ainda não respondeu.</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>O som está pronto.</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>Não há sons, porque esta cópia do Rookling não tem o Qt Multimedia.</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>Não há sons, porque nenhum dispositivo de áudio foi encontrado.</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>O sistema de voz ainda não respondeu.</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>Há uma voz pronta.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>A treinadora não pode falar, porque esta cópia do Rookling não tem o Qt TextToSpeech.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>A treinadora não pode falar, porque nenhuma voz foi encontrada para este idioma.</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>Há uma voz instalada, mas ela também precisa de um dispositivo de áudio.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>Estas são as vozes que este computador tem para este idioma.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>Define a velocidade da fala da treinadora.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais lenta</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápida</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>Leitor de tela</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>Este computador informa que há um leitor de tela ativo, então a treinadora deixa que ele fale. Alguns outros programas, como drivers de vídeo, dão o mesmo sinal.</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>Falar mesmo assim</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>A treinadora lê em voz alta, como se não houvesse leitor de tela.</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>Girar a cada jogada</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>A voz do próprio Rookling</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>Um texto longo. As teclas de seta rolam o texto.</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>Suas três figuras</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>Usar o chapéu</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>Usar o tabuleiro</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1, a próxima parada</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>Concluídos: %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>Nenhuma jogada chamou a atenção.</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>Toque no botão azul para ver cada jogada.</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>Deixa eu olhar esta partida.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Próximo momento</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>Deixa eu ver.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>Toque no botão azul para ver cada jogada, ou mova uma peça para testar a sua.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jogada %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Melhor jogada</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>O que você quer fazer?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começo</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Fazer anotação</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>Apagar esta jogada</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>Suas variantes, anotações e setas são salvas com a partida.</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>O que você testar aqui não fica salvo.</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>Arraste com o botão direito do mouse para desenhar uma seta, ou clique para fazer um círculo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>Tabuleiro de análise</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>As teclas de seta para a esquerda e para a direita percorrem a partida.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>Vá para a próxima jogada que vale a pena ver.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>Comece uma nova partida a partir desta posição.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>rookling::TallySection</name>
    <message>
        <source>Games between two people</source>
        <translation>Partidas entre duas pessoas</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>Manter um placar</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>Duas pessoas veem quantas vezes cada uma venceu, no começo e no fim das suas partidas.</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>A treinadora propõe jogos justos</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>Com base nos resultados de duas pessoas, a treinadora propõe um nível em que ambas têm chance de vencer.</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>Vamos jogar “%1”?</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Trocar cores</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>Peão oculto</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>Nesta partida não há en passant, porque está desativado para %1.</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>Nesta partida não há roque, porque está desativado para %1.</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>Esta partida tem roque de historinha, porque está ativado para %1.</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>Ninguém recebe ajuda extra.</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>Toque em um rosto para escolher quem recebe a ajuda.</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>Escolha o relógio.</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>%1 começa.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Tempos separados</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>Todas as peças</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>Minutos restantes hoje: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::TrailCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>rookling::VoiceButton</name>
    <message>
        <source>Read aloud</source>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>Ligar a voz</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>Desligar a voz</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>Ligar a voz</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>Adicionar jogador</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>Minutos de jogo: %L1.</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>Últimos sete dias</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>Foi uma semana de folga.</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>%1 já pode começar, e este cartão vai contar como está indo.</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>Ajuda e progresso</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, ajuda e progresso</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>Já sabe</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>O primeiro tema está em andamento.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Ainda é difícil</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Nada foi difícil até agora.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open it for %1</source>
        <translation>Abrir para %1</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>Próximos passos</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>“%1” já não fazia falta, e a criança escolheu desativar essa ajuda.</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>“%1” não faz falta há cinco partidas.</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>Menos ajuda</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>Exercícios e desafios resolvidos: %L1.</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>Oi! Qual é a sua figura?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>Oi! Eu sou a torrezinha. Toque na figura de que você mais gosta.</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>Toque na figura de que você mais gosta.</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>Quem está aqui?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Outra pessoa</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>Toque na sua própria figura.</translation>
    </message>
</context>
</TS>
