<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>pieza levantada</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>se puede mover aquí</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>se puede capturar aquí</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>en peligro</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>se puede capturar gratis</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marcada</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>ataca %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>flecha hacia %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>cerca</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>dentro de la cerca</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>obstáculo</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>un error</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>círculo verde</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>círculo rojo</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>círculo azul</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>círculo amarillo</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>Ajedrez clásico</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>Captura al rey</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>Carrera de peones</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>Alfil contra peones</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>Caballo contra peones</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>Torre contra peones</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>Dama contra peones</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>Cartas de misiones</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>Mate con dama y torre</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>Mate con dos torres</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>Mate con la dama</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>Mate con una torre</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>El alfil se desliza en diagonal y siempre se queda en su color.</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>¡Captura la otra pieza!</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>¡Captura todas las otras piezas!</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>Captura todas las piezas. ¡Empieza por una que nadie proteja!</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>¡Enroca! Mueve tu rey dos casillas hacia la torre.</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>Mira la flecha. ¿Puede enrocar tu rey ahora?</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>Tu rey salió de paseo y volvió. ¿Puede enrocar ahora?</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>Solo un lado es seguro. ¡Enroca hacia allí!</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>¡Despeja el camino y luego enroca!</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>Da jaque: ¡ataca al rey!</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>¿Está tu rey en jaque?</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>Toca la pieza que da jaque.</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>¡Da jaque mate en una jugada!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>¡Da jaque mate en dos jugadas!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>Ese peón pasó corriendo junto al tuyo. ¡Captúralo al paso!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>Mira la flecha. ¿Puede tu peón capturar al paso ahora?</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>¡Jaque! Captura la pieza que ataca a tu rey.</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>Primero, un peón al centro. Después salen los caballos y los alfiles.</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>Pon un peón en una de las casillas marcadas del centro.</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>Saca un caballo a una casilla marcada.</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>Saca un alfil a una casilla marcada que sea segura.</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>Deja la pieza marcada donde está y protégela con una pieza amiga.</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>El rey da un solo paso, hacia donde quiera.</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>El caballo salta dos casillas en línea recta y una a la vuelta de la esquina.</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>El peón camina de frente y captura un paso adelante en diagonal.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>El peón que llega al otro lado se convierte en dama, torre, alfil o caballo. ¡Tú eliges!</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>¡Convierte tu peón en dama y mantenla a salvo!</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>¡Camina hasta el otro lado, elige una pieza nueva y pisa la estrella!</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>¡Elige la pieza nueva que da jaque mate!</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>La dama se desliza en línea recta y en diagonal.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>La torre se desliza en línea recta, tan lejos como quiera.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>Una de tus piezas está en peligro. Tócala.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>Una de tus piezas está en peligro. ¡Ponla a salvo!</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>Toca la esquina clara de tu lado del tablero.</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>¿Dónde empieza la torre? Toca su casilla.</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>¿Dónde empieza el caballo? Toca su casilla.</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>¿Dónde empieza el alfil? Toca su casilla.</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>El rey empieza al lado de la dama. Toca la casilla del rey.</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>¿Dónde empieza el peón? Toca su casilla.</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>Toca cualquier casilla encima de la letra %1.</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>Toca cualquier casilla de la fila %1.</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>Busca la casilla %1 y tócala.</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>Mira a tu rey. ¿Es jaque mate, rey ahogado, o todavía puedes mover?</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>Da jaque mate en una jugada. ¡Cuidado con el rey ahogado!</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>Toca la pieza que vale más.</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>Mira la flecha. ¿Esa captura gana puntos, es un cambio justo o pierde puntos?</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>¡Haz la captura que gane más puntos!</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>¡Jaque! Aparta a tu rey.</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>¡Jaque! Tápalo con otra pieza.</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>¡Jaque! Busca una salida.</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>La torre</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>El alfil</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>La dama</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>El rey</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>El caballo</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>El peón</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Colocar las piezas</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>Nombres de casillas</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>Puntos y cambios</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>Piezas a salvo</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Jaque</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Salir del jaque</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>¿Mate o rey ahogado?</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Coronación</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>Primeras jugadas</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>¡Ataca dos piezas a la vez y luego captura una!</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>¡Captura la pieza que nadie protege!</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>¡Ataca una pieza que hace de escudo a su rey y luego captúrala!</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>¡Haz huir a una pieza grande y luego captura la que está detrás!</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Pieza gratis</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>Salva tu pieza</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>Mate en una</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>Consigue una dama</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Ataque doble</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilada</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>¡Sin rey ahogado!</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>Mate en dos</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pío</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>Acaba de nacer y casi nunca ve las capturas.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Motita</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>Le encanta capturar y se olvida de mirar antes.</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>Zumbi</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>Va zumbando y no ve las piezas lejanas.</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>Tuerca</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>Va despacio, pero sabe terminar una partida.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>Descubre los trucos rápidos.</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>Tictac</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>Cuida muy bien todas sus piezas.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>Ve muchas jugadas por adelantado.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>Juega como los buenos de un club.</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>Una vez hiciste esa jugada. Ahora eres el otro equipo: ¡da jaque mate en dos jugadas!</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>Esto es de una partida tuya. ¡Da jaque mate en dos jugadas!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>Una vez hiciste esa jugada. Ahora eres el otro equipo: ¡da jaque mate!</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>Esto es de una partida tuya. ¡Encuentra el jaque mate!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>Una vez hiciste esa jugada. Ahora eres el otro equipo: ¡gana una pieza!</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>Esto es de una partida tuya. ¡Gana una pieza!</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>Esto es de una partida tuya. ¡Salva la pieza que está en peligro!</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>Esto es de una partida tuya. Se acerca un jaque mate. ¡Evítalo!</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>De mis partidas</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>¡Mira bien y encuentra la mejor jugada!</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>Mezcla sorpresa</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>¿Te acuerdas?</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>¡Pío, pío! ¡A jugar!</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>¡Pío! ¿Adónde se fue?</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>¡Oh! ¡Encontré una!</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>¡Vaya, cuánto sabes!</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>¡Ay, ay, mi corral se hace pequeño!</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>¡Me atrapaste! ¡Pío, pío, hurra!</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>¡Gracias por jugar conmigo!</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>¡Hola! ¡Me encanta llevarme cosas!</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>¡Uy! Se me olvidó mirar.</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>¡Ay, no pude resistirme!</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>¡Oh, esa sí que fue buena!</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>¿Y ahora por dónde me escapo?</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>¡Me atrapaste! ¡Muy bien!</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>¡Qué divertido! ¿Jugamos otra vez?</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>¡Zum, zum! ¡Allá voy!</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>¡Zum! Eso no lo vi.</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>¡Zum, me posé encima de una!</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>¡Qué jugada tan dulce!</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>¡No tengo espacio para volar!</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>¡Ganaste! ¡Zumbo de alegría por ti!</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>¡Gracias por revolotear conmigo!</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>Hola. No hay ninguna prisa.</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>Vaya. Fui demasiado despacio.</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>Un pasito más para mí.</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>Con calma y buen paso. Me gusta.</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>Esto es tan estrecho como mi caparazón.</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>Llegaste antes que yo. ¡Muy bien!</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>Gracias por esta partida tan bonita.</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>¡Tres, dos, uno, despegamos!</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>¡Fiuuu! ¡Qué rapidez!</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>¡Zas! Esa la vi al vuelo.</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>¡Qué buen truco!</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>¡No tengo dónde aterrizar!</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>¡Ganaste! ¡Eres una estrella!</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>¡Qué viaje! ¡Gracias!</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>Tic, tac. ¡Es la hora del ajedrez!</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>¡Caramba! Tenía que haberla protegido.</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>Esta la voy a cuidar muy bien.</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>¡Esa jugada llegó justo a tiempo!</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>¡Se me acaba el tiempo!</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>¡Ganaste con todas las de la ley!</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>El tiempo se me pasó volando. ¡Gracias!</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>¡Hola! ¿Qué descubriremos hoy?</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>¡Eso no lo vio mi telescopio!</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>Esa la vi brillar desde lejos.</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>¡Qué idea tan brillante!</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>¡Mi cielo se hace pequeño!</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>¡Viste más lejos que yo!</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>¡Gracias por explorar conmigo!</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>¡Adelante! Juguemos una gran partida.</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>¡Qué buen ojo tienes!</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>Un tesorito para mi cueva.</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>¡Esa jugada echa fuego!</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>¡Ya no me caben las alas!</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>¡Le ganaste a una dragona! Estoy orgullosa de ti.</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>Hay que ser valiente para jugar con una dragona. ¡Gracias!</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>Alfil contra dos peones</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>Caballo contra dos peones</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>Torre contra tres peones</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>Rey contra dos peones</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>El prado</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>El pueblo</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>El bosque</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>La montaña</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>El castillo</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>Una partida con Motita</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>El cielo</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>Una partida con Zumbi</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>Partidas con amigos</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>Mira la pieza marcada. ¿Tienes tú más atacantes que ella defensores?</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>¡Captura donde haya más atacantes tuyos que defensores suyos!</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>¡Aparta una pieza del camino de otra y luego captura!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>¡Da jaque mate en tres jugadas!</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>¡Ponte frente al otro rey, con una casilla en medio!</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>Te toca. ¿Puede tu rey alcanzar al peón?</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>¡Entra en el cuadrado del peón!</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Una pieza que hace de escudo a su rey está clavada. No puede apartarse, así que es fácil atraparla.</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>Hay una pieza clavada. ¡Atácala otra vez y luego captúrala!</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>Un defensor clavado no puede capturarte. ¡Captura la pieza que protege!</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>La dama lo encierra, pero le deja una casilla. Su rey se acerca. ¡Jaque mate!</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>¿Está protegida la pieza que quieres? Captura primero a su defensor. Así ya nadie la cuida.</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>¡Captura al defensor, y luego la pieza que protegía!</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>La torre espera a que los reyes estén frente a frente. Y entonces, ¡jaque mate!</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>Te amenazan con jaque mate. ¡Evítalo!</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Evita el mate</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Mate con la dama</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Mate con una torre</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Mates famosos</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Cómo empezar</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Atacantes y defensores</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>El ataque doble</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>La clavada</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>La enfilada</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>El ataque descubierto</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Quita al defensor</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>El cuadrado del peón</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Frente a frente</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>Torre exprés</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>Resuelve tres ejercicios con la torre.</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>Tobogán diagonal</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>Por todas partes</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>Un paso de rey</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>Salta la cerca</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>Resuelve tres ejercicios con el caballo.</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>Peón en marcha</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>¡Tengo una!</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>Captura una pieza en una partida.</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Mi viaje</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>Exploré el prado</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>Termina el prado en tu viaje.</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>Exploré el pueblo</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>Termina el pueblo en tu viaje.</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>Exploré el bosque</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>Termina el bosque en tu viaje.</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>Exploré la montaña</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>Termina la montaña en tu viaje.</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>Exploré el castillo</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>Termina el castillo en tu viaje.</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>Exploré el cielo</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>Termina el cielo en tu viaje.</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>Frasco de estrellas</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Estrella fugaz</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>El huevo de Pío</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>Gánale una partida a Pío.</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>La hoja de Motita</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>Gánale una partida a Motita.</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>La miel de Zumbi</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>Gánale una partida a Zumbi.</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>La carrera de Tuerca</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>Gánale una partida a Tuerca.</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>El despegue de Chispa</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>Gánale una partida a Chispa.</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>El reloj de Tictac</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>Gánale una partida a Tictac.</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>Las estrellas de Nova</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>Gánale una partida a Nova.</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>El tesoro de Brasa</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>Gánale una partida a Brasa.</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>Jugadas astutas</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>¡Jaque!</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>Da jaque en una partida.</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>A salvo en el castillo</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>Enroca en una partida.</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>¡Cómo ha crecido!</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>En una partida, lleva un peón al otro lado y conviértelo en otra pieza.</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>Peón travieso</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>Captura al paso en una partida.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>¡Ataque doble!</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>¡Clavada!</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>Como en una brocheta</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>¡Cucú!</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>Cazarreyes</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>Captura al rey en el juego «Captura al rey».</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>Peón de carreras</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>Cinco coronas</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>Gana una partida de Cartas de misiones.</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>Mi primer jaque mate</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>Da jaque mate en una partida.</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>Detrás del muro</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>Caballo campeón</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>Escalera arriba</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>Da jaque mate a un rey solitario en Minijuegos.</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>Nunca te rindas</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Sigue adelante</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>Después de la lluvia</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>Mejor en compañía</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Termina una partida con otra persona.</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>Apretón de manos</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>Termina una partida en tablas.</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>Diez partidas</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>Juega diez partidas hasta el final.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>Una y otra vez</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>Reto resuelto</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Resuelve un reto.</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>Genio de los retos</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>Resuelve 25 retos.</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>As de los retos</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>Resuelve 100 retos.</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>Arriba, abajo o de lado corre: ¡siempre en línea recta se mueve la torre!</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>En diagonal va este señor: ¡el alfil no cambia de color!</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>Recto o diagonal, cerca o lejos va: ¡la dama es un rayo, mira dónde está!</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>Hacia cualquier lado, solo da un pasito. El rey es importante, y va despacito.</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>Dos casillas recto, y una para un lado. ¡Salta, caballito! ¡Qué salto has pegado!</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>El peón, siempre adelante, nunca vuelve para atrás. Camina recto, recto, y en diagonal come: ¡zas!</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>El gran estornudo</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>Toca la nube.</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>¡Tócame, por favor!</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>Todo recto</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>¡Crac! Sale Pío, un pollito de juguete. Pío me mira un buen rato y dice: «¡Mamá!». No, Pío. Soy una torre.</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>Té en diagonal</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>Aquí está Alfil, patas arriba en un arbusto. «Lo hice a propósito», dice. Pío le mira los pies y dice: «¡Mamá!».</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>Desliza a Alfil hasta la tetera.</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>Desliza al gemelo hasta la taza.</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>La dama tiene prisa</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>«¿Por qué tardaste tanto?», le dice a la pelota. «¡Mamá!», dice Pío. «Puedes llamarme Majestad», dice la Dama. «Sí, mamá», dice Pío.</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>La pantufla perdida</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>Tres saltos por una zanahoria</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>Ayuda a Caballo a salir de un salto.</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>¡Salta a buscar la zanahoria!</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>Salta otra vez.</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>¡Un salto más!</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>La más pequeña</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>Cómete la fresa, en diagonal.</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>Toca el sombrero.</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>Correo urgente</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>Hay algo en el arbusto. Tócalo.</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>Deslízame hasta el pueblo.</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>Siete peones sin siesta</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>Toca la olla de sopa.</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>Toca la campana.</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>¡Talán, talán! Ya salen todos. Uno lleva un fideo en la oreja, y se lo quiere quedar.</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>Haz que un peón dé un gran primer paso.</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>¡Motita, devuelve eso! Motita devuelve la bandera. Y la campana. Y una bota, y un pastel, y una oveja.</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>«Juega con nosotros», dice Motita. «Así los peones se cansarán y querrán irse a casa». ¿Jugamos? Sujétate los calcetines, que Motita también se los lleva.</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>Una corona para Peoncita</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>Ayuda a Peoncita a dar un paso.</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>¡Solo un paso más!</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>¡El peón que llega al otro lado se convierte en dama! «Ya decía yo que solo estaba lejos», dice Peoncita.</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>Motita esconde algo. Toca a Motita.</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>Gracias. Allá vamos, de puntillas. Bueno, Caballo hace lo que puede.</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>Mira antes de capturar</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>Toca a Zumbi para saludarla.</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>Deslízame hasta la casilla del peón ciruela.</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>Salta sobre el otro peón.</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>¡Pero yo protegía a Caballo! Deslízame hacia arriba.</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>¡Ahora te atrapé yo! Los amigos se cuidan unos a otros. En ese tronco ya casi no cabe nadie.</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>El campeón del escondite</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>¿Lo encuentras? Tócalo.</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>«No estoy aquí», dice el Rey Ciruela. «Soy un árbol». Zumbi le pide perdón y se sienta en su rama más alta.</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>Intenta quitarle la llave.</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>Ay, no. Toca la nube.</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>¡Achís! El estornudo deja al hongo sin lunares. Y manda al Rey Ciruela hasta lo más alto de la montaña.</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>«¡Correo urgente!», grita Tuerca. «¡Abran paso, que atropello!». Nos sobra tiempo para apartarnos.</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>Un muñeco de nieve con corona</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>Subimos, subimos y subimos. Hace tanto frío que el té se ha vuelto hielo. El Rey tiene un pie helado. Sigue sin entender por qué.</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>¿Quién es? Toca y verás.</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>Toca el muñeco de nieve que tiene justo detrás.</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>«Aquí tampoco estoy», dice el muñeco. Y se le cae toda la nieve.</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>Deslízame hasta mis amigos.</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>Ah. Pues así. No tengo que hacerlo yo sola.</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>Cuando una pieza ataca al rey, eso se llama jaque. Es como decir: «¡Cuidado, Majestad, que allá voy!».</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>Deslízame hasta la fila de arriba.</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>Ayúdalo a apartarse.</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>«No me diste», dice, y hace un bailecito. Baila bastante mal.</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>Deslízame hacia abajo y dale jaque otra vez.</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>¡Jaque! La segunda manera es esconderse detrás de un amigo. «Me sirve cualquiera», dice el Rey Ciruela.</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>Pon al alfil ciruela en medio.</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>Ayuda al peón ciruela a capturar a Caballo.</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>Sube a la Dama dos casillas.</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>Ayúdalo a meterse en la esquina.</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>«Te toca, torrecita», dice la Dama. ¿A mí? ¡Pero si yo solo sé barrer! «Pues barre esa fila de arriba», dice ella.</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>Deslízame hasta arriba del todo.</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>¡Jaque! ¿Puede apartarse? No. ¿Puede esconderse detrás de un amigo? No. ¿Puede capturarme? No, estoy demasiado lejos.</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>Tócalo, a ver si puede escapar.</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Buena partida</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>El Rey Ciruela cierra los ojos muy fuerte. «Perdí», dice. «Ya viene. Ahora va a pasar algo terrible». Todos esperamos.</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>Tócalo con cuidado.</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>«Solo esto», dice nuestro Rey. «Yo lo hago todos los días. Luego nos damos la mano y decimos: buena partida». Tardan un rato, porque los reyes no tienen manos.</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>Ahora tráeme la llave.</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>«Buena partida», dice el Rey Ciruela. «¿Jugamos otra?». ¡Sí, en el castillo! Pero la bajada es muy larga, y los reyes son muy lentos.</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>Sube a nuestro Rey al trineo.</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>¡Allá vamos! Es la primera vez que un rey va más rápido que un caracol. Lo sabemos porque adelantamos a Tuerca por el camino.</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Por fin en casa</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>Lleva la llave a la puerta.</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>¡Clic! La puerta se abre. Tictac anota la hora, y luego anota cuánto tardó en anotarla.</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>¡Qué desastre dejó el estornudo! Hay un pastel en la fuente. Hay una bota en la bandera. ¿Y cómo llegó aquí esa oveja?</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>Toca la oveja.</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>Barre las hojas.</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>Esta noche habrá una partida de verdad. Todos gritan: ¡hurra! Yo también, pero bajito. Supongo que la veré desde detrás de mi balde.</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>Un lugar para cada uno</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>«Cada uno tiene su casa en el tablero», dice Tictac. «En la esquina de tu mano derecha va una casilla clara. Y las torres viven en las esquinas».</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>Pon la torre grande en su esquina.</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>Los caballos viven junto a las torres, y los alfiles, junto a los caballos. Caballo llega a su casa en solo once saltos.</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>Pon a la Dama en su color.</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>La dama clara va en una casilla clara, a juego con su vestido. El Rey va a su lado, para que ella no lo pierda de vista.</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>Pon al Rey junto a la Dama.</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>Los peones van delante, todos en fila. Nuestra Peoncita vuelve a ser peón. Siendo dama había que correr demasiado.</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>Las piezas ciruela se colocan al otro lado. Tictac nos cuenta a todos. Entonces suena su alarma. ¡Falta alguien!</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>Toca la esquina vacía.</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>¿Por qué me miran todos? «Esa esquina es para una torre», dice la Dama. «Una muy valiente, que nos encontró a todos y nos trajo a casa».</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>¿Me pones ahí, por favor?</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>¡Es de mi tamaño! ¡Justo de mi tamaño! Nunca fui demasiado pequeña. Es que nadie había hecho la prueba.</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>Una partida de verdad</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>Suenan las trompetas. Es mi primera partida de verdad, ¡y mi deseo se está cumpliendo! Nuestro equipo siempre empieza.</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>Mueve un peón al centro.</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>Es un buen comienzo. Un peón ciruela viene a saludar. Se quedan nariz con nariz, y los dos ponen su cara más feroz.</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>Saca a Caballo de un salto.</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>Salen los caballos. Salen los alfiles. Yo espero y espero. Las torres sabemos esperar muy bien. ¿Ya me toca? ¿Y ahora?</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>Después de la partida, el Rey dice que soy la mejor torrecita del reino. Y se prepara para hacerme una reverencia muy, muy grande.</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>Toca al Rey para ayudarlo.</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>¡Plof! «¡Mi pantufla!», grita. «¿Quién la puso ahí arriba? ¿Por qué nadie me avisó?». Todos miramos las nubes. Y las nubes dicen: Ah. Ah.</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>¡Otra vez no! ¡A sujetarse las coronas! Alguien tiene que subir a parar ese estornudo. Y me parece que ese alguien somos nosotros.</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>¡Arriba, a volar!</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>¿Cómo se sube al cielo? Caballo prueba a saltar. Va dos hacia arriba y una hacia un lado, y cae en la fuente.</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>Toca el cohete.</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>Es Chispa, y no hay nadie más veloz. «¡A sujetarse bien!», dice Chispa. «Voy a contar de diez a cero. Diez. ¡Uf, esto tarda demasiado!».</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>¡Manda a Chispa al cielo!</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>Llegamos todos al cielo antes de que el Rey termine de sentarse.</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>Aquí arriba el suelo es de nubes. Pío mira la luna, grande y brillante. Ya sabes lo que va a decir Pío.</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>Toca a Pío.</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>«¡Mamá!». Entonces, detrás de la nube más grande, algo se sorbe los mocos. Suena a algo enorme. Suena a algo con dientes.</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>«¿Y si antes aprendemos unos trucos?», dice Chispa. Sí, muchos trucos. Y bien largos. No tengo miedo. Yo siempre tiemblo así.</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>Desliza al Rey dos casillas hacia mí.</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>¡Y yo salto por encima de él! ¡Yo, que no sé saltar! Eso se llama enroque. Ahora el Rey está a salvo en su rincón, y quiere un cuento para dormir.</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>Haz saltar a Caballo entre las dos.</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>¡Jaque! Caballo ataca al rey y a la torre. «¡Sálvame!», dice la torre. «¡A mí primero!», dice el Rey Ciruela.</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>Ayuda al Rey Ciruela a apartarse.</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>El rey está a salvo. Pero no pueden escapar los dos en una sola jugada, y la torre ciruela acaba de darse cuenta.</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>Captura la torre ciruela.</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>¡La atrapó! Por primera vez, no es Caballo quien queda fuera. Se sorprende tanto que va a sentarse en el tronco de todos modos.</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>El último estornudo</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>Aquí está la nube más grande. Tengo a todos mis amigos detrás. Muy, muy detrás. Respiro hondo.</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>Aparta la nube.</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>¡Una dragona! «Soy Brasa», dice, sorbiendo por la nariz. «Yo solo quería ver las partidas. Pero cada vez que me asomo, me pica la nariz».</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>¿Qué tiene en la nariz? Tócalo.</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>¡Una pluma! La barro con mi escoba. Pero ay, no, eso le hace más cosquillas. Ah. Ah. ¡Este va a ser el estornudo más grande de todos!</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>«Correo urgente», dice una vocecita. «Paquete para Brasa». ¡Es Tuerca! Ha venido hasta aquí, y llega justo a tiempo.</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>¡Rápido, abre el paquete!</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>¡Es un pañuelo, tan grande como una cama!</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>Acércaselo a la nariz.</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>Ah. Ah. Chis. Es el estornudo más pequeño del mundo. Tumba a un solo peón. «¡Mamá!», dice Pío. «Bueno, está bien», dice Brasa.</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>«Nadie me invita nunca a jugar», dice Brasa. «Dicen que soy demasiado grande». Sé muy bien lo que se siente, pero al revés. ¡Ven a casa con nosotros!</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>Y ahora jugamos todos los días: los grandes, los pequeños y la oveja. Unas veces ganamos y otras perdemos. Y siempre decimos: buena partida.</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>¡Mira, volvió la estrella de los deseos! Tócala.</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>Captúralas todas</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>Primero va quién captura, luego una equis y luego la casilla.</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>¡Uy! ¡Salté demasiado rápido!</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>¡Pío! ¡Qué cosquillas!</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>¡Yo antes vivía en un huevo!</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>¡Cuidado con mis plumitas! ¡Pío, pío!</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>¡Ay! ¡Descubriste a mi rey!</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>¡Uy! ¡Moví antes de mirar!</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>¡Ji, ji! ¿Estás contando mis motitas?</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>¡Yupi! ¡Tengo ruedas en vez de pies!</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>¡Oh, un dedo! ¿Me lo puedo llevar?</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>¡Zum! ¡Mi rey está alborotado!</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>¡Uy! ¡Salí zumbando antes de tiempo!</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>¡Zum! ¡Me haces cosquillas en las rayas!</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>¿Eres una flor? ¿No? ¡Qué se le va a hacer!</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>¡Zumbo porque se me olvida la letra!</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>Vaya. Mi rey tiene que despertar.</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>Ay, ay. Por una vez, me apresuré.</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>Ji. Ji. Hasta me río despacio.</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>Toc, toc. Sí, estoy en casa.</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>Una vez corrí contra una piedra. Ganó ella.</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>¡Bip, bip! ¡Mi rey necesita ayuda!</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>¡Uy! ¡Despegué antes de tiempo!</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>¡Eh! ¿Ese es mi botón de despegue?</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>Tres, dos, uno, ¡achís!</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>¡Ji, ji! ¡Siento burbujas por dentro!</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>¡Rin, rin! ¡Despierta, rey mío!</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>¡Vaya! Me faltó un minuto más.</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>Tic, tac, ¡cosquillas!</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>¿Es hora de merendar? ¡Siempre lo es!</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>¡Cucú! Ay, perdón.</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>¡Por mis estrellas! ¡Encontraste a mi rey!</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>¡Uy! Estaba mirando la luna.</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>¡Oh! ¡Tu dedo se ve enorme desde aquí!</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>Brilla, brilla, ¡qué cosquillas!</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>¡Pop! ¿Es una estrella fugaz?</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>¡Ajá! ¡Te atreves a perseguir a mi rey!</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>Mmm. Tenía humo en los ojos.</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>¡Jo, jo! Hasta los dragones tienen cosquillas.</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>¡Cuidado! Cuando estornudo, hago tostadas.</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>¡Grrr! Así decimos hola los dragones.</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>La dama clara empieza en una casilla clara. Toca esa casilla.</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>La dama oscura empieza en una casilla oscura. Toca esa casilla.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parque</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>¡Captúralas todas!</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>¡Toca todo lo que esta pieza puede capturar!</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>¡Toca tu pieza que está en peligro!</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>¿Dónde da jaque esta pieza?</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>¿Dónde da jaque mate esta pieza?</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>En una partida, ataca dos piezas grandes a la vez desde una casilla segura.</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>En una partida, clava una pieza grande desde una casilla segura.</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>En una partida, haz una enfilada a dos piezas grandes desde una casilla segura.</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>En una partida, aparta una pieza para que otra ataque a una pieza grande.</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>En una partida, da jaque mate a un rey atrapado tras sus propios peones.</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>Da jaque mate con un caballo en una partida.</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>Atrapa al rey en una partida que ibas perdiendo por mucho.</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>Termina otra partida después de perder una.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>¡Beee! ¿Qué escoba?</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>El Rey Ciruela</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>No estoy aquí. Soy una lámpara.</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Una cometa</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>Un estanque de patos</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>Una pelota</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>Una mariposa</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>Una tetera</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>Un paraguas</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Una fuente</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>Una calabaza</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>Una campana</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Un globo</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>Un espantapájaros</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>Un manzano</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>Un trineo</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>Un muñeco de nieve</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>Un búho</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Galletas</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>Pide a un adulto que ponga pasas en un tablero de verdad. ¡Recógelas con tu torre!</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>En un tablero de verdad, ¡haz una carrera de caballos con un adulto hasta el otro lado!</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>En un tablero de verdad, ¡juega una Carrera de peones con un adulto!</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>En un tablero de verdad, ¡juega a Captura al rey con un adulto!</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>En un tablero de verdad, ¡acorrala al rey de un adulto con tus dos torres!</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>En un tablero de verdad, ¡enséñale a un adulto dónde vive cada pieza!</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>En un tablero de verdad, ¡juega una partida entera con un adulto!</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>Caza de torres</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>Atrapa alfiles</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>Dama a la fuga</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>Carrera de reyes</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>Caballos a la meta</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>Esquiva al rey</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>Medio equipo</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>Hay alguien patas arriba en un arbusto. ¿Quién será?</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>Alguien tiene muchísima prisa. ¿Quién será?</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>Oigo ronquidos. ¿Quién será?</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>Oigo una vocecita muy pequeña. ¿Quién será?</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>¡Algo chapotea en la olla de sopa!</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>Motita se llevó algo nuevo. ¿Qué será?</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>¡Algo zumba en el bosque oscuro!</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>¿Por qué lleva corona ese muñeco de nieve?</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>¡La Dama tiene un plan secreto!</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>Ya casi estamos en casa. ¿Quién vigila la puerta?</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>¡El Rey y yo queremos enseñarte un truco!</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>¡Pío te espera para jugar una partida de ajedrez de verdad!</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>¿Cómo subiremos hasta el cielo?</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>taza</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>¡Recoge la taza!</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>¡Recoge las tazas!</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>Cada alfil tiene su color. ¡Recoge las tazas!</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>¡Recógelo todo, pero no pises las casillas vigiladas!</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>¡Mira antes de capturar! Un peón protege al otro, así que la torre captura primero al protector.</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>El rey da dos pasos y la torre salta por encima de él. Ninguno de los dos puede haberse movido antes.</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>La torre ataca al rey. ¡Eso es jaque! El rey debe ponerse a salvo enseguida.</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>El rey está en jaque y no tiene salida. Eso es jaque mate, ¡y así se gana!</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>Cuenta antes de capturar. Con dos atacantes contra un protector, la última captura es tuya.</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>Una pieza se aparta, y la que estaba detrás ataca. ¡Eso es un ataque descubierto!</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>Un peón pasa corriendo junto al tuyo. Solo ahora puedes capturarlo en la casilla que se saltó: ¡es la captura al paso!</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>En un ataque doble atacas dos piezas a la vez. Solo una puede escapar.</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>almohada</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>¡Recoge la almohada!</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>¡Recoge las almohadas!</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>¡Galopa hasta la zanahoria!</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>¡Galopa hasta las zanahorias!</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>Dos torres suben como dos pies por una escalera. Una vigila una fila, y la otra da jaque.</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>Algunos mates se repiten una y otra vez. Este rey está atrapado tras sus propios peones.</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>Saca cada caballo y cada alfil con una sola jugada, y deja que tu dama espere. La dama rival sale muy pronto, y la persiguen.</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>Ponte frente a frente, con una casilla en medio, y el otro rey tendrá que dejarte pasar. Eso es la oposición.</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>Imagina un gran cuadrado desde el peón hasta el final. Si el rey entra en él, alcanza al peón.</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fresa</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>¡Recoge la fresa!</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>¡Da dos pasos de una vez!</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>El peón nunca va hacia atrás. ¡Recoge las fresas!</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>¡Recoge las fresas!</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>¡Captura para rodear la calabaza!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>Mira la flecha. ¿Puede ir ahí tu rey?</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>pastel</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>¡Recoge el pastel!</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>¡Recoge los pasteles!</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>huevo</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>¡Deslízate hasta la escoba!</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>escoba</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>¡Recoge el huevo!</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>¡Recoge los huevos!</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>Una pieza en peligro puede escapar, o un amigo puede protegerla. Aquí el peón protege al caballo.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>Las torres van en las esquinas, luego los caballos y luego los alfiles. Cada dama va en su color.</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>En una enfilada atacas una pieza grande. Cuando se aparta, capturas la que está detrás.</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>Cada casilla tiene un nombre: la letra de abajo y luego el número del lado. La torre se desliza hasta e4.</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>El rey no está en jaque, pero ninguna pieza puede moverse. Eso es rey ahogado, y nadie gana.</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>¡Cuidado! La dama y el alfil apuntan junto al rey: es el mate del pastor. Un peón tapa el camino.</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>Un peón vale 1; un caballo o un alfil, 3; una torre, 5; y la dama, 9.</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>Hay tres formas de salir del jaque. Tapa el camino. Captura la pieza que ataca. ¡Aparta al rey!</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>¡Recógelo todo!</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>¡Busca un camino seguro hasta allí!</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>Gana dos veces en Atrapa alfiles.</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>Gana dos veces en Dama a la fuga.</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>Gana dos veces la Carrera de reyes.</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>Gana dos veces en Esquiva al rey.</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>Mis primeras partidas</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>Juega tres partidas hasta el final.</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>Reúne 120 estrellas en lecciones y retos.</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>Reúne 400 estrellas en lecciones y retos.</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>Gana dos veces una Carrera de peones.</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>Resuelve veinte ejercicios que al principio no te salieron.</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>Soy la torrecita. Soy muy pequeña para el ajedrez, así que barro. ¡Ojalá pudiera jugar una partida de verdad! Pero ¿qué es ese ruido? Ah. Ah.</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>¡Achís! Es el estornudo más grande del mundo. Salen volando todas las piezas. ¡Sale volando mi escoba!</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>¡Mi escoba! ¡Ay, no, ya es de noche! Está muy oscuro y huele a jabón.</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>Ah. Era mi balde. ¿Me ayudas a encontrar todas las piezas? Mira, un huevo. ¿Por qué hace tictac?</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>Deslízame hasta el huevo.</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>Deslízame hasta la oveja.</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>Las torres no saltamos. Agito la escoba delante de la oveja. La oveja lo piensa un poco. Y luego se come mi escoba.</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>Una cesta de huevos</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>¡Cuántos huevos! Pío le dice mamá a cada uno.</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>¡Recoge más!</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>¡Sácalo de ahí!</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>¡Plop! Alfil necesita una taza de té. Él solo se desliza en diagonal.</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>Pero la taza está en una casilla oscura. Él nunca, nunca podrá pisarla. ¡Aquí viene su gemelo!</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>Así que uno tiene todo el té, y el otro tiene la taza. Sus meriendas siempre son larguísimas.</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>Tazas para todos</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>¡Cuántas tazas! Ahora todos pueden venir a tomar el té.</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>Algo pasa a toda velocidad. ¡Es la Dama, y tiene mucha prisa!</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>Deslízala hasta el paraguas.</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>Puede ir recto, como yo, y en diagonal, como Alfil.</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>¡Y ahora, al pastel!</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>La Dama es tan rápida que se pasa la pelota a sí misma.</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>Toca la pelota.</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>Pastel para la Dama</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>¡Pastel para todos! Pero ¿dónde está el Rey? «No puede haber ido muy lejos», dice la Dama. «Nunca lo ha hecho».</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>Se oyen ronquidos. ¡El Rey se pasó todo el estornudo durmiendo!</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>¡Despiértalo!</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>«¿Ya es hora de comer?», pregunta. «¿Y quién se llevó mi pantufla?». Silencio, no se lo digas.</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>Ayúdalo a dar un paso.</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>«¡Qué caminata!», dice. «¿Falta mucho?».</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>¡Un paso más!</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>Busca su pantufla debajo de la oveja. La oveja se aguanta la risa.</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>¡Y ahora, a la almohada!</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>¡Tres pasos enteros! El Rey es la pieza más importante, así que lo cuidamos. Hasta cuando ronca.</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>Un montón de almohadas</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>¡Cuántas almohadas! El Rey quiere probarlas todas.</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>¡Es Caballo! «Se quedará ahí para siempre», dice Alfil. «Con una oveja delante, no hay quien pase».</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>¡Caballo puede saltar por encima de cualquiera! Ahora ve una zanahoria, justo a su lado.</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>Uy. Caballo no sabe dar un solo pasito. Tarda media noche en meterse en la cama.</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>¡Falló otra vez! La zanahoria ya está de lo más tranquila.</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>¡Ñam! Tres saltos para avanzar una casilla. «Y eso que vine por el atajo», dice Caballo.</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>Una cesta de zanahorias</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>Caballo reparte tus zanahorias: una para mí, y todas las demás para él.</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>Es Peoncita, un peón diminuto. «No soy pequeña», dice. «Es que estoy lejos».</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>¡Su primer paso puede ser de dos casillas!</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>Hay una calabaza en el camino. Peoncita le pone su cara más feroz. A la calabaza le da igual.</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>¡Qué rica! Vaya, se dejó el sombrero en la salida.</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>Los peones nunca van hacia atrás, así que la oveja estrena sombrero. «Al otro lado tendré una corona», dice Peoncita.</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>Una cesta de fresas</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>Tus fresas son más grandes que Peoncita. «No son grandes», dice. «Es que están muy cerca».</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>¡Nos encontraste a todos! Ningún pollito tuvo nunca tantas mamás.</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>Es Tuerca, el caracol. «¡Correo urgente!», dice. «Es para alguien que vive en el cielo».</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>¡Ponlo en marcha!</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>¡Adiós, Tuerca! Le decimos adiós. Almorzamos. Le decimos adiós otra vez. Ya casi llega a la flor.</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>Entonces oímos una campana, un golpe y muchos gritos.</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>Es el ruido de siete peones que no han dormido la siesta. ¡Vamos!</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>Hay un peón en el tejado. Hay un peón en el pozo. ¿Dónde estará el siguiente?</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>¡Creía que era una bañera! Los peones no quieren volver a casa. Solo quieren hacer carreras.</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>Aquí viene Motita a dar la salida. A Motita le encanta llevarse cosas. Acaba de llevarse la bandera de la meta.</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>Motita se lleva las cartas</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>¡Motita se llevó unas cartas! Esta dice que Caballo tiene que saltar dos veces.</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>Ayuda a Caballo a saltar.</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>Ya va un salto.</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>Haz lo que muestra tu carta y ganarás una corona. ¡Motita, devuelve eso!</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>Todos están agotados, pero nuestra Peoncita sigue caminando.</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>«Eres muy pequeña», le dice alguien. Así que grito: «¡Sigue, Peoncita!».</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>El Rey mira a las dos damas. Ahora son dos para decirle que se dé prisa.</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>¡Huellas! El Rey Ciruela tiene la llave del castillo, y se metió en el bosque.</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>Pon las huellas en su sitio.</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>Aquí está Zumbi, la abeja, que no ve bien de lejos. «Buenos días, Majestad», le dice Zumbi a un hongo.</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>«Las piezas ciruela están jugando a atraparse. Si una cae en tu casilla, tienes que sentarte en el tronco».</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>Eso se llama capturar, y nosotros también podemos hacerlo.</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>¡Te atrapé! A él no le importa, porque en el tronco hay galletas. Ahora Caballo ve otro peón.</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>Vaya. La torre ciruela protegía a ese peón. ¡Mira siempre antes de capturar! Caballo dice que solo lo hizo por las galletas.</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>El Rey Ciruela dice que nadie en el mundo se esconde mejor que él.</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>¿Nos da la llave? «No», dice. «En casa jugaremos al ajedrez. ¡Y puedo perder!».</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>Huye tan rápido como puede un rey. Un paso. Otro paso. Entonces lo oímos otra vez. Ah. Ah.</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>Es Nova. «Veo la luna», dice. «Veo el martes que viene. Pero no veo a ningún Rey Ciruela».</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>«Aquí arriba jugamos con las reglas de verdad», dice. «A un rey nunca se le captura. ¡Para que sepas!».</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>«Pero se le puede acorralar», dice Nova. ¿Cómo va a acorralar a un rey una torrecita sola?</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>¡Jaque! Un rey en jaque debe ponerse a salvo enseguida.</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>Tres salidas</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>El Rey Ciruela tiene tres maneras de salir del jaque. La primera es apartarse.</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>«¿Por qué siempre yo?», pregunta el alfil ciruela. ¡Jaque otra vez! La tercera manera es capturar.</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>Caballo queda fuera otra vez. Pregunta si en esta montaña hay galletas.</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>La Dama susurra su plan secreto. «¡Qué buen plan para acorralarlo!», grita el Rey. La Dama suspira.</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>La Dama vigila toda esa fila, como una cerca. «Si yo ni quería bajar», dice el Rey Ciruela.</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>Jaque, y sin salida. Eso es jaque mate, y así se gana la partida. ¡Lo logramos!</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>Los reyes nunca se tocan</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>Nuestro Rey quiere un abrazo. Pero los reyes nunca, nunca pueden tocarse.</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>Acércalo todo lo que se pueda.</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>Siempre queda una casilla entre los dos. Así que se saludan de lejos.</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>No pasa nada. Todavía tiene su corona y a sus amigos. «¿Perder es solo esto?», pregunta.</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>¡Por fin en casa! «Tres días y un minuto de retraso», dice Tictac, la tortuga. «Y a limpiarse los pies».</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>La oveja tose, y sale mi escoba. Está un poco mojada.</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>¡Ahí está el gran tablero de ajedrez! Tictac cuenta las casillas dos veces, por si se escapó alguna.</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>Dos pasos en un día</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>El Rey y yo tenemos un truco. Si aún no nos hemos movido, él puede dar dos pasos. «¿Dos?», dice. «¿El mismo día?».</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>¡Ahora! Enroca: desliza al Rey dos casillas.</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>¡Me moví! ¿Lo viste? Salté por encima del Rey, y ahora está a salvo. Hasta Tictac dice que fue una buena jugada.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Dos a la vez</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>Este truco se llama ataque doble. Las piezas ciruela dicen que con ellas no funcionará jamás.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Te damos la bienvenida</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>¿Puede llegar tu caballo a la zanahoria?</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>¿Sabes enrocar?</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>¿Te acuerdas? Encontramos a Pío y los huevos.</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>¿Te acuerdas? Tomamos el té con Alfil.</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>¿Te acuerdas? Recogimos pasteles con la Dama.</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>¿Te acuerdas? Despertamos al Rey.</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>¿Te acuerdas? Saltamos con Caballo para buscar zanahorias.</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>¿Te acuerdas? Recogimos fresas con Peoncita.</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>Nova ve que algo se acerca. ¿Dónde caerá?</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>El puerto</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>Algo desapareció en el puerto. Necesito otro detective a mi lado.</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>Alguien lo vio todo, y no quiere hablar.</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>La Dama tiene un regalo para el Rey Ciruela. No le va a gustar.</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>Una partida con Tuerca</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>La ciudad</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>El club de ajedrez tiene noventa reglas. ¿Oímos la primera?</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>El Rey Ciruela escribió un discurso larguísimo. ¿Podremos pararlo?</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>Una partida con Chispa</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>Partidas en el club</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>Su caballo quiere atacar al rey y a la torre a la vez. Adelántate y vigila esa casilla.</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>Preparan un ataque doble. ¡Evítalo!</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>Una de tus piezas está clavada. ¡Haz algo antes de perderla!</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>Dos piezas dan jaque a la vez. Ni tapar ni capturar frena a las dos, así que el rey tiene que moverse.</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>¡Da un jaque doble que sea mate!</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>¡Da un jaque doble y luego captura su dama!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>¡Empieza con un jaque doble y da mate en dos jugadas!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>¡Empieza con un jaque doble y da mate en tres jugadas!</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>¿Vas perdiendo? Si puedes dar jaque sin parar, son tablas. Eso es el jaque perpetuo.</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>¡Salva la partida! Atrapa su último peón, y nadie podrá dar jaque mate.</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>¡Salva la partida con jaques sin fin!</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>¡Salva la partida! Regala piezas hasta que tu rey quede ahogado.</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>Saca tu último alfil, adelanta la dama y lleva una torre al centro. ¡Listo!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>Un caballo o un alfil sigue en casa. Sácalo a una casilla marcada.</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>Tu rey sigue en el centro. ¡Enroca!</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>Adelanta tu dama a una casilla marcada, para que tus torres se vean.</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>Lleva una torre a una casilla marcada, en el centro de tu primera fila.</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>Te capturan una pieza, pero recapturar puede esperar. Primero gana un alfil con jaque, y luego recaptura.</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>¡Espera! Primero da jaque, y después recaptura.</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>No recaptures. ¡Mejor da jaque mate!</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>Recapturar puede esperar. ¡Gana más con una jugada intermedia!</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>Dos filas por delante de este peón hay tres casillas clave. Si tu rey llega a una, el peón llegará al final.</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>Lleva tu rey a una casilla clave por el camino más corto.</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>No dejes que su rey pise las casillas clave. ¡Ponte frente a él, con una casilla en medio!</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>Su torre protege a su dama. Un jaque aleja a la torre, y la dama se pierde.</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>¡Aleja al defensor y luego captura lo que protegía!</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>¡Aleja al defensor y luego da jaque mate!</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>Ningún peón rival puede bloquear ni capturar a un peón pasado. ¡Avánzalo, y quizá se convierta en dama!</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>Toca tu peón pasado. Ningún peón rival puede pararlo.</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>Pon tu torre detrás del peón pasado.</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>Bloquea su peón pasado. Pon tu caballo justo delante.</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>Busca una casilla mejor para una pieza, y luego piensa el camino. Ningún peón puede espantar a este caballo.</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>Busca el camino más rápido de tu caballo a la casilla marcada, donde ningún peón puede atacarlo.</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>Lleva tu rey a una de las cuatro casillas del centro por el camino más corto.</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>Lleva tu torre a la columna abierta, y luego a la fila donde empezaron sus peones.</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>Lleva rápido tu caballo a una casilla de su mitad que tu peón proteja y los suyos nunca puedan atacar.</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>Un sacrificio es un regalo con un plan. ¡Regala hasta la dama, si después das jaque mate!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>¡Empieza con un sacrificio y da mate en dos jugadas!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>¡Empieza con un sacrificio y da mate en tres jugadas!</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>Después de cada jugada, pregúntate: ¿qué amenaza? Este peón ataca al alfil, así que el alfil retrocede.</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>¿Qué amenaza esa jugada? Toca tu pieza que está en peligro.</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>¿Qué amenaza esa jugada? Mantén tus piezas a salvo.</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>¿Qué amenaza esa jugada? ¡Mira a tu rey y evítalo!</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>Una pieza sin casillas seguras está atrapada. Atácala, y será tuya.</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>A una de sus piezas le faltan casillas. ¡Acorrálala y luego captúrala!</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>Su dama fue demasiado lejos. ¡Acorrálala y luego captúrala!</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>Escribe la letra de la pieza y luego la casilla a la que llega. Para un peón basta la casilla.</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>Haz la jugada que está escrita en la tarjeta.</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>¿Cómo se escribe la jugada que muestra la flecha?</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Busca la amenaza</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Defiéndete</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Atrapa una pieza</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Aleja al defensor</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Jaque doble</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>La jugada intermedia</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>El sacrificio</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Anota la partida</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Termina la apertura</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Haz un plan</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>El peón pasado</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Casillas clave</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Sálvate con tablas</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>¡Da jaque con dos piezas a la vez y sigue hasta el mate!</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>¡Da jaque con dos piezas a la vez y luego captura!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>Un caballo o un alfil sigue en casa. ¡Sácalo sin peligro!</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>¡Lleva tu rey a una casilla clave antes de que el otro rey lo impida!</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>Vas perdiendo. ¡Salva la partida con jaques sin fin!</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>No recaptures todavía. ¡Busca antes una jugada más fuerte!</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>¡Aleja al defensor y luego captura lo que protegía!</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>¡Lleva un caballo a la casilla del marco en dos jugadas seguras!</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>¡Pon una torre en la columna sin peones!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>¡Regala una pieza y da mate en dos jugadas!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>¡Regala una pieza y da mate en tres jugadas!</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>¡Toca tu peón pasado!</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>¿Qué amenaza esa jugada? ¡Evítalo!</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>Amenazan con un ataque doble. ¡Evítalo!</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>Amenazan con ganar una pieza con una clavada. ¡Evítalo!</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>¡Ataca una pieza que no tenga adónde huir y luego captúrala!</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>Evita el truco</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>Aleja al defensor</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>Intermedia</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>Regala y gana</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>Mate en tres</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Lee y escribe</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Todos fuera</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Peones pasados</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Logra tablas</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>Exploré el puerto</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>Termina el puerto en tu viaje.</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>Exploré la ciudad</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>Termina la ciudad en tu viaje.</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Atrapado al paso</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>¡Otra vez esos mocos! Un peón ciruela corre dos casillas y cae junto a Peoncita.</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>Captúralo en la casilla que se saltó.</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>Es la captura al paso. Solo pueden hacerla los peones, y solo al momento. «¡Pero si yo ni estaba ahí!», repite hasta llegar al tronco.</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>La Dama espera</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>La dama ciruela salió demasiado pronto. La nuestra espera: primero van los caballos y los alfiles.</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>Saca a Caballo y espántala.</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>Tiene que moverse otra vez.</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>Saca también a Alfil.</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>Una jugada cada uno, hacia el centro. Nuestra Dama nunca había esperado. Lo hace muy rápido.</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>Una gota con dirección</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Cada casilla tiene nombre: su letra y luego su número. «Va a caer una gota», dice Nova. «En c4».</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Deslízame hasta la letra c.</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>Ahora, el número.</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>Súbeme hasta el 4.</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>¡Plas! Esto es c4. «Quería decir que no fueras ahí», dice Nova. Qué raro: la gota está tibia.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Dos contra uno</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>Cuenta antes de capturar. Somos dos atacando a ese peón, y solo lo protege un caballo.</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>Captúralo con Caballo.</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>El defensor recaptura. Caballo se trajo sus propias galletas.</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>Ahora deslízame hacia arriba.</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>Dos atacantes pueden más que un defensor, así que la última captura es nuestra. Detrás de la nube, algo cuenta también.</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>Atascada delante del rey</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>La nube está más cerca. «Un truco más», digo.</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>Pon a Alfil en línea con la torre y el rey.</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>¡Una clavada! La torre hace de escudo a su rey, así que no puede moverse. Ni para rascarse.</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>Ayuda al rey a apartarse.</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>Demasiado tarde para la torre. «Lo hice a propósito», dice Alfil.</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>Usted primero</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>El Rey Ciruela está delante de su dama, y se siente muy valiente.</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>Deslízame hacia arriba y dale jaque.</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>¡Jaque! Ya terminó de sentirse valiente.</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>Ayúdalo a apartarse.</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>¡Una enfilada! La pieza grande huye, y yo capturo la de detrás. La nube aplaude. Las nubes no suelen aplaudir.</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>No me escondo</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>Estoy detrás de Alfil. No me escondo de la nube. Es un truco.</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>Aparta a Alfil, dando jaque.</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>Alfil se aparta, y ahora yo ataco a la dama. ¡Un ataque descubierto! Pero antes tiene que moverse su rey.</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>Captura la dama.</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>¡La atrapé! ¿Y ahora dónde me escondo?</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>¿Quién protege al alfil?</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>La Dama quiere ese alfil, pero el caballo ciruela lo protege.</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>Captura primero al defensor.</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>Caballo por caballo. ¿Y quién protege ahora al alfil? Nadie.</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>Ahora captura el alfil.</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>Eso es quitar al defensor. «¿Por qué siempre yo?», pregunta. «Pobrecito», moquea la nube.</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>Basta una torre</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Solo quedamos el Rey y yo. Con eso basta, si sé esperar.</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Deslízame de lado para cercar al Rey Ciruela.</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>Solo le queda un paso. Ahora los reyes están frente a frente. Se saludan.</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>¡Barre la fila de arriba!</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>¡Jaque mate! «Buena partida», dice el Rey Ciruela. «Y ahora, hablemos de esa nube».</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>La carrera del Rey</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>Un peón ciruela huye de la nube. Imagina un cuadrado grande, desde él hasta la última fila.</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>Mete al Rey en el cuadrado.</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>Una vez dentro, hasta nuestro Rey llega a tiempo.</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>¡Atrapa a la nueva dama!</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>¡Atrapada! «¿Más trucos?», pregunto. «Solo uno», dice Chispa. «Y luego, la nube».</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>Mi primer deseo se cumplió, gracias a ti. Así que aquí va el nuevo: otra aventura, contigo. ¡Y mira, una carta del puerto! Qué rapidez.</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>El caso de la copa perdida</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>La copa de ajedrez de la ciudad llegó en barco, y desapareció. Todos miran a Motita. Por una vez, Motita no tiene nada.</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>Registra la caja.</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Una pista: un rastro brillante. Tú y yo nos encargamos de este caso, colega.</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Interroga a la gaviota.</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>«Qué buen tiempo hace», dice la gaviota, y se acerca a mi almuerzo con poste y todo. Esto está lleno de pillos. Después de cada jugada, pregúntate: ¿qué amenaza?</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>Un testigo en la esquina</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>Este caballo ciruela lo vio todo, y prefiere no hablar. Tiene dos salidas, y Alfil vigila las dos.</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>Deslízame hacia arriba para atacarlo.</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>Al verse atrapado, de pronto se acuerda. «La copa salió el lunes, a toda velocidad. El miércoles ya iba por esa ancla».</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>Mira detrás del ancla.</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>Más rastro brillante. ¿Quién puede ser tan lento? No tengo ni idea. ¿Y tú?</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>La guardiana que no se mueve</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>Necesitamos ver mejor, pero una torre ciruela vigila la llave del faro. «Nada me hará salir de esta fila», dice.</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>Deja ahí las galletas.</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>Aguanta casi dos segundos.</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>Deslízame hasta la llave.</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>Y ahora, doscientos escalones.</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>Desde arriba vemos la copa. Se ha alejado unos diez pasos de la caja.</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>Un regalo para el Rey Ciruela</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>El Rey Ciruela no nos deja pasar sin un jaque mate. «Le haré un regalo», dice la Dama. «Yo».</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>Deslízala junto a él.</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>Su torre tiene que aceptar. Esa esquina ya está bastante llena.</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>Salta con Caballo.</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>Jaque mate. Eso sí, salió caro.</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>Y aquí está nuestro ladrón: Tuerca. «¿Robada?», dice. «La estoy entregando. Primero juega conmigo, y luego podrás llevarla».</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>Caso cerrado</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>«Buena partida», dice Tuerca. «La ciudad necesita esta copa mañana. Quizá habría llegado un poquito tarde». Unos once años, creo yo.</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>Tráeme la copa.</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>Así que no había ladrón. Caso cerrado, colega. Pero le debemos una disculpa a alguien.</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>Pídele perdón a Motita.</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>A Motita le duele que sospecháramos de ella. Luego nos perdona y devuelve el ancla. Y un faro que nadie había echado de menos.</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>El club de ajedrez</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>El club de ajedrez se reúne junto a la torre del reloj. Lo dirige Tictac, que nos inscribió en el torneo. Tiene noventa reglas.</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>Dale la copa a Tictac.</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>«Regla uno: anotar todas las jugadas». Las notas de la última partida del Rey dicen: e4, almuerzo.</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>Mueve el peón a e4.</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>Anoto e4. Nuestro primer torneo, colega, y ni un solo error hasta ahora.</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>Un plan pequeño</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>Segunda ronda, y no tengo ni idea de qué hacer. Alfil tiene un plan de cuarenta pasos. Once son tomar el té.</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>Pregúntale a Nova.</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>«Los planes pequeños funcionan», dice Nova. «¿Qué pieza hace menos?». Todos se esfuerzan por no mirarme.</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>Deslízame hasta la columna abierta.</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>Una jugada, y ni un peón en mi camino. Recomiendo las vistas.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Muy lejos</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>Tercera ronda. Ningún peón ciruela puede parar ya a Peoncita, y el Rey Ciruela está tan tranquilo. «¿Esa? Si es diminuta».</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>Avanza con Peoncita.</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>Él se acerca paseando. Luego cuenta las casillas. Luego las vuelve a contar.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Sigue adelante.</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>«Siempre lo digo», dice la nueva dama. «No soy pequeña. Es que estoy lejos». Tictac lo anota.</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>El discurso</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>Cuarta ronda, y vamos perdiendo. El Rey Ciruela preparó su discurso de ganador. Tiene nueve páginas.</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>Interrúmpelo con un jaque.</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>«Queridos amigos», empieza, y tiene que apartarse.</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>Dale jaque otra vez.</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>«Queridos amigos», dice, y vuelve atrás.</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>Y otra vez.</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>La Dama puede seguir así para siempre, así que son tablas. Ahora viene la última ronda, contra Chispa.</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>Mañana a la misma hora</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>«Buena partida», dice Chispa. Tictac sumó todos los puntos, dos veces. ¿Quién se lleva la copa?</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>Mira los resultados.</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>La oveja se comió los resultados. Habrá que jugarlo todo otra vez. A nadie le molesta.</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>Mete a Pío en la copa.</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>«Mamá», dice Pío. Una vez deseé jugar una sola partida de verdad. Gracias a ti, ya perdí la cuenta. ¿Mañana a la misma hora, colega?</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Apertura de peón de rey</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Apertura abierta</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>Ataque Parham</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Apertura del centro</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Gambito danés</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Gambito de rey</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Apertura vienesa</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Apertura de alfil</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>Defensa Damiano</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Gambito letón</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Defensa Philidor</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>Defensa Petrov</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>Gambito Stafford</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Apertura Ponziani</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Apertura escocesa</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Gambito escocés</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Apertura de los tres caballos</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Apertura de los cuatro caballos</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Apertura italiana</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Gambito Evans</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>Defensa húngara</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>Defensa de los dos caballos</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>Ataque Fegatello</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>Contraataque Traxler</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Apertura española</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>Defensa berlinesa</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>Española, variante del cambio</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Defensa siciliana</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>Siciliana, variante Alapin</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>Siciliana cerrada</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>Gambito Morra</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>Siciliana, variante Najdorf</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>Siciliana, variante del dragón</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Defensa francesa</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>Francesa, variante del avance</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>Francesa, variante del cambio</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Defensa Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>Caro-Kann, variante del avance</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Defensa escandinava</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>Defensa Alekhine</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Defensa Pirc</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Defensa moderna</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Defensa Nimzowitsch</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>Apertura de peón de dama</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Gambito Englund</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Sistema Londres</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Sistema Colle</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambito de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Gambito de dama aceptado</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Gambito de dama rehusado</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Defensa eslava</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Contragambito Albin</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Defensa holandesa</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Defensa india</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Ataque Trompowsky</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Gambito Budapest</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Defensa Benoni</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Apertura catalana</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Defensa nimzoindia</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>Defensa india de dama</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>Defensa india de rey</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Defensa Grünfeld</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Apertura inglesa</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Apertura Réti</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>Apertura Bird</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>Apertura Larsen</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>Alguien se esconde detrás del arbusto. ¿Quién será?</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>Mira esta pieza.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Prueba esta jugada.</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>¡Mira aquí, %1!</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>¡Buena jugada, %1!</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>Esta jugada habría llevado al jaque mate.</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>Podías haber capturado al rey.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>¿Encuentras una jugada mejor?</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>¡Sí, así funciona!</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>Esa jugada es segura.</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>Esa es la misma jugada.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Todavía no.</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>Hay algo mejor por descubrir.</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>¿Adónde podría ir? Toca otra vez la bombilla para verlo.</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>La flecha muestra una jugada mejor.</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>Aquí no hay nada mejor.</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>El problema empezó antes de esta jugada.</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>Castillo de %1</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>Diploma de ajedrez</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>Ya sabes cómo se mueven todas las piezas. ¡Muy bien!</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>Has jugado una partida completa de ajedrez. ¡Muy bien!</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>Has dado tu primer jaque mate. ¡Muy bien!</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firma</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>Un primer juego de ajedrez para niños y sus familias.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>Guarda todos los ajustes y las partidas en esta carpeta.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>carpeta</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>Empieza una partida nueva entre dos personas: %1.</translation>
    </message>
    <message>
        <source>id</source>
        <translation>id</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>Usa este idioma hasta que se cierre Rookling: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>código</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>Archivo PGN o FEN que se abrirá.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[archivo]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>Solo se puede abrir una partida: indica un archivo o --rules.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>No hay ningún archivo llamado «%1».</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>No hay ninguna pantalla donde abrir una ventana; inicia Rookling desde un escritorio.</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>No hay ningún idioma llamado «%1»; elige entre %2.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir necesita el nombre de una carpeta.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>No hay reglas llamadas «%1»; elige entre %2.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>Ajedrez para niños</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>Un primer juego de ajedrez para niños y sus familias</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>ajedrez;niños;niñas;infantil;aprender;retos;problemas;juego de mesa;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>Rookling enseña ajedrez a niños de unos 4 a 10 años. Quien aún no sabe leer se orienta con dibujos y con una entrenadora que habla, desde los cuentos sobre cada pieza hasta los minijuegos, los retos y las partidas completas.</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>Los niños juegan con otra persona o con uno de los ocho amigos robots. Los adultos eligen la ayuda que recibe cada uno. Funciona sin conexión, y sin cuenta, publicidad ni rastreo.</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>Solo si un adulto lo permite, y solo mientras un niño invita, se une o juega, se comunica con otro Rookling de la red local. Entonces envía, sin cifrar, el dibujo de un animal, las reglas, las ventajas, los relojes y las jugadas de la partida, y seis frases fijas, pero nunca un nombre.</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>¿Quién puede enrocar todavía?</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>El rey y la torre deben estar en sus casillas de salida.</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>El enroque está desactivado en la página Adultos, así que nadie enrocará.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>¿A qué jugamos?</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1, lado de dama</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1, lado de rey</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>¡Son tablas!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>¡Rey ahogado! Nadie ataca al rey, pero su equipo no puede mover. Para dar jaque mate, también hay que atacarlo.</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>Quedan tan pocas piezas que nadie puede dar jaque mate.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>Pasaron 75 turnos de cada equipo sin capturas y sin mover un peón.</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>La misma posición apareció cinco veces.</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>¡El rey fue capturado!</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>¡Un peón llegó al otro lado!</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>¡Todas las piezas del otro equipo están capturadas!</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>%1 ya no puede mover.</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>Un equipo ya no puede mover, así que nadie gana.</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>¡Cinco misiones cumplidas y cinco coronas ganadas!</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>Un equipo ya no puede mover, así que gana quien tiene más coronas.</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>Un equipo ya no puede mover, y hay empate a coronas.</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>La misma posición apareció tres veces.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>Pasaron 50 turnos de cada equipo sin capturas y sin mover un peón.</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>%1 se rindió en esta partida.</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>Los dos equipos acordaron empatar esta partida.</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>Ese es el resultado que se anotó para esta partida.</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>A un equipo se le acabó el tiempo, pero el otro tiene muy pocas piezas para llegar a dar jaque mate.</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>%1 se quedó sin tiempo. Entonces gana hasta una sola pieza pequeña, si pudiera llegar a dar jaque mate.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>Puedes pedir tablas.</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>La misma posición ya apareció tres veces. También puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>Ya van 50 turnos de cada equipo sin capturas y sin mover un peón. También puedes seguir jugando.</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>Un equipo se rindió, pero el otro tiene tan pocas piezas que nunca podría dar jaque mate.</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>¡Buen intento, %1!</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Esta vez gana %1.</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>¡Te presento a %1!</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>¡Jaque mate! El rey está atacado y no tiene salida.</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>¡Buena partida, %1!</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>¡Gracias por jugar, %1!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>¡Hurra!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>¡Hip, hip, hurra!</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>Hasta los campeones pierden partidas.</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>Cada partida te enseña algo.</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>Las piezas están listas para otra.</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>La próxima partida es un nuevo comienzo.</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>Yo también pierdo, ¡y vivo en el tablero!</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>¡Capturaste una dama!</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>¡Llevaste un peón hasta el otro lado!</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>¡Capturaste un montón de piezas!</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>¡Aguantaste mucho tiempo!</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>¡Ya se capturaron suficientes piezas!</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>¡Una pieza llegó a la bandera de cuadros!</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>¡Nadie pudo atrapar a la dama!</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Dar la vuelta</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Con cartas</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>Menos piezas</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>Sin una torre</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>Sin la dama</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>Sin la dama ni una torre</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>Sin la dama ni las torres</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>Sin dama, torres ni caballos</translation>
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
        <translation>Cartas para ambos</translation>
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
        <translation>Sin reloj</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1 y %n segundo por jugada</numerusform>
            <numerusform>%1 y %n segundos por jugada</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>Cada cual mueve solo una pieza que salga en sus cartas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1 puede dar la vuelta al tablero %n vez y quedarse con el otro equipo.</numerusform>
            <numerusform>%1 puede dar la vuelta al tablero %n veces y quedarse con el otro equipo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1 tiene %n carta y solo mueve una pieza que salga en ella.</numerusform>
            <numerusform>%1 tiene %n cartas y solo mueve una pieza que salga en ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>%1 empieza con menos piezas, para que sea justo.</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>%1 lleva varias victorias. ¿Igualamos el juego?</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>%1 volvió a ganar. ¿Lo igualamos un poco más?</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n ficha para dar la vuelta al tablero</numerusform>
            <numerusform>%n fichas para dar la vuelta al tablero</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>No quedan fichas</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>¡En peligro, vale cualquier jugada!</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>Mueve una de estas: %1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>En el próximo turno llega otra carta.</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>¡Yupi! ¡A dar la vuelta!</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>¡A sujetarse las coronas!</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>¡El mundo al revés!</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>¡Los peones se marearon!</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>%1 dio la vuelta al tablero, y los equipos se cambiaron. Ahora mueve %2.</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>¡Psst! Tienes una ficha.</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>El otro equipo es mucho más grande ahora. Puedes dar la vuelta al tablero y quedarte con ese equipo.</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>¡Ganó %1! ¿Probamos a jugar tal cual?</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>¡Ganó %1! ¿Probamos con un poco menos de ayuda?</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>¡Te toca!</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>¡Fíjate bien!</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>¿Te acuerdas de este?</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>Mira aquí.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Prueba esta jugada.</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>Aquí está.</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>Toca la casilla del marco.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>Sigue la flecha y elige la dama.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>Sigue la flecha y elige la torre.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>Sigue la flecha y elige el alfil.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>Sigue la flecha y elige el caballo.</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Sigue la flecha.</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>También hay un camino más corto. Pulsa «Otra vez» para buscarlo.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Rey ahogado</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>Puedo mover</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>Gana puntos</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>Cambio justo</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>Pierde puntos</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>Empieza con una de estas piezas.</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>Empieza con esta pieza.</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>Primero tócala. Luego toca adónde debe ir.</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>Es jaque mate.</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>Tu rey está en jaque, y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>Es rey ahogado.</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>Tu rey no está en jaque, pero ninguna pieza puede moverse.</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>No es jaque mate ni rey ahogado.</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>Toca otra vez la bombilla si quieres más ayuda.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>¿Y aquí?</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>¡Otro más!</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>Prueba con la pieza que brilla.</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>Yo te enseño.</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>¡Así!</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>Ahora prueba tú.</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>Así se escribe.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Sigue adelante.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>No pises las cruces: sería rey ahogado, y nadie ganaría.</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>Déjale al otro rey una casilla adonde ir, o será rey ahogado.</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>Fíjate bien: ¡ya puedes ganar!</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>Hay una jugada que ataca al rey y lo deja sin salida.</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>¡Puedes atrapar al rey!</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>¡Cierra la trampa!</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>Después de esta jugada, el rey no puede escapar.</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>¡Captura a un ayudante!</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>Un rey que está solo es más fácil de atrapar.</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>¡Consigue una dama!</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>Lleva tu peón al otro lado, paso a paso.</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>¡Pon una cerca!</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>El rey no puede cruzar la línea que vigila tu pieza.</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>¡Hazlo retroceder!</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>Una pieza mantiene la cerca. La otra empuja al rey una fila hacia atrás.</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>¡Vete bien lejos!</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>El rey está casi encima. Mantén la cerca y ponte donde no te alcance.</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>¡Achica su corral!</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>Mueve tu cerca hacia el rey. No hace falta dar jaque.</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>¡Trae a tu rey!</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>Tu equipo necesita su ayuda. Acércalo.</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>¡Espéralo!</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>Mantén tu cerca en pie. Así el otro rey tendrá que moverse.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárate!</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>Sigue la flecha hasta una casilla mejor.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Añadida el %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Un reto</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>Partidas terminadas: %L1. Ganadas: %L2. En tablas: %L3. Perdidas: %L4.</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>Tiempo de juego, incluidas las lecciones: %L1 h %L2 min.</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>Primera partida terminada</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>Primera victoria en Ajedrez clásico</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>Primera victoria contra %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1 Partidas recientes con este error: %L2.</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>Los errores vuelven en Retos hasta que se resuelven dos veces sin ayuda. Aprendidos: %L1 de %L2.</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>En un tablero de madera: coloca solo los peones para hacer una carrera. Gana quien llegue primero al otro lado.</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>En un tablero de madera: juega una partida y cambia de bando cada vez que tu peque lo pida.</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>En un tablero de madera: coloca un rey y una torre al azar, y deja que tu peque busque una casilla desde la que un caballo ataque a los dos.</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>En un tablero de madera: antes de cada jugada, señala con tu peque cualquier pieza que ataque a un rey.</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>Dejar que den jaque mate al rey o que lo acorralen.</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>En un tablero de madera: apunta con tu dama y tu alfil al peón que está delante del alfil del rey, y deja que tu peque busque cómo protegerlo. Luego, al revés.</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>Dejar una pieza donde pueden capturarla.</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>En un tablero de madera: antes de soltar una pieza, cada uno pregunta en voz alta: «¿Quién puede capturarla aquí?».</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>No ver una pieza que se podía ganar.</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>En un tablero de madera: de vez en cuando deja una pieza sin proteger a propósito, y celébralo cuando tu peque la descubra.</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>No ver un jaque mate.</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>En un tablero de madera: quédate solo con el rey y deja que tu peque lo atrape con dos torres.</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>Ahogar al rey cuando se va ganando.</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>En un tablero de madera: juega solo con el rey contra rey y dama. Antes de cada jugada, tu peque señala una casilla a la que tu rey aún pueda ir.</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>Caer en un ataque doble, una clavada o un truco parecido.</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>No ver un ataque doble, una clavada o un truco parecido.</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>Dejar al rey donde pueden capturarlo.</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>No ver que se podía capturar al otro rey.</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>Partidas ganadas: %L1.</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>Partidas en tablas: %L1.</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>Partidas perdidas: %L1.</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>Sabe jugar una partida hasta el final.</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>Sabe ganar una partida.</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>Sabe ganar en Ajedrez clásico.</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>Sabe ganar a %1.</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendiendo</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>Solo jugadas</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Reglas de club</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>Ayuda a medida</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>Todas las ayudas.</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>Se marcan jugadas y peligros.</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>Unos puntos marcan las jugadas.</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>Sin ayuda, y pieza tocada, pieza movida.</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>¿Cuánta ayuda?</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>Cada nivel ajusta la ayuda y las reglas de este jugador. «Primeros pasos» no incluye la captura al paso.</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>Este jugador tiene: %1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>Una partida en esta computadora aplica el cambio al instante, si las jugadas ya hechas lo permiten.</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>Si dos jugadores tienen reglas distintas, juegan con las más sencillas.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>Un peón puede capturar a otro que acaba de pasar corriendo a su lado; sugerimos desactivarla antes de los 7 años.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>El rey y una torre pueden moverse juntos, una vez por partida.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Enroque de cuento</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>Ninguna casilla entre el rey y la torre puede estar atacada; es un poco más estricto que la regla oficial.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>Las ayudas, una por una</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>Mostrar jugadas posibles</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>Unos puntos muestran adónde puede ir una pieza, y la entrenadora señala las jugadas especiales y las formas de salir del jaque.</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>Marcar mis piezas en peligro</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>Marcar capturas gratis</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>Una estrella marca cada pieza que este jugador podría ganar.</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>Avisar si pueden capturar a mi rey</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>En «Captura al rey», la entrenadora avisa cuando atacan al rey de este jugador.</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>Preguntar ante una jugada arriesgada</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>Ayudar a terminar la partida</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>Con mucha ventaja, la entrenadora se ofrece a enseñar cómo dar jaque mate. Con mucha desventaja, propone una vez cambiar de lado.</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>Avisar si puedo ganar</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>La entrenadora avisa cuando hay jaque mate en una jugada, pero no dice dónde.</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>Deshacer jugadas</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>Cuántas jugadas puede deshacer este jugador en una partida.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>Cuántas pistas puede pedir este jugador en una partida.</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>Coronar siempre dama</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>El peón que llega al otro lado se convierte en dama sin preguntar.</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>Pieza tocada, pieza movida</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>La pieza que se levanta debe moverse, si es posible.</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>Voz y mano</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>«Primeros pasos» activa los dos primeros. Los demás niveles los dejan como están.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>La entrenadora lo lee todo en voz alta sin que se lo pidan.</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>Mostrar el camino</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>Una mano señala el siguiente paso, y los botones dicen cómo se llaman.</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>Los amigos hablan</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>El amigo robot saluda y dice algo amable de vez en cuando.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>Cada pieza que el otro bando podría ganar pone cara de susto.</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>La pieza pone cara de susto sobre una casilla arriesgada. La entrenadora pregunta, una vez por turno, solo si peligran el rey, la dama o la partida.</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>Llevas cinco partidas sin que se te escape un jaque mate. ¿Dejo de avisarte cuando haya uno?</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>Llevas cinco partidas sin que se te escape una pieza gratis. ¿Guardamos las estrellas?</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>Llevo cinco partidas sin tener que frenarte. ¿Dejo de preguntar antes de las jugadas arriesgadas?</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>Llevas cinco partidas cuidando bien tus piezas. ¿Quieres vigilar el peligro por tu cuenta?</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>Ya sabes cómo se mueve cada pieza. ¿Guardamos los puntos?</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>¡Cada vez juegas mejor!</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>Seguir con ayuda</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>Puedo sin ayuda</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>Sin jaque. ¡Atrapa al rey para ganar!</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>El juego completo, con entrenadora.</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>Minijuegos</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Libro de reglas</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Mi viaje</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parque</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Reto %L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>¡Captúralas todas! Solo mueves tú.</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>Aquí tienes una partida para mirar.</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>¡Encuentra la mejor jugada!</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>¡Encuentra el jaque mate!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>¡Da jaque mate en dos jugadas!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>¡Da jaque mate en tres jugadas!</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>¡Encuentra el camino al jaque mate!</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>¿Cómo jugarías desde aquí?</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>Mira este tablero.</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>¿Para quién son estos retos?</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>Quienes tengan una marca los encontrarán en Retos.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de retos</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>Ver o seguir jugando</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>Exportar para otra familia</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Enviar a la papelera</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>Retos del %L1 al %L2 y, después, sus soluciones. Páginas: %L3.</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>Los siguientes retos</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>Los retos de esta colección están dañados. Vuelve a abrir el archivo del profesor.</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>Solo un adulto puede quitar una tarea.</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>Retos está oculto para %1. Un adulto puede volver a mostrarlo en Peques.</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1 (retos)</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>Repasa «%1» a su lado.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>La siguiente parada del viaje es «%1».</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>El camino está terminado. Es hora de jugar en familia una partida completa.</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>La siguiente serie en Retos es «%1».</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>La siguiente parada del viaje es «%1». Empieza con un cuento.</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>¿Permitir partidas entre dos computadoras?</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>Puede que el sistema también pida permiso para usar la red. Puedes volver a desactivar esto en Adultos.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>Las partidas entre dos computadoras necesitan el permiso de un adulto.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Llama a un adulto, por favor.</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>Rookling se comunica con otro Rookling de tu propia red, y solo mientras tu hijo o hija invita, se une o juega. No hay cuenta ni servidor.</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>Envía el dibujo de su animal, las reglas, las ventajas, los relojes y las jugadas de la partida, y seis frases fijas. No envía ningún nombre, y nadie puede escribirle.</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>Nada va cifrado, así que otras personas de la misma red podrían ver estos datos.</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>A esta copia de Rookling le falta la parte que se comunica con otras computadoras. Volver a instalarla debería resolverlo.</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Coche</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Helado</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Paraguas</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>¡Buena jugada!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>¡Ay, no!</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>Déjame pensar.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>Las dos computadoras no se entendieron.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>La otra computadora tiene una versión distinta de Rookling. Pídele a un adulto que ponga la misma en las dos.</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>Un mensaje entre las computadoras era demasiado grande.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Llegaron demasiados mensajes a la vez.</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>Esos no eran los dibujos. Ahora hay tres nuevos en la otra pantalla. ¡Mira otra vez!</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>Los dibujos no coincidieron en tres intentos, así que la mesa se cerró. Pueden invitarte otra vez.</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>Ya hay otra persona en esa mesa.</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>Tu amigo o amiga no quiere jugar ahora.</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>Llegó una jugada que las reglas no permiten.</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>Llegó una jugada fuera de turno.</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>La partida de la otra computadora no es la que se había acordado.</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>Estoy buscando a %1.</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>Tu partida está a salvo. Seguirá cuando esté abierta en las dos computadoras y puedan conectarse.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 se fue de la mesa.</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>Tu partida está a salvo. Puedes esperar o terminarla otro día.</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>Esta computadora no puede abrir una mesa ahora. Prueba a cerrar otras copias de Rookling.</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>¡Pum!</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>¡Cuidado!</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>Esa casilla está vigilada. Ahí te podrían capturar.</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>¡Camino sin salida!</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>Desde ahí no puedes llegar a todo lo que falta.</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>Todavía no es jaque.</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>Después de esa jugada, nadie ataca al rey.</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>¡Así también se salva!</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>Pero esta vez busca otra salida.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>¡Casi!</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>Es jaque, pero el rey puede apartarse.</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>Es jaque, pero una pieza puede taparlo.</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>Es jaque, pero pueden capturar tu pieza.</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>El rey resiste.</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>Con esta respuesta, el jaque mate no llega a tiempo.</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>Mira otra vez.</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>Hay otra jugada que gana más.</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>Todavía hay peligro.</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>Una de tus piezas sigue en peligro.</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>Aún no está protegida.</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>La pieza tiene que quedarse aquí, con una pieza amiga que la proteja.</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>Esa es otra jugada.</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>En el enroque, el rey da dos pasos hacia un lado.</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>Tu peón captura poniéndose detrás del otro peón.</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>Esta vez, elige la dama.</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>Así no hay dama.</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>Tu peón no llegaría a salvo y a tiempo.</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>Prueba con otra pieza.</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>El marco muestra quién debe moverse.</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>Prueba con otra casilla.</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>El marco muestra adónde ir.</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>Esa casilla es %1.</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>Las letras van por abajo y los números suben por el lado.</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>Ahí no es.</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>Esa no es la casilla vacía donde empieza esta pieza.</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>Busca una casilla clara en una esquina cerca de ti.</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>La dama vale 9; la torre, 5; el alfil o el caballo, 3; y el peón, 1.</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>En esa casilla no hay nadie que ataque a tu rey.</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>En esa casilla no hay ninguna pieza tuya en peligro.</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>Tu rey está en jaque.</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>La flecha de puntos muestra quién lo ataca.</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>Tu rey no está en jaque.</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>Nadie ataca la casilla donde está.</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>Todavía puedes mover.</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>La flecha muestra una jugada que te queda.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>No queda ninguna jugada.</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>Tu rey no tiene ninguna casilla segura, y nadie puede ayudarlo.</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>Esa jugada se puede hacer.</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>Aquí ninguna regla lo impide.</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>Esa captura gana puntos.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>Recibes más de lo que das.</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>Es un cambio justo.</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>Los dos equipos se llevan los mismos puntos.</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>Esa captura pierde puntos.</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>El otro equipo captura después y se lleva más que tú.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>Esa jugada no se puede hacer aquí.</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>El peón se escapa.</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>Tu rey tiene que entrar en el cuadrado del peón.</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>Los reyes deben quedar frente a frente, con una casilla en medio.</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>Tienes más atacantes.</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>Cuenta las flechas de cada equipo.</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>Tiene suficientes defensores.</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>Tu rey alcanza al peón.</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>Puede entrar en el cuadrado del peón.</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>Tu rey no puede entrar en el cuadrado del peón.</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>La flecha muestra cómo respondería el otro equipo.</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>La solución de este reto es otra.</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>Tu pieza no puede capturar nada ahí.</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>Desde ahí no ataca al rey.</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>¡Eso es jaque!</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>Pero el rey aún puede salvarse. Prueba otra casilla.</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>Hay algo en el camino.</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>El enroque tiene su propio signo.</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>Primero va quién captura, luego una equis y luego la casilla.</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>El peón no tiene letra. Solo se escribe su nueva casilla.</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>Primero va la letra de la pieza, y luego su nueva casilla.</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>La flecha muestra una jugada fuerte que todavía podrían hacer.</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>Prueba otro camino.</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>Por ahí no puedes llegar al marco a tiempo y a salvo.</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>Después de ese jaque, su amenaza sigue ahí.</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>Eso no son tablas.</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>Después de esta respuesta, la partida continúa y sigues perdiendo.</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>La letra mayúscula indica la pieza, y el final indica su nueva casilla.</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>La flecha de puntos muestra la jugada que se escribe así.</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>Busca el peón tuyo que ningún peón rival pueda bloquear ni capturar por el camino.</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>peón|peon</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>caballo|caballito</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfil</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama|reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>captur|recaptur|come |me como |te como |comí |comió|comiendo|toma |tomo |tomé</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>enroc|enroq</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>corto|flanco de rey|flanco del rey|lado del rey</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>largo|flanco de dama|flanco de la dama|lado de la dama|lado de la reina</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>no |en vez de|en lugar de</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>toma tu tiempo|tómate tu tiempo|un gran abrazo</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>Equipo Miel</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>Equipo Ciruela</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perrito</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>¡%1 juega con las blancas!</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>¡%1 juega con las negras!</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>¡%1 juega con el Equipo Miel!</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>¡%1 juega con el Equipo Ciruela!</translation>
    </message>
    <message>
        <source>N B R Q K</source>
        <extracomment>The letters on a score sheet for knight, bishop, rook, queen and king, in this order, with spaces between.</extracomment>
        <translation>C A T D R</translation>
    </message>
</context>
<context>
    <name>OfferRemarks</name>
    <message>
        <source>%1, is that all right with you?</source>
        <translation>%1, ¿te parece bien?</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>%1 quiere deshacer una jugada.</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>%1 ofrece tablas. Así nadie gana y nadie pierde.</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>%1 quiere empezar una partida nueva.</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>En tu tarjeta, toca la marca del sí o la cruz del no.</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>Le estamos preguntando a %1.</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>Vamos a esperar la respuesta.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 quiere seguir jugando.</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>¡Ánimo! Todavía pueden pasar muchas cosas.</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>%1, ¿quieres rendirte?</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>Entonces se acaba esta partida.</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>Sí, deshacerla</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Sí, tablas</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>Sí, nueva partida</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>Victorias hasta ahora: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>Tablas: %L1.</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Alfil</translation>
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
        <translation>Rey</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>peón blanco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>caballo blanco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>alfil blanco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre blanca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama blanca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rey blanco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peón negro</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>caballo negro</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>alfil negro</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre negra</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama negra</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rey negro</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>Haz lo que muestra tu carta para ganar una corona. Con cinco coronas ganas la partida.</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>Lleva un peón al otro lado o captura a todo el otro equipo.</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>Acorrala al otro rey para ganar.</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>Atrapa al otro rey para ganar, y cuida al tuyo.</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>Atacan a tu rey. Captura la pieza que ataca, tápale el camino o aparta al rey.</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>Dos piezas atacan a tu rey a la vez, así que tiene que moverse.</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>Un caballo ataca a tu rey. Los caballos saltan, así que este jaque no se puede tapar.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>¡Jaque!</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>Puedes capturar la pieza que ataca.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Tapar</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>Puedes poner una pieza en el camino de la que ataca.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Apartarse</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>Tu rey puede ir a una casilla segura.</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>¡Cuidado!</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>Podrían capturar a tu rey. ¿Puedes ponerlo a salvo?</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>¡Puedes enrocar!</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>Mueve tu rey dos casillas hacia la torre, y la torre saltará por encima de él.</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>¡Eso fue un enroque!</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>El rey dio dos pasos y la torre saltó por encima de él, todo en una sola jugada.</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>¡Puedes capturar al paso!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>Ese peón pasó corriendo junto al tuyo. Solo ahora puedes capturarlo en la casilla que se saltó.</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>¡Eso fue una captura al paso!</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>Si un peón da dos pasos y pasa corriendo junto a otro, se le puede capturar en la casilla que se saltó.</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>¡Eso fue una coronación!</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>El peón que llega al otro lado se convierte en dama, torre, alfil o caballo.</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>Las blancas enrocan y el rey queda en %1.</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>Las negras enrocan y el rey queda en %1.</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>Jugada: %1, de %2 a %3.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>Pieza capturada: %1.</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>Pieza nueva: %1.</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>Para ganar, captura todas las piezas del otro equipo.</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>Atrapa todos los peones. ¡Que ninguno llegue a tu lado!</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>La jugada se ha deshecho.</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>¡Llega a la bandera de cuadros!</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>¡Que no te atrapen! Aguanta una jugada más.</numerusform>
            <numerusform>¡Que no te atrapen! Aguanta %n jugadas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>¡Escapa!</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>¡Captura una pieza más para ganar!</numerusform>
            <numerusform>¡Captura %n piezas más para ganar!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>¡Tu jugada está lista para el correo!</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>¡Tu invitación está lista!</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>Llama a un adulto para que se la envíe a %1, por favor.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Estamos esperando a %1.</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>El correo puede tardar un poco. Mientras llega, puedes jugar a otra cosa.</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>¡%1 ya movió!</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>Ahora te toca a ti. Tómate todo el tiempo que quieras.</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>Te toca con %1</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>Enviar a %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>%1 mueve de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>%1 te invita a una partida por correo: %2.</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>La partida terminó, y gana %1.</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>La partida termina en tablas.</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>¡Te toca, %1! Responde con tu jugada o pega este texto en Rookling.</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>Esto no coincide con tu partida: la jugada %L1 es distinta. Vuelve a enviar tu carta.</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>Aquí hay una jugada que no le corresponde a %1. Cada bando hace una sola jugada por turno.</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>La partida con %1 ya terminó.</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>Aquí dice que ganó %1, pero el tablero no lo muestra.</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>Ya habías recibido esta respuesta de %1.</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>Esta es tu propia carta para %1. No contiene ninguna respuesta.</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>Esta carta es antigua. La partida con %1 ha avanzado desde entonces.</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>Aquí no hay ninguna jugada.</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>Esto no es de la partida con %1.</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>%1 se rinde.</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>%1 ofrece tablas.</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>Las reglas de este juego no permiten esa jugada.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>La jugada %1 no se puede hacer en esta posición.</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>%1 puede ser más de una jugada. Pregunta de qué casilla sale la pieza.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>La jugada %1 no indica en qué se convierte el peón.</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>Los números de las jugadas no corresponden a esta partida.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>«%1» no es una jugada.</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>Esta carta está dañada o incompleta. Pide que te la envíen otra vez.</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>Si aquí se anotó una respuesta equivocada, abre la partida y elige Más y luego Deshacer respuesta.</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>Esto corresponde a más de una jugada. Mueve la pieza en este tablero.</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>No encuentro aquí ninguna jugada que %1 pueda hacer ahora. Mueve la pieza en este tablero.</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>¡Bien pensado!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>¡Hurra!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>¡Fantástico!</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>La capturaste en una sola jugada.</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>Las capturaste todas, por el camino más corto.</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>No pisaste ninguna casilla vigilada.</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>Encontraste el camino más corto.</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>Tu pequeño peón dio jaque mate.</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>Tu caballo llegó de un salto, y el rey no tiene salida.</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>Tu alfil da jaque, y el rey no tiene salida.</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>Tu torre da jaque, y el rey no tiene salida.</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>Tu dama da jaque, y el rey no tiene salida.</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>¡Jaque mate!</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>Capturaste la pieza que daba jaque.</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>Tu rey se apartó del jaque.</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>Tapaste el jaque.</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>Atacaste al rey. ¡Eso es jaque!</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>Viste el peligro, y ahora tus piezas están a salvo.</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>Viste el peligro y atacaste primero.</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>Trajiste una pieza amiga para proteger la tuya.</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>Enrocaste. ¡El rey y la torre se movieron juntos!</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>Atrapaste al peón cuando pasaba corriendo.</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>Tu peón ya es una dama.</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>Viste venir el jaque mate y lo evitaste.</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>Tu rey está en el cuadrado, así que alcanzará al peón.</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>¡Frente a frente! Ahora el otro rey no puede avanzar.</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>Tu pieza ya salió y está lista para jugar.</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>¡Un ataque doble! Atacaste dos piezas a la vez.</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>¡Una enfilada! Ganaste la pieza de detrás.</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>¡Una clavada! Esa pieza no podía escapar.</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>¡Un ataque descubierto! Una pieza le abrió el camino a otra.</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>Quitaste al defensor y ganaste la pieza que cuidaba.</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>Descubriste la pieza que nadie protegía.</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>Recibiste más de lo que diste.</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>Ya sabes dónde empieza esa pieza.</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>Encontraste la pieza que vale más.</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>Encontraste la pieza que da jaque.</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>Descubriste el peligro.</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>La encontraste.</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>Encontraste la solución.</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>Lo hiciste a tu manera, y también funciona.</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>Las encontraste todas.</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>¡Jaque mate! El rey no tiene salida.</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>Ya no pueden ganar. ¡Salvaste la partida con unas tablas!</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>Leíste la jugada y la hiciste.</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>Tu pieza llegó a una casilla estupenda.</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>¡Atrapada! Esa pieza no tenía adónde ir.</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>Alejaste al defensor y ganaste la pieza que cuidaba.</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>¡Jaque doble! El rey tuvo que moverse.</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>¡Una jugada intermedia! No corriste a recapturar, y valió la pena.</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>A ese no lo para ningún peón.</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>¡Todas las misiones están cumplidas!</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>Ninguna carta sirve para estas piezas.</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>Mueve un peón una vez.</numerusform>
            <numerusform>Mueve un peón %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>Mueve un caballo una vez.</numerusform>
            <numerusform>Mueve un caballo %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>Mueve un alfil una vez.</numerusform>
            <numerusform>Mueve un alfil %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>Mueve una torre una vez.</numerusform>
            <numerusform>Mueve una torre %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>Mueve tu dama una vez.</numerusform>
            <numerusform>Mueve tu dama %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>Mueve tu rey una vez.</numerusform>
            <numerusform>Mueve tu rey %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>Captura con un peón.</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>Captura con un caballo.</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>Captura con un alfil.</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>Captura con una torre.</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>Captura con tu dama.</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>Captura un peón.</numerusform>
            <numerusform>Captura %n peones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>Captura un caballo.</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>Captura un alfil.</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>Lleva un peón a la otra mitad.</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>Lleva un caballo a la otra mitad.</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>Lleva un alfil a la otra mitad.</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>Lleva una torre a la otra mitad.</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>Lleva tu dama a la otra mitad.</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>Lleva un caballo al centro.</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>Lleva un alfil al centro.</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>Lleva una torre al centro.</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>Lleva tu dama al centro.</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>¡Una corona para %1!</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>¡Una carta nueva para %1!</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>Aquí tienes tu carta, %1.</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>Esta es la carta de %1.</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>Partida %1, línea %2</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>Un resultado del archivo no correspondía a su partida y se descartó.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>El tamaño supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>Aquí no hay ninguna partida ni posición de ajedrez. Rookling lee PGN y FEN en texto sin formato.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>Las variantes anidadas superan el límite de %L1 niveles.</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>La partida supera el límite de %L1 medias jugadas.</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>La partida supera el límite de %L1 etiquetas.</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>La etiqueta %1 no se cierra.</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>El comentario «%1» no se cierra con }.</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Una variante se abre con ( y no se cierra.</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>Una variante se cierra con ) sin haberse abierto.</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>Rookling no admite la modalidad «%1».</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>Rookling no conoce el ajuste de reglas «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>«%1» no es una jugada. Los comentarios van entre llaves.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>La jugada %1 no se puede hacer en esta posición.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>La jugada %1 es ambigua: corresponde a más de un movimiento.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>La jugada %1 no indica en qué se convierte el peón.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>La jugada %1 es ambigua: las letras de las piezas corresponden a más de un idioma.</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>La jugada %1 se salta un turno, y eso solo se permite en una variante.</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>La numeración da un salto, así que faltan jugadas antes de %1.</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>Un FEN tiene de cuatro a seis partes, pero «%1» no.</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>El tablero de un FEN tiene ocho filas, pero «%1» no.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>La fila «%1» de este FEN no tiene ocho casillas.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>La fila «%1» de este FEN contiene algo que no es una pieza ni un número.</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>En un FEN, el turno se indica con w o b, no con «%1».</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>En un FEN, el enroque se indica con - o con letras de KQkq, no con «%1».</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>En un FEN, la captura al paso se indica con - o con una casilla, no con «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>«%1» no puede ser el contador de medias jugadas de un FEN.</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>«%1» no puede ser el número de jugada de un FEN.</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>Esta posición no se puede jugar.</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Algunas letras pueden verse mal, porque el archivo no es Unicode. Se arregla guardándolo como UTF-8.</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Los nombres y los comentarios pueden verse mal, porque el archivo no es Unicode. Se arregla guardándolo como UTF-8.</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>Los signos de punto y coma se leyeron como separadores de jugadas, y no como el inicio de un comentario.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>La posición no indica a quién le toca, así que empiezan las blancas.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>La posición no indica a quién le toca, así que empiezan las negras.</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>«%1» se dejó fuera de la partida.</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>Las letras de las piezas se leyeron como las de otro idioma (%1), así que %2 significa %3.</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>Un nombre o las notas son demasiado largos, así que se omitió una parte.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>¡Esta jugada da jaque mate!</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>¡Esta jugada captura al rey!</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>¡Esta jugada gana la partida!</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>Esta jugada completa tu carta.</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>Esta jugada te ayuda con tu carta.</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>Esta jugada lleva a la victoria.</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>Tu rey está en un gran apuro. Con esta jugada resiste más tiempo.</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>Esta jugada evita un jaque mate.</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>Esta jugada impide que un peón llegue al otro lado.</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>Esta jugada salva a tu rey.</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Esta jugada gana %1.</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Esta jugada captura %1. Recibes más de lo que das.</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>Esta jugada responde capturando %1.</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>Esta jugada saca a tu rey del jaque.</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>Esta jugada convierte tu peón en una pieza más fuerte.</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>Esta jugada salva %1.</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>Esta jugada pone a tu rey a salvo con el enroque.</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>Esta jugada hace un cambio justo.</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>Esta jugada pone en juego %1.</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>Esta jugada da jaque.</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>Esta jugada pone un peón en el centro.</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>Desde ahí, tu rey puede acompañar a tu peón sin peligro hasta el otro lado.</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>Esta jugada acerca un peón al otro lado.</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>Es una de las mejores jugadas aquí.</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>¡Jaque mate en la última fila! Al rey lo encierran sus propias piezas.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>¡Ataque doble!</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>¡Tu peón ataca %1 y %2 a la vez!</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>¡Tu caballo ataca %1 y %2 a la vez!</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>¡Tu alfil ataca %1 y %2 a la vez!</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>¡Tu torre ataca %1 y %2 a la vez!</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>¡Tu dama ataca %1 y %2 a la vez!</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>¡Tu rey ataca %1 y %2 a la vez!</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>¡Una enfilada!</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>Cuando esa pieza se aparte, podrás capturar %1.</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>¡Una clavada!</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>Esa pieza no puede irse, porque está tapando %1.</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>¡Un ataque descubierto! Esta jugada abre el camino.</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>Esta jugada quita la pieza que protege %1.</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>¡Tu peón amenaza con dar jaque mate!</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>¡Tu caballo amenaza con dar jaque mate!</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>¡Tu alfil amenaza con dar jaque mate!</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>¡Tu torre amenaza con dar jaque mate!</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>¡Tu dama amenaza con dar jaque mate!</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>¡Con un paso de tu rey sería jaque mate!</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>El rey está encerrado en la última fila.</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>El otro equipo no podría mover. Eso es rey ahogado, y nadie gana.</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>Después de esa jugada, el otro equipo tiene una respuesta muy buena. Perderías más de lo que ganas.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>Después de esa jugada, podrían perseguir a tu rey hasta darle jaque mate.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>Después de esa jugada, podrían perseguir a tu rey y atraparlo.</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>¡Después de esa jugada, podrían acorralar a tu rey y dejarlo sin salida!</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>¡Después de esa jugada, su peón podría dar jaque mate!</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>¡Después de esa jugada, su caballo podría dar jaque mate!</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>¡Después de esa jugada, su alfil podría dar jaque mate!</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>¡Después de esa jugada, su torre podría dar jaque mate!</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>¡Después de esa jugada, su dama podría dar jaque mate!</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>¡Después de esa jugada, el otro equipo podría dar jaque mate!</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>Tu rey está encerrado en la última fila.</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>Tu rey no tiene adónde huir.</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>Después de esa jugada, podrían capturar tu peón.</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>Después de esa jugada, podrían capturar tu caballo.</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>Después de esa jugada, podrían capturar tu alfil.</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>Después de esa jugada, podrían capturar tu torre.</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>Después de esa jugada, podrían capturar tu dama.</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>¡Después de esa jugada, podrían capturar a tu rey!</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>Después de esa jugada, un ataque doble podría amenazar %1 y %2 a la vez.</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>Después de esa jugada, una enfilada podría espantar %1 y ganar %2.</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>Después de esa jugada, una clavada podría dejar %1 sin moverse.</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>Después de esa jugada, una pieza podría apartarse para que otra ataque %1.</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>Después de esa jugada, podrían capturar la pieza que protege %1.</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>Después de esa jugada, podrían amenazar con jaque mate, y evitarlo te costaría una pieza.</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>Tu peón ataca %1.</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>Tu caballo ataca %1.</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>Tu alfil ataca %1.</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>Tu torre ataca %1.</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>Tu dama ataca %1.</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>Tu rey ataca %1.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>el peón</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>el caballo</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>el alfil</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>la torre</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>la dama</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>al rey</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>tu peón</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>tu caballo</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>tu alfil</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>tu torre</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>tu dama</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>a tu rey</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>¡Tras esa jugada, su peón podría llegar a la meta y ganar!</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>¡Tras esa jugada, podrían capturar tu última pieza!</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>¡Tras esa jugada, el otro equipo podría ganar enseguida!</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>Empieza con esta jugada y darás jaque mate en %n jugada.</numerusform>
            <numerusform>Empieza con esta jugada y darás jaque mate en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>Después del cambio, solo quedan reyes y peones, y llevas mucha ventaja.</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>Este es un peón pasado: ningún peón puede pararlo. ¡Hazlo avanzar!</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>Esta jugada le corta el camino a su peón pasado.</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>Esta jugada libera %1 de una clavada.</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>Tu torre consigue una columna sin peones tuyos en el camino.</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>Tu torre se cuela en la fila donde empiezan sus peones.</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>Esta jugada protege %1.</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>Esta jugada lleva %1 a una casilla que nadie ataca.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>Quedan pocas piezas, así que tu rey puede ir al centro y ayudar.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>Quedan pocas piezas, así que tu rey puede caminar hacia ese peón.</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>Esta jugada deja %1 con más espacio.</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>Desde ahí, tu pieza apunta a una casilla junto a su rey.</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>Esta jugada le abre a tu rey una salida de la última fila.</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>Desde ahí, tu pieza llega a más casillas.</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>Tu rey se aparta de la línea que vigila una pieza del otro equipo.</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>Tu peón mantiene %1 fuera de una casilla.</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>¡Estás atacando a su rey!</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>Empieza con esta jugada.</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>Al final, tu peón se convierte en una pieza más fuerte.</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>Al final capturas %1 y ganas más de lo que das.</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>Al final te llevas %1.</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>Después viene un ataque doble.</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>Después viene una enfilada.</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>Después viene una clavada.</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>Después viene un ataque descubierto.</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>Después viene un jaque doble.</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>Pronto una de sus piezas no tendrá adónde ir.</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>Pronto una de sus piezas se quedará sin protección.</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>¡Jaque doble! Dos piezas atacan al rey, así que tiene que moverse.</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>Así alejas la pieza que protege %1.</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>Esta jugada acorrala %1. No tiene ningún lugar seguro adonde ir.</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>Esta jugada protege %1. Antes no tenía protección.</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida ya terminó.</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>Puedes jugar otra vez o mirar las jugadas.</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>Ahí no hay nadie.</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>Primero elige una de tus piezas.</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>Esa pieza tiene que esperar.</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>En esta partida no hay enroque.</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>Tu rey da un solo paso cada vez.</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>Ya es tarde para enrocar ahí.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>Para enrocar hacen falta un rey y una torre que nunca se hayan movido.</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>Hay alguien en medio.</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>Para enrocar, las casillas entre tu rey y tu torre deben estar vacías.</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>¡Están atacando a tu rey!</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>No puede enrocar hasta que esté a salvo.</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>Ese camino no es seguro.</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>No puedes enrocar mientras el otro equipo ataque esa casilla.</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>¡Esa pieza es de tu equipo!</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>En una casilla no caben dos piezas. Prueba con otra.</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>Ahora, solo un paso.</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>El peón solo puede dar dos pasos en su primera jugada.</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>Tu peón está bloqueado.</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>Los peones no capturan de frente. Capturan un paso en diagonal.</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>En esta partida no hay captura al paso.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>El peón solo va en diagonal para capturar una pieza que esté ahí.</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>Ese peón se escapó.</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>Solo puedes capturar al paso justo después de que el otro peón dé sus dos pasos.</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>Ahí no hay nada que capturar.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>El peón solo va en diagonal para capturar. Si no, camina de frente.</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>Esa pieza no se mueve así.</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>Hay alguien en el camino.</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>Solo los caballos pueden saltar por encima de otras piezas.</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>Tu rey no tiene ningún paso seguro.</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>Todas las casillas a las que podría ir están atacadas. Prueba con otra pieza.</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>¡Esa casilla no es segura!</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>Ahí tu rey estaría en jaque. Búscale una casilla segura.</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>¡Primero hay que ayudar a tu rey!</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>Está en jaque, y esta pieza no puede salvarlo. Prueba con otra.</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>Seguiría en jaque. Captura, tapa o aparta al rey.</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>Vamos a probar otra vez.</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>El peón solo se convierte en otra pieza en la última fila.</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>El peón camina de frente y captura un paso en diagonal.</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>El caballo salta en L: dos casillas en línea recta y una hacia un lado.</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>El alfil se desliza en diagonal, siempre por su color.</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>La torre se desliza en línea recta: hacia arriba, hacia abajo o hacia los lados.</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>La dama se desliza en línea recta o en diagonal, tan lejos como quiera.</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>El rey da un solo paso, en cualquier dirección.</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>¡Tu peón está ocupado!</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>¡Tu caballo está ocupado!</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>¡Tu alfil está ocupado!</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>¡Tu torre está ocupada!</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>¡Tu dama está ocupada!</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>Esta pieza es el escudo de tu rey contra un ataque. Prueba otra jugada.</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>Esta pieza aún no tiene espacio.</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>Todas las casillas a las que salta tu caballo están ocupadas. Prueba con otra pieza.</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>Hay otras piezas en su camino. Mueve primero una de ellas.</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>¡Pieza tocada, pieza movida!</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>Levantaste primero esta pieza, así que es la que hay que mover.</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Seguro que quieres hacerlo?</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>No tienes carta para esa pieza.</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>Mueve una pieza que salga en tus cartas.</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>Esa pieza no es tuya.</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>Espera a que mueva el otro equipo.</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>Ahora mueven las piezas de los marcos.</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>¡Este equipo no puede capturar!</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>En este juego solo puede escapar.</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>¡Los reyes nunca se tocan!</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>Siempre queda una casilla entre los dos.</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>Libro de reglas</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>Tu familia juega sin enroque.</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>Tu familia juega con el enroque de cuento.</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>Tu familia juega sin captura al paso.</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>El juego completo. Se juega por turnos: cuida a tu rey y da jaque mate al otro.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Un buen comienzo</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>Mueve un peón del centro y luego saca tus caballos y tus alfiles.</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>Cuida a tu rey</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>Nunca puedes hacer una jugada que deje a tu rey atacado.</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>El jaque mate gana</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>Al rey nunca se le captura. La partida termina cuando no puede escapar.</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>Un primer juego con todas las piezas. Se mueven como siempre, y gana quien captura al otro rey.</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>El rey puede arriesgarse</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>El rey puede ponerse en peligro, o seguir en él. ¡Así que mira antes de mover!</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>Atrápalo y ganas</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>Nada pasa por sí solo. Tienes que descubrir la captura y hacerla.</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>¿Cuándo puedo enrocar?</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>Cuando el rey y la torre nunca se han movido, nadie ataca al rey y todas las casillas entre los dos están vacías y son seguras.</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>Cuando el rey y la torre nunca se han movido, no hay nada entre ellos y el rey solo pisa casillas seguras al salir, pasar y llegar.</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>Todavía no: tu familia juega sin enroque. Un adulto puede activarlo.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>Lo que suelen preguntar niños y adultos.</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>¿A qué edad empezar?</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>Muchos niños disfrutan con una pieza cada vez desde los cuatro años, y con partidas completas desde los seis o siete. Conviene parar mientras aún es divertido.</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>¿Mate o rey ahogado?</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>Si no quedan jugadas, mira al rey. Si lo atacan, es jaque mate. Si no, como aquí, es rey ahogado: tablas.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Jaque</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>Un rey atacado está en jaque. Sálvalo enseguida: captura la pieza que ataca, tapa el camino o aparta al rey.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>El alfil captura la torre que da jaque.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Tapar</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>El alfil se pone en medio. El jaque de un caballo no se puede tapar.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Apartarse</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>El rey va a una casilla segura.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>El rey está en jaque y ninguna jugada puede salvarlo. Quien da jaque mate gana la partida.</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>Dama y rey</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Dos torres</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>Una torre da jaque y la otra vigila la salida.</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>La última fila</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>Al rey le cierran el paso sus propios peones.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Rey ahogado</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>Te toca y no estás en jaque, pero ninguna de tus piezas puede moverse. Son tablas: nadie gana.</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>Encerrado, pero a salvo</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>Déjale una casilla</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>Cuando vayas ganando, deja que el otro rey se mueva hasta que puedas darle jaque mate.</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>Otras tablas</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>Las tablas son un empate: nadie gana y nadie pierde. Los dos jugadores pueden acordarlas, y hay tres formas más.</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>Muy pocas piezas</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>En el ajedrez clásico, un rey con solo un alfil o un caballo no puede ganar a un rey solo.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>Vueltas y vueltas</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>Si la misma posición aparece tres veces, puedes pedir tablas. A la quinta, la partida termina.</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>Cincuenta jugadas tranquilas</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>Tras 50 jugadas de cada equipo sin capturas y sin mover peones, puedes pedir tablas. Con 75, la partida termina.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Colocar las piezas</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>Cada jugador tiene una casilla clara en su esquina derecha, y cada dama empieza en su color. Empiezan las blancas y luego se juega por turnos.</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>Clara a la derecha</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>Gira el tablero hasta que la esquina de tu mano derecha sea una casilla clara.</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>Los peones, delante</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>Delante van ocho peones en fila. ¡Ya puedes empezar!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Vale %n punto</numerusform>
            <numerusform>Vale %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>Vale toda la partida</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>El peón avanza una casilla, o dos en su primera jugada. Captura una casilla adelante en diagonal.</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>El peón camina de frente. Nunca va hacia atrás.</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>Dos al empezar</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>En su primera jugada puede dar dos pasos, si las dos casillas están vacías.</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>Captura en diagonal</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>No puede capturar lo que tiene justo delante.</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>El caballo salta en L: dos casillas en línea recta y una hacia un lado. Pasa por encima de otras piezas.</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>Dos, y luego una</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>En cada salto cae en una casilla del otro color.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Por encima</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>Ninguna otra pieza puede saltar. El caballo solo captura donde cae.</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>El alfil se desliza en diagonal mientras el camino esté libre.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>De esquina a esquina</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>El alfil se queda en casillas del mismo color toda la partida.</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>Sin saltar</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>El alfil se detiene antes de una pieza amiga o captura una del otro equipo.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>La torre se desliza en línea recta mientras el camino esté libre.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>Líneas rectas</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>La torre va hacia delante, hacia atrás, a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>La torre se detiene antes de una pieza amiga o captura una del otro equipo.</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>La dama se desliza en línea recta o en diagonal mientras el camino esté libre.</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>Ocho caminos</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>Se mueve como una torre y un alfil juntos. No hay pieza más fuerte.</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>La dama se detiene antes de una pieza amiga o captura una del otro equipo.</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>El rey da un paso en cualquier dirección. Cuídalo: si lo pierdes, pierdes la partida.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>Es lento, pero puede capturar una pieza que esté a su lado.</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>Lejos del peligro</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>En el ajedrez clásico nunca puede pisar una casilla que ataque el otro equipo.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>Ve a la casilla de una pieza del otro equipo y sácala del tablero. Nunca capturas tus propias piezas.</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>Descúbrela</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>La torre puede llegar hasta el caballo. Puedes capturar, pero no es obligatorio.</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>Ocupa su lugar</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>El caballo sale del tablero y la torre se queda en esa casilla.</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>¿Está protegida?</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>Aquí un peón puede capturar después. Una torre por un caballo es dar 5 puntos por solo 3.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>Tu familia juega sin enroque. El rey y la torre se mueven por separado.</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>Un paso, como siempre</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>Con el enroque, el rey y una torre se mueven juntos. Un adulto puede activarlo cuando llegue el momento.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>El rey da dos pasos hacia una torre, que salta por encima de él. Ninguno puede haberse movido, el rey no puede estar atacado y todas las casillas entre los dos deben estar vacías y ser seguras.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>El rey da dos pasos hacia una torre, que salta por encima de él. Ninguno puede haberse movido, no puede haber nada en medio y el rey debe pisar casillas seguras al salir, pasar y llegar.</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Dos pasos</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>Mueve primero el rey. Puede enrocar hacia cualquiera de los dos lados, una vez por partida.</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>La torre salta</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>Cae justo al lado del rey. Todo eso es una sola jugada.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Enroque de cuento</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>En tu familia, también debe ser segura la casilla por la que solo pasa la torre.</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>Sin cruzar el peligro</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>El rey no puede enrocar si está atacado, ni cruzar una casilla atacada, ni caer en una.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Coronación</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>El peón que llega al otro lado se convierte en dama, torre, alfil o caballo. ¡Tú eliges!</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>El último paso</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>Este peón ha cruzado todo el tablero.</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>Una dama nueva</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>Casi todos eligen una dama. Puedes tenerla aunque tu primera dama siga en el tablero.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>Tu familia juega sin captura al paso. Un peón no puede capturar a otro que esté a su lado.</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>Sigue caminando</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>La captura al paso es una captura especial entre peones. Un adulto puede activarla cuando llegue el momento.</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>Si un peón da dos pasos y queda al lado del tuyo, puedes capturarlo como si hubiera dado uno. Tienes que hacerlo enseguida.</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>Pasa corriendo</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Atrapado al pasar</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>Fuera del tablero</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>Nadie puede moverse</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Evita el mate</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>Antes de mover, piensa qué quiere hacer el otro equipo. Si es jaque mate, protege la casilla, tapa el camino o hazle un hueco a tu rey.</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>El mate del pastor</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>La dama y el alfil atacan al peón que solo protege el rey.</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>Tapa el camino</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>Un pasito de peón lo evita, y además espanta a la dama.</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>Abre una ventana</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>Un peón avanza para que el rey pueda salir de la última fila.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>Dos torres suben por el tablero como dos pies por una escalera. Una vigila una fila, y la otra da jaque en la siguiente.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>Mantén las dos torres lejos del rey, para que no pueda capturar ninguna.</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>En el borde, al rey ya no le quedan filas.</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Mate con la dama</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>La dama no puede dar jaque mate sola. Encierra al otro rey en el borde, y luego su rey viene a ayudarla.</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>Enciérralo</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>Déjale dos casillas para pasear, o será rey ahogado.</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Mate con una torre</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>La torre y el rey empujan juntos al otro rey hasta el borde. Cuando los reyes están frente a frente, la torre da jaque.</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>La torre espera a que los reyes estén frente a frente. Y entonces, ¡jaque mate!</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>La torre da jaque, y su rey vigila la salida.</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Mates famosos</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>Hay mates que aparecen una y otra vez. Aprende cómo son, y los descubrirás en tus partidas.</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>El mate de la coz</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>Sus amigos lo rodean por todas partes, y el caballo llega de un salto.</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>Dama y ayudante</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>La dama se pone justo al lado del rey, y una pieza amiga la protege.</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>El cuadrado del peón</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>¿Puede el rey alcanzar a un peón que corre? Imagina un gran cuadrado desde el peón hasta el final del tablero. Si el rey puede entrar en él, ¡lo alcanza!</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Justo a tiempo</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>El rey puede entrar en el cuadrado del peón.</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Demasiado lejos</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>Un paso más lejos, y el peón se convierte en dama.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Frente a frente</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>Los reyes nunca pueden tocarse. Ponte frente a frente, con una casilla en medio, y el otro rey tendrá que dejarte pasar. Eso se llama oposición.</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>Ponte enfrente</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>Pasa de largo</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>Cuando él va por un lado, tú vas por el otro.</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>Qué necesitas</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>Dos jugadores, un tablero y 32 piezas. Uno juega con el equipo blanco, y el otro, con el negro.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>Tiene 64 casillas, claras y oscuras, en ocho filas de ocho.</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Dos equipos</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>Cada uno tiene un rey, una dama, dos torres, dos alfiles, dos caballos y ocho peones.</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>A todas partes en dos</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>En un tablero vacío, la torre llega a cualquier casilla en dos jugadas como mucho.</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>¿No hay otra dama?</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>En casa, con un tablero de madera, usa una torre puesta de cabeza. En un torneo, pide una dama de verdad.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Cómo empezar</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>¡Despierta a todo el equipo! Ocupa el centro, saca cada caballo y cada alfil con una sola jugada, y deja que la dama espere.</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>Ocupa el centro</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>Desde estas cuatro casillas, tus piezas llegan a más lugares.</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>¡Todos a salir!</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>Los caballos y los alfiles salen antes que la dama.</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Atacantes y defensores</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>Antes de capturar, cuenta tus atacantes y sus defensores. Si tú tienes más, la última captura es tuya.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Dos contra uno</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Dos contra dos</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>El ataque doble</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>En un ataque doble, una pieza ataca a dos a la vez. Solo una puede escapar, así que capturas la otra.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Dos a la vez</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>El caballo ataca al rey y a la torre a la vez. El rey tiene que moverse, y la torre se pierde.</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>Todos pueden hacerlo</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>Hasta un pequeño peón puede atacar dos piezas grandes.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>La clavada</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Una pieza que hace de escudo a su rey está clavada. No puede apartarse, así que es fácil atraparla.</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>Sin poder moverse</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>El alfil clava la torre delante de su rey. La torre no puede escapar.</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>Atácala otra vez</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>El caballo está clavado, así que un peón se acerca para ganarlo.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>La enfilada</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>En una enfilada atacas una pieza grande que tiene otra detrás. Cuando la grande se aparta, capturas la otra.</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>La grande, delante</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>El rey está en jaque, y su dama está detrás.</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>El rey se apartó, y el camino está libre.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>El ataque descubierto</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>Una pieza se aparta, y la que estaba detrás ataca. ¡Sorpresa! Pueden ser dos ataques en una sola jugada.</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Escondida</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>¡Sorpresa!</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>El alfil da jaque y le abre el camino a la torre. El rey tiene que salvarse, y la dama se pierde.</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Quita al defensor</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>¿Está protegida la pieza que quieres? Captura primero a su defensor. Así ya nadie la cuida.</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>Busca al defensor</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>La torre ataca al alfil, pero el caballo lo protege.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Dar la vuelta</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>Un juego justo entre alguien más fuerte y alguien más débil. Quien es más débil tiene hasta cuatro fichas, y cada una intercambia los equipos.</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>¿Vas muy atrás?</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>En tu turno, puedes usar una ficha en vez de mover.</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>¡A dar la vuelta!</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>Ahora tienes el otro equipo, y le toca a tu rival. Gana quien tenga el equipo ganador al final.</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Con cartas</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>Quien es más fuerte tiene cinco cartas, tres o una, y mueve una pieza que salga en ellas. Para un juego de suerte, ambos tienen cartas.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Juega una carta</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>Con una carta de caballo, mueve cualquiera de tus caballos y toma otra carta. Para enrocar hace falta una carta de rey.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Toma otra</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>Si la pieza de una carta ya no está o no puede moverse, recibes otra carta a cambio.</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>En peligro</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>Si atacan a tu rey, no necesitas carta. Cualquier pieza puede ayudarlo.</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>El rey solitario no puede capturar la dama, porque el otro rey la defiende.</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>Le toca al rey. No está atacado, pero todas las casillas a su alrededor sí.</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>El rey tiene además un peón, pero está bloqueado. Así que también es rey ahogado.</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>Ahora le toca a él, y no puede avanzar.</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>Dos personas, un tablero y 32 piezas. Una lleva el Equipo Miel, y la otra, el Equipo Ciruela.</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>Cada cual tiene una casilla clara en su esquina derecha. Empieza el Equipo Miel, y luego se juega por turnos.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>Las torres van en las esquinas, luego los caballos y luego los alfiles. La dama clara va en la casilla clara.</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>Su peón da dos pasos y queda al lado del tuyo.</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>Justo en la jugada siguiente, tu peón va a la casilla que el otro se saltó.</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>Su peón queda capturado. Solo los peones pueden hacer esto.</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>Tú capturas, ellos también, y la última captura es tuya.</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>Aquí la última captura sería suya. Trae antes otro atacante.</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>El alfil está entre la torre y la dama rival.</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>El caballo defiende al alfil. Cambia el caballo, y el alfil se queda sin defensa.</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Anota la partida</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>Escribe la letra de la pieza y luego la casilla a la que llega. Para un peón basta la casilla. El enroque se escribe con dos o tres círculos.</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>¿Qué pieza?</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>Los dos caballos pueden llegar a esta casilla. Por eso, añade la letra de la columna de la que sale el tuyo.</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>Pequeños signos</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>Una equis pequeña significa captura. Un signo más al final significa jaque, y el signo de número, jaque mate.</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Termina la apertura</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>La apertura termina cuando tus caballos y alfiles ya salieron, tu rey está a salvo y tus torres se ven.</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>La dama se adelanta</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>Basta un pasito. Ahora no hay nada entre las torres.</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>Torres al centro</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>Las columnas del centro suelen abrirse primero. Ten ahí una torre esperando.</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Haz un plan</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>¿Nada que capturar? Busca tu pieza más perezosa, elige una casilla mejor y piensa el camino. En un final, usa también tu rey.</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>Una casa para el caballo</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>Tu peón protege esta casilla, y ningún peón rival podrá atacarla nunca.</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>Un camino para la torre</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>Una columna abierta no tiene peones. Síguela hasta la fila donde empezaron sus peones.</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>El peón pasado</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>Un peón es pasado cuando ningún peón rival puede bloquearlo ni capturarlo por el camino. ¡Avanza los tuyos y bloquea los suyos!</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>Camino libre</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>No tiene ningún peón rival por delante, ni en su columna ni en las de al lado.</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>Las torres van detrás</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>Desde atrás, la torre protege al peón a cada paso.</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Casillas clave</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>Con un peón contra un rey solo, tu rey va delante. Desde una casilla clave, puede llevar al peón hasta el final.</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>Dos filas por delante</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>Un peón en tu mitad tiene tres casillas clave. Un peón del borde es distinto, y muchas veces solo logra tablas.</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>No lo dejes entrar</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>Cuando defiendas, ponte frente al otro rey. Así no podrá pisar una casilla clave.</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Sálvate con tablas</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>¿Vas perdiendo? ¡No te rindas todavía! Hacer tablas es mejor que perder, y hay tres trucos para lograrlo.</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Jaque perpetuo</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>La dama da jaque desde una casilla, luego desde la otra, y el rey nunca puede esconderse.</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>El truco del ahogado</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>Tu rey no puede moverse. Haz que capturen tu última pieza, y será rey ahogado.</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>Captura el último peón</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>Captura el peón, no el caballo. Un rey y un solo caballo no pueden dar jaque mate.</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Busca la amenaza</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>Después de cada jugada, pregúntate: ¿qué amenaza? Mira primero a tu rey, y luego a tus otras piezas.</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>La pieza que se movió</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>¿Qué ataca ahora? Este peón quiere atrapar al alfil.</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>La pieza de detrás</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>Una jugada también puede abrir un camino. El caballo saltó, y el alfil ataca a la torre.</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Defiéndete</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>Sus trucos son los mismos que los tuyos. Si ves venir uno una jugada antes, tendrás tiempo de evitarlo.</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Evita el ataque doble</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>El caballo quiere atacar al rey y a la torre a la vez. El rey se adelanta y vigila la casilla.</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>Sal de la clavada</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>Saca a tu rey de la línea antes de que un peón ataque al caballo clavado.</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>Vigila la casilla, tapa el camino o hazle sitio a tu rey, como hace este peón.</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Atrapa una pieza</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>Una pieza sin casillas seguras está atrapada. Revisa todas las salidas y luego atácala con algo pequeño.</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>Un caballo en el borde</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>El alfil vigila todas las casillas a las que puede ir el caballo. Un peón hace el resto.</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>Un alfil glotón</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>Capturó un peón en la esquina, y la puerta se cerró. ¡Ahí viene el rey!</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Aleja al defensor</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>Un defensor no puede estar en dos sitios a la vez. Haz que capture otra cosa, y luego llévate lo que protegía.</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>Ofrece el cebo</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>Su torre protege a su dama. Después de este jaque, tiene que capturar.</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>Recoge el premio</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>El defensor dejó su puesto. Diste una torre y te llevas una dama.</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Jaque doble</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>Una pieza da jaque y descubre un segundo jaque. Ni tapar ni capturar frena los dos, así que el rey tiene que moverse.</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepárate</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>El caballo está entre la torre y el rey rival, y puede saltar dando jaque.</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>Dos jaques a la vez</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>Capturar el caballo no frenaría a la torre. El rey no puede moverse, así que es jaque mate.</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>La jugada intermedia</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>No tienes que recapturar enseguida. Busca antes un jaque: tendrán que responder, y tu captura puede esperar.</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>No tan rápido</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>Acaban de capturar tu dama. Primero, tu caballo gana un alfil con jaque.</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>Ahora recaptura</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>Su rey tuvo que moverse, así que su dama sigue ahí.</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>El sacrificio</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>En un sacrificio regalas una pieza para conseguir algo mejor. ¡Piénsalo hasta el final antes de jugarlo!</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>El regalo</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>La dama da jaque, y la torre rival tiene que capturarla.</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>La recompensa</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>Tu torre recaptura, y es jaque mate. Eso vale más que cualquier dama.</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>El ajedrez en una página</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>Planilla</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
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
        <translation>¿Dónde está el rey?</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>Este juego necesita un rey blanco en el tablero.</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>Este juego necesita un rey negro en el tablero.</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>¡Cuántos reyes!</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>Solo puede haber un rey blanco.</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>Solo puede haber un rey negro.</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>Los reyes se quedan en casa</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>En este juego no hay reyes, así que hay que quitar el rey blanco.</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>En este juego no hay reyes, así que hay que quitar el rey negro.</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>¡Cuánta gente!</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>No puede haber más de dieciséis piezas blancas.</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>No puede haber más de dieciséis piezas negras.</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>¡Cuántos peones!</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>No puede haber más de ocho peones blancos.</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>No puede haber más de ocho peones negros.</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>¡Un peón anda perdido!</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>Un peón blanco no puede empezar en la primera fila ni en la última.</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>Un peón negro no puede empezar en la primera fila ni en la última.</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>¡Ese rey necesita su turno!</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>El rey blanco está en jaque, así que tienen que empezar las blancas.</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>El rey negro está en jaque, así que tienen que empezar las negras.</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>¿Quién quiere jugar?</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>Todavía no hay piezas en el tablero.</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>Esta partida ya está terminada</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>Eso es jaque mate. Dale una salida al rey.</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>Eso es rey ahogado: el equipo al que le toca no puede mover. Dale espacio al rey.</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>Con estas piezas nadie podría dar jaque mate. Añade una dama, una torre o un peón.</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>Hay un peón en la última fila, y con eso ya gana. Ponlo un poco más atrás.</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>Un equipo no tiene piezas. Dales piezas a los dos.</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>El equipo que empieza no puede mover. Añade una pieza o deja más espacio.</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>El Equipo %1 necesita un rey en el tablero.</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>El Equipo %1 solo puede tener un rey.</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>En este juego no hay reyes, así que hay que quitar al Rey %1.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>El Equipo %1 no puede tener más de dieciséis piezas.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>El Equipo %1 no puede tener más de ocho peones.</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>Un peón del Equipo %1 no puede empezar en la primera fila ni en la última.</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>El Rey %1 está en jaque, así que su equipo debe mover primero.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>Compartir esta partida</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>Otros programas de ajedrez pueden leer PGN y FEN.</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>Exportar partida (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Guardar una imagen</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>Copiar partida (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>La partida está copiada y lista para pegar.</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>Copiar posición (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>La posición está copiada y lista para pegar.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>Reuniendo tus partidas…</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>¡Guardado!</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>Lo encontrarás en %1.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>No se pudo guardar</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>Rookling no puede escribir en %1. Puede que el disco esté lleno o bloqueado. Prueba con otra carpeta.</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>Exportar como PGN</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>Partidas de ajedrez (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>Puedes guardar una imagen del tablero. Lo demás es para adultos.</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>Son demasiadas partidas para un solo archivo, así que están en estos:</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>enroque largo</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>enroque corto</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1 captura en %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>check</source>
        <translation>jaque</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfil</translation>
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
        <translation>rey</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>¡Una pegatina nueva para %1!</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>¡Pegatinas nuevas para %1!</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>¡Te ganaste esta pegatina!</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>Tienes %1 de %2.</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>Primero pídele a un adulto que active esta jugada.</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>Una partida que preparas tú no cuenta.</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>Perseguir a un rey solitario o preparar tu propia partida de ajedrez no cuenta.</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>Están en tu castillo.</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>Esta pegatina viene con un sombrero para tu dibujo.</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>Esta pegatina viene con un tablero nuevo para jugar.</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>%1 era una jugada mejor.</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>La mejor jugada para %1 es %2.</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>La partida está más o menos igualada.</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>Ventaja para %1.</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>La jugada fue: %1.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>Dibuja tu primera jugada con una flecha o escríbela en la línea.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>Juegan blancas</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>Juegan negras</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>Las soluciones están en la página siguiente.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>La flecha muestra la primera jugada. En las soluciones más largas, los dos equipos se turnan, una línea cada uno.</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>También vale:</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Hay más.</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>Las soluciones están en las últimas páginas.</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>No hay una única solución. Juega la posición en un tablero.</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>¿Qué respondió %1?</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Jugar esta respuesta</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>Una jugada, como e5 o g8-f6</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>Abrir la respuesta</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>Archivos de ajedrez (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>Se rinde</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>Tablas acordadas</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>Mueve la pieza en este tablero, escribe la jugada o pega el mensaje completo.</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>El archivo no existe, está bloqueado o es una carpeta.</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>Acerca de Rookling</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Este es Rookling %1, software libre con licencia MIT. Está hecho con Qt %2.</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>Funciona sin conexión, y sin cuenta, publicidad ni rastreo.</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>Un solo archivo contiene todos los jugadores, estrellas, partidas y ajustes. Guárdalo en un lugar seguro o llévalo a otro dispositivo.</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>La copia reemplaza todo lo que hay aquí. Rookling la comprueba, te pregunta antes y conserva lo que reemplaza.</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Elegir una copia</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Deshacer la última restauración</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>Dónde se guarda todo</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>Copias de seguridad de Rookling (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>No se guardó ninguna copia</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>Archivos que no se pudieron copiar: %1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>La copia está guardada</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>Guardando la copia…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Comprobando la copia…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Se hizo el %1.</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>Reemplaza los jugadores, estrellas, partidas y ajustes que hay aquí. Se conserva una copia de todo ello.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>Sí, restaurar</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restaurando la copia…</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Jugadores: %1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>No se puede abrir este archivo. Puede que esté bloqueado o que su disco ya no esté disponible.</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>Una copia no puede superar los %1 MiB.</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>Este archivo no es una copia de seguridad de Rookling.</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>Esta copia es de una versión más reciente de Rookling. Actualiza Rookling para restaurarla.</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>Falta el final de esta copia. Intenta copiar el archivo de nuevo.</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>Esta copia se dañó o se modificó después de crearse.</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>Esta copia contiene un archivo que no corresponde a la carpeta de Rookling.</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>Rookling no puede escribir aquí. Puede que el disco esté lleno o bloqueado.</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>Se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>Series de tareas: %1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>¿Volver a como estaba antes de la última restauración?</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>No tiene código para adultos, así que el tuyo se desactivará.</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>Tiene su propio código para adultos. Lo necesitarás para volver a esta página.</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>Tu cesta</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>Cosas que hay dentro: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>Antes de jugar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>Toca el botón verde para jugar.</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>La papelera está vacía.</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>Recuperar todo</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>Vaciar la papelera</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperarla</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>Se envió a la papelera el %1.</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>Mostrar anteriores</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>No hay lugar para este jugador</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>Una familia puede tener ocho jugadores. Elimina otro primero.</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>¿Vaciar la papelera?</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>Todo lo que contiene se perderá para siempre.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>Sí, vaciarla</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>Las partidas y tareas borradas y los jugadores eliminados se quedan aquí hasta que vacíes la papelera.</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>También se queda aquí una partida tal como estaba antes de deshacer con Uy su final o muchas jugadas.</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>Tablero de ajedrez</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>Las teclas de flecha eligen una casilla. Enter levanta una pieza y la suelta.</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>Toca esta casilla.</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>Arrastra la pieza, así.</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>O toca la pieza y luego toca adónde va.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>La pieza vuelve a su sitio.</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>Hay un problema en la jugada %1 de las blancas</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>Hay un problema en la jugada %1 de las negras</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>En el tablero: %1.</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>Abrir la partida hasta aquí</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>Podemos abrir la partida hasta aquí.</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>La partida ya había terminado.</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>Ninguna pieza del tablero puede hacer esa jugada.</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>Toca una partida para verla.</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>No, seguir jugando</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>Mi castillo</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>%1 de %2 pegatinas.</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>Mi castillo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>¡Este es tu castillo! Toca a tus amigos y pon tus pegatinas.</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Pegatinas anteriores</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Más pegatinas</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>Un paquete</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>¡Llegó un paquete! Tócalo y resuelve un ejercicio para abrirlo.</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>¡Mira lo que había dentro!</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>Las pegatinas se imprimen en color. Cada hueco vacío dice cómo ganar la suya.</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>Tu paquete está listo. ¡Tócalo!</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>Se mueve con las teclas de flecha.</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>¡Tu primer jaque mate, %1!</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>¡Tu primera victoria en «%2», %1!</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>¡Mira al rey!</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>Está atacado, y la cerca muestra que no tiene salida.</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>«¡Ay, mis pantuflas! ¡Me rindo!»</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>El rey agita su bandera. ¡Eso es jaque mate!</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>Aquí tienes tu corona. ¡Llama a un adulto para que la vea!</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>Todos vinieron a aplaudirte.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>Estrellas hasta ahora: %L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>¡Lo terminaste todo! ¿Adónde vamos ahora?</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>Opción por opción</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nombre e imagen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Nombre, si quieres</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>En la pantalla de inicio</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige un dibujo</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Eliminar a %1?</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>Sus ajustes, pegatinas y estrellas van a la papelera, de donde se pueden recuperar. Las partidas guardadas se conservan.</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>No eliminar</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>Sí, eliminar</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>Quien empieza recibe más botones a medida que avanza en su viaje. Siempre queda uno.</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>Partidas de este archivo</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elige una partida</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Guardar todas</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>Añade todas estas partidas a Mis partidas.</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>Partidas en este texto: %1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>Partidas en %1: %2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>No se pueden leer: %L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>Va a la siguiente partida que no se puede leer.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Esta partida no se puede leer</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>Aquí hay partidas nuevas. Toca una para verla.</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>Guardando las partidas…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>¿Cuánto tiempo?</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>Quien se queda sin tiempo pierde.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Por separado</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>Toca un reloj para cada cual, y luego la marca del sí.</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>¡Tu peón lo logró!</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>Al llegar al otro lado se convierte en una pieza nueva. Elige la que quieras.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Pensar más</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>Los relojes están descansando.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>Sigue cuando quieras.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Pedir tablas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>Antes se pudo capturar a un rey una vez.</numerusform>
            <numerusform>Antes se pudo capturar a un rey %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>¡Ya puedes jugar contra %1!</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>¿Qué tal una partida con %1?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>Estamos repasando.</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>La partida se queda como está.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Mejor no</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Usar una ficha</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>Entrenadora</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>Se marcaron demasiados códigos incorrectos. Espera un minuto.</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>Marca tu código.</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>Mira las jugadas otra vez.</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>¡Mira!</translation>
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
        <translation>Un tablero vacío.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>En el tablero: %1.</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>Preparar una posición</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>La tecla Suprimir quita una pieza.</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>Cambia quién empieza.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>Elige las reglas.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Uy</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>Pone todas las piezas en sus casillas de salida.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vacía</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>¡Prepara tu propia partida!</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>Arrastra piezas al tablero, o fuera de él. Luego pulsa Jugar.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>Un adulto puede dar esta posición a un niño como reto.</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>Turno: %1</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>¡Llevas mucha ventaja!</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>¿Te enseño a atrapar al rey?</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>Esta partida se ha puesto muy difícil.</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>Puedes cambiar de lado y jugar con el equipo grande, empezar de nuevo o seguir jugando.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar de lado</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>Empieza este ejercicio desde el principio.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>Muestra dónde mirar y luego qué hacer.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Deja este ejercicio para después.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Si no sabes cómo seguir, toca la bombilla.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>Dame retos más fáciles.</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>Dame retos más difíciles.</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>Rookling abre los archivos de uno en uno y eligió el primero.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>No hay nada que pegar</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Primero copia una partida (PGN) o una posición (FEN).</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Leyendo las partidas…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>No se puede abrir este texto</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>No se puede abrir %1</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>El archivo no existe, está bloqueado o es una carpeta.</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>Abrir un archivo de ajedrez</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>Retos que no se pueden leer y se omitieron: %L1.</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>Preparando los retos…</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>Este archivo es demasiado grande para una sola colección. Retos incluidos: %L1. Omitidos: %L2, a partir del número %L3 del archivo.</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>Los retos que aparecen más de una vez en el archivo se incluyeron una sola vez. Repeticiones omitidas: %L1.</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>Esta tarea ya está aquí</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>Se llama «%1». Esta copia tiene los mismos retos, con otros textos.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirla</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>Solo un adulto puede reemplazar una tarea. La colección anterior va a la papelera.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazarla</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>Archivos de ajedrez (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>No se encontraron retos</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>Esta tabla no tiene ningún reto así.</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>Es mi primera vez</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>Si no sabes cómo se hace, toca el peón pequeño.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>Eso lo aprenderemos tú y yo.</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>Las teclas de flecha eligen una partida. Enter muestra qué puedes hacer con ella.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>Elige de quién son las partidas que se muestran.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritas</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>Pon piezas en el tablero y juega desde ahí.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>Abre un archivo PGN o FEN.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>Abre una partida o una posición que hayas copiado.</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Exportar todas</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperarla</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>Se borró una partida.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>¿De quién quieres ver las partidas?</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>O escribe un nombre y pulsa Enter</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>La partida se borró. Todavía puedes recuperarla.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>La partida está de vuelta.</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>Todavía no hay ninguna partida así.</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>Todas las partidas que juegues te esperarán aquí.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Buscando entre tus partidas…</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>Estas son tus partidas. Toca una para seguir jugando o para verla otra vez.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>Esta partida no es tuya, así que solo puedes mirarla.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>¿De quién?</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Planilla</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>Anota una partida que jugaste en un tablero de verdad.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analizar</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>Control parental</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>Pedir un código</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>Un niño que sabe leer puede superar la pregunta habitual, pero no un código tuyo de cuatro cifras. El manual explica qué hacer si lo olvidas.</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>Código del control parental</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>Elige cuatro cifras.</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>No coinciden. Elige cuatro cifras.</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>Marca las mismas cifras otra vez.</translation>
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
        <translation>Hace la pregunta en este idioma.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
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
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>Marca estos números: %1, %2, %3, %4.</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Se acabó el ajedrez por hoy, %1. ¡Hasta mañana!</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>La partida está guardada.</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>Hasta mañana</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>Adiós</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>Toca la mano que saluda para decir adiós.</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>%1, todavía te queda tiempo. Toca la casa.</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>¿Cuánto tiempo más por hoy?</translation>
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
        <translation>Los cambios se guardan al instante.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Peques</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este dispositivo</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>Datos</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>Todos los peques</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Toca aquí: %1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>¿Qué mano eliges, %1?</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Mano izquierda</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Mano derecha</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>Cada mano esconde un peón de un equipo. Toca una mano para descubrir el tuyo.</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>Esta partida mantiene otras reglas, por las jugadas ya hechas o por el otro jugador.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Ayuda para %1</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Llama a un adulto, por favor.</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>Elige quién juega.</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Tablero y piezas</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>¡Hola, %1!</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>¿Jugamos?</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>Tu partida te espera.</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>Siguiente parada: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>Toca aquí para seguir tu viaje.</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>Tu partida con %1</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>¡Hola otra vez, %1!</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>¡Algo te espera en tu castillo!</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>Me alegro de volver a verte.</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>Ya llegamos hasta «%1».</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Resueltos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>Aquí está tu tarea. Toca una mochila para abrirla.</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>Estos retos son para ti. Toca un tablero para probar uno.</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>Prueba este otra vez. Estrellas: %L1 de 3</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>Resuelto. Estrellas: %L1 de 3</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>Aún sin resolver.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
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
        <translation>Página siguiente</translation>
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
        <translation>Tarea</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>El archivo de retos de un profesor se convierte en una serie dentro de Retos. También puedes preparar una posición y pulsar Reto para dársela a un niño.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Preparar una posición</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>%5 ha resuelto %L1 de %L2. Errores: %L3. Pistas: %L4.</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>Ningún niño tiene esta serie.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de retos</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>Asignar, ver o exportar</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>Esta vez no coincidieron. Aquí tienes tres dibujos nuevos.</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>Muéstrale estos tres dibujos a tu amigo o amiga.</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>Los dibujos no coincidieron en tres intentos, así que cerré la mesa.</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>Código de dibujos: %1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>Para adultos: si la mesa no aparece en la otra computadora, escribe allí esta dirección: %1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>Tu amigo o amiga toca Unirse, luego tu mesa y después estos dibujos.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>Sí, a jugar</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>¡%1 quiere jugar contigo!</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>Si es tu amigo o amiga, toca la marca del sí.</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Invitar otra vez</translation>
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
        <translation>Toca la mesa de tu amigo o amiga.</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>Estoy buscando la mesa de tu amigo o amiga.</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>Para invitarte, tu amigo o amiga toca la mano que saluda.</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>Todavía no encuentro ninguna mesa.</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>¿Ya te invitaron? Entonces llama a un adulto, por favor.</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Escribir una dirección</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>Dirección de la otra computadora</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>Aparece debajo de los tres dibujos en la computadora que invita.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>Una dirección son cuatro números separados por puntos, como 192.168.1.20.</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>Tus tres dibujos</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Uy</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>Toca los tres dibujos que tiene tu amigo o amiga.</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>Mira la otra pantalla y toca los mismos dibujos en el mismo orden.</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>¡Eso es! Ahora %1 tiene que decir que sí.</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>¡Toc, toc!</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>En esa mesa no responden. Vamos a buscar otra vez.</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>Mi viaje</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>Este es tu camino. Toca el círculo dorado para seguir.</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>¡Vamos!</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Resueltos: %L1 de %L2</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>¡Ganaste la estrella de esta parada!</translation>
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
        <translation>Rookling escribe y habla en este idioma. Tus partidas no cambian.</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>El mismo del sistema</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje, así que algunas palabras pueden sonar raras.</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>Ya casi es hora de parar</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Me está dando sueño, %1. Podemos jugar unos minutos más, y luego lo dejamos por hoy.</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>De acuerdo</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>Quién llevaba ventaja después de cada jugada</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>Mira otra vez cómo se hace.</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>¡Este lugar es difícil! ¿Vamos a uno más fácil?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Sí, por favor</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Seguir aquí</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>Leyendo las partidas…</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>La partida se queda como está</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>Esta carta es de otra partida</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>Esa partida no está en esta computadora y no se puede continuar a partir de esta carta.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>%1 te invita a una partida por correo</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>Esta partida aún no está en esta computadora. ¿Quieres que la juegue %1 contra %2?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>Jugar por correo</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>Para anotar una jugada que llegó por correo, toca Respuesta y ponla allí.</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>El texto para enviar</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>Copia la imagen y el texto, y pégalos en tu aplicación de mensajes. Rookling no envía nada por sí mismo.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>La imagen está copiada, lista para pegar.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copiar el texto</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>El texto está copiado, listo para pegar.</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Guardar una imagen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Llama a un adulto, por favor.</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>Un adulto puede dejar entrar a %1 sin los dibujos secretos.</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>Toca tus tres dibujos secretos, %1.</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>Esos no eran tus dibujos, %1. Prueba otra vez.</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>No me acuerdo</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>¿%1 también está aquí?</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>Esta partida sigue cuando la otra persona esté aquí contigo.</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>Sí, aquí estamos</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>%1 tiene un límite de tiempo, así que un adulto cambia de jugador.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>Alguien tiene un límite de tiempo, así que un adulto añade los jugadores nuevos.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>Alguien tiene un límite de tiempo, así que un adulto aprueba quién se sienta.</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>Limitar el tiempo de juego</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>La entrenadora avisa primero, deja terminar el ejercicio o guarda la partida, y luego se despide.</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>Minutos al día</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>Minutos jugados hoy: %L1.</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>Minutos restantes: %L1.</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>Con un límite, el control parental también pregunta antes de que este peque ceda el turno a un jugador sin dibujos secretos.</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>Elige tres dibujos, en orden.</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>Dibujos secretos</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>Con tres dibujos que nadie más conoce, este peque entra a jugar sin pasar por el control parental.</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>Los dibujos son: %1.</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>Entrar a jugar</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>Una persona invita y la otra se une.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>Abre una mesa para tu amigo o amiga.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>Busca la mesa de tu amigo o amiga.</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>Toca la mano que saluda para invitar. Si ya te invitaron, toca la lupa.</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>Toca aquí para invitar a tu amigo o amiga.</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>La partida se queda como está.</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>%1 ya está aquí. ¡Sigamos jugando!</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>Estoy buscando a %1, porque quizá aún no haya visto el final.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Llama a un adulto, por favor.</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>Las partidas entre dos computadoras están desactivadas.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>¿Qué quieres decir?</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>Vamos a darle un momentito.</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>Oír sus frases</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>Silenciar sus frases</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>Jugar en dos computadoras</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>Permitir partidas entre dos computadoras</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>Mientras esto esté desactivado, Rookling no usa la red para nada.</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>Los niños pueden enviarse algunas frases fijas, como «¡Buena jugada!».</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Otras redes</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>También puede unirse una computadora de fuera de tu red. Solo lo necesita una escuela con varias redes.</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>Minijuegos</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>Estos son minijuegos, con muy pocas piezas. Toca uno para jugar.</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>¿Cómo quieres que se vea?</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>Tablero de cuento</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>Tablero clásico</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>Piezas clásicas</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>Toca el tablero y las piezas que te gusten. Cuando termines, toca la cruz.</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>Esto se gana con una pegatina.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>Tablero de playa</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>Tablero nevado</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>Sin sombrero</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Gorro de fiesta</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Sombrero pirata</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>Sombrero de mago</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>Mesa con dibujos</translation>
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
        <translation>Otro Rookling está usando estos archivos y no responde, así que aquí no se guardará nada. Cierra los dos y vuelve a empezar.</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>Todo está restaurado</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>Lo que había antes se conserva en esta carpeta:</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>Aún no está todo guardado</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>Puede que el disco esté lleno o bloqueado. Libera espacio o guarda una copia de seguridad en otro disco desde la página Adultos. Si sales ahora, se perderán las últimas partidas y estrellas.</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>No salir</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Llama a un adulto, por favor.</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>Esta jugada no se hizo en la partida.</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>Es un error.</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>Si no aparece ninguna mesa</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>Las dos computadoras deben estar en la misma red. Una wifi de invitados o una VPN suele aislarlas.</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>En la computadora que invita, abre Seguridad de Windows, luego «Firewall y protección de red» y luego «Permitir una aplicación a través del firewall». Elige «Cambiar la configuración», escribe la contraseña de un administrador y marca Rookling para tu tipo de red. Una cuenta infantil no puede permitirlo.</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>En cada Mac, abre Configuración del Sistema, luego «Privacidad y seguridad» y luego «Red local», y activa Rookling. Si el firewall está activado, permite también Rookling en «Red», «Firewall», «Opciones».</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>Si la computadora que invita tiene un cortafuegos, abre los puertos UDP y TCP del 28764 al 28767.</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>Ayuda para adultos</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>Ahora mismo Rookling no puede guardar en %1. Puede que el disco esté lleno o bloqueado. Puedes seguir jugando; se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>El archivo %1 es de una versión más reciente de Rookling. Quedará intacto hasta que actualices.</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>Algunos archivos de %1 son de una versión más reciente de Rookling. Quedarán intactos hasta que actualices.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>Ahora mismo no se puede leer el archivo %1. Quedará intacto.</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>Ahora mismo no se pueden leer algunos archivos de %1. Quedarán intactos.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>El archivo de %1 estaba dañado o faltaba, y no había ninguna copia en buen estado. Se perdieron su límite de tiempo, su tiempo de juego, su viaje, sus ayudas y sus interruptores. Revísalos en Adultos.</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Un archivo de %1 estaba dañado o faltaba, así que se restauró la última copia en buen estado.</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>El archivo %1 estaba dañado o faltaba, así que se restauró la última copia en buen estado.</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>Se perdieron las estrellas que %1 ganó en lecciones y retos. Su archivo estaba dañado y no había ninguna copia en buen estado.</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Se perdió una partida guardada. Su archivo estaba dañado y se apartó: %1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Se perdieron algunas partidas guardadas. Sus archivos estaban dañados y se apartaron en %1.</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Se perdió una tarea. Su archivo estaba dañado y se apartó: %1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Se perdieron algunas tareas. Sus archivos estaban dañados y se apartaron en %1.</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Se perdió algo de la papelera. Su archivo estaba dañado y se apartó: %1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Se perdieron algunas cosas de la papelera. Sus archivos estaban dañados y se apartaron en %1.</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>Otro programa hizo copias de los archivos de Rookling en %1, como %2. Rookling las deja intactas y no las usa.</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>El archivo de ajustes estaba dañado y no había ninguna copia en buen estado. Se perdieron el código del control parental y los ajustes de idioma, pantalla y sonido. Vuelve a configurarlos en Adultos.</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>¿Quién juega contigo?</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>Toca el dibujo grande para jugar con %1, o elige un amigo de la fila de abajo.</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>Alguien a mi lado</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>Si hay alguien a tu lado, toca la mesa.</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>Toca aquí para jugar con %1.</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>Ya ganaste la insignia de este amigo.</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>¿Quién está a tu lado?</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>Un invitado puede elegir cualquier dibujo.</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Jugar ya</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>Toca su dibujo, o toca el botón verde para jugar ya.</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>En otra computadora</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Muy lejos</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>Juega por correo, con ayuda de un adulto.</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>Si tu amigo o amiga también tiene computadora, toca las dos pantallas.</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>Las partidas por correo las prepara un adulto.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Llama a un adulto, por favor.</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>¿Quién está lejos?</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>Después de cada jugada, envías una imagen y un texto breve con tu propia aplicación de mensajes. La otra persona no necesita Rookling.</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>Su nombre, por ejemplo, Abuela</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>%1 juega con blancas</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>%1 juega con negras</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Tablero y piezas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>Con sonido</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>¿Le ofrecemos tablas a %1?</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>Las tablas son un empate: nadie gana y nadie pierde.</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Sí, tablas</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>Puedes seguir jugando, empezar de nuevo, terminar la partida o cambiar cómo se ve y cómo suena.</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>¿Cambiamos de asiento?</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar de lado</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>Cambiar de rival</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>¿Quién quiere deshacer una jugada?</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>Colores, reloj y juego justo</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Cambiar asientos</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>¿Damos la vuelta al tablero?</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Usar una ficha</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Deja este ejercicio para después.</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>Toca el botón verde para ver las jugadas.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>¡Juega hasta el final con %1!</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Jugar hasta el final</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>Viste toda la partida.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>Te toca, %1.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Si no sabes cómo seguir, toca la bombilla.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Estamos esperando a %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Celebrar</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 se rinde</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>Va a la pantalla de inicio. La partida se guarda.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Uy</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>Deshace la última jugada.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>Vuelve a hacer la jugada que se deshizo.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>Muestra qué pieza mover y luego la jugada.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>Gira el tablero.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>Dile algo a tu amigo o amiga.</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>Empieza de nuevo, termina la partida o cambia el aspecto.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>Vuelta</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>Usa una ficha y cambia de equipo.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Pensando</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>¡Ganó!</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1, con las blancas</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1, con las negras</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>Una corona ganada.</numerusform>
            <numerusform>%n coronas ganadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>Ya lleva %n.</numerusform>
            <numerusform>Ya lleva %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>Capturas, por un punto: %1.</numerusform>
            <numerusform>Capturas, por %n puntos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>El reloj marca %1.</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>Pulsa para elegir quién se sienta aquí.</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>Toca para cambiar</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>Tu paquete</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Llama a un adulto, por favor.</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>Un adulto envía cada jugada por correo.</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>Un adulto anota la respuesta.</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>Un adulto deshace una respuesta equivocada.</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>Deshacer respuesta</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>¿Deshacer esta respuesta?</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>También se deshace la jugada que se hizo después.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>Sí, deshacerla</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>Te toca en la partida con %1. Toca el sobre.</translation>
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
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>No se encontró ninguna impresora</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>Añade una impresora en los ajustes de este equipo, o guarda un PDF e imprímelo en otro lugar.</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>Se envió a imprimir.</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>No se pudo imprimir. Revisa la impresora o guarda un PDF.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>No se pudo escribir %1 y no se cambió nada. Puede que el disco esté lleno o la carpeta protegida: prueba en otro lugar.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>Hoja de resumen</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>Todas las reglas con sus diagramas, dos temas por página.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>Todo está pensado para leerse en blanco y negro.</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>Hoja de retos</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>Seis retos, distintos cada vez, con las soluciones en una segunda página.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>Sabe mover las piezas</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>Primera partida completa</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>Primer jaque mate</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>Los movimientos y las reglas de este jugador, para tenerlos junto a un tablero de madera.</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>Una hoja en blanco para anotar una partida en un tablero de madera.</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>Muestra el nombre indicado en Peques o, si no, una línea para escribirlo.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parque</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>¿Qué quieres imprimir?</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>Todo el libro</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>Hoja de resumen</translation>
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
        <translation>Ya domina</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>Nada todavía. Un tema se domina al resolver la mayor parte sin ayuda.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Aún le cuesta</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Hasta ahora nada le ha costado.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1: necesitó ayuda o jugadas de más en %L2 de %L3. Errores: %L4. Pistas: %L5.</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>Próximos pasos</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>Partidas y tiempo</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>Paradas del viaje</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Pegatinas</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3: resueltos %L1 de %L2.</translation>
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
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>rookling::PromotionPicker</name>
    <message>
        <source>What will your pawn become?</source>
        <translation>¿En qué se convertirá tu peón?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>Toca la pieza que quieras. La dama es la más fuerte.</translation>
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
        <translation>Título, si quieres</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>Enunciado, para leer en voz alta</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Comentario sobre esta jugada</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Crear un reto</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Uy</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>Jugadas de la solución: %L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>Pulsa Asignar cuando la solución esté completa.</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>Juega la solución en el tablero, con los dos bandos. Si no la indicas, Rookling busca la mejor jugada o deja que el niño juegue hasta el final.</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>Si quieres, juega una solución en el tablero. Si no la indicas, el niño captura todas las piezas o juega el minijuego.</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>¿Para quién es este reto?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>Se añade a la serie con este nombre, o empieza una nueva.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Nombre de la serie</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>Nuestros retos</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>Esta serie está llena</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>Vuelve a asignar el reto, en una serie con otro nombre.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>Esta tabla tiene muchos retos</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>Marca los temas que quieras, o ninguno para mezclarlos.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Mate en una</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Mate en dos</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Pieza gratis</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Ataque doble</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilada</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Descubierta</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>Luego elige un nivel de Elo. La serie tendrá hasta %L1 retos.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Elo de %1 a %2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Resueltos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>Aquí están los retos. Toca un dibujo para probar algunos.</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>Por resolver: %L1</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>Elegidos para ti</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>Retos avanzados</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>Primeros retos</translation>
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
        <translation>¿Paramos por ahora?</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>¡Muy bien, %1!</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Parar por ahora</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Seguir</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>Ganaste una estrella.</numerusform>
            <numerusform>Ganaste %n estrellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>Resolviste un ejercicio.</numerusform>
            <numerusform>Resolviste %n ejercicios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>Tienes una pegatina nueva para tu castillo.</numerusform>
            <numerusform>Tienes %n pegatinas nuevas para tu castillo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>La próxima vez seguimos con «%1».</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>¡Hasta la próxima!</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>Todo te estará esperando.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Ir al inicio</translation>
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
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Todas las páginas</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>Elige un dibujo para ver su regla.</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>Jugadas: %L1. Para tres estrellas: %L2.</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>Estrellas: %L1 de 3</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>Planilla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>Borra la última jugada de la planilla.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>Jugada %1 de las blancas</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>Jugada %1 de las negras</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>Haz las jugadas de tu planilla, las de los dos equipos. Luego toca Listo.</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>Si la siguiente jugada está mal, haz la correcta.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>Toca Listo y la miramos tú y yo.</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>Háblame de esta partida.</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>¿Contra quién jugaste?</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>Jugué con blancas</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>Jugué con negras</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>Gané</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>Perdí</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>Este es el siguiente paso.</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Cómo sentarse</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>Dos jugadores pueden sentarse lado a lado, hacer que el tablero gire tras cada jugada o ponerse frente a frente con la pantalla apoyada en la mesa.</translation>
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
        <translation>Hay letras y números alrededor del tablero.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>Las piezas se deslizan y caen estrellas tras una victoria.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>El texto y los botones son una quinta parte más grandes.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>Rookling ocupa toda la pantalla.</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>Sonido y voz</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>Silenciar sonidos</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>Las jugadas, capturas y victorias no suenan, pero la entrenadora puede seguir leyendo en voz alta.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>Ajusta el volumen de los sonidos y de la voz.</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>Probar la voz</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>¡Hola! Soy la torrecita. Vamos a jugar al ajedrez.</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>El sistema de sonido aún no responde.</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>El sonido está listo.</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>No hay sonidos porque esta versión de Rookling no incluye Qt Multimedia.</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>No hay sonidos porque no se encontró ningún dispositivo de audio.</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>El sistema de voz aún no responde.</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>Hay una voz lista.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>La entrenadora no puede hablar porque esta versión de Rookling no incluye Qt TextToSpeech.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>La entrenadora no puede hablar porque no se encontró ninguna voz para este idioma.</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>Hay una voz instalada, pero también hace falta un dispositivo de audio.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>Estas son las voces que tiene este equipo para este idioma.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>Ajusta la velocidad a la que habla la entrenadora.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lenta</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápida</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>Lector de pantalla</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>Esta computadora indica que hay un lector de pantalla activo, así que la entrenadora deja que hable él. Algunos otros programas, como los controladores gráficos, dan la misma señal.</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>Hablar de todos modos</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>La entrenadora lee en voz alta, como si no hubiera lector de pantalla.</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>Girar por turno</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>La voz propia de Rookling</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>Un texto largo. Las teclas de flecha lo desplazan.</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>Tus tres dibujos</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>Usar el sombrero</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>Usar el tablero</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1, la siguiente parada</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>Terminados: %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>Ninguna jugada llamó la atención.</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>Toca el botón azul para ver cada jugada.</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>Déjame mirar esta partida.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Siguiente momento</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>A ver.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Probar otra vez</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>Toca el botón azul para ver cada jugada, o mueve una pieza para probar la tuya.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Principio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>Borrar esta jugada</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>Tus variantes, notas y flechas se guardan con la partida.</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>Lo que pruebes aquí no se guarda.</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>Arrastra con el botón derecho del ratón para dibujar una flecha, o haz clic para un círculo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>Tablero de análisis</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>Las teclas de flecha izquierda y derecha recorren la partida.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>Ve a la siguiente jugada que vale la pena mirar.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>Empieza una partida nueva desde esta posición.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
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
        <translation>Partidas entre dos personas</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>Llevar un marcador</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>Dos personas ven cuántas veces ha ganado cada una, al empezar y al terminar sus partidas.</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>La entrenadora propone juegos justos</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>Según los resultados de dos personas, la entrenadora propone un nivel con el que ambas puedan ganar.</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>¿Jugamos a «%1»?</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Cambiar color</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>Peón oculto</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>En esta partida no hay captura al paso, porque está desactivada para %1.</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>En esta partida no hay enroque, porque está desactivado para %1.</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>Esta partida tiene enroque de cuento, porque está activado para %1.</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>Nadie recibe ayuda extra.</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>Toca una cara para elegir quién recibe la ayuda.</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>Elige el reloj.</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>Empieza %1.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Por separado</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>Todas las piezas</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>Minutos restantes hoy: %L1</translation>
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
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>Activar la voz</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>Sin voz</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>Con voz</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>Minutos de juego: %L1.</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>Últimos siete días</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>Fue una semana de descanso.</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>%1 ya puede empezar, y esta tarjeta te contará cómo le va.</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>Ayuda y progreso</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, ayuda y progreso</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>Ya sabe</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>El primer tema está en marcha.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Aún le cuesta</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Hasta ahora nada le ha costado.</translation>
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
        <translation>Próximos pasos</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>«%1» ya no hacía falta, y tu peque decidió desactivar esa ayuda.</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>«%1» lleva cinco partidas sin hacer falta.</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>Menos ayuda</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>Ejercicios y retos resueltos: %L1.</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Te damos la bienvenida</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>¡Hola! ¿Cuál es tu dibujo?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>¡Hola! Soy la torrecita. Toca el dibujo que más te guste.</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>Toca el dibujo que más te guste.</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>¿Quién está aquí?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Adultos</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>Toca tu propio dibujo.</translation>
    </message>
</context>
</TS>
