<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>pièce en main</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>déplacement possible ici</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>capture possible ici</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>en danger</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>à prendre sans risque</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>case barrée</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>case marquée</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>attaque %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>flèche vers %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>barrière</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>à l’intérieur de la barrière</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>obstacle</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>une erreur</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>cercle vert</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>cercle rouge</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>cercle bleu</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>cercle jaune</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>Échecs classiques</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>Capture du roi</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>Course de pions</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>Fou contre pions</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>Cavalier contre pions</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>Tour contre pions</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>Dame contre pions</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>Cartes mission</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>Mat avec dame et tour</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>Mat avec deux tours</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>Mat avec la dame</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>Mat avec une tour</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>Le fou glisse en diagonale et reste toujours sur sa couleur.</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>Capture l’autre pièce&#xa0;!</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>Capture toutes les autres pièces&#xa0;!</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>Capture toutes les pièces. Commence par une pièce que personne ne protège&#xa0;!</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>Roque&#xa0;! Déplace ton roi de deux cases vers la tour.</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>Regarde la flèche. Ton roi peut-il roquer maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>Ton roi est allé se promener, puis il est revenu. Peut-il roquer maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>Un seul côté est sans danger. Roque de ce côté&#xa0;!</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>Libère le chemin, puis roque&#xa0;!</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>Fais échec&#xa0;: attaque le roi&#xa0;!</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>Ton roi est-il en échec&#xa0;?</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>Touche la pièce qui fait échec.</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>Fais échec et mat en un coup&#xa0;!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Fais échec et mat en deux coups&#xa0;!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>Ce pion a filé à côté du tien. Prends-le en passant&#xa0;!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>Regarde la flèche. Ton pion peut-il prendre en passant maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>Échec&#xa0;! Capture la pièce qui attaque ton roi.</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>D’abord un pion au centre, puis les cavaliers et les fous sortent.</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>Mets un pion sur une des cases marquées au centre.</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>Sors un cavalier sur une case marquée.</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>Sors un fou sur une case marquée sans danger.</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>Laisse la pièce marquée à sa place, et protège-la avec une pièce amie.</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>Le roi fait un seul pas, du côté qu’il veut.</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>Le cavalier saute deux cases tout droit et une sur le côté.</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>Le pion marche tout droit, et il capture un pas en avant en diagonale.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>Un pion qui arrive tout au bout se change en dame, en tour, en fou ou en cavalier. À toi de choisir&#xa0;!</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>Change ton pion en dame, et garde-la à l’abri&#xa0;!</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>Va tout au bout, choisis une nouvelle pièce et pose-toi sur l’étoile&#xa0;!</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>Choisis la nouvelle pièce qui fait échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>La dame glisse en ligne droite et en diagonale.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>La tour glisse en ligne droite, aussi loin qu’elle veut.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>Une de tes pièces est en danger. Touche-la.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>Une de tes pièces est en danger. Sauve-la&#xa0;!</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>Touche la case claire dans le coin, de ton côté de l’échiquier.</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>Où commence la tour&#xa0;? Touche sa case.</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>Où commence le cavalier&#xa0;? Touche sa case.</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>Où commence le fou&#xa0;? Touche sa case.</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>Le roi commence à côté de la dame. Touche la case du roi.</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>Où commence le pion&#xa0;? Touche sa case.</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>Touche une case au-dessus de la lettre %1.</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>Touche une case de la rangée %1.</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>Trouve la case %1 et touche-la.</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>Regarde ton roi. Est-il mat, est-il pat, ou peux-tu encore jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>Fais échec et mat en un coup. Attention au pat&#xa0;!</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>Touche la pièce qui vaut le plus de points.</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>Regarde la flèche. Avec cette capture, est-ce que tu gagnes des points, fais un échange égal ou perds des points&#xa0;?</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>Fais la capture qui rapporte le plus de points&#xa0;!</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>Échec&#xa0;! Déplace ton roi.</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>Échec&#xa0;! Bloque-le avec une autre pièce.</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>Échec&#xa0;! Trouve comment sauver ton roi.</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>La tour</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>Le fou</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>La dame</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Le roi</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>Le cavalier</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>Le pion</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La capture</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>La mise en place</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>Le nom des cases</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>Points et échanges</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>À l’abri</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>L’échec</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Parer l’échec</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Échec et mat</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Mat ou pat&#xa0;?</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La promotion</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Le roque</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>La prise en passant</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>Les premiers coups</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>Attaque deux pièces à la fois, puis captures-en une&#xa0;!</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>Capture la pièce que personne ne protège&#xa0;!</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>Attaque une pièce qui sert de bouclier à son roi, puis capture-la&#xa0;!</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>Fais fuir une pièce importante, puis capture celle qui est derrière&#xa0;!</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Pièce à prendre</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>Sauve ta pièce</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>Mat en un coup</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>Fais une dame</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clouage</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilade</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>Évite le pat&#xa0;!</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>Mat en deux coups</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Piou</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>Sort de l’œuf, et rate presque toutes les captures.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Dotty</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>Adore tout attraper, et oublie de regarder avant.</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>Bourdon</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>Bourdonne partout, et ne voit pas les pièces au loin.</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>Boulon</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>Prend son temps, et sait finir une partie.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>Repère les petites ruses.</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>Toc</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>Prend bien soin de chaque pièce.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>Voit très loin à l’avance.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Braise</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>Joue comme un bon joueur de club.</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>Un jour, tu as joué ce coup. Maintenant, tu es l’autre équipe&#xa0;: fais échec et mat en deux coups&#xa0;!</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>Ça vient d’une de tes parties. Fais échec et mat en deux coups&#xa0;!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>Un jour, tu as joué ce coup. Maintenant, tu es l’autre équipe&#xa0;: fais échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>Ça vient d’une de tes parties. Trouve l’échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>Un jour, tu as joué ce coup. Maintenant, tu es l’autre équipe&#xa0;: gagne une pièce&#xa0;!</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>Ça vient d’une de tes parties. Gagne une pièce&#xa0;!</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>Ça vient d’une de tes parties. Sauve la pièce qui est en danger&#xa0;!</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>Ça vient d’une de tes parties. Un échec et mat se prépare. Empêche-le&#xa0;!</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>Dans mes parties</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>Regarde bien, et trouve le meilleur coup&#xa0;!</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>Pochette-surprise</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Tu te souviens&#xa0;?</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>Piou&#xa0;! On joue&#xa0;?</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>Piou&#xa0;! Où est passée ma pièce&#xa0;?</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>Oh&#xa0;! J’en ai trouvé une&#xa0;!</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>Waouh, tu en as, des idées&#xa0;!</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>Oh oh, mon pré devient tout petit&#xa0;!</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>Tu m’as eu&#xa0;! Piou, hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>Merci d’avoir joué avec moi&#xa0;!</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>Coucou&#xa0;! J’adore tout attraper&#xa0;!</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>Oups&#xa0;! J’ai oublié de regarder.</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>Ooh, c’était trop tentant&#xa0;!</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>Ooh, ça, c’était bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>Et maintenant, où je me sauve&#xa0;?</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>Tu m’as attrapée&#xa0;! Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>C’était rigolo&#xa0;! On recommence&#xa0;?</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>Bzz, bzz&#xa0;! Me voilà&#xa0;!</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>Bzz&#xa0;! Je n’ai rien vu venir.</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>Bzz, j’en ai butiné une&#xa0;!</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>Ce coup, c’est du miel&#xa0;!</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>Plus de place pour voler&#xa0;!</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>Tu as gagné&#xa0;! J’en bourdonne de joie&#xa0;!</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>Merci d’avoir butiné avec moi&#xa0;!</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>Bonjour. Rien ne presse.</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>Oh là là. J’ai été trop lent.</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>Un petit pas pour moi.</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>Lentement mais sûrement. J’aime ça.</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>Je suis serré comme dans ma coquille.</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>Tu as fini avant moi. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>Merci pour cette jolie partie.</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>Trois, deux, un, c’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>Fiou&#xa0;! Quelle vitesse&#xa0;!</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>Zoum&#xa0;! Celle-là, je l’avais repérée.</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>Quelle jolie ruse&#xa0;!</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>Je ne peux atterrir nulle part&#xa0;!</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>Tu as gagné&#xa0;! Tu brilles comme une étoile&#xa0;!</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>Quel voyage&#xa0;! Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>Tic, tac. C’est l’heure des échecs&#xa0;!</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>Sapristi&#xa0;! J’aurais dû la protéger.</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>Je vais prendre bien soin de celle-ci.</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>Ce coup arrive pile à l’heure&#xa0;!</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>Mes minutes sont comptées&#xa0;!</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>Tu as gagné, et c’est bien mérité&#xa0;!</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>Je n’ai pas vu le temps passer. Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>Bonjour&#xa0;! Je me demande ce qui nous attend.</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>Mon télescope n’a rien vu&#xa0;!</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>Celle-là, je l’ai vue scintiller.</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>Quelle idée lumineuse&#xa0;!</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>Mon ciel devient tout petit&#xa0;!</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>Tu as vu plus loin que moi&#xa0;!</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>Merci d’avoir exploré le ciel avec moi&#xa0;!</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>Bienvenue&#xa0;! Jouons une belle partie.</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>Bien vu&#xa0;! Tu as l’œil.</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>Un petit trésor pour ma grotte.</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>Ce coup fait des étincelles&#xa0;!</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>Plus de place pour mes ailes&#xa0;!</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>Tu as battu une dragonne&#xa0;! Je suis fière de toi.</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>Il faut du courage pour défier une dragonne. Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>Fou contre deux pions</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>Cavalier contre deux pions</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>Tour contre trois pions</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>Roi contre deux pions</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>La prairie</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>Le village</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>La forêt</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>La montagne</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>Le château</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>Une partie avec Dotty</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>Le ciel</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>Une partie avec Bourdon</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>Parties entre amis</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>Regarde la pièce marquée. As-tu plus d’attaquants qu’elle n’a de défenseurs&#xa0;?</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>Capture là où tu as plus d’attaquants qu’il n’y a de défenseurs&#xa0;!</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>Écarte une pièce du chemin d’une autre, puis capture&#xa0;!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Fais échec et mat en trois coups&#xa0;!</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>Mets-toi face à l’autre roi, avec une case entre vous&#xa0;!</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>C’est à toi. Ton roi peut-il rattraper le pion&#xa0;?</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>Entre dans le carré du pion&#xa0;!</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Une pièce qui sert de bouclier à son roi est clouée. Elle ne peut pas s’écarter, alors elle est facile à attraper.</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>Une pièce est clouée. Attaque-la encore, puis capture-la&#xa0;!</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>Un défenseur cloué ne peut pas reprendre. Capture la pièce qu’il protège&#xa0;!</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>La dame l’enferme, mais lui laisse une case. Son roi à elle s’approche. Échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>La pièce que tu veux est protégée&#xa0;? Capture d’abord son défenseur. Après, plus personne ne veille sur elle.</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>Capture le défenseur, puis la pièce qu’il protégeait&#xa0;!</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>La tour attend que les rois soient face à face. Et là, c’est échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>L’autre équipe menace de faire échec et mat. Empêche-la&#xa0;!</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Empêche le mat</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’escalier</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Mat avec la dame</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Mat avec une tour</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Les mats célèbres</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Bien commencer</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Attaquants et défenseurs</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La fourchette</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Le clouage</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>L’enfilade</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>L’attaque à la découverte</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Enlève le défenseur</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>Le carré du pion</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>Tour express</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>Réussis trois exercices avec la tour.</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>Glissade en biais</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>Dans tous les sens</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>Un pas royal</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>Saut d’obstacles</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>Réussis trois exercices avec le cavalier.</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>En avant, pion&#xa0;!</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Attrapée&#xa0;!</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>Capture une pièce dans une partie.</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Mon voyage</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>Prairie explorée</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>Termine la prairie dans ton voyage.</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>Village exploré</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>Termine le village dans ton voyage.</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>Forêt explorée</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>Termine la forêt dans ton voyage.</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>Montagne explorée</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>Termine la montagne dans ton voyage.</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>Château exploré</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>Termine le château dans ton voyage.</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>Ciel exploré</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>Termine le ciel dans ton voyage.</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>Un bocal d’étoiles</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Étoile filante</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Les amis</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>L’œuf de Piou</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>Gagne une partie contre Piou.</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>La feuille de Dotty</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>Gagne une partie contre Dotty.</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>Le miel de Bourdon</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>Gagne une partie contre Bourdon.</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>La course de Boulon</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>Gagne une partie contre Boulon.</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>Le décollage de Fizz</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>Gagne une partie contre Fizz.</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>L’horloge de Toc</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>Gagne une partie contre Toc.</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>Les étoiles de Nova</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>Gagne une partie contre Nova.</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>Le trésor de Braise</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>Gagne une partie contre Braise.</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>Coups malins</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Échec&#xa0;!</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>Fais échec dans une partie.</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>À l’abri au château</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>Roque dans une partie.</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>Comme il a grandi&#xa0;!</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>Dans une partie, amène un pion tout au bout et change-le en une autre pièce.</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>Pion rusé</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>Fais une prise en passant dans une partie.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Une fourchette&#xa0;!</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>Clouée&#xa0;!</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>En brochette</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>Coucou, me voilà&#xa0;!</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>Attrape-roi</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>Capture le roi dans le jeu Capture du roi.</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>Pion de course</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>Cinq couronnes</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>Gagne une partie de Cartes mission.</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>Mon premier mat</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>Fais échec et mat dans une partie.</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>Derrière le mur</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>Cheval champion</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>En haut de l’escalier</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>Fais échec et mat à un roi tout seul dans les Petits jeux.</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>N’abandonne jamais</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Tiens bon</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>Après la pluie</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>C’est mieux à deux</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Termine une partie avec une autre personne.</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>Poignée de main</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>Fais une partie nulle.</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>Dix parties</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>Joue dix parties jusqu’au bout.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>Essaie encore</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>Détective en herbe</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Résous une énigme.</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>Magie des énigmes</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>Résous 25 énigmes.</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>As des énigmes</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>Résous 100 énigmes.</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>En haut, en bas, ou sur les côtés, la tour glisse tout droit, sans jamais tourner&#xa0;!</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>En diagonale, le fou file de bon cœur, et reste toujours sur sa couleur.</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>Tout droit ou en biais, aussi loin que ça lui chante, la dame passe comme une étoile filante&#xa0;!</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>Un seul petit pas, de n’importe quel côté&#xa0;: le roi est important, il n’est jamais pressé.</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>Deux cases tout droit, et une sur le côté. Hop là, cavalier, c’est à toi de sauter&#xa0;!</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>Le pion marche tout droit, sans jamais reculer, et c’est en diagonale qu’il croque son goûter&#xa0;!</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>Le grand atchoum</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>Touche le nuage.</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>Touche-moi, s’il te plaît&#xa0;!</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>Tout droit</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>Crac&#xa0;! Voilà Piou, un poussin mécanique. Piou me regarde longtemps, longtemps, et dit&#xa0;: «&#xa0;Maman&#xa0;!&#xa0;» Non, Piou. Je suis une tour.</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>Un thé en diagonale</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>Voici Fou, la tête en bas dans un buisson. «&#xa0;Je l’ai fait exprès&#xa0;», dit-il. Piou regarde les pieds qui dépassent et dit&#xa0;: «&#xa0;Maman&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>Fais glisser Fou jusqu’à la théière.</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>Fais glisser le jumeau jusqu’à la tasse.</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>La dame est pressée</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>«&#xa0;Tu en as mis, du temps&#xa0;!&#xa0;» dit-elle à la balle. «&#xa0;Maman&#xa0;!&#xa0;» dit Piou. «&#xa0;Appelle-moi Votre Majesté&#xa0;», dit la Dame. «&#xa0;Oui, Maman&#xa0;», dit Piou.</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>La pantoufle perdue</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>Tout ça pour une carotte</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>Aide Cavalier à sortir d’un bond.</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>Saute pour attraper la carotte&#xa0;!</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>Saute encore.</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>Encore un saut&#xa0;!</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>Le plus petit</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>Prends la fraise, en diagonale.</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>Touche le chapeau.</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>Courrier express</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>Il y a quelque chose dans le buisson. Touche-le.</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>Fais-moi glisser jusqu’au village.</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>Sept pions et pas de sieste</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>Touche la marmite de soupe.</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>Fais sonner la cloche.</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>Ding, dong&#xa0;! Les voilà tous. L’un d’eux a une nouille sur l’oreille, et il veut la garder.</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>Fais faire un grand premier pas à un pion.</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>Dotty, repose ça&#xa0;! Dotty repose le drapeau. Et la cloche. Et une botte, et un gâteau, et un mouton.</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>«&#xa0;Jouez avec nous, dit Dotty. Après, les pions seront assez fatigués pour rentrer.&#xa0;» On y va&#xa0;? Tiens bien tes chaussettes, sinon Dotty les chipera aussi.</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>Une couronne pour Pion</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>Aide Pion à faire un pas.</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>Plus qu’un pas&#xa0;!</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>Un pion qui arrive tout au bout se change en dame&#xa0;! «&#xa0;Je vous l’avais bien dit&#xa0;: j’étais loin, c’est tout&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>Dotty cache quelque chose. Touche Dotty.</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>Merci. En route, sur la pointe des pieds. Enfin, Cavalier fait ce qu’il peut.</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>Regarde avant de prendre</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>Touche Bourdon pour lui dire bonjour.</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>Fais-moi glisser sur le pion prune.</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>Saute sur l’autre pion.</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>Mais moi, je protégeais Cavalier&#xa0;! Fais-moi monter.</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>Attrapée à ton tour&#xa0;! Les amis veillent les uns sur les autres. On commence à être très serré, sur ce tronc.</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>Le champion de cache-cache</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>Tu le trouves&#xa0;? Touche-le.</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>«&#xa0;Je ne suis pas là, dit le Roi Prune. Je suis un arbre.&#xa0;» Bourdon s’excuse, et se pose sur sa plus haute branche.</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>Essaie d’attraper la clé.</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>Oh non. Touche le nuage.</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>Atchoum&#xa0;! Les pois du champignon s’envolent. Et le Roi Prune s’envole aussi, jusqu’en haut de la montagne.</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>«&#xa0;Courrier express&#xa0;! crie Boulon. Poussez-vous, ou je vous écrase&#xa0;!&#xa0;» Nous avons tout le temps de nous pousser.</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>Le bonhomme de neige couronné</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>On monte, on monte, on monte. Il fait si froid que le thé s’est changé en glaçon. Le Roi a très froid à un pied. Il ne comprend toujours pas pourquoi.</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>Qui est-ce&#xa0;? Touche pour voir.</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>Touche le bonhomme de neige, juste derrière elle.</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>«&#xa0;Je ne suis pas là non plus&#xa0;», dit le bonhomme de neige. Et toute sa neige dégringole.</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>Fais-moi glisser jusqu’à mes amis.</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>Ah. Voilà comment. Je n’ai pas besoin de le faire toute seule.</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>Quand une pièce attaque le roi, ça s’appelle un échec. C’est comme si elle disait&#xa0;: «&#xa0;Attention, Votre Majesté, j’arrive&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>Fais-moi monter jusqu’à la rangée du haut.</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>Aide-le à s’échapper.</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>«&#xa0;Raté&#xa0;!&#xa0;» dit-il, et il fait une petite danse. Ce n’est pas une belle danse.</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>Fais-moi descendre, pour lui refaire échec.</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>Échec&#xa0;! La deuxième façon, c’est de se cacher derrière un ami. «&#xa0;N’importe lequel fera l’affaire&#xa0;», dit le Roi Prune.</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>Fais glisser le fou prune entre nous deux.</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>Aide le pion prune à capturer Cavalier.</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Pas de sortie</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>Fais monter la Dame de deux cases.</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>Aide-le à aller dans le coin.</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>«&#xa0;À toi, petite tour&#xa0;», dit la Dame. Moi&#xa0;? Mais je ne sais que balayer&#xa0;! «&#xa0;Eh bien, balaie la rangée du haut&#xa0;», dit-elle.</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>Fais-moi glisser tout en haut.</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>Échec&#xa0;! Peut-il s’échapper&#xa0;? Non. Peut-il se cacher derrière un ami&#xa0;? Non. Peut-il me capturer&#xa0;? Non, je suis bien trop loin.</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>Touche-le, pour voir s’il peut sortir.</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Bien joué</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>Le Roi Prune ferme les yeux très fort. «&#xa0;J’ai perdu, dit-il. Ça y est. Il va se passer quelque chose de terrible.&#xa0;» Tout le monde attend.</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>Touche-le tout doucement.</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>«&#xa0;C’est tout, dit notre Roi. Moi, je perds tous les jours. Après, on se serre la main et on dit&#xa0;: bien joué.&#xa0;» Ça prend un moment, car les rois n’ont pas de mains.</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>Maintenant, apporte-moi la clé.</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>«&#xa0;Bien joué, dit le Roi Prune. On en refait une&#xa0;?&#xa0;» Oui, au château&#xa0;! Mais la descente est longue, et les rois sont si lents.</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>Mets notre Roi sur la luge.</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>C’est parti&#xa0;! Pour la toute première fois, un roi va plus vite qu’un escargot. On le sait, parce qu’on double Boulon en chemin.</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Enfin à la maison</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>Apporte la clé jusqu’à la porte.</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>Clic&#xa0;! La porte s’ouvre. Toc note l’heure, puis note le temps qu’il a fallu pour noter l’heure.</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>Quel bazar a mis cet atchoum&#xa0;! Il y a un gâteau dans la fontaine. Il y a une botte sur le drapeau. Et ce mouton, comment est-il arrivé là&#xa0;?</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>Touche le mouton.</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>Balaie les feuilles.</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>Ce soir, il y aura une vraie partie. Tout le monde crie hourra. Moi aussi, mais pas très fort. Je regarderai sans doute de derrière mon seau.</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>Chacun sa place</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>«&#xa0;Chacun a sa maison sur l’échiquier, dit Toc. Il faut une case claire dans le coin, près de ta main droite. Et les tours habitent dans les coins.&#xa0;»</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>Mets la grande tour dans son coin.</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>Les cavaliers habitent à côté des tours, et les fous à côté des cavaliers. Cavalier y arrive en onze sauts seulement.</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>Mets la Dame sur sa couleur.</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>Une dame claire va sur une case claire, assortie à sa robe. Le Roi se met à côté, pour qu’elle l’ait à l’œil.</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>Mets le Roi à côté de la Dame.</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>Les pions se mettent devant, bien en rang. Notre Pion est redevenu un pion. Quand on est une dame, on court beaucoup trop.</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>Les pièces prune se rangent de l’autre côté. Toc compte tout le monde. Et son réveil se met à sonner. Il manque quelqu’un&#xa0;!</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>Touche le coin vide.</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>Pourquoi tout le monde me regarde&#xa0;? «&#xa0;Ce coin est pour une tour, dit la Dame. Une tour courageuse, qui nous a tous retrouvés et ramenés à la maison.&#xa0;»</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>S’il te plaît, tu veux bien m’y mettre&#xa0;?</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>C’est ma taille&#xa0;! Pile ma taille&#xa0;! Je n’ai jamais été trop petite. C’est juste que personne n’avait essayé.</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>Une vraie partie</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>Les trompettes sonnent. C’est ma toute première vraie partie, et mon vœu se réalise&#xa0;! C’est toujours notre équipe qui commence.</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>Avance un pion au centre.</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>C’est un bon début. Un pion prune vient dire bonjour. Les voilà nez à nez, et chacun fait sa grimace qui fait peur.</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>Fais sortir Cavalier d’un bond.</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>Les cavaliers sortent. Les fous sortent. Moi, j’attends, j’attends. Les tours savent très bien attendre. C’est à moi&#xa0;? Et maintenant, c’est à moi&#xa0;?</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>Après la partie, le Roi dit que je suis la meilleure petite tour du royaume. Il se prépare à me saluer très, très bas.</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>Touche le Roi pour l’aider.</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>Ploc&#xa0;! «&#xa0;Ma pantoufle&#xa0;! s’écrie-t-il. Qui l’a mise là-haut&#xa0;? Pourquoi personne ne m’a rien dit&#xa0;?&#xa0;» Tout le monde regarde les nuages. Et les nuages font&#xa0;: Ah. Ah.</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>Oh non, encore&#xa0;! Tenez bien vos couronnes&#xa0;! Quelqu’un doit monter là-haut pour arrêter ces atchoums. Et je crois bien que ce quelqu’un, c’est nous.</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>En route pour le ciel</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>Comment fait-on pour monter au ciel&#xa0;? Cavalier essaie de sauter. Deux vers le haut, un sur le côté, et plouf, dans la fontaine.</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>Touche la fusée.</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>Voici Fizz. Personne ne va plus vite&#xa0;! «&#xa0;Accrochez-vous, dit Fizz. Je compte de dix à zéro. Dix. Oh, c’est trop long&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>Envoie Fizz dans le ciel&#xa0;!</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>Nous voilà tous dans le ciel, et le Roi n’a même pas fini de s’asseoir.</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>Ici, le sol est en nuages. Piou lève les yeux vers la grosse lune qui brille. Tu sais ce que Piou va dire.</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>Touche Piou.</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>«&#xa0;Maman&#xa0;!&#xa0;» Soudain, derrière le plus gros nuage, quelque chose renifle très fort. Ça a l’air énorme. Ça a l’air d’avoir des dents.</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>«&#xa0;Et si on apprenait d’abord quelques ruses&#xa0;?&#xa0;» dit Fizz. Oui, plein de ruses. Des très longues. Je n’ai pas peur. Je tremblote toujours comme ça.</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>Fais glisser le Roi de deux cases vers moi.</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>Et hop, je saute par-dessus&#xa0;! Moi qui ne sais pas sauter&#xa0;! Ça s’appelle le roque. Le Roi est à l’abri dans son coin, et il réclame une histoire pour s’endormir.</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>Fais sauter Cavalier entre les deux.</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>Échec&#xa0;! Cavalier attaque le roi et la tour. «&#xa0;Sauvez-moi&#xa0;!&#xa0;» dit la tour. «&#xa0;Moi d’abord&#xa0;!&#xa0;» dit le Roi Prune.</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>Aide le Roi Prune à s’échapper.</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>Le roi est à l’abri. Mais ils ne peuvent pas se sauver tous les deux en un seul coup, et la tour prune vient de le comprendre.</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>Capture la tour prune.</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>Attrapée&#xa0;! Pour la toute première fois, ce n’est pas Cavalier qui sort du jeu. Il est si étonné qu’il va quand même s’asseoir sur le tronc.</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>Le dernier atchoum</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>Voici le plus gros nuage. Tous mes amis sont derrière moi. Très loin derrière moi. Je respire un grand coup.</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>Écarte le nuage.</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>Une dragonne&#xa0;! «&#xa0;Je m’appelle Braise, dit-elle en reniflant. Je voulais juste vous regarder jouer. Mais chaque fois que je me penche, mon nez me chatouille.&#xa0;»</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>Qu’est-ce qu’elle a sur le nez&#xa0;? Touche pour voir.</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>Une plume&#xa0;! Je l’enlève d’un coup de balai. Oh non, ça chatouille encore plus. Ah. Ah. Ça va être le plus gros atchoum de tous&#xa0;!</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>«&#xa0;Courrier express, dit une petite voix. Un colis pour Braise.&#xa0;» C’est Boulon&#xa0;! Il a fait tout ce chemin, et il arrive juste à temps.</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>Vite, ouvre le colis&#xa0;!</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>C’est un mouchoir, grand comme un lit&#xa0;!</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>Mets-le devant son nez.</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>Ah. Ah. Tchoum. C’est le plus petit éternuement du monde. Il renverse un seul pion. «&#xa0;Maman&#xa0;!&#xa0;» dit Piou. «&#xa0;D’accord&#xa0;», dit Braise.</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>«&#xa0;Personne ne m’invite jamais à jouer, dit Braise. On me dit que je suis trop grande.&#xa0;» Je connais ça, mais à l’envers. Viens chez nous&#xa0;!</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>Depuis, on joue tous les jours, les grands, les petits, et le mouton. Parfois on gagne, parfois on perd. Et on dit toujours&#xa0;: bien joué.</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>Regarde, l’étoile à vœux est revenue&#xa0;! Touche-la.</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>Capture-les toutes</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>On écrit d’abord qui capture, puis une croix, puis la case.</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>Oups&#xa0;! J’ai sautillé trop vite&#xa0;!</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>Piou&#xa0;! Ça chatouille&#xa0;!</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>Avant, j’habitais dans un œuf&#xa0;!</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>Attention à mon duvet&#xa0;! Piou, piou&#xa0;!</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>Hiii&#xa0;! Tu as repéré mon roi&#xa0;!</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>Oups&#xa0;! J’ai joué sans regarder&#xa0;!</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>Hi hi&#xa0;! Tu comptes mes pois&#xa0;?</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>Youhou&#xa0;! Mes pieds sont des roues&#xa0;!</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>Oh, un doigt&#xa0;! Je peux l’attraper&#xa0;?</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>Bzz&#xa0;! Mon roi est tout affolé&#xa0;!</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>Oups&#xa0;! J’ai filé trop tôt&#xa0;!</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>Bzzz&#xa0;! Tu chatouilles mes rayures&#xa0;!</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>Tu es une fleur&#xa0;? Non&#xa0;? Tant pis&#xa0;!</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>Je bourdonne, car j’oublie les paroles&#xa0;!</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>Oh là là. Mon roi doit se réveiller.</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>Aïe. Pour une fois, j’ai fait trop vite.</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>Hi. Hi. Même mon rire est lent.</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>Toc, toc. Oui, je suis à la maison.</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>J’ai fait la course avec un caillou. Il a gagné.</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>Bip, bip&#xa0;! Mon roi a besoin d’aide&#xa0;!</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>Oups&#xa0;! J’ai décollé trop tôt&#xa0;!</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>Hé&#xa0;! C’est mon bouton de décollage&#xa0;?</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>Trois, deux, un, atchoum&#xa0;!</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>Hi hi&#xa0;! Ça pétille de partout&#xa0;!</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>Dring, dring&#xa0;! Debout, mon roi&#xa0;!</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>Oh là là&#xa0;! Il me fallait une minute de plus.</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>Tic, tac, guili-guili&#xa0;!</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>C’est l’heure du goûter&#xa0;? Toujours&#xa0;!</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>Coucou&#xa0;! Oh, pardon.</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>Par mes étoiles&#xa0;! Tu as trouvé mon roi&#xa0;!</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>Oups&#xa0;! J’étais dans la lune.</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>Oh&#xa0;! Vu d’ici, ton doigt est énorme&#xa0;!</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>Brille, brille, ça chatouille&#xa0;!</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>Pouic&#xa0;! C’est une étoile filante&#xa0;?</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>Oh oh&#xa0;! Tu oses poursuivre mon roi&#xa0;!</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>Hum. J’avais de la fumée dans les yeux.</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>Ho, ho&#xa0;! Même les dragons sont chatouilleux.</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>Attention&#xa0;! Quand j’éternue, je grille des tartines.</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>Groar&#xa0;! Ça veut dire bonjour en dragon.</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>La dame claire commence sur une case claire. Touche cette case.</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>La dame foncée commence sur une case foncée. Touche cette case.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Aire de jeux</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>Capture-les toutes&#xa0;!</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>Touche tout ce que cette pièce peut capturer&#xa0;!</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>Touche ta pièce qui est en danger&#xa0;!</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>Où cette pièce fait-elle échec&#xa0;?</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>Où cette pièce fait-elle échec et mat&#xa0;?</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>Dans une partie, attaque deux grandes pièces à la fois, depuis une case sûre.</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>Dans une partie, cloue une grande pièce, depuis une case sûre.</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>Dans une partie, prends deux grandes pièces en enfilade, depuis une case sûre.</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>Dans une partie, écarte une pièce pour qu’une autre attaque une grande pièce.</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>Dans une partie, fais échec et mat à un roi coincé derrière ses pions.</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>Dans une partie, fais échec et mat avec un cavalier.</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>Prends beaucoup de retard dans une partie, et attrape quand même le roi.</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>Termine une autre partie après une défaite.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Mouton</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>Bêê&#xa0;! Quel balai&#xa0;?</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>Le Roi Prune</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>Je ne suis pas là. Je suis une lampe.</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Un cerf-volant</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>Une mare aux canards</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>Une balle</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>Un papillon</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>Une théière</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Des fleurs</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>Un parapluie</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Une fontaine</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>Une citrouille</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>Une cloche</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Un ballon</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>Un épouvantail</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>Un pommier</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>Une luge</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>Un bonhomme de neige</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>Un hibou</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Des biscuits</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>Demande à un adulte de poser des raisins secs sur un vrai échiquier. Va les chercher avec ta tour&#xa0;!</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>Sur un vrai échiquier, fais une course de cavaliers avec un adulte, jusqu’à l’autre bout&#xa0;!</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>Sur un vrai échiquier, fais une Course de pions avec un adulte&#xa0;!</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>Sur un vrai échiquier, joue à la Capture du roi avec un adulte&#xa0;!</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>Sur un vrai échiquier, piège le roi d’un adulte avec tes deux tours&#xa0;!</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>Sur un vrai échiquier, montre à un adulte où habite chaque pièce&#xa0;!</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>Sur un vrai échiquier, joue une partie entière avec un adulte&#xa0;!</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>Chasse aux tours</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>Attrape-fous</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>Dame en fuite</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>Course de rois</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>Cavaliers et drapeau</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>Passe le roi</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>Demi-équipe</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>Quelqu’un a la tête en bas dans un buisson. Qui ça peut bien être&#xa0;?</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>Quelqu’un est très pressé. Qui ça peut bien être&#xa0;?</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>J’entends ronfler. Qui ça peut bien être&#xa0;?</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>J’entends une toute petite voix. Qui ça peut bien être&#xa0;?</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>Quelque chose barbote dans la marmite de soupe&#xa0;!</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>Dotty a encore chipé quelque chose. Qu’est-ce que ça peut bien être&#xa0;?</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>Quelque chose bourdonne dans la forêt sombre&#xa0;!</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>Pourquoi ce bonhomme de neige a-t-il une couronne&#xa0;?</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>La Dame a un plan secret&#xa0;!</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>On est presque à la maison. Qui garde la porte&#xa0;?</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>Le Roi et moi, on a une ruse à te montrer&#xa0;!</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>Piou t’attend pour une vraie partie d’échecs&#xa0;!</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>Comment va-t-on monter jusqu’au ciel&#xa0;?</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>tasse</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>Va chercher la tasse&#xa0;!</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>Va chercher les tasses&#xa0;!</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>Chaque fou a sa couleur. Va chercher les tasses&#xa0;!</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>Va tout chercher, mais évite les cases surveillées&#xa0;!</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>Regarde avant de capturer&#xa0;! Un pion protège l’autre, alors la tour prend d’abord le protecteur.</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>Le roi fait deux pas, et la tour saute par-dessus lui. Aucun des deux ne doit avoir bougé avant.</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>La tour attaque le roi. C’est un échec&#xa0;! Il doit se mettre à l’abri tout de suite.</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>Le roi est en échec, et rien ne peut le sauver. C’est échec et mat, et c’est gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>Compte avant de capturer. Avec deux attaquants contre un protecteur, la dernière capture est pour toi.</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>Une pièce s’écarte, et celle qui est derrière attaque. C’est une attaque à la découverte&#xa0;!</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>Un pion file à côté du tien. Tu peux le capturer tout de suite, sur la case qu’il a sautée&#xa0;: c’est la prise en passant&#xa0;!</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>Une fourchette attaque deux pièces à la fois. Une seule peut se sauver.</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>oreiller</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>Va chercher l’oreiller&#xa0;!</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>Va chercher les oreillers&#xa0;!</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carotte</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>Galope jusqu’à la carotte&#xa0;!</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>Galope jusqu’aux carottes&#xa0;!</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>Deux tours grimpent comme deux pieds sur un escalier. L’une surveille une rangée, et l’autre fait échec.</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>Certains mats reviennent très souvent. Ce roi est coincé derrière ses propres pions.</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>Sors chaque cavalier et chaque fou en un seul coup, et fais attendre ta dame. La leur sort trop tôt, et se fait chasser.</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>Mets les rois face à face, avec une case entre eux, et l’autre roi doit céder le passage. C’est l’opposition.</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>Imagine un grand carré, du pion jusqu’au bout de l’échiquier. Si le roi y entre, il rattrape le pion.</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fraise</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>Va chercher la fraise&#xa0;!</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>Fais deux pas d’un coup&#xa0;!</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>Un pion ne recule jamais. Va chercher les fraises&#xa0;!</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>Va chercher les fraises&#xa0;!</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>Capture pour contourner la citrouille&#xa0;!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>Regarde la flèche. Ton roi a-t-il le droit d’aller là&#xa0;?</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>gâteau</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>Va chercher le gâteau&#xa0;!</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>Va chercher les gâteaux&#xa0;!</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>œuf</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>Glisse jusqu’au balai&#xa0;!</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>balai</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>Va chercher l’œuf&#xa0;!</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>Va chercher les œufs&#xa0;!</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>Une pièce en danger peut se sauver, ou un ami peut la protéger. Ici, le pion protège le cavalier.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>Les tours vont dans les coins, puis les cavaliers, puis les fous. Chaque dame se met sur sa couleur.</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>Une enfilade attaque une pièce importante. Quand elle s’écarte, tu captures celle de derrière.</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>Chaque case a un nom&#xa0;: la lettre qui est en bas, puis le chiffre qui est sur le côté. La tour glisse en e4.</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>Le roi n’est pas en échec, mais rien ne peut bouger. C’est pat, et personne ne gagne.</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>Attention&#xa0;! La dame et le fou visent à côté du roi&#xa0;: c’est le coup du berger. Un pion barre le chemin.</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>Un pion vaut 1 point, un cavalier ou un fou 3, une tour 5 et la dame 9.</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>Il y a trois façons de parer un échec. Bloque le chemin. Capture l’attaquant. Déplace le roi&#xa0;!</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>Va tout chercher&#xa0;!</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>Trouve un chemin sûr pour y aller&#xa0;!</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>Gagne deux fois à Attrape-fous.</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>Gagne deux fois à «&#xa0;Dame en fuite&#xa0;».</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>Gagne deux fois la Course de rois.</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>Gagne deux fois à «&#xa0;Passe le roi&#xa0;».</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>Mes premières parties</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>Joue trois parties jusqu’au bout.</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>Gagne 120 étoiles dans les leçons et les énigmes.</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>Gagne 400 étoiles dans les leçons et les énigmes.</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>Gagne deux fois une Course de pions.</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>Réussis vingt exercices que tu avais d’abord ratés.</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>Je suis la petite tour. Je suis trop petite pour les échecs, alors je balaie. Je rêve d’une vraie partie&#xa0;! Mais quel est ce bruit&#xa0;? Ah. Ah.</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>Atchoum&#xa0;! C’est le plus gros éternuement du monde. Envolées, toutes les pièces. Envolé, mon balai&#xa0;!</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>Mon balai&#xa0;! Oh non, c’est déjà la nuit&#xa0;! Il fait tout noir, et ça sent le savon.</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>Oh. C’était mon seau. Tu m’aides à retrouver toutes les pièces&#xa0;? Regarde, un œuf. Pourquoi fait-il tic-tac&#xa0;?</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>Fais-moi glisser jusqu’à l’œuf.</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>Fais-moi glisser jusqu’au mouton.</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>Les tours ne savent pas sauter. J’agite mon balai devant le mouton. Le mouton réfléchit. Puis le mouton mange mon balai.</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>Un panier d’œufs</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>Que d’œufs&#xa0;! Piou les appelle tous Maman.</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>Va en chercher encore&#xa0;!</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>Sors-le de là&#xa0;!</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>Plop&#xa0;! Fou a bien besoin d’une tasse de thé. Il ne glisse qu’en diagonale.</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>Mais la tasse est sur une case foncée. Il ne pourra jamais, jamais s’y poser. Voici son jumeau&#xa0;!</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>Alors l’un a tout le thé, et l’autre a la tasse. Chez eux, le goûter dure toujours très longtemps.</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>Des tasses pour tous</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>Que de tasses&#xa0;! Maintenant, tout le monde peut venir prendre le thé.</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>Quelque chose passe à toute vitesse. C’est la Dame, notre reine, et elle est pressée&#xa0;!</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>Fais-la glisser jusqu’au parapluie.</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>Elle peut aller tout droit, comme moi, et en diagonale, comme Fou.</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>Et maintenant, au gâteau&#xa0;!</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>La Dame est si rapide qu’elle se fait des passes toute seule.</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>Touche la balle.</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>Du gâteau pour la Dame</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>Du gâteau pour tout le monde&#xa0;! Mais où est le Roi&#xa0;? «&#xa0;Il n’a pas pu aller bien loin, dit la Dame. Ça ne lui est jamais arrivé.&#xa0;»</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>On entend ronfler. Le Roi a dormi pendant tout l’atchoum&#xa0;!</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>Réveille-le&#xa0;!</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>«&#xa0;C’est l’heure de manger&#xa0;? demande-t-il. Et qui a pris ma pantoufle&#xa0;?&#xa0;» Chut, ne dis rien.</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>Aide-le à faire un pas.</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>«&#xa0;Quelle longue promenade&#xa0;! dit-il. C’est quand qu’on arrive&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>Encore un pas&#xa0;!</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>Il cherche sa pantoufle sous le mouton. Le mouton se retient de rire.</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>Et maintenant, à l’oreiller&#xa0;!</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>Trois pas entiers&#xa0;! Le Roi est la pièce la plus importante, alors on le protège. Même quand il ronfle.</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>Une pile d’oreillers</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>Que d’oreillers&#xa0;! Le Roi veut tous les essayer.</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>C’est Cavalier&#xa0;! «&#xa0;Il est coincé pour toujours, dit Fou. Quand il y a un mouton, personne ne passe.&#xa0;»</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>Cavalier peut sauter par-dessus tout le monde&#xa0;! Et voilà qu’il voit une carotte, juste à côté de lui.</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>Oups. Cavalier ne sait pas faire un petit pas. Il lui faut la moitié de la nuit pour se mettre au lit.</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>Encore raté&#xa0;! La carotte commence à se croire tranquille.</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>Croc&#xa0;! Trois sauts pour avancer d’une case. «&#xa0;Et encore, j’ai pris le raccourci&#xa0;», dit Cavalier.</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>Un panier de carottes</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>Cavalier partage tes carottes&#xa0;: une pour moi, et tout le reste pour lui.</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>C’est Pion, et il est minuscule. «&#xa0;Je ne suis pas petit, dit-il. Je suis loin, c’est tout.&#xa0;»</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>Son premier pas peut faire deux cases&#xa0;!</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>Une citrouille barre le chemin. Pion fait sa grimace qui fait peur. La citrouille s’en moque.</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>Miam&#xa0;! Oh là là, il a oublié son chapeau au départ.</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>Les pions ne reculent jamais, alors le mouton a un nouveau chapeau. «&#xa0;Tout au bout, j’aurai une couronne&#xa0;», dit Pion.</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>Un panier de fraises</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>Tes fraises sont plus grosses que Pion. «&#xa0;Elles ne sont pas grosses, dit-il. Elles sont tout près, c’est tout.&#xa0;»</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>Tu nous as tous retrouvés&#xa0;! Jamais un poussin n’a eu autant de mamans.</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>C’est Boulon l’escargot. «&#xa0;Courrier express&#xa0;! dit-il. C’est pour quelqu’un là-haut dans le ciel.&#xa0;»</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>Donne-lui le départ&#xa0;!</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>Au revoir, Boulon&#xa0;! On fait coucou. On pique-nique. On refait coucou. Il est presque arrivé à la fleur.</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>Soudain, on entend une cloche, un patatras, et beaucoup de cris.</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>C’est le bruit de sept pions qui n’ont pas fait la sieste. Viens vite&#xa0;!</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>Il y a un pion sur le toit. Il y a un pion dans le puits. Où est le suivant&#xa0;?</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>Il croyait que c’était un bain&#xa0;! Les pions ne veulent pas rentrer. Ils veulent juste faire la course.</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>Voici Dotty, qui va donner le départ. Dotty adore tout attraper. Elle vient de chiper le drapeau d’arrivée.</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>Dotty chipe les cartes</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>Dotty a chipé des cartes&#xa0;! Celle-ci dit que Cavalier doit sauter deux fois.</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>Aide Cavalier à sauter.</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>Ça fait un saut.</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>Fais ce que montre ta carte, et tu gagnes une couronne. Dotty, repose ça&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>Tout le monde est épuisé, mais notre petit Pion avance toujours.</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>«&#xa0;Tu es trop petit&#xa0;!&#xa0;» lance quelqu’un. Alors je crie&#xa0;: «&#xa0;Vas-y, Pion&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>Le Roi regarde les deux dames. Maintenant, elles sont deux à lui dire de se dépêcher.</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>Des traces de pas&#xa0;! Le Roi Prune a la clé du château, et il est parti dans la forêt.</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>Remets les traces à leur place.</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>Voici Bourdon, qui ne voit pas très loin. «&#xa0;Bonjour, Votre Majesté&#xa0;», dit Bourdon à un champignon.</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>«&#xa0;Les pièces prune jouent à chat. Si l’une d’elles arrive sur ta case, tu vas t’asseoir sur le tronc d’arbre.&#xa0;»</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>Ça s’appelle capturer, et nous aussi, on peut le faire.</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>Attrapé&#xa0;! Ça ne le dérange pas, car sur le tronc, il y a des biscuits. Et voilà que Cavalier voit un autre pion.</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>Aïe, aïe, aïe. La tour prune protégeait ce pion. Regarde toujours avant de prendre&#xa0;! Cavalier dit qu’il l’a fait exprès, pour les biscuits.</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>Le Roi Prune dit qu’il est le champion du monde de cache-cache.</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>Pouvons-nous avoir la clé&#xa0;? «&#xa0;Non, dit-il. À la maison, on va jouer aux échecs. Et je risque de perdre&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>Il s’enfuit aussi vite que peut courir un roi. Un pas. Encore un pas. Et soudain, ça recommence. Ah. Ah.</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>C’est Nova. «&#xa0;Je vois la lune, dit-elle. Je vois mardi prochain. Mais je ne vois pas de Roi Prune.&#xa0;»</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>«&#xa0;Ici, on joue avec les vraies règles, dit-il. Personne n’a le droit de capturer un roi. Na&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>«&#xa0;Mais vous pouvez le piéger&#xa0;», dit Nova. Comment une petite tour pourrait-elle piéger un roi toute seule&#xa0;?</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>Échec&#xa0;! Un roi en échec doit se mettre à l’abri tout de suite.</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>Trois sorties</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>Le Roi Prune a trois façons de parer un échec. La première, c’est de s’échapper.</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>«&#xa0;Pourquoi c’est toujours moi&#xa0;?&#xa0;» demande le fou prune. Encore échec&#xa0;! La troisième façon, c’est de capturer.</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>Cavalier sort encore du jeu. Il demande s’il y a des biscuits sur cette montagne.</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>La Dame chuchote son plan secret. «&#xa0;Quel bon plan pour le piéger&#xa0;!&#xa0;» crie le Roi. La Dame soupire.</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>La Dame surveille toute la rangée, comme une barrière. «&#xa0;De toute façon, je n’avais pas envie de descendre&#xa0;», dit le Roi Prune.</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>Échec, et pas de sortie. C’est échec et mat, et avec ça, on gagne la partie. On a réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>Les rois ne se touchent pas</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>Notre Roi veut un câlin. Mais les rois ne doivent jamais, jamais se toucher.</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>Amène-le aussi près qu’il a le droit d’aller.</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>Il reste toujours une case entre eux. Alors ils se font juste coucou.</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>Il ne se passe rien. Il a toujours sa couronne, et ses amis. «&#xa0;Perdre, c’est juste ça&#xa0;?&#xa0;» demande-t-il.</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>Enfin à la maison&#xa0;! «&#xa0;Vous avez trois jours et une minute de retard, dit Toc la tortue. Essuyez vos pieds.&#xa0;»</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>Le mouton tousse, et hop, revoilà mon balai. Il est un peu mouillé.</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>Voilà le grand échiquier&#xa0;! Toc compte les cases deux fois, au cas où l’une d’elles se serait sauvée.</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>Deux pas le même jour</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>Le Roi et moi, nous avons une ruse. Si nous n’avons pas encore bougé, il peut faire deux pas. «&#xa0;Deux&#xa0;? dit-il. Le même jour&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>Maintenant&#xa0;! Roque&#xa0;: fais glisser le Roi de deux cases.</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>J’ai bougé&#xa0;! Tu as vu&#xa0;? J’ai sauté par-dessus le Roi, et le voilà à l’abri. Même Toc dit que c’était un bon coup.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Deux à la fois</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>Voici une ruse qui s’appelle la fourchette. Les pièces prune disent qu’avec elles, ça ne marchera jamais.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>Ton cavalier peut-il arriver jusqu’à la carotte&#xa0;?</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>Sais-tu roquer&#xa0;?</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>Tu te souviens&#xa0;? On a trouvé Piou et les œufs.</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>Tu te souviens&#xa0;? On a pris le thé avec Fou.</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>Tu te souviens&#xa0;? On est allés chercher des gâteaux avec la Dame.</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>Tu te souviens&#xa0;? On a réveillé le Roi.</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>Tu te souviens&#xa0;? On a sauté avec Cavalier pour attraper des carottes.</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>Tu te souviens&#xa0;? On a cueilli des fraises avec Pion.</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>Nova voit quelque chose arriver. Où est-ce que ça va tomber&#xa0;?</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Le port</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>Quelque chose a disparu au port. J’ai besoin de toi pour l’enquête.</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>Quelqu’un a tout vu, et il ne veut pas parler.</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>La Dame a un cadeau pour le Roi Prune. Il ne va pas aimer.</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>Une partie avec Boulon</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>La ville</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>Le club d’échecs a quatre-vingt-dix règles. On écoute la première&#xa0;?</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>Le Roi Prune a écrit un très long discours. Peut-on l’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>Une partie avec Fizz</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>Parties au club</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>Leur cavalier veut prendre le roi et la tour en fourchette. Vois-le venir, et surveille la case avant lui.</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>L’autre équipe prépare une fourchette. Empêche-la&#xa0;!</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>Une de tes pièces est clouée. Agis vite, avant de la perdre&#xa0;!</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>Deux pièces font échec à la fois. Bloquer ou capturer n’arrête pas les deux, alors le roi doit bouger.</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>Fais mat avec un échec double&#xa0;!</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>Fais un échec double, puis capture leur dame&#xa0;!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>Commence par un échec double, et fais mat en deux coups&#xa0;!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>Commence par un échec double, et fais mat en trois coups&#xa0;!</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>Tu perds&#xa0;? Si tu peux faire échec sans fin, la partie est nulle. C’est l’échec perpétuel.</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>Sauve la partie&#xa0;! Attrape leur dernier pion, et personne ne pourra faire mat.</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>Sauve la partie avec des échecs sans fin&#xa0;!</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>Sauve la partie&#xa0;! Donne tes pièces jusqu’à être pat.</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>Sors ton dernier fou, avance la dame, et mets une tour au milieu. Tout est prêt&#xa0;!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>Un cavalier ou un fou est encore à la maison. Sors-le sur une case marquée.</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>Ton roi est encore au milieu. Roque&#xa0;!</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>Avance ta dame sur une case marquée, pour que tes tours se voient.</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>Amène une tour sur une case marquée, au milieu de ta rangée du fond.</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>L’autre équipe capture, mais tu peux reprendre plus tard. Gagne d’abord un fou en faisant échec, puis reprends.</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>Attends&#xa0;! Fais d’abord échec, et reprends ensuite.</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>Ne reprends pas. Fais plutôt échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>Tu reprendras plus tard. Gagne plus avec un coup intermédiaire&#xa0;!</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>Il y a trois cases clés, deux rangées devant ce pion. Si ton roi en atteint une, le pion ira au bout.</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>Amène ton roi sur une case clé, par le plus court chemin.</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>Ne laisse pas leur roi aller sur les cases clés. Mets-toi face à lui, avec une case entre vous&#xa0;!</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>Leur tour protège leur dame. Un échec attire la tour ailleurs, et la dame est perdue.</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>Attire le défenseur ailleurs, puis capture ce qu’il protégeait&#xa0;!</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>Attire le défenseur ailleurs, puis fais échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>Aucun pion adverse ne peut bloquer ni capturer un pion passé. Pousse-le, il deviendra peut-être une dame&#xa0;!</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>Touche ton pion passé. Aucun pion adverse ne peut l’arrêter.</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>Mets ta tour derrière le pion passé.</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>Bloque leur pion passé. Mets ton cavalier juste devant lui.</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>Trouve une meilleure case pour une pièce, puis cherche le chemin. Aucun pion ne peut chasser ce cavalier.</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>Trouve le plus court chemin de ton cavalier vers la case marquée, où aucun pion ne peut l’attaquer.</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>Amène ton roi sur une des quatre cases du milieu, par le plus court chemin.</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>Amène ta tour sur la colonne ouverte, puis sur la rangée de départ de leurs pions.</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>Amène vite ton cavalier dans leur camp, sur une case que ton pion protège et que les leurs ne pourront jamais attaquer.</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>Un sacrifice, c’est un cadeau avec un plan. Donne même ta dame, si tu fais mat ensuite&#xa0;!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>Commence par un sacrifice, et fais mat en deux coups&#xa0;!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>Commence par un sacrifice, et fais mat en trois coups&#xa0;!</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>Après chaque coup, demande-toi&#xa0;: quelle est la menace&#xa0;? Ce pion attaque le fou, alors le fou recule.</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>Que menace ce coup&#xa0;? Touche ta pièce qui est en danger.</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>Que menace ce coup&#xa0;? Garde tes pièces à l’abri.</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>Que menace ce coup&#xa0;? Regarde ton roi, et pare la menace&#xa0;!</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>Une pièce sans case sûre est piégée. Attaque-la, et elle est à toi.</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>Une de leurs pièces manque de cases. Piège-la, puis capture-la&#xa0;!</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>Leur dame est allée trop loin. Piège-la, puis capture-la&#xa0;!</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>Écris la lettre de la pièce, puis la case où elle arrive. Pour un pion, la case suffit.</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>Joue le coup écrit sur la carte.</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>Comment écrit-on le coup que montre la flèche&#xa0;?</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Repère la menace</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Défends-toi</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Piège une pièce</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Éloigne le défenseur</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>L’échec double</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Le coup intermédiaire</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>Le sacrifice</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Note ta partie</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Termine l’ouverture</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Fais un plan</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Le pion passé</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Les cases clés</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Arrache la nulle</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>Fais échec avec deux pièces à la fois, et continue jusqu’au mat&#xa0;!</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>Fais échec avec deux pièces à la fois, puis capture&#xa0;!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>Un cavalier ou un fou est encore à la maison. Sors-le sans danger&#xa0;!</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>Amène ton roi sur une case clé avant que l’autre roi ne l’arrête&#xa0;!</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>Tu es en train de perdre. Sauve la partie avec des échecs sans fin&#xa0;!</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>Ne reprends pas tout de suite. Trouve d’abord un coup plus fort&#xa0;!</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>Attire le défenseur ailleurs, puis capture ce qu’il protégeait&#xa0;!</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>Amène un cavalier sur la case encadrée en deux coups sûrs&#xa0;!</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>Mets une tour sur la colonne sans pions&#xa0;!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>Donne une pièce, et fais mat en deux coups&#xa0;!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>Donne une pièce, et fais mat en trois coups&#xa0;!</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>Touche ton pion passé&#xa0;!</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>Que menace ce coup&#xa0;? Pare la menace&#xa0;!</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>L’autre équipe menace de faire une fourchette. Empêche-la&#xa0;!</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>L’autre équipe menace de gagner une pièce avec un clouage. Empêche-la&#xa0;!</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>Attaque une pièce qui ne peut pas fuir, puis capture-la&#xa0;!</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>Déjoue la ruse</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>La déviation</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>Entre deux</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>Donne et gagne</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>Mat en trois coups</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Lis et écris</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Tous dehors</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Pions passés</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Tiens la nulle</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>Port exploré</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>Termine le port dans ton voyage.</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>Ville explorée</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>Termine la ville dans ton voyage.</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Pris en passant</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>Ça renifle encore&#xa0;! Un pion prune file de deux cases, et arrive à côté de Pion.</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>Capture-le sur la case qu’il a sautée.</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>C’est la prise en passant. Seuls les pions ont le droit, et seulement tout de suite. «&#xa0;Mais je n’étais même pas là&#xa0;!&#xa0;» répète-t-il jusqu’au tronc.</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>La Dame attend</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>La dame prune est sortie trop tôt. La nôtre attend&#xa0;: les cavaliers et les fous d’abord.</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>Sors Cavalier, et chasse-la.</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>Elle doit encore bouger.</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>Sors aussi Fou.</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>Un coup chacun, vers le milieu. Notre Dame n’avait encore jamais attendu. Elle fait ça très vite.</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>L’adresse de la goutte</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Chaque case a un nom&#xa0;: sa lettre, puis son numéro. «&#xa0;Une goutte va tomber, dit Nova. En c4.&#xa0;»</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Fais-moi glisser jusqu’à la lettre c.</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>Et maintenant, le numéro.</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>Fais-moi monter jusqu’au 4.</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>Splatch&#xa0;! Voilà c4. «&#xa0;Je voulais dire&#xa0;: n’y va pas&#xa0;», dit Nova. La goutte est bizarrement tiède.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Deux contre un</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>Compte avant de capturer. Nous sommes deux à attaquer ce pion, et un seul cavalier le protège.</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>Capture-le avec Cavalier.</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>Le défenseur reprend. Cavalier a apporté ses propres biscuits.</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>Maintenant, fais-moi monter.</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>Deux attaquants battent un défenseur, alors on capture en dernier. Derrière le nuage, quelque chose compte aussi.</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>Coincée devant le roi</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>Le nuage se rapproche. Je dis&#xa0;: «&#xa0;Encore une ruse.&#xa0;»</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>Aligne Fou avec la tour et le roi.</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>Un clouage&#xa0;! La tour sert de bouclier à son roi, alors elle ne peut pas bouger. Même pas pour se gratter.</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>Aide le roi à s’écarter.</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>Trop tard pour la tour. «&#xa0;Je l’ai fait exprès&#xa0;», dit Fou.</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>Après vous</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>Le Roi Prune se tient devant sa dame, et se sent très courageux.</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>Fais-moi monter, pour lui faire échec.</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>Échec&#xa0;! Il a fini de se sentir courageux.</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>Aide-le à s’écarter.</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>Une enfilade&#xa0;! La grande pièce se sauve, et je capture celle de derrière. Le nuage applaudit. D’habitude, les nuages n’applaudissent pas.</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>Je ne me cache pas</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>Je suis derrière Fou. Je ne me cache pas du nuage. C’est une ruse.</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>Écarte Fou, en faisant échec.</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>Fou s’écarte, et voilà que j’attaque la dame. Une attaque à la découverte&#xa0;! Mais leur roi doit bouger d’abord.</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>Capture la dame.</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>Attrapée&#xa0;! Bon, où est-ce que je me cache, maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>Qui protège le fou&#xa0;?</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>La Dame veut ce fou, mais le cavalier prune le protège.</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>Capture d’abord le défenseur.</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>Un cavalier contre un cavalier. Et qui protège le fou, maintenant&#xa0;? Personne.</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>Maintenant, capture le fou.</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>Voilà comment on enlève le défenseur. «&#xa0;Pourquoi toujours moi&#xa0;?&#xa0;» demande-t-il. «&#xa0;Le pauvre&#xa0;», renifle le nuage.</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>Une tour suffit</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Il ne reste que le Roi et moi. Ça suffit, si je sais attendre.</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Fais-moi glisser, pour enfermer le Roi Prune.</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>Il n’a qu’un pas possible. Voilà les rois face à face. Ils se font coucou.</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>Balaie la rangée du haut&#xa0;!</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>Échec et mat&#xa0;! «&#xa0;Bien joué, dit le Roi Prune. Bon, parlons de ce nuage.&#xa0;»</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>Le Roi fait la course</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>Un pion prune fuit le nuage. Imagine un grand carré, qui va de lui à la dernière rangée.</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>Fais entrer le Roi dans le carré.</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>Une fois dedans, même notre Roi est assez rapide.</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>Attrape la nouvelle dame&#xa0;!</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>Attrapée&#xa0;! Je demande&#xa0;: «&#xa0;Encore des ruses&#xa0;?&#xa0;» «&#xa0;Une seule, dit Fizz. Et après, le nuage.&#xa0;»</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>Mon premier vœu s’est réalisé, grâce à toi. Alors en voici un nouveau&#xa0;: une autre aventure, avec toi. Et regarde, une lettre du port&#xa0;! Ça n’a pas traîné.</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>L’affaire de la coupe disparue</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>La coupe d’échecs de la ville est arrivée par bateau, et elle a disparu. Tout le monde regarde Dotty. Pour une fois, Dotty n’a rien.</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>Fouille la caisse.</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Un indice&#xa0;: une trace brillante. Toi et moi, on mène l’enquête, collègue.</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Interroge la mouette.</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>«&#xa0;Quel beau temps&#xa0;», dit la mouette, en s’approchant de mon repas avec son poteau. C’est plein de filous, ici. Après chaque coup, demande-toi&#xa0;: quelle est la menace&#xa0;?</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>Un témoin dans le coin</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>Ce cavalier prune a tout vu, et il préfère se taire. Il a deux sorties, et Fou surveille les deux.</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>Fais-moi monter pour l’attaquer.</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>Piégé, il retrouve soudain la mémoire. «&#xa0;La coupe est partie lundi, à toute vitesse. Mercredi, elle était déjà à cette ancre.&#xa0;»</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>Regarde derrière l’ancre.</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>Encore la trace brillante. Qui peut être aussi lent&#xa0;? Je n’en ai aucune idée. Et toi&#xa0;?</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>La garde qui ne bouge jamais</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>Il faudrait voir de plus haut, mais une tour prune garde la clé du phare. «&#xa0;Rien ne me fera quitter cette rangée&#xa0;», dit-elle.</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>Pose les biscuits.</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>Elle résiste presque deux secondes.</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>Fais-moi glisser jusqu’à la clé.</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>Plus que deux cents marches.</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>De là-haut, on aperçoit la coupe. Elle a fait environ dix pas depuis la caisse.</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>Un cadeau pour le Roi Prune</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>Le Roi Prune ne nous laissera pas passer sans un échec et mat. «&#xa0;Je vais lui faire un cadeau, dit la Dame. Moi.&#xa0;»</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>Fais-la glisser à côté de lui.</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>Sa tour doit accepter. Ce coin est bien rempli, maintenant.</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>Fais bondir Cavalier.</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>Échec et mat. Un peu cher, quand même.</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>Et voilà notre voleur&#xa0;: Boulon. «&#xa0;Volée&#xa0;? dit-il. Je suis en train de la livrer. Jouez d’abord contre moi, et vous pourrez la porter.&#xa0;»</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>Affaire classée</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>«&#xa0;Bien joué, dit Boulon. La ville a besoin de cette coupe demain. J’aurais peut-être eu un petit retard.&#xa0;» Environ onze ans, je pense.</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>Apporte-moi la coupe.</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>Pas de voleur, donc. Affaire classée, collègue. Mais nous devons des excuses à quelqu’un.</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>Demande pardon à Dotty.</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>Dotty est vexée qu’on l’ait soupçonnée. Puis elle nous pardonne, et rend l’ancre. Et un phare, que personne ne cherchait encore.</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>Le club d’échecs</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>Le club d’échecs se réunit près de l’horloge. Toc le dirige, et nous a inscrits au tournoi. Toc a quatre-vingt-dix règles.</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>Donne la coupe à Toc.</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>«&#xa0;Règle numéro un&#xa0;: noter chaque coup.&#xa0;» Sur la feuille de la dernière partie du Roi, on lit&#xa0;: e4, déjeuner.</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>Joue le pion en e4.</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>J’écris e4. Notre premier tournoi, collègue, et pas une seule erreur pour l’instant.</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>Un petit plan</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>Deuxième ronde, et je ne sais pas du tout quoi faire. Fou a un plan en quarante étapes. Dont onze pour le thé.</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>Demande à Nova.</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>«&#xa0;Les petits plans, ça marche, dit Nova. Quelle pièce en fait le moins&#xa0;?&#xa0;» Tout le monde évite soigneusement de me regarder.</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>Fais-moi glisser sur la colonne ouverte.</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>Un seul coup, et plus un pion devant moi. Je recommande la vue.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Très loin</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>Troisième ronde. Aucun pion prune ne peut plus arrêter Pion, et le Roi Prune ne s’inquiète pas. «&#xa0;Celui-là&#xa0;? Il est minuscule.&#xa0;»</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>Fais avancer Pion.</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>Le Roi Prune approche sans se presser. Puis il compte les cases. Puis il les recompte.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continue.</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>«&#xa0;Je le dis à tout le monde, dit la nouvelle dame. Je ne suis pas petite. Je suis juste loin.&#xa0;» Toc le note.</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>Le discours</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>Quatrième ronde, et nous sommes en train de perdre. Le Roi Prune a préparé son discours de victoire. Il fait neuf pages.</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>Coupe-lui la parole avec un échec.</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>«&#xa0;Chers amis&#xa0;», commence-t-il, et il doit s’écarter.</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>Refais-lui échec.</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>«&#xa0;Chers amis&#xa0;», dit-il, et il revient sur ses pas.</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>Et encore.</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>La Dame peut continuer sans fin, alors la partie est nulle. Place à la dernière ronde, contre Fizz.</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>Demain, même heure</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>«&#xa0;Bien joué&#xa0;», dit Fizz. Toc a compté tous les points, deux fois. Alors, qui gagne la coupe&#xa0;?</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>Regarde les résultats.</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>Le mouton a mangé les résultats. Il va falloir tout rejouer. Ça ne dérange personne.</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>Mets Piou dans la coupe.</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>«&#xa0;Maman&#xa0;», dit Piou. Un jour, j’ai rêvé d’une seule vraie partie. Grâce à toi, je ne les compte plus. Demain à la même heure, collègue&#xa0;?</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Ouverture du pion roi</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Jeu ouvert</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>Attaque Parham</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Partie du centre</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Gambit danois</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Gambit du roi</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Partie viennoise</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Début du fou</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>Défense Damiano</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Gambit letton</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Défense Philidor</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>Défense russe</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>Gambit Stafford</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Début Ponziani</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Partie écossaise</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Gambit écossais</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Partie des trois cavaliers</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Partie des quatre cavaliers</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Partie italienne</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Gambit Evans</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>Défense hongroise</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>Défense des deux cavaliers</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>Attaque Fegatello</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>Contre-attaque Traxler</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Partie espagnole</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>Défense berlinoise</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>Espagnole, variante d’échange</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Défense sicilienne</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>Sicilienne, variante Alapine</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>Sicilienne fermée</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>Gambit Morra</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>Sicilienne, variante Najdorf</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>Sicilienne, variante du dragon</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Défense française</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>Française, variante d’avance</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>Française, variante d’échange</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Défense Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>Caro-Kann, variante d’avance</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Défense scandinave</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>Défense Alekhine</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Défense Pirc</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Défense moderne</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Défense Nimzowitsch</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>Ouverture du pion dame</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Gambit Englund</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Système de Londres</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Système Colle</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambit dame</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Gambit dame accepté</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Gambit dame refusé</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Défense slave</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Contre-gambit Albin</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Défense hollandaise</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Défense indienne</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Attaque Trompowsky</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Gambit de Budapest</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Défense Benoni</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Ouverture catalane</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Défense nimzo-indienne</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>Défense ouest-indienne</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>Défense est-indienne</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Défense Grünfeld</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Ouverture anglaise</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Début Réti</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>Ouverture Bird</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>Début Larsen</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>Quelqu’un se cache derrière le buisson. Qui ça peut bien être&#xa0;?</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>Regarde cette pièce.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Essaie ce coup.</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>Regarde ici, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>Joli coup, %1&#xa0;!</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>Ce coup aurait mené à l’échec et mat.</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>Tu aurais pu capturer le roi.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Peux-tu trouver un meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>Oui, ça marche&#xa0;!</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>Ce coup est sans danger.</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>C’est le même coup.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Pas encore.</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>Il y a mieux à trouver.</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>Où pourrait-elle aller&#xa0;? Touche encore l’ampoule pour le voir.</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>La flèche montre un meilleur coup.</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>On ne peut pas faire mieux ici.</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>Les ennuis ont commencé avant ce coup.</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>%1&#xa0;: mon château</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>Diplôme d’échecs</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>Tu sais déplacer toutes les pièces. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>Tu as joué une partie d’échecs en entier. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>Tu as réussi ton premier échec et mat. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signature</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>Un premier jeu d’échecs pour les enfants et leur famille.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>Conserver tous les réglages et les parties enregistrées dans ce dossier.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>dossier</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>Commencer une nouvelle partie entre deux personnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>id</source>
        <translation>id</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>Utiliser cette langue jusqu’à la fermeture de Rookling&#xa0;: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>code</translation>
    </message>
    <message>
        <source>file</source>
        <translation>fichier</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>Un fichier PGN ou FEN à ouvrir.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[fichier]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>Une seule partie peut être ouverte&#xa0;: indiquez un seul fichier, ou --rules.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>Il n’existe aucun fichier nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>Aucun affichage ne permet d’ouvrir une fenêtre&#xa0;; lancez Rookling depuis un bureau graphique.</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>Il n’existe aucune langue nommée «&#xa0;%1&#xa0;»&#xa0;; choisissez parmi %2.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir attend le nom d’un dossier.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>Il n’existe pas de règles nommées «&#xa0;%1&#xa0;»&#xa0;; choisissez parmi %2.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>Échecs pour enfants</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>Un premier jeu d’échecs pour les enfants et leur famille</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>échecs;enfants;apprendre;énigmes;problèmes;jeu de société;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>Rookling apprend les échecs aux enfants de 4 à 10 ans environ. Un enfant qui ne sait pas encore lire se repère grâce aux images et à un coach qui parle, depuis les histoires sur chaque pièce jusqu’aux petits jeux, aux énigmes et aux parties entières.</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>Les enfants jouent contre un proche ou l’un des huit amis robots. Les parents choisissent l’aide pour chaque enfant. Le jeu fonctionne hors ligne, sans compte, sans publicité et sans pistage.</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>Il communique avec un autre Rookling sur le réseau local, seulement si un adulte l’autorise, et seulement pendant qu’un enfant invite, rejoint une table ou joue. Il envoie alors, sans chiffrement, une image d’animal, les règles, les coups de pouce, les temps aux pendules et les coups de la partie, et six phrases toutes faites, mais jamais de nom.</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>Qui peut encore roquer&#xa0;?</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>Le roi et la tour doivent être sur leur case de départ.</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>Le roque est désactivé sur la page Adultes, alors personne ne roquera.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>À quel jeu on joue&#xa0;?</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1, côté dame</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1, côté roi</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Partie nulle&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>Pat&#xa0;! Le roi n’est pas attaqué, mais son équipe ne peut plus bouger. Pour faire mat, il faut aussi l’attaquer.</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>Il reste trop peu de pièces pour faire échec et mat.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>Il n’y a eu ni capture ni coup de pion pendant 75 coups de chaque équipe.</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>La même position est apparue cinq fois.</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>Le roi a été capturé&#xa0;!</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>Un pion est arrivé tout au bout&#xa0;!</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>Toutes les pièces de l’autre équipe ont été capturées&#xa0;!</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>%1 ne peut plus bouger.</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>Une équipe ne peut plus bouger, alors personne ne gagne.</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>Cinq missions réussies, et cinq couronnes gagnées&#xa0;!</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>Une équipe ne peut plus bouger, alors celle qui a le plus de couronnes gagne.</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>Une équipe ne peut plus bouger, et vous avez le même nombre de couronnes.</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>La même position est apparue trois fois.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>Il n’y a eu ni capture ni coup de pion pendant 50 coups de chaque équipe.</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>%1 a abandonné cette partie.</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>Vous avez décidé ensemble de finir à égalité.</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>C’est le résultat qui a été noté pour cette partie.</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>Une équipe n’a plus de temps, mais l’autre a trop peu de pièces pour faire échec et mat.</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>%1 n’a plus de temps. Alors, même une seule petite pièce gagne, si un échec et mat reste possible avec elle.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 n’a plus de temps.</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>Tu peux demander la partie nulle.</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>La même position est apparue trois fois. Tu peux aussi continuer.</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>Il n’y a eu ni capture ni coup de pion depuis 50 coups de chaque équipe. Tu peux aussi continuer.</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>Une équipe a abandonné, mais l’autre a trop peu de pièces pour faire échec et mat.</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>Bel essai, %1&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Cette fois, c’est %1 qui gagne.</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>Je te présente %1&#xa0;!</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>Échec et mat&#xa0;! Le roi est attaqué et n’a pas de sortie.</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>Belle partie, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>Merci d’avoir joué, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>Hip hip hip, hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>Même les champions perdent des parties.</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>Chaque partie t’apprend quelque chose.</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>Les pièces sont prêtes à rejouer.</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>La prochaine partie est un nouveau départ.</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>Moi aussi je perds, et j’habite sur l’échiquier&#xa0;!</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>Tu as capturé une dame&#xa0;!</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>Tu as mené un pion jusqu’au bout&#xa0;!</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>Tu as capturé pas mal de pièces&#xa0;!</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>Tu as tenu bon longtemps&#xa0;!</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>Assez de pièces ont été capturées&#xa0;!</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>Une pièce a atteint le drapeau à damier&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>Personne n’a pu attraper la dame&#xa0;!</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>Tel quel</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Cartes-pièces</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>Moins de pièces</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>Une tour en moins</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>Sans la dame</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>Dame et tour en moins</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>Sans la dame ni les tours</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>Sans dame, tours ni cavaliers</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards for both</source>
        <translation>Cartes pour tous</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1 et %n seconde par coup</numerusform>
            <numerusform>%1 et %n secondes par coup</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>Vous ne jouez que les pièces montrées par vos cartes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1 peut faire faire %n demi-tour à l’échiquier et prendre l’autre équipe.</numerusform>
            <numerusform>%1 peut faire faire %n demi-tours à l’échiquier et prendre l’autre équipe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1 a %n carte et ne joue qu’une pièce montrée par cette carte.</numerusform>
            <numerusform>%1 a %n cartes et ne joue qu’une pièce montrée par une carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>%1 commence avec moins de pièces, pour équilibrer la partie.</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>%1 gagne souvent. On équilibre la partie&#xa0;?</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>%1 a encore gagné. On équilibre un peu plus&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n jeton pour faire demi-tour</numerusform>
            <numerusform>%n jetons pour faire demi-tour</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>Plus aucun jeton</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>En danger, tous les coups sont permis&#xa0;!</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>Joue une de ces pièces&#xa0;: %1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>Une nouvelle carte arrive au prochain tour.</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>Youhou&#xa0;! Ça tourne&#xa0;!</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>Tenez bien vos couronnes&#xa0;!</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>Sens dessus dessous&#xa0;!</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>Les pions ont le tournis&#xa0;!</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>%1 a tourné l’échiquier, et vous avez échangé vos équipes. Maintenant, %2 joue.</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>Psst&#xa0;! Tu as un jeton.</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>L’autre équipe est bien plus grande maintenant. Tu pourrais faire demi-tour et la prendre.</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>%1 a gagné&#xa0;! On essaie sans équilibrer&#xa0;?</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>%1 a gagné&#xa0;! On essaie avec un peu moins d’aide&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>À toi&#xa0;!</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>Regarde bien&#xa0;!</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>Tu te souviens de celui-ci&#xa0;?</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>Regarde ici.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Essaie ce coup.</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>Et voilà.</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>Touche la case encadrée.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>Suis la flèche et choisis la dame.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>Suis la flèche et choisis la tour.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>Suis la flèche et choisis le fou.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>Suis la flèche et choisis le cavalier.</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Suis la flèche.</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>Il y a aussi un chemin plus court. Appuie sur Encore pour le chercher.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Mat</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Pat</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>Je peux jouer</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>Points gagnés</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>Échange égal</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>Points perdus</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>Commence par une de ces pièces.</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>Commence par cette pièce.</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>Touche-la d’abord. Puis touche la case où elle doit aller.</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>C’est échec et mat.</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>Ton roi est en échec, et aucun coup ne peut le sauver.</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>C’est pat.</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>Ton roi n’est pas en échec, mais rien ne peut bouger.</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>Ce n’est ni mat, ni pat.</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>Touche encore l’ampoule pour avoir plus d’aide.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>Et ici&#xa0;?</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>Encore un&#xa0;!</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>Essaie la pièce qui brille.</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>Je te montre.</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>Comme ça&#xa0;!</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>À toi d’essayer.</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>C’est bien comme ça qu’on l’écrit.</translation>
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
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>Évite les croix&#xa0;: ce serait pat, et personne ne gagnerait.</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>Laisse une case libre à l’autre roi, sinon c’est pat.</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>Regarde bien&#xa0;: tu peux gagner maintenant&#xa0;!</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>Il y a un coup qui attaque le roi sans lui laisser de sortie.</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>Tu peux attraper le roi&#xa0;!</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>Referme le piège&#xa0;!</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>Après ce coup, le roi ne peut plus s’échapper.</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>Capture un de ses amis&#xa0;!</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>Un roi tout seul est plus facile à attraper.</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>Fais une dame&#xa0;!</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>Amène ton pion tout au bout, pas à pas.</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>Construis une barrière&#xa0;!</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>Le roi ne peut pas traverser la ligne que ta pièce surveille.</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>Fais-le reculer&#xa0;!</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>Une pièce tient la barrière. L’autre fait reculer le roi d’une rangée.</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>File très loin&#xa0;!</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>Le roi est trop près. Garde la barrière, et va là où il ne peut pas t’attraper.</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>Rétrécis son pré&#xa0;!</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>Rapproche ta barrière du roi. Pas besoin de faire échec.</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>Amène ton roi&#xa0;!</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>Ton équipe a besoin de lui. Fais-le approcher.</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>Attends-le&#xa0;!</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>Laisse ta barrière en place. L’autre roi sera obligé de bouger.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Prépare-toi&#xa0;!</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>Suis la flèche vers une meilleure case.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Pas terminée</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Ajoutée le %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Une énigme</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>Parties terminées&#xa0;: %L1. Gagnées&#xa0;: %L2. Nulles&#xa0;: %L3. Perdues&#xa0;: %L4.</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>Temps de jeu, leçons comprises&#xa0;: %L1 h %L2 min.</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>Première partie terminée</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>Première victoire aux Échecs classiques</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>Première victoire contre %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1 Parties récentes avec cette erreur&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>Les erreurs reviennent dans Énigmes jusqu’à ce qu’elles soient corrigées deux fois sans aide. Acquis&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>Sur un vrai échiquier&#xa0;: ne placez que les pions, et faites la course. Le premier qui arrive tout au bout gagne.</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>Sur un vrai échiquier&#xa0;: jouez une partie, et changez de camp chaque fois que votre enfant le demande.</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>Sur un vrai échiquier&#xa0;: posez un roi et une tour au hasard, et laissez votre enfant trouver une case d’où un cavalier attaque les deux.</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>Sur un vrai échiquier&#xa0;: avant chaque coup, montrez ensemble du doigt toute pièce qui attaque un roi.</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>Laisser mater ou piéger son roi.</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>Sur un vrai échiquier&#xa0;: visez avec votre dame et votre fou le pion placé devant le fou du roi, et laissez votre enfant trouver comment le défendre. Puis inversez les rôles.</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>Laisser une pièce en prise.</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>Sur un vrai échiquier&#xa0;: avant de lâcher une pièce, demandez chacun à voix haute&#xa0;: «&#xa0;Qui peut la prendre ici&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>Ne pas voir une pièce à gagner.</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>Sur un vrai échiquier&#xa0;: laissez parfois exprès une pièce sans protection, et félicitez votre enfant qui la repère.</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>Ne pas voir un échec et mat.</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>Sur un vrai échiquier&#xa0;: ne gardez que votre roi, et laissez votre enfant l’attraper avec deux tours.</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>Faire pat en ayant l’avantage.</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>Sur un vrai échiquier&#xa0;: jouez un roi seul contre roi et dame. Avant chaque coup, votre enfant montre une case où votre roi peut encore aller.</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>Tomber dans une fourchette, un clouage ou une ruse du même genre.</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>Ne pas voir une fourchette, un clouage ou une ruse du même genre.</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>Laisser son roi en prise.</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>Ne pas voir que l’autre roi pouvait être pris.</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>Parties gagnées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>Parties nulles&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>Parties perdues&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>Sait jouer une partie jusqu’au bout.</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>Sait gagner une partie.</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>Sait gagner aux Échecs classiques.</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>Sait gagner contre %1.</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprentissage</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>Coups seuls</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Règles de club</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>Aide personnalisée</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>Toutes les aides.</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>Les coups et les dangers sont signalés.</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>Des points montrent les coups.</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>Aucune aide, et pièce touchée, pièce jouée.</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>Quel niveau d’aide&#xa0;?</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>Un préréglage fixe l’aide et les règles de ce joueur. «&#xa0;Premiers pas&#xa0;» laisse de côté la prise en passant.</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>Réglage de ce joueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>Une partie sur cet ordinateur applique aussitôt un changement, si les coups déjà joués le permettent.</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>Deux joueurs qui n’ont pas les mêmes règles jouent avec les plus simples.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Prise en passant</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>Un pion peut en capturer un autre qui vient de filer à côté de lui&#xa0;; nous conseillons de désactiver cette règle avant 7 ans.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>Le roi et une tour peuvent bouger ensemble, une fois par partie.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Roque des contes</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>Aucune case entre le roi et la tour ne doit être attaquée, ce qui est un peu plus strict que la règle officielle.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Illimité</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>L’aide, option par option</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>Montrer les coups possibles</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>Des points montrent où une pièce peut aller, et le coach signale les coups spéciaux et les façons de parer un échec.</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>Signaler mes pièces en danger</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>Signaler les pièces à prendre</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>Une étoile signale chaque pièce que ce joueur pourrait gagner.</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>Prévenir quand mon roi peut être pris</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>Dans Capture du roi, le coach prévient quand le roi de ce joueur est attaqué.</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>Demander avant un coup risqué</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>Aider à finir une partie</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>Si le joueur a beaucoup d’avance, le coach propose de montrer comment mater. S’il a beaucoup de retard, le coach propose une fois de changer d’équipe.</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>Prévenir quand je peux gagner</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>Le coach signale qu’il y a un mat en un coup, sans dire où.</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>Retours en arrière</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>C’est le nombre de coups que ce joueur peut annuler par partie.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>C’est le nombre d’indices que ce joueur peut demander par partie.</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>Toujours promouvoir en dame</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>Un pion qui atteint la dernière rangée devient une dame, sans question.</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>Pièce touchée, pièce jouée</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>Une pièce soulevée doit être jouée, si elle peut bouger.</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>Voix et main</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>«&#xa0;Premiers pas&#xa0;» active les deux premières options. Les autres préréglages n’y touchent pas.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>Le coach lit tout à voix haute sans qu’on le lui demande.</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>Montrer le chemin</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>Une main indique l’étape suivante, et les boutons disent leur nom.</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>Les amis parlent</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>Un ami robot dit bonjour, et quelques mots gentils de temps en temps.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>Chaque pièce que l’autre camp pourrait gagner a l’air effrayée.</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>Une pièce a l’air effrayée au-dessus d’une case risquée. Le coach n’intervient, une fois par tour, que si le roi, la dame ou la partie est en jeu.</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>Tu n’as raté aucun mat depuis cinq parties. J’arrête de te prévenir quand il y en a un&#xa0;?</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>Tu n’as raté aucune pièce à prendre depuis cinq parties. On range les étoiles&#xa0;?</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>Je n’ai pas eu à te retenir depuis cinq parties. J’arrête de te demander avant les coups risqués&#xa0;?</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>Tu protèges bien tes pièces depuis cinq parties. Veux-tu guetter le danger sans moi&#xa0;?</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>Tu sais comment bouge chaque pièce. On range les points&#xa0;?</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>Quels progrès&#xa0;!</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>Garder mon aide</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>J’y arrive sans aide</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>Pas d’échec. Attrape le roi pour gagner&#xa0;!</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>Le jeu complet, avec un coach.</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>Petits jeux</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Livre des règles</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Mon voyage</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Aire de jeux</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Énigme %L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>Capture-les toutes&#xa0;! Il n’y a que toi qui joues.</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>Voici une partie à regarder.</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>Trouve le meilleur coup&#xa0;!</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>Trouve l’échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Fais échec et mat en deux coups&#xa0;!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Fais échec et mat en trois coups&#xa0;!</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>Trouve le chemin vers l’échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>Comment jouerais-tu à partir d’ici ?</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>Regarde cet échiquier.</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>Pour qui sont ces énigmes&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>Chaque enfant coché les trouvera dans Énigmes.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’énigmes</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>Revoir ou continuer</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>Exporter pour une autre famille</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>Énigmes %L1 à %L2, puis leurs solutions. Pages : %L3.</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>Les énigmes suivantes</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>Les énigmes de cette série sont abîmées. Rouvrez le fichier du professeur.</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>Seul un adulte peut retirer des devoirs.</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>La tuile Énigmes est masquée pour %1. Un adulte peut la réafficher dans Enfants.</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1 (énigmes)</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>Parcourez «&#xa0;%1&#xa0;» ensemble.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>La prochaine étape du voyage est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>Le parcours est terminé. Jouez une partie entière ensemble.</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>La prochaine série dans Énigmes est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>La prochaine étape du voyage est «&#xa0;%1&#xa0;». Elle commence par une histoire.</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>Autoriser les parties entre deux ordinateurs&#xa0;?</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>Votre système peut aussi demander une autorisation pour le réseau. Vous pourrez désactiver cette option dans Adultes.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>C’est un adulte qui autorise les parties entre deux ordinateurs.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Va chercher un adulte, s’il te plaît.</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>Rookling communique avec un autre Rookling sur votre propre réseau, et seulement pendant que votre enfant invite, rejoint une table ou joue. Il n’y a ni compte ni serveur.</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>Il envoie son image d’animal, les règles, les coups de pouce, les temps aux pendules et les coups de la partie, et six phrases toutes faites. Il n’envoie aucun nom, et personne ne peut écrire à votre enfant.</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>Rien n’est chiffré&#xa0;: d’autres personnes sur le même réseau pourraient donc voir ces informations.</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>Il manque à cette copie de Rookling le module qui communique avec les autres ordinateurs. Une réinstallation devrait régler le problème.</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Parapluie</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Bonjour&#xa0;!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Joli coup&#xa0;!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Oh non&#xa0;!</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>Je réfléchis.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Belle partie&#xa0;!</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>Les deux ordinateurs ne se sont pas compris.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>L’autre ordinateur a une autre version de Rookling. Demande à un adulte de mettre la même sur les deux.</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>Un message entre les ordinateurs était trop gros.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Trop de messages sont arrivés en même temps.</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>Ce n’étaient pas les bonnes images. Il y en a trois nouvelles sur l’autre écran, regarde encore&#xa0;!</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>Les trois essais n’ont pas marché, alors la table est fermée. On peut t’inviter de nouveau.</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>Il y a déjà quelqu’un d’autre à cette table.</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>Ton partenaire ne veut pas jouer pour le moment.</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>Un coup interdit par les règles est arrivé.</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>Un coup est arrivé alors que ce n’était pas son tour.</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>La partie de l’autre ordinateur n’est pas celle que vous avez choisie ensemble.</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>Je cherche %1.</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>Ta partie est bien gardée. Elle reprendra quand elle sera ouverte sur les deux ordinateurs et qu’ils pourront se parler.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>Ta partie est bien gardée. Tu peux attendre, ou la finir un autre jour.</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>Cet ordinateur ne peut pas ouvrir de table pour le moment. Fermer les autres Rookling ouverts peut aider.</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>Boum&#xa0;!</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>Attention&#xa0;!</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>Cette case est surveillée. Ta pièce pourrait y être capturée.</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>C’est une impasse&#xa0;!</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>De là, tu ne peux pas atteindre tout ce qui reste.</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>Pas encore d’échec.</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>Rien n’attaque le roi après ce coup.</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>Ça le sauve aussi&#xa0;!</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>Mais cette fois, trouve une autre façon.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>C’est un échec, mais le roi peut s’échapper.</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>C’est un échec, mais une pièce peut le bloquer.</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>C’est un échec, mais ta pièce peut être capturée.</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>Le roi tient bon.</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>Après cette réponse, tu ne peux plus faire échec et mat à temps.</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>Regarde encore.</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>Un autre coup rapporte plus.</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>Pas encore à l’abri.</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>Une de tes pièces est toujours en danger.</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>Pas encore protégée.</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>La pièce doit rester ici, avec une pièce amie qui la protège.</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>Ça, c’est un autre coup.</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>Pour roquer, le roi fait deux pas sur le côté.</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>Ton pion capture en allant derrière l’autre pion.</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>Cette fois, choisis la dame.</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>Pas de dame comme ça.</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>Ton pion n’arriverait pas à temps et sans danger.</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>Essaie une autre pièce.</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>Le cadre montre qui doit bouger.</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>Essaie une autre case.</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>Le cadre montre où aller.</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>Cette case s’appelle %1.</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>Les lettres sont en bas, et les chiffres sur le côté.</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>Pas ici.</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>Ce n’est pas la case vide où cette pièce commence.</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>Cherche une case claire dans un coin près de toi.</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>Une dame vaut 9 points, une tour 5, un fou ou un cavalier 3, et un pion 1.</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>Sur cette case, rien n’attaque ton roi.</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>Aucune de tes pièces n’est en danger sur cette case.</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>Ton roi est en échec.</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>La flèche en pointillé montre qui l’attaque.</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>Ton roi n’est pas en échec.</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>Personne n’attaque la case où il se trouve.</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>Tu peux encore jouer.</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>La flèche montre un coup qui reste possible.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Il ne reste aucun coup.</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>Ton roi n’a aucune case sûre, et aucun ami ne peut l’aider.</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>Ce coup est permis.</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>Aucune règle ne l’empêche ici.</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>Cette capture fait gagner des points.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>Tu reçois plus que tu ne donnes.</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>C’est un échange égal.</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>Les deux équipes prennent autant de points.</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>Cette capture fait perdre des points.</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>L’autre équipe capture à son tour, et gagne plus que toi.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>Ce coup ne peut pas se jouer ici.</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>Le pion s’échappe.</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>Ton roi doit entrer dans le carré du pion.</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>Les rois doivent être face à face, avec une case entre eux.</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>Tu as plus d’attaquants.</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>Compte les flèches de chaque équipe.</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>Cette pièce a assez de défenseurs.</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>Ton roi rattrape le pion.</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>Il peut entrer dans le carré du pion.</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>Ton roi ne peut pas entrer dans le carré du pion.</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>La flèche montre comment l’autre équipe répondrait.</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>Cette énigme a une autre solution.</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>Ta pièce ne peut rien capturer là.</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>De là, elle n’attaque pas le roi.</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>C’est un échec au roi&#xa0;!</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>Mais le roi peut encore être sauvé. Essaie une autre case.</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>Quelque chose barre le chemin.</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>Le roque a un signe rien qu’à lui.</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>On écrit d’abord qui capture, puis une croix, puis la case.</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>Un pion n’a pas de lettre. Tu écris seulement sa nouvelle case.</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>On écrit d’abord la lettre de la pièce, puis sa nouvelle case.</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>La flèche montre un coup fort que l’autre équipe peut encore jouer.</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>Essaie un autre chemin.</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>Par là, tu ne peux pas atteindre le cadre à temps et sans danger.</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>Après cet échec, la menace est toujours là.</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>Ce n’est pas une partie nulle.</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>Après cette réponse, la partie continue, et tu es toujours en train de perdre.</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>La majuscule indique la pièce, et la fin indique sa nouvelle case.</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>La flèche en pointillé montre le coup qui s’écrit ainsi.</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>Trouve ton pion qu’aucun pion adverse ne peut bloquer ni capturer en chemin.</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>pion</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>cavalier|cheval</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>fou |fou,|le fou|mon fou</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>tour |la tour|ma tour</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame|reine</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>prend|reprend|pris |prise|captur|mange</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>roque|roqué</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>petit |côté roi|côté du roi|aile roi</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>grand |côté dame|côté de la dame|aile dame</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>pas |au lieu d|plutôt que</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>ton tour|votre tour|mon tour|mon petit|ma petite|mon grand|ma grande|prends ton temps|prends soin</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>Équipe Miel</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>Équipe Prune</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingouin</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Prune</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>%1 joue avec les pièces blanches&#xa0;!</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>%1 joue avec les pièces noires&#xa0;!</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>%1 joue pour l’Équipe Miel&#xa0;!</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>%1 joue pour l’Équipe Prune&#xa0;!</translation>
    </message>
    <message>
        <source>N B R Q K</source>
        <extracomment>The letters on a score sheet for knight, bishop, rook, queen and king, in this order, with spaces between.</extracomment>
        <translation>C F T D R</translation>
    </message>
</context>
<context>
    <name>OfferRemarks</name>
    <message>
        <source>%1, is that all right with you?</source>
        <translation>%1, tu es d’accord&#xa0;?</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>%1 aimerait annuler un coup.</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>%1 propose la partie nulle. Alors personne ne gagne et personne ne perd.</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>%1 aimerait commencer une nouvelle partie.</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>Touche la coche ou la croix sur ta carte.</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>On demande à %1.</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>Attendons la réponse.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 veut continuer.</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>Continue&#xa0;! Tout peut encore arriver.</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>%1, veux-tu abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>Alors cette partie sera finie.</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>Oui, annuler le coup</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Oui, partie nulle</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>Oui, nouvelle partie</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>Victoires jusqu’ici&#xa0;: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>Parties nulles&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Cavalier</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Fou</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>pion blanc</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>cavalier blanc</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>fou blanc</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>tour blanche</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dame blanche</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>roi blanc</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>pion noir</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>cavalier noir</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>fou noir</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>tour noire</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dame noire</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>roi noir</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>Fais ce que montre ta carte pour gagner une couronne. Avec cinq couronnes, tu gagnes la partie.</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>Amène un pion tout au bout, ou capture toute l’autre équipe.</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>Piège l’autre roi pour gagner.</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>Attrape l’autre roi pour gagner, et garde le tien à l’abri.</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>Ton roi est attaqué. Capture l’attaquant, bloque-le ou déplace ton roi.</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>Deux pièces attaquent ton roi à la fois, alors il doit bouger.</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>Un cavalier attaque ton roi. Les cavaliers sautent, alors on ne peut pas bloquer cet échec.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Échec&#xa0;!</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturer</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>Tu peux capturer l’attaquant.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>Tu peux mettre une pièce sur le chemin de l’attaquant.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>S’échapper</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>Ton roi peut aller sur une case sûre.</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>Attention&#xa0;!</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>Ton roi pourrait être pris. Peux-tu le mettre à l’abri&#xa0;?</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>Tu peux roquer&#xa0;!</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>Déplace ton roi de deux cases vers la tour, et la tour saute par-dessus lui.</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>C’était le roque&#xa0;!</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>Le roi a fait deux pas et la tour a sauté par-dessus lui, en un seul coup.</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>Tu peux prendre en passant&#xa0;!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>Ce pion a filé à côté du tien. Tu peux le capturer tout de suite, sur la case qu’il a sautée.</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>C’était la prise en passant&#xa0;!</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>Un pion qui file à côté d’un autre en faisant deux pas peut être capturé sur la case qu’il a sautée.</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>C’était une promotion&#xa0;!</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>Un pion qui arrive tout au bout devient une dame, une tour, un fou ou un cavalier.</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>Les Blancs roquent, le roi va en %1.</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>Les Noirs roquent, le roi va en %1.</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>Coup joué&#xa0;: %1, de %2 à %3.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>Pièce capturée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>Nouvelle pièce&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>Capture toute l’autre équipe pour gagner.</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>Attrape tous les pions. N’en laisse aucun arriver de ton côté&#xa0;!</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>Le coup est annulé.</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>Va jusqu’au drapeau à damier&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>Ne te fais pas attraper&#xa0;! Tiens encore %n coup.</numerusform>
            <numerusform>Ne te fais pas attraper&#xa0;! Tiens encore %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>Sauve-toi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>Capture encore %n pièce pour gagner&#xa0;!</numerusform>
            <numerusform>Capture encore %n pièces pour gagner&#xa0;!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>Ton coup est prêt à partir au courrier&#xa0;!</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>Ton invitation est prête&#xa0;!</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>Va chercher un adulte pour l’envoyer à %1, s’il te plaît.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>On attend %1.</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>Le courrier peut prendre du temps. En attendant, tu peux jouer à autre chose.</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>%1 a joué&#xa0;!</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>Maintenant, c’est à toi. Prends tout ton temps.</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>À toi de jouer avec %1</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>Envoyer à %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>On attend %1</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>%1 joue de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>%1 t’invite à une partie par courrier&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>La partie est finie, et c’est %1 qui gagne.</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>La partie est nulle.</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>À toi, %1&#xa0;! Réponds avec ton coup, ou colle ce texte dans Rookling.</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>Ce n’est pas la suite de votre partie&#xa0;: le coup %L1 est différent. Renvoyez votre lettre.</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>Il y a ici un coup qui n’est pas à jouer par %1. Chaque camp joue un seul coup, à tour de rôle.</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>La partie avec %1 est déjà finie.</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>Ce message dit que %1 a gagné, mais l’échiquier ne le montre pas.</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>%1 vous a déjà envoyé cette réponse.</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>C’est votre propre lettre à %1. Elle ne contient pas de réponse.</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>C’est une ancienne lettre. La partie avec %1 a avancé depuis.</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>Ce message ne contient aucun coup.</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>Ce message ne vient pas de la partie avec %1.</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>%1 abandonne.</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>%1 propose la partie nulle.</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>Les règles de cette partie ne permettent pas ce coup.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>Le coup %1 ne peut pas être joué dans cette position.</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>%1 correspond à plusieurs coups. Demandez de quelle case part la pièce.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>Le coup %1 n’indique pas ce que devient le pion.</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>Les numéros des coups ne correspondent pas à cette partie.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup.</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>Cette lettre est endommagée ou incomplète. Demandez qu’on vous la renvoie.</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>Si une mauvaise réponse a été saisie ici, ouvrez la partie, puis choisissez Plus et ensuite Annuler la réponse.</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>Ce message correspond à plusieurs coups. Déplace la pièce sur cet échiquier.</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>Je ne trouve ici aucun coup que %1 pourrait jouer maintenant. Déplace la pièce sur cet échiquier.</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>Bien pensé&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Formidable&#xa0;!</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>Tu l’as capturée en un seul coup.</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>Tu les as toutes capturées, par le chemin le plus court.</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>Tu as évité toutes les cases surveillées.</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>Tu as trouvé le chemin le plus court.</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>Ton petit pion a fait échec et mat.</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>Ton cavalier a bondi, et le roi n’a pas de sortie.</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>Ton fou fait échec, et le roi n’a pas de sortie.</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>Ta tour fait échec, et le roi n’a pas de sortie.</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>Ta dame fait échec, et le roi n’a pas de sortie.</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>Échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>Tu as capturé la pièce qui faisait échec.</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>Ton roi est sorti de l’échec.</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>Tu as bloqué l’échec.</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>Tu as attaqué le roi. C’est un échec au roi&#xa0;!</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>Tu as vu le danger, et tes pièces sont à l’abri.</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>Tu as vu le danger, et tu as attaqué d’abord.</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>Tu as amené une pièce amie pour protéger la tienne.</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>Tu as roqué. Le roi et la tour ont bougé ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>Tu as attrapé le pion au passage.</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>Ton pion est devenu une dame.</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>Tu as vu venir l’échec et mat, et tu l’as empêché.</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>Ton roi est dans le carré, alors il va rattraper le pion.</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>Face à face&#xa0;! L’autre roi ne peut plus avancer.</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>Ta pièce est sortie, prête à jouer.</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>Une fourchette&#xa0;! Tu as attaqué deux pièces à la fois.</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>Une enfilade&#xa0;! Tu as gagné la pièce de derrière.</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>Un clouage&#xa0;! Cette pièce ne pouvait pas se sauver.</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>Une attaque à la découverte&#xa0;! Une pièce a ouvert le chemin à une autre.</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>Tu as enlevé le défenseur, et gagné la pièce qu’il protégeait.</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>Tu as repéré la pièce que personne ne protégeait.</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>Tu as reçu plus que tu n’as donné.</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>Tu sais où cette pièce commence.</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>Tu as trouvé la pièce qui vaut le plus de points.</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>Tu as trouvé la pièce qui fait échec.</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>Tu as repéré le danger.</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>Tu as trouvé.</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>Tu as trouvé la solution.</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>Tu as trouvé ta propre solution, et elle marche aussi.</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>Tu as tout trouvé.</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>Échec et mat&#xa0;! Le roi n’a aucune issue.</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>L’autre équipe ne peut plus gagner. Partie nulle&#xa0;: tu l’as sauvée&#xa0;!</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>Tu as lu le coup, et tu l’as joué.</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>Ta pièce est arrivée sur une belle case.</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>Piégée&#xa0;! Cette pièce n’avait nulle part où aller.</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>Tu as éloigné le défenseur, et gagné la pièce qu’il protégeait.</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>Un échec double&#xa0;! Le roi a dû bouger.</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>Un coup intermédiaire&#xa0;! Tu as attendu avant de reprendre, et ça a payé.</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>Aucun pion ne peut arrêter celui-là.</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>Toutes les missions sont réussies&#xa0;!</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>Aucune carte ne va avec ces pièces.</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>Déplace un pion %n fois.</numerusform>
            <numerusform>Déplace un pion %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>Déplace un cavalier %n fois.</numerusform>
            <numerusform>Déplace un cavalier %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>Déplace un fou %n fois.</numerusform>
            <numerusform>Déplace un fou %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>Déplace une tour %n fois.</numerusform>
            <numerusform>Déplace une tour %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>Déplace ta dame %n fois.</numerusform>
            <numerusform>Déplace ta dame %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>Déplace ton roi %n fois.</numerusform>
            <numerusform>Déplace ton roi %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>Capture avec un pion.</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>Capture avec un cavalier.</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>Capture avec un fou.</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>Capture avec une tour.</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>Capture avec ta dame.</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>Capture %n pion.</numerusform>
            <numerusform>Capture %n pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>Capture un cavalier.</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>Capture un fou.</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>Amène un pion dans l’autre moitié.</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>Amène un cavalier dans l’autre moitié.</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>Amène un fou dans l’autre moitié.</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>Amène une tour dans l’autre moitié.</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>Amène ta dame dans l’autre moitié.</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>Amène un cavalier au centre.</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>Amène un fou au centre.</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>Amène une tour au centre.</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>Amène ta dame au centre.</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>Une couronne pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>Une nouvelle carte pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>Voici ta carte, %1.</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>Voici la carte pour %1.</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>Partie %1, ligne %2</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>Un résultat du fichier ne correspondait pas à sa partie et a été écarté.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>La taille dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>Il n’y a ici ni partie ni position d’échecs. Rookling lit le PGN et le FEN, en texte brut.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>Les variantes sont imbriquées au-delà de la limite de %L1 niveaux.</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>La partie dépasse la limite de %L1 demi-coups.</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>La partie dépasse la limite de %L1 balises.</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>La balise %1 n’est jamais fermée.</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>Le commentaire «&#xa0;%1&#xa0;» n’est jamais fermé par }.</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Une variante s’ouvre par ( et n’est jamais fermée.</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>Une variante se ferme par ) sans avoir été ouverte.</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>Rookling ne joue pas à la variante «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>Rookling ne connaît pas l’option de règle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup. Un commentaire se met entre accolades.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>Le coup %1 ne peut pas être joué dans cette position.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>Le coup %1 est ambigu&#xa0;: il correspond à plusieurs coups.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>Le coup %1 n’indique pas ce que devient le pion.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>Le coup %1 est ambigu&#xa0;: les lettres des pièces correspondent à plusieurs langues.</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>Le coup %1 passe un tour, ce que seule une variante peut faire.</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>La numérotation fait un saut&#xa0;: il manque des coups avant %1.</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>Un FEN compte de quatre à six champs, mais ce n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>L’échiquier d’un FEN compte huit rangées, mais ce n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>La rangée «&#xa0;%1&#xa0;» de ce FEN ne compte pas huit cases.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>La rangée «&#xa0;%1&#xa0;» de ce FEN contient autre chose que des pièces et des chiffres.</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>Dans un FEN, le trait s’écrit w ou b, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>Dans un FEN, le roque s’écrit - ou avec des lettres parmi KQkq, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>Dans un FEN, la prise en passant s’écrit - ou avec une case, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le nombre de demi-coups d’un FEN.</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le numéro de coup d’un FEN.</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>Cette position ne peut pas être jouée.</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Certains caractères sont peut-être faux, car le fichier n’est pas en Unicode. Il suffit de l’enregistrer en UTF-8 pour corriger cela.</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Les noms et les commentaires sont peut-être faux, car le fichier n’est pas en Unicode. Il suffit de l’enregistrer en UTF-8 pour corriger cela.</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>Les points-virgules ont été lus comme des séparateurs de coups, et non comme le début d’un commentaire.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>La position ne dit pas à qui c’est de jouer, donc les Blancs commencent.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>La position ne dit pas à qui c’est de jouer, donc les Noirs commencent.</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>«&#xa0;%1&#xa0;» a été écarté de la partie.</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>Les lettres des pièces ont été lues comme celles d’une autre langue (%1), donc %2 signifie %3.</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>Un nom ou les notes sont trop longs pour être gardés en entier. Ils ont été raccourcis.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>Ce coup fait échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>Ce coup capture le roi&#xa0;!</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>Ce coup gagne la partie&#xa0;!</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>Ce coup termine la mission de ta carte.</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>Ce coup t’aide pour ta carte.</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>Ce coup mène à la victoire.</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>Ton roi est en grand danger. Ce coup lui permet de tenir le plus longtemps.</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>Ce coup empêche un échec et mat.</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>Ce coup empêche un pion d’arriver tout au bout.</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>Ce coup sauve ton roi.</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Ce coup gagne %1.</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Ce coup prend %1. Tu reçois plus que tu ne donnes.</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>Ce coup reprend aussitôt %1.</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>Ce coup sort ton roi de l’échec.</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>Ce coup change ton pion en une pièce plus forte.</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>Ce coup sauve %1.</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>Ce coup met ton roi à l’abri grâce au roque.</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>Ce coup fait un échange égal.</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>Ce coup fait entrer %1 en jeu.</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>Ce coup fait échec.</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>Ce coup met un pion au centre.</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>De là, ton roi peut accompagner ton pion sans danger jusqu’au bout.</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>Ce coup rapproche un pion du bout de l’échiquier.</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>C’est un des meilleurs coups ici.</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>C’est le mat du couloir&#xa0;! Le roi est enfermé par ses propres pièces.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Une fourchette&#xa0;!</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>Ton pion attaque à la fois %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>Ton cavalier attaque à la fois %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>Ton fou attaque à la fois %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>Ta tour attaque à la fois %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>Ta dame attaque à la fois %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>Ton roi attaque à la fois %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>Une enfilade&#xa0;!</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>Quand cette pièce s’écartera, tu pourras prendre %1.</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>Un clouage&#xa0;!</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>Cette pièce est coincée, car elle abrite %1.</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>Une attaque à la découverte&#xa0;! Ce coup ouvre le chemin.</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>Ce coup enlève la pièce qui protège %1.</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>Ton pion menace de faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>Ton cavalier menace de faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>Ton fou menace de faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>Ta tour menace de faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>Ta dame menace de faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>Un seul pas de ton roi, et ce serait échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>Le roi est enfermé sur la rangée du fond.</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>L’autre équipe ne pourrait plus bouger. C’est pat, et personne ne gagne.</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>Après ce coup, l’autre équipe a une très bonne réponse. Tu perdrais plus que tu ne gagnerais.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>Après ce coup, ton roi pourrait être poursuivi jusqu’à l’échec et mat.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>Après ce coup, ton roi pourrait être poursuivi et attrapé.</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>Après ce coup, ton roi pourrait être piégé, sans pouvoir s’enfuir&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>Après ce coup, le pion d’en face pourrait faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>Après ce coup, le cavalier d’en face pourrait faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>Après ce coup, le fou d’en face pourrait faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>Après ce coup, la tour d’en face pourrait faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>Après ce coup, la dame d’en face pourrait faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>Après ce coup, l’autre équipe pourrait faire échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>Ton roi est enfermé sur la rangée du fond.</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>Ton roi ne peut s’enfuir nulle part.</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>Après ce coup, ton pion pourrait être pris.</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>Après ce coup, ton cavalier pourrait être pris.</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>Après ce coup, ton fou pourrait être pris.</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>Après ce coup, ta tour pourrait être prise.</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>Après ce coup, ta dame pourrait être prise.</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>Après ce coup, ton roi pourrait être pris&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>Après ce coup, une fourchette pourrait attaquer à la fois %1 et %2.</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>Après ce coup, une enfilade pourrait chasser %1 et gagner %2.</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>Après ce coup, un clouage pourrait coincer %1.</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>Après ce coup, une pièce pourrait s’écarter pour qu’une autre attaque %1.</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>Après ce coup, l’autre équipe pourrait prendre la pièce qui protège %1.</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>Après ce coup, l’autre équipe pourrait menacer de faire mat, et l’empêcher te coûterait une pièce.</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>Ton pion attaque %1.</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>Ton cavalier attaque %1.</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>Ton fou attaque %1.</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>Ta tour attaque %1.</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>Ta dame attaque %1.</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>Ton roi attaque %1.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>le pion</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>le cavalier</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>le fou</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>la tour</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>la dame</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>le roi</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>ton pion</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>ton cavalier</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>ton fou</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>ta tour</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>ta dame</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>ton roi</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>Après ce coup, leur pion pourrait atteindre la ligne d’arrivée et gagner&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>Après ce coup, ta dernière pièce pourrait être capturée&#xa0;!</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>Après ce coup, l’autre équipe pourrait gagner tout de suite&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>Commence par ce coup, et tu feras échec et mat en %n coup.</numerusform>
            <numerusform>Commence par ce coup, et tu feras échec et mat en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>Après l’échange, il ne reste que les rois et des pions, et tu as beaucoup d’avance.</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>C’est un pion passé&#xa0;: aucun pion ne peut l’arrêter. Fais-le avancer&#xa0;!</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>Ce coup barre la route au pion passé d’en face.</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>Ce coup libère %1 d’un clouage.</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>Ta tour arrive sur une colonne où aucun de tes pions ne la gêne.</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>Ta tour entre sur la rangée de départ des pions d’en face.</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>Ce coup protège %1.</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>Ce coup emmène %1 sur une case que personne n’attaque.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>Il reste peu de pièces, alors ton roi peut venir aider au centre.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>Il reste peu de pièces, alors ton roi peut marcher vers ce pion.</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>Ce coup fait de la place pour %1.</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>De là, ta pièce vise une case à côté du roi d’en face.</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>Ce coup ouvre à ton roi un chemin pour quitter la rangée du fond.</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>De là, ta pièce peut atteindre plus de cases.</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>Ton roi quitte la ligne que surveille une pièce d’en face.</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>Ton pion empêche %1 d’aller sur une case.</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>Le roi d’en face est attaqué&#xa0;!</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>Commence par ce coup.</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>À la fin, ton pion devient une pièce plus forte.</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>À la fin, tu prends %1, et tu reçois plus que tu ne donnes.</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>À la fin, tu gagnes %1.</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>Ensuite, il y aura une fourchette.</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>Ensuite, il y aura une enfilade.</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>Ensuite, il y aura un clouage.</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>Ensuite, il y aura une attaque à la découverte.</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>Ensuite, il y aura un échec double.</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>Bientôt, une pièce d’en face ne pourra plus aller nulle part.</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>Bientôt, une pièce d’en face ne sera plus protégée.</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>Un échec double&#xa0;! Deux pièces attaquent le roi, alors il doit bouger.</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>La pièce qui protège %1 est attirée ailleurs.</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>Ce coup piège %1. Cette pièce n’a plus de case sûre où aller.</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>Ce coup protège %1. Avant, cette pièce n’était pas protégée.</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>Cette partie est finie.</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>Tu peux rejouer, ou regarder les coups.</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>Il n’y a personne ici.</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>Choisis d’abord une de tes pièces.</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>Cette pièce doit attendre.</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>Pas de roque dans cette partie.</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>Ton roi fait un seul pas à la fois.</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>Trop tard pour roquer de ce côté.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>Pour roquer, il faut un roi et une tour qui n’ont jamais bougé.</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>Il y a quelqu’un entre les deux.</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>Pour roquer, les cases entre ton roi et ta tour doivent être vides.</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>Ton roi est attaqué&#xa0;!</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>Il ne peut pas roquer tant qu’il est en danger.</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>Ce chemin est dangereux.</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>Tu ne peux pas roquer tant que l’autre équipe attaque cette case.</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>Cette pièce est dans ton équipe&#xa0;!</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>Deux pièces ne tiennent pas sur la même case. Essaie une autre case.</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>Un seul pas, maintenant.</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>Un pion ne peut faire deux pas qu’à son tout premier coup.</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>Ton pion est bloqué.</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>Les pions ne capturent pas tout droit. Ils capturent d’un pas en diagonale.</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>Pas de prise en passant dans cette partie.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>Un pion ne va en diagonale que pour capturer une pièce qui s’y trouve.</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>Ce pion s’est échappé.</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>Tu ne peux prendre en passant que juste après les deux pas de l’autre pion.</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>Rien à capturer ici.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>Un pion ne va en diagonale que pour capturer. Sinon, il marche tout droit.</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>Cette pièce bouge autrement.</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>Quelqu’un barre le chemin.</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>Seuls les cavaliers peuvent sauter par-dessus les autres pièces.</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>Ton roi n’a aucune case sûre.</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>Toutes les cases où il pourrait aller sont attaquées. Essaie une autre pièce.</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>Cette case est dangereuse&#xa0;!</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>Ton roi y serait en échec. Trouve-lui une case sûre.</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>Aide d’abord ton roi&#xa0;!</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>Il est en échec, et cette pièce ne peut pas le sauver. Essaies-en une autre.</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>Il serait encore en échec. Capture, bloque ou échappe-toi.</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>Essayons encore.</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>Un pion ne se change en une autre pièce que sur la dernière rangée.</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>Un pion marche tout droit, et capture d’un pas en diagonale.</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>Un cavalier saute en L&#xa0;: deux cases tout droit, puis une sur le côté.</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>Un fou glisse en diagonale, toujours sur sa couleur.</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>Une tour glisse en ligne droite&#xa0;: vers le haut, vers le bas ou sur les côtés.</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>Une dame glisse en ligne droite ou en diagonale, aussi loin qu’elle veut.</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>Un roi fait un seul pas, dans n’importe quelle direction.</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>Ton pion est occupé&#xa0;!</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>Ton cavalier est occupé&#xa0;!</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>Ton fou est occupé&#xa0;!</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>Ta tour est occupée&#xa0;!</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>Ta dame est occupée&#xa0;!</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>Cette pièce sert de bouclier à ton roi contre une attaque. Essaie un autre coup.</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>Cette pièce n’a pas encore de place.</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>Toutes les cases où ton cavalier peut se poser sont occupées. Essaie une autre pièce.</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>D’autres pièces lui barrent le chemin. Déplace d’abord l’une d’elles.</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>Pièce touchée, pièce jouée&#xa0;!</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>Tu as touché cette pièce en premier, alors c’est elle qu’il faut jouer.</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Tu veux vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>Tu n’as pas de carte pour cette pièce.</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>Joue une pièce montrée par une de tes cartes.</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>Cette pièce n’est pas à toi.</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>Attends que l’autre équipe joue.</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>C’est aux pièces encadrées de jouer.</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>Pas de capture pour cette équipe&#xa0;!</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>Dans ce jeu, elle peut seulement se sauver.</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>Les rois ne se touchent jamais&#xa0;!</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>Il reste toujours une case entre eux.</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>Livre des règles</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>Ta famille joue sans le roque.</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>Ta famille joue avec le roque des contes.</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>Ta famille joue sans la prise en passant.</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>Le jeu complet. On joue à tour de rôle&#xa0;: garde ton roi à l’abri, et fais échec et mat à l’autre roi.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Un bon début</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>Avance un pion du centre, puis sors tes cavaliers et tes fous.</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>Veille sur ton roi</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>Tu ne peux jamais jouer un coup qui laisse ton roi attaqué.</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>Le mat fait gagner</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>Le roi n’est jamais capturé. La partie se termine quand il ne peut plus s’échapper.</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>Un premier jeu avec toutes les pièces. Elles bougent comme d’habitude, et qui capture l’autre roi gagne.</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>Les rois peuvent prendre des risques</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>Un roi peut se mettre en danger, ou y rester. Alors regarde bien avant de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>Attrape-le pour gagner</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>Rien ne se fait tout seul. À toi de voir la capture et de la jouer.</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>Quand puis-je roquer&#xa0;?</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>Quand le roi et la tour n’ont jamais bougé, que le roi n’est pas attaqué et que toutes les cases entre eux sont vides et sûres.</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>Quand le roi et la tour n’ont jamais bougé, que rien ne les sépare et que le roi part, passe et arrive sur des cases sûres.</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>Pas encore&#xa0;: ta famille joue sans le roque. Un adulte peut l’activer.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>Ce que les enfants et les adultes demandent souvent.</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>À quel âge commencer&#xa0;?</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>Beaucoup d’enfants aiment découvrir une pièce à la fois vers quatre ans, et les parties entières vers six ou sept ans. Mieux vaut s’arrêter tant que c’est amusant.</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Mat ou pat&#xa0;?</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>S’il ne reste aucun coup, regarde le roi. S’il est attaqué, c’est échec et mat. Sinon, comme ici, c’est pat&#xa0;: partie nulle.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>L’échec</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>Un roi attaqué est en échec. Sauve-le tout de suite&#xa0;: capture l’attaquant, bloque le chemin ou déplace le roi.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturer</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>Le fou capture la tour qui fait échec.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquer</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>Le fou se met entre les deux. On ne peut pas bloquer l’échec d’un cavalier.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>S’échapper</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>Le roi va sur une case sûre.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Échec et mat</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>Le roi est en échec, et aucun coup ne peut le sauver. Qui fait échec et mat gagne la partie.</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>Dame et roi</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Deux tours</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>Une tour fait échec, et l’autre surveille la sortie.</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>Le mat du couloir</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>Les pions du roi lui barrent le chemin.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Le pat</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>C’est à toi de jouer, ton roi n’est pas en échec, mais aucune de tes pièces ne peut bouger. La partie est nulle&#xa0;: personne ne gagne.</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>Coincé, mais à l’abri</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>Laisse-lui une case</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>Quand tu es en train de gagner, laisse l’autre roi bouger jusqu’à ce que tu puisses faire échec et mat.</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>Autres parties nulles</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>Dans une partie nulle, personne ne gagne et personne ne perd. On peut la décider à deux, et il y a trois autres cas.</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>Trop peu de pièces</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>Aux échecs classiques, un roi avec juste un fou ou un cavalier ne peut pas battre un roi seul.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>On tourne en rond</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>Quand la même position apparaît trois fois, tu peux demander la partie nulle. À la cinquième, la partie s’arrête.</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>Cinquante coups tranquilles</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>Après 50 coups par équipe sans capture ni coup de pion, tu peux demander la partie nulle. À 75, la partie s’arrête.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>La mise en place</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>Chaque équipe a une case claire dans le coin à droite, et chaque dame commence sur sa couleur. Les Blancs commencent, puis on joue à tour de rôle.</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>Case claire à droite</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>Tourne l’échiquier pour avoir une case claire dans le coin près de ta main droite.</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>Les pions devant</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>Huit pions se rangent en ligne devant. Tout est prêt&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Vaut %n point</numerusform>
            <numerusform>Vaut %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>Vaut toute la partie</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>Le pion avance d’une case, ou de deux à son premier coup. Il capture une case en avant, en diagonale.</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un pas en avant</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>Le pion marche tout droit. Il ne recule jamais.</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>Deux pas au départ</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>À son tout premier coup, il peut faire deux pas, si les deux cases sont vides.</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>Capture en diagonale</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>Il ne peut pas capturer ce qui est juste devant lui.</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>Le cavalier saute en L&#xa0;: deux cases tout droit, puis une sur le côté. Il passe par-dessus les autres pièces.</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>Deux, puis une</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>À chaque saut, il arrive sur une case de l’autre couleur.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Par-dessus</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>Aucune autre pièce ne peut sauter. Le cavalier ne capture que là où il se pose.</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>Le fou glisse en diagonale, tant que le chemin est libre.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>De coin en coin</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>Un fou reste sur les cases d’une seule couleur pendant toute la partie.</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>Pas de saut</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>Le fou s’arrête devant une pièce amie, ou capture une pièce de l’autre équipe.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>La tour glisse en ligne droite, tant que le chemin est libre.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>En ligne droite</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>La tour va en avant, en arrière, à gauche ou à droite.</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>La tour s’arrête devant une pièce amie, ou capture une pièce de l’autre équipe.</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>La dame glisse en ligne droite ou en diagonale, tant que le chemin est libre.</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>Huit directions</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>Elle bouge à la fois comme une tour et comme un fou. Aucune pièce n’est plus forte.</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>La dame s’arrête devant une pièce amie, ou capture une pièce de l’autre équipe.</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>Le roi fait un pas dans n’importe quelle direction. Garde-le à l’abri&#xa0;: si tu le perds, tu perds la partie.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un seul pas</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>Il est lent, mais il peut capturer une pièce qui est à côté de lui.</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>Loin du danger</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>Aux échecs classiques, il ne peut jamais aller sur une case attaquée par l’autre équipe.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La capture</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>Va sur la case d’une pièce de l’autre équipe, et enlève-la de l’échiquier. Tu ne captures jamais tes propres pièces.</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>Repère-la</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>La tour peut atteindre le cavalier. Tu peux le capturer, mais ce n’est pas obligatoire.</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>Prends sa place</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>Le cavalier quitte l’échiquier, et la tour reste sur la case où il était.</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>La pièce est-elle protégée&#xa0;?</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>Ici, un pion peut capturer à son tour. Une tour contre un cavalier, c’est 5 points contre seulement 3.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Le roque</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>Ta famille joue sans le roque. Le roi et la tour bougent chacun de leur côté.</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>Un pas, comme toujours</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>Avec le roque, un roi et une tour bougent ensemble. Un adulte pourra l’activer quand le moment sera venu.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>Le roi fait deux pas vers une tour, qui saute par-dessus lui. Aucun des deux ne doit avoir bougé, le roi ne doit pas être attaqué, et toutes les cases entre eux doivent être vides et sûres.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>Le roi fait deux pas vers une tour, qui saute par-dessus lui. Aucun des deux ne doit avoir bougé, rien ne doit les séparer, et le roi doit partir, passer et arriver sur des cases sûres.</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Deux pas</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>Déplace d’abord le roi. Il peut roquer d’un côté ou de l’autre, une fois par partie.</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>La tour saute par-dessus</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>Elle se pose juste à côté du roi. Tout cela ne fait qu’un seul coup.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Le roque des contes</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>Dans ta famille, même la case que seule la tour traverse doit être sûre.</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>Pas à travers le danger</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>Le roi ne peut pas roquer si sa case de départ, de passage ou d’arrivée est attaquée.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La promotion</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>Un pion qui arrive tout au bout devient une dame, une tour, un fou ou un cavalier. À toi de choisir&#xa0;!</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>Le dernier pas</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>Ce pion a traversé tout l’échiquier.</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>Une nouvelle dame</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>On choisit presque toujours une dame. Tu peux en avoir une même si ta première dame est encore là.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>La prise en passant</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>Ta famille joue sans la prise en passant. Un pion ne peut pas capturer un pion qui est à côté de lui.</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>Continue ton chemin</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>La prise en passant est une capture spéciale entre pions. Un adulte pourra l’activer quand le moment sera venu.</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>Si un pion fait deux pas et arrive à côté du tien, tu peux le capturer comme s’il n’en avait fait qu’un. Il faut le faire tout de suite.</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>À toute vitesse</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Attrapé au passage</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>Hors de l’échiquier</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>Personne ne peut bouger</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Empêche le mat</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>Avant de jouer, demande-toi ce que veut l’autre équipe. Si c’est faire échec et mat, protège la case, barre le chemin, ou fais de la place à ton roi.</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>Le coup du berger</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>La dame et le fou attaquent tous les deux le pion que seul le roi protège.</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>Barre le chemin</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>Un petit pas de pion arrête l’attaque, et chasse la dame en plus.</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>Ouvre une fenêtre</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>Un pion avance, pour que le roi puisse quitter la rangée du fond.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’escalier</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>Deux tours grimpent sur l’échiquier comme deux pieds sur un escalier. L’une surveille une rangée, et l’autre fait échec sur la suivante.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>L’une après l’autre</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>Garde tes deux tours loin du roi, pour qu’il ne puisse pas en capturer une.</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>Au bord, le roi n’a plus de rangée où reculer.</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Mat avec la dame</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>La dame ne peut pas faire échec et mat toute seule. Elle enferme l’autre roi au bord, puis son roi à elle vient l’aider.</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>Enferme-le</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>Laisse-lui deux cases pour se promener, sinon ce sera pat.</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Mat avec une tour</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>Ensemble, la tour et le roi poussent l’autre roi vers le bord. Quand les rois sont face à face, la tour fait échec.</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>La tour attend que les rois soient face à face. Et là, c’est échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>La tour fait échec, et son roi surveille la sortie.</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Les mats célèbres</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>Certains mats reviennent très souvent. Apprends à les reconnaître, et tu les verras dans tes parties.</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>Le mat étouffé</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>Ses amis sont tout autour de lui, et le cavalier arrive d’un bond.</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>La dame et son ami</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>La dame se met juste à côté du roi, et un ami la protège.</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>Le carré du pion</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>Le roi peut-il rattraper un pion qui file&#xa0;? Imagine un grand carré, du pion jusqu’au bout de l’échiquier. Si le roi peut y entrer, c’est oui&#xa0;!</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Juste à temps</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>Le roi peut entrer dans le carré du pion.</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Trop loin</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>Un pas plus loin, et le pion devient une dame.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>Les rois ne doivent jamais se toucher. Mets-les face à face, avec une case entre eux, et l’autre roi doit céder le passage. Ça s’appelle l’opposition.</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>Face à lui</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>Passe à côté</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>Quand il va d’un côté, tu vas de l’autre.</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>Ce qu’il te faut</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>Deux joueurs, un échiquier et 32 pièces. L’un a l’équipe blanche, et l’autre l’équipe noire.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un échiquier</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>Il a 64 cases, claires et foncées, en huit rangées de huit.</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Deux équipes</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>Chacune a un roi, une dame, deux tours, deux fous, deux cavaliers et huit pions.</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>Partout en deux coups</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>Sur un échiquier vide, une tour atteint n’importe quelle case en deux coups au plus.</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>Pas d’autre dame&#xa0;?</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>À la maison, sur un vrai échiquier, prends une tour à l’envers. En tournoi, demande une vraie dame.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Bien commencer</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>Réveille toute l’équipe&#xa0;! Occupe le centre, sors chaque cavalier et chaque fou en un seul coup, et fais attendre la dame.</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>Occupe le centre</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>C’est depuis ces quatre cases que tes pièces peuvent aller au plus d’endroits.</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Tout le monde dehors</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>Les cavaliers et les fous sortent avant la dame.</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Attaquants et défenseurs</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>Avant de capturer, compte tes attaquants et les défenseurs d’en face. Si tu en as plus, la dernière capture est pour toi.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Deux contre un</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Deux contre deux</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La fourchette</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>Une fourchette, c’est une pièce qui en attaque deux à la fois. Une seule peut se sauver, alors tu captures l’autre.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Deux à la fois</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>Le cavalier attaque à la fois le roi et la tour. Le roi doit bouger, et la tour est perdue.</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>Chacun sa fourchette</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>Même un petit pion peut attaquer deux grandes pièces.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Le clouage</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Une pièce qui sert de bouclier à son roi est clouée. Elle ne peut pas s’écarter, alors elle est facile à attraper.</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>Clouée sur place</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>Le fou cloue la tour devant son roi. La tour ne peut pas se sauver.</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>Attaque-la encore</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>Le cavalier est cloué, alors un pion s’avance pour le gagner.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>L’enfilade</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>Une enfilade attaque une pièce importante qui en cache une autre. Quand la première s’écarte, tu captures celle de derrière.</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>Le plus grand devant</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>Le roi est en échec, et sa dame est derrière lui.</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>Le roi s’est écarté, et le chemin est libre.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>L’attaque à la découverte</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>Une pièce s’écarte, et celle qui est derrière attaque. Surprise&#xa0;! Ça peut faire deux attaques en un seul coup.</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Bien cachée</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>Surprise&#xa0;!</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>Le fou fait échec et ouvre le chemin à la tour. Le roi doit se défendre, et la dame est perdue.</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Enlève le défenseur</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>La pièce que tu veux est protégée&#xa0;? Capture d’abord son défenseur. Après, plus personne ne veille sur elle.</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>Trouve le défenseur</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>La tour attaque le fou, mais le cavalier le protège.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>Une partie équilibrée entre deux niveaux différents. La personne la moins forte a jusqu’à quatre jetons, et chacun échange les équipes.</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>Très en retard&#xa0;?</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>À ton tour, tu peux utiliser un jeton au lieu de jouer un coup.</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>Ça tourne&#xa0;!</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>Tu as maintenant l’autre équipe, et c’est à ton partenaire de jouer. Qui a l’équipe gagnante à la fin a gagné.</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Cartes-pièces</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>La personne la plus forte a cinq cartes, trois ou une, et joue une pièce montrée par une carte. Pour un jeu de hasard, les deux ont des cartes.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Joue une carte</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>Avec une carte cavalier, joue un de tes cavaliers, puis pioche une carte. Pour roquer, il faut une carte roi.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Pioche encore</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>Si la pièce d’une carte n’est plus là ou ne peut pas bouger, tu reçois une autre carte.</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>En danger</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>Quand ton roi est attaqué, pas besoin de carte. Toutes les pièces peuvent l’aider.</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>Le roi tout seul ne peut pas capturer la dame, car l’autre roi la défend.</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>C’est au roi de jouer. Il n’est pas attaqué, mais toutes les cases autour de lui le sont.</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>Le roi a aussi un pion, mais il est bloqué. C’est donc encore pat.</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>C’est à lui de jouer, et il ne peut pas avancer.</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>Deux personnes, un échiquier et 32 pièces. L’une a l’Équipe Miel, et l’autre l’Équipe Prune.</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>Chaque camp a une case claire dans son coin droit. L’Équipe Miel commence, puis on joue à tour de rôle.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>Les tours vont dans les coins, puis les cavaliers, puis les fous. La dame claire prend la case claire.</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>Leur pion avance de deux pas et arrive à côté du tien.</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>Dès le coup suivant, ton pion va sur la case qui a été sautée.</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>Leur pion est capturé. Seuls les pions peuvent faire ça.</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>Tu captures, ils reprennent, et la dernière capture est pour toi.</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>Ici, ils captureraient en dernier. Amène d’abord un autre attaquant.</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>Le fou est entre la tour et leur dame.</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>Le cavalier défend le fou. Échange le cavalier, et le fou n’est plus défendu.</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Note ta partie</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>Écris la lettre de la pièce, puis la case où elle arrive. Pour un pion, la case suffit. Le roque s’écrit avec deux ou trois ronds.</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>Quelle pièce&#xa0;?</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>Les deux cavaliers peuvent aller sur cette case. Alors ajoute la lettre de la colonne d’où part le tien.</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>Petits signes</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>Une petite croix indique une capture. Un plus à la fin veut dire échec, et un dièse veut dire échec et mat.</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Termine l’ouverture</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>L’ouverture est finie quand tes cavaliers et tes fous sont sortis, que ton roi est à l’abri et que tes tours se voient.</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>La dame avance</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>Un petit pas suffit. Maintenant, il n’y a plus rien entre les tours.</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>Les tours au milieu</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>Les colonnes du milieu s’ouvrent souvent les premières. Places-y déjà une tour.</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Fais un plan</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>Rien à capturer&#xa0;? Trouve ta pièce la plus paresseuse, choisis une meilleure case, et cherche le chemin. En finale, utilise aussi ton roi.</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>Une maison pour le cavalier</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>Ton pion protège cette case, et aucun pion adverse ne pourra jamais l’attaquer.</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>Une route pour la tour</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>Sur une colonne ouverte, il n’y a aucun pion. Suis-la jusqu’à la rangée de départ des pions d’en face.</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Le pion passé</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>Un pion est passé quand aucun pion adverse ne peut le bloquer ni le capturer en chemin. Pousse les tiens, et bloque les leurs&#xa0;!</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>La voie est libre</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>Aucun pion adverse n’est devant lui, ni sur sa colonne, ni sur celles d’à côté.</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>La tour va derrière</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>Par-derrière, la tour protège le pion à chaque pas.</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Les cases clés</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>Avec un pion contre un roi seul, ton roi passe devant. Depuis une case clé, il peut conduire le pion jusqu’au bout.</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>Deux rangées devant</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>Un pion dans ton camp a trois cases clés. Pour un pion du bord, c’est différent&#xa0;: souvent, la partie est nulle.</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>Barre-lui la route</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>Quand tu défends, mets-toi face à l’autre roi. Alors il ne peut pas aller sur une case clé.</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Arrache la nulle</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>Tu perds&#xa0;? N’abandonne pas encore&#xa0;! Une partie nulle vaut mieux qu’une défaite, et trois ruses peuvent t’y aider.</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>L’échec perpétuel</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>La dame fait échec d’une case, puis de l’autre, et le roi ne peut jamais se cacher.</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>La ruse du pat</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>Ton roi ne peut plus bouger. Oblige l’autre équipe à capturer ta dernière pièce, et c’est pat.</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>Prends le dernier pion</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>Capture le pion, pas le cavalier. Un roi et un seul cavalier ne peuvent pas faire mat.</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Repère la menace</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>Après chaque coup, demande-toi&#xa0;: quelle est la menace&#xa0;? Regarde d’abord ton roi, puis tes autres pièces.</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>La pièce qui a bougé</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>Qu’attaque-t-elle maintenant&#xa0;? Ce pion veut attraper le fou.</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>La pièce de derrière</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>Un coup peut aussi ouvrir un chemin. Le cavalier a sauté, et le fou attaque la tour.</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Défends-toi</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>Leurs ruses sont les mêmes que les tiennes. Vois-les venir un coup à l’avance, et tu auras le temps de les déjouer.</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Empêche la fourchette</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>Le cavalier veut prendre le roi et la tour en fourchette. Le roi avance et surveille la case.</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>Sors du clouage</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>Écarte ton roi de la ligne avant qu’un pion n’attaque le cavalier cloué.</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>Surveille la case, bloque le chemin, ou fais de la place à ton roi, comme ce pion.</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Piège une pièce</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>Une pièce sans case sûre est piégée. Vérifie toutes les sorties, puis attaque-la avec une petite pièce.</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>Un cavalier au bord</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>Le fou surveille toutes les cases où le cavalier peut aller. Un pion fait le reste.</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>Un fou gourmand</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>Il a pris un pion dans le coin, et la porte s’est refermée. Voilà le roi qui arrive&#xa0;!</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Éloigne le défenseur</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>Un défenseur ne peut pas être à deux endroits à la fois. Oblige-le à capturer autre chose, puis prends ce qu’il protégeait. C’est la déviation.</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>Offre l’appât</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>Leur tour protège leur dame. Après cet échec, elle doit capturer.</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>Ramasse le prix</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>Le défenseur a quitté son poste. Tu as donné une tour, et tu gagnes une dame.</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>L’échec double</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>Une pièce fait échec, et découvre un deuxième échec. Bloquer ou capturer n’arrête pas les deux, alors le roi doit bouger.</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prépare-toi</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>Le cavalier est entre la tour et leur roi, et il peut sauter en faisant échec.</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>Deux échecs à la fois</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>Capturer le cavalier n’arrêterait pas la tour. Le roi ne peut pas bouger, alors c’est échec et mat.</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Le coup intermédiaire</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>Rien ne t’oblige à reprendre tout de suite. Cherche d’abord un échec&#xa0;: l’autre équipe doit le parer, et ta capture peut attendre.</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>Pas si vite</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>Ta dame vient d’être capturée. D’abord, ton cavalier gagne un fou en faisant échec.</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>Maintenant, reprends</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>Leur roi a dû bouger, alors leur dame est toujours là.</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>Le sacrifice</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>Un sacrifice, c’est donner une pièce pour obtenir mieux. Calcule jusqu’au bout avant de le jouer&#xa0;!</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>Le cadeau</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>La dame fait échec, et leur tour doit la capturer.</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>La récompense</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>Ta tour reprend, et c’est échec et mat. Ça vaut plus que toutes les dames.</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>Les échecs en une page</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>Feuille de partie</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>SetupRemarks</name>
    <message>
        <source>Where is the king?</source>
        <translation>Où est le roi&#xa0;?</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>Pour ce jeu, il faut un roi blanc sur l’échiquier.</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>Pour ce jeu, il faut un roi noir sur l’échiquier.</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>Que de rois&#xa0;!</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>Il ne peut y avoir qu’un seul roi blanc.</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>Il ne peut y avoir qu’un seul roi noir.</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>Les rois restent à la maison</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>Ce jeu se joue sans rois, alors il faut enlever le roi blanc.</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>Ce jeu se joue sans rois, alors il faut enlever le roi noir.</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>Quelle foule&#xa0;!</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>Il ne peut pas y avoir plus de seize pièces blanches.</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>Il ne peut pas y avoir plus de seize pièces noires.</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>Que de pions&#xa0;!</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>Il ne peut pas y avoir plus de huit pions blancs.</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>Il ne peut pas y avoir plus de huit pions noirs.</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>Un pion s’est perdu&#xa0;!</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>Un pion blanc ne peut pas commencer sur la première ni sur la dernière rangée.</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>Un pion noir ne peut pas commencer sur la première ni sur la dernière rangée.</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>C’est à ce roi de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>Le roi blanc est en échec, alors les Blancs doivent commencer.</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>Le roi noir est en échec, alors les Noirs doivent commencer.</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>Qui veut jouer&#xa0;?</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>Il n’y a pas encore de pièces sur l’échiquier.</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>Cette partie est déjà finie</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>C’est échec et mat. Laisse une sortie au roi.</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>C’est pat&#xa0;: l’équipe qui doit jouer ne peut pas bouger. Fais de la place au roi.</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>Personne ne pourrait faire échec et mat avec ces pièces. Ajoute une dame, une tour ou un pion.</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>Un pion est tout au bout, alors il a déjà gagné. Recule-le un peu.</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>Une équipe n’a pas de pièces. Donnes-en aux deux équipes.</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>L’équipe qui commence ne peut pas bouger. Ajoute une pièce, ou fais de la place.</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>L’Équipe %1 a besoin d’un roi sur l’échiquier.</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>L’Équipe %1 ne peut avoir qu’un seul roi.</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>Ce jeu n’a pas de rois, alors il faut enlever le Roi %1.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>L’Équipe %1 ne peut pas avoir plus de seize pièces.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>L’Équipe %1 ne peut pas avoir plus de huit pions.</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>Un pion de l’Équipe %1 ne peut pas commencer sur la première ou la dernière rangée.</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>Le Roi %1 est en échec, alors son équipe doit jouer en premier.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>Partager cette partie</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>D’autres logiciels d’échecs savent lire le PGN et le FEN.</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>Exporter la partie (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer une image</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>Copier la partie (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>La partie est copiée, prête à être collée.</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>Copier la position (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>La position est copiée, prête à être collée.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>Préparation des parties…</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>C’est enregistré&#xa0;!</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>Le fichier se trouve ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>L’enregistrement n’a pas pu se faire</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>Rookling ne peut pas écrire dans %1. Le disque est peut-être plein ou verrouillé. Essayez un autre dossier.</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>Exporter en PGN</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>Parties d’échecs (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>Tu peux enregistrer une image de l’échiquier. Le reste est pour les adultes.</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>Il y a trop de parties pour un seul fichier, elles sont donc dans ceux-ci&#xa0;:</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>grand roque</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>petit roque</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1 prend en %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>check</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>échec et mat</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pion</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>cavalier</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>fou</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>tour</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>Un nouvel autocollant pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>De nouveaux autocollants pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>Tu as gagné cet autocollant&#xa0;!</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>Tu en as %1 sur %2.</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>Demande d’abord à un adulte d’activer ce coup.</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>Une partie que tu as créée ne compte pas.</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>Poursuivre un roi tout seul ou créer ta propre partie d’échecs ne compte pas.</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>Ils sont dans ton château.</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>Avec cet autocollant, tu gagnes un chapeau pour ton image.</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>Avec cet autocollant, tu gagnes un nouvel échiquier pour jouer.</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>%1 était un meilleur coup.</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>%1&#xa0;: le meilleur coup est %2.</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>La partie est à peu près égale.</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>Avantage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>Le coup joué : %1.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>Dessine une flèche pour ton premier coup, ou écris-le sur la ligne.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>Les Blancs jouent</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>Les Noirs jouent</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>Les solutions sont à la page suivante.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Solutions&#xa0;: %1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>La flèche montre le premier coup. Dans une solution plus longue, les équipes jouent à tour de rôle, une ligne chacune.</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>Juste aussi&#xa0;:</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Il y en a d’autres.</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>Les solutions sont sur les dernières pages.</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>Il n’y a pas qu’une seule solution. Joue la suite sur un échiquier.</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>Qu’a répondu %1&#xa0;?</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Jouer cette réponse</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>Un coup, comme e5 ou g8-f6</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La réponse</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>Ouvrir la réponse</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>Fichiers d’échecs (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>L’autre abandonne</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>Nulle acceptée</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>Déplacez la pièce sur cet échiquier, saisissez le coup ou collez le message entier.</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>Le fichier est introuvable ou verrouillé, ou bien c’est un dossier.</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>À propos de Rookling</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Voici Rookling %1, un logiciel libre sous licence MIT. Il est réalisé avec Qt %2.</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>Il fonctionne hors ligne, sans compte, sans publicité et sans pistage.</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>Un seul fichier contient tous les joueurs, étoiles, parties et réglages. Gardez-le en lieu sûr, ou emportez-le sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Créer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>Une sauvegarde remplace tout ce qui se trouve ici. Rookling la vérifie, demande d’abord votre accord et conserve ce qu’elle remplace.</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Choisir une sauvegarde</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Annuler la dernière restauration</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>Où tout est enregistré</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>Sauvegardes Rookling (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>Aucune sauvegarde n’a été créée</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>Fichiers qui n’ont pas pu être copiés&#xa0;: %1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>La sauvegarde est créée</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>Création de la sauvegarde…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Vérification de la sauvegarde…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Elle a été créée le %1.</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>Elle remplace les joueurs, étoiles, parties et réglages actuels. Une copie de ceux-ci est conservée.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>Oui, restaurer</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restauration de la sauvegarde…</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Rien n’a été modifié</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Parties&#xa0;: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>Impossible d’ouvrir ce fichier. Il est peut-être verrouillé, ou son disque a été retiré.</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>Une sauvegarde ne peut pas dépasser %1 Mio.</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>Ce fichier n’est pas une sauvegarde Rookling.</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>Cette sauvegarde vient d’une version plus récente de Rookling. Mettez Rookling à jour pour la restaurer.</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>Il manque la fin de cette sauvegarde. Essayez de la copier de nouveau.</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>Cette sauvegarde a été endommagée ou modifiée depuis sa création.</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>Cette sauvegarde contient un fichier qui n’a pas sa place dans le dossier de Rookling.</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>Rookling ne peut pas écrire ici. Le disque est peut-être plein ou verrouillé.</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>L’opération a été arrêtée avant la fin.</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>Séries de devoirs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>Revenir à l’état d’avant la dernière restauration&#xa0;?</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>Elle n’a pas de code pour les adultes. Le vôtre sera donc désactivé.</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>Elle a son propre code pour les adultes. Il vous le faudra pour revenir sur cette page.</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>Ton panier</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>Objets dedans&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>Avant la partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>Touche le bouton vert pour jouer.</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>La corbeille est vide.</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>Tout récupérer</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>Vider la corbeille</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>La récupérer</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>Mise à la corbeille le %1.</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>Afficher les plus anciens</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>Il n’y a plus de place pour ce joueur</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>Une famille peut avoir huit joueurs. Supprimez-en d’abord un autre.</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>Vider la corbeille&#xa0;?</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>Tout son contenu sera définitivement supprimé.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>Oui, la vider</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>Les parties, les devoirs et les joueurs supprimés restent ici jusqu’à ce que vous vidiez la corbeille.</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>C’est aussi le cas d’une partie telle qu’elle était avant que le bouton Oups annule sa fin ou de nombreux coups.</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>Les touches fléchées choisissent une case. Entrée soulève une pièce et la repose.</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>Touche cette case.</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>Fais glisser la pièce, comme ça.</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>Ou touche la pièce, puis la case où elle va.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>La pièce est reposée.</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>Il y a un problème au coup %1 des Blancs</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>Il y a un problème au coup %1 des Noirs</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>Sur l’échiquier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>Ouvrir la partie jusqu’ici</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>On peut ouvrir la partie jusqu’ici.</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>La partie était déjà finie.</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>Aucune pièce de l’échiquier ne correspond à ce coup.</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>Touche une partie pour la voir.</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>Non, continuer</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>Mon château</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>Autocollants&#xa0;: %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>Mon château</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>Voici ton château&#xa0;! Touche tes amis, et colle tes autocollants.</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Autocollants précédents</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Autocollants suivants</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>Un colis</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>Un colis est arrivé&#xa0;! Touche-le, et réussis un exercice pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>Regarde ce qu’il y avait dedans&#xa0;!</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>Les autocollants s’impriment en couleur. Chaque place vide indique comment gagner le sien.</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>Ton colis est prêt. Touche-le&#xa0;!</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>Se déplace avec les touches fléchées.</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>Garder l’image</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>Ton tout premier échec et mat, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>Ta première victoire au jeu «&#xa0;%2&#xa0;», %1&#xa0;!</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>Regarde le roi&#xa0;!</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>Il est attaqué, et la barrière montre qu’il n’a aucune issue.</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>«&#xa0;Nom d’une pantoufle&#xa0;! Je me rends&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>Le roi agite son drapeau. C’est échec et mat&#xa0;!</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>Voici ta couronne. Va chercher un adulte pour lui montrer&#xa0;!</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>Tout le monde est venu t’applaudir.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>Étoiles gagnées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>Tu as tout fini&#xa0;! Où va-t-on maintenant&#xa0;?</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>Option par option</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nom et image</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Prénom (facultatif)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>Sur l’écran d’accueil</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>Ses réglages, autocollants et étoiles vont à la corbeille, d’où vous pouvez les récupérer. Les parties enregistrées restent.</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>Garder ce profil</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>Oui, supprimer</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>Un enfant qui débute reçoit plus de tuiles au fil de son voyage. Il en reste toujours une.</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>Parties de ce fichier</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir une partie</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Tout garder</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>Ajouter toutes ces parties à Mes parties.</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>Parties dans ce texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>Parties dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>Illisibles&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>Aller à la prochaine partie illisible.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Cette partie est illisible</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>Voici de nouvelles parties. Touches-en une pour la regarder.</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>Enregistrement des parties…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>Combien de temps&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>Qui n’a plus de temps a perdu.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Temps séparés</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>Touche une pendule pour chaque camp, puis la coche.</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>Ton pion est arrivé&#xa0;!</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>Tout au bout, il devient une nouvelle pièce. Choisis celle que tu veux.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Je réfléchis</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Je le joue</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>Les pendules se reposent.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>Reprends quand tu veux.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Faire partie nulle</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Revoir</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>Un roi aurait déjà pu être capturé %n fois.</numerusform>
            <numerusform>Un roi aurait déjà pu être capturé %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>Maintenant, tu peux défier %1&#xa0;!</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>Et si tu jouais contre %1&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>On revoit les coups.</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>La partie reste comme elle est.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Laisser tomber</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Utiliser un jeton</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>Trop de codes erronés ont été saisis. Veuillez patienter une minute.</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>Saisissez votre code.</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>Revoir les coups.</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>Regarde&#xa0;!</translation>
    </message>
</context>
<context>
    <name>rookling::DiagramView</name>
    <message>
        <source>Diagram: %1</source>
        <translation>Diagramme&#xa0;: %1</translation>
    </message>
    <message>
        <source>An empty board.</source>
        <translation>Un échiquier vide.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>Sur l’échiquier&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>La touche Suppr enlève une pièce.</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>Changer l’équipe qui commence.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>Choisir les règles.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Oups</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Enlever</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>En place</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>Mettre toutes les pièces sur leur case de départ.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vide</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>Crée ta propre partie&#xa0;!</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>Fais glisser des pièces sur l’échiquier, ou en dehors. Puis appuie sur Jouer.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>Un adulte peut donner cette position à un enfant comme énigme.</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>Début&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>Tu as beaucoup d’avance&#xa0;!</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>Tu veux que je te montre comment attraper le roi&#xa0;?</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>Cette partie est devenue très difficile.</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>Tu peux changer d’équipe et prendre la plus forte, recommencer, ou continuer.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Changer d’équipe</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>Recommencer cet exercice depuis le début.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>Montrer où regarder, puis quoi faire.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Garder cet exercice pour plus tard.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Si tu ne trouves pas, touche l’ampoule.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>Donne-moi des énigmes plus faciles.</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Plus dur</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>Donne-moi des énigmes plus dures.</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>Rookling n’ouvre qu’un fichier à la fois, et a pris le premier.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Il n’y a rien à coller</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Copiez d’abord une partie (PGN) ou une position (FEN).</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>Impossible d’ouvrir ce texte</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>Impossible d’ouvrir %1</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>Le fichier est introuvable ou verrouillé, ou bien c’est un dossier.</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>Ouvrir un fichier d’échecs</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>Énigmes illisibles, qui ont été écartées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>Création des énigmes…</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>Ce fichier est trop gros pour une seule série. Énigmes retenues&#xa0;: %L1. Écartées&#xa0;: %L2, à partir du numéro %L3 dans le fichier.</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>Les énigmes présentes plusieurs fois dans le fichier n’ont été retenues qu’une fois. Doublons écartés&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>Ces devoirs sont déjà là</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>Ils s’appellent «&#xa0;%1&#xa0;». Cette copie contient les mêmes énigmes, avec d’autres textes.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Les ouvrir</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>Seul un adulte peut remplacer des devoirs. L’ancienne série va à la corbeille.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Les remplacer</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>Fichiers d’échecs (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>Aucune énigme trouvée</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>Ce tableau ne contient aucune énigme de ce genre.</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>Je découvre les échecs</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>Si tu ne sais pas comment faire, touche le petit pion.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Bel essai&#xa0;!</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>On va apprendre ça ensemble.</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>Les touches fléchées choisissent une partie. Entrée montre ce que tu peux en faire.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>Choisir de qui afficher les parties.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>Poser des pièces sur l’échiquier, et jouer à partir de là.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>Ouvrir un fichier PGN ou FEN.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>Ouvrir une partie ou une position copiée.</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Tout exporter</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>La récupérer</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>Une partie a été supprimée.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>De qui veux-tu voir les parties&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>Ou écris un nom, puis appuie sur Entrée</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>La partie est supprimée. Tu peux encore la récupérer.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>La partie est de retour.</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>Il n’y a pas encore de partie comme ça ici.</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>Chaque partie que tu joues t’attendra ici.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Recherche dans tes parties…</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>Voici tes parties. Touches-en une pour la continuer, ou pour la revoir.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>Ce n’est pas ta partie, alors tu peux seulement la regarder.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>De qui&#xa0;?</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de partie</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>Note une partie que tu as jouée sur un vrai échiquier.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyser</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>Contrôle parental</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>Demander un code</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>Un enfant qui sait lire peut répondre à la question habituelle, mais pas deviner vos quatre chiffres. Le manuel explique quoi faire si vous les oubliez.</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>Un code pour le contrôle parental</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>Choisissez quatre chiffres.</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>Les deux codes étaient différents. Choisissez quatre chiffres.</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>Saisissez de nouveau les mêmes chiffres.</translation>
    </message>
</context>
<context>
    <name>rookling::GateSheet</name>
    <message>
        <source>For grown-ups</source>
        <translation>Pour les adultes</translation>
    </message>
    <message>
        <source>Ask the question in this language.</source>
        <translation>Poser la question dans cette langue.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>un</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>Saisissez ces chiffres&#xa0;: %1, %2, %3, %4.</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Les échecs, c’est fini pour aujourd’hui, %1. À demain&#xa0;!</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>La partie est enregistrée.</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>À demain</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>Au revoir</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Plus de temps</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>Touche la main qui fait coucou pour dire au revoir.</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>%1, il te reste du temps. Touche la maison.</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>Combien de temps en plus aujourd’hui&#xa0;?</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 minutes</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 minutes</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 minutes</translation>
    </message>
</context>
<context>
    <name>rookling::GrownUpsPage</name>
    <message>
        <source>Grown-ups</source>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>Les changements sont enregistrés aussitôt.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Enfants</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>Données</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>Tous les enfants</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Touche ici&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>Quelle main, %1&#xa0;?</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Main gauche</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Main droite</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>Chaque main cache un pion d’une équipe. Touche une main pour découvrir ton équipe.</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>Cette partie garde d’autres règles, à cause des coups déjà joués ou de l’autre joueur.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Aide pour %1</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Va chercher un adulte, s’il te plaît.</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>Choisir qui joue.</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Échiquier et pièces</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>Bonjour, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>On joue&#xa0;?</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>Ta partie t’attend.</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Quelqu’un de nouveau</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>Prochaine étape&#xa0;: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>Touche ici pour continuer ton voyage.</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>Ta partie avec %1</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>Te revoilà, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>Quelque chose t’attend dans ton château&#xa0;!</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>Ça me fait plaisir de te revoir.</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>On est arrivés jusqu’à «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Résolues&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>Voici tes devoirs. Touche un cartable pour l’ouvrir.</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>Ces énigmes sont pour toi. Touche un échiquier pour en essayer une.</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>Essaie encore celle-ci. Étoiles&#xa0;: %L1 sur 3</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>Résolue. Étoiles&#xa0;: %L1 sur 3</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>Pas encore résolue.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultes</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkSection</name>
    <message>
        <source>Homework</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>Le fichier d’énigmes d’un enseignant devient une série dans Énigmes. Vous pouvez aussi créer une position, puis appuyer sur Énigme pour la donner à un enfant.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>%5 en a résolu %L1 sur %L2. Erreurs&#xa0;: %L3. Indices&#xa0;: %L4.</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>Aucun enfant n’a cette série.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’énigmes</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>Donner, revoir ou exporter</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>Cet essai n’a pas marché. Voici trois nouvelles images.</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>Montre ces trois images à ton partenaire.</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>Les trois essais n’ont pas marché, alors j’ai fermé la table.</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>Code en images&#xa0;: %1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>Pour les adultes&#xa0;: si la table n’apparaît pas sur l’autre ordinateur, saisissez-y cette adresse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>Ton partenaire touche Rejoindre, puis ta table, puis ces images.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>Oui, jouer</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>%1 aimerait jouer avec toi&#xa0;!</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>Si c’est bien ton partenaire, touche la coche.</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Inviter encore</translation>
    </message>
</context>
<context>
    <name>rookling::JoinPage</name>
    <message>
        <source>Table of %1</source>
        <translation>Chez %1</translation>
    </message>
    <message>
        <source>Tap your friend&apos;s table.</source>
        <translation>Touche la table de ton partenaire.</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>Je cherche la table de ton partenaire.</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>Pour t’inviter, ton partenaire touche la main qui fait coucou.</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>Je ne trouve pas encore de table.</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>Ton partenaire a lancé l’invitation&#xa0;? Si oui, va chercher un adulte, s’il te plaît.</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Saisir une adresse</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>L’adresse de l’autre ordinateur</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>Elle se trouve sous les trois images, sur l’ordinateur qui invite.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>Une adresse se compose de quatre nombres séparés par des points, comme 192.168.1.20.</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>Tes trois images</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Oups</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>Touche les trois images de ton partenaire.</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>Regarde l’écran de ton partenaire, et touche les mêmes images dans le même ordre.</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>C’est ça&#xa0;! Maintenant, %1 doit dire oui.</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Toc, toc, toc&#xa0;!</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>Cette table ne répond pas. Cherchons encore.</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>Mon voyage</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>Voici ton chemin. Touche le rond doré pour continuer.</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Résolues&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>Tu as gagné l’étoile de cette étape&#xa0;!</translation>
    </message>
</context>
<context>
    <name>rookling::LanguageSection</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Rookling writes and speaks in this language. Your games stay as they are.</source>
        <translation>Rookling écrit et parle dans cette langue. Vos parties restent telles quelles.</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>La même que cet ordinateur</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>Les traductions ont été faites par un modèle de langage&#xa0;: certains mots peuvent sembler étranges.</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>C’est bientôt l’heure d’arrêter</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Je commence à avoir sommeil, %1. On joue encore quelques minutes, et puis on arrête pour aujourd’hui.</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>D’accord</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>Qui avait l’avantage après chaque coup</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>Revoir comment on fait.</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>C’est difficile, ici&#xa0;! On va à un endroit plus facile&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Oui, je veux bien</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Rester ici</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>La partie reste telle quelle</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>Cette lettre vient d’une autre partie</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>Cette partie n’est pas sur cet ordinateur, et cette lettre ne permet pas de la continuer.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>%1 t’invite à une partie par courrier</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>Cette partie n’est pas encore sur cet ordinateur. Faire jouer %1 contre %2&#xa0;?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>Jouer par courrier</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>Pour saisir un coup reçu par courrier, appuyez sur Réponse et entrez-le à cet endroit.</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>Le texte à envoyer</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>Copiez l’un puis l’autre, et collez-les dans votre messagerie. Rookling n’envoie rien lui-même.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>L’image est copiée, prête à être collée.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copier le texte</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>Le texte est copié, prêt à être collé.</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer une image</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Va chercher un adulte, s’il te plaît.</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>Un adulte peut laisser entrer %1 sans les images secrètes.</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>Touche tes trois images secrètes, %1.</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>Ce n’étaient pas tes images, %1. Essaie encore.</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>J’ai oublié</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>%1 est là aussi&#xa0;?</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>Cette partie continue quand vous êtes là ensemble.</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>Oui, nous sommes là</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>%1 a une limite de temps, alors c’est un adulte qui change de joueur.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>Un enfant a une limite de temps, alors c’est un adulte qui ajoute les joueurs.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>Un enfant a une limite de temps, alors un adulte valide qui prend place.</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>Limiter le temps de jeu</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>Le coach prévient d’abord, laisse finir l’exercice ou enregistre la partie, puis dit au revoir.</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>Minutes par jour</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>Minutes jouées aujourd’hui&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>Minutes restantes&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>Avec une limite, le contrôle parental intervient aussi avant que cet enfant laisse sa place à un joueur sans images secrètes.</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>Choisissez trois images, dans l’ordre.</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>Images secrètes</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>Avec trois images que personne d’autre ne connaît, cet enfant prend son tour sans passer par le contrôle parental.</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>Les images sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>Prendre son tour</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>L’un de vous invite, et l’autre le rejoint.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>Ouvre une table pour ton partenaire.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>Cherche la table de ton partenaire.</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>Pour inviter, touche la main qui fait coucou. Si ton partenaire l’a déjà fait, touche la loupe.</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>Touche ici pour inviter ton partenaire.</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>La partie reste comme elle est.</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>%1 est là. On continue&#xa0;!</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>%1 n’a peut-être pas vu la fin, alors je pars à sa recherche.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Va chercher un adulte, s’il te plaît.</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>Les parties entre deux ordinateurs sont désactivées.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>Que veux-tu dire&#xa0;?</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>Laissons un petit moment à ton partenaire.</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>Écouter mon partenaire</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>Ne plus l’écouter</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres parties</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>Jouer sur deux ordinateurs</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>Autoriser les parties entre deux ordinateurs</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>Tant que cette option est désactivée, Rookling n’utilise pas du tout le réseau.</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Phrases</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>Les enfants peuvent s’envoyer quelques phrases toutes faites, comme «&#xa0;Joli coup&#xa0;!&#xa0;».</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Autres réseaux</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>Un ordinateur extérieur à votre réseau peut aussi rejoindre la table. Seule une école qui a plusieurs réseaux en a besoin.</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>Petits jeux</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>Voici des petits jeux, avec juste quelques pièces. Touches-en un pour y jouer.</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>Quel style veux-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>Échiquier des contes</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>Échiquier classique</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>Pièces classiques</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>Touche l’échiquier et les pièces qui te plaisent. Touche la croix quand tu as fini.</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>Ça se gagne avec un autocollant.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>Échiquier de la plage</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>Échiquier des neiges</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>Sans chapeau</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Chapeau de fête</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Chapeau de pirate</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>Chapeau de magicien</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>Table illustrée</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>Table unie</translation>
    </message>
</context>
<context>
    <name>rookling::MainWindow</name>
    <message>
        <source>Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again.</source>
        <translation>Un autre Rookling utilise ces fichiers et ne répond pas&#xa0;: rien ne sera donc enregistré ici. Fermez les deux, puis relancez Rookling.</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>Tout est restauré</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>Les données précédentes sont conservées dans ce dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>Tout n’est pas encore enregistré</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>Le disque est peut-être plein ou verrouillé. Libérez de la place, ou créez une sauvegarde sur un autre disque depuis la page Adultes. Si vous quittez maintenant, les dernières parties et étoiles seront perdues.</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Va chercher un adulte, s’il te plaît.</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>Ce coup n’a pas été joué dans la partie.</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>C’est une erreur.</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>Si aucune table n’apparaît</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>Les deux ordinateurs doivent être sur le même réseau. Un Wi-Fi invité ou un VPN les isole souvent l’un de l’autre.</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>Sur l’ordinateur qui invite, ouvrez Sécurité Windows, puis «&#xa0;Pare-feu et protection du réseau&#xa0;», puis «&#xa0;Autoriser une application via le pare-feu&#xa0;». Choisissez «&#xa0;Modifier les paramètres&#xa0;», saisissez le mot de passe d’un administrateur et cochez Rookling pour votre type de réseau. Un compte d’enfant ne peut pas l’autoriser.</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>Sur chaque Mac, ouvrez Réglages Système, puis «&#xa0;Confidentialité et sécurité&#xa0;», puis «&#xa0;Réseau local&#xa0;», et activez Rookling. Si le coupe-feu est actif, autorisez aussi Rookling dans «&#xa0;Réseau&#xa0;», «&#xa0;Coupe-feu&#xa0;», «&#xa0;Options&#xa0;».</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>Si l’ordinateur qui invite a un pare-feu, ouvrez les ports UDP et TCP 28764 à 28767.</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>Aide pour les adultes</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>Rookling ne peut pas enregistrer dans %1 pour le moment. Le disque est peut-être plein ou verrouillé. Vous pouvez continuer à jouer&#xa0;: l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>Le fichier %1 vient d’une version plus récente de Rookling. Il reste tel quel jusqu’à la mise à jour.</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>Des fichiers dans %1 viennent d’une version plus récente de Rookling. Ils restent tels quels jusqu’à la mise à jour.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>Le fichier %1 ne peut pas être lu pour le moment. Il reste tel quel.</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>Des fichiers dans %1 ne peuvent pas être lus pour le moment. Ils restent tels quels.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>Le fichier pour %1 était endommagé ou introuvable, et il n’y avait aucune copie intacte. Sa limite de temps, son temps de jeu, son voyage, son aide et ses options sont perdus. Veuillez les vérifier dans Adultes.</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Un fichier pour %1 était endommagé ou introuvable&#xa0;: sa dernière copie intacte a été restaurée.</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Le fichier %1 était endommagé ou introuvable&#xa0;: sa dernière copie intacte a été restaurée.</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>Les étoiles gagnées par %1 dans les leçons et les énigmes sont perdues. Leur fichier était endommagé, et il n’y avait aucune copie intacte.</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Une partie enregistrée est perdue. Son fichier était endommagé et a été mis de côté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Des parties enregistrées sont perdues. Leurs fichiers étaient endommagés et ont été mis de côté dans %1.</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Une série de devoirs est perdue. Son fichier était endommagé et a été mis de côté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Des séries de devoirs sont perdues. Leurs fichiers étaient endommagés et ont été mis de côté dans %1.</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Un élément de la corbeille est perdu. Son fichier était endommagé et a été mis de côté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Des éléments de la corbeille sont perdus. Leurs fichiers étaient endommagés et ont été mis de côté dans %1.</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>Un autre logiciel a fait des copies des fichiers de Rookling dans %1, par exemple %2. Rookling n’y touche pas et ne les utilise pas.</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>Le fichier des réglages était endommagé, et il n’y avait aucune copie intacte. Le code du contrôle parental et les réglages de langue, d’écran et de son sont perdus. Veuillez les redéfinir dans Adultes.</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>Qui joue avec toi&#xa0;?</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>Touche la grande image pour jouer avec %1, ou choisis un ami dans la rangée du dessous.</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>Quelqu’un à côté de moi</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>Si quelqu’un est assis à côté de toi, touche la table.</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>Touche ici pour jouer avec %1.</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>Tu as gagné le badge de cet ami.</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>Qui est à côté de toi&#xa0;?</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>Un invité peut choisir n’importe quelle image.</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Juste jouer</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>Touche son image, ou touche le bouton vert pour jouer tout de suite.</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>Sur un autre ordinateur</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Loin d’ici</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>Joue par courrier, avec l’aide d’un adulte.</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>Si ton partenaire a aussi un ordinateur, touche les deux écrans.</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>C’est un adulte qui prépare une partie par courrier.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Va chercher un adulte, s’il te plaît.</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>Qui est loin d’ici&#xa0;?</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>Après chaque coup, vous envoyez une image et un court texte avec votre propre messagerie. L’autre personne n’a pas besoin de Rookling.</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>Son nom, par exemple Mamie</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>%1 a les Blancs</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>%1 a les Noirs</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>Que veux-tu faire&#xa0;?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Échiquier et pièces</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>Avec le son</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>Sans le son</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>On demande si %1 accepte la partie nulle&#xa0;?</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>Dans une partie nulle, personne ne gagne et personne ne perd.</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Oui, partie nulle</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>Tu peux continuer, recommencer, arrêter la partie, ou changer le style et le son.</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>On change de place&#xa0;?</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Changer d’équipe</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>Changer d’adversaire</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>Qui veut annuler un coup&#xa0;?</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>Couleurs, pendule et équilibre</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Changer de place</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>On fait demi-tour&#xa0;?</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Utiliser un jeton</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Garder cet exercice pour plus tard.</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>Touche le bouton vert pour voir les coups.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>Joue la suite avec %1&#xa0;!</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Jouer la suite</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>Tu as regardé toute la partie.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>C’est à toi, %1.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Si tu ne trouves pas, touche l’ampoule.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>On attend %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Fêter ça</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 abandonne</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>Aller à l’écran d’accueil. La partie est gardée.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Oups</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>Annuler le dernier coup.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>Rejouer le coup qui a été annulé.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>Montrer une pièce à jouer, puis le coup.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>Tourner l’échiquier dans l’autre sens.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Parler</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>Dis quelque chose à ton partenaire.</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>Recommencer, finir la partie ou changer de style.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>Utilise un jeton et change d’équipe.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>À toi</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Réfléchit</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1, avec les Blancs</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1, avec les Noirs</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>%n couronne gagnée.</numerusform>
            <numerusform>%n couronnes gagnées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>Déjà fait&#xa0;: %n.</numerusform>
            <numerusform>Déjà fait&#xa0;: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>Captures, pour %n point&#xa0;: %1.</numerusform>
            <numerusform>Captures, pour %n points&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>La pendule indique %1.</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>Appuie pour choisir qui joue ici.</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>Touche pour changer</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>Ton colis</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres parties</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Va chercher un adulte, s’il te plaît.</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>C’est un adulte qui envoie chaque coup par courrier.</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>C’est un adulte qui saisit la réponse.</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>C’est un adulte qui annule une mauvaise réponse.</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>Annuler la réponse</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>Annuler cette réponse&#xa0;?</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>Le coup joué ensuite est annulé lui aussi.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>Oui, l’annuler</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>C’est à toi dans la partie avec %1. Touche l’enveloppe.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintButtons</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Aucune imprimante trouvée</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>Ajoutez une imprimante dans les réglages de cet ordinateur, ou enregistrez un PDF pour l’imprimer ailleurs.</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>Le document a été envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>L’impression n’a pas pu se faire. Vérifiez l’imprimante, ou enregistrez plutôt un PDF.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>Impossible d’écrire %1&#xa0;; rien n’a été modifié. Le disque est peut-être plein ou le dossier protégé&#xa0;: essayez un autre emplacement.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>Aide-mémoire</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>Toutes les règles avec leurs diagrammes, deux thèmes par page.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>Tout ici est conçu pour être lu en noir et blanc.</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>Fiche d’énigmes</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>Six énigmes, différentes à chaque fois, avec les solutions sur une seconde page.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>Sait déplacer les pièces</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>Première partie entière</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>Premier échec et mat</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>Les déplacements et les règles de ce joueur, à garder près d’un vrai échiquier.</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>Une page vierge pour noter une partie jouée sur un échiquier en bois.</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>Le prénom indiqué dans Enfants y figure, ou sinon une ligne pour l’écrire.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Aire de jeux</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>Que faut-il imprimer&#xa0;?</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>Tout le livre</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>Aide-mémoire</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Cette page</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSection</name>
    <message>
        <source>Mastered</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>Rien pour l’instant. Un thème est acquis quand il est résolu en grande partie sans aide.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Encore difficile</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Rien n’a été difficile jusqu’ici.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1&#xa0;: aide ou coups supplémentaires dans %L2 cas sur %L3. Erreurs&#xa0;: %L4. Indices&#xa0;: %L5.</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>À essayer ensuite</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>Parties et temps</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>Étapes du voyage</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Autocollants</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3&#xa0;: %L1 sur %L2 avec succès.</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Que va devenir ton pion&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>Touche la pièce que tu veux. La dame est la plus forte.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleMakerPage</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>Titre, si vous voulez</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Consigne</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>Consigne, lue à voix haute</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Commentaire sur ce coup</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Créer une énigme</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Oups</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>Coups dans la solution&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>Appuyez sur Donner quand la solution est complète.</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>Jouez la solution sur l’échiquier, pour les deux camps. Sans solution, Rookling trouve le meilleur coup, ou laisse l’enfant jouer la suite.</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>Jouez une solution sur l’échiquier si vous voulez. Sans solution, l’enfant capture toutes les pièces, ou joue au petit jeu.</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>Pour qui est cette énigme&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>Elle rejoint la série qui porte ce nom, ou en commence une nouvelle.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Nom de la série</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>Nos énigmes à nous</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>Cette série est pleine</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>Donnez de nouveau l’énigme, dans une série qui porte un autre nom.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>Ce tableau contient beaucoup d’énigmes</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>Cochez les thèmes voulus, ou aucun pour un mélange.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Mat en un</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Mat en deux</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Pièce à prendre</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clouage</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilade</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Découverte</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>Choisissez ensuite un niveau Elo. La série contiendra jusqu’à %L1 énigmes.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Elo %1 à %2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Résolues&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>Voici les énigmes. Touche une image pour en essayer.</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>À résoudre&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>Choisies rien que pour toi</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>Énigmes corsées</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>Premières énigmes</translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message>
        <source>Time for a rest</source>
        <translation>L’heure de la pause</translation>
    </message>
    <message>
        <source>Shall we stop for now?</source>
        <translation>On s’arrête là pour le moment&#xa0;?</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>Bravo, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Faire une pause</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continuer</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>Tu as gagné %n étoile.</numerusform>
            <numerusform>Tu as gagné %n étoiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>Tu as réussi %n exercice.</numerusform>
            <numerusform>Tu as réussi %n exercices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>Tu as %n nouvel autocollant pour ton château.</numerusform>
            <numerusform>Tu as %n nouveaux autocollants pour ton château.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>La prochaine fois, on continue avec «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>À la prochaine&#xa0;!</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>Tout sera là à ton retour.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>rookling::RuleBookPage</name>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Toutes les pages</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>Choisis une image pour voir sa règle.</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>Coups&#xa0;: %L1. Pour trois étoiles&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>Étoiles&#xa0;: %L1 sur 3</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>Efface le dernier coup de la feuille.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>Coup %1 des Blancs</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>Coup %1 des Noirs</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>Joue les coups de ta feuille de partie, pour les deux équipes. Puis touche Terminé.</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>Si le coup suivant n’est pas le bon, joue celui qu’il faut.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>Touche Terminé, et on la regardera ensemble.</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>Parle-moi de cette partie.</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>Contre qui as-tu joué&#xa0;?</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>J’avais les Blancs</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>J’avais les Noirs</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>J’ai gagné</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>J’ai perdu</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>Voici l’étape suivante.</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Place des joueurs</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>Deux joueurs peuvent s’asseoir côte à côte, faire tourner l’échiquier après chaque coup, ou se faire face autour d’un écran posé à plat.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Letters and numbers stand around the board.</source>
        <translation>Des lettres et des chiffres entourent l’échiquier.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>Les pièces glissent, et des étoiles tombent après une victoire.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>Les mots et les boutons sont agrandis d’un cinquième.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>Rookling occupe tout l’écran.</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>Son et voix</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>Couper les sons</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>Les coups, les captures et les victoires ne font aucun bruit, mais le coach peut toujours lire à voix haute.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>Ce réglage fixe le volume des sons et de la voix.</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>Essayer la voix</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>Bonjour&#xa0;! Je suis la petite tour. Jouons aux échecs.</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>Le système audio n’a pas encore répondu.</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>Le son est prêt.</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>Il n’y a pas de sons, car Qt Multimedia manque à cette copie de Rookling.</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>Il n’y a pas de sons, car aucun périphérique audio n’a été trouvé.</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>La synthèse vocale n’a pas encore répondu.</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>Une voix est prête.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>Le coach ne peut pas parler, car Qt TextToSpeech manque à cette copie de Rookling.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>Le coach ne peut pas parler, car aucune voix n’a été trouvée pour cette langue.</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>Une voix est installée, mais il lui faut aussi un périphérique audio.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>Voici les voix disponibles sur cet ordinateur pour cette langue.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>Ce réglage fixe la vitesse à laquelle parle le coach.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lente</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>Lecteur d’écran</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>Cet ordinateur signale qu’un lecteur d’écran est actif, alors le coach lui laisse la parole. D’autres logiciels, comme certains pilotes graphiques, donnent le même signal.</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>Parler quand même</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>Le coach lit à voix haute, comme s’il n’y avait pas de lecteur d’écran.</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>Tourner à chaque coup</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>La voix de Rookling</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>Un long texte. Les touches fléchées le font défiler.</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>Tes trois images</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>Mettre le chapeau</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>Prendre l’échiquier</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1, la prochaine étape</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>Terminés&#xa0;: %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>Aucun coup ne sort de l’ordinaire.</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>Touche le bouton bleu pour voir chaque coup.</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>Je regarde cette partie.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Moment suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>Voyons voir.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>Touche le bouton bleu pour voir chaque coup, ou déplace une pièce pour essayer ton idée.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>Que veux-tu faire&#xa0;?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Écrire une note</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>Effacer ce coup</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>Tes variantes, tes notes et tes flèches sont enregistrées avec la partie.</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>Ce que tu essaies ici n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>Fais glisser avec le bouton droit de la souris pour tracer une flèche, ou clique pour un cercle.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>Échiquier d’analyse</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>Les flèches gauche et droite font défiler la partie coup par coup.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Moments</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>Va au prochain coup qui mérite d’être regardé.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>Commence une nouvelle partie à partir de cette position.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Page %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>rookling::TallySection</name>
    <message>
        <source>Games between two people</source>
        <translation>Parties à deux</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>Compter les victoires</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>Deux personnes voient combien de fois chacune a gagné, au début et à la fin de leurs parties.</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>Le coach propose des parties équilibrées</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>D’après les résultats de deux personnes, le coach propose un palier qui donne à chacune une chance de gagner.</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>On joue à «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Inverser les couleurs</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>Pion caché</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>Pas de prise en passant dans cette partie, car elle est désactivée pour %1.</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>Pas de roque dans cette partie, car il est désactivé pour %1.</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>Cette partie a le roque des contes, car il est activé pour %1.</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>Personne n’a d’aide en plus.</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>Touche un visage pour choisir qui reçoit l’aide.</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>Choisis la pendule.</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>%1 commence.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Temps séparés</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>Toutes les pièces</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>Minutes restantes aujourd’hui&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::TrailCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>rookling::VoiceButton</name>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>Activer la voix</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>Sans la voix</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>Avec la voix</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>Minutes de jeu&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>Sept derniers jours</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>C’était une semaine de pause.</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>%1 peut commencer, et cette fiche vous dira comment ça se passe.</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>Aide et progrès</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, aide et progrès</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>Sait maintenant</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>Le premier thème est en cours.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Encore difficile</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Rien n’a été difficile jusqu’ici.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open it for %1</source>
        <translation>Ouvrir pour %1</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>À essayer ensuite</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>L’aide «&#xa0;%1&#xa0;» n’était plus utile, et votre enfant a choisi de la désactiver.</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>L’aide «&#xa0;%1&#xa0;» n’a pas été utile depuis cinq parties.</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>Moins d’aide</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>Exercices et énigmes résolus&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>Bonjour&#xa0;! Quelle est ton image&#xa0;?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>Bonjour&#xa0;! Je suis la petite tour. Touche l’image que tu préfères.</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>Touche l’image que tu préfères.</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>Qui est là&#xa0;?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Quelqu’un de nouveau</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultes</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>Touche ton image à toi.</translation>
    </message>
</context>
</TS>
