<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>قطعة مرفوعة</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>يمكن الانتقال إلى هنا</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>يمكن الأخذ هنا</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>في خطر</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>يمكن أخذها بلا خسارة</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>مشطوب</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>عليه علامة</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>هجوم على %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>سهم إلى %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>سياج</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>داخل السياج</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>عائق</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>راية</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>دائرة خضراء</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>دائرة حمراء</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>دائرة زرقاء</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>دائرة صفراء</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>الشطرنج العادي</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>أَسْر الملك</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>سباق البيادق</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>الفيل ضد البيادق</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>الحصان ضد البيادق</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>القلعة ضد البيادق</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>الوزير ضد البيادق</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>بطاقات المهام</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>كش مات بالوزير والقلعة</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>كش مات بقلعتين</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>كش مات بالوزير</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>كش مات بقلعة</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>ينزلق الفيل في خط مائل، ويبقى دائمًا على لونه.</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>لنأخذ القطعة الأخرى!</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>لنأخذ كل القطع الأخرى!</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>لنأخذها كلها. ولنبدأ بقطعة لا يحرسها أحد!</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>هيا إلى التبييت! لنحرّك الملك مربعين نحو القلعة.</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>لننظر إلى السهم. هل يمكن لملكك التبييت الآن؟</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>ذهب ملكك في نزهة ثم عاد. هل يمكنه التبييت الآن؟</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>جهة واحدة فقط آمنة. لنبيّت فيها!</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>لنفتح الطريق، ثم نبيّت!</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>هيا نعطي كش: لنهاجم الملك!</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>هل ملكك في وضع كش؟</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>لنلمس القطعة التي تعطي كش.</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>هيا نعطي كش مات في نقلة واحدة!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>هيا نعطي كش مات في نقلتين!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>مرّ ذلك البيدق مسرعًا بجانب بيدقك. لنأخذه بالتجاوز!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>لننظر إلى السهم. هل يمكن لبيدقك الأخذ بالتجاوز الآن؟</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>كش! لنأخذ القطعة التي تهاجم ملكك.</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>أولًا بيدق في الوسط، ثم يخرج الحصانان والفيلان.</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>لنضع بيدقًا في الوسط، على مربع عليه علامة.</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>لنُخرج حصانًا إلى مربع عليه علامة.</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>لنُخرج فيلًا إلى مربع آمن عليه علامة.</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>لنترك القطعة التي عليها علامة في مكانها، ولنجعل صديقًا يحميها.</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>يخطو الملك خطوة واحدة، في أي اتجاه يحب.</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>يقفز الحصان مربعين في خط مستقيم، ثم مربعًا إلى الجانب.</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>يمشي البيدق إلى الأمام مباشرة، ويأخذ بخطوة مائلة إلى الأمام.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>البيدق الذي يصل إلى آخر الرقعة يصير وزيرًا أو قلعة أو فيلًا أو حصانًا. الاختيار لك!</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>لنحوّل البيدق إلى وزير، ونحافظ عليه!</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>هيا نمشي إلى آخر الرقعة، ونختار قطعة جديدة، ونصل إلى النجمة!</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>هيا نختار القطعة الجديدة التي تعطي كش مات!</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>ينزلق الوزير في خطوط مستقيمة ومائلة.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>تنزلق القلعة في خطوط مستقيمة، وتذهب بعيدًا كما تحب.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>إحدى قطعك في خطر. لنلمسها.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>إحدى قطعك في خطر. لننقذها!</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>لنلمس مربع الزاوية الفاتح في جهتك من الرقعة.</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>أين تبدأ القلعة؟ لنلمس مربعها.</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>أين يبدأ الحصان؟ لنلمس مربعه.</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>أين يبدأ الفيل؟ لنلمس مربعه.</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>يبدأ الملك بجانب الوزير. لنلمس مربعه.</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>أين يبدأ البيدق؟ لنلمس مربعه.</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>لنلمس أي مربع فوق الحرف %1.</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>لنلمس أي مربع في الصف %1.</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>لنبحث عن المربع %1 ونلمسه.</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>لننظر إلى ملكك. هل هذا كش مات، أم جمود، أم ما زال يمكنك التحرك؟</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>هيا نعطي كش مات في نقلة واحدة. ولنحذر الجمود!</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>لنلمس أغلى قطعة.</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>لننظر إلى السهم. هل في هذا الأخذ ربح نقاط، أم تبادل عادل، أم خسارة نقاط؟</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>لنأخذ القطعة التي نربح بها أكثر النقاط!</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>كش! لنُبعد الملك.</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>كش! لنسد الطريق بقطعة أخرى.</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>كش! لنبحث عن مخرج.</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>القلعة</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>الفيل</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>الوزير</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>الملك</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>الحصان</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>البيدق</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>أَخْذ القطع</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>ترتيب القطع</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>أسماء المربعات</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>النقاط والتبادل</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>حماية القطع</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>كش</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>الخروج من الكش</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>كش مات</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>كش مات أم جمود؟</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>الترقية</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>التبييت</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>الأخذ بالتجاوز</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>النقلات الأولى</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>لنهاجم قطعتين معًا، ثم نأخذ إحداهما!</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>لنأخذ القطعة التي لا يحرسها أحد!</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>لنهاجم قطعة يحتمي بها ملكها، ثم نأخذها!</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>لنطرد قطعة كبيرة، ثم نأخذ القطعة التي خلفها!</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>قطعة بلا حارس</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>إنقاذ قطعتك</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>كش مات في نقلة</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>الترقية إلى وزير</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>الشوكة</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>التسمير</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>السيخ</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>بلا جمود!</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>كش مات في نقلتين</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>صوصو</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>خرج من البيضة الآن، وتفوته أكثر فرص الأخذ.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>نقّوطة</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>تحب خطف القطع، وتنسى أن تنظر أولًا.</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>طنّون</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>يطنّ هنا وهناك، ولا ينتبه للقطع البعيدة.</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>حلّوز</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>بطيء وثابت، ويعرف كيف يُنهي المباراة.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>فيزو</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>يكتشف الحيل السريعة.</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>تِكتاك</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>يعتني جيدًا بكل قطعة.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>نوفا</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>ترى نقلات كثيرة قبل حدوثها.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>شعلة</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>تلعب مثل أقوياء نادي الشطرنج.</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>هذه نقلة لعبتها من قبل. الآن نحن الفريق الآخر: هيا نعطي كش مات في نقلتين!</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>هذا من إحدى مبارياتك. هيا نعطي كش مات في نقلتين!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>هذه نقلة لعبتها من قبل. الآن نحن الفريق الآخر: هيا نعطي كش مات!</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>هذا من إحدى مبارياتك. لنبحث عن الكش مات!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>هذه نقلة لعبتها من قبل. الآن نحن الفريق الآخر: لنربح قطعة!</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>هذا من إحدى مبارياتك. لنربح قطعة!</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>هذا من إحدى مبارياتك. لننقذ القطعة التي في خطر!</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>هذا من إحدى مبارياتك. الكش مات يقترب. لنمنعه!</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>من مبارياتي</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>لننظر جيدًا، ونبحث عن أفضل نقلة!</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>كيس المفاجآت</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>هل نتذكر؟</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>صَوْ صَوْ! هيا نلعب!</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>صَوْ صَوْ! أين ذهبت قطعتي؟</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>أوه! وجدتُ واحدة!</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>يا سلام، ما أذكاك!</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>أوه، حقلي يصغر ويصغر!</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>لقد أمسكتني! صَوْ صَوْ، مرحى!</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>شكرًا على اللعب معي!</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>مرحبًا! أنا أحب خطف الأشياء!</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>أوه! نسيتُ أن أنظر.</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>أوه، لم أستطع أن أقاوم!</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>أوه، يا لها من نقلة!</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>إلى أين أهرب الآن؟</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>لقد أمسكتني! أحسنت!</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>كان هذا ممتعًا! هل نلعب ثانية؟</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>طِنّ، طِنّ! أنا قادم!</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>طِنّ! لم أرَ ذلك أبدًا.</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>طِنّ، هبطتُ على واحدة!</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>نقلة حلوة كالعسل!</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>لا مكان أطير فيه!</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>الفوز لك! وأنا أطنّ من الفرح!</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>شكرًا على الطيران معي!</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>مرحبًا. لا داعي للعجلة.</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>يا للأسف. كنتُ بطيئًا جدًا.</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>خطوة صغيرة لي.</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>بهدوء وثبات. هذا يعجبني.</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>المكان ضيق مثل صَدَفتي.</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>لقد سبقتني. أحسنت!</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>شكرًا على هذه المباراة الجميلة.</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>ثلاثة، اثنان، واحد، انطلاق!</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>وُوش! يا لها من سرعة!</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>زُوم! لقد لمحتُها.</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>يا لها من حيلة بارعة!</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>لا مكان أهبط فيه!</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>الفوز لك! لعبك يلمع كالنجوم!</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>يا لها من رحلة! شكرًا!</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>تِك، تاك. حان وقت الشطرنج!</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>يا للعجب! كان عليّ أن أحرسها.</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>سأعتني جيدًا بهذه القطعة.</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>جاءت هذه النقلة في وقتها تمامًا!</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>وقتي يكاد ينتهي!</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>الفوز لك، بكل جدارة!</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>قضيتُ وقتًا ممتعًا جدًا. شكرًا!</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>مرحبًا! تُرى ماذا ينتظرنا؟</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>منظاري لم يرَ ذلك!</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>رأيتُها تلمع من بعيد.</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>يا لها من فكرة لامعة!</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>سمائي تصغر وتصغر!</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>نظرك أبعد من نظري!</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>شكرًا على الاستكشاف معي!</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>أهلًا وسهلًا! لنلعب مباراة جميلة.</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>ما أقوى ملاحظتك!</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>كنز صغير لكهفي.</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>هذه نقلة نارية!</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>لا مكان لجناحيّ!</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>لقد غلبت تنّينة! أنا فخورة بك.</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>اللعب مع تنّينة يحتاج إلى شجاعة. شكرًا لك!</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>الفيل ضد بيدقين</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>الحصان ضد بيدقين</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>القلعة ضد ثلاثة بيادق</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>الملك ضد بيدقين</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>المرج</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>القرية</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>الغابة</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>الجبل</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>القصر</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>مباراة مع نقّوطة</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>السماء</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>مباراة مع طنّون</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>مباريات مع الأصدقاء</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>لننظر إلى القطعة التي عليها علامة. هل مهاجموك أكثر من حرّاسها؟</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>لنأخذ حيث يكون مهاجمونا أكثر من حرّاسهم!</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>لنُبعد قطعة عن طريق قطعة أخرى، ثم نأخذ!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>هيا نعطي كش مات في ثلاث نقلات!</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>لنواجه الملك الآخر، وبيننا مربع واحد!</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>الدور لك. هل يستطيع ملكك اللحاق بالبيدق؟</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>لندخل مربع البيدق الكبير!</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>القطعة التي يحتمي بها ملكها قطعة مسمَّرة. لا تستطيع الابتعاد، فيسهل الإمساك بها.</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>هناك قطعة مسمَّرة. لنهاجمها مرة أخرى، ثم نأخذها!</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>الحارس المسمَّر لا يستطيع أن يردّ الأخذ. لنأخذ القطعة التي يحرسها!</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>يحبسه الوزير، لكنه يترك له مربعًا. ثم يقترب الملك ليساعد وزيره. كش مات!</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>هل للقطعة التي نريدها حارس؟ نأخذ حارسها أولًا. وعندها لا يبقى من يحميها.</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>لنأخذ الحارس، ثم القطعة التي كان يحرسها!</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>تنتظر القلعة حتى يتواجه الملكان. ثم كش مات!</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>إنهم يهددون بكش مات. لنمنعه!</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>منع الكش مات</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>السُّلّم</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>كش مات بالوزير</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>كش مات بقلعة</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>أشهر أشكال الكش مات</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>كيف نبدأ</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>المهاجمون والحرّاس</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>الشوكة</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>التسمير</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>السيخ</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>الهجوم المكشوف</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>إزالة الحارس</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>مربع البيدق الكبير</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>وجهًا لوجه</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>القلعة السريعة</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>لنحلّ ثلاثة تمارين بالقلعة.</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>الزحليقة المائلة</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>في كل اتجاه</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>خطوة ملكية</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>فوق السياج</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>لنحلّ ثلاثة تمارين بالحصان.</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>إلى الأمام يا بيدق</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>أمسكتُ واحدة!</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>لنأخذ قطعة في مباراة.</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>رحلتي</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>استكشاف المرج</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>لنُكمل المرج في رحلتك.</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>استكشاف القرية</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>لنُكمل القرية في رحلتك.</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>استكشاف الغابة</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>لنُكمل الغابة في رحلتك.</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>استكشاف الجبل</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>لنُكمل الجبل في رحلتك.</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>استكشاف القصر</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>لنُكمل القصر في رحلتك.</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>استكشاف السماء</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>لنُكمل السماء في رحلتك.</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>جرّة النجوم</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>الشهاب</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>الأصدقاء</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>بيضة صوصو</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>لنربح مباراة ضد صوصو.</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>ورقة نقّوطة</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>لنربح مباراة ضد نقّوطة.</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>عسل طنّون</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>لنربح مباراة ضد طنّون.</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>سباق حلّوز</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>لنربح مباراة ضد حلّوز.</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>انطلاقة فيزو</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>لنربح مباراة ضد فيزو.</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>ساعة تِكتاك</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>لنربح مباراة ضد تِكتاك.</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>نجوم نوفا</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>لنربح مباراة ضد نوفا.</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>كنز شعلة</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>لنربح مباراة ضد شعلة.</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>نقلات ذكية</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>كش!</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>هيا نعطي كش في مباراة.</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>بأمان في القصر</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>لنبيّت في مباراة.</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>كبر الصغير</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>لنوصل بيدقًا إلى آخر الرقعة في مباراة، ونحوّله إلى قطعة أخرى.</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>البيدق الماكر</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>لنأخذ بالتجاوز في مباراة.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>شوكة!</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>مسمَّرة!</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>على السيخ</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>بَخ! أنا هنا!</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>صيد الملك</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>لنأسر الملك في لعبة «أَسْر الملك».</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>أسرع بيدق</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>خمسة تيجان</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>لنربح مباراة في «بطاقات المهام».</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>أول كش مات لي</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>هيا نعطي كش مات في مباراة.</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>خلف الجدار</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>الحصان البطل</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>إلى أعلى السُّلّم</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>هيا نعطي كش مات لملك وحيد في «ألعاب صغيرة».</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>لا نستسلم أبدًا</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>هيا نكمل</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>بعد المطر</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>معًا أحلى</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>لنُكمل مباراة مع شخص آخر.</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>مصافحة</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>هيا نُنهي مباراة بالتعادل.</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>عشر مباريات</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>لنلعب عشر مباريات حتى نهايتها.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>نحاول ونحاول</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>مفتاح الألغاز</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>لنحلّ لغزًا.</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>سحر الألغاز</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>لنحلّ 25 لغزًا.</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>بطولة الألغاز</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>لنحلّ 100 لغز.</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>يمينًا، يسارًا، وراءً، أمامْ، قلعتي خطُّها مستقيمٌ تمامْ!</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>في خطٍّ مائلٍ يجري الفيلْ، على لونٍ واحدٍ بلا تبديلْ!</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>مستقيمًا أو مائلًا يسيرُ الوزيرْ، قريبًا أو بعيدًا، كالشهابِ يطيرْ!</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>خطوةٌ واحدةٌ في أيِّ اتجاهْ، مَلِكُنا مهمٌّ، بطيئةٌ خُطاهْ.</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>مربعانِ، ثم واحدٌ إلى الجانِبْ. اقفزْ يا حصانُ، يا أبا العجائِبْ!</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>بيدقي للأمامِ، لا يعودُ للوراءْ، وبخطوةٍ مائلةٍ يأكلُ الغداءْ!</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>العطسة الكبيرة</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>لنلمس الغيمة.</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>لمسة لي، من فضلك!</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>في خط مستقيم</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>طَق! يخرج صوصو، وهو كتكوت لعبة. ينظر إليّ صوصو طويلًا ويقول: «ماما!» لا يا صوصو. أنا قلعة.</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>شاي على خط مائل</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>هذا هو الفيل، مقلوبًا على رأسه في شجيرة. يقول: «فعلتُ هذا عن قصد». ينظر صوصو إلى قدمَي الفيل ويقول: «ماما!»</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>لنحرّك الفيل إلى إبريق الشاي.</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>لنحرّك التوأم إلى الفنجان.</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>الملكة المستعجلة</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>تسأل الكرةَ: «لماذا تأخرتِ؟» يقول صوصو: «ماما!» فتقول الملكة: «نادِني يا صاحبة الجلالة». فيقول صوصو: «حاضر يا ماما».</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>الخُفّ الضائع</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>الطريق الطويل إلى الجزرة</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>لنساعد الحصان كي يقفز ويخرج.</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>لنقفز إلى الجزرة!</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>لنقفز مرة أخرى.</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>قفزة واحدة أخرى!</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>أصغر واحد</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>لنأخذ الفراولة، بخطوة مائلة.</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>لنلمس القبعة.</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>البريد السريع</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>هناك شيء في الشجيرة. لنلمسه.</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>هيا ننزلق إلى القرية.</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>سبعة بيادق بلا قيلولة</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>لنلمس قِدر الحساء.</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>لندقّ الجرس.</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>دِن، دُن! ها هي تخرج كلها. على أذن أحدها خيط معكرونة، وهو يريد أن يحتفظ به.</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>لنحرّك بيدقًا خطوة أولى كبيرة.</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>نقّوطة، أعيديها إلى مكانها! تعيد نقّوطة الراية. والجرس. وحذاءً، وكعكة، وخروفًا.</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>تقول نقّوطة: «العبوا معنا، وعندها تتعب البيادق وتعود إلى البيت». هل نلعب؟ لنمسك جواربنا جيدًا، وإلا خطفتها نقّوطة أيضًا.</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>تاج للبيدق</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>لنساعد البيدق كي يخطو خطوة.</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>بقيت خطوة واحدة!</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>البيدق الذي يصل إلى الجهة الأخرى يصير وزيرًا، مثل الملكة تمامًا! يقول: «قلتُ لكم إنني بعيد فقط».</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>نقّوطة تخبّئ شيئًا. لنلمس نقّوطة.</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>شكرًا. هيا بنا، على أطراف الأصابع. أما الحصان فيحاول قدر استطاعته.</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>ننظر قبل أن نخطف</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>لنلمس طنّون كي نسلّم عليه.</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>هيا ننزلق إلى مربع بيدق البرقوق.</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>لنقفز على البيدق الآخر.</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>لكنني كنت أحرس الحصان! هيا ننزلق إلى فوق.</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>واحدة بواحدة! الأصدقاء يحمي بعضهم بعضًا. لقد صار ذلك الجذع مزدحمًا جدًا.</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>بطل العالم في الاختباء</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>هل يمكنك العثور عليه؟ لنلمسه.</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>يقول ملك البرقوق: «أنا لست هنا. أنا شجرة». فيعتذر طنّون، ويجلس على أعلى أغصانه.</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>لنحاول أن نخطف المفتاح.</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>يا ويلي. لنلمس الغيمة.</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>أَتْشُو! تطيّر العطسة النقاط عن حبة الفِطر. وتطيّر ملك البرقوق إلى قمة الجبل.</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>ينادي حلّوز: «بريد سريع! ابتعدوا عن طريقي، وإلا صدمتكم!» عندنا وقت طويل جدًا لنبتعد عن طريقه.</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>رجل ثلج بتاج</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>نصعد، ونصعد، ونصعد. البرد شديد، حتى إن الشاي صار ثلجًا. إحدى قدمَي الملك باردة جدًا. وهو ما زال لا يعرف السبب.</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>من هناك؟ لنلمس كي نعرف.</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>لنلمس رجل الثلج الذي خلفها تمامًا.</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>يقول رجل الثلج: «وأنا لست هنا أيضًا». ثم يسقط عنه الثلج كله.</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>هيا ننزلق إلى أصدقائي.</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>آه. هكذا إذن. ليس عليّ أن أفعل ذلك وحدي.</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>عندما تهاجم قطعة الملك، فهذا اسمه كش. كأنها تقول: «انتبه يا صاحب الجلالة، أنا قادمة!»</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>هيا ننزلق إلى الصف الأعلى.</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>لنساعده كي يبتعد.</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>يقول: «لم تمسكيني!» ويرقص رقصة صغيرة. وهي ليست رقصة جميلة.</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>هيا ننزلق إلى تحت، ونعطيه كش مرة أخرى.</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>كش! الطريقة الثانية أن يختبئ خلف صديق. يقول ملك البرقوق: «أي صديق ينفع».</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>لنحرّك فيل البرقوق كي يقف بيننا.</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>لنساعد بيدق البرقوق كي يأخذ الحصان.</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>لا مخرج</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>لنحرّك الملكة مربعين إلى فوق.</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>لنساعده كي يخطو إلى الزاوية.</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>تقول الملكة: «دوركِ أيتها القلعة الصغيرة». أنا؟ لكنني لا أعرف إلا الكنس! فتقول: «إذن اكنسي الصف الأعلى».</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>هيا ننزلق إلى أعلى الرقعة.</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>كش! هل يستطيع أن يبتعد؟ لا. هل يستطيع أن يختبئ خلف صديق؟ لا. هل يستطيع أن يأخذني؟ لا، فأنا بعيدة جدًا.</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>لنلمسه، ونرى هل يستطيع الخروج.</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>مباراة جميلة</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>يغمض ملك البرقوق عينيه بقوة، ويقول: «لقد خسرتُ. حانت اللحظة. الآن سيحدث شيء فظيع». وننتظر كلنا.</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>لنلمسه بلطف.</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>يقول ملكنا: «هذا كل شيء. أنا أخسر كل يوم. ثم نتصافح ونقول: مباراة جميلة». وتطول المصافحة قليلًا، فملوك الشطرنج بلا أيدٍ.</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>والآن، هيا نُحضر المفتاح إليّ.</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>يقول ملك البرقوق: «مباراة جميلة. هل نلعب ثانية؟» نعم، في القصر! لكن طريق النزول طويل، والملوك بطيئون جدًا.</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>لنضع ملكنا على الزلّاجة.</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>وها نحن ننزل! هذه أول مرة يسبق فيها ملك حلزونًا. نحن متأكدون، لأننا نمر بحلّوز في الطريق.</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>في البيت أخيرًا</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>لنأخذ المفتاح إلى الباب.</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>طَق! ينفتح الباب. يسجّل تِكتاك الوقت، ثم يسجّل الوقت الذي قضاه في تسجيل الوقت.</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>يا للفوضى التي صنعتها العطسة! في النافورة كعكة. وعلى الراية حذاء. وكيف وصل هذا الخروف إلى هنا؟</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>لنلمس الخروف.</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>لنكنس أوراق الشجر.</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>الليلة ستُقام مباراة حقيقية. يهتف الجميع. وأهتف أنا أيضًا، لكن بصوت خافت. أظن أنني سأتفرج من خلف دلوي.</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>لكل واحد مكان</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>يقول تِكتاك: «لكل واحد بيت على الرقعة. في الزاوية التي عند يدك اليمنى مربع فاتح. والقلاع تسكن الزوايا».</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>لنضع القلعة الكبيرة في زاويتها.</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>الأحصنة تسكن بجانب القلاع، والأفيال تسكن بجانب الأحصنة. ويصل حصاننا إلى مكانه في إحدى عشرة قفزة فقط.</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>لنضع الملكة، أي الوزير، على لونها.</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>الملكة الفاتحة تقف على مربع فاتح، ليناسب فستانها. والملك يقف بجانبها، كي لا يغيب عن عينها.</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>لنضع الملك بجانب الملكة.</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>تقف البيادق في الأمام، صفًا واحدًا. وبيدقنا عاد بيدقًا من جديد. ففي عمل الوزير جري كثير جدًا.</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>تصطف قطع البرقوق في الجهة الأخرى. يعدّ تِكتاك الجميع. وفجأة يرنّ منبّهه. هناك غائب!</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>لنلمس الزاوية الفارغة.</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>لماذا ينظر الجميع إليّ؟ تقول الملكة: «هذه الزاوية لقلعة. قلعة شجاعة، وجدتنا كلنا وأعادتنا إلى البيت».</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>من فضلك، هل يمكنك وضعي هناك؟</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>إنه على مقاسي! على مقاسي تمامًا! لم أكن صغيرة على اللعب أبدًا. كل ما في الأمر أن أحدًا لم يجرّب.</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>مباراة حقيقية</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>تعزف الأبواق. هذه أول مباراة حقيقية لي، وها هي أمنيتي تتحقق! فريقنا يبدأ دائمًا.</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>لنحرّك بيدقًا إلى الوسط.</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>بداية جيدة. يأتي بيدق من فريق البرقوق ليسلّم. يقفان أنفًا لأنف، ويكشّر كل منهما تكشيرته المخيفة.</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>لنُخرج الحصان بقفزة.</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>تخرج الأحصنة. وتخرج الأفيال. وأنا أنتظر وأنتظر. القلاع بارعة جدًا في الانتظار. هل جاء دوري؟ والآن، هل جاء؟</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>بعد المباراة، يقول الملك إنني أفضل قلعة صغيرة في البلاد. ويستعد لينحني انحناءة كبيرة جدًا جدًا.</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>لنلمس الملك كي نساعده.</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>طُب! يصيح الملك: «خُفّي! من وضعه فوق رأسي؟ لماذا لم يخبرني أحد؟» ننظر كلنا إلى الغيوم. فتقول الغيوم: آه. آه.</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>ليس من جديد! أمسكوا تيجانكم! يجب أن يصعد أحد إلى هناك ويوقف هذا العطس. وأظن أن هذا الأحد هو نحن.</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>إلى فوق، إلى فوق</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>كيف نصعد إلى السماء؟ يجرّب الحصان القفز. اثنان إلى فوق، وواحد إلى الجانب، فيسقط في النافورة.</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>لنلمس الصاروخ.</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>هذا فيزو، أسرع الأصدقاء. يقول فيزو: «تمسّكوا جيدًا. سأعدّ من عشرة إلى صفر. عشرة. أوه، هذا طويل جدًا!»</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>لنُطلق فيزو إلى السماء!</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>وصلنا كلنا إلى السماء، والملك لم يُكمل جلوسه بعد.</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>الأرض هنا من الغيوم. ينظر صوصو إلى القمر الكبير اللامع. وكلنا نعرف ماذا سيقول صوصو.</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>لنلمس صوصو.</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>«ماما!» وفجأة نسمع من خلف أكبر غيمة صوت أنف مزكوم. يبدو من صوته أنه ضخم. ويبدو أن له أسنانًا.</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>يقول فيزو: «ما رأيكم أن نتعلم بعض الحيل أولًا؟» نعم، حيلًا كثيرة. وطويلة. أنا لست خائفة. أنا أرتجف هكذا دائمًا.</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>لنحرّك الملك مربعين نحوي.</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>وأنا أقفز من فوقه! أنا التي لا تقفز! هذا اسمه التبييت. الآن صار الملك آمنًا في زاويته، ويريد حكاية قبل النوم.</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>لنقفز بالحصان بينهما.</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>كش! الحصان يهاجم الملك والقلعة. تقول القلعة: «أنقذوني!» ويقول ملك البرقوق: «أنقذوني أنا أولًا!»</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>لنساعد ملك البرقوق كي يبتعد.</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>الملك في أمان. لكن لا يمكن أن يهرب الاثنان في نقلة واحدة، وقلعة البرقوق فهمت ذلك الآن فقط.</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>لنأخذ قلعة البرقوق.</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>أمسكناها! لأول مرة، ليس الحصان هو من يخرج من اللعب. ومن شدة دهشته، يذهب ويجلس على الجذع مع ذلك.</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>العطسة الأخيرة</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>ها هي أكبر غيمة. أصدقائي كلهم ورائي. ورائي بمسافة طويلة. آخذ نفسًا عميقًا.</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>لنسحب الغيمة بعيدًا.</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>تنّينة! تقول بصوت مزكوم: «أنا شعلة. كنت أريد فقط أن أشاهدكم تلعبون. لكن كلما انحنيتُ لأنظر، دغدغني أنفي».</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>ما هذا الذي على أنفها؟ لنلمسه.</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>ريشة! أكنسها بمكنستي. لكن يا ويلي، المكنسة تدغدغ أكثر. آه. آه. ستكون هذه أكبر العطسات كلها!</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>يقول صوت صغير: «بريد سريع. طرد لشعلة». إنه حلّوز! قطع هذا الطريق كله، ووصل في الوقت المناسب تمامًا.</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>بسرعة، لنفتح الطرد!</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>إنه منديل، كبير مثل السرير!</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>لنرفعه إلى أنفها.</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>آه. آه. تْشُو. إنها أصغر عطسة في الدنيا. توقِع بيدقًا واحدًا. يقول صوصو: «ماما!» فتقول شعلة: «موافقة».</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>تقول شعلة: «لا أحد يدعوني إلى اللعب. يقولون إنني كبيرة جدًا». أعرف هذا الشعور تمامًا، لكن بالمقلوب. تعالي معنا إلى البيت!</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>وهكذا صرنا نلعب كل يوم، الكبار والصغار، والخروف. نفوز مرة، ونخسر مرة. ونقول دائمًا: مباراة جميلة.</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>ها هي نجمة الأمنيات قد عادت! لنلمسها.</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>نأخذها كلها</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>نكتب أولًا من يأخذ، ثم علامة الضرب، ثم المربع.</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>أوه! قفزتُ بسرعة كبيرة!</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>صَوْ! هذا يدغدغني!</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>كنتُ أسكن في بيضة!</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>رفقًا بريشي! صَوْ صَوْ!</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>آي! لقد انكشف ملكي!</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>أوه! تحركتُ قبل أن أنظر!</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>هي هي! هل نعدّ نقاطي؟</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>هييي! عندي عجلات بدل الأقدام!</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>أوه، إصبع! هل لي أن أمسكه؟</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>طِنّ! ملكي يرفرف من القلق!</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>أوه! طرتُ قبل الأوان!</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>طِنّ! هذا يدغدغ خطوطي!</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>هل أنت زهرة؟ لا؟ لا بأس!</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>أدندن لأنني أنسى الكلمات!</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>يا للعجب. على ملكي أن يصحو.</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>يا للأسف. استعجلتُ هذه المرة.</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>هي. هي. حتى ضحكتي بطيئة.</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>طق، طق. نعم، أنا في البيت.</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>سابقتُ صخرة مرة. ففازت هي.</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>بيب، بيب! ملكي يحتاج إلى مساعدة!</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>أوه! انطلقتُ قبل الأوان!</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>مهلًا! هل هذا زر انطلاقي؟</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>ثلاثة، اثنان، واحد، أتشو!</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>هي هي! صرتُ أفور كالفقاعات!</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>رِنّ، رِنّ! استيقظ يا ملكي!</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>يا للعجب! كنتُ أحتاج دقيقة أخرى.</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>تِك، تاك، دغدغة!</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>هل حان وقت الأكل؟ إنه وقته دائمًا!</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>كوكو! أوه، عفوًا.</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>يا نجومي! لقد انكشف ملكي!</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>أوه! كنتُ أنظر إلى القمر.</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>أوه! إصبعك يبدو ضخمًا من هنا!</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>لمعة، لمعة، يا لها من دغدغة!</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>بوب! هل هذا شهاب؟</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>أوهو! يا لها من جرأة على ملكي!</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>همم. دخل الدخان في عينيّ.</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>هو، هو! حتى التنانين تضحكها الدغدغة.</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>حذارِ! حين أعطس يتحمّص الخبز.</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>غرررر! هذه «مرحبًا» بلغة التنانين.</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>الوزير الفاتح يبدأ على مربع فاتح. لنلمسه.</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>الوزير الغامق يبدأ على مربع غامق. لنلمسه.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>الملعب</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>لنأخذها كلها!</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>لنلمس كل ما تستطيع هذه القطعة أخذه!</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>لنلمس قطعتك التي في خطر!</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>أين تعطي هذه القطعة كش؟</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>أين تعطي هذه القطعة كش مات؟</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>لنهاجم قطعتين كبيرتين معًا في مباراة، من مربع آمن.</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>لنسمّر قطعة كبيرة في مباراة، من مربع آمن.</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>لنهاجم قطعتين كبيرتين بالسيخ في مباراة، من مربع آمن.</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>في مباراة، لنُبعد قطعة كي تهاجم قطعة أخرى قطعة كبيرة.</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>في مباراة، هيا نعطي كش مات لملك عالق خلف بيادقه.</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>هيا نعطي كش مات بالحصان في مباراة.</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>لنمسك الملك في مباراة بعد أن نتأخر فيها كثيرًا.</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>لنكمل مباراة أخرى بعد خسارة مباراة.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>الخروف</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>مااع! أي مكنسة؟</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>ملك البرقوق</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>أنا لست هنا. أنا مصباح.</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>طائرة ورقية</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>بركة البط</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>كرة</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>إبريق شاي</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>زهور</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>مظلة</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>نافورة</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>يقطينة</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>جرس</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>منطاد</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>فزّاعة</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>شجرة تفاح</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>زلّاجة</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>رجل ثلج</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>بسكويت</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>لنطلب من أحد الكبار أن يضع زبيبًا على رقعة حقيقية. ثم نجمعه بالقلعة!</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>على رقعة حقيقية، لنسابق حصان أحد الكبار إلى الجهة الأخرى!</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>على رقعة حقيقية، لنلعب «سباق البيادق» مع أحد الكبار!</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>على رقعة حقيقية، لنلعب «أَسْر الملك» مع أحد الكبار!</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>على رقعة حقيقية، لنلعب مع أحد الكبار ونحاصر ملكه بقلعتين!</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>على رقعة حقيقية، لنُرِ أحد الكبار أين تسكن كل قطعة!</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>على رقعة حقيقية، لنلعب مباراة كاملة مع أحد الكبار!</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>صيد القلاع</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>مطاردة الأفيال</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>الوزير الهارب</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>سباق الملوك</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>الحصانان والراية</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>تخطّي الملك</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>نصف جيش</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>هناك أحد مقلوب على رأسه في شجيرة. من هو يا تُرى؟</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>هناك أحد مستعجل جدًا. من هو يا تُرى؟</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>أسمع شخيرًا. من هذا يا تُرى؟</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>أسمع صوتًا صغيرًا جدًا. من هذا يا تُرى؟</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>هناك شيء يبلبط في قِدر الحساء!</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>خطفت نقّوطة شيئًا جديدًا. ما هو يا تُرى؟</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>هناك شيء يطنّ في الغابة المظلمة!</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>لماذا يلبس رجل الثلج هذا تاجًا؟</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>عند الملكة خطة سرية!</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>اقتربنا من البيت. من الذي يحرس الباب؟</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>أنا والملك عندنا حيلة سنريك إياها!</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>صوصو ينتظر ليلعب مباراة شطرنج حقيقية!</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>كيف نصعد إلى السماء يا تُرى؟</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>فنجان</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>لنجلب الفنجان!</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>لنجمع الفناجين!</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>لكل فيل لونه. لنجمع الفناجين!</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>لنجمع كل شيء، ولنبتعد عن المربعات المحروسة!</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>لننظر قبل أن نأخذ! بيدق يحرس الآخر، لذلك تأخذ القلعة الحارس أولًا.</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>يخطو الملك خطوتين، وتقفز القلعة فوقه. بشرط ألا يكون أحدهما قد تحرك من قبل.</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>القلعة تهاجم الملك. هذا هو الكش! عليه أن ينجو فورًا.</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>الملك في وضع كش، ولا مهرب له. هذا هو الكش مات، وبه نفوز!</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>لنعدّ قبل أن نأخذ. إذا هاجمت قطعتان وكان الحارس واحدًا، يأخذ فريقك أخيرًا.</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>تبتعد قطعة، فتهاجم القطعة التي خلفها. هذا هو الهجوم المكشوف!</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>يمرّ بيدق مسرعًا بجانب بيدقك. يمكنك فورًا أخذه على المربع الذي تخطّاه. هذا هو الأخذ بالتجاوز!</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>الشوكة تهاجم قطعتين معًا. واحدة فقط تستطيع الهرب.</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>وسادة</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>لنجلب الوسادة!</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>لنجمع الوسائد!</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>جزرة</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>لنركض إلى الجزرة!</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>لنركض ونجمع الجزر!</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>تصعد قلعتان مثل قدمين على سُلّم. واحدة تحرس صفًا، والأخرى تعطي كش.</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>بعض أشكال الكش مات تتكرر كثيرًا. هذا الملك عالق خلف بيادقه.</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>لنُخرج كل حصان وكل فيل بنقلة واحدة، ولنترك وزيرنا ينتظر. وزيرهم يخرج مبكرًا جدًا، فنطارده.</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>نقف وجهًا لوجه، وبيننا مربع واحد، فيضطر الملك الآخر إلى إفساح الطريق. هذه هي المواجهة.</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>لنتخيل مربعًا كبيرًا من البيدق إلى آخر الرقعة. الملك الذي يدخله يلحق بالبيدق.</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>لنجلب الفراولة!</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>لنمشِ خطوتين معًا!</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>البيدق لا يرجع أبدًا. لنجمع الفراولة!</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>لنجمع الفراولة!</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>لنأخذ قطعة كي ندور حول اليقطينة!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>لننظر إلى السهم. هل يمكن لملكك أن يخطو إلى هناك؟</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>كعكة</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>لنجلب الكعكة!</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>لنجمع الكعك!</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>بيضة</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>هيا ننزلق إلى المكنسة!</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>مكنسة</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>لنجلب البيضة!</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>لنجمع البيض!</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>القطعة التي في خطر يمكنها أن تهرب، أو يحميها صديق. هنا البيدق يحمي الحصان.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>القلاع في الزوايا، ثم الأحصنة، ثم الأفيال. وكل وزير يقف على لونه.</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>السيخ هجوم على قطعة كبيرة. عندما تبتعد، نأخذ القطعة التي خلفها.</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>لكل مربع اسم: الحرف الذي تحته، ثم الرقم الذي بجانبه. تنزلق القلعة إلى e4.</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>الملك ليس في وضع كش، لكن لا قطعة تستطيع التحرك. هذا هو الجمود، ولا يفوز أحد.</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>لننتبه! الوزير والفيل يصوّبان إلى جانب الملك: إنه كش مات النقلات الأربع. فيقف بيدق في الطريق.</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>البيدق يساوي نقطة واحدة، والحصان أو الفيل 3، والقلعة 5، والوزير 9.</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>للخروج من الكش ثلاث طرق. نسد الطريق. نأخذ المهاجم. نُبعد الملك!</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>هيا نذهب ونجمع!</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>لنبحث عن طريق آمن إلى هناك!</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>لنربح مرتين في «مطاردة الأفيال».</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>لنربح مرتين في «الوزير الهارب».</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>لنربح مرتين في «سباق الملوك».</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>لنربح مرتين في «تخطّي الملك».</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>مبارياتي الأولى</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>لنلعب ثلاث مباريات حتى نهايتها.</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>لنجمع 120 نجمة من الدروس والألغاز.</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>لنجمع 400 نجمة من الدروس والألغاز.</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>لنربح مرتين في «سباق البيادق».</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>لنحلّ عشرين تمرينًا أخطأنا فيها أول مرة.</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>أنا القلعة الصغيرة. أنا صغيرة جدًا على الشطرنج، لذلك أكنس. أتمنى مباراة حقيقية واحدة! لكن ما هذا الصوت؟ آه. آه.</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>أَتْشُو! إنها أكبر عطسة في الدنيا. طارت القطع كلها. وطارت مكنستي!</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>مكنستي! يا ويلي، هل جاء الليل؟ الظلام شديد، ورائحته صابون.</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>أوه. كان هذا دلوي. هل نبحث معًا عن القطع كلها؟ ها هي بيضة. لماذا تُتَكتِك؟</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>هيا ننزلق إليها، إلى فوق.</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>هيا ننزلق إلى الخروف.</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>القلاع لا تقفز. ألوّح للخروف بمكنستي. يفكر الخروف قليلًا. ثم يأكل الخروف مكنستي.</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>سلة بيض</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>ما أكثر البيض! صوصو يقول لكل بيضة: «ماما».</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>لنجلب واحدة أخرى!</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>هيا نسحبه!</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>هُوب! يحتاج الفيل إلى فنجان شاي. وهو لا ينزلق إلا في خط مائل.</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>لكن الفنجان على مربع غامق. ولن يصل إليه أبدًا أبدًا. ها قد جاء توأمه!</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>فواحد معه الشاي كله، وواحد معه الفنجان. لذلك تطول حفلة الشاي عندهما كثيرًا.</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>فناجين للجميع</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>ما أكثر الفناجين! الآن يمكن للجميع أن يأتوا لشرب الشاي.</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>يمر شيء سريع جدًا. إنها الملكة، وهي مستعجلة! واسمها في الشطرنج «الوزير».</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>لنحرّكها إلى المظلة.</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>تسير في خط مستقيم مثلي، وفي خط مائل مثل الفيل.</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>والآن إلى الكعكة!</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>الملكة سريعة جدًا، حتى إنها ترمي الكرة وتلتقطها بنفسها.</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>لنلمس الكرة.</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>كعكة للملكة</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>كعك للجميع! لكن أين الملك؟ تقول الملكة: «لا يمكن أن يكون قد ابتعد. لم يفعلها في حياته».</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>نسمع شخيرًا. لقد ظل الملك نائمًا طوال العطسة!</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>هيا نوقظه!</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>يسأل: «هل حان الغداء؟ ومن أخذ خُفّي الذي ألبسه في قدمي؟» هُس، لن نخبره.</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>لنساعده كي يخطو خطوة واحدة.</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>يقول: «يا له من مشوار طويل! هل اقتربنا؟»</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>خطوة أخرى!</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>يبحث عن خُفّه تحت الخروف. والخروف يحاول ألا يضحك.</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>والآن إلى الوسادة!</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>ثلاث خطوات كاملة! الملك أهم القطع، لذلك نحميه. حتى وهو يشخر.</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>كومة وسائد</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>ما أكثر الوسائد! يريد الملك أن يجرّبها كلها.</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>إنه الحصان! يقول الفيل: «سيبقى هناك إلى الأبد. لا أحد يستطيع أن يتخطى خروفًا».</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>الحصان يقفز فوق الجميع! والآن يرى جزرة، بجانبه تمامًا.</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>أوه. الحصان لا يعرف كيف يخطو خطوة صغيرة. إنه يقضي نصف الليل حتى يصل إلى سريره.</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>فاتته مرة أخرى! بدأت الجزرة تشعر بالأمان.</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>قَرْمَش! ثلاث قفزات من أجل مربع واحد. يقول الحصان: «وهذا هو الطريق المختصر».</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>سلة جزر</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>الحصان يوزّع جزرك: واحدة لي، والباقي له.</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>إنه البيدق، وهو صغير جدًا. يقول: «أنا لست صغيرًا. أنا بعيد فقط».</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>في أول مرة، يمكنه أن يمشي مربعين!</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>في طريقه يقطينة. يكشّر لها تكشيرته المخيفة. واليقطينة لا تهتم.</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>لذيذة! يا للأسف، لقد نسي قبعته عند البداية.</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>البيادق لا ترجع أبدًا، وهكذا صار للخروف قبعة جديدة. يقول البيدق: «في الجهة الأخرى، سيكون لي تاج».</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>سلة فراولة</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>حبات فراولتك أكبر من البيدق. يقول: «هي ليست كبيرة. هي قريبة جدًا فقط».</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>اجتمعنا كلنا بفضلك! لا كتكوت غير صوصو يقول «ماما» لكل هؤلاء.</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>إنه الحلزون حلّوز. يقول: «بريد سريع! إنه لأحد سكان السماء».</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>لنجعله ينطلق!</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>مع السلامة يا حلّوز! نلوّح له. ونتغدّى. ثم نلوّح من جديد. لقد كاد يصل إلى الزهرة.</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>وفجأة نسمع جرسًا، وخبطة، وصياحًا كثيرًا.</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>هذا صوت سبعة بيادق لم تنم قيلولتها. هيا بنا!</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>هذا بيدق على السطح. وهذا بيدق في البئر. فأين التالي؟</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>كان يظنها حوض استحمام! البيادق لا تريد أن تعود إلى البيت. تريد أن تتسابق فقط.</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>هذه نقّوطة، جاءت لتبدأ السباق. نقّوطة تحب خطف الأشياء. وقد خطفت الآن راية النهاية.</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>نقّوطة تخطف البطاقات</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>خطفت نقّوطة بعض البطاقات! هذه تقول إن على الحصان أن يقفز مرتين.</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>لنساعد الحصان كي يقفز.</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>هذه قفزة واحدة.</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>ننفّذ ما في البطاقة، فنربح تاجًا. نقّوطة، أعيديه إلى مكانه!</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>تعب الجميع، لكن بيدقنا الصغير ما زال يمشي.</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>ينادي أحدهم: «أنتَ صغير جدًا!» فأصيح: «تقدّم يا بيدق!»</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>ينظر الملك إلى الملكة وإلى الوزير الجديد. الآن صار عنده اثنان يقولان له: أسرِع!</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>آثار أقدام! ملك البرقوق معه مفتاح القصر، وقد دخل الغابة.</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>لنُرجع الآثار إلى مكانها.</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>هذا طنّون من خلية النحل، وهو لا يرى بعيدًا. يقول طنّون: «صباح الخير يا صاحب الجلالة». يقولها لحبة فِطر.</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>«قطع البرقوق تلعب لعبة المطاردة. من تنزل قطعة على مربعه يجلس على جذع الشجرة».</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>هذا اسمه الأَخْذ، ونحن نستطيع أن نفعله أيضًا.</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>أمسكتُك! وهو ليس حزينًا، فعند الجذع بسكويت. والآن يرى الحصان بيدقًا آخر.</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>يا للأسف. كانت قلعة البرقوق تحرسه. لننظر دائمًا قبل أن نخطف! يقول الحصان إنه فعلها من أجل البسكويت فقط.</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>يقول ملك البرقوق إنه بطل العالم في الاختباء.</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>هل تعطينا المفتاح؟ يقول: «لا. في البيت سنلعب الشطرنج. وقد أخسر!»</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>ها هو يهرب بأقصى سرعة الملوك. خطوة. ثم خطوة أخرى. وفجأة نسمع الصوت من جديد. آه. آه.</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>إنها نوفا. تقول: «أرى القمر. وأرى يوم الثلاثاء القادم. لكنني لا أرى ملك البرقوق».</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>يقول: «هنا نلعب بالقواعد الحقيقية. لا يحق لأحد أن يأخذ الملك أبدًا. هه!»</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>تقول نوفا: «لكن يمكنكم أن تحاصروه». كيف تحاصر قلعة صغيرة واحدة ملكًا؟</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>كش! الملك الذي في وضع كش عليه أن ينجو فورًا.</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>ثلاثة مخارج</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>لملك البرقوق ثلاث طرق للخروج من الكش. الطريقة الأولى أن يبتعد.</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>يسأل فيل البرقوق: «لماذا أنا دائمًا؟» كش من جديد! الطريقة الثالثة هي الأَخْذ.</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>خرج الحصان من جديد. وهو يسأل: هل في هذا الجبل بسكويت؟</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>تهمس الملكة بخطتها السرية. فيصيح الملك: «يا لها من خطة رائعة لنحاصره!» وتتنهد الملكة.</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>تحرس الملكة الصف كله، مثل السياج. يقول ملك البرقوق: «أنا لم أكن أريد النزول أصلًا».</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>كش، ولا مخرج. هذا هو الكش مات، وبه نفوز بالمباراة. لقد نجحنا!</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>الملكان لا يتلامسان</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>ملكنا يريد عناقًا. لكن الملكين لا يتلامسان أبدًا أبدًا.</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>لنقرّبه إلى أقرب مكان مسموح.</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>يبقى بينهما مربع دائمًا. لذلك يكتفيان بالتلويح.</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>لا يحدث شيء. ما زال معه تاجه وأصدقاؤه. يسأل: «أهذه هي الخسارة؟ أهذا كل شيء؟»</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>وصلنا إلى البيت أخيرًا! يقول تِكتاك، شيخ السلاحف: «تأخرتم ثلاثة أيام ودقيقة. امسحوا أقدامكم».</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>يسعل الخروف، فتخرج مكنستي. إنها مبللة قليلًا.</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>ها هي رقعة الشطرنج الكبيرة! يعدّ تِكتاك المربعات مرتين، فربما هرب واحد منها.</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>خطوتان في يوم واحد</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>أنا والملك عندنا حيلة. إذا لم نتحرك من قبل، يمكنه أن يخطو خطوتين. يقول: «خطوتين؟ في يوم واحد؟»</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>الآن! هيا نبيّت: لنحرّك الملك مربعين.</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>تحركتُ! أرأيت؟ قفزتُ فوق الملك، وهو الآن في أمان. حتى تِكتاك يقول إنها نقلة جيدة.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>قطعتان معًا</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>هذه حيلة اسمها الشوكة. تقول قطع البرقوق إنها لن تنجح معها أبدًا.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>أهلًا وسهلًا</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>هل يستطيع حصانك الوصول إلى الجزرة؟</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>هل يمكنك التبييت؟</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>هل نتذكر؟ لقد وجدنا صوصو والبيض.</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>هل نتذكر؟ لقد شربنا الشاي مع الفيل.</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>هل نتذكر؟ لقد جمعنا الكعك مع الملكة.</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>هل نتذكر؟ لقد أيقظنا الملك.</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>هل نتذكر؟ لقد قفزنا مع الحصان لنجمع الجزر.</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>هل نتذكر؟ لقد قطفنا الفراولة مع البيدق.</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>ترى نوفا شيئًا قادمًا. أين سيسقط؟</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>الميناء</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>اختفى شيء في الميناء. أحتاج إلى شريك.</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>هناك من رأى كل شيء، لكنه لا يريد أن يتكلم.</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>عند الملكة هدية لملك البرقوق. ولن تعجبه.</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>مباراة مع حلّوز</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>لنادي الشطرنج تسعون قاعدة. هل نسمع الأولى؟</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>كتب ملك البرقوق خطابًا طويلًا جدًا. هل نستطيع أن نوقفه؟</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>مباراة مع فيزو</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>مباريات النادي</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>يريد حصانهم شوكة على الملك والقلعة. لننتبه مبكرًا، ونحرس المربع قبله.</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>إنهم يخططون لشوكة. لنمنعها!</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>إحدى قطعك مسمَّرة. لنتصرف الآن، قبل أن يربحوها!</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>قطعتان تعطيان كش معًا. لا السدّ ولا الأخذ يوقف الاثنتين، فعلى الملك أن يتحرك.</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>هيا نعطي كش مات بكش مزدوج!</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>هيا نعطي كش مزدوجًا، ثم نأخذ وزيرهم!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>لنبدأ بكش مزدوج، ثم كش مات في النقلة الثانية!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>لنبدأ بكش مزدوج، ثم كش مات في النقلة الثالثة!</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>فريقك يخسر؟ إذا استطعنا أن نعطي كش بلا نهاية، فالمباراة تعادل. هذا هو الكش الدائم.</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>لننقذ المباراة! نمسك بآخر بيدق لهم، فلا يستطيع أحد أن يعطي كش مات.</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>لننقذ المباراة بكش لا ينتهي!</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>لننقذ المباراة! نتخلى عن قطعنا حتى نصل إلى الجمود.</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>نُخرج الفيل الأخير، ونتقدم خطوة بالوزير، وننقل قلعة إلى الوسط. جاهزون!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>ما زال حصان أو فيل في بيته. لنُخرجه إلى مربع عليه علامة.</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>ما زال ملكك في الوسط. هيا إلى التبييت!</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>لنتقدم بالوزير إلى مربع عليه علامة، كي ترى كل قلعة أختها.</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>لننقل قلعة إلى مربع عليه علامة في وسط صفك الخلفي.</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>هم يأخذون، لكن ردّ الأخذ يمكنه الانتظار. نربح أولًا فيلًا مع كش، ثم نردّ الأخذ.</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>مهلًا! نعطي كش أولًا، ثم نردّ الأخذ.</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>لا داعي لردّ الأخذ. هيا نعطي كش مات!</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>ردّ الأخذ يمكنه الانتظار. لنربح أكثر بنقلة بينية!</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>أمام هذا البيدق بصفّين ثلاثة مربعات مفتاحية. إذا وصل ملكك إلى أحدها، عبر البيدق.</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>لنوصل ملكك إلى مربع مفتاحي من أقصر طريق.</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>لنُبعد ملكهم عن المربعات المفتاحية. نواجهه، وبيننا مربع واحد!</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>قلعتهم تحرس وزيرهم. الكش يستدرج القلعة بعيدًا، فيضيع الوزير.</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>لنستدرج الحارس بعيدًا، ثم نأخذ ما كان يحرسه!</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>لنستدرج الحارس بعيدًا، ثم كش مات!</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>لا يستطيع أي بيدق للخصم أن يسدّ طريق البيدق الحر أو يأخذه. لندفعه، فقد يصير وزيرًا!</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>لنلمس بيدقك الحر. لا يستطيع أي بيدق للخصم أن يوقفه.</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>لنضع قلعتك خلف البيدق الحر.</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>لنسدّ طريق بيدقهم الحر. نضع حصانك أمامه مباشرة.</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>نجد للقطعة مربعًا أفضل، ثم نرسم الطريق إليه. لا بيدق يستطيع أن يطرد هذا الحصان.</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>لنجد أسرع طريق لحصانك إلى المربع الذي عليه علامة، حيث لا يهاجمه أي بيدق.</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>لنمشِ بملكك إلى أحد مربعات الوسط الأربعة، من أقصر طريق.</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>لننقل قلعتك إلى العمود المفتوح، ثم إلى الصف الذي بدأت منه بيادقهم.</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>لنسرع بحصانك إلى مربع في نصفهم، يحرسه بيدقك ولا تستطيع بيادقهم مهاجمته أبدًا.</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>التضحية هدية وراءها خطة. نتخلى حتى عن الوزير، إذا جاء بعدها كش مات!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>لنبدأ بتضحية، ثم كش مات في النقلة الثانية!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>لنبدأ بتضحية، ثم كش مات في النقلة الثالثة!</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>بعد كل نقلة نسأل: بماذا تهدد؟ هذا البيدق يهاجم الفيل، فيتراجع الفيل.</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>بماذا تهدد هذه النقلة؟ لنلمس قطعتك التي في خطر.</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>بماذا تهدد هذه النقلة؟ لنحافظ على قطعك.</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>بماذا تهدد هذه النقلة؟ لننظر إلى ملكك، ونوقف التهديد!</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>القطعة التي ليس لها مربع آمن محاصَرة. نهاجمها، فتصير لنا.</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>ضاقت المربعات على إحدى قطعهم. لنحاصرها، ثم نأخذها!</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>ابتعد وزيرهم كثيرًا. لنحاصره، ثم نأخذه!</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>نكتب حرف القطعة، ثم المربع الذي تصل إليه. أما البيدق فيكفيه المربع.</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>لنلعب النقلة المكتوبة على البطاقة.</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>كيف نكتب النقلة التي يبيّنها السهم؟</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>نكتشف التهديد</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>ندافع عن أنفسنا</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>نحاصر قطعة</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>استدراج الحارس</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>الكش المزدوج</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>النقلة البينية</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>التضحية</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>نكتب المباراة</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>نُكمل الافتتاح</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>نضع خطة</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>البيدق الحر</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>المربعات المفتاحية</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>النجاة بالتعادل</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>هيا نعطي كش بقطعتين معًا، ونكمل حتى كش مات!</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>هيا نعطي كش بقطعتين معًا، ثم نأخذ!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>ما زال حصان أو فيل في بيته. لنُخرجه بأمان!</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>لنوصل ملكك إلى مربع مفتاحي قبل أن يمنعه الملك الآخر!</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>فريقك يخسر. لننقذ المباراة بكش لا ينتهي!</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>لن نردّ الأخذ الآن. لنجد نقلة أقوى أولًا!</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>لنستدرج الحارس بعيدًا، ثم نأخذ ما كان يحرسه!</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>لنوصل حصانًا إلى المربع الذي في الإطار بنقلتين آمنتين!</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>لنضع قلعة على العمود الخالي من البيادق!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>لنضحِّ بقطعة، ثم كش مات في النقلة الثانية!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>لنضحِّ بقطعة، ثم كش مات في النقلة الثالثة!</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>لنلمس بيدقك الحر!</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>بماذا تهدد هذه النقلة؟ لنوقف التهديد!</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>إنهم يهددون بشوكة. لنمنعها!</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>إنهم يهددون بربح قطعة بالتسمير. لنمنعهم!</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>لنهاجم قطعة لا مهرب لها، ثم نأخذها!</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>نوقف الحيلة</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>استدراج الحارس</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>نقلة بينية</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>نعطي لنفوز</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>كش مات في ثلاث</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>نقرأ ونكتب</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>ليخرج الجميع</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>البيادق الحرة</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>نصمد للتعادل</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>استكشاف الميناء</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>لنُكمل الميناء في رحلتك.</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>استكشاف المدينة</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>لنُكمل المدينة في رحلتك.</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>أمسكناه وهو يمرّ</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>الأنف المزكوم من جديد! يندفع بيدق البرقوق مربعين، ويقف بجانب بيدقنا.</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>لنأخذه في المربع الذي تخطّاه.</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>هذا هو الأخذ بالتجاوز. للبيادق وحدها، وعلى الفور فقط. «لكنني لم أكن هناك أصلًا!» يظل يقولها طوال الطريق إلى الجذع.</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>الملكة تنتظر</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>اندفع وزير البرقوق مبكرًا جدًا. أما ملكتنا فتنتظر: الأحصنة والأفيال أولًا.</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>لنقفز بالحصان ونطارد الوزير.</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>عليه أن يتحرك من جديد.</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>لنُخرج الفيل أيضًا.</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>نقلة لكل واحد، نحو الوسط. لم تنتظر ملكتنا في حياتها قط. إنها تنتظر بسرعة كبيرة.</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>قطرة لها عنوان</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>لكل مربع اسم: حرفه، ثم رقمه. تقول نوفا: «هناك قطرة قادمة. على c4».</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>هيا ننزلق إلى الحرف c.</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>والآن الرقم.</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>هيا ننزلق إلى فوق، إلى 4.</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>طَش! هذا هو c4. تقول نوفا: «قصدتُ أن تبتعدوا عنه». الغريب أن القطرة دافئة.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>اثنان ضد واحد</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>نعدّ قبل أن نأخذ. اثنان منا يهاجمان ذلك البيدق، ولا يحرسه إلا حصان واحد.</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>لنأخذه بالحصان.</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>الحارس يردّ الأخذ. وقد أحضر حصاننا بسكويته معه.</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>والآن هيا ننزلق إلى فوق.</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>مهاجمان يغلبان حارسًا واحدًا، فنحن آخر من يأخذ. وخلف الغيمة، هناك من يعدّ أيضًا.</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>عالقة أمام الملك</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>الغيمة تقترب. أقول: «حيلة أخرى فقط».</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>لنضع الفيل على خط واحد مع القلعة والملك.</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>تسمير! القلعة تحمي ملكها، فلا تستطيع أن تتحرك. ولا حتى لتحكّ أنفها.</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>لنساعد الملك كي يبتعد.</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>فات الأوان على القلعة. يقول الفيل: «هذا ما قصدتُه تمامًا».</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>تفضّل أولًا</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>يقف ملك البرقوق أمام وزيره، ويشعر بشجاعة كبيرة.</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>هيا ننزلق إلى فوق، ونعطيه كش.</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>كش! انتهت شجاعته.</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>لنساعده كي يتنحّى.</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>سيخ! تهرب القطعة الكبيرة، فآخذ التي خلفها. الغيمة تصفّق. والغيوم لا تصفّق عادةً.</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>لستُ مختبئة</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>أنا خلف الفيل. لستُ مختبئة من الغيمة. إنها حيلة.</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>لنُبعد الفيل، مع كش.</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>يتنحّى الفيل، فأهاجم أنا الوزير. هجوم مكشوف! لكن على ملكهم أن يتحرك أولًا.</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>لنأخذ الوزير.</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>أمسكتُه! والآن، أين أختبئ؟</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>من يحرس الفيل؟</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>تريد الملكة ذلك الفيل، لكن حصان البرقوق يحرسه.</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>لنأخذ الحارس أولًا.</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>حصان بحصان. ومن يحرس الفيل الآن؟ لا أحد.</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>والآن لنأخذ الفيل.</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>هذه هي إزالة الحارس. يسأل الفيل: «لماذا أنا دائمًا؟» فتقول الغيمة بصوت مزكوم: «يا مسكين».</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>قلعة واحدة تكفي</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>لم يبقَ إلا أنا والملك. وهذا يكفي، إذا صبرتُ.</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>هيا ننزلق جانبًا، كي نحبسه.</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>ليس له إلا خطوة واحدة. الآن يتواجه الملكان. ويلوّح كل منهما للآخر.</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>لنكنس الصف الأعلى!</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>كش مات! يقول ملك البرقوق: «مباراة جميلة. والآن، ماذا عن تلك الغيمة؟»</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>الملك في سباق</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>بيدق البرقوق يهرب من الغيمة. لنتخيل مربعًا كبيرًا، يمتد منه إلى الصف الأخير.</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>لنُدخل الملك في المربع الكبير.</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>داخل المربع، حتى ملكنا سريع بما يكفي.</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>لنمسك بالوزير الجديد!</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>أمسكناه! أسأل: «هل من حيل أخرى؟» يقول فيزو: «واحدة فقط. ثم الغيمة».</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>تحققت أمنيتي الأولى بفضلك. وهذه أمنيتي الجديدة: مغامرة أخرى، معك. وها هي رسالة من الميناء! يا للسرعة.</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>قضية الكأس المفقودة</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>وصلت كأس المدينة للشطرنج بالقارب، ثم اختفت. الجميع ينظر إلى نقّوطة. ولأول مرة، ليس مع نقّوطة شيء.</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>لنفتّش الصندوق.</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>دليل واحد: أثر لامع. أنا وأنت سنتولى هذه القضية يا شريكي.</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>لنستجوب النورس.</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>يقول النورس: «الجو جميل»، ويقترب من غدائي، هو وعموده. هذا المكان مليء بالماكرين. بعد كل نقلة نسأل: بماذا تهدد؟</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>شاهد في الزاوية</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>حصان البرقوق هذا رأى كل شيء، ويفضّل ألا يتكلم. له مخرجان، والفيل يراقبهما معًا.</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>هيا ننزلق إلى فوق لنهاجمه.</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>حين حوصر، تذكّر فجأة: «انطلقت الكأس يوم الاثنين، بأقصى سرعة. ويوم الأربعاء وصلت إلى تلك المرساة».</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>لننظر خلف المرساة.</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>الأثر اللامع من جديد. من يكون بطيئًا إلى هذا الحد؟ لا فكرة عندي. هل عندك فكرة؟</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>الحارسة التي لا تتزحزح</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>نريد أن نرى من فوق، لكن قلعة البرقوق تحرس مفتاح المنارة. تقول: «لا شيء يجعلني أترك هذا الصف».</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>لنضع البسكويت.</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>لقد صمدت ثانيتين تقريبًا.</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>هيا ننزلق إلى المفتاح.</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>والآن، مئتا درجة.</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>من القمة نلمح الكأس. لقد ابتعدت عن الصندوق نحو عشر خطوات.</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>هدية لملك البرقوق</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>لن يدعنا ملك البرقوق نمرّ بلا كش مات. تقول الملكة: «سأقدّم له هدية. أنا».</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>لنحرّكها إلى جانبه.</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>على قلعته أن تقبل الهدية. صارت تلك الزاوية مزدحمة بعض الشيء.</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>لنقفز بالحصان إلى هناك.</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>كش مات. لكنه غالي الثمن.</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>وها هو لصّنا: حلّوز. يقول: «مسروقة؟ أنا أوصلها! العبوا معي أولًا، ثم يمكنكم أن تحملوها».</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>أُغلقت القضية</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>يقول حلّوز: «مباراة جميلة. المدينة تحتاج هذه الكأس غدًا. ربما كنت سأتأخر قليلًا». نحو إحدى عشرة سنة، على ما أظن.</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>لنُحضر الكأس إليّ.</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>لا لصّ إذن. أُغلقت القضية يا شريكي. لكن علينا أن نعتذر لأحدهم.</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>لنعتذر لنقّوطة.</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>نقّوطة حزينة لأننا شككنا فيها. ثم تسامحنا، وتعيد المرساة. ومنارة لم ينتبه أحد لغيابها.</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>نادي الشطرنج</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>يجتمع نادي الشطرنج عند برج الساعة. يديره تِكتاك، وقد سجّلنا في البطولة. وعنده تسعون قاعدة.</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>لنسلّم الكأس إلى تِكتاك.</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>«القاعدة الأولى: نكتب كل نقلة». في ورقة الملك من مباراته الأخيرة: e4، ثم الغداء.</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>لنحرّك البيدق إلى e4.</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>أكتب e4. هذه أول بطولة لنا يا شريكي، ولا خطأ واحد حتى الآن.</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>خطة صغيرة</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>الجولة الثانية، ولا أعرف ماذا أفعل الآن. عند الفيل خطة من أربعين خطوة. إحدى عشرة منها لشرب الشاي.</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>لنسأل نوفا.</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>تقول نوفا: «الخطط الصغيرة تنجح. أي قطعة هي الأقل عملًا؟» يحرص الجميع على ألا ينظروا إليّ.</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>هيا ننزلق إلى العمود المفتوح.</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>نقلة واحدة، ولا بيادق في طريقي. أنصحكم بهذا المنظر.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>بعيد</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>الجولة الثالثة. لا بيدق برقوق يستطيع أن يوقف بيدقنا الآن، وملك البرقوق غير قلق. «ذاك؟ إنه صغير جدًا».</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>لنحرّك البيدق إلى الأمام.</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>يتمشّى نحوه على مهل. ثم يعدّ المربعات. ثم يعدّها مرة أخرى.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>لنواصل.</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>يقول الوزير الجديد: «قلتها للجميع مرارًا. أنا لست صغيرًا. أنا بعيد فقط». وتِكتاك يكتب ذلك.</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>الخطاب</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>الجولة الرابعة، ونحن نخسر. وقد أعدّ ملك البرقوق خطاب الفوز. إنه من تسع صفحات.</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>لنقاطعه بكش.</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>يبدأ: «أصدقائي الأعزاء»، ثم يضطر إلى التنحّي.</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>هيا نعطيه كش مرة أخرى.</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>يقول: «أصدقائي الأعزاء»، ثم يعود إلى مكانه.</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>ومرة أخرى.</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>تستطيع الملكة أن تفعل هذا إلى الأبد، فالنتيجة تعادل. بقيت الجولة الأخيرة، ضد فيزو.</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>غدًا في الموعد نفسه</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>يقول فيزو: «مباراة جميلة». جمع تِكتاك كل النقاط، مرتين. فمن يفوز بالكأس؟</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>لننظر إلى النتائج.</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>أكل الخروف النتائج. علينا أن نلعب كل شيء من جديد. ولا أحد يمانع.</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>لنضع صوصو في الكأس.</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>يقول صوصو: «ماما». تمنيتُ يومًا مباراة حقيقية واحدة. وبفضلك، لم أعد أستطيع عدّها. غدًا في الموعد نفسه يا شريكي؟</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>افتتاح بيدق الملك</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>اللعب المفتوح</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>هجوم الوزير الشارد</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>افتتاح الوسط</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>الغامبيت الدنماركي</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>غامبيت الملك</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>افتتاح فيينا</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>افتتاح الفيل</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>دفاع داميانو</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>الغامبيت اللاتفي</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>دفاع فيليدور</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>دفاع بتروف</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>غامبيت ستافورد</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>افتتاح بونزياني</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>الافتتاح الاسكتلندي</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>الغامبيت الاسكتلندي</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>افتتاح الأحصنة الثلاثة</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>افتتاح الأحصنة الأربعة</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>الافتتاح الإيطالي</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>غامبيت إيفانز</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>الدفاع المجري</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>دفاع الحصانين</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>هجوم الكبد المقلي</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>هجوم تراكسلر المضاد</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>الافتتاح الإسباني</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>دفاع برلين</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>الافتتاح الإسباني، تفريع التبادل</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>الدفاع الصقلي</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>الدفاع الصقلي، تفريع ألابين</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>الدفاع الصقلي المغلق</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>غامبيت سميث-مورا</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>الدفاع الصقلي، تفريع نايدورف</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>الدفاع الصقلي، تفريع التنين</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>الدفاع الفرنسي</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>الدفاع الفرنسي، تفريع التقدم</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>الدفاع الفرنسي، تفريع التبادل</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>دفاع كارو-كان</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>دفاع كارو-كان، تفريع التقدم</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>الدفاع الاسكندنافي</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>دفاع أليخين</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>دفاع بيرتس</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>الدفاع الحديث</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>دفاع نيمزوفيتش</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>افتتاح بيدق الوزير</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>غامبيت إنغلوند</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>نظام لندن</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>نظام كولي</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>غامبيت الوزير</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>غامبيت الوزير المقبول</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>غامبيت الوزير المرفوض</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>الدفاع السلافي</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>غامبيت ألبين المضاد</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>الدفاع الهولندي</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>الدفاع الهندي</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>هجوم ترومبوفسكي</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>غامبيت بودابست</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>دفاع بنوني</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>الافتتاح الكتالوني</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>دفاع نيمزو الهندي</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>دفاع الوزير الهندي</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>دفاع الملك الهندي</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>دفاع غرونفيلد</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>الافتتاح الإنجليزي</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>افتتاح ريتي</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>افتتاح بيرد</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>افتتاح لارسن</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>هناك من يختبئ خلف الشجيرة. من هو يا تُرى؟</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>لننظر إلى هذه القطعة.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>لنجرّب هذه النقلة.</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>لننظر هنا يا %1!</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>نقلة جميلة يا %1!</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>كانت هذه النقلة ستقود إلى كش مات.</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>كان يمكنك أَسْر الملك.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>هل يمكنك إيجاد نقلة أفضل؟</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>نعم، هذه تنجح!</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>هذه نقلة آمنة.</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>هذه هي النقلة نفسها.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>ليس بعد.</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>هناك ما هو أفضل. لنبحث عنه.</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>أين يمكنها أن تذهب؟ لنلمس المصباح مرة أخرى لنعرف.</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>يبيّن السهم نقلة أفضل.</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>لا يوجد هنا ما هو أفضل.</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>بدأت المشكلة قبل هذه النقلة.</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>قصر %1</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>شهادة شطرنج</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>لقد تعلمت كيف تتحرك كل قطعة. أحسنت!</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>لقد لعبت مباراة شطرنج كاملة. أحسنت!</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>لقد حققت أول كش مات لك. أحسنت!</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>التوقيع</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>لعبة شطرنج أولى للأطفال وعائلاتهم.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>عرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>عرض رقم الإصدار.</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>حفظ كل الإعدادات والمباريات في هذا المجلد.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>مجلد</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>بدء مباراة جديدة بين شخصين: %1.</translation>
    </message>
    <message>
        <source>id</source>
        <translation>معرّف</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>استخدام هذه اللغة حتى إغلاق Rookling: ‏%1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>رمز</translation>
    </message>
    <message>
        <source>file</source>
        <translation>ملف</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>ملف PGN أو FEN المراد فتحه.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[ملف]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>يمكن فتح مباراة واحدة فقط: يلزم تحديد ملف واحد، أو الخيار ‎--rules.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>لا يوجد ملف باسم «%1».</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>لا توجد شاشة لفتح نافذة عليها؛ يُرجى تشغيل Rookling من سطح المكتب.</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>لا توجد لغة باسم «%1»؛ يُرجى الاختيار من: %2.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>يحتاج الخيار ‎--data-dir إلى اسم مجلد.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>لا توجد قواعد باسم «%1»؛ يُرجى الاختيار من: %2.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>شطرنج للأطفال</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>لعبة شطرنج أولى للأطفال وعائلاتهم</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>شطرنج;أطفال;صغار;تعلم;ألغاز;لعبة لوحية;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>يعلّم Rookling الشطرنج للأطفال من نحو 4 إلى 10 سنوات. والطفل الذي لا يقرأ بعد يجد طريقه بالصور وبمدرّبة تتكلم، من حكايات عن كل قطعة إلى ألعاب صغيرة وألغاز ومباريات كاملة.</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>يلعب الأطفال مع صديق أو مع واحد من ثمانية أصدقاء آليين. ويختار الأهل المساعدة المناسبة لكل طفل. يعمل البرنامج دون إنترنت، وبلا حساب أو إعلانات أو تتبّع.</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>لا يتصل بنسخة أخرى من Rookling على الشبكة المحلية إلا إذا سمح أحد الكبار، وفقط أثناء قيام الطفل بالدعوة أو الانضمام أو اللعب. وعندها يرسل، دون تشفير، صورة حيوان، وقواعد المباراة وأفضليات البداية وأوقات الساعتين والنقلات، وست عبارات ثابتة، ولا يرسل أي اسم أبدًا.</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>من ما زال يحق له التبييت؟</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>يجب أن يكون الملك والقلعة في مكانَي البداية.</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>التبييت معطّل في صفحة «الكبار»، لذلك لن يبيّت أحد.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>أي لعبة نلعب؟</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1، جهة الوزير</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1، جهة الملك</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>إنه تعادل!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>جمود! لا أحد يهاجم الملك، لكن ليس لفريقه أي نقلة. في الكش مات، يجب أن يكون الملك تحت الهجوم أيضًا.</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>القطع الباقية قليلة، ولا تكفي أحدًا ليعطي كش مات.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>لم تؤخذ قطعة ولم يتحرك بيدق طوال 75 نقلة لكل فريق.</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>تكررت الوضعية نفسها خمس مرات.</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>وقع الملك في الأَسْر!</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>وصل بيدق إلى آخر الرقعة!</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>أُخذت كل قطع الفريق الآخر!</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>لم تبقَ أي نقلة لدى %1.</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>لم تبقَ أي نقلة لأحد الفريقين، فلا يفوز أحد.</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>خمس مهام اكتملت، والجائزة خمسة تيجان!</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>لم تبقَ أي نقلة لأحد الفريقين، فيفوز من معه تيجان أكثر.</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>لم تبقَ أي نقلة لأحد الفريقين، ومعكما العدد نفسه من التيجان.</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>تكررت الوضعية نفسها ثلاث مرات.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>لم تؤخذ قطعة ولم يتحرك بيدق طوال 50 نقلة لكل فريق.</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>انتهت المباراة بانسحاب %1.</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>اتفقتما على التعادل في هذه المباراة.</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>هذه هي النتيجة المسجّلة لهذه المباراة.</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>انتهى وقت أحد الفريقين، لكن قطع الفريق الآخر لا تكفي أبدًا ليعطي كش مات.</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>انتهى وقت %1. عندها تكفي قطعة صغيرة واحدة للفوز، إن كان يمكنها أن تعطي كش مات.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>انتهى وقت %1.</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>يمكنك طلب التعادل.</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>تكررت الوضعية نفسها ثلاث مرات. ويمكنك أيضًا متابعة اللعب.</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>لم تؤخذ قطعة ولم يتحرك بيدق طوال 50 نقلة لكل فريق. ويمكنك أيضًا متابعة اللعب.</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>انسحب أحد الفريقين، لكن قطع الفريق الآخر لا تكفي أبدًا ليعطي كش مات.</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>محاولة جيدة يا %1!</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>الفوز هذه المرة من نصيب %1.</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>لقد نجحت!</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>لنتعرّف إلى %1!</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>كش مات! الملك تحت الهجوم، ولا مخرج له.</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>مباراة جميلة يا %1!</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>شكرًا على اللعب يا %1!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>مرحى!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>لعب جميل!</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>تصفيق حار!</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>حتى الأبطال يخسرون أحيانًا.</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>كل مباراة تعلّمنا شيئًا.</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>القطع جاهزة لجولة أخرى.</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>المباراة التالية بداية جديدة.</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>أنا أيضًا أخسر، مع أنني أسكن على الرقعة!</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>لقد أخذت وزيرًا!</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>وصل بيدقك إلى آخر الرقعة!</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>لقد أخذت قطعًا كثيرة!</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>لقد صمدت وقتًا طويلًا!</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>أُخذ ما يكفي من القطع!</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>وصلت قطعة إلى راية النهاية!</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>لم يستطع أحد أن يمسك الوزير!</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>كما هي</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>لَفّ الرقعة</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>بطاقات القطع</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>قطع أقل</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>دون قلعة</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>دون الوزير</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>دون الوزير وقلعة</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>دون الوزير والقلعتين</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>دون الوزير والقلعتين والحصانين</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n قرص</numerusform>
            <numerusform>قرص واحد</numerusform>
            <numerusform>قرصان</numerusform>
            <numerusform>%n أقراص</numerusform>
            <numerusform>%n قرصًا</numerusform>
            <numerusform>%n قرص</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards for both</source>
        <translation>بطاقات للاثنين</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n بطاقة</numerusform>
            <numerusform>بطاقة واحدة</numerusform>
            <numerusform>بطاقتان</numerusform>
            <numerusform>%n بطاقات</numerusform>
            <numerusform>%n بطاقة</numerusform>
            <numerusform>%n بطاقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%n دقائق</numerusform>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>%n دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>دون ساعة</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1، و%n ثانية لكل نقلة</numerusform>
            <numerusform>%1، وثانية لكل نقلة</numerusform>
            <numerusform>%1، وثانيتان لكل نقلة</numerusform>
            <numerusform>%1، و%n ثوانٍ لكل نقلة</numerusform>
            <numerusform>%1، و%n ثانية لكل نقلة</numerusform>
            <numerusform>%1، و%n ثانية لكل نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>كلاكما يحرّك فقط قطعة تظهر على إحدى بطاقاته.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>بإمكان %1 لَفّ الرقعة %n مرة، وأخذ الفريق الآخر.</numerusform>
            <numerusform>بإمكان %1 لَفّ الرقعة مرة واحدة، وأخذ الفريق الآخر.</numerusform>
            <numerusform>بإمكان %1 لَفّ الرقعة مرتين، وأخذ الفريق الآخر.</numerusform>
            <numerusform>بإمكان %1 لَفّ الرقعة %n مرات، وأخذ الفريق الآخر.</numerusform>
            <numerusform>بإمكان %1 لَفّ الرقعة %n مرة، وأخذ الفريق الآخر.</numerusform>
            <numerusform>بإمكان %1 لَفّ الرقعة %n مرة، وأخذ الفريق الآخر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>مع %1 %n بطاقة، واللعب فقط بقطعة تظهر على بطاقة.</numerusform>
            <numerusform>مع %1 بطاقة واحدة، واللعب فقط بالقطعة التي تظهر عليها.</numerusform>
            <numerusform>مع %1 بطاقتان، واللعب فقط بقطعة تظهر على إحداهما.</numerusform>
            <numerusform>مع %1 %n بطاقات، واللعب فقط بقطعة تظهر على إحداها.</numerusform>
            <numerusform>مع %1 %n بطاقة، واللعب فقط بقطعة تظهر على إحداها.</numerusform>
            <numerusform>مع %1 %n بطاقة، واللعب فقط بقطعة تظهر على إحداها.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>لدى %1 قطع أقل في البداية، لتكون المباراة عادلة.</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>الفوز غالبًا من نصيب %1. هل نجعل المباراة متكافئة؟</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>الفوز من نصيب %1 مجددًا. هل نزيد التكافؤ قليلًا؟</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n قرص للَفّ الرقعة</numerusform>
            <numerusform>قرص واحد للَفّ الرقعة</numerusform>
            <numerusform>قرصان للَفّ الرقعة</numerusform>
            <numerusform>%n أقراص للَفّ الرقعة</numerusform>
            <numerusform>%n قرصًا للَفّ الرقعة</numerusform>
            <numerusform>%n قرص للَفّ الرقعة</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>لم تبقَ أقراص</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>عند الخطر، كل نقلة مسموحة!</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>لنحرّك واحدة من هذه: %1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>تأتي بطاقة جديدة في الدور التالي.</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>هييي! ها هي تدور!</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>تمسّكوا بتيجانكم!</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>رأسًا على عقب!</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>داخت البيادق!</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>دارت الرقعة بطلب من %1، وتبادلتما الفريقين. الآن دور %2.</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>بِسْت! معك قرص.</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>الفريق الآخر أكبر بكثير الآن. يمكنك لَفّ الرقعة وأخذه.</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>الفوز من نصيب %1! هل نجرّب اللعبة كما هي؟</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>الفوز من نصيب %1! هل نجرّب مساعدة أقل قليلًا؟</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>دورك!</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>هيا ننظر!</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>هل نتذكر هذا التمرين؟</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>لننظر هنا.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>لنجرّب هذه النقلة.</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>ها هو الحل.</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>لنلمس المربع الذي في الإطار.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>هيا نتبع السهم ونختار الوزير.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>هيا نتبع السهم ونختار القلعة.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>هيا نتبع السهم ونختار الفيل.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>هيا نتبع السهم ونختار الحصان.</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>هيا نتبع السهم.</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>هناك طريق أقصر أيضًا. لنضغط «من جديد» ونبحث عنه.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>كش مات</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>جمود</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>يمكنني التحرك</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>ربح نقاط</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>تبادل عادل</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>خسارة نقاط</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>لنبدأ بإحدى هذه القطع.</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>لنبدأ بهذه القطعة.</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>نلمسها أولًا. ثم نلمس المكان الذي تذهب إليه.</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>هذا كش مات.</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>ملكك في وضع كش، ولا نقلة تنقذه.</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>هذا جمود.</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>ملكك ليس في وضع كش، لكن لا قطعة تستطيع التحرك.</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>هذا ليس كش مات، وليس جمودًا.</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>لمساعدة أكثر، لنلمس المصباح مرة أخرى.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>وماذا عن هذا؟</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>تمرين آخر!</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>لنجرّب القطعة اللامعة.</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>سأريك.</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>هكذا!</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>والآن دورك.</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>هكذا نكتبها.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>لنواصل.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>لنبتعد عن المربعات المشطوبة: ففيها جمود، ولن يفوز أحد.</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>لنترك للملك الآخر مربعًا يخطو إليه، وإلا حدث جمود.</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>لننظر جيدًا: يمكنك الفوز الآن!</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>هناك نقلة تهاجم الملك ولا تترك له مخرجًا.</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>يمكنك الإمساك بالملك!</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>لنُغلق المصيدة!</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>بعد هذه النقلة، لن يستطيع الملك الهرب.</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>لنأخذ أحد مساعديه!</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>الإمساك بالملك أسهل وهو وحده.</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>لنصنع وزيرًا!</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>لنوصل بيدقك إلى آخر الرقعة، خطوة خطوة.</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>هيا نبني سياجًا!</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>لا يستطيع الملك عبور الخط الذي تحرسه قطعتك.</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>لندفعه إلى الخلف!</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>قطعة تحرس السياج. والأخرى تدفع الملك صفًا إلى الخلف.</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>لنهرب بعيدًا!</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>الملك قريب جدًا. لنحافظ على السياج، ونبتعد كي لا يصل إلينا.</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>لنصغّر حقله!</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>لنقرّب السياج من الملك. لا نحتاج إلى كش.</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>لنُحضر ملكك!</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>فريقك يحتاج إلى مساعدته. لنقرّبه.</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>لننتظره!</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>لنترك السياج في مكانه. وعندها يضطر الملك الآخر إلى التحرك.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>لنستعد!</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>هيا نتبع السهم إلى مربع أفضل.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>لم تكتمل</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>أُضيفت في %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>‏%1 و%2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>مفضّلة</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>لغز</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>المباريات المكتملة: %L1. الفوز: %L2. التعادل: %L3. الخسارة: %L4.</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>وقت اللعب، مع الدروس: %L1 س و%L2 د.</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>أول مباراة مكتملة</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>أول فوز</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>أول فوز في الشطرنج العادي</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>أول فوز على %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1 المباريات الأخيرة التي فيها هذا الخطأ: %L2.</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>تعود الأخطاء في «الألغاز» حتى تُحل مرتين دون مساعدة. ما تم تعلّمه: %L1 من %L2.</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>على رقعة خشبية: رتّبوا البيادق وحدها، وتسابقوا. من يصل أولًا إلى آخر الرقعة يفوز.</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>على رقعة خشبية: العبوا مباراة، وتبادلوا الفريقين كلما طلب طفلكم ذلك.</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>على رقعة خشبية: ضعوا ملكًا وقلعة في مكانين مختلفين، ودعوا طفلكم يجد مربعًا يهاجمهما منه الحصان معًا.</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>على رقعة خشبية: قبل كل نقلة، أشيروا مع طفلكم إلى أي قطعة تهاجم ملكًا.</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>ترك الملك يتعرض للكش مات أو للحصار.</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>على رقعة خشبية: صوّبوا الوزير والفيل نحو البيدق الذي أمام فيل الملك، ودعوا طفلكم يجد طرقًا لحمايته. ثم تبادلوا الأدوار.</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>ترك قطعة حيث يمكن أخذها.</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>على رقعة خشبية: قبل ترك القطعة من اليد، اسألوا مع طفلكم بصوت عالٍ: «من يستطيع أخذها هنا؟»</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>عدم الانتباه لقطعة يمكن ربحها.</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>على رقعة خشبية: اتركوا قطعة بلا حارس عمدًا بين حين وآخر، وشجّعوا طفلكم حين يكتشفها.</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>عدم الانتباه لفرصة كش مات.</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>على رقعة خشبية: أبقوا ملككم وحده، ودعوا طفلكم يمسك به بقلعتين.</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>التسبب في الجمود رغم التفوق.</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>على رقعة خشبية: العبوا بملك وحيد ضد ملك ووزير. قبل كل نقلة، يشير طفلكم إلى مربع ما زال يمكن لملككم الذهاب إليه.</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>الوقوع في شوكة أو تسمير أو حيلة مشابهة.</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>عدم الانتباه لفرصة شوكة أو تسمير أو حيلة مشابهة.</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>ترك الملك حيث يمكن أَسْره.</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>عدم الانتباه لفرصة أَسْر الملك الآخر.</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>مرات الفوز: %L1.</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>مرات التعادل: %L1.</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>مرات الخسارة: %L1.</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>لعب مباراة حتى نهايتها.</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>الفوز بمباراة.</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>الفوز في الشطرنج العادي.</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>الفوز على %1.</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>مرحلة التعلّم</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>النقلات فقط</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>قواعد النادي</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>مساعدة مخصّصة</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>كل أنواع المساعدة.</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>علامات على النقلات والأخطار.</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>نقاط تبيّن أين تذهب القطعة.</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>بلا مساعدة، ومع قاعدة اللمس.</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>ما مقدار المساعدة؟</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>الإعداد الجاهز يضبط المساعدة والقواعد لهذا اللاعب. وإعداد «الخطوات الأولى» يستثني الأخذ بالتجاوز.</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>إعداد هذا اللاعب: %1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>يسري التغيير فورًا على المباراة الجارية على هذا الحاسوب، إذا سمحت نقلاتها السابقة بذلك.</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>إذا اختلفت قواعد لاعبَين، لعبا بالقواعد الأسهل.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>الأخذ بالتجاوز</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>يمكن للبيدق أخذ بيدق مرّ بجانبه مسرعًا للتو؛ نقترح تعطيل ذلك لمن هم دون 7 سنوات.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>التبييت</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>يمكن أن يتحرك الملك والقلعة معًا، مرة واحدة في المباراة.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>تبييت الحكايات</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>يجب ألا يكون أي مربع بين الملك والقلعة تحت الهجوم، وهذا أشد قليلًا من القاعدة الرسمية.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>ثلاث مرات</translation>
    </message>
    <message>
        <source>None</source>
        <translation>ولا مرة</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>المساعدة، خيارًا خيارًا</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>إظهار النقلات الممكنة</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>تبيّن الدوائر الصغيرة أين يمكن أن تذهب القطعة، وتشير المدرّبة إلى النقلات الخاصة وطرق الخروج من الكش.</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>تمييز قطعي التي في خطر</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>تمييز القطع التي يمكن ربحها</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>تظهر نجمة على كل قطعة يمكن أن يربحها هذا اللاعب.</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>التنبيه عندما يمكن أَسْر ملكي</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>في لعبة «أَسْر الملك»، تنبّه المدرّبة عندما يكون ملك هذا اللاعب تحت الهجوم.</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>السؤال قبل نقلة خطرة</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>المساعدة في إنهاء المباراة</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>عند التقدم الكبير، تعرض المدرّبة شرح طريقة الكش مات. وعند التأخر الكبير، تعرض مرة واحدة تبادل الفريقين.</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>التنبيه عندما يمكنني الفوز</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>تنبّه المدرّبة إلى وجود كش مات في نقلة واحدة، دون أن تقول أين.</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>مرات التراجع</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>عدد النقلات التي يمكن لهذا اللاعب التراجع عنها في المباراة الواحدة.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>عدد التلميحات التي يمكن لهذا اللاعب طلبها في المباراة الواحدة.</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>الترقية إلى وزير دائمًا</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>البيدق الذي يصل إلى آخر الرقعة يصير وزيرًا دون سؤال.</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>قاعدة اللمس</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>القطعة التي تُرفع يجب تحريكها، إن كانت تستطيع التحرك.</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>النطق واليد</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>إعداد «الخطوات الأولى» يفعّل أول خيارين. والإعدادات الجاهزة الأخرى تتركهما كما هما.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>القراءة بصوت عالٍ</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>تقرأ المدرّبة كل شيء دون أن يُطلب منها.</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>الإرشاد إلى الطريق</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>تشير يد إلى الخطوة التالية، وتنطق الأزرار أسماءها.</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>الأصدقاء يتكلمون</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>يلقي الصديق الآلي التحية، ويقول كلمات لطيفة بين حين وآخر.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>يبدو الخوف على كل قطعة قد يكسبها الطرف الآخر.</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>يبدو الخوف على القطعة فوق مربع خطر. ولا تسأل المدرّبة إلا إذا كان الملك أو الوزير أو المباراة في خطر، مرة واحدة في الدور.</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>لم يفتك أي كش مات منذ خمس مباريات. هل أتوقف عن إخبارك به؟</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>لم تفتك أي قطعة بلا حارس منذ خمس مباريات. هل نخفي النجوم؟</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>لم أضطر إلى إيقافك منذ خمس مباريات. هل أتوقف عن السؤال قبل النقلات الخطرة؟</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>قطعك في أمان منذ خمس مباريات. ما رأيك في الانتباه للخطر بنفسك؟</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>صارت حركة كل قطعة معروفة لك. هل نخفي النقاط؟</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>لعبك يزداد قوة!</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>أريد المساعدة</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>أستطيع وحدي</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>بلا كش. الفوز لمن يأسر الملك!</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>اللعبة كاملة، مع مدرّبة.</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>ألعاب صغيرة</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>مبارياتي</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>كتاب القواعد</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>رحلتي</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>الملعب</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>اللغز %L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>لنأخذها كلها! الدور لك دائمًا.</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>هذه مباراة لنشاهدها.</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>لنبحث عن أفضل نقلة!</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>لنبحث عن كش مات!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>هيا نعطي كش مات في نقلتين!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>هيا نعطي كش مات في ثلاث نقلات!</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>لنبحث عن الطريق إلى كش مات!</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>كيف نلعب من هنا؟</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>لننظر إلى هذه الرقعة.</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>لمن هذه الألغاز؟</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>كل من عليه علامة صح سيجدها في «الألغاز».</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>ورقة ألغاز</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>مشاهدة أو متابعة اللعب</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>تصدير لعائلة أخرى</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>نقل إلى السلة</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>الألغاز من %L1 إلى %L2، ثم حلولها. عدد الصفحات: %L3.</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>الألغاز التالية</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>ألغاز هذه المجموعة تالفة. يُرجى فتح ملف المعلّم من جديد.</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>لا يزيل الواجبات إلا أحد الكبار.</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>«الألغاز» مخفية عن %1. يستطيع أحد الكبار إظهارها من جديد في «الأطفال».</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1 (ألغاز)</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>راجعوا «%1» معًا.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>المحطة التالية في الرحلة هي «%1».</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>اكتمل المسار. العبوا مباراة كاملة معًا.</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>المجموعة التالية في «الألغاز» هي «%1».</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>المحطة التالية في الرحلة هي «%1». وهي تبدأ بحكاية.</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>السماح بالمباريات بين حاسوبين؟</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>قد يسأل نظامك أيضًا عن الشبكة. يمكنك إيقاف هذا الخيار لاحقًا في قسم «الكبار».</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>سماح</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>أحد الكبار هو من يسمح بالمباريات بين حاسوبين.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>هيا ننادي أحد الكبار.</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>يتصل Rookling بنسخة أخرى من Rookling على شبكتك الخاصة، وفقط أثناء قيام طفلك بالدعوة أو الانضمام أو اللعب. لا يوجد حساب ولا خادم.</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>يرسل صورة الحيوان الخاصة بطفلك، وقواعد المباراة وأفضليات البداية وأوقات الساعتين والنقلات، وست عبارات ثابتة. لا يرسل أي اسم، ولا يستطيع أحد أن يكتب لطفلك.</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>لا شيء مشفّر، لذا قد يرى آخرون على الشبكة نفسها هذه المعلومات.</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>ينقص هذه النسخة من Rookling الجزء الذي يتصل بالحواسيب الأخرى. يُفترض أن تحل إعادة التثبيت المشكلة.</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>بالون</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>قارب</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>مثلجات</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>شمس</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>شجرة</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>مظلة</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>مرحبًا!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>نقلة جميلة!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>أوه، لا!</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>لحظة، أنا أفكر.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>شكرًا!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>مباراة جميلة!</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>لم يفهم الحاسوبان أحدهما الآخر.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>على الحاسوب الآخر إصدار مختلف من Rookling. لنطلب من أحد الكبار وضع الإصدار نفسه على الاثنين.</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>كانت إحدى الرسائل بين الحاسوبين كبيرة جدًا.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>وصلت رسائل كثيرة جدًا دفعة واحدة.</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>ليست هذه هي الصور. عند صديقك الآن ثلاث صور جديدة، فلننظر مرة أخرى!</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>لم تنجح المحاولات الثلاث، فأُغلقت الطاولة. يمكن لصديقك دعوتك من جديد.</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>يجلس شخص آخر إلى هذه الطاولة.</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>صديقك لا يريد اللعب الآن.</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>وصلت نقلة لا تسمح بها القواعد.</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>وصلت نقلة في غير دورها.</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>المباراة على الحاسوب الآخر ليست التي اتفقتما عليها.</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>أنا أبحث عن %1.</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>مباراتك محفوظة. ستستمر عندما تُفتح على الحاسوبين، ويتصل أحدهما بالآخر.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>صار مكان %1 على الطاولة فارغًا.</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>مباراتك محفوظة. يمكنك الانتظار، أو إكمالها في يوم آخر.</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>لا يستطيع هذا الحاسوب فتح طاولة الآن. قد يفيد إغلاق نسخ Rookling الأخرى.</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>بُم!</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>لننتبه!</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>هذا المربع محروس. قد تؤخذ قطعتك فيه.</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>طريق مسدود!</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>من هناك، لا يمكنك الوصول إلى كل ما بقي.</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>لا كش حتى الآن.</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>لا أحد يهاجم الملك بعد هذه النقلة.</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>هذا آمن أيضًا!</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>لكن لنبحث هذه المرة عن مخرج آخر.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>اقتربنا!</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>هذا كش، لكن الملك يستطيع الابتعاد.</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>هذا كش، لكن هناك قطعة تستطيع سد الطريق.</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>هذا كش، لكن يمكن أخذ قطعتك.</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>الملك صامد.</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>بعد هذا الرد، لا تكفي النقلات الباقية لنعطي كش مات.</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>لننظر مرة أخرى.</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>هناك نقلة أخرى تربح أكثر.</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>لم يذهب الخطر بعد.</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>إحدى قطعك ما زالت في خطر.</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>ما زالت بلا حماية.</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>يجب أن تبقى القطعة هنا، وأن يحرسها صديق.</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>هذه نقلة أخرى.</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>في التبييت، يخطو الملك خطوتين إلى الجانب.</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>يأخذ بيدقك البيدق الآخر بخطوة إلى المربع الذي خلفه.</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>هذه المرة، هيا نختار الوزير.</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>لن نحصل على وزير هكذا.</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>لن يصل بيدقك إلى هناك بأمان في الوقت المناسب.</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>لنجرّب قطعة أخرى.</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>الإطار يبيّن من عليه أن يتحرك.</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>لنجرّب مربعًا آخر.</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>الإطار يبيّن أين نذهب.</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>هذا المربع اسمه %1.</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>الحروف في الأسفل، والأرقام على الجانب.</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>ليس هناك.</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>ليس هذا هو المربع الفارغ الذي تبدأ منه هذه القطعة.</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>لنبحث عن مربع فاتح في زاوية قريبة منك.</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>الوزير يساوي 9، والقلعة 5، والفيل أو الحصان 3، والبيدق 1.</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>لا شيء في هذا المربع يهاجم ملكك.</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>ليس لك في هذا المربع قطعة في خطر.</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>ملكك في وضع كش.</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>السهم المنقّط يبيّن من يهاجمه.</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>ملكك ليس في وضع كش.</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>لا أحد يهاجم المربع الذي يقف عليه.</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>ما زال يمكنك التحرك.</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>السهم يبيّن نقلة باقية.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>لم تبقَ أي نقلة.</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>ليس لملكك مربع آمن، ولا صديق يستطيع مساعدته.</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>هذه النقلة مسموح بها.</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>لا قاعدة تمنعها هنا.</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>في هذا الأخذ ربح نقاط.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>نأخذ أكثر مما نعطي.</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>هذا تبادل عادل.</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>يأخذ الفريقان العدد نفسه من النقاط.</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>في هذا الأخذ خسارة نقاط.</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>سيأخذ الفريق الآخر قطعتك، ويربح أكثر منك.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>لا يمكن لعب هذه النقلة هنا.</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>البيدق يفلت.</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>على ملكك أن يدخل مربع البيدق الكبير.</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>يجب أن يتواجه الملكان، وبينهما مربع واحد.</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>مهاجموك أكثر.</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>لنعدّ أسهم كل فريق.</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>لديها ما يكفي من الحرّاس.</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>ملكك يلحق بالبيدق.</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>يستطيع أن يدخل مربع البيدق الكبير.</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>لا يستطيع ملكك أن يدخل مربع البيدق الكبير.</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>يُظهر السهم كيف سيردّ الفريق الآخر.</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>لهذا اللغز حل مختلف.</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>لا تستطيع قطعتك أن تأخذ شيئًا هناك.</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>من هناك لا تهاجم الملك.</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>هذا كش!</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>لكن ما زال إنقاذ الملك ممكنًا. لنجرّب مربعًا آخر.</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>هناك شيء في الطريق.</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>للتبييت علامة خاصة به.</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>نكتب أولًا من يأخذ، ثم علامة الضرب، ثم المربع.</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>ليس للبيدق حرف. نكتب مربعه الجديد فقط.</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>نكتب أولًا حرف القطعة، ثم مربعها الجديد.</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>السهم يبيّن نقلة قوية ما زالوا يستطيعون لعبها.</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>لنجرّب طريقة أخرى.</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>من هذا الطريق، لن نصل إلى الإطار بأمان في الوقت المناسب.</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>بعد هذا الكش، يبقى تهديدهم قائمًا.</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>هذا ليس تعادلًا.</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>بعد هذا الرد، تستمر المباراة ويبقى فريقك خاسرًا.</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>الحرف الكبير يدل على القطعة، وفي الآخر اسم مربعها الجديد.</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>السهم المنقّط يبيّن النقلة التي تُكتب هكذا.</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>لنبحث عن بيدقك الذي لا يستطيع أي بيدق لهم أن يسدّ طريقه أو يأخذه.</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>بيدق|عسكري|جندي</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>حصان|الفرس|فرسي</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>الفيل|فيل |فيلي|فيلك</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>قلعة|قلعه|قلعت|طابية|طابيه|طابيت|الرخ</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>وزير|الملكة|الملكه|ملكتي|ملكتك</translation>
    </message>
    <message>
        <source>king</source>
        <translation>الملك|ملكي|ملكك</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>آخذ|يأخذ|تأخذ|سآخذ|أخذت|ياخذ|اخذت|ياخد|آخد|آكل|يأكل|تأكل|ياكل|أكلت|يضرب|أضرب</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>تبييت|أبيّت|يبيّت|بيّتت|بيتت</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>قصير|جناح الملك|جهة الملك|ناحية الملك</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>طويل|جناح الوزير|جهة الوزير|ناحية الوزير|جناح الملكة|جهة الملكة</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>ليس |بدلًا من|بدلاً من|بدلا من</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>الفيلم|فيلم</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>فريق العسل</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>فريق البرقوق</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>ثعلوب</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومبومة</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطقوط</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>دبدوب</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنوب</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدوع</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>فيلو</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>بوبي</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>فرفور</translation>
    </message>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>العسل</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>البرقوق</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>القطع البيضاء من نصيب %1!</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>القطع السوداء من نصيب %1!</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>فريق العسل من نصيب %1!</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>فريق البرقوق من نصيب %1!</translation>
    </message>
    <message>
        <source>N B R Q K</source>
        <extracomment>The letters on a score sheet for knight, bishop, rook, queen and king, in this order, with spaces between.</extracomment>
        <translation>N B R Q K</translation>
    </message>
</context>
<context>
    <name>OfferRemarks</name>
    <message>
        <source>%1, is that all right with you?</source>
        <translation>هل يناسبك هذا يا %1؟</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>هذا طلب من %1 للتراجع عن نقلة.</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>هذا طلب تعادل من %1. في التعادل لا يفوز أحد ولا يخسر أحد.</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>هذا طلب من %1 لبدء مباراة جديدة.</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>لنلمس علامة الصح أو علامة الخطأ على بطاقتك.</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>نحن نسأل %1.</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>لننتظر الرد.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>جواب %1: لنتابع اللعب.</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>هيا نكمل! ما زال يمكن أن يحدث الكثير.</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>هل قرارك هو الانسحاب يا %1؟</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>عندها تنتهي هذه المباراة.</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>نعم، تراجع</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>نعم، تعادل</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>نعم، مباراة جديدة</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>مرات الفوز حتى الآن: %1 %2، %3 %4.</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>مرات التعادل: %L1.</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>بيدق</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>قلعة</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>وزير</translation>
    </message>
    <message>
        <source>King</source>
        <translation>ملك</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>بيدق أبيض</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>حصان أبيض</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>فيل أبيض</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>قلعة بيضاء</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>وزير أبيض</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>ملك أبيض</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>بيدق أسود</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>حصان أسود</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>فيل أسود</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>قلعة سوداء</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>وزير أسود</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>ملك أسود</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>لننفّذ ما في البطاقة كي نربح تاجًا. من يجمع خمسة تيجان يفوز.</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>لنوصل بيدقًا إلى آخر الرقعة، أو نأخذ كل قطع الفريق الآخر.</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>الفوز لمن يحاصر الملك الآخر.</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>الفوز لمن يأسر الملك الآخر. ولنحافظ على ملكك!</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>ملكك تحت الهجوم. يمكنك أخذ المهاجم، أو سد طريقه، أو الابتعاد.</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>قطعتان تهاجمان ملكك معًا، فعليه أن يتحرك.</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>حصان يهاجم ملكك. الحصان يقفز، فلا يمكن سد طريق هذا الكش.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>كش!</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>الأخذ</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>يمكنك أخذ المهاجم.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>سد الطريق</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>يمكنك وضع قطعة في طريق المهاجم.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>الابتعاد</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>يمكن لملكك أن يخطو إلى مربع آمن.</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>لننتبه!</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>قد يقع ملكك في الأَسْر. هل يمكنك حمايته؟</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>يمكنك التبييت!</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>نحرّك الملك مربعين نحو القلعة، فتقفز القلعة فوقه.</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>هذا هو التبييت!</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>خطا الملك خطوتين وقفزت القلعة فوقه، وكل ذلك في نقلة واحدة.</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>يمكنك الأخذ بالتجاوز!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>مرّ ذلك البيدق مسرعًا بجانب بيدقك. الآن فقط، يمكنك أخذه على المربع الذي تخطّاه.</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>هذا هو الأخذ بالتجاوز!</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>البيدق الذي يسرع بخطوتين ويمر بجانب بيدق آخر، يمكن أخذه على المربع الذي تخطّاه.</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>هذه هي الترقية!</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>البيدق الذي يصل إلى آخر الرقعة يصير وزيرًا أو قلعة أو فيلًا أو حصانًا.</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>الأبيض يبيّت، والملك على %1.</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>الأسود يبيّت، والملك على %1.</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>النقلة: %1، من %2 إلى %3.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>القطعة المأخوذة: %1.</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>القطعة الجديدة: %1.</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>لنأخذ كل قطع الفريق الآخر كي نفوز.</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>لنأخذ كل البيادق، ولا ندع أحدها يصل إلى جهتنا!</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>تم التراجع عن النقلة.</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>هيا إلى راية النهاية!</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>لن ندعهم يمسكوننا! لنصمد %n نقلة أخرى.</numerusform>
            <numerusform>لن ندعهم يمسكوننا! لنصمد نقلة واحدة أخرى.</numerusform>
            <numerusform>لن ندعهم يمسكوننا! لنصمد نقلتين أخريين.</numerusform>
            <numerusform>لن ندعهم يمسكوننا! لنصمد %n نقلات أخرى.</numerusform>
            <numerusform>لن ندعهم يمسكوننا! لنصمد %n نقلة أخرى.</numerusform>
            <numerusform>لن ندعهم يمسكوننا! لنصمد %n نقلة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>لنهرب!</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>لنأخذ %n قطعة أخرى كي نفوز!</numerusform>
            <numerusform>لنأخذ قطعة واحدة أخرى كي نفوز!</numerusform>
            <numerusform>لنأخذ قطعتين أخريين كي نفوز!</numerusform>
            <numerusform>لنأخذ %n قطع أخرى كي نفوز!</numerusform>
            <numerusform>لنأخذ %n قطعة أخرى كي نفوز!</numerusform>
            <numerusform>لنأخذ %n قطعة أخرى كي نفوز!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>نقلتك جاهزة للبريد!</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>دعوتك جاهزة!</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>هيا ننادي أحد الكبار ليرسلها إلى %1.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>نحن ننتظر %1.</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>قد يتأخر البريد قليلًا. يمكنك لعب شيء آخر حتى يصل.</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>وصلت نقلة %1!</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>الآن دورك. معك كل الوقت للتفكير.</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>دورك مع %1</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>إرسال إلى %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>في انتظار %1</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>نقلة %1: من %2 إلى %3.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>لك دعوة من %1 إلى مباراة بالبريد: %2.</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>انتهت المباراة، والفوز من نصيب %1.</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>انتهت المباراة بالتعادل.</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>دورك يا %1! يمكنك الرد بنقلتك، أو لصق هذا النص في Rookling.</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>هذه ليست تكملة لمباراتك: النقلة %L1 مختلفة. يُرجى إرسال رسالتك مرة أخرى.</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>في هذه الرسالة نقلة ليست من حق %1. يلعب كل طرف نقلة واحدة في دوره.</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>المباراة مع %1 انتهت من قبل.</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>تقول الرسالة إن الفوز من نصيب %1، لكن الرقعة لا تُظهر ذلك.</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>سبق أن وصلك هذا الرد من %1.</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>هذه رسالتك أنت إلى %1، وليس فيها رد.</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>هذه رسالة قديمة. تقدّمت المباراة مع %1 بعدها.</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>لا توجد نقلة في هذه الرسالة.</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>هذه الرسالة ليست من المباراة مع %1.</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>هذا انسحاب من %1.</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>هذا طلب تعادل من %1.</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>قواعد هذه المباراة لا تسمح بهذه النقلة.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>لا يمكن لعب النقلة %1 في هذه الوضعية.</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>النقلة %1 تنطبق على أكثر من نقلة. يُرجى السؤال عن المربع الذي تبدأ منه.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>النقلة %1 لا تحدد القطعة التي يترقّى إليها البيدق.</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>أرقام النقلات لا توافق هذه المباراة.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>النص «%1» ليس نقلة.</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>هذه الرسالة تالفة أو ناقصة. يُرجى طلبها مرة أخرى.</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>إذا أُدخل هنا رد خاطئ، فيُرجى فتح المباراة واختيار «المزيد» ثم «إلغاء الرد».</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>هذا ينطبق على أكثر من نقلة. يُرجى تحريك القطعة على هذه الرقعة.</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>لا أجد هنا نقلة في وسع %1 لعبها الآن. يُرجى تحريك القطعة على هذه الرقعة.</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>لقد نجحت!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>تفكير جميل!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>مرحى!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>رائع!</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>لقد أخذتها في نقلة واحدة.</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>لقد أخذتها كلها، من أقصر طريق.</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>لقد ابتعدت عن كل المربعات المحروسة.</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>لقد وجدت أقصر طريق.</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>بيدقك الصغير أعطى كش مات.</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>قفز حصانك، ولا مخرج للملك.</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>فيلك يعطي كش، ولا مخرج للملك.</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>قلعتك تعطي كش، ولا مخرج للملك.</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>وزيرك يعطي كش، ولا مخرج للملك.</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>كش مات!</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>لقد أخذت القطعة التي أعطت كش.</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>خرج ملكك من الكش.</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>لقد سددت طريق الكش.</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>لقد هاجمت الملك. هذا كش!</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>لقد رأيت الخطر، وقطعك الآن في أمان.</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>لقد رأيت الخطر، وهاجمت أولًا.</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>لقد أحضرت صديقًا يحرس قطعتك.</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>هذا هو التبييت. تحرّك الملك والقلعة معًا!</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>لقد أمسكت البيدق وهو يمر مسرعًا.</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>صار بيدقك وزيرًا.</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>لقد رأيت الكش مات قادمًا، ومنعته.</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>ملكك داخل المربع الكبير، فسيلحق بالبيدق.</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>وجهًا لوجه! الآن لا يستطيع الملك الآخر أن يتقدم.</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>خرجت قطعتك، وهي جاهزة للّعب.</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>شوكة! لقد هاجمت قطعتين معًا.</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>سيخ! لقد ربحت القطعة التي في الخلف.</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>تسمير! لم تستطع تلك القطعة الهرب.</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>هجوم مكشوف! قطعة فتحت الطريق لأخرى.</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>لقد أزلت الحارس، وربحت صديقه.</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>لقد اكتشفت القطعة التي لا يحرسها أحد.</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>لقد أخذت أكثر مما أعطيت.</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>لقد عرفت أين تبدأ هذه القطعة.</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>لقد وجدت أغلى قطعة.</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>لقد وجدت القطعة التي تعطي كش.</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>لقد اكتشفت الخطر.</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>لقد وجدت الحل.</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>لقد وجدت الحل.</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>لقد وجدت طريقتك الخاصة، وهي تنجح أيضًا.</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>لقد وجدتها كلها.</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>كش مات! لا مخرج للملك.</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>لا يستطيعون الفوز الآن. لقد أنقذت المباراة بالتعادل!</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>لقد قرأت النقلة، ولعبتها.</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>وصلت قطعتك إلى مربع ممتاز.</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>محاصَرة! لم يكن لتلك القطعة أي مهرب.</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>لقد استدرجت الحارس بعيدًا، وربحت صديقه.</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>كش مزدوج! كان على الملك أن يتحرك.</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>نقلة بينية! لقد تمهّلت قبل ردّ الأخذ، وربحت أكثر.</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>لا يستطيع أي بيدق أن يوقفه.</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>اكتملت كل المهام!</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>لا بطاقة تناسب هذه القطع.</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>تحريك بيدق %n مرة.</numerusform>
            <numerusform>تحريك بيدق مرة واحدة.</numerusform>
            <numerusform>تحريك بيدق مرتين.</numerusform>
            <numerusform>تحريك بيدق %n مرات.</numerusform>
            <numerusform>تحريك بيدق %n مرة.</numerusform>
            <numerusform>تحريك بيدق %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>تحريك حصان %n مرة.</numerusform>
            <numerusform>تحريك حصان مرة واحدة.</numerusform>
            <numerusform>تحريك حصان مرتين.</numerusform>
            <numerusform>تحريك حصان %n مرات.</numerusform>
            <numerusform>تحريك حصان %n مرة.</numerusform>
            <numerusform>تحريك حصان %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>تحريك فيل %n مرة.</numerusform>
            <numerusform>تحريك فيل مرة واحدة.</numerusform>
            <numerusform>تحريك فيل مرتين.</numerusform>
            <numerusform>تحريك فيل %n مرات.</numerusform>
            <numerusform>تحريك فيل %n مرة.</numerusform>
            <numerusform>تحريك فيل %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>تحريك قلعة %n مرة.</numerusform>
            <numerusform>تحريك قلعة مرة واحدة.</numerusform>
            <numerusform>تحريك قلعة مرتين.</numerusform>
            <numerusform>تحريك قلعة %n مرات.</numerusform>
            <numerusform>تحريك قلعة %n مرة.</numerusform>
            <numerusform>تحريك قلعة %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>تحريك وزيرك %n مرة.</numerusform>
            <numerusform>تحريك وزيرك مرة واحدة.</numerusform>
            <numerusform>تحريك وزيرك مرتين.</numerusform>
            <numerusform>تحريك وزيرك %n مرات.</numerusform>
            <numerusform>تحريك وزيرك %n مرة.</numerusform>
            <numerusform>تحريك وزيرك %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>تحريك ملكك %n مرة.</numerusform>
            <numerusform>تحريك ملكك مرة واحدة.</numerusform>
            <numerusform>تحريك ملكك مرتين.</numerusform>
            <numerusform>تحريك ملكك %n مرات.</numerusform>
            <numerusform>تحريك ملكك %n مرة.</numerusform>
            <numerusform>تحريك ملكك %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>أَخْذ قطعة بالبيدق.</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>أَخْذ قطعة بالحصان.</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>أَخْذ قطعة بالفيل.</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>أَخْذ قطعة بالقلعة.</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>أَخْذ قطعة بالوزير.</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>أَخْذ %n بيدق.</numerusform>
            <numerusform>أَخْذ بيدق واحد.</numerusform>
            <numerusform>أَخْذ بيدقين.</numerusform>
            <numerusform>أَخْذ %n بيادق.</numerusform>
            <numerusform>أَخْذ %n بيدقًا.</numerusform>
            <numerusform>أَخْذ %n بيدق.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>أَخْذ حصان.</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>أَخْذ فيل.</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>إيصال بيدق إلى النصف الآخر.</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>إيصال حصان إلى النصف الآخر.</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>إيصال فيل إلى النصف الآخر.</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>إيصال قلعة إلى النصف الآخر.</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>إيصال وزيرك إلى النصف الآخر.</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>إيصال حصان إلى الوسط.</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>إيصال فيل إلى الوسط.</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>إيصال قلعة إلى الوسط.</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>إيصال وزيرك إلى الوسط.</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>تاج من نصيب %1!</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>بطاقة جديدة من أجل %1!</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>هذه بطاقتك يا %1.</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>هذه بطاقة %1.</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>المباراة %1، السطر %2</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>في الملف نتيجة لا توافق مباراتها، فأُهملت.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>الحجم أكبر من الحد الأقصى، وهو %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>لا توجد هنا مباراة شطرنج ولا وضعية. يقرأ Rookling صيغتَي PGN وFEN نصًا عاديًا.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>أُلغيت القراءة.</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>تتداخل التفريعات بعمق يتجاوز الحد الأقصى، وهو %L1.</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>عدد أنصاف النقلات في المباراة يتجاوز الحد الأقصى، وهو %L1.</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>عدد الوسوم في المباراة يتجاوز الحد الأقصى، وهو %L1.</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>الوسم %1 غير مغلق.</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>التعليق «%1» غير مغلق بالقوس ‎}‎.</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>هناك تفريع يُفتح بالقوس ‎(‎ ولا يُغلق.</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>هناك تفريع يُغلق بالقوس ‎)‎ ولم يُفتح.</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>لا يدعم Rookling نوع الشطرنج «%1».</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>لا يعرف Rookling إعداد القواعد «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>النص «%1» ليس نقلة. يوضع التعليق بين قوسين معقوفين.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>لا يمكن لعب النقلة %1 في هذه الوضعية.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>النقلة %1 ملتبسة: فهي تنطبق على أكثر من نقلة.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>النقلة %1 لا تحدد القطعة التي يترقّى إليها البيدق.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>النقلة %1 ملتبسة: فحروف القطع تنطبق على أكثر من لغة.</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>النقلة %1 تتخطى دورًا، وهذا لا يجوز إلا في التفريعات.</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>أرقام النقلات غير متتالية، فهناك نقلات ناقصة قبل %1.</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>يتكون نص FEN من أربعة إلى ستة أجزاء، لكن «%1» ليس كذلك.</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>تتكون الرقعة في FEN من ثمانية صفوف، لكن «%1» ليست كذلك.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>الصف «%1» في نص FEN هذا لا يتكون من ثمانية مربعات.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>الصف «%1» في نص FEN هذا يحتوي على ما ليس قطعة ولا رقمًا.</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>صاحب الدور في FEN هو w أو b، وليس «%1».</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>التبييت في FEN هو - أو حروف من KQkq، وليس «%1».</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>الأخذ بالتجاوز في FEN هو - أو اسم مربع، وليس «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>لا يمكن أن يكون «%1» عدد أنصاف النقلات في FEN.</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>لا يمكن أن يكون «%1» رقم النقلة في FEN.</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>لا يمكن اللعب من هذه الوضعية.</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>قد تكون الحروف خاطئة، لأن الملف ليس بترميز يونيكود. حفظه بترميز UTF-8 يصلح ذلك.</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>قد تكون الأسماء والتعليقات خاطئة، لأن الملف ليس بترميز يونيكود. حفظه بترميز UTF-8 يصلح ذلك.</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>قُرئت الفواصل المنقوطة على أنها تفصل بين النقلات، لا على أنها بداية تعليق.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>لا تحدد الوضعية لمن الدور، لذا يبدأ الأبيض.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>لا تحدد الوضعية لمن الدور، لذا يبدأ الأسود.</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>استُبعد «%1» من المباراة.</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>قُرئت حروف القطع على أنها بلغة أخرى (%1)، لذا فإن %2 تعني %3.</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>أحد الأسماء أو الملاحظات أطول من أن يُحفظ كاملًا، فاستُبعد جزء منه.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>هذه النقلة تعطي كش مات!</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>هذه النقلة تأسر الملك!</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>بهذه النقلة نفوز بالمباراة!</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>هذه النقلة تُكمل مهمة بطاقتك.</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>هذه النقلة تساعد في مهمة بطاقتك.</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>هذه النقلة تقود إلى الفوز.</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>ملكك في ورطة كبيرة. بهذه النقلة يصمد أطول وقت.</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>هذه النقلة تمنع كش مات.</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>هذه النقلة تمنع بيدقًا من الوصول إلى آخر الرقعة.</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>هذه النقلة تنقذ ملكك.</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>هذه النقلة تربح %1.</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>هذه النقلة تأخذ %1. نأخذ أكثر مما نعطي.</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>هذه النقلة تردّ فورًا وتأخذ %1.</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>هذه النقلة تُخرج ملكك من الكش.</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>هذه النقلة تحوّل بيدقك إلى قطعة أقوى.</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>هذه النقلة تنقذ %1.</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>هذه النقلة تخبّئ ملكك بالتبييت.</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>في هذه النقلة تبادل عادل.</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>هذه النقلة تُخرج %1 إلى اللعب.</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>هذه النقلة تعطي كش.</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>هذه النقلة تضع بيدقًا في الوسط.</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>من هناك، يستطيع ملكك أن يوصل بيدقك بأمان إلى آخر الرقعة.</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>هذه النقلة تقرّب بيدقًا من آخر الرقعة.</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>إنها من أفضل النقلات هنا.</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>كش مات في الصف الخلفي! الملك محبوس خلف قطعه.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>شوكة!</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>بيدقك يهاجم %1 و%2 معًا!</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>حصانك يهاجم %1 و%2 معًا!</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>فيلك يهاجم %1 و%2 معًا!</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>قلعتك تهاجم %1 و%2 معًا!</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>وزيرك يهاجم %1 و%2 معًا!</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>ملكك يهاجم %1 و%2 معًا!</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>سيخ!</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>عندما تبتعد تلك القطعة، نستطيع أن نأخذ %1.</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>تسمير!</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>تلك القطعة عالقة، لأنها تحمي %1.</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>هجوم مكشوف! هذه النقلة تفتح الطريق.</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>هذه النقلة تزيل القطعة التي تحرس %1.</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>بيدقك يهدد بكش مات!</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>حصانك يهدد بكش مات!</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>فيلك يهدد بكش مات!</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>قلعتك تهدد بكش مات!</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>وزيرك يهدد بكش مات!</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>خطوة واحدة من ملكك ستعطي كش مات!</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>الملك محبوس في الصف الخلفي.</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>لن تبقى للفريق الآخر أي نقلة. هذا جمود، ولن يفوز أحد.</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>بعد هذه النقلة، عند الفريق الآخر رد قوي. ستكون خسارتك أكبر من ربحك.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>بعد هذه النقلة، قد يطاردون ملكك حتى الكش مات.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>بعد هذه النقلة، قد يطاردون ملكك ويأسرونه.</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>بعد هذه النقلة، قد يحاصرون ملكك، فلا يجد مهربًا!</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>بعد هذه النقلة، قد يعطي بيدقهم كش مات!</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>بعد هذه النقلة، قد يعطي حصانهم كش مات!</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>بعد هذه النقلة، قد يعطي فيلهم كش مات!</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>بعد هذه النقلة، قد تعطي قلعتهم كش مات!</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>بعد هذه النقلة، قد يعطي وزيرهم كش مات!</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>بعد هذه النقلة، قد يعطي الفريق الآخر كش مات!</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>ملكك محبوس في الصف الخلفي.</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>ليس لملكك مهرب.</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>بعد هذه النقلة، قد يؤخذ بيدقك.</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>بعد هذه النقلة، قد يؤخذ حصانك.</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>بعد هذه النقلة، قد يؤخذ فيلك.</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>بعد هذه النقلة، قد تؤخذ قلعتك.</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>بعد هذه النقلة، قد يؤخذ وزيرك.</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>بعد هذه النقلة، قد يقع ملكك في الأَسْر!</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>بعد هذه النقلة، قد تهاجم شوكةٌ %1 و%2 معًا.</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>بعد هذه النقلة، قد يطرد سيخٌ %1 ويربح %2.</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>بعد هذه النقلة، قد يمنع تسميرٌ %1 من الحركة.</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>بعد هذه النقلة، قد تبتعد قطعة لتهاجم قطعةٌ أخرى %1.</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>بعد هذه النقلة، قد يأخذون القطعة التي تحرس %1.</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>بعد هذه النقلة، قد يهددون بكش مات، وسيكلّفك منعه قطعة.</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>بيدقك يهاجم %1.</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>حصانك يهاجم %1.</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>فيلك يهاجم %1.</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>قلعتك تهاجم %1.</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>وزيرك يهاجم %1.</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>ملكك يهاجم %1.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>البيدقَ</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>الحصانَ</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>الفيلَ</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>القلعةَ</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>الوزيرَ</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>الملكَ</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>بيدقَك</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>حصانَك</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>فيلَك</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>قلعتَك</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>وزيرَك</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>ملكَك</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>بعد هذه النقلة، قد يصل بيدقهم إلى خط النهاية ويفوز!</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>بعد هذه النقلة، قد تُؤخذ قطعتك الأخيرة!</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>بعد هذه النقلة، قد يفوز الفريق الآخر فورًا!</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>لنبدأ بهذه النقلة، وسنعطي كش مات في %n نقلة.</numerusform>
            <numerusform>لنبدأ بهذه النقلة، وسنعطي كش مات في نقلة واحدة.</numerusform>
            <numerusform>لنبدأ بهذه النقلة، وسنعطي كش مات في نقلتين.</numerusform>
            <numerusform>لنبدأ بهذه النقلة، وسنعطي كش مات في %n نقلات.</numerusform>
            <numerusform>لنبدأ بهذه النقلة، وسنعطي كش مات في %n نقلة.</numerusform>
            <numerusform>لنبدأ بهذه النقلة، وسنعطي كش مات في %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>بعد التبادل، لا يبقى إلا الملكان والبيادق، ونكون متقدمين كثيرًا.</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>هذا بيدق حر: لا يستطيع أي بيدق أن يوقفه. لندفعه إلى الأمام!</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>هذه النقلة تسدّ الطريق على بيدقهم الحر.</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>هذه النقلة تحرّر %1 من التسمير.</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>تحصل قلعتك على عمود لا يسدّه أي بيدق من بيادقك.</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>قلعتك تقتحم الصف الذي تبدأ منه بيادقهم.</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>هذه النقلة تحرس %1.</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>هذه النقلة تضع %1 في مربع لا يهاجمه أحد.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>بقيت قطع قليلة، فيستطيع ملكك أن يأتي إلى الوسط ويساعد.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>بقيت قطع قليلة، فيستطيع ملكك أن يمشي نحو ذلك البيدق.</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>هذه النقلة تفتح طريقًا يساعد %1 على الحركة.</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>من هناك، تصوّب قطعتك نحو مربع بجانب ملكهم.</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>هذه النقلة تفتح لملكك مخرجًا من الصف الخلفي.</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>من هناك، تصل قطعتك إلى مربعات أكثر.</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>ملكك يبتعد عن الخط الذي تراقبه قطعتهم.</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>بيدقك يمنع %1 من دخول أحد المربعات.</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>ملكهم تحت الهجوم!</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>لنبدأ بهذه النقلة.</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>في النهاية، يتحوّل بيدقك إلى قطعة أقوى.</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>في النهاية نأخذ %1، ونربح أكثر مما نعطي.</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>في النهاية نربح %1.</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>بعد ذلك تأتي شوكة.</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>بعد ذلك يأتي سيخ.</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>بعد ذلك يأتي تسمير.</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>بعد ذلك يأتي هجوم مكشوف.</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>بعد ذلك يأتي كش مزدوج.</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>بعد قليل، لن تجد إحدى قطعهم مهربًا.</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>بعد قليل، ستفقد إحدى قطعهم حارسها.</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>كش مزدوج! قطعتان تهاجمان الملك، فعليه أن يتحرك.</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>نستدرج القطعة التي تحرس %1 لتبتعد.</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>هذه النقلة تحاصر %1. ليس لتلك القطعة مكان آمن تذهب إليه.</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>هذه النقلة تحرس %1. لم يكن لتلك القطعة حارس من قبل.</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>انتهت هذه المباراة.</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>يمكنك اللعب من جديد، أو مشاهدة النقلات.</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>لا أحد يقف هناك.</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>هيا نختار إحدى قطعك أولًا.</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>على هذه القطعة أن تنتظر.</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>لا تبييت في هذه المباراة.</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>يتحرك ملكك خطوة واحدة كل مرة.</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>فات وقت التبييت هناك.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>يحتاج التبييت إلى ملك وقلعة لم يتحركا من قبل.</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>هناك من يقف بينهما.</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>للتبييت، يجب أن تكون المربعات بين ملكك وقلعتك فارغة.</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>ملكك تحت الهجوم!</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>لا يمكنه التبييت حتى يصير في أمان.</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>هذا الطريق ليس آمنًا.</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>لا يمكنك التبييت ما دام الفريق الآخر يهاجم ذلك المربع.</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>هذه القطعة من فريقك!</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>المربع لا يتسع لقطعتين. لنجرّب مربعًا آخر.</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>خطوة واحدة فقط الآن.</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>لا يخطو البيدق خطوتين إلا في أول نقلة له.</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>طريق بيدقك مسدود.</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>البيدق لا يأخذ ما أمامه مباشرة. إنه يأخذ بخطوة مائلة.</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>لا أَخْذ بالتجاوز في هذه المباراة.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>لا يخطو البيدق خطوة مائلة إلا ليأخذ قطعة تقف هناك.</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>أفلت ذلك البيدق.</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>لا يمكنك الأخذ بالتجاوز إلا بعد خطوتَي البيدق الآخر مباشرة.</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>لا شيء نأخذه هناك.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>لا يخطو البيدق خطوة مائلة إلا ليأخذ. وفي غير ذلك يمشي إلى الأمام مباشرة.</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>هذه القطعة لا تتحرك هكذا.</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>هناك من يقف في الطريق.</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>الحصان وحده يقفز فوق القطع الأخرى.</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>ليس لملكك خطوة آمنة.</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>كل مربع يمكنه الذهاب إليه تحت الهجوم. لنجرّب قطعة أخرى.</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>هذا المربع ليس آمنًا!</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>سيكون ملكك هناك في وضع كش. لنبحث له عن مربع آمن.</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>ملكك يحتاج إلى المساعدة أولًا!</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>إنه في وضع كش، وهذه القطعة لا تستطيع إنقاذه. لنجرّب قطعة أخرى.</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>سيبقى في وضع كش. يمكنك الأخذ، أو سد الطريق، أو الابتعاد.</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>لنجرّب مرة أخرى.</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>لا يتحول البيدق إلى قطعة أخرى إلا في الصف الأخير.</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>يمشي البيدق إلى الأمام مباشرة، ويأخذ بخطوة مائلة.</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>يقفز الحصان على شكل حرف L: مربعين في اتجاه، ثم مربعًا إلى الجانب.</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>ينزلق الفيل في خط مائل، على لونه دائمًا.</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>تنزلق القلعة في خطوط مستقيمة: إلى فوق أو تحت أو إلى الجانب.</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>ينزلق الوزير في خطوط مستقيمة أو مائلة، ويذهب بعيدًا كما يحب.</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>يخطو الملك خطوة واحدة، في أي اتجاه.</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>بيدقك مشغول!</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>حصانك مشغول!</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>فيلك مشغول!</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>قلعتك مشغولة!</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>وزيرك مشغول!</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>هذه القطعة تحمي ملكك من هجوم. لنجرّب نقلة أخرى.</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>ليس لهذه القطعة مكان تذهب إليه بعد.</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>كل المربعات التي يقفز إليها حصانك مشغولة. لنجرّب قطعة أخرى.</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>في طريقها قطع أخرى. لنحرّك إحداها أولًا.</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>القطعة التي نلمسها نحرّكها!</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>لقد رفعت هذه القطعة أولًا، فهي التي يجب أن تتحرك.</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>هل نلعبها حقًا؟</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>ليست معك بطاقة لهذه القطعة.</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>لنحرّك قطعة تظهر على إحدى بطاقاتك.</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>هذه القطعة ليست لك.</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>لننتظر نقلة الفريق الآخر.</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>الدور الآن للقطع التي في الإطارات.</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>هذا الفريق لا يأخذ القطع!</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>في هذه اللعبة، يمكنه الهرب فقط.</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>الملكان لا يتلامسان أبدًا!</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>يبقى بينهما مربع دائمًا.</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>كتاب القواعد</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>عائلتك تلعب بلا تبييت.</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>عائلتك تلعب بتبييت الحكايات.</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>عائلتك تلعب دون الأخذ بالتجاوز.</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>اللعبة كاملة. نلعب بالدور، ونحافظ على ملكنا، ونعطي الملك الآخر كش مات.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>بداية جيدة</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>نحرّك بيدقًا من الوسط، ثم نُخرج الحصانين والفيلين.</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>العناية بالملك</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>لا يمكنك أبدًا لعب نقلة تترك ملكك تحت الهجوم.</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>الفوز بالكش مات</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>الملك لا يؤخذ أبدًا. تنتهي المباراة عندما لا يستطيع الهرب.</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>لعبة أولى بكل القطع. تتحرك القطع كالمعتاد، ومن يأسر الملك الآخر يفوز.</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>للملك أن يخاطر</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>يمكن للملك أن يخطو إلى الخطر، أو أن يبقى فيه. فلننظر قبل أن نتحرك!</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>الفوز لمن يأسره</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>لا شيء يحدث وحده. علينا أن نرى فرصة الأَسْر ونلعبها.</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>متى يمكنني التبييت؟</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>إذا لم يتحرك الملك والقلعة من قبل، ولم يكن الملك تحت الهجوم، وكان كل مربع بينهما فارغًا وآمنًا.</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>إذا لم يتحرك الملك والقلعة من قبل، ولم يكن بينهما شيء، وكانت المربعات التي يبدأ منها الملك ويمر بها ويصل إليها آمنة.</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>ليس الآن: عائلتك تلعب بلا تبييت. يمكن لأحد الكبار تفعيله.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>أسئلة</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>ما يسأل عنه الصغار والكبار كثيرًا.</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>في أي عمر نبدأ؟</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>يستمتع كثير من الأطفال باللعب بقطعة واحدة كل مرة من نحو سن الرابعة، وبالمباريات الكاملة من السادسة أو السابعة. والأفضل التوقف واللعب ما زال ممتعًا.</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>كش مات أم جمود؟</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>إذا لم تبقَ أي نقلة، ننظر إلى الملك. إن كان تحت الهجوم فهذا كش مات. وإن لم يكن، كما هنا، فهذا جمود، أي تعادل.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>كش</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>الملك الذي تحت الهجوم يكون في وضع كش. ننقذه فورًا: نأخذ المهاجم، أو نسد الطريق، أو نحرّك الملك.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>الأخذ</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>يأخذ الفيل القلعة التي تعطي كش.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>سد الطريق</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>يقف الفيل بينهما. أما كش الحصان فلا يمكن سد طريقه.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>الابتعاد</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>يخطو الملك إلى مربع آمن.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>كش مات</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>الملك في وضع كش، ولا نقلة تنقذه. من يعطي كش مات يفوز بالمباراة.</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>الوزير والملك</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>قلعتان</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>قلعة تعطي كش، والأخرى تحرس طريق الهرب.</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>الصف الخلفي</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>بيادق الملك نفسه تسد طريقه.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>الجمود</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>الدور دورك وملكك ليس في وضع كش، لكن لا تستطيع أي من قطعك أن تتحرك. هذا تعادل: لا يفوز أحد.</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>عالق، لكنه في أمان</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>لنترك له مربعًا</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>عندما نقترب من الفوز، نترك الملك الآخر يتحرك حتى نستطيع أن نعطي كش مات.</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>تعادلات أخرى</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>في التعادل لا يفوز أحد ولا يخسر أحد. يمكن للاعبَين الاتفاق عليه، وله ثلاث طرق أخرى.</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>قطع لا تكفي</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>في الشطرنج العادي، الملك الذي معه فيل واحد أو حصان واحد فقط لا يستطيع أن يغلب ملكًا وحيدًا.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>ندور وندور</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>إذا تكررت الوضعية نفسها ثلاث مرات، يمكنك طلب التعادل. وفي المرة الخامسة تنتهي المباراة.</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>خمسون نقلة هادئة</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>بعد 50 نقلة لكل فريق دون أخذ قطعة أو تحريك بيدق، يمكنك طلب التعادل. وبعد 75 تنتهي المباراة.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>ترتيب القطع</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>لكل لاعب مربع فاتح في زاويته اليمنى، وكل وزير يبدأ على لونه. يبدأ الأبيض، ثم نلعب بالدور.</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>الفاتح على اليمين</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>نُدير الرقعة حتى تصير الزاوية التي عند يدك اليمنى مربعًا فاتحًا.</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>البيادق في الأمام</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>تقف ثمانية بيادق صفًا في الأمام. الآن نحن جاهزون!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>القيمة: %n نقطة</numerusform>
            <numerusform>القيمة: نقطة واحدة</numerusform>
            <numerusform>القيمة: نقطتان</numerusform>
            <numerusform>القيمة: %n نقاط</numerusform>
            <numerusform>القيمة: %n نقطة</numerusform>
            <numerusform>القيمة: %n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>القيمة: المباراة كلها</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>يتقدم البيدق مربعًا واحدًا، أو مربعين في أول نقلة له. ويأخذ بخطوة مائلة إلى الأمام.</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>خطوة إلى الأمام</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>يمشي البيدق إلى الأمام مباشرة. ولا يرجع أبدًا.</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>خطوتان في البداية</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>في أول نقلة له يمكنه أن يخطو خطوتين، إذا كان المربعان فارغين.</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>الأخذ بخطوة مائلة</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>لا يستطيع أن يأخذ ما يقف أمامه مباشرة.</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>يقفز الحصان على شكل حرف L: مربعين في خط مستقيم، ثم مربعًا إلى الجانب. وهو يقفز فوق القطع الأخرى.</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>اثنان، ثم واحد</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>كل قفزة تنتهي على مربع من اللون الآخر.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>من فوق القطع</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>لا قطعة غيره تستطيع القفز. ولا يأخذ الحصان إلا في المربع الذي ينزل عليه.</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>ينزلق الفيل في خط مائل، ما دام الطريق خاليًا.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>من زاوية إلى زاوية</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>يبقى الفيل على مربعات من لون واحد طوال المباراة.</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>بلا قفز</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>يتوقف الفيل قبل صديقه، أو يأخذ قطعة من الفريق الآخر.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>تنزلق القلعة في خطوط مستقيمة، ما دام الطريق خاليًا.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>خطوط مستقيمة</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>تذهب القلعة إلى الأمام أو الخلف أو اليسار أو اليمين.</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>تتوقف القلعة قبل صديقها، أو تأخذ قطعة من الفريق الآخر.</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>ينزلق الوزير في خط مستقيم أو مائل، ما دام الطريق خاليًا.</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>ثمانية اتجاهات</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>يتحرك مثل القلعة والفيل معًا. لا قطعة أقوى منه.</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>يتوقف الوزير قبل صديقه، أو يأخذ قطعة من الفريق الآخر.</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>يخطو الملك خطوة واحدة في أي اتجاه. لنحافظ عليه: إذا خسرناه خسرنا المباراة.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>خطوة واحدة</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>إنه بطيء، لكنه يستطيع أخذ قطعة تقف بجانبه.</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>بعيدًا عن الخطر</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>في الشطرنج العادي، لا يمكنه أبدًا أن يخطو إلى مربع يهاجمه الفريق الآخر.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>أَخْذ القطع</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>ننتقل إلى مربع قطعة من الفريق الآخر، ونُخرجها من الرقعة. ولا نأخذ قطع فريقنا أبدًا.</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>نرى الفرصة</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>تستطيع القلعة الوصول إلى الحصان. يمكنك أخذه، ويمكنك تركه.</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>نقف مكانه</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>يخرج الحصان من الرقعة، وتبقى القلعة في مربعه.</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>هل له حارس؟</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>هنا يستطيع بيدق أن يرد ويأخذ القلعة. قلعة مقابل حصان، أي 5 نقاط مقابل 3 فقط.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>التبييت</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>عائلتك تلعب بلا تبييت. يتحرك الملك وحده، وتتحرك القلعة وحدها.</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>خطوة واحدة، كالعادة</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>في التبييت يتحرك الملك والقلعة معًا. يمكن لأحد الكبار تفعيله عندما يحين الوقت.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>يمشي الملك مربعين نحو القلعة، فتقفز فوقه. يجب ألا يكون أحدهما قد تحرك، وألا يكون الملك تحت الهجوم، وأن يكون كل مربع بينهما فارغًا وآمنًا.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>يمشي الملك مربعين نحو القلعة، فتقفز فوقه. يجب ألا يكون أحدهما قد تحرك، وألا يقف بينهما شيء، وأن تكون المربعات التي يبدأ منها الملك ويمر بها ويصل إليها آمنة.</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>خطوتان</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>نحرّك الملك أولًا. يمكنه التبييت في أي من الجهتين، مرة واحدة في المباراة.</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>القلعة تقفز فوقه</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>تنزل بجانب الملك تمامًا. وكل ذلك نقلة واحدة.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>تبييت الحكايات</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>في عائلتك، حتى المربع الذي تمر به القلعة وحدها يجب أن يكون آمنًا.</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>لا مرور بالخطر</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>لا يبيّت الملك وهو تحت الهجوم، ولا إذا كان سيمر بمربع تحت الهجوم أو سيقف عليه.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>الترقية</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>البيدق الذي يصل إلى آخر الرقعة يصير وزيرًا أو قلعة أو فيلًا أو حصانًا. الاختيار لك!</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>الخطوة الأخيرة</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>مشى هذا البيدق من أول الرقعة إلى آخرها.</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>وزير جديد</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>أكثر اللاعبين يختارون الوزير. يمكنك اختياره حتى لو كان وزيرك الأول ما زال موجودًا.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>الأخذ بالتجاوز</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>عائلتك تلعب دون الأخذ بالتجاوز. لا يستطيع البيدق أن يأخذ بيدقًا يقف بجانبه.</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>نتابع المشي</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>الأخذ بالتجاوز أَخْذ خاص بين البيادق. يمكن لأحد الكبار تفعيله عندما يحين الوقت.</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>إذا خطا بيدق خطوتين ووقف بجانب بيدقك، يمكنك أخذه كأنه خطا خطوة واحدة. ويجب فعل ذلك فورًا.</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>مرور سريع</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>نمسكه وهو يمر</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>خارج الرقعة</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>لا أحد يستطيع التحرك</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>منع الكش مات</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>قبل أن نتحرك، نسأل: ماذا يريد الفريق الآخر؟ إذا كان يريد كش مات، نحرس المربع، أو نسد الطريق، أو نفسح مكانًا للملك.</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>فخ النقلات الأربع</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>الوزير والفيل يهاجمان معًا البيدق الذي لا يحرسه إلا الملك.</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>سد الطريق</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>خطوة صغيرة من بيدق توقف الهجوم، وتطرد الوزير أيضًا.</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>نفتح نافذة</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>يتقدم بيدق خطوة، كي يستطيع الملك مغادرة الصف الخلفي.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>السُّلّم</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>تصعد قلعتان على الرقعة مثل قدمين على سُلّم. واحدة تحرس صفًا، والأخرى تعطي كش في الصف التالي.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>نُبقي القلعتين بعيدتين عن الملك، كي لا يأخذ إحداهما.</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>عند الحافة، لا يبقى للملك صف يهرب إليه.</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>كش مات بالوزير</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>لا يستطيع الوزير أن يعطي كش مات وحده. يحبس الملك الآخر عند الحافة، ثم يأتي ملكه ليساعده.</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>نحبسه</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>نترك له مربعين يمشي عليهما، وإلا حدث جمود.</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>كش مات بقلعة</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>القلعة والملك يدفعان الملك الآخر معًا إلى الحافة. وعندما يتواجه الملكان، تعطي القلعة كش.</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>تنتظر القلعة حتى يتواجه الملكان. ثم كش مات!</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>القلعة تعطي كش، وملكها يحرس طريق الهرب.</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>أشهر أشكال الكش مات</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>بعض أشكال الكش مات تتكرر كثيرًا. لنتعلم شكلها، كي نكتشفها في مبارياتك.</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>الملك المخنوق</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>أصدقاؤه يحيطون به من كل جانب، فيقفز الحصان.</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>الوزير ومساعده</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>يقف الوزير بجانب الملك تمامًا، ومعه صديق يحرسه.</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>مربع البيدق الكبير</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>هل يلحق الملك ببيدق يجري؟ لنتخيل مربعًا كبيرًا من البيدق إلى آخر الرقعة. إذا استطاع الملك دخوله، فسيلحق به!</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>في آخر لحظة</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>يستطيع الملك أن يدخل مربع البيدق الكبير.</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>بعيد جدًا</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>إذا كان أبعد بخطوة واحدة، صار البيدق وزيرًا.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>وجهًا لوجه</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>الملكان لا يتلامسان أبدًا. نقف وجهًا لوجه، وبيننا مربع واحد، فيضطر الملك الآخر إلى إفساح الطريق. هذا اسمه المواجهة.</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>نواجهه</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>نمر بجانبه</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>عندما يذهب إلى جهة، نذهب إلى الجهة الأخرى.</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>ما نحتاج إليه</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>لاعبان، ورقعة، و32 قطعة. لأحد اللاعبَين الفريق الأبيض، وللآخر الفريق الأسود.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>رقعة</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>فيها 64 مربعًا، فاتحة وغامقة، في ثمانية صفوف، وفي كل صف ثمانية.</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>فريقان</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>لكل فريق ملك، ووزير، وقلعتان، وفيلان، وحصانان، وثمانية بيادق.</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>أي مكان في نقلتين</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>على رقعة فارغة، تصل القلعة إلى أي مربع في نقلتين على الأكثر.</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>لا وزير إضافي؟</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>على رقعة خشبية في البيت، نستعمل قلعة مقلوبة. وفي البطولات، نطلب وزيرًا حقيقيًا.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>كيف نبدأ</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>لنوقظ الفريق كله! نسيطر على الوسط، ونُخرج كل حصان وكل فيل بنقلة واحدة، ونترك الوزير ينتظر.</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>نسيطر على الوسط</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>من هذه المربعات الأربعة، تصل قطعك إلى أكبر عدد من الأماكن.</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>ليخرج الجميع</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>يخرج الحصانان والفيلان قبل الوزير.</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>المهاجمون والحرّاس</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>قبل أن نأخذ، نعدّ مهاجمينا وحرّاسهم. إذا كان مهاجمونا أكثر، فالأخذ الأخير لنا.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>اثنان ضد واحد</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>اثنان ضد اثنين</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>الشوكة</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>الشوكة هي أن تهاجم قطعة واحدة قطعتين معًا. واحدة فقط تستطيع الهرب، فنأخذ الأخرى.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>قطعتان معًا</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>يهاجم الحصان الملك والقلعة معًا. على الملك أن يتحرك، فتضيع القلعة.</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>الشوكة للجميع</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>حتى البيدق الصغير يستطيع أن يهاجم قطعتين كبيرتين.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>التسمير</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>القطعة التي يحتمي بها ملكها قطعة مسمَّرة. لا تستطيع الابتعاد، فيسهل الإمساك بها.</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>عالقة في مكانها</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>يسمّر الفيل القلعة أمام ملكها. لا تستطيع القلعة الهرب.</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>نهاجمها من جديد</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>الحصان مسمَّر، فيتقدم بيدق ليربحه.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>السيخ</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>السيخ هجوم على قطعة كبيرة خلفها قطعة أخرى. عندما تبتعد الكبيرة، نأخذ الأخرى.</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>الكبير في الأمام</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>الملك في وضع كش، ووزيره يقف خلفه.</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>ابتعد الملك، وصار الطريق خاليًا.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>الهجوم المكشوف</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>تبتعد قطعة عن الطريق، فتهاجم القطعة التي خلفها. مفاجأة! قد يصير لدينا هجومان في نقلة واحدة.</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>الاختباء</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>مفاجأة!</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>يعطي الفيل كش ويفتح الطريق للقلعة. على الملك أن يردّ، فيضيع الوزير.</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>إزالة الحارس</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>هل للقطعة التي نريدها حارس؟ نأخذ حارسها أولًا. وعندها لا يبقى من يحميها.</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>نبحث عن الحارس</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>القلعة تهاجم الفيل، لكن الحصان يحرسه.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>لَفّ الرقعة</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>مباراة عادلة بين لاعب أقوى ولاعب أضعف. مع الأضعف أربعة أقراص على الأكثر، وكل قرص يبدّل الفريقين.</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>فريقك متأخر كثيرًا؟</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>في دورك، يمكنك استعمال قرص بدل النقلة.</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>ها هي تدور!</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>الآن معك الفريق الآخر، والدور لصديقك. ومن يكون معه الفريق الفائز في النهاية يفوز.</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>بطاقات القطع</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>مع اللاعب الأقوى خمس بطاقات أو ثلاث أو واحدة، ويحرّك قطعة تظهر على بطاقة. وفي لعبة الحظ، تكون البطاقات مع الاثنين.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>لنلعب بطاقة</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>ببطاقة الحصان نحرّك أيًّا من الحصانين، ثم نسحب بطاقة جديدة. والتبييت يحتاج إلى بطاقة الملك.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>لنسحب من جديد</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>إذا خرجت قطعة البطاقة أو لم تستطع الحركة، تأتيك بطاقة أخرى بدلها.</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>في خطر</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>حين يُهاجَم ملكك، لا حاجة إلى بطاقة. يمكن لأي قطعة أن تساعده.</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>لا يستطيع الملك الوحيد أن يأخذ الوزير، لأن ملكه يحرسه.</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>الدور دوره. لا أحد يهاجم الملك، لكن كل المربعات حوله مهاجَمة.</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>مع الملك بيدق أيضًا، لكن طريقه مسدود. فهذا جمود كذلك.</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>الآن دوره، ولا يستطيع أن يتقدم.</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>لاعبان ورقعة و32 قطعة. مع أحدهما فريق العسل، ومع الآخر فريق البرقوق.</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>عند كل لاعب مربع فاتح في الزاوية اليمنى. يبدأ فريق العسل، ثم تلعبان بالتناوب.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>القلاع في الزوايا، ثم الأحصنة، ثم الفيلة. والوزير الفاتح يقف على المربع الفاتح.</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>بيدقهم يتقدم خطوتين، ويقف بجانب بيدقك.</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>في النقلة التالية مباشرة، يذهب بيدقك إلى المربع الذي تخطّاه بيدقهم.</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>يُؤخذ بيدقهم. البيادق وحدها تستطيع ذلك.</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>فريقك يأخذ، ثم يأخذون، ثم يأخذ فريقك أخيرًا.</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>هنا سيأخذون هم أخيرًا. لنُحضر مهاجمًا آخر أولًا.</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>الفيل يقف بين القلعة ووزيرهم.</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>الحصان يحرس الفيل. لنبادل الحصان، فيبقى الفيل بلا حارس.</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>نكتب المباراة</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>نكتب حرف القطعة، ثم المربع الذي تصل إليه. أما البيدق فيكفيه المربع. ونكتب التبييت بدائرتين أو ثلاث.</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>أي قطعة؟</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>يستطيع الحصانان الوصول إلى هذا المربع. لذلك نضيف حرف العمود الذي يأتي منه حصانك.</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>علامات صغيرة</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>علامة الضرب الصغيرة تعني الأخذ. وعلامة الجمع في الآخر تعني كش، وعلامة الشبّاك تعني كش مات.</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>نُكمل الافتتاح</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>ينتهي الافتتاح حين تخرج أحصنتك وأفيالك، ويصير ملكك في أمان، وترى كل قلعة أختها.</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>الوزير يتقدم</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>تكفي خطوة صغيرة. الآن لا شيء يقف بين القلعتين.</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>القلاع إلى الوسط</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>كثيرًا ما تنفتح أعمدة الوسط أولًا. لنجعل قلعة تنتظر هناك.</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>نضع خطة</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>لا شيء نأخذه؟ نبحث عن أكسل قطعة، ونختار لها مربعًا أفضل، ونرسم الطريق. وفي نهاية المباراة، نستعين بالملك أيضًا.</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>بيت للحصان</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>بيدقك يحرس هذا المربع، ولن يستطيع أي بيدق للخصم أن يهاجمه أبدًا.</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>طريق للقلعة</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>العمود المفتوح ليس عليه بيادق. نسير فيه إلى الصف الذي بدأت منه بيادقهم.</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>البيدق الحر</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>يكون البيدق حرًا حين لا يستطيع أي بيدق للخصم أن يسدّ طريقه أو يأخذه. لندفع بيدقنا، ونوقف بيدقهم!</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>طريق خالٍ</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>لا بيدق للخصم أمامه، لا على عموده ولا على العمودين المجاورين.</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>القلعة في الخلف</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>من الخلف، تحرس القلعة البيدق في كل خطوة.</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>المربعات المفتاحية</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>ببيدق واحد ضد ملك وحيد، يسير ملكك في المقدمة. ومن مربع مفتاحي، يستطيع أن يقود البيدق حتى النهاية.</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>أمامه بصفّين</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>للبيدق في نصفك من الرقعة ثلاثة مربعات مفتاحية. أما بيدق الحافة فمختلف، وكثيرًا ما لا يحقق إلا التعادل.</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>ممنوع الدخول</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>حين ندافع، نواجه الملك الآخر. فلا يستطيع أن يخطو إلى مربع مفتاحي.</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>النجاة بالتعادل</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>فريقك يخسر؟ لن نستسلم بعد! التعادل أفضل من الخسارة، وهناك ثلاث حيل توصلنا إليه.</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>الكش الدائم</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>يعطي الوزير كش من مربع، ثم من الآخر، ولا يستطيع الملك أن يختبئ أبدًا.</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>حيلة الجمود</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>ليس لملكك أي نقلة. نجبرهم على أخذ آخر قطعة لك، فيحدث الجمود.</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>نأخذ آخر بيدق</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>نأخذ البيدق، لا الحصان. فملك وحصان واحد لا يكفيان لكش مات.</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>نكتشف التهديد</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>بعد كل نقلة نسأل: بماذا تهدد؟ ننظر إلى ملكك أولًا، ثم إلى بقية قطعك.</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>القطعة التي تحركت</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>ماذا تهاجم الآن؟ هذا البيدق يلاحق الفيل.</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>القطعة التي خلفها</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>قد تفتح النقلة خطًا أيضًا. قفز الحصان، فصار الفيل يهاجم القلعة.</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>ندافع عن أنفسنا</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>حيلهم هي حيلك نفسها. إذا رأينا الحيلة قبلها بنقلة، كان عندنا وقت لإفسادها.</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>نمنع الشوكة</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>يريد الحصان شوكة على الملك والقلعة. فيتقدم الملك ويحرس المربع.</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>نفكّ التسمير</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>لنُبعد ملكك عن الخط قبل أن يهاجم بيدقٌ الحصان المسمَّر.</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>نحرس المربع، أو نسدّ الطريق، أو نفتح للملك مخرجًا، كما يفعل هذا البيدق.</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>نحاصر قطعة</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>القطعة التي ليس لها مربع آمن محاصَرة. نفحص كل المخارج، ثم نهاجمها بقطعة صغيرة.</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>حصان على الحافة</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>يحرس الفيل كل مربع يصل إليه الحصان. والباقي على البيدق.</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>فيل طمّاع</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>أخذ بيدقًا في الزاوية، فأُغلق الباب. وها هو الملك قادم!</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>استدراج الحارس</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>لا يستطيع الحارس أن يكون في مكانين معًا. نجبره على أخذ شيء آخر، ثم نأخذ ما كان يحرسه.</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>نقدّم الطُّعم</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>قلعتهم تحرس وزيرهم. وبعد هذا الكش، عليها أن تأخذ.</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>نأخذ الجائزة</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>ترك الحارس مكانه. أعطينا قلعة، ونربح وزيرًا.</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>الكش المزدوج</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>قطعة تعطي كش، وتكشف عن كش ثانٍ. لا السدّ ولا الأخذ يوقف الاثنين، فعلى الملك أن يتحرك.</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>نستعد</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>يقف الحصان بين القلعة وملكهم، ويستطيع أن يقفز مبتعدًا مع كش.</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>كش مرتين معًا</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>أخذ الحصان لن يوقف القلعة. والملك لا يستطيع أن يتحرك، فهذا كش مات.</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>النقلة البينية</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>ليس علينا أن نردّ الأخذ فورًا. نبحث عن كش أولًا: عليهم أن يردّوا عليه، والأخذ يمكنه الانتظار.</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>على مهل</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>أخذوا وزيرك للتو. لكن حصانك يربح أولًا فيلًا مع كش.</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>الآن نردّ الأخذ</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>كان على ملكهم أن يتحرك، فما زال وزيرهم في مكانه.</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>التضحية</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>في التضحية نتخلى عن قطعة لنحصل على شيء أفضل. لنحسبها حتى النهاية قبل أن نلعبها!</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>الهدية</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>يعطي الوزير كش، وعلى قلعتهم أن تأخذه.</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>المكافأة</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>قلعتك تردّ الأخذ، وهذا كش مات. إنه أغلى من أي وزير.</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>الشطرنج في صفحة واحدة</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>ورقة تسجيل النقلات</translation>
    </message>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
</context>
<context>
    <name>SetupRemarks</name>
    <message>
        <source>Where is the king?</source>
        <translation>أين الملك؟</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>تحتاج هذه اللعبة إلى ملك أبيض على الرقعة.</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>تحتاج هذه اللعبة إلى ملك أسود على الرقعة.</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>ما أكثر الملوك!</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>يمكن وضع ملك أبيض واحد فقط.</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>يمكن وضع ملك أسود واحد فقط.</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>الملوك يبقون في البيت</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>لا ملوك في هذه اللعبة، فيجب أن يخرج الملك الأبيض.</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>لا ملوك في هذه اللعبة، فيجب أن يخرج الملك الأسود.</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>يا له من زحام!</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>لا يمكن وضع أكثر من ست عشرة قطعة بيضاء.</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>لا يمكن وضع أكثر من ست عشرة قطعة سوداء.</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>ما أكثر البيادق!</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>لا يمكن وضع أكثر من ثمانية بيادق بيضاء.</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>لا يمكن وضع أكثر من ثمانية بيادق سوداء.</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>هناك بيدق تائه!</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>لا يمكن أن يبدأ بيدق أبيض في الصف الأول أو الأخير.</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>لا يمكن أن يبدأ بيدق أسود في الصف الأول أو الأخير.</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>هذا الملك يحتاج إلى دوره!</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>الملك الأبيض في وضع كش، فيجب أن يبدأ الأبيض.</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>الملك الأسود في وضع كش، فيجب أن يبدأ الأسود.</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>من يريد أن يلعب؟</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>لا قطع على الرقعة بعد.</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>هذه المباراة منتهية من الآن</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>هذا كش مات. لنفتح للملك مخرجًا.</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>هذا جمود: ليس لصاحب الدور أي نقلة. لنفسح للملك مكانًا.</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>لا أحد يستطيع أن يعطي كش مات بهذه القطع. هيا نضيف وزيرًا أو قلعة أو بيدقًا.</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>هناك بيدق في الصف الأخير، وهذا فوز. لنُرجعه قليلًا.</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>أحد الفريقين بلا قطع. لنضع قطعًا للفريقين.</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>ليس للفريق الذي يبدأ أي نقلة. هيا نضيف قطعة، أو نفسح مكانًا.</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>يحتاج فريق %1 إلى ملك على الرقعة.</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>لفريق %1 ملك واحد فقط.</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>لا ملوك في هذه اللعبة، فلنُزل ملك %1.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>لفريق %1 ست عشرة قطعة على الأكثر.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>لفريق %1 ثمانية بيادق على الأكثر.</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>لا يمكن أن يبدأ بيدق من فريق %1 في الصف الأول أو الأخير.</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>ملك %1 في كش، فيجب أن يبدأ فريقه.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>مشاركة هذه المباراة</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>يمكن لبرامج الشطرنج الأخرى قراءة PGN وFEN.</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>تصدير المباراة (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>حفظ صورة</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>نسخ المباراة (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>نُسخت المباراة، وهي جاهزة للّصق.</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>نسخ الوضعية (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>نُسخت الوضعية، وهي جاهزة للّصق.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>مبارياتي</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>جارٍ جمع مبارياتك…</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>تم الحفظ!</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>مكان الملف: %1.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>تعذّر الحفظ</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>لا يستطيع Rookling الكتابة في %1. قد يكون القرص ممتلئًا أو مقفلًا. يُرجى تجربة مجلد آخر.</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>تصدير بصيغة PGN</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>مباريات الشطرنج (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>يمكنك حفظ صورة للرقعة. والباقي للكبار.</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>المباريات أكثر من أن يسعها ملف واحد، لذلك حُفظت في هذه الملفات:</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>تبييت طويل</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>تبييت قصير</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1، أخذ في %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1 إلى %2</translation>
    </message>
    <message>
        <source>check</source>
        <translation>كش</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>كش مات</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>بيدق</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>قلعة</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>وزير</translation>
    </message>
    <message>
        <source>king</source>
        <translation>ملك</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>ملصق جديد من نصيب %1!</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>ملصقات جديدة من نصيب %1!</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>لقد ربحت هذا الملصق!</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>لديك %1 من %2.</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>لنطلب من أحد الكبار تفعيل هذه النقلة أولًا.</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>لا تُحسب المباراة التي من ترتيبك.</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>لا تُحسب مطاردة ملك وحيد، ولا مباراة شطرنج من ترتيبك.</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>إنها في قصرك.</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>مع هذا الملصق قبعة لصورتك.</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>مع هذا الملصق رقعة جديدة نلعب عليها.</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>كانت النقلة %1 أفضل.</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>أفضل نقلة أمام %1 هي %2.</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>الفريقان متكافئان تقريبًا.</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>الأفضلية من نصيب %1.</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>كانت النقلة: %1.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>العربية</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>لنرسم سهمًا للنقلة الأولى، أو نكتبها على السطر.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>الدور للأبيض</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>الدور للأسود</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>الحلول في الصفحة التالية.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>الحلول: %1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>يبيّن السهم النقلة الأولى. وفي الحل الأطول يلعب الفريقان بالدور، ولكل نقلة سطر.</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>صحيح أيضًا:</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>وهناك حلول أخرى.</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>الحلول في الصفحات الأخيرة.</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>لا يوجد حل واحد فقط. لنكمل اللعب على رقعة.</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>ماذا كان رد %1؟</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>لعب هذا الرد</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>نقلة، مثل e5 أو g8-f6</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>الرد</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>فتح ملف</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>فتح الرد</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>ملفات الشطرنج (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>انسحاب الطرف الآخر</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>تعادل بالاتفاق</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>يمكنك تحريك القطعة على هذه الرقعة، أو كتابة النقلة، أو لصق الرسالة كاملة.</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>الملف مفقود أو مقفل، أو أنه مجلد.</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>حول Rookling</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>الكبار</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>هذا Rookling %1، وهو برنامج حر برخصة MIT. بُني باستخدام Qt %2.</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>يعمل دون إنترنت، وبلا حساب أو إعلانات أو تتبّع.</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>ملف واحد يضم كل اللاعبين والنجوم والمباريات والإعدادات. يمكن حفظه في مكان آمن، أو نقله إلى حاسوب آخر.</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>حفظ نسخة احتياطية</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>الاستعادة</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>تحل النسخة الاحتياطية محل كل ما هنا. يفحصها Rookling ويسألك أولًا، ويحتفظ بما حلّت محله.</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>اختيار نسخة احتياطية</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>التراجع عن آخر استعادة</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>مكان حفظ كل شيء</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>نسخ Rookling الاحتياطية (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>لم تُحفظ نسخة احتياطية</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>ملفات تعذّر نسخها: %1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>حُفظت النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>جارٍ حفظ النسخة الاحتياطية…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>جارٍ فحص النسخة الاحتياطية…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>استعادة هذه النسخة الاحتياطية؟</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>أُنشئت في %1.</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>ستحل محل اللاعبين والنجوم والمباريات والإعدادات الموجودة هنا، مع الاحتفاظ بنسخة منها.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>نعم، استعادة</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>جارٍ استعادة النسخة الاحتياطية…</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>لم يتغير شيء</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>اللاعبون: %1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>المباريات: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>يتعذّر فتح هذا الملف. قد يكون مقفلًا، أو قد يكون قرصه غير متصل.</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>لا يمكن أن يزيد حجم النسخة الاحتياطية على %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>هذا الملف ليس نسخة احتياطية من Rookling.</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>هذه النسخة الاحتياطية من إصدار أحدث من Rookling. يُرجى تحديث Rookling لاستعادتها.</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>نهاية هذه النسخة الاحتياطية مفقودة. يُرجى محاولة نسخها من جديد.</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>تلفت هذه النسخة الاحتياطية أو تغيّرت بعد إنشائها.</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>في هذه النسخة الاحتياطية ملف لا ينتمي إلى مجلد Rookling.</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>لا يستطيع Rookling الكتابة هنا. قد يكون القرص ممتلئًا أو مقفلًا.</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>أُوقفت العملية قبل اكتمالها.</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>مجموعات الواجبات: %1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>هل نعود إلى ما كان قبل آخر استعادة؟</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>ليس فيها رمز للكبار، لذا سيتوقف العمل برمزك.</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>لها رمز خاص للكبار، وسيلزم إدخاله للعودة إلى هذه الصفحة.</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>سلّتك</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>عدد ما فيها: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>قبل المباراة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لنلعب</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>لنلمس الزر الأخضر كي نلعب.</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>سلة المحذوفات</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>السلة فارغة.</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>استرجاع الكل</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>إفراغ السلة</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>استرجاعها</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>تاريخ النقل إلى السلة: %1.</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>عرض الأقدم</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>لا مكان لهذا اللاعب</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>يمكن أن تضم العائلة ثمانية لاعبين. يُرجى إزالة لاعب آخر أولًا.</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>إفراغ السلة؟</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>سيُحذف كل ما فيها نهائيًا.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>نعم، إفراغ</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>يبقى هنا ما حُذف من مباريات وواجبات ولاعبين حتى إفراغ السلة.</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>وتبقى هنا أيضًا المباراة كما كانت قبل أن يلغي زر «تراجع» نهايتها أو كثيرًا من نقلاتها.</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>رقعة الشطرنج</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>مفاتيح الأسهم تختار مربعًا. ومفتاح Enter يرفع القطعة ويضعها.</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>لنلمس هذا المربع.</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>لنسحب القطعة، هكذا.</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>أو نلمس القطعة، ثم نلمس المكان الذي تذهب إليه.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>عادت القطعة إلى مكانها.</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>هناك خطأ في نقلة الأبيض رقم %1</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>هناك خطأ في نقلة الأسود رقم %1</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>على الرقعة: %1.</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>فتح المباراة حتى هنا</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>يمكننا فتح المباراة حتى هنا.</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>كانت المباراة قد انتهت.</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>لا توجد على الرقعة قطعة توافق هذه النقلة.</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>لنلمس مباراة كي نراها.</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>لا، متابعة اللعب</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>قصري</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>الملصقات: %1 من %2.</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>قصري</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>هذا قصرك! لنلمس أصدقاءك، ولنعلّق ملصقاتك.</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>الملصقات السابقة</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>ملصقات أخرى</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>طرد</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>وصل طرد! لنلمسه، ولنحلّ تمرينًا واحدًا كي نفتحه.</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>لننظر ماذا كان فيه!</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>تُطبع الملصقات بالألوان. وفي كل مكان فارغ طريقة ربح ملصقه.</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>طردك جاهز. هيا نلمسه!</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>يمكن التحريك بمفاتيح الأسهم.</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>حفظ الصورة</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>أول كش مات لك يا %1!</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>أول فوز لك في «%2» يا %1!</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>لننظر إلى الملك!</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>إنه مهاجَم، والسياج يبيّن أن لا مخرج له.</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>«آه، يا خُفّيّ! أنا أستسلم!»</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>الملك يلوّح برايته. هذا هو كش مات!</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>هذا تاجك. هيا ننادي أحد الكبار ليراه!</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>جاء الجميع ليهتفوا لك.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>النجوم حتى الآن: %L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>لقد أكملتها كلها! إلى أين نذهب الآن؟</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>الخيارات بالتفصيل</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>الاسم والصورة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>الاسم (اختياري)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>الشكل</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>على الشاشة الرئيسية</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>اختيار صورة</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>إزالة %1؟</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>تذهب إعدادات هذا اللاعب وملصقاته ونجومه إلى السلة، ويمكن استعادتها منها. وتبقى المباريات المحفوظة.</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>إبقاء هذا اللاعب</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>نعم، إزالة</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>تزداد الأزرار للمبتدئين كلما تقدموا في الرحلة. ويبقى زر واحد دائمًا.</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>المباريات في هذا الملف</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختيار مباراة</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>حفظ الكل</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>إضافة كل هذه المباريات إلى «مبارياتي».</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>المباريات في هذا النص: %1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>المباريات في %1‏: %2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>تتعذّر قراءتها: %L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>الانتقال إلى المباراة التالية التي تتعذّر قراءتها.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>تتعذّر قراءة هذه المباراة</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>هذه مباريات جديدة. لنلمس واحدة كي نشاهدها.</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>جارٍ حفظ المباريات…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>السابق</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>كم من الوقت؟</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>من ينتهي وقته يخسر.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>لكلٍّ وقته</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>لنلمس ساعة لكل منكما، ثم علامة الصح.</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>وصل بيدقك!</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>في آخر الرقعة يصير قطعة جديدة. هيا نختار القطعة التي تعجبك.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>لنفكّر ثانية</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>لنلعبها</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>الساعتان تستريحان.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>نتابع عندما نكون جاهزين.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>قبول التعادل</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>استراحة</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>لنلعب ثانية</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>مراجعة</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>كان يمكن أَسْر ملك %n مرة قبل ذلك.</numerusform>
            <numerusform>كان يمكن أَسْر ملك مرة واحدة قبل ذلك.</numerusform>
            <numerusform>كان يمكن أَسْر ملك مرتين قبل ذلك.</numerusform>
            <numerusform>كان يمكن أَسْر ملك %n مرات قبل ذلك.</numerusform>
            <numerusform>كان يمكن أَسْر ملك %n مرة قبل ذلك.</numerusform>
            <numerusform>كان يمكن أَسْر ملك %n مرة قبل ذلك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أريد أن أرى</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>صار يمكنك اللعب مع %1!</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>ما رأيك في مباراة مع %1؟</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>نحن نراجع ما لعبناه.</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>تبقى المباراة كما هي.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>لا داعي</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>استعمال قرص</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>المدرّبة</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>القاعدة</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>أُدخلت رموز خاطئة كثيرة. يُرجى الانتظار دقيقة.</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>يُرجى إدخال الرمز.</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>من جديد</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>مشاهدة النقلات من جديد.</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>لنشاهد!</translation>
    </message>
</context>
<context>
    <name>rookling::DiagramView</name>
    <message>
        <source>Diagram: %1</source>
        <translation>رسم توضيحي: %1</translation>
    </message>
    <message>
        <source>An empty board.</source>
        <translation>رقعة فارغة.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>على الرقعة: %1.</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>ترتيب وضعية</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>مفتاح Delete يزيل قطعة.</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>تغيير من يبدأ.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>التبييت</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>اختيار القواعد.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح الكل</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>صفّ القطع</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>وضع كل القطع في أماكن البداية.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لنلعب</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1، فارغ</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>لنرتّب مباراتك الخاصة!</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>لنسحب القطع إلى الرقعة أو إلى خارجها، ثم نضغط «لنلعب».</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>لغز</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>يمكن لأحد الكبار أن يجعل هذه الوضعية لغزًا لطفل.</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>يبدأ %1</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>أريد أن أرى كيف</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>وحدي</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>فريقك متقدم كثيرًا!</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>هل أريك كيف نمسك الملك؟</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>صارت هذه المباراة صعبة جدًا.</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>يمكنك تبادل الفريقين واللعب بالفريق الكبير، أو البدء من جديد، أو متابعة اللعب.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>تبادل الفريقين</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>من جديد</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>بدء هذا التمرين من أوله.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>إظهار أين ننظر، ثم ماذا نفعل.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطّي</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>تأجيل هذا التمرين إلى وقت لاحق.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>إذا احترنا، نلمس المصباح.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>أسهل</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>أريد ألغازًا أسهل.</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>أصعب</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>أريد ألغازًا أصعب.</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>يفتح Rookling ملفًا واحدًا كل مرة، وقد اختار الملف الأول.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>لا يوجد ما يمكن لصقه</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>يُرجى نسخ مباراة (PGN) أو وضعية (FEN) أولًا.</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>جارٍ قراءة المباريات…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>يتعذّر فتح هذا النص</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>يتعذّر فتح %1</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>الملف مفقود أو مقفل، أو أنه مجلد.</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>فتح ملف شطرنج</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>ألغاز تعذّرت قراءتها فاستُبعدت: %L1.</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>جارٍ إعداد الألغاز…</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>هذا الملف أكبر من أن تسعه مجموعة واحدة. الألغاز المأخوذة: %L1. المستبعدة: %L2، بدءًا من الرقم %L3 في الملف.</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>كل لغز ورد في الملف أكثر من مرة أُخذ مرة واحدة فقط. التكرارات المستبعدة: %L1.</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>هذا الواجب موجود من قبل</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>اسمه «%1». في هذه النسخة الألغاز نفسها، بنصوص أخرى.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>لا يستبدل الواجبات إلا أحد الكبار. تُنقل المجموعة القديمة إلى سلة المحذوفات.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>ملفات الشطرنج (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>لم يُعثر على ألغاز</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>ليس في هذا الجدول لغز كهذا.</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>الشطرنج جديد عليّ</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>ليس بعد</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>إذا لم نعرف الطريقة، نلمس البيدق الصغير.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>محاولة جيدة!</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>سنتعلم هذا معًا.</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>المباريات المحفوظة</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>مفاتيح الأسهم تختار مباراة. ومفتاح Enter يعرض ما يمكنك فعله بها.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>مبارياتي</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>اختيار اللاعب الذي تُعرض مبارياته.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>المفضّلة</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>ترتيب</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>وضع قطع على الرقعة، واللعب من هناك.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>فتح ملف PGN أو FEN.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>فتح مباراة أو وضعية منسوخة.</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>تصدير الكل</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>استرجاعها</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>حُذفت مباراة.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>مفضّلة</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>مباريات مَن نعرض؟</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>أو اكتب أي اسم، ثم اضغط Enter</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>حُذفت المباراة. ما زال يمكنك استرجاعها.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>عادت المباراة.</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>لا توجد هنا مباراة كهذه بعد.</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>كل مبارياتك ستنتظرك هنا.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>جارٍ البحث في مبارياتك…</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>هذه مبارياتك. لنلمس واحدة كي نكملها، أو نشاهدها من جديد.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>هذه ليست مباراتك، لذلك يمكنك مشاهدتها فقط.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>لمن؟</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>ورقة تسجيل النقلات</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>إدخال مباراة لُعبت على رقعة حقيقية.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>دراسة</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>بوابة الكبار</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>طلب رمز</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>الطفل الذي يقرأ يستطيع اجتياز السؤال المعتاد، لكنه لن يجتاز أربعة أرقام من اختياركم. يشرح الدليل ما يجب فعله عند نسيانها.</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>رمز لبوابة الكبار</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>يُرجى اختيار أربعة أرقام.</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>الرمزان غير متطابقين. يُرجى اختيار أربعة أرقام.</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>يُرجى إدخال الأرقام نفسها مرة أخرى.</translation>
    </message>
</context>
<context>
    <name>rookling::GateSheet</name>
    <message>
        <source>For grown-ups</source>
        <translation>للكبار</translation>
    </message>
    <message>
        <source>Ask the question in this language.</source>
        <translation>طرح السؤال بهذه اللغة.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>واحد</translation>
    </message>
    <message>
        <source>two</source>
        <translation>اثنان</translation>
    </message>
    <message>
        <source>three</source>
        <translation>ثلاثة</translation>
    </message>
    <message>
        <source>four</source>
        <translation>أربعة</translation>
    </message>
    <message>
        <source>five</source>
        <translation>خمسة</translation>
    </message>
    <message>
        <source>six</source>
        <translation>ستة</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>سبعة</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ثمانية</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>تسعة</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>يُرجى إدخال هذه الأرقام: %1، %2، %3، %4.</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>انتهى وقت الشطرنج اليوم يا %1. إلى اللقاء غدًا!</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>المباراة محفوظة.</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>إلى اللقاء غدًا</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>الكبار</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>مع السلامة</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>وقت إضافي</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>لنلمس اليد التي تلوّح كي نقول مع السلامة.</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>ما زال لدينا وقت يا %1. لنلمس البيت.</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>كم من الوقت نضيف اليوم؟</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 دقائق</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 دقيقة</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 دقيقة</translation>
    </message>
</context>
<context>
    <name>rookling::GrownUpsPage</name>
    <message>
        <source>Grown-ups</source>
        <translation>الكبار</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>تُحفظ التغييرات فورًا.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>الطباعة</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>الأطفال</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>هذا الحاسوب</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>البيانات</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>كل الأطفال</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>لنلمس هنا: %1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>أي يد يا %1؟</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>اليد اليسرى</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>اليد اليمنى</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>في كل يد بيدق من أحد الفريقين. لنلمس يدًا كي نعرف فريقك.</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>تبقى هذه المباراة على قواعد أخرى، بسبب نقلاتها السابقة أو بسبب اللاعب الآخر.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>العودة إلى المباراة</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>مساعدة %1</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>هيا ننادي أحد الكبار.</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>اختيار من يلعب.</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>الكبار</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>الرقعة والقطع</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>مرحبًا يا %1!</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>هل نلعب؟</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>مباراتك تنتظرك.</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>شخص جديد</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>المحطة التالية: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>لنلمس هنا كي نتابع رحلتك.</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>مباراتك مع %1</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>أهلًا بعودتك يا %1!</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>هناك شيء ينتظرك في قصرك!</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>أنا سعيدة برؤيتك من جديد.</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>لقد وصلنا إلى «%1».</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>المحلول: %L1 من %L2</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>هذه واجباتك. لنلمس حقيبة مدرسية كي نفتحها.</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>هذه الألغاز لك. لنلمس رقعة كي نجرّب واحدًا.</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>لنجرّب هذا مرة أخرى. النجوم: %L1 من 3</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>محلول. النجوم: %L1 من 3</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>لم يُحلّ بعد.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>الكبار</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkSection</name>
    <message>
        <source>Homework</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>يصبح ملف ألغاز المعلّم مجموعة في «الألغاز». يمكنك أيضًا ترتيب وضعية، ثم الضغط على «لغز» لإعطائها لطفل.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>فتح ملف</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>ترتيب وضعية</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>ألغاز %5 المحلولة: %L1 من %L2. الأخطاء: %L3. التلميحات: %L4.</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>هذه المجموعة ليست عند أي طفل.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>ورقة ألغاز</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>إعطاء أو مشاهدة أو تصدير</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>لم تنجح هذه المحاولة. هذه ثلاث صور جديدة.</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>لنعرض هذه الصور الثلاث على صديقك.</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>لم تنجح المحاولات الثلاث، فأغلقتُ الطاولة.</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>رمز الصور: %1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>للكبار: إذا لم تظهر الطاولة على الحاسوب الآخر، يُرجى كتابة هذا العنوان فيه: %1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>يلمس صديقك «انضمام»، ثم طاولتك، ثم هذه الصور.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>نعم، نلعب</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>هذا طلب من %1 للّعب معك!</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>إذا كان هذا صديقك، فلنلمس علامة الصح.</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>دعوة من جديد</translation>
    </message>
</context>
<context>
    <name>rookling::JoinPage</name>
    <message>
        <source>Table of %1</source>
        <translation>طاولة %1</translation>
    </message>
    <message>
        <source>Tap your friend&apos;s table.</source>
        <translation>لنلمس طاولة صديقك.</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>أنا أبحث عن طاولة صديقك.</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>يلمس صديقك اليد التي تلوّح كي يدعوك.</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>لم أجد طاولة بعد.</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>هل دعاك صديقك؟ إذا دعاك، فهيا ننادي أحد الكبار.</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>كتابة عنوان</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>عنوان الحاسوب الآخر</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>يظهر تحت الصور الثلاث على الحاسوب الذي يدعو.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>العنوان أربعة أعداد بينها نقاط، مثل 192.168.1.20.</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>صورك الثلاث</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>لنلمس الصور الثلاث التي عند صديقك.</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>لننظر إلى شاشة صديقك، ونلمس الصور نفسها بالترتيب نفسه.</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>هذه هي! بقيت الآن موافقة %1.</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>طَق، طَق!</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>هذه الطاولة لا تردّ. لنبحث مرة أخرى.</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>رحلتي</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>هذا طريقك. لنلمس الدائرة الذهبية كي نتابع.</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>هيا بنا</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>المحلول: %L1 من %L2</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>لقد ربحت نجمة هذه المحطة!</translation>
    </message>
</context>
<context>
    <name>rookling::LanguageSection</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Rookling writes and speaks in this language. Your games stay as they are.</source>
        <translation>يكتب Rookling ويتكلم بهذه اللغة. وتبقى مبارياتك كما هي.</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>لغة هذا الحاسوب</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>أعدّ الترجمات نموذج لغوي، لذلك قد تبدو بعض الكلمات غريبة.</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>اقترب وقت التوقف</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>بدأتُ أشعر بالنعاس يا %1. نلعب دقائق قليلة أخرى، ثم نتوقف اليوم.</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>مَن كان متقدمًا بعد كل نقلة</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>مشاهدة الطريقة من جديد.</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>هذا مكان صعب! هل نذهب إلى مكان أسهل؟</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>نعم، هيا</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>نبقى هنا</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>جارٍ قراءة المباريات…</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>تبقى المباراة كما هي</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>هذه الرسالة من مباراة أخرى</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>تلك المباراة ليست على هذا الحاسوب، ولا يمكن متابعتها من هذه الرسالة.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>لك دعوة من %1 إلى مباراة بالبريد</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>هذه المباراة ليست على هذا الحاسوب بعد. هل نجعلها مباراة %1 ضد %2؟</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>لا، شكرًا</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>اللعب بالبريد</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>لإدخال نقلة وصلت بالبريد، يُرجى الضغط على «الرد» وإدخالها هناك.</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>النص المراد إرساله</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>يُرجى نسخ كل منهما ولصقه في تطبيق المراسلة لديك. لا يرسل Rookling شيئًا بنفسه.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>نسخ الصورة</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>نُسخت الصورة، وهي جاهزة للّصق.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>نسخ النص</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>نُسخ النص، وهو جاهز للّصق.</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>حفظ صورة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>هيا ننادي أحد الكبار.</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>يمكن لأحد الكبار السماح بدخول %1 دون الصور السرية.</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>لنلمس صورك السرية الثلاث يا %1.</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>هذه ليست صورك يا %1. لنحاول ثانية.</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>نسيتُ</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>هل %1 هنا أيضًا؟</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>تستمر هذه المباراة عندما تكونان هنا معًا.</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>نعم، نحن هنا معًا</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>هناك حد للوقت عند %1، لذلك يغيّر أحد الكبار اللاعب.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>لأحد الأطفال حد للوقت، لذلك يضيف أحد الكبار اللاعبين الجدد.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>لأحد الأطفال حد للوقت، لذلك يوافق أحد الكبار على من يجلس للعب.</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>تحديد وقت اللعب</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>تنبّه المدرّبة أولًا، وتنتظر انتهاء التمرين أو تحفظ المباراة، ثم تودّع الطفل.</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>الدقائق كل يوم</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>دقائق اللعب اليوم: %L1.</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>الدقائق المتبقية: %L1.</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>عند وضع حد، تسأل بوابة الكبار أيضًا قبل أن يسلّم هذا الطفل الدور إلى لاعب ليست له صور سرية.</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>يُرجى اختيار ثلاث صور بالترتيب.</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>الصور السرية</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>بثلاث صور لا يعرفها أحد غيره، يأخذ هذا الطفل دوره دون بوابة الكبار.</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>الصور هي: %1.</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>وقت اللعب</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>أخذ الدور</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>أريد أن أرى</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>أحدكما يدعو، والآخر ينضم.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>دعوة</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>لنفتح طاولة لصديقك.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>لنبحث عن طاولة صديقك.</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>لنلمس اليد التي تلوّح كي ندعو صديقك. وإذا سبقنا إلى ذلك، فلنلمس العدسة المكبّرة.</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>لنلمس هنا كي ندعو صديقك.</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>تبقى المباراة كما هي.</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>أهلًا يا %1. هيا نتابع اللعب!</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>ربما لم تصل النهاية إلى %1، لذلك أواصل البحث.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>هيا ننادي أحد الكبار.</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>المباريات بين حاسوبين غير مفعّلة.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>تفعيل</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>ماذا نقول؟</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>لنمنح صديقك لحظة.</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>سماع صديقي</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>كتم صوت صديقي</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>مباريات أخرى</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>اللعب على حاسوبين</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>السماح بالمباريات بين حاسوبين</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>ما دام هذا الخيار غير مفعّل، لا يستخدم Rookling الشبكة إطلاقًا.</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>العبارات</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>يمكن للأطفال تبادل بضع عبارات ثابتة، مثل «نقلة جميلة!».</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>شبكات أخرى</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>يمكن لحاسوب من خارج شبكتك أن ينضم أيضًا. لا تحتاج إلى هذا إلا مدرسة فيها عدة شبكات.</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>ألعاب صغيرة</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>هذه ألعاب صغيرة، بقطع قليلة فقط. لنلمس واحدة كي نلعبها.</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>أي شكل يعجبك؟</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>رقعة الحكايات</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>رقعة تقليدية</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>شخصيات</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>قطع تقليدية</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>لنلمس الرقعة والقطع التي تعجبك. وعندما ننتهي، نلمس علامة الإغلاق.</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>نربح هذا مع أحد الملصقات.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>رقعة الشاطئ</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>رقعة الثلج</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>بلا قبعة</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>قبعة الحفلة</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>قبعة القرصان</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>قبعة الساحر</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>طاولة مصوّرة</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>طاولة بسيطة</translation>
    </message>
</context>
<context>
    <name>rookling::MainWindow</name>
    <message>
        <source>Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again.</source>
        <translation>نسخة أخرى من Rookling تستخدم هذه الملفات ولا تستجيب، لذلك لن يُحفظ شيء هنا. يُرجى إغلاق النسختين، ثم التشغيل من جديد.</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>تمت استعادة كل شيء</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>ما كان هنا من قبل محفوظ في هذا المجلد:</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>لم يُحفظ كل شيء بعد</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>قد يكون القرص ممتلئًا أو مقفلًا. يُرجى إخلاء بعض المساحة، أو حفظ نسخة احتياطية على قرص آخر من صفحة الكبار. عند الخروج الآن، ستضيع أحدث المباريات والنجوم.</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>البقاء</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>الخروج على أي حال</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>هيا ننادي أحد الكبار.</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>لم تُلعب هذه النقلة في المباراة.</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>إنها نقلة خاطئة.</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>إذا لم تظهر أي طاولة</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>يجب أن يكون الحاسوبان على الشبكة نفسها. وكثيرًا ما تفصل بينهما شبكة الضيوف اللاسلكية أو شبكة VPN.</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>على الحاسوب الذي يدعو، يُفتح «أمن Windows»، ثم «جدار الحماية وحماية الشبكة»، ثم «السماح لتطبيق عبر جدار الحماية». بعد اختيار «تغيير الإعدادات» وإدخال كلمة مرور المسؤول، توضع علامة بجانب Rookling لنوع شبكتكم. لا يمكن السماح بذلك من حساب الطفل.</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>على كل جهاز Mac، تُفتح «إعدادات النظام»، ثم «الخصوصية والأمن»، ثم «الشبكة المحلية»، ويُفعَّل Rookling. وإن كان جدار الحماية يعمل، فيلزم السماح له أيضًا في «الشبكة»، «جدار الحماية»، «خيارات».</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>إن كان للحاسوب الذي يدعو جدار حماية، فيلزم فتح منافذ UDP وTCP من 28764 إلى 28767.</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>مساعدة للكبار</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>لا يستطيع Rookling الحفظ في %1 الآن. قد يكون القرص ممتلئًا أو مقفلًا. يمكنك متابعة اللعب، وسيُستأنف الحفظ متى أمكن.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>الملف %1 من إصدار أحدث من Rookling. سيبقى كما هو حتى تحديث البرنامج.</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>بعض الملفات في %1 من إصدار أحدث من Rookling. ستبقى كما هي حتى تحديث البرنامج.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>تتعذّر قراءة الملف %1 الآن. سيبقى كما هو.</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>تتعذّر قراءة بعض الملفات في %1 الآن. ستبقى كما هي.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>كان ملف %1 تالفًا أو مفقودًا، ولم توجد نسخة سليمة. ضاع ما فيه من حد الوقت ووقت اللعب والرحلة والمساعدة والخيارات. يُرجى مراجعتها في «الكبار».</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>كان أحد ملفات %1 تالفًا أو مفقودًا، فاستُعيدت آخر نسخة سليمة منه.</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>كان الملف %1 تالفًا أو مفقودًا، فاستُعيدت آخر نسخة سليمة منه.</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>ضاعت نجوم %1 من الدروس والألغاز. تلف ملفها، ولم توجد نسخة سليمة.</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>ضاعت مباراة محفوظة. تلف ملفها، فوُضع جانبًا: %1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>ضاعت بعض المباريات المحفوظة. تلفت ملفاتها، فوُضعت جانبًا في %1.</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>ضاعت مجموعة واجبات. تلف ملفها، فوُضع جانبًا: %1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>ضاعت بعض مجموعات الواجبات. تلفت ملفاتها، فوُضعت جانبًا في %1.</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>ضاع شيء من سلة المحذوفات. تلف ملفه، فوُضع جانبًا: %1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>ضاعت بعض الأشياء من سلة المحذوفات. تلفت ملفاتها، فوُضعت جانبًا في %1.</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>أنشأ برنامج آخر نسخًا من ملفات Rookling في %1، مثل %2. يتركها Rookling كما هي، ولا يستخدمها.</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>كان ملف الإعدادات تالفًا، ولم توجد نسخة سليمة. ضاع رمز بوابة الكبار وإعدادات اللغة والشاشة والصوت. يُرجى ضبطها من جديد في «الكبار».</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>من يلعب معك؟</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>لنلمس الصورة الكبيرة كي نلعب مع %1، أو نختار صديقًا من الصف الذي تحتها.</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>شخص بجانبي</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>إذا كان أحد يجلس بجانبك، فلنلمس الطاولة.</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>لنلمس هنا كي نلعب مع %1.</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>لقد ربحت شارة هذا الصديق.</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>من بجانبك؟</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>يمكن للضيف أن يختار أي صورة.</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>نلعب فورًا</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>لنلمس صورة من بجانبك، أو نلمس الزر الأخضر كي نلعب فورًا.</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>على حاسوب آخر</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>في مكان بعيد</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>لنلعب بالبريد، بمساعدة أحد الكبار.</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>إذا كان عند صديقك حاسوب أيضًا، فلنلمس الشاشتين.</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>أحد الكبار هو من يجهّز المباراة بالبريد.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>هيا ننادي أحد الكبار.</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>السابق</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>مَن في مكان بعيد؟</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>بعد كل نقلة، تُرسَل صورة ونص قصير عبر تطبيق المراسلة لديك. لا يحتاج الطرف الآخر إلى Rookling.</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>الاسم، مثل جدتي</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>الأبيض من نصيب %1</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>الأسود من نصيب %1</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>ماذا نفعل الآن؟</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>استراحة</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>الرقعة والقطع</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>تشغيل الأصوات</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>كتم الأصوات</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>هل نطلب التعادل من %1؟</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>في التعادل لا يفوز أحد ولا يخسر أحد.</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>نعم، تعادل</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>يمكنك متابعة اللعب، أو البدء من جديد، أو إنهاء المباراة، أو تغيير الشكل والصوت.</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>هل نتبادل المقاعد؟</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>تبادل الفريقين</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>اللعب مع شخص آخر</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>من يريد التراجع عن نقلة؟</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>الألوان والساعة والتكافؤ</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>تبادل المقاعد</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>هل نلفّ الرقعة؟</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>استعمال قرص</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>تخطّي</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>تأجيل هذا التمرين إلى وقت لاحق.</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>لنلمس الزر الأخضر كي نرى النقلات.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>لنكمل اللعب مع %1!</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>إكمال اللعب</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>لقد شاهدت المباراة كلها.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>دورك يا %1.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>إذا احترنا، نلمس المصباح.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>نحن ننتظر %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>لنحتفل</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>انسحاب %1</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>الذهاب إلى الشاشة الرئيسية. تبقى المباراة محفوظة.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>التراجع عن النقلة الأخيرة.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>لعب النقلة التي تراجعنا عنها.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>إظهار قطعة نحرّكها، ثم النقلة.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>تدوير الرقعة.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>كلام</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>هيا نقول شيئًا لصديقك.</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>البدء من جديد، أو إنهاء المباراة، أو تغيير الشكل.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>لَفّة</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>استعمال قرص وتبادل الفريقين.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>لحظة تفكير</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1، بالقطع البيضاء</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1، بالقطع السوداء</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>لا تيجان بعد.</numerusform>
            <numerusform>في الرصيد تاج واحد.</numerusform>
            <numerusform>في الرصيد تاجان.</numerusform>
            <numerusform>في الرصيد %n تيجان.</numerusform>
            <numerusform>في الرصيد %n تاجًا.</numerusform>
            <numerusform>في الرصيد %n تاج.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>لم يُنجز شيء بعد.</numerusform>
            <numerusform>أُنجزت واحدة حتى الآن.</numerusform>
            <numerusform>أُنجزت اثنتان حتى الآن.</numerusform>
            <numerusform>أُنجزت %n حتى الآن.</numerusform>
            <numerusform>أُنجزت %n حتى الآن.</numerusform>
            <numerusform>أُنجزت %n حتى الآن.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>القطع المأخوذة، بلا نقاط: %1.</numerusform>
            <numerusform>القطع المأخوذة، بقيمة نقطة واحدة: %1.</numerusform>
            <numerusform>القطع المأخوذة، بقيمة نقطتين: %1.</numerusform>
            <numerusform>القطع المأخوذة، بقيمة %n نقاط: %1.</numerusform>
            <numerusform>القطع المأخوذة، بقيمة %n نقطة: %1.</numerusform>
            <numerusform>القطع المأخوذة، بقيمة %n نقطة: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>الوقت على الساعة %1.</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>اضغط لاختيار من يجلس هنا.</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>اضغط للتغيير</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>طردك</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>الرد</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>إعادة الإرسال</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>مباريات أخرى</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>هيا ننادي أحد الكبار.</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>أحد الكبار هو من يرسل كل نقلة بالبريد.</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>أحد الكبار هو من يُدخل الرد.</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>أحد الكبار هو من يلغي الرد الخاطئ.</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>إلغاء الرد</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>إلغاء هذا الرد؟</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>ستُلغى أيضًا النقلة التي لُعبت بعده.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>نعم، إلغاء الرد</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>حان دورك في المباراة مع %1. لنلمس الظرف.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintButtons</name>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>لم يُعثر على طابعة</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>أضف طابعة من إعدادات هذا الحاسوب، أو احفظ ملف PDF واطبعه في مكان آخر.</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>تم الإرسال إلى الطابعة.</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>تعذّرت الطباعة. يُرجى فحص الطابعة، أو حفظ ملف PDF بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>ملفات PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>تعذّرت كتابة %1، ولم يتغير شيء. قد يكون القرص ممتلئًا أو المجلد محميًا: يُرجى تجربة مكان آخر.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>ملخّص في صفحة</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>كل القواعد مع رسومها، في كل صفحة موضوعان.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>الورق</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>كل ما هنا مصمَّم ليُقرأ بالأبيض والأسود.</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>ورقة ألغاز</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>ستة ألغاز تختلف كل مرة، وحلولها في صفحة ثانية.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>شهادة</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>معرفة حركات القطع</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>أول مباراة كاملة</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>أول كش مات</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>حركات القطع وقواعد هذا اللاعب، لوضعها بجانب رقعة خشبية.</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>صفحة فارغة لتدوين مباراة تُلعب على رقعة خشبية.</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>يظهر فيها الاسم المكتوب في «الأطفال»، وإلا فسطر لكتابته.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>الملعب</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>ماذا نطبع على الورق؟</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>الكتاب كله</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>ملخّص في صفحة</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>هذه الصفحة</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSection</name>
    <message>
        <source>Mastered</source>
        <translation>تم إتقانه</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>لا شيء بعد. يُعدّ الموضوع متقَنًا عند حل معظمه دون مساعدة.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>ما زال صعبًا</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>لا شيء صعب حتى الآن.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1: احتاج %L2 من أصل %L3 مما جُرّب إلى مساعدة أو نقلات زائدة. الأخطاء: %L4. التلميحات: %L5.</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>الخطوة التالية</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>المباريات والوقت</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>محطات الرحلة</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>الملصقات</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3: تم حل %L1 من %L2.</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>rookling::PromotionPicker</name>
    <message>
        <source>What will your pawn become?</source>
        <translation>ماذا سيصير بيدقك؟</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>لنلمس القطعة التي تعجبك. الوزير هو الأقوى.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleMakerPage</name>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>العنوان (اختياري)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>المطلوب</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>المطلوب، ويُقرأ بصوت مسموع</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>تعليق على هذه النقلة</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>إنشاء لغز</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>ترتيب</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>إعطاء</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>نقلات الحل: %L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>يُرجى الضغط على «إعطاء» عند اكتمال الحل.</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>يُرجى لعب الحل على الرقعة، للطرفين. وإن لم يُدخَل حل، يجد Rookling أفضل نقلة، أو يترك الطفل يكمل اللعب.</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>يمكنك لعب حل على الرقعة. وإن لم يُدخَل حل، يأخذ الطفل كل القطع، أو يلعب اللعبة الصغيرة.</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>لمن هذا اللغز؟</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>يُضاف إلى المجموعة التي تحمل هذا الاسم، أو تبدأ به مجموعة جديدة.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>اسم المجموعة</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>ألغازنا الخاصة</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>هذه المجموعة ممتلئة</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>يُرجى إعطاء اللغز مرة أخرى، في مجموعة باسم آخر.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>في هذا الجدول ألغاز كثيرة</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>يُرجى تحديد المواضيع المطلوبة، أو تركها كلها للحصول على مزيج.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>كش مات في نقلة</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>كش مات في نقلتين</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>قطعة بلا حارس</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>الشوكة</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>التسمير</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>السيخ</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>الهجوم المكشوف</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>الدفاع</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>الافتتاح</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>النهايات</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>بعد ذلك يُرجى اختيار التصنيف. أقصى عدد للألغاز في المجموعة: %L1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>التصنيف من %1 إلى %2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>المحلول: %L1 من %L2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>هذه هي الألغاز. لنلمس صورة كي نجرّب بعضها.</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>بانتظار الحل: %L1</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>مختارة لك خصيصًا</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>ألغاز أصعب</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>الألغاز الأولى</translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message>
        <source>Time for a rest</source>
        <translation>وقت الراحة</translation>
    </message>
    <message>
        <source>Shall we stop for now?</source>
        <translation>هل نتوقف الآن؟</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>أحسنت يا %1!</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>نتوقف الآن</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>هيا نكمل</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>ربحت %n نجمة.</numerusform>
            <numerusform>ربحت نجمة واحدة.</numerusform>
            <numerusform>ربحت نجمتين.</numerusform>
            <numerusform>ربحت %n نجوم.</numerusform>
            <numerusform>ربحت %n نجمة.</numerusform>
            <numerusform>ربحت %n نجمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>حللت %n تمرين.</numerusform>
            <numerusform>حللت تمرينًا واحدًا.</numerusform>
            <numerusform>حللت تمرينين.</numerusform>
            <numerusform>حللت %n تمارين.</numerusform>
            <numerusform>حللت %n تمرينًا.</numerusform>
            <numerusform>حللت %n تمرين.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>عندك %n ملصق جديد لقصرك.</numerusform>
            <numerusform>عندك ملصق جديد لقصرك.</numerusform>
            <numerusform>عندك ملصقان جديدان لقصرك.</numerusform>
            <numerusform>عندك %n ملصقات جديدة لقصرك.</numerusform>
            <numerusform>عندك %n ملصقًا جديدًا لقصرك.</numerusform>
            <numerusform>عندك %n ملصق جديد لقصرك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>في المرة القادمة، نذهب إلى «%1».</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>إلى اللقاء!</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>كل شيء سيبقى في انتظارك.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>إلى الرئيسية</translation>
    </message>
</context>
<context>
    <name>rookling::RuleBookPage</name>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>كل الصفحات</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>هيا نختار صورة لنرى قاعدتها.</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>النقلات: %L1. لثلاث نجوم: %L2.</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>النجوم: %L1 من 3</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>ورقة تسجيل النقلات</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>مسح النقلة الأخيرة من الورقة.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>النقلة %1 للأبيض</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>النقلة %1 للأسود</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>لنلعب النقلات المكتوبة في ورقتك، للفريقين معًا. ثم نلمس «تم».</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>إذا كانت النقلة التالية خاطئة، فلنلعب النقلة الصحيحة.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>لنلمس «تم»، وسنراجعها معًا.</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>أريد أن أعرف المزيد عن هذه المباراة.</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>مع مَن كانت المباراة؟</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>لعبتُ بالأبيض</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>لعبتُ بالأسود</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>فزتُ</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>خسرتُ</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>هذه هي الخطوة التالية.</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>الشاشة</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>طريقة الجلوس</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>يمكن للاعبَين الجلوس جنبًا إلى جنب، أو تدوير الرقعة بعد كل نقلة، أو الجلوس وجهًا لوجه حول شاشة موضوعة أفقيًا.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>جنبًا إلى جنب</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>وجهًا لوجه</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>الإحداثيات</translation>
    </message>
    <message>
        <source>Letters and numbers stand around the board.</source>
        <translation>تظهر الحروف والأرقام حول الرقعة.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>تنزلق القطع، وتتساقط النجوم بعد الفوز.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>نص أكبر</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>تكبر الكلمات والأزرار بمقدار الخُمس.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>يملأ Rookling الشاشة كلها.</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>الأصوات والنطق</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>كتم الأصوات</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>لا صوت للنقلات والأخذ والفوز، لكن تبقى المدرّبة قادرة على القراءة بصوت عالٍ.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>يحدد مدى ارتفاع الأصوات والنطق.</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>تجربة النطق</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>مرحبًا! أنا القلعة الصغيرة. هيا نلعب الشطرنج.</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>لم يستجب نظام الصوت بعد.</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>الصوت جاهز.</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>لا توجد أصوات، لأن هذه النسخة من Rookling ينقصها Qt Multimedia.</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>لا توجد أصوات، لأنه لم يُعثر على جهاز صوت.</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>لم يستجب نظام النطق بعد.</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>صوت النطق جاهز.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>لا تستطيع المدرّبة الكلام، لأن هذه النسخة من Rookling ينقصها Qt TextToSpeech.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>لا تستطيع المدرّبة الكلام، لأنه لم يُعثر على صوت نطق لهذه اللغة.</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>صوت النطق مثبّت، لكنه يحتاج أيضًا إلى جهاز صوت.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>صوت النطق</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>هذه أصوات النطق المتوفرة على هذا الحاسوب لهذه اللغة.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>يحدد سرعة كلام المدرّبة.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>قارئ الشاشة</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>يفيد هذا الحاسوب بأن قارئ شاشة يعمل، لذلك تترك المدرّبة الكلام له. بعض البرامج الأخرى، مثل برامج تشغيل الرسومات، تعطي الإشارة نفسها.</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>التحدث رغم ذلك</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>تقرأ المدرّبة بصوت عالٍ، كما لو لم يكن هناك قارئ شاشة.</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>تدوير بعد كل نقلة</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>صوت Rookling الخاص</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>نص طويل. يمكن تمريره بمفاتيح الأسهم.</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>صورك الثلاث</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>لنلبس القبعة</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>لنستعمل الرقعة</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1، المحطة التالية</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>المكتمل: %L1 من %L2</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>لم أجد نقلة لافتة.</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>لنلمس الزر الأزرق لنرى كل نقلة.</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>لحظة، سأنظر في هذه المباراة.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>العودة إلى المباراة</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>اللحظة التالية</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>لحظة، سأرى.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>لنحاول ثانية</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>‏%1 و%2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>لنلمس الزر الأزرق لنرى كل نقلة، أو نحرّك قطعة لنجرّب نقلة من عندنا.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>النقلة %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>أفضل نقلة</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>ماذا نفعل الآن؟</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>End</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>كتابة ملاحظة</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>مسح هذه النقلة</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>تُحفظ تفريعاتك وملاحظاتك وأسهمك مع المباراة.</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>ما نجرّبه هنا لا يُحفظ.</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>السحب بزر الفأرة الأيمن يرسم سهمًا، والنقر به يرسم دائرة.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>رقعة الدراسة</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>مفتاحا السهمين الأيسر والأيمن للتنقل في المباراة نقلة نقلة.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>لحظات</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>الانتقال إلى النقلة التالية التي تستحق النظر.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>بدء مباراة جديدة من هذه الوضعية.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>الصفحة %L1 من %L2</translation>
    </message>
</context>
<context>
    <name>rookling::TallySection</name>
    <message>
        <source>Games between two people</source>
        <translation>المباريات بين شخصين</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>عدّ مرات الفوز</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>يرى اللاعبان كم مرة فاز كل منهما، في بداية مبارياتهما ونهايتها.</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>السماح للمدرّبة باقتراح مباريات متكافئة</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>بناءً على نتائج اللاعبَين، تقترح المدرّبة خطوة تمنح كليهما فرصة للفوز.</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>هل نبدأ لعب «%1»؟</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>تبادل اللونين</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>البيدق المخبأ</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>لا أخذ بالتجاوز في هذه المباراة، لأنه معطّل عند %1.</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>لا تبييت في هذه المباراة، لأنه معطّل عند %1.</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>في هذه المباراة تبييت الحكايات، لأنه مفعّل عند %1.</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>لا مساعدة إضافية لأحد.</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>لنلمس وجهًا كي نختار من يحصل على المساعدة.</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>اختيار الساعة.</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>البداية مع %1.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>لكلٍّ وقته</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>كل القطع</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>الدقائق المتبقية اليوم: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::TrailCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
</context>
<context>
    <name>rookling::VoiceButton</name>
    <message>
        <source>Read aloud</source>
        <translation>قراءة بصوت عالٍ</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>تشغيل النطق</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>النطق متوقف</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>النطق يعمل</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>دقائق اللعب: %L1.</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>آخر سبعة أيام</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>كان أسبوع راحة.</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>كل شيء جاهز لبداية %1، وستخبركم هذه البطاقة كيف تسير الأمور.</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>المساعدة والتقدم</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, المساعدة والتقدم</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>مهارات جديدة</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>العمل جارٍ على الموضوع الأول.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>ما زال صعبًا</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>لا شيء صعب حتى الآن.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Open it for %1</source>
        <translation>فتح من أجل %1</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>الخطوة التالية</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>لم تعد هناك حاجة إلى «%1»، واختار طفلكم إيقاف هذا الخيار.</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>لم تكن هناك حاجة إلى «%1» منذ خمس مباريات.</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>مساعدة أقل</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>التمارين والألغاز المحلولة: %L1.</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>أهلًا وسهلًا</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>مرحبًا! أين صورتك؟</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطّي</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>مرحبًا! أنا القلعة الصغيرة. لنلمس الصورة التي تعجبك أكثر.</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>لنلمس الصورة التي تعجبك أكثر.</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>من هنا؟</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>شخص جديد</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>الكبار</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>لنلمس صورتك أنت.</translation>
    </message>
</context>
</TS>
