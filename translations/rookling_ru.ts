<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>star</source>
        <translation>звезда</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>фигура поднята</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>сюда можно пойти</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>здесь можно взять</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>в опасности</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>можно выгодно взять</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>зачёркнуто</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>отмечено</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>нападает на %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>стрелка на %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>забор</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>внутри забора</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>преграда</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>флажок</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>зелёный кружок</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>красный кружок</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>синий кружок</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>жёлтый кружок</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>Обычные шахматы</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>Поймай короля</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>Гонка пешек</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>Слон против пешек</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>Конь против пешек</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>Ладья против пешек</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>Ферзь против пешек</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>Карточки с заданиями</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>Мат ферзём и ладьёй</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>Мат двумя ладьями</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>Мат ферзём</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>Мат ладьёй</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>Слон ходит наискосок и всегда остаётся на своём цвете.</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>Возьми чужую фигуру!</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>Возьми все чужие фигуры!</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>Возьми их все. Начни с той, которую никто не защищает!</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>Сделай рокировку! Передвинь короля на две клетки к ладье.</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>Посмотри на стрелку. Можно ли сейчас сделать рокировку?</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>Твой король погулял и вернулся. Можно ли ему теперь сделать рокировку?</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>Безопасно только с одной стороны. Сделай рокировку туда!</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>Освободи путь, а потом сделай рокировку!</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>Поставь шах: напади на короля!</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>Твой король под шахом?</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>Нажми на фигуру, которая ставит шах.</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>Поставь мат в один ход!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Поставь мат в два хода!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>Эта пешка пробежала мимо твоей. Возьми её на проходе!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>Посмотри на стрелку. Может ли твоя пешка сейчас взять на проходе?</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>Шах! Возьми фигуру, которая нападает на твоего короля.</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>Сначала пешка идёт в центр, потом выходят кони и слоны.</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>Поставь пешку на одну из отмеченных клеток в центре.</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>Выведи коня на отмеченную клетку.</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>Выведи слона на безопасную отмеченную клетку.</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>Оставь отмеченную фигуру на месте и защити её другой фигурой.</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>Король делает один шаг в любую сторону.</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>Конь прыгает на две клетки прямо и на одну вбок.</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>Пешка ходит прямо, а берёт на шаг вперёд наискосок.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>Пешка, которая дошла до последнего ряда, превращается в ферзя, ладью, слона или коня. Выбирать тебе!</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>Преврати пешку в ферзя и сбереги его!</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>Дойди до последнего ряда, выбери новую фигуру и встань на звезду!</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>Выбери новую фигуру, которая поставит мат!</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>Ферзь ходит по прямой и наискосок.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>Ладья ходит по прямой так далеко, как захочет.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>Одна из твоих фигур в опасности. Нажми на неё.</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>Одна из твоих фигур в опасности. Спаси её!</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>Нажми на светлую угловую клетку на своей стороне доски.</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>Где стоит ладья в начале игры? Нажми на её клетку.</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>Где стоит конь в начале игры? Нажми на его клетку.</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>Где стоит слон в начале игры? Нажми на его клетку.</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>В начале игры король стоит рядом с ферзём. Нажми на клетку короля.</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>Где стоит пешка в начале игры? Нажми на её клетку.</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>Нажми на любую клетку над буквой %1.</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>Нажми на любую клетку в ряду %1.</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>Найди клетку %1 и нажми на неё.</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>Посмотри на своего короля. Это мат, пат или у тебя ещё есть ход?</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>Поставь мат в один ход. Смотри, чтобы не вышел пат!</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>Нажми на самую ценную фигуру.</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>Посмотри на стрелку. Это взятие — выигрыш очков, равный размен или потеря очков?</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>Возьми фигуру так, чтобы выиграть больше всего очков!</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>Шах! Уйди королём.</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>Шах! Закройся другой фигурой.</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>Шах! Найди спасение.</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>Ладья</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>Ферзь</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Король</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>Конь</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>Пешка</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Взятие</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>Имена клеток</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>Очки и размены</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>Защита фигур</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Шах</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>Спасение от шаха</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Мат</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Мат или пат?</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Взятие на проходе</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>Первые ходы</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>Напади сразу на две фигуры, а потом возьми одну из них!</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>Возьми фигуру, которую никто не защищает!</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>Напади на фигуру, которая закрывает своего короля, а потом возьми её!</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>Прогони важную фигуру, а потом возьми ту, что стояла за ней!</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Фигура без защиты</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>Спаси фигуру</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>Мат в один ход</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>Пешку — в ферзи</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Сквозной удар</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>Только не пат!</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>Мат в два хода</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Пип</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>Только вылупился и почти не замечает взятий.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>Любит хватать фигуры, а посмотреть забывает.</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>Жужа</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>Жужжит, кружит и не видит дальних фигур.</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>Винтик</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>Не спешит, зато умеет довести игру до конца.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Вжух</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>Сразу замечает простые ловушки.</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>Тик-Так</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>Бережёт каждую фигуру.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Нова</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>Видит далеко вперёд.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>Играет как сильный шахматист из клуба.</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>Когда-то это был твой ход. Теперь ты играешь за другую команду: поставь мат в два хода!</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>Это из твоей партии. Поставь мат в два хода!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>Когда-то это был твой ход. Теперь ты играешь за другую команду: поставь мат!</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>Это из твоей партии. Найди мат!</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>Когда-то это был твой ход. Теперь ты играешь за другую команду: выиграй фигуру!</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>Это из твоей партии. Выиграй фигуру!</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>Это из твоей партии. Спаси фигуру, которая в опасности!</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>Это из твоей партии. Тебе грозит мат. Защитись!</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>Из моих партий</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>Посмотри внимательно и найди лучший ход!</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>Всякая всячина</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>Помнишь?</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>Пип-пип! Давай играть!</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>Пип! Куда она делась?</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>Ой! Что я нашёл!</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>Ух ты, какая ты умница!</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>Ой-ой, моя полянка всё меньше!</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>Я попался! Пип, ура!</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>Спасибо, что играешь со мной!</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>Привет! Я так люблю всё хватать!</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>Ой! Забыла посмотреть.</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>Ах, я не удержалась!</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>Ого, вот это ход!</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>Куда же мне теперь бежать?</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>Я попалась! Молодец!</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>Было весело! Сыграем ещё?</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>Ж-ж-ж! Уже лечу!</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>Ж-ж! А я и не заметила.</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>Ж-ж, я на кого-то села!</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>Не ход, а мёд!</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>Тут негде летать!</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>Победа твоя! Жужжу от радости!</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>Славно мы с тобой пожужжали! Спасибо!</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>Привет. Спешить некуда.</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>Ох. Я не успел.</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>Ещё один мой шажок.</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>Тихо и верно. Мне нравится.</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>Тесно, как в моей ракушке.</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>Тебя не догнать. Молодец!</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>Спасибо за чудесную партию.</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>Три, два, один, поехали!</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>Вжух! Вот это скорость!</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>Вжик! Это я заметил.</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>Какой ловкий приём!</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>Мне некуда приземлиться!</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>Победа твоя! Ты просто звезда!</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>Вот это полёт! Спасибо!</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>Тик-так. Время играть в шахматы!</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>Ай-ай! Надо было её защитить.</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>Эту фигуру я буду беречь.</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>Этот ход как раз вовремя!</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>Моё время истекает!</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>Победа твоя, всё по-честному!</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>Мы отлично провели время. Спасибо!</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>Привет! Интересно, что там впереди?</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>Мой телескоп это проглядел!</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>Я увидела, как она мерцает.</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>Какая блестящая мысль!</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>Моё небо всё меньше!</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>Ты видишь дальше меня!</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>Спасибо за наше путешествие!</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>Добро пожаловать! Сыграем на славу.</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>Зоркий у тебя глаз, дружок.</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>Маленькое сокровище для моей пещеры.</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>Вот это ход, с огоньком!</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>Мне негде расправить крылья!</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>Дракон побеждён! Я горжусь тобой.</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>Чтобы играть с драконом, нужна смелость. Спасибо!</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>Слон против двух пешек</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>Конь против двух пешек</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>Ладья против трёх пешек</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>Король против двух пешек</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>Деревня</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>Гора</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>Партия с Точкой</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>Партия с Жужей</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>Партии с друзьями</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>Посмотри на отмеченную фигуру. У тебя больше нападающих, чем у неё защитников?</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>Бери там, где твоих нападающих больше, чем чужих защитников!</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>Открой дорогу одной своей фигуре, а потом возьми чужую!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Поставь мат в три хода!</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>Встань напротив чужого короля, через одну клетку!</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>Твой ход. Догонит ли твой король пешку?</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>Шагни в квадрат пешки!</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Фигура, которая закрывает своего короля, связана. Отойти она не может, и поймать её легко.</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>Одна фигура связана. Напади на неё ещё раз, а потом возьми!</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>Связанный защитник не может взять в ответ. Возьми фигуру, которую он защищает!</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>Ферзь запирает короля, но оставляет ему клетку. Подходит свой король. Мат!</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>Хочешь взять фигуру, а её защищают? Сначала возьми защитника. Тогда её некому будет беречь.</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>Возьми защитника, а потом фигуру, которую он защищал!</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>Ладья ждёт, пока короли встанут друг напротив друга. И тогда — мат!</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>Тебе грозит мат. Защитись!</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Защита от мата</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Лесенка</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Мат ферзём</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Мат ладьёй</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Знаменитые маты</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Как начать партию</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Нападение и защита</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Сквозной удар</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Открытое нападение</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Убери защитника</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>Квадрат пешки</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Напротив</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>Ладья-экспресс</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>Выполни три задания с ладьёй.</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>С горки наискосок</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>Во все стороны</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>Королевский шаг</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>Через забор</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>Выполни три задания с конём.</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>Пешка, шагом марш!</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>Попалась!</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>Возьми фигуру в партии.</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Моё путешествие</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>Знаток луга</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>Пройди в путешествии весь луг.</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>Знаток деревни</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>Пройди в путешествии всю деревню.</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>Знаток леса</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>Пройди в путешествии весь лес.</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>Знаток гор</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>Пройди в путешествии всю гору.</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>Знаток замка</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>Пройди в путешествии весь замок.</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>Знаток неба</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>Пройди в путешествии всё небо.</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>Банка со звёздами</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Звездопад</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Друзья</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>Яйцо Пипа</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>Выиграй партию у Пипа.</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>Листик Точки</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>Выиграй партию у Точки.</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>Мёд Жужи</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>Выиграй партию у Жужи.</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>Гонка Винтика</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>Выиграй партию у Винтика.</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>Взлёт Вжуха</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>Выиграй партию у Вжуха.</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>Часы Тик-Така</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>Выиграй партию у Тик-Така.</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>Звёзды Новы</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>Выиграй партию у Новы.</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>Клад Уголька</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>Выиграй партию у Уголька.</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>Хитрые ходы</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Шах!</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>Поставь шах в партии.</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>Король в домике</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>Сделай рокировку в партии.</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>Совсем большая</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>Доведи в партии пешку до последнего ряда и преврати её.</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>Пешка-хитрюга</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>Возьми в партии пешку на проходе.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Вилка!</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>Связана!</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>Насквозь</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>Ку-ку!</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>Ловец королей</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>Возьми короля в игре «Поймай короля».</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>Пешка-гонщица</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>Пять корон</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>Победи в игре «Карточки с заданиями».</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>Мой первый мат</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>Поставь мат в партии.</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>За стеной</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>Конь-чемпион</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>Вверх по лесенке</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>Поставь мат одинокому королю в «Мини-играх».</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>Не сдавайся</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Только вперёд</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>После дождя</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>Вместе веселее</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Сыграй партию до конца с другим человеком.</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>Пожмём руки</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>Закончи партию вничью.</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>Десять партий</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>Сыграй десять партий до конца.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>Попробуй ещё разок</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>Знаток задач</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Реши задачу.</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>Мастер задач</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>Реши 25 задач.</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>Чемпион по задачам</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>Реши 100 задач.</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>Вверх и вниз, и вбок упрямо — у ладьи дорога прямо!</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>Наискосок гуляет слон, и цвет свой не меняет он.</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>Прямо и наискосок мчится ферзь, хоть путь далёк!</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>В любую сторону — шажок. Король не бегает, дружок!</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>Две клетки прямо, клетку вбок — так скачет конь: прыг-скок, прыг-скок!</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>Пешка — ни шагу назад, лишь вперёд: прямо шагает, а наискось бьёт!</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>Великий чих</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>Нажми на облако.</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>Нажми на меня, пожалуйста!</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>Только прямо</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>Крак! Из яйца выскакивает Пип, заводной цыплёнок. Пип долго смотрит на меня и говорит: «Мама!» Нет, Пип. Я башня.</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>Чай наискосок</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>А вот и Слон: торчит из куста вверх ногами. «Так и было задумано», — говорит он. Пип смотрит на его ноги и говорит: «Мама!»</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>Передвинь Слона к чайнику.</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>Передвинь близнеца к чашке.</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>Королева спешит</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>«Что так долго?» — спрашивает она у мяча. «Мама!» — говорит Пип. «Зови меня Ваше Величество», — говорит Королева. «Хорошо, мама», — говорит Пип.</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>Пропавшая тапочка</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>Долгий путь к морковке</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>Помоги Коню выпрыгнуть.</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>Прыгай за морковкой!</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>Прыгни ещё раз.</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>Ещё прыжок!</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>Самая маленькая</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>Возьми клубничку наискосок.</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>Нажми на шляпку.</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>Срочная почта</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>В кустах кто-то есть. Нажми туда.</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>Передвинь меня к деревне.</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>Семь пешек без тихого часа</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>Нажми на кастрюлю с супом.</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>Позвони в колокол.</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>Динь-дон! Все выбегают. У одной на ухе лапша, и снимать её она не желает.</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>Сделай пешкой большой первый шаг.</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>Точка, положи на место! Точка возвращает флажок. И колокол. И сапог, и торт, и овечку.</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>«Поиграйте с нами, — говорит Точка. — Тогда пешки устанут и пойдут домой». Сыграем? Только держи свои носки, а то Точка и их утащит.</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>Корона для Пешки</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>Помоги Пешке сделать шаг.</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>Ещё один шажок!</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>Пешка, которая дошла до края, становится ферзём, королевой! «Я же говорила, что я просто далеко», — говорит она.</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>Точка что-то прячет. Нажми на Точку.</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>Спасибо. Идём на цыпочках. Ну, Конь старается как может.</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>Сначала смотри, потом хватай</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>Нажми на Жужу, чтобы поздороваться.</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>Передвинь меня на сливовую пешку.</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>Прыгни на другую пешку.</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>Но ведь Коня защищала я! Передвинь меня вверх.</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>И ты попалась! Друзья берегут друг друга. На брёвнышке уже становится тесно.</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>Чемпион мира по пряткам</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>Найдёшь его? Нажми на него.</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>«Меня тут нет, — говорит Сливовый Король. — Я дерево». Жужа извиняется и садится на его верхнюю ветку.</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>Попробуй схватить ключ.</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>Только не это. Нажми на облако.</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>Апчхи! Чих сдувает с мухомора все пятнышки. А Сливового Короля уносит на самую вершину горы.</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>«Срочная почта! — кричит Винтик. — С дороги, а то задавлю!» Времени уйти с дороги у нас полным-полно.</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>Снеговик в короне</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>Мы лезем всё выше и выше. Так холодно, что чай превратился в лёд. У Короля очень мёрзнет одна нога. Он никак не поймёт почему.</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>Кто это там? Нажми и узнаешь.</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>Нажми на снеговика у неё за спиной.</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>«И тут меня нет», — говорит снеговик. И с него осыпается весь снег.</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>Передвинь меня к друзьям.</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>А, вот как. Мне не нужно делать всё одной.</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>Когда фигура нападает на короля, это называется шах. Она как будто говорит: «Берегитесь, Ваше Величество, я иду!»</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>Передвинь меня на верхний ряд.</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>Помоги ему уйти.</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>«Не поймали!» — говорит он и пускается в пляс. Пляшет он неважно.</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>Передвинь меня вниз и снова поставь ему шах.</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>Шах! Второй способ — спрятаться за друга. «Любой друг сгодится», — говорит Сливовый Король.</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>Поставь между нами сливового слона.</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>Помоги сливовой пешке взять Коня.</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Выхода нет</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>Передвинь Королеву на две клетки вверх.</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>Помоги ему шагнуть в угол.</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>«Твой ход, маленькая ладья», — говорит Королева. Мой? Но я умею только подметать! «Вот и подмети верхний ряд», — говорит она.</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>Передвинь меня на самый верх.</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>Шах! Может он уйти? Нет. Может спрятаться за друга? Нет. Может взять меня? Нет, я слишком далеко.</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>Нажми на него и проверь, сможет ли он выбраться.</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Спасибо за игру</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>Сливовый Король крепко зажмуривается. «Я проиграл, — говорит он. — Ну всё. Сейчас случится что-то ужасное». Мы все ждём.</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>Нажми на него тихонько.</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>«И всё, — говорит наш Король. — Я так каждый день делаю. А потом мы жмём друг другу руки и говорим: спасибо за игру». Выходит это не сразу, ведь рук у королей нет.</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>А теперь принеси мне ключ.</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>«Спасибо за игру, — говорит Сливовый Король. — А можно ещё?» Можно, в замке! Но спускаться далеко, а короли такие медленные.</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>Посади нашего Короля на санки.</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>Поехали! Впервые в жизни король мчится быстрее улитки. Мы точно знаем, потому что по дороге проносимся мимо Винтика.</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Наконец-то дома</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>Поднеси ключ к двери.</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>Щёлк! Дверь открывается. Тик-Так записывает время. А потом — сколько времени ушло на то, чтобы его записать.</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>Ну и беспорядок устроил чих! В фонтане торт. На флаге сапог. А овечка-то как сюда попала?</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>Нажми на овечку.</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>Смети листья.</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>Вечером будет настоящая партия. Все кричат «ура». Я тоже, только тихонько. Наверное, я буду смотреть из-за своего ведра.</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>Каждому своё место</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>«На доске у каждого есть дом, — говорит Тик-Так. — В углу у правой руки должна быть светлая клетка. А живут в углах ладьи».</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>Поставь большую ладью в её угол.</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>Рядом с ладьями живут кони, а рядом с конями — слоны. Наш Конь добирается до места всего за одиннадцать прыжков.</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>Поставь Королеву на её цвет.</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>Ферзь любит свой цвет: светлая Королева встаёт на светлую клетку, в тон платью. А Король — рядом, чтобы был под присмотром.</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>Поставь Короля рядом с Королевой.</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>Пешки стоят впереди, все в ряд. Наша Пешка снова пешка. Ферзём приходилось слишком много бегать.</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>Сливовые фигуры строятся на другой стороне. Тик-Так всех пересчитывает. И тут у него звонит будильник. Кого-то не хватает!</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>Нажми на пустой угол.</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>Почему все на меня смотрят? «Этот угол для ладьи, — говорит Королева. — Для храброй ладьи, которая всех нас нашла и привела домой».</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>Поставь меня туда, пожалуйста!</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>Мне впору! В самый раз! Вовсе я не была слишком маленькой. Просто никто ни разу не проверил.</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>Настоящая партия</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>Трубят трубы. Это моя самая первая настоящая партия, моё желание сбывается! Наша команда всегда ходит первой.</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>Пойди пешкой в центр.</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>Хорошее начало. Сливовая пешка выходит поздороваться. Они стоят нос к носу, и обе строят страшные рожицы.</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>Прыгни Конём вперёд.</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>Выходят кони. Выходят слоны. А я жду и жду. Ладьи очень хорошо умеют ждать. Уже мой ход? А теперь?</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>После партии Король говорит, что я лучшая маленькая ладья во всём королевстве. Он хочет поклониться низко-низко.</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>Нажми на Короля, чтобы ему помочь.</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>Шлёп! «Моя тапочка! — кричит он. — Кто её туда положил? Почему мне никто не сказал?» Мы все смотрим на облака. А облака говорят: а. А-а.</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>Опять! Держите короны! Кто-то должен подняться туда и остановить этот чих. И кажется, этот кто-то — мы.</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>Выше и выше</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>Как попасть на небо? Конь пробует допрыгнуть. Две клетки вверх, одна вбок — и он в фонтане.</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>Нажми на ракету.</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>Это Вжух, самый быстрый из друзей. «Держитесь крепче, — говорит Вжух. — Считаю от десяти до одного. Десять. Ой, это слишком долго!»</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>Запусти Вжуха в небо!</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>Король ещё и сесть не успел, а мы уже на небе.</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>Земля тут сделана из облаков. Пип смотрит на большую блестящую луну. Ты уже знаешь, что он скажет.</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>Нажми на Пипа.</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>«Мама!» И тут за самым большим облаком кто-то гулко шмыгает носом. Кажется, кто-то огромный. Кажется, с зубами.</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>«Может, сначала выучим пару приёмов?» — говорит Вжух. Да, побольше приёмов. И подлиннее. Я не боюсь. Я всегда так дребезжу.</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>Передвинь Короля на две клетки ко мне.</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>А я прыгаю прямо через него! Это я-то, которая не умеет прыгать! Это называется рокировка. Теперь Король в своём уголке в безопасности и просит сказку на ночь.</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>Прыгни Конём между ними.</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>Шах! Конь напал и на короля, и на ладью. «Спасите меня!» — кричит ладья. «Сначала меня!» — кричит Сливовый Король.</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>Помоги Сливовому Королю уйти.</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>Король спасён. Но за один ход двоим не убежать, и сливовая ладья как раз это поняла.</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>Возьми сливовую ладью.</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>Попалась! Впервые в жизни выбывает не Конь. Он так удивлён, что всё равно идёт и садится на брёвнышко.</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>Последний чих</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>Вот оно, самое большое облако. Все друзья стоят за мной. Очень далеко за мной. Я делаю глубокий вдох.</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>Отодвинь облако.</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>Дракон! «Я Уголёк, — говорит он и шмыгает носом. — Я только хотел посмотреть, как вы играете. Но как наклонюсь, так в носу щекотно».</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>Что это у него на носу? Нажми туда.</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>Пёрышко! Я смахиваю его метлой. Ой, от метлы ещё щекотнее. А. А-а. Сейчас будет самый-самый большой чих!</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>«Срочная почта, — говорит тихий голосок. — Посылка для Уголька». Это Винтик! Он прополз весь этот путь и успел как раз вовремя.</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>Скорее открой посылку!</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>Это носовой платок, большой, как кровать!</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>Поднеси его к носу Уголька.</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>А. А-а. Пчхи. Это самый маленький чих на свете. От него падает одна пешка. «Мама!» — говорит Пип. «Ну ладно», — говорит Уголёк.</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>«Меня никогда не зовут играть, — говорит Уголёк. — Говорят, я слишком большой». Мне это так знакомо, только наоборот. Пойдём к нам жить!</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>И теперь мы играем каждый день: и большие, и маленькие, и овечка. Иногда выигрываем, иногда проигрываем. И всегда говорим: спасибо за игру.</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>Смотри, звезда желаний вернулась! Нажми на неё.</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>Возьми все фигуры</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>Сначала пишут, кто берёт, потом крестик, а потом клетку.</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>Ой! Поспешил я прыгнуть!</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>Пип! Щекотно!</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>А раньше я жил в яйце!</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>Не помни мой пушок! Пип-пип!</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>Ай! Моего короля заметили!</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>Ой! Пошла и не посмотрела!</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>Хи-хи! Считаешь мои пятнышки?</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>Ух! У меня колёса вместо ног!</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>О, пальчик! Можно схватить?</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>Ж-ж! Мой король всполошился!</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>Ой! Рано я улетела!</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>Ж-ж-ж! Моим полоскам щекотно!</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>Ты цветочек? Нет? Ну ладно!</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>Я жужжу, потому что забываю слова!</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>Ох. Пора моему королю проснуться.</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>Ох. В кои-то веки я поспешил.</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>Хи. Хи. Я и смеюсь медленно.</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>Тук-тук. Да, я дома.</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>Бегал я с камнем наперегонки. Он победил.</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>Бип-бип! Моему королю нужна помощь!</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>Упс! Рано я стартовал!</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>Эй! Это что, моя кнопка пуска?</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>Три, два, один, апчхи!</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>Хи-хи! Во мне всё шипит, как газировка!</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>Дзинь-дзинь! Проснись, мой король!</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>Ай-ай! Мне бы ещё минутку.</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>Тик-так, щекотно как!</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>Пора перекусить? Всегда пора!</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>Ку-ку! Ой, прошу прощения.</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>Ах, звёздочки! Мой король нашёлся!</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>Ой! Я засмотрелась на луну.</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>Ого! Отсюда твой палец огромный!</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>Блим-блим, как щекотно!</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>Пум! Это что, падающая звезда?</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>Ого! Ты смеешь гнаться за моим королём!</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>Хм. Мне дым попал в глаза.</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>Хо-хо! Даже драконы боятся щекотки.</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>Осторожно! Как чихну — готовы гренки.</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>Р-р-р! Это «привет» по-драконьи.</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>Светлый ферзь начинает на светлой клетке. Нажми на неё.</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>Тёмный ферзь начинает на тёмной клетке. Нажми на неё.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Площадка</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>Возьми их все!</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>Нажми на всё, что может взять эта фигура!</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>Нажми на свою фигуру, которая в опасности!</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>Где эта фигура поставит шах?</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>Где эта фигура поставит мат?</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>Напади в партии с безопасной клетки сразу на две большие фигуры.</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>Свяжи в партии большую фигуру с безопасной клетки.</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>Нанеси в партии сквозной удар по двум большим фигурам с безопасной клетки.</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>Отведи в партии одну фигуру, чтобы другая напала на большую фигуру.</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>Поставь в партии мат королю, который застрял за своими пешками.</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>Поставь в партии мат конём.</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>Сильно отстань в партии и всё же поймай короля.</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>После проигрыша доиграй ещё одну партию.</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Овечка</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>Бе-е! Какая ещё метла?</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>Сливовый Король</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>Меня тут нет. Я лампа.</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Воздушный змей</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>Утиный пруд</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>Мяч</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>Чайник</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Цветы</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>Зонтик</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Фонтан</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>Тыква</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>Колокол</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Воздушный шар</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>Пугало</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>Яблоня</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>Санки</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>Снеговик</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Печенье</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>Попроси взрослого разложить изюм на настоящей доске. Собери его своей ладьёй!</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>Устрой со взрослым гонку коней на настоящей доске. Чей первым доскачет до края?</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>Сыграй со взрослым в «Гонку пешек» на настоящей доске!</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>Сыграй со взрослым в «Поймай короля» на настоящей доске!</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>Сыграй со взрослым на настоящей доске: загони его короля в ловушку двумя ладьями!</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>Покажи взрослому на настоящей доске, где живёт каждая фигура!</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>Сыграй со взрослым целую партию на настоящей доске!</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>Ловля ладей</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>Салки слонов</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>Побег ферзя</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>Гонка королей</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>Кони и флажок</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>Мимо короля</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>Половина войска</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>Кто-то торчит из куста вверх ногами. Кто же это?</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>Кто-то очень спешит. Кто же это?</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>Я слышу храп. Кто же это?</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>Я слышу тоненький голосок. Кто же это?</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>Кто-то плещется в кастрюле с супом!</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>Точка опять что-то схватила. Что же это?</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>Кто-то жужжит в тёмном лесу!</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>Почему этот снеговик в короне?</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>У Королевы есть тайный план!</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>Мы почти дома. Кто это сторожит дверь?</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>Мы с Королём покажем тебе один приём!</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>Пип ждёт тебя, чтобы сыграть в настоящие шахматы!</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>Как же нам подняться на небо?</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>чашка</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>Принеси чашку!</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>Собери чашки!</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>У каждого слона свой цвет. Собери чашки!</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>Собери всё, но не вставай на клетки под ударом!</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>Сначала смотри, потом бери! Одна пешка защищает другую, поэтому ладья сначала берёт защитницу.</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>Король делает два шага, а ладья через него перепрыгивает. Так можно, только если они оба ещё не ходили.</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>Ладья нападает на короля. Это шах! Ему надо сразу спасаться.</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>Король под шахом, и спасения нет. Это мат, а мат — это победа!</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>Сначала посчитай, потом бери. Если нападают двое, а защитник один, последнее взятие — твоё.</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>Одна фигура отходит, а та, что стояла за ней, нападает. Это открытое нападение!</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>Пешка пробегает мимо твоей. Её можно сразу взять на клетке, которую она проскочила. Это взятие на проходе!</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>Вилка — это нападение сразу на две фигуры. Убежать успеет только одна.</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>подушка</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>Принеси подушку!</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>Собери подушки!</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>морковка</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>Скачи за морковкой!</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>Скачи и собирай морковки!</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>Две ладьи шагают, как ноги по лесенке. Одна сторожит ряд, а другая ставит шах.</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>Некоторые маты встречаются снова и снова. Этот король застрял за своими пешками.</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>Выведи коней и слонов, каждого одним ходом, а ферзь пусть подождёт. Чужой ферзь вышел слишком рано, и его гоняют.</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>Встань напротив, через одну клетку, и чужому королю придётся уступить дорогу. Это оппозиция.</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>Представь большой квадрат от пешки до края доски. Если король в него шагнёт, то догонит пешку.</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>клубничка</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>Принеси клубничку!</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>Шагни сразу на две клетки!</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>Пешка никогда не ходит назад. Собери клубнику!</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>Собери клубнику!</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>Возьми фигуру, чтобы обойти тыкву!</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>Посмотри на стрелку. Можно ли твоему королю туда шагнуть?</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>торт</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>Принеси торт!</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>Собери торты!</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>яйцо</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>Дойди до метлы!</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>метла</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>Принеси яйцо!</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>Собери яйца!</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>Фигура в опасности может убежать, или её может защитить друг. Здесь пешка защищает коня.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>По углам встают ладьи, потом кони, потом слоны. Каждый ферзь стоит на своём цвете.</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>Сквозной удар — это нападение на важную фигуру. Она отходит, а ты берёшь ту, что за ней.</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>У каждой клетки есть имя: буква внизу, потом цифра сбоку. Ладья идёт на e4.</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>Король не под шахом, но ходить нечем. Это пат, и никто не побеждает.</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>Осторожно! Ферзь и слон целятся в пешку у короля: грозит детский мат. Другая пешка загораживает путь.</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>Цена пешки — 1 очко, коня или слона — 3, ладьи — 5, а ферзя — 9.</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>От шаха есть три спасения. Закрыться. Взять того, кто нападает. Уйти королём!</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>Сходи и принеси!</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>Найди туда безопасный путь!</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>Выиграй «Салки слонов» два раза.</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>Выиграй «Побег ферзя» два раза.</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>Выиграй «Гонку королей» два раза.</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>Выиграй игру «Мимо короля» два раза.</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>Мои первые партии</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>Сыграй три партии до конца.</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>Собери 120 звёзд в уроках и задачах.</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>Собери 400 звёзд в уроках и задачах.</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>Выиграй «Гонку пешек» два раза.</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>Выполни двадцать заданий, которые сначала не получились.</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>Я маленькая ладья. Для шахмат я слишком мала, вот и подметаю. Как хочется сыграть хоть одну настоящую партию! Но что это за звук? А. А-а.</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>Апчхи! Это самый большой чих на свете. Улетели все фигуры. Улетела моя метла!</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>Моя метла! Ой, уже ночь! Темно-темно и пахнет мылом.</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>А, это было моё ведро. Поможешь мне найти все фигуры? Смотри, яйцо. Почему оно тикает?</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>Передвинь меня вверх, к нему.</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>Передвинь меня к овечке.</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>Ладьи не умеют прыгать. Я машу овечке метлой. Овечка думает. А потом съедает мою метлу.</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>Корзинка яиц</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>Сколько яиц! Пип каждому говорит «мама».</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>Принеси ещё!</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>Вытащи его!</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>Чпок! Теперь Слону нужна чашечка чая. Он ходит только наискосок.</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>Но чашка стоит на тёмной клетке. Ему туда никогда-никогда не попасть. А вот и его близнец!</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>Теперь у одного весь чай, а у другого — чашка. Поэтому чай они всегда пьют очень долго.</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>Чашки для всех</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>Сколько чашек! Теперь можно всех позвать на чай.</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>Кто-то проносится мимо. Это Королева, и она очень спешит! В шахматах её зовут ферзём.</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>Передвинь её к зонтику.</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>Она умеет ходить прямо, как я, и наискосок, как Слон.</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>А теперь к торту!</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>Королева такая быстрая, что играет в мяч сама с собой.</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>Нажми на мяч.</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>Торт для Королевы</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>Торта хватит всем! А где же Король? «Далеко он уйти не мог, — говорит Королева. — Ни разу ещё не уходил».</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>Кто-то храпит. Король проспал весь чих!</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>Разбуди его!</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>«Уже обед? — спрашивает он. — А кто взял мою тапочку?» Тсс, не говори ему.</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>Помоги ему сделать один шаг.</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>«Какая долгая прогулка! — говорит он. — Скоро мы придём?»</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>Ещё шажок!</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>Он ищет тапочку под овечкой. Овечка старается не засмеяться.</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>А теперь к подушке!</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>Целых три шага! Король — самая главная фигура, и мы его бережём. Даже когда он храпит.</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>Гора подушек</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>Сколько подушек! Король хочет полежать на каждой.</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>Это Конь! «Он застрял навсегда, — говорит Слон. — Мимо овечки никому не пройти».</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>Конь перепрыгнет через кого угодно! И тут он видит морковку, совсем рядом.</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>Ой. Конь не умеет делать маленький шажок. В кровать он попадает только к середине ночи.</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>Опять мимо! Морковка уже совсем не боится.</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>Хрум! Три прыжка до соседней клетки. «И это ещё короткая дорога», — говорит Конь.</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>Корзинка морковки</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>Конь делит твои морковки: одну мне, а остальные себе.</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>Это Пешка, совсем крошечная. «Я не маленькая, — говорит она. — Я просто далеко».</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>В первый раз она может шагнуть на две клетки!</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>На пути тыква. Пешка строит страшную рожицу. Тыкве всё равно.</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>Ням! Ой, она забыла шляпку в начале пути.</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>Пешки не ходят назад, так что у овечки теперь новая шляпка. «Вот дойду до края, и у меня будет корона», — говорит Пешка.</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>Корзинка клубники</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>Твои клубнички больше Пешки. «Они не большие, — говорит она. — Они просто очень близко».</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>С тобой мы все нашлись! Ни у одного цыплёнка ещё не было столько мам.</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>Это улитка Винтик. «Срочная почта! — говорит Винтик. — Её ждут на небе».</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>Отправь его в путь!</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>До свидания, Винтик! Мы машем. Обедаем. Снова машем. Он уже почти дополз до цветка.</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>И тут мы слышим звон, грохот и громкие крики.</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>Так шумят семь пешек, которые днём не поспали. Бежим!</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>Одна пешка на крыше. Другая в колодце. А где ещё одна?</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>Она думала, что это ванна! Пешки не хотят домой. Они хотят только бегать наперегонки.</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>А вот и Точка, она даст старт. Точка любит всё хватать. Только что она схватила финишный флажок.</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>Точка хватает карточки</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>Точка схватила карточки! На этой сказано, что Конь должен прыгнуть два раза.</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>Помоги Коню прыгнуть.</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>Один прыжок есть.</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>Выполни задание с карточки и получишь корону. Точка, положи на место!</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>Все устали, а наша маленькая Пешка всё идёт.</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>«Ты слишком маленькая!» — кричит кто-то. А я кричу: «Вперёд, Пешка!»</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>Король смотрит на двух королев. Теперь его будут торопить вдвоём.</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>Следы! У Сливового Короля ключ от замка, и он ушёл в лес.</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>Положи следы на место.</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>Вот пчёлка Жужа, она плохо видит вдаль. «Доброе утро, Ваше Величество», — говорит Жужа мухомору.</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>«Сливовые фигуры играют в салки. Встанут на твою клетку — придётся сидеть на брёвнышке».</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>Это называется взять фигуру, и мы тоже так умеем.</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>Попалась! Пешка не против: на брёвнышке дают печенье. А Конь видит другую пешку.</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>Ой-ой. Её защищала сливовая ладья. Сначала смотри, потом хватай! Конь говорит, что это он нарочно, ради печенья.</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>Сливовый Король говорит, что прячется лучше всех на свете.</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>Можно нам ключ? «Нет, — говорит он. — Дома мы будем играть в шахматы. А вдруг я проиграю!»</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>Он убегает со всех королевских ног. Шаг. Ещё шаг. И тут мы опять слышим: а. А-а.</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>Это Нова. «Вижу луну, — говорит она. — Вижу следующий вторник. А Сливового Короля не вижу».</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>«Здесь, наверху, играют по настоящим правилам, — говорит он. — Брать короля никому нельзя. Вот так!»</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>«Но его можно загнать в ловушку», — говорит Нова. Как же одной маленькой ладье загнать в ловушку короля?</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>Шах! От шаха король должен спасаться сразу.</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>Три спасения</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>У Сливового Короля есть три способа спастись от шаха. Первый — уйти.</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>«Почему всегда я?» — спрашивает сливовый слон. Снова шах! Третий способ — взять фигуру.</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>Конь опять выбыл. Он спрашивает, дают ли на этой горе печенье.</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>Королева шепчет свой тайный план. «Отличная будет ловушка!» — кричит Король. Королева вздыхает.</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>Королева, наш ферзь, сторожит весь ряд, как забор. «Не очень-то и хотелось спускаться», — говорит Сливовый Король.</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>Шах, и выхода нет. Это мат, а мат — это победа. У нас получилось!</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>Короли не стоят рядом</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>Наш Король хочет обняться. Но королям никогда-никогда нельзя стоять рядом.</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>Подведи его так близко, как только можно.</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>Между ними всегда остаётся одна клетка. Так что они просто машут друг другу.</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>Ничего не случается. Корона на месте, друзья тоже. «Это и называется проиграть? И всё?» — спрашивает он.</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>Наконец-то дома! «Вы опоздали на три дня и одну минуту, — говорит черепаха Тик-Так. — Вытирайте ноги».</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>Овечка кашляет, и вылетает моя метла. Немножко мокрая.</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>Вот и большая шахматная доска! Тик-Так считает клетки два раза: вдруг какая-нибудь сбежала.</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>Два шага в один день</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>У нас с Королём есть приём. Если мы ещё не ходили, ему можно сделать два шага. «Два? — говорит он. — В один день?»</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>Пора! Сделай рокировку: передвинь Короля на две клетки.</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>Я сделала ход! Видишь? Я перепрыгнула прямо через Короля, и теперь он в безопасности. Даже Тик-Так говорит, что ход хороший.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Сразу на двоих</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>Вот приём, который называется вилка. Сливовые фигуры говорят, что уж они-то на неё не попадутся.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Добро пожаловать</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>Доберётся ли твой конь до морковки?</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>Сможешь сделать рокировку?</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>Помнишь? Мы нашли Пипа и яйца.</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>Помнишь? Мы пили чай со Слоном.</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>Помнишь? Мы собирали торты с Королевой.</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>Помнишь? Мы разбудили Короля.</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>Помнишь? Мы прыгали с Конём за морковками.</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>Помнишь? Мы собирали клубнику с Пешкой.</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>Нова видит: что-то летит. Куда оно упадёт?</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>В гавани кое-что пропало. Мне нужен напарник.</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>Кое-кто всё видел, но говорить не хочет.</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>У Королевы есть подарок для Сливового Короля. Ему не понравится.</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>Партия с Винтиком</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>В шахматном клубе девяносто правил. Послушаем первое?</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>Сливовый Король написал очень длинную речь. Сумеем его остановить?</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>Партия с Вжухом</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>Партии в клубе</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>Чужой конь хочет сделать вилку королю и ладье. Заметь это вовремя и защити клетку.</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>Соперник готовит вилку. Помешай!</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>Одна из твоих фигур связана. Действуй, пока её не забрали!</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>Шах ставят сразу две фигуры. Обе не взять и от обеих не закрыться, поэтому королю надо уходить.</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>Поставь мат двойным шахом!</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>Поставь двойной шах, а потом возьми ферзя!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>Начни с двойного шаха и поставь мат в два хода!</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>Начни с двойного шаха и поставь мат в три хода!</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>Проигрываешь? Если можешь ставить шахи без конца, будет ничья. Это вечный шах.</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>Спаси партию! Поймай последнюю пешку, и никто не сможет поставить мат.</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>Спаси партию вечным шахом!</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>Спаси партию! Отдавай фигуры, пока не получится пат.</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>Выведи последнего слона, шагни ферзём вперёд и поставь ладью в центр. Готово!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>Один конь или слон ещё дома. Выведи его на отмеченную клетку.</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>Твой король ещё в центре. Сделай рокировку!</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>Шагни ферзём на отмеченную клетку, чтобы ладьи увидели друг друга.</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>Поставь ладью на отмеченную клетку в середине своего крайнего ряда.</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>Соперник берёт, но с ответом можно подождать. Сначала выиграй слона с шахом, а потом бери в ответ.</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>Погоди! Сначала поставь шах, а потом бери в ответ.</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>Не бери в ответ. Лучше поставь мат!</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>Взять в ответ успеешь. Выиграй больше промежуточным ходом!</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>На два ряда впереди этой пешки есть три ключевые клетки. Встанет на одну из них твой король — и пешка пройдёт.</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>Приведи короля на ключевую клетку самым коротким путём.</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>Не пускай чужого короля на ключевые клетки. Встань напротив, через одну клетку!</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>Чужая ладья защищает ферзя. Шах отвлекает её, и ферзь пропадает.</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>Отвлеки защитника и возьми то, что он защищал!</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>Отвлеки защитника и поставь мат!</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>Проходную пешку не загородит и не возьмёт ни одна чужая пешка. Веди её вперёд, и она может стать ферзём!</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>Нажми на свою проходную пешку. Ни одна чужая пешка её не остановит.</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>Поставь ладью позади проходной пешки.</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>Останови чужую проходную пешку. Поставь коня прямо перед ней.</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>Найди для фигуры клетку получше и продумай путь. Этого коня не прогонит ни одна пешка.</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>Найди коню самый быстрый путь на отмеченную клетку, где на него не нападёт ни одна пешка.</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>Приведи короля на одну из четырёх центральных клеток самым коротким путём.</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>Выведи ладью на открытую линию, а потом на ряд, где вначале стояли чужие пешки.</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>Скорее веди коня на чужую половину: на клетку, которую твоя пешка защищает, а чужим не достать.</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>Жертва — это подарок с умыслом. Отдай хоть ферзя, если потом будет мат!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>Начни с жертвы и поставь мат в два хода!</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>Начни с жертвы и поставь мат в три хода!</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>После каждого хода спрашивай: чем он грозит? Эта пешка напала на слона, и слон отступает.</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>Чем грозит этот ход? Нажми на свою фигуру, которая в опасности.</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>Чем грозит этот ход? Сбереги свои фигуры.</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>Чем грозит этот ход? Посмотри на своего короля и защитись!</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>Если у фигуры нет безопасной клетки, она в ловушке. Напади на неё, и она твоя.</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>Одной чужой фигуре тесно. Загони её в ловушку и возьми!</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>Чужой ферзь зашёл слишком далеко. Загони его в ловушку и возьми!</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>Запиши букву фигуры, а потом клетку, куда она встала. Для пешки хватит одной клетки.</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>Сделай ход, который записан на карточке.</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>Как записать ход, который показывает стрелка?</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Заметь угрозу</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Защищайся</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Поймай фигуру</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Отвлеки защитника</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Двойной шах</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Проме­жуточный ход</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>Жертва</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Запиши партию</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Закончи дебют</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Составь план</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Проходная пешка</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Ключевые клетки</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Спасительная ничья</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>Поставь шах сразу двумя фигурами и доведи дело до мата!</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>Поставь шах сразу двумя фигурами, а потом бери!</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>Один конь или слон ещё дома. Выведи его на безопасную клетку!</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>Приведи короля на ключевую клетку, пока чужой король не помешал!</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>Ты проигрываешь. Спаси партию вечным шахом!</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>Пока не бери в ответ. Сначала найди ход посильнее!</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>Отвлеки защитника и возьми то, что он защищал!</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>Приведи коня на клетку в рамке за два безопасных хода!</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>Поставь ладью на линию, где нет пешек!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>Отдай фигуру и поставь мат в два хода!</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>Отдай фигуру и поставь мат в три хода!</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>Нажми на свою проходную пешку!</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>Чем грозит этот ход? Защитись!</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>Грозит вилка. Помешай!</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>Соперник грозит выиграть фигуру связкой. Помешай!</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>Напади на фигуру, которой некуда бежать, и возьми её!</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>Помешай уловке</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>Отвлечение</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>Сначала другое</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>Отдай и победи</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>Мат в три хода</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Читай и пиши</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Все на выход</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Проходные пешки</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Удержи ничью</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>Знаток гавани</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>Пройди в путешествии всю гавань.</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>Знаток города</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>Пройди в путешествии весь город.</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Поймали на проходе</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>Опять кто-то шмыгает! Сливовая пешка мчится на две клетки и встаёт рядом с нашей Пешкой.</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>Возьми её на клетке, которую она проскочила.</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>Это взятие на проходе. Так могут только пешки, и только сразу. «Да меня там даже не было!» — твердит она до самого брёвнышка.</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>Королева ждёт</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>Сливовый ферзь выскочил слишком рано. А наша Королева ждёт: сначала выходят кони и слоны.</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>Прыгни Конём и прогони ферзя.</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>Придётся ему ходить ещё раз.</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>Выведи и Слона.</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>Каждому по ходу, поближе к центру. Наша Королева ещё никогда не ждала. Она ждёт очень быстро.</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>Капля с адресом</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>У каждой клетки есть имя: буква, потом цифра. «Сейчас капнет, — говорит Нова. — На c4».</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>Передвинь меня к букве c.</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>Теперь цифра.</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>Передвинь меня вверх, к 4.</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>Плюх! Это c4. «Я имела в виду — не ходи туда», — говорит Нова. Капля почему-то тёплая.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Двое на одного</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>Сначала считай, потом бери. Мы нападаем на пешку вдвоём, а защищает её только один конь.</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>Возьми её Конём.</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>Защитник берёт в ответ. Наш Конь захватил печенье с собой.</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>Теперь передвинь меня вверх.</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>Двое нападающих сильнее одного защитника, поэтому мы берём последними. За облаком тоже кто-то считает.</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>Ни шагу от короля</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>Облако всё ближе. «Ещё один приём», — говорю я.</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>Поставь Слона на одну линию с ладьёй и королём.</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>Связка! Ладья закрывает короля, и двигаться ей нельзя. Даже почесаться.</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>Помоги королю отойти.</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>Ладью уже не спасти. «Так я и задумал», — говорит Слон.</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>Только после вас</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>Сливовый Король заслонил своего ферзя и чувствует себя храбрецом.</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>Передвинь меня вверх и поставь шах.</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>Шах! На этом храбрость закончилась.</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>Помоги ему отойти.</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>Сквозной удар! Важная фигура убегает, а я беру ту, что за ней. Облако хлопает. Обычно облака не хлопают.</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>Я не прячусь</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>Я стою за Слоном. И вовсе не прячусь от облака. Это такой приём.</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>Отодвинь Слона с шахом.</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>Слон отходит, и я нападаю на ферзя. Открытое нападение! А им сначала надо спасать короля.</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>Возьми ферзя.</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>Попался! Так, а где мне теперь спрятаться?</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>Кто защищает слона?</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>Королева хочет взять этого слона, но его защищает сливовый конь.</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>Сначала возьми защитника.</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>Конь за коня. А кто теперь защищает слона? Никто.</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>Теперь возьми слона.</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>Вот так убирают защитника. «Ну почему всегда я?» — спрашивает слон. «Бедняжка», — всхлипывает облако.</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>Хватит и ладьи</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Остались только мы с Королём. Этого хватит, если я сумею подождать.</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>Передвинь меня вбок, чтобы запереть его.</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>У него всего один шаг. Теперь короли стоят лицом к лицу. И машут друг другу.</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>Подмети верхний ряд!</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>Мат! «Хорошая партия, — говорит Сливовый Король. — Так вот, насчёт облака».</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>Король в погоне</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>Сливовая пешка удирает от облака. Представь большой квадрат: от неё до последнего ряда.</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>Шагни Королём в квадрат.</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>В квадрате успеет даже наш Король.</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>Поймай нового ферзя!</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>Попался! «А ещё приёмы есть?» — спрашиваю я. «Только один, — говорит Вжух. — А потом облако».</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>Моё первое желание сбылось благодаря тебе. А вот и новое: ещё одно приключение, вместе с тобой. Смотри, письмо из гавани! Вот это скорость.</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>Дело о пропавшем кубке</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>Шахматный кубок города приплыл на корабле и исчез. Все смотрят на Точку. А у Точки в кои-то веки ничего нет.</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>Обыщи ящик.</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Улика одна: блестящий след. Мы с тобой берёмся за это дело, напарник.</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>Расспроси чайку.</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>«Чудная погода», — говорит чайка и придвигается к моему обеду вместе со столбиком. Тут полно хитрецов. После каждого хода спрашивай: чем он грозит?</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>Свидетель в углу</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>Этот сливовый конь всё видел, но помалкивает. У него два выхода, и Слон следит за обоими.</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>Передвинь меня вверх и напади на него.</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>В ловушке он вдруг всё вспоминает. «Кубок умчался в понедельник, на полной скорости. К среде он был уже вон у того якоря».</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>Загляни за якорь.</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>Опять блестящий след. Кто же это такой медленный? Ума не приложу. А ты знаешь?</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>Непоколебимая стража</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>Нам бы посмотреть сверху, но ключ от маяка стережёт сливовая ладья. «Ни за что не уйду с этого ряда», — говорит она.</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>Положи печенье.</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>Она держится почти две секунды.</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>Передвинь меня к ключу.</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>А теперь двести ступенек.</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>Сверху мы замечаем кубок. Он ушёл от ящика шагов на десять.</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>Подарок Сливовому Королю</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>Сливовый Король не пропустит нас, пока не получит мат. «Я сделаю ему подарок, — говорит Королева. — Подарю себя».</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>Поставь её рядом с ним.</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>Его ладье приходится принять подарок. В углу стало тесновато.</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>Прыгни туда Конём.</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>Мат. Дороговато, правда.</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>А вот и наш вор: Винтик. «Украл? — говорит он. — Я его доставляю. Сыграйте со мной, а потом несите сами».</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>Дело закрыто</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>«Хорошая партия, — говорит Винтик. — Кубок нужен в городе завтра. Пожалуй, я бы чуточку опоздал». Думаю, лет на одиннадцать.</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>Принеси мне кубок.</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>Значит, вора не было. Дело закрыто, напарник. Но нам надо кое перед кем извиниться.</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>Извинись перед Точкой.</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>Точке обидно, что мы подумали на неё. Потом она нас прощает и возвращает якорь. И маяк, которого никто не хватился.</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>Шахматный клуб</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>Шахматный клуб собирается у башни с часами. Главный тут Тик-Так, и он записал нас на турнир. У него девяносто правил.</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>Отдай кубок Тик-Таку.</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>«Правило первое: записывай каждый ход». У Короля с прошлой партии записано: e4, обед.</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>Пойди пешкой на e4.</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>Пишу: e4. Наш первый турнир, напарник, и пока ни одной ошибки.</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>Маленький план</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>Второй тур, а я понятия не имею, что делать дальше. У Слона есть план из сорока пунктов. Одиннадцать из них — чай.</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>Спроси Нову.</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>«Маленькие планы выручают, — говорит Нова. — Какая фигура трудится меньше всех?» Все старательно на меня не смотрят.</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>Передвинь меня на открытую линию.</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>Один ход — и ни одной пешки на пути. Вид отличный, рекомендую.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Далеко</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>Третий тур. Сливовым пешкам нашу Пешку уже не остановить, но Сливовый Король спокоен. «Вон та? Она же крошечная».</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>Передвинь Пешку вперёд.</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>Он не спеша идёт к ней. Потом считает клетки. Потом пересчитывает.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Иди дальше.</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>«Я же всем говорю, — заявляет новая королева. — Я не маленькая. Я просто далеко». Тик-Так это записывает.</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>Речь</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>Четвёртый тур, и мы проигрываем. Сливовый Король приготовил речь победителя. На девяти страницах.</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>Перебей его шахом.</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>«Дорогие друзья», — начинает он, и ему приходится отойти.</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>Поставь ещё один шах.</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>«Дорогие друзья», — говорит он и шагает обратно.</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>И ещё раз.</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>Королева может так вечно, а значит, ничья. Впереди последний тур, против Вжуха.</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>Завтра в то же время</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>«Хорошая партия», — говорит Вжух. Тик-Так сложил все очки. Дважды. Кому же достанется кубок?</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>Посмотри результаты.</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>Результаты съела овечка. Придётся сыграть всё заново. Никто не против.</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>Посади Пипа в кубок.</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>«Мама», — говорит Пип. Когда-то я мечтала об одной настоящей партии. Благодаря тебе я сбилась со счёта. Завтра в то же время, напарник?</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Дебют королевской пешки</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Открытый дебют</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>Атака Пархэма</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Центральный дебют</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Северный гамбит</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Королевский гамбит</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Венская партия</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Дебют слона</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>Защита Дамиано</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Латышский гамбит</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Защита Филидора</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>Русская партия</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>Гамбит Стаффорда</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Дебют Понциани</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Шотландская партия</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Шотландский гамбит</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Дебют трёх коней</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Дебют четырёх коней</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Итальянская партия</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Гамбит Эванса</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>Венгерская партия</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>Защита двух коней</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>Атака Фегателло</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>Контратака Тракслера</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Испанская партия</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>Берлинская защита</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>Испанская партия, разменный вариант</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Сицилианская защита</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>Сицилианская защита, вариант Алапина</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>Сицилианская защита, закрытый вариант</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>Гамбит Морра</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>Сицилианская защита, вариант Найдорфа</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>Сицилианская защита, вариант дракона</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Французская защита</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>Французская защита, система Нимцовича</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>Французская защита, разменный вариант</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Защита Каро — Канн</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>Защита Каро — Канн, закрытый вариант</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Скандинавская защита</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>Защита Алехина</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Защита Пирца — Уфимцева</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Современная защита</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Дебют Нимцовича</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>Дебют ферзевой пешки</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Гамбит Энглунда</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Лондонская система</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Система Колле</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Ферзевый гамбит</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Принятый ферзевый гамбит</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Отказанный ферзевый гамбит</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Славянская защита</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Контргамбит Альбина</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Голландская защита</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Индийская защита</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Атака Тромповского</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Будапештский гамбит</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Защита Бенони</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Каталонское начало</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Защита Нимцовича</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>Новоиндийская защита</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>Староиндийская защита</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Защита Грюнфельда</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Английское начало</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Дебют Рети</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>Дебют Бёрда</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>Дебют Ларсена</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>Кто-то прячется за кустом. Кто же это?</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>Посмотри на эту фигуру.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Попробуй этот ход.</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>Посмотри сюда, %1!</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>Хороший ход, %1!</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>Этот ход привёл бы к мату.</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>Здесь можно было взять короля.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Найдёшь ход получше?</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>Да, так получается!</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>Это безопасный ход.</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>Это тот же самый ход.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Пока нет.</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>Можно найти кое-что получше.</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>Куда она может пойти? Нажми на лампочку ещё раз и увидишь.</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>Стрелка показывает ход получше.</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>Лучше здесь не сыграть.</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>Беда началась ещё до этого хода.</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>%1: мой замок</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>Шахматная грамота</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>Ты знаешь, как ходят все фигуры. Молодец!</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>Твоя первая партия сыграна от начала до конца. Молодец!</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>Твой первый мат поставлен. Молодец!</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Подпись</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>Первые шахматы для детей и всей семьи.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>Хранить все настройки и сохранённые партии в этой папке.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>папка</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>Начать новую партию для двух человек: %1.</translation>
    </message>
    <message>
        <source>id</source>
        <translation>идентификатор</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>Использовать этот язык до закрытия Rookling: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>код</translation>
    </message>
    <message>
        <source>file</source>
        <translation>файл</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>Файл PGN или FEN, который нужно открыть.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[файл]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>Можно открыть только одну партию: укажите один файл или --rules.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>Файла «%1» не существует.</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>Нет дисплея, чтобы открыть окно; запустите Rookling в графической среде.</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>Языка «%1» нет; выберите из списка: %2.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>Для --data-dir нужно указать имя папки.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>Правил «%1» нет; выберите из списка: %2.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>Шахматы для детей</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>Первые шахматы для детей и всей семьи</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>шахматы;дети;детские;обучение;задачи;настольная игра;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>Rookling учит шахматам детей примерно от 4 до 10 лет. Ребёнку, который ещё не умеет читать, помогают картинки и говорящий тренер: от сказок о каждой фигуре до мини-игр, задач и целых партий.</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>Дети играют с другом или с одним из восьми компьютерных друзей. Родители настраивают помощь для каждого ребёнка. Игра работает без интернета, учётной записи, рекламы и слежки.</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>Только с разрешения взрослого и только пока ребёнок приглашает, присоединяется или играет, программа связывается с другим Rookling в локальной сети. Тогда она передаёт без шифрования картинку с животным, правила партии, фору, время на часах, ходы и шесть готовых фраз, но никогда не передаёт имя.</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>Кому ещё можно сделать рокировку?</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>Король и ладья должны стоять на своих начальных местах.</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>Рокировка выключена на странице «Взрослым», поэтому её не будет ни у кого.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>Во что сыграем?</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1, ферзевый фланг</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1, королевский фланг</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Ничья!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>Пат! Король не под ударом, но у его команды нет ходов. Для мата нужно ещё и напасть на него.</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>Фигур осталось так мало, что никто не сможет поставить мат.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>Каждая команда сделала по 75 ходов без взятий и без ходов пешками.</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>Одна и та же позиция повторилась пять раз.</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>Король пойман!</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>Пешка дошла до последнего ряда!</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>Все фигуры другой команды взяты!</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>%1 больше не может сделать ход.</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>У одной команды нет ходов, поэтому никто не побеждает.</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>Пять заданий выполнено, пять корон получено!</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>У одной команды нет ходов, поэтому побеждает тот, у кого больше корон.</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>У одной команды нет ходов, а корон у вас поровну.</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>Одна и та же позиция повторилась три раза.</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>Каждая команда сделала по 50 ходов без взятий и без ходов пешками.</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>%1 сдаётся в этой партии.</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>Вы договорились о ничьей.</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>Такой результат записан для этой партии.</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>У одной команды вышло время, но у другой слишком мало фигур, чтобы поставить мат.</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>Время вышло: %1 не успевает. Тогда для победы хватит и одной маленькой фигуры, если с ней вообще возможен мат.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>Время вышло: %1 не успевает.</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>Можно объявить ничью.</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>Одна и та же позиция повторилась три раза. Но можно и играть дальше.</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>Каждая команда сделала уже по 50 ходов без взятий и без ходов пешками. Но можно и играть дальше.</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>Одна команда сдалась, но у другой слишком мало фигур, чтобы поставить мат.</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>Хорошая попытка, %1!</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>В этот раз побеждает %1.</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Получилось!</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>Знакомься: %1!</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>Мат! Король под ударом, и спасения нет.</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>Хорошая партия, %1!</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>Спасибо за игру, %1!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Ура!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Отличная игра!</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>Гип-гип-ура!</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>Даже чемпионы проигрывают.</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>Каждая партия чему-то учит.</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>Фигуры готовы сыграть ещё.</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>В новой партии всё сначала.</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>Я тоже проигрываю, а ведь я живу на доске!</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>Тебе удалось взять ферзя!</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>Твоя пешка прошла всю доску!</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>Тебе удалось взять немало фигур!</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>Тебе удалось долго продержаться!</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>Взято достаточно фигур!</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>Фигура дошла до клетчатого флажка!</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>Никто не смог поймать ферзя!</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>Как есть</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Разворот доски</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Карточки фигур</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>Меньше фигур</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>Без ладьи</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>Без ферзя</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>Без ферзя и ладьи</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>Без ферзя и обеих ладей</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>Без ферзя, ладей и коней</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n жетон</numerusform>
            <numerusform>%n жетона</numerusform>
            <numerusform>%n жетонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards for both</source>
        <translation>Карточки обоим</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карточка</numerusform>
            <numerusform>%n карточки</numerusform>
            <numerusform>%n карточек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n минута</numerusform>
            <numerusform>%n минуты</numerusform>
            <numerusform>%n минут</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1 и %n секунда на ход</numerusform>
            <numerusform>%1 и %n секунды на ход</numerusform>
            <numerusform>%1 и %n секунд на ход</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>Каждый ходит только фигурой, которая есть на его карточках.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1 может %n раз развернуть доску и забрать другую команду.</numerusform>
            <numerusform>%1 может %n раза развернуть доску и забрать другую команду.</numerusform>
            <numerusform>%1 может %n раз развернуть доску и забрать другую команду.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1 держит %n карточку и ходит только фигурой с карточки.</numerusform>
            <numerusform>%1 держит %n карточки и ходит только фигурой с карточки.</numerusform>
            <numerusform>%1 держит %n карточек и ходит только фигурой с карточки.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>%1 начинает без некоторых фигур, чтобы игра была на равных.</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>%1 часто побеждает. Уравняем силы?</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>Всё равно побеждает %1. Уравняем силы ещё немного?</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n жетон для разворота доски</numerusform>
            <numerusform>%n жетона для разворота доски</numerusform>
            <numerusform>%n жетонов для разворота доски</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>Жетонов больше нет</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>В опасности можно ходить любой фигурой!</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>Ходи одной из этих фигур: %1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>На следующем ходу будет новая карточка.</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>Ух! Закружилось!</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>Держите короны!</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>Всё наоборот!</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>У пешек кружится голова!</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>%1 разворачивает доску, и вы меняетесь командами. Теперь ходит %2.</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>Тс-с! У тебя есть жетон.</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>Другая команда теперь гораздо больше. Можно развернуть доску и забрать её себе.</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>Побеждает %1! Попробуем сыграть как есть?</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>Побеждает %1! Попробуем чуть меньше помощи?</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>Твой ход!</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>Посмотри!</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>Помнишь это задание?</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>Посмотри сюда.</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>Попробуй этот ход.</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>Вот, смотри.</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>Нажми на клетку в рамке.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>Пойди по стрелке и выбери ферзя.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>Пойди по стрелке и выбери ладью.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>Пойди по стрелке и выбери слона.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>Пойди по стрелке и выбери коня.</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Пойди по стрелке.</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>Есть путь и покороче. Нажми «Заново» и поищи его.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Мат</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Пат</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>Есть ход</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>Выигрыш очков</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>Равный размен</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>Потеря очков</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>Начни с одной из этих фигур.</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>Начни с этой фигуры.</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>Сначала нажми на неё. Потом нажми туда, куда ей идти.</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>Это мат.</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>Твой король под шахом, и никакой ход его не спасёт.</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>Это пат.</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>Твой король не под шахом, но ходить нечем.</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>Это не мат и не пат.</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>Нужна ещё помощь? Снова нажми на лампочку.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>А здесь?</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>Ещё одно задание!</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>Попробуй фигуру, которая светится.</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>Давай покажу.</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>Вот так!</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>Теперь попробуй ты.</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>Именно так это и пишется.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Иди дальше.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>Не вставай на крестики: будет пат, и никто не победит.</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>Оставь чужому королю клетку для хода, а то будет пат.</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>Посмотри внимательно: сейчас можно победить!</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>Есть ход, который нападает на короля и не оставляет ему спасения.</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>Ты можешь поймать короля!</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>Захлопни ловушку!</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>После этого хода королю не убежать.</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>Возьми помощника!</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>Когда король совсем один, поймать его легче.</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>Проведи пешку в ферзи!</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>Шаг за шагом веди пешку к последнему ряду.</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>Построй забор!</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>Королю не перейти линию, которую сторожит твоя фигура.</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>Оттесни его!</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>Одна фигура держит забор. Другая оттесняет короля на ряд назад.</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>Отбеги подальше!</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>Король слишком близко. Сохрани забор и отойди туда, где он не достанет.</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>Уменьши его полянку!</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>Придвинь забор поближе к королю. Шах ставить не нужно.</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>Позови своего короля!</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>Команде нужна его помощь. Подведи его поближе.</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>Подожди его!</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>Пусть твой забор стоит. Тогда чужому королю придётся ходить.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Приготовься!</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>Пойди по стрелке на клетку получше.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>Победитель: %1</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не доиграна</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>Добавлена %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>В избранном</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Задача</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>Сыграно партий: %L1. Побед: %L2. Ничьих: %L3. Поражений: %L4.</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>Время игры вместе с уроками: %L1 ч %L2 мин.</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>Первая законченная партия</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>Первая победа в обычных шахматах</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>Первая победа (соперник — %1)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1 Недавних партий с этой ошибкой: %L2.</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>Ошибки возвращаются в разделе «Задачи», пока не будут дважды решены без помощи. Усвоено: %L1 из %L2.</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>На деревянной доске: расставьте только пешки и устройте гонку. Побеждает тот, кто первым дойдёт до последнего ряда.</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>На деревянной доске: сыграйте партию и меняйтесь сторонами всякий раз, когда ребёнок попросит.</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>На деревянной доске: поставьте куда-нибудь короля и ладью, и пусть ребёнок найдёт клетку, с которой конь нападает на обе фигуры.</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>На деревянной доске: перед каждым ходом вместе показывайте все фигуры, которые нападают на короля.</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>Король получает мат или попадает в ловушку.</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>На деревянной доске: нацельте ферзя и слона на пешку перед королевским слоном, и пусть ребёнок поищет, как её защитить. Потом поменяйтесь.</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>Фигура остаётся под ударом.</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>На деревянной доске: прежде чем отпустить фигуру, оба спрашивайте вслух: «Кто может её здесь взять?»</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>Не замечена фигура, которую можно было выиграть.</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>На деревянной доске: иногда нарочно оставляйте фигуру без защиты и радуйтесь, когда ребёнок это заметит.</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>Не замечен мат.</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>На деревянной доске: оставьте себе только короля, и пусть ребёнок ловит его двумя ладьями.</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>Пат при своём перевесе.</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>На деревянной доске: сыграйте одиноким королём против короля и ферзя. Перед каждым ходом ребёнок показывает клетку, куда ваш король ещё может пойти.</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>Ход под вилку, связку или похожий приём.</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>Упущена вилка, связка или похожий приём.</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>Король остаётся под ударом.</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>Не замечено, что чужого короля можно было взять.</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>Побед: %L1.</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>Ничьих: %L1.</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>Поражений: %L1.</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>Умеет доиграть партию до конца.</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>Умеет выиграть партию.</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>Умеет побеждать в обычных шахматах.</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>Умеет побеждать (соперник — %1).</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Учусь играть</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>Только ходы</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Как в клубе</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>Своя настройка</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>Все виды помощи.</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>Отмечены ходы и опасности.</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>Точки показывают ходы.</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>Без помощи, «тронул — ходи».</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>Сколько помогать?</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>Готовый набор задаёт помощь и правила для этого игрока. В наборе «Первые шаги» нет взятия на проходе.</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>У этого игрока: %1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>В партии за этим компьютером изменение действует сразу, если это позволяют уже сделанные ходы.</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>Если у двух игроков разные правила, они играют по тем, что проще.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Взятие на проходе</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>Пешка может взять пешку, которая только что пробежала мимо; детям до 7 лет советуем это выключить.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>Один раз за партию король и ладья могут пойти вместе.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Книжная рокировка</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>Ни одна клетка между королём и ладьёй не должна быть под ударом. Это чуть строже официального правила.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Три</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>Помощь по пунктам</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>Показывать возможные ходы</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>Точки показывают, куда может пойти фигура, а тренер подсказывает особые ходы и способы спастись от шаха.</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>Отмечать мои фигуры в опасности</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>Отмечать выгодные взятия</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>Звезда отмечает каждую фигуру, которую может выиграть этот игрок.</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>Предупреждать, если моего короля могут взять</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>В игре «Поймай короля» тренер сообщает, что король этого игрока под ударом.</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>Спрашивать перед рискованным ходом</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>Помогать закончить партию</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>При большом перевесе тренер предлагает показать, как поставить мат. При большом отставании один раз предлагает поменяться сторонами.</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>Говорить, когда я могу победить</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>Тренер говорит, что есть мат в один ход, но не показывает где.</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>Отмена ходов</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>Столько ходов этот игрок может отменить за одну партию.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>Столько подсказок этот игрок может попросить за одну партию.</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>Всегда превращать в ферзя</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>Пешка, дошедшая до последнего ряда, становится ферзём без вопросов.</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>Тронул — ходи</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>Поднятой фигурой нужно пойти, если у неё есть ход.</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>Голос и рука</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>Набор «Первые шаги» включает первые два пункта. Другие наборы их не меняют.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Читать вслух</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>Тренер читает всё вслух, не дожидаясь просьбы.</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>Показывать дорогу</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>Рука указывает на следующий шаг, а кнопки говорят, как они называются.</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>Друзья разговаривают</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>Компьютерный друг здоровается и время от времени говорит что-нибудь доброе.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>Каждая фигура, которую может выиграть соперник, выглядит испуганной.</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>Над опасной клеткой фигура пугается. Тренер переспрашивает раз за ход и только если под угрозой король, ферзь или вся партия.</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>Уже пять партий ты не пропускаешь мат. Больше не подсказывать, когда он есть?</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>Уже пять партий ты не пропускаешь фигуры без защиты. Уберём звёздочки?</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>Уже пять партий мне не приходится тебя останавливать. Больше не переспрашивать перед опасными ходами?</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>Уже пять партий ты бережёшь свои фигуры. Будешь замечать опасность без меня?</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>Ты знаешь, как ходят все фигуры. Уберём точки?</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>Ты играешь всё сильнее!</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>Оставить помощь</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>Я справлюсь</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>Без шаха. Поймай короля и победи!</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>Целая партия с тренером.</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>Мини-игры</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Книга правил</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>Моё путешествие</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Площадка</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Задача %L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>Возьми все фигуры! Ходишь только ты.</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>Вот партия, которую можно посмотреть.</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>Найди лучший ход!</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>Найди мат!</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>Поставь мат в два хода!</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>Поставь мат в три хода!</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>Найди путь к мату!</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>Как здесь лучше сыграть?</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>Посмотри на эту доску.</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>Кому дать эти задачи?</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>Все, кто отмечен галочкой, найдут их в разделе «Задачи».</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Лист с задачами</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>Посмотреть или доиграть</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>Экспорт для другой семьи</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>В корзину</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>Задачи с %L1 по %L2, а затем ответы. Страниц: %L3.</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>Следующие задачи</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>Задачи этого набора повреждены. Откройте файл учителя ещё раз.</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>Убрать домашнее задание может только взрослый.</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>Раздел «Задачи» скрыт для игрока «%1». Взрослый может вернуть его в разделе «Дети».</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1 (задачи)</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>Пройдите тему «%1» вместе.</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>Следующая станция путешествия — «%1».</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>Весь путь пройден. Сыграйте вместе целую партию.</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>Следующий набор в разделе «Задачи» — «%1».</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>Следующая станция путешествия — «%1». Она начинается со сказки.</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>Разрешить игру на двух компьютерах?</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>Система тоже может спросить о доступе к сети. Выключить эту возможность можно в разделе «Взрослым».</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешить</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>Игру на двух компьютерах разрешает взрослый.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Позови, пожалуйста, взрослого.</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>Rookling связывается с другим Rookling в вашей собственной сети, и только пока ребёнок приглашает, присоединяется или играет. Нет ни учётной записи, ни сервера.</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>Передаются картинка с животным, выбранная ребёнком, правила партии, фора, время на часах, ходы и шесть готовых фраз. Имя не передаётся, и никто не может написать ребёнку свой текст.</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>Ничего не шифруется, поэтому эти данные могут увидеть другие люди в той же сети.</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>В этой копии Rookling нет компонента для связи с другими компьютерами. Должна помочь переустановка.</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Шарик</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Кораблик</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Машинка</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Рыбка</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Цветок</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Мороженое</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Зонтик</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Привет!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Хороший ход!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Ой-ой!</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>Дай подумать.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Спасибо!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Хорошая партия!</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>Компьютеры не поняли друг друга.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>На другом компьютере другая версия Rookling. Попроси взрослого поставить на оба одинаковую.</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>Сообщение между компьютерами оказалось слишком большим.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>Пришло слишком много сообщений сразу.</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>Это не те картинки. Теперь у друга три новые, посмотри ещё раз!</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>Картинки три раза не совпали, и стол закрылся. Друг может пригласить тебя снова.</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>За этим столом уже сидит кто-то другой.</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>Твой друг сейчас не хочет играть.</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>Пришёл ход не по правилам.</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>Пришёл ход вне очереди.</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>На другом компьютере не та партия, о которой вы договорились.</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>Где же %1? Я ищу.</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>Твоя партия не пропадёт. Она продолжится, когда её откроют на обоих компьютерах и они найдут друг друга.</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 выходит из-за стола.</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>Твоя партия не пропадёт. Можно подождать или доиграть в другой день.</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>Этот компьютер сейчас не может открыть стол. Возможно, стоит закрыть другие окна Rookling.</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>Бум!</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>Осторожно!</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>Эта клетка под ударом. Там твою фигуру могут взять.</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>Тупик!</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>Оттуда не добраться до всего, что осталось.</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>Шаха пока нет.</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>После этого хода никто не нападает на короля.</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>Так тоже безопасно!</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>Но в этот раз найди другое спасение.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Почти!</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>Это шах, но король может уйти.</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>Это шах, но от него можно закрыться.</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>Это шах, но твою фигуру могут взять.</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>Король держится.</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>После такого ответа мат поставить не успеть.</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>Посмотри ещё раз.</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>Другой ход выигрывает больше.</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>Пока ещё опасно.</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>Твоя фигура всё ещё в опасности.</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>Защиты пока нет.</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>Эта фигура должна остаться здесь, а другая — её защитить.</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>Это другой ход.</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>При рокировке король делает два шага вбок.</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>Чтобы взять, твоя пешка встаёт за спину чужой пешке.</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>В этот раз выбери ферзя.</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>Так ферзя не получить.</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>Твоя пешка не успеет дойти туда целой.</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>Попробуй другую фигуру.</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>Рамка показывает, кому ходить.</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>Попробуй другую клетку.</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>Рамка показывает, куда идти.</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>Это клетка %1.</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>Буквы идут внизу, а цифры — сбоку.</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>Не здесь.</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>Поищи пустую клетку, с которой эта фигура начинает игру.</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>Поищи светлую клетку в углу рядом с тобой.</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>Цена ферзя — 9, ладьи — 5, слона или коня — 3, а пешки — 1.</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>С этой клетки никто не нападает на твоего короля.</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>На этой клетке нет твоей фигуры, которой грозит опасность.</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>Твой король под шахом.</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>Пунктирная стрелка показывает, кто на него нападает.</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>Твой король не под шахом.</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>На его клетку никто не нападает.</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>У тебя ещё есть ход.</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>Стрелка показывает, как ещё можно пойти.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Ходов больше нет.</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>У твоего короля нет безопасной клетки, и друзья помочь не могут.</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>Так ходить можно.</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>Здесь никакое правило не мешает.</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>Это взятие выигрывает очки.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>Ты получаешь больше, чем отдаёшь.</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>Это равный размен.</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>Обе стороны получают поровну очков.</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>При этом взятии очки теряются.</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>Соперник возьмёт в ответ и получит больше, чем ты.</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>Здесь так пойти не получится.</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>Пешка убегает.</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>Твоему королю надо шагнуть в квадрат пешки.</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>Короли должны стоять друг напротив друга, через одну клетку.</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>У тебя больше нападающих.</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>Сосчитай стрелки каждой команды.</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>Защитников у неё хватает.</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>Твой король догоняет пешку.</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>Он может шагнуть в квадрат пешки.</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>Твой король не может шагнуть в квадрат пешки.</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>Стрелка показывает, как ответила бы другая команда.</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>У этой задачи другое решение.</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>Там твоя фигура ничего не может взять.</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>Оттуда она не нападает на короля.</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>Это шах!</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>Но короля ещё можно спасти. Попробуй другую клетку.</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>На пути что-то стоит.</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>У рокировки свой особый знак.</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>Сначала пишут, кто берёт, потом крестик, а потом клетку.</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>У пешки нет буквы. Пишут только её новую клетку.</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>Сначала пишут букву фигуры, а потом её новую клетку.</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>Стрелка показывает сильный ход, который у соперника ещё остался.</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>Попробуй по-другому.</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>Так не получится вовремя и без риска дойти до рамки.</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>После этого шаха угроза никуда не делась.</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>Это не ничья.</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>После такого ответа игра продолжается, и ты всё ещё проигрываешь.</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>Большая буква называет фигуру, а в конце стоит её новая клетка.</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>Пунктирная стрелка показывает ход, который так записывают.</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>Найди свою пешку, которую по пути не загородит и не возьмёт ни одна чужая пешка.</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>пешк|пешеч</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>конь|коня|коню|конём|конем|коник|лошад</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>слон|офицер</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ладь|ладей|тура|туру|турой</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>ферз|королева|королеву|королевой|королевы|королеве</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король|короля|королю|королём|королем</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>беру|берёт|берет|бью|бьёт|бьет|взял|взять|взятие|возьму|забира|заберу|забрал|съем|съел|съест|съеда|рублю|рубит|срубл|срубил</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>рокир</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>коротк|королевский фланг|королевском фланге|королевскую сторону|сторону короля</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>длинн|ферзевый фланг|ферзевом фланге|ферзевую сторону|сторону ферзя</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>не |вместо</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>конечно|короче|ладно</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>Медовая команда</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>Сливовая команда</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кот</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Медведь</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Лев</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Слонёнок</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Собака</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышка</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Медовые</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Сливовые</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>%1 играет белыми!</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>%1 играет чёрными!</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>%1 играет за Медовую команду!</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>%1 играет за Сливовую команду!</translation>
    </message>
    <message>
        <source>N B R Q K</source>
        <extracomment>The letters on a score sheet for knight, bishop, rook, queen and king, in this order, with spaces between.</extracomment>
        <translation>К С Л Ф Кр</translation>
    </message>
</context>
<context>
    <name>OfferRemarks</name>
    <message>
        <source>%1, is that all right with you?</source>
        <translation>%1, ты не против?</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>%1 хочет отменить ход.</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>%1 предлагает ничью. Тогда никто не выигрывает и не проигрывает.</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>%1 хочет начать новую партию.</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>Нажми на галочку или на крестик на своей карточке.</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>Узнаем, что скажет %1.</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>Подождём ответа.</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1 хочет играть дальше.</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>Продолжай! Ещё многое может случиться.</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>%1, ты хочешь сдаться?</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>Тогда эта партия закончится.</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>Да, отменить ход</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Да, ничья</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>Да, новая партия</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>Счёт побед: %1 — %2, %3 — %4.</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>Ничьих: %L1.</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>Пешка</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Конь</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Ладья</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Ферзь</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Король</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>белая пешка</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>белый конь</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>белый слон</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>белая ладья</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>белый ферзь</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>белый король</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>чёрная пешка</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>чёрный конь</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>чёрный слон</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>чёрная ладья</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>чёрный ферзь</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>чёрный король</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>Выполни задание с карточки и получи корону. Пять корон — это победа.</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>Доведи пешку до последнего ряда или возьми все фигуры другой команды.</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>Чтобы победить, загони чужого короля в ловушку.</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>Чтобы победить, поймай чужого короля, а своего береги.</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>Твой король под ударом. Возьми того, кто нападает, закройся или уйди.</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>На твоего короля напали сразу две фигуры, и ему надо уходить.</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>На твоего короля напал конь. Конь прыгает, поэтому от такого шаха не закрыться.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Шах!</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>Ты можешь взять того, кто нападает.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Закрыться</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>Ты можешь закрыть короля своей фигурой.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>Твой король может уйти на безопасную клетку.</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>Берегись!</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>Твоего короля могут взять. Сумеешь его спасти?</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>Можно сделать рокировку!</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>Передвинь короля на две клетки к ладье, и ладья через него перепрыгнет.</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>Это была рокировка!</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>Король сделал два шага, а ладья через него перепрыгнула, и всё за один ход.</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>Можно взять на проходе!</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>Эта пешка пробежала мимо твоей. Прямо сейчас её можно взять на клетке, которую она проскочила.</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>Это было взятие на проходе!</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>Если пешка двойным шагом пробегает мимо чужой, её можно взять на клетке, которую она проскочила.</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>Это было превращение!</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>Пешка, которая дошла до последнего ряда, становится ферзём, ладьёй, слоном или конём.</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>Белые делают рокировку, король на %1.</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>Чёрные делают рокировку, король на %1.</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>Ход: %1, с %2 на %3.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>Взята фигура: %1.</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>Новая фигура: %1.</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>Чтобы победить, возьми все фигуры другой команды.</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>Поймай все пешки. Не дай ни одной дойти до твоего края!</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>Ход взят назад.</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>Доберись до клетчатого флажка!</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>Не попадись! Продержись ещё %n ход.</numerusform>
            <numerusform>Не попадись! Продержись ещё %n хода.</numerusform>
            <numerusform>Не попадись! Продержись ещё %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>Убегай!</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>Возьми ещё %n фигуру, чтобы победить!</numerusform>
            <numerusform>Возьми ещё %n фигуры, чтобы победить!</numerusform>
            <numerusform>Возьми ещё %n фигур, чтобы победить!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>Твой ход готов к отправке!</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>Твоё приглашение готово!</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>%1 ждёт письма. Позови, пожалуйста, взрослого, чтобы его отправить.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Ждём, что ответит %1.</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>Почта иногда идёт долго. А пока можно поиграть во что-нибудь другое.</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>%1 делает ход!</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>Теперь твой ход. Думай сколько хочешь.</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>%1 ждёт твоего хода</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>%1 ждёт письма</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>%1 думает</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>%1 ходит с %2 на %3.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>%1 приглашает тебя сыграть по переписке: %2.</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>Партия окончена, побеждает %1.</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>Партия заканчивается вничью.</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>Твой ход, %1! Пришли его в ответ или вставь этот текст в Rookling.</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>Это не сходится с вашей партией: ход %L1 отличается. Отправьте своё письмо ещё раз.</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>Здесь есть ход, который %1 делать не может. Стороны делают по одному ходу по очереди.</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>Эта партия (соперник — %1) уже окончена.</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>Здесь сказано, что побеждает %1, но на доске этого не видно.</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>Этот ответ (отправитель — %1) вы уже получали.</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>Это ваше собственное письмо (адресат — %1). Ответа в нём нет.</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>Это старое письмо. С тех пор в партии (соперник — %1) сделаны новые ходы.</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>Здесь нет хода.</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>Это не из той партии, где соперник — %1.</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>%1 предлагает ничью.</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>По правилам этой партии такой ход невозможен.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>Ход %1 невозможен в этой позиции.</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>Записи %1 соответствует несколько ходов. Спросите, с какой клетки идёт фигура.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>В ходе %1 не указано, в какую фигуру превращается пешка.</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>Номера ходов не подходят к этой партии.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>«%1» — это не ход.</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>Это письмо повреждено или обрезано. Попросите прислать его ещё раз.</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>Если здесь ввели неверный ответ, откройте партию и выберите «Ещё», а затем «Отменить ответ».</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>Сюда подходит несколько ходов. Передвиньте фигуру на этой доске.</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>Здесь не нашлось хода, который %1 может сейчас сделать. Передвиньте фигуру на этой доске.</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Получилось!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>Хорошо придумано!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Ура!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Чудесно!</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>Фигура взята за один ход.</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>Все фигуры взяты, и самым коротким путём.</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>Тебе удалось обойти все клетки под ударом.</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>Это самый короткий путь.</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>Твоя маленькая пешка поставила мат.</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>Твой конь прыгнул, и королю не спастись.</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>Твой слон ставит шах, и королю не спастись.</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>Твоя ладья ставит шах, и королю не спастись.</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>Твой ферзь ставит шах, и королю не спастись.</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>Мат!</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>Тебе удалось взять фигуру, которая поставила шах.</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>Твой король ушёл от шаха.</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>Твоя фигура закрыла короля от шаха.</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>Твоя фигура напала на короля. Это шах!</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>Опасность замечена, и теперь твоим фигурам ничего не грозит.</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>Опасность замечена, и твоя фигура ударила первой.</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>Теперь твою фигуру защищает друг.</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>Это рокировка. Король и ладья пошли вместе!</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>Пешка бежала мимо и попалась тебе.</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>Твоя пешка стала ферзём.</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>Тебе удалось заметить угрозу мата и защититься.</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>Твой король в квадрате, значит, он догонит пешку.</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>Лицом к лицу! Теперь чужому королю не пройти вперёд.</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>Твоя фигура вышла и готова играть.</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>Вилка! Твоя фигура напала сразу на две.</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>Сквозной удар! Фигура, что стояла сзади, теперь твоя.</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>Связка! Эта фигура не могла убежать.</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>Открытое нападение! Одна фигура открыла дорогу другой.</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>Защитник убран, и его друг достался тебе.</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>Тебе удалось заметить фигуру без защиты.</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>Тебе досталось больше, чем сопернику.</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>Ты знаешь, где эта фигура стоит в начале игры.</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>Верно, это самая ценная фигура.</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>Верно, эта фигура ставит шах.</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>Тебе удалось заметить опасность.</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>Верно найдено!</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>Тебе удалось найти решение.</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>У тебя своё решение, и оно тоже подходит.</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>Тебе удалось найти все.</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>Мат! Королю некуда деться.</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>Теперь сопернику не выиграть. Ничья, партия спасена!</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>Ход прочитан и сделан.</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>Твоя фигура встала на отличную клетку.</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>Попалась! Этой фигуре было некуда идти.</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>Защитник отвлёкся, и его друг достался тебе.</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>Двойной шах! Королю оставалось только уходить.</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>Промежуточный ход! Не спешить со взятием оказалось выгодно.</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>Её не остановит ни одна пешка.</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>Все задания выполнены!</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>Для этих фигур нет карточки.</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>Сделай %n ход пешкой.</numerusform>
            <numerusform>Сделай %n хода пешкой.</numerusform>
            <numerusform>Сделай %n ходов пешкой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>Сделай %n ход конём.</numerusform>
            <numerusform>Сделай %n хода конём.</numerusform>
            <numerusform>Сделай %n ходов конём.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>Сделай %n ход слоном.</numerusform>
            <numerusform>Сделай %n хода слоном.</numerusform>
            <numerusform>Сделай %n ходов слоном.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>Сделай %n ход ладьёй.</numerusform>
            <numerusform>Сделай %n хода ладьёй.</numerusform>
            <numerusform>Сделай %n ходов ладьёй.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>Сделай %n ход ферзём.</numerusform>
            <numerusform>Сделай %n хода ферзём.</numerusform>
            <numerusform>Сделай %n ходов ферзём.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>Сделай %n ход королём.</numerusform>
            <numerusform>Сделай %n хода королём.</numerusform>
            <numerusform>Сделай %n ходов королём.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>Возьми кого-нибудь пешкой.</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>Возьми кого-нибудь конём.</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>Возьми кого-нибудь слоном.</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>Возьми кого-нибудь ладьёй.</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>Возьми кого-нибудь ферзём.</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>Возьми %n пешку.</numerusform>
            <numerusform>Возьми %n пешки.</numerusform>
            <numerusform>Возьми %n пешек.</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>Возьми чужого коня.</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>Возьми чужого слона.</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>Приведи пешку на чужую половину.</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>Приведи коня на чужую половину.</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>Приведи слона на чужую половину.</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>Приведи ладью на чужую половину.</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>Приведи ферзя на чужую половину.</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>Приведи коня в центр.</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>Приведи слона в центр.</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>Приведи ладью в центр.</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>Приведи ферзя в центр.</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>%1 получает корону!</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>%1 получает новую карточку!</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>Вот твоя карточка, %1.</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>Это задание выполняет %1.</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>Партия %1, строка %2</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>Результат в файле не соответствовал партии и не был учтён.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>Размер превышает предел в %1 МиБ.</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>Здесь нет шахматной партии или позиции. Rookling читает PGN и FEN в виде простого текста.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Чтение отменено.</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>Глубина вложенности вариантов превышает предел: %L1.</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>Число полуходов в партии превышает предел: %L1.</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>Число тегов в партии превышает предел: %L1.</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>Тег %1 не закрыт.</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>Комментарий «%1» не закрыт скобкой }.</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>Вариант открыт скобкой (, но не закрыт.</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>Вариант закрыт скобкой ), но не был открыт.</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>Rookling не поддерживает разновидность шахмат «%1».</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>Rookling не знает настройки правил «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>«%1» — это не ход. Комментарии пишут в фигурных скобках.</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>Ход %1 невозможен в этой позиции.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>Запись %1 неоднозначна: ей соответствует несколько ходов.</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>В ходе %1 не указано, в какую фигуру превращается пешка.</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>Запись %1 неоднозначна: буквы фигур подходят к нескольким языкам.</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>Запись %1 означает пропуск хода, а это допустимо только в варианте.</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>Номера ходов идут не подряд: перед %1 пропущены ходы.</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>В FEN должно быть от четырёх до шести частей, а в «%1» это не так.</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>На доске в FEN должно быть восемь горизонталей, а в «%1» это не так.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>В горизонтали «%1» этой записи FEN не восемь клеток.</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>В горизонтали «%1» этой записи FEN есть знак, который не является ни фигурой, ни числом.</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>Очередь хода в FEN — это w или b, а не «%1».</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>Рокировка в FEN — это знак «-» или буквы из KQkq, а не «%1».</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>Взятие на проходе в FEN — это знак «-» или клетка, а не «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>«%1» не может быть счётчиком полуходов в FEN.</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>«%1» не может быть номером хода в FEN.</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>Из этой позиции играть нельзя.</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Буквы могут быть искажены, потому что файл не в Юникоде. Чтобы это исправить, сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>Имена и комментарии могут быть искажены, потому что файл не в Юникоде. Чтобы это исправить, сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>Точки с запятой прочитаны как разделители ходов, а не как начало комментария.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>В позиции не указано, чей ход, поэтому начинают белые.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>В позиции не указано, чей ход, поэтому начинают чёрные.</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>Запись «%1» не вошла в партию.</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>Буквы фигур прочитаны как обозначения другого языка (%1), поэтому %2 означает %3.</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>Имя или заметки слишком длинные, поэтому их часть пропущена.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>Этот ход ставит мат!</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>Этим ходом ты берёшь короля!</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>Этот ход приносит победу!</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>Этим ходом ты выполнишь задание.</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>Этот ход поможет выполнить задание.</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>Этот ход ведёт к победе.</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>Твой король в большой беде. С этим ходом он продержится дольше всего.</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>Этот ход спасает от мата.</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>Этот ход не даёт пешке дойти до последнего ряда.</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>Этот ход спасает твоего короля.</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Этим ходом ты выигрываешь %1.</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>Этим ходом ты берёшь %1. Ты получаешь больше, чем отдаёшь.</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>Этим ходом ты сразу берёшь %1 в ответ.</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>Этот ход спасает твоего короля от шаха.</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>Этот ход превращает твою пешку в фигуру посильнее.</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>Этот ход спасает %1.</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>Это рокировка: она прячет твоего короля.</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>Этот ход ведёт к равному размену.</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>Этот ход вводит %1 в игру.</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>Этот ход ставит шах.</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>Этим ходом ты ставишь пешку в центр.</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>Оттуда твой король сможет спокойно проводить пешку до последнего ряда.</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>Этот ход приближает пешку к последнему ряду.</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>Это один из лучших ходов здесь.</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>Мат на последнем ряду! Короля заперли его же фигуры.</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>Вилка!</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>Твоя пешка атакует сразу %1 и %2!</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>Твой конь атакует сразу %1 и %2!</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>Твой слон атакует сразу %1 и %2!</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>Твоя ладья атакует сразу %1 и %2!</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>Твой ферзь атакует сразу %1 и %2!</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>Твой король атакует сразу %1 и %2!</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>Сквозной удар!</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>Когда эта фигура отойдёт, ты сможешь взять %1.</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>Связка!</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>Этой фигуре не отойти: она закрывает %1.</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>Открытое нападение! Этот ход открывает дорогу.</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>Этот ход убирает фигуру, которая защищает %1.</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>Твоя пешка грозит поставить мат!</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>Твой конь грозит поставить мат!</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>Твой слон грозит поставить мат!</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>Твоя ладья грозит поставить мат!</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>Твой ферзь грозит поставить мат!</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>Один шаг твоего короля — и будет мат!</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>Король заперт на последнем ряду.</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>У другой команды не останется ходов. Это пат, и никто не победит.</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>После этого хода у другой команды есть сильный ответ. Ты потеряешь больше, чем получишь.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>После этого хода за твоим королём могут погнаться и поставить ему мат.</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>После этого хода твоего короля могут догнать и поймать.</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>После этого хода твой король может попасть в ловушку, и бежать будет некуда!</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>После этого хода чужая пешка может поставить мат!</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>После этого хода чужой конь может поставить мат!</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>После этого хода чужой слон может поставить мат!</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>После этого хода чужая ладья может поставить мат!</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>После этого хода чужой ферзь может поставить мат!</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>После этого хода другая команда может поставить мат!</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>Твой король заперт на последнем ряду.</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>Твоему королю некуда бежать.</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>После этого хода твою пешку могут взять.</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>После этого хода твоего коня могут взять.</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>После этого хода твоего слона могут взять.</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>После этого хода твою ладью могут взять.</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>После этого хода твоего ферзя могут взять.</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>После этого хода твоего короля могут взять!</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>После этого хода соперник может сделать вилку: напасть сразу на %1 и %2.</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>После этого хода соперник может сквозным ударом прогнать %1 и взять %2.</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>После этого хода соперник может связать %1.</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>После этого хода одна фигура может отойти, и тогда другая нападёт на %1.</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>После этого хода могут взять фигуру, которая защищает %1.</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>После этого хода тебе могут пригрозить матом, и ради спасения придётся отдать фигуру.</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>Твоя пешка нападает на %1.</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>Твой конь нападает на %1.</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>Твой слон нападает на %1.</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>Твоя ладья нападает на %1.</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>Твой ферзь нападает на %1.</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>Твой король нападает на %1.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>пешку</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>коня</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>слона</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>ладью</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>ферзя</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>короля</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>твою пешку</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>твоего коня</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>твоего слона</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>твою ладью</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>твоего ферзя</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>твоего короля</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>После этого хода чужая пешка может дойти до финиша и победить!</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>После этого хода могут взять твою последнюю фигуру!</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>После этого хода другая команда может сразу победить!</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>Начни с этого хода, и ты поставишь мат в %n ход.</numerusform>
            <numerusform>Начни с этого хода, и ты поставишь мат в %n хода.</numerusform>
            <numerusform>Начни с этого хода, и ты поставишь мат в %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>После размена останутся только короли и пешки, и у тебя будет большой перевес.</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>Это проходная пешка: ни одна пешка её не остановит. Веди её вперёд!</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>Этот ход загораживает дорогу чужой проходной пешке.</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>Этот ход освобождает %1 от связки.</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>Твоя ладья выходит на линию, где ей не мешают твои пешки.</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>Твоя ладья врывается в ряд, с которого начинают чужие пешки.</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>Этот ход защищает %1.</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>Этот ход уводит %1 на клетку, на которую никто не нападает.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>Фигур осталось мало, поэтому твой король может выйти в центр и помочь.</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>Фигур осталось мало, поэтому твой король может пойти к той пешке.</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>Этот ход выпускает %1 на простор.</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>Оттуда твоя фигура целится в клетку рядом с чужим королём.</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>Этот ход открывает твоему королю выход с последнего ряда.</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>Оттуда твоя фигура достаёт до большего числа клеток.</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>Твой король уходит с линии, вдоль которой смотрит чужая фигура.</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>Твоя пешка не пускает %1 на одну из клеток.</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>Чужой король под ударом!</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>Начни с этого хода.</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>В конце твоя пешка превратится в фигуру посильнее.</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>В конце ты возьмёшь %1 и получишь больше, чем отдашь.</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>В конце ты выиграешь %1.</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>Потом будет вилка.</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>Потом будет сквозной удар.</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>Потом будет связка.</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>Потом будет открытое нападение.</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>Потом будет двойной шах.</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>Скоро одной из чужих фигур будет некуда идти.</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>Скоро одна из чужих фигур останется без защиты.</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>Двойной шах! На короля напали сразу две фигуры, и ему надо уходить.</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>Этот ход отвлекает фигуру, которая защищает %1.</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>Этот ход ловит %1 в ловушку. Этой фигуре негде спрятаться.</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>Этот ход защищает %1. Раньше у этой фигуры не было защиты.</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>Эта партия закончилась.</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>Можно сыграть ещё раз или посмотреть ходы.</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>Там никого нет.</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>Сначала выбери свою фигуру.</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>Этой фигуре надо подождать.</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>В этой игре нет рокировки.</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>Твой король ходит только на один шаг.</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>Делать рокировку туда уже поздно.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>Для рокировки нужны король и ладья, которые ещё не ходили.</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>Между ними кто-то стоит.</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>Для рокировки клетки между королём и ладьёй должны быть пустыми.</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>Твой король под ударом!</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>Пока он в опасности, рокировку сделать не получится.</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>Этот путь опасен.</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>Пока другая команда нападает на эту клетку, рокировку сделать не получится.</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>Это же твоя фигура!</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>Двум фигурам на одной клетке не поместиться. Попробуй другую клетку.</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>Теперь только один шаг.</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>Два шага пешка может сделать только самым первым ходом.</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>Твоей пешке загородили путь.</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>Прямо перед собой пешки не берут. Они берут на шаг наискосок.</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>В этой игре нет взятия на проходе.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>Наискосок пешка идёт, только чтобы взять фигуру, которая там стоит.</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>Эта пешка убежала.</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>Взять на проходе можно только сразу после двойного шага чужой пешки.</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>Там некого брать.</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>Наискосок пешка только берёт. А ходит она прямо.</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>Эта фигура ходит по-другому.</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>На пути кто-то стоит.</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>Только кони умеют прыгать через фигуры.</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>Твоему королю некуда шагнуть.</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>Все клетки, куда он мог бы пойти, под ударом. Попробуй другую фигуру.</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>На этой клетке опасно!</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>Там твой король будет под шахом. Найди ему безопасную клетку.</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>Сначала помоги королю!</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>Он под шахом, а эта фигура его не спасёт. Попробуй другую.</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>Он останется под шахом. Возьми, закройся или уйди.</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>Давай попробуем ещё раз.</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>Пешка превращается в другую фигуру только на последнем ряду.</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>Пешка ходит прямо, а берёт на шаг наискосок.</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>Конь прыгает буквой «Г»: две клетки прямо и одна вбок.</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>Слон ходит наискосок, всегда по своему цвету.</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>Ладья ходит по прямой: вверх, вниз или вбок.</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>Ферзь ходит по прямой или наискосок так далеко, как захочет.</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>Король делает один шаг в любую сторону.</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>Твоя пешка занята!</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>Твой конь занят!</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>Твой слон занят!</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>Твоя ладья занята!</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>Твой ферзь занят!</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>Эта фигура закрывает твоего короля от удара. Попробуй другой ход.</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>Этой фигуре пока тесно.</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>Все клетки, куда мог бы прыгнуть твой конь, заняты. Попробуй другую фигуру.</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>Ей мешают другие фигуры. Сначала пойди одной из них.</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>Трогаешь — ходи!</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>Эта фигура поднята первой, значит, ей и ходить.</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Точно так?</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>У тебя нет карточки этой фигуры.</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>Ходи фигурой, которая есть на твоих карточках.</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>Это не твоя фигура.</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>Подожди, пока походит другая команда.</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>Сейчас ходят фигуры в рамках.</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>Этой команде брать нельзя!</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>В этой игре она может только убегать.</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>Королям нельзя стоять рядом!</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>Между ними всегда остаётся одна клетка.</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>Книга правил</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>В твоей семье играют без рокировки.</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>В твоей семье играют с книжной рокировкой.</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>В твоей семье играют без взятия на проходе.</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>Целая партия. Ходите по очереди. Береги своего короля, а чужому поставь мат.</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>Хорошее начало</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>Пойди центральной пешкой, потом выведи коней и слонов.</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>Береги короля</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>Нельзя делать ход, после которого твой король будет под ударом.</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>Мат — это победа</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>Короля никогда не берут. Партия кончается, когда ему не спастись.</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>Первая игра со всеми фигурами. Они ходят как обычно, а побеждает тот, кто возьмёт чужого короля.</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>Королям можно рисковать</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>Король может шагнуть под удар или остаться под ударом. Так что сначала смотри, потом ходи!</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>Поймай его и победи</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>Само ничего не случится. Нужно заметить, что короля можно взять, и сделать этот ход.</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>Когда можно сделать рокировку?</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>Когда король и ладья ещё не ходили, король не под ударом, а все клетки между ними пусты и безопасны.</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>Когда король и ладья ещё не ходили, между ними пусто, а король не под ударом ни в начале, ни в середине, ни в конце пути.</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>Пока нельзя: в твоей семье играют без рокировки. Взрослые могут её включить.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>О чём часто спрашивают дети и взрослые.</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>Когда начинать?</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>Многим детям лет с четырёх нравится играть одной фигурой, а с шести-семи — целые партии. Заканчивайте, пока ещё весело.</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>Мат или пат?</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>Если ходов нет, посмотри на короля. Он под ударом? Это мат. Если нет, как здесь, это пат: ничья.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Шах</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>Если на короля напали, это шах. Сразу спасай его: возьми того, кто нападает, закройся или уйди.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>Слон берёт ладью, которая поставила шах.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Закрыться</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>Слон встаёт между ними. От шаха конём закрыться нельзя.</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>Король уходит на безопасную клетку.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Мат</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>Король под шахом, и никакой ход его не спасёт. Кто ставит мат, тот побеждает.</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>Ферзь и король</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Две ладьи</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>Одна ладья ставит шах, а другая сторожит выход.</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>Последний ряд</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>Королю мешают его же пешки.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Пат</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>Сейчас твой ход, шаха нет, но ни одна твоя фигура не может пойти. Это ничья: никто не побеждает.</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>Заперт, но цел</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>Оставь ему клетку</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>Когда выигрываешь, оставляй чужому королю ход, пока не сможешь поставить мат.</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>Другие ничьи</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>При ничьей никто не выигрывает и не проигрывает. О ней можно договориться, а есть и ещё три случая.</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>Слишком мало фигур</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>В обычных шахматах король с одним слоном или конём не может победить одинокого короля.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>Если позиция повторилась три раза, можно потребовать ничью. На пятый раз партия кончается.</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>Пятьдесят тихих ходов</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>Если каждый сделал 50 ходов без взятий и ходов пешками, можно потребовать ничью. После 75 партия кончается.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>У каждого игрока в правом углу светлая клетка, а каждый ферзь стоит на своём цвете. Начинают белые, дальше ходят по очереди.</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>Светлая — справа</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>Поверни доску так, чтобы в углу у правой руки была светлая клетка.</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>Пешки впереди</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>Впереди в ряд стоят восемь пешек. Можно начинать!</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Цена: %n очко</numerusform>
            <numerusform>Цена: %n очка</numerusform>
            <numerusform>Цена: %n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>Цена: вся партия</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>Пешка идёт на одну клетку вперёд, а первым ходом можно и на две. Берёт она на одну клетку вперёд наискосок.</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>Пешка ходит прямо. Назад она не ходит никогда.</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>Два шага в начале</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>Самым первым ходом она может сделать два шага, если обе клетки пусты.</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>Берёт наискосок</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>Того, кто стоит прямо перед ней, она взять не может.</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>Конь прыгает буквой «Г»: две клетки прямо и одна вбок. Он перескакивает через другие фигуры.</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>Две, потом одна</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>После каждого прыжка он встаёт на клетку другого цвета.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Через головы</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>Другие фигуры прыгать не умеют. Конь берёт только там, куда приземляется.</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>Слон ходит наискосок, пока путь свободен.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>От уголка к уголку</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>Всю партию слон ходит по клеткам одного цвета.</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>Без прыжков</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>Перед своей фигурой слон останавливается, а чужую может взять.</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>Ладья ходит по прямой, пока путь свободен.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>По прямой</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>Ладья ходит вперёд, назад, влево или вправо.</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>Перед своей фигурой ладья останавливается, а чужую может взять.</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>Ферзь ходит по прямой или наискосок, пока путь свободен.</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>Восемь дорог</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>Он ходит и как ладья, и как слон. Сильнее фигуры нет.</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>Перед своей фигурой ферзь останавливается, а чужую может взять.</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>Король делает один шаг в любую сторону. Береги его: потеряешь короля — проиграешь партию.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Один шаг</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>Он не спешит, но может взять фигуру, которая стоит рядом.</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>Подальше от опасности</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>В обычных шахматах ему нельзя вставать на клетку, на которую нападает другая команда.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Взятие</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>Пойди на клетку с чужой фигурой и убери эту фигуру с доски. Свои фигуры брать нельзя.</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>Заметь</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>Ладья может дойти до коня. Брать можно, но не обязательно.</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>Займи его место</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>Конь уходит с доски, а ладья остаётся на его клетке.</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>А защита есть?</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>Здесь пешка может взять в ответ. Отдать ладью за коня — значит отдать 5 очков всего за 3.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>В твоей семье играют без рокировки. Король и ладья ходят по отдельности.</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>Один шаг, как всегда</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>При рокировке король и ладья ходят вместе. Взрослые могут включить её, когда придёт время.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>Король идёт на две клетки к ладье, а она через него перепрыгивает. Так можно, если они ещё не ходили, король не под ударом, а все клетки между ними пусты и безопасны.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>Король идёт на две клетки к ладье, а она через него перепрыгивает. Так можно, если они ещё не ходили, между ними пусто, а король не под ударом ни в начале, ни в середине, ни в конце пути.</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>Два шага</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>Сначала передвинь короля. Рокировку делают в любую сторону, один раз за партию.</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>Ладья перепрыгивает</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>Она встаёт рядом с королём. Всё это — один ход.</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>Книжная рокировка</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>В твоей семье безопасной должна быть даже та клетка, которую проходит только ладья.</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>Только не под ударом</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>Рокировку нельзя делать из-под удара, через клетку под ударом или под удар.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>Пешка, которая дошла до последнего ряда, становится ферзём, ладьёй, слоном или конём. Выбирать тебе!</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>Последний шаг</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>Эта пешка прошла через всю доску.</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>Новый ферзь</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>Чаще всего выбирают ферзя. Это можно, даже если твой первый ферзь ещё на доске.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Взятие на проходе</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>В твоей семье играют без взятия на проходе. Пешка не может взять пешку, которая стоит сбоку.</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>Просто иди дальше</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>Взятие на проходе — особый ход, когда пешка берёт пешку. Взрослые могут включить его, когда придёт время.</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>Если чужая пешка шагнула на две клетки и встала сбоку от твоей, её можно взять, будто она шагнула на одну. Делать это надо сразу.</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>Бегом мимо</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>Попалась на проходе</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>Прочь с доски</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>Ходить некому</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>Защита от мата</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>Перед ходом подумай, чего хочет другая команда. Если она грозит матом, защити клетку, загороди путь или освободи место королю.</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>Детский мат</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>Ферзь и слон вместе нападают на пешку, которую защищает только король.</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>Загороди путь</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>Один шажок пешки спасает от мата, да ещё и прогоняет ферзя.</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>Открой форточку</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>Пешка шагает вперёд, чтобы король мог уйти с последнего ряда.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Лесенка</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>Две ладьи шагают по доске, как ноги по лесенке. Одна сторожит ряд, а другая ставит шах на следующем.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>Держи обе ладьи подальше от короля, чтобы он не мог их взять.</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>На краю доски королю больше некуда отступать.</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>Мат ферзём</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>В одиночку ферзю мат не поставить. Он запирает чужого короля у края, а потом на помощь приходит свой король.</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>Запри его</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>Оставь ему две клетки для прогулки, а то будет пат.</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>Мат ладьёй</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>Ладья и король вместе оттесняют чужого короля к краю. Когда короли стоят друг напротив друга, ладья ставит шах.</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>Ладья ждёт, пока короли встанут друг напротив друга. И тогда — мат!</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>Ладья ставит шах, а её король сторожит выход.</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>Знаменитые маты</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>Некоторые маты встречаются снова и снова. Запомни, как они выглядят, и ты заметишь их в своих партиях.</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>Спёртый мат</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>Друзья обступили короля со всех сторон, и тут прыгает конь.</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>Ферзь и помощник</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>Ферзь стоит вплотную к королю, а друг защищает ферзя.</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>Квадрат пешки</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>Догонит ли король бегущую пешку? Представь большой квадрат от пешки до края доски. Если король может в него шагнуть, то догонит!</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Как раз вовремя</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>Король может шагнуть в квадрат пешки.</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Слишком далеко</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>Король на шаг дальше — и пешка становится ферзём.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Напротив</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>Королям нельзя стоять рядом. Встань напротив, через одну клетку, и чужому королю придётся уступить дорогу. Это называется оппозиция.</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>Встань напротив</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>Пройди мимо</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>Он в одну сторону, а ты — в другую.</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>Что нужно для игры</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>Два игрока, доска и 32 фигуры. У одного игрока белая команда, у другого — чёрная.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>На ней 64 клетки, светлые и тёмные: восемь рядов по восемь.</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Две команды</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>В каждой король, ферзь, две ладьи, два слона, два коня и восемь пешек.</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>Куда угодно за два хода</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>На пустой доске ладья доберётся до любой клетки самое большее за два хода.</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>Нет запасного ферзя?</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>Дома на деревянной доске поставь перевёрнутую ладью. На турнире попроси настоящего ферзя.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Как начать партию</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>Разбуди всю команду! Займи центр, выведи коней и слонов, каждого одним ходом, а ферзь пусть подождёт.</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>Займи центр</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>С этих четырёх клеток твои фигуры достают дальше всего.</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>Все на выход</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>Кони и слоны выходят раньше ферзя.</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>Нападение и защита</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>Прежде чем брать, сосчитай своих нападающих и чужих защитников. Если твоих больше, последнее взятие будет за тобой.</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>Двое на одного</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Двое на двое</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>Вилка — это когда одна фигура нападает сразу на две. Убежать успеет только одна, а другую ты возьмёшь.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Сразу на двоих</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>Конь нападает сразу на короля и ладью. Королю надо уходить, и ладья пропадает.</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>Вилку делают все</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>Даже маленькая пешка может напасть на две большие фигуры.</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>Фигура, которая закрывает своего короля, связана. Отойти она не может, и поймать её легко.</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>Ни с места</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>Слон связывает ладью: за ней стоит король. Ладье не убежать.</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>Напади ещё раз</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>Конь связан, и пешка подходит, чтобы его выиграть.</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Сквозной удар</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>Сквозной удар — это нападение на важную фигуру, за которой стоит другая. Важная отходит, а ты берёшь ту, что за ней.</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>Главный впереди</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>Король под шахом, а за ним стоит его ферзь.</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>Король отошёл, и путь свободен.</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Открытое нападение</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>Одна фигура отходит, а та, что стояла за ней, нападает. Сюрприз! Так можно напасть дважды за один ход.</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>В засаде</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>Сюрприз!</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>Слон ставит шах и открывает дорогу ладье. Королю надо спасаться, и ферзь пропадает.</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>Убери защитника</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>Хочешь взять фигуру, а её защищают? Сначала возьми защитника. Тогда её некому будет беречь.</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>Найди защитника</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>Ладья нападает на слона, но его защищает конь.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Разворот доски</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>Игра на равных для сильного игрока и игрока послабее. У того, кто слабее, до четырёх жетонов, и каждый меняет команды местами.</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>Сильно отстаёшь?</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>В свою очередь можно вместо хода потратить жетон.</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>Разворот!</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>Теперь у тебя другая команда, а ходит твой друг. Выигрывает тот, у кого в конце победившая команда.</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>Карточки фигур</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>Тот, кто сильнее, держит пять карточек, три или одну и ходит фигурой с карточки. В игре на удачу карточки есть у обоих.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Сыграй карточку</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>С карточкой коня ходи любым конём, а потом тяни новую. Для рокировки нужна карточка короля.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Тяни ещё</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>Если фигуры с карточки уже нет или ей некуда ходить, ты получаешь другую карточку.</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>В опасности</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>Когда на твоего короля напали, карточка не нужна. Помочь ему может любая фигура.</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>Одинокий король не может взять ферзя: того защищает свой король.</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>Сейчас его ход. На короля не напали, но все клетки вокруг него под ударом.</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>У короля есть ещё пешка, но путь ей закрыт. Значит, это тоже пат.</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>Теперь его ход, а вперёд ему нельзя.</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>Два игрока, доска и 32 фигуры. У одного Медовая команда, у другого — Сливовая.</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>У каждого игрока в правом углу светлая клетка. Первой ходит Медовая команда, а дальше — по очереди.</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>По углам встают ладьи, потом кони, потом слоны. Светлый ферзь занимает светлую клетку.</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>Чужая пешка делает два шага и встаёт рядом с твоей.</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>Сразу же, следующим ходом, твоя пешка идёт на пропущенную клетку.</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>Чужая пешка взята. Так умеют только пешки.</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>Ты берёшь, соперник берёт в ответ, а последнее взятие — твоё.</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>Здесь последним возьмёт соперник. Сначала подведи ещё одну фигуру.</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>Слон стоит между ладьёй и чужим ферзём.</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>Конь защищает слона. Разменяй коня, и слон останется без защиты.</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>Запиши партию</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>Запиши букву фигуры, а потом клетку, куда она встала. Для пешки хватит одной клетки. Рокировку пишут двумя или тремя кружками.</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>Какая фигура?</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>На эту клетку могут пойти оба коня. Поэтому добавь букву линии, с которой идёт твой.</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>Маленькие знаки</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>Крестик означает взятие. Плюс в конце означает шах, а решётка — мат.</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>Закончи дебют</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>Дебют, то есть начало партии, закончен, когда кони и слоны вышли, король в безопасности, а ладьи видят друг друга.</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>Шаг ферзя</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>Хватит одного шажка. Теперь между ладьями никого нет.</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>Ладьи в центр</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>Центральные линии часто открываются первыми. Пусть там уже ждёт ладья.</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Составь план</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>Нечего брать? Найди самую ленивую фигуру, выбери ей клетку получше и продумай путь. В конце партии пускай в дело и короля.</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>Домик для коня</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>Твоя пешка защищает эту клетку, а чужие пешки никогда на неё не нападут.</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>Дорога для ладьи</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>На открытой линии нет пешек. Иди по ней до ряда, где вначале стояли чужие пешки.</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Проходная пешка</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>Пешка проходная, если по пути её не загородит и не возьмёт ни одна чужая пешка. Свою веди вперёд, а чужую останавливай!</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>Путь свободен</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>Впереди нет чужих пешек: ни на её линии, ни на соседних.</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>Ладья — позади</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>Сзади ладья защищает пешку на каждом шагу.</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Ключевые клетки</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>Когда у тебя одна пешка против одинокого короля, твой король идёт впереди. С ключевой клетки он проведёт пешку до конца.</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>На два ряда впереди</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>У пешки на твоей половине три ключевые клетки. С крайней пешкой всё иначе: часто выходит только ничья.</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>Не пускай его</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>Когда защищаешься, встань напротив чужого короля. Тогда он не шагнёт на ключевую клетку.</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>Спасительная ничья</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>Проигрываешь? Не спеши сдаваться! Ничья лучше поражения, и для неё есть три приёма.</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Вечный шах</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>Ферзь ставит шах то с одной клетки, то с другой, и королю не спрятаться.</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>Хитрость с патом</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>Твоему королю некуда ходить. Заставь соперника взять твою последнюю фигуру, и будет пат.</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>Возьми последнюю пешку</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>Бери пешку, а не коня. Король с одним конём мат не поставит.</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>Заметь угрозу</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>После каждого хода спрашивай: чем он грозит? Сначала посмотри на своего короля, а потом на другие фигуры.</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>Фигура, которая пошла</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>На кого она теперь нападает? Эта пешка охотится за слоном.</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>Фигура за ней</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>А ещё ход может открыть линию. Конь отпрыгнул, и слон нападает на ладью.</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>Защищайся</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>У соперника те же приёмы, что и у тебя. Заметь такой на ход раньше, и успеешь помешать.</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Помешай вилке</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>Конь хочет сделать вилку королю и ладье. Король шагает вперёд и защищает клетку.</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>Уйди из связки</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>Уведи короля с линии, пока на связанного коня не напала пешка.</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>Защити клетку, загороди дорогу или открой королю форточку, как эта пешка.</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Поймай фигуру</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>Если у фигуры нет безопасной клетки, она в ловушке. Проверь все выходы и напади на неё фигурой поменьше.</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>Конь на краю</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>Слон стережёт все клетки, куда может прыгнуть конь. Остальное сделает пешка.</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>Жадный слон</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>Он взял пешку в углу, и дверца захлопнулась. А вот и король идёт!</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>Отвлеки защитника</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>Защитник не может быть в двух местах сразу. Заставь его взять что-то другое и забери то, что он защищал.</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>Предложи приманку</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>Чужая ладья защищает ферзя. После этого шаха ей придётся брать.</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>Забери приз</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>Защитник ушёл с поста. Ты отдаёшь ладью, а получаешь ферзя.</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Двойной шах</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>Одна фигура ставит шах и открывает второй. Обе не взять и от обеих не закрыться, поэтому королю надо уходить.</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Приготовься</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>Конь стоит между ладьёй и чужим королём и может отпрыгнуть с шахом.</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>Два шаха сразу</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>Если взять коня, останется шах от ладьи. Королю некуда идти, значит, это мат.</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Проме­жуточный ход</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>Не обязательно сразу брать в ответ. Сначала поищи шах: от него придётся спасаться, а твоё взятие подождёт.</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>Не спеши</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>Твоего ферзя только что взяли. Но сначала твой конь выигрывает слона с шахом.</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>Теперь бери</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>Королю пришлось уйти, поэтому чужой ферзь всё ещё на месте.</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>Жертва</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>Жертва — это когда отдаёшь фигуру, чтобы получить что-то получше. Сначала просчитай всё до конца!</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>Подарок</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>Ферзь ставит шах, и чужой ладье приходится его взять.</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>Награда</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>Твоя ладья берёт в ответ, и это мат. Он дороже любого ферзя.</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>Шахматы на одной странице</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>Бланк партии</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
</context>
<context>
    <name>SetupRemarks</name>
    <message>
        <source>Where is the king?</source>
        <translation>Где же король?</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>Для этой игры на доске нужен белый король.</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>Для этой игры на доске нужен чёрный король.</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>Сколько королей!</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>Белый король может быть только один.</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>Чёрный король может быть только один.</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>Короли остаются дома</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>В этой игре нет королей, поэтому белого короля надо убрать.</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>В этой игре нет королей, поэтому чёрного короля надо убрать.</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>Ну и толпа!</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>Белых фигур может быть не больше шестнадцати.</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>Чёрных фигур может быть не больше шестнадцати.</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>Сколько пешек!</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>Белых пешек может быть не больше восьми.</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>Чёрных пешек может быть не больше восьми.</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>Пешка заблудилась!</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>Белая пешка не может начинать игру на первом или последнем ряду.</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>Чёрная пешка не может начинать игру на первом или последнем ряду.</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>Этому королю нужен ход!</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>Белый король под шахом, поэтому начинать должны белые.</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>Чёрный король под шахом, поэтому начинать должны чёрные.</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>Кто хочет играть?</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>На доске пока нет фигур.</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>Эта партия уже закончилась</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>Это мат. Дай королю путь к спасению.</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>Это пат: у тех, кто начинает, нет ходов. Освободи королю место.</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>С такими фигурами никто не поставит мат. Добавь ферзя, ладью или пешку.</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>Пешка стоит на последнем ряду, а это уже победа. Отодвинь её немного назад.</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>У одной стороны нет фигур. Дай фигуры обеим.</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>У тех, кто начинает, нет ходов. Добавь фигуру или освободи место.</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>Команде «%1» нужен король на доске.</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>У команды «%1» может быть только один король.</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>В этой игре нет королей, так что короля команды «%1» нужно убрать.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>У команды «%1» может быть не больше шестнадцати фигур.</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>У команды «%1» может быть не больше восьми пешек.</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>Пешка команды «%1» не может начинать игру на первом или последнем ряду.</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>Королю команды «%1» шах, поэтому она должна ходить первой.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>Поделиться партией</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>PGN и FEN можно открыть в других шахматных программах.</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>Экспорт партии (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Сохранить картинку</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>Копировать партию (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>Партия скопирована, её можно вставить.</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>Копировать позицию (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>Позиция скопирована, её можно вставить.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>Собираем партии…</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>Сохранено!</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>Файл находится здесь: %1.</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>Не удалось сохранить</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>Rookling не может записать данные в %1. Возможно, диск заполнен или защищён от записи. Попробуйте другую папку.</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>Экспорт в PGN</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>Шахматные партии (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>Ты можешь сохранить картинку с доской. Остальное — для взрослых.</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>Партий слишком много для одного файла, поэтому они сохранены в нескольких:</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>длинная рокировка</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>короткая рокировка</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1 берёт на %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1 на %2</translation>
    </message>
    <message>
        <source>check</source>
        <translation>шах</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>мат</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>пешка</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>конь</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>слон</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ладья</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>ферзь</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>%1 получает новую наклейку!</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>%1 получает новые наклейки!</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>Эта наклейка — твоя награда!</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>У тебя %1 из %2.</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>Сначала попроси взрослого включить этот ход.</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>Партия с твоей расстановкой не считается.</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>Погоня за одиноким королём и партия с твоей расстановкой не считаются.</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>Они в твоём замке.</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>В придачу к этой наклейке — шляпа для твоей картинки.</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>В придачу к этой наклейке — новая доска для игры.</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>Лучше был ход %1.</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>%1: лучший ход — %2.</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>Силы примерно равны.</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>%1 впереди.</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>Был ход: %1.</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>Нарисуй первый ход стрелкой или запиши его на строчке.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>Ответы — на следующей странице.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Ответы: %1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>Стрелка показывает первый ход. В длинных ответах стороны ходят по очереди, каждый ход — с новой строки.</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>Тоже верно:</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>Есть и другие.</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>Ответы — на последних страницах.</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>Единственного решения здесь нет. Доиграй позицию на доске.</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>Что отвечает %1?</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Сделать этот ход</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>Ход, например e5 или g8-f6</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>Открыть ответ</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>Шахматные файлы (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>Соперник сдаётся</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>Ничья по согласию</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>Передвиньте фигуру на этой доске, введите ход или вставьте сообщение целиком.</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>Файл отсутствует или заблокирован, либо это папка.</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>О Rookling</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Взрослым</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Это Rookling %1 — свободная программа под лицензией MIT. Она создана на Qt %2.</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>Она работает без интернета, учётной записи, рекламы и слежки.</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>В одном файле — все игроки, звёзды, партии и настройки. Храните его в надёжном месте или перенесите на другой компьютер.</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>Резервная копия заменит все данные. Сначала Rookling проверит её и спросит вас, а прежние данные сохранит.</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Выбрать копию</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Отменить последнее восстановление</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>Где хранятся данные</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>Резервные копии Rookling (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>Резервная копия не сохранена</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>Не удалось скопировать файлов: %1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>Резервная копия сохранена</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>Сохранение копии…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Проверка копии…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Восстановить из этой копии?</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Дата создания: %1</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>Она заменит нынешних игроков, звёзды, партии и настройки. Их копия будет сохранена.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>Да, восстановить</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Восстановление из копии…</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Ничего не изменилось</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Игроков: %1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Партий: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>Не удаётся открыть файл. Возможно, он заблокирован или его диск отключён.</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>Резервная копия не может быть больше %1 МиБ.</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>Этот файл не является резервной копией Rookling.</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>Эта копия создана в более новой версии Rookling. Чтобы восстановить данные, обновите Rookling.</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>В этой копии не хватает конца. Попробуйте скопировать файл ещё раз.</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>Эта копия была повреждена или изменена после создания.</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>В этой копии есть файл, которого не должно быть в папке Rookling.</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>Rookling не может записать сюда данные. Возможно, диск заполнен или защищён от записи.</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>Операция была прервана.</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>Наборов домашних заданий: %1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>Вернуть всё как было до последнего восстановления?</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>В ней нет кода для взрослых, поэтому ваш код будет отключён.</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>В ней свой код для взрослых. Он понадобится, чтобы вернуться на эту страницу.</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>Твоя корзинка</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>Предметов в ней: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>Перед партией</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>Нажми на зелёную кнопку, чтобы играть.</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>Корзина</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Корзина пуста.</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>Вернуть всё</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>Очистить корзину</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>Дата удаления: %1</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>Показать более старые</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>Для этого игрока нет места</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>В семье может быть до восьми игроков. Сначала удалите кого-нибудь другого.</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>Очистить корзину?</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>Всё, что в ней лежит, исчезнет навсегда.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>Да, очистить</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>Удалённые партии, домашние задания и игроки хранятся здесь, пока вы не очистите корзину.</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>Здесь же хранится партия в том виде, какой она была до отмены её окончания или многих ходов кнопкой «Ой!».</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>Шахматная доска</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>Клавиши со стрелками выбирают клетку. Enter поднимает и ставит фигуру.</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>Нажми на эту клетку.</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>Перетащи фигуру, вот так.</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>Или нажми на фигуру, а потом туда, куда ей идти.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>Фигура поставлена на место.</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>С ходом %1 у белых что-то не так</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>С ходом %1 у чёрных что-то не так</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>На доске: %1.</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>Открыть партию до этого места</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>Партию можно открыть до этого места.</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>Партия уже была окончена.</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>Ни одна фигура на доске не подходит для этого хода.</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>Нажми на партию, чтобы её посмотреть.</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>Нет, играть дальше</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>Мой замок</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>Наклеек: %1 из %2.</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>Мой замок</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>Это твой замок! Нажимай на друзей и приклеивай наклейки.</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Предыдущие наклейки</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Ещё наклейки</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>Посылка</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>Пришла посылка! Нажми на неё и выполни одно задание, чтобы её открыть.</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>Смотри, что там было!</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>Наклейки печатаются в цвете. На каждом пустом месте написано, как получить его наклейку.</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>Твоя посылка готова. Нажми на неё!</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>Можно двигать клавишами со стрелками.</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>Сохранить картинку</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>Твой самый первый мат, %1!</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>Твоя первая победа в игре «%2», %1!</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>Посмотри на короля!</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>На него напали, а забор показывает, что выхода нет.</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>«Ох, мои тапочки! Сдаюсь!»</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>Король машет флагом. Это мат!</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>Вот твоя корона. Позови взрослых и покажи им!</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>Все пришли тебя поздравить.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>Собрано звёзд: %L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>Всё пройдено! Куда отправимся дальше?</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>Отдельные настройки</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Имя и картинка</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Имя (по желанию)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>На главном экране</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Выберите картинку</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Удалить игрока «%1»?</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>Настройки, наклейки и звёзды игрока попадут в корзину, откуда их можно вернуть. Сохранённые партии останутся.</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>Оставить игрока</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>Да, удалить</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>У новичка плиток становится больше по ходу путешествия. Одна остаётся всегда.</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>Партии в этом файле</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выберите партию</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Добавить все</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>Добавить все эти партии в «Мои партии».</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>Партий в этом тексте: %1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>Партий в файле %1: %2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>Не читаются: %L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>Перейти к следующей партии, которую не удаётся прочитать.</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Эту партию не удаётся прочитать</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>Вот новые партии. Нажми на любую, чтобы её посмотреть.</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>Сохраняем партии…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>Сколько времени?</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>У кого кончится время, тот проиграл.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Каждому своё</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>Выберите часы для каждого, а потом нажмите на галочку.</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>Твоя пешка дошла!</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>На последнем ряду она становится новой фигурой. Выбери, какой.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Ещё подумаю</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Хожу так</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>Часы отдыхают.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>Продолжай, когда захочешь.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Объявить ничью</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Разбор</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>Раньше короля можно было взять %n раз.</numerusform>
            <numerusform>Раньше короля можно было взять %n раза.</numerusform>
            <numerusform>Раньше короля можно было взять %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>Тебе по силам новый соперник — %1!</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>%1 зовёт тебя играть. Сыграем?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>Мы смотрим прошлые ходы.</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>Партия останется как есть.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Уже не надо</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Потратить жетон</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>Слишком много неверных кодов. Подождите минуту, пожалуйста.</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>Введите свой код.</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>Посмотреть ходы ещё раз.</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>Смотри!</translation>
    </message>
</context>
<context>
    <name>rookling::DiagramView</name>
    <message>
        <source>Diagram: %1</source>
        <translation>Диаграмма: %1</translation>
    </message>
    <message>
        <source>An empty board.</source>
        <translation>Пустая доска.</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>На доске: %1.</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>Расставить позицию</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>Клавиша Delete убирает фигуру.</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>Поменять, кто ходит первым.</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>Выбрать правила.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>По местам</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>Поставить все фигуры на начальные места.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, пусто</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>Придумай свою позицию!</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>Перетаскивай фигуры на доску или с доски. Потом нажми «Играть».</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>Взрослый может дать эту позицию ребёнку как задачу.</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>Ходят %1</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>Покажи как</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>Я справлюсь</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>Ты далеко впереди!</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>Показать тебе, как поймать короля?</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>Эта партия стала очень трудной.</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>Можно поменяться сторонами и играть за большую команду, начать заново или играть дальше.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Поменяться</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>Начать это задание сначала.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>Показать, куда смотреть, а потом — что делать.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Потом</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Оставить это задание на потом.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Если не получается, нажми на лампочку.</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Легче</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>Хочу задачи полегче.</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Труднее</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>Хочу задачи потруднее.</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>Rookling открывает файлы по одному, поэтому выбран первый.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Нечего вставить</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Сначала скопируйте партию (PGN) или позицию (FEN).</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Читаем партии…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>Не удаётся открыть этот текст</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>Не удаётся открыть %1</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>Файл отсутствует или заблокирован, либо это папка.</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>Открыть шахматный файл</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>Пропущено задач, которые не удалось прочитать: %L1.</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>Готовим задачи…</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>Этот файл слишком велик для одного набора. Взято задач: %L1. Пропущено: %L2, начиная с номера %L3 в файле.</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>Задачи, которые встречаются в файле несколько раз, взяты по одному разу. Пропущено повторов: %L1.</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>Это домашнее задание уже есть</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>Оно называется «%1». В этой копии те же задачи, но с другим текстом.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>Заменить домашнее задание может только взрослый. Старый набор попадёт в корзину.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>Шахматные файлы (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>Задачи не найдены</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>В этой таблице нет таких задач.</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>Я только начинаю</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Пока не умею</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>Если не знаешь как, нажми на маленькую пешку.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Хорошая попытка!</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>Мы научимся этому вместе.</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>Сохранённые партии</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>Клавиши со стрелками выбирают партию. Enter показывает, что с ней можно сделать.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>Выбрать, чьи партии показать.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Избранное</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>Расставить фигуры на доске и играть из этой позиции.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>Открыть файл PGN или FEN.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>Открыть скопированную партию или позицию.</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Экспорт всех</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>Партия удалена.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Избранное</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>Чьи партии показать?</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>Или введи любое имя и нажми Enter</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>Партия удалена. Её ещё можно вернуть.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Партия снова на месте.</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>Таких партий здесь пока нет.</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>Все твои партии будут ждать тебя здесь.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Просматриваем твои партии…</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>Это твои партии. Нажми на любую, чтобы доиграть её или посмотреть ещё раз.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>Это не твоя партия, поэтому её можно только посмотреть.</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>Чьи?</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Бланк партии</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>Записать партию, сыгранную на настоящей доске.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Анализ</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>Проверка для взрослых</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>Спрашивать код</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>Ребёнок, который умеет читать, ответит на обычный вопрос, но ваших четырёх цифр не знает. Что делать, если вы их забудете, написано в руководстве.</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>Код для взрослых</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>Придумайте четыре цифры.</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>Цифры не совпали. Придумайте четыре цифры.</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>Введите те же цифры ещё раз.</translation>
    </message>
</context>
<context>
    <name>rookling::GateSheet</name>
    <message>
        <source>For grown-ups</source>
        <translation>Для взрослых</translation>
    </message>
    <message>
        <source>Ask the question in this language.</source>
        <translation>Задать вопрос на этом языке.</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>один</translation>
    </message>
    <message>
        <source>two</source>
        <translation>два</translation>
    </message>
    <message>
        <source>three</source>
        <translation>три</translation>
    </message>
    <message>
        <source>four</source>
        <translation>четыре</translation>
    </message>
    <message>
        <source>five</source>
        <translation>пять</translation>
    </message>
    <message>
        <source>six</source>
        <translation>шесть</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>семь</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>восемь</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>девять</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>Введите эти числа: %1, %2, %3, %4.</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>На сегодня с шахматами всё, %1. До завтра!</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>Партия сохранена.</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>До завтра</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Взрослым</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>Пока-пока</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Ещё время</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>Нажми на ладошку, которая машет, чтобы попрощаться.</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>%1, у тебя ещё есть время. Нажми на домик.</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>Сколько времени добавить сегодня?</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 минут</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 минут</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 минут</translation>
    </message>
</context>
<context>
    <name>rookling::GrownUpsPage</name>
    <message>
        <source>Grown-ups</source>
        <translation>Взрослым</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>Изменения сохраняются сразу.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Дети</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>Данные</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>Все дети</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>Нажми сюда: %1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>В какой руке, %1?</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>В левой</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>В правой</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>В каждой руке спрятана пешка одной из команд. Нажми на руку и узнай свою команду.</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>В этой партии остаются другие правила из-за уже сделанных ходов или из-за другого игрока.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Вернуться к партии</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>%1: помощь</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Позови, пожалуйста, взрослого.</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Главный экран</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>Выбрать, кто играет.</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Взрослым</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Доска и фигуры</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>Привет, %1!</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>Сыграем?</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>Твоя партия ждёт.</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>Следующая станция: %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>Нажми сюда, чтобы продолжить путешествие.</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>Ты и %1</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>С возвращением, %1!</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>В твоём замке тебя что-то ждёт!</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>Я рада снова тебя видеть.</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>Мы добрались до станции «%1».</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Решено: %L1 из %L2</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>Вот твоё домашнее задание. Нажми на портфель, и он откроется.</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>Эти задачи для тебя. Нажми на доску и попробуй решить.</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>Попробуй эту ещё раз. Звёзд: %L1 из 3</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>Решена. Звёзд: %L1 из 3</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>Ещё не решена.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Взрослым</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkSection</name>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>Файл с задачами от учителя становится набором в разделе «Задачи». Можно также расставить позицию и нажать «Задача», чтобы дать её ребёнку.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расставить позицию</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>%5: решено %L1 из %L2. Ошибок: %L3. Подсказок: %L4.</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>Этот набор никому не задан.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Лист с задачами</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>Задать, посмотреть или экспортировать</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>Картинки не совпали. Вот три новые.</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>Покажи другу эти три картинки.</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>Картинки три раза не совпали, поэтому я закрываю стол.</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>Код из картинок: %1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>Для взрослых: если стол не виден на другом компьютере, введите там этот адрес: %1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>Пусть друг нажмёт «В гости», потом на твой стол, а потом на эти картинки.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>Да, играем</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>%1 хочет с тобой сыграть!</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>Если это твой друг или подруга, нажми на галочку.</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Пригласить снова</translation>
    </message>
</context>
<context>
    <name>rookling::JoinPage</name>
    <message>
        <source>Table of %1</source>
        <translation>Стол: %1</translation>
    </message>
    <message>
        <source>Tap your friend&apos;s table.</source>
        <translation>Нажми на стол своего друга.</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>Я ищу стол твоего друга.</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>Чтобы пригласить тебя, друг должен нажать на ладошку, которая машет.</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>Пока я не вижу ни одного стола.</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>Друг тебя уже пригласил? Тогда позови, пожалуйста, взрослого.</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Ввести адрес</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>Адрес другого компьютера</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>Он указан под тремя картинками на компьютере, с которого приглашают.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>Адрес — это четыре числа через точку, например 192.168.1.20.</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>Твои три картинки</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>Нажми на те же три картинки, что у друга.</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>Посмотри на экран друга и нажми на те же картинки в том же порядке.</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>Верно! Теперь ждём, когда %1 скажет «да».</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>Тук-тук!</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>За этим столом никто не отвечает. Давай поищем ещё раз.</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>Моё путешествие</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>Это твоя дорожка. Нажми на золотой кружок, чтобы идти дальше.</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>В путь</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Решено: %L1 из %L2</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>Звезда этой станции теперь твоя!</translation>
    </message>
</context>
<context>
    <name>rookling::LanguageSection</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Rookling writes and speaks in this language. Your games stay as they are.</source>
        <translation>На этом языке Rookling пишет и говорит. Ваши партии не изменятся.</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>Как на этом компьютере</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>Переводы сделала языковая модель, поэтому некоторые слова могут звучать странно.</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>Скоро заканчиваем</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>Мне уже хочется спать, %1. Поиграем ещё несколько минут, и на сегодня всё.</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>Хорошо</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>Кто был впереди после каждого хода</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>Ещё раз посмотреть, как это делается.</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>Тут непросто! Пойдём туда, где полегче?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Да, пойдём</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Останемся</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>Читаем партии…</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>Партия остаётся как есть</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>Это письмо из другой партии</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>Той партии нет на этом компьютере, и продолжить её по этому письму нельзя.</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>%1 приглашает сыграть по переписке</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>Этой партии ещё нет на этом компьютере. Пусть её сыграют %1 и %2?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>Играть по переписке</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>Чтобы ввести ход, пришедший по почте, нажмите «Ответ» и укажите его там.</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>Текст для отправки</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>По очереди скопируйте картинку и текст и вставьте их в свой мессенджер. Сам Rookling ничего не отправляет.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Копировать картинку</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>Картинка скопирована, её можно вставить.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Копировать текст</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>Текст скопирован, его можно вставить.</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Сохранить картинку</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Позови, пожалуйста, взрослого.</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>%1 может войти без секретных картинок, если разрешит взрослый.</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>%1, нажми на свои три секретные картинки.</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>%1, это не твои картинки. Попробуй ещё раз.</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>Не помню</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>%1 тоже здесь?</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>Эта партия продолжится, когда вы будете здесь вдвоём.</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>Да, мы здесь вдвоём</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>%1 играет с ограничением времени, поэтому игрока меняет взрослый.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>У одного из детей ограничено время, поэтому новых игроков добавляет взрослый.</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>У одного из детей ограничено время, поэтому взрослый подтверждает, кто садится играть.</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>Ограничить время игры</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>Тренер сначала предупреждает, даёт закончить задание или сохраняет партию, а потом прощается.</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>Минут в день</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>Сыграно минут сегодня: %L1.</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>Осталось минут: %L1.</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>Если есть ограничение, проверка для взрослых появляется и тогда, когда этот ребёнок уступает место игроку без секретных картинок.</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>Выберите три картинки по порядку.</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>Секретные картинки</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>С тремя картинками, которых больше никто не знает, этот ребёнок садится играть без проверки для взрослых.</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>Картинки: %1.</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Время игры</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>Смена игрока</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>Один из вас приглашает, а другой идёт в гости.</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Пригласить</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>Открыть стол для друга.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>В гости</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>Найти стол друга.</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>Чтобы пригласить, нажми на ладошку, которая машет. А если друг это уже сделал, нажми на лупу.</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>Нажми сюда, чтобы пригласить друга.</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>Партия останется как есть.</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>%1 здесь. Играем дальше!</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>Может быть, %1 ещё не знает, чем всё закончилось, поэтому я продолжаю искать.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Позови, пожалуйста, взрослого.</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>Игра на двух компьютерах выключена.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>Что ты хочешь сказать?</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>Дадим другу немного времени.</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>Слышать друга</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>Не слышать друга</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Другие игры</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>Игра на двух компьютерах</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>Разрешить игру на двух компьютерах</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>Пока это выключено, Rookling совсем не пользуется сетью.</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Фразы</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>Дети могут отправлять друг другу несколько готовых фраз, например «Хороший ход!».</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Другие сети</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>Присоединиться сможет и компьютер вне вашей сети. Это нужно только школе с несколькими сетями.</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>Мини-игры</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>Это мини-игры, в них всего несколько фигур. Нажми на любую, чтобы сыграть.</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>Какой вид выберем?</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>Сказочная доска</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>Обычная доска</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Персонажи</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>Обычные фигуры</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>Нажми на доску и фигуры, которые тебе нравятся. Когда закончишь, нажми на крестик.</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>Это дают вместе с наклейкой.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>Морская доска</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>Снежная доска</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>Без шляпы</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Праздничный колпак</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Шляпа пирата</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>Шляпа волшебника</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>Стол с рисунком</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>Простой стол</translation>
    </message>
</context>
<context>
    <name>rookling::MainWindow</name>
    <message>
        <source>Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again.</source>
        <translation>Эти файлы заняты другой копией Rookling, и она не отвечает, поэтому здесь ничего не сохранится. Закройте обе и запустите программу снова.</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>Всё восстановлено</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>Прежние данные сохранены в этой папке:</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>Ещё не всё сохранено</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>Возможно, диск заполнен или защищён от записи. Освободите место или сохраните резервную копию на другой диск на странице «Взрослым». Если выйти сейчас, последние партии и звёзды пропадут.</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>Не закрывать</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Позови, пожалуйста, взрослого.</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>Этого хода в партии не было.</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>Это ошибка.</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>Если стол не появляется</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>Оба компьютера должны быть в одной сети. Гостевой Wi-Fi или VPN часто их разделяет.</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>На приглашающем компьютере откройте «Безопасность Windows», затем «Брандмауэр и безопасность сети» и «Разрешить работу с приложением через брандмауэр». Выберите «Изменить параметры», введите пароль администратора и отметьте Rookling для вашего типа сети. Из детской учётной записи это сделать нельзя.</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>На каждом Mac откройте «Системные настройки», затем «Конфиденциальность и безопасность» и «Локальная сеть» и включите Rookling. Если включён брандмауэр, разрешите Rookling и в разделе «Сеть», «Брандмауэр», «Параметры».</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>Если на приглашающем компьютере есть брандмауэр, откройте порты UDP и TCP с 28764 по 28767.</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>Помощь для взрослых</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>Сейчас Rookling не может сохранять данные в %1. Возможно, диск заполнен или защищён от записи. Можно играть дальше: сохранение возобновится при первой возможности.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>Файл %1 создан в более новой версии Rookling. Он останется нетронутым, пока вы не обновите программу.</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>Некоторые файлы в %1 созданы в более новой версии Rookling. Они останутся нетронутыми, пока вы не обновите программу.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>Сейчас не удаётся прочитать файл %1. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>Сейчас не удаётся прочитать некоторые файлы в %1. Они оставлены без изменений.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>Файл игрока (%1) был повреждён или пропал, а исправной копии не нашлось. Ограничение времени, время игры, путешествие, помощь и переключатели этого игрока потеряны. Проверьте их в разделе «Взрослым».</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Один из файлов игрока (%1) был повреждён или пропал, поэтому восстановлена последняя исправная копия.</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>Файл %1 был повреждён или пропал, поэтому восстановлена последняя исправная копия.</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>Звёзды игрока (%1) за уроки и задачи потеряны. Их файл был повреждён, а исправной копии не нашлось.</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Сохранённая партия потеряна. Её файл был повреждён, поэтому он отложен отдельно: %1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Несколько сохранённых партий потеряны. Их файлы были повреждены, поэтому они отложены в %1.</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Домашнее задание потеряно. Его файл был повреждён, поэтому он отложен отдельно: %1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Несколько домашних заданий потеряны. Их файлы были повреждены, поэтому они отложены в %1.</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>Один объект из корзины потерян. Его файл был повреждён, поэтому он отложен отдельно: %1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>Несколько объектов из корзины потеряны. Их файлы были повреждены, поэтому они отложены в %1.</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>Другая программа создала в %1 копии файлов Rookling, например %2. Rookling их не трогает и не использует.</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>Файл настроек был повреждён, а исправной копии не нашлось. Код для взрослых и настройки языка, экрана и звука потеряны. Задайте их снова в разделе «Взрослым».</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>Кто с тобой играет?</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>%1 ждёт тебя: нажми на большую картинку. Или выбери друга в ряду внизу.</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>Кто-то рядом</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>Если рядом с тобой кто-то сидит, нажми на стол.</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>Нажми сюда, и с тобой сыграет %1.</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>Значок этого друга уже твой.</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>Кто рядом с тобой?</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>Гость может выбрать любую картинку.</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Просто играть</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>Нажми на картинку этого игрока. Или нажми на зелёную кнопку, чтобы просто играть.</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>На другом компьютере</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>Далеко</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>Играть по переписке с помощью взрослого.</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>Если у друга тоже есть компьютер, нажми на два экрана.</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>Партию по переписке начинает взрослый.</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Позови, пожалуйста, взрослого.</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>Кто сейчас далеко?</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>После каждого хода вы отправляете картинку и короткий текст через свой мессенджер. Сопернику Rookling не нужен.</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>Имя, например Бабушка</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Имя соперника</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>%1 играет белыми</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>%1 играет чёрными</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>Что хочешь сделать?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>Доска и фигуры</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>Включить звуки</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>Выключить звуки</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>Спросим, хочет ли %1 ничью?</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>При ничьей никто не выигрывает и не проигрывает.</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>Да, ничья</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>Можно играть дальше, начать заново, закончить партию или поменять вид и звуки.</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>Пересядем?</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Поменяться</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>Другой соперник</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>Кто хочет отменить ход?</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>Цвета, часы и фора</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>Пересесть</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>Развернём доску?</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>Потратить жетон</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>Потом</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>Оставить это задание на потом.</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>Нажми на зелёную кнопку, чтобы увидеть ходы.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>Доиграй партию! С тобой сыграет %1.</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>Вот мы и посмотрели всю партию.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>Твой ход, %1.</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>Если не получается, нажми на лампочку.</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>Ждём, что ответит %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>Праздновать</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1 сдаётся</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>Перейти на главный экран. Партия сохранится.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>Отменить последний ход.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>Снова сделать отменённый ход.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>Показать, какой фигурой пойти, а потом и сам ход.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>Повернуть доску другой стороной.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Сказать</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>Сказать что-нибудь другу.</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>Начать заново, закончить партию или изменить вид.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>Потратить жетон и поменяться командами.</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>Твой ход</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Думает</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1, играет белыми</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1, играет чёрными</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>Получена %n корона.</numerusform>
            <numerusform>Получены %n короны.</numerusform>
            <numerusform>Получено %n корон.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>Уже сделано: %n.</numerusform>
            <numerusform>Уже сделано: %n.</numerusform>
            <numerusform>Уже сделано: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>Взято фигур на %n очко: %1.</numerusform>
            <numerusform>Взято фигур на %n очка: %1.</numerusform>
            <numerusform>Взято фигур на %n очков: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>На часах %1.</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>Нажми, чтобы выбрать, кто здесь играет.</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>Нажми и поменяй</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>Твоя посылка</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Отправить снова</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>Позови, пожалуйста, взрослого.</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>Каждый ход отправляет по почте взрослый.</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>Ответ вводит взрослый.</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>Неверный ответ отменяет взрослый.</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>Отменить ответ</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>Отменить этот ответ?</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>Ход, сделанный после него, тоже будет отменён.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>Да, отменить</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>%1 ждёт твоего хода. Нажми на конверт.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintButtons</name>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить в PDF</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>Принтер не найден</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>Добавьте принтер в настройках этого компьютера или сохраните PDF и распечатайте его в другом месте.</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>Отправлено на печать.</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>Не удалось напечатать. Проверьте принтер или сохраните в PDF.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Файлы PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>Не удалось записать %1, ничего не изменилось. Возможно, диск заполнен или папка защищена: попробуйте другое место.</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>Краткая памятка</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>Все правила с диаграммами, по две темы на странице.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>Всё здесь рассчитано на чёрно-белую печать.</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>Лист с задачами</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>Шесть задач, каждый раз разных, с ответами на второй странице.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Грамота</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>Знает ходы</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>Первая целая партия</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>Первый мат</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>Ходы фигур и правила этого игрока, чтобы держать рядом с деревянной доской.</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>Пустой бланк для записи партии за настоящей доской.</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>На листе будет имя из раздела «Дети», а если его нет — строка для имени.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Площадка</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>Что напечатать?</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>Всю книгу</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>Краткую памятку</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Эту страницу</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSection</name>
    <message>
        <source>Mastered</source>
        <translation>Освоено</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>Пока ничего. Тема освоена, когда большая её часть решена без помощи.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Пока трудно</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Трудностей пока не было.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1: помощь или лишние ходы понадобились в %L2 из %L3 начатых. Ошибок: %L4. Подсказок: %L5.</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>Что дальше</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>Партии и время</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>Станции</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Наклейки</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3: решено %L1 из %L2.</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>rookling::PromotionPicker</name>
    <message>
        <source>What will your pawn become?</source>
        <translation>Кем станет твоя пешка?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>Нажми на фигуру, которую хочешь. Ферзь — самый сильный.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleMakerPage</name>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>Название (необязательно)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>Задание для чтения вслух</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Комментарий к этому ходу</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Составить задачу</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>Задать</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>Ходов в решении: %L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>Когда решение будет готово, нажмите «Задать».</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>Разыграйте решение на доске за обе стороны. Если решения нет, Rookling найдёт лучший ход или даст ребёнку доиграть позицию.</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>Если хотите, разыграйте решение на доске. Если решения нет, ребёнок должен взять все фигуры или сыграть в мини-игру.</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>Кому дать эту задачу?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>Она попадёт в набор с этим названием или станет первой в новом.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Название набора</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>Наши задачи</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>Этот набор заполнен</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>Задайте эту задачу ещё раз, указав набор с другим названием.</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>В этой таблице много задач</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>Отметьте нужные темы. Если не отмечать, будет всего понемногу.</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Мат в один ход</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Мат в два хода</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>Фигура без защиты</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Сквозной удар</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Открытое нападение</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Эндшпиль</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>Затем выберите рейтинг. Задач в наборе будет не больше %L1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>Рейтинг от %1 до %2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>Решено: %L1 из %L2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>Вот задачи. Нажми на картинку и попробуй их решить.</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>Осталось решить: %L1</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>Специально для тебя</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>Задачи похитрее</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>Первые задачи</translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message>
        <source>Time for a rest</source>
        <translation>Пора отдохнуть</translation>
    </message>
    <message>
        <source>Shall we stop for now?</source>
        <translation>Может, пока закончим?</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>Молодец, %1!</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Пока хватит</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Продолжим</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>У тебя %n новая звезда.</numerusform>
            <numerusform>У тебя %n новые звезды.</numerusform>
            <numerusform>У тебя %n новых звёзд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>У тебя получилось %n задание.</numerusform>
            <numerusform>У тебя получилось %n задания.</numerusform>
            <numerusform>У тебя получилось %n заданий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>У тебя %n новая наклейка для замка.</numerusform>
            <numerusform>У тебя %n новые наклейки для замка.</numerusform>
            <numerusform>У тебя %n новых наклеек для замка.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>В следующий раз нас ждёт станция «%1».</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>До встречи!</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>Здесь всё тебя дождётся.</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Домой</translation>
    </message>
</context>
<context>
    <name>rookling::RuleBookPage</name>
    <message>
        <source>Previous</source>
        <translation>Предыдущая</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Все страницы</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>Выбери картинку, чтобы увидеть правило.</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>Ходов: %L1. На три звезды: %L2.</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>Звёзд: %L1 из 3</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>Бланк партии</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>Стереть последний ход с бланка.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>Ход %1, белые</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>Ход %1, чёрные</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>Сделай ходы со своего бланка за обе стороны. Потом нажми «Готово».</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>Если следующий ход неверный, сделай правильный.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>Нажми «Готово», и мы посмотрим её вместе.</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>Расскажи мне об этой партии.</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>Как зовут соперника?</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>Я за белых</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>Я за чёрных</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>Поражение</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>Вот следующий шаг.</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Как сидят игроки</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>Двое игроков могут сидеть рядом, поворачивать доску после каждого хода или сидеть друг напротив друга, положив экран на стол.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Напротив</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Координаты</translation>
    </message>
    <message>
        <source>Letters and numbers stand around the board.</source>
        <translation>Буквы и цифры по краям доски.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>Фигуры движутся плавно, а после победы падают звёзды.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Крупный текст</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>Надписи и кнопки крупнее на пятую часть.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>Rookling занимает весь экран.</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>Звук и голос</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>Выключить звуки</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>Ходы, взятия и победы беззвучны, но тренер по-прежнему может читать вслух.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>Задаёт громкость звуков и голоса.</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>Проверить голос</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>Привет! Я маленькая ладья. Давай играть в шахматы.</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>Звуковая система пока не ответила.</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>Звук готов к работе.</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>Звуков нет: в этой сборке Rookling нет Qt Multimedia.</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>Звуков нет: аудиоустройство не найдено.</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>Синтезатор речи пока не ответил.</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>Голос готов к работе.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>Тренер не может говорить: в этой сборке Rookling нет Qt TextToSpeech.</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>Тренер не может говорить: не найден голос для этого языка.</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>Голос установлен, но ему нужно ещё и аудиоустройство.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Голос</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>Эти голоса есть на компьютере для этого языка.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>Задаёт, как быстро говорит тренер.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>Экранный диктор</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>Компьютер сообщает, что работает экранный диктор, поэтому тренер уступает ему слово. Такой же сигнал подают и некоторые другие программы, например драйверы видеокарт.</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>Всё равно говорить</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>Тренер читает вслух, как если бы экранного диктора не было.</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>Поворот после хода</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>Собственный голос Rookling</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>Длинный текст. Его можно прокручивать клавишами со стрелками.</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>Твои три картинки</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>Надеть шляпу</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>Выбрать доску</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1, следующая станция</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>Пройдено: %L1 из %L2</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>Особенных ходов не нашлось.</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>Нажимай на голубую кнопку, чтобы видеть ход за ходом.</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>Дай-ка я посмотрю эту партию.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Вернуться к партии</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Следующий момент</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>Сейчас посмотрю.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё попытка</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>Нажимай на голубую кнопку, чтобы видеть ход за ходом, или передвинь фигуру и попробуй свой ход.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ход %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>Что хочешь сделать?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Написать заметку</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>Стереть этот ход</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>Твои варианты, заметки и стрелки сохраняются вместе с партией.</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>То, что ты здесь пробуешь, не сохраняется.</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>Протяни правой кнопкой мыши, чтобы нарисовать стрелку, или щёлкни ею, чтобы получился кружок.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>Доска для анализа</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>Стрелки влево и вправо листают ходы партии.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Моменты</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>Перейти к следующему ходу, на который стоит взглянуть.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>Начать новую партию с этой позиции.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Страница %L1 из %L2</translation>
    </message>
</context>
<context>
    <name>rookling::TallySection</name>
    <message>
        <source>Games between two people</source>
        <translation>Партии вдвоём</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>Вести счёт побед</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>В начале и в конце партии двое игроков видят, сколько у кого побед.</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>Тренер предлагает фору</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>По результатам двух игроков тренер предлагает фору, с которой победить может каждый.</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>Начинаем игру «%1»?</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Обмен цветами</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>В какой руке?</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>В этой партии нет взятия на проходе, потому что %1 играет без него.</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>В этой партии нет рокировки, потому что %1 играет без неё.</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>В этой партии книжная рокировка, потому что %1 играет с ней.</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>Форы нет ни у кого.</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>Нажми на лицо, чтобы выбрать, кому помочь.</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>Выбрать часы.</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>Начинает %1.</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>Каждому своё</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>Все фигуры</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>Осталось минут на сегодня: %L1</translation>
    </message>
</context>
<context>
    <name>rookling::TrailCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
</context>
<context>
    <name>rookling::VoiceButton</name>
    <message>
        <source>Read aloud</source>
        <translation>Прочитать вслух</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>Включить голос</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>Выключить голос</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>Включить голос</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>Минут игры: %L1.</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>Последние семь дней</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>Это была неделя отдыха.</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>%1 может начинать, а эта карточка расскажет, как идут дела.</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>Помощь и успехи</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, помощь и успехи</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>Уже умеет</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>Идёт работа над первой темой.</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>Пока трудно</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>Трудностей пока не было.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open it for %1</source>
        <translation>Открыть для игрока «%1»</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>Что дальше</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>Настройка «%1» стала не нужна, и ребёнок решил её выключить.</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>Настройка «%1» не требовалась уже пять партий.</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>Меньше помощи</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>Решено заданий и задач: %L1.</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Добро пожаловать</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>Привет! Какая картинка твоя?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Потом</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>Привет! Я маленькая ладья. Нажми на картинку, которая нравится тебе больше всех.</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>Нажми на картинку, которая нравится тебе больше всех.</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>Кто здесь?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>Взрослым</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>Нажми на свою картинку.</translation>
    </message>
</context>
</TS>
