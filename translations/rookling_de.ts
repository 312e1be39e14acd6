<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>Zug hierher möglich</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>Schlagen hier möglich</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>in Gefahr</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>leichte Beute</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>durchgestrichen</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>greift %1 an</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>Pfeil nach %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>innerhalb des Zauns</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>im Weg</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>ein Fehler</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>grüner Kreis</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>roter Kreis</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>blauer Kreis</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>gelber Kreis</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>Normales Schach</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>Fang den König</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>Bauernrennen</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>Läufer gegen Bauern</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>Springer gegen Bauern</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>Turm gegen Bauern</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>Dame gegen Bauern</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>Aufgabenkarten</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>Matt mit Dame und Turm</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>Matt mit zwei Türmen</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>Matt mit der Dame</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>Matt mit einem Turm</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>Der Läufer gleitet schräg und bleibt immer auf seiner Farbe.</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>Schlag die andere Figur!</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>Schlag alle anderen Figuren!</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>Schlag sie alle. Fang mit einer Figur an, die niemand deckt!</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>Mach die Rochade! Zieh deinen König zwei Felder auf den Turm zu.</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>Schau auf den Pfeil. Darf dein König jetzt rochieren?</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>Dein König war spazieren und ist wieder da. Darf er jetzt rochieren?</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>Nur eine Seite ist sicher. Mach dort die Rochade!</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>Räum den Weg frei und mach dann die Rochade!</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>Gib Schach: Greif den König an!</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>Steht dein König im Schach?</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>Tippe auf die Figur, die Schach gibt.</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>Setze in einem Zug matt!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Setze in zwei Zügen matt!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>Dieser Bauer ist an deinem vorbeigesaust. Schlag ihn en passant!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>Schau auf den Pfeil. Darf dein Bauer jetzt en passant schlagen?</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>Schach! Schlag die Figur, die deinen König angreift.</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>Zuerst ein Bauer in die Mitte, dann kommen Springer und Läufer heraus.</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>Stell einen Bauern auf eines der markierten Felder in der Mitte.</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>Zieh einen Springer auf ein markiertes Feld.</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>Zieh einen Läufer auf ein markiertes Feld, das sicher ist.</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>Lass die markierte Figur stehen und decke sie mit einer anderen.</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>Der König macht einen Schritt, wohin er mag.</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>Der Springer springt zwei Felder geradeaus und eins um die Ecke.</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>Der Bauer geht geradeaus und schlägt einen Schritt schräg nach vorn.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>Erreicht ein Bauer die andere Seite, wird er zu einer Dame, einem Turm, einem Läufer oder einem Springer. Du darfst wählen!</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>Mach deinen Bauern zur Dame und pass gut auf sie auf!</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>Geh bis zur anderen Seite, wähle eine neue Figur und lande auf dem Stern!</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>Wähle die neue Figur, die matt setzt!</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>Die Dame gleitet gerade und schräg.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>Der Turm gleitet in geraden Linien, so weit er mag.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>Eine deiner Figuren ist in Gefahr. Tippe sie an.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>Eine deiner Figuren ist in Gefahr. Rette sie!</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>Tippe auf das helle Eckfeld auf deiner Seite des Bretts.</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>Wo startet der Turm? Tippe auf sein Feld.</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>Wo startet der Springer? Tippe auf sein Feld.</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>Wo startet der Läufer? Tippe auf sein Feld.</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>Der König startet neben der Dame. Tippe auf sein Feld.</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>Wo startet der Bauer? Tippe auf sein Feld.</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>Tippe auf ein Feld über dem Buchstaben %1.</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>Tippe auf ein Feld in Reihe %1.</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>Finde das Feld %1 und tippe es an.</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>Schau auf deinen König. Ist das Schachmatt oder Patt, oder kannst du noch ziehen?</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>Setze in einem Zug matt. Vorsicht vor dem Patt!</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>Tippe auf die Figur, die am meisten wert ist.</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>Schau auf den Pfeil. Wenn du so schlägst: Gewinnst du Punkte, ist es ein fairer Tausch, oder verlierst du Punkte?</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>Schlag so, dass du die meisten Punkte gewinnst!</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>Schach! Zieh deinen König weg.</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>Schach! Blocke es mit einer anderen Figur.</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>Schach! Finde einen Ausweg.</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>Der Turm</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>Der Läufer</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>Die Dame</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Der König</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>Der Springer</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>Der Bauer</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>Namen der Felder</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>Punkte und Tausch</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>Gut aufpassen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Raus aus dem Schach</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Schachmatt oder Patt?</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>Erste Züge</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>Greif zwei Figuren auf einmal an und schlag dann eine davon!</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>Schlag die Figur, die niemand deckt!</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>Greif eine Figur an, die ihren König schützt, und schlag sie dann!</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>Verjage eine wichtige Figur und schlag dann die Figur dahinter!</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Leichte Beute</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>Rette deine Figur</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>Matt in einem Zug</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>Hol dir eine Dame</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fesselung</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Spieß</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>Bloß kein Patt!</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>Matt in zwei Zügen</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Piep</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>Ist frisch geschlüpft und vergisst meist das Schlagen.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Pünktchen</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>Schnappt gern zu, ohne vorher zu schauen.</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>Brummel</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>Summt herum und übersieht ferne Figuren.</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>Ritzel</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>Spielt gemächlich und bringt Partien zu Ende.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Flitz</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>Entdeckt schnelle Tricks.</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>Tock</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>Passt auf jede Figur gut auf.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>Denkt weit voraus.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Funke</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>Spielt wie die Starken im Verein.</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>Diesen Zug hast du einmal gespielt. Jetzt bist du das andere Team: Setze in zwei Zügen matt!</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>Das ist aus deiner eigenen Partie. Setze in zwei Zügen matt!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>Diesen Zug hast du einmal gespielt. Jetzt bist du das andere Team: Setze matt!</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>Das ist aus deiner eigenen Partie. Finde das Schachmatt!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>Diesen Zug hast du einmal gespielt. Jetzt bist du das andere Team: Gewinne eine Figur!</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>Das ist aus deiner eigenen Partie. Gewinne eine Figur!</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>Das ist aus deiner eigenen Partie. Rette die Figur, die in Gefahr ist!</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>Das ist aus deiner eigenen Partie. Es droht ein Schachmatt. Verhindere es!</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>Aus meinen Partien</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>Schau genau hin und finde den besten Zug!</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>Wundertüte</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Weißt du noch?</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>Piep! Lass uns spielen!</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>Piep! Wo ist sie hin?</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>Oh! Ich hab was gefunden!</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>Ui, bist du schlau!</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>Oje, meine Wiese wird immer kleiner!</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>Du hast mich! Piep, hurra!</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>Danke, dass du mit mir gespielt hast!</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>Hallo! Ich schnappe mir so gern Sachen!</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>Hoppla! Ich hab gar nicht geschaut.</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>Hui, da musste ich einfach zuschnappen!</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>Oh, der war gut!</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>Wo soll ich jetzt bloß hin?</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>Du hast mich erwischt! Gut gemacht!</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>Das hat Spaß gemacht! Noch einmal?</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>Summ, summ! Ich komme!</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>Summ! Das hab ich gar nicht gesehen.</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>Summ, da bin ich drauf gelandet!</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>Was für ein honigsüßer Zug!</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>Hier ist kein Platz zum Fliegen!</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>Du gewinnst! Ich summe vor Freude!</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>Danke fürs Mitsummen!</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>Hallo. Nur keine Eile.</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>Ach je. Ich war zu langsam.</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>Ein kleiner Schritt für mich.</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>Schön in Ruhe. Das gefällt mir.</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>Hier ist es so eng wie in meinem Häuschen.</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>Du warst zuerst am Ziel. Gut gemacht!</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>Danke für die schöne Partie.</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>Drei, zwei, eins, los!</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>Wusch! Das ging schnell!</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>Zisch! Das hab ich gleich gesehen.</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>Was für ein toller Trick!</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>Ich kann nirgends landen!</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>Du gewinnst! Du strahlst wie ein Stern!</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>Was für ein Flug! Danke!</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>Tick, tack. Zeit für Schach!</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>Du liebe Zeit! Das hätte ich decken sollen.</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>Auf diese Figur passe ich gut auf.</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>Dieser Zug kam genau zur rechten Zeit!</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>Mir läuft die Zeit davon!</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>Du hast ehrlich und verdient gewonnen!</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>Das war eine schöne Zeit. Danke!</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>Hallo! Was wohl vor uns liegt?</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>Das hat mein Fernrohr übersehen!</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>Die hab ich funkeln sehen.</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>Was für eine glänzende Idee!</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>Mein Himmel wird immer kleiner!</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>Du hast weiter gesehen als ich!</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>Danke, dass du mit mir auf Entdeckungsreise warst!</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>Willkommen! Auf eine schöne Partie.</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>Gut gesehen, alle Achtung.</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>Ein kleiner Schatz für meine Höhle.</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>Dieser Zug hat Feuer!</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>Hier ist kein Platz für meine Flügel!</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>Du hast einen Drachen besiegt! Ich bin stolz auf dich.</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>Wer gegen einen Drachen spielt, hat Mut. Danke!</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>Läufer gegen zwei Bauern</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>Springer gegen zwei Bauern</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>Turm gegen drei Bauern</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>König gegen zwei Bauern</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Die Wiese</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>Das Dorf</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>Der Wald</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>Der Berg</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>Die Burg</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>Eine Partie mit Pünktchen</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>Der Himmel</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>Eine Partie mit Brummel</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>Partien mit Freunden</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>Schau auf die markierte Figur. Hast du mehr Angreifer, als sie Beschützer hat?</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>Schlag dort, wo du mehr Angreifer hast als die anderen Beschützer!</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>Mach einer Figur den Weg frei und schlag dann zu!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Setze in drei Zügen matt!</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>Stell dich dem anderen König gegenüber, mit einem Feld dazwischen!</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>Du bist dran. Kann dein König den Bauern einholen?</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>Zieh ins Quadrat des Bauern!</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Eine Figur, die ihren König abschirmt, ist gefesselt. Sie darf nicht zur Seite und ist darum leicht zu fangen.</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>Eine Figur ist gefesselt. Greif sie noch einmal an und schlag sie dann!</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>Ein gefesselter Beschützer kann nicht zurückschlagen. Schlag die Figur, die er deckt!</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>Die Dame sperrt ihn ein, lässt ihm aber ein Feld. Ihr König kommt dazu. Schachmatt!</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>Ist die Figur, die du haben willst, gedeckt? Schlag zuerst ihren Beschützer. Dann passt niemand mehr auf sie auf.</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>Schlag den Beschützer und dann die Figur, die er gedeckt hat!</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>Der Turm wartet, bis sich die Könige gegenüberstehen. Dann ist es Schachmatt!</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>Es droht ein Schachmatt. Verhindere es!</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Verhindere das Matt</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Matt mit der Dame</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Matt mit einem Turm</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Berühmte Mattbilder</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Gut eröffnen</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Angreifer und Beschützer</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Die Gabel</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Die Fesselung</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Der Spieß</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Der Abzugsangriff</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Weg mit dem Beschützer</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>Das Quadrat des Bauern</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>Turm-Express</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>Löse drei Aufgaben mit dem Turm.</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>Schräge Rutschbahn</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>Kreuz und quer</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>Ein Königsschritt</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>Über den Zaun</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>Löse drei Aufgaben mit dem Springer.</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>Bauer, marsch!</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>Schlag in einer Partie eine Figur.</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Meine Reise</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>Wiese erkundet</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>Schaffe auf deiner Reise die Wiese.</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>Dorf erkundet</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>Schaffe auf deiner Reise das Dorf.</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>Wald erkundet</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>Schaffe auf deiner Reise den Wald.</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>Berg erkundet</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>Schaffe auf deiner Reise den Berg.</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>Burg erkundet</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>Schaffe auf deiner Reise die Burg.</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>Himmel erkundet</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>Schaffe auf deiner Reise den Himmel.</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>Ein Glas voller Sterne</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Sternschnuppe</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>Pieps Ei</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>Gewinne eine Partie gegen Piep.</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>Pünktchens Blatt</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>Gewinne eine Partie gegen Pünktchen.</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>Brummels Honig</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>Gewinne eine Partie gegen Brummel.</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>Ritzels Rennen</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>Gewinne eine Partie gegen Ritzel.</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>Flitz hebt ab</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>Gewinne eine Partie gegen Flitz.</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>Tocks Uhr</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>Gewinne eine Partie gegen Tock.</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>Novas Sterne</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>Gewinne eine Partie gegen Nova.</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>Funkes Schatz</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>Gewinne eine Partie gegen Funke.</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>Schlaue Züge</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Schach!</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>Gib in einer Partie Schach.</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>Sicher in der Burg</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>Mach in einer Partie die Rochade.</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>Groß geworden</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>Bring in einer Partie einen Bauern auf die andere Seite und wandle ihn um.</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>Listiger Bauer</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>Schlag in einer Partie en passant.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Eine Gabel!</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>Gefesselt!</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>Aufgespießt</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>Kuckuck!</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>König gefangen</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>Schlag den König im Spiel „Fang den König“.</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>Flinker Bauer</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>Fünf Kronen</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>Gewinne eine Partie mit Aufgabenkarten.</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>Mein erstes Schachmatt</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>Setze in einer Partie matt.</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>Hinter der Mauer</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>Meisterpferd</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>Die Leiter hinauf</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>Setze bei den Kleinen Spielen einen einsamen König matt.</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>Niemals aufgeben</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Dranbleiben</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>Nach dem Regen</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>Zu zweit ist es schöner</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Spiel mit einem anderen Menschen eine Partie zu Ende.</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>Handschlag</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>Beende eine Partie mit einem Remis.</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>Zehn Partien</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>Spiel zehn Partien zu Ende.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>Übung macht den Meister</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>Rätselfuchs</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Löse ein Rätsel.</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>Rätselzauber</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>Löse 25 Rätsel.</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>Rätsel-Ass</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>Löse 100 Rätsel.</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>Rauf und runter, hin und her: Geradeaus mag der Turm so sehr!</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>Der Läufer saust stets schräg, juchhei, und wechselt die Farbe nie dabei.</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>Gerade, schräg, ob nah, ob fern: Die Dame saust flink wie ein Stern!</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>Ein Schrittchen nur, wohin er mag: So geht der König jeden Tag.</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>Zwei geradeaus, eins um die Ecke: So hüpft der Springer über die Hecke!</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>Der Bauer geht gerade, Stück für Stück. Er nascht nur schräg und geht nie zurück!</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>Der große Nieser</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>Tippe auf die Wolke.</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>Tipp mich bitte an!</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>Immer geradeaus</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>Knack! Heraus hüpft Piep, ein Spielzeugküken. Piep schaut mich lange an und sagt: „Mama!“ Nein, Piep. Ich bin ein Turm.</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>Schräge Teestunde</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>Da steckt der Läufer, kopfüber im Busch. „Das war Absicht“, sagt er. Piep schaut seine Füße an und sagt: „Mama!“</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>Schieb den Läufer zur Teekanne.</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>Schieb den Zwilling zur Tasse.</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>Die Dame hat es eilig</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>„Wo bleibst du denn?“, fragt sie den Ball. „Mama!“, sagt Piep. „Du darfst Majestät zu mir sagen“, sagt die Dame. „Ja, Mama“, sagt Piep.</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>Der verlorene Pantoffel</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>Der lange Weg zur Möhre</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>Hilf dem Springer herauszuspringen.</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>Spring nach der Möhre!</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>Spring noch einmal.</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>Noch ein Sprung!</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>Der Allerkleinste</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>Schnapp dir die Erdbeere, schräg nach vorn.</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>Tippe auf den Hut.</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>Eilpost</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>Da ist etwas im Busch. Tippe ihn an.</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>Schieb mich zum Dorf.</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>Sieben Bauern ohne Mittagsschlaf</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>Tippe auf den Suppentopf.</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>Läute die Glocke.</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>Bim, bam! Da kommen sie alle. Einer hat eine Nudel am Ohr, und die will er behalten.</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>Lass einen Bauern einen großen ersten Schritt machen.</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>Pünktchen, gib das wieder her! Pünktchen gibt die Fahne zurück. Und die Glocke. Und einen Stiefel und einen Kuchen und ein Schaf.</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>„Spielt mit uns“, sagt Pünktchen. „Dann werden die Bauern müde und wollen nach Hause.“ Machen wir mit? Halt deine Socken fest, sonst schnappt Pünktchen sich die auch noch.</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>Eine Krone für den Bauern</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>Hilf dem Bauern, einen Schritt zu machen.</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>Nur noch ein Schritt!</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>Ein Bauer, der die andere Seite erreicht, wird zur Dame! „Ich hab doch gesagt, ich bin nur weit weg“, sagt die neue Dame.</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>Pünktchen versteckt etwas. Tippe Pünktchen an.</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>Danke. Los geht’s, auf Zehenspitzen. Na ja, der Springer gibt sich Mühe.</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>Erst schauen, dann schnappen</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>Tippe Brummel an und sag Hallo.</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>Schieb mich auf den Pflaumenbauern.</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>Spring auf den anderen Bauern.</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>Aber ich habe den Springer gedeckt! Schieb mich nach oben.</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>Jetzt hab ich dich! Freunde passen aufeinander auf. Auf dem Baumstamm wird es langsam eng.</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>Der Weltmeister im Verstecken</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>Findest du ihn? Tippe ihn an.</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>„Ich bin nicht da“, sagt der Pflaumenkönig. „Ich bin ein Baum.“ Brummel entschuldigt sich und setzt sich auf seinen obersten Ast.</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>Versuch, den Schlüssel zu schnappen.</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>O nein. Tippe auf die Wolke.</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>Hatschi! Der Nieser pustet dem Pilz die Punkte vom Hut. Und den Pflaumenkönig pustet er bis ganz oben auf den Berg.</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>„Eilpost!“, ruft Ritzel. „Aus dem Weg, sonst fahre ich euch um!“ Wir haben reichlich Zeit, aus dem Weg zu gehen.</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>Der Schneemann mit der Krone</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>Wir klettern hoch und immer höher. Es ist so kalt, dass der Tee zu Eis wird. Der König hat einen sehr kalten Fuß. Er kommt einfach nicht darauf, warum.</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>Wer ist denn das? Tippe und schau nach.</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>Tippe auf den Schneemann gleich hinter ihr.</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>„Hier bin ich auch nicht“, sagt der Schneemann. Dann fällt sein ganzer Schnee ab.</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>Schieb mich zu meinen Freunden.</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>Ach, so geht das. Ich muss es ja gar nicht allein schaffen.</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>Wenn eine Figur den König angreift, heißt das Schach. Das ist, als würde sie rufen: „Achtung, Majestät, ich komme!“</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>Schieb mich in die oberste Reihe.</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>Hilf ihm wegzuziehen.</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>„Daneben!“, ruft er und macht ein Tänzchen. Es ist kein schönes Tänzchen.</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>Schieb mich nach unten und gib ihm noch einmal Schach.</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>Schach! Zweitens: Er versteckt sich hinter einem Freund. „Egal, hinter welchem“, sagt der Pflaumenkönig.</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>Schieb den Pflaumenläufer dazwischen.</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>Hilf dem Pflaumenbauern, den Springer zu schlagen.</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Kein Ausweg</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>Schieb die Dame zwei Felder nach oben.</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>Hilf ihm, in die Ecke zu gehen.</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>„Du bist dran, kleiner Turm“, sagt die Dame. Ich? Aber ich kann doch nur fegen! „Dann feg mal die oberste Reihe“, sagt sie.</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>Schieb mich ganz nach oben.</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>Schach! Kann er wegziehen? Nein. Kann er sich hinter einem Freund verstecken? Nein. Kann er mich schlagen? Nein, ich bin viel zu weit weg.</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>Tippe ihn an und schau, ob er herauskommt.</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Gut gespielt</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>Der Pflaumenkönig kneift die Augen zu. „Ich habe verloren“, sagt er. „Jetzt kommt es. Jetzt passiert etwas Schreckliches.“ Wir alle warten.</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>Tippe ihn ganz sanft an.</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>„Das ist alles“, sagt unser König. „Ich mache das jeden Tag. Danach geben wir uns die Hand und sagen: Gut gespielt.“ Das dauert ein Weilchen, denn Könige haben keine Hände.</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>Bring mir jetzt den Schlüssel.</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>„Gut gespielt“, sagt der Pflaumenkönig. „Spielen wir noch einmal?“ Ja, in der Burg! Aber der Weg hinunter ist weit, und Könige sind so langsam.</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>Setz unseren König auf den Schlitten.</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>Hui, hinunter! Zum allerersten Mal ist ein König schneller als eine Schnecke. Das wissen wir genau, denn unterwegs sausen wir an Ritzel vorbei.</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Endlich zu Hause</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>Bring den Schlüssel zum Tor.</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>Klick! Das Tor geht auf. Tock schreibt die Uhrzeit auf. Und dann, wie lange das Aufschreiben gedauert hat.</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>Was hat der Nieser bloß angerichtet! Im Brunnen schwimmt ein Kuchen. An der Fahne hängt ein Stiefel. Und wie kommt das Schaf hierher?</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>Tippe auf das Schaf.</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>Feg die Blätter weg.</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>Heute Abend gibt es eine echte Partie. Alle jubeln. Ich juble auch, aber nur ein bisschen. Ich werde wohl hinter meinem Eimer stehen und zuschauen.</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>Ein Platz für alle</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>„Alle haben auf dem Brett ein Zuhause“, sagt Tock. „In die Ecke bei deiner rechten Hand gehört ein helles Feld. Und in den Ecken wohnen die Türme.“</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>Stell den großen Turm in seine Ecke.</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>Neben den Türmen wohnen die Springer, und neben den Springern die Läufer. Unser Springer braucht nur elf Sprünge bis dorthin.</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>Stell die Dame auf ihre eigene Farbe.</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>Die helle Dame steht auf einem hellen Feld, passend zu ihrem Kleid. Der König kommt daneben, wo sie ihn im Auge hat.</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>Stell den König neben die Dame.</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>Die Bauern stehen davor, alle in einer Reihe. Unser Bauer ist wieder ein Bauer. Als Dame musste er viel zu viel rennen.</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>Die Pflaumenfiguren stellen sich auf der anderen Seite auf. Tock zählt alle durch. Da klingelt Tocks Wecker. Jemand fehlt!</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>Tippe auf die leere Ecke.</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>Warum schauen mich denn alle an? „In diese Ecke gehört ein Turm“, sagt die Dame. „Ein mutiger Turm, der uns alle gefunden und nach Hause gebracht hat.“</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>Stellst du mich bitte dorthin?</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>Ich passe! Ich passe ganz genau! Ich war überhaupt nie zu klein. Es hatte nur noch niemand ausprobiert.</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>Eine echte Partie</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>Die Trompeten schmettern. Das ist meine allererste echte Partie, und mein Wunsch geht in Erfüllung! Unser Team fängt immer an.</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>Zieh einen Bauern in die Mitte.</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>Das ist ein guter Anfang. Ein Pflaumenbauer kommt Hallo sagen. Sie stehen Nase an Nase, und beide machen ihr Gruselgesicht.</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>Lass den Springer heraushüpfen.</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>Die Springer kommen heraus. Die Läufer kommen heraus. Ich warte und warte. Türme können sehr gut warten. Bin ich schon dran? Und jetzt?</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>Nach der Partie sagt der König, ich bin der beste kleine Turm im ganzen Land. Er will sich ganz, ganz tief verbeugen.</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>Tippe den König an und hilf ihm.</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>Plumps! „Mein Pantoffel!“, ruft er. „Wer hat den da oben hingetan? Warum sagt mir denn keiner was?“ Wir schauen alle in die Wolken. Und die Wolken machen: Ha. Haaa.</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>Nicht schon wieder! Haltet eure Kronen fest! Jemand muss da hinauf und das Niesen stoppen. Und ich glaube, dieser Jemand sind wir.</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>Auf und davon</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>Wie kommt man in den Himmel hinauf? Der Springer versucht es mit Springen. Zwei nach oben, eins zur Seite, und schon sitzt er im Brunnen.</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>Tippe auf die Rakete.</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>Das ist Flitz. Niemand ist schneller als Flitz. „Gut festhalten“, sagt Flitz. „Ich zähle von zehn rückwärts. Zehn. Ach, das dauert zu lange!“</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>Schick Flitz hinauf in den Himmel!</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>Wir sind alle oben im Himmel, bevor der König sich fertig hingesetzt hat.</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>Hier oben ist der Boden aus Wolken. Piep schaut hinauf zum großen, leuchtenden Mond. Du weißt schon, was Piep gleich sagt.</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>Tippe Piep an.</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>„Mama!“ Da schnieft es hinter der größten Wolke, tief und nass. Es klingt riesig. Es klingt, als hätte es Zähne.</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>„Vielleicht lernen wir erst ein paar Tricks“, sagt Flitz. Ja, viele Tricks. Ganz lange. Ich habe keine Angst. Ich klappere immer so.</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>Schieb den König zwei Felder auf mich zu.</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>Und ich hüpfe einfach über ihn! Ich, der doch gar nicht springen kann! Das nennt man Rochade. Jetzt ist der König sicher in seiner Ecke und will eine Gutenachtgeschichte.</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>Lass den Springer zwischen die beiden hüpfen.</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>Schach! Der Springer greift den König und den Turm an. „Rettet mich!“, ruft der Turm. „Mich zuerst!“, ruft der Pflaumenkönig.</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>Hilf dem Pflaumenkönig wegzuziehen.</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>Der König ist gerettet. Aber mit einem Zug können nicht beide weglaufen. Das hat der Pflaumenturm auch gerade gemerkt.</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>Schlag den Pflaumenturm.</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>Erwischt! Zum allerersten Mal ist nicht der Springer raus. Er ist so verblüfft, dass er sich trotzdem auf den Baumstamm setzt.</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>Der letzte Nieser</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>Da ist die größte Wolke. Alle meine Freunde stehen hinter mir. Sehr weit hinter mir. Ich hole tief Luft.</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>Zieh die Wolke weg.</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>Ein Drache! „Ich bin Funke“, schnieft die Drachendame. „Ich wollte euch nur beim Spielen zuschauen. Aber immer, wenn ich mich hinunterbeuge, kitzelt es in meiner Nase.“</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>Was hat sie da auf der Nase? Tippe es an.</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>Eine Feder! Ich fege sie mit meinem Besen weg. Aber o nein, das kitzelt ja noch mehr. Ha. Haaa. Das wird der allergrößte Nieser!</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>„Eilpost“, sagt ein Stimmchen. „Ein Paket für Funke.“ Es ist Ritzel! Den ganzen weiten Weg gekrochen, und genau zur rechten Zeit.</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>Schnell, mach das Paket auf!</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>Es ist ein Taschentuch, so groß wie ein Bett!</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>Halt es ihr an die Nase.</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>Ha. Haaa. Tschi. Das ist der kleinste Nieser der Welt. Er pustet einen einzigen Bauern um. „Mama!“, sagt Piep. „Na gut“, sagt Funke.</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>„Mich fragt nie jemand, ob ich mitspielen will“, sagt Funke. „Alle sagen, ich bin zu groß.“ Das kenne ich gut, nur andersherum. Komm mit zu uns nach Hause!</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>Und so spielen wir jetzt jeden Tag, die Großen und die Kleinen und das Schaf. Mal gewinnen wir, mal verlieren wir. Und immer sagen wir: Gut gespielt.</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>Schau, der Wunschstern ist wieder da! Tippe ihn an.</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>Schlag sie alle</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>Zuerst kommt, wer schlägt, dann ein Kreuz und dann das Feld.</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>Hoppla! Ich bin zu schnell gehüpft!</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>Piep! Das kitzelt!</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>Ich hab mal in einem Ei gewohnt!</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>Vorsicht, mein Flaum! Piep, piep!</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>Iiek! Du hast meinen König entdeckt!</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>Hoppla! Erst gezogen, dann geschaut!</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>Hihi! Zählst du meine Punkte?</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>Huiii! Ich hab Räder statt Füße!</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>Oh, ein Finger! Darf ich den schnappen?</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>Summ! Mein König ist ganz flatterig!</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>Hoppla! Ich bin zu früh losgesummt!</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>Summ! Du hast meine Streifen gekitzelt!</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>Bist du eine Blume? Nein? Na gut!</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>Ich summe, weil ich den Text vergesse!</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>Oje. Mein König muss aufwachen.</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>Ach je. Da hab ich mich einmal beeilt.</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>Hi. Hi. Ich kichere sogar langsam.</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>Klopf, klopf. Ja, ich bin zu Hause.</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>Ich lief mal mit einem Stein um die Wette. Er gewann.</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>Biep, biep! Mein König braucht Hilfe!</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>Huch! Ich bin zu früh losgedüst!</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>He! Ist das mein Startknopf?</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>Drei, zwei, eins, hatschi!</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>Hihi! Jetzt kribbelt es überall!</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>Klingeling! Wach auf, mein König!</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>Oje! Ich hätte noch eine Minute gebraucht.</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>Tick, tack, kille, kille!</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>Ist es Zeit zum Naschen? Aber immer!</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>Kuckuck! Oh, Verzeihung.</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>Ach, du liebe Sterne! Du hast meinen König gefunden!</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>Hoppla! Ich hab zum Mond geschaut.</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>Oh! Von hier sieht dein Finger riesig aus!</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>Funkel, funkel, das kitzelt!</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>Stups! Ist das eine Sternschnuppe?</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>Oho! Du wagst es, meinen König zu jagen!</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>Hmm. Ich hatte Rauch in den Augen.</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>Ho, ho! Sogar Drachen sind kitzlig.</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>Vorsicht! Wenn ich niese, gibt es Toast.</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>Roaar! So sagen Drachen Hallo.</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>Die helle Dame startet auf einem hellen Feld. Tippe darauf.</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>Die dunkle Dame startet auf einem dunklen Feld. Tippe darauf.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielplatz</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>Schlag sie alle!</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>Tippe alles an, was diese Figur schlagen kann!</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>Tippe auf deine Figur, die in Gefahr ist!</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>Wo gibt diese Figur Schach?</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>Wo setzt diese Figur schachmatt?</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>Greif in einer Partie von einem sicheren Feld aus zwei große Figuren zugleich an.</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>Fessle in einer Partie von einem sicheren Feld aus eine große Figur.</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>Spieße in einer Partie von einem sicheren Feld aus zwei große Figuren auf.</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>Zieh in einer Partie eine Figur zur Seite, sodass eine andere eine große Figur angreift.</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>Setze in einer Partie einen König matt, der hinter seinen Bauern feststeckt.</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>Setze in einer Partie mit einem Springer matt.</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>Fang den König, obwohl du in der Partie weit zurückgelegen hast.</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>Spiel nach einer verlorenen Partie noch eine zu Ende.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>Mäh! Welcher Besen?</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>Der Pflaumenkönig</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>Ich bin nicht da. Ich bin eine Lampe.</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Ein Drachen</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>Ein Ententeich</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>Ein Ball</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>Ein Schmetterling</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>Eine Teekanne</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>Ein Regenschirm</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Ein Springbrunnen</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>Ein Kürbis</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>Eine Glocke</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Ein Ballon</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>Eine Vogelscheuche</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>Ein Apfelbaum</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>Ein Schlitten</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>Ein Schneemann</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>Eine Eule</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Kekse</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>Lass einen Erwachsenen Rosinen auf ein echtes Brett legen. Hol sie mit deinem Turm!</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>Mach auf einem echten Brett ein Springerrennen mit einem Erwachsenen. Wer ist zuerst auf der anderen Seite?</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>Spiel auf einem echten Brett Bauernrennen mit einem Erwachsenen!</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>Spiel auf einem echten Brett „Fang den König“ mit einem Erwachsenen!</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>Treib auf einem echten Brett den König eines Erwachsenen mit deinen zwei Türmen in die Falle!</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>Zeig einem Erwachsenen auf einem echten Brett, wo jede Figur wohnt!</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>Spiel auf einem echten Brett eine ganze Partie mit einem Erwachsenen!</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>Turmjagd</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>Läuferfangen</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>Dame auf der Flucht</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>Königsrennen</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>Springer zur Fahne</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>Am König vorbei</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>Halbes Team</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>Da steckt jemand kopfüber im Busch. Wer kann das sein?</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>Da hat es jemand sehr eilig. Wer kann das sein?</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>Da schnarcht doch jemand. Wer kann das sein?</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>Ich höre ein ganz feines Stimmchen. Wer kann das sein?</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>Da planscht etwas im Suppentopf!</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>Pünktchen hat sich etwas Neues geschnappt. Was kann das sein?</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>Da summt etwas im dunklen Wald!</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>Warum hat der Schneemann da eine Krone?</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>Die Dame hat einen geheimen Plan!</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>Wir sind fast zu Hause. Wer bewacht denn das Tor?</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>Der König und ich wollen dir einen Trick zeigen!</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>Piep wartet schon auf eine echte Partie Schach!</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>Wie kommen wir bloß hinauf in den Himmel?</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>Tasse</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>Hol die Tasse!</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>Hol die Tassen!</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>Jeder Läufer hat seine eigene Farbe. Hol die Tassen!</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>Hol alles, aber lande nicht auf bewachten Feldern!</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>Erst schauen, dann schlagen! Ein Bauer deckt den anderen. Darum schlägt der Turm zuerst den Beschützer.</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>Der König macht zwei Schritte, und der Turm hüpft über ihn. Beide dürfen vorher noch nicht gezogen haben.</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>Der Turm greift den König an. Das ist Schach! Der König muss sich sofort retten.</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>Der König steht im Schach, und es gibt keinen Ausweg. Das ist Schachmatt, und damit gewinnt man!</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>Erst zählen, dann schlagen. Mit zwei Angreifern gegen einen Beschützer schlägst du zuletzt.</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>Eine Figur geht aus dem Weg, und die Figur dahinter greift an. Das ist ein Abzugsangriff!</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>Ein Bauer saust an deinem vorbei. Nur jetzt darfst du ihn auf dem Feld schlagen, das er übersprungen hat: en passant!</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>Eine Gabel greift zwei Figuren auf einmal an. Nur eine davon kann weglaufen.</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>Kissen</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>Hol das Kissen!</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>Hol die Kissen!</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>Möhre</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>Galoppiere zur Möhre!</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>Galoppiere zu den Möhren!</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>Zwei Türme klettern wie Füße auf einer Leiter. Einer bewacht eine Reihe, der andere gibt Schach.</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>Manche Mattbilder kommen immer wieder vor. Dieser König steckt hinter seinen eigenen Bauern fest.</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>Zieh jeden Springer und Läufer einmal heraus und lass deine Dame warten. Die andere Dame kommt zu früh und wird gejagt.</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>Stell dich gegenüber, mit einem Feld dazwischen, dann muss der andere König ausweichen. Das ist die Opposition.</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>Denk dir ein großes Quadrat vom Bauern bis zum Ende des Bretts. Kommt der König hinein, holt er den Bauern ein.</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>Hol die Erdbeere!</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>Mach zwei Schritte auf einmal!</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>Ein Bauer geht nie zurück. Hol die Erdbeeren!</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>Hol die Erdbeeren!</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>Schlag eine Figur, um am Kürbis vorbeizukommen!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>Schau auf den Pfeil. Darf dein König dorthin gehen?</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>Kuchen</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>Hol den Kuchen!</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>Hol die Kuchen!</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>Gleite zum Besen!</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>Besen</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>Hol das Ei!</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>Hol die Eier!</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>Eine Figur in Gefahr kann weglaufen, oder ein Freund deckt sie. Hier deckt der Bauer den Springer.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>In die Ecken kommen die Türme, dann die Springer, dann die Läufer. Jede Dame steht auf ihrer eigenen Farbe.</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>Beim Spieß greifst du eine wichtige Figur an. Geht sie zur Seite, schlägst du die Figur dahinter.</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>Jedes Feld hat einen Namen: erst der Buchstabe unten, dann die Zahl an der Seite. Der Turm gleitet nach e4.</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>Der König steht nicht im Schach, aber keine Figur kann ziehen. Das ist Patt, und niemand gewinnt.</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>Pass auf! Dame und Läufer zielen neben den König: Es droht das Schäfermatt. Ein Bauer stellt sich in den Weg.</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>Ein Bauer ist einen Punkt wert, ein Springer oder Läufer 3, ein Turm 5 und die Dame 9 Punkte.</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>Es gibt drei Wege aus dem Schach. Blocke es. Schlag den Angreifer. Zieh den König weg!</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>Los, hol alles!</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>Finde einen sicheren Weg dorthin!</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>Gewinne zweimal beim Läuferfangen.</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>Gewinne zweimal bei „Dame auf der Flucht“.</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>Gewinne zweimal das Königsrennen.</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>Gewinne zweimal bei „Am König vorbei“.</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>Meine ersten Partien</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>Spiel drei Partien zu Ende.</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>Sammle 120 Sterne in Übungen und Rätseln.</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>Sammle 400 Sterne in Übungen und Rätseln.</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>Gewinne zweimal ein Bauernrennen.</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>Löse zwanzig Aufgaben, die zuerst nicht geklappt haben.</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>Ich bin der kleine Turm. Für Schach bin ich zu klein, darum fege ich. Ich wünsche mir so sehr eine echte Partie! Aber was ist das für ein Geräusch? Ha. Haaa.</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>Hatschi! Das ist der größte Nieser der Welt. Da fliegen alle Figuren. Da fliegt mein Besen!</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>Mein Besen! O nein, es ist schon Nacht! Es ist stockdunkel, und es riecht nach Seife.</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>Oh. Das war mein Eimer. Hilfst du mir, alle Figuren zu finden? Schau, ein Ei. Warum tickt es?</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>Schieb mich hinauf zum Ei.</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>Schieb mich zum Schaf.</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>Türme können nicht springen. Ich winke dem Schaf mit dem Besen. Das Schaf denkt nach. Dann frisst das Schaf meinen Besen.</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>Ein Korb voller Eier</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>So viele Eier! Piep sagt zu jedem Mama.</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>Hol noch mehr!</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>Zieh ihn heraus!</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>Plopp! Jetzt braucht der Läufer eine Tasse Tee. Er gleitet immer nur schräg.</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>Aber die Tasse steht auf einem dunklen Feld. Dort kann er nie und nimmer landen. Da kommt sein Zwilling!</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>Nun hat der eine den Tee und der andere die Tasse. Die Teestunde dauert bei den beiden immer sehr lange.</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>Tassen für alle</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>So viele Tassen! Jetzt können alle zum Tee kommen.</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>Etwas saust vorbei. Es ist die Dame, und sie hat es eilig!</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>Schieb sie zum Schirm.</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>Sie kann gerade ziehen wie ich und schräg wie der Läufer.</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>Und jetzt zum Kuchen!</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>Die Dame ist so schnell, dass sie mit sich selbst Ball spielen kann.</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>Tippe auf den Ball.</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>Kuchen für die Dame</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>Kuchen für alle! Aber wo ist der König? „Weit kann er nicht gekommen sein“, sagt die Dame. „Das ist er noch nie.“</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>Da schnarcht doch jemand. Der König hat den ganzen Nieser verschlafen!</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>Weck ihn auf!</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>„Gibt es schon Mittagessen?“, fragt er. „Und wer hat meinen Pantoffel?“ Pst, nichts verraten.</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>Hilf ihm, einen Schritt zu machen.</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>„Was für eine Wanderung!“, sagt er. „Sind wir bald da?“</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>Noch ein Schritt!</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>Er sucht seinen Pantoffel unter dem Schaf. Das Schaf verkneift sich das Lachen.</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>Und jetzt zum Kissen!</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>Drei ganze Schritte! Der König ist die wichtigste Figur, darum passen wir gut auf ihn auf. Auch wenn er schnarcht.</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>Ein Berg Kissen</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>So viele Kissen! Der König will jedes ausprobieren.</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>Das ist der Springer! „Der steckt für immer fest“, sagt der Läufer. „An einem Schaf kommt niemand vorbei.“</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>Der Springer kann über alle hinwegspringen! Jetzt entdeckt er eine Möhre, gleich neben sich.</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>Hoppla. Einen kleinen Schritt kann der Springer nicht machen. Er braucht die halbe Nacht, um ins Bett zu kommen.</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>Wieder daneben! Die Möhre fühlt sich schon ganz sicher.</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>Knurps! Drei Sprünge für ein einziges Feld. „Und das war die Abkürzung“, sagt der Springer.</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>Ein Korb voller Möhren</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>Der Springer verteilt deine Möhren: eine für mich und den Rest für sich.</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>Das ist der Bauer, und er ist winzig. „Ich bin nicht klein“, sagt er. „Ich bin nur weit weg.“</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>Beim ersten Mal darf er zwei Felder gehen!</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>Ein Kürbis liegt im Weg. Der Bauer macht sein Gruselgesicht. Dem Kürbis ist das egal.</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>Lecker! Oje, er hat seinen Hut am Start vergessen.</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>Bauern gehen nie zurück, also hat das Schaf jetzt einen neuen Hut. „Auf der anderen Seite kriege ich eine Krone“, sagt der Bauer.</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>Ein Korb voller Erdbeeren</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>Deine Erdbeeren sind größer als der Bauer. „Die sind nicht groß“, sagt er. „Die sind nur ganz nah.“</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>Du hast uns alle gefunden! So viele Mamas hatte noch nie ein Küken.</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>Es ist Ritzel, die Schnecke. „Eilpost!“, sagt Ritzel. „Für jemanden oben im Himmel.“</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>Schick Ritzel auf die Reise!</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>Tschüss, Ritzel! Wir winken. Wir essen zu Mittag. Wir winken wieder. Ritzel ist schon fast bei der Blume.</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>Da hören wir eine Glocke, ein Scheppern und großes Geschrei.</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>So klingen sieben Bauern, die keinen Mittagsschlaf gemacht haben. Komm mit!</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>Ein Bauer sitzt auf dem Dach. Ein Bauer sitzt im Brunnen. Wo steckt der nächste?</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>Er dachte, das wäre die Badewanne! Die Bauern wollen nicht nach Hause. Sie wollen nur um die Wette rennen.</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>Pünktchen soll das Rennen starten. Pünktchen schnappt sich so gern Sachen. Gerade eben die Zielfahne.</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>Pünktchens Karten</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>Pünktchen hat sich Karten geschnappt! Auf dieser steht, dass der Springer zweimal springen muss.</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>Hilf dem Springer beim Springen.</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>Das war ein Sprung.</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>Tu, was deine Karte zeigt, dann bekommst du eine Krone. Pünktchen, gib das wieder her!</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>Alle sind erschöpft, nur unser kleiner Bauer marschiert noch.</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>„Du bist zu klein!“, ruft jemand. Also rufe ich: „Weiter so, Bauer!“</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>Der König schaut beide Damen an. Jetzt sagen ihm gleich zwei, dass er sich beeilen soll.</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>Fußspuren! Der Pflaumenkönig hat den Schlüssel zur Burg, und er ist in den Wald gegangen.</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>Leg die Fußspuren zurück.</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>Da kommt Brummel, die Biene, die nicht sehr weit sehen kann. „Guten Morgen, Majestät“, sagt Brummel zu einem Pilz.</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>„Die Pflaumenfiguren spielen Fangen. Landet eine auf deinem Feld, musst du auf dem Baumstamm sitzen.“</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>Das nennt man Schlagen, und das können wir auch.</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>Hab dich! Das macht ihm nichts aus, denn am Baumstamm gibt es Kekse. Jetzt entdeckt der Springer noch einen Bauern.</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>Oje. Der Pflaumenturm hat den Bauern gedeckt. Immer erst schauen, dann schnappen! Der Springer sagt, er wollte ja nur zu den Keksen.</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>Der Pflaumenkönig sagt, niemand auf der ganzen Welt versteckt sich so gut wie er.</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>Dürfen wir den Schlüssel haben? „Nein“, sagt er. „Zu Hause spielen wir Schach. Und dann verliere ich vielleicht!“</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>Er rennt davon, so schnell ein König kann. Ein Schritt. Noch ein Schritt. Da hören wir es wieder. Ha. Haaa.</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>Das ist Nova. „Ich sehe den Mond“, sagt sie. „Ich sehe den nächsten Dienstag. Aber einen Pflaumenkönig sehe ich nicht.“</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>„Hier oben gelten die echten Regeln“, sagt er. „Einen König darf niemand schlagen. Ätsch!“</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>„Aber ihr könnt ihn in die Falle treiben“, sagt Nova. Wie soll ein kleiner Turm das allein schaffen?</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>Schach! Ein König im Schach muss sich sofort retten.</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>Drei Auswege</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>Der Pflaumenkönig hat drei Wege aus dem Schach. Erstens: Er zieht weg.</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>„Warum immer ich?“, fragt der Pflaumenläufer. Schon wieder Schach! Drittens: Der Angreifer wird geschlagen.</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>Schon wieder ist der Springer raus. Er fragt, ob es auf diesem Berg Kekse gibt.</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>Die Dame flüstert ihren geheimen Plan. „Was für eine tolle Falle!“, brüllt der König. Die Dame seufzt.</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>Die Dame bewacht die ganze Reihe, wie ein Zaun. „Ich wollte sowieso nicht herunter“, sagt der Pflaumenkönig.</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>Schach, und kein Ausweg. Das ist Schachmatt, und damit gewinnt man die Partie. Wir haben es geschafft!</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>Könige berühren sich nie</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>Unser König möchte den anderen umarmen. Aber Könige dürfen sich nie und nimmer berühren.</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>Bring ihn so nah heran, wie er darf.</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>Ein Feld bleibt immer zwischen ihnen. Also winken sie sich nur zu.</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>Nichts passiert. Seine Krone ist noch da, und seine Freunde auch. „Schlimmer ist Verlieren gar nicht?“, fragt er.</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>Endlich zu Hause! „Ihr kommt drei Tage und eine Minute zu spät“, sagt Tock, die Schildkröte. „Füße abtreten.“</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>Das Schaf hustet, und heraus kommt mein Besen. Er ist ein bisschen nass.</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>Da ist das große Schachbrett! Tock zählt die Felder zweimal, falls eins weggelaufen ist.</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>Zwei Schritte an einem Tag</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>Der König und ich haben einen Trick. Wenn wir beide noch nicht gezogen haben, darf er zwei Schritte machen. „Zwei?“, fragt er. „Am selben Tag?“</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>Jetzt! Mach die Rochade: Schieb den König zwei Felder weit.</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>Ich habe gezogen! Hast du das gesehen? Ich bin über den König gehüpft, und jetzt ist er in Sicherheit. Sogar Tock sagt, das war ein guter Zug.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Zwei auf einmal</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>Jetzt kommt ein Trick, der heißt Gabel. Die Pflaumenfiguren sagen, darauf fallen sie nie herein.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>Kommt dein Springer zur Möhre?</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>Kannst du rochieren?</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>Weißt du noch? Wir haben Piep und die Eier gefunden.</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>Weißt du noch? Wir haben mit dem Läufer Tee getrunken.</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>Weißt du noch? Wir haben mit der Dame Kuchen geholt.</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>Weißt du noch? Wir haben den König geweckt.</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>Weißt du noch? Wir sind mit dem Springer zu den Möhren gehüpft.</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>Weißt du noch? Wir haben mit dem Bauern Erdbeeren gepflückt.</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>Nova sieht etwas kommen. Wo wird es landen?</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Der Hafen</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>Im Hafen ist etwas verschwunden. Ich brauche eine zweite Spürnase.</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>Jemand hat alles gesehen und will nicht reden.</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>Die Dame hat ein Geschenk für den Pflaumenkönig. Es wird ihm nicht gefallen.</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>Eine Partie mit Ritzel</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>Die Stadt</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>Der Schachklub hat neunzig Regeln. Hören wir uns die erste an?</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>Der Pflaumenkönig hat eine sehr lange Rede geschrieben. Können wir ihn aufhalten?</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>Eine Partie mit Flitz</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>Partien im Klub</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>Ihr Springer plant eine Gabel gegen König und Turm. Sieh sie kommen und bewache vorher das Feld.</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>Die anderen planen eine Gabel. Verhindere sie!</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>Eine deiner Figuren ist gefesselt. Tu etwas, bevor sie verloren geht!</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>Zwei Figuren geben zugleich Schach. Blocken oder Schlagen stoppt nie beide. Darum muss der König ziehen.</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>Setz mit einem Doppelschach matt!</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>Gib ein Doppelschach und schlag dann die Dame!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>Beginne mit einem Doppelschach und setz in zwei Zügen matt!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>Beginne mit einem Doppelschach und setz in drei Zügen matt!</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>Du stehst schlecht? Wenn du immer weiter Schach geben kannst, ist die Partie remis. Das heißt Dauerschach.</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>Rette die Partie! Fang ihren letzten Bauern, dann kann niemand mehr matt setzen.</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>Rette die Partie: Gib Schach ohne Ende!</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>Rette die Partie! Verschenke Figuren, bis du patt bist.</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>Bring den letzten Läufer heraus, rück mit der Dame vor und zieh einen Turm in die Mitte. Fertig!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>Ein Springer oder Läufer ist noch zu Hause. Bring ihn auf ein markiertes Feld.</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>Dein König steht noch in der Mitte. Mach die Rochade!</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>Rück mit der Dame auf ein markiertes Feld vor, damit sich deine Türme sehen.</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>Bring einen Turm auf ein markiertes Feld in der Mitte deiner Grundreihe.</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>Die anderen schlagen, aber Zurückschlagen kann warten. Gewinne erst mit Schach einen Läufer und schlag dann zurück.</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>Warte! Gib erst Schach und schlag danach zurück.</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>Schlag nicht zurück. Setz lieber matt!</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>Zurückschlagen kann warten. Gewinne mehr mit einem Zwischenzug!</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>Zwei Reihen vor diesem Bauern liegen drei Schlüsselfelder. Erreicht dein König eins davon, kommt der Bauer durch.</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>Bring deinen König auf dem kürzesten Weg auf ein Schlüsselfeld.</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>Lass ihren König nicht auf die Schlüsselfelder. Stell dich ihm gegenüber, mit einem Feld dazwischen!</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>Ihr Turm deckt ihre Dame. Ein Schach lockt den Turm weg, und die Dame ist verloren.</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>Lock den Beschützer weg und schlag dann, was er gedeckt hat!</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>Lock den Beschützer weg und setz dann matt!</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>Einen Freibauern kann kein fremder Bauer aufhalten oder schlagen. Zieh ihn vor, vielleicht wird er eine Dame!</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>Tippe auf deinen Freibauern. Kein fremder Bauer kann ihn aufhalten.</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>Stell deinen Turm hinter den Freibauern.</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>Stopp ihren Freibauern. Stell deinen Springer direkt davor.</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>Such ein besseres Feld für eine Figur und dann den Weg dorthin. Diesen Springer kann kein Bauer verjagen.</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>Finde für deinen Springer den schnellsten Weg zum markierten Feld. Dort kann ihn kein Bauer angreifen.</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>Bring deinen König auf dem kürzesten Weg auf eins der vier Felder in der Mitte.</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>Zieh deinen Turm auf die offene Linie und dann in die Reihe, in der ihre Bauern gestartet sind.</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>Bring deinen Springer schnell auf ein Feld in ihrer Hälfte, das dein Bauer deckt und ihre Bauern nie angreifen können.</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>Ein Opfer ist ein Geschenk mit Plan. Gib sogar die Dame her, wenn du danach matt setzt!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>Beginne mit einem Opfer und setz in zwei Zügen matt!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>Beginne mit einem Opfer und setz in drei Zügen matt!</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>Frag nach jedem Zug: Was droht jetzt? Dieser Bauer greift den Läufer an. Darum geht der Läufer zurück.</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>Was droht nach diesem Zug? Tippe auf deine Figur, die in Gefahr ist.</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>Was droht nach diesem Zug? Pass auf deine Figuren auf.</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>Was droht nach diesem Zug? Schau auf deinen König und verhindere es!</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>Eine Figur ohne sicheres Feld sitzt in der Falle. Greif sie an, und sie gehört dir.</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>Eine ihrer Figuren hat kaum noch Felder. Fang sie und schlag sie dann!</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>Ihre Dame hat sich zu weit vorgewagt. Fang sie und schlag sie dann!</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>Schreib den Buchstaben der Figur und dann das Feld, auf dem sie landet. Beim Bauern reicht das Feld.</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>Spiel den Zug, der auf der Karte steht.</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>Wie schreibt man den Zug, den der Pfeil zeigt?</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Was droht?</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Verteidige dich</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Figurenfang</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Weglocken</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Doppelschach</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Der Zwischenzug</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>Das Opfer</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Partien aufschreiben</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Eröffnung abschließen</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Mach einen Plan</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Der Freibauer</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Schlüsselfelder</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Rettung ins Remis</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>Gib mit zwei Figuren zugleich Schach und mach weiter bis zum Matt!</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>Gib mit zwei Figuren zugleich Schach und schlag dann!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>Ein Springer oder Läufer ist noch zu Hause. Bring ihn sicher heraus!</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>Bring deinen König auf ein Schlüsselfeld, bevor der andere König ihn aufhalten kann!</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>Du stehst schlecht. Rette die Partie: Gib Schach ohne Ende!</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>Schlag noch nicht zurück. Finde erst einen stärkeren Zug!</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>Lock den Beschützer weg und schlag dann, was er gedeckt hat!</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>Bring einen Springer in zwei sicheren Zügen auf das Feld im Rahmen!</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>Stell einen Turm auf die Linie ohne Bauern!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>Verschenke eine Figur und setz in zwei Zügen matt!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>Verschenke eine Figur und setz in drei Zügen matt!</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>Tippe auf deinen Freibauern!</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>Was droht nach diesem Zug? Verhindere es!</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>Es droht eine Gabel. Verhindere sie!</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>Die anderen wollen mit einer Fesselung eine Figur gewinnen. Verhindere das!</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>Greif eine Figur an, die nicht fliehen kann, und schlag sie dann!</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>Stopp den Trick</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>Weglocken</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>Zwischenzug</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>Gib und gewinne</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>Matt in drei Zügen</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Lies und schreib</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Alle raus</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Freibauern</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Halte remis</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>Hafen erkundet</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>Schaffe auf deiner Reise den Hafen.</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>Stadt erkundet</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>Schaffe auf deiner Reise die Stadt.</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Im Vorbeigehen erwischt</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>Schon wieder dieses Schniefen! Ein Pflaumenbauer saust zwei Felder vor und landet neben unserem Bauern.</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>Schlag ihn auf dem Feld, das er übersprungen hat.</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>Das ist en passant. Nur Bauern dürfen das, und nur sofort. „Aber da stand ich doch gar nicht!“, sagt er, den ganzen Weg bis zum Baumstamm.</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>Die Dame wartet</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>Die Pflaumendame ist zu früh losgestürmt. Unsere wartet: Erst sind Springer und Läufer dran.</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>Hol den Springer heraus und verjag sie.</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>Jetzt muss sie schon wieder ziehen.</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>Hol auch den Läufer heraus.</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>Jeder einen Zug, Richtung Mitte. Unsere Dame hat noch nie gewartet. Sie macht das sehr schnell.</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>Ein Tropfen mit Adresse</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Jedes Feld hat einen Namen: erst der Buchstabe, dann die Zahl. „Gleich kommt ein Tropfen“, sagt Nova. „Auf c4.“</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Schieb mich zum Buchstaben c.</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>Und jetzt die Zahl.</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>Schieb mich hoch zur 4.</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>Platsch! Das ist c4. „Ich meinte: Bleib da weg“, sagt Nova. Der Tropfen ist seltsam warm.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Zwei gegen einen</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>Erst zählen, dann schlagen. Wir greifen den Bauern zu zweit an, und nur ein Springer deckt ihn.</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>Schlag ihn mit dem Springer.</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>Der Beschützer schlägt zurück. Unser Springer hat sich eigene Kekse mitgebracht.</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>Jetzt schieb mich nach oben.</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>Zwei Angreifer sind mehr als ein Beschützer, also schlagen wir zuletzt. Hinter der Wolke zählt etwas mit.</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>Vor dem König festgeklemmt</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>Die Wolke ist näher gekommen. „Noch ein Trick“, sage ich.</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>Stell den Läufer auf eine Schräge mit Turm und König.</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>Eine Fesselung! Der Turm schirmt seinen König ab und darf sich nicht rühren. Nicht mal zum Kratzen.</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>Hilf dem König wegzuziehen.</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>Zu spät für den Turm. „Das war Absicht“, sagt der Läufer.</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>Nach Ihnen</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>Der Pflaumenkönig steht vor seiner Dame und fühlt sich sehr mutig.</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>Schieb mich nach oben und gib ihm Schach.</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>Schach! Er ist fertig mit Mutigsein.</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>Hilf ihm, zur Seite zu gehen.</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>Ein Spieß! Die große Figur läuft weg, und ich schlage die dahinter. Die Wolke klatscht. Wolken klatschen sonst nicht.</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>Ich verstecke mich nicht</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>Ich stehe hinter dem Läufer. Ich verstecke mich nicht vor der Wolke. Das ist ein Trick.</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>Zieh den Läufer weg, mit Schach.</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>Der Läufer geht zur Seite, und schon greife ich die Dame an. Ein Abzugsangriff! Aber zuerst muss ihr König ziehen.</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>Schlag die Dame.</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>Erwischt! Und wo verstecke ich mich jetzt?</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>Wer deckt den Läufer?</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>Die Dame will den Läufer da haben, aber der Pflaumenspringer deckt ihn.</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>Schlag zuerst den Beschützer.</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>Springer gegen Springer. Und wer deckt jetzt den Läufer? Niemand.</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>Jetzt schlag den Läufer.</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>So räumt man den Beschützer weg. „Warum immer ich?“, fragt er. „Du Armer“, schnieft die Wolke.</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>Ein Turm reicht</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Nur der König und ich sind übrig. Das reicht, wenn ich warten kann.</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Schieb mich zur Seite und zäune den Pflaumenkönig ein.</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>Ihm bleibt nur ein Schritt. Jetzt stehen sich die Könige gegenüber. Sie winken.</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>Feg die oberste Reihe!</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>Schachmatt! „Gut gespielt“, sagt der Pflaumenkönig. „Und nun zu dieser Wolke.“</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>Der König im Wettlauf</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>Ein Pflaumenbauer rennt vor der Wolke weg. Stell dir ein großes Quadrat vor, von ihm bis zur letzten Reihe.</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>Zieh den König ins Quadrat.</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>Ist er erst einmal drin, ist sogar unser König schnell genug.</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>Fang die neue Dame!</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>Gefangen! „Noch mehr Tricks?“, frage ich. „Nur noch einer“, sagt Flitz. „Dann die Wolke.“</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>Mein erster Wunsch ist wahr geworden, dank dir. Hier ist mein neuer: noch ein Abenteuer, mit dir. Und schau, ein Brief vom Hafen! Das ging schnell.</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>Der verschwundene Pokal</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>Der Schachpokal der Stadt kam mit dem Schiff, und jetzt ist er weg. Alle schauen Pünktchen an. Ausnahmsweise hat Pünktchen nichts.</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>Durchsuch die Kiste.</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Ein Hinweis: eine glänzende Spur. Diesen Fall übernehmen wir zwei, Spürnase.</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Befrag die Möwe.</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>„Schönes Wetter“, sagt die Möwe und rückt näher an mein Essen, mitsamt ihrem Pfahl. Hier wimmelt es von Schlitzohren. Frag nach jedem Zug: Was droht jetzt?</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>Ein Zeuge in der Ecke</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>Dieser Pflaumenspringer hat alles gesehen und möchte lieber nicht reden. Er hat zwei Auswege, und der Läufer bewacht beide.</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>Schieb mich nach oben und greif ihn an.</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>In der Falle fällt es ihm plötzlich wieder ein. „Der Pokal ist am Montag los, mit Vollgas. Am Mittwoch war er schon beim Anker.“</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>Schau hinter den Anker.</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>Wieder die glänzende Spur. Wer ist bloß so langsam? Ich habe keine Ahnung. Du etwa?</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>Der Wächter rührt sich nie</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>Wir brauchen bessere Sicht, aber ein Pflaumenturm bewacht den Schlüssel zum Leuchtturm. „Nichts bringt mich aus dieser Reihe“, sagt er.</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>Stell die Kekse hin.</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>Er hält fast zwei Sekunden durch.</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>Schieb mich zum Schlüssel.</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>Und jetzt zweihundert Stufen.</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>Von oben entdecken wir den Pokal. Er ist ungefähr zehn Schritte von der Kiste weggekommen.</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>Ein Geschenk für den Pflaumenkönig</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>Ohne Schachmatt lässt uns der Pflaumenkönig nicht vorbei. „Ich schenke ihm etwas“, sagt die Dame. „Mich.“</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>Schieb sie neben ihn.</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>Sein Turm muss annehmen. In der Ecke ist es jetzt ziemlich voll.</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>Hüpf mit dem Springer dazu.</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>Schachmatt. War aber teuer.</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>Und da ist unser Dieb: Ritzel. „Gestohlen?“, sagt er. „Ich liefere ihn aus. Spielt erst mit mir, dann dürft ihr ihn tragen.“</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>Fall gelöst</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>„Gut gespielt“, sagt Ritzel. „Die Stadt braucht den Pokal morgen. Ich wäre vielleicht etwas zu spät gekommen.“ So etwa elf Jahre, schätze ich.</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>Bring mir den Pokal.</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>Also kein Dieb. Fall gelöst, Spürnase. Aber wir müssen uns noch bei jemandem entschuldigen.</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>Entschuldige dich bei Pünktchen.</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>Pünktchen ist gekränkt wegen unseres Verdachts. Dann verzeiht Pünktchen uns und gibt den Anker zurück. Und einen Leuchtturm, den noch niemand vermisst hat.</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>Der Schachklub</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>Der Schachklub trifft sich am Uhrturm. Tock leitet ihn und hat uns zum Turnier angemeldet. Tock hat neunzig Regeln.</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>Gib Tock den Pokal.</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>„Regel eins: Schreib jeden Zug auf.“ Auf dem Zettel des Königs steht von seiner letzten Partie: e4, Mittagessen.</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>Zieh den Bauern nach e4.</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>Ich schreibe e4. Unser erstes Turnier, Spürnase, und bisher kein einziger Fehler.</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>Ein kleiner Plan</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>Runde zwei, und ich habe keine Ahnung, wie es weitergeht. Der Läufer hat einen Plan mit vierzig Schritten. Elf davon sind Teepausen.</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>Frag Nova.</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>„Kleine Pläne klappen“, sagt Nova. „Welche Figur tut am wenigsten?“ Alle geben sich Mühe, mich nicht anzuschauen.</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>Schieb mich auf die offene Linie.</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>Ein Zug, und kein Bauer steht mir im Weg. Die Aussicht kann ich empfehlen.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Weit weg</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>Runde drei. Kein Pflaumenbauer kann unseren Bauern noch aufhalten, und der Pflaumenkönig bleibt ganz ruhig. „Der da? Der ist doch winzig.“</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>Zieh den Bauern vor.</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>Der Pflaumenkönig schlendert herüber. Dann zählt er die Felder. Dann zählt er sie noch einmal.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Weiter so.</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>„Ich sage es doch immer“, sagt die neue Dame. „Ich bin nicht klein. Ich bin nur weit weg.“ Tock schreibt das auf.</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>Die Rede</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>Runde vier, und wir stehen schlecht. Der Pflaumenkönig hat eine Siegesrede vorbereitet. Sie hat neun Seiten.</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>Unterbrich ihn mit einem Schach.</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>„Liebe Freunde“, beginnt er und muss zur Seite gehen.</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>Gib ihm noch einmal Schach.</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>„Liebe Freunde“, sagt er und geht wieder zurück.</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>Und noch einmal.</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>Die Dame kann ewig so weitermachen, also ist es remis. Jetzt kommt die letzte Runde, gegen Flitz.</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>Morgen, selbe Zeit</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>„Gut gespielt“, sagt Flitz. Tock hat alle Punkte zusammengezählt, zweimal. Wer bekommt nun den Pokal?</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>Schau dir die Ergebnisse an.</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>Das Schaf hat die Ergebnisse gefressen. Wir müssen alles noch einmal spielen. Das stört niemanden.</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>Setz Piep in den Pokal.</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>„Mama“, sagt Piep. Einmal habe ich mir eine einzige echte Partie gewünscht. Dank dir kann ich sie gar nicht mehr zählen. Morgen um dieselbe Zeit, Spürnase?</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Königsbauernspiel</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Offenes Spiel</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>Parham-Angriff</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Mittelgambit</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Nordisches Gambit</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Königsgambit</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Wiener Partie</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Läuferspiel</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>Damiano-Verteidigung</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Lettisches Gambit</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Philidor-Verteidigung</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>Russische Verteidigung</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>Stafford-Gambit</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Ponziani-Eröffnung</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Schottische Partie</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Schottisches Gambit</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Dreispringerspiel</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Vierspringerspiel</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Italienische Partie</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Evans-Gambit</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>Ungarische Verteidigung</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>Zweispringerspiel im Nachzug</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>Fegatello-Angriff</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>Traxler-Gegenangriff</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Spanische Partie</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>Berliner Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>Spanisch, Abtauschvariante</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Sizilianische Verteidigung</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>Sizilianisch, Alapin-Variante</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>Geschlossener Sizilianer</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>Morra-Gambit</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>Sizilianisch, Najdorf-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>Sizilianisch, Drachenvariante</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Französische Verteidigung</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>Französisch, Vorstoßvariante</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>Französisch, Abtauschvariante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Caro-Kann-Verteidigung</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>Caro-Kann, Vorstoßvariante</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Skandinavische Verteidigung</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>Aljechin-Verteidigung</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Pirc-Verteidigung</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Moderne Verteidigung</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Nimzowitsch-Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>Damenbauernspiel</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Englund-Gambit</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Londoner System</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Colle-System</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Damengambit</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Angenommenes Damengambit</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Abgelehntes Damengambit</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Slawische Verteidigung</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Albins Gegengambit</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Holländische Verteidigung</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Indische Verteidigung</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Trompowsky-Angriff</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Budapester Gambit</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Benoni-Verteidigung</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Katalanische Eröffnung</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Nimzoindische Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>Damenindische Verteidigung</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>Königsindische Verteidigung</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Grünfeld-Verteidigung</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Englische Eröffnung</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Réti-Eröffnung</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>Bird-Eröffnung</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>Larsen-Eröffnung</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>Da versteckt sich jemand hinter dem Busch. Wer kann das sein?</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>Schau dir diese Figur an.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Probier diesen Zug.</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>Schau mal, %1!</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>Guter Zug, %1!</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>Dieser Zug hätte zum Schachmatt geführt.</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>Du hättest den König schlagen können.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Findest du einen besseren Zug?</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>Ja, das klappt!</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>Das ist ein sicherer Zug.</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>Das ist derselbe Zug.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Noch nicht.</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>Es gibt noch etwas Besseres.</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>Wohin könnte sie ziehen? Tippe noch einmal auf die Glühbirne, dann siehst du es.</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>Der Pfeil zeigt einen besseren Zug.</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>Besser geht es hier nicht.</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>Der Ärger hat schon vor diesem Zug angefangen.</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>Burg von %1</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>Schachurkunde</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>Du weißt, wie jede Figur zieht. Gut gemacht!</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>Du hast eine ganze Partie Schach gespielt. Gut gemacht!</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>Du hast zum ersten Mal matt gesetzt. Gut gemacht!</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Unterschrift</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>Ein erstes Schachspiel für Kinder und ihre Familien.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>Alle Einstellungen und Partien in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>Eine neue Partie für zwei Personen starten: %1.</translation>
    </message>
    <message>
        <source>id</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>Diese Sprache verwenden, bis Rookling beendet wird: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>Eine PGN- oder FEN-Datei zum Öffnen.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[Datei]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>Es lässt sich nur eine Partie öffnen: Geben Sie eine Datei oder --rules an.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>Es gibt keine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>Es gibt keine Anzeige für ein Fenster; starten Sie Rookling von einem Desktop aus.</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>Es gibt keine Sprache namens „%1“; zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir braucht den Namen eines Ordners.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>Es gibt keine Regeln namens „%1“; zur Wahl stehen %2.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>Schach für Kinder</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>Ein erstes Schachspiel für Kinder und ihre Familien</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>Schach;Kinder;Kinderschach;lernen;Rätsel;Brettspiel;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>Mit Rookling lernen Kinder von etwa 4 bis 10 Jahren Schach. Wer noch nicht lesen kann, findet mit Bildern und einem sprechenden Trainer den Weg: von Geschichten über jede Figur bis zu kleinen Spielen, Rätseln und ganzen Partien.</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>Kinder spielen miteinander oder gegen einen von acht Computerfreunden. Eltern wählen für jedes Kind die Hilfen aus. Alles funktioniert offline, ohne Konto, Werbung oder Tracking.</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>Nur wenn ein Erwachsener es erlaubt und nur während ein Kind einlädt, beitritt oder spielt, verbindet es sich mit einem anderen Rookling im lokalen Netzwerk. Dann sendet es unverschlüsselt ein Tierbild, die Regeln, Vorsprünge, Uhrenstände und Züge der Partie sowie sechs feste Sätze, aber nie einen Namen.</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>Wer darf noch rochieren?</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>König und Turm müssen auf ihren Startfeldern stehen.</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>Die Rochade ist auf der Seite „Eltern“ ausgeschaltet. Darum rochiert niemand.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>Was wollen wir spielen?</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1, Damenseite</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1, Königsseite</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Remis: unentschieden!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>Patt! Der König wird nicht angegriffen, aber sein Team kann nicht ziehen. Für ein Schachmatt müsste er auch angegriffen sein.</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>Mit so wenigen Figuren kann niemand mehr matt setzen.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>Beide Teams haben 75 Züge lang nichts geschlagen und keinen Bauern gezogen.</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>Genau dieselbe Stellung kam fünfmal vor.</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>Der König wurde geschlagen!</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>Ein Bauer hat die andere Seite erreicht!</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>Alle Figuren des anderen Teams sind geschlagen!</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>%1 kann nicht mehr ziehen.</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>Ein Team kann nicht mehr ziehen. Darum gewinnt niemand.</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>Fünf Aufgaben geschafft und fünf Kronen gewonnen!</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>Ein Team kann nicht mehr ziehen. Darum gewinnt, wer mehr Kronen hat.</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>Ein Team kann nicht mehr ziehen, und ihr habt beide gleich viele Kronen.</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>Genau dieselbe Stellung kam dreimal vor.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>Beide Teams haben 50 Züge lang nichts geschlagen und keinen Bauern gezogen.</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>%1 hat diese Partie aufgegeben.</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>Ihr habt euch auf ein Remis geeinigt.</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>Dieses Ergebnis wurde für die Partie aufgeschrieben.</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>Eine Uhr ist abgelaufen, aber das andere Team hat zu wenige Figuren, um jemals matt zu setzen.</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>%1 hat keine Zeit mehr. Dann gewinnt sogar eine einzige kleine Figur, wenn sie irgendwie matt setzen könnte.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 hat keine Zeit mehr.</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>Du darfst ein Remis verlangen.</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>Genau dieselbe Stellung ist dreimal vorgekommen. Du kannst auch weiterspielen.</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>Beide Teams haben seit 50 Zügen nichts geschlagen und keinen Bauern gezogen. Du kannst auch weiterspielen.</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>Ein Team hat aufgegeben, aber das andere hat zu wenige Figuren, um jemals matt zu setzen.</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>Guter Versuch, %1!</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Diesmal gewinnt %1.</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>Das ist %1!</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>Schachmatt! Der König wird angegriffen und hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>Gutes Spiel, %1!</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>Danke fürs Spielen, %1!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurra!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>Hipp, hipp, hurra!</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>Sogar Weltmeister verlieren mal.</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>Aus jeder Partie lernst du etwas.</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>Die Figuren sind bereit für die nächste Runde.</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>Die nächste Partie ist ein neuer Anfang.</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>Ich verliere auch mal, und ich wohne auf dem Brett!</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>Du hast eine Dame geschlagen!</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>Du hast einen Bauern ganz hinübergebracht!</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>Du hast ganz schön viele Figuren geschlagen!</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>Du hast lange durchgehalten!</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>Es wurden genug Figuren geschlagen!</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>Eine Figur hat die Zielfahne erreicht!</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>Niemand konnte die Dame fangen!</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>Wie immer</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Brett wenden</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Figurenkarten</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>Weniger Figuren</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>Ohne einen Turm</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>Ohne Dame</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>Ohne Dame und einen Turm</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>Ohne Dame und beide Türme</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>Ohne Dame, Türme und Springer</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards for both</source>
        <translation>Karten für beide</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1 und %n Sekunde pro Zug</numerusform>
            <numerusform>%1 und %n Sekunden pro Zug</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>Ihr zieht beide nur Figuren, die auf euren Karten sind.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1 darf das Brett %n-mal wenden und das andere Team übernehmen.</numerusform>
            <numerusform>%1 darf das Brett %n-mal wenden und das andere Team übernehmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1 hat %n Karte und zieht nur eine Figur, die darauf zu sehen ist.</numerusform>
            <numerusform>%1 hat %n Karten und zieht nur eine Figur, die darauf zu sehen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>%1 startet mit weniger Figuren, damit es fair ist.</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>%1 hat zuletzt oft gewonnen. Wollen wir das ausgleichen?</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>%1 hat trotzdem gewonnen. Wollen wir noch etwas mehr ausgleichen?</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n Chip zum Wenden des Bretts</numerusform>
            <numerusform>%n Chips zum Wenden des Bretts</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>Keine Chips mehr</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>In Gefahr brauchst du keine Karte!</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>Zieh eine davon: %1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>Im nächsten Zug kommt eine neue Karte.</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>Huiii! Rundherum!</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>Haltet eure Kronen fest!</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>Verkehrte Welt!</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>Jetzt ist den Bauern schwindelig!</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>%1 hat das Brett gewendet, und ihr habt die Teams getauscht. Jetzt zieht %2.</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>Psst! Du hast einen Chip.</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>Das andere Team ist jetzt viel größer. Du könntest das Brett wenden und es übernehmen.</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>%1 hat gewonnen! Versuchen wir es ohne Ausgleich?</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>%1 hat gewonnen! Versuchen wir es mit etwas weniger Hilfe?</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>Schau mal!</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>Kennst du das noch?</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>Schau hierher.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Probier diesen Zug.</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>Hier ist es.</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>Tippe auf das Feld im Rahmen.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>Folge dem Pfeil und wähle die Dame.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>Folge dem Pfeil und wähle den Turm.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>Folge dem Pfeil und wähle den Läufer.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>Folge dem Pfeil und wähle den Springer.</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Folge dem Pfeil.</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>Es gibt auch einen kürzeren Weg. Drück auf „Nochmal“ und such ihn.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>Ich kann ziehen</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>Gewinnt Punkte</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>Fairer Tausch</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>Verliert Punkte</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>Fang mit einer dieser Figuren an.</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>Fang mit dieser Figur an.</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>Tippe sie zuerst an. Tippe dann dorthin, wo sie hinsoll.</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>Das ist Schachmatt.</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>Dein König steht im Schach, und kein Zug kann ihn retten.</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>Das ist Patt.</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>Dein König steht nicht im Schach, aber keine Figur kann ziehen.</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>Das ist kein Schachmatt und auch kein Patt.</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>Für mehr Hilfe tippe noch einmal auf die Glühbirne.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>Und hier?</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>Noch eine Aufgabe!</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>Probier die leuchtende Figur.</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>Ich zeige es dir.</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>So geht das!</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>Jetzt probier du es.</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>So schreibt man das.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Weiter so.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>Zieh nicht auf die Kreuze: Das wäre Patt, und niemand würde gewinnen.</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>Lass dem anderen König ein freies Feld, sonst ist es Patt.</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>Schau genau hin: Du kannst jetzt gewinnen!</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>Ein Zug greift den König an und lässt ihm keinen Ausweg.</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>Du kannst den König fangen!</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>Mach die Falle zu!</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>Nach diesem Zug kann der König nicht mehr entkommen.</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>Schlag einen Helfer!</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>Ein König, der ganz allein ist, lässt sich leichter fangen.</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>Hol dir eine Dame!</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>Bring deinen Bauern Schritt für Schritt auf die andere Seite.</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>Bau einen Zaun!</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>Über die Linie, die deine Figur bewacht, kommt der König nicht.</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>Dräng ihn zurück!</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>Eine Figur hält den Zaun. Die andere drängt den König eine Reihe zurück.</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>Lauf weit weg!</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>Der König ist zu nah. Lass den Zaun stehen und zieh dorthin, wo er dich nicht erreicht.</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>Mach seine Wiese kleiner!</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>Rück deinen Zaun näher an den König. Du musst kein Schach geben.</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>Hol deinen König!</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>Dein Team braucht seine Hilfe. Bring ihn näher heran.</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>Warte auf ihn!</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>Lass deinen Zaun stehen. Dann muss der andere König ziehen.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Mach dich bereit!</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>Folge dem Pfeil auf ein besseres Feld.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Ein Rätsel</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>Beendete Partien: %L1. Gewonnen: %L2. Remis: %L3. Verloren: %L4.</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>Spielzeit einschließlich Übungen: %L1 Std. %L2 Min.</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>Erste beendete Partie</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>Erster Sieg im normalen Schach</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>Erster Sieg gegen %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1 Partien mit diesem Fehler in letzter Zeit: %L2.</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>Fehler kehren unter „Rätsel“ wieder, bis sie zweimal ohne Hilfe gelöst sind. Gelernt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>Am Holzbrett: Stellen Sie nur die Bauern auf und machen Sie ein Wettrennen. Wer zuerst die andere Seite erreicht, gewinnt.</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>Am Holzbrett: Spielen Sie eine Partie und tauschen Sie die Seiten, wann immer Ihr Kind es möchte.</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>Am Holzbrett: Stellen Sie einen König und einen Turm irgendwo auf. Ihr Kind sucht ein Feld, von dem ein Springer beide angreift.</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>Am Holzbrett: Zeigen Sie beide vor jedem Zug auf jede Figur, die einen König angreift.</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>Der eigene König wird matt gesetzt oder gerät in die Falle.</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>Am Holzbrett: Zielen Sie mit Dame und Läufer auf den Bauern vor dem Königsläufer und lassen Sie Ihr Kind Wege finden, ihn zu decken. Tauschen Sie dann.</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>Eine Figur dort stehen lassen, wo sie geschlagen werden kann.</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>Am Holzbrett: Fragen Sie beide laut, bevor Sie eine Figur loslassen: „Wer kann sie hier schlagen?“</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>Eine Figur übersehen, die zu gewinnen wäre.</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>Am Holzbrett: Lassen Sie ab und zu absichtlich eine Figur ungedeckt und jubeln Sie, wenn Ihr Kind es bemerkt.</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>Ein Schachmatt übersehen.</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>Am Holzbrett: Behalten Sie nur Ihren König und lassen Sie Ihr Kind ihn mit zwei Türmen fangen.</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>Trotz Vorsprung patt setzen.</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>Am Holzbrett: Spielen Sie mit dem König allein gegen König und Dame. Vor jedem Zug zeigt Ihr Kind auf ein Feld, auf das Ihr König noch ziehen kann.</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>In eine Gabel, eine Fesselung oder einen ähnlichen Trick hineinlaufen.</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>Eine Gabel, eine Fesselung oder einen ähnlichen Trick übersehen.</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>Den König dort stehen lassen, wo er geschlagen werden kann.</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>Übersehen, dass der andere König zu schlagen wäre.</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>Gewonnene Partien: %L1.</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>Remispartien: %L1.</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>Verlorene Partien: %L1.</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>Kann eine Partie zu Ende spielen.</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>Kann eine Partie gewinnen.</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>Kann im normalen Schach gewinnen.</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>Kann gegen %1 gewinnen.</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Beim Lernen</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>Nur Züge</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Vereinsregeln</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>Eigene Auswahl</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>Alle Hilfen.</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>Züge und Gefahren werden markiert.</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>Punkte zeigen die möglichen Züge.</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>Keine Hilfe, und „berührt, geführt“.</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>Wie viel Hilfe?</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>Eine Voreinstellung legt Hilfen und Regeln für dieses Profil fest. „Erste Schritte“ lässt En passant weg.</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>Für dieses Profil gilt: %1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>Eine Partie an diesem Computer übernimmt eine Änderung sofort, wenn die bisherigen Züge es zulassen.</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>Haben zwei Profile verschiedene Regeln, gelten die einfacheren.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>Ein Bauer darf einen Bauern schlagen, der gerade an ihm vorbeigezogen ist. Für Kinder unter 7 Jahren empfehlen wir, das auszuschalten.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>Der König und ein Turm dürfen einmal pro Partie zusammen ziehen.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Bilderbuch-Rochade</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>Kein Feld zwischen König und Turm darf angegriffen sein. Das ist etwas strenger als die offizielle Regel.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>Hilfen einzeln einstellen</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>Mögliche Züge zeigen</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>Punkte zeigen, wohin eine Figur ziehen kann, und der Trainer weist auf Sonderzüge und Wege aus dem Schach hin.</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>Meine bedrohten Figuren markieren</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>Leichte Beute markieren</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>Ein Stern markiert jede Figur, die die eigene Seite gewinnen könnte.</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>Warnen, wenn mein König in Gefahr ist</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>Bei „Fang den König“ sagt der Trainer Bescheid, wenn der eigene König angegriffen wird.</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>Vor riskanten Zügen nachfragen</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>Hilfe am Ende der Partie</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>Bei großem Vorsprung bietet der Trainer an, das Mattsetzen zu zeigen. Bei großem Rückstand bietet er einmal an, die Seiten zu tauschen.</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>Sagen, wenn ich gewinnen kann</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>Der Trainer sagt, wenn ein Matt in einem Zug möglich ist, aber nicht, wo.</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>Züge zurücknehmen</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>So viele Züge dürfen mit diesem Profil pro Partie zurückgenommen werden.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>So viele Tipps gibt es für dieses Profil pro Partie.</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>Immer in eine Dame umwandeln</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>Ein Bauer, der die andere Seite erreicht, wird ohne Nachfrage zur Dame.</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>Berührt, geführt</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>Eine aufgenommene Figur muss gezogen werden, wenn sie ziehen kann.</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>Stimme und Hand</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>„Erste Schritte“ schaltet die ersten beiden ein. Die anderen Voreinstellungen lassen sie, wie sie sind.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>Der Trainer liest alles von sich aus vor.</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>Den Weg zeigen</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>Eine Hand zeigt auf den nächsten Schritt, und Schaltflächen sagen, wie sie heißen.</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>Freunde sprechen</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>Ein Computerfreund sagt Hallo und ab und zu ein paar nette Worte.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>Jede Figur, die die Gegenseite gewinnen könnte, schaut ängstlich.</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>Über einem riskanten Feld schaut die Figur ängstlich. Der Trainer fragt einmal pro Zug nach, und nur, wenn es um König, Dame oder Partie geht.</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>Du hast seit fünf Partien kein Matt übersehen. Soll ich dir nicht mehr verraten, wenn es eins gibt?</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>Du hast seit fünf Partien keine leichte Beute übersehen. Sollen wir die Sterne wegräumen?</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>Ich musste dich seit fünf Partien nicht mehr bremsen. Soll ich vor riskanten Zügen nicht mehr nachfragen?</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>Du passt seit fünf Partien gut auf deine Figuren auf. Willst du selbst auf Gefahren achten?</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>Du weißt, wie jede Figur zieht. Sollen wir die Punkte wegräumen?</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>Du wirst richtig stark!</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>Hilfe behalten</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>Das kann ich allein</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>Ohne Schachgebot. Fang den König und gewinne!</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>Das ganze Spiel, mit Trainer.</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>Kleine Spiele</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Regelbuch</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Meine Reise</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielplatz</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Rätsel %L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>Schlag sie alle! Nur du ziehst.</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>Hier ist eine Partie zum Anschauen.</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>Finde den besten Zug!</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>Finde das Schachmatt!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Setze in zwei Zügen matt!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Setze in drei Zügen matt!</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>Finde den Weg zum Schachmatt!</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>Wie würdest du hier weiterspielen?</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>Schau dir dieses Brett an.</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>Wer bekommt diese Rätsel?</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>Alle mit einem Häkchen finden sie unter „Rätsel“.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Rätselblatt</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>Ansehen oder weiterspielen</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>Für eine andere Familie exportieren</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>Rätsel %L1 bis %L2, danach die Lösungen. Seiten: %L3.</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>Die nächsten Rätsel</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>Die Rätsel dieser Sammlung sind beschädigt. Bitte die Datei der Lehrkraft noch einmal öffnen.</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>Nur ein Erwachsener nimmt Hausaufgaben weg.</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>„Rätsel“ ist für %1 ausgeblendet. Ein Erwachsener kann es unter „Kinder“ wieder einblenden.</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1 (Rätsel)</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>Gehen Sie „%1“ gemeinsam durch.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>Die nächste Station der Reise ist „%1“.</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>Der Lernweg ist geschafft. Spielen Sie gemeinsam eine ganze Partie.</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>Das nächste Thema unter „Rätsel“ ist „%1“.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>Die nächste Station der Reise ist „%1“. Sie beginnt mit einer Geschichte.</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>Partien zwischen zwei Computern erlauben?</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>Vielleicht fragt auch Ihr System nach dem Netzwerkzugriff. Unter „Eltern“ können Sie das wieder ausschalten.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>Partien zwischen zwei Computern muss ein Erwachsener erlauben.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Bitte hol einen Erwachsenen.</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>Rookling verbindet sich mit einem anderen Rookling in Ihrem eigenen Netzwerk, und nur während Ihr Kind einlädt, beitritt oder spielt. Es gibt kein Konto und keinen Server.</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>Gesendet werden das Tierbild Ihres Kindes, die Regeln, Vorsprünge, Uhrenstände und Züge der Partie sowie sechs feste Sätze. Es wird kein Name gesendet, und niemand kann Ihrem Kind eigene Texte schreiben.</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>Nichts wird verschlüsselt. Andere im selben Netzwerk könnten diese Daten also sehen.</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>Dieser Rookling-Installation fehlt der Teil, der sich mit anderen Computern verbindet. Eine Neuinstallation sollte helfen.</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Luftballon</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Regenschirm</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Guter Zug!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>O nein!</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>Lass mich überlegen.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>Die beiden Computer haben sich nicht verstanden.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>Der andere Computer hat eine andere Version von Rookling. Bitte einen Erwachsenen, auf beiden die gleiche zu installieren.</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>Eine Nachricht zwischen den Computern war zu groß.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Es kamen zu viele Nachrichten auf einmal.</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>Das waren nicht die richtigen Bilder. Dein Freund hat jetzt drei neue. Schau noch einmal!</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>Dreimal hat es nicht gepasst, darum ist der Tisch jetzt zu. Dein Freund kann dich noch einmal einladen.</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>An diesem Tisch sitzt schon jemand anderes.</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>Dein Freund möchte gerade nicht spielen.</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>Es kam ein Zug, den die Regeln nicht erlauben.</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>Es kam ein Zug von jemandem, der nicht dran war.</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>Auf dem anderen Computer läuft nicht die Partie, die ihr ausgemacht habt.</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>Ich suche %1.</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>Deine Partie geht nicht verloren. Sie geht weiter, wenn sie auf beiden Computern offen ist und die zwei sich finden.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 hat den Tisch verlassen.</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>Deine Partie geht nicht verloren. Du kannst warten oder sie an einem anderen Tag zu Ende spielen.</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>Dieser Computer kann gerade keinen Tisch öffnen. Vielleicht hilft es, andere Rookling-Fenster zu schließen.</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>Rums!</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>Vorsicht!</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>Dieses Feld ist bewacht. Dort könnte deine Figur geschlagen werden.</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>Eine Sackgasse!</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>Von dort erreichst du nicht mehr alles, was noch übrig ist.</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>Noch kein Schach.</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>Nach diesem Zug greift niemand den König an.</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>Das ist auch sicher!</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>Aber such diesmal einen anderen Ausweg.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Fast!</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>Das ist Schach, aber der König kann wegziehen.</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>Das ist Schach, aber eine Figur kann es blocken.</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>Das ist Schach, aber deine Figur kann geschlagen werden.</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>Der König hält durch.</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>Nach dieser Antwort klappt das Matt nicht mehr rechtzeitig.</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>Schau noch einmal.</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>Ein anderer Zug gewinnt mehr.</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>Noch nicht sicher.</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>Eine deiner Figuren ist immer noch in Gefahr.</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>Noch nicht gedeckt.</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>Die Figur soll hier stehen bleiben, und eine andere soll sie decken.</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>Das ist ein anderer Zug.</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>Bei der Rochade macht der König zwei Schritte zur Seite.</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>Dein Bauer schlägt, indem er hinter den anderen Bauern zieht.</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>Wähle diesmal die Dame.</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>So gibt es keine Dame.</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>Dein Bauer käme nicht rechtzeitig und sicher ans Ziel.</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>Probier eine andere Figur.</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>Der Rahmen zeigt, wer ziehen soll.</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>Probier ein anderes Feld.</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>Der Rahmen zeigt, wohin es geht.</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>Dieses Feld heißt %1.</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>Die Buchstaben stehen unten, die Zahlen an der Seite.</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>Da nicht.</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>Das ist nicht das leere Feld, auf dem diese Figur startet.</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>Such ein helles Feld in einer Ecke nah bei dir.</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>Eine Dame zählt 9 Punkte, ein Turm 5, ein Läufer oder Springer 3 und ein Bauer einen Punkt.</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>Von diesem Feld aus greift niemand deinen König an.</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>Auf diesem Feld ist keine deiner Figuren in Gefahr.</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>Dein König steht im Schach.</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>Der gepunktete Pfeil zeigt, wer ihn angreift.</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>Dein König steht nicht im Schach.</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>Niemand greift das Feld an, auf dem er steht.</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>Du kannst noch ziehen.</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>Der Pfeil zeigt einen Zug, der noch geht.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Es gibt keinen Zug mehr.</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>Dein König hat kein sicheres Feld, und niemand kann ihm helfen.</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>Dieser Zug ist erlaubt.</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>Keine Regel spricht hier dagegen.</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>So gewinnst du Punkte.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>Du bekommst mehr, als du hergibst.</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>Das ist ein fairer Tausch.</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>Beide bekommen gleich viele Punkte.</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>So verlierst du Punkte.</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>Das andere Team schlägt zurück und bekommt mehr als du.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>Dieser Zug geht hier nicht.</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>Der Bauer entwischt.</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>Dein König muss ins Quadrat des Bauern ziehen.</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>Die Könige sollen sich gegenüberstehen, mit einem Feld dazwischen.</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>Du hast mehr Angreifer.</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>Zähl die Pfeile von jedem Team.</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>Die Figur hat genug Beschützer.</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>Dein König holt den Bauern ein.</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>Er kann ins Quadrat des Bauern ziehen.</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>Dein König kommt nicht ins Quadrat des Bauern.</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>Der Pfeil zeigt, wie das andere Team antworten würde.</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>Dieses Rätsel hat eine andere Lösung.</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>Dort kann deine Figur nichts schlagen.</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>Von dort greift sie den König nicht an.</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>Das ist Schach!</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>Aber der König ist noch zu retten. Probier ein anderes Feld.</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>Da ist etwas im Weg.</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>Die Rochade hat ein eigenes Zeichen.</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>Zuerst kommt, wer schlägt, dann ein Kreuz und dann das Feld.</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>Ein Bauer hat keinen Buchstaben. Du schreibst nur sein neues Feld.</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>Zuerst kommt der Buchstabe der Figur und dann ihr neues Feld.</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>Der Pfeil zeigt einen starken Zug, den die anderen immer noch machen könnten.</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>Probier einen anderen Weg.</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>So kommst du nicht rechtzeitig und sicher zum Rahmen.</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>Nach diesem Schach ist die Drohung immer noch da.</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>Das ist kein Remis.</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>Nach dieser Antwort geht die Partie weiter, und du stehst immer noch schlecht.</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>Ein großer Buchstabe nennt die Figur, und am Ende steht ihr neues Feld.</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>Der gepunktete Pfeil zeigt den Zug, den man so schreibt.</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>Finde deinen Bauern, den unterwegs kein fremder Bauer aufhalten oder schlagen kann.</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>bauer</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>springer|pferd|rössl|gaul</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>läufer|laeufer</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>turm|türm</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame|königin|koenigin</translation>
    </message>
    <message>
        <source>king</source>
        <translation>könig |könig,|könig:|koenig |mit dem könig|mit meinem könig</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>schlägt|schlaegt|schlage|schlag |schlug|geschlagen|nimmt|nehme|genommen</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>rochade|rochier</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>kurz|kleine |königsflügel|königsseite</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>lang|große |grosse |damenflügel|damenseite</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>nicht |statt |anstatt|anstelle</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>nimm dir zeit|bis bald|lange nicht|kurze frage</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>Team Honig</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>Team Pflaume</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>%1 spielt mit den weißen Figuren!</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>%1 spielt mit den schwarzen Figuren!</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>%1 spielt für Team Honig!</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>%1 spielt für Team Pflaume!</translation>
    </message>
    <message>
        <source>N B R Q K</source>
        <extracomment>The letters on a score sheet for knight, bishop, rook, queen and king, in this order, with spaces between.</extracomment>
        <translation>S L T D K</translation>
    </message>
</context>
<context>
    <name>OfferRemarks</name>
    <message>
        <source>%1, is that all right with you?</source>
        <translation>%1, bist du einverstanden?</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>%1 möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>%1 möchte ein Remis. Dann gewinnt niemand und verliert niemand.</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>%1 möchte eine neue Partie anfangen.</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>Tippe auf deiner Karte auf das Häkchen oder das Kreuz.</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>Wir fragen %1.</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>Warten wir auf die Antwort.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 möchte weiterspielen.</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>Mach weiter! Es kann noch viel passieren.</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>%1, möchtest du aufgeben?</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>Dann ist diese Partie zu Ende.</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>Ja, zurücknehmen</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Ja, Remis</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>Ja, neue Partie</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>Siege bisher: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>Remis: %L1.</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>weißer Bauer</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>weißer Springer</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>weißer Läufer</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>weißer Turm</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>weiße Dame</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>weißer König</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>schwarzer Bauer</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>schwarzer Springer</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>schwarzer Läufer</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>schwarzer Turm</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>schwarze Dame</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>schwarzer König</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>Tu, was deine Karte zeigt, dann bekommst du eine Krone. Mit fünf Kronen gewinnst du.</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>Bring einen Bauern auf die andere Seite oder schlag das ganze andere Team.</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>Treib den anderen König in die Falle, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>Fang den anderen König, dann gewinnst du. Und pass auf deinen auf!</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>Dein König wird angegriffen. Schlag den Angreifer, blocke ihn oder zieh weg.</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>Zwei Figuren greifen deinen König gleichzeitig an. Darum muss er ziehen.</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>Ein Springer greift deinen König an. Weil er springt, kannst du dieses Schach nicht blocken.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Schach!</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>Du kannst den Angreifer schlagen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blocken</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>Du kannst dem Angreifer eine Figur in den Weg stellen.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Wegziehen</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>Dein König kann auf ein sicheres Feld ziehen.</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>Pass auf!</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>Dein König könnte geschlagen werden. Kannst du ihn retten?</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>Du kannst rochieren!</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>Zieh deinen König zwei Felder auf den Turm zu. Dann hüpft der Turm über ihn.</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>Das war die Rochade!</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>Der König hat zwei Schritte gemacht, und der Turm ist über ihn gehüpft. Alles in einem Zug!</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>Du kannst en passant schlagen!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>Dieser Bauer ist an deinem vorbeigesaust. Nur jetzt darfst du ihn auf dem Feld schlagen, das er übersprungen hat.</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>Das war en passant!</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>Saust ein Bauer mit einem Doppelschritt an einem anderen vorbei, kann er auf dem übersprungenen Feld geschlagen werden.</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>Das war eine Umwandlung!</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>Erreicht ein Bauer die andere Seite, wird er zu einer Dame, einem Turm, einem Läufer oder einem Springer.</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>Weiß rochiert, der König steht auf %1.</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>Schwarz rochiert, der König steht auf %1.</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>Gezogen: %1, von %2 nach %3.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>Geschlagen: %1.</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>Neue Figur: %1.</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>Schlag das ganze andere Team, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>Fang alle Bauern. Lass keinen auf deine Seite kommen!</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>Der Zug ist zurückgenommen.</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>Auf zur Zielfahne!</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>Lass dich nicht fangen! Halte noch einen Zug durch.</numerusform>
            <numerusform>Lass dich nicht fangen! Halte noch %n Züge durch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>Lauf weg!</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>Schlag noch eine Figur, dann gewinnst du!</numerusform>
            <numerusform>Schlag noch %n Figuren, dann gewinnst du!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>Dein Zug ist fertig für die Post!</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>Deine Einladung ist fertig!</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>Bitte hol einen Erwachsenen, der den Brief an %1 schickt.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Wir warten auf %1.</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>Die Post braucht manchmal ein Weilchen. Bis sie kommt, kannst du etwas anderes spielen.</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>%1 hat gezogen!</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>Jetzt bist du dran. Lass dir so viel Zeit, wie du magst.</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>Dein Zug gegen %1</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>An %1 senden</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>%1 zieht von %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>%1 lädt dich zu einer Partie per Post ein: %2.</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>Die Partie ist zu Ende, und %1 gewinnt.</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>Die Partie endet remis.</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>Du bist dran, %1! Antworte mit deinem Zug oder füge diesen Text in Rookling ein.</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>Das passt nicht zu Ihrer Partie: Zug %L1 ist anders. Senden Sie Ihren Brief noch einmal.</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>Hier steht ein Zug, bei dem %1 nicht an der Reihe ist. Beide Seiten machen abwechselnd je einen Zug.</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>Die Partie mit %1 ist schon zu Ende.</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>Hier steht, dass %1 gewonnen hat, aber das Brett zeigt das nicht.</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>Diese Antwort von %1 haben Sie schon bekommen.</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>Das ist Ihr eigener Brief an %1. Er enthält keine Antwort.</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>Das ist ein alter Brief. Die Partie mit %1 ist inzwischen weitergegangen.</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>Hier steht kein Zug.</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>Das stammt nicht aus der Partie mit %1.</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>%1 gibt auf.</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>%1 bietet ein Remis an.</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>Dieser Zug ist nach den Regeln dieser Partie nicht möglich.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>Der Zug %1 ist in dieser Stellung nicht möglich.</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>%1 passt auf mehr als einen Zug. Fragen Sie nach dem Startfeld.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>Der Zug %1 gibt nicht an, in welche Figur der Bauer umgewandelt wird.</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>Die Zugnummern passen nicht zu dieser Partie.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>„%1“ ist kein Zug.</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>Dieser Brief ist beschädigt oder unvollständig. Lassen Sie ihn sich noch einmal schicken.</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>Wurde hier eine falsche Antwort eingegeben, öffnen Sie die Partie und wählen Sie „Mehr“ und dann „Antwort zurücknehmen“.</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>Das passt auf mehr als einen Zug. Zieh die Figur auf diesem Brett.</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>Ich finde darin keinen Zug, den %1 jetzt spielen könnte. Zieh die Figur auf diesem Brett.</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>Gut überlegt!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurra!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Wunderbar!</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>Du hast die Figur mit einem Zug geschlagen.</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>Du hast alle geschlagen, auf dem kürzesten Weg.</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>Du bist auf kein bewachtes Feld getreten.</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>Du hast den kürzesten Weg gefunden.</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>Dein kleiner Bauer hat matt gesetzt.</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>Dein Springer ist herbeigehüpft, und der König hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>Dein Läufer gibt Schach, und der König hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>Dein Turm gibt Schach, und der König hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>Deine Dame gibt Schach, und der König hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>Schachmatt!</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>Du hast die Figur geschlagen, die Schach gegeben hat.</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>Dein König ist aus dem Schach gegangen.</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>Du hast das Schach geblockt.</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>Du hast den König angegriffen. Das ist Schach!</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>Du hast die Gefahr gesehen, und jetzt sind deine Figuren sicher.</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>Du hast die Gefahr gesehen und zuerst zugeschlagen.</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>Du hast einen Freund geholt, der deine Figur deckt.</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>Du hast rochiert. König und Turm haben zusammen gezogen!</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>Du hast den Bauern im Vorbeisausen erwischt.</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>Dein Bauer ist jetzt eine Dame.</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>Du hast das Schachmatt kommen sehen und es verhindert.</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>Dein König steht im Quadrat, also holt er den Bauern ein.</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>Auge in Auge! Jetzt kommt der andere König nicht vorwärts.</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>Deine Figur ist draußen und kann mitspielen.</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>Eine Gabel! Du hast zwei Figuren auf einmal angegriffen.</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>Ein Spieß! Du hast die hintere Figur gewonnen.</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>Eine Fesselung! Diese Figur konnte nicht weglaufen.</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>Ein Abzugsangriff! Eine Figur hat der anderen den Weg frei gemacht.</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>Du hast den Beschützer weggeräumt und seinen Freund geschlagen.</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>Du hast die Figur entdeckt, die niemand gedeckt hat.</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>Du hast mehr bekommen, als du hergegeben hast.</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>Du weißt, wo diese Figur startet.</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>Du hast die Figur gefunden, die am meisten wert ist.</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>Du hast die Figur gefunden, die Schach gibt.</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>Du hast die Gefahr entdeckt.</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>Du hast es gefunden.</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>Du hast die Lösung gefunden.</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>Du hast deinen eigenen Weg gefunden, und der klappt auch.</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>Du hast alle gefunden.</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>Schachmatt! Der König hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>Jetzt können die anderen nicht mehr gewinnen. Du hast dich ins Remis gerettet!</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>Du hast den Zug gelesen und gespielt.</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>Deine Figur hat ein gutes Feld erreicht.</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>Gefangen! Diese Figur konnte nirgends hin.</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>Du hast den Beschützer weggelockt und seinen Freund geschlagen.</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>Ein Doppelschach! Der König musste ziehen.</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>Ein Zwischenzug! Du hast nicht gleich zurückgeschlagen, und das hat sich gelohnt.</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>Den hält kein Bauer auf.</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>Alle Aufgaben sind geschafft!</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>Zu diesen Figuren passt keine Karte.</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>Zieh einmal mit einem Bauern.</numerusform>
            <numerusform>Mach %n Züge mit einem Bauern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>Zieh einmal mit einem Springer.</numerusform>
            <numerusform>Mach %n Züge mit einem Springer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>Zieh einmal mit einem Läufer.</numerusform>
            <numerusform>Mach %n Züge mit einem Läufer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>Zieh einmal mit einem Turm.</numerusform>
            <numerusform>Mach %n Züge mit einem Turm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>Zieh einmal mit deiner Dame.</numerusform>
            <numerusform>Mach %n Züge mit deiner Dame.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>Zieh einmal mit deinem König.</numerusform>
            <numerusform>Mach %n Züge mit deinem König.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>Schlag mit einem Bauern.</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>Schlag mit einem Springer.</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>Schlag mit einem Läufer.</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>Schlag mit einem Turm.</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>Schlag mit deiner Dame.</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>Schlag einen Bauern.</numerusform>
            <numerusform>Schlag %n Bauern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>Schlag einen Springer.</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>Schlag einen Läufer.</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>Bring einen Bauern in die andere Hälfte.</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>Bring einen Springer in die andere Hälfte.</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>Bring einen Läufer in die andere Hälfte.</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>Bring einen Turm in die andere Hälfte.</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>Bring deine Dame in die andere Hälfte.</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>Bring einen Springer in die Mitte.</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>Bring einen Läufer in die Mitte.</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>Bring einen Turm in die Mitte.</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>Bring deine Dame in die Mitte.</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>Eine Krone für %1!</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>Eine neue Karte für %1!</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>Hier ist deine Karte, %1.</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>Das ist die Karte für %1.</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>Partie %1, Zeile %2</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>Ein Ergebnis in der Datei passte nicht zu seiner Partie und wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>Die Höchstgröße von %1 MiB ist überschritten.</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>Darin steht keine Schachpartie und keine Stellung. Rookling liest PGN und FEN als reinen Text.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Einlesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>Die Varianten sind tiefer verschachtelt als die erlaubten %L1 Ebenen.</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>Die Partie hat mehr als die erlaubten %L1 Halbzüge.</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>Die Partie hat mehr als die erlaubten %L1 PGN-Tags.</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>Das PGN-Tag %1 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>Der Kommentar „%1“ wird nicht mit } geschlossen.</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Eine Variante beginnt mit ( und wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>Eine Variante endet mit ), wurde aber nicht geöffnet.</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>Rookling spielt die Schachvariante „%1“ nicht.</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>Rookling kennt die Regeleinstellung „%1“ nicht.</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>„%1“ ist kein Zug. Ein Kommentar gehört in geschweifte Klammern.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>Der Zug %1 ist in dieser Stellung nicht möglich.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>Der Zug %1 ist mehrdeutig: Er passt auf mehr als einen Zug.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>Der Zug %1 gibt nicht an, in welche Figur der Bauer umgewandelt wird.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>Der Zug %1 ist mehrdeutig: Die Figurenbuchstaben passen zu mehr als einer Sprache.</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>Mit dem Zug %1 setzt eine Seite aus. Das geht nur in einer Variante.</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>Die Zugnummern machen einen Sprung, vor %1 fehlen also Züge.</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>Eine FEN hat vier bis sechs Teile, „%1“ aber nicht.</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>Das Brett einer FEN hat acht Reihen, „%1“ aber nicht.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>Die Reihe „%1“ dieser FEN hat nicht acht Felder.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>Die Reihe „%1“ dieser FEN enthält etwas, das weder Figur noch Zahl ist.</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>Die Seite am Zug ist in einer FEN w oder b, nicht „%1“.</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>Für die Rochade stehen in einer FEN - oder Buchstaben aus KQkq, nicht „%1“.</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>Für en passant steht in einer FEN - oder ein Feld, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>„%1“ kann nicht die Halbzugzahl einer FEN sein.</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>„%1“ kann nicht die Zugnummer einer FEN sein.</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>Diese Stellung lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Die Buchstaben sind vielleicht falsch, weil die Datei nicht in Unicode vorliegt. Speichern als UTF-8 behebt das.</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Namen und Kommentare sind vielleicht falsch, weil die Datei nicht in Unicode vorliegt. Speichern als UTF-8 behebt das.</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>Semikolons wurden als Trennzeichen zwischen Zügen gelesen, nicht als Beginn eines Kommentars.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>Die Stellung gibt nicht an, wer am Zug ist. Darum beginnt Weiß.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>Die Stellung gibt nicht an, wer am Zug ist. Darum beginnt Schwarz.</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>„%1“ wurde nicht in die Partie übernommen.</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>Die Figurenbuchstaben wurden als die einer anderen Sprache gelesen (%1). %2 bedeutet also %3.</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>Ein Name oder die Notizen sind zu lang, darum wurde ein Teil weggelassen.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>Dieser Zug setzt matt!</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>Dieser Zug schlägt den König!</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>Dieser Zug gewinnt die Partie!</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>Dieser Zug erfüllt deine Karte.</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>Dieser Zug hilft dir bei deiner Karte.</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>Dieser Zug führt zum Sieg.</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>Dein König ist in großer Not. Mit diesem Zug hält er am längsten durch.</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>Dieser Zug verhindert ein Schachmatt.</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>Dieser Zug stoppt einen Bauern, bevor er die andere Seite erreicht.</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>Dieser Zug rettet deinen König.</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Dieser Zug gewinnt %1.</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Dieser Zug schlägt %1. Du bekommst mehr, als du hergibst.</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>Mit diesem Zug schlägst du zurück und holst dir %1.</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>Dieser Zug holt deinen König aus dem Schach.</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>Dieser Zug macht aus deinem Bauern eine stärkere Figur.</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>Dieser Zug rettet %1.</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>Diese Rochade bringt deinen König in Sicherheit.</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>Dieser Zug ist ein fairer Tausch.</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>Dieser Zug bringt %1 ins Spiel.</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>Dieser Zug gibt Schach.</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>Dieser Zug bringt einen Bauern in die Mitte.</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>Von dort kann dein König deinen Bauern sicher auf die andere Seite begleiten.</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>Dieser Zug bringt einen Bauern näher zur anderen Seite.</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>Das ist hier einer der besten Züge.</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>Schachmatt auf der Grundreihe! Die eigenen Figuren sperren den König ein.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Eine Gabel!</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>Dein Bauer greift %1 und %2 auf einmal an!</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>Dein Springer greift %1 und %2 auf einmal an!</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>Dein Läufer greift %1 und %2 auf einmal an!</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>Dein Turm greift %1 und %2 auf einmal an!</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>Deine Dame greift %1 und %2 auf einmal an!</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>Dein König greift %1 und %2 auf einmal an!</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>Ein Spieß!</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>Wenn diese Figur zur Seite geht, kannst du %1 schlagen.</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>Eine Fesselung!</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>Diese Figur steckt fest, weil sie %1 abschirmt.</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>Ein Abzugsangriff! Dieser Zug macht den Weg frei.</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>Dieser Zug räumt die Figur weg, die %1 deckt.</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>Dein Bauer droht matt zu setzen!</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>Dein Springer droht matt zu setzen!</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>Dein Läufer droht matt zu setzen!</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>Dein Turm droht matt zu setzen!</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>Deine Dame droht matt zu setzen!</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>Ein Schritt deines Königs, und es wäre Schachmatt!</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>Der König ist auf der Grundreihe eingesperrt.</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>Das andere Team könnte dann nicht mehr ziehen. Das ist Patt, und niemand gewinnt.</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>Nach diesem Zug hat das andere Team eine starke Antwort. Du würdest mehr verlieren als gewinnen.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>Nach diesem Zug könnte dein König ins Schachmatt gejagt werden.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>Nach diesem Zug könnte dein König gejagt und gefangen werden.</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>Nach diesem Zug könnte dein König in der Falle sitzen, ohne jeden Ausweg!</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>Nach diesem Zug könnte der Bauer der anderen matt setzen!</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>Nach diesem Zug könnte der Springer der anderen matt setzen!</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>Nach diesem Zug könnte der Läufer der anderen matt setzen!</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>Nach diesem Zug könnte der Turm der anderen matt setzen!</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>Nach diesem Zug könnte die Dame der anderen matt setzen!</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>Nach diesem Zug könnte das andere Team matt setzen!</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>Dein König ist auf der Grundreihe eingesperrt.</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>Dein König kann nirgendwohin fliehen.</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>Nach diesem Zug könnte dein Bauer geschlagen werden.</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>Nach diesem Zug könnte dein Springer geschlagen werden.</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>Nach diesem Zug könnte dein Läufer geschlagen werden.</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>Nach diesem Zug könnte dein Turm geschlagen werden.</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>Nach diesem Zug könnte deine Dame geschlagen werden.</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>Nach diesem Zug könnte dein König geschlagen werden!</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>Nach diesem Zug könnte eine Gabel %1 und %2 auf einmal angreifen.</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>Nach diesem Zug könnte ein Spieß %1 verjagen und %2 gewinnen.</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>Nach diesem Zug könnte eine Fesselung %1 festhalten.</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>Nach diesem Zug könnte eine Figur zur Seite gehen, sodass eine andere %1 angreift.</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>Nach diesem Zug könnte das andere Team die Figur schlagen, die %1 deckt.</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>Nach diesem Zug könnte das andere Team mit Matt drohen, und die Rettung würde dich eine Figur kosten.</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>Dein Bauer greift %1 an.</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>Dein Springer greift %1 an.</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>Dein Läufer greift %1 an.</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>Dein Turm greift %1 an.</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>Deine Dame greift %1 an.</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>Dein König greift %1 an.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>den Bauern</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>den Springer</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>den Läufer</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>den Turm</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>die Dame</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>den König</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>deinen Bauern</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>deinen Springer</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>deinen Läufer</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>deinen Turm</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>deine Dame</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>deinen König</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>Nach diesem Zug könnte ein Bauer des anderen Teams die Ziellinie erreichen und gewinnen!</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>Nach diesem Zug könnte deine letzte Figur geschlagen werden!</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>Nach diesem Zug könnte das andere Team sofort gewinnen!</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>Fang mit diesem Zug an, dann setzt du in %n Zug matt.</numerusform>
            <numerusform>Fang mit diesem Zug an, dann setzt du in %n Zügen matt.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>Nach dem Tausch sind nur noch Könige und Bauern übrig, und du liegst weit vorn.</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>Das ist ein Freibauer: Kein Bauer kann ihn aufhalten. Schieb ihn weiter!</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>Dieser Zug versperrt dem Freibauern der anderen den Weg.</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>Dieser Zug befreit %1 aus einer Fesselung.</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>Dein Turm bekommt eine Linie, auf der keiner deiner Bauern im Weg steht.</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>Dein Turm stürmt in die Reihe, in der die Bauern der anderen starten.</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>Dieser Zug deckt %1.</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>Dieser Zug bringt %1 auf ein Feld, das niemand angreift.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>Es sind nur noch wenige Figuren da. Darum kann dein König in die Mitte kommen und helfen.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>Es sind nur noch wenige Figuren da. Darum kann dein König auf diesen Bauern zugehen.</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>Dieser Zug macht Platz für %1.</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>Von dort zielt deine Figur auf ein Feld neben dem König der anderen.</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>Dieser Zug öffnet deinem König einen Ausweg von der Grundreihe.</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>Von dort erreicht deine Figur mehr Felder.</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>Dein König geht einer Figur der anderen aus dem Weg, die in seine Richtung schaut.</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>Dein Bauer hält %1 von einem Feld fern.</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>Der König der anderen wird angegriffen!</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>Fang mit diesem Zug an.</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>Am Ende wird aus deinem Bauern eine stärkere Figur.</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>Am Ende schlägst du %1 und bekommst mehr, als du hergibst.</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>Am Ende gewinnst du %1.</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>Danach kommt eine Gabel.</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>Danach kommt ein Spieß.</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>Danach kommt eine Fesselung.</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>Danach kommt ein Abzugsangriff.</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>Danach kommt ein Doppelschach.</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>Bald kann eine Figur der anderen nirgendwo mehr hin.</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>Bald ist eine Figur der anderen nicht mehr gedeckt.</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>Ein Doppelschach! Zwei Figuren greifen den König an. Darum muss er ziehen.</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>Die Figur, die %1 deckt, wird weggelockt.</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>Dieser Zug fängt %1 ein. Die Figur kann auf kein sicheres Feld fliehen.</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>Dieser Zug deckt %1. Vorher war diese Figur nicht gedeckt.</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>Diese Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>Du kannst noch einmal spielen oder dir die Züge ansehen.</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>Da steht niemand.</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>Wähle zuerst eine deiner eigenen Figuren.</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>Diese Figur muss warten.</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>Hier spielen wir ohne Rochade.</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>Dein König macht immer nur einen Schritt.</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>Dort ist es zu spät für die Rochade.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>Für die Rochade brauchst du einen König und einen Turm, die noch nie gezogen haben.</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>Da steht jemand dazwischen.</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>Für die Rochade müssen die Felder zwischen deinem König und deinem Turm leer sein.</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>Dein König wird angegriffen!</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>Er kann erst rochieren, wenn er in Sicherheit ist.</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>Dieser Weg ist nicht sicher.</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>Du kannst nicht rochieren, solange das andere Team dieses Feld angreift.</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>Die Figur gehört zu deinem Team!</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>Zwei Figuren passen nicht auf ein Feld. Probier ein anderes.</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>Jetzt nur noch ein Schritt.</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>Zwei Schritte darf ein Bauer nur bei seinem allerersten Zug machen.</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>Dein Bauer ist blockiert.</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>Bauern können nicht geradeaus schlagen. Sie schlagen einen Schritt schräg nach vorn.</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>Hier spielen wir ohne en passant.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>Ein Bauer geht nur schräg, um eine Figur zu schlagen, die dort steht.</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>Dieser Bauer ist entwischt.</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>En passant kannst du nur gleich nach dem Doppelschritt des anderen Bauern schlagen.</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>Da gibt es nichts zu schlagen.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>Ein Bauer geht nur zum Schlagen schräg. Sonst geht er geradeaus.</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>Diese Figur zieht anders.</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>Da steht jemand im Weg.</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>Nur Springer können über andere Figuren springen.</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>Dein König hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>Jedes Feld, auf das er ziehen könnte, wird angegriffen. Probier eine andere Figur.</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>Dieses Feld ist nicht sicher!</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>Dort stünde dein König im Schach. Such ihm ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>Zuerst braucht dein König Hilfe!</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>Er steht im Schach, und diese Figur kann ihn nicht retten. Probier eine andere.</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>Er stünde immer noch im Schach. Schlag, blocke oder zieh weg.</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>Probieren wir das noch einmal.</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>Ein Bauer wird erst auf der letzten Reihe zu einer anderen Figur.</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>Ein Bauer geht geradeaus und schlägt einen Schritt schräg nach vorn.</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>Ein Springer springt wie ein L: zwei Felder geradeaus, dann eins zur Seite.</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>Ein Läufer gleitet schräg, immer auf seiner Farbe.</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>Ein Turm gleitet in geraden Linien: nach oben, nach unten oder zur Seite.</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>Eine Dame gleitet gerade oder schräg, so weit sie mag.</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>Ein König macht einen Schritt, egal in welche Richtung.</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>Dein Bauer hat zu tun!</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>Dein Springer hat zu tun!</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>Dein Läufer hat zu tun!</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>Dein Turm hat zu tun!</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>Deine Dame hat zu tun!</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>Diese Figur schützt deinen König vor einem Angriff. Probier einen anderen Zug.</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>Diese Figur hat noch keinen Platz.</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>Alle Felder, auf denen dein Springer landen könnte, sind besetzt. Probier eine andere Figur.</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>Andere Figuren stehen ihr im Weg. Zieh zuerst eine davon.</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>Berührt, geführt!</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>Du hast diese Figur zuerst angefasst. Darum musst du mit ihr ziehen.</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>Für diese Figur hast du keine Karte.</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>Zieh eine Figur, die auf einer deiner Karten ist.</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>Diese Figur gehört dir nicht.</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>Warte, bis das andere Team gezogen hat.</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>Jetzt ziehen die Figuren in den Rahmen.</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>Dieses Team darf nicht schlagen!</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>In diesem Spiel darf es nur weglaufen.</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>Könige berühren sich nie!</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>Ein Feld bleibt immer zwischen ihnen.</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>Regelbuch</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>Deine Familie spielt ohne Rochade.</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>Deine Familie spielt mit Bilderbuch-Rochade.</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>Deine Familie spielt ohne en passant.</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>Das ganze Spiel. Ihr zieht abwechselnd. Pass auf deinen König auf und setze den anderen matt.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Ein guter Anfang</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>Zieh einen mittleren Bauern und hol dann deine Springer und Läufer heraus.</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>Pass auf deinen König auf</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>Du darfst nie so ziehen, dass dein eigener König danach angegriffen ist.</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>Schachmatt gewinnt</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>Der König wird nie geschlagen. Die Partie endet, wenn er nicht mehr entkommen kann.</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>Ein erstes Spiel mit allen Figuren. Sie ziehen wie immer, und wer den anderen König schlägt, gewinnt.</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>Könige dürfen etwas wagen</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>Ein König darf in die Gefahr hineinziehen oder dort bleiben. Also erst schauen, dann ziehen!</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>Wer ihn fängt, gewinnt</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>Nichts passiert von allein. Du musst selbst sehen, dass du ihn schlagen kannst, und es tun.</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>Wann darf ich rochieren?</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>Wenn König und Turm noch nie gezogen haben, der König nicht angegriffen wird und alle Felder dazwischen leer und sicher sind.</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>Wenn König und Turm noch nie gezogen haben, nichts dazwischen steht und Start, Weg und Ziel des Königs sicher sind.</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>Noch nicht: Deine Familie spielt ohne Rochade. Die Erwachsenen können sie einschalten.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>Was Kinder und Erwachsene oft fragen.</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>Ab welchem Alter?</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>Viele Kinder mögen ab etwa vier Jahren einzelne Figuren und ab sechs oder sieben ganze Partien. Hört auf, solange es noch Spaß macht.</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Schachmatt oder Patt?</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>Geht kein Zug mehr, schau auf den König. Wird er angegriffen, ist es Schachmatt. Wenn nicht, so wie hier, ist es Patt: ein Remis.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>Wird ein König angegriffen, steht er im Schach. Rette ihn sofort: Schlag den Angreifer, blocke den Weg oder zieh den König weg.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>Der Läufer schlägt den Turm, der Schach gibt.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blocken</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>Der Läufer stellt sich dazwischen. Ein Springerschach lässt sich nicht blocken.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Wegziehen</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>Der König zieht auf ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>Der König steht im Schach, und kein Zug kann ihn retten. Wer matt setzt, gewinnt die Partie.</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>Dame und König</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Zwei Türme</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>Ein Turm gibt Schach, der andere bewacht den Ausweg.</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>Die Grundreihe</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>Dem König stehen die eigenen Bauern im Weg.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>Du bist dran und stehst nicht im Schach, aber keine deiner Figuren kann ziehen. Das ist ein Remis: Niemand gewinnt.</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>Eingesperrt, aber sicher</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>Lass ihm ein Feld</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>Wenn du vorn liegst, lass dem anderen König Platz zum Ziehen, bis du matt setzen kannst.</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>Andere Remis</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>Bei einem Remis gewinnt niemand und verliert niemand. Ihr könnt euch darauf einigen, und es gibt noch drei andere Wege.</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>Zu wenige Figuren</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>Im normalen Schach kann ein König mit nur einem Läufer oder Springer einen einsamen König nicht besiegen.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>Immer im Kreis</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>Kommt dieselbe Stellung dreimal vor, darfst du ein Remis verlangen. Beim fünften Mal endet die Partie.</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>Fünfzig ruhige Züge</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>Nach je 50 Zügen ohne Schlagen und ohne Bauernzug darfst du ein Remis verlangen. Nach 75 endet die Partie.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>Ihr habt beide rechts ein helles Eckfeld, und jede Dame startet auf ihrer eigenen Farbe. Weiß beginnt, dann zieht ihr abwechselnd.</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>Rechts ist es hell</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>Dreh das Brett, bis die Ecke bei deiner rechten Hand ein helles Feld ist.</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>Die Bauern davor</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>Acht Bauern stehen in einer Reihe davor. Jetzt kann es losgehen!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Einen Punkt wert</numerusform>
            <numerusform>%n Punkte wert</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>Die ganze Partie wert</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>Ein Bauer geht ein Feld vor, bei seinem ersten Zug auch zwei. Er schlägt ein Feld schräg nach vorn.</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Ein Schritt vor</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>Ein Bauer geht geradeaus. Er geht nie zurück.</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>Am Anfang zwei</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>Bei seinem allerersten Zug darf er zwei Schritte machen, wenn beide Felder leer sind.</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>Schräg schlagen</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>Was direkt vor ihm steht, kann er nicht schlagen.</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>Der Springer springt wie ein L: zwei Felder geradeaus, dann eins zur Seite. Er hüpft über andere Figuren.</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>Erst zwei, dann eins</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>Jeder Sprung endet auf einem Feld der anderen Farbe.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Obendrüber</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>Keine andere Figur kann springen. Der Springer schlägt nur dort, wo er landet.</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>Der Läufer gleitet schräg, so weit der Weg frei ist.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>Von Ecke zu Ecke</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>Ein Läufer bleibt die ganze Partie auf Feldern einer Farbe.</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>Springen geht nicht</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>Der Läufer hält vor einer eigenen Figur an oder schlägt eine des anderen Teams.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>Der Turm gleitet in geraden Linien, so weit der Weg frei ist.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>Gerade Linien</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>Ein Turm zieht vorwärts, rückwärts, nach links oder nach rechts.</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>Der Turm hält vor einer eigenen Figur an oder schlägt eine des anderen Teams.</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>Die Dame gleitet gerade oder schräg, so weit der Weg frei ist.</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>Acht Richtungen</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>Sie zieht wie Turm und Läufer zusammen. Keine Figur ist stärker.</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>Die Dame hält vor einer eigenen Figur an oder schlägt eine des anderen Teams.</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>Der König macht einen Schritt, egal in welche Richtung. Pass auf ihn auf: Verlierst du ihn, verlierst du die Partie.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>Er ist langsam, aber er kann eine Figur schlagen, die neben ihm steht.</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>Bleib in Sicherheit</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>Im normalen Schach darf er nie auf ein Feld ziehen, das das andere Team angreift.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>Zieh auf das Feld einer Figur des anderen Teams und nimm sie vom Brett. Deine eigenen Figuren schlägst du nie.</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>Schau genau</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>Der Turm kann den Springer erreichen. Du darfst schlagen, musst aber nicht.</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>Nimm den Platz ein</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>Der Springer verlässt das Brett, und der Turm bleibt auf dem Feld stehen.</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>Ist die Figur gedeckt?</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>Hier kann ein Bauer zurückschlagen. Turm gegen Springer, das sind 5 Punkte für nur 3.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>Deine Familie spielt ohne Rochade. König und Turm ziehen jeder für sich.</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>Ein Schritt, wie immer</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>Bei der Rochade ziehen König und Turm zusammen. Die Erwachsenen können sie einschalten, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>Der König zieht zwei Felder auf einen Turm zu, der über ihn hüpft. Beide dürfen noch nie gezogen haben, der König darf nicht angegriffen sein, und alle Felder dazwischen müssen leer und sicher sein.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>Der König zieht zwei Felder auf einen Turm zu, der über ihn hüpft. Beide dürfen noch nie gezogen haben, nichts darf dazwischen stehen, und Start, Weg und Ziel des Königs müssen sicher sein.</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Zwei Schritte</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>Zieh zuerst den König. Er darf einmal pro Partie rochieren, nach links oder rechts.</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>Der Turm hüpft hinüber</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>Er landet direkt neben dem König. Das alles ist ein einziger Zug.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Bilderbuch-Rochade</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>In deiner Familie muss auch das Feld sicher sein, über das nur der Turm zieht.</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>Nicht durch die Gefahr</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>Der König darf nicht aus einem Angriff heraus, durch ihn hindurch oder in ihn hinein rochieren.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>Erreicht ein Bauer die andere Seite, wird er zu Dame, Turm, Läufer oder Springer. Du darfst wählen!</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>Der letzte Schritt</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>Dieser Bauer ist über das ganze Brett gewandert.</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>Eine neue Dame</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>Die meisten wählen eine Dame. Das darfst du auch, wenn deine erste Dame noch da ist.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>Deine Familie spielt ohne en passant. Ein Bauer kann keinen Bauern schlagen, der neben ihm steht.</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>Einfach weitergehen</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>En passant ist eine besondere Art, wie Bauern einander schlagen. Die Erwachsenen können es einschalten, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>Macht ein Bauer zwei Schritte und landet neben deinem Bauern, darfst du ihn schlagen, als hätte er nur einen gemacht. Du musst es sofort tun.</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>Vorbeigesaust</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Im Vorbeigehen erwischt</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>Runter vom Brett</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>Niemand kann ziehen</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Verhindere das Matt</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>Frag dich vor jedem Zug: Was hat das andere Team vor? Droht ein Schachmatt, dann deck das Feld, versperr den Weg oder mach deinem König Platz.</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>Das Schäfermatt</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>Dame und Läufer greifen beide den Bauern an, den nur der König deckt.</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>Versperr den Weg</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>Ein kleiner Bauernschritt verhindert das und verjagt auch noch die Dame.</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>Mach ein Fenster auf</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>Ein Bauer geht vor, damit der König die Grundreihe verlassen kann.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>Zwei Türme klettern über das Brett wie Füße auf einer Leiter. Einer bewacht eine Reihe, der andere gibt auf der nächsten Schach.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Immer abwechselnd</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>Halte beide Türme weit weg vom König, damit er keinen schlagen kann.</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>Am Rand bleibt dem König keine Reihe mehr.</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Matt mit der Dame</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>Allein kann die Dame nicht matt setzen. Sie sperrt den anderen König am Rand ein, und dann kommt ihr eigener König zu Hilfe.</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>Sperr ihn ein</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>Lass ihm zwei Felder zum Hin- und Hergehen, sonst wird es Patt.</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Matt mit einem Turm</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>Turm und König drängen den anderen König gemeinsam an den Rand. Stehen sich die Könige gegenüber, gibt der Turm Schach.</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>Der Turm wartet, bis sich die Könige gegenüberstehen. Dann ist es Schachmatt!</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>Der Turm gibt Schach, und sein König bewacht den Ausweg.</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Berühmte Mattbilder</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>Manche Mattbilder kommen immer wieder. Merk dir, wie sie aussehen, dann entdeckst du sie auch in deinen Partien.</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>Ersticktes Matt</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>Seine Freunde stehen rings um ihn herum, und der Springer hüpft herbei.</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>Dame mit Helfer</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>Die Dame steht direkt neben dem König, und ein Freund deckt sie.</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>Das Quadrat des Bauern</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>Holt der König einen rennenden Bauern ein? Denk dir ein großes Quadrat vom Bauern bis zum Ende des Bretts. Kommt der König hinein, dann schafft er es!</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Gerade rechtzeitig</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>Der König kann ins Quadrat des Bauern ziehen.</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Zu weit</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>Ein Schritt weiter weg, und der Bauer wird zur Dame.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>Könige dürfen sich nie berühren. Stell dich gegenüber, mit einem Feld dazwischen, dann muss der andere König ausweichen. Das nennt man Opposition.</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>Auge in Auge</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>Geh vorbei</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>Geht er zur einen Seite, gehst du zur anderen.</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>Was du brauchst</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>Ihr spielt zu zweit, mit einem Brett und 32 Figuren. Eine Person hat das weiße Team, die andere das schwarze.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Ein Brett</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>Es hat 64 Felder, helle und dunkle, in acht Reihen mit je acht Feldern.</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Zwei Teams</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>Jedes hat einen König, eine Dame, zwei Türme, zwei Läufer, zwei Springer und acht Bauern.</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>In zwei Zügen überall</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>Auf einem leeren Brett erreicht ein Turm jedes Feld in höchstens zwei Zügen.</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>Keine zweite Dame da?</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>Stell zu Hause am Holzbrett einfach einen Turm auf den Kopf. Bitte im Turnier um eine echte Dame.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Gut eröffnen</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>Weck das ganze Team auf! Besetze die Mitte, zieh jeden Springer und Läufer einmal heraus und lass die Dame noch warten.</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>Besetze die Mitte</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>Von diesen vier Feldern aus erreichen deine Figuren am meisten.</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Alle heraus</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>Springer und Läufer kommen vor der Dame heraus.</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Angreifer und Beschützer</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>Bevor du schlägst, zähl deine Angreifer und die Beschützer der anderen. Hast du mehr, dann schlägst du zuletzt.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Zwei gegen einen</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Zwei gegen zwei</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Die Gabel</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>Bei einer Gabel greift eine Figur zwei auf einmal an. Nur eine kann weglaufen, und du schlägst die andere.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Zwei auf einmal</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>Der Springer greift König und Turm zugleich an. Der König muss ziehen, und der Turm ist verloren.</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>Gabeln können alle</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>Sogar ein kleiner Bauer kann zwei große Figuren angreifen.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Die Fesselung</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Eine Figur, die ihren König abschirmt, ist gefesselt. Sie darf nicht zur Seite und ist darum leicht zu fangen.</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>Der Läufer fesselt den Turm an seinen König. Der Turm kann nicht weglaufen.</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>Greif noch einmal an</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>Der Springer ist gefesselt. Also rückt ein Bauer vor und holt ihn sich.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Der Spieß</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>Beim Spieß greifst du eine wichtige Figur an, hinter der noch eine steht. Geht die vordere zur Seite, schlägst du die hintere.</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>Der Große steht vorn</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>Der König steht im Schach, und hinter ihm steht seine Dame.</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>Der König ist zur Seite gegangen, und der Weg ist frei.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Der Abzugsangriff</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>Eine Figur geht aus dem Weg, und die Figur dahinter greift an. Überraschung! So schaffst du sogar zwei Angriffe mit einem Zug.</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Versteckt</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>Überraschung!</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>Der Läufer gibt Schach und macht dem Turm den Weg frei. Der König muss sich retten, und die Dame ist verloren.</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Weg mit dem Beschützer</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>Ist die Figur, die du haben willst, gedeckt? Schlag zuerst ihren Beschützer. Dann passt niemand mehr auf sie auf.</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>Finde den Beschützer</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>Der Turm greift den Läufer an, aber der Springer deckt ihn.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Brett wenden</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>Ein faires Spiel für ungleich Starke. Wer schwächer ist, hat bis zu vier Chips, und jeder tauscht die Teams.</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>Weit zurück?</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>Wenn du dran bist, darfst du statt eines Zugs einen Chip einsetzen.</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>Rundherum!</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>Jetzt hast du das andere Team, und dein Gegenüber ist dran. Wer am Ende das Siegerteam hat, gewinnt.</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Figurenkarten</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>Wer stärker ist, hat fünf Karten, drei oder eine und zieht eine Figur, die darauf zu sehen ist. Für ein Spiel mit Glück haben beide Karten.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Karte spielen</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>Mit einer Springerkarte ziehst du einen deiner Springer und nimmst dann eine neue Karte. Die Rochade kostet eine Königskarte.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>Ist die Figur einer Karte weg oder kann nicht ziehen, bekommst du dafür eine andere Karte.</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>In Gefahr</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>Wird dein König angegriffen, brauchst du keine Karte. Jede Figur darf ihm helfen.</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>Der einsame König kann die Dame nicht schlagen, denn ihr König beschützt sie.</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>Der König ist dran. Er wird nicht angegriffen, aber jedes Feld um ihn herum.</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>Der König hat noch einen Bauern, aber der ist blockiert. Also ist auch das Patt.</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>Jetzt ist er dran, und er kommt nicht vorwärts.</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>Zwei Personen, ein Brett und 32 Figuren. Eine hat Team Honig, die andere Team Pflaume.</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>Beide haben rechts in der Ecke ein helles Feld. Team Honig zieht zuerst, dann geht es abwechselnd.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>In die Ecken kommen die Türme, dann die Springer, dann die Läufer. Die helle Dame kommt auf das helle Feld.</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>Der andere Bauer macht zwei Schritte und landet neben deinem.</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>Gleich im nächsten Zug geht dein Bauer auf das übersprungene Feld.</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>Der andere Bauer ist geschlagen. Das können nur Bauern.</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>Du schlägst, die anderen schlagen zurück, und du schlägst zuletzt.</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>Hier würden die anderen zuletzt schlagen. Hol erst noch einen Angreifer.</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>Der Läufer steht zwischen dem Turm und der anderen Dame.</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>Der Springer beschützt den Läufer. Tausch den Springer ab, dann ist der Läufer ungeschützt.</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Partien aufschreiben</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>Schreib den Buchstaben der Figur und dann das Feld, auf dem sie landet. Beim Bauern reicht das Feld. Die Rochade schreibt man mit zwei oder drei Kreisen.</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>Welche Figur?</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>Beide Springer können auf dieses Feld. Schreib darum den Buchstaben der Linie dazu, von der deiner kommt.</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>Kleine Zeichen</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>Ein kleines Kreuz bedeutet Schlagen. Ein Plus am Ende bedeutet Schach, und eine Raute bedeutet Schachmatt.</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Eröffnung abschließen</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>Die Eröffnung ist vorbei, wenn deine Springer und Läufer draußen sind, dein König sicher steht und deine Türme sich sehen.</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>Die Dame rückt vor</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>Ein kleiner Schritt reicht. Jetzt steht nichts mehr zwischen den Türmen.</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>Türme in die Mitte</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>Die mittleren Linien öffnen sich oft zuerst. Lass dort einen Turm warten.</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Mach einen Plan</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>Nichts zu schlagen? Such deine faulste Figur, wähl ein besseres Feld und finde den Weg dorthin. Im Endspiel hilft auch dein König mit.</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>Ein Zuhause für den Springer</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>Dein Bauer deckt dieses Feld, und kein fremder Bauer kann es je angreifen.</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>Eine Straße für den Turm</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>Auf einer offenen Linie stehen keine Bauern. Folge ihr bis in die Reihe, in der die Bauern der anderen gestartet sind.</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Der Freibauer</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>Einen Freibauern kann unterwegs kein fremder Bauer aufhalten oder schlagen. Zieh deine vor und stopp die der anderen!</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>Freie Bahn</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>Kein fremder Bauer steht vor ihm, weder auf seiner Linie noch auf den Linien daneben.</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>Türme gehören dahinter</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>Von hinten deckt der Turm den Bauern bei jedem Schritt.</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Schlüsselfelder</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>Mit einem Bauern gegen den König allein geht dein König voran. Von einem Schlüsselfeld aus bringt er den Bauern bis ans Ziel.</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>Zwei Reihen voraus</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>Ein Bauer in deiner Hälfte hat drei Schlüsselfelder. Bei einem Bauern am Rand ist es anders: Oft reicht er nur zum Remis.</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>Lass ihn nicht rein</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>Wenn du verteidigst, stell dich dem anderen König gegenüber. Dann kommt er auf kein Schlüsselfeld.</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Rettung ins Remis</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>Du stehst schlecht? Gib noch nicht auf! Ein Remis ist besser als eine Niederlage, und drei Tricks können dir dazu verhelfen.</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Dauerschach</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>Die Dame gibt Schach, mal von einem Feld, mal vom anderen, und der König kann sich nie verstecken.</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>Der Patt-Trick</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>Dein König kann nicht ziehen. Zwing die anderen, deine letzte Figur zu schlagen, dann ist es patt.</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>Schlag den letzten Bauern</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>Schlag den Bauern, nicht den Springer. Ein König und ein Springer allein können nicht matt setzen.</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Was droht?</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>Frag nach jedem Zug: Was droht jetzt? Schau zuerst auf deinen König und dann auf deine anderen Figuren.</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>Die gezogene Figur</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>Was greift sie jetzt an? Dieser Bauer hat es auf den Läufer abgesehen.</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>Die Figur dahinter</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>Ein Zug kann auch einen Weg frei machen. Der Springer ist weggesprungen, und der Läufer greift den Turm an.</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Verteidige dich</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>Die anderen haben dieselben Tricks wie du. Siehst du einen Trick einen Zug vorher kommen, kannst du ihn noch verhindern.</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Verhindere die Gabel</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>Der Springer plant eine Gabel gegen König und Turm. Der König rückt vor und bewacht das Feld.</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>Raus aus der Fesselung</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>Zieh deinen König von der Linie weg, bevor ein Bauer den gefesselten Springer angreift.</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>Bewache das Feld, versperr den Weg oder mach deinem König Platz, so wie dieser Bauer.</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Figurenfang</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>Eine Figur ohne sicheres Feld sitzt in der Falle. Prüf jeden Ausweg und greif sie dann mit etwas Kleinem an.</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>Ein Springer am Rand</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>Der Läufer bewacht jedes Feld, das der Springer erreichen kann. Den Rest erledigt ein Bauer.</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>Ein gieriger Läufer</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>Er hat in der Ecke einen Bauern geschlagen, und die Tür ist zugefallen. Da kommt schon der König!</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Weglocken</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>Ein Beschützer kann nicht an zwei Orten zugleich sein. Zwing ihn, etwas anderes zu schlagen, und hol dir dann, was er gedeckt hat.</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>Leg den Köder aus</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>Ihr Turm deckt ihre Dame. Nach diesem Schach muss er schlagen.</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>Hol dir den Preis</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>Der Beschützer hat seinen Posten verlassen. Du hast einen Turm gegeben und bekommst eine Dame.</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Doppelschach</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>Eine Figur gibt Schach und macht den Weg für ein zweites Schach frei. Blocken oder Schlagen stoppt nie beide. Darum muss der König ziehen.</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Mach dich bereit</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>Der Springer steht zwischen dem Turm und ihrem König und kann mit Schach wegspringen.</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>Zweimal Schach zugleich</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>Den Springer zu schlagen, stoppt den Turm nicht. Der König kann nicht ziehen, also ist es Schachmatt.</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Der Zwischenzug</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>Du musst nicht sofort zurückschlagen. Such erst ein Schach: Darauf müssen die anderen antworten, und schlagen kannst du danach.</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>Nicht so schnell</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>Gerade wurde deine Dame geschlagen. Zuerst gewinnt dein Springer mit Schach einen Läufer.</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>Jetzt schlag zurück</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>Ihr König musste ziehen. Darum steht ihre Dame noch da.</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>Das Opfer</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>Bei einem Opfer gibst du eine Figur her, um etwas Besseres zu bekommen. Denk es bis zum Ende durch, bevor du ziehst!</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>Das Geschenk</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>Die Dame gibt Schach, und der Turm der anderen muss sie schlagen.</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>Die Belohnung</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>Dein Turm schlägt zurück, und es ist Schachmatt. Das ist mehr wert als jede Dame.</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>Schach auf einer Seite</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>Partieformular</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>SetupRemarks</name>
    <message>
        <source>Where is the king?</source>
        <translation>Wo ist der König?</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>Dieses Spiel braucht einen weißen König auf dem Brett.</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>Dieses Spiel braucht einen schwarzen König auf dem Brett.</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>So viele Könige!</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>Es kann nur einen weißen König geben.</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>Es kann nur einen schwarzen König geben.</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>Die Könige bleiben zu Hause</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>In diesem Spiel gibt es keine Könige. Nimm den weißen König vom Brett.</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>In diesem Spiel gibt es keine Könige. Nimm den schwarzen König vom Brett.</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>Was für ein Gedränge!</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>Es kann höchstens sechzehn weiße Figuren geben.</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>Es kann höchstens sechzehn schwarze Figuren geben.</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>So viele Bauern!</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>Es kann höchstens acht weiße Bauern geben.</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>Es kann höchstens acht schwarze Bauern geben.</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>Ein Bauer hat sich verlaufen!</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>Ein weißer Bauer kann nicht auf der ersten oder letzten Reihe starten.</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>Ein schwarzer Bauer kann nicht auf der ersten oder letzten Reihe starten.</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>Dieser König muss zuerst drankommen!</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>Der weiße König steht im Schach. Darum muss Weiß beginnen.</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>Der schwarze König steht im Schach. Darum muss Schwarz beginnen.</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>Wer will mitspielen?</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>Es stehen noch keine Figuren auf dem Brett.</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>Diese Partie ist schon zu Ende</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>Das ist Schachmatt. Gib dem König einen Ausweg.</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>Das ist Patt: Das Team, das dran ist, kann nicht ziehen. Gib dem König etwas Platz.</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>Mit diesen Figuren könnte niemand matt setzen. Stell eine Dame, einen Turm oder einen Bauern dazu.</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>Ein Bauer steht auf der letzten Reihe und hat schon gewonnen. Stell ihn ein Stück zurück.</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>Ein Team hat keine Figuren. Gib beiden Teams welche.</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>Das Team, das beginnt, kann nicht ziehen. Stell eine Figur dazu oder mach etwas Platz.</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>Team %1 braucht einen König auf dem Brett.</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>Team %1 darf nur einen König haben.</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>Dieses Spiel hat keine Könige, also muss der König von Team %1 vom Brett.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>Team %1 darf höchstens sechzehn Figuren haben.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>Team %1 darf höchstens acht Bauern haben.</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>Ein Bauer von Team %1 darf nicht auf der ersten oder letzten Reihe starten.</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>Der König von Team %1 steht im Schach, also muss sein Team zuerst ziehen.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>Diese Partie teilen</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>Andere Schachprogramme können PGN und FEN lesen.</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>Partie exportieren (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>Partie kopieren (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>Die Partie ist kopiert und bereit zum Einfügen.</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>Stellung kopieren (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>Die Stellung ist kopiert und bereit zum Einfügen.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>Deine Partien werden gesammelt …</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>Gespeichert!</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>Die Datei liegt unter %1.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>Das ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>Rookling kann nicht in %1 schreiben. Vielleicht ist der Datenträger voll oder gesperrt. Versuchen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>Als PGN exportieren</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>Schachpartien (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>Du kannst ein Bild vom Brett speichern. Der Rest ist für Erwachsene.</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>Es sind zu viele Partien für eine Datei. Darum liegen sie in diesen Dateien:</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>lange Rochade</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>kurze Rochade</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1 schlägt auf %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>Ein neuer Sticker für %1!</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>Neue Sticker für %1!</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>Diesen Sticker hast du dir verdient!</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>Du hast %1 von %2.</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>Bitte zuerst einen Erwachsenen, diesen Zug einzuschalten.</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>Eine selbst aufgebaute Partie zählt nicht.</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>Einen einsamen König zu jagen oder selbst eine Schachpartie aufzubauen, zählt nicht.</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>Sie sind in deiner Burg.</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>Zu diesem Sticker gibt es einen Hut für dein Bild.</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>Zu diesem Sticker gibt es ein neues Brett zum Spielen.</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>%1 wäre ein besserer Zug gewesen.</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>Der beste Zug für %1 ist %2.</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>Die Partie ist ungefähr ausgeglichen.</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>%1 liegt vorn.</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>Der Zug war: %1.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>Zeichne einen Pfeil für deinen ersten Zug oder schreib den Zug auf die Linie.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>Die Lösungen stehen auf der nächsten Seite.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>Der Pfeil zeigt den ersten Zug. Bei längeren Lösungen wechseln sich beide Seiten Zeile für Zeile ab.</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>Auch richtig:</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Es gibt noch mehr.</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>Die Lösungen stehen auf den letzten Seiten.</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>Hier gibt es nicht nur eine Lösung. Spiel es auf einem Brett zu Ende.</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>Was hat %1 geantwortet?</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Diese Antwort spielen</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>Ein Zug, etwa e5 oder g8-f6</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>Antwort öffnen</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>Schachdateien (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>Gegenseite gibt auf</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>Beide wollen Remis</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>Ziehen Sie die Figur auf diesem Brett, geben Sie den Zug ein oder fügen Sie die ganze Nachricht ein.</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>Die Datei fehlt, ist gesperrt oder ist ein Ordner.</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>Über Rookling</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Dies ist Rookling %1, freie Software unter der MIT-Lizenz. Es wurde mit Qt %2 erstellt.</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>Es funktioniert offline, ohne Konto, Werbung oder Tracking.</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>Eine Datei enthält alle Profile, Sterne, Partien und Einstellungen. Bewahren Sie sie gut auf oder nehmen Sie sie auf einen anderen Computer mit.</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Sicherung speichern</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>Eine Sicherung ersetzt alles hier. Rookling prüft sie, fragt Sie vorher und bewahrt das Ersetzte auf.</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Sicherung wählen</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Letzte Wiederherstellung zurücknehmen</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>Wo alles gespeichert ist</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>Rookling-Sicherungen (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>Es wurde keine Sicherung gespeichert</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>Dateien, die sich nicht kopieren ließen: %1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Die Sicherung ist gespeichert</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>Sicherung wird gespeichert …</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Sicherung wird geprüft …</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Erstellt am %1.</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>Sie ersetzt die Profile, Sterne, Partien und Einstellungen hier. Eine Kopie davon bleibt erhalten.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>Ja, ersetzen</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Sicherung wird wiederhergestellt …</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Profile: %1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partien: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>Diese Datei lässt sich nicht öffnen. Vielleicht ist sie gesperrt, oder ihr Datenträger fehlt.</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>Eine Sicherung darf nicht größer als %1 MiB sein.</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>Diese Datei ist keine Rookling-Sicherung.</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>Diese Sicherung stammt von einer neueren Version. Aktualisieren Sie Rookling, um sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>Das Ende dieser Sicherung fehlt. Kopieren Sie sie noch einmal.</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>Diese Sicherung wurde nach dem Erstellen beschädigt oder verändert.</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>Diese Sicherung enthält eine Datei, die nicht in den Ordner von Rookling gehört.</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>Rookling kann hier nicht schreiben. Vielleicht ist der Datenträger voll oder gesperrt.</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>Der Vorgang wurde vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>Hausaufgaben-Sammlungen: %1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>Zurück zum Stand vor der letzten Wiederherstellung?</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>Sie enthält keinen Code für Eltern. Ihr Code wird also ausgeschaltet.</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>Sie hat einen eigenen Code für Eltern. Den brauchen Sie, um wieder auf diese Seite zu kommen.</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>Dein Korb</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>Dinge darin: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>Vor der Partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>Tippe zum Spielen auf den grünen Knopf.</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Der Papierkorb ist leer.</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>Alles zurückholen</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>Papierkorb leeren</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>Im Papierkorb seit: %1.</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>Ältere zeigen</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>Für dieses Profil ist kein Platz</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>Eine Familie kann acht Profile haben. Entfernen Sie zuerst ein anderes.</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>Papierkorb leeren?</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>Alles darin wird endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>Ja, leeren</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>Gelöschte Partien und Hausaufgaben sowie entfernte Profile bleiben hier, bis Sie den Papierkorb leeren.</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>Das gilt auch für den Stand einer Partie, bevor „Hoppla“ ihr Ende oder viele Züge zurückgenommen hat.</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>Die Pfeiltasten wählen ein Feld. Die Eingabetaste nimmt eine Figur auf und setzt sie ab.</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>Tippe auf dieses Feld.</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>Schieb die Figur dorthin, genau so.</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>Oder tippe auf die Figur und dann dorthin, wo sie hinsoll.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>Die Figur steht wieder.</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>Mit Zug %1 von Weiß stimmt etwas nicht</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>Mit Zug %1 von Schwarz stimmt etwas nicht</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>Auf dem Brett: %1.</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>Partie bis hierher öffnen</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>Wir können die Partie bis hierher öffnen.</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>Die Partie war schon zu Ende.</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>Keine Figur auf dem Brett passt zu diesem Zug.</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>Tippe auf eine Partie, dann siehst du sie.</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>Nein, weiterspielen</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>Meine Burg</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>%1 von %2 Stickern.</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>Meine Burg</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>Das ist deine Burg! Tippe deine Freunde an und kleb deine Sticker auf.</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Vorige Sticker</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Mehr Sticker</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>Ein Paket</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>Ein Paket ist da! Tippe es an und löse eine Aufgabe, dann geht es auf.</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>Schau, was drin war!</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>Die Sticker werden farbig gedruckt. An jedem leeren Platz steht, wie man seinen Sticker bekommt.</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>Dein Paket ist bereit. Tipp es an!</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>Lässt sich mit den Pfeiltasten verschieben.</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>Bild behalten</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>Dein allererstes Schachmatt, %1!</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>Dein erster Sieg bei „%2“, %1!</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>Schau dir den König an!</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>Er wird angegriffen, und der Zaun zeigt, dass er keinen Ausweg hat.</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>„Ach, du meine Pantoffeln! Ich gebe auf!“</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>Der König schwenkt seine Fahne. Das ist Schachmatt!</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>Hier ist deine Krone. Hol einen Erwachsenen und zeig sie her!</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>Alle sind gekommen, um dir zuzujubeln.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>Sterne bisher: %L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>Du hast alle geschafft! Wohin gehen wir jetzt?</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>Einzelne Schalter</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Name und Bild</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Name (freiwillig)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>Auf der Startseite</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>Einstellungen, Sticker und Sterne kommen in den Papierkorb. Von dort können Sie sie zurückholen. Gespeicherte Partien bleiben.</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>Profil behalten</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>Ja, entfernen</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>Wer neu anfängt, bekommt im Lauf der Reise mehr Kacheln. Eine bleibt immer.</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>Partien in dieser Datei</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Wähle eine Partie</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>Alle diese Partien zu „Meine Partien“ hinzufügen.</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>Partien in diesem Text: %1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>Partien in %1: %2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>Nicht lesbar: %L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>Zur nächsten Partie gehen, die nicht lesbar ist.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Diese Partie ist nicht lesbar</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>Hier sind neue Partien. Tippe auf eine und schau sie dir an.</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>Partien werden gespeichert …</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>Wie viel Zeit?</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>Wem die Zeit ausgeht, der verliert.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Eigene Zeiten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>Tippt beide auf eine Uhr und dann auf das Häkchen.</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>Dein Bauer hat es geschafft!</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>Auf der anderen Seite wird er zu einer neuen Figur. Such dir eine aus.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Neu überlegen</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>So ziehen</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>Die Uhren machen Pause.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>Spiel weiter, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Remis nehmen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nochmal spielen</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>Schon vorher hätte einmal ein König geschlagen werden können.</numerusform>
            <numerusform>Schon vorher hätte %n Mal ein König geschlagen werden können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>Du bist bereit für eine Partie gegen %1!</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>Wie wäre es mit einer Partie gegen %1?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>Wir schauen zurück.</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>Die Partie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Doch nicht</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Chip einsetzen</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>Es wurden zu viele falsche Codes eingegeben. Bitte warten Sie eine Minute.</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>Geben Sie Ihren Code ein.</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>Sieh dir die Züge noch einmal an.</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>Schau zu!</translation>
    </message>
</context>
<context>
    <name>rookling::DiagramView</name>
    <message>
        <source>Diagram: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>An empty board.</source>
        <translation>Ein leeres Brett.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>Auf dem Brett: %1.</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>Die Entfernen-Taste nimmt eine Figur vom Brett.</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>Ändere, wer beginnt.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>Wähle die Regeln.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Hoppla</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>Stell alle Figuren auf ihre Startfelder.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, leer</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>Bau deine eigene Partie auf!</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>Zieh Figuren auf das Brett oder herunter. Drück dann auf „Spielen“.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>Erwachsene können diese Stellung einem Kind als Rätsel geben.</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1 beginnt</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>Ganz allein</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>Du liegst weit vorn!</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>Soll ich dir zeigen, wie du den König fängst?</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>Diese Partie ist jetzt sehr schwer.</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>Du kannst die Seiten tauschen und mit dem großen Team spielen, neu anfangen oder weiterspielen.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>Fang diese Übung von vorn an.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>Zeigt erst, wohin du schauen sollst, und dann, was zu tun ist.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Heb dir diese Übung für später auf.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Wenn du nicht weiterweißt, tippe auf die Glühbirne.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>Gib mir leichtere Rätsel.</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>Gib mir schwerere Rätsel.</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>Rookling öffnet immer nur eine Datei und hat die erste genommen.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Es gibt nichts zum Einfügen</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Bitte zuerst eine Partie (PGN) oder eine Stellung (FEN) kopieren.</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Partien werden gelesen …</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>Dieser Text lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>%1 lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>Die Datei fehlt, ist gesperrt oder ist ein Ordner.</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>Schachdatei öffnen</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>Nicht lesbare Rätsel, die weggelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>Rätsel werden erstellt …</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>Diese Datei ist zu groß für eine Sammlung. Übernommene Rätsel: %L1. Weggelassen: %L2, ab Nummer %L3 in der Datei.</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>Rätsel, die mehrmals in der Datei stehen, wurden nur einmal übernommen. Weggelassene Wiederholungen: %L1.</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>Diese Hausaufgaben sind schon da</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>Sie heißen „%1“. Diese Kopie enthält dieselben Rätsel mit anderen Texten.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>Nur ein Erwachsener ersetzt Hausaufgaben. Die alte Sammlung kommt in den Papierkorb.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>Schachdateien (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>Keine Rätsel gefunden</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>Diese Tabelle enthält kein solches Rätsel.</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>Schach ist neu für mich</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>Wenn du nicht weißt, wie das geht, tippe auf den kleinen Bauern.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Guter Versuch!</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>Das lernen wir zusammen.</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Partien</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>Die Pfeiltasten wählen eine Partie. Die Eingabetaste zeigt, was du damit tun kannst.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>Wähle, wessen Partien du sehen möchtest.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>Stell Figuren auf das Brett und spiel von dort aus.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>Öffne eine PGN- oder FEN-Datei.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>Öffne eine Partie oder Stellung, die du kopiert hast.</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Alle als PGN</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>Eine Partie wurde gelöscht.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>Wessen Partien sollen wir zeigen?</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>Oder tippe einen Namen ein und drück Enter</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>Die Partie ist gelöscht. Du kannst sie noch zurückholen.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Die Partie ist wieder da.</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>So eine Partie gibt es hier noch nicht.</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>Jede Partie, die du spielst, wartet hier auf dich.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Partien werden durchsucht …</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>Das sind deine Partien. Tippe auf eine, um weiterzuspielen oder sie noch einmal anzusehen.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>Das ist nicht deine Partie. Darum kannst du sie nur ansehen.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>Von wem?</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Partieformular</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>Gib eine Partie ein, die du auf einem echten Brett gespielt hast.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analysieren</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>Kindersicherung</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>Code abfragen</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>Ein Kind, das lesen kann, schafft die übliche Frage, aber nicht Ihre eigenen vier Ziffern. Im Handbuch steht, was zu tun ist, wenn Sie sie vergessen.</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>Ein Code für die Kindersicherung</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>Wählen Sie vier Ziffern.</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>Die Eingaben stimmten nicht überein. Wählen Sie vier Ziffern.</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>Geben Sie dieselben Ziffern noch einmal ein.</translation>
    </message>
</context>
<context>
    <name>rookling::GateSheet</name>
    <message>
        <source>For grown-ups</source>
        <translation>Für Erwachsene</translation>
    </message>
    <message>
        <source>Ask the question in this language.</source>
        <translation>Die Frage in dieser Sprache stellen.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>eins</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neun</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>Geben Sie diese Zahlen ein: %1, %2, %3, %4.</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Genug Schach für heute, %1. Bis morgen!</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>Die Partie ist gespeichert.</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>Bis morgen</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>Tschüss</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>Tippe auf die winkende Hand und sag Tschüss.</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>%1, du hast noch Zeit. Tippe auf das Haus.</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>Wie viel Zeit kommt heute dazu?</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 Minuten</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 Minuten</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 Minuten</translation>
    </message>
</context>
<context>
    <name>rookling::GrownUpsPage</name>
    <message>
        <source>Grown-ups</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>Änderungen werden sofort gespeichert.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>Daten</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>Alle Kinder</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Tippe hier: %1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>Welche Hand, %1?</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>Jede Hand versteckt einen Bauern eines Teams. Tippe auf eine Hand und finde dein Team.</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>Diese Partie behält andere Regeln, wegen der bisherigen Züge oder wegen der Gegenseite.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Hilfe für %1</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Bitte hol einen Erwachsenen.</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>Wähle, wer spielt.</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Brett und Figuren</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>Hallo, %1!</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>Wollen wir spielen?</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>Deine Partie wartet.</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>Nächste Station: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>Tippe hier, dann geht deine Reise weiter.</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>Deine Partie gegen %1</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>Willkommen zurück, %1!</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>In deiner Burg wartet etwas auf dich!</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>Ich freue mich, dich wiederzusehen.</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>Wir sind bis „%1“ gekommen.</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Gelöst: %L1 von %L2</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>Hier sind deine Hausaufgaben. Tippe auf einen Schulranzen, dann geht er auf.</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>Diese Rätsel sind für dich. Tippe auf ein Brett und probier eins aus.</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>Probier das noch einmal. Sterne: %L1 von 3</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>Gelöst. Sterne: %L1 von 3</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>Noch nicht gelöst.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Eltern</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkSection</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>Eine Rätseldatei aus dem Schachunterricht wird zu einer Sammlung unter „Rätsel“. Sie können auch eine Stellung aufbauen und auf „Rätsel“ drücken, um sie einem Kind zu geben.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>%5 hat %L1 von %L2 gelöst. Fehler: %L3. Tipps: %L4.</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>Kein Kind hat diese Sammlung.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Rätselblatt</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>Zuteilen, ansehen oder exportieren</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>Das hat nicht gepasst. Hier sind drei neue Bilder.</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>Zeig deinem Freund diese drei Bilder.</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>Dreimal hat es nicht gepasst, darum habe ich den Tisch zugemacht.</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>Bildercode: %1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>Für Erwachsene: Falls der Tisch auf dem anderen Computer nicht erscheint, geben Sie dort diese Adresse ein: %1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>Dein Freund tippt auf „Mitspielen“, dann auf deinen Tisch und dann auf diese Bilder.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>Ja, spielen</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>%1 möchte mit dir spielen!</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>Wenn das dein Freund oder deine Freundin ist, tippe auf das Häkchen.</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Neu einladen</translation>
    </message>
</context>
<context>
    <name>rookling::JoinPage</name>
    <message>
        <source>Table of %1</source>
        <translation>Tisch von %1</translation>
    </message>
    <message>
        <source>Tap your friend&apos;s table.</source>
        <translation>Tippe auf den Tisch von deinem Freund.</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>Ich suche den Tisch von deinem Freund.</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>Dein Freund tippt auf die winkende Hand, um dich einzuladen.</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>Ich finde noch keinen Tisch.</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>Hat dein Freund dich eingeladen? Dann hol bitte einen Erwachsenen.</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Adresse eingeben</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>Die Adresse des anderen Computers</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>Sie steht auf dem einladenden Computer unter den drei Bildern.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>Eine Adresse besteht aus vier Zahlen mit Punkten dazwischen, etwa 192.168.1.20.</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>Deine drei Bilder</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Hoppla</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>Tippe auf die drei Bilder, die dein Freund hat.</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>Schau auf den Bildschirm von deinem Freund und tippe dieselben Bilder in derselben Reihenfolge an.</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>Genau! Jetzt muss %1 noch Ja sagen.</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Klopf, klopf!</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>An diesem Tisch antwortet niemand. Suchen wir noch einmal.</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>Meine Reise</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>Das ist dein Weg. Tippe auf den goldenen Kreis, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Gelöst: %L1 von %L2</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>Du hast den Stern dieser Station gewonnen!</translation>
    </message>
</context>
<context>
    <name>rookling::LanguageSection</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Rookling writes and speaks in this language. Your games stay as they are.</source>
        <translation>Rookling schreibt und spricht in dieser Sprache. Ihre Partien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell. Manches klingt daher vielleicht ungewohnt.</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>Gleich ist Schluss</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Ich werde müde, %1. Ein paar Minuten spielen wir noch, dann hören wir für heute auf.</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>Alles klar</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>Wer nach jedem Zug vorn lag</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>Schau noch einmal, wie es geht.</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>Hier ist es ganz schön knifflig! Gehen wir dahin, wo es leichter ist?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Ja, bitte</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Hierbleiben</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>Partien werden gelesen …</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>Die Partie bleibt, wie sie ist</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>Dieser Brief gehört zu einer anderen Partie</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>Diese Partie ist nicht auf diesem Computer und lässt sich mit diesem Brief nicht weiterspielen.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>%1 lädt zu einer Partie per Post ein</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>Diese Partie ist noch nicht auf diesem Computer. Soll %1 sie gegen %2 spielen?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>Per Post spielen</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>Ist ein Zug per Post gekommen, drücken Sie auf „Antwort“ und geben Sie ihn dort ein.</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>Der Text zum Senden</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>Kopieren Sie beides nacheinander und fügen Sie es in Ihren Messenger ein. Rookling selbst sendet nichts.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>Das Bild ist kopiert und bereit zum Einfügen.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>Der Text ist kopiert und bereit zum Einfügen.</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Bitte hol einen Erwachsenen.</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>Ein Erwachsener kann %1 ohne die geheimen Bilder hereinlassen.</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>Tippe auf deine drei geheimen Bilder, %1.</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>Das waren nicht deine Bilder, %1. Versuch es noch mal.</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>Hab ich vergessen</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>Ist %1 auch da?</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>Diese Partie geht weiter, wenn ihr beide da seid.</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>Ja, wir sind beide da</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>%1 hat ein Zeitlimit, darum wechselt ein Erwachsener das Profil.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>Ein Kind hat ein Zeitlimit, darum legt ein Erwachsener neue Profile an.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>Ein Kind hat ein Zeitlimit, darum bestätigt ein Erwachsener, wer mitspielt.</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>Spielzeit begrenzen</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>Der Trainer warnt zuerst, wartet das Ende einer Übung ab oder speichert die Partie und verabschiedet sich dann.</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>Minuten pro Tag</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>Heute gespielte Minuten: %L1.</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>Verbleibende Minuten: %L1.</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>Mit einem Limit fragt die Kindersicherung auch, bevor dieses Kind zu einem Profil ohne geheime Bilder wechselt.</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>Wählen Sie der Reihe nach drei Bilder.</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>Geheime Bilder</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>Mit drei Bildern, die sonst niemand kennt, kommt dieses Kind ohne die Kindersicherung an die Reihe.</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>Die Bilder sind: %1.</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>An die Reihe kommen</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>Ein Kind lädt ein, und das andere spielt mit.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>Öffne einen Tisch für deinen Freund.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>Such den Tisch von deinem Freund.</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>Tippe zum Einladen auf die winkende Hand. Wenn dein Freund das schon getan hat, tippe auf die Lupe.</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>Tippe hier, um deinen Freund einzuladen.</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>Die Partie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>%1 ist da. Spielen wir weiter!</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>%1 hat das Ende vielleicht noch nicht gesehen. Darum suche ich weiter.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Bitte hol einen Erwachsenen.</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>Partien zwischen zwei Computern sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>Was möchtest du sagen?</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>Lassen wir deinem Freund ein bisschen Zeit.</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>Freund hören</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>Freund stummschalten</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>Spielen an zwei Computern</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>Partien zwischen zwei Computern erlauben</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>Solange dies ausgeschaltet ist, nutzt Rookling das Netzwerk überhaupt nicht.</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Feste Sätze</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>Die Kinder können einander ein paar feste Sätze schicken, etwa „Guter Zug!“.</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Andere Netzwerke</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>Auch ein Computer außerhalb Ihres eigenen Netzwerks darf beitreten. Das braucht nur eine Schule mit mehreren Netzwerken.</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>Kleine Spiele</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>Das sind kleine Spiele mit nur wenigen Figuren. Tippe auf eins, dann geht es los.</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>Wie soll es aussehen?</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>Bilderbuch-Brett</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>Klassisches Brett</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Lustige Figuren</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>Klassische Figuren</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>Tippe auf das Brett und die Figuren, die dir gefallen. Wenn du fertig bist, tippe auf das Kreuz.</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>Das gibt es zu einem Sticker dazu.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>Strandbrett</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>Schneebrett</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>Kein Hut</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Partyhut</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Piratenhut</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>Zauberhut</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>Bildertisch</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>Schlichter Tisch</translation>
    </message>
</context>
<context>
    <name>rookling::MainWindow</name>
    <message>
        <source>Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again.</source>
        <translation>Ein anderes Rookling verwendet diese Dateien und antwortet nicht, daher wird hier nichts gespeichert. Schließen Sie beide und starten Sie neu.</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>Alles ist wiederhergestellt</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>Die bisherigen Daten liegen in diesem Ordner:</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>Noch ist nicht alles gespeichert</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>Vielleicht ist der Datenträger voll oder gesperrt. Schaffen Sie Platz oder speichern Sie auf der Seite „Eltern“ eine Sicherung auf einem anderen Datenträger. Wenn Sie jetzt beenden, gehen die neuesten Partien und Sterne verloren.</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Bitte hol einen Erwachsenen.</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>Dieser Zug wurde in der Partie nicht gespielt.</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>Das ist ein Fehler.</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>Wenn kein Tisch erscheint</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>Beide Computer müssen im selben Netzwerk sein. Ein Gäste-WLAN oder ein VPN trennt sie oft voneinander.</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>Öffnen Sie auf dem einladenden Computer die Windows-Sicherheit, dann „Firewall- &amp; Netzwerkschutz“, dann „Zugriff von App durch Firewall zulassen“. Wählen Sie „Einstellungen ändern“, geben Sie ein Administratorkennwort ein und haken Sie Rookling für Ihren Netzwerktyp an. Ein Kinderkonto kann das nicht erlauben.</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>Öffnen Sie auf jedem Mac die Systemeinstellungen, dann „Datenschutz &amp; Sicherheit“, dann „Lokales Netzwerk“, und schalten Sie Rookling ein. Ist die Firewall an, erlauben Sie Rookling auch unter „Netzwerk“, „Firewall“, „Optionen“.</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>Hat der einladende Computer eine Firewall, öffnen Sie die UDP- und TCP-Ports 28764 bis 28767.</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>Hilfe für Erwachsene</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>Rookling kann gerade nicht in %1 speichern. Vielleicht ist der Datenträger voll oder gesperrt. Sie können weiterspielen; gespeichert wird, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>Die Datei %1 stammt von einer neueren Version. Sie bleibt unverändert, bis Sie Rookling aktualisieren.</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>Einige Dateien in %1 stammen von einer neueren Version. Sie bleiben unverändert, bis Sie Rookling aktualisieren.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>Die Datei %1 ist gerade nicht lesbar. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>Einige Dateien in %1 sind gerade nicht lesbar. Sie bleiben unverändert.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>Die Datei von %1 war beschädigt oder fehlte, und es gab keine intakte Kopie. Zeitlimit, Spielzeit, Reise, Hilfen und Schalter dieses Profils sind verloren. Bitte prüfen Sie sie unter „Eltern“.</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Eine Datei von %1 war beschädigt oder fehlte. Darum wurde ihre letzte intakte Kopie wiederhergestellt.</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Die Datei %1 war beschädigt oder fehlte. Darum wurde ihre letzte intakte Kopie wiederhergestellt.</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>Die Sterne, die %1 in Übungen und Rätseln gewonnen hat, sind verloren. Ihre Datei war beschädigt, und es gab keine intakte Kopie.</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Eine gespeicherte Partie ist verloren. Ihre Datei war beschädigt und wurde beiseitegelegt: %1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Einige gespeicherte Partien sind verloren. Ihre Dateien waren beschädigt und wurden in %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Eine Sammlung von Hausaufgaben ist verloren. Ihre Datei war beschädigt und wurde beiseitegelegt: %1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Einige Sammlungen von Hausaufgaben sind verloren. Ihre Dateien waren beschädigt und wurden in %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Etwas aus dem Papierkorb ist verloren. Die Datei war beschädigt und wurde beiseitegelegt: %1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Einiges aus dem Papierkorb ist verloren. Die Dateien waren beschädigt und wurden in %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>Ein anderes Programm hat in %1 Kopien von Rooklings Dateien angelegt, etwa %2. Rookling lässt sie unverändert und verwendet sie nicht.</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>Die Datei mit den Einstellungen war beschädigt, und es gab keine intakte Kopie. Der Code der Kindersicherung, Sprache, Bildschirm und Ton sind verloren. Bitte stellen Sie sie unter „Eltern“ neu ein.</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>Wer spielt mit dir?</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>Tippe auf das große Bild, um mit %1 zu spielen, oder such dir jemanden aus der Reihe darunter aus.</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>Jemand neben mir</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>Wenn jemand neben dir sitzt, tippe auf den Tisch.</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>Tippe hier, um mit %1 zu spielen.</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>Du hast das Abzeichen dieses Computerfreunds gewonnen.</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>Wer sitzt neben dir?</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>Ein Gast darf sich irgendein Bild aussuchen.</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Einfach spielen</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>Tippe auf das passende Bild. Oder tippe auf den grünen Knopf und spiel einfach los.</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>An einem anderen Computer</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Weit weg</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>Spiel per Post. Ein Erwachsener hilft dir dabei.</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>Wenn dein Freund auch einen Computer hat, tippe auf die zwei Bildschirme.</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>Eine Partie per Post richtet ein Erwachsener ein.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Bitte hol einen Erwachsenen.</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>Wer ist weit weg?</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>Nach jedem Zug senden Sie über Ihren eigenen Messenger ein Bild und einen kurzen Text. Die andere Person braucht kein Rookling.</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>Name, zum Beispiel Oma</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Name der Person</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>%1 spielt mit Weiß</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>%1 spielt mit Schwarz</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchtest du tun?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Brett und Figuren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>Töne an</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>Töne aus</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>Sollen wir %1 ein Remis anbieten?</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>Bei einem Remis gewinnt niemand und verliert niemand.</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Ja, Remis</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>Du kannst weiterspielen, neu anfangen, die Partie beenden oder Aussehen und Töne ändern.</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>Wollen wir die Plätze wechseln?</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>Mit jemand anderem</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>Wer möchte einen Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>Farben, Uhr und faires Spiel</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Plätze wechseln</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wieder vor</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>Wollen wir das Brett wenden?</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Chip einsetzen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Heb dir diese Übung für später auf.</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>Tippe auf den grünen Knopf, dann siehst du die Züge.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>Spiel es mit %1 zu Ende!</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Zu Ende spielen</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>Du hast dir die ganze Partie angeschaut.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>Du bist dran, %1.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Wenn du nicht weiterweißt, tippe auf die Glühbirne.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Wir warten auf %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Feiern</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 gibt auf</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>Geh zur Startseite. Die Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Hoppla</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>Nimm den letzten Zug zurück.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wieder vor</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>Spiel den zurückgenommenen Zug noch einmal.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>Zeigt erst eine Figur zum Ziehen und dann den Zug.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>Dreh das Brett um.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>Sag deinem Freund etwas.</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>Fang neu an, beende die Partie oder ändere das Aussehen.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>Setz einen Chip ein und tausch die Teams.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Überlegt</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1, spielt mit Weiß</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1, spielt mit Schwarz</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>Eine Krone gewonnen.</numerusform>
            <numerusform>%n Kronen gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>Bisher %n geschafft.</numerusform>
            <numerusform>Bisher %n geschafft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>Geschlagen, für einen Punkt: %1.</numerusform>
            <numerusform>Geschlagen, für %n Punkte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>Die Uhr zeigt %1.</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>Drück hier und wähle, wer auf diesem Platz sitzt.</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>Zum Ändern tippen</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>Dein Paket</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Nochmal senden</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Bitte hol einen Erwachsenen.</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>Ein Erwachsener schickt jeden Zug per Post.</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>Ein Erwachsener gibt die Antwort ein.</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>Ein Erwachsener nimmt eine falsche Antwort zurück.</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>Antwort zurücknehmen</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>Diese Antwort zurücknehmen?</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>Der danach gespielte Zug wird auch zurückgenommen.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>Ja, zurücknehmen</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>In der Partie mit %1 bist du dran. Tippe auf den Briefumschlag.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintButtons</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Kein Drucker gefunden</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>Fügen Sie in den Einstellungen dieses Computers einen Drucker hinzu, oder speichern Sie ein PDF und drucken Sie es woanders.</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>Der Druckauftrag wurde gesendet.</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>Das ließ sich nicht drucken. Prüfen Sie den Drucker oder speichern Sie stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>%1 ließ sich nicht schreiben, und nichts wurde geändert. Vielleicht ist der Datenträger voll oder der Ordner geschützt: Versuchen Sie einen anderen Ort.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>Merkblatt</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>Alle Regeln mit Diagrammen, zwei Themen pro Seite.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>Alles hier ist auch in Schwarz-Weiß gut lesbar.</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>Rätselblatt</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>Sechs Rätsel, jedes Mal andere, mit den Lösungen auf einer zweiten Seite.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>Kennt die Züge</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>Erste ganze Partie</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>Erstes Schachmatt</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>Die Züge und die Regeln dieses Profils, zum Nachschauen am Holzbrett.</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>Ein leeres Blatt, um eine Partie am Holzbrett mitzuschreiben.</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>Darauf steht der unter „Kinder“ angegebene Name oder eine Linie zum Eintragen.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielplatz</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>Was möchten Sie drucken?</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>Das ganze Buch</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>Merkblatt</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Diese Seite</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSection</name>
    <message>
        <source>Mastered</source>
        <translation>Gemeistert</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>Noch nichts. Ein Thema ist gemeistert, sobald das meiste davon ohne Hilfe gelöst ist.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Noch schwierig</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Bisher war nichts schwierig.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1: %L3 versucht, davon %L2 mit Hilfe oder zusätzlichen Zügen. Fehler: %L4. Tipps: %L5.</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>Partien und Zeit</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>Stationen der Reise</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Sticker</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3: %L1 von %L2 gelöst.</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <translation>Was soll aus deinem Bauern werden?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>Tippe auf die Figur, die du haben möchtest. Die Dame ist am stärksten.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleMakerPage</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>Titel (freiwillig)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>Aufgabe, wird vorgelesen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Kommentar zu diesem Zug</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Rätsel erstellen</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Hoppla</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>Zuteilen</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>Züge in der Lösung: %L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>Drücken Sie auf „Zuteilen“, wenn die Lösung vollständig ist.</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>Spielen Sie die Lösung für beide Seiten auf dem Brett. Ohne Lösung sucht Rookling den besten Zug oder lässt das Kind die Stellung zu Ende spielen.</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>Wenn Sie möchten, spielen Sie eine Lösung auf dem Brett. Ohne Lösung schlägt das Kind alle Figuren oder spielt das kleine Spiel.</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>Wer bekommt dieses Rätsel?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>Es kommt in die Sammlung mit diesem Namen oder beginnt eine neue.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Name der Sammlung</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>Unsere eigenen Rätsel</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>Diese Sammlung ist voll</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>Teilen Sie das Rätsel noch einmal zu, in einer Sammlung mit anderem Namen.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>Diese Tabelle enthält viele Rätsel</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>Bitte die gewünschten Themen ankreuzen, oder keines für eine Mischung.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Matt in 1</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Matt in 2</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Leichte Beute</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fesselung</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Spieß</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Abzug</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Endspiel</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>Dann eine Wertungszahl wählen. Die Sammlung erhält bis zu %L1 Rätsel.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Wertung %1 bis %2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Gelöst: %L1 von %L2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>Hier sind die Rätsel. Tippe auf ein Bild und probier ein paar aus.</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>Zu lösen: %L1</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>Extra für dich ausgesucht</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>Knifflige Rätsel</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>Erste Rätsel</translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message>
        <source>Time for a rest</source>
        <translation>Zeit für eine Pause</translation>
    </message>
    <message>
        <source>Shall we stop for now?</source>
        <translation>Wollen wir erst mal aufhören?</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>Gut gemacht, %1!</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Pause machen</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Weitermachen</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>Du hast einen Stern gewonnen.</numerusform>
            <numerusform>Du hast %n Sterne gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>Du hast eine Aufgabe gelöst.</numerusform>
            <numerusform>Du hast %n Aufgaben gelöst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>Du hast einen neuen Sticker für deine Burg.</numerusform>
            <numerusform>Du hast %n neue Sticker für deine Burg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>Nächstes Mal geht es weiter mit „%1“.</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>Bis zum nächsten Mal!</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>Alles wartet hier auf dich.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Zum Start</translation>
    </message>
</context>
<context>
    <name>rookling::RuleBookPage</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>Wähle ein Bild, dann siehst du seine Regel.</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>Züge: %L1. Für drei Sterne: %L2.</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>Sterne: %L1 von 3</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>Partieformular</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>Streiche den letzten Zug vom Formular.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>Zug %1 für Weiß</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>Zug %1 für Schwarz</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>Spiel die Züge von deinem Partieformular nach, für beide Seiten. Tippe dann auf „Fertig“.</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>Wenn der nächste Zug falsch ist, spiel den richtigen.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>Tippe auf „Fertig“, dann schauen wir sie uns zusammen an.</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>Erzähl mir von dieser Partie.</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>Gegen wen hast du gespielt?</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>Ich hatte Weiß</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>Ich hatte Schwarz</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>Hier geht es weiter.</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Sitzordnung</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>Zu zweit kann man nebeneinandersitzen, das Brett nach jedem Zug drehen lassen oder sich an einem flach liegenden Bildschirm gegenübersitzen.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Letters and numbers stand around the board.</source>
        <translation>Rund um das Brett stehen Buchstaben und Zahlen.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>Figuren gleiten, und nach einem Sieg regnet es Sterne.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>Texte und Schaltflächen sind um ein Fünftel größer.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>Rookling füllt den ganzen Bildschirm.</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>Ton und Stimme</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>Töne ausschalten</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>Ziehen, Schlagen und Gewinnen bleiben lautlos, aber der Trainer kann weiter vorlesen.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>Legt fest, wie laut die Töne und die Stimme sind.</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>Stimme testen</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>Hallo! Ich bin der kleine Turm. Lass uns Schach spielen.</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>Das Audiosystem hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>Der Ton ist bereit.</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>Es gibt keine Töne, weil dieser Ausgabe von Rookling Qt Multimedia fehlt.</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>Es gibt keine Töne, weil kein Audiogerät gefunden wurde.</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>Die Sprachausgabe hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>Eine Stimme ist bereit.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>Der Trainer kann nicht sprechen, weil dieser Ausgabe von Rookling Qt TextToSpeech fehlt.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>Der Trainer kann nicht sprechen, weil keine Stimme für diese Sprache gefunden wurde.</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>Eine Stimme ist installiert, aber sie braucht auch ein Audiogerät.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>Diese Stimmen hat der Computer für diese Sprache.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>Legt fest, wie schnell der Trainer spricht.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>Screenreader</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>Dieser Computer meldet, dass ein Screenreader läuft. Darum überlässt der Trainer ihm das Sprechen. Manche anderen Programme, etwa Grafiktreiber, lösen dieselbe Meldung aus.</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>Trotzdem sprechen</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>Der Trainer liest vor, als gäbe es keinen Screenreader.</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>Nach jedem Zug drehen</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>Rooklings eigene Stimme</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>Ein langer Text. Mit den Pfeiltasten blätterst du darin.</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>Deine drei Bilder</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>Hut aufsetzen</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>Brett nehmen</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1, die nächste Station</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>Geschafft: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>Kein Zug ist besonders aufgefallen.</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>Tippe auf den blauen Knopf, um jeden Zug zu sehen.</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>Ich schaue mir diese Partie an.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Nächster Moment</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>Mal sehen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>Tippe auf den blauen Knopf, um jeden Zug zu sehen, oder zieh eine Figur und probiere selbst etwas aus.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchtest du tun?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>Zug ausradieren</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>Deine Varianten, Notizen und Pfeile werden mit der Partie gespeichert.</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>Was du hier ausprobierst, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>Zieh mit der rechten Maustaste einen Pfeil, oder klicke damit für einen Kreis.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>Analysebrett</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>Mit den Pfeiltasten links und rechts gehst du Zug für Zug durch die Partie.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>Geh zum nächsten Zug, der einen Blick wert ist.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>Beginne eine neue Partie aus dieser Stellung.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>rookling::TallySection</name>
    <message>
        <source>Games between two people</source>
        <translation>Partien zu zweit</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>Siege zählen</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>Zwei Personen sehen am Anfang und am Ende ihrer Partien, wer wie oft gewonnen hat.</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>Trainer schlägt faire Spiele vor</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>Nach den Ergebnissen zweier Personen schlägt der Trainer eine Stufe vor, bei der beide gewinnen können.</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>Bereit für „%1“?</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Farben tauschen</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>Welche Hand?</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>In dieser Partie gibt es kein en passant, weil es für %1 ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>In dieser Partie gibt es keine Rochade, weil sie für %1 ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>In dieser Partie gilt die Bilderbuch-Rochade, weil sie für %1 eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>Niemand bekommt extra Hilfe.</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>Tippe auf ein Gesicht und wähle, wer die Hilfe bekommt.</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>Wähle die Uhr.</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>%1 fängt an.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Eigene Zeiten</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>Alle Figuren</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>Minuten für heute übrig: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::TrailCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>rookling::VoiceButton</name>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>Stimme einschalten</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>Stimme aus</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>Stimme an</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>Gespielte Minuten: %L1.</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>Letzte sieben Tage</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>Diese Woche war Pause.</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>%1 kann loslegen, und diese Karte zeigt Ihnen, wie es läuft.</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>Hilfen und Fortschritt</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, Hilfen und Fortschritt</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>Kann jetzt</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>Das erste Thema ist in Arbeit.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Noch schwierig</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Bisher war nichts schwierig.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open it for %1</source>
        <translation>Öffnen für %1</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>„%1“ war nicht mehr nötig, und Ihr Kind hat es selbst ausgeschaltet.</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>„%1“ war seit fünf Partien nicht mehr nötig.</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>Weniger Hilfe</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>Gelöste Übungen und Rätsel: %L1.</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>Hallo! Welches Bild ist deins?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>Hallo! Ich bin der kleine Turm. Tippe auf das Bild, das dir am besten gefällt.</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>Tippe auf das Bild, das dir am besten gefällt.</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>Wer ist da?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>Tippe auf dein eigenes Bild.</translation>
    </message>
</context>
</TS>
